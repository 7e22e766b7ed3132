/* Decodes the opcodes, predicates and flags that bitcode's instructions and constant expressions
 * have in common.
 */
#include "read/bitcode.h"

/* By LLVM's opcode: on integers, and on floating-point numbers. */
static const uint8_t binary_ops[][2] = {
    {IR_ADD, IR_FADD},  {IR_SUB, IR_FSUB},  {IR_MUL, IR_FMUL},  {IR_UDIV, IR_UDIV},
    {IR_SDIV, IR_FDIV}, {IR_UREM, IR_UREM}, {IR_SREM, IR_FREM}, {IR_SHL, IR_SHL},
    {IR_LSHR, IR_LSHR}, {IR_ASHR, IR_ASHR}, {IR_AND, IR_AND},   {IR_OR, IR_OR},
    {IR_XOR, IR_XOR},
};

/* The last is ptrtoaddr. */
static const uint8_t cast_ops[] = {
    IR_TRUNC,   IR_ZEXT,  IR_SEXT,     IR_FPTOUI,   IR_FPTOSI,  IR_UITOFP,        IR_SITOFP,
    IR_FPTRUNC, IR_FPEXT, IR_PTRTOINT, IR_INTTOPTR, IR_BITCAST, IR_ADDRSPACECAST, IR_PTRTOINT,
};

uint32_t decode_math_flags(uint64_t field)
{
    static const uint16_t by_bit[] = {IR_FAST_MATH, IR_NNAN,     IR_NINF, IR_NSZ,
                                      IR_ARCP,      IR_CONTRACT, IR_AFN,  IR_REASSOC};
    uint32_t flags = 0;
    for (field &= low_mask(COUNT_OF(by_bit)); field; field &= field - 1)
        flags |= by_bit[trailing_zeros(field)];
    return flags;
}

/* The bits are inbounds, nusw and nuw. */
uint32_t decode_address_flags(uint64_t field)
{
    return (field & 3 ? IR_NSW : 0) | (field & 4 ? IR_NUW : 0);
}

static uint32_t decode_flags(IrOp op, uint64_t field)
{
    switch (op) {
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
    case IR_SHL:
    case IR_TRUNC:
        return (field & 1 ? IR_NUW : 0) | (field & 2 ? IR_NSW : 0);
    case IR_UDIV:
    case IR_SDIV:
    case IR_LSHR:
    case IR_ASHR:
        return field & 1 ? IR_EXACT : 0;
    case IR_OR:
        return field & 1 ? IR_DISJOINT : 0;
    case IR_ZEXT:
    case IR_UITOFP:
    case IR_ICMP:
        return field & 1 ? IR_NNEG : 0;
    case IR_FADD:
    case IR_FSUB:
    case IR_FMUL:
    case IR_FDIV:
    case IR_FREM:
    case IR_FCMP:
    case IR_FPTRUNC:
    case IR_FPEXT:
        return decode_math_flags(field);
    default:
        return 0;
    }
}

static IrValue *with_flags(IrValue *value, Fields rest)
{
    value->flags = fields_left(rest) ? decode_flags(value->op, *rest.next) : 0;
    return value;
}

IrValue *decode_binary(Bitcode *bitcode, IrValue *left, IrValue *right, Fields rest)
{
    Reader *reader = &bitcode->reader;
    TypeKind kind = reader_type(reader, type_scalar(reader->types, left->type))->kind;
    uint32_t opcode = check_index(bitcode, take_field(bitcode, &rest), COUNT_OF(binary_ops));
    IrOp op = binary_ops[opcode][kind == KIND_FLOAT || kind == KIND_BFLOAT];
    return with_flags(emit_binary(reader, op, left->type, left, right), rest);
}

IrValue *decode_cast(Bitcode *bitcode, IrValue *operand, TypeId type, Fields rest)
{
    IrOp op = cast_ops[check_index(bitcode, take_field(bitcode, &rest), COUNT_OF(cast_ops))];
    return with_flags(emit_unary(&bitcode->reader, op, type, operand), rest);
}

IrValue *decode_comparison(Bitcode *bitcode, IrValue *left, IrValue *right, Fields rest)
{
    uint64_t predicate = take_field(bitcode, &rest);
    if (!is_float_predicate(predicate) && !is_integer_predicate(predicate))
        fail_damaged(bitcode, "a comparison has an unknown predicate");
    IrOp op = is_integer_predicate(predicate) ? IR_ICMP : IR_FCMP;
    return with_flags(emit_comparison(&bitcode->reader, op, predicate, left, right), rest);
}
