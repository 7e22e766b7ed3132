/* Merges loads, and stores, that a block makes from the same base at neighbouring offsets.
 *
 * Each access is stamped with an epoch, which ends when something may get in its way.  Sorting
 * brings together those with the same base and epoch.  Merged loads happen where the first did,
 * merged stores where the last did.  LDS accesses that are left over pair up at any distance.
 *
 * Needs: use counts.  Keeps: them, by counting again.
 */
#include <stdlib.h>

#include "combine/combine.h"
#include "legal/build.h"

enum { OBJECT_SLOTS = 16, WIDEST_SCALAR_GAP = 12, PAIR_OFFSETS = 256, PAIR_STRIDE = 64 };
enum { FEWEST_FOR_TUPLES = 8 }; /* loads from one base, for which it pays to look at their users */
typedef enum { IN_GLOBAL, IN_LDS, IN_STACK, MEMORY_COUNT } Memory;

typedef struct {
    uint64_t base, epoch; /* equal for those that may merge */
    IrValue *value;
    int32_t offset;
    uint32_t position;
    uint32_t guard; /* also equal */
} Candidate;

typedef struct {
    uint32_t load_epoch, store_epoch;
    uint64_t store_base;
} ObjectState;

typedef struct {
    Builder builder;
    VEC(Candidate) candidates;
    ObjectState objects[MEMORY_COUNT][OBJECT_SLOTS];
    uint32_t position;
    uint32_t last_ordered; /* the position of the latest operation that no access passes */
    IrValue *last_tuple;   /* the data of the latest merged store */
    uint32_t last_tuple_position;
    const IrValue **next_in_tuple; /* by id, for those below tuple_ids; made when first needed */
    uint32_t tuple_ids;
    bool has_changed;
} Merger;

static MemoryAccess *access_of(const IrValue *value)
{
    return value->detail;
}

static uint64_t base_of(const IrValue *value)
{
    return (uint64_t)value->operands[ACCESS_VECTOR_ADDRESS]->id << 32 |
           value->operands[ACCESS_SCALAR_ADDRESS]->id;
}

static Memory memory_of(const MemoryAccess *access)
{
    return access->space == SPACE_PRIVATE ? IN_STACK
           : access->space == SPACE_LOCAL ? IN_LDS
                                          : IN_GLOBAL;
}

static unsigned slot_of(const MemoryAccess *access)
{
    return access->object ? 1 + access->object % (OBJECT_SLOTS - 1) : 0;
}

static void end_all_epochs(Merger *merger)
{
    merger->last_ordered = merger->position;
    for (unsigned i = 0; i < MEMORY_COUNT * OBJECT_SLOTS; i++)
        merger->objects[i / OBJECT_SLOTS][i % OBJECT_SLOTS] =
            (ObjectState){merger->position, merger->position, 0};
}

/* Merging moves loads up and stores down.  This starts a new epoch for the objects whose accesses
 * could not be moved past `value`. */
static void end_epochs(Merger *merger, const IrValue *value, MemoryRole role)
{
    const MemoryAccess *access = access_of(value);
    bool stops_loads = memory_passing(role, MEMORY_LOAD) != PASS_ALWAYS;
    bool stops_stores = memory_passing(MEMORY_STORE, role) != PASS_ALWAYS;
    unsigned own = slot_of(access);
    for (unsigned slot = 0; slot < OBJECT_SLOTS && (stops_loads || stops_stores); slot++) {
        ObjectState *object = &merger->objects[memory_of(access)][slot];
        if (own && slot && slot != own)
            continue;
        if (stops_loads)
            object->load_epoch = merger->position;
        bool joins_stores = role == MEMORY_STORE && slot == own;
        if (stops_stores && !(joins_stores && object->store_base == base_of(value)))
            object->store_epoch = merger->position;
        if (joins_stores)
            object->store_base = base_of(value);
    }
}

/* The position of the latest operation that the access cannot be moved across. */
static uint32_t epoch_of(const Merger *merger, const MemoryAccess *access, MemoryRole role)
{
    const ObjectState *object = &merger->objects[memory_of(access)][slot_of(access)];
    if (role == MEMORY_STORE)
        return object->store_epoch;
    if (memory_passing(MEMORY_STORE, role) != PASS_ALWAYS)
        return object->load_epoch;
    return memory_passing(MEMORY_ORDERED, role) != PASS_ALWAYS ? merger->last_ordered : 0;
}

/* A flat access may reach any memory, so it and the accesses around it do not pass each other. */
static void note_access(Merger *merger, IrValue *value)
{
    const MemoryAccess *access = access_of(value);
    MemoryRole role = access_role(value);
    if (role == MEMORY_ORDERED || access->space == SPACE_FLAT || access->space == SPACE_REGION ||
        access->space == SPACE_BUFFER_FAT_POINTER) {
        end_all_epochs(merger);
        return;
    }
    end_epochs(merger, value, role);
    unsigned kind = role | access->is_scalar << 3 | access->space << 4;
    uint64_t epoch = (uint64_t)epoch_of(merger, access, role) << 32 |
                     (value->flags & (IR_NONTEMPORAL | IR_LAST_USE | IR_ALIAS_SCOPES)) | kind;
    uint32_t guard = guard_of(value) ? guard_of(value)->id + 1 : 0;
    /* A merged store moves down, and epochs show only what is in the way for its own object.  So
     * stores to different objects do not merge. */
    if (value->op == IR_STORE)
        epoch |= slot_of(access) << 8;
    vec_push(&merger->builder.func->job->brief, &merger->candidates,
             {base_of(value), epoch, value, access->offset, merger->position, guard});
}

static bool touches_memory(const IrValue *value)
{
    if (value->op == IR_TARGET)
        return ((const TargetForm *)value->detail)->effects;
    return value->op == IR_ATOMICRMW || value->op == IR_FENCE || value->op == IR_CALL ||
           value->op == IR_ASM;
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;
    if (a->base != b->base)
        return a->base < b->base ? -1 : 1;
    if (a->epoch != b->epoch)
        return a->epoch < b->epoch ? -1 : 1;
    if (a->guard != b->guard)
        return a->guard < b->guard ? -1 : 1;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static int32_t end_of(const Candidate *candidate)
{
    return candidate->offset + access_of(candidate->value)->bytes;
}

/* A new access like the first of the members, where the merged one belongs. */
static Candidate build_merged(Merger *merger, const Candidate *members, uint32_t count,
                              unsigned bytes)
{
    const Candidate *place = members;
    bool stores = members->value->op == IR_STORE;
    MemoryAccess *access =
        arena_copy(merger->builder.arena, members->value->detail, sizeof *access);
    for (const Candidate *member = members; member < members + count; member++) {
        if ((member->position > place->position) == stores)
            place = member;
        if (access_of(member->value)->object != access->object)
            access->object = 0;
    }
    Builder *b = &merger->builder;
    b->before = place->value;
    b->location = place->value->location;
    IrValue *const *address = members->value->operands;
    IrValue *operands[] = {address[0], address[1], address[members->guard ? ACCESS_GUARD : 1],
                           address[1]};
    IrValue *merged = build_effect(b, members->value->op,
                                   stores ? TYPE_VOID : type_of_dwords(divide_up(bytes, 4)),
                                   stores ? 4 : members->value->operand_count, operands);
    merged->detail = access;
    merged->flags = members->value->flags;
    merged->is_divergent = members->value->is_divergent;
    access->bytes = bytes;
    access->is_merged = true;
    merger->has_changed = true;
    return (Candidate){members->base, members->epoch, merged, members->offset, place->position};
}

/* The load becomes an operation on the merged one, so that its users need no change. */
static void take_from(Builder *b, IrValue *load, IrValue *merged, unsigned start)
{
    b->before = load;
    load->kind = start / 4;
    load->op = IR_EXTRACT;
    load->operands[0] = merged;
    load->operand_count = 1;
    if (start % 4) {
        load->operands[0] = build_extract(b, merged, start / 4, 1);
        load->operands[1] = build_i32(b, 8 * (start % 4));
        load->kind = 0;
        load->op = IR_LSHR;
        load->operand_count = 2;
    }
    load->flags = 0;
    derive_known_bits(load);
}

/* Consecutive merged stores of the same dwords, as in a fill, share one tuple. */
static IrValue *tuple_to_store(Merger *merger, uint32_t count, IrValue *const *dwords,
                               uint32_t position)
{
    IrValue *last = merger->last_tuple;
    bool is_same = last && last->op == IR_COLLECT && last->block == merger->builder.block &&
                   last->operand_count == count && merger->last_tuple_position < position;
    for (uint32_t i = 0; is_same && i < count; i++)
        is_same = last->operands[i] == dwords[i];
    if (!is_same) {
        merger->last_tuple = build_collect(&merger->builder, count, dwords);
        merger->last_tuple_position = position;
    }
    return merger->last_tuple;
}

static IrValue *stored_data(Merger *merger, const Candidate *members, uint32_t count,
                            unsigned bytes, uint32_t position)
{
    Builder *b = &merger->builder;
    IrValue *dwords[4], *pieces[4];
    unsigned filled = 0;
    for (const Candidate *member = members; member < members + count; member++) {
        IrValue *data = member->value->operands[ACCESS_DATA];
        unsigned size = access_of(member->value)->bytes;
        for (unsigned i = 0; size >= 4 && i < size / 4; i++)
            dwords[filled / 4 + i] = build_extract(b, data, i, 1);
        pieces[filled % 4 / size] = data;
        filled += size;
        if (size < 4 && (filled % 4 == 0 || filled == bytes))
            dwords[(filled - 1) / 4] = size == 2 ? build_pack(b, pieces[0], pieces[1])
                                                 : pack_bytes(b, MIN(bytes, 4), pieces);
    }
    return tuple_to_store(merger, (uint32_t)divide_up(bytes, 4), dwords, position);
}

static Candidate merge_run(Merger *merger, const Candidate *members, uint32_t count, unsigned bytes)
{
    Candidate merged = build_merged(merger, members, count, bytes);
    if (merged.value->op == IR_STORE) {
        merger->builder.before = merged.value;
        merged.value->operands[ACCESS_DATA] =
            stored_data(merger, members, count, bytes, merged.position);
        merged.value->operand_count = ACCESS_DATA + 1;
    }
    for (const Candidate *member = members; member < members + count; member++) {
        if (merged.value->op == IR_STORE)
            ir_remove(member->value);
        else
            take_from(&merger->builder, member->value, merged.value,
                      (unsigned)(member->offset - members->offset));
    }
    return merged;
}

static bool can_follow(const Candidate *first, const Candidate *next, int32_t end)
{
    const MemoryAccess *access = access_of(first->value);
    unsigned size = MIN(access_of(next->value)->bytes, 4);
    if (size != MIN(access->bytes, 4) || (unsigned)(next->offset - first->offset) % size)
        return false;
    return next->offset <= end + (access->is_scalar ? WIDEST_SCALAR_GAP : 0);
}

/* How many of the members make the longest access that there is an instruction for.  Reading
 * past the last is safe within the declared size of the kernel arguments. */
static uint32_t longest_run(const Legal *legal, const Candidate *members, uint32_t count,
                            unsigned *bytes)
{
    const Target *target = legal->target;
    const MemoryAccess *access = access_of(members->value);
    bool may_pad =
        is_input(members->value->operands[ACCESS_SCALAR_ADDRESS], INPUT_KERNEL_ARGUMENTS) &&
        access->is_scalar;
    uint32_t best = 1;
    int32_t end = end_of(members);
    for (uint32_t i = 1; i < count && can_follow(members, &members[i], end); i++) {
        end = MAX(end, end_of(&members[i]));
        unsigned size = (unsigned)(end - members->offset), padded = 1u << bit_width(size - 1);
        if (size > widest_access(target, access))
            break;
        if (may_pad && access_size_within(target, access, size) != size &&
            members->offset + padded <=
                MIN(align_up((uint64_t)end, 16), legal->plan->argument_bytes))
            size = padded;
        if (access_size_within(target, access, size) == size) {
            best = i + 1;
            *bytes = size;
        }
    }
    return best;
}

/* Whether they can be one instruction, if `start` is added to their address beforehand. */
static bool can_pair(const Candidate *pair, int32_t start)
{
    const MemoryAccess *a = access_of(pair[0].value), *b = access_of(pair[1].value);
    int32_t first = a->offset - start, second = b->offset - start;
    if (a->bytes != b->bytes || (a->bytes != 4 && a->bytes != 8) || (first | second) % a->bytes)
        return false;
    int32_t unit = (first | second) % (a->bytes * PAIR_STRIDE) ? a->bytes : a->bytes * PAIR_STRIDE;
    return second / unit < PAIR_OFFSETS;
}

static void merge_pair(Merger *merger, const Candidate *pair)
{
    unsigned bytes = access_of(pair->value)->bytes;
    IrValue *merged = build_merged(merger, pair, 2, 2 * bytes).value;
    access_of(merged)->is_pair = true;
    access_of(merged)->second_offset = access_of(pair[1].value)->offset;
    for (unsigned i = 0; i < 2; i++) {
        if (merged->op == IR_LOAD) {
            take_from(&merger->builder, pair[i].value, merged, i * bytes);
            continue;
        }
        merged->operands[ACCESS_DATA + i] = pair[i].value->operands[ACCESS_DATA];
        ir_remove(pair[i].value);
    }
}

/* Makes the members' offsets count from `start`, by an addition before the earliest of them. */
static void move_base(Builder *b, const Candidate *members, uint32_t count, int32_t start)
{
    const Candidate *earliest = members;
    for (const Candidate *member = members; member < members + count; member++) {
        if (member->position < earliest->position)
            earliest = member;
    }
    b->before = earliest->value;
    b->location = earliest->value->location;
    IrValue *base =
        build_with(b, IR_ADD, members->value->operands[ACCESS_VECTOR_ADDRESS], (uint64_t)start);
    for (const Candidate *member = members; member < members + count; member++) {
        member->value->operands[ACCESS_VECTOR_ADDRESS] = base;
        access_of(member->value)->offset -= start;
    }
}

/* Makes two-address LDS instructions (ds_read2, ds_write2), whose offsets have only 8 bits.  Pairs
 * that are out of range get a new base address, shared by as many as it reaches.  The addition does
 * not pay for a single pair of 64-bit accesses, which takes LDS as long as two accesses do. */
static void pair_lds_accesses(Merger *merger, const Candidate *members, uint32_t count)
{
    for (uint32_t i = 0, length; i + 1 < count; i += MAX(length, 1)) {
        int32_t start = can_pair(&members[i], 0) ? 0 : members[i].offset;
        for (length = 0; i + length + 1 < count && can_pair(&members[i + length], start);)
            length += 2;
        if (start && length == 2 && access_of(members[i].value)->bytes == 8)
            length = 0;
        if (start && length)
            move_base(&merger->builder, &members[i], length, start);
        for (uint32_t j = 0; j < length; j += 2)
            merge_pair(merger, &members[i + j]);
    }
}

/* The dword after it in a tuple, if it is at an even place of one. */
static const IrValue *next_in_tuple(Merger *merger, const IrValue *dword)
{
    IrFunc *func = merger->builder.func;
    if (!merger->next_in_tuple) {
        merger->tuple_ids = func->value_count;
        merger->next_in_tuple = arena_array(&func->job->brief, const IrValue *, func->value_count);
        ir_each_block (block, func) {
            ir_each (tuple, block) {
                for (uint32_t i = 0; tuple->op == IR_COLLECT && i + 1 < tuple->operand_count;
                     i += 2)
                    merger->next_in_tuple[tuple->operands[i]->id] = tuple->operands[i + 1];
            }
        }
    }
    return dword->id < merger->tuple_ids ? merger->next_in_tuple[dword->id] : NULL;
}

/* Pairs the loads of dwords that are neighbours in a tuple, such as a matrix operand, rather than
 * in memory, since they then need no copies.  Returns how many members are left. */
static uint32_t pair_within_tuples(Merger *merger, Candidate *members, uint32_t count)
{
    enum { FURTHEST_PARTNER = 16 };
    VEC(Candidate) pairs = {0};
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!members[i].value)
            continue;
        bool is_dword = access_of(members[i].value)->bytes == 4;
        const IrValue *wanted = is_dword ? next_in_tuple(merger, members[i].value) : NULL;
        uint32_t at = i + 1, end = wanted ? MIN(count, at + FURTHEST_PARTNER) : at;
        while (at < end && members[at].value != wanted)
            at++;
        if (at == end || !can_pair((Candidate[]){members[i], members[at]}, members[i].offset)) {
            members[left++] = members[i];
            continue;
        }
        vec_push(&merger->builder.func->job->brief, &pairs, members[i]);
        vec_push(&merger->builder.func->job->brief, &pairs, members[at]);
        members[at].value = NULL;
    }
    pair_lds_accesses(merger, pairs.data, pairs.count);
    return left;
}

static void merge_group(Merger *merger, Candidate *members, uint32_t count)
{
    for (uint32_t i = 1; members->value->op == IR_STORE && i < count; i++) {
        if (members[i].offset < end_of(&members[i - 1]))
            return; /* Their order matters. */
    }
    uint32_t left = 0;
    for (uint32_t i = 0, length; i < count; i += length) {
        unsigned bytes = 0;
        length = longest_run(merger->builder.legal, &members[i], count - i, &bytes);
        members[left++] = length > 1 ? merge_run(merger, &members[i], length, bytes) : members[i];
    }
    if (access_of(members->value)->space != SPACE_LOCAL)
        return;
    if (members->value->op == IR_LOAD && left >= FEWEST_FOR_TUPLES)
        left = pair_within_tuples(merger, members, left);
    pair_lds_accesses(merger, members, left);
}

static void merge_block(Merger *merger, IrBlock *block)
{
    merger->builder.block = block;
    merger->candidates.count = 0;
    ir_each (value, block) {
        merger->position++;
        if (value->op == IR_LOAD || value->op == IR_STORE)
            note_access(merger, value);
        else if (touches_memory(value))
            end_all_epochs(merger);
    }
    Candidate *all = merger->candidates.data;
    uint32_t count = merger->candidates.count;
    if (count > 1)
        qsort(all, count, sizeof *all, compare_candidates);
    for (uint32_t start = 0, end; start < count; start = end) {
        for (end = start + 1; end < count && all[end].base == all[start].base &&
                              all[end].epoch == all[start].epoch &&
                              all[end].guard == all[start].guard;)
            end++;
        if (end - start > 1)
            merge_group(merger, all + start, end - start);
    }
}

void combine_merge_accesses(Legal *legal)
{
    Merger merger = {0};
    builder_init(&merger.builder, legal, 0);
    ir_each_block (block, legal->func)
        merge_block(&merger, block);
    if (merger.has_changed)
        combine_remove_dead_code(legal);
}
