/* Arithmetic, comparisons, casts and selects, element by element or in packed pairs. */
#include "analysis/uniformity.h"
#include "lower/lowering.h"

static bool is_float_op(IrOp op)
{
    return ir_op_is(op, IR_IS_FLOAT_ARITHMETIC) || op == IR_FMIN || op == IR_FMAX || op == IR_FMA;
}

static bool is_sum_or_product(IrOp op)
{
    return op == IR_FADD || op == IR_FSUB || op == IR_FMUL || op == IR_FMA;
}

/* On both halves of each dword. */
static IrValue *bfloat_operation(Builder *b, IrOp op, IrValue *const *x)
{
    if (op == IR_FMA)
        return build_machine(b, OP_V_PK_FMA_BF16, 3, x);
    IrValue *second = op == IR_FSUB ? build_with(b, IR_XOR, x[1], 0x80008000) : x[1];
    return build_machine(b, op == IR_FMUL ? OP_V_PK_MUL_BF16 : OP_V_PK_ADD_BF16,
                         VALUES(x[0], second));
}

static IrValue *float_binary(Builder *b, IrOp op, TypeId type, uint32_t flags, IrValue *x,
                             IrValue *y)
{
    if (type == TYPE_BF16 && is_sum_or_product(op) && has_bfloat_arithmetic(b))
        return bfloat_operation(b, op, (IrValue *[]){x, y});
    if (computing_type(b, type) != type || (type == TYPE_F16 && op == IR_FREM)) {
        x = float_convert(b, x, type, TYPE_F32);
        y = float_convert(b, y, type, TYPE_F32);
        return float_convert(b, float_binary(b, op, TYPE_F32, flags, x, y), TYPE_F32, type);
    }
    if (op == IR_FDIV)
        return float_divide(b, type, flags, x, y);
    if (op == IR_FREM)
        return float_remainder(b, type, x, y);
    return build_float(b, op, type, flags, x, y);
}

IrValue *element_binary(Lowering *l, IrOp op, TypeId scalar, uint32_t flags, IrValue *x, IrValue *y)
{
    if (is_float_op(op) && op != IR_FREM && is_quad(l, scalar))
        return quad_binary(&l->builder, op, x, y);
    if (is_float_op(op))
        return float_binary(&l->builder, op, float_type(l, scalar), flags, x, y);
    return integer_binary(&l->builder, op, type_bits(l, scalar), flags, x, y);
}

static IrValue *element_negate(Lowering *l, TypeId scalar, IrValue *x)
{
    Builder *b = &l->builder;
    unsigned bits = type_bits(l, scalar);
    bool has_two_signs = type_info(l->types, scalar)->element; /* ppc_fp128, which is refused */
    if ((scalar != TYPE_BF16 && bits <= 64) || has_two_signs)
        return build_fneg(b, float_type(l, scalar), x);
    return integer_binary(b, IR_XOR, bits, 0, x,
                          integer_shift(b, IR_SHL, bits, integer_constant(b, bits, 1), bits - 1));
}

static IrValue *element_operation(Lowering *l, IrOp op, TypeId scalar, uint32_t flags,
                                  IrValue **const *operands, uint32_t index)
{
    if (op == IR_FNEG)
        return element_negate(l, scalar, operands[0][index]);
    if (op == IR_FMA && scalar == TYPE_BF16)
        return bfloat_operation(
            &l->builder, op,
            (IrValue *[]){operands[0][index], operands[1][index], operands[2][index]});
    if (op == IR_FMA)
        return build_fma(&l->builder, scalar, operands[0][index], operands[1][index],
                         operands[2][index]);
    return element_binary(l, op, scalar, flags, operands[0][index], operands[1][index]);
}

static const uint16_t packed_integer_opcodes[IR_OP_COUNT] = {
    [IR_ADD] = OP_V_PK_ADD_U16,      [IR_SUB] = OP_V_PK_SUB_U16,
    [IR_MUL] = OP_V_PK_MUL_LO_U16,   [IR_SHL] = OP_V_PK_LSHLREV_B16,
    [IR_LSHR] = OP_V_PK_LSHRREV_B16, [IR_ASHR] = OP_V_PK_ASHRREV_I16,
    [IR_SMIN] = OP_V_PK_MIN_I16,     [IR_SMAX] = OP_V_PK_MAX_I16,
    [IR_UMIN] = OP_V_PK_MIN_U16,     [IR_UMAX] = OP_V_PK_MAX_U16,
};

static bool is_bitwise(IrOp op)
{
    return op == IR_AND || op == IR_OR || op == IR_XOR;
}

/* The type in which the target does `op` on two elements at once, or TYPE_VOID.  TYPE_BF16 stands
 * for a pair too. */
static TypeId packed_type(const Builder *b, IrOp op, TypeId scalar)
{
    const Target *target = b->target;
    if (scalar == TYPE_BF16)
        return is_sum_or_product(op) && has_bfloat_arithmetic(b) ? TYPE_BF16 : TYPE_VOID;
    if (scalar == TYPE_F32)
        return is_sum_or_product(op) && isa_has_opcode(target, OP_V_PK_FMA_F32) ? TYPE_V2F32
                                                                                : TYPE_VOID;
    if (!isa_has_opcode(target, OP_V_PK_ADD_F16))
        return TYPE_VOID;
    if (scalar == TYPE_F16 &&
        (is_sum_or_product(op) || op == IR_FNEG || op == IR_FMIN || op == IR_FMAX))
        return TYPE_V2F16;
    return scalar == TYPE_I16 && (packed_integer_opcodes[op] || is_bitwise(op)) ? TYPE_V2I16
                                                                                : TYPE_VOID;
}

static IrValue *packed_operation(Builder *b, IrOp op, TypeId type, uint32_t flags,
                                 IrValue *const *pairs)
{
    if (type == TYPE_BF16)
        return bfloat_operation(b, op, pairs);
    if (is_bitwise(op))
        return build_binary(b, op, pairs[0], pairs[1]);
    if (op == IR_SHL || op == IR_LSHR || op == IR_ASHR)
        return build_machine(b, packed_integer_opcodes[op], VALUES(pairs[1], pairs[0]));
    if (type == TYPE_V2I16)
        return build_machine(b, packed_integer_opcodes[op], 2, pairs);
    if (op == IR_FNEG)
        return build_fneg(b, type, pairs[0]);
    if (op == IR_FMA)
        return build_fma(b, type, pairs[0], pairs[1], pairs[2]);
    return build_float(b, op, type, flags, pairs[0], pairs[1]);
}

/* Two dwords of different tuples, or of different pairs in one, would have to be copied together.
 */
static bool are_far_apart(const IrValue *low, const IrValue *high)
{
    bool low_is_placed = low->op == IR_EXTRACT && value_dwords(low->operands[0]) > 1;
    bool high_is_placed = high->op == IR_EXTRACT && value_dwords(high->operands[0]) > 1;
    if (low_is_placed && high_is_placed)
        return low->operands[0] != high->operands[0] || low->kind / 2 != high->kind / 2;
    return low_is_placed || high_is_placed ||
           (low != high && low->op == IR_CONST && high->op == IR_CONST);
}

static bool is_fusable_product(const IrValue *value)
{
    return value->op == IR_FMUL && value->flags & IR_CONTRACT;
}

/* Products that were made one by one are fused only with sums that are too. */
static bool is_worth_pairing(IrValue **const *operands, unsigned operand_count, uint32_t first,
                             bool can_fuse)
{
    for (unsigned i = 0; i < operand_count; i++) {
        const IrValue *low = operands[i][first], *high = operands[i][first + 1];
        if (are_far_apart(low, high) ||
            (can_fuse && low != high && is_fusable_product(low) && is_fusable_product(high)))
            return false;
    }
    return true;
}

IrValue **vector_operation(Lowering *l, IrOp op, TypeId type, uint32_t flags,
                           IrValue **const *operands)
{
    Builder *b = &l->builder;
    TypeId scalar = type_scalar(l->types, type);
    uint32_t count = part_count(l, type), done = 0;
    unsigned operand_count = op == IR_FNEG ? 1 : op == IR_FMA ? 3 : 2;
    IrValue **parts = new_parts(l, count);
    TypeId packed = count > 1 ? packed_type(b, op, scalar) : TYPE_VOID;
    bool can_fuse = (op == IR_FADD || op == IR_FSUB) && flags & IR_CONTRACT;
    for (; packed && done + 1 < count; done += 2) {
        if (packed == TYPE_V2F32 && !is_worth_pairing(operands, operand_count, done, can_fuse)) {
            for (uint32_t i = done; i < done + 2; i++)
                parts[i] = element_operation(l, op, scalar, flags, operands, i);
            continue;
        }
        IrValue *pairs[3] = {0};
        for (unsigned i = 0; i < operand_count; i++)
            pairs[i] = (packed == TYPE_V2F32 ? build_pair : build_pack)(b, operands[i][done],
                                                                        operands[i][done + 1]);
        IrValue *result = packed_operation(b, op, packed, flags, pairs);
        parts[done] = build_low(b, result);
        parts[done + 1] =
            packed == TYPE_V2F32 ? build_high(b, result) : build_with(b, IR_LSHR, result, 16);
    }
    for (; done < count; done++)
        parts[done] = element_operation(l, op, scalar, flags, operands, done);
    return parts;
}

/* Looks only at what follows closely. */
static bool has_other_user(const IrValue *value, const IrValue *user)
{
    enum { WINDOW = 32 };
    const IrValue *other = value->next;
    for (unsigned i = 0; other && i < WINDOW; i++, other = other->next) {
        for (uint32_t j = 0; other != user && j < other->operand_count; j++) {
            if (other->operands[j] == value)
                return true;
        }
    }
    return false;
}

/* An exact root that is needed anyway is cheaper to invert.  After a divergent loop, each lane
 * still has its own root, but not the operand that it was taken of. */
static bool divides_by_root(const IrValue *value)
{
    const IrValue *root = value->operands[value->operand_count - 1];
    return value->op == IR_FDIV && value->type == TYPE_F32 && value->flags & IR_AFN &&
           value->flags & IR_CONTRACT && root->op == IR_INTRINSIC && root->kind == INTRINSIC_SQRT &&
           !ir_divergent_loop_between(root->block, value->block) &&
           (root->flags & (IR_AFN | IR_CONTRACT) || !has_other_user(root, value));
}

void lower_arithmetic(Lowering *l, IrValue *value)
{
    if (divides_by_root(value)) {
        const IrValue *root = value->operands[1];
        IrValue *radicand = part_of(l, root->operands[0]);
        set_part(l, value,
                 float_divide_by_root(&l->builder, value->flags, root->flags,
                                      part_of(l, value->operands[0]), radicand));
        return;
    }
    IrValue **operands[3] = {parts_of(l, value->operands[0])};
    operands[1] = operands[2] =
        value->operand_count > 1 ? parts_of(l, value->operands[1]) : operands[0];
    if (type_info(l->types, value->type)->kind == KIND_VECTOR)
        set_parts(l, value, vector_operation(l, value->op, value->type, value->flags, operands));
    else
        set_part(l, value, element_operation(l, value->op, value->type, value->flags, operands, 0));
}

void lower_compare(Lowering *l, IrValue *value)
{
    Builder *b = &l->builder;
    TypeId type = value->operands[0]->type;
    IrValue **x = parts_of(l, value->operands[0]), **y = parts_of(l, value->operands[1]);
    uint32_t count = part_count(l, type);
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++) {
        if (value->op == IR_ICMP) {
            parts[i] = integer_compare(b, value->kind, scalar_bits(l, type), x[i], y[i]);
            continue;
        }
        if (is_quad(l, type)) {
            parts[i] = quad_compare(b, value->kind, x[i], y[i]);
            continue;
        }
        parts[i] = float_compare(b, value->kind, float_type(l, type), x[i], y[i]);
    }
    set_parts(l, value, parts);
}

static bool is_never_null(const IrValue *pointer)
{
    while (pointer->op == IR_PTRADD && pointer->flags & IR_NSW)
        pointer = pointer->operands[0];
    return pointer->op == IR_GLOBAL || pointer->op == IR_ALLOCA;
}

static IrValue *cast_quad(Lowering *l, IrOp op, IrValue *x, TypeId from, TypeId to)
{
    Builder *b = &l->builder;
    if (op == IR_FPEXT)
        return quad_from_float(b, x, float_type(l, from));
    if (op == IR_FPTRUNC)
        return quad_to_float(b, x, float_type(l, to));
    if (op == IR_UITOFP || op == IR_SITOFP)
        return quad_from_integer(b, x, type_bits(l, from), op == IR_SITOFP);
    return quad_to_integer(b, x, type_bits(l, to), op == IR_FPTOSI);
}

static IrValue *cast_element(Lowering *l, const IrValue *cast, IrValue *x)
{
    Builder *b = &l->builder;
    TypeId from = type_scalar(l->types, cast->operands[0]->type),
           to = type_scalar(l->types, cast->type);
    if (is_quad(l, from) || is_quad(l, to))
        return cast_quad(l, cast->op, x, from, to);
    switch (cast->op) {
    case IR_FPTRUNC:
    case IR_FPEXT:
        return float_convert(b, x, float_type(l, from), float_type(l, to));
    case IR_FPTOUI:
    case IR_FPTOSI:
        return integer_from_float(b, x, float_type(l, from), type_bits(l, to),
                                  cast->op == IR_FPTOSI);
    case IR_UITOFP:
    case IR_SITOFP:
        return float_from_integer(b, x, type_bits(l, from), cast->op == IR_SITOFP,
                                  float_type(l, to));
    case IR_ADDRSPACECAST:
        return cast_address_space(l, x, type_info(l->types, from)->address_space,
                                  type_info(l->types, to)->address_space,
                                  is_never_null(cast->operands[0]));
    default:
        return integer_resize(b, x, type_bits(l, from), type_bits(l, to), cast->op == IR_SEXT);
    }
}

static void lower_freeze(Lowering *l, IrValue *value)
{
    uint32_t count = part_count(l, value->type);
    IrValue **parts =
        arena_copy(l->builder.arena, parts_of(l, value->operands[0]), count * sizeof(IrValue *));
    for (uint32_t i = 0; i < count; i++) {
        if (parts[i]->op == IR_UNDEF)
            parts[i] = integer_constant(
                &l->builder, parts[i]->type == TYPE_I1 ? 1 : 32 * value_dwords(parts[i]), 0);
        parts[i]->flags &= ~(uint32_t)(IR_NUW | IR_NSW | IR_DISJOINT);
    }
    set_parts(l, value, parts);
}

/* Such a cast changes no bit of the pointer. */
static bool is_cast_to_global(const IrValue *value)
{
    return value->op == IR_ADDRSPACECAST && value->type == TYPE_POINTER + SPACE_GLOBAL &&
           value->operands[0]->type == TYPE_POINTER + SPACE_FLAT;
}

/* Returns how many of a vector's elements it has narrowed, two to an instruction. */
static uint32_t narrow_in_pairs(Lowering *l, const IrValue *cast, IrValue *const *from,
                                IrValue **parts)
{
    Builder *b = &l->builder;
    uint32_t count = part_count(l, cast->type) & ~1u;
    if (cast->op != IR_FPTRUNC || !count || type_scalar(l->types, cast->type) != TYPE_BF16 ||
        type_scalar(l->types, cast->operands[0]->type) != TYPE_F32 ||
        b->legal->mode.has_dynamic_rounding || !isa_has_opcode(b->target, OP_V_CVT_PK_BF16_F32))
        return 0;
    for (uint32_t i = 0; i < count; i += 2) {
        parts[i] = build_machine(b, OP_V_CVT_PK_BF16_F32, 2, from + i);
        parts[i + 1] = build_with(b, IR_LSHR, parts[i], 16);
    }
    return count;
}

void lower_cast(Lowering *l, IrValue *value)
{
    if (value->op == IR_FREEZE) {
        lower_freeze(l, value);
        return;
    }
    IrValue *source = value->operands[0];
    if (is_cast_to_global(value)) {
        set_address(l, value, address_of(l, source));
        return;
    }
    IrValue **from = parts_of(l, source);
    if (value->op == IR_BITCAST) {
        bool has_same_elements = scalar_bits(l, source->type) == scalar_bits(l, value->type);
        set_parts(l, value,
                  has_same_elements
                      ? from
                      : unpack_parts(l, value->type, pack_parts(l, source->type, from), 0));
        return;
    }
    uint32_t count = part_count(l, value->type);
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = narrow_in_pairs(l, value, from, parts); i < count; i++)
        parts[i] = cast_element(l, value, from[i]);
    set_parts(l, value, parts);
}

void lower_select(Lowering *l, IrValue *value)
{
    IrValue **conditions = parts_of(l, value->operands[0]);
    IrValue **if_true = parts_of(l, value->operands[1]),
            **if_false = parts_of(l, value->operands[2]);
    bool is_shared = value->operands[0]->type == TYPE_I1;
    uint32_t count = part_count(l, value->type);
    unsigned bits = scalar_bits(l, value->type);
    bool is_packed = is_shared && count > 1 && (bits == 8 || bits == 16);
    if (is_packed) {
        if_true = pack_parts(l, value->type, if_true);
        if_false = pack_parts(l, value->type, if_false);
        count = dwords_for(bits * count);
    }
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] =
            build_select(&l->builder, conditions[is_shared ? 0 : i], if_true[i], if_false[i]);
    set_parts(l, value, is_packed ? unpack_parts(l, value->type, parts, 0) : parts);
}
