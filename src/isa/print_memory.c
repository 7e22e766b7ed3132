/* Prints the operands and modifiers of memory instructions and exports. */
#include "isa/printer.h"

static bool has_slot(const Printer *printer, unsigned slot)
{
    return printer->signature->slots >> slot & 1;
}

static void print_if_taken(Printer *printer, unsigned slot)
{
    if (has_slot(printer, slot))
        print_operand(printer, slot);
}

/* The one register field of a buffer, image or scalar instruction. */
static void print_data_or_result(Printer *printer)
{
    if (has_slot(printer, SLOT_DATA))
        print_operand(printer, SLOT_DATA);
    else if (printer->inst->operands[SLOT_DST].kind != OPERAND_NONE)
        print_operand(printer, SLOT_DST);
}

static void print_signed_hex(Buffer *out, int32_t value)
{
    if (value < 0)
        buffer_char(out, '-');
    buffer_hex(out, (uint64_t)(value < 0 ? -(int64_t)value : value));
}

static void print_temporal_hint(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    const FieldName *hints = temporal_hints(printer->signature);
    const char *name = field_name(printer->target, hints, modifiers->temporal_hint);
    if (hints != ATOMIC_HINTS && modifiers->temporal_hint == HINT_BYPASS &&
        modifiers->scope == SCOPE_SYSTEM)
        name = hints == LOAD_HINTS ? "TH_LOAD_BYPASS" : "TH_STORE_BYPASS";
    buffer_text(printer->out, " th:");
    if (name)
        buffer_text(printer->out, name);
    else
        buffer_hex(printer->out, modifiers->temporal_hint);
}

static void print_cache_policy(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    if (printer->target->generation >= GFX12) {
        print_flag(printer, MODIFIER_SCALE_OFFSET, " scale_offset");
        if (modifiers->temporal_hint)
            print_temporal_hint(printer);
        if (modifiers->scope) {
            buffer_text(printer->out, " scope:");
            buffer_text(printer->out, SCOPES[modifiers->scope % 4].name);
        }
        print_flag(printer, MODIFIER_NV, " nv");
        return;
    }
    bool renamed =
        target_has(printer->target, FEATURE_SCOPE_BITS) && printer->variant->format != FORMAT_SMEM;
    print_flag(printer, MODIFIER_GLC, renamed ? " sc0" : " glc");
    print_flag(printer, MODIFIER_SLC, renamed ? " nt" : " slc");
    print_flag(printer, MODIFIER_DLC, " dlc");
    print_flag(printer, MODIFIER_SCC, renamed ? " sc1" : " scc");
}

static void print_scalar_offsets(Printer *printer)
{
    const Inst *inst = printer->inst;
    if (inst->operands[SLOT_SOFFSET].kind == OPERAND_NONE) {
        print_separator(printer);
        print_signed_hex(printer->out, inst->modifiers.offset /
                                           (target_has(printer->target, FEATURE_SMRD) ? 4 : 1));
        return;
    }
    print_operand(printer, SLOT_SOFFSET);
    if (inst->modifiers.offset || inst->modifiers.flags & MODIFIER_BOTH_OFFSETS ||
        printer->target->generation >= GFX12) {
        buffer_text(printer->out, " offset:");
        print_signed_hex(printer->out, inst->modifiers.offset);
    }
}

static void print_prefetch(Printer *printer)
{
    print_if_taken(printer, SLOT_BASE);
    print_separator(printer);
    print_signed_hex(printer->out, printer->inst->modifiers.offset);
    if (printer->inst->operands[SLOT_SOFFSET].kind == OPERAND_NONE)
        buffer_text(printer->out, ", null");
    else
        print_operand(printer, SLOT_SOFFSET);
    print_operand(printer, SLOT_SRC4);
}

static void print_smem(Printer *printer)
{
    if (printer->signature->rules & RULE_PREFETCH) {
        print_prefetch(printer);
        return;
    }
    print_if_taken(printer, SLOT_SRC4);
    print_data_or_result(printer);
    print_if_taken(printer, SLOT_BASE);
    if (has_slot(printer, SLOT_SOFFSET))
        print_scalar_offsets(printer);
    print_cache_policy(printer);
}

static void print_ds(Printer *printer)
{
    int32_t offset = printer->inst->modifiers.offset;
    for (unsigned slot = SLOT_DST; slot <= SLOT_DATA1; slot++)
        print_if_taken(printer, slot);
    if (printer->signature->rules & RULE_TWO_OFFSETS) {
        print_setting(printer, " offset0:", offset & 0xff);
        print_setting(printer, " offset1:", offset >> 8);
    } else if (printer->signature->rules & RULE_SWIZZLE && offset) {
        buffer_text(printer->out, " offset:");
        print_swizzle(printer, (unsigned)offset);
    } else {
        print_setting(printer, " offset:", offset);
    }
    if (printer->inst->modifiers.flags & MODIFIER_GDS || printer->signature->rules & RULE_GDS_ONLY)
        buffer_text(printer->out, " gds");
}

static void print_flat(Printer *printer)
{
    const Operand *operands = printer->inst->operands;
    Slot first = loads_asynchronously(printer->signature) ? SLOT_DATA : SLOT_DST;
    if (operands[first].kind != OPERAND_NONE)
        print_operand(printer, first);
    print_if_taken(printer, SLOT_ADDRESS);
    if (first != SLOT_DATA)
        print_if_taken(printer, SLOT_DATA);
    if (operands[SLOT_BASE].kind != OPERAND_NONE)
        print_operand(printer, SLOT_BASE);
    else if (printer->inst->opcode == OP_TENSOR_SAVE)
        buffer_text(printer->out, " null");
    else if (printer->variant->format != FORMAT_FLAT)
        print_if_taken(printer, SLOT_BASE);
    print_setting(printer, " offset:", printer->inst->modifiers.offset);
    print_cache_policy(printer);
    print_flag(printer, MODIFIER_LDS, " lds");
}

static void print_buffer_format(Printer *printer)
{
    Buffer *out = printer->out;
    unsigned format = printer->inst->modifiers.dimension_or_format;
    bool is_unified = printer->target->generation >= GFX10;
    int split = is_unified ? split_buffer_format(printer->target, format) : (int)format;
    if (format == DEFAULT_BUFFER_FORMAT)
        return;
    if (split < 0) {
        print_setting(printer, " format:", format);
        return;
    }
    const char *data = DATA_FORMATS[split & 15].name;
    const char *number = field_name(printer->target, NUMBER_FORMATS, split >> 4 & 7);
    bool shows_data = (split & 15) != DEFAULT_BUFFER_FORMAT;
    if (is_unified)
        buffer_format(out, split ? " format:[BUF_FMT_%s_%s]" : " format:[BUF_FMT_%s]%.0s", data,
                      number);
    else if (shows_data && split >> 4)
        buffer_format(out, " format:[BUF_DATA_FORMAT_%s,BUF_NUM_FORMAT_%s]", data, number);
    else if (shows_data)
        buffer_format(out, " format:[BUF_DATA_FORMAT_%s]", data);
    else
        buffer_format(out, " format:[BUF_NUM_FORMAT_%s]", number);
}

static void print_buffer(Printer *printer)
{
    print_data_or_result(printer);
    print_if_taken(printer, SLOT_ADDRESS);
    print_if_taken(printer, SLOT_BASE);
    if (has_slot(printer, SLOT_SOFFSET) &&
        printer->inst->operands[SLOT_SOFFSET].kind == OPERAND_NONE)
        buffer_text(printer->out, printer->target->generation >= GFX12 ? ", null" : ", 0");
    else
        print_if_taken(printer, SLOT_SOFFSET);
    if (printer->variant->format == FORMAT_MTBUF)
        print_buffer_format(printer);
    print_flag(printer, MODIFIER_IDXEN, " idxen");
    print_flag(printer, MODIFIER_OFFEN, " offen");
    print_flag(printer, MODIFIER_ADDR64, " addr64");
    print_setting(printer, " offset:", printer->inst->modifiers.offset);

    bool is_lds_store = printer->signature->rules & RULE_LDS_ONLY;
    print_flag(printer, is_lds_store ? MODIFIER_LDS : 0, " lds");
    print_cache_policy(printer);
    print_flag(printer, is_lds_store ? 0 : MODIFIER_LDS, " lds");
    print_flag(printer, MODIFIER_TFE, " tfe");
}

static void print_image_address(Printer *printer)
{
    const Inst *inst = printer->inst;
    const Operand *tuple = &inst->operands[SLOT_ADDRESS];
    unsigned dwords = inst->address_count ? inst->address_count : tuple->size;
    bool is_list = inst->address_count ||
                   (printer->target->generation >= GFX12 && tuple->kind == OPERAND_REGISTER);
    if (!is_list) {
        print_operand(printer, SLOT_ADDRESS);
        return;
    }
    AddressGroups groups = image_address_groups(printer->target, inst, dwords);
    print_separator(printer);
    buffer_text(printer->out, dwords > 1 ? "[" : "");
    for (unsigned i = 0, dword = 0; i < groups.count; dword += groups.sizes[i++]) {
        unsigned first = inst->address_count ? REG_VGPR0 + (unsigned)inst->addresses[dword]
                                             : tuple->value + dword;
        buffer_text(printer->out, i ? ", " : "");
        isa_print_register(printer->target, first, groups.sizes[i], printer->out);
    }
    buffer_text(printer->out, dwords > 1 ? "]" : "");
}

static void print_image(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    print_data_or_result(printer);
    print_image_address(printer);
    print_operand(printer, SLOT_BASE);
    print_if_taken(printer, SLOT_SAMPLER);
    if (printer->signature->rules & RULE_RAY) {
        print_flag(printer, MODIFIER_A16, " a16");
        return;
    }
    if (modifiers->dmask) {
        buffer_text(printer->out, " dmask:");
        buffer_hex(printer->out, modifiers->dmask);
    }
    if (printer->target->generation >= GFX10) {
        buffer_text(printer->out, " dim:SQ_RSRC_IMG_");
        buffer_text(printer->out, DIMENSIONS[modifiers->dimension_or_format % 8].name);
    }
    print_flag(printer, MODIFIER_UNORM, " unorm");
    print_cache_policy(printer);
    print_flag(printer, MODIFIER_R128, " r128");
    print_flag(printer, MODIFIER_A16, " a16");
    print_flag(printer, MODIFIER_TFE, " tfe");
    print_flag(printer, MODIFIER_LWE, " lwe");
    print_flag(printer, MODIFIER_DA, " da");
    print_flag(printer, MODIFIER_D16, " d16");
}

static void print_tensor(Printer *printer)
{
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC3; slot++)
        if (printer->inst->operands[slot].kind != OPERAND_NONE)
            print_operand(printer, slot);
    print_cache_policy(printer);
}

void print_memory_operands(Printer *printer)
{
    Format format = isa_format(printer->inst->opcode);
    if (format == FORMAT_SMEM)
        print_smem(printer);
    else if (format == FORMAT_DS)
        print_ds(printer);
    else if (format == FORMAT_TENSOR)
        print_tensor(printer);
    else if (format == FORMAT_MIMG)
        print_image(printer);
    else if (format == FORMAT_MUBUF || format == FORMAT_MTBUF)
        print_buffer(printer);
    else
        print_flat(printer);
}

void print_export_operands(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    unsigned target = modifiers->export_target;
    const char *name = field_name(printer->target, EXPORT_TARGETS, target);
    if (name)
        buffer_format(printer->out, " %s", name);
    else if (target >= EXPORT_PARAM0 && printer->target->generation < GFX11)
        buffer_format(printer->out, " param%u", target - EXPORT_PARAM0);
    else
        buffer_format(printer->out, " invalid_target_%u", target);

    /* A compressed export has two registers, and names each twice. */
    for (unsigned i = 0; i < 4; i++) {
        if (modifiers->export_enable >> i & 1) {
            print_operand(printer, SLOT_SRC0 + (modifiers->flags & MODIFIER_COMPR ? i / 2 : i));
        } else {
            print_separator(printer);
            buffer_text(printer->out, "off");
        }
    }
    print_flag(printer, MODIFIER_DONE, " done");
    print_flag(printer, MODIFIER_COMPR, " compr");
    print_flag(printer, MODIFIER_VM, " vm");
    print_flag(printer, MODIFIER_ROW_EN, " row_en");
}
