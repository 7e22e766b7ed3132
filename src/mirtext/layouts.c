/* The order of LLVM's operands, derived from what the instruction tables say of an opcode. */
#include "isa/codes.h"
#include "mirtext/machine.h"

typedef struct {
    const Target *target;
    const Shape *shape;
    const Signature *signature;
    Format format;
    Layout layout;
} Builder;

#define ADD_IF(condition, ...) \
    add_roles(b, condition, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))
#define ADD(...) ADD_IF(true, __VA_ARGS__)

static void add_roles(Builder *b, bool condition, const uint8_t *roles, size_t count)
{
    for (size_t i = 0; condition && i < count; i++)
        b->layout.roles[b->layout.count++] = roles[i];
}

static bool has_slot(const Builder *b, Slot slot)
{
    return b->signature->slots >> slot & 1;
}

static bool has_suffix(const Builder *b, Suffix suffix)
{
    return shape_has(b->shape, suffix);
}

static bool has_rule(const Builder *b, uint64_t rules)
{
    return b->signature->rules & rules;
}

static bool accumulates(const Builder *b)
{
    return b->signature->traits & TRAIT_ACCUMULATES;
}

/* Whether a 16-bit load preserves the other half of its register, which LLVM shows as a tied
 * operand.  It does not if the result is named as a half. */
static bool keeps_other_half(const Builder *b)
{
    return accumulates(b) && !has_suffix(b, SUFFIX_TRUE16);
}

static bool is_atomic(const Builder *b)
{
    return b->signature->traits & TRAIT_LOADS && b->signature->traits & TRAIT_STORES;
}

static void add_slot(Builder *b, Slot slot)
{
    ADD_IF(has_slot(b, slot), slot);
}

static void add_result(Builder *b, bool condition, unsigned role)
{
    ADD_IF(condition, role);
    b->layout.result_count = b->layout.count;
}

/* Adds a memory instruction's result, if it has one. */
static void add_loaded(Builder *b)
{
    bool returns = has_slot(b, SLOT_DST) && !has_suffix(b, SUFFIX_LDS);
    add_result(b, is_atomic(b) ? has_suffix(b, SUFFIX_RTN) : returns, SLOT_DST);
}

static void lay_out_scalar(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    bool is_relative = opcode == OP_S_MOVRELD_B32 || opcode == OP_S_MOVRELD_B64;
    bool is_conditional = name_has(opcode, "cmov");
    add_result(b, has_slot(b, SLOT_DST) && !is_relative, SLOT_DST);
    ADD_IF(is_relative, SLOT_DST);
    if (opcode == OP_S_SETREG_B32 || opcode == OP_S_SETREG_IMM32_B32) {
        ADD(SLOT_SRC1, SLOT_SRC0);
    } else if (!has_suffix(b, SUFFIX_M0)) {
        bool is_tied = accumulates(b) && !is_conditional && !is_relative;
        ADD_IF(is_tied && b->format == FORMAT_SOPK, PLACE_TIED);
        for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
            add_slot(b, slot);
        ADD_IF(is_tied && b->format != FORMAT_SOPK, PLACE_TIED);
    }
}

static void lay_out_scalar_memory(Builder *b)
{
    add_loaded(b);
    if (has_rule(b, RULE_PREFETCH)) {
        add_slot(b, SLOT_BASE);
        ADD(ROLE_OFFSET, SLOT_SOFFSET, SLOT_SRC4);
        return;
    }
    add_slot(b, SLOT_DATA);
    add_slot(b, SLOT_SRC4);
    add_slot(b, SLOT_BASE);
    ADD_IF(has_suffix(b, SUFFIX_SGPR), SLOT_SOFFSET);
    ADD_IF(has_suffix(b, SUFFIX_IMM), ROLE_OFFSET);
    ADD_IF(has_slot(b, SLOT_BASE) && (has_slot(b, SLOT_DST) || has_slot(b, SLOT_DATA)),
           ROLE_CACHE_POLICY);
}

static void lay_out_lds(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    add_result(b, has_slot(b, SLOT_DST), SLOT_DST);
    add_result(b, has_rule(b, RULE_UPDATES_ADDRESS), ROLE_REPEATED_ADDRESS);
    for (Slot slot = SLOT_ADDRESS; slot <= SLOT_DATA1; slot++)
        add_slot(b, slot);
    if (opcode == OP_DS_NOP)
        return;
    ADD_IF(has_rule(b, RULE_TWO_OFFSETS), ROLE_FIRST_OFFSET, ROLE_SECOND_OFFSET);
    ADD_IF(!has_rule(b, RULE_TWO_OFFSETS), ROLE_OFFSET);
    ADD_IF(!has_rule(b, RULE_GDS_ONLY | RULE_UPDATES_ADDRESS) && !name_has(opcode, "permute"),
           ROLE_GDS);
    ADD_IF(keeps_other_half(b), PLACE_TIED);
}

static void lay_out_flat(Builder *b)
{
    bool has_base = has_suffix(b, SUFFIX_SADDR) || has_suffix(b, SUFFIX_SVS);
    bool has_address = has_slot(b, SLOT_ADDRESS);
    add_loaded(b);
    if (b->format == FORMAT_SCRATCH) {
        add_slot(b, SLOT_DATA);
        ADD_IF(!has_suffix(b, SUFFIX_SADDR) && !has_suffix(b, SUFFIX_ST), SLOT_ADDRESS);
        ADD_IF(has_base, SLOT_BASE);
    } else {
        ADD_IF(has_base && !has_slot(b, SLOT_DATA), SLOT_BASE);
        ADD_IF(has_address, SLOT_ADDRESS);
        add_slot(b, SLOT_DATA);
        ADD_IF(has_base && has_slot(b, SLOT_DATA), SLOT_BASE);
    }
    ADD_IF(b->signature->slots, ROLE_OFFSET);
    ADD(ROLE_CACHE_POLICY);
    ADD_IF(keeps_other_half(b), PLACE_TIED);
}

static void lay_out_buffer(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    if (!b->signature->slots) {
        ADD_IF(opcode == OP_BUFFER_INV || opcode == OP_BUFFER_WBL2, ROLE_CACHE_POLICY);
        return;
    }
    add_loaded(b);
    add_slot(b, SLOT_DATA);
    ADD_IF(has_slot(b, SLOT_ADDRESS) && !has_suffix(b, SUFFIX_OFFSET), SLOT_ADDRESS);
    ADD(SLOT_BASE, SLOT_SOFFSET, ROLE_OFFSET);
    ADD_IF(b->format == FORMAT_MTBUF, ROLE_FIELD(dimension_or_format));
    ADD(ROLE_CACHE_POLICY);
    ADD_IF(!is_atomic(b), ROLE_ZERO);
    ADD_IF(keeps_other_half(b) && !name_has(opcode, "format"), PLACE_TIED);
}

static void lay_out_image(Builder *b)
{
    bool is_gfx12 = has_suffix(b, SUFFIX_GFX12);
    bool has_dimension = is_gfx12 || has_suffix(b, SUFFIX_GFX10) || has_suffix(b, SUFFIX_GFX11);
    bool is_short = is_gfx12 && !uses_sampler_format(b->signature);
    add_result(b, has_slot(b, SLOT_DST) && !has_suffix(b, SUFFIX_NO_RETURN), SLOT_DST);
    bool updates_ray = isa_moves_ray(b->shape->opcode);
    add_result(b, updates_ray, ROLE_REPEATED_ORIGIN);
    add_result(b, updates_ray, ROLE_REPEATED_DIRECTION);
    add_slot(b, SLOT_DATA);
    ADD_IF(!b->shape->address_count, SLOT_ADDRESS);
    for (unsigned i = 0; i < b->shape->address_count; i++)
        ADD(PLACE_ADDRESSES + i);
    ADD(SLOT_BASE);
    add_slot(b, SLOT_SAMPLER);
    if (has_rule(b, RULE_RAY)) {
        ADD_IF(!updates_ray, ROLE_A16);
        return;
    }
    ADD(ROLE_FIELD(dmask));
    ADD_IF(has_dimension, ROLE_FIELD(dimension_or_format));
    ADD_IF(!is_short, ROLE_UNORM);
    ADD(ROLE_CACHE_POLICY);
    /* Without a dimension, one operand stands for both r128 and a16. */
    ADD_IF(has_dimension || !target_has(b->target, FEATURE_IMAGE_A16), ROLE_R128);
    ADD_IF(has_dimension || target_has(b->target, FEATURE_IMAGE_A16), ROLE_A16);
    ADD_IF(!has_suffix(b, SUFFIX_GFX90A), ROLE_TFE);
    ADD_IF(!is_short, ROLE_LWE);
    ADD_IF(!has_dimension, ROLE_DA);
    ADD_IF(!has_rule(b, RULE_NO_D16), ROLE_D16);
}

static bool has_small_floats(Opcode opcode)
{
    return name_has(opcode, "fp8") || name_has(opcode, "bf8");
}

static bool is_float(DataType type)
{
    return (type >= DATA_F16 && type <= DATA_F64) || (type >= DATA_V2F16 && type <= DATA_V2F32);
}

static DataType type_at(const Builder *b, Slot slot)
{
    return b->signature->operands[slot].type;
}

static bool has_float_source(const Builder *b)
{
    return is_float(type_at(b, SLOT_SRC0)) || is_float(type_at(b, SLOT_SRC1)) ||
           is_float(type_at(b, SLOT_SRC2)) ||
           b->signature->operands[SLOT_SRC0].accepts & ACCEPTS_NEG;
}

bool is_true16_opcode(const Target *target, Opcode opcode)
{
    const Signature *signature = isa_signature(target, opcode);
    Format format = isa_format_on(target, opcode);
    if (!target_has(target, FEATURE_TRUE16) || format == FORMAT_VOP3P || opcode == OP_V_SWAP_B16 ||
        str_starts_with(isa_name(opcode), STR("v_s_")))
        return false;
    for (Slot slot = 0; slot <= SLOT_SRC2; slot++) {
        if (constant_width(signature->operands[slot].type) == 16)
            return true;
    }
    return false;
}

unsigned implicit_vcc_slot(const Target *target, const Shape *shape, bool is_written)
{
    const Signature *signature = isa_signature(target, shape->opcode);
    Format format = isa_format_on(target, shape->opcode);
    if (!is_short_format(format) || is_long_form(format, shape->encoding) ||
        shape_has(shape, SUFFIX_VOPD3))
        return NO_PLACE;
    if (format == FORMAT_VOPC)
        return is_written && signature->slots & 1 && shape->encoding != ENCODING_SDWA ? SLOT_DST
                                                                                      : NO_PLACE;
    Slot slot = is_written ? SLOT_DST2 : SLOT_SRC2;
    return signature->operands[slot].type == DATA_MASK ? slot : NO_PLACE;
}

/* With an operand for the modifiers of each of the first `modified` sources. */
static void add_sources(Builder *b, unsigned modified)
{
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        if (!has_slot(b, slot) || slot == implicit_vcc_slot(b->target, b->shape, false))
            continue;
        ADD_IF(slot - SLOT_SRC0 < modified && type_at(b, slot) != DATA_MASK,
               ROLE_MODIFIERS + slot - SLOT_SRC0);
        ADD(slot);
        ADD_IF(slot == SLOT_SRC0 && has_rule(b, RULE_ATTRIBUTE), ROLE_FIELD(attribute),
               ROLE_FIELD(channel));
    }
}

static void lay_out_matrix(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    bool is_sparse = has_rule(b, RULE_SPARSE), is_integer = name_has(opcode, "_iu");
    bool has_bytes = has_small_floats(opcode), is_gfx11 = b->target->generation == GFX11;
    if (b->signature->traits & TRAIT_MFMA) {
        ADD(SLOT_SRC0, SLOT_SRC1, SLOT_SRC2, ROLE_FIELD(cbsz));
        ADD_IF(!has_rule(b, RULE_MIXED_FORMATS), ROLE_FIELD(abid));
        ADD(is_sparse ? PLACE_TIED : ROLE_FIELD(blgp));
        ADD_IF(has_rule(b, RULE_SCALED), SLOT_SRC3, SLOT_SRC4, ROLE_ZERO, ROLE_ZERO);
        return;
    }
    ADD_IF(has_bytes, SLOT_SRC0, SLOT_SRC1);
    ADD_IF(!has_bytes, ROLE_MODIFIERS, SLOT_SRC0, ROLE_MODIFIERS + 1, SLOT_SRC1);
    ADD_IF(is_sparse, PLACE_TIED);
    ADD_IF(!is_sparse && (!is_integer || is_gfx11), ROLE_MODIFIERS + 2);
    ADD(SLOT_SRC2);
    ADD_IF(is_sparse && (b->target->wave_size == 64 || !name_has(opcode, "x64")),
           ROLE_FIELD(index_key));
    ADD_IF(is_integer, ROLE_CLAMP, ROLE_ZERO);
    ADD_IF(is_integer && is_gfx11, ROLE_ZERO);
    ADD_IF(is_gfx11 && !is_integer && !name_has(opcode, "f32"), ROLE_ZERO, ROLE_ZERO);
    ADD_IF(!is_integer && !(is_sparse && has_bytes), ROLE_ZERO, ROLE_ZERO);
}

static void lay_out_packed(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    bool is_dot = b->signature->traits & TRAIT_DOT;
    if (opcode == OP_V_ACCVGPR_READ_B32 || opcode == OP_V_ACCVGPR_WRITE_B32) {
        ADD(SLOT_SRC0);
    } else if (is_dot && has_small_floats(opcode)) {
        bool is_dpp = b->shape->encoding != ENCODING_PLAIN;
        ADD_IF(!is_dpp, SLOT_SRC0, SLOT_SRC1);
        ADD_IF(is_dpp, ROLE_MODIFIERS, SLOT_SRC0, ROLE_MODIFIERS + 1, SLOT_SRC1);
        ADD(ROLE_MODIFIERS + 2, SLOT_SRC2, ROLE_ZERO, ROLE_ZERO);
    } else {
        add_sources(b, 3);
        ADD_IF(has_slot(b, SLOT_DST), ROLE_CLAMP);
        ADD_IF(accumulates(b), PLACE_TIED);
        ADD(ROLE_ZERO, ROLE_ZERO);
        ADD_IF(has_slot(b, SLOT_DST) && !has_rule(b, RULE_MIX) &&
                   (!is_dot || name_has(opcode, "dot2")),
               ROLE_ZERO, ROLE_ZERO);
    }
}

/* Lays out the instructions that follow no general rule, most of which write only part of their
 * result or some of its lanes.  False for any other. */
static bool lay_out_irregular(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    bool converts = name_has(opcode, "scalef32") || name_has(opcode, "cvt_sr") ||
                    (has_small_floats(opcode) && name_has(opcode, "cvt_pk") && accumulates(b));
    if (name_has(opcode, "pk32") || name_has(opcode, "2xpk16") ||
        (name_has(opcode, "v_align") && b->target->generation < GFX10 &&
         !has_suffix(b, SUFFIX_OP_SEL))) {
        add_sources(b, 0);
    } else if (opcode == OP_V_CVT_PK_F32_FP8 || opcode == OP_V_CVT_PK_F32_BF8) {
        ADD_IF(b->target->generation >= GFX12, ROLE_MODIFIERS, SLOT_SRC0, ROLE_ZERO);
        ADD_IF(b->target->generation < GFX12, SLOT_SRC0, ROLE_CLAMP, ROLE_FIELD(omod));
    } else if (opcode == OP_V_WRITELANE_B32) {
        ADD(SLOT_SRC0, SLOT_SRC1, PLACE_TIED);
    } else if (has_rule(b, RULE_LANE_FLAGS) ||
               (converts && has_rule(b, RULE_OP_SEL | RULE_BYTE_SEL))) {
        add_sources(b, 3);
        ADD_IF(has_rule(b, RULE_FOUR_OP_SELS), ROLE_MODIFIERS + 2);
        ADD_IF(accumulates(b), PLACE_TIED);
        ADD(has_rule(b, RULE_BYTE_SEL) ? ROLE_FIELD(byte_select) : ROLE_ZERO);
    } else {
        return false;
    }
    return true;
}

static void lay_out_long(Builder *b)
{
    Opcode opcode = b->shape->opcode;
    bool is_true16 = has_suffix(b, SUFFIX_TRUE16), is_compare = b->format == FORMAT_VOPC;
    bool has_op_sel =
        is_true16 || (has_rule(b, RULE_OP_SEL) && !b->shape->is_second_spelling &&
                      !(opcode == OP_V_INTERP_P2_F16 && b->target->generation == GFX10));
    bool is_modified = has_op_sel || has_float_source(b) || b->signature->traits & TRAIT_DOT;
    bool is_class = name_has(opcode, "_class_"), is_select = name_has(opcode, "cndmask");
    bool is_float_result = is_float(type_at(b, SLOT_DST)) && opcode != OP_V_PACK_B32_F16;
    if (lay_out_irregular(b))
        return;
    if (has_rule(b, RULE_BYTE_SEL)) {
        ADD(SLOT_SRC0, ROLE_FIELD(byte_select));
        return;
    }
    bool is_half_modified =
        is_class && has_slot(b, SLOT_DST) && !has_suffix(b, SUFFIX_FAKE16) && !is_true16;
    add_sources(b, is_half_modified ? 1 : is_modified ? 3 : 0);
    ADD_IF(accumulates(b) && !has_slot(b, SLOT_SRC2) && has_slot(b, SLOT_SRC1) &&
               !name_has(opcode, "pkaccum"),
           ROLE_MODIFIERS + 2, PLACE_TIED);
    ADD_IF(has_rule(b, RULE_ATTRIBUTE) && b->format == FORMAT_VOP3, ROLE_HIGH);
    ADD_IF(has_rule(b, RULE_TRUTH_TABLE), ROLE_OFFSET);
    bool has_no_clamp = is_class || is_select || has_rule(b, RULE_TRUTH_TABLE) ||
                        name_has(opcode, "ashr_pk") ||
                        (is_float_result && name_has(opcode, "dot2_"));
    /* LLVM keeps the operand where GFX6 and GFX7 cannot clamp. */
    bool clamps_later = b->target->generation < GFX8 &&
                        isa_signatures[isa_opcodes[opcode].signature].rules & RULE_CLAMP;
    bool has_clamp = has_rule(b, RULE_CLAMP) || clamps_later ||
                     (!has_no_clamp && (has_float_source(b) || (has_op_sel && !is_true16)));
    ADD_IF(has_clamp, ROLE_CLAMP);
    ADD_IF((has_rule(b, RULE_OMOD) && opcode != OP_V_PACK_B32_F16) ||
               (has_clamp && is_float_result && !is_compare && !has_rule(b, RULE_ATTRIBUTE) &&
                b->format != FORMAT_VINTERP),
           ROLE_FIELD(omod));
    ADD_IF(has_op_sel, ROLE_ZERO);
    ADD_IF(b->format == FORMAT_VINTERP, ROLE_FIELD(wait_other));
}

static void lay_out_sdwa(Builder *b)
{
    add_sources(b, 2);
    ADD_IF(accumulates(b), PLACE_TIED);
    ADD_IF(has_slot(b, SLOT_DST), ROLE_CLAMP);
    ADD_IF(is_float(type_at(b, SLOT_DST)), ROLE_FIELD(omod));
    ADD_IF(has_dst_sel(b->signature, b->format), ROLE_SELECT, ROLE_FIELD(dst_unused));
    ADD_IF(has_slot(b, SLOT_SRC0), ROLE_SELECT + 1);
    ADD_IF(has_slot(b, SLOT_SRC1), ROLE_SELECT + 2);
}

static void lay_out_short(Builder *b, bool is_dpp)
{
    ADD_IF(b->format == FORMAT_VINTRP && accumulates(b), PLACE_TIED);
    bool is_modified =
        has_float_source(b) || has_suffix(b, SUFFIX_TRUE16) || b->signature->traits & TRAIT_DOT;
    bool is_class = b->shape->opcode == OP_V_CMP_CLASS_F32;
    add_sources(b, is_dpp && is_modified ? 2 - is_class : 0);
    ADD_IF(accumulates(b) && b->format == FORMAT_VOP2 && b->shape->opcode != OP_V_PK_FMAC_F16,
           PLACE_TIED);
}

static void lay_out_vopd3_half(Builder *b)
{
    add_sources(b, has_float_source(b) ? 3 : 0);
    ADD_IF(accumulates(b), PLACE_TIED);
    ADD_IF(has_rule(b, RULE_TRUTH_TABLE), ROLE_OFFSET);
}

static void lay_out_vector(Builder *b)
{
    Encoding encoding = b->shape->encoding;
    bool is_dpp = is_dpp16(encoding) || is_dpp8(encoding),
         is_long = is_long_form(b->format, encoding);
    bool is_relative = is_basic_encoding(encoding) && (name_has(b->shape->opcode, "movreld") ||
                                                       name_has(b->shape->opcode, "movrelsd"));
    unsigned written = implicit_vcc_slot(b->target, b->shape, true);
    add_result(b, has_slot(b, SLOT_DST) && written != SLOT_DST && !is_relative, SLOT_DST);
    add_result(b, has_slot(b, SLOT_DST2) && written != SLOT_DST2, SLOT_DST2);
    add_result(b, has_rule(b, RULE_SWAPS), ROLE_REPEATED_ADDRESS);
    ADD_IF(is_relative, SLOT_DST);
    ADD_IF(is_dpp && b->format != FORMAT_VOPC && has_slot(b, SLOT_DST) &&
               (is_long || !accumulates(b)),
           PLACE_TIED);
    if (has_rule(b, RULE_SWAPS)) {
        bool swaps_lanes = name_has(b->shape->opcode, "permlane");
        ADD_IF(swaps_lanes, PLACE_TIED, SLOT_SRC0);
        ADD_IF(!swaps_lanes, SLOT_SRC0, PLACE_TIED);
        ADD_IF(is_long, ROLE_FETCH_INACTIVE, ROLE_BOUND_CTRL);
    } else if (has_suffix(b, SUFFIX_VOPD3)) {
        lay_out_vopd3_half(b);
    } else if (b->signature->traits & (TRAIT_MFMA | TRAIT_WMMA)) {
        lay_out_matrix(b);
    } else if (b->format == FORMAT_VOP3P) {
        lay_out_packed(b);
    } else if (encoding == ENCODING_SDWA) {
        lay_out_sdwa(b);
    } else if (is_long) {
        lay_out_long(b);
    } else {
        lay_out_short(b, is_dpp);
    }
    ADD_IF(is_dpp, ROLE_OFFSET, ROLE_FIELD(row_mask), ROLE_FIELD(bank_mask), ROLE_BOUND_CTRL);
}

Layout layout_of(const Target *target, const Shape *shape)
{
    Builder builder = {target, shape, isa_signature(target, shape->opcode),
                       isa_format_on(target, shape->opcode)};
    Builder *b = &builder;
    switch (b->format) {
    case FORMAT_SOP1:
    case FORMAT_SOP2:
    case FORMAT_SOPK:
    case FORMAT_SOPC:
    case FORMAT_SOPP:
        lay_out_scalar(b);
        break;
    case FORMAT_SMEM:
        lay_out_scalar_memory(b);
        break;
    case FORMAT_LDSDIR:
        add_result(b, true, SLOT_DST);
        ADD_IF(has_rule(b, RULE_ATTRIBUTE), ROLE_FIELD(attribute), ROLE_FIELD(channel));
        ADD(ROLE_FIELD(wait_valu));
        ADD_IF(target_has(target, FEATURE_LDS_DIRECT_WAIT_VSRC) && !shape->is_second_spelling,
               ROLE_FIELD(wait_other));
        break;
    case FORMAT_DS:
        lay_out_lds(b);
        break;
    case FORMAT_FLAT:
    case FORMAT_GLOBAL:
    case FORMAT_SCRATCH:
        lay_out_flat(b);
        break;
    case FORMAT_MUBUF:
    case FORMAT_MTBUF:
        lay_out_buffer(b);
        break;
    case FORMAT_MIMG:
        lay_out_image(b);
        break;
    case FORMAT_EXP:
        ADD(ROLE_FIELD(export_target), SLOT_SRC0, SLOT_SRC1, SLOT_SRC2, SLOT_SRC3, ROLE_VM,
            ROLE_COMPR, ROLE_FIELD(export_enable));
        break;
    default:
        lay_out_vector(b);
    }
    return b->layout;
}
