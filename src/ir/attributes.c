/* Reads the numbers in a function's string attributes. */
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
