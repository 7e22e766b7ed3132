/* LLVM's opcode names: mostly the oldest mnemonic in capitals, and suffixes for the variant. */
#include <ctype.h>

#include "base/spelling.h"
#include "isa/codes.h"
#include "mirtext/machine.h"

/* In the order of Suffix.  The second list says nothing that the operands do not. */
#define SUFFIXES                                                                              \
    "LDS TFE VBUFFER OFFSET OFFEN IDXEN BOTHEN ADDR64 SADDR SVS ST SGPR IMM M0 RTN ROW DONE " \
    "NORTN V V a16 sa nsa si vi gfx9 gfx90a gfx10 gfx11 gfx12 agpr vgprcd t16 fake16 nosdst " \
    "e32 e64 sdwa dpp soft return opsel e96"
#define IDLE_SUFFIXES                                                                     \
    "exact term ec mac twoaddr threeaddr w32 w64 f4 f6 f8 gfx80 pseudo mode const inreg " \
    "16bank sideeffects TIED OPT gfx1250"

enum { SECOND_SPELLING = 1 << 16, INTO_LDS = 1 << 17, OPCODE_MASK = 0xffff };

typedef struct {
    uint16_t opcode;
    uint8_t from; /* Generation */
    char name[29];
} Spelling;

/* A later row overrides an earlier one. */
static const Spelling spellings[] = {
    {OP_V_ADD_CO_U32, GFX6, "V_ADD_CO_U32"},
    {OP_V_SUB_CO_U32, GFX6, "V_SUB_CO_U32"},
    {OP_V_SUBREV_CO_U32, GFX6, "V_SUBREV_CO_U32"},
    {OP_V_ADD_NC_U16, GFX10, "V_ADD_NC_U16"},
    {OP_V_SUB_NC_U16, GFX10, "V_SUB_NC_U16"},
    {OP_V_MAD_U16, GFX9, "V_MAD_U16_gfx9"},
    {OP_V_MAD_I16, GFX9, "V_MAD_I16_gfx9"},
    {OP_V_MAD_F16, GFX9, "V_MAD_F16_gfx9"},
    {OP_V_FMA_F16, GFX9, "V_FMA_F16_gfx9"},
    {OP_V_DIV_FIXUP_F16, GFX9, "V_DIV_FIXUP_F16_gfx9"},
    {OP_V_MAD_LEGACY_U16, GFX9, "V_MAD_U16"},
    {OP_V_MAD_LEGACY_I16, GFX9, "V_MAD_I16"},
    {OP_V_MAD_LEGACY_F16, GFX9, "V_MAD_F16"},
    {OP_V_FMA_LEGACY_F16, GFX9, "V_FMA_F16"},
    {OP_V_DIV_FIXUP_LEGACY_F16, GFX9, "V_DIV_FIXUP_F16"},
    {OP_V_INTERP_P2_F16, GFX9, "V_INTERP_P2_F16_opsel"},
    {OP_V_INTERP_P2_F16, GFX10, "V_INTERP_P2_F16"},
    {OP_V_INTERP_P2_LEGACY_F16, GFX9, "V_INTERP_P2_F16"},
    {OP_V_MAD_U64_U32, GFX11, "V_MAD_U64_U32_gfx11"},
    {OP_V_MAD_I64_I32, GFX11, "V_MAD_I64_I32_gfx11"},
    {OP_V_MAD_U64_U32, GFX12, "V_MAD_U64_U32"},
    {OP_V_MAD_I64_I32, GFX12, "V_MAD_I64_I32"},
    {OP_V_ADD_F64, GFX12, "V_ADD_F64_pseudo"},
    {OP_V_MUL_F64, GFX12, "V_MUL_F64_pseudo"},
    {OP_V_LSHLREV_B64, GFX12, "V_LSHLREV_B64_pseudo"},
    {OP_V_MIN_F64, GFX12, "V_MIN_NUM_F64"},
    {OP_V_MAX_F64, GFX12, "V_MAX_NUM_F64"},
    {OP_V_CVT_F32_FP8, GFX12, "V_CVT_F32_FP8_OP_SEL"},
    {OP_V_CVT_F32_BF8, GFX12, "V_CVT_F32_BF8_OP_SEL"},
    {OP_V_CVT_SR_FP8_F32, GFX12, "V_CVT_SR_FP8_F32_gfx12"},
    {OP_V_CVT_SR_BF8_F32, GFX12, "V_CVT_SR_BF8_F32_gfx12"},
    {OP_V_DOT2ACC_F32_BF16, GFX8, "V_DOT2C_F32_BF16"},
    {OP_S_ADD_NC_U64, GFX12, "S_ADD_U64"},
    {OP_S_SUB_NC_U64, GFX12, "S_SUB_U64"},
    {OP_V_ADD_NC_U64, GFX12_5, "V_ADD_U64"},
    {OP_V_SUB_NC_U64, GFX12_5, "V_SUB_U64"},
    {OP_S_LOAD_B96, GFX12, "S_LOAD_DWORDX3"},
    {OP_S_BUFFER_LOAD_B96, GFX12, "S_BUFFER_LOAD_DWORDX3"},
    {OP_FLAT_ATOMIC_SUB_CLAMP_U32, GFX12, "FLAT_ATOMIC_CSUB_U32"},
    {OP_IMAGE_ATOMIC_MIN_FLT, GFX12, "IMAGE_ATOMIC_MIN_FLT"},
    {OP_IMAGE_ATOMIC_MAX_FLT, GFX12, "IMAGE_ATOMIC_MAX_FLT"},
    {OP_IMAGE_MSAA_LOAD, GFX10, "IMAGE_MSAA_LOAD_X"},
    {OP_IMAGE_MSAA_LOAD, GFX11, "IMAGE_MSAA_LOAD"},
    {OP_LDS_PARAM_LOAD, GFX12, "DS_PARAM_LOAD"},
    {OP_LDS_DIRECT_LOAD, GFX12, "DS_DIRECT_LOAD"},
};

static Str capitals(Arena *arena, Str text)
{
    char *copy = arena_copy(arena, text.data, text.size);
    for (size_t i = 0; i < text.size; i++)
        copy[i] = (char)toupper((uint8_t)copy[i]);
    return (Str){copy, text.size};
}

static Str oldest_mnemonic(Opcode opcode)
{
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        const Variant *variant = &isa_variants[isa_by_opcode[family][opcode]];
        if (variant->opcode)
            return (Str){isa_names + variant->mnemonic, variant->mnemonic_size};
    }
    return isa_name(opcode);
}

/* CDNA3's first MFMAs are spelled as the older ones, with the source type joined to the shape. */
static Str usual_name(Arena *arena, Opcode opcode)
{
    Str name = oldest_mnemonic(opcode);
    if (opcode == OP_V_MFMA_F32_16X16X8_XF32 || opcode == OP_V_MFMA_F32_32X32X4_XF32 ||
        opcode == OP_V_MFMA_I32_32X32X16_I8 || opcode == OP_V_MFMA_I32_16X16X32_I8) {
        const char *last = memrchr(name.data, '_', name.size);
        name = str_format(arena, "%.*s%.*s", (int)(last - name.data), name.data,
                          STR_ARGS(str_skip(name, last + 1 - name.data)));
    }
    return capitals(arena, name);
}

static Str name_into_lds(Arena *arena, Str name)
{
    Str space = str_split(&name, '_'), verb = str_split(&name, '_');
    return str_format(arena, "%.*s_%.*s_LDS_%.*s", STR_ARGS(space), STR_ARGS(verb), STR_ARGS(name));
}

static bool has_lds_in_name(const Target *target, Opcode opcode)
{
    return (isa_format(opcode) == FORMAT_GLOBAL || isa_format(opcode) == FORMAT_SCRATCH) &&
           isa_signature(target, opcode)->rules & (RULE_LDS | RULE_WIDE_LDS);
}

static void add_name(Dictionary *dictionary, Str name, uint32_t entry)
{
    uint32_t *slot = names_slot(dictionary->arena, &dictionary->opcodes, name);
    *slot = *slot ? *slot : entry;
}

/* The target's own names come first.  LLVM's tests also use opcodes that their target lacks. */
Dictionary *dictionary_create(Arena *arena, const Target *target)
{
    Dictionary *dictionary = arena_new(arena, Dictionary);
    Str *names = arena_array(arena, Str, OPCODE_COUNT);
    *dictionary = (Dictionary){.arena = arena, .target = target, .names = names};
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++)
        names[opcode] = usual_name(arena, opcode);
    for (const Spelling *row = spellings; row < spellings + COUNT_OF(spellings); row++) {
        if (row->from <= target->generation)
            names[row->opcode] = str_from(row->name);
    }
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++) {
        if (isa_variant(target, opcode)->opcode == opcode)
            add_name(dictionary, names[opcode], opcode);
    }
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++) {
        if (has_lds_in_name(target, opcode))
            add_name(dictionary, name_into_lds(arena, names[opcode]), opcode | INTO_LDS);
    }
    for (const Spelling *row = spellings; row < spellings + COUNT_OF(spellings); row++) {
        if (row->from > target->generation || isa_has_opcode(target, row->opcode))
            add_name(dictionary, str_from(row->name), row->opcode);
        add_name(dictionary, usual_name(arena, row->opcode), row->opcode | SECOND_SPELLING);
    }
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++)
        add_name(dictionary, names[opcode], opcode);
    return dictionary;
}

#define IF(condition, suffix) ((uint64_t)(bool)(condition) << (suffix))

static bool has(const Machine *machine, unsigned place)
{
    return machine->operands[place].kind != OPERAND_NONE;
}

static bool is_atomic(const Machine *machine)
{
    return isa_traits(machine->opcode) & TRAIT_LOADS && isa_traits(machine->opcode) & TRAIT_STORES;
}

static bool has_encoding_suffix(const Target *target, Opcode opcode, Format format)
{
    if (opcode == OP_V_READFIRSTLANE_B32 || opcode == OP_V_READLANE_B32 ||
        opcode == OP_V_WRITELANE_B32 || opcode == OP_V_PERMLANE64_B32 ||
        opcode == OP_V_ACCVGPR_MOV_B32 || opcode == OP_V_SWAP_B32 || opcode == OP_V_SWAP_B16 ||
        opcode == OP_V_SWAPREL_B32 || opcode == OP_V_ILLEGAL)
        return false;
    if (format == FORMAT_VOP3P)
        return isa_traits(opcode) & TRAIT_MFMA || opcode == OP_V_ACCVGPR_READ_B32 ||
               opcode == OP_V_ACCVGPR_WRITE_B32;
    const Signature *signature = isa_signature(target, opcode);
    return format_in(format, FORMATS_SHORT_VALU | 1 << FORMAT_VOP3) &&
           !(signature->rules & RULE_ATTRIBUTE) &&
           signature->operands[SLOT_SRC1].accepts != ACCEPTS_LITERAL &&
           signature->operands[SLOT_SRC2].accepts != ACCEPTS_LITERAL;
}

static bool needs_true16(const Target *target, const Machine *machine)
{
    const Signature *signature = isa_signature(target, machine->opcode);
    bool has_high_half = false;
    for (unsigned slot = 0; slot <= SLOT_SRC2; slot++)
        has_high_half |= machine->operands[slot].modifiers & OPERAND_HIGH;
    return names_halves(target, machine->modifiers.flags) || machine->opcode == OP_V_MOV_B16 ||
           (has_high_half && !(signature->rules & RULE_OP_SEL));
}

static uint64_t vector_suffixes(const Target *target, const Machine *machine, Format format)
{
    Opcode opcode = machine->opcode;
    Encoding encoding = machine->encoding;
    bool is_dpp = is_dpp16(encoding) || is_dpp8(encoding), is_long = is_long_form(format, encoding);
    bool is_marked = has_encoding_suffix(target, opcode, format);
    bool is_16_bit = is_true16_opcode(target, opcode);
    bool is_short = !is_long && encoding != ENCODING_SDWA;
    bool takes_vgprs = isa_traits(opcode) & TRAIT_MFMA && target->family >= FAMILY_GFX90A &&
                       !(isa_signature(target, opcode)->rules & RULE_SPARSE) &&
                       machine->operands[SLOT_DST].kind == OPERAND_REGISTER &&
                       !is_agpr(&machine->operands[SLOT_DST]);
    return IF(takes_vgprs, SUFFIX_VGPR_ACCUMULATOR) |
           IF(is_16_bit, needs_true16(target, machine) ? SUFFIX_TRUE16 : SUFFIX_FAKE16) |
           IF(format == FORMAT_VOPC && !(isa_signature(target, opcode)->slots & 1),
              SUFFIX_NO_SDST) |
           IF(is_marked && is_short && (!is_dpp || format == FORMAT_VOPC), SUFFIX_E32) |
           IF((is_marked || encoding == ENCODING_E64) && is_long, SUFFIX_E64) |
           IF(encoding == ENCODING_SDWA, SUFFIX_SDWA) | IF(is_dpp, SUFFIX_DPP);
}

static uint64_t scalar_memory_suffixes(const Target *target, const Machine *machine)
{
    const Signature *signature = isa_signature(target, machine->opcode);
    if (!(signature->slots >> SLOT_SOFFSET & 1) || signature->rules & RULE_PREFETCH)
        return 0;
    bool has_register = has(machine, SLOT_SOFFSET);
    bool has_offset = !has_register || machine->modifiers.offset ||
                      machine->modifiers.flags & MODIFIER_BOTH_OFFSETS ||
                      target->generation >= GFX12;
    return IF(has_register, SUFFIX_SGPR) | IF(has_offset, SUFFIX_IMM);
}

static uint64_t buffer_suffixes(const Target *target, const Machine *machine)
{
    static const uint8_t modes[] = {SUFFIX_OFFSET, SUFFIX_OFFEN, SUFFIX_IDXEN, SUFFIX_BOTHEN};
    uint32_t flags = machine->modifiers.flags;
    const Signature *signature = isa_signature(target, machine->opcode);
    if (!signature->slots || signature->rules & RULE_LDS_ONLY)
        return 0;
    unsigned mode = modes[!!(flags & MODIFIER_OFFEN) + 2 * !!(flags & MODIFIER_IDXEN)];
    return IF(flags & MODIFIER_LDS, SUFFIX_LDS) | IF(flags & MODIFIER_TFE, SUFFIX_TFE) |
           IF(target->generation >= GFX12, SUFFIX_VBUFFER) |
           IF(true, flags & MODIFIER_ADDR64 ? SUFFIX_ADDR64 : mode);
}

static uint64_t image_suffixes(const Target *target, const Machine *machine)
{
    Generation generation = target->generation;
    bool is_ray = isa_signature(target, machine->opcode)->rules & RULE_RAY;
    bool has_list = machine->address_count > 1;
    return IF(is_atomic(machine) && !has(machine, SLOT_DST), SUFFIX_NO_RETURN) |
           IF(!is_ray, SUFFIX_DATA_DWORDS) | IF(!is_ray, SUFFIX_ADDRESS_DWORDS) |
           IF(is_ray && machine->modifiers.flags & MODIFIER_A16, SUFFIX_A16) |
           IF(generation < GFX12 && (has_list || is_ray),
              has_list ? SUFFIX_NSA : SUFFIX_SEQUENTIAL) |
           IF(target->family < FAMILY_GFX90A && is_atomic(machine),
              generation < GFX8 ? SUFFIX_GFX6_ATOMIC : SUFFIX_GFX8_ATOMIC) |
           IF(generation == GFX9 && target->family >= FAMILY_GFX90A, SUFFIX_GFX90A) |
           IF(generation >= GFX10, SUFFIX_GFX10 + MAX(generation, GFX10) - GFX10);
}

static bool has_agpr_data(const Machine *machine)
{
    return is_agpr(&machine->operands[SLOT_DST]) || is_agpr(&machine->operands[SLOT_DATA]);
}

/* Most LDS instructions that GFX8 has come in a second form that does not read m0. */
static uint64_t lds_suffixes(const Target *target, const Machine *machine)
{
    const Signature *signature = isa_signature(target, machine->opcode);
    bool is_old =
        isa_by_opcode[FAMILY_GFX8][machine->opcode] || name_has(machine->opcode, "cmpstore");
    bool has_twin = is_old && signature->traits & (TRAIT_LOADS | TRAIT_STORES) &&
                    !(signature->traits & TRAIT_READS_M0) &&
                    !name_has(machine->opcode, "permute") && !name_has(machine->opcode, "src2") &&
                    !name_has(machine->opcode, "swizzle");
    if (has_agpr_data(machine) &&
        (has(machine, SLOT_DATA1) || (has(machine, SLOT_DST) && has(machine, SLOT_DATA))))
        return IF(true, SUFFIX_AGPR);
    return IF(has_twin && target->generation >= GFX9 && !(machine->modifiers.flags & MODIFIER_GDS),
              SUFFIX_GFX9);
}

static uint64_t suffixes_of(const Target *target, const Machine *machine)
{
    Format format = isa_format_on(target, machine->opcode);
    bool returns = is_atomic(machine) && has(machine, SLOT_DST);
    bool has_base = has(machine, SLOT_BASE), has_address = has(machine, SLOT_ADDRESS);
    uint64_t returning = IF(returns, SUFFIX_RTN);
    uint32_t flags = machine->modifiers.flags;
    if (format_in(format, FORMATS_VALU))
        return vector_suffixes(target, machine, format);
    switch (format) {
    case FORMAT_SOP1:
        return IF(isa_signature(target, machine->opcode)->rules & RULE_BARRIER_ID,
                  machine->operands[SLOT_SRC0].kind == OPERAND_REGISTER ? SUFFIX_M0 : SUFFIX_IMM) |
               IF(machine->opcode == OP_S_SETPC_B64 && machine->marks & MARK_RETURN, SUFFIX_RETURN);
    case FORMAT_SOP2:
    case FORMAT_SOPK:
    case FORMAT_SOPC:
    case FORMAT_SOPP:
        return IF(machine->marks & MARK_SOFT_WAIT, SUFFIX_SOFT);
    case FORMAT_SMEM:
        return scalar_memory_suffixes(target, machine) | returning;

    case FORMAT_DS:
        return lds_suffixes(target, machine);
    case FORMAT_FLAT:
    case FORMAT_GLOBAL:
        return IF(has_base, SUFFIX_SADDR) | returning |
               IF(returns && has_agpr_data(machine), SUFFIX_AGPR);
    case FORMAT_SCRATCH:
        return IF(has_base, has_address ? SUFFIX_SVS : SUFFIX_SADDR) |
               IF(!has_base && !has_address, SUFFIX_ST);
    case FORMAT_MUBUF:
    case FORMAT_MTBUF:
        return buffer_suffixes(target, machine) | returning;
    case FORMAT_MIMG:
        return image_suffixes(target, machine);
    case FORMAT_EXP:
        return IF(flags & MODIFIER_ROW_EN, SUFFIX_ROW) | IF(flags & MODIFIER_DONE, SUFFIX_DONE);
    default:
        return 0;
    }
}

Shape shape_of(const Target *target, const Machine *machine)
{
    Shape shape = {.opcode = machine->opcode,
                   .encoding = machine->encoding,
                   .address_count = machine->address_count,
                   .suffixes = suffixes_of(target, machine)};
    shape.suffixes |= IF(machine->modifiers.flags & MODIFIER_LDS, SUFFIX_LDS);
    shape.suffixes |= IF(machine->modifiers.flags & MODIFIER_VOPD3, SUFFIX_VOPD3);
    return shape;
}

static unsigned dwords_for(const Machine *machine, Suffix suffix)
{
    if (suffix == SUFFIX_DATA_DWORDS)
        return MAX(machine->operands[SLOT_DST].size, machine->operands[SLOT_DATA].size);
    unsigned dwords = machine->operands[SLOT_ADDRESS].size;
    for (unsigned i = 0; i < machine->address_count; i++)
        dwords += machine->operands[PLACE_ADDRESSES + i].size;
    return dwords;
}

/* GFX10 moved these from VOP2 to VOP3, or gave them op_sel there, and LLVM has them twice. */
static bool has_gained_op_sel(const Target *target, Opcode opcode)
{
    const Variant *oldest = &isa_variants[isa_by_opcode[FAMILY_GFX8][opcode]];
    return isa_signature(target, opcode)->rules & RULE_OP_SEL && !name_has(opcode, "_nc_") &&
           (oldest->format == FORMAT_VOP2 || name_has(opcode, "v_align"));
}

/* The suffixes that stand right after the name, and that a reader can pass over. */
static void write_idle_suffixes(const Target *target, const Machine *machine, Buffer *out)
{
    static const char formats[] = "88664888";
    const Signature *signature = isa_signature(target, machine->opcode);
    Format format = isa_format_on(target, machine->opcode);
    const Operand *operands = machine->operands;
    if (signature->traits & TRAIT_WMMA) {
        bool is_in_place = signature->rules & RULE_SPARSE ||
                           (operands[SLOT_DST].kind == operands[SLOT_SRC2].kind &&
                            operands[SLOT_DST].value == operands[SLOT_SRC2].value);
        const char *form = is_in_place ? "twoaddr" : "threeaddr";
        if (target->generation == GFX11)
            buffer_format(out, "_%s_w%u", form, target->wave_size);
        else
            buffer_format(out, "_w%u_%s", target->wave_size, form);
    } else if (signature->rules & RULE_MIXED_FORMATS) {
        buffer_format(out, "_f%c_f%c", formats[machine->modifiers.cbsz % 8],
                      formats[machine->modifiers.blgp % 8]);
    } else if (name_has(machine->opcode, "global_load_tr")) {
        buffer_format(out, "_w%u", target->wave_size);
    } else if (format == FORMAT_VINTERP) {
        buffer_text(out, "_inreg");
    } else if (target->generation == GFX10 && has_gained_op_sel(target, machine->opcode)) {
        buffer_text(out, "_opsel");
    } else if ((format == FORMAT_MUBUF || format == FORMAT_MTBUF) &&
               target_has(target, FEATURE_UNPACKED_D16) && name_has(machine->opcode, "d16")) {
        buffer_text(out, "_gfx80");
    }
}

static void write_dual_half(const Dictionary *dictionary, const Machine *machine, Buffer *out)
{
    buffer_str(out, str_skip(dictionary->names[machine->opcode], strlen("V")));
    if (isa_format_on(dictionary->target, machine->opcode) == FORMAT_VOP3) {
        buffer_text(out, "_e64");
    } else if (has_encoding_suffix(dictionary->target, machine->opcode, FORMAT_VOP2)) {
        buffer_text(out, "_e32");
    }
}

void write_opcode_name(const Dictionary *dictionary, const Machine *machines, Buffer *out)
{
    const Target *target = dictionary->target;
    if (machines->encoding == ENCODING_DUAL_X) {
        buffer_text(out, "V_DUAL");
        write_dual_half(dictionary, &machines[0], out);
        buffer_text(out, "_X");
        write_dual_half(dictionary, &machines[1], out);
        buffer_text(out, machines->modifiers.flags & MODIFIER_VOPD3 ? "_e96" : "");
        buffer_text(out, target->generation == GFX11   ? "_gfx11"
                         : target->generation == GFX12 ? "_gfx12"
                                                       : "_gfx1250");
        return;
    }
    Str name = dictionary->names[machines->opcode];
    if (machines->modifiers.flags & MODIFIER_LDS && has_lds_in_name(target, machines->opcode))
        name = name_into_lds(dictionary->arena, name);
    buffer_str(out, name);
    write_idle_suffixes(target, machines, out);
    for (uint64_t left = suffixes_of(target, machines); left; left &= left - 1) {
        Suffix suffix = trailing_zeros(left);
        buffer_char(out, '_');
        buffer_str(out, name_among(suffix, SUFFIXES));
        if (suffix == SUFFIX_DATA_DWORDS || suffix == SUFFIX_ADDRESS_DWORDS)
            buffer_decimal(out, dwords_for(machines, suffix));
    }
}

/* Takes the last suffix off the name; false if it has none. */
static bool take_suffix(Str *name, uint64_t *suffixes)
{
    const char *mark = memrchr(name->data, '_', name->size);
    if (!mark)
        return false;
    Str word = str_skip(*name, mark + 1 - name->data);
    name->size -= word.size + 1;
    uint64_t dwords;
    if (str_starts_with(word, STR("V")) && read_integer(str_skip(word, 1), &dwords))
        word.size = 1;
    uint32_t suffix = find_among(word, SUFFIXES);
    *suffixes |= suffix == NO_INDEX ? 0 : UINT64_C(1) << suffix;
    return suffix != NO_INDEX || find_among(word, IDLE_SUFFIXES) != NO_INDEX;
}

static Encoding encoding_of(const Target *target, const Shape *shape)
{
    Format format = isa_format_on(target, shape->opcode);
    bool is_long = is_long_form(format, ENCODING_PLAIN), has_e64 = shape_has(shape, SUFFIX_E64);
    if (shape_has(shape, SUFFIX_DPP))
        return is_long || has_e64 ? ENCODING_E64_DPP : ENCODING_DPP;
    if (shape_has(shape, SUFFIX_SDWA))
        return ENCODING_SDWA;
    return has_e64 && !is_long ? ENCODING_E64 : ENCODING_PLAIN;
}

static bool read_shape(const Dictionary *dictionary, Str name, Shape *shape)
{
    uint64_t suffixes = 0;
    uint32_t entry;
    while (!(entry = names_find(&dictionary->opcodes, name))) {
        if (!take_suffix(&name, &suffixes))
            return false;
    }
    *shape = (Shape){.opcode = entry & OPCODE_MASK,
                     .is_second_spelling = entry & SECOND_SPELLING,
                     .suffixes = suffixes | IF(entry & INTO_LDS, SUFFIX_LDS)};
    shape->encoding = encoding_of(dictionary->target, shape);
    return true;
}

static bool read_dual_half(const Dictionary *dictionary, Str name, Shape *shape, Encoding encoding)
{
    bool is_known =
        read_shape(dictionary, str_format(dictionary->arena, "V%.*s", STR_ARGS(name)), shape);
    shape->encoding = encoding;
    return is_known && (is_short_format(isa_format_on(dictionary->target, shape->opcode)) ||
                        isa_has_encoding(dictionary->target, shape->opcode, ENCODING_VOPD3_X) ||
                        isa_has_encoding(dictionary->target, shape->opcode, ENCODING_VOPD3_Y));
}

unsigned read_opcode_name(const Dictionary *dictionary, Str name, Shape shapes[2])
{
    const char *middle = memmem(name.data, name.size, "_X_", strlen("_X_"));
    if (!str_starts_with(name, STR("V_DUAL_")) || !middle)
        return read_shape(dictionary, name, shapes);
    Str first = str_skip((Str){name.data, middle - name.data}, strlen("V_DUAL"));
    Str second = str_skip(name, middle + strlen("_X") - name.data);
    if (!read_dual_half(dictionary, first, &shapes[0], ENCODING_DUAL_X) ||
        !read_dual_half(dictionary, second, &shapes[1], ENCODING_DUAL_Y))
        return 0;
    shapes[0].suffixes |= IF(shape_has(&shapes[1], SUFFIX_VOPD3), SUFFIX_VOPD3);
    return 2;
}

const char *opcode_name_hint(const Dictionary *dictionary, Str name)
{
    uint64_t suffixes = 0;
    for (Str shorter = name; take_suffix(&shorter, &suffixes);)
        name = shorter;
    Guess guess = {.word = name};
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++) {
        if (isa_has_opcode(dictionary->target, opcode))
            guess_consider(&guess, dictionary->names[opcode]);
    }
    return guess_hint(dictionary->arena, &guess, "");
}
