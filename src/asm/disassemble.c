/* Prints an object as assembly that gives the same object again.
 *
 * Bytes become an instruction or a descriptor only if encoding that gives the same bytes back;
 * everything else is data.  Each section is decoded once: the labels of branch targets are put into
 * its text afterwards.
 */
#include <stdlib.h>

#include "asm/disassembler.h"

enum { WORDS_PER_LINE = 4, SHORTEST_ZERO_RUN = 16, TEXT_BYTES_PER_CODE_BYTE = 10 };

/* The printing of one section. */
typedef struct {
    Disassembler *dis;
    Buffer *out;
    uint32_t index;
    const Section *section;
    const Target *target;
    size_t offset;
    const uint32_t *next_symbol, *symbols_end;
    const Relocation *next_relocation, *relocations_end;
    uint32_t *line_positions; /* for each dword of code, where the line that starts there does */
    IdVec branch_targets;
} Walk;

static void print_label(Buffer *out, uint32_t section, uint64_t offset)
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
        print_label(out, symbol->section, 0);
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

/* The relocation within the next `size` bytes, if any. */
static const Relocation *relocation_within(const Walk *walk, size_t size)
{
    const Relocation *next = walk->next_relocation;
    return next != walk->relocations_end && next->offset < walk->offset + size ? next : NULL;
}

static void print_relocations_within(Walk *walk, size_t size)
{
    for (const Relocation *next; (next = relocation_within(walk, size)); walk->next_relocation++) {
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
        print_label(out, walk->index, value);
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
    if (!is_alone || relocation->offset != walk->offset + size - 4 || !relocation->symbol)
        return false;
    if (relocation->type == RELOCATION_REL16 && isa_traits(inst->opcode) & TRAIT_BRANCH) {
        make_symbolic(&inst->operands[SLOT_SRC0], SYMBOLIC_RELOCATION);
        return true;
    }
    Operand *literal = NULL;
    unsigned literal_count = 0;
    for (Operand *operand = inst->operands; operand < inst->operands + SLOT_COUNT; operand++) {
        literal = operand->kind == OPERAND_LITERAL ? operand : literal;
        literal_count += operand->kind == OPERAND_LITERAL;
    }
    if (literal_count != 1 || inst->encoding == ENCODING_DUAL_X ||
        !*asm_specifier_text(relocation->type) || relocation_size(relocation->type) != 4)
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

static unsigned decode_exactly(const Target *target, const char *code, size_t room, Inst inst[2])
{
    unsigned size = isa_decode(target, code, room, inst);
    if (!size || isa_validate(target, inst))
        return 0;
    EncodedInst encoded = isa_encode(target, inst);
    bool is_same = 4U * encoded.count == size;
    for (unsigned i = 0; is_same && i < encoded.count; i++)
        is_same = memcmp(&encoded.words[i], code + 4 * i, 4) == 0;
    return is_same ? size : 0;
}

/* Returns the bytes that it has printed, or 0 if they are no instruction. */
static unsigned print_instruction(Walk *walk, size_t room)
{
    Inst inst[2];
    const char *code = walk->section->data.data + walk->offset;
    unsigned size = walk->offset % 4 ? 0 : decode_exactly(walk->target, code, room, inst);
    if (!size)
        return 0;
    bool has_relocation = relocation_within(walk, size);
    bool is_absorbed = has_relocation && absorb_relocation(walk, inst, size);
    if (has_relocation && !is_absorbed)
        print_relocations_within(walk, size);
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
    print_label(out, walk->index, target);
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

/* Prints one line of at most `room` bytes, and returns how many it holds. */
static size_t print_data(Walk *walk, size_t room)
{
    size_t size;
    if (relocation_within(walk, 1) && (size = print_pointer(walk, room)))
        return size;
    print_relocations_within(walk, 1);
    if (relocation_within(walk, room))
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

/* ---- Descriptors ---- */

/* The stored count takes in the reserved SGPRs, and the directive does not. */
static void split_sgprs(const Target *target, Descriptor *descriptor)
{
    uint32_t *values = descriptor->fields, total = values[KD_NEXT_FREE_SGPR];
    values[KD_RESERVE_XNACK_MASK] = descriptor_defaults(target).fields[KD_RESERVE_XNACK_MASK];
    values[KD_RESERVE_VCC] = true;
    values[KD_RESERVE_FLAT_SCRATCH] = total > target->addressable_sgprs;
    if (target->generation < GFX10)
        values[KD_NEXT_FREE_SGPR] =
            MIN(total - descriptor_reserved_sgprs(target, descriptor), target->addressable_sgprs);
}

static bool points_at(const Disassembler *dis, const Relocation *relocation, const Symbol *kernel)
{
    const Symbol *symbol = &dis->object->symbols.data[relocation->symbol];
    return relocation->type == RELOCATION_REL64 && symbol->section == kernel->section &&
           symbol->value + relocation->addend - DESCRIPTOR_ENTRY_OFFSET_AT == kernel->value;
}

static bool print_descriptor(Walk *walk, const Symbol *symbol)
{
    const Object *object = walk->dis->object;
    const Symbol *kernel = kernel_of_descriptor(walk->dis, symbol);
    const Relocation *entry = relocation_within(walk, DESCRIPTOR_BYTES);
    if (!kernel || object->target.os != OS_AMDHSA || !entry ||
        entry->offset != walk->offset + DESCRIPTOR_ENTRY_OFFSET_AT ||
        !points_at(walk->dis, entry, kernel) ||
        (walk->next_symbol != walk->symbols_end &&
         object->symbols.data[*walk->next_symbol].value < walk->offset + DESCRIPTOR_BYTES))
        return false;
    const uint8_t *bytes = (const uint8_t *)walk->section->data.data + walk->offset;
    uint8_t encoded[DESCRIPTOR_BYTES];
    Descriptor descriptor = descriptor_decode(&object->target, bytes);
    split_sgprs(&object->target, &descriptor);
    descriptor_encode(&object->target, &descriptor, encoded);
    if (memcmp(encoded, bytes, sizeof encoded) != 0)
        return false;

    buffer_text(walk->out, "\t.amdhsa_kernel ");
    asm_print_symbol_name(kernel->name, walk->out);
    buffer_char(walk->out, '\n');
    descriptor_print(&object->target, &descriptor, object->code_object_version, walk->out);
    buffer_text(walk->out, "\t.end_amdhsa_kernel\n");
    walk->next_relocation++;
    walk->offset += DESCRIPTOR_BYTES;
    return true;
}

/* ---- Symbols and sections ---- */

static void print_about(Buffer *out, const char *directive, Str name)
{
    buffer_format(out, "\t%s ", directive);
    asm_print_symbol_name(name, out);
}

static const Symbol *descriptor_of(const Disassembler *dis, const Symbol *kernel)
{
    Str name = str_format(&dis->job->arena, "%.*s.kd", STR_ARGS(kernel->name));
    const Symbol *symbol = &dis->object->symbols.data[names_find(&dis->names, name)];
    return kernel_of_descriptor(dis, symbol) ? symbol : NULL;
}

static void print_visibility(Buffer *out, Str name, unsigned visibility)
{
    static const char directives[][12] = {"", ".internal", ".hidden", ".protected"};
    if (visibility == STV_DEFAULT)
        return;
    print_about(out, directives[visibility], name);
    buffer_char(out, '\n');
}

static void print_attributes(Buffer *out, const Symbol *symbol, unsigned visibility)
{
    if (symbol->binding != STB_LOCAL) {
        print_about(out, symbol->binding == STB_WEAK ? ".weak" : ".globl", symbol->name);
        buffer_char(out, '\n');
    }
    print_visibility(out, symbol->name, visibility);
    if (symbol->type == STT_FUNC || symbol->type == STT_OBJECT) {
        print_about(out, ".type", symbol->name);
        buffer_text(out, symbol->type == STT_FUNC ? ",@function\n" : ",@object\n");
    } else if (symbol->type == STT_AMDGPU_HSA_KERNEL) {
        print_about(out, ".amdgpu_hsa_kernel", symbol->name);
        buffer_char(out, '\n');
    }
}

/* A kernel has its descriptor's visibility until that is printed. */
static void print_symbol(Walk *walk, const Symbol *symbol)
{
    const Disassembler *dis = walk->dis;
    const Symbol *descriptor = descriptor_of(dis, symbol),
                 *kernel = kernel_of_descriptor(dis, symbol);
    buffer_char(walk->out, '\n');
    if (kernel && print_descriptor(walk, symbol))
        return;
    if (kernel)
        print_visibility(walk->out, kernel->name, kernel->visibility);
    print_attributes(walk->out, symbol, descriptor ? descriptor->visibility : symbol->visibility);
    if (symbol->size) {
        print_about(walk->out, ".size", symbol->name);
        buffer_format(walk->out, ", %llu\n", (unsigned long long)symbol->size);
    }
    asm_print_symbol_name(symbol->name, walk->out);
    buffer_text(walk->out, ":\n");
}

/* Prints the symbols at the current offset, and gives the offset of the next. */
static size_t print_symbols(Walk *walk)
{
    while (walk->next_symbol != walk->symbols_end) {
        const Symbol *symbol = &walk->dis->object->symbols.data[*walk->next_symbol];
        if (symbol->value > walk->offset)
            return symbol->value;
        walk->next_symbol++;
        print_symbol(walk, symbol);
    }
    return section_size(walk->section);
}

static void print_section_header(const Walk *walk)
{
    const Section *section = walk->section;
    uint64_t flags = section->flags & ~(uint64_t)(SHF_GROUP | SHF_LINK_ORDER);
    flags &= section->entry_size ? flags : ~(uint64_t)SHF_MERGE;
    buffer_char(walk->out, '\n');
    print_about(walk->out, ".section", section->name);
    buffer_text(walk->out, ",\"");
    for (const SectionFlag *flag = section_flags; flag->letter; flag++)
        if (flags & flag->bit)
            buffer_char(walk->out, flag->letter);
    const SectionType *type = section_types;
    while (type->type && type->type != section->type)
        type++;
    if (type->type)
        buffer_format(walk->out, "\",@%s", type->name);
    else
        buffer_format(walk->out, "\",@%#x", section->type);
    if (flags & SHF_MERGE)
        buffer_format(walk->out, ",%llu", (unsigned long long)section->entry_size);
    buffer_format(walk->out, "\n\t.p2align %u\n", trailing_zeros(section->alignment));
    print_label(walk->out, walk->index, 0);
    buffer_text(walk->out, ":\n");
}

static void mark_line(Walk *walk)
{
    if (walk->out->size > UINT32_MAX)
        fail(walk->dis->job, (Location){walk->dis->object->source, NO_OFFSET},
             "the text would exceed the limit of 4 GiB");
    if (walk->offset % 4 == 0)
        walk->line_positions[walk->offset / 4] = walk->out->size;
}

static void print_code(Walk *walk)
{
    size_t size = walk->section->data.size;
    walk->line_positions = arena_array(&walk->dis->job->arena, uint32_t, size / 4 + 1);
    mark_line(walk);
    for (size_t limit; (limit = print_symbols(walk)) > walk->offset;) {
        while (walk->offset < limit) {
            mark_line(walk);
            size_t room = limit - walk->offset, printed = print_instruction(walk, room);
            walk->offset += printed ? printed : print_data(walk, MIN(room, 4));
        }
    }
    mark_line(walk);
    insert_labels(walk);
}

static void print_section(Disassembler *dis, uint32_t index)
{
    const Section *section = &dis->object->sections.data[index];
    Walk walk = {
        .dis = dis,
        .out = dis->out,
        .index = index,
        .section = section,
        .target = &dis->object->target,
        .next_symbol = dis->symbols[index].data,
        .symbols_end = dis->symbols[index].data + dis->symbols[index].count,
        .next_relocation = section->relocations.data,
        .relocations_end = section->relocations.data + section->relocations.count,
    };
    print_section_header(&walk);
    if (section->flags & SHF_EXECINSTR && section->type != SHT_NOBITS)
        print_code(&walk);
    for (size_t limit; (limit = print_symbols(&walk)) > walk.offset;)
        walk.offset += print_data(&walk, limit - walk.offset);
    print_relocations_within(&walk, 1);
}

/* What a linker made is made again by the next; debug sections have lost their relocations. */
static bool is_printed(const Disassembler *dis, uint32_t index)
{
    const Section *section = &dis->object->sections.data[index];
    if (!dis->object->is_linked)
        return true;
    return (section->flags & SHF_ALLOC || section->type == SHT_NOTE ||
            str_is(section->name, ".AMDGPU.config")) &&
           !str_is(section->name, ".got") && !str_is(section->name, ".eh_frame") &&
           !str_is(section->name, ".relro_padding");
}

static void print_sectionless_symbols(const Disassembler *dis)
{
    vec_each (symbol, &dis->object->symbols) {
        if (symbol->binding == STB_LOCAL || symbol_is_in_section(symbol))
            continue;
        print_attributes(dis->out, symbol, symbol->visibility);
        unsigned long long size = symbol->size, value = symbol->value;
        if (symbol->section == SHN_ABS) {
            print_about(dis->out, ".set", symbol->name);
            buffer_format(dis->out, ", %#llx\n", value);
        } else if (symbol->section != SHN_UNDEF) {
            print_about(dis->out, symbol->section == SHN_COMMON ? ".comm" : ".amdgpu_lds",
                        symbol->name);
            buffer_format(dis->out, ", %llu, %llu\n", size,
                          symbol->section == SHN_COMMON ? trailing_zeros(value) : value);
        }
    }
}

static void print_metadata(const Disassembler *dis)
{
    if (!dis->object->metadata)
        return;
    const char *name =
        dis->object->target.os == OS_AMDHSA ? "amdgpu_metadata" : "amdgpu_pal_metadata";
    buffer_format(dis->out, "\n\t.%s\n", name);
    tree_write_yaml(dis->job, dis->object->metadata, dis->out);
    buffer_format(dis->out, "\t.end_%s\n", name);
}

static void print_target(const Disassembler *dis)
{
    const Target *target = &dis->object->target;
    if (target->wave_size == 64 && descriptor_has_field(target, KD_WAVEFRONT_SIZE32))
        buffer_text(dis->out, "\t; Assemble with -mattr=+wavefrontsize64.\n");
    buffer_text(dis->out, "\t.amdgcn_target \"");
    asm_print_full_target(target, dis->out);
    buffer_text(dis->out, "\"\n");
    if (target->os == OS_AMDHSA)
        buffer_format(dis->out, "\t.amdhsa_code_object_version %d\n",
                      MAX(dis->object->code_object_version, 4));
}

static int compare_symbols(const void *a, const void *b, void *symbols)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    uint64_t at = ((const Symbol *)symbols)[first].value,
             other = ((const Symbol *)symbols)[second].value;
    return at != other ? (at > other) - (at < other) : (first > second) - (first < second);
}

static int compare_relocations(const void *a, const void *b)
{
    uint64_t first = ((const Relocation *)a)->offset, second = ((const Relocation *)b)->offset;
    return (first > second) - (first < second);
}

/* Local symbols from several objects may share a name, and are then told apart by a number. */
static void index_symbols(Disassembler *dis)
{
    Arena *arena = &dis->job->arena;
    Object *object = dis->object;
    for (uint32_t i = object->symbols.count; i-- > 1;) {
        Symbol *symbol = &object->symbols.data[i];
        if (!symbol->name.size || symbol->type == STT_SECTION || symbol->type == STT_FILE)
            continue;
        while (names_find(&dis->names, symbol->name))
            symbol->name = str_format(arena, "%.*s.%u", STR_ARGS(symbol->name), i);
        *names_slot(arena, &dis->names, symbol->name) = i;
        if (symbol_is_in_section(symbol))
            vec_push(arena, &dis->symbols[symbol->section], i);
    }
    for (IdVec *sorted = dis->symbols; sorted < dis->symbols + object->sections.count; sorted++)
        if (sorted->count)
            qsort_r(sorted->data, sorted->count, sizeof(uint32_t), compare_symbols,
                    object->symbols.data);
}

static void apply_attributes(Job *job, Target *target, Str attributes)
{
    if (!attributes.size)
        return;
    Target asked = target_parse(job, NOWHERE, STR(""), str_from(target->name), attributes);
    asked.os = target->os;
    asked.xnack = target->xnack;
    asked.sramecc = target->sramecc;
    *target = asked;
}

void asm_disassemble(Job *job, Object *object, const AsmOptions *options, Buffer *out)
{
    Disassembler dis = {
        .job = job,
        .object = object,
        .options = options,
        .out = out,
        .symbols = arena_array(&job->arena, IdVec, object->sections.count),
    };
    apply_attributes(job, &object->target, options->attributes);
    index_symbols(&dis);
    if (object->is_linked)
        asm_recover_relocations(&dis);
    size_t total_bytes = 0;
    vec_each (section, &object->sections) {
        total_bytes += section->data.size;
        if (section->relocations.count)
            qsort(section->relocations.data, section->relocations.count, sizeof(Relocation),
                  compare_relocations);
    }
    buffer_grow(out, total_bytes * TEXT_BYTES_PER_CODE_BYTE);

    print_target(&dis);
    print_sectionless_symbols(&dis);
    /* Code comes first, since a descriptor takes its binding from a kernel that is defined. */
    for (int wants_code = 1; wants_code >= 0; wants_code--)
        for (uint32_t i = 1; i < object->sections.count; i++)
            if (!!(object->sections.data[i].flags & SHF_EXECINSTR) == wants_code &&
                is_printed(&dis, i))
                print_section(&dis, i);
    print_metadata(&dis);
}
