/* Writes guarded loads.  A run of them saves and restores exec only once, and so the constants that
 * stand between them, which are their fallbacks, are moved in front.
 */
#include "emit/writer.h"

enum { LONGEST_RUN = 96 };

static bool is_constant_copy(const MirInst *inst)
{
    return inst->opcode == MIR_COPY && inst->operands[1].operand.kind != OPERAND_REGISTER &&
           bank_of_register(inst->operands[0].operand.value) == BANK_VGPR;
}

/* How many instructions can share one save of exec: guarded loads, and the constant moves between
 * them.  Those moves will go first, so none may write a register that an earlier load of the run
 * uses. */
static unsigned length_of_run(MirInst *const *insts, uint32_t count)
{
    RegisterSet used = {0};
    unsigned length = 0;
    for (unsigned i = 0; i < MIN(count, LONGEST_RUN); i++) {
        if (is_constant_copy(insts[i]) &&
            !set_has(&used, index_in_bank(insts[i]->operands[0].operand.value)))
            continue;
        if (!(insts[i]->properties & MIR_GUARDED))
            break;
        mir_each_operand (operand, insts[i]) {
            if (operand->operand.kind == OPERAND_REGISTER &&
                bank_of_register(operand->operand.value) == BANK_VGPR)
                set_add_range(&used, index_in_bank(operand->operand.value), operand->operand.size);
        }
        length = i + 1;
    }
    return length;
}

unsigned write_guarded_loads(Writer *w, MirInst **insts, uint32_t count)
{
    unsigned length = length_of_run(insts, count);
    for (unsigned i = 0; i < length;)
        i += is_copy(insts[i]) ? write_copies(w, insts + i, length - i) : 1;

    Operand exec = mir_exec(w->target), saved = spare_sgprs(w, exec.size), current = {0};
    for (unsigned i = 0; i < length; i++) {
        if (is_copy(insts[i]))
            continue;
        Operand guard = insts[i]->operands[insts[i]->operand_count - 1].operand;
        w->location = insts[i]->location;
        if (i == 0)
            write_simple(w, mir_mask_opcode(w->target, OP_S_AND_SAVEEXEC_B32), saved, guard,
                         (Operand){0});
        else if (guard.value != current.value)
            write_simple(w, mir_mask_opcode(w->target, OP_S_AND_B32), exec, saved, guard);
        current = guard;
        write_real(w, insts[i]);
    }
    write_simple(w, mir_mask_opcode(w->target, OP_S_MOV_B32), exec, saved, (Operand){0});
    return length;
}
