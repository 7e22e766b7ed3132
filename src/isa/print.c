/* Prints mnemonics, registers and constants as llvm-mc does. */
#include "isa/printer.h"

static const char INLINE_FLOATS[][12] = {"0.5",  "-0.5", "1.0",  "-1.0",      "2.0",
                                         "-2.0", "4.0",  "-4.0", "0.15915494"};

/* Below 1000. */
static inline char *write_small_number(char *next, unsigned number)
{
    if (number >= 100)
        *next++ = (char)('0' + number / 100);
    if (number >= 10)
        *next++ = (char)('0' + number / 10 % 10);
    *next++ = (char)('0' + number % 10);
    return next;
}

/* At most "[255:255]". */
static inline char *write_register_numbers(char *next, unsigned first, unsigned size)
{
    if (size <= 1)
        return write_small_number(next, first);
    *next++ = '[';
    next = write_small_number(next, first);
    *next++ = ':';
    next = write_small_number(next, first + size - 1);
    *next++ = ']';
    return next;
}

static void print_register_numbers(Buffer *out, unsigned first, unsigned size)
{
    char *end = write_register_numbers(buffer_extend(out, sizeof "[255:255]"), first, size);
    out->size = (size_t)(end - out->data);
}

/* The commonest operand, a plain VGPR or SGPR, with its separator in one step. */
static void print_plain_register(Printer *printer, const Operand *operand)
{
    char *next = buffer_extend(printer->out, sizeof ", v[255:255]");
    *next = ',';
    next += printer->has_operands;
    *next++ = ' ';
    *next++ = operand->value >= REG_VGPR0 ? 'v' : 's';
    next = write_register_numbers(next, operand->value % 256, operand->size);
    printer->out->size = (size_t)(next - printer->out->data);
    printer->has_operands = true;
}

void isa_print_register(const Target *target, unsigned reg, unsigned size, Buffer *out)
{
    if (reg >= REG_UPPER_VGPR0 && reg < REG_AGPR0) {
        buffer_format(out, size > 1 ? "v[%u:%u]" : "v%u", reg - REG_VGPR0,
                      reg - REG_VGPR0 + size - 1);
    } else if (reg >= REG_VGPR0) {
        buffer_char(out, reg >= REG_AGPR0 ? 'a' : 'v');
        print_register_numbers(out, reg % 256, size);
    } else if (reg < REG_VCC) {
        buffer_char(out, 's');
        print_register_numbers(out, reg, size);
    } else if (reg >= REG_TTMP0 && reg < REG_M0) {
        buffer_text(out, "ttmp");
        print_register_numbers(out, reg - REG_TTMP0, size);
    } else {
        const char *name = size == 2 ? field_name(target, SPECIAL_REGISTER_PAIRS, reg) : NULL;
        name = name ? name : field_name(target, SPECIAL_REGISTERS, reg);
        buffer_text(out, name ? name : "invalid_register");
    }
}

static DataType constant_type(const Printer *printer, unsigned slot)
{
    const OperandFacts *facts = &printer->signature->operands[slot];
    return facts->type == DATA_MASK && printer->target->wave_size == 64 ? DATA_I64 : facts->element;
}

static void print_inline(Printer *printer, unsigned code, DataType type)
{
    if (code < CODE_FIRST_FLOAT) {
        buffer_decimal(printer->out, inline_integer(code));
        return;
    }
    buffer_text(printer->out, INLINE_FLOATS[code - CODE_FIRST_FLOAT]);
    if (code == CODE_LAST_FLOAT && constant_width(type) == 64)
        buffer_text(printer->out, "309189532");
}

/* Whether the literal's text would assemble to an inline constant. */
static bool looks_inline(const Printer *printer, unsigned slot)
{
    const Signature *signature = printer->signature;
    Operand operand = printer->inst->operands[slot];
    bool is_bits = takes_exact_bits(signature, slot) || signature->rules & RULE_SPLATS_CONSTANTS;
    DataType type = is_bits ? DATA_I32 : constant_type(printer, slot);
    return signature->operands[slot].accepts & ACCEPTS_INLINE &&
           inline_code(printer->target, type, isa_constant_bits(printer->target, type, operand));
}

static void print_literal(Printer *printer, unsigned slot)
{
    const Operand *operand = &printer->inst->operands[slot];
    int32_t number = (int32_t)operand->value;
    bool is_marked = operand->modifiers & OPERAND_FORCED_LITERAL || looks_inline(printer, slot);
    bool is_small = printer->variant->format == FORMAT_SOPK && number >= -16 && number <= 64;
    bool is_negative_half =
        number < 0 && number >= INT16_MIN && takes_exact_bits(printer->signature, slot);
    if (is_marked)
        buffer_text(printer->out, "lit(");
    if (is_small || is_negative_half)
        buffer_decimal(printer->out, number);
    else
        buffer_hex(printer->out, operand->value);
    if (is_marked)
        buffer_char(printer->out, ')');
}

/* An integer of 32 bits stands for the upper half of an f64. */
static void print_wide_literal(Printer *printer, unsigned slot)
{
    uint64_t bits = wide_literal_bits(printer->inst, slot);
    DataType type = printer->signature->operands[slot].type;
    bool is_marked = printer->inst->operands[slot].modifiers & OPERAND_FORCED_LITERAL;
    bool is_always_wide = has_wide_constant(printer->signature);
    if (is_always_wide && !is_marked && !(uint32_t)bits &&
        !inline_code(printer->target, DATA_I32, bits >> 32)) {
        buffer_hex(printer->out, bits >> 32);
        return;
    }
    is_marked |= isa_constant(printer->target, type, bits).kind != OPERAND_NONE ||
                 (type == DATA_F64 && (fits_unsigned(bits, 32) || fits_signed((int64_t)bits, 32)));
    buffer_text(printer->out, is_marked ? "lit64(" : "");
    buffer_hex(printer->out, bits);
    buffer_text(printer->out, is_marked ? ")" : "");
}

/* Without real-true16, op_sel names the half wherever the syntax has it. */
static void print_half(Printer *printer, unsigned slot)
{
    const Operand *operand = &printer->inst->operands[slot];
    if (!is_true16(printer->target, printer->signature, slot) || !is_vector_register(operand))
        return;
    bool is_high = operand->modifiers & OPERAND_HIGH;
    if (names_halves(printer->target, printer->inst->modifiers.flags))
        buffer_text(printer->out, is_high ? ".h" : ".l");
    else if (is_high && !(printer->signature->rules & RULE_OP_SEL))
        buffer_text(printer->out, ".h");
}

/* As in llc's text, an upper VGPR is named by its lower bits, and in full in a comment. */
static void print_register_operand(Printer *printer, unsigned slot)
{
    const Operand *operand = &printer->inst->operands[slot];
    bool is_upper = is_upper_vgpr(operand);
    unsigned named = is_upper ? REG_VGPR0 + operand->value % NAMED_VGPRS : operand->value;
    isa_print_register(printer->target, named, operand->size, printer->out);
    print_half(printer, slot);
    if (is_upper) {
        buffer_text(printer->out, " /*");
        isa_print_register(printer->target, operand->value, operand->size, printer->out);
        buffer_text(printer->out, "*/");
    }
}

static void print_value(Printer *printer, unsigned slot)
{
    const Operand *operand = &printer->inst->operands[slot];
    switch (operand->kind) {
    case OPERAND_REGISTER:
        print_register_operand(printer, slot);
        break;
    case OPERAND_INLINE:
        print_inline(printer, operand->value, constant_type(printer, slot));
        break;
    case OPERAND_LITERAL:
        print_literal(printer, slot);
        break;
    case OPERAND_WIDE_LITERAL:
        print_wide_literal(printer, slot);
        break;
    case OPERAND_IMMEDIATE:
        print_immediate(printer, printer->signature->operands[slot].syntax, operand->value);
        break;
    case OPERAND_SYMBOLIC:
        printer->symbols->print(printer->symbols->data, operand->value, printer->out);
        break;
    case OPERAND_VIRTUAL:
        buffer_char(printer->out, '%');
        buffer_decimal(printer->out, operand->value);
        break;
    default:
        buffer_text(printer->out, "off");
    }
}

static void print_modified_value(Printer *printer, unsigned slot)
{
    const Operand *operand = &printer->inst->operands[slot];
    unsigned modifiers = operand->modifiers & (OPERAND_NEG | OPERAND_ABS | OPERAND_SEXT);
    Buffer *out = printer->out;
    print_separator(printer);
    if (!modifiers || printer->signature->rules & RULE_NEG_LO) {
        print_value(printer, slot);
        return;
    }
    /* "-1" would be another constant than 1 with its sign flipped. */
    bool spells_neg = modifiers == OPERAND_NEG && operand->kind != OPERAND_REGISTER;
    if (modifiers & OPERAND_SEXT)
        buffer_text(out, "sext(");
    if (modifiers & OPERAND_NEG)
        buffer_text(out, spells_neg ? "neg(" : "-");
    if (modifiers & OPERAND_ABS)
        buffer_char(out, '|');
    print_value(printer, slot);
    if (modifiers & OPERAND_ABS)
        buffer_char(out, '|');
    if (spells_neg || modifiers & OPERAND_SEXT)
        buffer_char(out, ')');
}

void print_operand(Printer *printer, unsigned slot)
{
    const Operand *operand = &printer->inst->operands[slot];
    bool is_numbered = operand->value < REG_VCC ||
                       (operand->value >= REG_VGPR0 && operand->value < REG_UPPER_VGPR0);
    if (operand->kind == OPERAND_REGISTER && is_numbered && !operand->modifiers &&
        !is_true16(printer->target, printer->signature, slot))
        print_plain_register(printer, operand);
    else
        print_modified_value(printer, slot);
}

static const char *encoding_suffix(const Printer *printer)
{
    const Variant *variant = printer->variant;
    bool is_compare = variant->format == FORMAT_VOPC;
    bool is_bare = !printer->signature->slots;
    if (printer->signature->rules & RULE_NO_SUFFIX && is_basic_encoding(printer->inst->encoding))
        return "";
    switch (printer->inst->encoding) {
    case ENCODING_PLAIN:
        return variant->encodings >> ENCODING_E64 & 1 && !is_bare ? "_e32" : "";
    case ENCODING_E64:
        return is_bare ? "" : "_e64";
    case ENCODING_SDWA:
        return is_bare || (is_compare && printer->target->generation == GFX8) ? "" : "_sdwa";
    case ENCODING_DPP:
    case ENCODING_DPP8:
        return is_bare || is_compare ? "" : "_dpp";
    case ENCODING_E64_DPP:
    case ENCODING_E64_DPP8:
        return "_e64_dpp";
    default:
        return "";
    }
}

static void print_attribute(Printer *printer)
{
    print_separator(printer);
    buffer_text(printer->out, "attr");
    buffer_decimal(printer->out, printer->inst->modifiers.attribute);
    buffer_char(printer->out, '.');
    buffer_char(printer->out, "xyzw"[printer->inst->modifiers.channel % 4]);
}

static void print_arithmetic_operands(Printer *printer)
{
    const Inst *inst = printer->inst;
    const Signature *signature = printer->signature;
    bool has_attribute = signature->rules & RULE_ATTRIBUTE;
    unsigned slots = signature->slots;
    if (is_dual_encoding(table_encoding(inst)) && inst->opcode == OP_V_CNDMASK_B32)
        slots &= ~(1u << SLOT_SRC2);
    if (signature->operands[SLOT_SRC0].syntax == SYNTAX_OPTIONAL &&
        !inst->operands[SLOT_SRC0].value)
        return;
    for (; slots; slots &= slots - 1) {
        unsigned slot = trailing_zeros(slots);
        if (has_attribute && slot == SLOT_SRC1) {
            print_attribute(printer);
            has_attribute = false;
        }
        print_operand(printer, slot);
    }
    if (has_attribute)
        print_attribute(printer);
}

static void print_one(const Target *target, const Inst *inst, const SymbolPrinter *symbols,
                      Buffer *out)
{
    const Variant *variant = isa_variant(target, inst->opcode);
    Printer printer = {target,  inst, variant, isa_signature(target, inst->opcode),
                       symbols, out,  false};
    Str mnemonic = isa_mnemonic(target, inst->opcode);
    Format format = isa_format_on(target, inst->opcode);
    if (is_dual_encoding(inst->encoding)) {
        buffer_text(out, "v_dual");
        mnemonic = str_skip(mnemonic, 1);
    }
    buffer_str(out, mnemonic);
    if (format_in(format, FORMATS_SALU)) {
        print_arithmetic_operands(&printer);
    } else if (format_in(format, FORMATS_VECTOR)) {
        for (const char *suffix = encoding_suffix(&printer); *suffix; suffix++)
            buffer_char(out, *suffix);
        print_arithmetic_operands(&printer);
        print_vector_modifiers(&printer);
    } else if (format == FORMAT_EXP) {
        print_export_operands(&printer);
    } else {
        print_memory_operands(&printer);
    }
}

void isa_print(const Target *target, const Inst *inst, const SymbolPrinter *symbols, Buffer *out)
{
    print_one(target, inst, symbols, out);
    if (inst->encoding == ENCODING_DUAL_X) {
        buffer_text(out, " :: ");
        print_one(target, inst + 1, symbols, out);
    }
}
