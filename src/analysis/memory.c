/* Alias analysis by where a pointer comes from, and what synchronisation brings into view. */
#include "analysis/memory.h"

#include "ir/intrinsics.h"

enum { OTHER_ARGUMENTS = 1, FIRST_ARGUMENT, FIRST_LDS_VARIABLE = 1 << 24, FIRST_ALLOCA = 1 << 28 };

/* The bits of a set of objects. */
enum { BITS_FOR_A_KIND = 16, FIRST_LDS_BIT = 2, FIRST_STACK_BIT = 18, FIRST_ARGUMENT_BIT = 34 };
#define OTHER_GLOBAL_MEMORY ((Objects)1)
#define READ_ONLY_ARGUMENTS ((Objects)2) /* those that are noalias too */
#define ALL_OF_KIND(first_bit) ((Objects)0xffff << (first_bit))

enum { LONGEST_CHAIN = 32, DEEPEST_CHOICE = 2 };

static bool is_kernel(const IrFunc *func)
{
    return func->global->signature.convention == CONVENTION_KERNEL;
}

/* LDS that is only declared, has no size or is placed by hand may overlap other variables. */
static bool has_lds_of_its_own(const IrFunc *func, const IrGlobal *global)
{
    return global->kind == GLOBAL_VARIABLE && global->address_space == SPACE_LOCAL &&
           global->is_defined && !global->has_absolute_address &&
           ir_type(func, global->value_type)->size;
}

MemoryObject memory_object(const IrFunc *func, const IrValue *root)
{
    switch (root->op) {
    case IR_ALLOCA:
        return FIRST_ALLOCA + root->id;
    case IR_GLOBAL:
        return has_lds_of_its_own(func, root->global) ? FIRST_LDS_VARIABLE + root->global->index
                                                      : UNKNOWN_OBJECT;
    case IR_ARGUMENT:
        if (func->global->signature.params[root->index].flags & PARAM_NOALIAS)
            return FIRST_ARGUMENT + root->index;
        /* A called function's argument may point to an LDS variable that it also names. */
        return is_kernel(func) ? OTHER_ARGUMENTS : UNKNOWN_OBJECT;
    default:
        return UNKNOWN_OBJECT;
    }
}

static Objects one_of_kind(unsigned first_bit, MemoryObject object)
{
    return (Objects)1 << (first_bit + object % BITS_FOR_A_KIND);
}

static Objects objects_in_space(uint32_t space)
{
    switch (space) {
    case SPACE_GLOBAL:
    case SPACE_CONSTANT:
    case SPACE_CONSTANT_32BIT:
        return OTHER_GLOBAL_MEMORY | READ_ONLY_ARGUMENTS | ALL_OF_KIND(FIRST_ARGUMENT_BIT);
    case SPACE_LOCAL:
    case SPACE_REGION:
        return ALL_OF_KIND(FIRST_LDS_BIT);
    case SPACE_PRIVATE:
        return ALL_OF_KIND(FIRST_STACK_BIT);
    default:
        return ALL_OBJECTS & ~OTHERS_WRITES;
    }
}

static Objects objects_of_global_argument(const IrFunc *func, const IrValue *argument)
{
    unsigned flags = func->global->signature.params[argument->index].flags;
    if (!(flags & PARAM_NOALIAS))
        return OTHER_GLOBAL_MEMORY;
    return flags & PARAM_READONLY ? READ_ONLY_ARGUMENTS
                                  : one_of_kind(FIRST_ARGUMENT_BIT, argument->index);
}

static Objects objects_of_root(const IrFunc *func, const IrValue *root)
{
    uint32_t space = ir_type(func, root->type)->address_space;
    if (root->op == IR_ARGUMENT) {
        bool is_global = space == SPACE_GLOBAL || (space == SPACE_FLAT && is_kernel(func));
        return is_global ? objects_of_global_argument(func, root) : objects_in_space(space);
    }
    MemoryObject object = memory_object(func, root);
    if (object == UNKNOWN_OBJECT)
        return objects_in_space(space);
    return one_of_kind(root->op == IR_ALLOCA ? FIRST_STACK_BIT : FIRST_LDS_BIT, object);
}

static Objects objects_behind(const IrFunc *func, const IrValue *pointer, unsigned choices_left)
{
    Objects in_space = objects_in_space(ir_type(func, pointer->type)->address_space);
    for (unsigned i = 0; i < LONGEST_CHAIN; i++) {
        if (pointer->op == IR_PTRADD || pointer->op == IR_ADDRSPACECAST)
            pointer = pointer->operands[0];
        else if (pointer->op == IR_REPLACED)
            pointer = pointer->detail;
        else
            break;
    }
    Objects objects =
        in_space & (pointer->op == IR_SELECT && choices_left
                        ? objects_behind(func, pointer->operands[1], choices_left - 1) |
                              objects_behind(func, pointer->operands[2], choices_left - 1)
                        : objects_of_root(func, pointer));
    return objects ? objects : in_space;
}

Objects memory_objects(const IrFunc *func, const IrValue *pointer)
{
    return objects_behind(func, pointer, DEEPEST_CHOICE);
}

Objects memory_objects_read(const IrFunc *func, const IrValue *load)
{
    const IrValue *pointer = load->operands[0];
    uint32_t space = ir_type(func, pointer->type)->address_space;
    if (load->flags & IR_INVARIANT || space == SPACE_CONSTANT || space == SPACE_CONSTANT_32BIT)
        return 0;
    return memory_objects(func, pointer);
}

/* The objects that a store through the pointer may write.  If it may point to a read-only argument
 * or to something else, the store can only be to the latter. */
static Objects written_through(const IrFunc *func, const IrValue *pointer)
{
    Objects objects = memory_objects(func, pointer);
    return objects == READ_ONLY_ARGUMENTS ? objects : objects & ~READ_ONLY_ARGUMENTS;
}

/* The objects that synchronising at this scope may show changed.  The waves of a work-group all run
 * this kernel, so they write only what it writes.  Other kernels and the host may write anything,
 * and so may the rest of the program around a called function or a shader part. */
static Objects brought_by_synchronising(const IrFunc *func, unsigned scope)
{
    return is_kernel(func) && (scope & SCOPE_MASK) <= SCOPE_WORKGROUP ? OTHERS_WRITES : ALL_OBJECTS;
}

/* A release counts like an acquire, since others may write what was read before it. */
static Objects brought_by_atomic(const IrFunc *func, const IrValue *atomic)
{
    MemoryOrdering ordering = atomic->access.ordering;
    bool polls = atomic->op == IR_LOAD && ordering != ORDERING_NOT_ATOMIC;
    return polls || ordering_acquires(ordering) || ordering_releases(ordering)
               ? brought_by_synchronising(func, atomic->access.scope)
               : 0;
}

/* Programs synchronise by hand with barriers, waits and sleeps that have no fence beside them. */
static Objects written_by_intrinsic(const IrFunc *func, const IrValue *call)
{
    unsigned properties = ir_intrinsic_properties(call->kind);
    if (ir_is_copy_or_fill(call))
        return written_through(func, call->operands[0]);
    if (ir_is_lifetime_marker(call) && call->operand_count) /* Another alloca may take its bytes. */
        return memory_objects(func, call->operands[call->operand_count - 1]) &
               ALL_OF_KIND(FIRST_STACK_BIT);
    if (properties & INTRINSIC_WRITES_MEMORY)
        return ALL_OBJECTS & ~READ_ONLY_ARGUMENTS;
    if (properties & INTRINSIC_IS_BARRIER)
        return brought_by_synchronising(func, SCOPE_WORKGROUP);
    if (properties & INTRINSIC_HAS_EFFECT)
        return ir_is_entry_point(func->global) ? OTHERS_WRITES : ALL_OBJECTS;
    return 0;
}

Objects memory_objects_written(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD:
    case IR_FENCE:
        return brought_by_atomic(func, value);
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
        return written_through(func, value->operands[0]) | brought_by_atomic(func, value);
    case IR_INTRINSIC:
        return written_by_intrinsic(func, value);
    case IR_VA_ARG:
    case IR_CALL:
    case IR_ASM:
        return ALL_OBJECTS & ~READ_ONLY_ARGUMENTS;
    default:
        return 0;
    }
}

Objects memory_objects_observed(const IrFunc *func, const IrValue *value)
{
    if (value->op == IR_LOAD)
        return memory_objects_read(func, value);
    if (value->op == IR_STORE || ir_is_lifetime_marker(value))
        return 0;
    if (ir_is_copy_or_fill(value))
        return ir_type(func, value->operands[1]->type)->kind == KIND_POINTER
                   ? memory_objects(func, value->operands[1])
                   : 0;
    if (value->op == IR_INTRINSIC && intrinsic_is(value->kind, INTRINSIC_READS_MEMORY))
        return ALL_OBJECTS;
    Objects written = memory_objects_written(func, value);
    return written & OTHERS_WRITES ? ALL_OBJECTS : written;
}

static bool may_lie_within(const IrTypeTag *part, const IrTypeTag *whole)
{
    for (uint32_t i = 0; i < part->length; i++) {
        if (part->path[i] == whole->path[0])
            return true;
    }
    return false;
}

static bool types_are_apart(const IrTypeTag *a, const IrTypeTag *b)
{
    return a->root == b->root && !may_lie_within(a, b) && !may_lie_within(b, a);
}

static bool avoids(const IrScopeTag *access, const IrScopeTag *other)
{
    return access->domain == other->domain && other->own && !(other->own & ~access->avoided);
}

/* Allocas that the tags tell apart may have been given the same bytes. */
bool memory_tags_are_apart(const IrModule *module, Objects common, IrAliasTags a, IrAliasTags b)
{
    if (common & ALL_OF_KIND(FIRST_STACK_BIT))
        return false;
    const IrTypeTag *types = module->type_tags.data;
    const IrScopeTag *scopes = module->scope_tags.data;
    return (a.type && b.type && types_are_apart(&types[a.type - 1], &types[b.type - 1])) ||
           (a.scopes && b.scopes &&
            (avoids(&scopes[a.scopes - 1], &scopes[b.scopes - 1]) ||
             avoids(&scopes[b.scopes - 1], &scopes[a.scopes - 1])));
}

Objects memory_objects_ever_written(const IrFunc *func)
{
    Objects written = 0;
    ir_each_block (block, func) {
        for (const IrValue *value = block->first; value; value = value->next) {
            if (!ir_op_is(value->op, IR_IS_PURE))
                written |= memory_objects_written(func, value);
        }
    }
    return written;
}
