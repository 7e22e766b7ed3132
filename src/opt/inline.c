/* Puts a copy of a function's body in the place of a call.  module.c decides where. */
#include "opt/memory.h"

typedef struct {
    Optimiser *optimiser;
    const IrFunc *callee;
    IrValue *call;
    IrValue **values; /* the copies, by the callee's ids */
    IrBlock **blocks;
    bool has_allocas;
    uint32_t restricted; /* a bit for each noalias parameter, if they are to become alias scopes */
    bool has_line;       /* of the call */
    bool may_repeat;
    const void *inner_domain, *own_domain; /* the latest of the callee's, and what stands for it */
} Inliner;

/* The callee's own scopes hold for each of its calls alone, so each copy gets other domains. */
static uint16_t inner_scopes_for(Inliner *in, const IrValue *access)
{
    if (in->may_repeat || !access->access.tags.scopes)
        return 0;
    IrModule *module = in->optimiser->module;
    IrScopeTag tag = module->scope_tags.data[access->access.tags.scopes - 1];
    if (tag.domain != in->inner_domain) {
        in->inner_domain = tag.domain;
        in->own_domain = in->values[access->id];
    }
    tag.domain = in->own_domain;
    return ir_add_scope_tag(module, tag);
}

static uint16_t scopes_for(Inliner *in, const IrValue *access)
{
    const IrValue *root = in->restricted ? opt_root_of(access->operands[0]) : NULL;
    if (!root || (root->op != IR_ARGUMENT && root->op != IR_GLOBAL))
        return inner_scopes_for(in, access);
    uint32_t own =
        root->op == IR_ARGUMENT && root->index < 32 ? in->restricted & 1u << root->index : 0;
    return ir_add_scope_tag(in->optimiser->module,
                            (IrScopeTag){in->call, own, in->restricted & ~own});
}

static uint32_t restricted_parameters(const IrSignature *signature)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < MIN(signature->param_count, 32); i++)
        bits |= (uint32_t)((signature->params[i].flags & (PARAM_NOALIAS | PARAM_BYVAL)) ==
                           PARAM_NOALIAS)
                << i;
    return bits;
}

static IrValue *clone(Inliner *in, const IrValue *value)
{
    IrValue *copy = in->values[value->id] = opt_clone(in->optimiser, value);
    copy->flags &= ~(uint32_t)IR_ALIAS_SCOPES;        /* They held within one call. */
    if (copy->op == IR_CALL && copy->call->is_tail) { /* It may now be given the caller's stack. */
        copy->call = arena_copy(in->optimiser->arena, copy->call, sizeof *copy->call);
        copy->call->is_tail = false;
    }
    if (in->has_line && value->location != NO_OFFSET)
        copy->location =
            ir_inlined_location(in->optimiser->module, value->location, in->call->location);
    if (copy->op == IR_LOAD || copy->op == IR_STORE)
        copy->access.tags.scopes = scopes_for(in, value);
    return copy;
}

/* Constants belong to a function too, and are copied when they are first met. */
static void map_operands(Inliner *in, IrValue *copy)
{
    for (uint32_t i = 0; i < copy->operand_count; i++) {
        const IrValue *operand = copy->operands[i];
        if (!in->values[operand->id])
            map_operands(in, clone(in, operand));
        copy->operands[i] = in->values[operand->id];
    }
}

static IrValue *copy_argument(const Inliner *in, const IrParam *param, IrValue *pointer)
{
    Optimiser *o = in->optimiser;
    const IrType *type = opt_type(o, param->pointee);
    uint32_t alignment = MAX(param->alignment, type->alignment);
    IrValue *slot = opt_emit_alloca(o, (uint32_t)type->size, alignment);
    IrValue *operands[] = {slot,
                           pointer,
                           opt_constant(o, TYPE_I32, type->size),
                           opt_constant(o, TYPE_I1, 0),
                           opt_constant(o, TYPE_I32, alignment),
                           opt_constant(o, TYPE_I32, param->alignment)};
    IrValue *copy = opt_emit(o, in->call, IR_INTRINSIC, TYPE_VOID, COUNT_OF(operands), operands);
    copy->kind = INTRINSIC_MEMCPY;
    copy->global = o->func->global;
    return slot->type == pointer->type
               ? slot
               : opt_emit(o, in->call, IR_ADDRSPACECAST, pointer->type, VALUES(slot));
}

static void pass_arguments(const Inliner *in)
{
    const IrSignature *signature = &in->callee->global->signature;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrValue *argument = in->call->operands[i + 1];
        if (signature->params[i].flags & PARAM_BYVAL)
            argument = copy_argument(in, &signature->params[i], argument);
        in->values[in->callee->arguments[i]->id] = argument;
    }
}

/* The callee's allocas are all of constant size, and go to the caller's entry. */
static void copy_instructions(Inliner *in)
{
    Optimiser *o = in->optimiser;
    IrBlock *entry = o->func->blocks.data[0];
    ir_each_block (block, in->callee) {
        IrBlock *copy = in->blocks[block->index];
        ir_each (value, block) {
            if (value->op == IR_ALLOCA)
                ir_insert(entry, entry->first, clone(in, value));
            else
                ir_insert(copy, copy == in->call->block ? in->call : NULL, clone(in, value));
            in->has_allocas |= value->op == IR_ALLOCA;
        }
    }
    ir_each_block (block, in->callee) {
        ir_each (value, block) {
            IrValue *copy = in->values[value->id];
            map_operands(in, copy);
            o->has_flat_accesses = o->has_flat_accesses || opt_is_flat_access(o->func, copy);
        }
    }
}

static void emit_marker(Optimiser *o, IrValue *before, Intrinsic kind, IrValue *alloca)
{
    IrValue *marker = opt_emit(o, before, IR_INTRINSIC, TYPE_VOID, VALUES(alloca));
    marker->kind = kind;
    marker->global = o->func->global;
}

/* An alloca without markers of its own lives as long as the call did, so that the copies of calls
 * that follow one another can share memory. */
static void mark_lifetimes(const Inliner *in, IrValue *first, IrValue *following)
{
    Optimiser *o = in->optimiser;
    bool *is_marked = scratch_array(o, bool, in->callee->value_count);
    ir_each_block (block, in->callee) {
        ir_each (value, block) {
            if (!ir_is_lifetime_marker(value))
                continue;
            if (!value->operand_count || value->operands[value->operand_count - 1]->op != IR_ALLOCA)
                return;
            is_marked[value->operands[value->operand_count - 1]->id] = true;
        }
    }
    ir_each (value, in->callee->blocks.data[0]) {
        if (value->op != IR_ALLOCA || is_marked[value->id])
            continue;
        emit_marker(o, first, INTRINSIC_LIFETIME_START, in->values[value->id]);
        emit_marker(o, following, INTRINSIC_LIFETIME_END, in->values[value->id]);
    }
}

static BlockVec map_blocks(const Inliner *in, const BlockVec *blocks)
{
    BlockVec copies = {0};
    vec_each (block, blocks)
        vec_push(in->optimiser->arena, &copies, in->blocks[(*block)->index]);
    return copies;
}

/* Returns the result, if there is one. */
static IrValue *inline_blocks(Inliner *in)
{
    Optimiser *o = in->optimiser;
    IrBlock *head = in->call->block, *tail = ir_split_block_after(o->func, in->call);
    SWAP(uint32_t, head->unroll, tail->unroll);
    ir_each_block (block, in->callee)
        in->blocks[block->index] = ir_new_block(o->func);
    ir_jump(o->func, head, in->blocks[0]);
    copy_instructions(in);
    ValueVec results = {0};
    ir_each_block (block, in->callee) {
        IrBlock *copy = in->blocks[block->index];
        copy->unroll = block->unroll;
        copy->successors = map_blocks(in, &block->successors);
        if (block->index)
            copy->predecessors = map_blocks(in, &block->predecessors);
        if (copy->last->op != IR_RET)
            continue;
        if (copy->last->operand_count)
            vec_push(o->scratch, &results, copy->last->operands[0]);
        ir_remove(copy->last);
        ir_jump(o->func, copy, tail);
    }
    o->is_ordered = false;
    return results.count
               ? opt_emit(o, tail->first, IR_PHI, in->call->type, results.count, results.data)
               : NULL;
}

static IrValue *inline_one_block(Inliner *in)
{
    in->blocks[0] = in->call->block;
    copy_instructions(in);
    IrValue *ret = in->call->prev;
    ir_remove(ret);
    return ret->operand_count ? ret->operands[0] : NULL;
}

void opt_inline(Optimiser *o, IrValue *call, bool may_repeat)
{
    arena_reset(o->scratch);
    const IrFunc *callee = opt_callee(call)->body;
    Inliner in = {o,
                  callee,
                  call,
                  scratch_array(o, IrValue *, callee->value_count),
                  scratch_array(o, IrBlock *, callee->blocks.count),
                  false,
                  may_repeat ? 0 : restricted_parameters(&callee->global->signature),
                  ir_find_line(o->module, call->location) != NULL,
                  may_repeat};
    pass_arguments(&in);
    bool is_one_block = callee->blocks.data[0]->last->op == IR_RET;
    IrValue *start = opt_emit(o, call, IR_UNREACHABLE, TYPE_VOID, 0, NULL), *following = call->next;
    IrValue *result = is_one_block ? inline_one_block(&in) : inline_blocks(&in);
    o->has_allocas |= in.has_allocas;
    if (in.has_allocas)
        mark_lifetimes(&in, start, following);
    ir_remove(start); /* It only held the place. */
    opt_replace(call, result ? result : opt_undefined(o, call->type));
}
