/* Value numbering for what the builder cannot share: loads, and the hardware's own intrinsics.
 *
 * `opt -O3` looks back only so far, and leaves repeated loads in unrolled code.  Once those are
 * one, so is all that follows from them.  Operands are compared in their lowered form, where
 * addresses that the IR spells differently are the same.  Nothing is shared between blocks.
 */
#include "ir/intrinsics.h"
#include "lower/lowering.h"

enum { MOST_TERMS = 8 };

typedef struct {
    uint64_t operation, offset;
    uint32_t count;
    const IrValue *terms[MOST_TERMS];
} Key;

typedef struct Earlier {
    struct Earlier *older; /* in its bucket */
    const IrBlock *block;
    IrValue **result;
    uint32_t clock; /* of the clobbers */
    Key key;
} Earlier;

static Earlier **bucket_of(Lowering *l, const Key *key)
{
    Repeats *repeats = &l->repeats;
    if (!repeats->buckets) {
        uint32_t count = 1u << bit_width(l->builder.first_user_count / 16);
        *repeats =
            (Repeats){arena_array(&l->builder.func->job->brief, Earlier *, count), count - 1};
    }
    uint64_t hash = key->offset;
    for (uint32_t i = 0; i < key->count; i++)
        hash = (hash + (key->terms[i] ? key->terms[i]->id : 0)) * UINT64_C(0x9e3779b97f4a7c15);
    return &repeats->buckets[hash >> 32 & repeats->mask];
}

static bool is_same_key(const Key *a, const Key *b)
{
    return a->offset == b->offset && a->operation == b->operation && a->count == b->count &&
           memcmp(a->terms, b->terms, a->count * sizeof(IrValue *)) == 0;
}

/* Makes an entry if there is none. */
static Earlier *look_up(Lowering *l, const Key *key)
{
    const IrBlock *block = l->builder.block;
    Earlier **bucket = bucket_of(l, key);
    for (Earlier *entry = *bucket; entry && entry->block == block; entry = entry->older) {
        if (is_same_key(&entry->key, key))
            return entry;
    }
    Earlier *entry = arena_alloc_raw(&l->builder.func->job->brief, sizeof *entry);
    *entry = (Earlier){.older = *bucket, .block = block, .key = *key};
    return *bucket = entry;
}

/* Where the active lanes change within a block, a later instruction may serve more of them. */
static bool may_share(const Legal *legal)
{
    return legal->optimise && !legal->plan->may_change_lanes && !legal->shader.uses_quads &&
           !legal->shader.has_strict_modes;
}

IrValue ***find_earlier_load(Lowering *l, const Place *place, uint64_t size)
{
    if (!place->pointer || place->guard || place->ordering || place->flags & IR_VOLATILE ||
        place->space == SPACE_BUFFER_FAT_POINTER || !may_share(l->builder.legal))
        return NULL;
    const Address *address = &place->address;
    Earlier *load = look_up(l, &(Key){(size * SPACE_COUNT + place->space) << 1 | 1,
                                      (uint64_t)address->offset,
                                      3,
                                      {address->scalar, address->wide, address->narrow}});
    if (load->result && !(place->flags & IR_INVARIANT) &&
        clobbers_have_written_since(&l->clobbers, memory_objects(l->builder.func, place->pointer),
                                    load->clock))
        load->result = NULL;
    load->clock = l->clobbers.clock;
    return &load->result;
}

IrValue ***find_earlier_call(Lowering *l, IrValue *call)
{
    const Legal *legal = l->builder.legal;
    if (!intrinsic_is(call->kind, INTRINSIC_IS_AMDGPU) || !call->operand_count ||
        !ir_is_pure(call) || !call->global->intrinsic || legal->mode.changes || !may_share(legal))
        return NULL;
    Key key = {.operation = (uint64_t)call->global->index << 1,
               .offset = (uint64_t)call->type << 32 | call->flags};
    for (uint32_t i = 0; i < call->operand_count; i++) {
        IrValue *operand = call->operands[i];
        if (operand->op == IR_METADATA || key.count + part_count(l, operand->type) > MOST_TERMS)
            return NULL;
        IrValue **parts = parts_of(l, operand);
        for (uint32_t part = 0; part < part_count(l, operand->type); part++)
            key.terms[key.count++] = parts[part];
    }
    return &look_up(l, &key)->result;
}
