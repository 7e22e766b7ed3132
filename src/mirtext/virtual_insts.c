/* An instruction of the machine IR as a line.
 *
 * Each term of the line suggests an operand.  The note `order` lists the terms that are operands,
 * where that is not the results and then the sources; notes that start with a term's number say
 * what else is known of it.
 */
#include "mirtext/virtual_text.h"

/* LLVM names a return after what it becomes, and so needs another name for a bare s_endpgm. */
static Str name_of_pseudo(const MirFunc *func, unsigned opcode)
{
    if (opcode == MIR_RETURN && func->is_entry)
        return func->is_part ? str_from(pseudo_of(CODE_END_OF_PART)->name) : STR("S_ENDPGM");
    return opcode == OP_S_ENDPGM ? STR("ENDPGM_TRAP") : str_from(pseudo_of(opcode)->name);
}

/* OP_INVALID for an instruction of the ISA. */
static unsigned find_pseudo(Str name)
{
    if (str_is(name, "S_ENDPGM") || str_is(name, pseudo_of(CODE_END_OF_PART)->name))
        return MIR_RETURN;
    return str_is(name, "ENDPGM_TRAP") ? OP_S_ENDPGM : pseudo_named(name, PSEUDO_IN_MIR);
}

/* What a line says without its notes. */
typedef struct {
    MirInst *inst; /* with an operand for each term */
    IdVec order;   /* the terms that are taken to be operands */
} Suggestion;

static void suggest_real(MirText *text, const Body *body, Line *line, MirInst *inst)
{
    Machine machines[2];
    if (machine_from_line(text->dictionary, body, line, machines) != 1)
        fail(text->job, body_at(body, line->offset), "a VOPD pair needs physical registers");
    inst->opcode = machines->opcode;
    inst->encoding = machines->encoding;
    inst->modifiers = machines->modifiers;
    inst->memory = read_memory_operands(text, inst->opcode, line->memory);
    for (uint32_t i = 0; i < line->terms.count; i++) {
        unsigned place = line->terms.data[i].place;
        MirOperand *operand = &inst->operands[i];
        if (place == NO_PLACE) {
            operand->operand.kind *= (line->terms.data[i].flags & TERM_IMPLICIT) != 0;
            continue;
        }
        operand->operand = machines->operands[place];
        operand->slot = place < SLOT_COUNT    ? place
                        : place == PLACE_TIED ? SLOT_IMPLICIT
                                              : SLOT_NEXT_ADDRESS;
        operand->flags |= place == PLACE_TIED ? MIR_TIED : 0;
    }
}

static void suggest_pseudo(MirText *text, const Body *body, const Line *line, MirInst *inst)
{
    bool has_slots = !pseudo_has(inst->opcode, PSEUDO_BINDS);
    if (inst->opcode == CODE_FENCE) {
        inst->memory = read_fence_operands(&text->scopes, body, line);
        return;
    }
    for (uint32_t i = 0; i < line->terms.count; i++) {
        const Term *term = &line->terms.data[i];
        uint32_t bits = (uint32_t)term->number;
        if (term->kind == TERM_NUMBER && !fits_dword(term->number))
            fail(text->job, body_at(body, term->offset), "this number does not fit its operand");
        if (term->kind == TERM_NUMBER && inst->opcode != MIR_RETURN)
            inst->operands[i].operand = is_copy(inst) || inst->opcode == MIR_BRANCH
                                            ? mir_constant(text->dictionary->target, bits)
                                            : operand_immediate(bits);
        if (has_slots && i - line->result_count < 2)
            inst->operands[i].slot = SLOT_SRC0 + i - line->result_count;
        else if (has_slots && i < line->result_count)
            inst->operands[i].slot = SLOT_DST;
    }
}

static Suggestion suggest(MirText *text, const Body *body, MirFunc *func, Line *line)
{
    MirInst *inst = mir_new_inst(func, OP_INVALID, line->terms.count, line->offset);
    Suggestion suggestion = {inst};
    for (uint32_t i = 0; i < line->terms.count; i++) {
        const Term *term = &line->terms.data[i];
        inst->operands[i] = (MirOperand){.operand = term->operand,
                                         .slot = SLOT_IMPLICIT,
                                         .flags = term->flags & TERM_EARLY ? MIR_EARLY : 0};
    }
    inst->opcode = find_pseudo(line->name);
    if (inst->opcode)
        suggest_pseudo(text, body, line, inst);
    else
        suggest_real(text, body, line, inst);
    for (int is_source = 0; is_source < 2; is_source++) {
        inst->result_count = suggestion.order.count;
        for (uint32_t i = 0; i < line->terms.count; i++) {
            const Term *term = &line->terms.data[i];
            if (inst->operands[i].operand.kind && !is_decoration(term) &&
                (term->flags & (TERM_UNDEF | TERM_DEFINES)) == (is_source ? 0 : TERM_DEFINES))
                vec_push(text->arena, &suggestion.order, i);
        }
    }
    return suggestion;
}

static void note_operands(Notes *notes, MirInst *inst, const Suggestion *suggestion,
                          const IdVec *order)
{
    note_mir_inst(notes, inst, suggestion->inst);
    for (uint32_t i = 0; i < order->count; i++) {
        notes_scope(notes, "%u.", order->data[i]);
        note_mir_operand(notes, &inst->operands[i], suggestion->inst->operands[order->data[i]]);
    }
    notes_leave_scope(notes);
}

Str virtual_class_name(MirText *text, const MirFunc *func, uint32_t id)
{
    const VirtualRegister *info = &func->registers.data[id];
    return register_class_name(text->arena, func->target, first_of_bank(info->bank),
                               info->tuple_size);
}

static void name_virtual(MirText *text, const MirFunc *func, Term *term)
{
    const VirtualRegister *info = &func->registers.data[term->operand.value];
    ENSURE(text->job, info->place + term->operand.size <= info->tuple_size);
    term->number = term->operand.value - info->place;
    term->first_dword = info->place;
    term->dwords = term->operand.size == info->tuple_size ? 0 : term->operand.size;
    if (term->flags & TERM_DEFINES)
        term->text = virtual_class_name(text, func, term->operand.value);
}

/* `terms` gets, for each operand that has a place, the term that stands for it. */
static void add_real(MirText *text, const MirBlock *block, MirInst *inst, uint32_t *terms)
{
    Machine machine = {
        .opcode = inst->opcode, .encoding = inst->encoding, .modifiers = inst->modifiers};
    const MirOperand *holders[PLACE_COUNT] = {0};
    mir_each_operand (operand, inst) {
        unsigned place = operand->slot < SLOT_COUNT ? operand->slot
                         : operand->slot == SLOT_NEXT_ADDRESS
                             ? PLACE_ADDRESSES + machine.address_count++
                         : operand->flags & MIR_TIED ? PLACE_TIED
                                                     : PLACE_COUNT;
        if (place < PLACE_COUNT && !holders[place]) {
            holders[place] = operand;
            machine.operands[place] = operand->operand;
        }
    }
    Line *line = &text->line;
    machine_to_line(text->dictionary, &machine, &text->name, line);
    for (uint32_t i = 0; i < line->terms.count; i++) {
        if (line->terms.data[i].place != NO_PLACE)
            terms[holders[line->terms.data[i].place] - inst->operands] = i;
    }
    if (isa_traits(inst->opcode) & TRAIT_BRANCH && !holders[SLOT_SRC0] && block->successor_count)
        line->terms.data[0] = (Term){.kind = TERM_BLOCK, .number = block->successors[0]->index};
    write_memory_operand(&inst->memory, inst->opcode, &text->memory);
    line->memory = buffer_view(&text->memory);
}

static void add_pseudo(MirText *text, const MirFunc *func, MirInst *inst, uint32_t *terms)
{
    Line *line = &text->line;
    line->name = name_of_pseudo(func, inst->opcode);
    line->result_count = inst->result_count;
    for (uint32_t i = 0; i <= inst->operand_count; i++) {
        if (i == inst->result_count && inst->opcode == MIR_SYMBOL)
            line_add(text->arena, line, TERM_GLOBAL, 0)->text = *inst->text;
        if (i == inst->result_count && inst->opcode == MIR_ASSEMBLY)
            line_add(text->arena, line, TERM_EXTERNAL, 0)->text = inst->assembly->text;
        if (i == inst->operand_count)
            break;
        terms[i] = line->terms.count;
        line_add_operand(text->arena, func->target, line, inst->operands[i].operand, DATA_I32)
            ->flags = i < inst->result_count ? TERM_DEFINES : 0;
    }
    if (str_is(line->name, "S_ENDPGM"))
        line_add(text->arena, line, TERM_NUMBER, 0);
    if (inst->opcode == CODE_FENCE)
        add_fence_operands(text->arena, &text->scopes, &inst->memory, line);
}

void write_virtual_inst(MirText *text, const MirFunc *func, const MirBlock *block, MirInst *inst,
                        Buffer *out)
{
    write_source_line(text, inst->location, out);
    Line *line = start_line(text);
    IdVec order = {arena_array_raw(text->arena, uint32_t, inst->operand_count),
                   inst->operand_count};
    memset(order.data, 0xff, order.count * sizeof *order.data);
    if (!is_pseudo(inst->opcode) && inst->opcode != OP_S_ENDPGM)
        add_real(text, block, inst, order.data);
    else
        add_pseudo(text, func, inst, order.data);
    for (uint32_t i = 0; i < order.count; i++) {
        const MirOperand *operand = &inst->operands[i];
        if (order.data[i] == NO_INDEX) {
            order.data[i] = line->terms.count;
            line_add_operand(text->arena, func->target, line, operand->operand, DATA_I32)->flags =
                TERM_IMPLICIT | (i < inst->result_count ? TERM_DEFINES : 0);
        }
        line->terms.data[order.data[i]].flags |= operand->flags & MIR_EARLY ? TERM_EARLY : 0;
    }
    vec_each (term, &line->terms) {
        if (term->kind == TERM_VIRTUAL)
            name_virtual(text, func, term);
    }
    line_write(line, out);

    Body body = body_for_writing(text);
    Suggestion suggestion = suggest(text, &body, (MirFunc *)func, line);
    Notes notes = notes_for_writing(text->job, out, false);
    ENSURE(text->job, suggestion.inst->opcode == inst->opcode);
    bool is_in_order = order.count == suggestion.order.count &&
                       (!order.count || !memcmp(order.data, suggestion.order.data,
                                                order.count * sizeof *order.data));
    if (notes_number(&notes, "reordered", !is_in_order, false, true))
        notes_list(&notes, "order", &order, line->terms.count);
    if (inst->opcode == MIR_ASSEMBLY)
        notes_number(&notes, "outputs", inst->assembly->output_count, 0, UINT32_MAX);
    note_operands(&notes, inst, &suggestion, &order);
    buffer_char(out, '\n');
}

static void resolve_virtual(MirText *text, const Body *body, const MirFunc *func, Term *term)
{
    Location location = body_at(body, term->offset);
    const VirtualRegister *info = term->number && term->number < func->registers.count
                                      ? &func->registers.data[term->number]
                                      : NULL;
    if (!info || info->place)
        fail(text->job, location, "%%%u is not among the function's registers",
             (unsigned)term->number);
    Operand named = read_register_class(term->text);
    if (term->text.size &&
        (named.size != info->tuple_size || bank_of_register(named.value) != info->bank))
        fail(text->job, location, "%%%u is of the class %.*s", (unsigned)term->number,
             STR_ARGS(virtual_class_name(text, func, (uint32_t)term->number)));
    if (term->first_dword + term->dwords > info->tuple_size)
        fail(text->job, location, "%%%u has no such subregister", (unsigned)term->number);
    term->operand = (Operand){.kind = OPERAND_VIRTUAL,
                              .size = term->dwords ? term->dwords : info->tuple_size,
                              .value = (uint32_t)term->number + term->first_dword};
}

static void read_reference(MirText *text, const Body *body, const Line *line, Notes *notes,
                           MirInst *inst)
{
    const Term *term =
        line->result_count < line->terms.count ? &line->terms.data[line->result_count] : NULL;
    if (inst->opcode != MIR_SYMBOL && inst->opcode != MIR_ASSEMBLY)
        return;
    if (!term || (term->kind != TERM_GLOBAL && term->kind != TERM_EXTERNAL))
        fail(text->job, body_at(body, line->offset), "%.*s starts with @symbol or &\"text\"",
             STR_ARGS(line->name));
    if (inst->opcode == MIR_SYMBOL) {
        inst->text = arena_copy(text->arena, &term->text, sizeof term->text);
        return;
    }
    MirAssembly assembly = {term->text, notes_number(notes, "outputs", 0, 0, line->result_count)};
    inst->assembly = arena_copy(text->arena, &assembly, sizeof assembly);
}

MirInst *read_virtual_inst(MirText *text, const Body *body, MirFunc *func, Line *line)
{
    vec_each (term, &line->terms) {
        if (term->kind == TERM_VIRTUAL)
            resolve_virtual(text, body, func, term);
    }
    Suggestion suggestion = suggest(text, body, func, line);
    Notes notes = body_notes(body, line->notes);
    IdVec order = suggestion.order;
    if (notes_number(&notes, "reordered", false, false, true))
        notes_list(&notes, "order", &order, line->terms.count);
    if (order.count > UINT16_MAX)
        fail(text->job, body_at(body, line->offset), "there are too many operands");
    MirInst *inst = mir_new_inst(func, suggestion.inst->opcode, order.count, line->offset);
    inst->operand_count = order.count;
    read_reference(text, body, line, &notes, inst);
    note_operands(&notes, inst, &suggestion, &order);
    notes_finish(&notes);
    return inst;
}
