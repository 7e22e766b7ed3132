/* Turns the intrinsics that have no instruction, such as llvm.sin.f64 and llvm.tan.f32, into calls
 * of ocml's functions, one for each element.  Without ocml they stay, and are refused later.
 */
#include "ir/cfg.h"
#include "link/linker.h"

enum { MAX_ARGUMENTS = 2 };

/* The reader leaves an intrinsic that it does not know as a call. */
static const IrGlobal *lacking_intrinsic(const IrFunc *func, const IrValue *value)
{
    if (value->op == IR_INTRINSIC)
        return type_scalar(&func->module->types, value->type) == TYPE_F64 ? value->global : NULL;
    const IrValue *callee = value->op == IR_CALL ? value->operands[0] : NULL;
    return callee && callee->op == IR_GLOBAL && str_starts_with(callee->global->name, STR("llvm."))
               ? callee->global
               : NULL;
}

static IrGlobal *find_replacement(Linker *linker, const IrGlobal *intrinsic, TypeId type)
{
    const TypeTable *types = &linker->program->types;
    const IrType *element = type_info(types, type_scalar(types, type));
    Str function = library_function_for(intrinsic->name);
    if (!function.size || element->kind != KIND_FLOAT)
        return NULL;
    Str name = str_format(linker->arena, "__ocml_%.*s_f%u", STR_ARGS(function), element->bits);
    return find_definition(linker, name).global;
}

static bool fits(const TypeTable *types, const IrGlobal *callee, const IrValue *value)
{
    const IrSignature *signature = &callee->signature;
    uint32_t first = value->op == IR_CALL, count = value->operand_count - first;
    if (callee->kind != GLOBAL_FUNCTION || callee->address_space != SPACE_FLAT ||
        count > MAX_ARGUMENTS || count != signature->param_count ||
        signature->result.type != type_scalar(types, value->type))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        TypeId type = value->operands[first + i]->type, wanted = signature->params[i].type;
        if (type != wanted && (type != value->type || wanted != signature->result.type))
            return false;
    }
    return true;
}

static IrValue *create_before(IrFunc *func, IrValue *value, IrOp op, TypeId type, uint32_t count,
                              IrValue *const *operands)
{
    IrValue *made = ir_create(func, value->block, value, op, type, count, operands);
    made->location = value->location;
    return made;
}

static IrValue *call_for_element(IrFunc *func, IrValue *value, IrGlobal *callee, IrValue *index)
{
    const IrSignature *signature = &callee->signature;
    IrValue *operands[1 + MAX_ARGUMENTS] = {
        ir_new_value(func, IR_GLOBAL, TYPE_POINTER + SPACE_FLAT, 0)};
    operands[0]->global = callee;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrValue *argument = value->operands[(value->op == IR_CALL) + i];
        TypeId type = signature->params[i].type;
        operands[1 + i] = argument->type == type ? argument
                                                 : create_before(func, value, IR_EXTRACTELEMENT,
                                                                 type, VALUES(argument, index));
    }
    IrValue *call = create_before(func, value, IR_CALL, signature->result.type,
                                  1 + signature->param_count, operands);
    call->call = arena_new(&func->job->arena, IrCall);
    *call->call = (IrCall){.signature = *signature, .attributes = &ir_no_attributes};
    return call;
}

/* The value stays where it is, for its users' sake, as a cast that changes nothing. */
static void replace_by_calls(IrFunc *func, IrValue *value, IrGlobal *callee)
{
    IrValue *result = ir_new_value(func, IR_UNDEF, value->type, 0);
    for (uint32_t i = 0; i < type_lanes(&func->module->types, value->type); i++) {
        IrValue *index = ir_new_const(func, TYPE_I32, i);
        IrValue *call = call_for_element(func, value, callee, index);
        result = call->type == value->type
                     ? call
                     : create_before(func, value, IR_INSERTELEMENT, value->type,
                                     VALUES(result, call, index));
    }
    value->op = IR_BITCAST;
    value->kind = 0;
    value->flags = 0;
    value->bits = 0;
    value->operand_count = 1;
    value->operands[0] = result;
}

void call_library_maths(Linker *linker, IrFunc *func)
{
    ir_each_block (block, func) {
        ir_each (value, block) {
            const IrGlobal *intrinsic = lacking_intrinsic(func, value);
            IrGlobal *callee = intrinsic ? find_replacement(linker, intrinsic, value->type) : NULL;
            if (callee && callee != func->global && fits(&func->module->types, callee, value))
                replace_by_calls(func, value, callee);
        }
    }
}
