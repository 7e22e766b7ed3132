/* The MFMA and WMMA intrinsics, whose names spell their opcodes. */
#include "lower/lowering.h"
#include "plan/spelled_opcodes.h"

typedef struct {
    const TypeTable *types;
    const IrGlobal *intrinsic;
} Spelling;

static bool has_spelled_opcode(const Target *target, void *context)
{
    const Spelling *spelling = context;
    return matrix_opcode(target, spelling->types, spelling->intrinsic) != OP_INVALID;
}

Opcode spelled_opcode(Lowering *l, const IrValue *call)
{
    Builder *b = &l->builder;
    Opcode opcode = b->legal->module->functions[call->global->index].opcode;
    if (!opcode)
        build_fail(b, "%s has no instruction for @%.*s%s", b->target->name,
                   STR_ARGS(call->global->name),
                   build_owners(b, has_spelled_opcode, &(Spelling){l->types, call->global}));
    build_require(b, opcode);
    return opcode;
}

static bool ends_with(Str name, Str end)
{
    return name.size >= end.size && str_equal(str_skip(name, name.size - end.size), end);
}

/* Formats that IR has no type for come as integers, and bfloat did before IR had it. */
static void require_format(Lowering *l, Opcode opcode, Str format, TypeId type)
{
    TypeId element = type_scalar(l->types, type);
    bool fits = ends_with(format, STR("bf16"))  ? element == TYPE_BF16 || element == TYPE_I16
                : ends_with(format, STR("f16")) ? element == TYPE_F16
                : ends_with(format, STR("f32")) ? element == TYPE_F32
                : ends_with(format, STR("f64"))
                    ? element == TYPE_F64
                    : type_info(l->types, element)->kind == KIND_INTEGER;
    if (!fits || (type_lanes(l->types, type) > 1 && type_bits(l, type) % 32))
        build_fail(&l->builder, "the types of this call are not those of %.*s",
                   STR_ARGS(isa_name(opcode)));
}

void require_spelled_input(Lowering *l, Opcode opcode, const IrValue *input)
{
    require_format(l, opcode, isa_name(opcode), input->type);
}

/* The third word of the name, as in v_mfma_f32_16x16x16_f16. */
static void require_spelled_result(Lowering *l, Opcode opcode, const IrValue *call)
{
    Str rest = isa_name(opcode);
    str_split(&rest, '_');
    str_split(&rest, '_');
    Str format = str_split(&rest, '_');
    if (str_starts_with(format, STR("scale")))
        format = str_split(&rest, '_');
    if (str_is(format, "bf16f32") && call->kind == INTRINSIC_WMMA) /* only its addend is f32 */
        format = STR("bf16");
    require_format(l, opcode, format, call->type);
}

static void add_matrix(Lowering *l, TargetCall *matrix, Opcode opcode, Slot slot, IrValue *operand)
{
    IrValue *tuple = tuple_of(l, operand);
    unsigned size = isa_operand_size(l->builder.target, opcode, slot);
    if (value_dwords(tuple) != size)
        build_fail(&l->builder, "%.*s takes an operand of %u registers here, not %u",
                   STR_ARGS(isa_name(opcode)), size, value_dwords(tuple));
    if (slot == SLOT_SRC0 || slot == SLOT_SRC1)
        require_spelled_input(l, opcode, operand);
    bool is_addend = slot == SLOT_SRC2 && size > 1 &&
                     !(isa_signature(l->builder.target, opcode)->rules & RULE_SPARSE);
    target_operand(matrix, slot,
                   slot == SLOT_DST ? IN_RESULT
                   : is_addend      ? IN_ACCUMULATOR
                                    : IN_VGPR,
                   tuple);
}

static void finish_matrix(Lowering *l, IrValue *call, Opcode opcode, TargetCall *matrix)
{
    const Target *target = l->builder.target;
    matrix->form.result =
        target_has(target, FEATURE_AGPRS) && !target_has(target, FEATURE_UNIFIED_VGPRS) ? IN_AGPR
                                                                                        : IN_VGPR;
    set_tuple(l, call,
              build_target(&l->builder, opcode,
                           type_of_dwords(isa_operand_size(target, opcode, SLOT_DST)), matrix));
}

/* A, B, C, then cbsz, abid and blgp; the sparse ones have an index before cbsz, and no blgp. */
void intrinsic_mfma(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Opcode opcode = spelled_opcode(l, call);
    require_spelled_result(l, opcode, call);
    bool is_sparse = call->kind == INTRINSIC_SMFMAC;
    TargetCall matrix = {0};
    add_matrix(l, &matrix, opcode, SLOT_SRC0, call->operands[0]);
    add_matrix(l, &matrix, opcode, SLOT_SRC1, call->operands[1]);
    add_matrix(l, &matrix, opcode, is_sparse ? SLOT_DST : SLOT_SRC2, call->operands[2]);
    if (is_sparse)
        add_matrix(l, &matrix, opcode, SLOT_SRC2, call->operands[3]);
    matrix.form.modifiers.cbsz = call->operands[3 + is_sparse]->bits & 7;
    matrix.form.modifiers.abid = call->operands[4 + is_sparse]->bits & 15;
    matrix.form.modifiers.blgp = is_sparse ? 0 : call->operands[5]->bits & 7;
    finish_matrix(l, call, opcode, &matrix);
}

/* A, B, C, the formats of A and B, and for each of those a byte's number and a dword of scales.
 * A scale of 0 means 2^-127, but llc takes two constant zeros to ask for no scaling, and Triton's
 * plain products rely on that. */
void intrinsic_scaled_mfma(Lowering *l, IrValue *call, unsigned opcode)
{
    static const uint8_t dwords_by_format[] = {8, 8, 6, 6, 4};
    Builder *b = &l->builder;
    build_require(b, opcode);
    require_format(l, opcode, STR("f32"), call->type);
    TargetCall matrix = {.form.modifiers = {.cbsz = call->operands[3]->bits & 7,
                                            .blgp = call->operands[4]->bits & 7}};
    for (unsigned i = 0; i < 2; i++) {
        uint64_t format = call->operands[3 + i]->bits;
        require_spelled_input(l, opcode, call->operands[i]);
        IrValue *tuple = tuple_of(l, call->operands[i]);
        if (format >= COUNT_OF(dwords_by_format) || value_dwords(tuple) < dwords_by_format[format])
            build_fail(b, "formats 0 and 1 need 8 dwords, 2 and 3 need 6, and 4 needs 4");
        target_operand(&matrix, SLOT_SRC0 + i, IN_VGPR,
                       build_extract(b, tuple, 0, dwords_by_format[format]));
    }
    add_matrix(l, &matrix, opcode, SLOT_SRC2, call->operands[2]);
    if (is_constant(part_of(l, call->operands[6]), 0) &&
        is_constant(part_of(l, call->operands[8]), 0)) {
        bool is_16 = opcode == OP_V_MFMA_SCALE_F32_16X16X128_F8F6F4;
        finish_matrix(l, call,
                      is_16 ? OP_V_MFMA_F32_16X16X128_F8F6F4 : OP_V_MFMA_F32_32X32X64_F8F6F4,
                      &matrix);
        return;
    }
    for (unsigned i = 0; i < 2; i++) {
        uint64_t byte = call->operands[5 + 2 * i]->bits;
        matrix.form.operands[matrix.count].modifiers =
            (byte & 1 ? OPERAND_HIGH : 0) | (byte & 2 ? OPERAND_OP_SEL_HI : 0);
        target_operand(&matrix, SLOT_SRC3 + i, IN_VGPR, tuple_of(l, call->operands[6 + 2 * i]));
    }
    finish_matrix(l, call, opcode, &matrix);
}

/* The arguments of a WMMA that are yet to be read. */
typedef struct {
    Lowering *l;
    IrValue *call;
    Opcode opcode;
    uint64_t rules;
    uint32_t next;
    TargetCall matrix;
} Wmma;

static IrValue *take(Wmma *w)
{
    if (w->next == w->call->operand_count)
        build_fail(&w->l->builder, "@%.*s cannot take %u arguments",
                   STR_ARGS(w->call->global->name), w->next);
    return w->call->operands[w->next++];
}

static bool is_next(const Wmma *w, TypeId type)
{
    return w->next < w->call->operand_count && w->call->operands[w->next]->type == type;
}

static unsigned take_constant(Wmma *w, TypeId type, unsigned most)
{
    const IrValue *operand = take(w);
    if (operand->op != IR_CONST || operand->type != type || operand->bits > most)
        build_fail(&w->l->builder, "argument %u of @%.*s must be a constant %s up to %u", w->next,
                   STR_ARGS(w->call->global->name),
                   type_name(w->l->builder.arena, w->l->types, type), most);
    return (unsigned)operand->bits;
}

static bool take_flag(Wmma *w)
{
    return take_constant(w, TYPE_I1, 1);
}

static void add_formatted_factor(Wmma *w, Slot slot)
{
    static const uint8_t dwords_by_format[] = {16, 16, 12, 12, 8};
    Builder *b = &w->l->builder;
    unsigned format = take_constant(w, TYPE_I32, COUNT_OF(dwords_by_format) - 1);
    IrValue *factor = take(w), *tuple = tuple_of(w->l, factor);
    require_spelled_input(w->l, w->opcode, factor);
    if (value_dwords(tuple) < dwords_by_format[format])
        build_fail(b, "formats 0 and 1 need 16 dwords, 2 and 3 need 12, and 4 needs 8");
    Modifiers *modifiers = &w->matrix.form.modifiers;
    *(slot == SLOT_SRC0 ? &modifiers->a_format : &modifiers->b_format) = format;
    target_operand(&w->matrix, slot, IN_VGPR, build_extract(b, tuple, 0, dwords_by_format[format]));
}

/* An i1 before it says that integers are signed, or negates floats. */
static void add_factor(Wmma *w, Slot slot)
{
    if (w->rules & RULE_MIXED_FORMATS) {
        add_formatted_factor(w, slot);
        return;
    }
    bool is_negated = is_next(w, TYPE_I1) && take_flag(w);
    IrValue *factor = take(w);
    bool has_two_signs = scalar_bits(w->l, factor->type) == 16;
    if (is_negated)
        w->matrix.form.operands[w->matrix.count].modifiers =
            OPERAND_NEG | (has_two_signs ? OPERAND_NEG_HI : 0);
    add_matrix(w->l, &w->matrix, w->opcode, slot, factor);
}

/* An i16 before it has a bit that negates it, and one that takes its absolute value. */
static void add_addend(Wmma *w)
{
    const Target *target = w->l->builder.target;
    unsigned signs = is_next(w, TYPE_I16) ? take_constant(w, TYPE_I16, 3) : 0, at = w->matrix.count;
    add_matrix(w->l, &w->matrix, w->opcode, w->rules & RULE_SPARSE ? SLOT_DST : SLOT_SRC2, take(w));
    w->matrix.form.operands[at].modifiers =
        (signs & 1 ? OPERAND_NEG : 0) | (signs & 2 ? OPERAND_NEG_HI : 0);
    if (strstr(str_copy(w->l->builder.arena, w->call->global->name).data, ".tied"))
        w->matrix.form.operands[at].placement = IN_RESULT;
    else if (value_dwords(w->matrix.operands[at]) != isa_operand_size(target, w->opcode, SLOT_DST))
        w->matrix.form.operands[at].placement = IN_VGPR;
}

static void add_sparsity_index(Wmma *w)
{
    Builder *b = &w->l->builder;
    IrValue *index = take(w), *tuple = tuple_of(w->l, index);
    unsigned dwords = isa_operand_size(b->target, w->opcode, SLOT_SRC2);
    if (value_dwords(tuple) < dwords)
        target_operand(&w->matrix, SLOT_SRC2, IN_VGPR, build_widen(b, tuple, false));
    else
        add_matrix(w->l, &w->matrix, w->opcode, SLOT_SRC2, index);
}

/* Which half of the wave holds the scales, their format, and the scales. */
static void add_scale(Wmma *w, Slot slot)
{
    Modifiers *modifiers = &w->matrix.form.modifiers;
    w->matrix.form.operands[w->matrix.count].modifiers =
        take_constant(w, TYPE_I32, 1) ? OPERAND_HIGH : 0;
    *(slot == SLOT_SRC3 ? &modifiers->a_scale_format : &modifiers->b_scale_format) =
        take_constant(w, TYPE_I32, 2);
    add_matrix(w->l, &w->matrix, w->opcode, slot, take(w));
}

/* It clamps integers, or picks the upper halves of 16-bit results. */
static void apply_last_flag(Wmma *w)
{
    const Builder *b = &w->l->builder;
    if (type_scalar(w->l->types, w->call->type) == TYPE_I32)
        w->matrix.form.modifiers.flags |= MODIFIER_CLAMP;
    else if (w->rules & RULE_OP_SEL)
        w->matrix.form.operands[2].modifiers = OPERAND_HIGH;
    else
        build_fail(b, "on %s, @%.*s has no upper halves to pick", b->target->name,
                   STR_ARGS(w->call->global->name));
}

/* A, B and C; then, where the instruction has them, an index, two scales, two hints that the next
 * product has the same factor, and a last flag. */
void intrinsic_wmma(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Opcode opcode = spelled_opcode(l, call);
    require_spelled_result(l, opcode, call);
    Wmma w = {l, call, opcode, isa_signature(l->builder.target, opcode)->rules};
    const char *name = str_copy(l->builder.arena, isa_name(opcode)).data;
    if (!(w.rules & RULE_REUSE) && !strstr(name, "x128"))
        build_require_feature(&l->builder, FEATURE_SHALLOW_WMMA, name);
    add_factor(&w, SLOT_SRC0);
    add_factor(&w, SLOT_SRC1);
    add_addend(&w);
    if (w.rules & RULE_SPARSE)
        add_sparsity_index(&w);
    for (Slot slot = SLOT_SRC3; w.rules & RULE_MATRIX_SCALES && slot <= SLOT_SRC4; slot++)
        add_scale(&w, slot);
    for (unsigned i = 0; w.rules & RULE_REUSE && i < 2; i++)
        w.matrix.form.modifiers.flags |= !take_flag(&w) ? 0
                                         : i            ? MODIFIER_REUSE_B
                                                        : MODIFIER_REUSE_A;
    if (w.next < call->operand_count && take_flag(&w))
        apply_last_flag(&w);
    if (w.next < call->operand_count)
        build_fail(&l->builder, "@%.*s cannot take %u arguments", STR_ARGS(call->global->name),
                   call->operand_count);
    finish_matrix(l, call, opcode, &w.matrix);
}
