/* Makes loads through descriptors fit what is read: an image load fetches only the components that
 * are used, and buffer loads of neighbouring dwords become one.
 *
 * Needs: use counts.  Keeps: them, by counting again.
 */
#include <stdlib.h>

#include "combine/combine.h"
#include "ir/cfg.h"

static TargetForm *form_of(const IrValue *value)
{
    return value->detail;
}

static bool has_free_dmask(const Target *target, const IrValue *value)
{
    return value->op == IR_TARGET && value->kind < OPCODE_COUNT &&
           isa_format(value->kind) == FORMAT_MIMG && !(isa_traits(value->kind) & TRAIT_STORES) &&
           !(isa_signature(target, value->kind)->rules & (RULE_GATHERS | RULE_RAY | RULE_MSAA)) &&
           !(form_of(value)->modifiers.flags & (MODIFIER_D16 | MODIFIER_TFE));
}

static void note_read_dwords(const Target *target, const IrValue *user, uint8_t *read)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        const IrValue *load = user->operands[i];
        if (has_free_dmask(target, load))
            read[load->id] |= user->op == IR_EXTRACT ? low_mask(value_dwords(user)) << user->kind
                                                     : low_mask(value_dwords(load));
    }
}

static void narrow_dmask(IrValue *load, unsigned read)
{
    uint8_t *dmask = &form_of(load)->modifiers.dmask;
    for (unsigned rest = *dmask, dword = 0; rest; rest &= rest - 1, dword++) {
        if (!(read >> dword & 1))
            *dmask &= ~(1u << trailing_zeros(rest));
    }
    load->type = type_of_dwords(count_ones(read));
}

static void narrow_images(Legal *legal)
{
    IrFunc *func = legal->func;
    uint8_t *read = arena_array(&func->job->arena, uint8_t, func->value_count);
    ir_each_block (block, func) {
        ir_each (value, block)
            note_read_dwords(legal->target, value, read);
    }
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (read[value->id])
                narrow_dmask(value, read[value->id]);
            else if (value->op == IR_EXTRACT && read[value->operands[0]->id])
                value->kind = count_ones(read[value->operands[0]->id] & low_mask(value->kind));
        }
    }
}

typedef struct {
    IrValue *load;
    uint64_t source, index; /* the descriptor and the offset register, with the cache policy */
    uint64_t epoch; /* which ends where memory may change, with a vector load's scalar offset */
    uint32_t offset, position;
} BufferLoad;

static int compare_loads(const void *first, const void *second)
{
    const BufferLoad *x = first, *y = second;
    if (x->source != y->source)
        return x->source < y->source ? -1 : 1;
    if (x->index != y->index)
        return x->index < y->index ? -1 : 1;
    if (x->epoch != y->epoch)
        return x->epoch < y->epoch ? -1 : 1;
    if (x->offset != y->offset)
        return x->offset < y->offset ? -1 : 1;
    return x->position < y->position ? -1 : 1;
}

/* The load like `load` that reads that many dwords, or OP_INVALID. */
static Opcode opcode_for_dwords(const IrValue *load, unsigned count)
{
    static const uint16_t opcodes[][2] = {
        [1] = {OP_S_BUFFER_LOAD_B32, OP_BUFFER_LOAD_B32},
        [2] = {OP_S_BUFFER_LOAD_B64, OP_BUFFER_LOAD_B64},
        [3] = {OP_INVALID, OP_BUFFER_LOAD_B96},
        [4] = {OP_S_BUFFER_LOAD_B128, OP_BUFFER_LOAD_B128},
        [8] = {OP_S_BUFFER_LOAD_B256},
        [16] = {OP_S_BUFFER_LOAD_B512},
    };
    return count < COUNT_OF(opcodes) ? opcodes[count][form_of(load)->result == IN_VGPR]
                                     : OP_INVALID;
}

/* An s.buffer.load is a vector load where its offset is divergent. */
static bool may_merge(const IrValue *value)
{
    return value->op == IR_TARGET && value->kind == opcode_for_dwords(value, value_dwords(value)) &&
           (form_of(value)->result == IN_SGPR || value->flags & (IR_INVARIANT | IR_MAY_WIDEN)) &&
           form_of(value)->effects == EFFECT_READS_MEMORY &&
           form_of(value)->modifiers.offset % 4 == 0;
}

static const IrValue *operand_in(const IrValue *load, Slot slot)
{
    for (uint32_t i = 0; i < load->operand_count; i++) {
        if (form_of(load)->operands[i].slot == slot)
            return load->operands[i];
    }
    return NULL;
}

/* The merged load goes where the first did, and the others become parts of it.  */
static void merge(IrFunc *func, const BufferLoad *members, uint32_t count, unsigned dwords)
{
    const BufferLoad *first = members;
    for (const BufferLoad *member = members; member < members + count; member++)
        first = member->position < first->position ? member : first;
    IrValue *merged =
        ir_create(func, first->load->block, first->load, IR_TARGET, type_of_dwords(dwords),
                  first->load->operand_count, first->load->operands);
    merged->kind = opcode_for_dwords(first->load, dwords);
    merged->is_divergent = first->load->is_divergent;
    merged->location = first->load->location;
    merged->detail = members->load->detail;
    for (const BufferLoad *member = members; member < members + count; member++) {
        IrValue *part = member->load;
        part->op = IR_EXTRACT;
        part->kind = (member->offset - members->offset) / 4;
        part->operand_count = 1;
        part->operands[0] = merged;
        derive_known_bits(part);
    }
}

/* Whether a vector load's offset stays below 2^32 for that many bytes.  A load that starts at a
 * negative offset is out of range as a whole, also where its later dwords are not.  Source: LLVM's
 * pull request 115479. */
static bool cannot_wrap(const BufferLoad *first, uint32_t bytes)
{
    const IrValue *base = operand_in(first->load, SLOT_ADDRESS);
    if (!base)
        return true;
    Known known = known_bits(base);
    uint64_t alignment = UINT64_C(1) << trailing_zeros(~(uint64_t)known.zeros);
    return (uint64_t)known.maximum + first->offset + bytes - 1 <= UINT32_MAX ||
           first->offset % alignment + bytes <= alignment;
}

/* Merges the longest prefix of `run` that fills most of one load, and returns its length.  The
 * hardware checks the range of each dword, so reading one that nobody asked for does no harm. */
static uint32_t merge_run(const Legal *legal, const BufferLoad *run, uint32_t available)
{
    enum { MOST_DWORDS = 16 };
    uint32_t count = 1, dwords = 0;
    uint64_t wanted = 0;
    for (uint32_t i = 0; i < available && run[i].source == run->source &&
                         run[i].index == run->index && run[i].epoch == run->epoch;
         i++) {
        uint32_t first = (run[i].offset - run->offset) / 4, size = value_dwords(run[i].load);
        if (first + size > MOST_DWORDS)
            break;
        wanted |= low_mask(size) << first;
        uint32_t covering = bit_width(wanted);
        if (!opcode_for_dwords(run->load, covering) ||
            (covering == 3 && !target_has(legal->target, FEATURE_BUFFER_DWORDX3)))
            covering = 1u << bit_width(covering - 1);
        if (!cannot_wrap(run, 4 * covering))
            break;
        if (opcode_for_dwords(run->load, covering) && 8 * count_ones(wanted) >= 5 * covering) {
            count = i + 1;
            dwords = covering;
        }
    }
    if (count > 1)
        merge(legal->func, run, count, dwords);
    return count;
}

static bool may_change_buffers(const IrValue *value)
{
    if (value->op == IR_TARGET)
        return form_of(value)->effects & ~EFFECT_READS_MEMORY;
    if (value->op == IR_LOAD)
        return access_role(value) == MEMORY_ORDERED;
    return !ir_op_is(value->op, IR_IS_PURE);
}

/* LLVM defines s.buffer.load to read invariant memory, so nothing stands in its way. */
static uint64_t epoch_of(const IrValue *load, uint32_t changes)
{
    return load->flags & IR_MAY_WIDEN
               ? (uint64_t)(changes + 1) << 32 | operand_in(load, SLOT_SOFFSET)->id
               : 0;
}

static void merge_loads(const Legal *legal, const IrBlock *block)
{
    VEC(BufferLoad) loads = {0};
    uint32_t changes = 0;
    ir_each (value, block) {
        changes += may_change_buffers(value);
        if (!may_merge(value))
            continue;
        const Modifiers *modifiers = &form_of(value)->modifiers;
        bool is_vector = form_of(value)->result == IN_VGPR;
        const IrValue *index = operand_in(value, is_vector ? SLOT_ADDRESS : SLOT_SOFFSET);
        uint32_t policy = modifiers->temporal_hint | modifiers->scope << 8 | is_vector << 16;
        BufferLoad load = {value,
                           (uint64_t)operand_in(value, SLOT_BASE)->id << 32 | modifiers->flags,
                           (uint64_t)(index ? index->id + 1 : 0) << 32 | policy,
                           epoch_of(value, changes),
                           (uint32_t)modifiers->offset,
                           loads.count};
        vec_push(&legal->func->job->arena, &loads, load);
    }
    if (loads.count > 1)
        qsort(loads.data, loads.count, sizeof(BufferLoad), compare_loads);
    for (uint32_t i = 0; i < loads.count;)
        i += merge_run(legal, loads.data + i, loads.count - i);
}

void combine_trim_loads(Legal *legal)
{
    if (legal->shader.loads_images)
        narrow_images(legal);
    if (!legal->may_merge_buffer_loads)
        return;
    ir_each_block (block, legal->func)
        merge_loads(legal, block);
    combine_remove_dead_code(legal);
}
