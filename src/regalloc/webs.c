/* Groups the values that should share registers or lie side by side.
 *
 * A tuple starts as a web of its own.  A copy, a tied operand or an accumulator whose source dies
 * there joins the two webs, the narrower inside the wider, unless their live intervals overlap.  A
 * web is only a hint: where it cannot be followed, a copy results.
 */
#include "regalloc/allocator.h"

/* A phi's variable is live only on edges, but its interval would cover the whole loop, so it counts
 * as empty. */
static Interval span_of(const Allocator *a, uint32_t id)
{
    return a->func->registers.data[id].is_variable ? (Interval){0} : a->values[id].life;
}

static Web *new_web(Allocator *a, uint32_t first, unsigned width)
{
    Web *web = arena_alloc_raw(&a->func->job->brief, sizeof(Web) + width * sizeof(Interval));
    *web = (Web){.width = width,
                 .alignment = mir_alignment(a->func->target, a->bank, width),
                 .base = NO_REGISTER,
                 .wish = NO_REGISTER,
                 .size = width,
                 .first_member = first,
                 .spans = (Interval *)(web + 1)};
    for (unsigned i = 0; i < width; i++) {
        Value *value = &a->values[first + i];
        value->web = web;
        value->offset = i;
        value->next_member = i + 1 < width ? first + i + 1 : 0;
        web->spans[i] = span_of(a, first + i);
        web->crosses_call |= value->crosses_call;
    }
    return web;
}

static void note_tuple(Allocator *a, const MirOperand *operand)
{
    uint32_t id = operand->operand.value;
    const VirtualRegister *info = &a->func->registers.data[id];
    if (info->tuple_size > 1 && !a->values[id].web)
        new_web(a, id - info->place, info->tuple_size);
}

static Web *web_of(Allocator *a, uint32_t id)
{
    return a->values[id].web ? a->values[id].web : new_web(a, id, 1);
}

static bool spans_overlap(const Web *outer, const Web *inner, unsigned shift)
{
    for (unsigned i = 0; i < inner->width; i++) {
        if (intervals_overlap(outer->spans[shift + i], inner->spans[i]))
            return true;
    }
    return false;
}

static void absorb(Allocator *a, Web *outer, Web *inner, unsigned shift)
{
    uint32_t last = 0;
    for (uint32_t id = inner->first_member; id; id = a->values[id].next_member) {
        a->values[id].web = outer;
        a->values[id].offset += shift;
        last = id;
    }
    a->values[last].next_member = outer->first_member;
    outer->first_member = inner->first_member;
    outer->size += inner->size;
    outer->crosses_call |= inner->crosses_call;
    outer->has_phi |= inner->has_phi;
    for (unsigned i = 0; i < inner->width; i++)
        outer->spans[shift + i] = interval_hull(outer->spans[shift + i], inner->spans[i]);
}

/* Intervals have no holes, so those of a phi and its operand seem to overlap wherever another arm
 * of the branch lies between them.  A phi's webs are therefore joined without that test. */
static void join(Allocator *a, uint32_t first, uint32_t second, bool is_phi)
{
    Web *outer = web_of(a, first), *inner = web_of(a, second);
    int shift = a->values[first].offset - a->values[second].offset;
    if (outer == inner)
        return;
    if (inner->width > outer->width ||
        (inner->width == outer->width && inner->size > outer->size)) {
        SWAP(Web *, outer, inner);
        shift = -shift;
    }
    if (shift < 0 || shift + inner->width > outer->width || shift % inner->alignment)
        return;
    bool is_trusted = is_phi && (inner->width == 1 || inner->width == outer->width);
    outer->has_phi |= is_phi;
    if (is_trusted || !spans_overlap(outer, inner, (unsigned)shift))
        absorb(a, outer, inner, (unsigned)shift);
}

static void join_operands(Allocator *a, MirInst *inst)
{
    mir_each_source (source, inst) {
        if (!is_in_bank(a, source) || !is_all_dying(source) ||
            !(is_copy(inst) || source->flags & (MIR_TIED | MIR_ACCUMULATOR)))
            continue;
        const MirOperand *result = &inst->operands[source->flags & MIR_TIED ? source->reg : 0];
        if (is_in_bank(a, result))
            join(a, result->operand.value, source->operand.value, inst->opcode == MIR_PHI_COPY);
    }
}

static void note_fixed_use(Allocator *a, const MirOperand *source, uint32_t position)
{
    Web *web = web_of(a, source->operand.value);
    unsigned offset = a->values[source->operand.value].offset, reg = source->reg - a->first;
    if (reg >= offset && !web->crosses_call)
        web->wish = reg - offset;
    if (!a->fixed_uses)
        a->fixed_uses = arena_array(&a->func->job->brief, IdVec, a->size);
    for (unsigned i = 0; i < source->operand.size; i++)
        vec_push(&a->func->job->brief, &a->fixed_uses[reg + i], position);
}

static void note_fixed_uses(Allocator *a, Tie tie)
{
    mir_each_source (source, tie.inst) {
        if (source->flags & MIR_FIXED && is_in_bank(a, source))
            note_fixed_use(a, source, tie.position);
    }
}

static void note_tuples(Allocator *a, MirInst *inst)
{
    mir_each_operand (operand, inst) {
        if ((operand->operand.size > 1 || operand->slot == SLOT_NEXT_ADDRESS) &&
            is_in_bank(a, operand))
            note_tuple(a, operand);
    }
}

void find_webs(Allocator *a)
{
    for (uint32_t i = a->ties.count; i-- > 0;)
        note_tuples(a, a->ties.data[i].inst);
    for (uint32_t i = a->ties.count; i-- > 0;)
        join_operands(a, a->ties.data[i].inst);
    /* Backwards, so that a web's wish is that of its first such use. */
    vec_each (tie, &a->ties)
        note_fixed_uses(a, *tie);
}
