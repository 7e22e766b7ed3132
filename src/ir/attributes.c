/* Reads a function's string attributes, and the names of scopes. */
#include "ir/attributes.h"

#include <stdlib.h>

void read_numbers(const IrFunc *func, const char *key, uint32_t *numbers, unsigned fewest,
                  unsigned most)
{
    Str value = ir_attribute(func->global->attributes, str_from(key));
    if (!value.data)
        return;
    const char *text = str_copy(&func->job->arena, value).data;
    char *end;
    unsigned count = 0;
    numbers[count++] = (uint32_t)strtoul(text, &end, 0);
    while (end != text && *end == ',' && count < most)
        numbers[count++] = (uint32_t)strtoul(text = end + 1, &end, 0);
    if (end == text || end[strspn(end, " ")] || count < fewest)
        fail(func->job, func->global->location,
             "the attribute \"%s\" takes %s numbers, not \"%.*s\"", key,
             most == 2 ? "one or two" : "three", STR_ARGS(value));
}

void read_number_pair(const IrFunc *func, const char *key, uint32_t *first, uint32_t *second)
{
    uint32_t numbers[] = {*first, *second};
    read_numbers(func, key, numbers, 1, 2);
    *first = numbers[0];
    *second = numbers[1];
}

bool read_cluster_sizes(const IrFunc *func, uint32_t sizes[3])
{
    sizes[0] = sizes[1] = sizes[2] = UINT32_MAX;
    read_numbers(func, "amdgpu-cluster-dims", sizes, 3, 3);
    return sizes[0] != UINT32_MAX;
}

/* AMDGPUUsage, "Memory Scopes".  Each may be followed by "-one-as". */
bool read_memory_scope(Str name, uint8_t *scope)
{
    static const struct {
        char name[14];
        uint8_t scope;
    } levels[] = {
        {"workgroup", SCOPE_WORKGROUP}, {"agent", SCOPE_AGENT},         {"", SCOPE_SYSTEM},
        {"wavefront", SCOPE_WAVE},      {"singlethread", SCOPE_THREAD}, {"cluster", SCOPE_AGENT},
    };
    Str suffix = name;
    Str level = str_is(name, "one-as") ? STR("") : str_split(&suffix, '-');
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (str_is(level, levels[i].name) && (!suffix.size || str_is(suffix, "one-as"))) {
            *scope = levels[i].scope | (suffix.size ? SCOPE_ONE_ADDRESS_SPACE : 0);
            return true;
        }
    }
    return false;
}
