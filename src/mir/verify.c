/* Verifies the machine IR. */
#include "mir/mir.h"

static void verify_inst(const MirFunc *func, MirInst *inst, bool *is_defined)
{
    mir_each_operand (operand, inst) {
        ENSURE(func->job,
               !is_virtual(operand) || operand->operand.size <= 8 * sizeof operand->dying);
        mir_each_register (id, operand) {
            ENSURE(func->job, id && id < func->registers.count);
            const VirtualRegister *info = &func->registers.data[id];
            ENSURE(func->job, id == operand->operand.value || info->place > 0);
        }
    }
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            ENSURE(func->job, is_defined[id]);
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            ENSURE(func->job, !is_defined[id] || func->registers.data[id].is_variable);
            is_defined[id] = true;
        }
    }
}

void mir_verify(MirFunc *func)
{
    bool *is_defined = arena_array(&func->job->arena, bool, func->registers.count);
    vec_each (block, &func->blocks) {
        const MirInstVec *insts = &(*block)->insts;
        ENSURE(func->job, (*block)->successor_count == 1 ||
                              (insts->count && vec_last(insts)->properties & MIR_BOUNDARY));
        ENSURE(func->job, !insts->count || !(insts->data[0]->properties & MIR_GLUED));
        vec_each (inst, insts)
            verify_inst(func, *inst, is_defined);
    }
}
