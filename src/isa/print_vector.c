/* Prints the modifiers that follow the operands of a vector instruction. */
#include "isa/printer.h"

static void print_list(Buffer *out, const char *name, unsigned values, unsigned count,
                       unsigned bits)
{
    buffer_text(out, name);
    for (unsigned i = 0; i < count; i++) {
        buffer_char(out, i ? ',' : '[');
        buffer_char(out, (char)('0' + (values >> i * bits & low_mask(bits))));
    }
    buffer_char(out, ']');
}

/* A bit for each listed operand, unless all have their default. */
static void print_operand_bits(Printer *printer, const char *name, SlotList list, unsigned modifier,
                               bool default_bit)
{
    unsigned bits = 0;
    for (unsigned i = 0; i < list.count; i++)
        bits |= (unsigned)((printer->inst->operands[list.slots[i]].modifiers & modifier) != 0) << i;
    if (bits != (default_bit ? low_mask(list.count) : 0))
        print_list(printer->out, name, bits, list.count, 1);
}

static void print_op_sel(Printer *printer)
{
    const Signature *signature = printer->signature;
    if (has_op_sel_syntax(printer->target, signature, printer->inst->modifiers.flags))
        print_operand_bits(printer, " op_sel:", op_sel_slots(signature, printer->variant->format),
                           OPERAND_HIGH, false);
}

static void print_clamp_and_omod(Printer *printer)
{
    static const char OMODS[4][8] = {"", " mul:2", " mul:4", " div:2"};
    print_flag(printer, MODIFIER_CLAMP, " clamp");
    if (printer->inst->modifiers.omod)
        buffer_text(printer->out, OMODS[printer->inst->modifiers.omod % 4]);
}

static void print_named(Printer *printer, const char *text, const FieldName *names, unsigned value)
{
    const char *name = field_name(printer->target, names, value);
    if (value && name)
        buffer_format(printer->out, "%s%s", text, name);
    else
        print_setting(printer, text, value);
}

static void print_wmma_modifiers(Printer *printer)
{
    const Signature *signature = printer->signature;
    const Modifiers *modifiers = &printer->inst->modifiers;
    if (signature->rules & RULE_MIXED_FORMATS) {
        print_named(printer, " matrix_a_fmt:", MATRIX_FORMATS, modifiers->a_format);
        print_named(printer, " matrix_b_fmt:", MATRIX_FORMATS, modifiers->b_format);
    }
    if (signature->rules & RULE_MATRIX_SCALES) {
        const Operand *scales = &printer->inst->operands[first_scale_slot(signature)];
        print_named(printer, " matrix_a_scale:", MATRIX_SCALE_ROWS,
                    !!(scales[0].modifiers & OPERAND_HIGH));
        print_named(printer, " matrix_b_scale:", MATRIX_SCALE_ROWS,
                    !!(scales[1].modifiers & OPERAND_HIGH));
        print_named(printer, " matrix_a_scale_fmt:", MATRIX_SCALE_FORMATS,
                    modifiers->a_scale_format);
        print_named(printer, " matrix_b_scale_fmt:", MATRIX_SCALE_FORMATS,
                    modifiers->b_scale_format);
    }
    if (signature->rules & RULE_SPARSE)
        print_setting(printer, " index_key:", modifiers->index_key);
    print_flag(printer, MODIFIER_REUSE_A, " matrix_a_reuse");
    print_flag(printer, MODIFIER_REUSE_B, " matrix_b_reuse");
}

static void print_packed_modifiers(Printer *printer)
{
    const Signature *signature = printer->signature;
    const Modifiers *modifiers = &printer->inst->modifiers;
    SlotList sources = op_sel_slots(signature, FORMAT_VOP3P);
    print_op_sel(printer);
    if (signature->rules & RULE_SCALED && signature->traits & TRAIT_MFMA) {
        unsigned bits = (printer->inst->operands[SLOT_SRC3].modifiers & OPERAND_OP_SEL_HI ? 1 : 0) |
                        (printer->inst->operands[SLOT_SRC4].modifiers & OPERAND_OP_SEL_HI ? 2 : 0);
        print_list(printer->out, " op_sel_hi:", bits, 3, 1);
    } else if (signature->rules & RULE_OP_SEL_HI) {
        print_operand_bits(printer, " op_sel_hi:", sources, OPERAND_OP_SEL_HI,
                           !(signature->rules & RULE_MIX));
    }
    if (signature->traits & TRAIT_MFMA) {
        print_setting(printer, " cbsz:", modifiers->cbsz);
        print_setting(printer, " abid:", modifiers->abid);
        if (modifiers->blgp && blgp_negates(printer->target, signature))
            print_list(printer->out, " neg:", modifiers->blgp, 3, 1);
        else
            print_setting(printer, " blgp:", modifiers->blgp);
        return;
    }
    print_wmma_modifiers(printer);
    if (signature->rules & RULE_NEG_LO) {
        print_operand_bits(printer, " neg_lo:", sources, OPERAND_NEG, false);
        print_operand_bits(printer, " neg_hi:", sources, OPERAND_NEG_HI, false);
    }
    print_flag(printer, MODIFIER_CLAMP, " clamp");
}

static void print_vop3_modifiers(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    uint64_t rules = printer->signature->rules;
    if (rules & RULE_TRUTH_TABLE && modifiers->truth_table) {
        buffer_text(printer->out, " bitop3:");
        if (modifiers->truth_table <= 10)
            buffer_decimal(printer->out, modifiers->truth_table);
        else
            buffer_hex(printer->out, modifiers->truth_table);
    }
    if (rules & RULE_SWAPS) {
        print_flag(printer, MODIFIER_BOUND_CTRL, " bound_ctrl:1");
        print_flag(printer, MODIFIER_FETCH_INACTIVE, " fi:1");
    }
    print_flag(printer, MODIFIER_HIGH, " high");
    if (!(rules & RULE_ATTRIBUTE))
        print_op_sel(printer);
    if (rules & RULE_BYTE_SEL)
        print_setting(printer, " byte_sel:", modifiers->byte_select);
    if (rules & RULE_SCALE_SEL)
        print_setting(printer, " scale_sel:", modifiers->scale_select);
    print_clamp_and_omod(printer);
    if (rules & RULE_ATTRIBUTE)
        print_op_sel(printer);
}

static void print_select(Printer *printer, const char *name, unsigned slot)
{
    buffer_text(printer->out, name);
    buffer_text(printer->out, SDWA_SELECTS[printer->inst->operands[slot].select].name);
}

static void print_sdwa(Printer *printer)
{
    unsigned slots = printer->signature->slots;
    print_clamp_and_omod(printer);
    if (has_dst_sel(printer->signature, printer->variant->format)) {
        print_select(printer, " dst_sel:", SLOT_DST);
        buffer_text(printer->out, " dst_unused:");
        buffer_text(printer->out, SDWA_UNUSED[printer->inst->modifiers.dst_unused].name);
    }
    if (slots >> SLOT_SRC0 & 1)
        print_select(printer, " src0_sel:", SLOT_SRC0);
    if (slots >> SLOT_SRC1 & 1)
        print_select(printer, " src1_sel:", SLOT_SRC1);
}

static void print_dpp16(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    Buffer *out = printer->out;
    const DppControl *control = dpp_control_of(printer->target, modifiers->dpp_control);
    if (control) {
        buffer_char(out, ' ');
        buffer_text(out, control->name);
        if (control->least || control->first != control->last) {
            buffer_char(out, ':');
            buffer_decimal(out, modifiers->dpp_control - control->first + control->least);
        }
    } else {
        print_list(out, " quad_perm:", modifiers->dpp_control, 4, 2);
    }
    buffer_text(out, " row_mask:");
    buffer_hex(out, modifiers->row_mask);
    buffer_text(out, " bank_mask:");
    buffer_hex(out, modifiers->bank_mask);
    print_flag(printer, MODIFIER_BOUND_CTRL, " bound_ctrl:1");
    print_flag(printer, MODIFIER_FETCH_INACTIVE, " fi:1");
}

static void print_waits(Printer *printer)
{
    const Modifiers *modifiers = &printer->inst->modifiers;
    if (printer->variant->format == FORMAT_VINTERP)
        buffer_format(printer->out, " wait_exp:%u", modifiers->wait_other);
    else if (printer->target->generation == GFX11)
        buffer_format(printer->out, " wait_vdst:%u", modifiers->wait_valu);
    else
        buffer_format(printer->out, " wait_va_vdst:%u wait_vm_vsrc:%u", modifiers->wait_valu,
                      modifiers->wait_other);
}

void print_vector_modifiers(Printer *printer)
{
    Format format = printer->variant->format;
    Encoding encoding = printer->inst->encoding;
    if (format == FORMAT_VOP3P) {
        print_packed_modifiers(printer);
    } else if (format == FORMAT_VINTERP || format == FORMAT_LDSDIR) {
        print_flag(printer, MODIFIER_CLAMP, " clamp");
        print_op_sel(printer);
        print_waits(printer);
    } else if (is_long_form(format, encoding)) {
        print_vop3_modifiers(printer);
    }

    if (encoding == ENCODING_SDWA) {
        print_sdwa(printer);
    } else if (is_dpp16(encoding)) {
        print_dpp16(printer);
    } else if (is_dpp8(encoding)) {
        print_list(printer->out, " dpp8:", printer->inst->modifiers.dpp_control, 8, 3);
        print_flag(printer, MODIFIER_FETCH_INACTIVE, " fi:1");
    }
}
