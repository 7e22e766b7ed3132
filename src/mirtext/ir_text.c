/* The IR before instruction selection, as read or in the legal form.
 *
 * LLVM has no text for this, so it borrows MIR's: `%7:i32 = IR_ADD %3, %5`.  Values that are in no
 * block stand before the first.
 */
#include <ctype.h>

#include "mirtext/forms.h"

enum { MOST_VALUES = 1 << 26 };

typedef struct {
    MirText *text;
    Form form;
    Legal *legal;
    IrFunc *func;
    IrValue **values; /* by id */
    NameTable loop_numbers;
} Transcript;

static IrBlock *note_block(Notes *notes, const IrFunc *func, const char *key, IrBlock *block)
{
    bool is_present =
        block && block->index < func->blocks.count && func->blocks.data[block->index] == block;
    uint32_t index =
        notes_index(notes, key, is_present ? block->index : NO_INDEX, func->blocks.count);
    return !notes_are_read(notes) ? block : index == NO_INDEX ? NULL : func->blocks.data[index];
}

static IrLoop *note_loop(const Transcript *t, Notes *notes, const char *key, IrLoop *loop)
{
    uint32_t number = names_find(&t->loop_numbers, (Str){(const char *)&loop, sizeof(IrLoop *)});
    uint32_t index = notes_index(notes, key, number - 1, t->func->loops.count);
    return !notes_are_read(notes) ? loop : index == NO_INDEX ? NULL : t->func->loops.data[index];
}

static void note_loops(Transcript *t, Notes *notes)
{
    IrFunc *func = t->func;
    uint32_t count = notes_number(notes, "loops", func->loops.count, 0, MOST_VALUES);
    while (func->loops.count < count)
        vec_push(t->text->arena, &func->loops, arena_new(t->text->arena, IrLoop));
    for (uint32_t i = 0; i < count; i++)
        *names_slot(t->text->arena, &t->loop_numbers,
                    (Str){(const char *)&func->loops.data[i], sizeof(IrLoop *)}) = i + 1;
    for (uint32_t i = 0; i < count; i++) {
        IrLoop *it = func->loops.data[i];
        const IrLoop *usual = &(IrLoop){.depth = 1};
        notes_scope(notes, "loop%u.", i);
        it->preheader = note_block(notes, func, "preheader", it->preheader);
        it->header = note_block(notes, func, "header", it->header);
        it->latch = note_block(notes, func, "latch", it->latch);
        it->parent = note_loop(t, notes, "parent", it->parent);
        NOTE_UP_TO(depth, count);
        NOTE(is_divergent);
        if (notes_are_read(notes) && it->parent && it->parent->depth >= it->depth)
            notes_refuse(notes, "parent", "must name a loop of lower depth");
    }
    notes_leave_scope(notes);
}

static void note_values(const Transcript *t, Notes *notes, const char *key, ValueVec *values)
{
    IdVec ids = {0};
    vec_each (value, values)
        vec_push(t->text->arena, &ids, (*value)->id);
    notes_list(notes, key, &ids, t->func->value_count);
    for (uint32_t i = values->count; i < ids.count; i++) {
        if (!t->values[ids.data[i]])
            notes_refuse(notes, key, "names a value that is not there");
        vec_push(t->text->arena, values, t->values[ids.data[i]]);
    }
}

static ValueVec arguments_of(const Transcript *t)
{
    uint32_t count =
        t->form == FORM_IR && t->func->arguments ? t->func->global->signature.param_count : 0;
    return (ValueVec){t->func->arguments, count, count};
}

static void note_used_arguments(const Transcript *t, Notes *notes)
{
    uint32_t count = t->func->global->signature.param_count;
    bool *is_used =
        note_pointee(notes, "knows_used_arguments", t->legal->shader.uses_argument, count);
    IdVec used = {0};
    for (uint32_t i = 0; is_used && i < count; i++) {
        if (is_used[i])
            vec_push(t->text->arena, &used, i);
    }
    notes_list(notes, "used_arguments", &used, is_used ? count : 0);
    vec_each (index, &used)
        is_used[*index] = true;
    t->legal->shader.uses_argument = is_used;
}

static void check_inputs(const Transcript *t, Notes *notes, const ValueVec *arguments)
{
    const IrSignature *signature = &t->func->global->signature;
    bool fit = arguments->count == (t->form == FORM_IR ? signature->param_count : 0);
    for (uint32_t i = 0; fit && i < arguments->count; i++)
        fit = arguments->data[i]->op == IR_ARGUMENT &&
              arguments->data[i]->type == signature->params[i].type;
    if (!fit)
        notes_refuse(notes, "arguments", "does not fit the function's parameters");
    vec_each (input, &t->legal->inputs) {
        if ((*input)->op != IR_INPUT)
            notes_refuse(notes, "inputs", "names a value that is no IR_INPUT");
    }
}

static void note_function(Transcript *t, Notes *notes)
{
    Legal *legal = t->legal;
    IrFunc *func = t->func;
    ValueVec arguments = arguments_of(t);
    note_loops(t, notes);
    note_values(t, notes, "inputs", &legal->inputs);
    note_values(t, notes, "arguments", &arguments);
    func->arguments = arguments.data;
    note_used_arguments(t, notes);
    if (notes_are_read(notes))
        check_inputs(t, notes, &arguments);

    if (t->form == FORM_IR)
        legal->escaped_loops = note_pointee(notes, "has_escapes", legal->escaped_loops,
                                            func->value_count * sizeof(IrLoop *));
    else
        legal->uses =
            note_pointee(notes, "counts_uses", legal->uses, func->value_count * sizeof(uint32_t));
    notes_finish(notes);
}

static void note_block_fields(const Transcript *t, Notes *notes, IrBlock *it)
{
    const IrBlock *usual = &(IrBlock){0};
    IdVec predecessors = {0};
    vec_each (block, &it->predecessors)
        vec_push(t->text->arena, &predecessors, (*block)->index);
    notes_list(notes, "predecessors", &predecessors, t->func->blocks.count);
    for (uint32_t i = it->predecessors.count; i < predecessors.count; i++)
        vec_push(t->text->arena, &it->predecessors, t->func->blocks.data[predecessors.data[i]]);
    it->dominator = note_block(notes, t->func, "dominator", it->dominator);
    it->anchor = note_block(notes, t->func, "anchor", it->anchor);
    it->loop = note_loop(t, notes, "loop", it->loop);
    NOTE(unroll);
    NOTE(is_join);
    NOTE(enter_time);
    NOTE(leave_time);
    notes_finish(notes);
}

static void note_value(const Transcript *t, Notes *notes, IrValue *value)
{
    const Legal *legal = t->legal;
    note_ir_value(t->text, notes, t->form, value);
    if (t->form == FORM_IR && legal->escaped_loops)
        legal->escaped_loops[value->id] =
            note_loop(t, notes, "escapes", legal->escaped_loops[value->id]);
    if (t->form == FORM_LEGAL && legal->uses)
        legal->uses[value->id] = notes_number(notes, "uses", legal->uses[value->id],
                                              value->type != TYPE_VOID, UINT32_MAX);
    notes_finish(notes);
}

static void write_op_name(IrOp op, Buffer *out)
{
    buffer_text(out, "IR_");
    for (const char *at = ir_op_name(op); *at; at++)
        buffer_char(out, (char)toupper((uint8_t)*at));
}

static void write_value(const Transcript *t, IrValue *value, Buffer *out)
{
    MirText *text = t->text;
    write_source_line(text, value->location, out);
    Line *line = start_line(text);
    write_op_name(value->op, &text->name);
    line->name = buffer_view(&text->name);
    line->result_count = 1;
    *line_add(text->arena, line, TERM_VIRTUAL, 0) =
        (Term){.kind = TERM_VIRTUAL, .number = value->id, .text = ir_type_name(text, value->type)};
    if (value->op == IR_CONST)
        line_add(text->arena, line, TERM_NUMBER, 0)->number = (int64_t)value->bits;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        Term *term = line_add(text->arena, line, operand ? TERM_VIRTUAL : TERM_REGISTER, 0);
        term->number = operand ? operand->id : 0;
        if (operand && operand->op == IR_CONST)
            term->comment = str_format(text->arena, operand->bits >> 16 ? "%#llx" : "%llu",
                                       (unsigned long long)operand->bits);
    }
    line_write(line, out);
    Notes notes = notes_for_writing(text->job, out, false);
    note_value(t, &notes, value);
    buffer_char(out, '\n');
}

static void find_value(Transcript *t, ValueVec *found, IrValue *value)
{
    if (!value || t->values[value->id] == value)
        return;
    ENSURE(t->text->job, !t->values[value->id]);
    t->values[value->id] = value;
    vec_push(t->text->arena, found, value);
}

/* Gives the values that are in no block. */
static ValueVec find_values(Transcript *t)
{
    ValueVec found = {0}, arguments = arguments_of(t);
    ir_each_block (block, t->func) {
        ir_each (value, block)
            find_value(t, &found, value);
    }
    uint32_t placed = found.count;
    vec_each (argument, &arguments)
        find_value(t, &found, *argument);
    vec_each (input, &t->legal->inputs)
        find_value(t, &found, *input);
    for (uint32_t i = 0; i < found.count; i++) {
        for (uint32_t operand = 0; operand < found.data[i]->operand_count; operand++)
            find_value(t, &found, found.data[i]->operands[operand]);
    }
    return (ValueVec){found.data + placed, found.count - placed, 0};
}

void write_ir_body(MirText *text, const Snapshot *snapshot, Notes *notes, Buffer *out)
{
    IrFunc *func = snapshot->legal->func;
    Transcript t = {text, snapshot->form, snapshot->legal, func,
                    arena_array(text->arena, IrValue *, func->value_count)};
    ValueVec loose = find_values(&t);
    notes_number(notes, "values", func->value_count, 0, MOST_VALUES);
    note_function(&t, notes);
    vec_each (value, &loose)
        write_value(&t, *value, out);
    ir_each_block (block, func) {
        IdVec labels = {0};
        buffer_format(out, "\n  bb.%u:", block->index);
        Notes own = notes_for_writing(text->job, out, false);
        note_block_fields(&t, &own, block);
        buffer_char(out, '\n');
        vec_each (successor, &block->successors)
            vec_push(text->arena, &labels, (*successor)->index);
        write_successors(labels.data, labels.count, out);
        ir_each (value, block)
            write_value(&t, value, out);
    }
}

static IrOp read_op(MirText *text, const Body *body, const Line *line)
{
    for (IrOp op = 0; op < IR_OP_COUNT; op++) {
        text->name.size = 0;
        if (strlen("IR_") + strlen(ir_op_name(op)) == line->name.size)
            write_op_name(op, &text->name);
        if (str_equal(buffer_view(&text->name), line->name))
            return op;
    }
    fail(text->job, body_at(body, line->offset), "unknown operation '%.*s'", STR_ARGS(line->name));
}

static void create_value(Transcript *t, const Body *body, const Line *line, IrBlock *block)
{
    Job *job = t->text->job;
    const Term *result = line->terms.data;
    IrOp op = read_op(t->text, body, line);
    if (line->result_count != 1 || result->kind != TERM_VIRTUAL)
        fail(job, body_at(body, line->offset), "expected one result before this, such as %%7:i32");
    Location location = body_at(body, result->offset);
    uint32_t type = ir_type_named(t->text, result->text), count = t->func->value_count;
    if (type == NO_INDEX)
        fail(job, location, "the module has no type '%.*s'", STR_ARGS(result->text));
    if (result->number >= count)
        fail(job, location, "values are numbered below the note 'values', which is %u", count);
    if (t->values[result->number])
        fail(job, location, "this value is defined twice");
    if (op == IR_CONST && (line->terms.count != 2 || result[1].kind != TERM_NUMBER))
        fail(job, body_at(body, line->offset), "IR_CONST takes one number");
    IrValue *value = ir_new_value(t->func, op, type, op == IR_CONST ? 0 : line->terms.count - 1);
    t->func->value_count = count;
    value->id = (uint32_t)result->number;
    value->location = line->offset;
    value->bits = op == IR_CONST ? (uint64_t)result[1].number : 0;
    t->values[value->id] = value;
    if (block)
        ir_insert(block, NULL, value);
}

static void complete_values(const Transcript *t, const Body *body, const LineVec *lines)
{
    vec_each (line, lines) {
        IrValue *value = t->values[line->terms.data->number];
        for (uint32_t i = 0; i < value->operand_count; i++) {
            const Term *term = &line->terms.data[i + 1];
            bool is_named = term->kind == TERM_VIRTUAL && term->number < t->func->value_count;
            value->operands[i] = is_named ? t->values[term->number] : NULL;
            if (!value->operands[i])
                fail(body->job, body_at(body, term->offset), "expected a value that is defined");
        }
        Notes notes = body_notes(body, line->notes);
        note_value(t, &notes, value);
    }
}

void read_ir_body(MirText *text, Body *body, Snapshot *snapshot)
{
    IrFunc *func = snapshot->legal->func;
    *func = (IrFunc){
        .job = func->job, .module = func->module, .global = func->global, .source = body->source};
    func->value_count = notes_number(&body->notes, "values", 0, 0, MOST_VALUES);
    Transcript t = {text, snapshot->form, snapshot->legal, func,
                    arena_array(text->arena, IrValue *, func->value_count)};
    vec_each (line, &body->preamble)
        create_value(&t, body, line, NULL);
    vec_each (source, &body->blocks) {
        IrBlock *block = ir_new_block(func);
        vec_each (line, &source->lines)
            create_value(&t, body, line, block);
    }
    note_function(&t, &body->notes);
    complete_values(&t, body, &body->preamble);
    ir_each_block (block, func) {
        const BodyBlock *source = &body->blocks.data[block->index];
        Notes notes = body_notes(body, source->notes);
        note_block_fields(&t, &notes, block);
        vec_each (successor, &source->successors)
            vec_push(text->arena, &block->successors,
                     func->blocks.data[body_find_block(body, successor)]);
        complete_values(&t, body, &source->lines);
    }
    for (uint32_t id = 0; id < func->value_count; id++) {
        if (t.values[id])
            check_ir_value(body, t.form, func, t.values[id]);
    }
    check_ir_blocks(body, t.form, func);
}
