/* Simplifies the induction variables that serve as offsets.  Triton keeps one for every load of a
 * tile, counts it in elements, and scales it in every iteration.
 *
 * Two that have the same step and start a constant apart become one, plus that constant.  One that
 * is only ever used with the same shift counts in shifted units instead (strength reduction).
 *
 * Needs: loops.  Keeps: them.
 */
#include "analysis/loops.h"
#include "prepare/prepare.h"

enum { MOST_TERMS = 6, DEEPEST_TERM = 6, LEADERS_COMPARED = 16 };

typedef struct {
    const IrValue *value;
    uint32_t factor;
} Term;

/* The terms are in the order of their values' ids. */
typedef struct {
    unsigned count; /* more than MOST_TERMS if it did not fit */
    uint32_t constant;
    Term terms[MOST_TERMS];
} Sum;

/* An i32 induction variable with a start that is not constant, and a loop-invariant step. */
typedef struct Offset {
    IrValue *phi, *next, *step;
    unsigned entry; /* the phi's operand from the preheader */
    Sum start;
    struct Offset *leader; /* the first that is a constant away, perhaps itself */
    struct Offset *lowest; /* of those that it leads */
} Offset;

typedef VEC(Offset) OffsetVec;

static bool is_sum(const IrValue *value)
{
    return value->op == IR_ADD || (value->op == IR_OR && value->flags & IR_DISJOINT);
}

static bool is_constant_shift(const IrValue *value)
{
    return value->op == IR_SHL && value->operands[1]->op == IR_CONST &&
           value->operands[1]->bits < 32;
}

/* The operand that a sum adds to `value`, if the loop does not change that. */
static IrValue **invariant_addend(const IrLoop *loop, const IrValue *sum, const IrValue *value)
{
    IrValue **other = &sum->operands[sum->operands[0] == value];
    bool adds = sum->op == IR_ADD && (sum->operands[0] == value || sum->operands[1] == value);
    return adds && !is_loop_invariant(loop, sum) && is_loop_invariant(loop, *other) ? other : NULL;
}

static void find_offsets(Arena *arena, const IrLoop *loop, OffsetVec *offsets)
{
    unsigned entry = loop->header->predecessors.data[0] == loop->latch;
    ir_each_phi (phi, loop->header) {
        IrValue *next = phi->operands[!entry];
        if (phi->type != TYPE_I32 || phi->operands[entry]->op == IR_CONST || next->op != IR_ADD)
            continue;
        IrValue **step = invariant_addend(loop, next, phi);
        if (step)
            vec_push(arena, offsets, {phi, next, *step, entry});
    }
}

/* ---- Merging ---- */

static void gather(Sum *sum, const IrValue *value, uint32_t factor, unsigned depth)
{
    if (value->op == IR_CONST) {
        sum->constant += (uint32_t)value->bits * factor;
    } else if (depth && is_sum(value)) {
        gather(sum, value->operands[0], factor, depth - 1);
        gather(sum, value->operands[1], factor, depth - 1);
    } else if (depth && is_constant_shift(value)) {
        gather(sum, value->operands[0], factor << value->operands[1]->bits, depth - 1);
    } else if (sum->count++ < MOST_TERMS) {
        unsigned at = sum->count - 1;
        for (; at > 0 && sum->terms[at - 1].value->id > value->id; at--)
            sum->terms[at] = sum->terms[at - 1];
        sum->terms[at] = (Term){value, factor};
    }
}

static bool stay_a_constant_apart(const Offset *x, const Offset *y)
{
    bool are_constant = x->step->op == IR_CONST && y->step->op == IR_CONST;
    if (x->start.count != y->start.count || x->start.count > MOST_TERMS ||
        (are_constant ? x->step->bits != y->step->bits : x->step != y->step))
        return false;
    for (unsigned i = 0; i < x->start.count; i++) {
        Term first = x->start.terms[i], second = y->start.terms[i];
        if (first.value != second.value || first.factor != second.factor)
            return false;
    }
    return true;
}

static int32_t distance(const Offset *from, const Offset *to)
{
    return (int32_t)(to->start.constant - from->start.constant);
}

static void become_sum(IrFunc *func, IrValue *value, IrValue *base, int32_t constant)
{
    value->op = IR_ADD;
    value->flags = 0;
    value->operands[0] = base;
    value->operands[1] = ir_new_const(func, TYPE_I32, (uint32_t)constant);
}

/* Rewrites `offset` as `lowest` plus a constant.  Its values change in place, so that their users
 * need no change; value numbering in lowering removes the repeated increments. */
static void follow(IrFunc *func, Offset *offset, const Offset *lowest, IrValue *place)
{
    IrValue *next = offset->next;
    IrValue *stepped =
        ir_create(func, next->block, next, IR_ADD, TYPE_I32, VALUES(lowest->phi, lowest->step));
    stepped->location = next->location;
    become_sum(func, next, stepped, distance(lowest, offset));
    become_sum(func, offset->phi, lowest->phi, distance(lowest, offset));
    ir_remove(offset->phi);
    ir_insert(lowest->phi->block, place, offset->phi);
}

static IrValue *first_after_phis(const IrValue *phi)
{
    IrValue *value = phi->next;
    while (value->op == IR_PHI)
        value = value->next;
    return value;
}

/* Of each group the lowest stays, since only a positive constant fits the offset field of every
 * access.  One with nsw is not merged: that flag saves as much in a 64-bit address. */
static void merge_offsets(IrFunc *func, Offset *first, Offset *end)
{
    for (Offset *offset = first; offset < end; offset++) {
        gather(&offset->start, offset->phi->operands[offset->entry], 1, DEEPEST_TERM);
        offset->leader = offset->lowest = offset;
        for (Offset *other = offset; other-- > first && offset - other <= LEADERS_COMPARED;) {
            if (!((offset->next->flags | other->next->flags) & IR_NSW) &&
                stay_a_constant_apart(offset, other)) {
                offset->leader = other->leader;
                break;
            }
        }
        if (distance(offset->leader->lowest, offset) < 0)
            offset->leader->lowest = offset;
    }
    IrValue *place = first_after_phis(first->phi);
    for (Offset *offset = first; offset < end; offset++) {
        if (offset->leader->lowest != offset)
            follow(func, offset, offset->leader->lowest, place);
    }
}

/* ---- Scaling ---- */

enum { NO_SHIFT_YET = 32, USED_UNSCALED };

/* An offset, and the sums of it with values that its loop does not change. */
typedef struct {
    const IrLoop *loop;
    unsigned shift;
} Kin;

typedef struct {
    IrFunc *func;
    Kin **kin_of;     /* by id */
    ValueVec members; /* the sums, and the shifts */
} Scaler;

static void note_use(Scaler *s, IrValue *user, const IrValue *value, Kin *kin)
{
    if (user->op == IR_ADD && invariant_addend(kin->loop, user, value)) {
        s->kin_of[user->id] = kin;
    } else if (is_constant_shift(user) &&
               (kin->shift == NO_SHIFT_YET || kin->shift == user->operands[1]->bits)) {
        kin->shift = (unsigned)user->operands[1]->bits;
    } else {
        kin->shift = USED_UNSCALED;
        return;
    }
    vec_push(&s->func->job->brief, &s->members, user);
}

/* Blocks come after their dominators, so only a phi can be met before the sum that it uses. */
static void find_uses(Scaler *s)
{
    ir_each_block (block, s->func) {
        ir_each (user, block) {
            for (uint32_t i = 0; i < user->operand_count && user->op != IR_PHI; i++)
                if (s->kin_of[user->operands[i]->id])
                    note_use(s, user, user->operands[i], s->kin_of[user->operands[i]->id]);
        }
    }
    ir_each_block (block, s->func) {
        ir_each_phi (phi, block) {
            for (uint32_t i = 0; i < phi->operand_count; i++) {
                Kin *kin = s->kin_of[phi->operands[i]->id];
                if (kin && kin != s->kin_of[phi->id])
                    kin->shift = USED_UNSCALED;
            }
        }
    }
}

static void scale_invariant(IrFunc *func, const Kin *kin, IrValue **operand)
{
    IrBlock *preheader = kin->loop->preheader;
    IrValue *amount = ir_new_const(func, TYPE_I32, kin->shift);
    if ((*operand)->op == IR_CONST) {
        *operand = ir_new_const(func, TYPE_I32, (uint32_t)((*operand)->bits << kin->shift));
        return;
    }
    *operand =
        ir_create(func, preheader, preheader->last, IR_SHL, TYPE_I32, VALUES(*operand, amount));
    (*operand)->location = preheader->last->location;
}

static bool is_scaled(const Kin *kin)
{
    return kin && kin->shift < NO_SHIFT_YET;
}

static void scale_member(const Scaler *s, IrValue *member)
{
    const Kin *kin = s->kin_of[member->id];
    if (member->op == IR_ADD && is_scaled(kin)) {
        bool is_second = is_loop_invariant(kin->loop, member->operands[1]);
        scale_invariant(s->func, kin, &member->operands[is_second]);
        member->flags = 0;
    } else if (member->op == IR_SHL && is_scaled(s->kin_of[member->operands[0]->id])) {
        member->operands[1] = ir_new_const(s->func, TYPE_I32, 0);
    }
}

static void scale_offsets(IrFunc *func, const OffsetVec *offsets)
{
    Arena *arena = &func->job->brief;
    Scaler s = {func, arena_array(arena, Kin *, func->value_count)};
    vec_each (offset, offsets) {
        Kin kin = {offset->phi->block->loop, NO_SHIFT_YET};
        if (offset->phi->op == IR_PHI)
            s.kin_of[offset->phi->id] = arena_copy(arena, &kin, sizeof kin);
    }
    find_uses(&s);
    vec_each (member, &s.members)
        scale_member(&s, *member);
    vec_each (offset, offsets) {
        if (offset->phi->op == IR_PHI && is_scaled(s.kin_of[offset->phi->id]))
            scale_invariant(func, s.kin_of[offset->phi->id], &offset->phi->operands[offset->entry]);
    }
}

void prepare_inductions(Legal *legal)
{
    IrFunc *func = legal->func;
    OffsetVec offsets = {0};
    bool may_scale = false;
    vec_each (loop, &func->loops) {
        uint32_t first = offsets.count;
        find_offsets(&func->job->brief, *loop, &offsets);
        if (offsets.count - first < 2)
            continue;
        merge_offsets(func, offsets.data + first, offsets.data + offsets.count);
        may_scale = true;
    }
    if (may_scale)
        scale_offsets(func, &offsets);
}
