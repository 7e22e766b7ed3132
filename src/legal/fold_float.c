/* Floating-point and machine operations.  Only what is exact in every mode is folded. */
#include "base/half.h"
#include "legal/build.h"

static uint64_t sign_bits_of(TypeId type)
{
    switch (type) {
    case TYPE_F16:
        return 0x8000;
    case TYPE_V2F16:
        return 0x80008000;
    case TYPE_F32:
        return 0x80000000;
    case TYPE_V2F32:
        return UINT64_C(0x8000000080000000);
    default:
        return UINT64_C(1) << 63;
    }
}

IrValue *build_float_const(Builder *b, TypeId type, double value)
{
    if (type == TYPE_F64)
        return build_i64(b, f64_bits(value));
    return build_i32(b, type == TYPE_F32 ? f32_bits((float)value) : f16_from_double(value));
}

double float_const_value(TypeId type, const IrValue *constant)
{
    if (type == TYPE_F64)
        return f64_from_bits(constant->bits);
    return type == TYPE_F32 ? f32_from_bits(constant->bits) : f16_to_double(constant->bits);
}

static IrValue *as_operand(Builder *b, TypeId type, IrValue *value)
{
    return type == TYPE_F16 ? build_low_bits(b, value, 16) : value;
}

IrValue *build_float(Builder *b, IrOp op, TypeId type, uint32_t flags, IrValue *x, IrValue *y)
{
    if (op == IR_FSUB)
        return build_float(b, IR_FADD, type, flags, x, build_fneg(b, type, y));
    x = as_operand(b, type, x);
    y = as_operand(b, type, y);
    if (y->op != IR_CONST && (x->op == IR_CONST || x->id < y->id))
        SWAP(IrValue *, x, y);
    return build_pure(b, (Recipe){op, type, 0, flags & IR_FAST_MATH, VALUES(x, y)});
}

IrValue *build_fma(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *z)
{
    x = as_operand(b, type, x);
    y = as_operand(b, type, y);
    z = as_operand(b, type, z);
    return build_pure(b, (Recipe){IR_FMA, type, 0, 0, VALUES(x, y, z)});
}

IrValue *build_fneg(Builder *b, TypeId type, IrValue *value)
{
    value = as_operand(b, type, value);
    if (value->op == IR_CONST)
        return build_const(b, type, value->bits ^ sign_bits_of(type));
    if (value->op == IR_FNEG && value->type == type)
        return value->operands[0];
    return build_pure(b, (Recipe){IR_FNEG, type, 0, 0, VALUES(value)});
}

IrValue *build_fabs(Builder *b, TypeId type, IrValue *value)
{
    value = as_operand(b, type, value);
    if (value->op == IR_CONST)
        return build_const(b, type, value->bits & ~sign_bits_of(type));
    if ((value->op == IR_FNEG || value->op == IR_FABS) && value->type == type)
        return build_fabs(b, type, value->operands[0]);
    return build_pure(b, (Recipe){IR_FABS, type, 0, 0, VALUES(value)});
}

static TypeId result_type(const Target *target, Opcode opcode)
{
    static const TypeId types[DATA_IMMEDIATE] = {
        [DATA_I16] = TYPE_I16, [DATA_F16] = TYPE_F16,     [DATA_F32] = TYPE_F32,
        [DATA_F64] = TYPE_F64, [DATA_V2F16] = TYPE_V2F16, [DATA_V2F32] = TYPE_V2F32,
        [DATA_MASK] = TYPE_I1};
    TypeId type = types[isa_operand_type(opcode, SLOT_DST)];
    return type ? type : type_of_dwords(isa_operand_size(target, opcode, SLOT_DST));
}

static IrValue *machine(Builder *b, Opcode opcode, uint32_t flags, uint32_t count,
                        IrValue *const *operands)
{
    build_require(b, opcode);
    IrValue *sources[SLOT_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        DataType type = isa_operand_type(opcode, SLOT_SRC0 + i);
        sources[i] =
            type == DATA_I16 || type == DATA_F16 ? build_low_bits(b, operands[i], 16) : operands[i];
    }
    return build_pure(
        b, (Recipe){IR_MACHINE, result_type(b->target, opcode), opcode, flags, count, sources});
}

IrValue *build_machine(Builder *b, Opcode opcode, uint32_t count, IrValue *const *operands)
{
    return machine(b, opcode, 0, count, operands);
}

IrValue *build_clamped(Builder *b, Opcode opcode, uint32_t count, IrValue *const *operands)
{
    return machine(b, opcode, IR_CLAMP, count, operands);
}

IrValue *build_second(Builder *b, IrValue *machine)
{
    return build_pure(b, (Recipe){IR_SECOND, TYPE_I1, 0, 0, VALUES(machine)});
}
