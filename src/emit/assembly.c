/* Inline assembly: its operands are written into its text, which the assembler turns into real
 * instructions.  Waits and hazards therefore see them like any others.
 *
 * A branch goes to a label of its own statement if there is one, and else to one of another
 * statement in the function.
 */
#include "asm/asm.h"
#include "base/assembly_text.h"
#include "emit/writer.h"

static Location location_of(const Writer *w)
{
    return (Location){w->code->source, w->location};
}

/* These two avoid printf, which would cost a twentieth of a compile with much assembly. */
static void print_numbered(Buffer *out, char before, unsigned number)
{
    buffer_char(out, before);
    buffer_decimal(out, number);
}

static void print_range(Buffer *out, char bank, unsigned first, unsigned last)
{
    buffer_char(out, bank);
    print_numbered(out, '[', first);
    print_numbered(out, ':', last);
    buffer_char(out, ']');
}

static void print_register(Operand operand, Buffer *out)
{
    unsigned index = index_in_bank(operand.value);
    char bank = "sva"[bank_of_register(operand.value)];
    if (operand.value == REG_M0 || operand.value == REG_SCC)
        buffer_text(out, operand.value == REG_M0 ? "m0" : "scc");
    else if (bank == 's' && index >= REG_VCC)
        buffer_format(out, "%s%s", index >= REG_EXEC ? "exec" : "vcc",
                      operand.size == 2 ? ""
                      : index % 2       ? "_hi"
                                        : "_lo");
    else if (operand.size == 1)
        print_numbered(out, bank, index);
    else
        print_range(out, bank, index, index + operand.size - 1);
}

/* The text numbers outputs, inputs and then clobbers, which here are results.  Lowering has written
 * the constants already. */
static void print_operand(Writer *w, const MirInst *inst, uint32_t number, Buffer *out)
{
    uint32_t outputs = inst->assembly->output_count,
             inputs = inst->operand_count - inst->result_count;
    uint32_t index = number < outputs            ? number
                     : number < outputs + inputs ? number - outputs + inst->result_count
                                                 : number - inputs;
    if (number >= inst->operand_count || inst->operands[index].operand.kind != OPERAND_REGISTER)
        fail(w->func->job, location_of(w), "the inline assembly has no operand $%u", number);
    print_register(inst->operands[index].operand, out);
}

static void print_escape(Writer *w, const MirInst *inst, AssemblyEscape escape, Buffer *out)
{
    if (escape.is_operand && escape.word.size && !str_is(escape.word, ":r"))
        fail(w->func->job, location_of(w), "operand $%u of the inline assembly cannot take '%.*s'",
             escape.number, STR_ARGS(escape.word));
    if (escape.is_operand)
        print_operand(w, inst, escape.number, out);
    else if (!print_assembly_word(escape, w->location, out))
        fail(w->func->job, location_of(w),
             "a '$' in inline assembly must be followed by an operand's number, or by '$'");
}

static Str substitute(Writer *w, const MirInst *inst)
{
    Buffer out = {.arena = w->arena};
    for (Str rest = inst->assembly->text; rest.size;) {
        size_t before = rest.size;
        Str plain = str_split(&rest, '$');
        buffer_str(&out, plain);
        if (plain.size < before)
            print_escape(w, inst, take_assembly_escape(&rest), &out);
    }
    return buffer_view(&out);
}

static bool is_local_branch(const Inst *inst)
{
    return inst->opcode && isa_traits(inst->opcode) & TRAIT_BRANCH &&
           inst->operands[SLOT_SRC0].kind == OPERAND_SYMBOLIC;
}

/* For each instruction and the end, the block that starts there, or 0. */
static uint32_t *find_blocks(Writer *w, const InlineAssembly *assembly)
{
    uint32_t count = assembly->insts.count, *blocks = arena_array(w->arena, uint32_t, count + 1),
             next = w->code->blocks.count;
    for (uint32_t i = 0; i < count; i++) {
        if (is_local_branch(&assembly->insts.data[i]))
            blocks[i + 1] = blocks[assembly->insts.data[i].operands[SLOT_SRC0].value] = 1;
    }
    vec_each (label, &assembly->labels)
        blocks[label->inst] = 1;
    for (uint32_t i = 0; i <= count; i++)
        blocks[i] = blocks[i] ? next++ : 0;
    return blocks;
}

static void note_registers(Writer *w, const Inst *inst)
{
    for (const Operand *operand = inst->operands; operand < inst->operands + SLOT_COUNT;
         operand++) {
        if (operand->kind == OPERAND_REGISTER &&
            (operand->value <= REG_VCC_HI || operand->value >= REG_VGPR0))
            set_add_range(&w->func->used[bank_of_register(operand->value)],
                          index_in_bank(operand->value), operand->size);
    }
}

static void write_assembled(Writer *w, const InlineAssembly *assembly, Inst inst,
                            const uint32_t *blocks)
{
    for (Operand *operand = inst.operands; operand < inst.operands + SLOT_COUNT; operand++) {
        if (operand->kind != OPERAND_SYMBOLIC)
            continue;
        if (is_local_branch(&inst)) {
            operand->value = blocks[operand->value];
            continue;
        }
        const InlineReference *reference = &assembly->references.data[operand->value];
        operand->value =
            write_reference(w, reference->symbol, reference->type, reference->addend).value;
    }
    note_registers(w, &inst);
    inst.marks = MARK_ASSEMBLY |
                 (inst.encoding == ENCODING_DUAL_Y || assembly->has_fixed_layout ? MARK_GLUED : 0);
    inst.opcode = inst.opcode ? inst.opcode : CODE_WORD;
    write_inst(w, inst.opcode)->inst = inst;
}

void write_assembly(Writer *w, const MirInst *inst)
{
    InlineAssembly assembly = asm_assemble_inline(w->func->job, w->target, substitute(w, inst),
                                                  location_of(w), &w->assembly_scope);
    const uint32_t *blocks = find_blocks(w, &assembly);
    uint32_t next_label = 0, next_branch = 0;
    for (uint32_t i = 0; i <= assembly.insts.count; i++) {
        if (blocks[i])
            start_block(w, vec_last(&w->code->blocks).loop_depth);
        for (; next_label < assembly.labels.count && assembly.labels.data[next_label].inst == i;
             next_label++)
            vec_push(w->arena, &w->labels, {assembly.labels.data[next_label], blocks[i]});
        if (i == assembly.insts.count)
            break;
        write_assembled(w, &assembly, assembly.insts.data[i], blocks);
        if (next_branch < assembly.open_branches.count &&
            assembly.open_branches.data[next_branch].inst == i)
            vec_push(w->arena, &w->labels,
                     {assembly.open_branches.data[next_branch++],
                      .branch = code_last_inst(&vec_last(&w->code->blocks))});
    }
}

/* Counts, for each branch, the labels that it may mean on one side of it, and takes the nearest. */
static void find_nearest_labels(Writer *w, bool looks_back, uint32_t *candidates)
{
    NameTable nearest = {0}, counts = {0};
    for (uint32_t step = 0; step < w->labels.count; step++) {
        uint32_t i = looks_back ? step : w->labels.count - 1 - step;
        AssemblyLabel *entry = &w->labels.data[i];
        Str name = entry->label.name;
        if (!entry->branch) {
            *names_slot(w->arena, &nearest, name) = entry->block;
            ++*names_slot(w->arena, &counts, name);
        } else if (entry->label.direction != (looks_back ? LABEL_AFTER : LABEL_BEFORE) &&
                   names_find(&counts, name)) {
            entry->branch->operands[SLOT_SRC0].value = names_find(&nearest, name);
            candidates[i] += entry->label.direction == LABEL_NAMED ? names_find(&counts, name) : 1;
        }
    }
}

void link_assembly_branches(Writer *w)
{
    uint32_t *candidates = arena_array(w->arena, uint32_t, w->labels.count);
    find_nearest_labels(w, true, candidates);
    find_nearest_labels(w, false, candidates);
    for (uint32_t i = 0; i < w->labels.count; i++) {
        const AssemblyLabel *entry = &w->labels.data[i];
        if (entry->branch && candidates[i] != 1)
            fail(w->func->job, (Location){w->code->source, entry->branch->location},
                 "in inline assembly: the label '%.*s' is %s in this function",
                 STR_ARGS(entry->label.name),
                 candidates[i] ? "defined more than once" : "not defined");
    }
}
