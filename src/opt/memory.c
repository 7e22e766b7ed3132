/* Alias analysis, from where a pointer comes from and its constant offset.
 *
 * Each alloca, LDS variable and noalias argument is an object, and all other global memory is one.
 * A pointer from a phi or from memory may be into any object of its address space.
 */
#include "opt/memory.h"

enum { LONGEST_CHAIN = 16, BITS_FOR_A_KIND = 16 };
enum { FIRST_LDS_BIT = 1, FIRST_STACK_BIT = 17, FIRST_ARGUMENT_BIT = 33 };

#define OTHER_GLOBAL_MEMORY ((Objects)1)
#define ALL_OF_KIND(first_bit) ((Objects)0xffff << (first_bit))

static Objects one_of_kind(unsigned first_bit, uint32_t number)
{
    return (Objects)1 << (first_bit + number % BITS_FOR_A_KIND);
}

static Objects objects_in_space(uint32_t space)
{
    switch (space) {
    case SPACE_GLOBAL:
    case SPACE_CONSTANT:
        return OTHER_GLOBAL_MEMORY | ALL_OF_KIND(FIRST_ARGUMENT_BIT);
    case SPACE_LOCAL:
        return ALL_OF_KIND(FIRST_LDS_BIT);
    case SPACE_PRIVATE:
        return ALL_OF_KIND(FIRST_STACK_BIT);
    default:
        return ALL_OBJECTS;
    }
}

static Objects objects_of_root(const Optimiser *o, const IrValue *root)
{
    const IrSignature *signature = &o->func->global->signature;
    uint32_t space = opt_type(o, root->type)->address_space;
    if (root->op == IR_ALLOCA)
        return one_of_kind(FIRST_STACK_BIT, root->id);
    if (root->op == IR_GLOBAL && space == SPACE_LOCAL && root->global->kind == GLOBAL_VARIABLE &&
        root->global->is_defined && !root->global->has_absolute_address &&
        opt_type(o, root->global->value_type)->size)
        return one_of_kind(FIRST_LDS_BIT, root->global->index);
    bool is_global = space == SPACE_GLOBAL ||
                     (space == SPACE_FLAT && signature->convention == CONVENTION_KERNEL);
    if (root->op == IR_ARGUMENT && is_global)
        return signature->params[root->index].flags & PARAM_NOALIAS
                   ? one_of_kind(FIRST_ARGUMENT_BIT, root->index)
                   : OTHER_GLOBAL_MEMORY;
    return objects_in_space(space);
}

static Objects objects_of(const Optimiser *o, IrValue *pointer)
{
    pointer = opt_current(pointer);
    Objects in_space = objects_in_space(opt_type(o, pointer->type)->address_space);
    for (unsigned i = 0;
         i < LONGEST_CHAIN && (pointer->op == IR_PTRADD || pointer->op == IR_ADDRSPACECAST); i++)
        pointer = opt_current(pointer->operands[0]);
    Objects objects = in_space & objects_of_root(o, pointer);
    return objects ? objects : in_space;
}

/* The work-items of a kernel all run its code, so what it never writes through a noalias argument
 * no other work-item of its group writes either. */
static Objects brought_by_synchronising(const Optimiser *o, unsigned scope)
{
    bool is_kernel = o->func->global->signature.convention == CONVENTION_KERNEL;
    return is_kernel && (scope & SCOPE_MASK) <= SCOPE_WORKGROUP ? ~ALL_OF_KIND(FIRST_ARGUMENT_BIT)
                                                                : ALL_OBJECTS;
}

static Objects written_by_intrinsic(const Optimiser *o, const IrValue *call)
{
    if (ir_is_copy_or_fill(call))
        return objects_of(o, call->operands[0]);
    if (call->kind >= INTRINSIC_S_BARRIER && call->kind <= INTRINSIC_BARRIER_WAIT)
        return call->type == TYPE_VOID ? brought_by_synchronising(o, SCOPE_WORKGROUP) : 0;
    return ir_intrinsic_properties(call->kind) & INTRINSIC_HAS_EFFECT ? ALL_OBJECTS : 0;
}

Objects opt_written_objects(const Optimiser *o, const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD:
        return value->access.ordering ? brought_by_synchronising(o, value->access.scope) : 0;
    case IR_FENCE:
        return brought_by_synchronising(o, value->access.scope);
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
        return objects_of(o, value->operands[0]) |
               (value->access.ordering ? brought_by_synchronising(o, value->access.scope) : 0);
    case IR_INTRINSIC:
        return written_by_intrinsic(o, value);
    case IR_VA_ARG:
    case IR_CALL:
    case IR_ASM:
        return ALL_OBJECTS;
    default:
        return 0;
    }
}

Objects opt_ever_written(const Optimiser *o)
{
    Objects written = 0;
    ir_each_block (block, o->func) {
        ir_each (value, block)
            written |= value->op > IR_ALLOCA ? opt_written_objects(o, value) : 0;
    }
    return written;
}

/* Offsets stay far from where a 32-bit pointer would wrap. */
static const IrValue *strip_offsets(const Optimiser *o, const IrValue *pointer, int64_t *offset)
{
    for (unsigned i = 0; i < LONGEST_CHAIN && pointer->op == IR_PTRADD; i++) {
        const IrValue *index = pointer->operands[1];
        if (index->op != IR_CONST)
            break;
        uint64_t step = (uint64_t)sign_extend(index->bits, opt_type(o, index->type)->bits) *
                        (uint64_t)pointer->scale;
        if (!fits_signed((int64_t)step, 26))
            break;
        *offset += (int64_t)step;
        pointer = pointer->operands[0];
    }
    return pointer;
}

/* A constant that is added to an index counts as an offset if the sum cannot wrap unseen. */
static void split_index(const Optimiser *o, Footprint *footprint)
{
    const IrValue *sum = footprint->base, *index = sum->operands[1];
    unsigned bits = opt_type(o, index->type)->bits;
    *footprint =
        (Footprint){footprint->objects, sum->operands[0], index, sum->scale, footprint->start, 0};
    if (index->op != IR_ADD || index->operands[1]->op != IR_CONST ||
        !(index->flags & IR_NSW || bits >= opt_type(o, sum->type)->bits))
        return;
    int64_t step = sign_extend(index->operands[1]->bits, bits);
    if (fits_signed(step, 20) && fits_signed(sum->scale, 8)) {
        footprint->index = index->operands[0];
        footprint->start += step * sum->scale;
    }
}

Footprint opt_footprint(const Optimiser *o, const IrValue *access)
{
    IrValue *pointer = access->operands[0];
    bool is_fixed = access->op == IR_LOAD && (access->flags & IR_INVARIANT ||
                                              pointer->type == TYPE_POINTER + SPACE_CONSTANT);
    Footprint footprint = {.objects = is_fixed ? 0 : objects_of(o, pointer)};
    footprint.base = strip_offsets(o, pointer, &footprint.start);
    if (footprint.base->op == IR_PTRADD)
        split_index(o, &footprint);
    footprint.end = footprint.start + (int64_t)opt_stored_size(o, opt_accessed_type(access));
    return footprint;
}

bool opt_same_base(const Footprint *a, const Footprint *b)
{
    return a->base && b->base && a->index == b->index && a->scale == b->scale &&
           opt_same_value(a->base, b->base);
}

bool opt_may_overlap(const Footprint *a, const Footprint *b)
{
    return a->objects & b->objects &&
           (!opt_same_base(a, b) || (a->start < b->end && b->start < a->end));
}

static bool has_final_bytes(const IrGlobal *global)
{
    return global->kind == GLOBAL_VARIABLE && global->is_constant && global->is_defined &&
           !global->is_externally_initialized && !opt_may_be_replaced(global) &&
           !global->pointers.count && global->address_space != SPACE_LOCAL;
}

static IrValue *constant_at(Optimiser *o, const IrGlobal *global, uint64_t offset, TypeId type)
{
    uint64_t bits = 0;
    if (global->bytes)
        memcpy(&bits, global->bytes + offset, opt_stored_size(o, type));
    return opt_constant(o, type, bits);
}

IrValue *opt_fold_load(Optimiser *o, const IrValue *load)
{
    int64_t offset = 0;
    const IrValue *base = strip_offsets(o, load->operands[0], &offset);
    if (base->op != IR_GLOBAL || !has_final_bytes(base->global) || offset < 0 ||
        (uint64_t)offset + opt_stored_size(o, load->type) >
            opt_type(o, base->global->value_type)->size)
        return NULL;
    TypeId element = type_scalar(o->types, load->type);
    uint32_t bits = opt_type(o, element)->bits, count = type_lanes(o->types, load->type);
    if (bits == 0 || bits > 64 || opt_is_aggregate(o, element))
        return NULL;
    if (element == load->type)
        return constant_at(o, base->global, (uint64_t)offset, element);
    if (bits % 8)
        return NULL;
    IrValue *vector = ir_new_value(o->func, IR_AGGREGATE, load->type, count);
    for (uint32_t i = 0; i < count; i++)
        vector->operands[i] =
            constant_at(o, base->global, (uint64_t)offset + i * bits / 8, element);
    return vector;
}
