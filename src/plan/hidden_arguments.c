/* Finds which of a kernel's hidden arguments a function may read, by following the pointer that
 * llvm.amdgcn.implicitarg.ptr gives to the loads through it.  The runtime sets up a hostcall
 * buffer, a heap or a queue for each one that the metadata lists, and may be unable to.
 */
#include "analysis/users.h"
#include "ir/intrinsics.h"
#include "plan/plan.h"

enum { HIDDEN_BYTES = 32 * HIDDEN_WORD_BYTES };
enum { DEEPEST_INDEX = 4, DEEPEST_POINTER = 16, STEPS_FOR_EACH_VALUE = 8 };

/* Both ends included.  Whatever is unknown or outside the arguments is `anywhere`. */
typedef struct {
    int64_t least, most;
} Range;

static const Range anywhere = {0, HIDDEN_BYTES};

typedef struct {
    const IrFunc *func;
    Users users;
    uint64_t steps_left; /* so that webs of phis take linear time */
    uint32_t words;
} Walk;

static bool is_bounded(Range range)
{
    return range.least >= 0 && range.most < HIDDEN_BYTES;
}

/* Device libraries choose between constant offsets by the dimension.  The limit on constants keeps
 * them positive in every type but i1. */
static Range range_of_index(Walk *walk, const IrValue *index, unsigned depth)
{
    if (index->op == IR_CONST && ir_type(walk->func, index->type)->bits > 8 &&
        index->bits < HIDDEN_BYTES)
        return (Range){(int64_t)index->bits, (int64_t)index->bits};
    bool passes_on = index->op == IR_SELECT || index->op == IR_PHI || index->op == IR_ZEXT ||
                     index->op == IR_SEXT;
    if (!passes_on || depth == DEEPEST_INDEX || walk->steps_left < index->operand_count)
        return anywhere;
    walk->steps_left -= index->operand_count;
    Range all = {HIDDEN_BYTES, 0};
    for (uint32_t i = index->op == IR_SELECT; i < index->operand_count; i++) {
        Range one = range_of_index(walk, index->operands[i], depth + 1);
        all = (Range){MIN(all.least, one.least), MAX(all.most, one.most)};
    }
    return all;
}

static Range advance(Walk *walk, Range offsets, const IrValue *addition)
{
    Range index = range_of_index(walk, addition->operands[1], 0);
    if (!is_bounded(index) || addition->scale < 0 || addition->scale > HIDDEN_BYTES)
        return anywhere;
    return (Range){offsets.least + index.least * addition->scale,
                   offsets.most + index.most * addition->scale};
}

static void note_load(Walk *walk, Range offsets, const IrValue *load)
{
    uint64_t end =
        MIN((uint64_t)offsets.most + ir_type(walk->func, load->type)->size, HIDDEN_BYTES);
    walk->words |=
        low_mask(divide_up(end, HIDDEN_WORD_BYTES)) & ~low_mask(offsets.least / HIDDEN_WORD_BYTES);
}

/* False if the pointer goes where it cannot be followed. */
static bool follow(Walk *walk, const IrValue *pointer, Range offsets, unsigned depth)
{
    uint32_t first = walk->users.starts[pointer->id], end = walk->users.starts[pointer->id + 1];
    if (!is_bounded(offsets) || depth == DEEPEST_POINTER || walk->steps_left < end - first)
        return false;
    walk->steps_left -= end - first;
    for (uint32_t i = first; i < end; i++) {
        const IrValue *user = walk->users.users[i];
        bool passes_on = user->op == IR_PTRADD || user->op == IR_SELECT || user->op == IR_PHI ||
                         user->op == IR_ADDRSPACECAST || user->op == IR_FREEZE;
        Range next = user->op == IR_PTRADD ? advance(walk, offsets, user) : offsets;
        if (user->op == IR_LOAD)
            note_load(walk, offsets, user);
        else if (!passes_on || !follow(walk, user, next, depth + 1))
            return false;
    }
    return true;
}

uint32_t plan_hidden_words(const IrFunc *func, const ValueVec *pointers)
{
    Walk walk = {func, ir_find_users(func), (uint64_t)STEPS_FOR_EACH_VALUE * func->value_count, 0};
    vec_each (pointer, pointers) {
        if (!follow(&walk, *pointer, (Range){0, 0}, 0))
            return ALL_HIDDEN_WORDS;
    }
    return walk.words;
}
