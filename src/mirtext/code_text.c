/* Machine code in physical registers, as LLVM has it after register allocation. */
#include "finish/finish.h"
#include "isa/codes.h"
#include "mirtext/forms.h"

/* A line that is no instruction of the ISA.  Only the first terms of a call matter; its callee and
 * its mask of registers do not. */
typedef struct {
    char name[24];
    uint16_t opcode;
    uint8_t marks, least_terms;
} Spelling;

#define LDS_REQUEST "S_WAITCNT_lds_direct"

/* LLVM's names beside those in the table of pseudo-operations. */
static const Spelling spellings[] = {
    {LDS_REQUEST, CODE_FENCE},
    {"SCHED_BARRIER", CODE_ORDER},
    {"SCHED_GROUP_BARRIER", CODE_ORDER},
    {"SI_CALL", OP_S_SWAPPC_B64, MARK_CALL, 2},
    {"SI_TCRETURN", OP_S_SETPC_B64, MARK_CALL, 1},
    {"SI_TCRETURN_GFX", OP_S_SETPC_B64, MARK_CALL, 1},
    {"SI_RETURN", OP_S_SETPC_B64, MARK_RETURN},
};

static Spelling spelling_of_pseudo(unsigned opcode)
{
    bool is_word = pseudo_of(opcode)->sources[0] == SHAPE_NUMBER;
    return (Spelling){"", opcode, is_word ? MARK_ASSEMBLY : 0, is_word};
}

/* Its opcode is OP_INVALID for an instruction of the ISA. */
static Spelling spelling_named(Str name)
{
    for (size_t row = 0; row < COUNT_OF(spellings); row++) {
        if (str_is(name, spellings[row].name))
            return spellings[row];
    }
    unsigned opcode = pseudo_named(name, PSEUDO_IN_CODE);
    return opcode ? spelling_of_pseudo(opcode) : (Spelling){0};
}

static Machine machine_of_inst(const Target *target, const Inst *inst)
{
    Machine machine = {.opcode = inst->opcode,
                       .encoding = inst->encoding,
                       .marks = inst->marks,
                       .modifiers = inst->modifiers};
    memcpy(machine.operands, inst->operands, sizeof inst->operands);
    if (!inst->address_count || isa_format(inst->opcode) != FORMAT_MIMG)
        return machine;
    AddressGroups groups = image_address_groups(target, inst, inst->address_count);
    for (unsigned i = 0, first = 0; i < groups.count && first < inst->address_count;
         first += groups.sizes[i++])
        machine.operands[PLACE_ADDRESSES + machine.address_count++] =
            operand_register(REG_VGPR0 + inst->addresses[first], groups.sizes[i]);
    return machine;
}

static Inst inst_of_machine(const Body *body, const Line *line, const Machine *machine)
{
    Inst inst = {.opcode = machine->opcode,
                 .encoding = machine->encoding,
                 .marks = machine->marks,
                 .modifiers = machine->modifiers};
    memcpy(inst.operands, machine->operands, sizeof inst.operands);
    for (unsigned i = 0; i < machine->address_count; i++) {
        const Operand *group = &machine->operands[PLACE_ADDRESSES + i];
        if (!is_vector_register(group) || is_agpr(group) ||
            inst.address_count + group->size > MAX_IMAGE_ADDRESSES)
            fail(body->job, body_at(body, line->offset), "an image's address is at most %d VGPRs",
                 MAX_IMAGE_ADDRESSES);
        for (unsigned dword = 0; dword < group->size; dword++)
            inst.addresses[inst.address_count++] = group->value - REG_VGPR0 + dword;
    }
    return inst;
}

static void decode_pseudo(const CodeCursor *cursor, const Body *body, const Line *line,
                          Spelling spelling, CodeInst *decoded)
{
    const Term *terms = line->terms.data;
    Operand *operands = decoded->inst.operands;
    unsigned count = spelling.least_terms;
    *decoded = (CodeInst){{.opcode = spelling.opcode, .marks = spelling.marks}};
    TermKind kind = spelling.opcode == CODE_WORD ? TERM_NUMBER : TERM_REGISTER;
    if (line->terms.count < count ||
        (count && (terms[count - 1].kind != kind || !fits_dword(terms->number))))
        fail(body->job, body_at(body, line->offset), "%.*s needs %s", STR_ARGS(line->name),
             kind == TERM_NUMBER ? "a number of 32 bits" : "its address in registers");
    if (str_is(line->name, "ATOMIC_FENCE"))
        decoded->memory = read_fence_operands(&cursor->text->scopes, body, line);
    else if (decoded->inst.opcode == CODE_FENCE)
        operands[SLOT_SRC0] = operand_immediate(DRAIN_LOADS_INTO_LDS);
    else if (decoded->inst.marks & MARK_RETURN)
        operands[SLOT_SRC0] = operand_register(RETURN_ADDRESS, 2);
    else if (count)
        operands[SLOT_SRC0] = kind == TERM_NUMBER ? operand_immediate((uint32_t)terms->number)
                                                  : terms[count - 1].operand;
    if (count == 2)
        operands[SLOT_DST] = terms->operand;
}

/* What the line says without its notes.  Returns how many instructions that is. */
static unsigned decode_line(const CodeCursor *cursor, const Body *body, Line *line,
                            CodeInst decoded[2])
{
    const MirText *text = cursor->text;
    Spelling spelling = spelling_named(line->name);
    if (spelling.opcode) {
        decode_pseudo(cursor, body, line, spelling, decoded);
        return 1;
    }
    Machine machines[2];
    unsigned count = machine_from_line(text->dictionary, body, line, machines);
    for (unsigned half = 0; half < count; half++)
        decoded[half] = (CodeInst){inst_of_machine(body, line, &machines[half])};
    decoded->memory = read_memory_operands(text, machines->opcode, line->memory);
    return count;
}

void pass_code_inst(CodeCursor *cursor, const Inst *inst)
{
    bool has_literal =
        is_literal(&inst->operands[SLOT_SRC0]) || is_literal(&inst->operands[SLOT_SRC1]);
    cursor->distance = inst->opcode == OP_S_GETPC_B64 ? 0 : cursor->distance + 4 + 4 * has_literal;
}

/* LLVM's addends count from the literal, and wavec's from the end of s_getpc_b64. */
static int64_t distance_to_literal(const CodeCursor *cursor, RelocationType type)
{
    bool is_relative = type == RELOCATION_GOTPCREL || type == RELOCATION_GOTPCREL32_LO ||
                       type == RELOCATION_GOTPCREL32_HI || type == RELOCATION_REL32_LO ||
                       type == RELOCATION_REL32_HI;
    return is_relative ? cursor->distance + 4 : 0;
}

static RelocationType note_relocation(Notes *notes, RelocationType type)
{
    return notes_number(notes, "relocation", type, relocation_word(type).size ? type : 0,
                        RELOCATION_REL16);
}

static uint32_t label_of(const CodeCursor *cursor, uint32_t block)
{
    return cursor->body ? cursor->body->blocks.data[block].label : block;
}

static void name_symbol(const CodeCursor *cursor, const Inst *inst, Term *term)
{
    if (code_is_branch(inst)) {
        term->kind = TERM_BLOCK;
        term->number = label_of(cursor, term->operand.value);
        return;
    }
    const CodeReference *reference = &cursor->code->references.data[term->operand.value];
    term->kind =
        ir_find_global(cursor->text->module, reference->symbol) ? TERM_GLOBAL : TERM_EXTERNAL;
    term->text = reference->symbol;
    term->relocation = reference->type;
    term->number =
        (int64_t)((uint64_t)reference->addend + distance_to_literal(cursor, reference->type));
}

static bool add_pseudo(const CodeCursor *cursor, const CodeInst *each, Line *line)
{
    const Inst *inst = &each->inst;
    MirText *text = cursor->text;
    bool is_request = inst->opcode == CODE_FENCE && !each->memory.ordering;
    bool is_call = inst->marks & MARK_CALL;
    if (is_pseudo(inst->opcode))
        line->name = str_from(is_request ? LDS_REQUEST : pseudo_of(inst->opcode)->name);
    else if (is_call && inst->opcode == OP_S_SWAPPC_B64)
        line->name = str_from(pseudo_of(MIR_CALL)->name);
    else if (is_call && inst->operands[SLOT_SRC0].value < RETURN_ADDRESS)
        /* LLVM's tail call takes its target only in these SGPRs. */
        line->name = str_from(pseudo_of(MIR_TAIL_CALL)->name);
    else
        return false;
    Spelling spelling = spelling_named(line->name);
    if (inst->opcode == CODE_FENCE && !is_request)
        add_fence_operands(text->arena, &text->scopes, &each->memory, line);
    for (unsigned left = spelling.least_terms; left; left--)
        line_add_operand(text->arena, cursor->code->target, line,
                         inst->operands[left == 2 ? SLOT_DST : SLOT_SRC0], DATA_I32);
    line->result_count = inst->opcode == OP_S_SWAPPC_B64;
    for (unsigned i = 0; !is_pseudo(inst->opcode) && i < 2 - line->result_count; i++)
        line_add(text->arena, line, TERM_NUMBER, 0);
    if (!is_pseudo(inst->opcode))
        line_add(text->arena, line, TERM_OTHER, 0)->text = STR("csr_amdgpu");
    return true;
}

static void write_line(CodeCursor *cursor, CodeInst *const *at, Str memory, Buffer *out)
{
    MirText *text = cursor->text;
    const Inst *inst = &at[0]->inst;
    Line *line = start_line(text);
    if (!add_pseudo(cursor, at[0], line)) {
        ENSURE(text->job, !is_pseudo(inst->opcode));
        Machine machines[2] = {machine_of_inst(cursor->code->target, inst)};
        if (inst->encoding == ENCODING_DUAL_X)
            machines[1] = machine_of_inst(cursor->code->target, &at[1]->inst);
        machine_to_line(text->dictionary, machines, &text->name, line);
        write_memory_operand(&at[0]->memory, inst->opcode, &text->memory);
        line->memory = memory.size ? memory : buffer_view(&text->memory);
    }
    Term *symbol = NULL;
    vec_each (term, &line->terms) {
        if (term->operand.kind == OPERAND_SYMBOLIC)
            name_symbol(cursor, inst, symbol = term);
    }
    line_write(line, out);
    Body body = body_for_writing(text);
    Notes notes = notes_for_writing(text->job, out, false);
    CodeInst usual[2];
    unsigned count = cursor->has_notes ? decode_line(cursor, &body, line, usual) : 0;
    if (symbol && count)
        note_relocation(&notes, symbol->relocation);
    for (unsigned half = 0; half < count; half++) {
        ENSURE(text->job, usual[half].inst.opcode == at[half]->inst.opcode);
        note_code_inst(&notes, half ? "y." : "", at[half], &usual[half]);
    }
    buffer_char(out, '\n');
}

static void write_request(CodeCursor *cursor, unsigned opcode, Operand first, Operand second,
                          Buffer *out)
{
    CodeInst wait = {{.opcode = opcode, .marks = opcode == CODE_FENCE ? 0 : MARK_SOFT_WAIT}};
    wait.inst.operands[SLOT_SRC0] = first;
    wait.inst.operands[SLOT_SRC1] = second;
    write_line(cursor, &(CodeInst *){&wait}, (Str){0}, out);
}

/* What the memory model asks of the waits is written as LLVM's soft waits, which ask the same. */
static void write_requests(CodeCursor *cursor, unsigned counters, Buffer *out)
{
    static const uint16_t split_waits[][2] = {
        {COUNTER_BVH, OP_S_WAIT_BVHCNT},       {COUNTER_SAMPLE, OP_S_WAIT_SAMPLECNT},
        {COUNTER_LOAD, OP_S_WAIT_LOADCNT},     {COUNTER_STORE, OP_S_WAIT_STORECNT},
        {COUNTER_DS, OP_S_WAIT_DSCNT},         {COUNTER_SCALAR, OP_S_WAIT_KMCNT},
        {COUNTER_TRANSLATION, OP_S_WAIT_XCNT},
    };
    const Target *target = cursor->code->target;
    const Operand none = {0}, zero = operand_immediate(0);
    bool is_split = target_has(target, FEATURE_SPLIT_COUNTERS);
    if (counters & DRAIN_STORES && !target_has(target, FEATURE_STORE_COUNTER))
        counters = (counters & ~DRAIN_STORES) | DRAIN_LOADS;
    for (size_t i = 0; is_split && i < COUNT_OF(split_waits); i++) {
        if (counters >> split_waits[i][0] & 1 && isa_has_opcode(target, split_waits[i][1]))
            write_request(cursor, split_waits[i][1], zero, none, out);
    }
    WaitCounts wait;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        wait.counts[counter] = counters >> counter & 1 ? 0 : NO_WAIT;
    if (!is_split && counters & (DRAIN_LOADS | DRAIN_DS))
        write_request(cursor, OP_S_WAITCNT, operand_immediate(isa_waitcnt_immediate(target, wait)),
                      none, out);
    if (counters & DRAIN_LOADS_INTO_LDS)
        write_request(cursor, CODE_FENCE, operand_immediate(DRAIN_LOADS_INTO_LDS), none, out);
    if (!is_split && counters & DRAIN_STORES)
        write_request(cursor, OP_S_WAITCNT_VSCNT, operand_register(REG_NULL, 1), zero, out);
}

void write_code_inst(CodeCursor *cursor, CodeInst *const *at, Str memory, Buffer *out)
{
    const Inst *inst = &at[0]->inst;
    if (inst->encoding == ENCODING_DUAL_Y)
        return;
    if (inst->opcode == CODE_FENCE && !at[0]->memory.ordering) {
        write_requests(cursor, inst->operands[SLOT_SRC0].value, out);
        return;
    }
    write_source_line(cursor->text, inst->location, out);
    write_line(cursor, at, memory, out);
    pass_code_inst(cursor, inst);
}

static void write_heading(const CodeCursor *cursor, uint32_t index, Buffer *out)
{
    CodeBlock *block = &cursor->code->blocks.data[index];
    IdVec successors = {0};
    buffer_format(out, "%s  bb.%u:", index ? "\n" : "", index);
    Notes notes = notes_for_writing(cursor->text->job, out, false);
    if (cursor->has_notes)
        note_code_block(&notes, block);
    buffer_char(out, '\n');
    vec_each (at, &block->insts) {
        if (code_is_branch(&(*at)->inst))
            vec_push(cursor->text->arena, &successors, (*at)->inst.operands[SLOT_SRC0].value);
    }
    if (code_falls_through(block) && index + 1 < cursor->code->blocks.count)
        vec_push(cursor->text->arena, &successors, index + 1);
    bool is_repeated = successors.count == 2 && successors.data[0] == successors.data[1];
    write_successors(successors.data, successors.count - is_repeated, out);
}

void write_code_body(MirText *text, Code *code, bool has_notes, Buffer *out)
{
    for (uint32_t index = 0; index < code->blocks.count; index++) {
        CodeCursor cursor = {text, code, .has_notes = has_notes};
        write_heading(&cursor, index, out);
        vec_each (at, &code->blocks.data[index].insts)
            write_code_inst(&cursor, at, (Str){0}, out);
    }
}

static void resolve_term(const CodeCursor *cursor, Notes *notes, Term *term)
{
    Code *code = cursor->code;
    if (term->kind == TERM_VIRTUAL)
        fail(code->job, body_at(cursor->body, term->offset),
             "this is a virtual register, but the code must be in physical ones by now");
    if (term->kind == TERM_BLOCK)
        term->operand =
            (Operand){.kind = OPERAND_SYMBOLIC, .value = body_find_block(cursor->body, term)};
    if (term->kind != TERM_GLOBAL && term->kind != TERM_EXTERNAL)
        return;
    RelocationType type = note_relocation(notes, term->relocation);
    int64_t addend = (int64_t)((uint64_t)term->number - distance_to_literal(cursor, type));
    vec_push(&code->job->arena, &code->references, {term->text, type, addend});
    term->operand = (Operand){.kind = OPERAND_SYMBOLIC, .value = code->references.count - 1};
}

static void check_symbols(const CodeCursor *cursor, const Line *line, const Inst *inst)
{
    bool is_branch = opcode_traits(inst->opcode) & TRAIT_BRANCH;
    vec_each (term, &line->terms) {
        bool is_target = is_branch && term->place == SLOT_SRC0;
        if (term->operand.kind == OPERAND_SYMBOLIC && term->place != NO_PLACE &&
            is_target != (term->kind == TERM_BLOCK))
            fail(cursor->code->job, body_at(cursor->body, term->offset),
                 is_target ? "a branch must lead to a block" : "only a branch can name a block");
    }
}

void read_code_inst(CodeCursor *cursor, Line *line, CodeInstVec *insts)
{
    Arena *arena = cursor->text->arena;
    Notes notes = body_notes(cursor->body, line->notes);
    vec_each (term, &line->terms)
        resolve_term(cursor, &notes, term);
    CodeInst usual[2];
    unsigned count = decode_line(cursor, cursor->body, line, usual);
    check_symbols(cursor, line, &usual->inst);
    for (unsigned half = 0; half < count; half++) {
        CodeInst *each = arena_copy(arena, &usual[half], sizeof *each);
        note_code_inst(&notes, half ? "y." : "", each, &usual[half]);
        each->inst.location = line->offset;
        vec_push(arena, insts, each);
    }
    notes_finish(&notes);
    bool is_request = usual->inst.marks & MARK_SOFT_WAIT || usual->inst.opcode == CODE_FENCE;
    if (!is_request || usual->memory.ordering)
        pass_code_inst(cursor, &insts->data[insts->count - count]->inst);
}

void read_code_body(MirText *text, const Body *body, Code *code)
{
    vec_each (source, &body->blocks) {
        CodeCursor cursor = {text, code, body};
        CodeBlock block = {0};
        Notes notes = body_notes(body, source->notes);
        note_code_block(&notes, &block);
        notes_finish(&notes);
        vec_each (line, &source->lines)
            read_code_inst(&cursor, line, &block.insts);
        vec_push(text->arena, &code->blocks, block);
    }
    code_cover_named_registers(code);
}
