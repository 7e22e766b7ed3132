/* Folds what a kernel's attributes say of its launch.
 *
 * The device library's blockDim asks whether this is the last work-group, which may be smaller than
 * the others.  With "uniform-work-group-size" it never is. Source: AMDGPUUsage,
 * hidden_block_count_x and "uniform-work-group-size".
 */
#include "opt/fold.h"

IrValue *opt_fold_launch_test(Optimiser *o, const IrValue *compare)
{
    static const Intrinsic ids[] = {INTRINSIC_WORKGROUP_ID_X, INTRINSIC_WORKGROUP_ID_Y,
                                    INTRINSIC_WORKGROUP_ID_Z};
    const IrValue *id = compare->operands[0], *count = compare->operands[1],
                  *pointer = count->operands[0];
    uint64_t offset = 0;
    if (compare->kind != ICMP_ULT || id->op != IR_INTRINSIC)
        return NULL;
    if (has_constant_operand(pointer, IR_PTRADD)) {
        offset = pointer->operands[1]->bits * (uint64_t)pointer->scale;
        pointer = pointer->operands[0];
    }
    const IrGlobal *kernel = o->func->global;
    bool is_block_count = pointer->op == IR_INTRINSIC &&
                          pointer->kind == INTRINSIC_IMPLICITARG_PTR &&
                          o->module->code_object_version >= 5 && offset % 4 == 0 &&
                          offset / 4 < COUNT_OF(ids) && id->kind == ids[offset / 4];
    return is_block_count && kernel->signature.convention == CONVENTION_KERNEL &&
                   str_is(ir_attribute(kernel->attributes, STR("uniform-work-group-size")), "true")
               ? opt_constant(o, TYPE_I1, 1)
               : NULL;
}
