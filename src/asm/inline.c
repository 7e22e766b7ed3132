/* Inline assembly: assembles a text as a file of its own, and then reads its bytes and relocations
 * back into the instructions that made them.  Branches to the labels of other statements are left
 * for the caller.
 */
#include <ctype.h>
#include <stdlib.h>

#include "asm/assembler.h"

enum { TEXT_SECTION = 1 };

typedef struct {
    Job *job;
    const Object *object;
    const Section *text;
    Location location;
    InlineAssembly result;
    uint32_t next_relocation;
    int64_t getpc_end; /* -1 before the first s_getpc_b64 */
} Reader;

static uint32_t word_at(const Reader *reader, size_t offset)
{
    uint32_t word;
    memcpy(&word, reader->text->data.data + offset, sizeof word);
    return word;
}

static void check_sections(const Reader *reader)
{
    if (reader->text->data.size % 4)
        fail(reader->job, reader->location, "inline assembly must be a whole number of dwords");
    for (uint32_t i = TEXT_SECTION + 1; i < reader->object->sections.count; i++)
        if (section_size(&reader->object->sections.data[i]))
            fail(reader->job, reader->location,
                 "inline assembly cannot add to section %.*s; define the data in IR",
                 STR_ARGS(reader->object->sections.data[i].name));
}

static uint32_t add_reference(Reader *reader, const Relocation *relocation)
{
    const Symbol *symbol = &reader->object->symbols.data[relocation->symbol];
    InlineReference reference = {symbol->name, relocation->type, relocation->addend};
    if (symbol->section != SHN_UNDEF || relocation->type == RELOCATION_REL16)
        fail(reader->job, reader->location,
             "inline assembly can use its own labels only if they are local, in branches and in "
             "differences");
    if (!relocation_is_absolute(relocation->type)) {
        if (reader->getpc_end < 0)
            fail(reader->job, reader->location,
                 "in inline assembly, the distance to '%.*s' needs an s_getpc_b64 before it",
                 STR_ARGS(symbol->name));
        reference.addend -= (int64_t)relocation->offset - reader->getpc_end;
    }
    vec_push(&reader->job->arena, &reader->result.references, reference);
    return reader->result.references.count - 1;
}

/* Gives the symbolic operands of the instruction that ends at `end` their value or reference. */
static void settle_operands(Reader *reader, Inst *inst, size_t end)
{
    uint32_t word = word_at(reader, end - 4);
    Operand settled = {.kind = OPERAND_LITERAL, .value = word};
    if (end - inst->location == 4)
        settled = operand_immediate(word & 0xffff);
    const Relocation *next = reader->text->relocations.data + reader->next_relocation;
    if (reader->next_relocation < reader->text->relocations.count && next->offset == end - 4 &&
        asm_symbolic_operand(inst)) {
        settled = (Operand){.kind = OPERAND_SYMBOLIC, .value = add_reference(reader, next)};
        reader->next_relocation++;
    }
    for (int half = 0; half <= (inst->encoding == ENCODING_DUAL_X); half++) {
        for (Operand *operand = inst[half].operands; operand < inst[half].operands + SLOT_COUNT;
             operand++) {
            if (operand->kind == OPERAND_SYMBOLIC) {
                operand->kind = settled.kind;
                operand->value = settled.value;
            }
        }
    }
}

static void add_words(Reader *reader, size_t start, size_t end)
{
    if ((end - start) % 4)
        fail(reader->job, reader->location, "data in inline assembly must be whole dwords");
    for (size_t offset = start; offset < end; offset += 4) {
        Inst word = {.opcode = OP_INVALID, .location = offset};
        word.operands[SLOT_SRC0] = operand_immediate(word_at(reader, offset));
        vec_push(&reader->job->arena, &reader->result.insts, word);
    }
}

static void read_instructions(Reader *reader, InlineAssembly *parsed)
{
    size_t offset = 0;
    vec_each (inst, &parsed->insts) {
        if (inst->encoding != ENCODING_DUAL_Y) {
            add_words(reader, offset, inst->location);
            offset = inst->location + 4 * isa_encode(&reader->object->target, inst).count;
            settle_operands(reader, inst, offset);
        }
        if (inst->opcode == OP_S_GETPC_B64)
            reader->getpc_end = (int64_t)offset;
        vec_push(&reader->job->arena, &reader->result.insts, *inst);
    }
    add_words(reader, offset, reader->text->data.size);
    if (reader->next_relocation != reader->text->relocations.count)
        fail(reader->job, reader->location, "data in inline assembly cannot refer to symbols");
}

/* The assembler names the labels "1:" as in ".L1$7", and one from before the text ".L1$b". */
static InlineLabel describe_label(Str name, uint32_t offset)
{
    Str rest = str_skip(name, MIN(name.size, 2)), number = str_split(&rest, '$');
    if (!str_starts_with(name, STR(".L")) || !rest.size || !isdigit((unsigned char)name.data[2]))
        return (InlineLabel){name, offset, LABEL_NAMED};
    return (InlineLabel){number, offset, str_is(rest, "b") ? LABEL_BEFORE : LABEL_AFTER};
}

/* Takes them from the fixups.  For now, `inst` is an offset. */
static void find_open_branches(Assembler *as, InlineAssembly *result)
{
    uint32_t kept = 0;
    vec_each (fixup, &as->fixups) {
        const Node *node = &as->nodes.data[fixup->expression];
        bool is_open = fixup->kind == FIXUP_BRANCH && node->kind == NODE_SYMBOL &&
                       !node->operation && fixup->section == TEXT_SECTION &&
                       symbol_at(as, node->left)->kind == SYMBOL_UNDEFINED;
        if (is_open)
            vec_push(as->arena, &result->open_branches,
                     describe_label(symbol_at(as, node->left)->name, fixup->offset));
        else
            as->fixups.data[kept++] = *fixup;
    }
    as->fixups.count = kept;
}

static int compare_labels(const void *first, const void *second)
{
    uint32_t a = ((const InlineLabel *)first)->inst, b = ((const InlineLabel *)second)->inst;
    return (a > b) - (a < b);
}

/* A text that measures itself must stay in one block, and so keeps its labels to itself. */
static void find_labels(Reader *reader, const Assembler *as)
{
    InlineAssembly *result = &reader->result;
    vec_each (symbol, &as->symbols) {
        if (symbol->kind != SYMBOL_LABEL || str_is(symbol->name, "."))
            continue;
        if (symbol_binding(symbol) != STB_LOCAL)
            fail(reader->job, reader->location,
                 "inline assembly cannot define the global label '%.*s'; use module assembly",
                 STR_ARGS(symbol->name));
        if (symbol->section == TEXT_SECTION && !result->has_fixed_layout && reader->getpc_end < 0)
            vec_push(as->arena, &result->labels,
                     describe_label(symbol->name, (uint32_t)symbol->value.constant));
    }
    if (result->labels.count)
        qsort(result->labels.data, result->labels.count, sizeof(InlineLabel), compare_labels);
}

/* Turns the distances of branches and the offsets of labels into indices, and the offsets of
 * instructions into the caller's location. */
static void link_branches(Reader *reader)
{
    size_t dwords = reader->text->data.size / 4;
    uint32_t count = reader->result.insts.count;
    uint32_t *starts = arena_array(&reader->job->arena, uint32_t, dwords + 1); /* index + 1 */
    starts[dwords] = count + 1;
    for (uint32_t i = count; i-- > 0;)
        starts[reader->result.insts.data[i].location / 4] = i + 1;

    uint32_t kept = 0;
    vec_each (label, &reader->result.labels) {
        if (label->inst % 4 == 0 && starts[label->inst / 4])
            reader->result.labels.data[kept++] =
                (InlineLabel){label->name, starts[label->inst / 4] - 1, label->direction};
    }
    reader->result.labels.count = kept;
    vec_each (branch, &reader->result.open_branches)
        branch->inst = starts[branch->inst / 4] - 1;
    vec_each (inst, &reader->result.insts) {
        Operand *distance = &inst->operands[SLOT_SRC0];
        size_t target = inst->location / 4 + 1 + sign_extend(distance->value, 16);
        if (inst->opcode != OP_INVALID && isa_traits(inst->opcode) & TRAIT_BRANCH &&
            target <= dwords && starts[target])
            *distance = (Operand){.kind = OPERAND_SYMBOLIC, .value = starts[target] - 1};
        inst->location = reader->location.offset;
    }
}

/* Defining them would cost as much as assembling a short statement.  Each has a '.' or "UC_" in its
 * name, so only a macro from earlier assembly could name one without those. */
static bool may_name_symbols_of_target(Str text, const InlineScope *scope)
{
    for (; scope; scope = scope->outer) {
        if (scope->macros.entries.count)
            return true;
    }
    return memchr(text.data, '.', text.size) || memmem(text.data, text.size, "UC_", 3);
}

InlineAssembly asm_assemble_inline(Job *job, const Target *target, Str text, Location location,
                                   InlineScope *scope)
{
    InlineAssembly parsed = {0};
    if (!text.size)
        return parsed;
    uint32_t errors_before = job->error_count;
    Assembler as;
    AsmOptions options = {.names_no_symbols_of_target = !may_name_symbols_of_target(text, scope)};
    assembler_init(&as, job, target, &options);
    as.fragment = &parsed;
    as.scope = scope;
    uint32_t first_symbol = as.symbols.count;
    Buffer lines = {.arena = &job->arena};
    buffer_str(&lines, text);
    buffer_char(&lines, '\n');
    input_push(&as, FRAME_FILE, (Passage){buffer_view(&lines), location, false});
    assembler_run(&as);
    find_open_branches(&as, &parsed);
    if (job->error_count == errors_before)
        asm_finish_object(&as);
    if (job->error_count != errors_before)
        job_abandon(job);
    scope_keep_definitions(&as, first_symbol, false);

    Reader reader = {
        .job = job,
        .object = as.object,
        .text = &as.object->sections.data[TEXT_SECTION],
        .location = location,
        .result = {.open_branches = parsed.open_branches,
                   .has_fixed_layout = parsed.has_fixed_layout},
        .getpc_end = -1,
    };
    check_sections(&reader);
    read_instructions(&reader, &parsed);
    find_labels(&reader, &as);
    link_branches(&reader);
    return reader.result;
}
