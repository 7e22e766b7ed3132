/* Lets allocas whose lifetimes never meet share their memory.  The later ones become addresses in
 * the first, so that everything afterwards sees one object and keeps their accesses in order.
 *
 * The optimiser drops all of an alloca's lifetime markers or none, so those that are left hold.
 */
#include "ir/intrinsics.h"

enum { MOST_ALLOCAS = 64 }; /* a bit for each; any further ones keep their own memory */

typedef struct {
    uint64_t started, ended; /* by its end */
    uint64_t alive;          /* perhaps, at its start */
    bool is_queued;
} BlockLives;

typedef struct {
    IrValue *alloca;
    uint64_t members, conflicts; /* no members once it is part of another */
} Group;

typedef struct {
    IrFunc *func;
    uint8_t *numbers; /* by value id: 1 + the index of its group */
    uint32_t count;
    Group groups[MOST_ALLOCAS];
    uint64_t ever_started;
    BlockLives *blocks;
    ValueVec markers; /* those of a block are together, and in order */
} Sharing;

static uint64_t bytes_of(const IrValue *alloca)
{
    return MIN(alloca->operands[0]->bits, UINT32_MAX) * alloca->slot.size;
}

static void find_allocas(Sharing *s, uint64_t least_bytes)
{
    ir_each (value, s->func->blocks.data[0]) {
        if (value->op != IR_ALLOCA || value->operands[0]->op != IR_CONST ||
            s->count == MOST_ALLOCAS || bytes_of(value) < least_bytes ||
            bytes_of(value) > INT32_MAX)
            continue;
        s->groups[s->count] = (Group){value, UINT64_C(1) << s->count, 0};
        s->numbers[value->id] = (uint8_t)++s->count;
    }
}

static const IrValue *marked_by(const IrValue *marker)
{
    return marker->operands[marker->operand_count - 1];
}

static uint64_t bit_of(const Sharing *s, const IrValue *marker)
{
    unsigned number = s->numbers[marked_by(marker)->id];
    return number ? UINT64_C(1) << (number - 1) : 0;
}

/* False if one marks some other pointer, which could be into any alloca. */
static bool find_markers(Sharing *s, IrBlock *block)
{
    BlockLives *lives = &s->blocks[block->index];
    ir_each (value, block) {
        if (!ir_is_lifetime_marker(value))
            continue;
        if (!value->operand_count || marked_by(value)->op != IR_ALLOCA)
            return false;
        uint64_t bit = bit_of(s, value), start = value->kind == INTRINSIC_LIFETIME_START ? bit : 0;
        lives->started = (lives->started & ~bit) | start;
        lives->ended |= bit;
        s->ever_started |= start;
        vec_push(&s->func->job->arena, &s->markers, value);
    }
    return true;
}

/* A block is revisited at most once for every bit that it gains. */
static void spread_lives(Sharing *s)
{
    Arena *arena = &s->func->job->arena;
    BlockVec pending = {0};
    for (uint32_t i = s->func->blocks.count; i-- > 0;) {
        vec_push(arena, &pending, s->func->blocks.data[i]);
        s->blocks[i].is_queued = true;
    }
    while (pending.count) {
        const IrBlock *block = vec_pop(&pending);
        BlockLives *lives = &s->blocks[block->index];
        uint64_t alive = (lives->alive & ~lives->ended) | lives->started;
        lives->is_queued = false;
        vec_each (successor, &block->successors) {
            BlockLives *next = &s->blocks[(*successor)->index];
            if (alive & ~next->alive && !next->is_queued) {
                vec_push(arena, &pending, *successor);
                next->is_queued = true;
            }
            next->alive |= alive;
        }
    }
}

/* Of two lives that meet, one starts during the other. */
static void find_conflicts(Sharing *s)
{
    vec_each (marker, &s->markers) {
        uint64_t bit = bit_of(s, *marker), *alive = &s->blocks[(*marker)->block->index].alive;
        *alive &= ~bit;
        if (bit && (*marker)->kind == INTRINSIC_LIFETIME_START) {
            s->groups[trailing_zeros(bit)].conflicts |= *alive;
            *alive |= bit;
        }
    }
}

static bool can_join(const Sharing *s, const Group *first, const Group *second)
{
    return first->members & s->ever_started && second->members & s->ever_started &&
           !(first->conflicts & second->members) && !(second->conflicts & first->members) &&
           first->alloca->type == second->alloca->type;
}

static void join(IrFunc *func, Group *first, Group *second)
{
    IrValue *kept = first->alloca, *gone = second->alloca;
    kept->slot.size = (uint32_t)MAX(bytes_of(kept), bytes_of(gone));
    kept->slot.alignment = MAX(kept->slot.alignment, gone->slot.alignment);
    kept->operands[0] = ir_new_const(func, TYPE_I32, 1);
    first->members |= second->members;
    first->conflicts |= second->conflicts;
    second->members = 0;

    IrValue *operands[] = {kept, ir_new_const(func, TYPE_I32, 0)};
    gone->op = IR_PTRADD;
    gone->scale = 1;
    gone->operands = arena_copy(&func->job->arena, operands, sizeof operands);
    gone->operand_count = COUNT_OF(operands);
}

/* Each joins the earlier group that saves the most, and among those the smallest. */
static void join_groups(Sharing *s)
{
    for (Group *group = s->groups; group < s->groups + s->count; group++) {
        uint64_t wanted = bytes_of(group->alloca), best_bytes = 0;
        Group *best = NULL;
        for (Group *earlier = s->groups; earlier < group; earlier++) {
            uint64_t bytes = can_join(s, earlier, group) ? bytes_of(earlier->alloca) : 0;
            if (best_bytes < wanted ? bytes > best_bytes : bytes >= wanted && bytes < best_bytes) {
                best = earlier;
                best_bytes = bytes;
            }
        }
        if (best && wanted)
            join(s->func, best, group);
    }
}

/* They speak of single allocas, and no longer hold for memory that is shared. */
static void remove_shared_markers(const Sharing *s)
{
    vec_each (marker, &s->markers) {
        uint64_t bit = bit_of(s, *marker);
        if (bit && s->groups[trailing_zeros(bit)].members != bit)
            ir_remove(*marker);
    }
}

void ir_share_allocas(IrFunc *func, uint64_t least_bytes)
{
    Arena *arena = &func->job->arena;
    Sharing s = {.func = func, .numbers = arena_array(arena, uint8_t, func->value_count)};
    find_allocas(&s, least_bytes);
    if (s.count < 2)
        return;
    s.blocks = arena_array(arena, BlockLives, func->blocks.count);
    ir_each_block (block, func) {
        if (!find_markers(&s, block))
            return;
    }
    spread_lives(&s);
    find_conflicts(&s);
    join_groups(&s);
    remove_shared_markers(&s);
}
