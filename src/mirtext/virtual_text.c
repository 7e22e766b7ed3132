/* The machine IR, from selection to the end of register allocation: registers and blocks.
 *
 * LLVM's %N is a whole tuple.  Here N is the number of its first dword, so numbers have gaps.
 */
#include "mirtext/virtual_text.h"

enum { MOST_REGISTERS = 1 << 24 };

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

/* The notes list only the used registers that no operand names, such as those of dead inputs. */
static void note_registers(Notes *notes, MirFunc *func)
{
    RegisterSet named[BANK_COUNT] = {[BANK_VGPR] = func->inactive_vgprs};
    mir_add_named_registers(func, named);
    note_used_registers(notes, func, named);
    for (uint32_t id = 1; id < func->registers.count; id++) {
        notes_scope(notes, "%%%u.", id);
        note_virtual_register(notes, &func->registers.data[id]);
    }
    notes_finish(notes);
}

/* Notes only whether a header's loop is divergent.  The verifier finds the loops again, and keeps
 * that flag. */
static void note_block(Notes *notes, MirBlock *block)
{
    bool is_divergent = mir_is_loop_header(block) && block->loop->is_divergent;
    if (notes_number(notes, "is_divergent", is_divergent, false, true) && notes_are_read(notes))
        block->loop = arena_copy(&notes->job->arena, &(MirLoop){block, .is_divergent = true},
                                 sizeof(MirLoop));
    notes_finish(notes);
}

void write_virtual_body(MirText *text, MirFunc *func, Notes *notes, Buffer *out)
{
    note_registers(notes, func);
    vec_each (at, &func->blocks) {
        MirBlock *block = *at;
        uint32_t labels[COUNT_OF(block->successors)];
        buffer_format(out, "%s  bb.%u:", block->index ? "\n" : "", block->index);
        Notes own = notes_for_writing(text->job, out, false);
        note_block(&own, block);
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

static void read_block(MirText *text, const Body *body, MirFunc *func, uint32_t index)
{
    const BodyBlock *source = &body->blocks.data[index];
    MirBlock *block = func->blocks.data[index];
    Notes notes = body_notes(body, source->notes);
    note_block(&notes, block);
    block->location = source->offset;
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
    read_registers(document, body, func);
    while (func->blocks.count < body->blocks.count)
        mir_new_block(func);
    for (uint32_t index = 0; index < body->blocks.count; index++)
        read_block(text, body, func, index);
    note_registers(&body->notes, func);
}
