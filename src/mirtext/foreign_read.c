/* Reads allocated code that has no notes: llc's, or what is written by hand.
 *
 * Lines that leave no code, such as IMPLICIT_DEF and the braces of a bundle, stay out of the Code.
 * Where it is only to be written back, it need not be encodable: LLVM's own tests give registers
 * to an instruction as implicit operands, and use opcodes that their processor lacks.
 */
#include <ctype.h>

#include "asm/asm.h"
#include "isa/codes.h"
#include "mirtext/original.h"

#define NO_CODE                                                                                   \
    "} BUNDLE IMPLICIT_DEF KILL DBG_VALUE DBG_VALUE_LIST DBG_INSTR_REF DBG_PHI DBG_LABEL "        \
    "EH_LABEL GC_LABEL CFI_INSTRUCTION LIFETIME_START LIFETIME_END FAKE_USE IGLP_OPT MEMBARRIER " \
    "SI_MASKED_UNREACHABLE WAVE_BARRIER SCHED_BARRIER SCHED_GROUP_BARRIER"

typedef struct {
    MirText *text;
    const Body *body;
    Code *code;
    Original *original;
    MirUse use;
    uint16_t extents[BANK_COUNT]; /* one past the highest register in use */
    NameTable stand_ins;          /* by the number of a virtual register */
    VEC(Operand) tuples;
} Reader;

static void find_extents(Reader *reader)
{
    vec_each (block, &reader->body->blocks) {
        vec_each (line, &block->lines) {
            vec_each (term, &line->terms) {
                unsigned reg = term->operand.value;
                if (term->kind != TERM_REGISTER || !term->operand.kind)
                    continue;
                uint16_t *extent = &reader->extents[bank_of_register(reg)];
                if (reg < REG_VCC || reg >= REG_VGPR0)
                    *extent = MAX(*extent, index_in_bank(reg) + term->operand.size);
                reader->code->uses_vcc |= reg == REG_VCC || reg == REG_VCC_HI;
                reader->code->uses_flat_scratch |=
                    reg / 2 == REG_FLAT_SCRATCH / 2 && !is_decoration(term);
            }
        }
    }
    reader->code->sgpr_count = reader->extents[BANK_SGPR];
    reader->code->vgpr_count = reader->extents[BANK_VGPR];
    reader->code->agpr_count = reader->extents[BANK_AGPR];
    memcpy(reader->original->first_stand_ins, reader->extents, sizeof reader->extents);
}

static Operand new_stand_in(Reader *reader, const Term *term)
{
    Operand tuple = read_register_class(term->text);
    Bank bank = bank_of_register(tuple.value);
    unsigned first = align_up(reader->extents[bank], 2);
    if (!tuple.kind || tuple.size > MAX_TUPLE_DWORDS ||
        first + tuple.size > (bank == BANK_SGPR ? REG_VCC : BANK_SIZE))
        return (Operand){0};
    reader->extents[bank] = first + tuple.size;
    reader->original->has_stand_ins = true;
    return operand_register(tuple.value + first, tuple.size);
}

/* Unused registers stand in for a few virtual ones, so that waits and hazards can be found. */
static void replace_virtual(Reader *reader, Term *term)
{
    Arena *arena = reader->text->arena;
    uint32_t *slot = names_slot(arena, &reader->stand_ins,
                                (Str){(const char *)&term->number, sizeof term->number});
    if (!*slot) {
        vec_push(arena, &reader->tuples, new_stand_in(reader, term));
        *slot = reader->tuples.count;
    }
    Operand tuple = reader->tuples.data[*slot - 1];
    if (!reader->use.is_written_back || !tuple.kind ||
        term->first_dword + term->dwords > tuple.size)
        fail(reader->text->job, body_at(reader->body, term->offset),
             "virtual registers are read only as wavec writes them; stop llc after register "
             "allocation, as with -stop-before=si-memory-legalizer");
    term->kind = TERM_REGISTER;
    term->operand =
        term->dwords ? operand_register(tuple.value + term->first_dword, term->dwords) : tuple;
}

static void add_inst(Reader *reader, const Line *line, Inst inst)
{
    inst.location = line->offset;
    CodeInst *added = arena_copy(reader->text->arena, &(CodeInst){inst}, sizeof *added);
    vec_push(reader->text->arena, &vec_last(&reader->code->blocks).insts, added);
}

static void read_copy(Reader *reader, const Line *line)
{
    Operand to = {0}, from = {0};
    if (line->terms.count >= 2) {
        to = line->terms.data[0].operand;
        from = line->terms.data[1].operand;
    }
    if (to.kind != OPERAND_REGISTER || to.size != from.size || is_agpr(&to) || is_agpr(&from) ||
        is_vector_register(&from) > is_vector_register(&to) || to.value == REG_SCC ||
        (line->terms.data[0].flags | line->terms.data[1].flags) & (TERM_LOW_HALF | TERM_HIGH_HALF))
        fail(reader->text->job, body_at(reader->body, line->offset),
             "only a COPY that s_mov_b32 or v_mov_b32 can do is supported; write its instructions");
    for (unsigned i = 0; i < to.size; i++) {
        unsigned dword = to.value > from.value ? to.size - 1 - i : i;
        Inst move = {.opcode = is_vector_register(&to) ? OP_V_MOV_B32 : OP_S_MOV_B32};
        move.operands[SLOT_DST] = operand_dword(to, dword);
        move.operands[SLOT_SRC0] = operand_dword(from, dword);
        add_inst(reader, line, move);
    }
}

/* After the text and its flags, each operand of INLINEASM is a number that says its kind, and then
 * the operand itself. */
static void write_assembly_operand(const Reader *reader, const Line *line, uint64_t number,
                                   Buffer *out)
{
    const Term *term = number < line->terms.count && 3 + 2 * number < line->terms.count
                           ? &line->terms.data[3 + 2 * number]
                           : NULL;
    if (term && term->kind == TERM_NUMBER)
        buffer_decimal(out, term->number);
    else if (term && term->operand.kind == OPERAND_REGISTER && term->operand.value != REG_MODE)
        isa_print_register(reader->code->target, term->operand.value, term->operand.size, out);
    else
        fail(reader->text->job, body_at(reader->body, line->offset),
             "a '$' in this assembly names no register or number");
}

static Str substitute_operands(const Reader *reader, const Line *line)
{
    Buffer out = {.arena = reader->text->arena};
    for (Str rest = line->terms.data->text; rest.size;) {
        size_t before = rest.size, digits = 0;
        Str plain = str_split(&rest, '$');
        buffer_str(&out, plain);
        if (plain.size == before)
            break;
        while (digits < rest.size && isdigit((uint8_t)rest.data[digits]))
            digits++;
        uint64_t number = UINT64_MAX;
        if (str_starts_with(rest, STR("$")))
            buffer_char(&out, '$');
        else
            write_assembly_operand(
                reader, line, read_integer((Str){rest.data, digits}, &number) ? number : UINT64_MAX,
                &out);
        rest = str_skip(rest, MAX(digits, 1));
    }
    return buffer_view(&out);
}

static void read_assembly(Reader *reader, const Line *line)
{
    Job *job = reader->text->job;
    Location location = body_at(reader->body, line->offset);
    if (!line->terms.count || line->terms.data->kind != TERM_EXTERNAL)
        fail(job, location, "INLINEASM starts with its text, as &\"s_nop 0\"");
    InlineAssembly assembly = asm_assemble_inline(
        job, reader->code->target, substitute_operands(reader, line), location, &(InlineScope){0});
    vec_each (inst, &assembly.insts) {
        if (assembly.references.count || (inst->opcode && isa_traits(inst->opcode) & TRAIT_BRANCH))
            fail(job, location, "branches and symbols in INLINEASM are not supported");
        inst->marks =
            MARK_ASSEMBLY |
            (inst->encoding == ENCODING_DUAL_Y || assembly.has_fixed_layout ? MARK_GLUED : 0);
        inst->opcode = inst->opcode ? inst->opcode : CODE_WORD;
        add_inst(reader, line, *inst);
    }
}

/* Puts a register where the passes will see it used, though the instruction has no field for it. */
static void add_implicit_operand(Inst *inst, const Term *term)
{
    Operand operand = term->operand, *operands = inst->operands;
    Format format = isa_format(inst->opcode);
    bool is_memory = format_in(format, FORMATS_MEMORY);
    if (term->flags & TERM_DEFINES) {
        if (!operands[SLOT_DST2].kind && !is_memory)
            operands[SLOT_DST2] = operand;
    } else if (!is_memory && is_vector_register(&operand) && !is_agpr(&operand) &&
               inst->address_count + operand.size <= MAX_IMAGE_ADDRESSES) {
        for (unsigned i = 0; i < operand.size; i++)
            inst->addresses[inst->address_count++] = operand.value - REG_VGPR0 + i;
    } else if (!operands[SLOT_SRC4].kind) {
        operands[operands[SLOT_SRC3].kind || is_memory ? SLOT_SRC4 : SLOT_SRC3] = operand;
    }
}

static void read_instruction(Reader *reader, CodeCursor *cursor, Line *line)
{
    CodeInstVec *insts = &vec_last(&reader->code->blocks).insts;
    uint32_t first = insts->count;
    read_code_inst(cursor, line, insts);
    Inst *inst = &insts->data[first]->inst;
    if (!reader->use.is_written_back || is_pseudo(inst->opcode))
        return;
    Format format = isa_format(inst->opcode);
    if (reader->use.verifies && format != FORMAT_MIMG) /* whose size LLVM does not tie to `dim` */
        code_validate_inst(reader->code, &insts->data[first], CULPRIT_TEXT);
    vec_each (term, &line->terms) {
        bool is_m0_for_lds = format == FORMAT_DS && term->operand.value == REG_M0;
        if (term->operand.kind != OPERAND_REGISTER || inst->marks & (MARK_CALL | MARK_RETURN))
            continue;
        if (term->flags & TERM_IMPLICIT ? !is_decoration(term) || is_m0_for_lds
                                        : format == FORMAT_EXP && term->place == NO_PLACE)
            add_implicit_operand(inst, term);
    }
}

static void read_line(Reader *reader, CodeCursor *cursor, Line *line)
{
    const CodeInstVec *insts = &vec_last(&reader->code->blocks).insts;
    OriginalLine kept = {line, reader->code->blocks.count - 1, cursor->distance};
    uint32_t first = insts->count;
    vec_each (term, &line->terms) {
        if (term->kind == TERM_VIRTUAL)
            replace_virtual(reader, term);
    }
    if (str_is(line->name, "COPY"))
        read_copy(reader, line);
    else if (str_is(line->name, "INLINEASM"))
        read_assembly(reader, line);
    else if (find_among(line->name, NO_CODE) == NO_INDEX)
        read_instruction(reader, cursor, line);
    kept.count = insts->count - first;
    if (kept.count)
        kept.first = *insts->data[first];
    vec_push(reader->text->arena, &reader->original->lines, kept);
}

/* A loop is taken to be the blocks from a label to the last branch back to it. */
static void find_loop_depths(Arena *arena, Code *code)
{
    uint32_t count = code->blocks.count, *ends = arena_array(arena, uint32_t, count);
    uint32_t *closings = arena_array(arena, uint32_t, count + 1);
    for (uint32_t index = 0; index < count; index++) {
        vec_each (at, &code->blocks.data[index].insts) {
            uint32_t target = (*at)->inst.operands[SLOT_SRC0].value;
            if (code_is_branch(&(*at)->inst) && target <= index)
                ends[target] = index + 1;
        }
    }
    for (uint32_t index = 0, depth = 0; index < count; index++) {
        closings[ends[index]] += ends[index] != 0;
        depth += (ends[index] != 0) - closings[index];
        code->blocks.data[index].loop_depth = depth;
    }
}

/* As in llc, only the function's own YAML says so. */
static bool is_entry_function(const Document *document)
{
    const Tree *says = tree_get(tree_get(document->tree, "machineFunctionInfo"), "isEntryFunction");
    return says && says->kind == TREE_BOOLEAN && says->integer;
}

void read_foreign(MirText *text, const Document *document, const Body *body, Snapshot *snapshot,
                  MirUse use)
{
    Code *code = snapshot->code;
    Original *original = arena_new(text->arena, Original);
    *original = (Original){document, body, .verifies = use.verifies};
    Reader reader = {text, body, code, original, use};
    code->is_entry = is_entry_function(document);
    code->optimise =
        snapshot->legal->optimise && !(text->function->attributes->flags & FUNCTION_OPTNONE);
    if (!use.is_written_back && ir_is_entry_point(text->function))
        fail(text->job, document->location,
             "a kernel or shader can be compiled to the end only from wavec's own MIR, which says "
             "how it is started; use -run-pass or -stop-after");
    find_extents(&reader);
    vec_each (block, &body->blocks) {
        CodeCursor cursor = {text, code, body};
        vec_push(text->arena, &code->blocks, {0});
        vec_each (line, &block->lines)
            read_line(&reader, &cursor, line);
    }
    find_loop_depths(text->arena, code);
    snapshot->mir->frame.total_bytes =
        (uint32_t)tree_get_integer(tree_get(document->tree, "frameInfo"), "stackSize", 0);
    snapshot->mir->total_vgpr_limit = BANK_SIZE;
    snapshot->original = use.is_written_back ? original : NULL;
}
