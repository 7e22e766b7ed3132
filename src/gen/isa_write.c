/* Writes opcodes.h and the arrays that isa/tables.h declares.
 *
 * Variants are grouped by generation, so that a run for one processor touches few pages.  Names and
 * signatures are stored once and referred to by 16-bit numbers, which need no relocation.
 */
#include <ctype.h>

#include "gen/isa_model.h"

enum { MNEMONIC_SLOTS = 8192 };

typedef struct {
    Str name;
    unsigned opcode, families;
} MnemonicRow;

typedef struct {
    Model *model;
    Arena *arena;
    Buffer *out;
    NameTable name_offsets, signature_numbers;
    Buffer names, signatures;
    unsigned name_bytes, signature_count;
    MnemonicRow *mnemonics;
} Writer;

static const char NOTICE[] = "/* Generated from src/isa/tables. */\n";

void write_constant(Buffer *out, const char *prefix, Str name)
{
    buffer_text(out, prefix);
    for (size_t i = 0; i < name.size; i++)
        buffer_char(out, (char)toupper((unsigned char)name.data[i]));
}

static void write_flags(Buffer *out, const char *prefix, const Words *words)
{
    buffer_text(out, "0");
    vec_each (word, words) {
        buffer_text(out, " | ");
        write_constant(out, prefix, *word);
    }
}

void write_opcodes(const Model *model, Buffer *out)
{
    buffer_text(out, NOTICE);
    buffer_text(out,
                "#ifndef WAVEC_ISA_OPCODES_H\n#define WAVEC_ISA_OPCODES_H\n\ntypedef enum {\n");
    vec_each (opcode, &model->opcodes) {
        write_constant(out, "    OP_", opcode->name);
        buffer_text(out, ",\n");
    }
    buffer_text(out, "    OPCODE_COUNT\n} Opcode;\n\n#endif\n");
}

static unsigned name_offset(Writer *writer, Str name)
{
    uint32_t *offset = names_slot(writer->arena, &writer->name_offsets, name);
    if (!*offset) {
        *offset = writer->name_bytes;
        writer->name_bytes += name.size;
        buffer_format(&writer->names, "    \"%.*s\"\n", STR_ARGS(name));
        ENSURE(writer->model->job, writer->name_bytes <= UINT16_MAX);
    }
    return *offset;
}

static void write_operand(Buffer *out, const OperandRow *operand)
{
    static const char LETTERS[] = "vasck";
    static const char *const CLASSES[] = {"VGPR", "AGPR", "SGPR", "INLINE", "LITERAL"};
    if (!operand->type.size) {
        buffer_text(out, "{0}, ");
        return;
    }
    write_constant(out, "{DATA_", operand->type);
    write_constant(out, ", DATA_", operand->element);
    write_constant(out, ", SYNTAX_", operand->syntax.size ? operand->syntax : STR("value"));
    buffer_text(out, ", 0");
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
        if (operand->accepts.size &&
            memchr(operand->accepts.data, LETTERS[i], operand->accepts.size))
            buffer_format(out, " | ACCEPTS_%s", CLASSES[i]);
    buffer_text(out, operand->takes_neg ? " | ACCEPTS_NEG" : "");
    buffer_text(out, operand->takes_abs ? " | ACCEPTS_ABS" : "");

    buffer_format(out, ", {%u, %u, %u}}, ", operand->sizes[0], operand->sizes[1],
                  operand->sizes[2]);
}

static unsigned signature_number(Writer *writer, const VariantRow *variant)
{
    Buffer text = {.arena = writer->arena};
    buffer_text(&text, "    {");
    write_flags(&text, "RULE_", &variant->rules);
    buffer_text(&text, ", ");
    write_flags(&text, "TRAIT_", &variant->traits);
    unsigned slots = 0;
    for (unsigned slot = 0; slot < SLOTS; slot++)
        slots |= (variant->operands[slot].type.size != 0) << slot;
    buffer_format(&text, ", %#x, %u, {", slots, variant->matrix_rows);
    for (unsigned slot = 0; slot < SLOTS; slot++)
        write_operand(&text, &variant->operands[slot]);
    buffer_text(&text, "}},\n");

    uint32_t *number = names_slot(writer->arena, &writer->signature_numbers, buffer_view(&text));
    if (!*number) {
        *number = ++writer->signature_count;
        buffer_str(&writer->signatures, buffer_view(&text));
    }
    return *number;
}

static unsigned families_of(const Model *model, const VariantRow *variant)
{
    unsigned families = 0;
    vec_each (processor, &model->processors)
        if (processor->generation == variant->generation && processor->sets >> variant->set & 1)
            families |= 1u << processor->family;
    return families;
}

static void sort_variants(Writer *writer)
{
    Model *model = writer->model;
    VariantRow *sorted = arena_array(writer->arena, VariantRow, model->variants.count);
    unsigned count = 1;
    for (unsigned generation = 0; generation < GENERATIONS; generation++) {
        vec_each (variant, &model->variants) {
            if (!variant->opcode || variant->generation != generation)
                continue;
            vec_push(writer->arena, &model->opcodes.data[variant->opcode].variants, count);
            sorted[count++] = *variant;
        }
    }
    model->variants.data = sorted;
}

static bool decodes_by_number(const VariantRow *variant)
{
    return words_contain(&variant->encodings, "plain") && !words_contain(&variant->rules, "scaled");
}

/* Chains the variants that share a number: gives the previous one, or 0. */
static unsigned claim_number(Writer *writer, NameTable *owners, unsigned index)
{
    const VariantRow *variant = &writer->model->variants.data[index];
    Str key = str_format(writer->arena, "[%u][NUMBER_INDEX(FORMAT_%.*s, %u)]", variant->generation,
                         STR_ARGS(variant->format), variant->number);
    uint32_t *owner = names_slot(writer->arena, owners, key);
    unsigned previous = *owner;
    *owner = index;
    if (previous && writer->model->variants.data[previous].set == variant->set)
        fail(writer->model->job, variant->location, "GFX%g has another instruction of this number",
             generation_version(variant->generation) / 10.0);
    return previous;
}

static void write_variants(Writer *writer)
{
    const Model *model = writer->model;
    Buffer *out = writer->out;
    NameTable owners = {0};
    buffer_text(out, "const Variant isa_variants[] = {\n    {.set = NO_SET},\n");
    for (unsigned i = 1; i < model->variants.count; i++) {
        const VariantRow *variant = &model->variants.data[i];
        buffer_format(out, "    {%u, %#x, %u, %u, %u, ", variant->opcode, variant->number,
                      signature_number(writer, variant), name_offset(writer, variant->mnemonic),
                      decodes_by_number(variant) ? claim_number(writer, &owners, i) : 0);
        write_flags(out, "1 << ENCODING_", &variant->encodings);
        buffer_format(out, ", %zu, FORMAT_%.*s, %u, %u},\n", variant->mnemonic.size,
                      STR_ARGS(variant->format), variant->set, variant->dual);
    }
    buffer_text(out, "};\n\nconst uint16_t isa_by_number[GENERATION_COUNT][NUMBER_INDEXES] = {\n");
    vec_each (owner, &owners.entries)
        if (owner->value)
            buffer_format(out, "    %.*s = %u,\n", STR_ARGS(*owner), owner->value);
    buffer_text(out,
                "};\n\nconst uint16_t isa_by_dual_number[GENERATION_COUNT][DUAL_NUMBERS] = {\n");
    for (unsigned i = 1; i < model->variants.count; i++)
        if (model->variants.data[i].dual != NO_DUAL)
            buffer_format(out, "    [%u][%u] = %u,\n", model->variants.data[i].generation,
                          model->variants.data[i].dual, i);
    buffer_text(out, "};\n\n");
}

static void write_families(Writer *writer)
{
    const Model *model = writer->model;
    Buffer *out = writer->out;
    buffer_text(out, "const uint16_t isa_by_opcode[FAMILY_COUNT][OPCODE_COUNT] = {\n");
    for (unsigned family = 0; family < model->families.count; family++) {
        write_constant(out, "    [FAMILY_", model->families.data[family]);
        buffer_text(out, "] = {");
        vec_each (opcode, &model->opcodes) {
            unsigned found = 0;
            vec_each (index, &opcode->variants) {
                if (!(families_of(model, &model->variants.data[*index]) >> family & 1))
                    continue;
                if (found)
                    fail(model->job, opcode->location, "two rows apply to the family %.*s",
                         STR_ARGS(model->families.data[family]));
                found = *index;
            }
            buffer_format(out, "%u,", found);
        }
        buffer_text(out, "},\n");
    }
    buffer_text(out, "};\n\n");
}

/* GFX11's variant, or else the newest. */
static const VariantRow *main_variant(const Model *model, const OpcodeRow *opcode)
{
    vec_each (index, &opcode->variants)
        if (model->variants.data[*index].generation == GFX11)
            return &model->variants.data[*index];
    return &model->variants.data[vec_last(&opcode->variants)];
}

static unsigned commuted_opcode(const Model *model, unsigned number)
{
    const OpcodeRow *opcode = &model->opcodes.data[number];
    if (opcode->commutes)
        return number;
    if (opcode->swapped.size) {
        unsigned other = names_find(&model->opcode_by_name, opcode->swapped);
        if (!other)
            fail(model->job, opcode->location, "swapped= names no instruction");
        return other;
    }
    for (unsigned other = 1; other < model->opcodes.count; other++)
        if (str_equal(model->opcodes.data[other].swapped, opcode->name))
            return other;
    return 0;
}

static void write_opcode_facts(Writer *writer)
{
    const Model *model = writer->model;
    buffer_text(writer->out, "const OpcodeFacts isa_opcodes[OPCODE_COUNT] = {\n");
    buffer_format(writer->out, "    {%u, 0, 0, %zu, FORMAT_COUNT},\n",
                  name_offset(writer, model->opcodes.data[0].name),
                  model->opcodes.data[0].name.size);
    for (unsigned i = 1; i < model->opcodes.count; i++) {
        const OpcodeRow *opcode = &model->opcodes.data[i];
        const VariantRow *variant = main_variant(model, opcode);
        buffer_format(writer->out, "    {%u, %u, %u, %zu, FORMAT_%.*s},\n",
                      name_offset(writer, opcode->name), signature_number(writer, variant),
                      commuted_opcode(model, i), opcode->name.size, STR_ARGS(variant->format));
    }
    buffer_text(writer->out, "};\n\n");
}

static void add_mnemonic(Writer *writer, Str name, const VariantRow *variant)
{
    for (uint32_t slot = str_hash(name);; slot++) {
        MnemonicRow *row = &writer->mnemonics[slot % MNEMONIC_SLOTS];
        if (!row->opcode || (row->opcode == variant->opcode && str_equal(row->name, name))) {
            unsigned families = row->families | families_of(writer->model, variant);
            *row = (MnemonicRow){name, variant->opcode, families};
            return;
        }
    }
}

/* GFX11 renamed much, and from it on an instruction answers to its earlier names too. */
static void add_mnemonics(Writer *writer, const VariantRow *variant)
{
    const Model *model = writer->model;
    add_mnemonic(writer, variant->mnemonic, variant);
    vec_each (alias, &variant->aliases)
        add_mnemonic(writer, *alias, variant);
    if (variant->generation < GFX11)
        return;
    vec_each (index, &model->opcodes.data[variant->opcode].variants) {
        const VariantRow *earlier = &model->variants.data[*index];
        if (earlier->generation >= GFX11 - 1 && earlier->generation < variant->generation)
            add_mnemonic(writer, earlier->mnemonic, variant);
    }
}

static void write_mnemonics(Writer *writer)
{
    const Model *model = writer->model;
    writer->mnemonics = arena_array(writer->arena, MnemonicRow, MNEMONIC_SLOTS);
    for (unsigned i = 1; i < model->variants.count; i++)
        add_mnemonics(writer, &model->variants.data[i]);

    buffer_format(writer->out, "const Mnemonic isa_mnemonics[%d] = {\n", MNEMONIC_SLOTS);
    for (unsigned slot = 0; slot < MNEMONIC_SLOTS; slot++) {
        const MnemonicRow *row = &writer->mnemonics[slot];
        if (!row->opcode)
            continue;
        buffer_format(writer->out, "    [%u] = {%u, %u, 0", slot, name_offset(writer, row->name),
                      row->opcode);
        for (unsigned family = 0; family < model->families.count; family++)
            if (row->families >> family & 1)
                write_constant(writer->out, " | 1 << FAMILY_", model->families.data[family]);
        buffer_format(writer->out, ", %zu},\n", row->name.size);
    }
    buffer_text(writer->out, "};\n\n");
}

void write_tables(Model *model, Buffer *out)
{
    Arena *arena = &model->job->arena;
    Writer writer = {model,          arena, out, .names.arena = arena, .signatures.arena = arena,
                     .name_bytes = 1};
    sort_variants(&writer);
    buffer_text(out, NOTICE);
    write_variants(&writer);
    write_families(&writer);
    write_opcode_facts(&writer);
    write_mnemonics(&writer);

    write_processors(model, out);
    buffer_format(out, "const Signature isa_signatures[] = {\n    {0},\n%.*s};\n\n",
                  STR_ARGS(writer.signatures));
    /* Offset 0 means "new" while names are stored.  The padding lets a name be copied in blocks. */
    buffer_format(out, "const char isa_names[%u] = \" \"\n%.*s;\n", writer.name_bytes + 64,
                  STR_ARGS(writer.names));
}
