/* The MFMA and WMMA intrinsics, whose names spell their opcodes. */
#include "lower/lowering.h"

Opcode spelled_opcode(Lowering *l, const IrValue *call)
{
    Builder *b = &l->builder;
    Opcode opcode = b->legal->module->functions[call->global->index].opcode;
    if (!opcode || !isa_has_opcode(b->target, opcode))
        build_fail(b, "%s has no instruction for @%.*s", b->target->name,
                   STR_ARGS(call->global->name));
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
    require_format(l, opcode, str_split(&rest, '_'), call->type);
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
    target_operand(matrix, slot,
                   slot == SLOT_DST                ? IN_RESULT
                   : slot == SLOT_SRC2 && size > 1 ? IN_ACCUMULATOR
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

static bool is_flag_set(Lowering *l, const IrValue *call, IrValue *const *operand)
{
    if ((*operand)->op != IR_CONST || (*operand)->type != TYPE_I1)
        build_fail(&l->builder, "argument %d of @%.*s must be a constant i1",
                   (int)(operand - call->operands) + 1, STR_ARGS(call->global->name));
    return (*operand)->bits;
}

/* A, B and C, the first two each after an i1 if they may be signed; then an index if sparse; then
 * perhaps an i1 that clamps integers, or picks the upper halves of 16-bit results. */
void intrinsic_wmma(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Opcode opcode = spelled_opcode(l, call);
    require_spelled_result(l, opcode, call);
    bool is_sparse = call->kind == INTRINSIC_SWMMAC,
         is_integer = call->operands[0]->type == TYPE_I1;
    bool is_tied =
        is_sparse || strstr(str_copy(l->builder.arena, call->global->name).data, ".tied");
    uint32_t least = 3u + 2 * is_integer + is_sparse;
    if (call->operand_count < least || call->operand_count > least + 1)
        build_fail(&l->builder, "@%.*s cannot take %u arguments", STR_ARGS(call->global->name),
                   call->operand_count);
    TargetCall matrix = {0};
    IrValue **next = call->operands;
    for (unsigned i = 0; i < 2; i++) {
        if (is_integer && is_flag_set(l, call, next++))
            matrix.form.operands[i].modifiers = OPERAND_NEG;
        add_matrix(l, &matrix, opcode, SLOT_SRC0 + i, *next++);
    }
    add_matrix(l, &matrix, opcode, is_sparse ? SLOT_DST : SLOT_SRC2, *next++);
    if (is_tied)
        matrix.form.operands[2].placement = IN_RESULT;
    if (is_sparse)
        add_matrix(l, &matrix, opcode, SLOT_SRC2, *next++);
    bool last_is_set = next < call->operands + call->operand_count && is_flag_set(l, call, next);
    if (last_is_set && !is_integer &&
        !(isa_signature(l->builder.target, opcode)->rules & RULE_OP_SEL))
        build_fail(&l->builder, "on %s, @%.*s has no upper halves to pick", l->builder.target->name,
                   STR_ARGS(call->global->name));
    if (last_is_set && is_integer)
        matrix.form.modifiers.flags = MODIFIER_CLAMP;
    else if (last_is_set)
        matrix.form.operands[2].modifiers = OPERAND_HIGH;
    finish_matrix(l, call, opcode, &matrix);
}
