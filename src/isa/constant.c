/* Inline constants and literals: which bits they stand for in an operand of each type.
 *
 * An inline integer is sign-extended to the operand's width.  An inline float has the operand's
 * own format, in the low half of a pair, except that integer operands of 16 bits see the f32.
 */
#include "isa/codes.h"

enum { INLINE_FLOATS = CODE_LAST_FLOAT - CODE_FIRST_FLOAT + 1 };

/* 0.5, -0.5, 1, -1, 2, -2, 4, -4 and 1/(2 pi). */
static const uint64_t F16_BITS[INLINE_FLOATS] = {0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000,
                                                 0xc000, 0x4400, 0xc400, 0x3118};
static const uint64_t BF16_BITS[INLINE_FLOATS] = {0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000,
                                                  0xc000, 0x4080, 0xc080, 0x3e22};
static const uint64_t F32_BITS[INLINE_FLOATS] = {0x3f000000, 0xbf000000, 0x3f800000,
                                                 0xbf800000, 0x40000000, 0xc0000000,
                                                 0x40800000, 0xc0800000, 0x3e22f983};
static const uint64_t F64_BITS[INLINE_FLOATS] = {
    0x3fe0000000000000, 0xbfe0000000000000, 0x3ff0000000000000,
    0xbff0000000000000, 0x4000000000000000, 0xc000000000000000,
    0x4010000000000000, 0xc010000000000000, 0x3fc45f306dc9c882,
};

static DataType resolve_mask(const Target *target, DataType type)
{
    if (type != DATA_MASK)
        return type;
    return target->wave_size == 64 ? DATA_I64 : DATA_I32;
}

static const uint64_t *float_bits(DataType type)
{
    if (type == DATA_F16 || type == DATA_V2F16)
        return F16_BITS;
    if (type == DATA_BF16 || type == DATA_V2BF16)
        return BF16_BITS;
    return constant_width(type) == 64 ? F64_BITS : F32_BITS;
}

unsigned inline_code(const Target *target, DataType type, uint64_t bits)
{
    int64_t integer = sign_extend(bits, constant_width(type));
    if (integer >= -16 && integer <= 64)
        return (unsigned)(integer >= 0 ? CODE_ZERO + integer : CODE_MINUS_ONE - 1 - integer);
    const uint64_t *floats = float_bits(type);
    for (unsigned i = 0; i < INLINE_FLOATS; i++)
        if (floats[i] == bits)
            return has_inline_code(target, CODE_FIRST_FLOAT + i) ? CODE_FIRST_FLOAT + i : 0;
    return 0;
}

static bool is_bf16_in_upper_half(const Target *target, DataType type, unsigned code)
{
    return code >= CODE_FIRST_FLOAT && (type == DATA_BF16 || type == DATA_V2BF16) &&
           target_has(target, FEATURE_BF16_CONSTANTS_ARE_F32);
}

Operand isa_constant(const Target *target, DataType type, uint64_t bits)
{
    type = resolve_mask(target, type);
    if (type == DATA_V2F32 && bits >> 32)
        return (Operand){0};
    bits &= low_mask(constant_width(type));
    unsigned code = inline_code(target, type, bits);
    if (code && !is_bf16_in_upper_half(target, type, code))
        return (Operand){.kind = OPERAND_INLINE, .value = code};

    /* Whether a 64-bit integer is extended with zeros or its sign depends on the instruction. */
    bool fits = type == DATA_F64 ? !(uint32_t)bits : type != DATA_I64 || bits <= INT32_MAX;
    if (!fits)
        return (Operand){0};
    return (Operand){.kind = OPERAND_LITERAL,
                     .value = (uint32_t)(type == DATA_F64 ? bits >> 32 : bits)};
}

uint64_t isa_constant_bits(const Target *target, DataType type, Operand operand)
{
    type = resolve_mask(target, type);
    uint64_t bits;
    if (operand.kind != OPERAND_INLINE)
        bits = type == DATA_F64 ? (uint64_t)operand.value << 32 : operand.value;
    else if (operand.value >= CODE_FIRST_FLOAT)
        bits = float_bits(type)[operand.value - CODE_FIRST_FLOAT];
    else
        bits = (uint64_t)inline_integer(operand.value);
    return bits & low_mask(constant_width(type));
}

bool isa_takes_wide_literal(const Target *target, const Inst *inst, Slot slot)
{
    if (!target_has(target, FEATURE_WIDE_LITERALS) || inst->encoding != ENCODING_PLAIN)
        return false;
    const OperandFacts *facts = &isa_signature(target, inst->opcode)->operands[slot];
    return constant_width(facts->type) == 64 && facts->accepts & ACCEPTS_LITERAL &&
           format_in(isa_format_on(target, inst->opcode), FORMATS_SALU | FORMATS_SHORT_VALU);
}

void isa_respell_as_llvm(const Target *target, Inst *inst)
{
    const Signature *signature = isa_signature(target, inst->opcode);
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        Operand *operand = &inst->operands[slot];
        DataType type = signature->operands[slot].element;
        if (operand->kind == OPERAND_LITERAL && constant_width(type) == 16 &&
            signature->operands[slot].accepts != ACCEPTS_LITERAL)
            operand->value &= 0xffff;
        if (operand->kind == OPERAND_INLINE && type == DATA_I16 &&
            operand->value >= CODE_FIRST_FLOAT) {
            operand->kind = OPERAND_LITERAL;
            operand->value = (uint32_t)F16_BITS[operand->value - CODE_FIRST_FLOAT];
        }
    }
}
