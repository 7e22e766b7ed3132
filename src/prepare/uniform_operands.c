/* Which operands the hardware takes only from SGPRs: callees, descriptors and scalar offsets. */
#include "analysis/uniformity.h"
#include "ir/resource_operands.h"
#include "prepare/prepare.h"

/* The `detail` column of each buffer intrinsic, plus 1; 0 for other intrinsics. */
static const unsigned buffer_details[INTRINSIC_COUNT] = {
#define BUFFER_DETAIL(constant, name, signature, properties, routine, detail) \
    [INTRINSIC_##constant] = (detail) + 1,
    BUFFER_ACCESSES(BUFFER_DETAIL)};

static uint32_t uniform_image_operands(const IrValue *call)
{
    uint32_t count = call->operand_count, trailing = trailing_operands(call);
    if (call->kind == INTRINSIC_INTERSECT_RAY)
        return 1u << (count - 1);
    if (!intrinsic_is(call->kind, INTRINSIC_IS_IMAGE) || count < trailing || count > 32)
        return 0;
    return (takes_sampler(call) ? 3u : 1u) << (count - trailing);
}

uint32_t uniform_operands(const IrValue *value)
{
    if (value->op == IR_CALL)
        return 1;
    if (value->op != IR_INTRINSIC)
        return 0;
    if (value->kind == INTRINSIC_SCALAR_BUFFER || value->kind == INTRINSIC_SCALAR_BUFFER_U8 ||
        value->kind == INTRINSIC_SCALAR_BUFFER_U16)
        return 1;
    if (!buffer_details[value->kind])
        return uniform_image_operands(value);
    unsigned detail = buffer_details[value->kind] - 1;
    return 1u << descriptor_position(detail) | 2u << offset_position(detail);
}

/* Arithmetic changes only the offset, so it is the pointer at the start of the chain that counts.
 */
static bool has_divergent_descriptor(const IrValue *pointer, const IrBlock *use)
{
    enum { LONGEST_CHAIN = 32 };
    for (unsigned i = 0; i < LONGEST_CHAIN; i++) {
        if (pointer->block && ir_divergent_loop_between(pointer->block, use))
            return true;
        if (pointer->op != IR_PTRADD || !pointer->block)
            break;
        use = pointer->block;
        pointer = pointer->operands[0];
    }
    return pointer->is_divergent;
}

uint32_t divergent_descriptors(const IrValue *value)
{
    bool is_copy = ir_is_copy_or_fill(value);
    uint32_t pointers = is_copy ? 2 : ir_op_is(value->op, IR_IS_ACCESS), found = 0;
    for (uint32_t i = 0; i < pointers; i++) {
        if (value->operands[i]->type == TYPE_FAT_POINTER &&
            has_divergent_descriptor(value->operands[i], value->block))
            found |= 1u << i;
    }
    return found;
}
