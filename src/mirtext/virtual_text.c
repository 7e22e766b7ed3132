/* The machine IR, from selection to the end of register allocation: registers, loops and blocks.
 *
 * LLVM's %N is a whole tuple.  Here N is the number of its first dword, so numbers have gaps.
 */
#include "mirtext/virtual_text.h"

enum { MOST_REGISTERS = 1 << 24 };

typedef struct {
    MirFunc *func;
    VEC(MirLoop *) loops;
    NameTable loop_numbers; /* by address, plus one */
} Structure;

void write_virtual_registers(MirText *text, const MirFunc *func, Buffer *out)
{
    buffer_text(out, func->registers.count > 1 ? "registers:\n" : "");
    for (uint32_t id = 1; id < func->registers.count; id++) {
        if (!func->registers.data[id].place)
            buffer_format(out, "  - { id: %u, class: %.*s }\n", id,
                          STR_ARGS(virtual_class_name(text, func, id)));
    }
}

static void declare_register(MirFunc *func, Location location, int64_t id, Str class_name)
{
    Operand tuple = read_register_class(class_name);
    if (!tuple.kind)
        fail(func->job, location, "unknown register class '%.*s'", STR_ARGS(class_name));
    if (id < func->registers.count || id > MOST_REGISTERS)
        fail(func->job, location,
             "this register's number must be from %u to %d, since each dword before it takes one",
             func->registers.count, MOST_REGISTERS);
    while (func->registers.count < id)
        mir_new_registers(func, BANK_SGPR, 1);
    mir_new_registers(func, bank_of_register(tuple.value), tuple.size);
}

/* A register that is added by hand needs only a class where it is defined. */
static void read_registers(const Document *document, const Body *body, MirFunc *func)
{
    const Tree *list = tree_get(document->tree, "registers");
    mir_new_registers(func, BANK_SGPR, 1);
    for (uint32_t i = 0; list && list->kind == TREE_ARRAY && i < list->items.count; i++) {
        const Tree *entry = list->items.data[i];
        declare_register(func, body_at(body, entry->offset), tree_get_integer(entry, "id", 0),
                         tree_get_string(entry, "class"));
    }
    vec_each (block, &body->blocks) {
        vec_each (line, &block->lines) {
            vec_each (term, &line->terms) {
                if (term->kind == TERM_VIRTUAL && term->text.size &&
                    term->number >= func->registers.count)
                    declare_register(func, body_at(body, term->offset), term->number, term->text);
            }
        }
    }
}

static uint32_t number_loop(Structure *structure, MirLoop *loop)
{
    Arena *arena = &structure->func->job->arena;
    if (!loop)
        return NO_INDEX;
    Str key = {(const char *)&loop, sizeof(MirLoop *)};
    if (!names_find(&structure->loop_numbers, key)) {
        vec_push(arena, &structure->loops, loop);
        *names_slot(arena, &structure->loop_numbers, str_copy(arena, key)) = structure->loops.count;
    }
    return names_find(&structure->loop_numbers, key) - 1;
}

static MirBlock *note_block(Notes *notes, const MirFunc *func, const char *key,
                            const MirBlock *block)
{
    bool is_present =
        block && block->index < func->blocks.count && func->blocks.data[block->index] == block;
    uint32_t index =
        notes_index(notes, key, is_present ? block->index : NO_INDEX, func->blocks.count);
    if (!notes_are_read(notes))
        return (MirBlock *)block;
    return index == NO_INDEX ? NULL : func->blocks.data[index];
}

static MirLoop *note_loop(Notes *notes, Structure *structure, const char *key, MirLoop *loop,
                          uint32_t limit)
{
    uint32_t index = notes_index(notes, key, number_loop(structure, loop), limit);
    return index == NO_INDEX ? NULL : structure->loops.data[index];
}

static void note_loops(Notes *notes, Structure *structure)
{
    MirFunc *func = structure->func;
    uint32_t count = notes_number(notes, "loops", structure->loops.count, 0, func->blocks.count);
    while (structure->loops.count < count)
        vec_push(&func->job->arena, &structure->loops, arena_new(&func->job->arena, MirLoop));
    for (uint32_t i = 0; i < count; i++) {
        MirLoop *it = structure->loops.data[i];
        const MirLoop *usual = &(MirLoop){.depth = 1};
        notes_scope(notes, "loop%u.", i);
        it->header = note_block(notes, func, "header", it->header);
        it->latch = note_block(notes, func, "latch", it->latch);
        it->parent = note_loop(notes, structure, "parent", it->parent, i);
        NOTE_UP_TO(depth, count);
        NOTE(is_divergent);
        if (!it->header || !it->latch)
            notes_refuse(notes, it->header ? "latch" : "header", "is missing");
    }
}

static void note_structure(Notes *notes, Structure *structure)
{
    MirFunc *func = structure->func;
    note_loops(notes, structure);
    for (uint32_t id = 1; id < func->registers.count; id++) {
        notes_scope(notes, "%%%u.", id);
        note_virtual_register(notes, &func->registers.data[id]);
    }
    notes_finish(notes);
}

static void note_block_fields(Notes *notes, Structure *structure, MirBlock *block)
{
    block->anchor = note_block(notes, structure->func, "anchor", block->anchor);
    block->loop = note_loop(notes, structure, "loop", block->loop, structure->loops.count);
    note_mir_block(notes, structure->func, block);
    notes_finish(notes);
}

void write_virtual_body(MirText *text, MirFunc *func, Notes *notes, Buffer *out)
{
    Structure structure = {func};
    vec_each (block, &func->blocks)
        number_loop(&structure, (*block)->loop);
    note_structure(notes, &structure);
    vec_each (at, &func->blocks) {
        MirBlock *block = *at;
        uint32_t labels[COUNT_OF(block->successors)];
        buffer_format(out, "%s  bb.%u:", block->index ? "\n" : "", block->index);
        Notes own = notes_for_writing(text->job, out, false);
        note_block_fields(&own, &structure, block);
        buffer_char(out, '\n');
        for (uint32_t i = 0; i < block->successor_count; i++)
            labels[i] = block->successors[i]->index;
        write_successors(labels, block->successor_count, out);
        vec_each (inst, &block->insts)
            write_virtual_inst(text, func, block, *inst, out);
    }
}

static void check_branch(const Body *body, const MirBlock *block, const Line *line)
{
    vec_each (term, &line->terms) {
        if (term->kind == TERM_BLOCK &&
            (!block->successor_count || body_find_block(body, term) != block->successors[0]->index))
            fail(body->job, body_at(body, term->offset),
                 "a branch leads to its block's first successor");
    }
}

static void read_block(MirText *text, const Body *body, Structure *structure, uint32_t index)
{
    MirFunc *func = structure->func;
    const BodyBlock *source = &body->blocks.data[index];
    MirBlock *block = func->blocks.data[index];
    Notes notes = body_notes(body, source->notes);
    note_block_fields(&notes, structure, block);
    if (source->successors.count > COUNT_OF(block->successors))
        fail(text->job, body_at(body, source->offset), "a block has at most two successors");
    vec_each (successor, &source->successors)
        block->successors[block->successor_count++] =
            func->blocks.data[body_find_block(body, successor)];
    vec_each (line, &source->lines) {
        check_branch(body, block, line);
        vec_push(text->arena, &block->insts, read_virtual_inst(text, body, func, line));
    }
}

void read_virtual_body(MirText *text, const Document *document, Body *body, MirFunc *func)
{
    Structure structure = {func};
    bool has_bank[BANK_COUNT];
    memcpy(has_bank, func->has_bank, sizeof has_bank);
    read_registers(document, body, func);
    memcpy(func->has_bank, has_bank, sizeof has_bank);
    Operand live = func->live_mask;
    if (live.value >=
        (live.kind == OPERAND_VIRTUAL ? func->registers.count + 1 - MAX(live.size, 1) : REG_VGPR0))
        notes_refuse(&body->notes, "live_mask.value", "names no register");
    while (func->blocks.count < body->blocks.count)
        mir_new_block(func);
    note_structure(&body->notes, &structure);
    for (uint32_t index = 0; index < body->blocks.count; index++)
        read_block(text, body, &structure, index);
    mir_link_blocks(func);
    check_mir_func(body, func);
}
