/* Writes the IR before instruction selection, as read or in the legal form.
 *
 * LLVM has no text for this, so it borrows MIR's: `%7:i32 = IR_ADD %3, %5`.  Values that are in no
 * block stand before the first.  The text is for people, and is never parsed: lowering leaves
 * decisions that rest on divergence and known bits, which an edit could make false unseen.
 */
#include <ctype.h>

#include "mirtext/forms.h"

static void write_value(MirText *text, Form form, const IrValue *value, Buffer *out)
{
    write_source_line(text, value->location, out);
    Line *line = start_line(text);
    buffer_text(&text->name, "IR_");
    for (const char *at = ir_op_name(value->op); *at; at++)
        buffer_char(&text->name, (char)toupper((uint8_t)*at));
    line->name = buffer_view(&text->name);
    line->result_count = 1;
    Term *result = line_add(text->arena, line, TERM_VIRTUAL, 0);
    result->number = value->id;
    result->text = str_from(type_name(text->arena, &text->module->types, value->type));
    if (value->op == IR_CONST)
        line_add(text->arena, line, TERM_NUMBER, 0)->number = (int64_t)value->bits;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        Term *term = line_add(text->arena, line, TERM_VIRTUAL, 0);
        term->number = operand->id;
        if (operand->op == IR_CONST)
            term->comment = str_format(text->arena, operand->bits >> 16 ? "%#llx" : "%llu",
                                       (unsigned long long)operand->bits);
    }
    line_write(line, out);
    Notes notes = notes_for_writing(text->job, out, false);
    note_ir_value(text, &notes, form, value);
    notes_finish(&notes);
    buffer_char(out, '\n');
}

/* Constants, arguments and inputs, each after its own operands. */
static void write_loose_operands(MirText *text, Form form, const IrValue *user, bool *is_written,
                                 Buffer *out)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        const IrValue *operand = user->operands[i];
        if (operand->block || is_written[operand->id])
            continue;
        is_written[operand->id] = true;
        write_loose_operands(text, form, operand, is_written, out);
        write_value(text, form, operand, out);
    }
}

static IdVec block_numbers(Arena *arena, const BlockVec *blocks)
{
    IdVec numbers = {0};
    vec_each (block, blocks)
        vec_push(arena, &numbers, (*block)->index);
    return numbers;
}

/* The predecessors are in the order of the phis' operands. */
static void write_heading(MirText *text, const IrFunc *func, const IrBlock *block, Buffer *out)
{
    IdVec predecessors = block_numbers(text->arena, &block->predecessors);
    IdVec successors = block_numbers(text->arena, &block->successors);
    buffer_format(out, "\n  bb.%u:", block->index);
    Notes notes = notes_for_writing(text->job, out, false);
    notes_list(&notes, "predecessors", &predecessors, func->blocks.count);
    notes_finish(&notes);
    buffer_char(out, '\n');
    write_successors(successors.data, successors.count, out);
}

void write_ir_body(MirText *text, const Snapshot *snapshot, Buffer *out)
{
    const IrFunc *func = snapshot->legal->func;
    bool *is_written = arena_array(text->arena, bool, func->value_count);
    ir_each_block (block, func) {
        ir_each (value, block)
            write_loose_operands(text, snapshot->form, value, is_written, out);
    }
    ir_each_block (block, func) {
        write_heading(text, func, block, out);
        ir_each (value, block)
            write_value(text, snapshot->form, value, out);
    }
}
