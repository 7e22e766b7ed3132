/* Variable arguments, as LLVM passes them: in the caller's frame, each at a multiple of four bytes.
 * A flat pointer to them is the call's last argument, and a va_list is such a pointer.
 */
#include "lower/lowering.h"

enum { TYPE_LIST = TYPE_POINTER + SPACE_FLAT };

static uint64_t slot_bytes(const Lowering *l, TypeId type)
{
    return align_up(type_info(l->types, type)->size, 4);
}

static TypeId stored_type(const IrParam *param)
{
    return param->flags & PARAM_BYVAL ? param->pointee : param->type;
}

IrValue *store_variable_arguments(Lowering *l, const IrValue *call)
{
    const IrSignature *signature = &call->call->signature;
    uint64_t bytes = 0;
    for (uint32_t i = signature->fixed_count; i < signature->param_count; i++)
        bytes += slot_bytes(l, stored_type(&signature->params[i]));
    Address start = allocate_frame(l, bytes, 4);
    Place to = {.address = start, .space = SPACE_PRIVATE, .alignment_log2 = 2};
    for (uint32_t i = signature->fixed_count; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        IrValue *argument = call->operands[i + 1];
        IrAccess access = {.alignment_log2 = trailing_zeros(MAX(param->alignment, 1))};
        if (param->flags & PARAM_BYVAL)
            copy_bytes(l, to, place_of(l, argument, access, 0),
                       type_info(l->types, param->pointee)->size);
        else
            store_parts(l, to, argument->type, parts_of(l, argument));
        to.address.offset += (int64_t)slot_bytes(l, stored_type(param));
    }
    return cast_address_space(l, address_value(l, start, false), SPACE_PRIVATE, SPACE_FLAT, true);
}

static Place list_place(Lowering *l, IrValue *pointer)
{
    return place_of(l, pointer, (IrAccess){.alignment_log2 = 2}, 0);
}

void intrinsic_variadic(Lowering *l, IrValue *call, unsigned copies)
{
    if (!copies && !l->variable_arguments)
        build_fail(&l->builder, "llvm.va_start needs a function with variable arguments");
    IrValue **list = copies ? load_parts(l, list_place(l, call->operands[1]), TYPE_LIST)
                            : &l->variable_arguments;
    store_parts(l, list_place(l, call->operands[0]), TYPE_LIST, list);
}

void lower_next_argument(Lowering *l, IrValue *value)
{
    Place list = list_place(l, value->operands[0]);
    IrValue *pointer = load_parts(l, list, TYPE_LIST)[0];
    require_flat_access(l);
    Place argument = {.address.wide = pointer, .space = SPACE_FLAT, .alignment_log2 = 2};
    set_parts(l, value, load_parts(l, argument, value->type));
    pointer = build_with(&l->builder, IR_ADD, pointer, slot_bytes(l, value->type));
    store_parts(l, list, TYPE_LIST, &pointer);
}
