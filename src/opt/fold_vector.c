/* Folds values that go into a vector or an aggregate and come out again.  C++ passes small
 * structures so, and Triton whole tensors.
 */
#include "opt/fold.h"

enum { INSERTIONS_LOOKED_AT = 64, MEMBERS_LOOKED_AT = 8, LONGEST_REBUILT = 16 };

static IrValue *member_of_constant(Optimiser *o, IrValue *whole, uint64_t index, TypeId type)
{
    if (whole->op == IR_AGGREGATE)
        return index < whole->operand_count ? whole->operands[index] : NULL;
    if (whole->op == IR_UNDEF)
        return opt_undefined(o, type);
    bool is_scalar =
        kind_is(opt_type(o, type)->kind, SCALAR_KINDS) && opt_type(o, type)->bits <= 64;
    return whole->op == IR_ZERO && is_scalar ? opt_constant(o, type, 0) : NULL;
}

static bool is_plain_number(const Optimiser *o, TypeId type)
{
    return kind_is(opt_type(o, type)->kind, INTEGER_KINDS | FLOAT_KINDS) &&
           opt_type(o, type)->bits <= 64;
}

/* NULL if it is not at hand. */
static IrValue *element_of(Optimiser *o, IrValue *vector, uint64_t lane)
{
    TypeId type = type_scalar(o->types, vector->type);
    for (unsigned i = 0; i < INSERTIONS_LOOKED_AT; i++) {
        if (vector->op == IR_SHUFFLEVECTOR && vector->mask[lane] >= 0) {
            uint32_t count = type_lanes(o->types, vector->operands[0]->type);
            lane = (uint64_t)vector->mask[lane];
            vector = vector->operands[lane / count];
            lane %= count;
        } else if (vector->op != IR_INSERTELEMENT || vector->operands[2]->op != IR_CONST) {
            break;
        } else if (vector->operands[2]->bits == lane) {
            return vector->operands[1];
        } else {
            vector = vector->operands[0];
        }
    }
    if (vector->op == IR_BITCAST && vector->operands[0]->op == IR_CONST && is_plain_number(o, type))
        return opt_constant(o, type, vector->operands[0]->bits >> lane * opt_type(o, type)->bits);
    return member_of_constant(o, vector, lane, type);
}

IrValue *opt_fold_element(Optimiser *o, IrValue *value)
{
    IrValue *vector = value->operands[0], *index = value->operands[1];
    if (index->op != IR_CONST || index->bits >= type_lanes(o->types, vector->type))
        return NULL;
    return element_of(o, vector, index->bits);
}

IrValue *opt_fold_packed_constants(Optimiser *o, const IrValue *cast)
{
    IrValue *vector = cast->operands[0];
    uint32_t count = type_lanes(o->types, vector->type);
    if (cast->op != IR_BITCAST || !is_plain_number(o, cast->type))
        return NULL;
    uint64_t bits = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        const IrValue *element = element_of(o, vector, lane);
        if (!element || element->op != IR_CONST)
            return NULL;
        bits |= element->bits << lane * bits_of(o, element);
    }
    return opt_constant(o, cast->type, bits);
}

static bool is_element_at(const IrValue *value, uint64_t lane)
{
    return value->op == IR_EXTRACTELEMENT && value->operands[1]->op == IR_CONST &&
           value->operands[1]->bits == lane;
}

/* A chain of insertions that copies consecutive elements of another vector becomes that vector, or
 * a shuffle of it.  `value` is the chain's last link. */
IrValue *opt_fold_insertion(Optimiser *o, IrValue *value)
{
    uint32_t count = type_lanes(o->types, value->type);
    const IrValue *last = value->operands[1], *step = value;
    if (last->op != IR_EXTRACTELEMENT || last->operands[1]->op != IR_CONST ||
        last->operands[1]->bits + 1 < count ||
        last->operands[1]->bits >= type_lanes(o->types, last->operands[0]->type))
        return NULL;
    IrValue *source = last->operands[0];
    uint64_t first = last->operands[1]->bits + 1 - count;
    for (uint32_t lane = count; lane-- > 0; step = step->operands[0]) {
        if (step->op != IR_INSERTELEMENT || step->operands[2]->op != IR_CONST ||
            step->operands[2]->bits != lane || !is_element_at(step->operands[1], first + lane) ||
            step->operands[1]->operands[0] != source)
            return NULL;
    }
    if (source->type == value->type)
        return source;
    int32_t *mask = arena_array_raw(o->arena, int32_t, count);
    for (uint32_t lane = 0; lane < count; lane++)
        mask[lane] = (int32_t)(first + lane);
    IrValue *run = opt_emit(o, value, IR_SHUFFLEVECTOR, value->type, VALUES(source, source));
    run->mask = mask;
    return run;
}

/* A long chain of insertions is read once, into a table that its last link keeps. */
static IrValue *const *members_of(Optimiser *o, IrValue *whole)
{
    MemberTables *tables = &o->member_tables;
    uint64_t count = opt_type(o, whole->type)->count;
    if (whole->id >= tables->value_count)
        return NULL;
    if (!tables->by_id)
        tables->by_id = scratch_array(o, IrValue **, tables->value_count);
    if (tables->by_id[whole->id] || count > tables->budget)
        return tables->by_id[whole->id];
    tables->budget -= count;
    IrValue **members = tables->by_id[whole->id] = scratch_array(o, IrValue *, count);
    for (uint64_t steps = 2 * count; steps && whole->op == IR_INSERTVALUE; steps--) {
        if (!members[whole->index])
            members[whole->index] = whole->operands[1];
        whole = whole->operands[0];
    }
    return members;
}

IrValue *opt_fold_member(Optimiser *o, IrValue *value)
{
    IrValue *whole = value->operands[0];
    bool is_long =
        whole->op == IR_INSERTVALUE && opt_type(o, whole->type)->count > MEMBERS_LOOKED_AT;
    IrValue *const *members = is_long && whole->index != value->index ? members_of(o, whole) : NULL;
    if (members && members[value->index])
        return members[value->index];
    for (unsigned i = 0; i < INSERTIONS_LOOKED_AT && whole->op == IR_INSERTVALUE; i++) {
        if (whole->index == value->index)
            return whole->operands[1];
        whole = whole->operands[0];
    }
    if (whole->op == IR_ZERO && !kind_is(opt_type(o, value->type)->kind, SCALAR_KINDS))
        return ir_new_value(o->func, IR_ZERO, value->type, 0);
    return member_of_constant(o, whole, value->index, value->type);
}
