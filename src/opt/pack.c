/* Replaces the pairs of operations that pairs.c has chosen by operations on vectors of two.
 *
 * The two must first come together.  The earlier moves down if nothing uses it on the way;
 * otherwise the later moves up, with the pure values that it needs.  A pair that can do neither
 * stays as it is, which also settles the pairs that depend on themselves.
 */
#include "opt/pairs.h"

enum { FARTHEST_APART = 512, MOST_HOISTED = 24 };

typedef struct {
    const Pairs *pairs;
    Optimiser *optimiser;
    IdVec
        positions; /* by id; a value that is moved or made has that of the one it was put before */
    bool *has_moved; /* by id, of the values that were there at the start */
    uint32_t value_count;
    ValueVec hoisted;
} Packer;

static uint32_t position_of(const Packer *p, const IrValue *value)
{
    return p->positions.data[value->id];
}

static bool is_unused_until(const Packer *p, const IrValue *early, const IrValue *late)
{
    ValueVec users = opt_users_of(p->pairs, early);
    vec_each (user, &users) {
        if ((*user)->op != IR_PHI && position_of(p, *user) <= position_of(p, late))
            return false;
    }
    return true;
}

/* Lists what must move above `early` for the operands of `value` to be there, each after its own.
 */
static bool list_hoisted(Packer *p, IrValue *value, const IrValue *early, unsigned *room)
{
    opt_update_operands(value);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        IrValue *operand = value->operands[i];
        if (operand == early)
            return false;
        if (operand->block != early->block || position_of(p, operand) <= position_of(p, early))
            continue;
        if (!ir_is_pure(operand) || !*room)
            return false;
        --*room;
        if (!list_hoisted(p, operand, early, room))
            return false;
        vec_push(p->optimiser->scratch, &p->hoisted, operand);
    }
    return true;
}

static bool hoist_operands(Packer *p, IrValue *late, IrValue *early)
{
    unsigned room = MOST_HOISTED;
    p->hoisted.count = 0;
    if (!list_hoisted(p, late, early, &room))
        return false;
    vec_each (entry, &p->hoisted) {
        IrValue *value = *entry;
        if (position_of(p, value) == position_of(p, early)) /* It was listed twice. */
            continue;
        ir_remove(value);
        ir_insert(early->block, early, value);
        p->positions.data[value->id] = position_of(p, early);
        if (value->id < p->value_count)
            p->has_moved[value->id] = true;
    }
    return true;
}

static IrValue *gather(Optimiser *o, IrValue *before, TypeId type, IrValue *low, IrValue *high)
{
    IrValue *vector = opt_undefined(o, type);
    for (unsigned lane = 0; lane < 2; lane++)
        vector = opt_emit(
            o, before, IR_INSERTELEMENT, type,
            VALUES(vector, opt_current(lane ? high : low), opt_constant(o, TYPE_I32, lane)));
    return vector;
}

static void pack(Packer *p, IrValue *low, IrValue *high, IrValue *before)
{
    Optimiser *o = p->optimiser;
    IrValue *packed = opt_clone(o, low), *results[2];
    packed->type = low->type == TYPE_F16   ? TYPE_V2F16
                   : low->type == TYPE_I16 ? TYPE_V2I16
                                           : TYPE_V2F32;
    packed->flags &= high->flags;
    for (uint32_t i = 0; i < low->operand_count; i++)
        packed->operands[i] = gather(o, before, packed->type, low->operands[i], high->operands[i]);
    ir_insert(before->block, before, packed);
    for (unsigned lane = 0; lane < 2; lane++)
        results[lane] = opt_emit(o, before, IR_EXTRACTELEMENT, low->type,
                                 VALUES(packed, opt_constant(o, TYPE_I32, lane)));
    uint32_t position = p->positions.data[low->id] = p->positions.data[high->id] =
        position_of(p, before);
    while (p->positions.count < o->func->value_count)
        vec_push(o->scratch, &p->positions, position);
    opt_replace(low, results[0]);
    opt_replace(high, results[1]);
}

static bool pack_from(Packer *p, IrValue *early)
{
    const Half *half = &p->pairs->halves[early->id];
    IrValue *late = half->partner;
    if (!half->is_packed || p->has_moved[early->id] || p->has_moved[late->id] ||
        position_of(p, late) <= position_of(p, early) ||
        position_of(p, late) - position_of(p, early) > FARTHEST_APART)
        return false;
    bool moves_down = is_unused_until(p, early, late);
    if (!moves_down && !hoist_operands(p, late, early))
        return false;
    pack(p, half->is_high ? late : early, half->is_high ? early : late, moves_down ? late : early);
    return true;
}

bool opt_emit_packed(const Pairs *pairs)
{
    Optimiser *o = pairs->optimiser;
    uint32_t count = o->func->value_count, position = 0;
    Packer p = {.pairs = pairs,
                .optimiser = o,
                .positions = {scratch_array(o, uint32_t, count), count, count},
                .has_moved = scratch_array(o, bool, count),
                .value_count = count};
    ValueVec chosen = {0};
    ir_each_block (block, o->func) {
        ir_each (value, block) {
            p.positions.data[value->id] = ++position;
            if (pairs->halves[value->id].is_packed)
                vec_push(o->scratch, &chosen, value);
        }
    }
    bool has_any = false;
    vec_each (value, &chosen)
        has_any |= pack_from(&p, *value);
    return has_any;
}
