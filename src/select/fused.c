/* Selects one instruction for two operations, where the inner one has no other use. */
#include "select/selector.h"

typedef struct {
    uint8_t outer, inner; /* IrOp */
    TypeId type;
    uint16_t opcode;
} Rule;

/* outer(inner(a, b), c) is the opcode on a, b and c.  Earlier rows win. */
// clang-format off
static const Rule rules[] = {
    {IR_ADD,  IR_SHL,  TYPE_I32, OP_V_LSHL_ADD_U32},
    {IR_ADD,  IR_MUL,  TYPE_I32, OP_V_MAD_U32},
    {IR_ADD,  IR_ADD,  TYPE_I32, OP_V_ADD3_U32},
    {IR_ADD,  IR_XOR,  TYPE_I32, OP_V_XAD_U32},
    {IR_SHL,  IR_ADD,  TYPE_I32, OP_V_ADD_LSHL_U32},
    {IR_OR,   IR_SHL,  TYPE_I32, OP_V_LSHL_OR_B32},
    {IR_OR,   IR_AND,  TYPE_I32, OP_V_AND_OR_B32},
    {IR_OR,   IR_OR,   TYPE_I32, OP_V_OR3_B32},
    {IR_XOR,  IR_XOR,  TYPE_I32, OP_V_XOR3_B32},
    {IR_SMIN, IR_SMIN, TYPE_I32, OP_V_MIN3_I32},
    {IR_SMAX, IR_SMAX, TYPE_I32, OP_V_MAX3_I32},
    {IR_UMIN, IR_UMIN, TYPE_I32, OP_V_MIN3_U32},
    {IR_UMAX, IR_UMAX, TYPE_I32, OP_V_MAX3_U32},
    {IR_SMIN, IR_SMAX, TYPE_I32, OP_V_MAXMIN_I32},
    {IR_SMAX, IR_SMIN, TYPE_I32, OP_V_MINMAX_I32},
    {IR_UMIN, IR_UMAX, TYPE_I32, OP_V_MAXMIN_U32},
    {IR_UMAX, IR_UMIN, TYPE_I32, OP_V_MINMAX_U32},
    {IR_FMIN, IR_FMIN, TYPE_F32, OP_V_MIN3_F32},
    {IR_FMAX, IR_FMAX, TYPE_F32, OP_V_MAX3_F32},
    {IR_FMIN, IR_FMIN, TYPE_F16, OP_V_MIN3_F16},
    {IR_FMAX, IR_FMAX, TYPE_F16, OP_V_MAX3_F16},
};
// clang-format on

static bool is_foldable(const Selector *s, const IrValue *inner, IrOp op, const IrValue *outer)
{
    return inner->op == op && inner->type == outer->type && inner->bank == outer->bank &&
           can_fold(s, inner);
}

static bool try_three(Selector *s, IrValue *value, Opcode opcode, const IrValue *inner,
                      IrValue *third)
{
    IrValue *x = inner->operands[0], *y = inner->operands[1];
    if (opcode == OP_V_MAD_U32_U24 || opcode == OP_V_MAD_I32_I24) {
        x = low_24_bits(x, opcode);
        y = low_24_bits(y, opcode);
    }
    if (!isa_has_opcode(s->target, opcode) || !fits_constant_bus(s, 3, (IrValue *[]){x, y, third}))
        return false;
    emit_alu(s,
             (Alu){opcode, home_of(s, value), PIECES(whole(s, x), whole(s, y), whole(s, third))});
    return true;
}

static bool by_rules(Selector *s, IrValue *value)
{
    unsigned sides = ir_op_is(value->op, IR_COMMUTES) ? 2 : 1;
    for (const Rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
        for (unsigned i = 0; rule->outer == value->op && rule->type == value->type && i < sides;
             i++) {
            if (is_foldable(s, value->operands[i], rule->inner, value) &&
                try_three(s, value, rule->opcode, value->operands[i], value->operands[!i]))
                return true;
        }
    }
    return false;
}

static Opcode multiply_add_for(const IrValue *product)
{
    Opcode multiply = product->op == IR_MUL       ? narrow_multiply(product)
                      : product->op == IR_MACHINE ? product->kind
                                                  : OP_INVALID;
    if (multiply == OP_V_MAD_U64_U32 || multiply == OP_V_MAD_I64_I32)
        return is_constant(product->operands[2], 0) ? multiply : OP_INVALID;
    return multiply == OP_V_MUL_U32_U24   ? OP_V_MAD_U32_U24
           : multiply == OP_V_MUL_I32_I24 ? OP_V_MAD_I32_I24
                                          : OP_INVALID;
}

static bool integer_multiply_add(Selector *s, IrValue *sum)
{
    for (unsigned i = 0; i < 2; i++) {
        IrValue *product = sum->operands[i];
        Opcode opcode =
            is_foldable(s, product, product->op, sum) ? multiply_add_for(product) : OP_INVALID;
        if (opcode && try_three(s, sum, opcode, product, sum->operands[!i]))
            return true;
    }
    return false;
}

IrValue *extended_dword(const IrValue *pair, bool *is_signed)
{
    uint64_t shift;
    if (pair->op != IR_COLLECT)
        return NULL;
    IrValue *low = pair->operands[0], *high = pair->operands[1];
    *is_signed = has_constant(high, IR_ASHR, &shift) && shift == 31 && high->operands[0] == low &&
                 high->type == TYPE_I32;
    return *is_signed || is_constant(high, 0) ? low : NULL;
}

/* Extending an index, scaling it and adding a pointer is one multiply-add.  That is slow on most
 * processors, so an index that many pointers share is still scaled once. */
static bool add_scaled_index(Selector *s, IrValue *sum)
{
    enum { MOST_POINTERS = 2, LARGEST_SHIFT = 30 };
    for (unsigned i = 0; i < 2 && sum->type == TYPE_I64; i++) {
        IrValue *scaled = sum->operands[i], *base = sum->operands[!i];
        uint64_t shift;
        bool is_signed;
        if (!has_constant(scaled, IR_SHL, &shift) || shift > LARGEST_SHIFT || is_scalar(scaled) ||
            s->legal->uses[scaled->id] > MOST_POINTERS || scaled->block->loop != sum->block->loop)
            continue;
        IrValue *index = extended_dword(scaled->operands[0], &is_signed);
        IrValue *factor = select_constant(s, UINT64_C(1) << shift);
        if (!index || !isa_has_opcode(s->target, OP_V_MAD_U64_U32) ||
            !fits_constant_bus(s, 3, (IrValue *[]){index, factor, base}))
            continue;
        emit_alu(s, (Alu){is_signed ? OP_V_MAD_I64_I32 : OP_V_MAD_U64_U32, home_of(s, sum),
                          PIECES(dword(index, 0), dword(factor, 0), whole(s, base))});
        return true;
    }
    return false;
}

/* A full multiplication runs at a quarter of the rate. */
static bool multiply_by_shifting(Selector *s, IrValue *product)
{
    uint64_t factor;
    if (product->type != TYPE_I32 || !has_constant(product, IR_MUL, &factor) ||
        !is_power_of_two(factor - 1) || narrow_multiply(product) ||
        !isa_has_opcode(s->target, OP_V_LSHL_ADD_U32))
        return false;
    Piece x = dword(product->operands[0], 0),
          shift = dword(select_constant(s, trailing_zeros(factor - 1)), 0);
    emit_alu(s, (Alu){OP_V_LSHL_ADD_U32, home_of(s, product), PIECES(x, shift, x)});
    return true;
}

/* Adding or subtracting a condition as 1 or -1 takes it as the carry. */
static bool with_carry(Selector *s, IrValue *value)
{
    for (unsigned i = value->op == IR_SUB; i < 2 && value->type == TYPE_I32; i++) {
        IrValue *bit = value->operands[i], *x = value->operands[!i], *y = select_constant(s, 0);
        if (!is_foldable(s, bit, IR_SELECT, value) || !is_constant(bit->operands[2], 0) ||
            is_scalar(x))
            continue;
        bool is_negative = is_constant(bit->operands[1], UINT32_MAX);
        if (!is_negative && !is_constant(bit->operands[1], 1))
            continue;
        IrOp op = (value->op == IR_ADD) != is_negative ? IR_ADD : IR_SUB;
        if (is_foldable(s, x, op, value) && !is_scalar(x->operands[0]) &&
            !is_scalar(x->operands[1])) {
            y = x->operands[1];
            x = x->operands[0];
        }
        emit_alu(s, (Alu){op == IR_ADD ? OP_V_ADD_CO_CI_U32 : OP_V_SUB_CO_CI_U32, home_of(s, value),
                          .carry = home_of(s, bit->operands[0]), PIECES(dword(x, 0), dword(y, 0))});
        return true;
    }
    return false;
}

/* An operand's complement costs nothing on the scalar unit, nor as the mask of v_bfi_b32. */
static bool with_complement(Selector *s, IrValue *value)
{
    static const uint16_t scalar_opcodes[] = {
        [IR_AND] = OP_S_AND_NOT1_B32, [IR_OR] = OP_S_OR_NOT1_B32, [IR_XOR] = OP_S_XNOR_B32};
    for (unsigned i = 0; i < 2; i++) {
        IrValue *complement = value->operands[i], *x = value->operands[!i];
        if (!is_foldable(s, complement, IR_XOR, value) ||
            !is_constant(complement->operands[1], UINT32_MAX))
            continue;
        IrValue *y = complement->operands[0], *zero = select_constant(s, 0),
                *ones = select_constant(s, UINT32_MAX);
        if (is_scalar(value))
            emit_alu(s, (Alu){scalar_opcodes[value->op], home_of(s, value),
                              PIECES(dword(x, 0), dword(y, 0))});
        else if (value->op == IR_XOR && isa_has_opcode(s->target, OP_V_XNOR_B32))
            emit_alu(s, (Alu){OP_V_XNOR_B32, home_of(s, value), PIECES(dword(x, 0), dword(y, 0))});
        else if (value->op != IR_XOR && x->op != IR_CONST)
            emit_alu(s, (Alu){OP_V_BFI_B32, home_of(s, value),
                              PIECES(dword(y, 0), dword(value->op == IR_AND ? zero : x, 0),
                                     dword(value->op == IR_AND ? x : ones, 0))});
        else
            return false;
        return true;
    }
    return false;
}

static bool scalar_shifted_add(Selector *s, IrValue *sum)
{
    static const uint16_t opcodes[] = {OP_INVALID, OP_S_LSHL1_ADD_U32, OP_S_LSHL2_ADD_U32,
                                       OP_S_LSHL3_ADD_U32, OP_S_LSHL4_ADD_U32};
    for (unsigned i = 0; i < 2 && sum->type == TYPE_I32; i++) {
        IrValue *shifted = sum->operands[i];
        uint64_t shift;
        if (is_foldable(s, shifted, IR_SHL, sum) && has_constant(shifted, IR_SHL, &shift) &&
            shift < COUNT_OF(opcodes) && isa_has_opcode(s->target, opcodes[shift])) {
            emit_alu(s, (Alu){opcodes[shift], home_of(s, sum),
                              PIECES(dword(shifted->operands[0], 0), dword(sum->operands[!i], 0))});
            return true;
        }
    }
    return false;
}

static Opcode counter_of_pair(IrOp combination, const IrValue *count)
{
    if (combination == IR_ADD)
        return is_machine_op(count, OP_V_BCNT_U32_B32) ? OP_S_BCNT1_I32_B64 : OP_INVALID;
    if (is_machine_op(count, OP_V_CTZ_I32_B32))
        return OP_S_CTZ_I32_B64;
    return is_machine_op(count, OP_V_CLZ_I32_U32) ? OP_S_CLZ_I32_U64 : OP_INVALID;
}

/* Selects a 64-bit scalar bit count.  Lowering has split it into dwords: ctpop is count(low) +
 * count(high), and ctlz and cttz are umin(count(near), count(far) | 32). */
static bool count_in_pair(Selector *s, IrValue *value)
{
    for (unsigned i = 0; i < 2 && value->type == TYPE_I32; i++) {
        IrValue *near = value->operands[i], *far = value->operands[!i];
        uint64_t bias;
        if (value->op == IR_UMIN && (!has_constant(far, IR_OR, &bias) || bias != 32))
            continue;
        far = value->op == IR_UMIN ? far->operands[0] : far;
        Opcode opcode = counter_of_pair(value->op, near);
        if (!opcode || !is_machine_op(far, near->kind) || !is_scalar(near) || !is_scalar(far))
            continue;
        bool starts_high = opcode == OP_S_CLZ_I32_U64;
        Piece low = resolve(dword((starts_high ? far : near)->operands[0], 0));
        Piece high = resolve(dword((starts_high ? near : far)->operands[0], 0));
        if (low.value != high.value || low.first % 2 || high.first != low.first + 1)
            continue;
        low.size = 2;
        emit_alu(s, (Alu){opcode, home_of(s, value), PIECES(low)});
        return true;
    }
    return false;
}

static bool bit_field(Selector *s, IrValue *masked)
{
    IrValue *shifted = masked->operands[0];
    uint64_t mask, offset = 0;
    if (!has_constant(masked, IR_AND, &mask) || !is_power_of_two(mask + 1) ||
        shifted->type != TYPE_I32 || shifted->bank != masked->bank ||
        !(has_constant(shifted, IR_LSHR, &offset) ||
          (!is_scalar(masked) && bit_width(mask) < 32 && is_foldable(s, shifted, IR_LSHR, masked))))
        return false;
    Piece source = dword(shifted->operands[0], 0),
          width = dword(select_constant(s, bit_width(mask)), 0);
    if (is_scalar(masked))
        emit_alu(
            s, (Alu){OP_S_BFE_U32, home_of(s, masked),
                     PIECES(source, dword(select_constant(s, offset | bit_width(mask) << 16), 0))});
    else
        emit_alu(s, (Alu){OP_V_BFE_U32, home_of(s, masked),
                          PIECES(source, dword(shifted->operands[1], 0), width)});
    return true;
}

/* ((x ^ y) & mask) ^ y takes x's bits where the mask is set, and y's elsewhere. */
static bool bit_select(Selector *s, IrValue *value)
{
    for (unsigned i = 0; i < 8; i++) {
        IrValue *masked = value->operands[i & 1], *y = value->operands[!(i & 1)];
        if (!is_foldable(s, masked, IR_AND, value))
            continue;
        IrValue *difference = masked->operands[i >> 1 & 1], *mask = masked->operands[!(i >> 1 & 1)];
        if (difference->op != IR_XOR || difference->operands[i >> 2] != y)
            continue;
        IrValue *x = difference->operands[!(i >> 2)];
        if (!fits_constant_bus(s, 3, (IrValue *[]){mask, x, y}))
            return false;
        emit_alu(s, (Alu){OP_V_BFI_B32, home_of(s, value),
                          PIECES(dword(mask, 0), dword(x, 0), dword(y, 0))});
        return true;
    }
    return false;
}

static bool is_complement(const IrValue *value, const IrValue *mask)
{
    if (value->op == IR_CONST && mask->op == IR_CONST)
        return (value->bits ^ mask->bits) == UINT32_MAX;
    return value->op == IR_XOR && value->operands[0] == mask &&
           is_constant(value->operands[1], UINT32_MAX);
}

/* So does (x & mask) | (y & ~mask). */
static bool bit_merge(Selector *s, IrValue *value)
{
    if (value->operands[0]->op != IR_AND || value->operands[1]->op != IR_AND)
        return false;
    for (unsigned i = 0; i < 8; i++) {
        IrValue *const *set = value->operands[i & 1]->operands;
        IrValue *const *clear = value->operands[!(i & 1)]->operands;
        IrValue *mask = set[i >> 1 & 1], *x = set[!(i >> 1 & 1)], *y = clear[!(i >> 2)];
        if (!is_complement(clear[i >> 2], mask) ||
            !fits_constant_bus(s, 3, (IrValue *[]){mask, x, y}))
            continue;
        emit_alu(s, (Alu){OP_V_BFI_B32, home_of(s, value),
                          PIECES(dword(mask, 0), dword(x, 0), dword(y, 0))});
        return true;
    }
    return false;
}

/* Selects v_med3_i32 for min(max(x, low), high), or the other way round, with low < high.  If low
 * is not negative, the minimum may be unsigned. */
static bool clamp(Selector *s, IrValue *value)
{
    IrValue *inner = value->operands[0];
    uint64_t outer_bound, inner_bound;
    bool is_minimum = value->op != IR_SMAX;
    if (!has_constant(value, value->op, &outer_bound) ||
        !is_foldable(s, inner, is_minimum ? IR_SMAX : IR_SMIN, value) ||
        !has_constant(inner, inner->op, &inner_bound) ||
        ((int32_t)inner_bound < (int32_t)outer_bound) != is_minimum ||
        (value->op == IR_UMIN && (int32_t)inner_bound < 0))
        return false;
    return try_three(s, value, OP_V_MED3_I32, inner, value->operands[1]);
}

/* Selects v_med3_f32 for min(max(x, low), high).  For a quiet NaN both give `low`.  They differ for
 * a signalling one, so x must be a result of arithmetic. */
static bool clamp_float(Selector *s, IrValue *value)
{
    IrValue *inner = value->operands[0];
    uint64_t high, low;
    if (value->type != TYPE_F32 || !has_constant(value, IR_FMIN, &high) ||
        !is_foldable(s, inner, IR_FMAX, value) || !has_constant(inner, IR_FMAX, &low) ||
        !(f32_from_bits(low) < f32_from_bits(high)))
        return false;
    IrValue *x = inner->operands[0];
    if (x->type != TYPE_F32 ||
        (x->op != IR_FADD && x->op != IR_FMUL && x->op != IR_FMA && x->op != IR_MACHINE))
        return false;
    return try_three(s, value, OP_V_MED3_F32, inner, value->operands[1]);
}

static bool byte_to_float(Selector *s, IrValue *conversion)
{
    static const uint16_t opcodes[] = {OP_V_CVT_F32_UBYTE0, OP_V_CVT_F32_UBYTE1,
                                       OP_V_CVT_F32_UBYTE2, OP_V_CVT_F32_UBYTE3};
    IrValue *byte = conversion->operands[0];
    uint64_t mask, shift = 0;
    if (byte->type != TYPE_I32 || !has_constant(byte, IR_AND, &mask) || mask != 0xff)
        return false;
    byte = byte->operands[0];
    if (byte->type == TYPE_I32 && has_constant(byte, IR_LSHR, &shift) && shift % 8 == 0)
        byte = byte->operands[0];
    else
        shift = 0;
    emit_alu(s, (Alu){opcodes[shift / 8], home_of(s, conversion), PIECES(dword(byte, 0))});
    return true;
}

/* Where there is only the three-operand instruction, lowering repeats the last operand. */
static bool extreme_of_three(Selector *s, IrValue *value, Opcode opcode)
{
    for (unsigned i = 0; i < 2; i++) {
        IrValue *inner = value->operands[i];
        if (is_foldable(s, inner, IR_MACHINE, value) && inner->kind == value->kind &&
            value->operands[1] == value->operands[value->operand_count - 1] &&
            inner->operands[1] == inner->operands[inner->operand_count - 1] &&
            try_three(s, value, opcode, inner, value->operands[!i]))
            return true;
    }
    return false;
}

static bool packed_multiply_add(Selector *s, IrValue *sum)
{
    for (unsigned i = 0; i < 2 && !(sum->flags & IR_CLAMP); i++) {
        IrValue *product = sum->operands[i];
        if (is_foldable(s, product, IR_MACHINE, sum) && product->kind == OP_V_PK_MUL_LO_U16 &&
            try_three(s, sum, OP_V_PK_MAD_U16, product, sum->operands[!i]))
            return true;
    }
    return false;
}

static bool fuse_machine_op(Selector *s, IrValue *value)
{
    switch (value->kind) {
    case OP_V_CVT_F32_U32:
    case OP_V_CVT_F32_I32:
        return byte_to_float(s, value);
    case OP_V_CVT_F16_F32:
        return select_narrowed_multiply_add(s, value, home_of(s, value), NULL);
    case OP_V_PK_ADD_U16:
        return packed_multiply_add(s, value);
    case OP_V_MINIMUM_F32:
        return extreme_of_three(s, value, OP_V_MINIMUM3_F32);
    case OP_V_MAXIMUM_F32:
        return extreme_of_three(s, value, OP_V_MAXIMUM3_F32);
    case OP_V_MINIMUM_F16:
        return extreme_of_three(s, value, OP_V_MINIMUM3_F16);
    case OP_V_MAXIMUM_F16:
        return extreme_of_three(s, value, OP_V_MAXIMUM3_F16);
    case OP_V_MINIMUM3_F32:
    case OP_V_MAXIMUM3_F32:
    case OP_V_PK_MINIMUM3_F16:
    case OP_V_PK_MAXIMUM3_F16:
        return extreme_of_three(s, value, value->kind);
    default:
        return false;
    }
}

bool select_fused(Selector *s, IrValue *value)
{
    if (value->op == IR_FADD || value->op == IR_FMUL || is_machine_op(value, OP_V_MAD_F32))
        return select_multiply_add(s, value);
    if (ir_op_is(value->op, IR_IS_LOGIC) && with_complement(s, value))
        return true;
    if (value->op == IR_AND)
        return bit_field(s, value);
    if (is_scalar(value) && value->op == IR_ADD)
        return count_in_pair(s, value) || scalar_shifted_add(s, value);
    if (is_scalar(value))
        return value->op == IR_UMIN && count_in_pair(s, value);
    if ((value->op == IR_OR || value->op == IR_PACK) && select_permutation(s, value))
        return true;
    if (value->op == IR_FMA)
        return select_multiply_add(s, value);
    if (value->op == IR_MACHINE)
        return fuse_machine_op(s, value);
    if (value->op == IR_MUL) {
        note_product(s, value);
        return multiply_by_shifting(s, value);
    }
    if (value->op == IR_ADD && select_dot_product(s, value))
        return true;
    if ((value->op == IR_ADD && (integer_multiply_add(s, value) || add_scaled_index(s, value))) ||
        ((value->op == IR_SMIN || value->op == IR_SMAX || value->op == IR_UMIN) && clamp(s, value)))
        return true;
    if (((value->op == IR_ADD || value->op == IR_SUB) && with_carry(s, value)) ||
        (value->op == IR_FMIN && clamp_float(s, value)))
        return true;
    if ((value->op == IR_XOR && bit_select(s, value)) ||
        ((value->op == IR_OR || value->op == IR_XOR) && bit_merge(s, value)))
        return true;
    return by_rules(s, value);
}
