/* When one instruction can stand for another. */
#ifndef WAVEC_OPT_EQUIVALENCE_H
#define WAVEC_OPT_EQUIVALENCE_H

#include "opt/memory.h"

/* A load's detail is its alignment and tags.  An intrinsic's is its declaration, which one that the
 * optimiser has made does not have. */
static inline bool opt_detail_matters(const IrValue *value)
{
    return value->op != IR_LOAD &&
           (value->op != IR_INTRINSIC || intrinsic_is(value->kind, INTRINSIC_IS_AMDGPU));
}

/* The same operation on the same operands, which must be current. */
static inline bool opt_is_same_operation(const IrValue *a, const IrValue *b)
{
    if (a->op != b->op || a->type != b->type || a->kind != b->kind ||
        a->operand_count != b->operand_count || (a->bits != b->bits && opt_detail_matters(a)))
        return false;
    for (uint32_t i = 0; i < a->operand_count; i++) {
        if (!opt_same_value(a->operands[i], b->operands[i]))
            return false;
    }
    return true;
}

/* `kept` is to stand for `other` too, so it keeps only the flags and alias tags that both have. */
static inline void opt_keep_common_promises(IrValue *kept, const IrValue *other)
{
    kept->flags &= other->flags;
    if (ir_op_is(kept->op, IR_IS_ACCESS) && !opt_same_tags(kept->access.tags, other->access.tags))
        kept->access.tags = (IrAliasTags){0};
}

/* The same where `kept` also runs on paths where only `other` did, and so may be less aligned. */
static inline void opt_merge_into(IrValue *kept, IrValue *other)
{
    opt_keep_common_promises(kept, other);
    if (ir_op_is(kept->op, IR_IS_ACCESS))
        kept->access.alignment_log2 =
            MIN(kept->access.alignment_log2, other->access.alignment_log2);
    opt_replace(other, kept);
}

#endif
