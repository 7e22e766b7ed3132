/* Creating, replacing and classifying values. */
#include "opt/optimiser.h"

IrValue *opt_follow_replacements(IrValue *value)
{
    IrValue *last = value;
    while (last->op == IR_REPLACED)
        last = last->detail;
    for (IrValue *next; value != last; value = next) {
        next = value->detail;
        value->detail = last;
    }
    return last;
}

IrValue *opt_emit(Optimiser *o, IrValue *before, IrOp op, TypeId type, uint32_t count,
                  IrValue *const *operands)
{
    IrValue *value = ir_create(o->func, before->block, before, op, type, count, operands);
    value->location = before->location;
    return value;
}

IrValue *opt_emit_offset(Optimiser *o, IrValue *before, IrValue *pointer, uint64_t bytes)
{
    if (bytes == 0)
        return pointer;
    IrValue *offset = opt_constant(o, TYPE_I64, bytes);
    IrValue *sum = opt_emit(o, before, IR_PTRADD, pointer->type, VALUES(pointer, offset));
    sum->scale = 1;
    sum->flags = IR_NSW | IR_NUW;
    return sum;
}

IrValue *opt_emit_alloca(Optimiser *o, uint32_t size, uint32_t alignment)
{
    IrValue *one = opt_constant(o, TYPE_I32, 1);
    IrValue *slot = opt_emit(o, o->func->blocks.data[0]->first, IR_ALLOCA,
                             TYPE_POINTER + SPACE_PRIVATE, VALUES(one));
    slot->slot.size = size;
    slot->slot.alignment = alignment;
    o->has_allocas = true;
    return slot;
}

IrValue *opt_constant(Optimiser *o, TypeId type, uint64_t bits)
{
    return ir_new_const(o->func, type, bits & low_mask(opt_type(o, type)->bits));
}

IrValue *opt_undefined(Optimiser *o, TypeId type)
{
    return ir_new_value(o->func, IR_UNDEF, type, 0);
}

IrValue *opt_clone(Optimiser *o, const IrValue *value)
{
    IrValue *copy = ir_new_value(o->func, value->op, value->type, value->operand_count);
    copy->kind = value->kind;
    copy->flags = value->flags;
    copy->location = value->location;
    copy->bits = value->bits;
    for (uint32_t i = 0; i < value->operand_count; i++)
        copy->operands[i] = opt_current(value->operands[i]);
    return copy;
}

const IrGlobal *opt_callee(const IrValue *call)
{
    const IrGlobal *global = call->operands[0]->op == IR_GLOBAL ? call->operands[0]->global : NULL;
    if (global && global->kind == GLOBAL_ALIAS && !opt_may_be_replaced(global) &&
        global->pointers.count && !global->pointers.data[0].addend)
        global = global->pointers.data[0].target;
    return global && global->body && !opt_may_be_replaced(global) ? global : NULL;
}

bool opt_passes_what_is_taken(const IrValue *call, const IrSignature *taken)
{
    const IrSignature *passed = &call->call->signature;
    if (taken->is_variadic || passed->is_variadic || passed->param_count != taken->param_count ||
        call->type != taken->result.type)
        return false;
    for (uint32_t i = 0; i < taken->param_count; i++) {
        if (call->operands[i + 1]->type != taken->params[i].type)
            return false;
    }
    return true;
}

static uint32_t cost_of_division(const Optimiser *o, const IrValue *value)
{
    enum { BY_CONSTANT = 3, APPROXIMATE = 3, IN_FULL = 12 };
    if (value->op == IR_FDIV && value->flags & IR_AFN)
        return APPROXIMATE;
    bool is_by_constant =
        ir_op_is(value->op, IR_IS_INTEGER_ARITHMETIC) && value->operands[1]->op == IR_CONST;
    return (is_by_constant ? BY_CONSTANT : IN_FULL) *
           (uint32_t)divide_up(opt_type(o, value->type)->bits, 32);
}

uint32_t opt_cost(const Optimiser *o, const IrValue *value)
{
    enum { CALL_COST = 10, TRANSCENDENTAL_COST = 5 };
    switch (value->op) {
    case IR_PHI:
    case IR_ALLOCA:
    case IR_BR:
    case IR_FREEZE:
    case IR_FNEG:
    case IR_TRUNC:
    case IR_BITCAST:
    case IR_PTRTOINT:
    case IR_INTTOPTR:
    case IR_SHUFFLEVECTOR:
    case IR_EXTRACTVALUE:
    case IR_INSERTVALUE:
        return 0;
    case IR_PTRADD:
        return value->operands[1]->op != IR_CONST;
    case IR_EXTRACTELEMENT:
    case IR_INSERTELEMENT:
        return value->operands[value->operand_count - 1]->op == IR_CONST
                   ? 0
                   : type_lanes(o->types, value->operands[0]->type);
    case IR_UDIV:
    case IR_SDIV:
    case IR_UREM:
    case IR_SREM:
    case IR_FDIV:
    case IR_FREM:
        return cost_of_division(o, value);
    case IR_LOAD:
        return 1;
    case IR_INTRINSIC:
        if (ir_is_lifetime_marker(value))
            return 0;
        return type_lanes(o->types, value->type) *
               (intrinsic_is(value->kind, INTRINSIC_IS_TRANSCENDENTAL) ? TRANSCENDENTAL_COST : 1);
    case IR_CALL:
        return CALL_COST;
    default:
        return type_lanes(o->types, value->type);
    }
}
