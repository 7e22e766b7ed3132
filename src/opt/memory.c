/* Tells accesses to one object apart by their constant offsets, and reads constant globals. */
#include "opt/memory.h"

#include "opt/fold.h"

enum { LONGEST_CHAIN = 16 };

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
    index = index->op == IR_SEXT ? index->operands[0] : index;
    unsigned bits = opt_type(o, index->type)->bits;
    footprint->base = sum->operands[0];
    footprint->index = index;
    footprint->scale = sum->scale;
    if (index->op != IR_ADD || index->operands[1]->op != IR_CONST ||
        !(index->flags & IR_NSW || bits >= opt_type(o, sum->type)->bits))
        return;
    int64_t step = sign_extend(index->operands[1]->bits, bits);
    if (fits_signed(step, 20) && fits_signed(sum->scale, 8)) {
        footprint->index = index->operands[0];
        footprint->start += step * sum->scale;
    }
}

Footprint opt_locate(const Optimiser *o, const IrValue *pointer)
{
    Footprint footprint = {0};
    footprint.base = strip_offsets(o, pointer, &footprint.start);
    if (footprint.base->op == IR_PTRADD)
        split_index(o, &footprint);
    return footprint;
}

Footprint opt_footprint(const Optimiser *o, const IrValue *access)
{
    Footprint footprint = opt_locate(o, access->operands[0]);
    footprint.objects = access->op == IR_LOAD ? memory_objects_read(o->func, access)
                                              : memory_objects(o->func, access->operands[0]);
    footprint.end = footprint.start + (int64_t)opt_stored_size(o, opt_accessed_type(access));
    footprint.tags = access->access.tags;
    return footprint;
}

bool opt_same_base(const Footprint *a, const Footprint *b)
{
    return a->base && b->base && a->index == b->index && a->scale == b->scale &&
           opt_same_value(a->base, b->base);
}

/* As in LLVM, what the addresses show counts before the types, so plain type punning works. */
bool opt_may_overlap(const Optimiser *o, const Footprint *a, const Footprint *b)
{
    if (!(a->objects & b->objects))
        return false;
    if (opt_same_base(a, b))
        return a->start < b->end && b->start < a->end;
    return !memory_tags_are_apart(o->module, a->objects & b->objects, a->tags, b->tags);
}

/* A pointer that a loop steps comes from where it started. */
const IrValue *opt_root_of(const IrValue *pointer)
{
    for (unsigned i = 0; i < 2 * LONGEST_CHAIN; i++) {
        if (pointer->op == IR_PTRADD || pointer->op == IR_ADDRSPACECAST) {
            pointer = pointer->operands[0];
            continue;
        }
        if (pointer->op != IR_PHI || pointer->operand_count != 2)
            break;
        unsigned back =
            pointer->operands[1]->op == IR_PTRADD && pointer->operands[1]->operands[0] == pointer;
        if (pointer->operands[back]->op != IR_PTRADD ||
            pointer->operands[back]->operands[0] != pointer)
            break;
        pointer = pointer->operands[!back];
    }
    return pointer;
}

/* The bytes from a pointer on that are always there, or 0. */
static uint64_t readable_bytes(const Optimiser *o, const IrValue *base)
{
    enum { DISPATCH_PACKET_BYTES = 64 };
    if (base->op == IR_INTRINSIC && base->kind == INTRINSIC_DISPATCH_PTR)
        return DISPATCH_PACKET_BYTES;
    if (base->op == IR_GLOBAL && base->global->is_constant && base->global->is_defined)
        return opt_type(o, base->global->value_type)->size;
    const IrParam *param =
        base->op == IR_ARGUMENT ? &o->func->global->signature.params[base->index] : NULL;
    return param && param->flags & PARAM_BYREF ? opt_type(o, param->pointee)->size : 0;
}

bool opt_is_always_readable(const Optimiser *o, const IrValue *load)
{
    int64_t offset = 0;
    const IrValue *base = strip_offsets(o, load->operands[0], &offset);
    return offset >= 0 &&
           (uint64_t)offset + opt_stored_size(o, load->type) <= readable_bytes(o, base);
}

bool opt_is_fixed_constant(const IrGlobal *global)
{
    return global->kind == GLOBAL_VARIABLE && global->is_constant && global->is_defined &&
           !global->is_externally_initialized && !opt_may_be_replaced(global) &&
           global->address_space != SPACE_LOCAL;
}

static IrValue *constant_at(Optimiser *o, const IrGlobal *global, uint64_t offset, TypeId type)
{
    uint64_t bits = 0;
    if (global->bytes)
        memcpy(&bits, global->bytes + offset, opt_stored_size(o, type));
    return opt_constant(o, type, bits);
}

/* The address of a function, as a table of virtual functions holds it; or NULL. */
static IrValue *function_at(Optimiser *o, const IrGlobal *table, uint64_t offset, IrValue *load)
{
    enum { MOST_ENTRIES = 256, FLAT = TYPE_POINTER + SPACE_FLAT };
    const IrPointerInit *entry = table->pointers.data,
                        *end = entry + MIN(table->pointers.count, MOST_ENTRIES);
    while (entry < end && entry->offset != offset)
        entry++;
    if (entry == end || entry->size != 8 || entry->addend || ir_is_distance(table, entry) ||
        !entry->target->body || entry->target->address_space != SPACE_FLAT ||
        !convention_is_callable(entry->target->signature.convention) ||
        (load->type != FLAT && !opt_is_same_address(FLAT, load->type)))
        return NULL;
    IrValue *address = ir_new_value(o->func, IR_GLOBAL, FLAT, 0);
    address->global = entry->target;
    return load->type == FLAT ? address
                              : opt_emit(o, load, IR_ADDRSPACECAST, load->type, VALUES(address));
}

IrValue *opt_fold_load(Optimiser *o, IrValue *load)
{
    int64_t offset = 0;
    const IrValue *base = strip_offsets(o, load->operands[0], &offset);
    if (base->op == IR_INTRINSIC)
        return opt_fold_launch_load(o, load);
    if (base->op != IR_GLOBAL || !opt_is_fixed_constant(base->global) || offset < 0 ||
        (uint64_t)offset + opt_stored_size(o, load->type) >
            opt_type(o, base->global->value_type)->size)
        return NULL;
    if (base->global->pointers.count)
        return function_at(o, base->global, (uint64_t)offset, load);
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
