/* Puts before each instruction the loosest wait that makes its registers safe to use.
 *
 * Requests from the memory model and waits already in the code gather in one WaitCounts, which is
 * emitted with the next instruction's own needs.  By the call ABI a function waits for everything
 * but stores on entry and before it returns, so a caller waits only for the callee's address.
 */
#include "finish/finish.h"
#include "finish/rewrite.h"
#include "finish/scoreboard.h"

enum { ALL_COUNTERS = (1 << COUNTER_COUNT) - 1, ALL_BUT_STORES = ALL_COUNTERS & ~DRAIN_STORES };
enum { MESSAGE_MASK = 0xf, MESSAGE_GS_DONE = 3, MESSAGE_DEALLOC_VGPRS = 3 };

/* How much of a loop is searched for uses of what is in flight before it. */
enum { LOOP_SEARCH_LIMIT = 128 };

typedef struct {
    Dataflow flow;
    const Target *target;
    CodeInst *const *block_end;
    WaitCounts wanted;
    bool is_wanted; /* false if `wanted` is surely empty */
    bool has_scalar_stores;
    bool author_awaits_loads; /* the code has come with a wait for them */
    Scoreboard board;
} Waiter;

static const WaitCounts no_wait = {{NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT}};

static void emit(Waiter *waiter, Opcode opcode, uint32_t immediate)
{
    Rewriter *rewriter = &waiter->flow.rewriter;
    rewrite_emit(rewriter, new_with_immediate(rewriter->code, opcode, immediate));
}

static void emit_split_waits(Waiter *waiter, WaitCounts wait)
{
    uint8_t *counts = wait.counts;
    Counter partner = counts[COUNTER_LOAD] != NO_WAIT ? COUNTER_LOAD : COUNTER_STORE;
    if (counts[COUNTER_DS] != NO_WAIT && counts[partner] != NO_WAIT) {
        emit(waiter, partner == COUNTER_LOAD ? OP_S_WAIT_LOADCNT_DSCNT : OP_S_WAIT_STORECNT_DSCNT,
             counts[partner] << 8 | counts[COUNTER_DS]);
        counts[partner] = counts[COUNTER_DS] = NO_WAIT;
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        if (counts[counter] != NO_WAIT)
            emit(waiter, isa_wait_opcode(waiter->target, counter), counts[counter]);
    }
}

/* An access that has finished has also been translated.  Returns the wanted wait without a count of
 * translations that its other counts imply, and records the implied count in `wanted`. */
static WaitCounts without_implied_translations(Waiter *waiter)
{
    WaitCounts needed = waiter->wanted;
    uint8_t *translations = &waiter->wanted.counts[COUNTER_TRANSLATION];
    unsigned implied = scoreboard_implied_translations(&waiter->board, needed);
    if (implied != NO_WAIT && implied <= *translations) {
        needed.counts[COUNTER_TRANSLATION] = NO_WAIT;
        *translations = implied;
    }
    return needed;
}

static void emit_wanted(Waiter *waiter)
{
    if (!waiter->is_wanted)
        return;
    Rewriter *rewriter = &waiter->flow.rewriter;
    const uint8_t *counts = waiter->wanted.counts;
    if (target_has(waiter->target, FEATURE_SPLIT_COUNTERS)) {
        emit_split_waits(waiter, without_implied_translations(waiter));
    } else {
        if ((counts[COUNTER_LOAD] & counts[COUNTER_DS] & counts[COUNTER_EXPORT]) != NO_WAIT)
            emit(waiter, OP_S_WAITCNT, isa_waitcnt_immediate(waiter->target, waiter->wanted));
        if (counts[COUNTER_STORE] != NO_WAIT)
            rewrite_emit(rewriter, new_wait_with_null(rewriter->code, OP_S_WAITCNT_VSCNT,
                                                      counts[COUNTER_STORE]));
    }
    scoreboard_wait(&waiter->board, waiter->wanted);
    waiter->wanted = no_wait;
    waiter->is_wanted = false;
}

static void want(Waiter *waiter, Counter counter, unsigned count)
{
    waiter->wanted.counts[counter] = MIN(waiter->wanted.counts[counter], count);
    waiter->is_wanted = true;
}

/* Empties those of the counters that have something in flight. */
static void want_drained(Waiter *waiter, unsigned counters)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        if (counters >> counter & 1 && waiter->board.events[counter])
            want(waiter, counter, 0);
    }
}

static void want_free(Waiter *waiter, unsigned reg, unsigned counters)
{
    if (register_set_has(&waiter->board.held, reg)) {
        scoreboard_demand(&waiter->board, reg, counters, &waiter->wanted);
        waiter->is_wanted |= memcmp(&waiter->wanted, &no_wait, sizeof no_wait) != 0;
    }
}

static void want_sources(Waiter *waiter, const Ranges *reads)
{
    /* An export holds its sources only against writes. */
    bool is_export_result = waiter->board.events[COUNTER_EXPORT] & EVENT_LDS_DIRECT;
    unsigned counters = is_export_result ? ALL_COUNTERS : ALL_COUNTERS & ~(1 << COUNTER_EXPORT);
    vec_each (range, reads) {
        if (!register_set_meets(&waiter->board.held, *range))
            continue;
        for (unsigned reg = range->first; reg < range->first + range->size; reg++)
            want_free(waiter, reg, counters);
    }
}

static void want_results(Waiter *waiter, const Inst *inst, const Ranges *writes)
{
    Scoreboard *board = &waiter->board;
    /* Vector memory translates in order, so a load's result comes after all earlier replays. */
    bool is_translated_later =
        unit_of(inst) == UNIT_VMEM && target_has(waiter->target, FEATURE_ASYNC_COUNTERS);
    unsigned counters = is_translated_later ? ALL_COUNTERS & ~DRAIN_TRANSLATIONS : ALL_COUNTERS;
    vec_each (range, writes) {
        if (range->first == REG_EXEC &&
            board->events[COUNTER_EXPORT] &
                ~(EVENT_LDS_DIRECT | EVENT_STORE_DATA | EVENT_TRANSLATE_SCALAR))
            want(waiter, COUNTER_EXPORT, 0);
        if (!register_set_meets(&board->held, *range))
            continue;
        bool may_follow =
            unit_of(inst) == UNIT_VMEM && target_has(waiter->target, FEATURE_VMEM_WRITES_IN_ORDER);
        unsigned kind = may_follow ? result_kinds(waiter->target, inst) : 0;
        for (unsigned reg = range->first; reg < range->first + range->size; reg++) {
            bool is_in_order = is_power_of_two(kind) && register_set_has(&board->held, reg) &&
                               !(scoreboard_results(board, reg) & ~kind);
            want_free(waiter, reg, is_in_order ? counters & ~DRAIN_LOADS : counters);
        }
    }
}

static void want_loads_to_lds(Waiter *waiter, LdsClasses avoided)
{
    if (!register_set_meets(&waiter->board.held,
                            (RegisterRange){PLACE_LDS, 1 + LDS_CLASS_COUNT, 0}))
        return;
    for (unsigned i = 0; i <= LDS_CLASS_COUNT; i++) {
        if (!(avoided << 1 >> i & 1))
            want_free(waiter, PLACE_LDS + i, ALL_COUNTERS);
    }
}

static void want_memory(Waiter *waiter, const CodeInst *each)
{
    const Inst *inst = &each->inst;
    Format format = isa_format(inst->opcode);
    uint32_t traits = isa_traits(inst->opcode);
    /* Inline assembly does not say which LDS it reads.  If its author has written waits for loads,
     * one for all loads to LDS would defeat them. */
    bool is_left_to_author = inst->marks & MARK_ASSEMBLY && waiter->author_awaits_loads;
    if ((format == FORMAT_DS || format == FORMAT_FLAT || format == FORMAT_LDSDIR) &&
        traits & (TRAIT_LOADS | TRAIT_STORES) && !is_left_to_author)
        want_loads_to_lds(waiter, each->memory.lds_classes);
    /* A load in flight could refill a line that is being invalidated. */
    if (inst->opcode == OP_BUFFER_WBINVL1 || inst->opcode == OP_BUFFER_WBINVL1_VOL ||
        inst->opcode == OP_BUFFER_GL0_INV || inst->opcode == OP_BUFFER_GL1_INV)
        want_drained(waiter, DRAIN_LOADS);
    /* The hardware does not order scalar loads against later stores.  So they must finish before
     * this wave's stores, and before a write to LDS that may signal another wave to store. */
    bool may_be_flag = each->memory.ordering || each->memory.is_volatile;
    if (traits & TRAIT_STORES && format != FORMAT_SCRATCH && (format != FORMAT_DS || may_be_flag))
        want_free(waiter, PLACE_GLOBAL_MEMORY, ALL_COUNTERS);
}

static bool branches_on_vccz(const Inst *inst)
{
    return inst->opcode == OP_S_CBRANCH_VCCZ || inst->opcode == OP_S_CBRANCH_VCCNZ;
}

static bool scalar_load_may_spoil_vccz(const Waiter *waiter)
{
    return target_has(waiter->target, FEATURE_SCALAR_LOAD_VCCZ_BUG) &&
           waiter->board.events[COUNTER_DS] & EVENT_SMEM;
}

static void want_for_control(Waiter *waiter, const Inst *inst)
{
    const Target *target = waiter->target;
    if (branches_on_vccz(inst) && scalar_load_may_spoil_vccz(waiter))
        want_drained(waiter, DRAIN_DS);
    /* Before CDNA2, a fault in flight could not be served while the wave stood at a barrier. */
    if (inst->opcode == OP_S_BARRIER && !target_has(target, FEATURE_BARRIER_BACKS_OFF))
        want_drained(waiter, ALL_COUNTERS);
    if (inst->opcode == OP_S_BARRIER || inst->opcode == OP_S_BARRIER_SIGNAL ||
        inst->opcode == OP_S_BARRIER_SIGNAL_ISFIRST)
        want_free(waiter, PLACE_GLOBAL_MEMORY, ALL_COUNTERS);
    if ((inst->opcode == OP_S_SENDMSG || inst->opcode == OP_S_SENDMSGHALT) &&
        target_has(target, FEATURE_GS_MESSAGES) &&
        (inst->operands[SLOT_SRC0].value & MESSAGE_MASK) == MESSAGE_GS_DONE)
        want_drained(waiter, DRAIN_LOADS);
}

/* On GFX11 a load of half a register does not read the other half, which may still be on its way.
 */
static void forget_merged_half(Ranges *reads)
{
    vec_each (range, reads) {
        if (range->slot == SLOT_DST)
            range->size = 0;
    }
}

static void want_for_inst(Waiter *waiter, CodeInst *const *at, Access *access)
{
    const Inst *inst = &(*at)->inst;
    find_access(waiter->target, at, access);
    if (unit_of(inst) == UNIT_VMEM && target_has(waiter->target, FEATURE_INDEPENDENT_D16_LOADS))
        forget_merged_half(&access->reads);
    want_sources(waiter, &access->reads);
    want_results(waiter, inst, &access->writes);
    if (unit_of(inst) == UNIT_LDSDIR || unit_sends_vgprs(unit_of(inst)))
        want_memory(waiter, *at);
    else if (unit_of(inst) == UNIT_SALU)
        want_for_control(waiter, inst);
}

/* The counters that are empty at a call or a return.  The jump itself waits for translations, and
 * asynchronous copies are left to their author. */
static unsigned settled_at_calls(const Target *target)
{
    return target_has(target, FEATURE_ASYNC_COUNTERS) ? DRAIN_LOADS | DRAIN_DS | DRAIN_SCALAR
                                                      : ALL_BUT_STORES;
}

static void want_for_return(Waiter *waiter)
{
    bool has_loads = waiter->board.events[COUNTER_LOAD] & ~EVENT_INVALIDATE;
    want_drained(waiter, settled_at_calls(waiter->target) & ~(has_loads ? 0u : DRAIN_LOADS));
}

static void want_for_fence(Waiter *waiter, unsigned counters)
{
    if (counters & DRAIN_STORES && !target_has(waiter->target, FEATURE_STORE_COUNTER))
        counters |= DRAIN_LOADS;
    want_drained(waiter, counters);
    if (counters & DRAIN_LOADS_INTO_LDS)
        want_loads_to_lds(waiter, 0);
}

/* A wait that stood at the first use inside a loop would run on every trip. */
static void want_before_loop(Waiter *waiter, uint32_t header)
{
    const Code *code = waiter->flow.rewriter.code;
    uint32_t depth = code->blocks.data[waiter->flow.block].loop_depth;
    unsigned budget = LOOP_SEARCH_LIMIT;
    for (uint32_t i = header;
         code->optimise && i < code->blocks.count && code->blocks.data[i].loop_depth > depth; i++) {
        vec_each (at, &code->blocks.data[i].insts) {
            const uint16_t *events = waiter->board.events;
            if (!budget-- || !(events[COUNTER_LOAD] | events[COUNTER_DS] | events[COUNTER_SCALAR]))
                return;
            Ranges reads;
            reads.count =
                unit_of(&(*at)->inst) ? isa_reads(waiter->target, &(*at)->inst, reads.data) : 0;
            want_sources(waiter, &reads);
        }
    }
}

/* True if the instruction is a wait that may be merged with others. */
static bool absorb_wait(Waiter *waiter, const CodeInst *each)
{
    const Inst *inst = &each->inst;
    if (inst->opcode == CODE_FENCE && each->memory.ordering) /* the memory model is yet to run */
        return false;
    WaitCounts wait;
    if (inst->opcode == CODE_FENCE)
        want_for_fence(waiter, inst->operands[SLOT_SRC0].value);
    if (inst->opcode == CODE_ORDER)
        scoreboard_end_lds_classes(&waiter->board, each->memory.lds_classes);
    if (inst->opcode == CODE_FENCE || inst->opcode == CODE_ORDER)
        return true;
    if (unit_of(inst) != UNIT_SALU || is_register(&inst->operands[SLOT_DST]) ||
        !isa_read_wait(waiter->target, inst, &wait))
        return false;
    waiter->author_awaits_loads |=
        wait.counts[COUNTER_LOAD] != NO_WAIT && !(inst->marks & MARK_SOFT_WAIT);
    bool is_split = target_has(waiter->target, FEATURE_SPLIT_COUNTERS);
    if (inst->marks & MARK_ASSEMBLY || (is_split && inst->opcode == OP_S_WAITCNT) ||
        range_of(inst, SLOT_SRC0).size) {
        if (!is_split || inst->opcode != OP_S_WAITCNT)
            scoreboard_wait(&waiter->board, wait);
        return false;
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        if (!(inst->marks & MARK_SOFT_WAIT) || waiter->board.events[counter])
            want(waiter, counter, wait.counts[counter]);
    }
    return true;
}

/* Before GFX10, vccz goes stale when half of vcc is written, and a move of the whole renews it. */
static void keep_vccz_fresh(Waiter *waiter, const Inst *inst, const Ranges *writes)
{
    Rewriter *rewriter = &waiter->flow.rewriter;
    if (waiter->board.is_vccz_stale && branches_on_vccz(inst)) {
        Operand vcc = operand_register(REG_VCC, 2);
        rewrite_emit(rewriter, new_move(rewriter->code, OP_S_MOV_B64, vcc, vcc));
        waiter->board.is_vccz_stale = false;
    }
    vec_each (range, writes) {
        if (range->first == REG_VCC || range->first == REG_VCC_HI)
            waiter->board.is_vccz_stale = range->size == 1 || scalar_load_may_spoil_vccz(waiter);
    }
    if (unit_of(inst) == UNIT_SMEM && target_has(waiter->target, FEATURE_SCALAR_LOAD_VCCZ_BUG))
        waiter->board.is_vccz_stale = true;
}

/* A wave keeps its VGPRs until its stores finish, unless it gives them up.  That is worth an
 * instruction only if VGPRs limit the number of waves, and is not allowed with scratch stores. */
static void release_vgprs(Waiter *waiter)
{
    const Code *code = waiter->flow.rewriter.code;
    const Target *target = waiter->target;
    unsigned stores = waiter->board.events[COUNTER_STORE];
    if (!target_has(target, FEATURE_DEALLOC_VGPRS) || !code->optimise || !stores ||
        stores & EVENT_SCRATCH_STORE ||
        target_waves_for_vgprs(target, MAX(code->vgpr_count, 1)) >= target->max_waves_per_simd)
        return;
    emit(waiter, OP_S_NOP, 0);
    emit(waiter, OP_S_SENDMSG, MESSAGE_DEALLOC_VGPRS);
}

/* At the start of a function and after a call, only stores may be in flight. */
static void assume_call_boundary(Waiter *waiter)
{
    scoreboard_clear(&waiter->board);
    waiter->board.is_vccz_stale = true;
    if (target_has(waiter->target, FEATURE_STORE_COUNTER))
        scoreboard_issue(&waiter->board, COUNTER_STORE, EVENT_VMEM | EVENT_SCRATCH_STORE);
}

/* A VINTERP instruction has a field for its own wait on the export counter. */
static void fold_interpolation_wait(Waiter *waiter, Inst *inst)
{
    WaitCounts folded = no_wait;
    inst->modifiers.wait_other =
        MIN(inst->modifiers.wait_other, waiter->wanted.counts[COUNTER_EXPORT]);
    waiter->wanted.counts[COUNTER_EXPORT] = NO_WAIT;
    if (inst->modifiers.wait_other < isa_counter_limit(waiter->target, COUNTER_EXPORT))
        folded.counts[COUNTER_EXPORT] = inst->modifiers.wait_other;
    scoreboard_wait(&waiter->board, folded);
}

static void want_for_glued(Waiter *waiter, CodeInst *const *at)
{
    while (++at != waiter->block_end && (*at)->inst.marks & MARK_GLUED && unit_of(&(*at)->inst)) {
        Access access;
        want_for_inst(waiter, at, &access);
    }
}

static bool is_scalar_store(const Inst *inst)
{
    return unit_of(inst) == UNIT_SMEM && isa_traits(inst->opcode) & TRAIT_STORES;
}

/* Nothing may come between the two branches that end a block. */
static bool follows_branch(const Waiter *waiter)
{
    const CodeInstVec *out = &waiter->flow.rewriter.out;
    return out->count && code_is_branch(&vec_last(out)->inst);
}

static void step_real(Waiter *waiter, CodeInst *const *at)
{
    Inst *inst = &(*at)->inst;
    Access access;
    want_for_inst(waiter, at, &access);
    if (!(inst->marks & MARK_GLUED))
        want_for_glued(waiter, at);
    if (inst->opcode == OP_S_BRANCH && code_is_branch(inst) && !follows_branch(waiter))
        want_before_loop(waiter, inst->operands[SLOT_SRC0].value);
    if (inst->marks & MARK_RETURN)
        want_for_return(waiter);
    if (isa_format_on(waiter->target, inst->opcode) == FORMAT_VINTERP &&
        !(inst->marks & MARK_ASSEMBLY))
        fold_interpolation_wait(waiter, inst);
    emit_wanted(waiter);
    if (target_has(waiter->target, FEATURE_STALE_VCCZ_BUG))
        keep_vccz_fresh(waiter, inst, &access.writes);
    if (inst->opcode == OP_S_ENDPGM)
        release_vgprs(waiter);
    rewrite_keep(&waiter->flow.rewriter, at);
    if (unit_of(inst) == UNIT_VALU)
        return;

    scoreboard_record(&waiter->board, *at, &access);
    waiter->has_scalar_stores |= is_scalar_store(inst);
    if (inst->marks & MARK_CALL)
        assume_call_boundary(waiter);
    if (target_has(waiter->target, FEATURE_PRECISE_MEMORY) && unit_of(inst) != UNIT_SALU &&
        isa_traits(inst->opcode) & (TRAIT_LOADS | TRAIT_STORES))
        want_drained(waiter, ALL_COUNTERS);
    /* The wave must not go on, or end, during an ordered or wave-sync operation. */
    if (unit_of(inst) == UNIT_DS &&
        isa_signature(waiter->target, inst->opcode)->rules & RULE_GDS_ONLY)
        want_drained(waiter, ALL_BUT_STORES);
}

static bool touches_held(const Scoreboard *board, const Inst *inst)
{
    for (unsigned slot = SLOT_DST; slot < SLOT_COUNT; slot++) {
        const Operand *operand = &inst->operands[slot];
        if (is_register(operand) &&
            register_set_meets(&board->held, (RegisterRange){operand->value, operand->size, slot}))
            return true;
    }
    return false;
}

/* A quick test that spares most vector instructions the whole list of their registers. */
static bool surely_needs_no_wait(const Waiter *waiter, CodeInst *const *at)
{
    const Scoreboard *board = &waiter->board;
    const Inst *inst = &(*at)->inst;
    const RegisterRange implicit = {REG_VCC, REG_EXEC_HI + 1 - REG_VCC, SLOT_COUNT};
    bool may_change_vccz =
        target_has(waiter->target, FEATURE_STALE_VCCZ_BUG) &&
        (is_scalar(&inst->operands[SLOT_DST]) || is_scalar(&inst->operands[SLOT_DST2]));
    return !waiter->is_wanted && !(inst->marks & MARK_INDEXED) && !board->events[COUNTER_EXPORT] &&
           !may_change_vccz && !register_set_meets(&board->held, implicit) &&
           !touches_held(board, inst) &&
           !(at + 1 != waiter->block_end &&
             (at[1]->inst.marks & MARK_GLUED ||
              (inst->encoding == ENCODING_DUAL_X && touches_held(board, &at[1]->inst))));
}

static void step(Dataflow *flow, CodeInst *const *at)
{
    Waiter *waiter = (Waiter *)flow;
    const Inst *inst = &(*at)->inst;
    if (unit_of(inst) == UNIT_VALU && surely_needs_no_wait(waiter, at)) {
        rewrite_keep(&flow->rewriter, at);
        return;
    }
    if ((unit_of(inst) == UNIT_NONE || unit_of(inst) == UNIT_SALU) && absorb_wait(waiter, *at))
        return;
    if (unit_of(inst) != UNIT_NONE) {
        step_real(waiter, at);
        return;
    }
    if (inst->opcode == CODE_END_OF_PART)
        want_for_return(waiter);
    emit_wanted(waiter);
    rewrite_keep(&flow->rewriter, at);
}

static void leave(Dataflow *flow)
{
    Waiter *waiter = (Waiter *)flow;
    if (code_falls_through(&flow->rewriter.code->blocks.data[flow->block]))
        want_before_loop(waiter, flow->block + 1);
    emit_wanted(waiter);
}

static void enter(Dataflow *flow, const void *saved)
{
    Waiter *waiter = (Waiter *)flow;
    const CodeInstVec *insts = &flow->rewriter.code->blocks.data[flow->block].insts;
    waiter->block_end = insts->data + insts->count;
    scoreboard_restore(&waiter->board, saved);
}

static bool merge(Dataflow *flow, void **saved)
{
    return scoreboard_merge(&((Waiter *)flow)->board, saved);
}

static void wait_on_entry(Waiter *waiter)
{
    Rewriter *rewriter = &waiter->flow.rewriter;
    CodeInstVec *insts = &rewriter->code->blocks.data[0].insts;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        if (settled_at_calls(waiter->target) >> counter & 1 &&
            isa_counter_limit(waiter->target, counter))
            want(waiter, counter, 0);
    }
    emit_wanted(waiter);
    vec_each (at, insts)
        rewrite_emit(rewriter, *at);
    rewrite_commit(rewriter, insts);
    assume_call_boundary(waiter);
}

/* What scalar stores leave in their cache is lost unless it is written back before the wave ends.
 */
static void write_back_scalar_stores(Code *code)
{
    Rewriter rewriter = {.code = code};
    vec_each (block, &code->blocks) {
        bool is_written_back = false;
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            if ((inst->opcode == OP_S_ENDPGM || inst->opcode == CODE_END_OF_PART) &&
                !is_written_back)
                rewrite_emit(&rewriter, code_new_inst(code, OP_S_DCACHE_WB));
            is_written_back =
                inst->opcode == OP_S_DCACHE_WB || (is_written_back && !is_scalar_store(inst));
            rewrite_emit(&rewriter, *at);
        }
        rewrite_commit(&rewriter, &block->insts);
    }
}

void finish_waits(Code *code)
{
    if (!code->blocks.count)
        return;
    Waiter waiter = {.flow = {{.code = code}, 0, enter, step, leave, merge},
                     .target = code->target,
                     .wanted = no_wait,
                     .board = {.target = code->target, .arena = &code->job->brief}};
    scoreboard_clear(&waiter.board);
    if (!code->is_entry)
        wait_on_entry(&waiter);
    rewrite_forward(&waiter.flow);
    if (waiter.has_scalar_stores && isa_has_opcode(code->target, OP_S_DCACHE_WB))
        write_back_scalar_stores(code);
}
