/* Places the LDS symbols of shaders, as Mesa's loader does: the most aligned first, and __lds_end
 * after all others.  Source: Mesa's src/amd/common/ac_rtld.c.
 *
 * Only the driver knows how large a symbol without a size is.  Here they share the LDS that is
 * left.
 */
#include <stdlib.h>

#include "object/object.h"

typedef VEC(Symbol *) Symbols;

static int compare_symbols(const void *first, const void *second)
{
    const Symbol *a = *(Symbol *const *)first, *b = *(Symbol *const *)second;
    int ends = str_is(a->name, "__lds_end") - str_is(b->name, "__lds_end");
    if (ends)
        return ends;
    if (a->value != b->value)
        return a->value < b->value ? 1 : -1;
    if (!a->size != !b->size)
        return a->size ? -1 : 1;
    return (a > b) - (a < b);
}

/* Code reaches a symbol with the largest alignment at 0, without a relocation. */
static Symbols find_needed(Arena *arena, Object *object)
{
    bool *is_named = arena_array(arena, bool, object->symbols.count);
    vec_each (section, &object->sections) {
        vec_each (relocation, &section->relocations)
            is_named[relocation->symbol] = true;
    }
    Symbols needed = {0};
    vec_each (symbol, &object->symbols) {
        if (symbol->section == SHN_AMDGPU_LDS &&
            (is_named[symbol - object->symbols.data] || symbol->value >= LDS_ALIGNMENT_OF_ZERO))
            vec_push(arena, &needed, symbol);
    }
    return needed;
}

/* What each symbol without a size gets. */
static uint64_t share_of_rest(const Object *object, const Symbols *symbols)
{
    uint64_t left = object->target.max_lds_bytes, count = 0;
    vec_each (symbol, symbols) {
        uint64_t padding = (*symbol)->value < LDS_ALIGNMENT_OF_ZERO ? (*symbol)->value : 0;
        left -= MIN(left, MIN((*symbol)->size, left) + padding);
        count += !(*symbol)->size;
    }
    return count ? left / count : 0;
}

void object_place_lds(Job *job, Object *object, bool may_guess_sizes)
{
    Location location = {object->source, NO_OFFSET};
    Symbols symbols = find_needed(&job->arena, object);
    if (!symbols.count)
        return;
    qsort(symbols.data, symbols.count, sizeof(Symbol *), compare_symbols);
    uint64_t share = share_of_rest(object, &symbols), end = 0;
    const Symbol *without_size = NULL;
    vec_each (each, &symbols) {
        Symbol *symbol = *each;
        bool is_at_zero = symbol->value >= LDS_ALIGNMENT_OF_ZERO;
        if (without_size && !is_at_zero && !may_guess_sizes)
            fail(job, location,
                 "the LDS symbol '%.*s' cannot be placed after '%.*s', whose size only the driver "
                 "knows; give the driver the relocatable object",
                 STR_ARGS(symbol->name), STR_ARGS(without_size->name));
        uint64_t address = is_at_zero ? 0 : align_up(end, MAX(symbol->value, 1));
        if (address > object->target.max_lds_bytes ||
            symbol->size > object->target.max_lds_bytes - address)
            fail(job, location, "the LDS symbol '%.*s' does not fit the %u bytes that %s has",
                 STR_ARGS(symbol->name), object->target.max_lds_bytes, object->target.name);
        end = MAX(end, address + (symbol->size ? symbol->size : share));
        without_size = symbol->size ? without_size : symbol;
        symbol->section = SHN_ABS;
        symbol->value = address;
    }
}
