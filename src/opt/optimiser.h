/* What the optimiser's passes share.
 *
 * There are no use lists.  A value that is replaced leaves its block and points to its replacement,
 * and a pass that reads an operand follows that pointer.  opt_remove_dead_code() does so for every
 * operand, so a function is well formed only after it.
 */
#ifndef WAVEC_OPT_OPTIMISER_H
#define WAVEC_OPT_OPTIMISER_H

#include "analysis/dominators.h"
#include "analysis/known_bits.h"
#include "analysis/loops.h"
#include "ir/evaluate.h"
#include "ir/float_mode.h"
#include "ir/intrinsics.h"
#include "opt/opt.h"

enum {
    LARGEST_OBJECT = 4096,         /* in bytes: no larger alloca leaves memory */
    LARGEST_INDEXED_ALLOCA = 1024, /* for whose sake a loop is unrolled */
};

/* The members of aggregates that are built by insertion, during one opt_simplify(). */
typedef struct {
    IrValue ***by_id; /* NULL until one is needed */
    uint32_t value_count;
    uint64_t budget; /* the members that may still be listed */
} MemberTables;

typedef struct {
    OptOptions options;
    IrModule *module;
    TypeTable *types;
    Arena *arena;
    Arena *scratch;       /* for side tables; each pass empties it first */
    bool ignores_optnone; /* every function has it, so it tells only of the front end's -O0 */
    uint64_t copy_budget; /* the instructions that inlining and unrolling may still add */

    IrFunc *func;
    uint32_t largest_workitem_id;
    bool sets_float_mode;   /* itself or through a callee */
    bool must_progress;     /* a loop without effects may be taken to end, as in C++ */
    bool is_ordered;        /* opt_order_blocks() has nothing to do */
    bool has_indexed;       /* opt_promote() left an alloca only for its variable indexes */
    bool has_choices;       /* or only because a select or a phi takes its address */
    bool has_fixed_choices; /* one such has no variable index either */
    bool threads_later;     /* jump threading is to come, so phis that decide branches must stay */
    bool has_waited;        /* opt_flatten_branches() has left a branch for that reason */
    bool has_cycles;        /* set by opt_order_blocks() */

    /* opt_remove_dead_code() computes these flags.  A pass that makes one true afterwards must set
     * it. */
    bool has_allocas, has_flat_accesses;
    /* opt_flatten_branches() has replaced a phi; opt_demote() has demoted a value. */
    bool has_replaced, has_demoted;
    ValueVec values; /* by id, as opt_remove_dead_code() left them */
    MemberTables member_tables;
} Optimiser;

#define scratch_array(o, Type, count) arena_array((o)->scratch, Type, count)

/* values.c */
IrValue *opt_follow_replacements(IrValue *value);

static inline IrValue *opt_current(IrValue *value)
{
    return value->op == IR_REPLACED ? opt_follow_replacements(value) : value;
}

static inline void opt_update_operands(IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (value->operands[i]->op == IR_REPLACED)
            value->operands[i] = opt_follow_replacements(value->operands[i]);
    }
}

static inline void opt_replace(IrValue *value, IrValue *replacement)
{
    ir_remove(value);
    value->op = IR_REPLACED;
    value->detail = replacement;
}

/* Constants and the addresses of globals are not unique. */
static inline bool opt_same_value(const IrValue *a, const IrValue *b)
{
    return a == b || (a->op == b->op && (a->op == IR_CONST || a->op == IR_GLOBAL) &&
                      a->bits == b->bits && a->type == b->type);
}

static inline const IrType *opt_type(const Optimiser *o, TypeId type)
{
    return type_info(o->types, type);
}

/* Of an i32. */
static inline Known opt_known(const Optimiser *o, const IrValue *value)
{
    return known_of_value(o->func, value, o->largest_workitem_id);
}

static inline bool opt_is_not_negative(const Optimiser *o, const IrValue *value)
{
    return value->type == TYPE_I32 && opt_known(o, value).maximum <= INT32_MAX;
}

static inline bool opt_is_aggregate(const Optimiser *o, TypeId type)
{
    return opt_type(o, type)->kind == KIND_STRUCT || opt_type(o, type)->kind == KIND_ARRAY;
}

/* The bytes that a load or a store of the type touches. */
static inline uint64_t opt_stored_size(const Optimiser *o, TypeId type)
{
    const IrType *info = opt_type(o, type);
    return opt_is_aggregate(o, type) ? info->size : divide_up(info->bits, 8);
}

static inline TypeId opt_accessed_type(const IrValue *access)
{
    return access->op == IR_LOAD ? access->type : access->operands[1]->type;
}

/* Of a load or a store: it is neither volatile nor atomic. */
static inline bool opt_is_plain(const IrValue *access)
{
    return !(access->flags & IR_VOLATILE) && access->access.ordering == ORDERING_NOT_ATOMIC;
}

/* Linking may put another definition in its place. */
static inline bool opt_may_be_replaced(const IrGlobal *global)
{
    return (global->linkage == LINKAGE_WEAK || global->linkage == LINKAGE_LINKONCE) &&
           !global->is_odr;
}

/* Whether a cast between these types keeps the bits of a pointer, and makes it flat or specific. */
static inline bool opt_is_same_address(TypeId from, TypeId to)
{
    TypeId other = from == TYPE_POINTER + SPACE_FLAT ? to
                   : to == TYPE_POINTER + SPACE_FLAT ? from
                                                     : TYPE_VOID;
    return other == TYPE_POINTER + SPACE_GLOBAL || other == TYPE_POINTER + SPACE_CONSTANT;
}

static inline bool opt_is_fill(const IrValue *call)
{
    return call->kind == INTRINSIC_MEMSET || call->kind == INTRINSIC_MEMSET_INLINE;
}

/* Where a called function's argument points is known only once the function is inlined. */
static inline bool opt_may_get_space(const IrFunc *func, IrValue *pointer)
{
    enum { LONGEST_CHAIN = 4 };
    if (pointer->type != TYPE_POINTER + SPACE_FLAT)
        return false;
    pointer = opt_current(pointer);
    for (unsigned i = 0; i < LONGEST_CHAIN && pointer->op == IR_PTRADD; i++)
        pointer = opt_current(pointer->operands[0]);
    return pointer->op != IR_ARGUMENT || func->global->signature.convention == CONVENTION_KERNEL;
}

/* Whether it accesses memory through a flat pointer that opt_infer_spaces() should look at. */
static inline bool opt_is_flat_access(const IrFunc *func, const IrValue *value)
{
    if (ir_op_is(value->op, IR_IS_ACCESS))
        return opt_may_get_space(func, value->operands[0]);
    return ir_is_copy_or_fill(value) && (opt_may_get_space(func, value->operands[0]) ||
                                         opt_may_get_space(func, value->operands[1]));
}

/* These create an instruction before `before`, with its location. */
IrValue *opt_emit(Optimiser *o, IrValue *before, IrOp op, TypeId type, uint32_t count,
                  IrValue *const *operands);
IrValue *opt_emit_offset(Optimiser *o, IrValue *before, IrValue *pointer, uint64_t bytes);
/* At the start of the entry block. */
IrValue *opt_emit_alloca(Optimiser *o, uint32_t size, uint32_t alignment);
/* Drops the bits that the type has no room for. */
IrValue *opt_constant(Optimiser *o, TypeId type, uint64_t bits);
IrValue *opt_undefined(Optimiser *o, TypeId type);
/* In no block, and with the same operands. */
IrValue *opt_clone(Optimiser *o, const IrValue *value);
/* The function with a body that a call is sure to reach, or NULL. */
const IrGlobal *opt_callee(const IrValue *call);
bool opt_passes_what_is_taken(const IrValue *call, const IrSignature *taken);
/* A pure instruction must stay where it is if the function may change the mode that it follows. */
static inline bool opt_is_held_by_mode(const Optimiser *o, const IrValue *value)
{
    return o->sets_float_mode && ir_may_follow_float_mode(o->func, value);
}

/* Which lanes run it together may matter. */
static inline bool opt_may_be_convergent(const IrValue *value)
{
    enum { ACROSS_LANES = INTRINSIC_IS_CONVERGENT | INTRINSIC_IS_UNIFORM | INTRINSIC_IS_GRAPHICS };
    return value->op == IR_CALL || value->op == IR_ASM ||
           (value->op == IR_INTRINSIC && intrinsic_is(value->kind, ACROSS_LANES));
}

/* Roughly the machine instructions that it stands for. */
uint32_t opt_cost(const Optimiser *o, const IrValue *value);

/* reinterpret.c: values as the bytes that they are in memory.  None may be an aggregate. */
typedef struct {
    uint32_t offset;
    IrValue *variable; /* further strides, as an i32, or NULL */
    uint32_t stride;   /* in bytes: a power of two, or 0 */
} PartPlace;

IrValue *opt_reinterpret(Optimiser *o, IrValue *before, IrValue *value, TypeId type);
IrValue *opt_read_part(Optimiser *o, IrValue *before, IrValue *whole, PartPlace place, TypeId type);
IrValue *opt_write_part(Optimiser *o, IrValue *before, IrValue *whole, PartPlace place,
                        IrValue *part);

/* flow.c */
/* Drops unreachable blocks and cut edges, sorts in reverse postorder, and sets dominators. */
void opt_order_blocks(Optimiser *o);
/* By block, the lowest index that a path of one edge or more from there may lead to. */
uint32_t *opt_find_earliest_reached(const IrFunc *func, Arena *arena);
/* They may name blocks that have gone since they were found. */
void opt_forget_loops(IrFunc *func);
/* Cuts the block's other edges.  Their targets learn of it in opt_order_blocks(). */
void opt_keep_successor(Optimiser *o, IrBlock *block, IrBlock *successor);

static inline bool opt_is_edge_cut(const IrBlock *from, const IrBlock *to)
{
    return from->successors.count == 1 && from->successors.data[0] != to;
}

/* demote.c: a run of blocks, by index. */
typedef struct {
    uint32_t first, end;
} BlockRange;

/* Values that are used outside their block's range, if it has one, get there through allocas. */
void opt_demote(Optimiser *o, const BlockRange *ranges);

/* The passes.  Those that return anything say whether they changed the function. */
bool opt_promote(Optimiser *o, bool takes_indexed);
bool opt_split_choices(Optimiser *o);
void opt_split_aggregate_phis(Optimiser *o);
/* Returns true if it removed a loop's phi after it had passed the phi's users, so that another
 * sweep would help. */
bool opt_simplify(Optimiser *o);
/* Whether an instruction stays even if nothing uses it. */
bool opt_must_stay(const IrValue *value);
/* Also numbers the values afresh. */
void opt_remove_dead_code(Optimiser *o);
bool opt_flatten_branches(Optimiser *o);
/* The phi of the block that decides its branch if it is constant, or NULL. */
IrValue *opt_deciding_phi(const IrBlock *block);
bool opt_thread_branches(Optimiser *o);
/* For a block that ends with a branch on a condition. */
bool opt_hoist_common_code(Optimiser *o, IrBlock *head);
/* `also_of_loaded` is for a kernel, just after opt_remove_dead_code(). */
bool opt_infer_spaces(Optimiser *o, bool also_of_loaded);
void opt_sink(Optimiser *o);
/* Needs ir_analyse_cfg() if there are loops. */
void opt_mark_unclobbered(Optimiser *o);
/* These two need opt_remove_dead_code(). */
bool opt_read_tables_in_place(Optimiser *o, uint32_t largest_kept); /* in bytes */
bool opt_remove_tail_recursion(Optimiser *o);
bool opt_join_loads(Optimiser *o);
bool opt_join_short_loads(Optimiser *o);
bool opt_pack_pairs(Optimiser *o);
/* These need ir_analyse_cfg(). */
bool opt_rotate_loops(Optimiser *o);
/* Says whether it has promoted memory, which leaves allocas for opt_promote(). */
bool opt_hoist(Optimiser *o);
bool opt_delete_constant_phis(Optimiser *o);
bool opt_delete_loops(Optimiser *o);
/* `round` counts the earlier calls, each of which may have doubled a loop. */
bool opt_unswitch_loops(Optimiser *o, unsigned round);
bool opt_unroll_loops(Optimiser *o, bool also_in_part);
bool opt_peel_loops(Optimiser *o);

/* inline.c: the calls of one block must be taken from last to first.  What `noalias` says is kept
 * only for a call that cannot repeat. */
void opt_inline(Optimiser *o, IrValue *call, bool may_repeat);

/* unused.c */
bool opt_has_internal_function(const IrModule *module);
/* By index, the globals that can be reached from outside the module. */
const bool *opt_find_needed(const IrModule *module, bool drops_linkonce);
void opt_drop_unneeded(const IrModule *module, const bool *is_needed);
void opt_internalize(const IrModule *module);

/* function.c */
/* The last step for an alloca with a variable index, which becomes a vector. */
bool opt_promote_indexed(Optimiser *o);
/* For the allocas that were passed to the callees. */
void opt_promote_after_inlining(Optimiser *o);
/* What also helps the callers that inline the function. */
void opt_simplify_function(Optimiser *o, bool transforms_loops);
/* Brings the optimiser's state back to where that left it. */
void opt_resume_function(Optimiser *o);
/* The rest, for a function that stays. */
void opt_finish_function(Optimiser *o, bool transforms_loops);

/* fold.c: NULL, another value for the instruction, or itself if it was rewritten.  May put new
 * instructions before it. */
IrValue *opt_fold(Optimiser *o, IrValue *value);

#endif
