/* Constructors for the machine IR. */
#include "mir/mir.h"

void set_add_range(RegisterSet *set, unsigned first, unsigned count)
{
    for (unsigned end = first + count, step; first < end; first += step) {
        step = MIN(end - first, 64 - first % 64);
        set->words[first / 64] |= low_mask(step) << first % 64;
    }
}

unsigned set_extent(const RegisterSet *set, unsigned end)
{
    for (unsigned word = (unsigned)divide_up(end, 64); word-- > 0;) {
        uint64_t bits = set->words[word] & low_mask(end - 64 * word);
        if (bits)
            return 64 * word + bit_width(bits);
    }
    return 0;
}

MirBlock *mir_new_block(MirFunc *func)
{
    MirBlock *block = arena_new(&func->job->arena, MirBlock);
    block->index = func->blocks.count;
    block->location = NO_OFFSET;
    block->predecessors =
        (MirBlockVec){block->first_predecessors, 0, COUNT_OF(block->first_predecessors)};
    vec_push(&func->job->arena, &func->blocks, block);
    return block;
}

void mir_link_blocks(MirFunc *func)
{
    for (uint32_t i = 0; i < func->blocks.count; i++) {
        func->blocks.data[i]->index = i;
        func->blocks.data[i]->predecessors.count = 0;
    }
    vec_each (block, &func->blocks) {
        for (uint32_t i = 0; i < (*block)->successor_count; i++)
            vec_push(&func->job->arena, &(*block)->successors[i]->predecessors, *block);
    }
}

Operand mir_new_registers(MirFunc *func, Bank bank, unsigned size)
{
    Operand operand = {.kind = OPERAND_VIRTUAL, .size = size, .value = func->registers.count};
    vec_reserve(&func->job->arena, &func->registers, size);
    for (unsigned i = 0; i < size; i++)
        func->registers.data[func->registers.count++] =
            (VirtualRegister){.bank = bank, .place = i, .tuple_size = size};
    func->has_bank[bank] = true;
    return operand;
}

Operand mir_new_mask(MirFunc *func)
{
    return mir_new_registers(func, BANK_SGPR, func->target->wave_size / 32);
}

Operand mir_new_variable(MirFunc *func, Bank bank, unsigned size)
{
    Operand operand = mir_new_registers(func, bank, size);
    for (unsigned i = 0; i < size; i++)
        func->registers.data[operand.value + i].is_variable = true;
    return operand;
}

MirInst *mir_new_inst(MirFunc *func, unsigned opcode, unsigned capacity, uint32_t location)
{
    MirInst *inst =
        arena_alloc_raw(&func->job->arena, sizeof(MirInst) + capacity * sizeof(MirOperand));
    *inst = (MirInst){.opcode = opcode, .location = location};
    return inst;
}

MirInst *mir_new_simple(MirFunc *func, unsigned opcode, Operand result, Operand first,
                        Operand second)
{
    unsigned count = (result.kind != OPERAND_NONE) + (first.kind != OPERAND_NONE) +
                     (second.kind != OPERAND_NONE);
    MirInst *inst = mir_new_inst(func, opcode, count, NO_OFFSET);
    if (result.kind)
        mir_add_result(inst, SLOT_DST, result);
    if (first.kind)
        mir_add_source(inst, SLOT_SRC0, first);
    if (second.kind)
        mir_add_source(inst, SLOT_SRC1, second);
    return inst;
}

void mir_append(MirFunc *func, MirBlock *block, MirInst *inst)
{
    vec_push(&func->job->arena, &block->insts, inst);
    MirInst **at = &vec_last(&block->insts);
    for (bool passes = block->successor_count == 2; passes; at--) {
        passes = at[-1]->properties & MIR_GLUED;
        SWAP(MirInst *, at[0], at[-1]);
    }
}

unsigned mir_implied_properties(unsigned opcode)
{
    if (is_pseudo(opcode))
        return pseudo_of(opcode)->properties;
    uint32_t traits = isa_traits(opcode);
    return (traits & TRAIT_LOADS && opcode_in(opcode, FORMATS_MEMORY) ? MIR_READS_MEMORY : 0) |
           (traits & TRAIT_STORES ? MIR_WRITES_MEMORY : 0) |
           (traits & (TRAIT_BRANCH | TRAIT_WRITES_EXEC) ? MIR_BOUNDARY : 0) |
           (traits & TRAIT_READS_SCC ? MIR_GLUED : 0);
}

void mir_add_named_registers(const MirFunc *func, RegisterSet *sets)
{
    vec_each (block, &func->blocks) {
        vec_each (inst, &(*block)->insts) {
            mir_each_operand (each, *inst) {
                Operand operand = each->operand;
                for (unsigned i = 0; is_general_register(operand) && i < operand.size; i++) {
                    Bank bank = bank_of_register(operand.value);
                    unsigned index = index_in_bank(operand.value) + i;
                    if (!set_has(&func->reserved[bank], index))
                        set_add(&sets[bank], index);
                }
            }
        }
    }
}

Opcode mir_mask_opcode(const Target *target, Opcode opcode)
{
    static const uint16_t pairs[][2] = {
        {OP_S_MOV_B32, OP_S_MOV_B64},
        {OP_S_AND_B32, OP_S_AND_B64},
        {OP_S_OR_B32, OP_S_OR_B64},
        {OP_S_XOR_B32, OP_S_XOR_B64},
        {OP_S_AND_NOT1_B32, OP_S_AND_NOT1_B64},
        {OP_S_OR_NOT1_B32, OP_S_OR_NOT1_B64},
        {OP_S_XNOR_B32, OP_S_XNOR_B64},
        {OP_S_NOT_B32, OP_S_NOT_B64},
        {OP_S_CSELECT_B32, OP_S_CSELECT_B64},
        {OP_S_AND_SAVEEXEC_B32, OP_S_AND_SAVEEXEC_B64},
        {OP_S_OR_SAVEEXEC_B32, OP_S_OR_SAVEEXEC_B64},
        {OP_S_AND_NOT0_SAVEEXEC_B32, OP_S_AND_NOT0_SAVEEXEC_B64},
        {OP_S_WQM_B32, OP_S_WQM_B64},
    };
    for (size_t i = 0; target->wave_size == 64 && i < COUNT_OF(pairs); i++) {
        if (pairs[i][0] == opcode)
            return pairs[i][1];
    }
    return opcode;
}

Operand mir_exec(const Target *target)
{
    return operand_register(REG_EXEC, target->wave_size / 32);
}

Operand mir_constant(const Target *target, uint32_t bits)
{
    return isa_constant(target, DATA_I32, bits);
}
