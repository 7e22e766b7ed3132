/* Finds the allocas that can leave memory, and cuts them up (scalar replacement of aggregates).
 *
 * A slot is a run of bytes that no access reaches out of.  An object with a variable index is one
 * slot, a vector, and is worth that only while it is small and seldom indexed.
 */
#include "opt/slots.h"

#include <stdlib.h>

enum {
    LARGEST_MIXED_SLOT = 256, /* one that is accessed in parts */
    LONGEST_COPY = 1024,
    LARGEST_SELDOM_INDEXED_OBJECT = 128,
    SELDOM = 4, /* an object is seldom indexed if it has this many accesses per indexed one */
    MOST_INDEXED_BYTES = 2048, /* an object's size times its variable accesses */
    FARTHEST_OFFSET = 1 << 20,
};

static StackPointer *tracked(const Stack *stack, const IrValue *value)
{
    StackPointer *pointer = &stack->pointers[value->id];
    return pointer->object ? pointer : NULL;
}

static void let_escape(const Stack *stack, const IrValue *user, uint32_t first_operand)
{
    for (uint32_t i = first_operand; i < user->operand_count; i++) {
        StackPointer *pointer = tracked(stack, user->operands[i]);
        if (pointer)
            pointer->object->stays = true;
    }
}

/* Takes a select or a phi.  choices.c may yet free the objects whose addresses it has. */
static void note_choice(const Stack *stack, const IrValue *choice)
{
    for (uint32_t i = 0; i < choice->operand_count; i++) {
        StackPointer *pointer = tracked(stack, choice->operands[i]);
        if (pointer)
            pointer->object->is_chosen = true;
    }
}

static void note_alloca(Stack *stack, const IrValue *alloca)
{
    const IrValue *count = alloca->operands[0];
    uint64_t size = count->op == IR_CONST ? MIN(count->bits, UINT32_MAX) * alloca->slot.size : 0;
    if (size == 0 || size > LARGEST_OBJECT)
        return;
    StackObject *object = scratch_array(stack->optimiser, StackObject, 1);
    object->size = (uint32_t)size;
    stack->pointers[alloca->id].object = object;
    vec_push(stack->optimiser->scratch, &stack->objects, object);
}

static void note_sum(Stack *stack, const IrValue *sum, StackPointer pointer)
{
    const Optimiser *o = stack->optimiser;
    const IrValue *index = sum->operands[1];
    int64_t step =
        index->op == IR_CONST ? sign_extend(index->bits, opt_type(o, index->type)->bits) : 0;
    if (opt_type(o, sum->type)->kind != KIND_POINTER || !fits_signed(step, 24) ||
        !fits_signed(sum->scale, 24) ||
        llabs(pointer.offset + step * sum->scale) > FARTHEST_OFFSET) {
        pointer.object->stays = true;
        return;
    }
    pointer.offset += (int32_t)(step * sum->scale);
    if (index->op != IR_CONST)
        pointer.stride =
            1u << trailing_zeros(pointer.stride | (uint64_t)sum->scale | LARGEST_OBJECT);
    stack->pointers[sum->id] = pointer;
}

/* Counts an access of `size` bytes, and keeps the object in memory if that is out of bounds.  False
 * if the pointer is into no tracked object. */
static bool note_reach(const Stack *stack, const IrValue *address, uint64_t size, bool reads)
{
    const StackPointer *pointer = tracked(stack, address);
    if (!pointer)
        return false;
    StackObject *object = pointer->object;
    uint64_t start = pointer->stride ? 0 : (uint32_t)pointer->offset;
    object->stays |= size == 0 || size > object->size || start + size > object->size;
    object->is_read |= reads;
    object->accesses++;
    object->variable_accesses += pointer->stride ? (uint32_t)divide_up(size, 16) : 0;
    return true;
}

static bool note_copy(const Stack *stack, const IrValue *call)
{
    const IrValue *length = call->operands[2];
    bool is_simple =
        length->op == IR_CONST && length->bits <= LONGEST_COPY && !call->operands[3]->bits;
    uint64_t size = is_simple ? length->bits : 0;
    bool writes = note_reach(stack, call->operands[0], size, false);
    return note_reach(stack, call->operands[1], size, true) || writes;
}

static bool note_access(const Stack *stack, const IrValue *access)
{
    let_escape(stack, access, 1);
    if (!tracked(stack, access->operands[0]))
        return false;
    uint64_t size = opt_stored_size(stack->optimiser, opt_accessed_type(access));
    bool is_simple = opt_is_plain(access) && size <= LONGEST_COPY;
    return note_reach(stack, access->operands[0], is_simple ? size : 0, access->op == IR_LOAD);
}

static void note_value(Stack *stack, IrValue *value)
{
    bool is_access = false;
    opt_update_operands(value);
    if (value->op == IR_LOAD || value->op == IR_STORE) {
        is_access = note_access(stack, value);
    } else if (value->op == IR_ALLOCA) {
        note_alloca(stack, value);
    } else if (value->op == IR_PTRADD) {
        if (tracked(stack, value->operands[0]))
            note_sum(stack, value, stack->pointers[value->operands[0]->id]);
    } else if (value->op == IR_ADDRSPACECAST || value->op == IR_BITCAST) {
        stack->pointers[value->id] = stack->pointers[value->operands[0]->id];
    } else if (ir_is_copy_or_fill(value)) {
        is_access = note_copy(stack, value);
    } else if (value->op == IR_SELECT) {
        note_choice(stack, value);
    } else if (value->op != IR_PHI && !ir_is_lifetime_marker(value)) {
        let_escape(stack, value, 0);
    }
    if (is_access)
        vec_push(stack->optimiser->scratch, &stack->accesses, value);
}

/* False if everything stays in memory. */
static bool choose_objects(Stack *stack, bool takes_indexed)
{
    bool has_any = false;
    vec_each (entry, &stack->objects) {
        StackObject *object = *entry;
        if (object->is_chosen) {
            bool is_fixed = !object->stays && !object->variable_accesses;
            stack->optimiser->has_fixed_choices |= is_fixed;
            stack->optimiser->has_choices |=
                is_fixed || (!object->stays && object->size <= LARGEST_INDEXED_OBJECT);
            object->stays = true;
        }
        if (object->variable_accesses && object->is_read) {
            object->stays |=
                object->size > (object->accesses >= SELDOM * object->variable_accesses
                                    ? LARGEST_SELDOM_INDEXED_OBJECT
                                    : LARGEST_INDEXED_OBJECT) ||
                (uint64_t)object->size * object->variable_accesses > MOST_INDEXED_BYTES;
            stack->optimiser->has_indexed |= !object->stays;
            object->stays |= !takes_indexed;
        }
        if (!object->stays)
            object->bytes = scratch_array(stack->optimiser, StackByte, object->size);
        has_any |= !object->stays;
    }
    return has_any;
}

static bool needs_splitting(const Stack *stack, const IrValue *access)
{
    if (access->op == IR_INTRINSIC)
        return opt_promoted(stack, access->operands[0]) || opt_promoted(stack, access->operands[1]);
    return opt_is_aggregate(stack->optimiser, opt_accessed_type(access)) &&
           opt_promoted(stack, access->operands[0]);
}

/* Of two types of one size, the one that loses no bits, and then one that is not a plain integer.
 */
static bool is_better_type(const Optimiser *o, TypeId type, TypeId other)
{
    const IrType *a = opt_type(o, type), *b = opt_type(o, other);
    return a->bits != b->bits ? a->bits > b->bits : b->kind == KIND_INTEGER;
}

static void mark_bytes(const Stack *stack, const IrValue *access)
{
    const Optimiser *o = stack->optimiser;
    const StackPointer *pointer = opt_promoted(stack, access->operands[0]);
    TypeId type = opt_accessed_type(access);
    if (!pointer || opt_is_aggregate(o, type))
        return;
    uint32_t start = pointer->stride ? 0 : (uint32_t)pointer->offset;
    uint32_t end = start + (uint32_t)opt_stored_size(o, type);
    StackByte *byte = &pointer->object->bytes[start];
    if (end > byte->end || (end == byte->end && is_better_type(o, type, byte->type)))
        *byte = (StackByte){.end = (uint16_t)end, .type = type};
}

Stack opt_find_objects(Optimiser *o)
{
    arena_reset(o->scratch);
    Stack stack = {.optimiser = o,
                   .value_count = o->func->value_count,
                   .pointers = scratch_array(o, StackPointer, o->func->value_count)};
    ir_each_block (block, o->func) {
        ir_each (value, block)
            note_value(&stack, value);
    }
    ir_each_block (block, o->func) { /* A phi's operands may come after it. */
        ir_each_phi (phi, block)
            note_choice(&stack, phi);
    }
    return stack;
}

static bool is_unmarked(const StackByte *bytes, uint32_t start, uint32_t end)
{
    while (start < end && !bytes[start].end)
        start++;
    return start == end;
}

/* Copies the accessed types from one end of a copy to the other.  An object that is only copied is
 * then split like its partner, and a pointer or a double passes through it whole. */
static void pass_marks(const Stack *stack, const IrValue *copy, unsigned to_operand)
{
    const StackPointer *to = opt_promoted(stack, copy->operands[to_operand]),
                       *from = opt_promoted(stack, copy->operands[!to_operand]);
    if (!to || !from || to->stride || from->stride)
        return;
    for (uint32_t i = 0, length = (uint32_t)copy->operands[2]->bits; i < length; i++) {
        StackByte mark = from->object->bytes[(uint32_t)from->offset + i];
        uint32_t start = (uint32_t)to->offset + i, end = mark.end - (uint32_t)from->offset;
        if (!mark.end || end > length)
            continue;
        mark.end = (uint16_t)(end + (uint32_t)to->offset);
        if (is_unmarked(to->object->bytes, start, mark.end))
            to->object->bytes[start] = mark;
    }
}

static void pass_marks_along_copies(const Stack *stack)
{
    for (uint32_t i = stack->accesses.count; i-- > 0;) {
        if (stack->accesses.data[i]->op == IR_INTRINSIC)
            pass_marks(stack, stack->accesses.data[i], 1);
    }
    vec_each (access, &stack->accesses) {
        if ((*access)->op == IR_INTRINSIC)
            pass_marks(stack, *access, 0);
    }
}

/* False if there is nothing to promote. */
static bool scan(Stack *stack, Optimiser *o, bool takes_indexed)
{
    *stack = opt_find_objects(o);
    if (!choose_objects(stack, takes_indexed))
        return false;
    vec_each (access, &stack->accesses) {
        if ((*access)->op != IR_INTRINSIC)
            mark_bytes(stack, *access);
    }
    return true;
}

/* `first` is the type of the longest access at the slot's start, or void. */
static TypeId type_of_slot(Optimiser *o, TypeId first, uint32_t size, bool has_parts)
{
    Location location = o->func->global->location;
    if (opt_stored_size(o, first) == size && (!has_parts || opt_type(o, first)->bits % 8 == 0))
        return first;
    TypeId element = type_scalar(o->types, first);
    uint32_t bits = opt_type(o, element)->bits;
    if (bits < 8 || bits > 64 || !is_power_of_two(bits) || 8 * size % bits) {
        bits = 8u << trailing_zeros(size | 4);
        element = type_integer(o->types, location, bits);
    }
    return type_vector(o->types, location, element, 8 * size / bits);
}

static void cut_object(Stack *stack, StackObject *object)
{
    Optimiser *o = stack->optimiser;
    StackByte *bytes = object->bytes;
    for (uint32_t start = 0, end; start < object->size; start = MAX(end, start + 1)) {
        end = object->variable_accesses ? object->size : bytes[start].end;
        bool has_parts = object->variable_accesses;
        for (uint32_t i = start; i < end; i++) {
            bytes[i].slot = stack->slots.count;
            has_parts |= i > start && bytes[i].end;
            end = MAX(end, bytes[i].end);
        }
        if (end == 0)
            continue;
        object->stays |= has_parts && end - start > LARGEST_MIXED_SLOT;
        TypeId type = type_of_slot(o, bytes[start].type, end - start, has_parts);
        vec_push(o->scratch, &stack->slots, {.type = type, .offset = start});
    }
}

/* Updates the slot's home, readers and writers.  Accesses come in reverse postorder, so those of a
 * dominator come first. */
static void note_slot_use(Stack *stack, const IrValue *access, StackSlot *slot)
{
    Optimiser *o = stack->optimiser;
    IrBlock *block = access->block, *entry = o->func->blocks.data[0];
    TypeId type = opt_accessed_type(access);
    bool sets_all =
        access->op == IR_STORE &&
        (type == slot->type || opt_stored_size(o, type) == opt_stored_size(o, slot->type));
    bool is_set_here = slot->writers.count && vec_last(&slot->writers) == block;
    if (slot->home ? !ir_dominates(slot->home, block) : !sets_all) {
        slot->home = entry;
        slot->lacks_home = true;
    } else if (!slot->home) {
        slot->home = block;
    }
    if (!sets_all && !is_set_here && !(slot->readers.count && vec_last(&slot->readers) == block))
        vec_push(o->scratch, &slot->readers, block);
    if (access->op == IR_STORE && !is_set_here)
        vec_push(o->scratch, &slot->writers, block);
}

Stack opt_find_slots(Optimiser *o, bool takes_indexed)
{
    Stack stack;
    if (!scan(&stack, o, takes_indexed))
        return stack;
    pass_marks_along_copies(&stack);
    bool has_split = false;
    vec_each (access, &stack.accesses) {
        if (needs_splitting(&stack, *access)) {
            opt_split_access(&stack, *access);
            has_split = true;
        }
    }
    if (has_split && !scan(&stack, o, takes_indexed))
        return stack;
    vec_each (object, &stack.objects) {
        if (!(*object)->stays && (*object)->is_read)
            cut_object(&stack, *object);
    }
    vec_each (access, &stack.accesses) {
        const StackPointer *pointer = opt_promoted(&stack, (*access)->operands[0]);
        if (pointer && pointer->object->is_read)
            note_slot_use(&stack, *access, &stack.slots.data[opt_slot_of(pointer)]);
    }
    return stack;
}
