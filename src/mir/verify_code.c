/* Verifies allocated code, whether a pass made it or it was read from text. */
#include "mir/verifier.h"

void fail_verification(Job *job, Culprit culprit, Location location, Str function, Str subject,
                       const char *problem)
{
    if (culprit == CULPRIT_TEXT)
        fail(job, location, "%s", problem);
    fail(job, location, INTERNAL_ERROR "'%.*s' in %.*s: %s", STR_ARGS(subject), STR_ARGS(function),
         problem);
}

const char *find_pseudo_problem(unsigned opcode, MemoryInfo memory, unsigned form, unsigned stage)
{
    /* A fence with an ordering is for the memory model, which leaves one without for the waits. */
    unsigned gone_at = pseudo_of(opcode)->gone_at |
                       (opcode == CODE_FENCE && memory.ordering ? STAGE_MEMORY_MODEL : 0);
    if (!pseudo_has(opcode, form))
        return "this operation belongs to another form";
    return stage & gone_at ? "the pass that replaces this operation is already past" : NULL;
}

const char *find_encoding_problem(Job *job, const Target *target, const Inst *inst)
{
    if (!isa_variant(target, inst->opcode)->opcode)
        return str_format(&job->arena, "%s has no such instruction", target->name).data;
    if (inst->address_count && isa_format(inst->opcode) != FORMAT_MIMG)
        return "only an image instruction takes a list of addresses";
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (inst->operands[slot].select && inst->encoding != ENCODING_SDWA)
            return "only SDWA selects a part of an operand";
    }
    return isa_validate(target, inst);
}

static void require(const Code *code, CodeInst *const *at, Culprit culprit, const char *problem)
{
    const Inst *inst = &(*at)->inst;
    if (!problem)
        return;
    Buffer text = {.arena = &code->job->arena};
    if (is_pseudo(inst->opcode) ||
        (culprit == CULPRIT_PASSES && !is_dual_encoding(inst->encoding) &&
         isa_has_opcode(code->target, inst->opcode)))
        code_print_inst(code, at, &text);
    else
        buffer_str(&text, isa_name(inst->opcode));
    fail_verification(code->job, culprit, (Location){code->source, inst->location}, code->name,
                      buffer_view(&text), problem);
}

void code_validate_inst(const Code *code, CodeInst *const *at, Culprit culprit)
{
    Inst pair[2];
    if (!is_pseudo((*at)->inst.opcode) && (*at)->inst.encoding != ENCODING_DUAL_Y)
        require(code, at, culprit,
                find_encoding_problem(code->job, code->target, code_whole_inst(at, pair)));
}

/* `before` is NULL at the start of a block, and `inst` at its end. */
static const char *find_order_problem(const Inst *before, const Inst *inst)
{
    if ((before && before->encoding == ENCODING_DUAL_X) !=
        (inst && inst->encoding == ENCODING_DUAL_Y))
        return "half of a VOPD pair is missing";
    if (before && inst && code_is_branch(before) &&
        (before->opcode == OP_S_BRANCH || inst->opcode != OP_S_BRANCH))
        return "this follows a branch, and so needs a block of its own";
    return NULL;
}

static const char *find_symbol_problem(const Code *code, const Inst *inst)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Operand *operand = &inst->operands[slot];
        if (operand->kind != OPERAND_SYMBOLIC)
            continue;
        if (operand->value >= (code_is_branch(inst) ? code->blocks.count : code->references.count))
            return "this operand names no block or symbol";
        if (!code_is_branch(inst) && isa_operand_type(inst->opcode, slot) == DATA_IMMEDIATE)
            return "only a literal has room for a symbol";
    }
    return NULL;
}

static const char *find_mark_problem(const Target *target, const Inst *inst)
{
    WaitCounts counts;
    unsigned marks = MARK_ASSEMBLY | MARK_GLUED |
                     (opcode_in(inst->opcode, 1 << FORMAT_VOP1) ? MARK_INDEXED : 0) |
                     (inst->opcode == OP_S_SWAPPC_B64 ? MARK_CALL : 0) |
                     (inst->opcode == OP_S_SETPC_B64 ? MARK_CALL | MARK_RETURN : 0) |
                     (inst->opcode == OP_S_CBRANCH_EXECZ && code_is_branch(inst) ? MARK_SKIP : 0) |
                     (isa_read_wait(target, inst, &counts) ? MARK_SOFT_WAIT : 0);
    return inst->marks & ~marks ? "this instruction cannot have that mark" : NULL;
}

static const char *find_pseudo_operand_problem(const Inst *inst)
{
    bool is_bare = !inst->encoding && !inst->address_count && !has_any_modifier(&inst->modifiers) &&
                   !(inst->marks & ~(MARK_ASSEMBLY | MARK_GLUED));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        OperandKind kind = inst->operands[slot].kind;
        is_bare &= !kind || (slot == SLOT_SRC0 && kind == OPERAND_IMMEDIATE);
    }
    return is_bare ? NULL : "this operation takes at most a number";
}

static void verify_code_inst(const Code *code, CodeInst *const *at, unsigned stage, Culprit culprit)
{
    const Inst *inst = &(*at)->inst;
    if (is_pseudo(inst->opcode)) {
        require(code, at, culprit,
                find_pseudo_problem(inst->opcode, (*at)->memory, PSEUDO_IN_CODE, stage));
        require(code, at, culprit, find_pseudo_operand_problem(inst));
        return;
    }
    require(code, at, culprit, find_symbol_problem(code, inst));
    code_validate_inst(code, at, culprit);
    require(code, at, culprit, find_mark_problem(code->target, inst));
}

void code_verify(const Code *code, unsigned stage, Culprit culprit)
{
    vec_each (block, &code->blocks) {
        const Inst *before = NULL;
        vec_each (at, &block->insts) {
            require(code, at, culprit, find_order_problem(before, &(*at)->inst));
            before = &(*at)->inst;
        }
        if (before)
            require(code, &vec_last(&block->insts), culprit, find_order_problem(before, NULL));
        vec_each (at, &block->insts)
            verify_code_inst(code, at, stage, culprit);
    }
}

/* dual-issue has validated each pair that it made, and a wait, a hint or a branch is only a number.
 */
static bool is_surely_valid(const Target *target, const Inst *inst)
{
    if (is_pseudo(inst->opcode) || is_dual_encoding(inst->encoding))
        return true;
    const Variant *variant = isa_variant(target, inst->opcode);
    return variant->format == FORMAT_SOPP && variant->opcode &&
           inst->operands[SLOT_SRC0].kind == OPERAND_IMMEDIATE;
}

void code_validate(const Code *code)
{
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            if (!is_surely_valid(code->target, inst) && isa_check(code->target, inst).message)
                code_validate_inst(code, at, CULPRIT_PASSES);
        }
    }
}
