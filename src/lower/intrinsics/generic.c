/* The intrinsics that every LLVM target has, and the dispatch to all of them. */
#include "lower/lowering.h"

void lower_intrinsic(Lowering *l, IrValue *call)
{
#define LOWER_CASE(constant, name, signature, properties, routine, detail) \
    case INTRINSIC_##constant:                                             \
        intrinsic_##routine(l, call, detail);                              \
        break;
    switch (call->kind) {
        INTRINSICS(LOWER_CASE)
    default:
        ENSURE(l->builder.func->job, call->kind < INTRINSIC_COUNT);
    }
}

enum { MOST_OPERANDS = 3 };

typedef IrValue *ElementRoutine(Lowering *l, const IrValue *call, unsigned detail,
                                IrValue *const *x);

/* A scalar operand goes to every element. */
static void for_each_element(Lowering *l, IrValue *call, unsigned detail, ElementRoutine *routine)
{
    IrValue **operands[MOST_OPERANDS];
    uint32_t count = part_count(l, call->type),
             operand_count = MIN(call->operand_count, MOST_OPERANDS);
    for (uint32_t j = 0; j < operand_count; j++)
        operands[j] = parts_of(l, call->operands[j]);
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++) {
        IrValue *elements[MOST_OPERANDS] = {0};
        for (uint32_t j = 0; j < operand_count; j++)
            elements[j] = operands[j][i % type_lanes(l->types, call->operands[j]->type)];
        parts[i] = routine(l, call, detail, elements);
    }
    set_parts(l, call, parts);
}

static void as_vector_operation(Lowering *l, IrValue *call, IrOp op)
{
    IrValue **operands[MOST_OPERANDS] = {0};
    for (uint32_t i = 0; i < call->operand_count; i++)
        operands[i] = parts_of(l, call->operands[i]);
    set_parts(l, call, vector_operation(l, op, call->type, call->flags, operands));
}

static IrValue *three_way_compare(Lowering *l, const IrValue *call, Predicate less, IrValue *x,
                                  IrValue *y)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, call->operands[0]->type);
    IrValue *greater = integer_resize(b, integer_compare(b, less, bits, y, x), 1, 32, false);
    IrValue *minus_one = build_i32(b, UINT32_MAX);
    IrValue *order = build_select(b, integer_compare(b, less, bits, x, y), minus_one, greater);
    return integer_resize(b, order, 32, scalar_bits(l, call->type), true);
}

static IrValue *integer_element(Lowering *l, const IrValue *call, unsigned detail,
                                IrValue *const *x)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, call->type);
    switch (call->kind) {
    case INTRINSIC_ABS:
        return integer_abs(b, bits, x[0]);
    case INTRINSIC_SCMP:
    case INTRINSIC_UCMP:
        return three_way_compare(l, call, detail, x[0], x[1]);
    case INTRINSIC_CLMUL:
        return integer_multiply_without_carry(b, bits, x[0], x[1]);
    case INTRINSIC_CTPOP:
        return integer_count_ones(b, bits, x[0]);
    case INTRINSIC_CTLZ:
    case INTRINSIC_CTTZ:
        return integer_count_zeros(b, bits, x[0], call->kind == INTRINSIC_CTLZ, !x[1]->bits);
    case INTRINSIC_BSWAP:
    case INTRINSIC_BITREVERSE:
        return integer_reverse(b, bits, x[0], call->kind == INTRINSIC_BSWAP);
    case INTRINSIC_FSHL:
    case INTRINSIC_FSHR:
        return integer_funnel_shift(b, call->kind == INTRINSIC_FSHL, bits, x[0], x[1], x[2]);
    default: {
        bool is_signed = call->kind == INTRINSIC_SADD_SAT || call->kind == INTRINSIC_SSUB_SAT ||
                         call->kind == INTRINSIC_SSHL_SAT;
        return integer_saturate(b, detail, bits, is_signed, x[0], x[1]);
    }
    }
}

static IrValue *short_integer_pair(Builder *b, Intrinsic intrinsic, IrValue *x, IrValue *y)
{
    switch (intrinsic) {
    case INTRINSIC_UADD_SAT:
        return build_clamped(b, OP_V_PK_ADD_U16, VALUES(x, y));
    case INTRINSIC_USUB_SAT:
        return build_clamped(b, OP_V_PK_SUB_U16, VALUES(x, y));
    case INTRINSIC_SADD_SAT:
        return build_clamped(b, OP_V_PK_ADD_I16, VALUES(x, y));
    case INTRINSIC_SSUB_SAT:
        return build_clamped(b, OP_V_PK_SUB_I16, VALUES(x, y));
    default: {
        IrValue *negated = build_machine(b, OP_V_PK_SUB_U16, VALUES(build_i32(b, 0), x));
        return build_machine(b, OP_V_PK_MAX_I16, VALUES(x, negated));
    }
    }
}

/* A byte saturates as a short integer does whose upper half it is. */
static IrValue *saturate_four_bytes(Builder *b, Intrinsic intrinsic, IrValue *x, IrValue *y)
{
    enum { ODD_BYTES_OF_BOTH = 0x07030501 };
    IrValue *halves[2];
    for (unsigned i = 0; i < 2; i++) {
        IrValue *first = build_with(b, IR_AND, build_with(b, IR_SHL, x, i ? 0 : 8), 0xff00ff00);
        IrValue *second = build_with(b, IR_AND, build_with(b, IR_SHL, y, i ? 0 : 8), 0xff00ff00);
        halves[i] = short_integer_pair(b, intrinsic, first, second);
    }
    return build_machine(b, OP_V_PERM_B32,
                         VALUES(halves[1], halves[0], build_i32(b, ODD_BYTES_OF_BOTH)));
}

static void small_integers_by_dwords(Lowering *l, IrValue *call)
{
    IrValue **x = pack_parts(l, call->type, parts_of(l, call->operands[0])), **y = x;
    if (call->kind != INTRINSIC_ABS)
        y = pack_parts(l, call->type, parts_of(l, call->operands[1]));
    for (unsigned i = 0; i < dwords_for(type_bits(l, call->type)); i++)
        x[i] = (scalar_bits(l, call->type) == 8 ? saturate_four_bytes : short_integer_pair)(
            &l->builder, call->kind, x[i], y[i]);
    set_parts(l, call, unpack_parts(l, call->type, x, 0));
}

static bool is_worth_packing(Lowering *l, const IrValue *call)
{
    bool saturates = call->kind == INTRINSIC_UADD_SAT || call->kind == INTRINSIC_USUB_SAT ||
                     call->kind == INTRINSIC_SADD_SAT || call->kind == INTRINSIC_SSUB_SAT;
    unsigned bits = scalar_bits(l, call->type), count = part_count(l, call->type);
    if (count == 1 || !isa_has_opcode(l->builder.target, OP_V_PK_ADD_U16))
        return false;
    return bits == 16 ? saturates || call->kind == INTRINSIC_ABS
                      : bits == 8 && saturates && count % 4 == 0;
}

void intrinsic_integer(Lowering *l, IrValue *call, unsigned detail)
{
    if (intrinsic_is_integer_extreme(call->kind))
        as_vector_operation(l, call, detail);
    else if (is_worth_packing(l, call))
        small_integers_by_dwords(l, call);
    else
        for_each_element(l, call, detail, integer_element);
}

static IrValue *fixed_point_element(Lowering *l, const IrValue *call, unsigned detail,
                                    IrValue *const *x)
{
    FixedPoint format = {scalar_bits(l, call->type), (unsigned)call->operands[2]->bits,
                         detail & FIXED_SIGNED, detail & FIXED_SATURATES};
    if (format.scale > format.bits - format.is_signed || format.bits < 2)
        build_fail(&l->builder, "the scale of @%.*s does not fit its type",
                   STR_ARGS(call->global->name));
    return (detail & FIXED_DIVIDES ? fixed_point_divide : fixed_point_multiply)(&l->builder, format,
                                                                                x[0], x[1]);
}

void intrinsic_fixed_point(Lowering *l, IrValue *call, unsigned detail)
{
    for_each_element(l, call, detail, fixed_point_element);
}

/* For a result of type {T, U}, where T is the type of the first operand. */
static IrValue **pair_of_results(Lowering *l, IrValue *call)
{
    IrValue **parts = new_parts(l, part_count(l, call->type));
    set_parts(l, call, parts);
    return parts;
}

static void with_overflow(Lowering *l, IrValue *call, IrOp op, bool is_signed)
{
    TypeId type = call->operands[0]->type;
    IrValue **x = parts_of(l, call->operands[0]), **y = parts_of(l, call->operands[1]),
            **parts = pair_of_results(l, call);
    for (uint32_t i = 0, count = part_count(l, type); i < count; i++) {
        parts[i] = integer_binary(&l->builder, op, scalar_bits(l, type), 0, x[i], y[i]);
        parts[count + i] =
            integer_overflows(&l->builder, op, scalar_bits(l, type), is_signed, x[i], y[i]);
    }
}

void intrinsic_unsigned_overflow(Lowering *l, IrValue *call, unsigned op)
{
    with_overflow(l, call, op, false);
}

void intrinsic_signed_overflow(Lowering *l, IrValue *call, unsigned op)
{
    with_overflow(l, call, op, true);
}

static IrValue *scale_by_power(Lowering *l, const IrValue *call, TypeId type, IrValue *x,
                               IrValue *exponent)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, call->operands[1]->type);
    if (bits > (type == TYPE_F16 ? 16 : 32)) {
        exponent =
            integer_binary(b, IR_SMAX, bits, 0, exponent, integer_constant(b, bits, INT16_MIN));
        exponent =
            integer_binary(b, IR_SMIN, bits, 0, exponent, integer_constant(b, bits, INT16_MAX));
    }
    return float_op(b, FLOAT_LDEXP, type, VALUES(x, integer_resize(b, exponent, bits, 32, true)));
}

/* Only in IEEE mode before GFX12 does a signalling NaN win over a number. */
static IrValue *extreme_number(Builder *b, IrOp op, TypeId type, uint32_t flags, IrValue *x,
                               IrValue *y)
{
    if (!(flags & IR_NNAN) && b->legal->mode.is_ieee && target_has(b->target, FEATURE_IEEE_MODE)) {
        x = float_canonicalize(b, type, x);
        y = float_canonicalize(b, type, y);
    }
    return build_float(b, op, type, flags, x, y);
}

static IrValue *math_in(Lowering *l, const IrValue *call, unsigned detail, TypeId type,
                        IrValue *const *x)
{
    Builder *b = &l->builder;
    switch (call->kind) {
    case INTRINSIC_FABS:
        return build_fabs(b, type, x[0]);
    case INTRINSIC_COPYSIGN:
        return float_copy_sign(b, type, x[0], x[1]);
    case INTRINSIC_FMA:
        if (type_scalar(l->types, call->type) != type && !(call->flags & IR_AFN))
            return float_fma_to_odd(b, x[0], x[1], x[2]);
        return build_fma(b, type, x[0], x[1], x[2]);
    case INTRINSIC_FMULADD:
        if (type_scalar(l->types, call->type) == TYPE_F16 && type == TYPE_F32) {
            IrValue *product =
                float_convert(b, build_float(b, IR_FMUL, type, 0, x[0], x[1]), type, TYPE_F16);
            return build_float(b, IR_FADD, type, 0, float_convert(b, product, TYPE_F16, type),
                               x[2]);
        }
        return float_multiply_add(b, type, x[0], x[1], x[2]);
    case INTRINSIC_MINNUM:
    case INTRINSIC_MAXNUM:
        return build_float(b, detail, type, call->flags, x[0], x[1]);
    case INTRINSIC_MINIMUMNUM:
    case INTRINSIC_MAXIMUMNUM:
        return extreme_number(b, detail, type, call->flags, x[0], x[1]);
    case INTRINSIC_MINIMUM:
    case INTRINSIC_MAXIMUM:
        return float_extreme_or_nan(b, detail, type, call->flags, x[0], x[1]);
    case INTRINSIC_CANONICALIZE:
        return float_canonicalize(b, type, x[0]);
    case INTRINSIC_RINT:
    case INTRINSIC_NEARBYINT:
        return float_round_by_mode(b, type, x[0]);
    case INTRINSIC_ROUND:
        return float_round_away(b, type, x[0]);
    case INTRINSIC_LDEXP:
    case INTRINSIC_RAW_LDEXP:
        return scale_by_power(l, call, type, x[0], x[1]);
    case INTRINSIC_SQRT:
        return float_square_root(b, type, call->flags, x[0]);
    case INTRINSIC_FLOOR:
    case INTRINSIC_CEIL:
    case INTRINSIC_TRUNC:
    case INTRINSIC_ROUNDEVEN:
        return float_op(b, detail, type, 1, x);
    default:
        return float_transcendental(b, call->kind, type, call->flags, x);
    }
}

static IrValue *math_element(Lowering *l, const IrValue *call, unsigned detail, IrValue *const *x)
{
    TypeId type = float_type(l, call->type);
    if (computing_type(&l->builder, type) == type)
        return math_in(l, call, detail, type, x);
    if (call->kind == INTRINSIC_FABS || call->kind == INTRINSIC_COPYSIGN)
        return math_in(l, call, detail, TYPE_F16, x); /* The sign is the same bit. */
    IrValue *wider[MOST_OPERANDS] = {0};
    for (uint32_t i = 0; i < call->operand_count; i++)
        wider[i] = call->operands[i]->type == call->type
                       ? float_convert(&l->builder, x[i], type, TYPE_F32)
                       : x[i];
    return float_convert(&l->builder, math_in(l, call, detail, TYPE_F32, wider), TYPE_F32, type);
}

static void extreme_or_nan_in_pairs(Lowering *l, IrValue *call, IrOp op)
{
    IrValue **x = pack_parts(l, call->type, parts_of(l, call->operands[0]));
    IrValue **y = pack_parts(l, call->type, parts_of(l, call->operands[1]));
    for (unsigned i = 0; i < dwords_for(type_bits(l, call->type)); i++)
        x[i] = float_extreme_or_nan_at_once(&l->builder, op, TYPE_V2F16, x[i], y[i]);
    set_parts(l, call, unpack_parts(l, call->type, x, 0));
}

static IrValue *quad_element(Lowering *l, const IrValue *call, unsigned unused, IrValue *const *x)
{
    (void)unused;
    bool fits = call->kind != INTRINSIC_LDEXP || scalar_bits(l, call->operands[1]->type) == 32;
    IrValue *result = fits ? quad_function(&l->builder, call->kind, x) : NULL;
    if (!result)
        build_fail(&l->builder, "@%.*s is not supported for fp128", STR_ARGS(call->global->name));
    return result;
}

void intrinsic_math(Lowering *l, IrValue *call, unsigned detail)
{
    if (is_quad(l, call->type)) {
        for_each_element(l, call, detail, quad_element);
        return;
    }
    TypeId type = float_type(l, call->type);
    const Target *target = l->builder.target;
    bool is_packable = (type == TYPE_F16 && target_has(target, FEATURE_16_BIT_ALU)) ||
                       (type == TYPE_F32 && isa_has_opcode(target, OP_V_PK_FMA_F32));
    if ((is_packable || (type == TYPE_BF16 && has_bfloat_arithmetic(&l->builder))) &&
        (call->kind == INTRINSIC_FMA || call->kind == INTRINSIC_FMULADD))
        as_vector_operation(l, call, IR_FMA);
    else if (is_packable && (call->kind == INTRINSIC_MINNUM || call->kind == INTRINSIC_MAXNUM))
        as_vector_operation(l, call, detail);
    else if ((call->kind == INTRINSIC_MINIMUM || call->kind == INTRINSIC_MAXIMUM) &&
             type == TYPE_F16 && call->type != type &&
             (isa_has_opcode(target, OP_V_PK_MAXIMUM_F16) ||
              isa_has_opcode(target, OP_V_PK_MAXIMUM3_F16)))
        extreme_or_nan_in_pairs(l, call, detail);
    else
        for_each_element(l, call, detail, math_element);
}

/* Returns the exponent as a dword. */
static IrValue *split_exponent(Lowering *l, TypeId type, IrValue *x, IrValue **mantissa)
{
    Builder *b = &l->builder;
    if (is_quad(l, type)) {
        *mantissa = quad_function(b, INTRINSIC_FREXP_MANT, &x);
        return quad_function(b, INTRINSIC_FREXP_EXP, &x);
    }
    TypeId own = float_type(l, type), via = computing_type(b, own);
    x = float_convert(b, x, own, via);
    *mantissa = float_convert(b, float_mantissa_of(b, via, x), via, own);
    return integer_resize(b, float_op(b, FLOAT_EXPONENT, via, VALUES(x)), via == TYPE_F16 ? 16 : 32,
                          32, true);
}

void intrinsic_frexp(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    unsigned bits = scalar_bits(l, type_info(l->types, call->type)->fields[1]);
    IrValue **operands = parts_of(l, call->operands[0]), **parts = pair_of_results(l, call);
    for (uint32_t i = 0, count = part_count(l, call->operands[0]->type); i < count; i++) {
        IrValue *exponent = split_exponent(l, call->operands[0]->type, operands[i], &parts[i]);
        parts[count + i] = integer_resize(&l->builder, exponent, 32, bits, true);
    }
}

/* An infinity has no fraction, and a fraction of zero keeps the sign. */
static void split_fraction(Builder *b, TypeId type, IrValue *x, IrValue **results)
{
    results[1] = float_op(b, FLOAT_TRUNC, type, VALUES(x));
    IrValue *is_infinite = float_is(b, type, x, CLASS_NEGATIVE_INFINITY | CLASS_POSITIVE_INFINITY);
    IrValue *fraction = build_float(b, IR_FSUB, type, 0, x, results[1]);
    results[0] = float_copy_sign(
        b, type, build_select(b, is_infinite, build_const(b, type, 0), fraction), x);
}

void intrinsic_two_floats(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    TypeId type = float_type(l, call->operands[0]->type), via = computing_type(b, type);
    IrValue **operands = parts_of(l, call->operands[0]), **parts = pair_of_results(l, call);
    for (uint32_t i = 0, count = part_count(l, call->operands[0]->type); i < count; i++) {
        IrValue *x = float_convert(b, operands[i], type, via), *results[2];
        if (call->kind == INTRINSIC_MODF) {
            split_fraction(b, via, x, results);
        } else {
            results[0] = float_transcendental(b, INTRINSIC_SIN, via, call->flags, &x);
            results[1] = float_transcendental(b, INTRINSIC_COS, via, call->flags, &x);
        }
        parts[i] = float_convert(b, results[0], via, type);
        parts[count + i] = float_convert(b, results[1], via, type);
    }
}

/* A conversion would make a denormal half normal, and quiet a NaN. */
static IrValue *float_of_same_class(Builder *b, IrValue *half)
{
    enum { EXPONENT = 0x7c00, UPPER_EXPONENT_BITS = 0x70000000 };
    IrValue *spread = build_with(b, IR_ASHR, build_with(b, IR_SHL, half, 16), 3);
    IrValue *is_special =
        build_compare_with(b, ICMP_EQ, build_with(b, IR_AND, half, EXPONENT), EXPONENT);
    IrValue *special = build_with(b, IR_OR, spread, UPPER_EXPONENT_BITS);
    return build_select(b, is_special, special,
                        build_with(b, IR_AND, spread, ~(uint32_t)UPPER_EXPONENT_BITS));
}

static IrValue *class_element(Lowering *l, const IrValue *call, unsigned unused, IrValue *const *x)
{
    (void)unused;
    Builder *b = &l->builder;
    if (is_quad(l, call->operands[0]->type))
        return quad_is(b, x[0], (unsigned)x[1]->bits);
    TypeId type = float_type(l, call->operands[0]->type), via = computing_type(b, type);
    IrValue *value = type == TYPE_F16 && via != type ? float_of_same_class(b, x[0])
                                                     : float_convert(b, x[0], type, via);
    return integer_resize(b, float_is(b, via, value, (unsigned)x[1]->bits), 1,
                          scalar_bits(l, call->type), false);
}

void intrinsic_class(Lowering *l, IrValue *call, unsigned unused)
{
    for_each_element(l, call, unused, class_element);
}

static IrValue *to_integer_element(Lowering *l, const IrValue *call, unsigned unused,
                                   IrValue *const *x)
{
    (void)unused;
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, call->type);
    bool saturates = call->kind == INTRINSIC_FPTOSI_SAT || call->kind == INTRINSIC_FPTOUI_SAT;
    bool by_mode = call->kind == INTRINSIC_LRINT || call->kind == INTRINSIC_LLRINT;
    if (is_quad(l, call->operands[0]->type))
        return quad_to_integer(
            b, saturates ? x[0] : quad_function(b, by_mode ? INTRINSIC_RINT : INTRINSIC_ROUND, x),
            bits, call->kind != INTRINSIC_FPTOUI_SAT);
    TypeId type = float_type(l, call->operands[0]->type), via = type == TYPE_F64 ? type : TYPE_F32;
    if (saturates)
        return integer_from_float_saturated(b, x[0], type, bits,
                                            call->kind == INTRINSIC_FPTOSI_SAT);
    IrValue *value = float_convert(b, x[0], type, via);
    value = by_mode ? float_round_by_mode(b, via, value) : float_round_away(b, via, value);
    return integer_from_float(b, value, via, bits, true);
}

void intrinsic_to_integer(Lowering *l, IrValue *call, unsigned unused)
{
    for_each_element(l, call, unused, to_integer_element);
}

void intrinsic_directed_narrowing(Lowering *l, IrValue *call, unsigned unused)
{
    static const char names[][20] = {[ROUND_TO_NEAREST] = "round.tonearest",
                                     [ROUND_UP] = "round.upward",
                                     [ROUND_DOWN] = "round.downward",
                                     [ROUND_TO_ZERO] = "round.towardzero"};
    (void)unused;
    TypeId from = float_type(l, call->operands[0]->type), to = float_type(l, call->type);
    Rounding rounding = ROUND_TO_NEAREST;
    while (rounding < COUNT_OF(names) && !str_is(*call->operands[1]->text, names[rounding]))
        rounding++;
    if (rounding == COUNT_OF(names) || type_bits(l, from) <= type_bits(l, to))
        build_fail(
            &l->builder,
            "@%.*s gives a narrower type, rounding upward, downward, towardzero or tonearest",
            STR_ARGS(call->global->name));
    uint32_t count = part_count(l, call->type);
    IrValue **operands = parts_of(l, call->operands[0]), **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = float_convert_rounding(&l->builder, operands[i], from, to, rounding);
    set_parts(l, call, parts);
}

void intrinsic_half_bits(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    bool widens = call->kind == INTRINSIC_FROM_FP16;
    TypeId other = float_type(l, widens ? call->type : call->operands[0]->type);
    set_tuple(l, call,
              float_convert(&l->builder, tuple_of(l, call->operands[0]), widens ? TYPE_F16 : other,
                            widens ? other : TYPE_F16));
}

static IrValue *element_extreme_or_nan(Lowering *l, const IrValue *call, IrOp op, IrValue *x,
                                       IrValue *y)
{
    Builder *b = &l->builder;
    TypeId type = float_type(l, call->type), via = computing_type(b, type);
    x = float_convert(b, x, type, via);
    y = float_convert(b, y, type, via);
    return float_convert(b, float_extreme_or_nan(b, op, via, call->flags, x, y), via, type);
}

void intrinsic_reduce(Lowering *l, IrValue *call, unsigned op)
{
    IrValue *vector = call->operands[call->operand_count - 1], **parts = parts_of(l, vector);
    if (type_scalar(l->types, vector->type) != call->type)
        build_fail(&l->builder, "@%.*s must return its vector's element type",
                   STR_ARGS(call->global->name));
    bool spreads_nan =
        call->kind == INTRINSIC_REDUCE_FMINIMUM || call->kind == INTRINSIC_REDUCE_FMAXIMUM;
    IrValue *total = call->operand_count == 2 ? part_of(l, call->operands[0]) : NULL;
    for (uint32_t i = 0; i < part_count(l, vector->type); i++) {
        if (total && spreads_nan)
            total = element_extreme_or_nan(l, call, op, total, parts[i]);
        else
            total = total ? element_binary(l, op, call->type, call->flags & IR_FAST_MATH, total,
                                           parts[i])
                          : parts[i];
    }
    set_part(l, call, total);
}

static IrValue *mask_element(Lowering *l, const IrValue *call, unsigned unused, IrValue *const *x)
{
    (void)unused;
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, call->type), mask_bits = scalar_bits(l, call->operands[1]->type);
    IrValue *cleared =
        integer_binary(b, IR_XOR, mask_bits, 0, x[1], integer_constant(b, mask_bits, -1));
    cleared = integer_binary(b, IR_AND, bits, 0, x[0],
                             integer_resize(b, cleared, mask_bits, bits, false));
    return mask_bits == bits ? integer_binary(b, IR_AND, bits, 0, x[0], x[1])
                             : integer_binary(b, IR_XOR, bits, 0, x[0], cleared);
}

void intrinsic_pointer_mask(Lowering *l, IrValue *call, unsigned unused)
{
    for_each_element(l, call, unused, mask_element);
}

void intrinsic_identity(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    IrValue **parts = parts_of(l, call->operands[0]);
    for (uint32_t i = 0; call->kind == INTRINSIC_ARITHMETIC_FENCE && i < part_count(l, call->type);
         i++)
        parts[i]->flags &= ~(uint32_t)IR_FAST_MATH;
    set_parts(l, call, parts);
}

void intrinsic_zero(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    set_part(l, call, integer_constant(&l->builder, type_bits(l, call->type), 0));
}

void intrinsic_truth(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    set_part(l, call, build_const(&l->builder, TYPE_I1, 1));
}

void intrinsic_undefined(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    IrValue undefined = {.op = IR_UNDEF, .type = call->type, .id = call->id};
    set_parts(l, call, parts_of(l, &undefined));
}

void intrinsic_nothing(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    set_parts(l, call, new_parts(l, 0));
}

/* The size is never known: that is 0 for a lower bound, and all ones for an upper one. */
void intrinsic_object_size(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    set_tuple(
        l, call,
        integer_constant(&l->builder, type_bits(l, call->type), call->operands[1]->bits ? 0 : -1));
}

/* Only a call that prepare_expand() has turned down gets here. */
void intrinsic_expanded(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    build_fail(&l->builder, "@%.*s is not supported for these types", STR_ARGS(call->global->name));
}
