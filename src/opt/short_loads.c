/* Joins the loads of bytes or of 16-bit values that fill an aligned dword into one load of a
 * vector.  Lowering merges them too, but too late for their users to work on the whole dword.
 *
 * Needs: raise_alignments().
 */
#include <stdlib.h>

#include "opt/memory.h"

typedef struct {
    Footprint footprint;
    IrValue *load;
    uint32_t position;
} ShortLoad;

typedef VEC(ShortLoad) ShortLoads;

static int compare_loads(const void *first, const void *second)
{
    const Footprint *a = &((const ShortLoad *)first)->footprint,
                    *b = &((const ShortLoad *)second)->footprint;
    int64_t keys[][2] = {
        {a->base->id, b->base->id},
        {a->index ? a->index->id + 1 : 0, b->index ? b->index->id + 1 : 0},
        {a->start, b->start},
        {((const ShortLoad *)first)->position, ((const ShortLoad *)second)->position}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(keys) && keys[i][0] == keys[i][1])
        i++;
    return (keys[i][0] > keys[i][1]) - (keys[i][0] < keys[i][1]);
}

static bool fill_a_dword(const ShortLoad *members, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        if (!opt_same_base(&members[0].footprint, &members[i].footprint) ||
            members[i].footprint.start != members[i - 1].footprint.end ||
            members[i].load->type != members[0].load->type ||
            members[i].load->flags != members[0].load->flags)
            return false;
    }
    return members[0].load->access.alignment_log2 >= 2;
}

static void join(Optimiser *o, const ShortLoad *members, uint32_t count)
{
    const ShortLoad *first = members;
    for (uint32_t i = 1; i < count; i++)
        first = members[i].position < first->position ? &members[i] : first;
    IrValue *before = first->load;
    TypeId type = type_vector(o->types, ir_location(o->func, before), before->type, count);
    IrValue *pointer =
        opt_emit_offset(o, before, opt_current(before->operands[0]),
                        (uint64_t)(members->footprint.start - first->footprint.start));
    if (first != members)
        pointer->flags = IR_NSW;
    IrValue *vector = opt_emit(o, before, IR_LOAD, type, VALUES(pointer));
    vector->access = members->load->access;
    vector->access.tags = (IrAliasTags){0};
    vector->flags = before->flags;
    IrValue *elements[4];
    for (uint32_t i = 0; i < count; i++)
        elements[i] = opt_emit(o, before, IR_EXTRACTELEMENT, before->type,
                               VALUES(vector, opt_constant(o, TYPE_I32, i)));
    for (uint32_t i = 0; i < count; i++)
        opt_replace(members[i].load, elements[i]);
}

/* Nothing between these loads writes what they read.  Empties the list. */
static bool join_all(Optimiser *o, ShortLoads *loads)
{
    bool has_changed = false;
    if (loads->count > 1)
        qsort(loads->data, loads->count, sizeof *loads->data, compare_loads);
    for (uint32_t i = 0; i < loads->count; i++) {
        uint32_t count = loads->data[i].load->type == TYPE_I8 ? 4 : 2;
        if (i + count > loads->count || !fill_a_dword(&loads->data[i], count))
            continue;
        join(o, &loads->data[i], count);
        i += count - 1;
        has_changed = true;
    }
    loads->count = 0;
    return has_changed;
}

bool opt_join_short_loads(Optimiser *o)
{
    arena_reset(o->scratch);
    ShortLoads loads = {0};
    bool has_changed = false;
    ir_each_block (block, o->func) {
        ir_each (value, block) {
            bool is_short =
                value->type == TYPE_I8 || value->type == TYPE_I16 || value->type == TYPE_F16;
            if (value->op == IR_LOAD && is_short && opt_is_plain(value))
                vec_push(o->scratch, &loads, {opt_footprint(o, value), value, loads.count});
            else if (loads.count && (!value->next || memory_objects_written(o->func, value)))
                has_changed |= join_all(o, &loads);
        }
    }
    return has_changed;
}
