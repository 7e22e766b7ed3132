/* Shapes the control flow, finds divergence, and builds waterfall loops.
 *
 * An operand that must be in SGPRs but differs between lanes is served one value at a time:
 *
 *     head:  first = readfirstlane(operand); same = operand == first; if (!same) goto join
 *            result = operation(first)
 *     join:  if (!same) goto head
 *
 * That is an ordinary divergent loop, so no later pass knows about waterfalls.
 */
#include "analysis/uniformity.h"
#include "analysis/loops.h"
#include "ir/resource_operands.h"
#include "prepare/prepare.h"

static uint32_t divergent_operands(const IrValue *value)
{
    uint32_t found = 0;
    for (uint32_t wanted = uniform_operands(value); wanted; wanted &= wanted - 1) {
        unsigned index = trailing_zeros(wanted);
        const IrValue *operand = value->operands[index];
        if (operand->is_divergent ||
            (operand->block && ir_divergent_loop_between(operand->block, value->block)))
            found |= 1u << index;
    }
    return found;
}

static IrValue *create_intrinsic(IrFunc *func, IrBlock *block, Intrinsic intrinsic, TypeId type,
                                 uint32_t count, IrValue *const *operands)
{
    IrValue *call = ir_create(func, block, NULL, IR_INTRINSIC, type, count, operands);
    call->kind = intrinsic;
    call->global = func->global;
    return call;
}

/* Replaces the operands by the first lane's, and returns which lanes have the same. */
static IrValue *serve_first_lane(IrFunc *func, IrBlock *head, IrValue *value, uint32_t operands)
{
    IrValue *all_same = NULL;
    for (; operands; operands &= operands - 1) {
        IrValue **operand = &value->operands[trailing_zeros(operands)];
        Intrinsic read = (*operand)->type == TYPE_FAT_POINTER ? INTRINSIC_FIRST_DESCRIPTOR
                                                              : INTRINSIC_READFIRSTLANE;
        IrValue *first = create_intrinsic(func, head, read, (*operand)->type, 1, operand);
        IrValue *same =
            create_intrinsic(func, head, INTRINSIC_SAME_BITS, TYPE_I1, VALUES(*operand, first));
        all_same =
            all_same ? ir_create(func, head, NULL, IR_AND, TYPE_I1, VALUES(all_same, same)) : same;
        *operand = first;
    }
    return all_same;
}

/* The operation moves into the loop as a copy; the original becomes the phi of its result, so
 * that its users need no change. */
static void build_waterfall(IrFunc *func, IrValue *value, uint32_t operands)
{
    IrBlock *before = value->block, *after = ir_split_block_after(func, value);
    IrBlock *head = ir_new_block(func), *body = ir_new_block(func), *join = ir_new_block(func);
    ir_remove(value);
    IrValue *copy =
        ir_create(func, body, NULL, value->op, value->type, value->operand_count, value->operands);
    copy->kind = value->kind;
    copy->flags = value->flags;
    copy->location = value->location;
    copy->bits = value->bits;

    IrValue *same = serve_first_lane(func, head, copy, operands);
    ir_jump(func, before, head);
    ir_branch(func, head, same, body, join);
    ir_jump(func, body, join);
    if (value->type != TYPE_VOID) {
        IrValue *incoming[] = {ir_new_value(func, IR_UNDEF, value->type, 0), copy};
        *value = (IrValue){.op = IR_PHI,
                           .type = value->type,
                           .id = value->id,
                           .location = value->location,
                           .operand_count = 2,
                           .operands = arena_copy(&func->job->arena, incoming, sizeof incoming)};
        ir_insert(join, NULL, value);
    }
    ir_branch(func, join, same, after, head);
}

typedef struct {
    IrValue *value;
    uint32_t operands;
} Waterfall;

void prepare_uniformity(Legal *legal)
{
    IrFunc *func = legal->func;
    ir_analyse_cfg(func);
    if (legal->optimise)
        prepare_inductions(legal);
    legal->escaped_loops = ir_analyse_uniformity(func);
    if (prepare_reload_invariants(legal))
        legal->escaped_loops = ir_analyse_uniformity(func);

    VEC(Waterfall) waterfalls = {0};
    ir_each_block (block, func) {
        ir_each (value, block) {
            uint32_t operands =
                value->op == IR_CALL || value->op == IR_INTRINSIC ? divergent_operands(value) : 0;
            if (value->operand_count &&
                (value->op == IR_INTRINSIC || value->operands[0]->type == TYPE_FAT_POINTER))
                operands |= divergent_descriptors(value);
            if (operands)
                vec_push(&func->job->arena, &waterfalls, {value, operands});
        }
    }
    if (waterfalls.count == 0)
        return;
    while (waterfalls.count) { /* From the last, so that each split moves little. */
        Waterfall waterfall = vec_pop(&waterfalls);
        build_waterfall(func, waterfall.value, waterfall.operands);
    }
    ir_analyse_cfg(func);
    legal->escaped_loops = ir_analyse_uniformity(func);
}
