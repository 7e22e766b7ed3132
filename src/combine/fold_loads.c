/* Folds into a load the operation that follows it: the extension of a short value, the packing of
 * two halves into a register, or the select that gives a constant to the lanes that the load's
 * guard turns off.  The folded operation becomes a copy.
 *
 * Needs: use counts.  Keeps: them, though perhaps too high.
 */
#include "combine/combine.h"

static MemoryAccess *access_of(const IrValue *value)
{
    return value->detail;
}

static void make_copy(IrValue *value, IrValue *of)
{
    value->op = IR_EXTRACT;
    value->operands[0] = of;
    value->operand_count = 1;
}

static bool is_short_load(const IrValue *value)
{
    return value->op == IR_LOAD && access_of(value)->bytes < 4 && !access_of(value)->fills;
}

/* A load of one or two bytes can zero-extend or sign-extend its result, but not both. */
static void fold_extension(IrValue *value)
{
    uint64_t constant;
    bool is_signed = has_constant(value, IR_SIGNED_FIELD, &constant) && constant == 0;
    if ((!is_signed && !has_constant(value, IR_AND, &constant)) ||
        !is_short_load(value->operands[0]))
        return;
    MemoryAccess *access = access_of(value->operands[0]);
    unsigned bits = 8 * access->bytes;
    if (is_signed ? access->is_unsigned || value->operands[2]->bits != bits
                  : access->is_signed || constant != low_mask(bits))
        return;
    *(is_signed ? &access->is_signed : &access->is_unsigned) = true;
    make_copy(value, value->operands[0]);
}

/* Folds select(guard, load, constant): the constant is written first, and the guarded load
 * overwrites it in its own lanes. */
static void fold_fallback(Legal *legal, IrValue *select)
{
    IrValue *condition = select->operands[0], *loaded = select->operands[1],
            *other = select->operands[2];
    bool is_negated = loaded->op == IR_CONST;
    if (is_negated)
        SWAP(IrValue *, loaded, other);
    IrValue *load = loaded;
    while (load->op == IR_EXTRACT)
        load = load->operands[0];
    const IrValue *guard = guard_of(load);
    uint64_t one;
    if (!guard || other->op != IR_CONST ||
        !(is_negated ? has_constant(guard, IR_XOR, &one) && guard->operands[0] == condition
                     : guard == condition))
        return;

    MemoryAccess *access = access_of(load);
    if ((access->has_fallback && access->fallback != other->bits) ||
        (access->bytes < 4 && other->bits &&
         (access->is_signed || other->bits >> 8 * access->bytes)))
        return;
    access->has_fallback = true;
    access->fallback = (uint32_t)other->bits;
    access->is_unsigned |= access->bytes < 4 && other->bits;
    make_copy(select, loaded);
    legal->uses[condition->id]--;
}

/* Whether a D16 load, which writes half a register, pays.  The load of the second half must wait
 * for that of the first, except from global memory on GFX11, and only LDS is quick enough for that.
 * With ECC, such a load clears the other half. */
static bool can_fill_half(const Legal *legal, const IrValue *load)
{
    const Target *target = legal->target;
    if (!is_short_load(load) || access_of(load)->bytes != 2 || legal->uses[load->id] != 1 ||
        guard_of(load) || access_of(load)->is_merged || access_of(load)->ordering ||
        load->flags & IR_VOLATILE)
        return false;
    if (!isa_has_opcode(target, OP_DS_LOAD_U16_D16) || target_has(target, FEATURE_SRAMECC))
        return false;
    return access_of(load)->space == SPACE_LOCAL ||
           (access_of(load)->space == SPACE_GLOBAL &&
            target_has(target, FEATURE_INDEPENDENT_D16_LOADS));
}

static void fill_half(Legal *legal, IrValue *load, Filling half, IrValue *other)
{
    IrValue *operands[] = {load->operands[0], load->operands[1], other};
    load->operand_count = other ? 3 : 2;
    load->operands = arena_copy(&legal->func->job->arena, operands, sizeof operands);
    access_of(load)->fills = half;
}

/* Turns a pack of two loads into two D16 loads of one register.  Unmerged loads have never been
 * moved, so their ids tell which comes first. */
static void fold_pack(Legal *legal, IrValue *pack)
{
    IrValue *low = pack->operands[0], *high = pack->operands[1];
    if (!can_fill_half(legal, low) || !can_fill_half(legal, high) || low->block != high->block ||
        low->block->loop != pack->block->loop || access_of(low)->space != access_of(high)->space)
        return;
    bool is_in_order = low->id < high->id;
    fill_half(legal, low, FILLS_LOW_HALF, is_in_order ? NULL : high);
    fill_half(legal, high, FILLS_HIGH_HALF, is_in_order ? low : NULL);
    make_copy(pack, is_in_order ? high : low);
}

void combine_fold_into_loads(Legal *legal)
{
    ir_each_block (block, legal->func) {
        ir_each (value, block) {
            if (value->op == IR_SELECT)
                fold_fallback(legal, value);
            else if (value->op == IR_PACK)
                fold_pack(legal, value);
            else if (value->op == IR_AND || value->op == IR_SIGNED_FIELD)
                fold_extension(value);
        }
    }
}
