/* Pointer arithmetic, kept as a sum of terms until an access says what the hardware can add.
 *
 * An index is taken apart as far as its flags and known bits prove that nothing wraps.  Constants
 * end in the offset field, so that neighbouring accesses share a base.  Uniform terms go to the
 * scalar unit, and divergent ones stay 32 bits wide if their range allows.
 */
#include "lower/lowering.h"

enum { MOST_TERMS = 8, DEEPEST_INDEX = 6, DEEPEST_CONSTANT = 3, LARGEST_FRAME = 1 << 27 };

typedef enum { WRAPS, SIGN_EXTENDS, ZERO_EXTENDS } Extension;

typedef struct {
    IrValue *value;
    uint64_t factor;
    Extension extension;
} Term;

typedef struct {
    Builder *builder;
    bool splits_divergent; /* takes a divergent sum apart even if no constant is to be gained */
    unsigned count, reserved;
    uint64_t constant;
    Term terms[MOST_TERMS];
} Sum;

static bool is_sum(const IrValue *value)
{
    if (value->op != IR_OR || value->type != TYPE_I32)
        return value->op == IR_ADD;
    return value->flags & IR_DISJOINT || (known_bits(value->operands[0]).zeros |
                                          known_bits(value->operands[1]).zeros) == UINT32_MAX;
}

/* Whether extending the operands gives the same as extending the result. */
static bool distributes(const IrValue *value, Extension extension)
{
    if (extension == WRAPS || value->op == IR_OR ||
        value->flags & (extension == SIGN_EXTENDS ? IR_NSW : IR_NUW))
        return true;
    uint64_t x = known_bits(value->operands[0]).maximum, y = known_bits(value->operands[1]).maximum;
    return (value->op == IR_ADD ? x + y : value->op == IR_MUL ? x * y : x << y) <= INT32_MAX;
}

static uint64_t extended(const IrValue *constant, Extension extension)
{
    return extension == SIGN_EXTENDS ? (uint64_t)sign_extend(constant->bits, 32) : constant->bits;
}

static bool is_scaling(const IrValue *value)
{
    return (value->op == IR_SHL || value->op == IR_MUL) && value->operands[1]->op == IR_CONST;
}

static bool holds_constant(const IrValue *value, unsigned depth)
{
    if (value->op == IR_CONST || depth == 0)
        return value->op == IR_CONST;
    if (is_scaling(value))
        return holds_constant(value->operands[0], depth - 1);
    return is_sum(value) && (holds_constant(value->operands[1], depth - 1) ||
                             holds_constant(value->operands[0], depth - 1));
}

static bool is_worth_splitting(const Sum *sum, Term term)
{
    const IrValue *value = term.value;
    if (value->operands[1]->op == IR_CONST)
        return true;
    if (sum->count + sum->reserved + 2 > MOST_TERMS)
        return false;
    return (sum->splits_divergent && value->is_divergent) ||
           (term.extension == WRAPS && holds_constant(value, DEEPEST_CONSTANT));
}

static void gather(Sum *sum, Term term, unsigned depth)
{
    IrValue *value = term.value, *narrow;
    if (value->op == IR_CONST) {
        sum->constant += extended(value, term.extension) * term.factor;
    } else if (value_dwords(value) == 2 && (narrow = zero_extended_from(sum->builder, value))) {
        gather(sum, (Term){narrow, term.factor, ZERO_EXTENDS}, depth);
    } else if (value_dwords(value) == 2 && (narrow = sign_extended_from(sum->builder, value))) {
        gather(sum, (Term){narrow, term.factor, SIGN_EXTENDS}, depth);
    } else if (depth && is_sum(value) && distributes(value, term.extension) &&
               is_worth_splitting(sum, term)) {
        sum->reserved++;
        gather(sum, (Term){value->operands[1], term.factor, term.extension}, depth - 1);
        sum->reserved--;
        gather(sum, (Term){value->operands[0], term.factor, term.extension}, depth - 1);
    } else if (depth && is_scaling(value) && distributes(value, term.extension) &&
               (value->op == IR_SHL || holds_constant(value, DEEPEST_CONSTANT))) {
        IrValue *amount = value->operands[1];
        term.factor *=
            value->op == IR_SHL ? UINT64_C(1) << amount->bits : extended(amount, term.extension);
        gather(sum, (Term){value->operands[0], term.factor, term.extension}, depth - 1);
    } else {
        sum->terms[sum->count++] = term;
    }
}

static uint32_t depth_of(const IrValue *value)
{
    return value->block ? ir_loop_depth(value->block) : 0;
}

static uint32_t rank_of(const Term *term)
{
    return 2 * depth_of(term->value) + (term->value->is_divergent && term->extension != WRAPS);
}

/* What a loop does not change is added first, and so outside it. */
static void sort_terms(Sum *sum)
{
    for (unsigned i = 1; i < sum->count; i++) {
        for (unsigned j = i; j > 0 && rank_of(&sum->terms[j]) < rank_of(&sum->terms[j - 1]); j--)
            SWAP(Term, sum->terms[j], sum->terms[j - 1]);
    }
}

static IrValue *plus(Builder *b, IrValue *total, IrValue *term)
{
    return total && term ? build_binary(b, IR_ADD, total, term) : total ? total : term;
}

/* The most that the divergent terms can add up to, or more than UINT32_MAX if that is unknown. */
static uint64_t divergent_range(const Sum *sum, const Address *address)
{
    uint64_t range = address->narrow ? known_bits(address->narrow).maximum : 0;
    for (const Term *term = sum->terms; term < sum->terms + sum->count; term++) {
        if (!term->value->is_divergent)
            continue;
        uint64_t maximum = known_bits(term->value).maximum;
        if (term->extension == WRAPS || term->factor > INT32_MAX ||
            (term->extension == SIGN_EXTENDS && maximum > INT32_MAX))
            return UINT64_MAX;
        range += MIN(maximum * term->factor, UINT64_C(1) << 32);
    }
    return range;
}

/* One instruction that scales and adds 64 bits beats four on the scalar unit, except in a loop
 * that then needs no vector arithmetic at all. */
static bool is_cheaper_whole(const Builder *b, const Sum *sum, const Address *address)
{
    bool has_unbounded = false, has_divergent = false;
    for (const Term *term = sum->terms; term < sum->terms + sum->count; term++) {
        has_divergent |= term->value->is_divergent;
        has_unbounded |= !term->value->is_divergent && known_bits(term->value).maximum > INT32_MAX;
    }
    return has_unbounded && has_divergent && !address->narrow && !b->block->loop &&
           isa_has_opcode(b->target, OP_V_LSHL_ADD_U64);
}

/* Returns whether the divergent terms stay 32 bits wide. */
static bool take_apart(Builder *b, const Address *address, Term index, Sum *sum)
{
    *sum = (Sum){.builder = b, .splits_divergent = !address->wide};
    gather(sum, index, DEEPEST_INDEX);
    bool stays_narrow =
        divergent_range(sum, address) <= UINT32_MAX && !is_cheaper_whole(b, sum, address);
    if (!stays_narrow && sum->splits_divergent) {
        *sum = (Sum){.builder = b};
        gather(sum, index, DEEPEST_INDEX);
    }
    return stays_narrow;
}

static IrValue *widened(Builder *b, const Term *term, bool is_not_negative)
{
    if (term->extension == WRAPS)
        return term->value;
    return build_widen(b, term->value, term->extension == SIGN_EXTENDS && !is_not_negative);
}

/* Such uniform terms are added before they are scaled, once for all pointers with that index. */
static bool are_alike(const Term *x, const Term *y)
{
    return x->factor == y->factor && !y->value->is_divergent &&
           depth_of(x->value) == depth_of(y->value);
}

/* A pointer that differs between lanes is often the base of many others.  If those need 64 bits for
 * each lane anyway, its own parts are added up once for all of them, unless a loop steps the
 * uniform one. */
static void join_base(Builder *b, Address *address, const Sum *sum)
{
    const IrValue *divergent = address->wide ? address->wide : address->narrow;
    if (!address->scalar || !divergent || !sum->count ||
        depth_of(address->scalar) > depth_of(divergent))
        return;
    for (const Term *term = sum->terms; term < sum->terms + sum->count; term++) {
        if (!term->value->is_divergent)
            return;
    }
    IrValue *narrow = address->narrow ? build_widen(b, address->narrow, false) : NULL;
    *address = (Address){.wide = plus(b, plus(b, address->wide, narrow), address->scalar),
                         .offset = address->offset};
}

static void add_wide_index(Builder *b, Address *address, Term index, bool is_not_negative)
{
    Sum sum;
    bool stays_narrow = take_apart(b, address, index, &sum);
    sort_terms(&sum);
    if (!stays_narrow)
        join_base(b, address, &sum);
    address->offset = (int64_t)((uint64_t)address->offset + sum.constant);
    for (const Term *term = sum.terms; term < sum.terms + sum.count; term++) {
        IrValue *value = term->value;
        if (stays_narrow && value->is_divergent) {
            address->narrow = plus(b, address->narrow, build_with(b, IR_MUL, value, term->factor));
            continue;
        }
        value = widened(b, term, is_not_negative && value == index.value);
        for (;
             !value->is_divergent && term + 1 < sum.terms + sum.count && are_alike(term, term + 1);
             term++)
            value = plus(b, value, widened(b, term + 1, false));
        IrValue **total = value->is_divergent ? &address->wide : &address->scalar;
        *total = plus(b, *total, build_with(b, IR_MUL, value, term->factor));
    }
}

static void add_narrow_index(Builder *b, Address *address, Term index)
{
    Sum sum = {.builder = b};
    gather(&sum, index, DEEPEST_INDEX);
    sort_terms(&sum);
    address->offset = sign_extend((uint64_t)address->offset + sum.constant, 32);
    for (const Term *term = sum.terms; term < sum.terms + sum.count; term++)
        address->narrow =
            plus(b, address->narrow, build_with(b, IR_MUL, term->value, term->factor));
}

IrValue *address_value(Lowering *l, Address address, bool is_wide)
{
    Builder *b = &l->builder;
    IrValue *narrow =
        address.narrow && is_wide ? build_widen(b, address.narrow, false) : address.narrow;
    bool wide_is_last =
        address.wide && (!address.scalar || depth_of(address.wide) > depth_of(address.scalar));
    IrValue *total = wide_is_last ? plus(b, plus(b, address.scalar, narrow), address.wide)
                                  : plus(b, plus(b, address.wide, narrow), address.scalar);
    return plus(b, total, build_const(b, is_wide ? TYPE_I64 : TYPE_I32, (uint64_t)address.offset));
}

static IrValue *scaled_index(Lowering *l, const IrValue *add, IrValue *index, unsigned bits)
{
    index = integer_resize(&l->builder, index, scalar_bits(l, add->operands[1]->type), bits, true);
    if (bits > 64)
        return integer_binary(&l->builder, IR_MUL, bits, 0, index,
                              integer_constant(&l->builder, bits, add->scale));
    return build_with(&l->builder, IR_MUL, index, (uint64_t)add->scale);
}

/* Vectors of pointers, and pointers wider than an address. */
static void add_plainly(Lowering *l, IrValue *add)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, add->type);
    bool is_fat = type_scalar(l->types, add->type) == TYPE_FAT_POINTER;
    if (bits > 128 && !is_fat)
        build_fail(b, "there is no arithmetic on pointers of address space 9");
    uint32_t count = part_count(l, add->type);
    IrValue **bases = parts_of(l, add->operands[0]), **indexes = parts_of(l, add->operands[1]);
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++) {
        IrValue *index = indexes[i % part_count(l, add->operands[1]->type)];
        IrValue *base = bases[i % part_count(l, add->operands[0]->type)];
        index = scaled_index(l, add, index, is_fat ? 32 : bits);
        parts[i] = is_fat      ? add_to_fat_pointer(b, base, index)
                   : bits > 64 ? integer_binary(b, IR_ADD, bits, 0, base, index)
                               : plus(b, base, index);
    }
    set_parts(l, add, parts);
}

/* Flat addresses choose their aperture, and scratch addresses are checked, before the offset is
 * added.  There the rest must be a valid pointer by itself. */
static bool can_split(const Lowering *l, const IrValue *add, const IrValue *index)
{
    const Target *target = l->builder.target;
    uint32_t space = type_info(l->types, add->type)->address_space;
    bool checks_base = target_has(target, FEATURE_CHECKED_PRIVATE_BASE) ||
                       (target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS) &&
                        !target_has(target, FEATURE_SIGNED_SCRATCH_BASE));
    if (space != SPACE_FLAT && !(space == SPACE_PRIVATE && checks_base))
        return true;
    if (index->op == IR_CONST)
        return add->flags & (IR_NSW | IR_NUW) ||
               (space == SPACE_PRIVATE && add->operands[0]->op == IR_ALLOCA);
    return space == SPACE_PRIVATE && add->scale > 0 && add->scale < LARGEST_FRAME &&
           (uint64_t)known_bits(index).maximum * (uint64_t)add->scale < LARGEST_FRAME &&
           add->operands[0]->op == IR_ALLOCA;
}

/* The sum without its constants, which are added to `*constant`.  Everything wraps at 32 bits. */
static IrValue *without_constants(Builder *b, IrValue *value, uint32_t factor, uint32_t *constant,
                                  unsigned depth)
{
    if (value->op == IR_CONST) {
        *constant += (uint32_t)value->bits * factor;
        return NULL;
    }
    if (!holds_constant(value, depth))
        return value;
    IrValue *x = value->operands[0], *y = value->operands[1];
    if (is_scaling(value)) {
        factor *= value->op == IR_SHL ? 1u << y->bits : (uint32_t)y->bits;
        return build_binary(b, value->op, without_constants(b, x, factor, constant, depth - 1), y);
    }
    x = without_constants(b, x, factor, constant, depth - 1);
    return plus(b, x, without_constants(b, y, factor, constant, depth - 1));
}

static bool keeps_a_constant(Builder *b, const Address *address, Term index)
{
    Sum sum;
    take_apart(b, address, index, &sum);
    for (unsigned i = 0; i < sum.count; i++) {
        if (sum.terms[i].value->type == TYPE_I32 &&
            holds_constant(sum.terms[i].value, DEEPEST_CONSTANT))
            return true;
    }
    return false;
}

/* Whether known bits show that the signed sum cannot overflow. */
static bool has_room_for(const IrValue *value, int32_t constant)
{
    Known known = known_bits(value);
    int64_t bound = INT64_C(1) << (32 - known.sign_bits);
    int64_t most = MIN(MIN(bound - 1, (int64_t)(~known.zeros & INT32_MAX)), (int64_t)known.maximum);
    int64_t least = known.maximum <= INT32_MAX ? 0 : -bound;
    return most + constant <= INT32_MAX && least + constant >= INT32_MIN;
}

/* Takes the constant out of a 32-bit index whose additions may wrap.  If the index is not negative,
 * the rest is exact as a signed number for a positive constant, and as an unsigned one for a
 * negative constant.  Any other index needs room for the constant in the range of the rest, or
 * gives up only the part of it that falls into the rest's low zeros. */
static void peel_constant(Builder *b, const IrValue *add, Address *address, Term *index)
{
    enum { LARGEST_PEELED = 1 << 24 };
    const IrValue *source = add->operands[1];
    bool is_not_negative =
        source->op == IR_ZEXT && source->flags & IR_NNEG && source->operands[0]->type == TYPE_I32;
    IrValue *narrow = value_dwords(index->value) == 1 ? index->value
                      : is_not_negative               ? zero_extended_from(b, index->value)
                                                      : sign_extended_from(b, index->value);
    if (!narrow || narrow->op == IR_CONST || !holds_constant(narrow, DEEPEST_CONSTANT) ||
        !keeps_a_constant(b, address, *index))
        return;
    is_not_negative |= known_bits(narrow).maximum <= INT32_MAX;

    uint32_t bits = 0;
    IrValue *rest = without_constants(b, narrow, 1, &bits, DEEPEST_CONSTANT);
    int32_t constant = (int32_t)bits;
    if (constant > LARGEST_PEELED || constant < -LARGEST_PEELED)
        return;
    if (!is_not_negative && !has_room_for(rest, constant)) {
        uint32_t zeros = known_bits(rest).zeros, low_zeros = zeros & ~(zeros + 1);
        if (!low_zeros || low_zeros > LARGEST_PEELED)
            return;
        constant = (int32_t)(bits & low_zeros);
        rest = build_with(b, IR_ADD, rest, bits & ~low_zeros);
    }
    address->offset = (int64_t)((uint64_t)address->offset + (uint64_t)constant * index->factor);
    *index = (Term){build_widen(b, rest, constant >= 0 || !is_not_negative), index->factor, WRAPS};
}

void lower_pointer_add(Lowering *l, IrValue *add)
{
    Builder *b = &l->builder;
    unsigned bits = type_bits(l, add->type);
    if (type_info(l->types, add->type)->kind == KIND_VECTOR || bits > 64) {
        add_plainly(l, add);
        return;
    }
    Address address = address_of(l, add->operands[0]);
    IrValue *source = add->operands[1];
    IrValue *index = integer_resize(b, part_of(l, source), type_bits(l, source->type), bits, true);
    if (!can_split(l, add, index)) {
        IrValue *base = address_value(l, address, bits == 64);
        set_part(l, add, plus(b, base, build_with(b, IR_MUL, index, (uint64_t)add->scale)));
        return;
    }
    Term term = {index, (uint64_t)add->scale, WRAPS};
    IrValue *narrow = bits == 64 && source->op == IR_ZEXT && source->flags & IR_NNEG
                          ? zero_extended_from(b, index)
                          : NULL;
    if (narrow && narrow->flags & IR_NSW && !(narrow->flags & IR_NUW) &&
        type_bits(l, source->operands[0]->type) == 32)
        term = (Term){narrow, term.factor, SIGN_EXTENDS};
    if (bits == 64 && b->legal->optimise)
        peel_constant(b, add, &address, &term);
    if (bits == 64)
        add_wide_index(b, &address, term, term.extension == SIGN_EXTENDS);
    else
        add_narrow_index(b, &address, term);
    set_address(l, add, address);
}

Address allocate_frame(Lowering *l, uint64_t bytes, uint32_t alignment)
{
    Builder *b = &l->builder;
    bool is_entry = ir_is_entry_point(b->func->global);
    uint32_t slack = !is_entry && alignment > STACK_ALIGNMENT ? alignment - STACK_ALIGNMENT : 0;
    uint64_t start = align_up(b->legal->frame_bytes, slack ? STACK_ALIGNMENT : alignment);
    if (bytes > LARGEST_FRAME || start + slack + bytes > LARGEST_FRAME)
        build_fail(b, "the stack frame is larger than the limit of %d bytes", LARGEST_FRAME);
    b->legal->frame_bytes = (uint32_t)align_up(start + slack + bytes, 4);
    Address address = {.scalar = is_entry ? NULL : input_value(l, INPUT_FRAME),
                       .offset = (int64_t)(start + slack)};
    if (slack)
        return (Address){.narrow = build_with(b, IR_AND, address_value(l, address, false),
                                              -(uint64_t)alignment)};
    return address;
}
