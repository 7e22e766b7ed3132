/* Prints the bytes between two symbols as instructions or as data, with their relocations.
 *
 * Each section is decoded once: the labels of branch targets are put into its text afterwards.
 */
#include <stdlib.h>

#include "asm/disassembler.h"

enum { WORDS_PER_LINE = 4, SHORTEST_ZERO_RUN = 16 };

void walk_print_label(Buffer *out, uint32_t section, uint64_t offset)
{
    buffer_text(out, ".L");
    buffer_decimal(out, section);
    buffer_char(out, '_');
    buffer_hex(out, offset);
}

static void print_reference(const Disassembler *dis, const Relocation *relocation,
                            const char *specifier, Buffer *out)
{
    const Symbol *symbol = &dis->object->symbols.data[relocation->symbol];
    int64_t addend = relocation->addend;
    if (symbol->type == STT_SECTION) {
        walk_print_label(out, symbol->section, 0);
        addend = (int64_t)((uint64_t)addend + symbol->value);
    } else if (symbol->name.size) {
        asm_print_symbol_name(symbol->name, out);
    } else {
        buffer_char(out, '0');
    }
    buffer_text(out, specifier);
    buffer_text(out, addend > 0 ? "+" : "");
    if (addend)
        buffer_decimal(out, addend);
}

const Relocation *walk_relocation_within(const Walk *walk, size_t size)
{
    const Relocation *next = walk->next_relocation;
    return next != walk->relocations_end && next->offset < walk->offset + size ? next : NULL;
}

void walk_print_relocations(Walk *walk, size_t size)
{
    for (const Relocation *next; (next = walk_relocation_within(walk, size));
         walk->next_relocation++) {
        buffer_format(walk->out, "\t.reloc .+%d, %s, ", (int)(next->offset - walk->offset),
                      relocation_name(next->type));
        print_reference(walk->dis, next, "", walk->out);
        buffer_char(walk->out, '\n');
    }
}

/* ---- Instructions ---- */

#define SYMBOLIC_RELOCATION UINT32_MAX

/* The value is an offset in the section, or stands for the next relocation. */
static void print_symbolic(const void *data, uint32_t value, Buffer *out)
{
    const Walk *walk = data;
    const Relocation *relocation = walk->next_relocation;
    if (value == SYMBOLIC_RELOCATION)
        print_reference(walk->dis, relocation, asm_specifier_text(relocation->type), out);
    else
        walk_print_label(out, walk->index, value);
}

static void make_symbolic(Operand *operand, uint32_t value)
{
    operand->kind = OPERAND_SYMBOLIC;
    operand->value = value;
}

/* Shows the relocation as an operand; false if the syntax has no way to. */
static bool absorb_relocation(const Walk *walk, Inst *inst, unsigned size)
{
    const Relocation *relocation = walk->next_relocation;
    bool is_alone =
        relocation + 1 == walk->relocations_end || relocation[1].offset >= walk->offset + size;
    bool is_wide = inst->operands[SLOT_SRC0].kind == OPERAND_WIDE_LITERAL ||
                   inst->operands[SLOT_SRC1].kind == OPERAND_WIDE_LITERAL;
    unsigned field_size = is_wide ? 8 : 4;
    if (!is_alone || relocation->offset != walk->offset + size - field_size || !relocation->symbol)
        return false;
    if (relocation->type == RELOCATION_REL16 && isa_traits(inst->opcode) & TRAIT_BRANCH) {
        make_symbolic(&inst->operands[SLOT_SRC0], SYMBOLIC_RELOCATION);
        return true;
    }
    Operand *literal = NULL;
    unsigned literal_count = 0;
    for (Operand *operand = inst->operands; operand < inst->operands + SLOT_COUNT; operand++) {
        bool is_found = operand->kind == (is_wide ? OPERAND_WIDE_LITERAL : OPERAND_LITERAL);
        literal = is_found ? operand : literal;
        literal_count += is_found;
    }
    if (literal_count != 1 || inst->encoding == ENCODING_DUAL_X ||
        !*asm_specifier_text(relocation->type) || relocation_size(relocation->type) > field_size)
        return false;
    make_symbolic(literal, SYMBOLIC_RELOCATION);
    return true;
}

static void label_branch(Walk *walk, Inst *inst)
{
    Operand *distance = &inst->operands[SLOT_SRC0];
    size_t target = walk->offset + 4 + 4 * sign_extend(distance->value, 16);
    if (target > walk->section->data.size)
        return;
    vec_push(&walk->dis->job->arena, &walk->branch_targets, target);
    make_symbolic(distance, target);
}

static bool assembles_back(const Target *target, const Inst inst[2], const char *code,
                           unsigned size)
{
    if (isa_validate(target, inst))
        return false;
    EncodedInst encoded = isa_encode(target, inst);
    bool is_same = 4U * encoded.count == size;
    for (unsigned i = 0; is_same && i < encoded.count; i++)
        is_same = memcmp(&encoded.words[i], code + 4 * i, 4) == 0;
    return is_same;
}

/* The syntax has no way to set spare bits, so the words are kept, and a comment says what they do.
 */
static void print_words_with_meaning(Walk *walk, const Inst inst[2], const char *code,
                                     unsigned size)
{
    walk_print_relocations(walk, size);
    for (unsigned at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, code + at, sizeof word);
        buffer_format(walk->out, "%s0x%08x", at ? ", " : "\t.long ", word);
    }
    buffer_text(walk->out, " ; ");
    isa_print(walk->target, inst, NULL, walk->out);
    buffer_char(walk->out, '\n');
}

/* Returns the bytes that it has printed, or 0 if they are no instruction. */
static unsigned print_instruction(Walk *walk, size_t room)
{
    Inst inst[2];
    const char *code = walk->section->data.data + walk->offset;
    unsigned size = walk->offset % 4 ? 0 : isa_decode(walk->target, code, room, inst);
    if (!size)
        return 0;
    if (!assembles_back(walk->target, inst, code, size)) {
        print_words_with_meaning(walk, inst, code, size);
        return size;
    }
    bool has_relocation = walk_relocation_within(walk, size);
    bool is_absorbed = has_relocation && absorb_relocation(walk, inst, size);
    if (has_relocation && !is_absorbed)
        walk_print_relocations(walk, size);
    if (!has_relocation && isa_traits(inst->opcode) & TRAIT_BRANCH)
        label_branch(walk, inst);

    size_t line_start = walk->out->size;
    buffer_char(walk->out, '\t');
    isa_print(walk->target, inst, &(SymbolPrinter){print_symbolic, walk}, walk->out);
    if (walk->dis->options->show_encoding)
        asm_print_encoding(walk->out, line_start, (Str){code, size}, 0, 0);
    buffer_char(walk->out, '\n');
    walk->next_relocation += is_absorbed;
    return size;
}

static int compare_offsets(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* A branch into the middle of a line gets a label that is assigned before that line. */
static size_t print_target_label(const Walk *walk, uint32_t target, Buffer *out)
{
    uint32_t dword = target / 4;
    while (!walk->line_positions[dword])
        dword--;
    walk_print_label(out, walk->index, target);
    if (4 * dword == target)
        buffer_text(out, ":\n");
    else
        buffer_format(out, " = .+%u\n", target - 4 * dword);
    return walk->line_positions[dword];
}

/* Works from the end, so that each byte of the text moves once. */
static void insert_labels(Walk *walk)
{
    IdVec *targets = &walk->branch_targets;
    Buffer label = {.arena = &walk->dis->job->arena}, *out = walk->out;
    if (!targets->count)
        return;
    qsort(targets->data, targets->count, sizeof(uint32_t), compare_offsets);
    uint32_t count = 0;
    for (uint32_t i = 0, before = 0; i < targets->count; before = targets->data[i++]) {
        if (targets->data[i] != before) { /* offset 0 has its label already */
            print_target_label(walk, targets->data[i], &label);
            targets->data[count++] = targets->data[i];
        }
    }
    size_t unmoved = out->size, shift = label.size;
    buffer_extend(out, shift);
    while (count--) {
        label.size = 0;
        size_t position = print_target_label(walk, targets->data[count], &label);
        memmove(out->data + position + shift, out->data + position, unmoved - position);
        shift -= label.size;
        memcpy(out->data + position + shift, label.data, label.size);
        unmoved = position;
    }
}

/* ---- Data ---- */

static size_t print_pointer(Walk *walk, size_t room)
{
    const Relocation *relocation = walk->next_relocation;
    size_t size = relocation_size(relocation->type);
    bool is_plain = relocation->type == RELOCATION_ABS64 || relocation->type == RELOCATION_ABS32;
    if (!is_plain || size > room || !relocation->symbol)
        return 0;
    buffer_text(walk->out, size == 8 ? "\t.quad " : "\t.long ");
    print_reference(walk->dis, walk->next_relocation++, "", walk->out);
    buffer_char(walk->out, '\n');
    return size;
}

size_t walk_print_data(Walk *walk, size_t room)
{
    size_t size;
    if (walk_relocation_within(walk, 1) && (size = print_pointer(walk, room)))
        return size;
    walk_print_relocations(walk, 1);
    if (walk_relocation_within(walk, room))
        room = walk->next_relocation->offset - walk->offset;

    const char *bytes = walk->section->data.data + walk->offset;
    size = walk->section->type == SHT_NOBITS ? room : 0;
    while (size < room && !bytes[size])
        size++;
    if (size >= SHORTEST_ZERO_RUN || walk->section->type == SHT_NOBITS) {
        size -= size < room ? size % 4 : 0;
        buffer_format(walk->out, "\t.zero %zu\n", size);
        return size;
    }
    size_t unit = room >= 4 && walk->offset % 4 == 0 ? 4 : 1;
    size = MIN(room / unit, unit == 4 ? WORDS_PER_LINE : 4 - walk->offset % 4) * unit;
    buffer_text(walk->out, unit == 4 ? "\t.long " : "\t.byte ");
    for (size_t i = 0; i < size; i += unit) {
        uint32_t value = 0;
        memcpy(&value, bytes + i, unit);
        buffer_hex(walk->out, value);
        buffer_text(walk->out, i + unit < size ? ", " : "\n");
    }
    return size;
}

/* ---- Sections of code ---- */

static void mark_line(Walk *walk)
{
    if (walk->out->size > UINT32_MAX)
        fail(walk->dis->job, (Location){walk->dis->object->source, NO_OFFSET},
             "the text would exceed the limit of 4 GiB");
    if (walk->offset % 4 == 0)
        walk->line_positions[walk->offset / 4] = walk->out->size;
}

void walk_print_code(Walk *walk)
{
    size_t size = walk->section->data.size;
    walk->line_positions = arena_array(&walk->dis->job->arena, uint32_t, size / 4 + 1);
    mark_line(walk);
    for (size_t limit; (limit = walk_print_symbols(walk)) > walk->offset;) {
        while (walk->offset < limit) {
            mark_line(walk);
            size_t room = limit - walk->offset, printed = print_instruction(walk, room);
            walk->offset += printed ? printed : walk_print_data(walk, MIN(room, 4));
        }
    }
    mark_line(walk);
    insert_labels(walk);
}
