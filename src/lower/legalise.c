/* Rebuilds a function in the legal form, in one sweep over its blocks.
 *
 * The blocks and edges stay.  Each block's list of instructions is set aside and a new one built,
 * so the input's values can still be read.  Phis get their operands at the end.
 *
 * Needs: prepare_uniformity().  Keeps: the control flow, dominators and loops.
 */
#include "analysis/induction.h"
#include "lower/lowering.h"

static void lower_intrinsic_once(Lowering *l, IrValue *call)
{
    IrValue ***shared = find_earlier_call(l, call);
    if (shared && *shared) {
        set_parts(l, call, *shared);
        return;
    }
    l->builder.intrinsic = call->global->intrinsic ? call->global : NULL;
    lower_intrinsic(l, call);
    l->builder.intrinsic = NULL;
    if (shared)
        *shared = parts_of(l, call);
}

void lower_instruction(Lowering *l, IrValue *value)
{
    switch (value->op) {
    case IR_GLOBAL:
        lower_global(l, value);
        break;
    case IR_ICMP:
    case IR_FCMP:
        lower_compare(l, value);
        break;
    case IR_SELECT:
        lower_select(l, value);
        break;
    case IR_PTRADD:
        lower_pointer_add(l, value);
        break;
    case IR_EXTRACTELEMENT:
    case IR_INSERTELEMENT:
        lower_element_access(l, value);
        break;
    case IR_SHUFFLEVECTOR:
        lower_shuffle(l, value);
        break;
    case IR_EXTRACTVALUE:
    case IR_INSERTVALUE:
        lower_member_access(l, value);
        break;
    case IR_ALLOCA:
        lower_alloca(l, value);
        break;
    case IR_LOAD:
        lower_load(l, value);
        break;
    case IR_STORE:
        lower_store(l, value);
        break;
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
        lower_atomic(l, value);
        break;
    case IR_FENCE:
        lower_fence(l, value);
        break;
    case IR_CALL:
        lower_call(l, value);
        break;
    case IR_INTRINSIC:
        lower_intrinsic_once(l, value);
        break;
    case IR_ASM:
        lower_assembly(l, value);
        break;
    case IR_RET:
        (ir_is_shader(l->builder.func->global) ? lower_shader_return : lower_return)(l, value);
        break;
    case IR_VA_ARG:
        lower_next_argument(l, value);
        break;
    case IR_METADATA:
        build_fail(&l->builder, "%s is not supported here", ir_op_name(value->op));
    default:
        if (value->op != IR_FREEZE && !ir_op_is(value->op, IR_IS_CAST))
            lower_arithmetic(l, value);
        else if (is_cast_of_variable(value) && value->block && !value->block->loop)
            value->block = NULL; /* Like a constant, it is lowered where it is used. */
        else
            lower_cast(l, value);
    }
}

typedef struct {
    Lowering lowering;
    IrValue **first_values; /* of the input, by block */
    ValueVec pieces;        /* reused */
} Sweep;

static void keep_for_after_loop(Sweep *sweep, IrValue *value, const IrLoop *loop)
{
    Lowering *l = &sweep->lowering;
    split_value(l, value, &sweep->pieces);
    vec_each (piece, &sweep->pieces) {
        if (!(*piece)->block || !ir_loop_contains(loop, (*piece)->block))
            continue;
        *piece = build_effect(&l->builder, IR_KEEP, (*piece)->type == TYPE_I1 ? TYPE_I1 : TYPE_I32,
                              1, piece);
        (*piece)->is_divergent = true;
    }
    l->kept[value->id] =
        arena_copy(l->builder.arena, sweep->pieces.data, sweep->pieces.count * sizeof(IrValue *));
}

/* Tells the pieces of an induction variable what is known of its range. */
static void bound_counter(Sweep *sweep, const IrValue *phi, IrValue **pieces)
{
    Lowering *l = &sweep->lowering;
    Induction induction;
    uint32_t maximum;
    if (!find_induction(phi, &induction) ||
        (phi->type != TYPE_I32 && induction.start->op != IR_CONST))
        return;
    bool is_constant = induction.start->op == IR_CONST;
    Known start = is_constant ? known_of_constant((uint32_t)induction.start->bits)
                              : known_bits(part_of(l, induction.start));
    if (!bound_induction(&induction, sweep->first_values,
                         is_constant ? induction.start->bits : start.maximum, &maximum))
        return;
    unsigned low_zeros = trailing_zeros(~start.zeros | induction.step);
    assume_known(pieces[0], (Known){(uint32_t)low_mask(low_zeros), maximum, 1});
    if (phi->type == TYPE_I64)
        pieces[1] = build_i32(&l->builder, 0);
}

/* All phis are made before anything is built on them, so that they stay first in the block. */
static void lower_phis(Sweep *sweep, IrValue *first)
{
    Lowering *l = &sweep->lowering;
    IrValue *source = first;
    sweep->pieces.count = 0;
    for (; source->op == IR_PHI; source = source->next) {
        uint32_t start = sweep->pieces.count;
        add_phi_pieces(l, source->type, &sweep->pieces);
        for (uint32_t i = start; i < sweep->pieces.count; i++) {
            sweep->pieces.data[i]->is_divergent = source->is_divergent;
            sweep->pieces.data[i]->location = source->location;
        }
    }
    IrValue **pieces = sweep->pieces.data;
    for (IrValue *phi = first; phi != source; phi = phi->next) {
        bound_counter(sweep, phi, pieces);
        set_parts(l, phi, join_pieces(l, phi->type, &pieces));
    }
}

static void lower_branch(Lowering *l, IrValue *branch)
{
    IrValue *condition = branch->op == IR_CONDBR ? part_of(l, branch->operands[0]) : NULL;
    build_effect(&l->builder, branch->op, TYPE_VOID, condition != NULL, &condition)->is_divergent =
        branch->is_divergent;
}

static void lower_block(Sweep *sweep, IrBlock *block)
{
    Lowering *l = &sweep->lowering;
    IrLoop *const *escaped = l->builder.legal->escaped_loops;
    l->builder.block = block;
    clobbers_enter_block(&l->clobbers, block);
    lower_phis(sweep, sweep->first_values[block->index]);
    for (IrValue *value = sweep->first_values[block->index]; value; value = value->next) {
        if (value->location != NO_OFFSET)
            l->builder.location = value->location;
        if (value->op == IR_BR || value->op == IR_CONDBR)
            lower_branch(l, value);
        else if (value->op != IR_PHI)
            lower_instruction(l, value);
        clobbers_pass(&l->clobbers, value);
        if (escaped && escaped[value->id])
            keep_for_after_loop(sweep, value, escaped[value->id]);
    }
}

/* Where a phi's operand is computed, if that has been put off, as with a pointer.  A latch that
 * stays empty costs no branch. */
static IrBlock *block_for_edge(IrBlock *predecessor)
{
    bool is_empty_latch = predecessor->loop && predecessor->loop->latch == predecessor &&
                          predecessor->first == predecessor->last &&
                          predecessor->predecessors.count == 1;
    IrBlock *test = is_empty_latch ? predecessor->predecessors.data[0] : NULL;
    return test && test->loop == predecessor->loop ? test : predecessor;
}

static void connect_phis(Sweep *sweep, IrBlock *block)
{
    Lowering *l = &sweep->lowering;
    for (uint32_t edge = 0; edge < block->predecessors.count; edge++) {
        IrValue *phi = block->first;
        l->builder.block = block_for_edge(block->predecessors.data[edge]);
        for (IrValue *source = sweep->first_values[block->index]; source->op == IR_PHI;
             source = source->next) {
            split_value(l, source->operands[edge], &sweep->pieces);
            vec_each (piece, &sweep->pieces) {
                phi->operands[edge] = *piece;
                phi = phi->next;
            }
        }
    }
}

void lower_legalise(Legal *legal)
{
    IrFunc *func = legal->func;
    Arena *arena = &func->job->brief;
    Sweep sweep = {.first_values = arena_array_raw(arena, IrValue *, func->blocks.count)};
    Lowering *l = &sweep.lowering;
    l->clobbers = (Clobbers){.func = func, .first_values = sweep.first_values};
    l->types = &func->module->types;
    l->values = arena_array(&func->job->brief, Lowered, func->value_count);
    l->kept = legal->escaped_loops ? arena_array(arena, IrValue **, func->value_count) : NULL;
    l->input_value_count = func->value_count;
    builder_init(&l->builder, legal, func->value_count);
    func->value_count = 0; /* The new values number themselves afresh. */
    ir_each_block (block, func) {
        sweep.first_values[block->index] = block->first;
        block->first = block->last = NULL;
    }

    if (func->global->signature.convention == CONVENTION_KERNEL)
        lower_kernel_arguments(l);
    else if (ir_is_shader(func->global))
        lower_shader_arguments(l);
    else
        lower_parameters(l);
    if (!ir_is_entry_point(func->global))
        look_up_lds_addresses(l);
    ir_each_block (block, func)
        lower_block(&sweep, block);
    ir_each_block (block, func)
        connect_phis(&sweep, block);
}
