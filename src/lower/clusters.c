/* Where a work-group is in its grid and in its cluster, from the trap registers that the hardware
 * sets.  Source: AMDGPUUsage, "amdgpu-cluster-dims", and the fields that llc 22 reads.
 */
#include "lower/lowering.h"

/* ttmp6 has fields of four bits: the place in the cluster by dimension, and then the last place. */
enum { FIELD_BITS = 4, FIRST_LIMIT_FIELD = 3 };
/* Fields of IB_STS2. */
enum { HWREG_IB_STS2 = 28, CLUSTER_NUMBER_AT = 6, FLAT_PLACE_AT = 21 };

/* That of the cluster, if there are any.  X is in ttmp9; Y and Z are the halves of ttmp7. */
static IrValue *outer_id(Builder *b, unsigned dimension)
{
    if (dimension == 0)
        return build_input(b, REG_TTMP0 + 9, TYPE_I32);
    IrValue *both = build_input(b, REG_TTMP0 + 7, TYPE_I32);
    return dimension == 1 ? build_with(b, IR_AND, both, 0xffff) : build_with(b, IR_LSHR, both, 16);
}

static IrValue *cluster_field(Builder *b, unsigned field)
{
    IrValue *fields = build_input(b, REG_TTMP0 + 6, TYPE_I32);
    return build_with(b, IR_AND, build_with(b, IR_LSHR, fields, (uint64_t)FIELD_BITS * field),
                      low_mask(FIELD_BITS));
}

/* It never changes, so it may be read anywhere. */
static IrValue *status_field(Builder *b, unsigned first_bit)
{
    TargetCall read = {.form.result = IN_SGPR};
    target_operand(&read, SLOT_SRC0, IN_FIELD,
                   build_i32(b, HWREG_IB_STS2 | first_bit << 6 | (FIELD_BITS - 1) << 11));
    return build_target(b, OP_S_GETREG_B32, TYPE_I32, &read);
}

/* Without the attribute, only the launch says whether there are clusters. */
IrValue *architected_workgroup_id(Builder *b, unsigned dimension)
{
    IrValue *outer = outer_id(b, dimension);
    if (!target_has(b->target, FEATURE_CLUSTERS))
        return outer;
    uint32_t sizes[3];
    bool is_said = read_cluster_sizes(b->func, sizes);
    uint32_t known = sizes[dimension];
    if (is_said && known <= 1)
        return outer;
    IrValue *size = is_said && known != ANY_CLUSTER_SIZE
                        ? build_i32(b, known)
                        : build_with(b, IR_ADD, cluster_field(b, FIRST_LIMIT_FIELD + dimension), 1);
    IrValue *first = build_binary(b, IR_MUL, outer, size);
    IrValue *id = build_binary(b, IR_ADD, first, cluster_field(b, dimension));
    if (is_said)
        return id;
    IrValue *is_alone = build_compare_with(b, ICMP_EQ, status_field(b, CLUSTER_NUMBER_AT), 0);
    return build_select(b, is_alone, outer, id);
}

void intrinsic_cluster_id(Lowering *l, IrValue *call, unsigned input)
{
    build_require_feature(&l->builder, FEATURE_CLUSTERS, "work-group clustering");
    set_part(l, call, outer_id(&l->builder, input - INPUT_WORKGROUP_ID_X));
}

void intrinsic_cluster_field(Lowering *l, IrValue *call, unsigned field)
{
    Builder *b = &l->builder;
    build_require_feature(b, FEATURE_CLUSTERS, "work-group clustering");
    set_part(l, call,
             call->kind == INTRINSIC_CLUSTER_PLACE ? status_field(b, FLAT_PLACE_AT)
                                                   : cluster_field(b, field));
}
