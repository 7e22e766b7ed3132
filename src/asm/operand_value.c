/* Parses a source operand, and turns a number into the inline constant or literal for its type.
 *
 * An integer gives the operand's bits, and a float its value.  Where only 32 bits follow an
 * instruction, they are the upper half of an f64.
 */
#include <math.h>

#include "asm/instruction.h"
#include "base/half.h"

static bool parse_number(AsmParser *parser, bool in_bars, Written *out)
{
    bool is_negative = parser->token.kind == '-' && asm_peek(parser).kind == TOKEN_FLOAT;
    if (is_negative || parser->token.kind == TOKEN_FLOAT) {
        asm_accept(parser, '-');
        out->kind = WRITTEN_FLOAT;
        out->real = is_negative ? -parser->token.real : parser->token.real;
        asm_advance(parser);
        return true;
    }
    Str first_word = parser->token.text;
    AsmValue value;
    if (!(in_bars ? asm_parse_primary(parser, &value) : asm_parse_expression(parser, &value)))
        return false;
    if (value.symbolic && is_register_in_capitals(parser->target, first_word))
        asm_warning(parser, first_word.data,
                    "'%.*s' is taken for a symbol; registers are written in lower case",
                    STR_ARGS(first_word));
    out->kind = value.symbolic ? WRITTEN_SYMBOLIC : WRITTEN_INTEGER;
    out->value = value.symbolic ? value.symbolic : value.integer;
    return true;
}

static bool parse_bare(AsmParser *parser, bool in_bars, Written *out)
{
    Attempt attempt = parse_register(parser, out);
    if (attempt != ATTEMPT_ABSENT)
        return attempt == ATTEMPT_PARSED;
    out->is_lit64 = accept_call(parser, "lit64");
    if (!out->is_lit64 && !accept_call(parser, "lit"))
        return parse_number(parser, in_bars, out);
    out->modifiers |= OPERAND_FORCED_LITERAL;
    return parse_number(parser, false, out) && asm_expect(parser, ')');
}

static bool parse_absolute(AsmParser *parser, Written *out)
{
    bool in_bars = asm_accept(parser, '|');
    if (!in_bars && !accept_call(parser, "abs"))
        return parse_bare(parser, false, out);
    out->modifiers |= OPERAND_ABS;
    return parse_bare(parser, in_bars, out) && asm_expect(parser, in_bars ? '|' : ')');
}

/* A minus is the modifier before a register, |x| or abs(x), and otherwise part of the number. */
static Attempt parse_after_minus(AsmParser *parser, Written *out)
{
    Token minus = parser->token;
    asm_advance(parser);
    if (parser->token.kind == '-')
        return attempted(asm_error(parser, minus.text.data, "write neg(-x) for two minus signs"));
    bool is_absolute = parser->token.kind == '|' ||
                       (str_is(parser->token.text, "abs") && name_is_followed_by(parser, '('));
    Attempt attempt =
        is_absolute ? attempted(parse_absolute(parser, out)) : parse_register(parser, out);
    if (attempt == ATTEMPT_ABSENT)
        parser->token = minus;
    else
        out->modifiers |= OPERAND_NEG;
    return attempt;
}

bool parse_value(AsmParser *parser, Written *out)
{
    Attempt attempt =
        parser->token.kind == '-' ? parse_after_minus(parser, out) : parse_register(parser, out);
    if (attempt != ATTEMPT_ABSENT)
        return attempt == ATTEMPT_PARSED;
    if (asm_accept_name(parser, "off")) {
        out->kind = WRITTEN_OFF;
        return true;
    }
    if (accept_call(parser, "sext")) {
        out->modifiers |= OPERAND_SEXT;
        return parse_bare(parser, false, out) && asm_expect(parser, ')');
    }
    if (accept_call(parser, "neg")) {
        out->modifiers |= OPERAND_NEG;
        return parse_absolute(parser, out) && asm_expect(parser, ')');
    }
    return parse_absolute(parser, out);
}

/* False if the value overflows the type, or underflows and loses bits. */
static bool convert_float(const Target *target, double value, DataType type, uint64_t *bits)
{
    double rounded = (float)value;
    double least_normal = 0x1p-126;
    *bits = f32_bits((float)value);
    if (type == DATA_F16 || type == DATA_V2F16) {
        *bits = f16_from_double(value);
        rounded = f16_to_double((uint16_t)*bits);
        least_normal = 0x1p-14;
    } else if (type == DATA_BF16 || type == DATA_V2BF16) {
        /* The hardware's 1/(2 pi) is cut short, not rounded. */
        bool is_inverse_two_pi = inline_code(target, DATA_F32, *bits) == CODE_LAST_FLOAT;
        *bits = is_inverse_two_pi ? *bits >> 16 : bf16_from_double(value);
        rounded = bf16_to_double((uint16_t)*bits);
    }
    return rounded == value || (!isinf(rounded) && fabs(rounded) >= least_normal);
}

static uint64_t apply_sign_modifiers(uint64_t bits, unsigned width, unsigned modifiers)
{
    uint64_t sign = UINT64_C(1) << (width - 1);
    bits &= modifiers & OPERAND_ABS ? ~sign : UINT64_MAX;
    return modifiers & OPERAND_NEG ? bits ^ sign : bits;
}

static const char *bind_wide(const Target *target, const Written *written, DataType type,
                             bool may_inline, Operand *out)
{
    bool is_float = written->kind == WRITTEN_FLOAT;
    uint64_t bits = is_float ? f64_bits(written->real) : (uint64_t)written->value;
    unsigned code = may_inline ? inline_code(target, type, bits) : 0;
    out->kind = code ? OPERAND_INLINE : OPERAND_LITERAL;
    out->value = code ? code : (uint32_t)(is_float ? bits >> 32 : bits);
    if (code)
        return NULL;
    if (is_float)
        return type == DATA_F64 ? NULL
                                : "a 64-bit integer operand takes no float but an inline constant";
    if (!fits_signed(written->value, 32) && !fits_unsigned(bits, 32))
        return "a literal has 32 bits, even in a 64-bit operand: -0x80000000 to 0xffffffff";

    code = type == DATA_F64 && may_inline ? inline_code(target, type, bits << 32) : 0;
    if (code)
        *out = (Operand){.kind = OPERAND_INLINE, .value = code, .modifiers = out->modifiers};
    return NULL;
}

static const char *bind_narrow(const Target *target, const Written *written, DataType type,
                               bool may_inline, Operand *out)
{
    unsigned width = constant_width(type);
    uint64_t bits = (uint64_t)written->value & low_mask(width);
    if (written->kind == WRITTEN_FLOAT) {
        if (!convert_float(target, written->real, type, &bits))
            return "the number is too large or too small for the operand's floating-point type";
    } else if (!fits_signed(written->value, width) &&
               !fits_unsigned((uint64_t)written->value, width)) {
        return width == 16 ? "a 16-bit operand takes -32768 to 65535"
                           : "a 32-bit operand takes -0x80000000 to 0xffffffff";
    }
    /* As in llvm-mc, a 16-bit integer keeps its sign in all 32 bits. */
    if (type == DATA_I16 && written->kind == WRITTEN_INTEGER)
        bits = (uint32_t)written->value;
    unsigned code = may_inline ? inline_code(target, type == DATA_I16 ? DATA_I32 : type, bits) : 0;
    out->kind = code ? OPERAND_INLINE : OPERAND_LITERAL;
    out->value = code ? code : (uint32_t)bits;
    return NULL;
}

static const char *bind_splat(const Target *target, const Written *written, Operand *out)
{
    const char *message = bind_narrow(target, written, DATA_V2F16, false, out);
    unsigned code = inline_code(target, DATA_F16, out->value & 0xffff);
    bool is_small_integer =
        code < CODE_FIRST_FLOAT && code == inline_code(target, DATA_I32, out->value);
    if (code && (is_small_integer || out->value >> 16 == (out->value & 0xffff))) {
        out->kind = OPERAND_INLINE;
        out->value = code;
    }
    return message;
}

Written fold_sign_modifiers(const Statement *statement, const Written *written, unsigned slot)
{
    const OperandFacts *facts = &statement->signature->operands[slot];
    unsigned width = constant_width(facts->element);
    Written folded = *written;
    if (!(facts->accepts & ACCEPTS_NEG) || facts->element >= DATA_V2I16)
        return folded;
    if (written->kind == WRITTEN_FLOAT) {
        folded.real =
            f64_from_bits(apply_sign_modifiers(f64_bits(written->real), 64, written->modifiers));
    } else if (written->kind == WRITTEN_INTEGER && width < 64 &&
               (fits_signed(written->value, width) ||
                fits_unsigned((uint64_t)written->value, width))) {
        uint64_t bits = (uint64_t)written->value & low_mask(width);
        folded.value = (int64_t)apply_sign_modifiers(bits, width, written->modifiers);
    } else {
        return folded;
    }
    folded.modifiers &= ~(OPERAND_NEG | OPERAND_ABS);
    return folded;
}

static const char *bind_register(const Statement *statement, const Written *written, unsigned slot,
                                 Operand *out)
{
    const Target *target = statement->target;
    const Signature *signature = statement->signature;
    out->kind = OPERAND_REGISTER;
    out->value = (uint32_t)written->value;
    out->size =
        written->size ? written->size : signature->operands[slot].sizes[target->size_column];
    out->modifiers |= written->half == HALF_HIGH ? OPERAND_HIGH : 0;
    if (written->half && !(is_true16(target, signature, slot) && is_vector_register(out)))
        return "this operand is a whole register, with no .l or .h";
    return NULL;
}

const char *bind_value(const Statement *statement, const Written *written, unsigned slot,
                       Operand *out)
{
    const OperandFacts *facts = &statement->signature->operands[slot];
    const Target *target = statement->target;
    *out = (Operand){.modifiers = written->modifiers};
    switch (written->kind) {
    case WRITTEN_REGISTER:
        return bind_register(statement, written, slot, out);
    case WRITTEN_SYMBOLIC:
        out->kind = OPERAND_SYMBOLIC;
        out->value = (uint32_t)written->value;
        if (constant_width(facts->element) == 16 || facts->element == DATA_F64)
            return "a 16-bit or f64 operand needs a value that is known here";
        return written->modifiers & ~OPERAND_FORCED_LITERAL
                   ? "a modifier needs a value that is known here"
                   : NULL;
    case WRITTEN_INTEGER:
    case WRITTEN_FLOAT:
        break;
    default:
        return NULL;
    }
    if (facts->type == DATA_IMMEDIATE) {
        *out = operand_immediate((uint32_t)written->value);
        return NULL;
    }
    bool may_inline =
        facts->accepts & ACCEPTS_INLINE && !(written->modifiers & OPERAND_FORCED_LITERAL);
    if (constant_width(facts->element) == 64)
        return bind_wide(target, written, facts->element, may_inline, out);
    if (statement->signature->rules & RULE_SPLATS_CONSTANTS && may_inline)
        return bind_splat(target, written, out);
    bool is_bits = written->kind == WRITTEN_INTEGER && takes_exact_bits(statement->signature, slot);
    return bind_narrow(target, written, is_bits ? DATA_I16 : facts->element, may_inline, out);
}

/* Takes 32 bits where they have the same meaning, unless lit64() is written. */
static const char *bind_wide_literal(const Statement *statement, const Written *written,
                                     unsigned slot, Inst *inst)
{
    DataType type = statement->signature->operands[slot].type;
    bool is_float = written->kind == WRITTEN_FLOAT;
    uint64_t bits = is_float ? f64_bits(written->real) : (uint64_t)written->value;
    bool is_dword = !is_float && (fits_signed(written->value, 32) || fits_unsigned(bits, 32));
    bool is_forced = written->modifiers & OPERAND_FORCED_LITERAL;
    Operand *out = &inst->operands[slot];
    const char *message = bind_value(statement, written, slot, out);
    if (out->kind == OPERAND_INLINE || (is_float && type != DATA_F64))
        return message;
    if (is_dword && type == DATA_F64 && !written->is_lit64)
        bits <<= 32;

    bool fits = type == DATA_F64 ? !(uint32_t)bits : bits <= INT32_MAX || (is_forced && is_dword);
    if (!fits || written->is_lit64 || has_wide_constant(statement->signature))
        set_wide_literal(inst, slot, bits);
    else
        out->value = (uint32_t)(type == DATA_F64 ? bits >> 32 : bits);
    return NULL;
}

const char *bind_source(const Statement *statement, const Written *written, unsigned slot,
                        Inst *inst)
{
    bool is_number = written->kind == WRITTEN_INTEGER || written->kind == WRITTEN_FLOAT;
    if (!is_number || !isa_takes_wide_literal(statement->target, inst, slot))
        return is_number && written->is_lit64
                   ? "this operand has no room for a literal of 64 bits"
                   : bind_value(statement, written, slot, &inst->operands[slot]);
    uint32_t other_high = inst->modifiers.literal_high;
    bool has_other = slot > SLOT_SRC0 && inst->operands[SLOT_SRC0].kind == OPERAND_WIDE_LITERAL;
    const char *message = bind_wide_literal(statement, written, slot, inst);
    return has_other && other_high != inst->modifiers.literal_high
               ? "an instruction has room for only one literal"
               : message;
}

void warn_of_lost_bits(const Statement *statement, const Written *written, unsigned slot)
{
    if (written->kind == WRITTEN_FLOAT &&
        statement->signature->operands[slot].element == DATA_F64 &&
        (uint32_t)f64_bits(written->real))
        asm_warning(statement->parser, written->place,
                    "a literal holds only the upper 32 bits of an f64, so this one becomes %.17g",
                    f64_from_bits(f64_bits(written->real) >> 32 << 32));
}
