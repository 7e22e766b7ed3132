/* Folds what a kernel's attributes say of its launch.
 *
 * The device library's blockDim and gridDim allow for a last work-group that is smaller than the
 * others.  With "uniform-work-group-size" there is none.
 * Source: AMDGPUUsage, the hidden arguments of code object version 5.
 */
#include "opt/fold.h"

enum { BLOCK_COUNTS = 0, REMAINDERS = 18, DIMENSIONS = 3 }; /* the first two are offsets */

/* The dimension of the hidden argument that a load reads, in the array at `start`, or DIMENSIONS.
 */
static unsigned dimension_read(const Optimiser *o, const IrValue *load, uint64_t start, TypeId type)
{
    const IrValue *pointer = load->operands[0];
    const IrGlobal *kernel = o->func->global;
    uint64_t offset = -start, size = opt_type(o, type)->size;
    if (has_constant_operand(pointer, IR_PTRADD)) {
        offset += (uint64_t)signed_value(o, pointer->operands[1]) * (uint64_t)pointer->scale;
        pointer = pointer->operands[0];
    }
    bool is_read = pointer->op == IR_INTRINSIC && pointer->kind == INTRINSIC_IMPLICITARG_PTR &&
                   load->type == type && offset % size == 0 && offset / size < DIMENSIONS &&
                   o->module->code_object_version >= 5 &&
                   kernel->signature.convention == CONVENTION_KERNEL &&
                   str_is(ir_attribute(kernel->attributes, STR("uniform-work-group-size")), "true");
    return is_read ? (unsigned)(offset / size) : DIMENSIONS;
}

IrValue *opt_fold_launch_test(Optimiser *o, const IrValue *compare)
{
    static const Intrinsic ids[] = {INTRINSIC_WORKGROUP_ID_X, INTRINSIC_WORKGROUP_ID_Y,
                                    INTRINSIC_WORKGROUP_ID_Z, INTRINSIC_NONE};
    const IrValue *id = compare->operands[0];
    bool holds = compare->kind == ICMP_ULT && id->op == IR_INTRINSIC &&
                 id->kind == ids[dimension_read(o, compare->operands[1], BLOCK_COUNTS, TYPE_I32)];
    return holds ? opt_constant(o, TYPE_I1, 1) : NULL;
}

IrValue *opt_fold_launch_load(Optimiser *o, const IrValue *load)
{
    return dimension_read(o, load, REMAINDERS, TYPE_I16) < DIMENSIONS ? opt_constant(o, TYPE_I16, 0)
                                                                      : NULL;
}
