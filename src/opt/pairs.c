/* Finds like operations that one packed operation can do (after Larsen and Amarasinghe, PLDI 2000).
 *
 * The first pairs are neighbours in a vector or in memory.  Two users of a pair become one
 * themselves if each of their operands is a pair, constants, or the same value, so nothing needs
 * packing.  Any two floats can be computed into neighbouring registers, so those also pair up on
 * demand, each only once.
 */
#include "opt/pairs.h"

#include "opt/memory.h"

enum { MOST_USERS = 32, USERS_TRIED_TOGETHER = 4 };

static bool can_be_half(const Pairs *p, TypeId type)
{
    return type == TYPE_F16 || type == TYPE_I16 || (type == TYPE_F32 && p->packs_floats);
}

static bool is_fixed_element(const IrValue *value)
{
    return value->op == IR_EXTRACTELEMENT && value->operands[1]->op == IR_CONST;
}

static bool has_packed_form(const Pairs *p, const IrValue *value)
{
    if (!can_be_half(p, value->type))
        return false;
    switch (value->op) {
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
    case IR_FADD:
    case IR_FSUB:
    case IR_FMUL:
    case IR_FNEG:
        return true;
    case IR_INTRINSIC:
        return value->type == TYPE_F32
                   ? value->kind == INTRINSIC_FMA || value->kind == INTRINSIC_FMULADD
                   : intrinsic_is(value->kind, INTRINSIC_HAS_PACKED_FORM);
    default:
        return ir_op_is(value->op, IR_IS_SHIFT | IR_IS_LOGIC);
    }
}

static void add_pair(Pairs *p, IrValue *low, IrValue *high)
{
    p->halves[low->id].partner = high;
    p->halves[high->id].partner = low;
    p->halves[high->id].is_high = true;
    vec_push(p->optimiser->scratch, &p->lows, low);
}

static bool is_pair(const Pairs *p, const IrValue *low, const IrValue *high)
{
    return p->halves[low->id].partner == high && !p->halves[low->id].is_high;
}

static bool is_single(const Pairs *p, const IrValue *value)
{
    return !p->halves[value->id].partner;
}

static ValueVec first_users(const Pairs *p, const IrValue *value)
{
    ValueVec users = opt_users_of(p, value);
    users.count = MIN(users.count, MOST_USERS);
    return users;
}

/* Whether the float can be put in either half of a register pair for free.  A load's result cannot,
 * unless it is invariant in the user's loop and can be copied before that.  Nor can an extension
 * from f16 or an absolute value, which an unpacked operation would take as a modifier. */
static bool can_go_anywhere(const Pairs *p, const IrValue *value, const IrBlock *use)
{
    if (value->type != TYPE_F32 || !is_single(p, value) ||
        (!value->block && value->op != IR_ARGUMENT))
        return false;
    if (use->loop && is_loop_invariant(use->loop, value))
        return true;
    const IrValue *source = value->op == IR_BITCAST ? value->operands[0] : value;
    if (source->op == IR_FPEXT)
        return source->operands[0]->type != TYPE_F16;
    return source->block && source->op != IR_EXTRACTELEMENT &&
           (source->op == IR_PHI || ir_is_pure(source)) &&
           !(source->op == IR_INTRINSIC && source->kind == INTRINSIC_FABS);
}

static bool can_pair_on_demand(const Pairs *p, const IrValue *low, const IrValue *high,
                               const IrBlock *use)
{
    return low != high && low->block == high->block && can_go_anywhere(p, low, use) &&
           can_go_anywhere(p, high, use);
}

static bool can_pack(const Pairs *p, const IrValue *low, const IrValue *high)
{
    if (low == high || low->op != high->op || low->kind != high->kind || low->type != high->type ||
        low->block != high->block || !has_packed_form(p, low))
        return false;
    for (uint32_t i = 0; i < low->operand_count; i++) {
        const IrValue *x = low->operands[i], *y = high->operands[i];
        bool are_constants = x->op == IR_CONST && y->op == IR_CONST && low->type != TYPE_F32;
        if (x == high || y == low ||
            !(opt_same_value(x, y) || are_constants || is_pair(p, x, y) ||
              can_pair_on_demand(p, x, y, low->block)))
            return false;
    }
    return true;
}

static void pair_operands(Pairs *p, const IrValue *low, const IrValue *high)
{
    for (uint32_t i = 0; i < low->operand_count; i++) {
        if (can_pair_on_demand(p, low->operands[i], high->operands[i], low->block))
            add_pair(p, low->operands[i], high->operands[i]);
    }
}

static void pack_if_possible(Pairs *p, IrValue *low, IrValue *high)
{
    bool is_new = is_single(p, low) && is_single(p, high);
    if (!(is_new || is_pair(p, low, high)) || p->halves[low->id].is_packed ||
        !can_pack(p, low, high))
        return;
    if (is_new)
        add_pair(p, low, high);
    p->halves[low->id].is_packed = p->halves[high->id].is_packed = true;
    pair_operands(p, low, high);
}

static bool takes_pair(const IrValue *low_user, const IrValue *high_user, const IrValue *low,
                       const IrValue *high)
{
    for (uint32_t i = 0;
         low_user->operand_count == high_user->operand_count && i < low_user->operand_count; i++) {
        if (low_user->operands[i] == low && high_user->operands[i] == high)
            return true;
    }
    return false;
}

static void pair_users(Pairs *p, const IrValue *low, const IrValue *high)
{
    ValueVec lows = first_users(p, low), highs = first_users(p, high);
    vec_each (user, &lows) {
        if ((*user)->op != IR_PHI && !has_packed_form(p, *user))
            continue;
        vec_each (other, &highs) {
            if ((*user)->op != (*other)->op || !takes_pair(*user, *other, low, high))
                continue;
            if ((*user)->op != IR_PHI)
                pack_if_possible(p, *user, *other);
            else if (can_pair_on_demand(p, *user, *other, (*user)->block))
                add_pair(p, *user, *other);
        }
    }
}

/* Follows the pairs from number `first` on to their operands and their users. */
static void extend(Pairs *p, uint32_t first)
{
    for (uint32_t i = first; i < p->lows.count; i++) {
        IrValue *low = p->lows.data[i], *high = p->halves[low->id].partner;
        if (low->op == IR_PHI && high->op == IR_PHI)
            pair_operands(p, low, high);
        else if (low->block)
            pack_if_possible(p, low, high);
        pair_users(p, low, high);
    }
}

static void seed_from_extraction(Pairs *p, IrValue *low)
{
    ValueVec others = opt_users_of(p, low->operands[0]);
    for (uint32_t i = 0; i < MIN(others.count, 2 * MOST_USERS); i++) {
        IrValue *other = others.data[i];
        if (is_fixed_element(other) && other->operands[1]->bits == low->operands[1]->bits + 1 &&
            is_single(p, other)) {
            add_pair(p, low, other);
            return;
        }
    }
}

static void seed_from_insertion(Pairs *p, const IrValue *high)
{
    const IrValue *low = high->operands[0];
    if (low->op == IR_INSERTELEMENT && low->operands[2]->op == IR_CONST &&
        high->operands[2]->op == IR_CONST && low->operands[2]->bits % 2 == 0 &&
        high->operands[2]->bits == low->operands[2]->bits + 1 &&
        can_pair_on_demand(p, low->operands[1], high->operands[1], high->block))
        add_pair(p, low->operands[1], high->operands[1]);
}

/* Starts a pair from two accesses of adjacent floats, which will be merged into one. */
static void seed_from_accesses(Pairs *p, IrValue *low, IrValue *high)
{
    Footprint first = opt_footprint(p->optimiser, low), second = opt_footprint(p->optimiser, high);
    if (!opt_same_base(&first, &second) || first.end != second.start || first.start % 8)
        return;
    if (low->op == IR_LOAD && is_single(p, low))
        add_pair(p, low, high);
    else if (low->op == IR_STORE &&
             can_pair_on_demand(p, low->operands[1], high->operands[1], high->block))
        add_pair(p, low->operands[1], high->operands[1]);
}

static void seed_in_block(Pairs *p, IrBlock *block)
{
    IrValue *latest[2] = {0}; /* a load and a store */
    ir_each (value, block) {
        if (is_fixed_element(value) && can_be_half(p, value->type) &&
            value->operands[1]->bits % 2 == 0 && is_single(p, value))
            seed_from_extraction(p, value);
        if (!p->packs_floats)
            continue;
        if (value->op == IR_INSERTELEMENT)
            seed_from_insertion(p, value);
        if ((value->op == IR_LOAD || value->op == IR_STORE) &&
            opt_accessed_type(value) == TYPE_F32 && opt_is_plain(value)) {
            IrValue **previous = &latest[value->op == IR_STORE];
            if (*previous)
                seed_from_accesses(p, *previous, value);
            *previous = value;
        }
    }
}

static void seed_from_operations(Pairs *p, IrValue *low, IrValue *high)
{
    uint32_t first = p->lows.count;
    pack_if_possible(p, low, high);
    extend(p, first);
}

/* In a loop, two like operations that share an operand may start chains that are alike too.  The
 * list of users runs from the last to the first. */
static void seed_from_shared_operand(Pairs *p, const IrValue *shared)
{
    ValueVec users = opt_users_of(p, shared);
    for (uint32_t i = users.count; i-- > 1;) {
        for (uint32_t j = i;
             j-- > 0 && i - j <= USERS_TRIED_TOGETHER && users.data[i]->block->loop;) {
            seed_from_operations(p, users.data[i], users.data[j]);
        }
    }
}

/* The sum that a product would be fused with, or NULL. */
static const IrValue *fusing_sum(const Pairs *p, const IrValue *product)
{
    ValueVec users = opt_users_of(p, product);
    const IrValue *sum = users.count == 1 ? users.data[0] : product;
    return product->op == IR_FMUL && (sum->op == IR_FADD || sum->op == IR_FSUB) &&
                   product->flags & sum->flags & IR_CONTRACT
               ? sum
               : NULL;
}

static bool would_lose_fusion(const Pairs *p, const IrValue *value)
{
    const IrValue *sum = fusing_sum(p, value);
    if (sum)
        return !p->halves[sum->id].is_packed;
    bool has_single_product = false;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        if (!operand->block || fusing_sum(p, operand) != value)
            continue;
        if (p->halves[operand->id].is_packed)
            return false;
        has_single_product = true;
    }
    return has_single_product;
}

/* Leaves a pair of products unpacked if each would otherwise be fused: two FMAs beat a packed
 * multiply and two additions. */
static void keep_fusions(Pairs *p)
{
    vec_each (low, &p->lows) {
        IrValue *high = p->halves[(*low)->id].partner;
        if (p->halves[high->id].is_packed && would_lose_fusion(p, *low) &&
            would_lose_fusion(p, high))
            p->halves[(*low)->id].is_packed = p->halves[high->id].is_packed = false;
    }
}

/* Asks about the processor only if there are floats to pack. */
static bool has_candidates(Pairs *p)
{
    const Optimiser *o = p->optimiser;
    bool has_floats = false, has_shorts = false;
    p->packs_floats = true;
    vec_each (value, &o->values) {
        if (has_packed_form(p, *value))
            *((*value)->type == TYPE_F32 ? &has_floats : &has_shorts) = true;
    }
    p->packs_floats = has_floats && o->options.packs_floats(o->options.user, o->func->global);
    return has_shorts || p->packs_floats;
}

bool opt_pack_pairs(Optimiser *o)
{
    Pairs p = {.optimiser = o};
    if (!has_candidates(&p))
        return false;
    arena_reset(o->scratch);
    p.users = ir_find_users(o->func);
    p.halves = scratch_array(o, Half, o->func->value_count);
    ir_each_block (block, o->func)
        seed_in_block(&p, block);
    extend(&p, 0);
    ir_each_block (block, o->func) {
        for (IrValue *value = p.packs_floats ? block->first : NULL; value; value = value->next) {
            if (value->type != TYPE_F32)
                continue;
            seed_from_shared_operand(&p, value);
            if (value->next->op == value->op &&
                value->next->type == TYPE_F32) /* as in a tensor's elements */
                seed_from_operations(&p, value, value->next);
        }
    }
    keep_fusions(&p);
    return p.lows.count && opt_emit_packed(&p);
}
