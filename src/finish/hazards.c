/* Runs the hazard passes, and has the fixes that need no dataflow. */
#include "finish/hazards.h"
#include "finish/finish.h"

enum { VGPR_BLOCK = 8, NORMAL_PRIORITY = 2, MAX_PRIORITY = 3 };

const Inst *emit_depctr(Rewriter *rewriter, unsigned counters)
{
    unsigned value = dependency_counter_bits(rewriter->code->target);
    const Inst *last = rewriter->out.count ? &vec_last(&rewriter->out)->inst : NULL;
    if (last && last->opcode == OP_S_WAITCNT_DEPCTR && !last->marks)
        value = vec_pop(&rewriter->out)->inst.operands[SLOT_SRC0].value;
    rewrite_emit(rewriter,
                 new_with_immediate(rewriter->code, OP_S_WAITCNT_DEPCTR, value & ~counters));
    return &vec_last(&rewriter->out)->inst;
}

/* A run of scalar or of vector memory instructions. */
typedef struct {
    IssueUnit unit;
    bool has_results;
    RegisterSet reads, writes;
} Clause;

static void add_to_clause(Clause *clause, const Access *access)
{
    vec_each (range, &access->reads)
        register_set_add(&clause->reads, *range);
    vec_each (range, &access->writes)
        register_set_add(&clause->writes, *range);
    clause->has_results |= access->writes.count;
}

static bool overwrites_own_source(const Clause *clause)
{
    uint64_t common = 0;
    for (size_t i = 0; i < COUNT_OF(clause->reads.words); i++)
        common |= clause->reads.words[i] & clause->writes.words[i];
    return common;
}

/* xnack-replay: after a page fault a whole run is issued again, so it must keep its sources, and a
 * store must not follow a load that might alias it. */
static void break_replayed_clauses(Code *code)
{
    Rewriter rewriter = {.code = code};
    Clause clause = {0};
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            IssueUnit unit = unit_of(&(*at)->inst);
            if (unit == UNIT_SMEM ||
                (unit == UNIT_VMEM && target_has(code->target, FEATURE_VMEM_SOFT_CLAUSES))) {
                Access access;
                find_access(code->target, at, &access);
                if (unit != clause.unit)
                    clause = (Clause){0};
                bool had_results = clause.has_results;
                add_to_clause(&clause, &access);
                if (had_results && (isa_traits((*at)->inst.opcode) & TRAIT_STORES ||
                                    overwrites_own_source(&clause))) {
                    rewrite_emit(&rewriter, new_with_immediate(code, OP_S_NOP, 0));
                    clause = (Clause){0};
                    add_to_clause(&clause, &access);
                }
            }
            clause.unit = unit;
            rewrite_emit(&rewriter, *at);
        }
        rewrite_commit(&rewriter, &block->insts);
    }
}

static bool shifts_by_last_vgpr(const Code *code, const Inst *inst)
{
    const Operand *amount = &inst->operands[SLOT_SRC0];
    return (inst->opcode == OP_V_LSHLREV_B64 || inst->opcode == OP_V_LSHRREV_B64 ||
            inst->opcode == OP_V_ASHRREV_I64) &&
           is_vector(amount) && amount->value % VGPR_BLOCK == VGPR_BLOCK - 1 &&
           amount->value - REG_VGPR0 + 1 >= code->vgpr_count;
}

static void emit_swaps(Rewriter *rewriter, unsigned first, unsigned second, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        rewrite_emit(rewriter,
                     new_move(rewriter->code, OP_V_SWAP_B32, operand_register(first + i, 1),
                              operand_register(second + i, 1)));
}

/* shift64-last-vgpr: gfx90a also reads the register after the amount, which may not be allocated.
 */
static void move_shift_amount(Rewriter *rewriter, CodeInst *shift)
{
    Operand *operands = shift->inst.operands;
    Operand *amount = &operands[SLOT_SRC0];
    if (!is_same_register(&operands[SLOT_DST], &operands[SLOT_SRC1])) {
        Operand low = operand_register(operands[SLOT_DST].value, 1);
        rewrite_emit(rewriter, new_move(rewriter->code, OP_V_MOV_B32, low, *amount));
        *amount = low;
        rewrite_emit(rewriter, shift);
        return;
    }
    /* The shift is in place, so borrow registers, which a load may still hold. */
    unsigned count = operands[SLOT_DST].value + 1 == amount->value ? 2 : 1;
    unsigned original = amount->value + 1 - count;
    unsigned borrowed = operands[SLOT_DST].value == REG_VGPR0 ? REG_VGPR0 + 2 : REG_VGPR0;
    rewrite_emit(rewriter, new_with_immediate(rewriter->code, OP_S_WAITCNT, 0));
    emit_swaps(rewriter, borrowed, original, count);
    amount->value = borrowed + count - 1;
    if (count == 2)
        operands[SLOT_DST].value = operands[SLOT_SRC1].value = borrowed;
    rewrite_emit(rewriter, shift);
    emit_swaps(rewriter, original, borrowed, count);
}

static void move_shift_amounts(Code *code)
{
    Rewriter rewriter = {.code = code};
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            if (shifts_by_last_vgpr(code, &(*at)->inst))
                move_shift_amount(&rewriter, *at);
            else
                rewrite_emit(&rewriter, *at);
        }
        rewrite_commit(&rewriter, &block->insts);
    }
}

/* A shader's callee may export, and cannot raise the priority early enough itself. */
static bool may_export(const Code *code)
{
    unsigned calls = code->is_entry && code->target->os != OS_AMDHSA ? MARK_CALL : 0;
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            if ((*at)->inst.opcode == OP_EXP || (*at)->inst.marks & calls)
                return true;
        }
    }
    return false;
}

static void emit_export_pause(Rewriter *rewriter, bool ends_program)
{
    const Code *code = rewriter->code;
    rewrite_emit(rewriter, new_with_immediate(code, OP_S_SETPRIO, 0));
    if (!ends_program)
        rewrite_emit(rewriter, new_wait_with_null(code, OP_S_WAITCNT_EXPCNT, 0));
    for (int i = 0; i < 2; i++)
        rewrite_emit(rewriter, new_with_immediate(code, OP_S_NOP, 0));
    if (!ends_program)
        rewrite_emit(rewriter, new_with_immediate(code, OP_S_SETPRIO, NORMAL_PRIORITY));
}

/* export-priority: on GFX11.5 a wave must run above the lowest priority, and drop to it for a
 * moment after each run of exports. */
static void pause_after_exports(Code *code)
{
    Rewriter rewriter = {.code = code};
    if (code->is_entry)
        rewrite_emit(&rewriter, new_with_immediate(code, OP_S_SETPRIO, NORMAL_PRIORITY));
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            Inst *inst = &(*at)->inst;
            uint32_t *priority = &inst->operands[SLOT_SRC0].value;
            if (inst->opcode == OP_S_SETPRIO && *priority < NORMAL_PRIORITY)
                *priority = MIN(*priority + NORMAL_PRIORITY, MAX_PRIORITY);
            rewrite_emit(&rewriter, *at);
            unsigned next = at == &vec_last(&block->insts) ? OP_INVALID : at[1]->inst.opcode;
            if (inst->opcode == OP_EXP && next != OP_EXP)
                emit_export_pause(&rewriter, next == OP_S_ENDPGM);
        }
        rewrite_commit(&rewriter, &block->insts);
    }
}

static bool reads_scratch_base(const Inst *inst)
{
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        if (ranges_overlap(range_of(inst, slot), (RegisterRange){REG_FLAT_SCRATCH_BASE, 2, 0}))
            return true;
    }
    return false;
}

/* The counters of s_wait_alu that must be empty before the instruction. */
static unsigned counters_before(const Code *code, const Inst *inst)
{
    enum { FORWARDED_SGPR = 102, STATUS = 2, STATE = 4, PRIVILEGED_FLAGS = 17, USER_FLAGS = 18 };
    enum { SCRATCH_BASE = 20 }; /* and the next */
    const Target *target = code->target;
    /* async-barrier-arrive, which needs the same wait after it */
    if (inst->opcode == OP_DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64)
        return DEPCTR_VM_VSRC;
    /* alu-then-status */
    unsigned id = inst->operands[SLOT_SRC0].value & HWREG_ID_MASK;
    if (inst->opcode == OP_S_GETREG_B32 && target_has(target, FEATURE_STATUS_READ_HAZARD) &&
        (id == STATUS || id == STATE || id == PRIVILEGED_FLAGS || id == USER_FLAGS ||
         id / 2 == SCRATCH_BASE / 2))
        return UINT16_MAX;
    /* sgpr-then-scratch-base */
    bool may_be_written = !code->is_entry || code->sgpr_count > FORWARDED_SGPR;
    if (may_be_written && target_has(target, FEATURE_SCRATCH_BASE_HAZARD) &&
        reads_scratch_base(inst))
        return DEPCTR_SA_SDST | DEPCTR_VA_SDST;
    return 0;
}

/* gfx1250's errata that concern one instruction, whatever stands before it. */
static void guard_single_instructions(Code *code)
{
    Rewriter rewriter = {.code = code};
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            unsigned counters = counters_before(code, inst);
            if (counters)
                emit_depctr(&rewriter, counters);
            /* valu-then-mode-write */
            bool is_first = code->is_entry && at == code->blocks.data[0].insts.data;
            for (int i = 0; i < 2 && writes_mode(inst) && !is_first &&
                            target_has(code->target, FEATURE_MODE_WRITE_HAZARD);
                 i++)
                rewrite_emit(&rewriter, code_new_inst(code, OP_V_NOP));
            rewrite_emit(&rewriter, *at);
            if (counters == DEPCTR_VM_VSRC)
                emit_depctr(&rewriter, counters);
        }
        rewrite_commit(&rewriter, &block->insts);
    }
}

void finish_hazards(Code *code)
{
    const Target *target = code->target;
    if (target_has(target, FEATURE_SHIFT64_LAST_VGPR_BUG))
        move_shift_amounts(code);
    if (target_has(target, FEATURE_EXPORT_PRIORITY_BUG) && may_export(code))
        pause_after_exports(code);
    if (target_has(target, FEATURE_COEXECUTION_HAZARDS))
        guard_single_instructions(code);
    fix_persistent_hazards(code);
    pad_wait_states(code);
    if (setting_may_be_on(target->xnack) && !target_has(target, FEATURE_ASYNC_COUNTERS))
        break_replayed_clauses(code);
}
