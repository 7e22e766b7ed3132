/* Does two like operations on 16-bit values as one on a vector of two (after Larsen and
 * Amarasinghe, PLDI 2000).
 *
 * The first pairs are the two halves of a vector's dword.  Two users of a pair become one
 * themselves if each of their operands is a pair, constants, or the same value, so nothing needs
 * packing.
 */
#include "analysis/users.h"
#include "opt/optimiser.h"

enum { MOST_USERS = 32 };

typedef struct {
    IrValue *partner;
    bool is_high;
    uint32_t position;
} Half;

typedef struct {
    Optimiser *optimiser;
    Users users;
    Half *halves;  /* by id */
    ValueVec lows; /* of all pairs, as they are found */
} Packer;

static bool is_short(TypeId type)
{
    return type == TYPE_F16 || type == TYPE_I16;
}

static bool is_fixed_element(const IrValue *value)
{
    return value->op == IR_EXTRACTELEMENT && is_short(value->type) &&
           value->operands[1]->op == IR_CONST;
}

static bool has_packed_form(const IrValue *value)
{
    switch (value->op) {
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
    case IR_FADD:
    case IR_FSUB:
    case IR_FMUL:
    case IR_FNEG:
        return is_short(value->type);
    case IR_INTRINSIC:
        return is_short(value->type) && intrinsic_is(value->kind, INTRINSIC_HAS_PACKED_FORM);
    default:
        return is_short(value->type) && ir_op_is(value->op, IR_IS_SHIFT | IR_IS_LOGIC);
    }
}

static void add_pair(Packer *p, IrValue *low, IrValue *high)
{
    p->halves[low->id].partner = high;
    p->halves[high->id].partner = low;
    p->halves[high->id].is_high = true;
    vec_push(&p->optimiser->scratch, &p->lows, low);
}

static ValueVec users_of(const Packer *p, const IrValue *value)
{
    const uint32_t *start = &p->users.starts[value->id];
    return (ValueVec){p->users.users + start[0], MIN(start[1] - start[0], MOST_USERS), 0};
}

static void find_high_half(Packer *p, IrValue *low)
{
    ValueVec others = users_of(p, low->operands[0]);
    vec_each (other, &others) {
        if (is_fixed_element(*other) && (*other)->operands[1]->bits == low->operands[1]->bits + 1 &&
            !p->halves[(*other)->id].partner) {
            add_pair(p, low, *other);
            return;
        }
    }
}

static bool is_pair(const Packer *p, const IrValue *low, const IrValue *high)
{
    return p->halves[low->id].partner == high && !p->halves[low->id].is_high;
}

static bool can_pair(const Packer *p, const IrValue *low, const IrValue *high)
{
    if (low == high || low->op != high->op || low->kind != high->kind ||
        low->block != high->block || p->halves[high->id].partner)
        return false;
    for (uint32_t i = 0; i < low->operand_count; i++) {
        const IrValue *x = low->operands[i], *y = high->operands[i];
        if (x != y && !is_pair(p, x, y) && (x->op != IR_CONST || y->op != IR_CONST))
            return false;
    }
    return true;
}

static void pair_users(Packer *p, const IrValue *low)
{
    ValueVec lows = users_of(p, low), highs = users_of(p, p->halves[low->id].partner);
    vec_each (user, &lows) {
        if (!has_packed_form(*user))
            continue;
        for (uint32_t i = 0; i < highs.count && !p->halves[(*user)->id].partner; i++) {
            if (can_pair(p, *user, highs.data[i]))
                add_pair(p, *user, highs.data[i]);
        }
    }
}

/* A product that can be fused with a sum that has no partner is better left alone. */
static bool would_fuse(const Packer *p, const IrValue *value)
{
    ValueVec users = users_of(p, value);
    const IrValue *sum = users.count == 1 ? users.data[0] : value;
    return value->op == IR_FMUL && (sum->op == IR_FADD || sum->op == IR_FSUB) &&
           value->flags & sum->flags & IR_CONTRACT && !p->halves[sum->id].partner;
}

/* Packed results are there by now, but an element may be taken from its vector only later. */
static IrValue *gather(Packer *p, IrValue *before, TypeId type, IrValue *low, IrValue *high)
{
    Optimiser *o = p->optimiser;
    IrValue *vector = opt_undefined(o, type);
    for (unsigned lane = 0; lane < 2; lane++) {
        IrValue *element = opt_current(lane ? high : low);
        if (is_fixed_element(element))
            element = opt_emit(o, before, element->op, element->type, 2, element->operands);
        vector = opt_emit(o, before, IR_INSERTELEMENT, type,
                          VALUES(vector, element, opt_constant(o, TYPE_I32, lane)));
    }
    return vector;
}

static void pack(Packer *p, IrValue *low, IrValue *high)
{
    Optimiser *o = p->optimiser;
    IrValue *before = p->halves[low->id].position < p->halves[high->id].position ? low : high;
    IrValue *packed = opt_clone(o, low), *results[2];
    packed->type = low->type == TYPE_F16 ? TYPE_V2F16 : TYPE_V2I16;
    packed->flags &= high->flags;
    for (uint32_t i = 0; i < low->operand_count; i++)
        packed->operands[i] = gather(p, before, packed->type, low->operands[i], high->operands[i]);
    ir_insert(before->block, before, packed);
    for (unsigned lane = 0; lane < 2; lane++)
        results[lane] = opt_emit(o, before, IR_EXTRACTELEMENT, low->type,
                                 VALUES(packed, opt_constant(o, TYPE_I32, lane)));
    opt_replace(low, results[0]);
    opt_replace(high, results[1]);
}

static bool has_candidates(const Optimiser *o)
{
    vec_each (value, &o->values) {
        if (has_packed_form(*value))
            return true;
    }
    return false;
}

bool opt_pack_pairs(Optimiser *o)
{
    if (!has_candidates(o))
        return false;
    arena_reset(&o->scratch);
    Packer p = {.optimiser = o,
                .users = ir_find_users(o->func),
                .halves = scratch_array(o, Half, o->func->value_count)};
    uint32_t position = 0;
    ir_each_block (block, o->func) {
        ir_each (value, block) {
            p.halves[value->id].position = position++;
            if (is_fixed_element(value) && value->operands[1]->bits % 2 == 0)
                find_high_half(&p, value);
        }
    }
    uint32_t seeds = p.lows.count;
    for (uint32_t i = 0; i < p.lows.count; i++)
        pair_users(&p, p.lows.data[i]);
    for (uint32_t i = seeds; i < p.lows.count; i++) {
        IrValue *low = p.lows.data[i], *high = p.halves[low->id].partner;
        if (!would_fuse(&p, low) || !would_fuse(&p, high))
            pack(&p, low, high);
    }
    return p.lows.count > seeds;
}
