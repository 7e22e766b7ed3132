/* Builds the Code of an entry point from assembly text, for tests of the finishing passes. */
#ifndef WAVEC_TESTS_CODE_FROM_TEXT_H
#define WAVEC_TESTS_CODE_FROM_TEXT_H

#include "asm/asm.h"
#include "mir/code.h"

/* A block starts at each branch target and after each jump.  Gives each instruction's block. */
static inline uint32_t *number_blocks(Arena *arena, const InlineAssembly *assembly)
{
    uint32_t count = assembly->insts.count;
    uint32_t *blocks = arena_array(arena, uint32_t, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        const Inst *inst = &assembly->insts.data[i];
        if (code_is_branch(inst))
            blocks[inst->operands[SLOT_SRC0].value] = true;
        bool precedes_jump =
            inst->opcode != OP_S_BRANCH && i + 1 < count && inst[1].opcode == OP_S_BRANCH;
        if ((code_is_branch(inst) && !precedes_jump) || inst->opcode == OP_S_ENDPGM ||
            inst->opcode == OP_S_SETPC_B64)
            blocks[i + 1] |= i + 1 < count;
    }
    blocks[0] = 0;
    for (uint32_t i = 1; i <= count; i++)
        blocks[i] += blocks[i - 1];
    return blocks;
}

static inline Code code_from_text(Job *job, const Target *target, Str text)
{
    Arena *arena = &job->arena;
    InlineAssembly assembly = asm_assemble_inline(job, target, text, NOWHERE, &(InlineScope){0});
    const uint32_t *blocks = number_blocks(arena, &assembly);
    Code code = {
        .job = job, .target = target, .name = STR("test"), .is_entry = true, .optimise = true};
    while (code.blocks.count <= blocks[assembly.insts.count])
        vec_push(arena, &code.blocks, {0});
    vec_each (reference, &assembly.references)
        vec_push(arena, &code.references, {reference->symbol, reference->type, reference->addend});
    for (uint32_t i = 0; i < assembly.insts.count; i++) {
        CodeInst *made = code_new_inst(&code, OP_INVALID);
        Inst *inst = &made->inst;
        *inst = assembly.insts.data[i];
        inst->marks = inst->opcode == OP_S_SWAPPC_B64      ? MARK_CALL
                      : inst->opcode == OP_S_SETPC_B64     ? MARK_RETURN
                      : inst->opcode == OP_S_CBRANCH_EXECZ ? MARK_SKIP
                                                           : 0;
        if (code_is_branch(inst))
            inst->operands[SLOT_SRC0].value = blocks[inst->operands[SLOT_SRC0].value];
        if (inst->opcode == OP_INVALID)
            inst->opcode = CODE_WORD;
        vec_push(arena, &code.blocks.data[blocks[i]].insts, made);
    }
    return code;
}

#endif
