/* Makes, encodes, prints and verifies allocated machine code. */
#include "mir/code.h"

CodeInst *code_new_inst(const Code *code, unsigned opcode)
{
    CodeInst *inst = arena_new(&code->job->arena, CodeInst);
    inst->inst.opcode = opcode;
    inst->inst.location = NO_OFFSET;
    return inst;
}

EncodedInst code_encode(const Code *code, CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    if (inst->opcode == CODE_WORD)
        return (EncodedInst){{inst->operands[SLOT_SRC0].value}, 1};
    if (is_pseudo(inst->opcode) || inst->encoding == ENCODING_DUAL_Y)
        return (EncodedInst){0};
    Inst pair[2];
    return isa_encode(code->target, code_whole_inst(at, pair));
}

const char *code_relocation_suffix(RelocationType type)
{
    static const char suffixes[RELOCATION_REL16 + 1][16] = {
        [RELOCATION_ABS32_LO] = "@abs32@lo",
        [RELOCATION_ABS32_HI] = "@abs32@hi",
        [RELOCATION_GOTPCREL] = "@gotpcrel",
        [RELOCATION_GOTPCREL32_LO] = "@gotpcrel32@lo",
        [RELOCATION_GOTPCREL32_HI] = "@gotpcrel32@hi",
        [RELOCATION_REL32_LO] = "@rel32@lo",
        [RELOCATION_REL32_HI] = "@rel32@hi",
    };
    return suffixes[type];
}

static void print_block_name(const void *code, uint32_t index, Buffer *out)
{
    (void)code;
    buffer_format(out, "b%u", index);
}

static void print_reference(const void *code, uint32_t index, Buffer *out)
{
    const CodeReference *reference = &((const Code *)code)->references.data[index];
    buffer_format(out, "%.*s%s%+lld", STR_ARGS(reference->symbol),
                  code_relocation_suffix(reference->type), (long long)reference->addend);
}

static void print_inst(const Code *code, CodeInst *const *at, Buffer *out)
{
    const Inst *inst = &(*at)->inst;
    if (is_pseudo(inst->opcode)) {
        buffer_text(out, pseudo_of(inst->opcode)->name);
        if (inst->operands[SLOT_SRC0].value)
            buffer_format(out, " 0x%x", inst->operands[SLOT_SRC0].value);
        return;
    }
    Inst pair[2];
    SymbolPrinter symbols = {code_is_branch(inst) ? print_block_name : print_reference, code};
    isa_print(code->target, code_whole_inst(at, pair), &symbols, out);
}

static void print_notes(const CodeInst *inst, Buffer *out)
{
    static const char mark_names[][12] = {"call", "return", "assembly", "glued", "skip", "soft"};
    for (unsigned bit = 0; bit < COUNT_OF(mark_names); bit++) {
        if (inst->inst.marks >> bit & 1)
            buffer_format(out, " ; %s", mark_names[bit]);
    }
    if (inst->memory.ordering)
        buffer_format(out, " ; ordering %u scope %u", inst->memory.ordering, inst->memory.scope);
    if (inst->memory.is_volatile)
        buffer_text(out, " ; volatile");
}

void code_print(const Code *code, Buffer *out)
{
    buffer_format(out, "code @%.*s\n", STR_ARGS(code->name));
    vec_each (block, &code->blocks) {
        buffer_format(out, "b%u:", (unsigned)(block - code->blocks.data));
        if (block->loop_depth)
            buffer_format(out, " ; loop depth %u", block->loop_depth);
        buffer_char(out, '\n');
        vec_each (at, &block->insts) {
            if ((*at)->inst.encoding == ENCODING_DUAL_Y)
                continue;
            buffer_text(out, "  ");
            print_inst(code, at, out);
            print_notes(*at, out);
            buffer_char(out, '\n');
        }
    }
}

static const char *find_placement_problem(const Code *code, const CodeBlock *block,
                                          CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    size_t following = block->insts.data + block->insts.count - at - 1;
    if (inst->encoding == ENCODING_DUAL_X && !following)
        return "half of a VOPD pair is missing";
    if (!code_is_branch(inst))
        return NULL;
    if (inst->operands[SLOT_SRC0].value >= code->blocks.count)
        return "no such block";
    bool precedes_jump =
        following == 1 && inst->opcode != OP_S_BRANCH && at[1]->inst.opcode == OP_S_BRANCH;
    return following && !precedes_jump ? "a branch must end its block" : NULL;
}

static void verify_inst(const Code *code, const CodeBlock *block, CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    Inst pair[2];
    if (is_pseudo(inst->opcode) || inst->encoding == ENCODING_DUAL_Y)
        return;
    const char *problem = find_placement_problem(code, block, at);
    if (!problem)
        problem = isa_validate(code->target, code_whole_inst(at, pair));
    if (!problem)
        return;
    Buffer text = {.arena = &code->job->arena};
    if (isa_has_opcode(code->target, inst->opcode) && inst->encoding != ENCODING_DUAL_X)
        print_inst(code, at, &text);
    else
        buffer_str(&text, isa_name(inst->opcode));
    fail(code->job, (Location){code->source, inst->location}, INTERNAL_ERROR "'%.*s' in %.*s: %s",
         STR_ARGS(buffer_view(&text)), STR_ARGS(code->name), problem);
}

void code_verify(const Code *code)
{
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts)
            verify_inst(code, block, at);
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
                verify_inst(code, block, at);
        }
    }
}
