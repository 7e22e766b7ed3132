/* Hazards that time alone does not end: only certain instructions do.
 *
 * Sources: "Hardware Bugs" in the README-ISA of Mesa's ACO, and LLVM's GCNHazardRecognizer.
 */
#include "check/walk.h"

static bool step_until_retired(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (rule->fix.kind == FIX_DRAIN && node->drains & rule->fix.detail)
        return false;
    if (side_meets(&rule->consumer, node, trail))
        return found(checker, trail, node, rule->fix);
    return !rule->is_retired_by(node) && !side_meets(&rule->producer, node, trail);
}

static const Method until_retired = {start_once, step_until_retired, .merges = true};
static const Method register_until_retired = {start_each_register, step_until_retired,
                                              .merges = true};

static bool is_valu(const Node *node)
{
    return node->classes & IS_VALU;
}

static bool is_real_valu(const Node *node)
{
    return is_valu(node) && !(node->classes & IS_V_NOP);
}

static bool is_valu_or_full_wait(const Node *node)
{
    const uint8_t *counts = node->waits.counts;
    return is_valu(node) || !(counts[COUNTER_LOAD] | counts[COUNTER_DS] | counts[COUNTER_EXPORT]);
}

static bool frees_memory_sources(const Node *node)
{
    return is_valu_or_full_wait(node) || node->classes & IS_EXPORT;
}

static bool frees_smem_sources(const Node *node)
{
    Opcode opcode = node->inst->opcode;
    if (node->classes & IS_WAIT)
        return node->waits.counts[COUNTER_DS] == 0;
    return node->classes & IS_SALU && isa_format(opcode) != FORMAT_SOPP && opcode != OP_S_VERSION;
}

static bool is_valu_writing_scalar(const Node *node)
{
    return is_valu(node) && node_uses(node, WRITES, BANK_SCALAR);
}

static bool writes_scalar_cache_back(const Node *node)
{
    return node->inst->opcode == OP_S_DCACHE_WB;
}

/* ---- LDS and vector memory with a branch between.  The state says that one has passed. ---- */

static bool step_across_branch(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (side_has_class(&rule->consumer, node))
        return trail->state && found(checker, trail, node, rule->fix);
    if (node->classes & IS_BRANCH)
        trail->state = 1;
    return !side_has_class(&rule->producer, node) && node->waits.counts[COUNTER_STORE] != 0;
}

static const Method across_branch = {start_once, step_across_branch, .merges = true};

/* ---- Hazards that count VALU instructions.  The low bits of the state do that. ---- */

enum { VALU_COUNT = 15, SAW_TRANS = 16, EXEC_POSITION_SHIFT = 4 };

/* Memory instructions and exports wait for every VALU result before them. */
static bool drains_valu(const Node *node)
{
    return node->classes & (IS_MEMORY | IS_EXPORT) || node->drains & DRAINS_VA_VDST;
}

static bool step_trans_use(Checker *checker, Trail *trail, const Node *node)
{
    enum { SAFE_VALUS = 6 };
    const Rule *rule = checker->rule;
    if (!is_valu(node))
        return !drains_valu(node);
    if (side_meets(&rule->consumer, node, trail))
        return found(checker, trail, node, rule->fix);
    if (node->classes & IS_TRANS) {
        if (trail->state & SAW_TRANS)
            return false;
        trail->state |= SAW_TRANS;
    }
    return (++trail->state & VALU_COUNT) < SAFE_VALUS;
}

static const Method by_trans_distance = {start_each_register, step_trans_use, .merges = true};

/* The load says how many VALU instructions may still be running.  Transcendentals run beside the
 * others, so once there is one, only zero is safe. */
static bool step_lds_direct(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (drains_valu(node))
        return false;
    if (side_meets(&rule->consumer, node, trail)) {
        bool saw_trans =
            trail->state & SAW_TRANS || producer_of(checker, trail)->classes & IS_TRANS;
        bool is_safe = !saw_trans && node->inst->modifiers.wait_valu <= trail->state;
        return !is_safe && found(checker, trail, node, rule->fix);
    }
    if (!is_valu(node))
        return true;
    if (side_meets(&rule->producer, node, trail))
        return false;
    if (node->classes & IS_TRANS)
        trail->state |= SAW_TRANS;
    return (++trail->state & VALU_COUNT) < VALU_COUNT;
}

static const Method by_valu_distance = {start_each_register, step_lds_direct, .merges = true};

/* The trail's register is written before exec changes, and another source of the reader after it.
 * The upper bits of the state are 1 more than the VALU instructions that came before the change. */
static bool is_partly_forwarded(const Checker *checker, const Trail *trail, const Node *reader)
{
    enum { MOST_BETWEEN_WRITES = 2, MOST_BEFORE_READ = 4 };
    unsigned count = trail->state & VALU_COUNT, exec_position = trail->state >> EXEC_POSITION_SHIFT;
    if (!exec_position || !side_meets(&checker->rule->consumer, reader, trail))
        return false;
    for (unsigned i = count; i-- >= exec_position;)
        if (writes_source_of(&checker->program->nodes.data[trail->passed[i]], reader, BANK_VGPR))
            return i <= MOST_BETWEEN_WRITES && count - 1 - i <= MOST_BEFORE_READ;
    return false;
}

static bool step_partial_forwarding(Checker *checker, Trail *trail, const Node *node)
{
    enum { LAST_EXEC_POSITION = 3 };
    unsigned count = trail->state & VALU_COUNT;
    bool exec_changed = trail->state > VALU_COUNT;
    if (!is_valu(node)) {
        if (!exec_changed && node->classes & IS_SALU && node_uses(node, WRITES, BANK_EXEC))
            trail->state |= (count + 1) << EXEC_POSITION_SHIFT;
        return !drains_valu(node);
    }
    if (is_partly_forwarded(checker, trail, node))
        return found(checker, trail, node, checker->rule->fix);
    if (side_meets(&checker->rule->producer, node, trail))
        return false;
    trail->passed[count] = node_index(checker, node);
    trail->state++;
    return count + 1 < (exec_changed ? TRAIL_MEMORY : LAST_EXEC_POSITION);
}

static void start_in_wave64(Checker *checker, const Node *node)
{
    if (node->classes & IS_WAVE64)
        start_each_register(checker, node);
}

static const Method by_forwarding = {start_in_wave64, step_partial_forwarding, .merges = true};

/* ---- A wrong vccz, which only a write of all of vcc corrects ---- */

/* The state of a trail from a scalar load, until lgkmcnt is 0. */
enum { LOAD_IN_FLIGHT = 1 };

static bool writes_vcc(const Node *node, unsigned dwords)
{
    each_access (access, node)
        if (access->role & WRITES && access->bank == BANK_VCC && access->size == dwords)
            return true;
    return false;
}

static bool step_to_vccz(Checker *checker, Trail *trail, const Node *node)
{
    Opcode opcode = node->inst->opcode;
    if (opcode == OP_S_CBRANCH_VCCZ || opcode == OP_S_CBRANCH_VCCNZ)
        return found(checker, trail, node, checker->rule->fix);
    if (node->waits.counts[COUNTER_DS] == 0)
        trail->state = 0;
    return !(node->classes & IS_CALL) && (trail->state == LOAD_IN_FLIGHT || !writes_vcc(node, 2));
}

/* The load may spoil vccz at any time until it ends, even after vcc has been written again. */
static void start_scalar_load(Checker *checker, const Node *node)
{
    start_after(checker, node, (Trail){.reg = NO_REGISTER, .state = LOAD_IN_FLIGHT});
}

static void start_half_of_vcc(Checker *checker, const Node *node)
{
    if (writes_vcc(node, 1))
        start_once(checker, node);
}

static const Method from_scalar_load = {start_scalar_load, step_to_vccz, .merges = true};
static const Method from_half_of_vcc = {start_half_of_vcc, step_to_vccz, .merges = true};

/* ---- Errata of single instructions ---- */

static bool step_after_export(Checker *checker, Trail *trail, const Node *node)
{
    const Inst *inst = node->inst;
    bool lowers_priority = inst->opcode == OP_S_SETPRIO && !inst->operands[SLOT_SRC0].value;
    if (node->classes & IS_WAIT)
        return true;
    if (lowers_priority || node->classes & IS_EXPORT)
        return false;
    return found(checker, trail, node, checker->rule->fix);
}

/* Kernels are exempt, and bare assembly may be one. */
static void start_in_shader(Checker *checker, const Node *node)
{
    if (function_of(checker->program, node)->lacks_descriptor)
        start_once(checker, node);
}

static const Method after_export = {start_in_shader, step_after_export, .merges = true};

/* The shift reads the VGPR after its amount too.  VGPRs are allocated eight at a time. */
static void check_shift_amount(Checker *checker, const Node *node)
{
    const Routine *function = function_of(checker->program, node);
    const Operand *amount = &node->inst->operands[SLOT_SRC0];
    if (amount->kind == OPERAND_REGISTER && !function->has_call && function->vgpr_count % 8 == 0 &&
        amount->value + 1 == REG_VGPR0 + (unsigned)function->vgpr_count)
        found(checker, &(Trail){node_index(checker, node), .reg = amount->value}, node,
              checker->rule->fix);
}

static const Method by_allocation = {.start = check_shift_amount};

#define UNGUARDED "is not guarded from"
#define IS_ADDRESSED_VMEM (IS_BUFFER | IS_IMAGE | IS_SEGMENT)
#define DRAIN(field) .fix = {FIX_DRAIN, field}
#define INSERT(text) .fix = {FIX_INSERT}, .remedy = text

/* clang-format off */
const Rule persistent_rules[] = {
    {"scalar-load-then-vccz", "tests a vccz that may be spoilt by", ON_GFX6 | ON_GFX7,
     &from_scalar_load, {IS_SMEM}, {IS_BRANCH},
     INSERT("s_waitcnt lgkmcnt(0)\ns_mov_b64 vcc, vcc")},
    {"half-vcc-then-vccz", "tests a vccz that is left stale by", ON_GCN, &from_half_of_vcc,
     {IS_ANY, WRITES, BANK_VCC}, {IS_BRANCH}, INSERT("s_mov_b64 vcc, vcc")},

    {"memory-sgpr-then-scalar-write", UNGUARDED, ON_GFX10_1, &register_until_retired,
     {IS_MEMORY, READS, BANK_SCALAR}, {IS_SALU | IS_SMEM, WRITES_NAMED, BANK_SCALAR},
     .is_retired_by = is_valu_or_full_wait, DRAIN(DRAINS_VM_VSRC)},
    {"smem-sgpr-then-valu-write", UNGUARDED, ON_GFX10_1, &register_until_retired,
     {IS_SMEM, READS, BANK_SCALAR}, {IS_VALU, WRITES, BANK_SCALAR},
     .is_retired_by = frees_smem_sources, INSERT("s_mov_b32 null, 0")},
    {"exec-read-then-valu-write", UNGUARDED, ON_GFX10_1, &until_retired,
     {IS_ANY, READS, BANK_EXEC, IS_VALU}, {IS_VALU, WRITES, BANK_EXEC},
     .is_retired_by = is_valu_writing_scalar, DRAIN(DRAINS_SA_SDST)},
    {"lds-branch-vmem", "is across a branch from", ON_GFX10_1, &across_branch,
     {IS_DS}, {IS_ADDRESSED_VMEM}, INSERT("s_waitcnt_vscnt null, 0")},
    {"lds-branch-vmem", "is across a branch from", ON_GFX10_1, &across_branch,
     {IS_ADDRESSED_VMEM}, {IS_DS}, INSERT("s_waitcnt_vscnt null, 0")},
    {"cmpx-then-permlane", UNGUARDED, ON_GFX10_1 | ON_GFX11 | ON_GFX12, &until_retired,
     {IS_VALU, WRITES_IMPLICIT, BANK_EXEC}, {IS_PERMLANE},
     .is_retired_by = is_real_valu, INSERT("v_mov_b32 v0, v0")},

    {"valu-then-lds-direct", UNGUARDED, ON_GFX11 | ON_GFX12, &by_valu_distance,
     {IS_VALU, READS | WRITES, BANK_VGPR}, {IS_LDSDIR, WRITES, BANK_VGPR}, DRAIN(DRAINS_VA_VDST)},
    {"memory-then-lds-direct", UNGUARDED, ON_GFX11 | ON_GFX12, &register_until_retired,
     {IS_MEMORY, READS | WRITES, BANK_VGPR}, {IS_LDSDIR, WRITES, BANK_VGPR},
     .is_retired_by = frees_memory_sources, DRAIN(DRAINS_VM_VSRC)},
    {"trans-then-use", UNGUARDED, ON_GFX11_0, &by_trans_distance,
     {IS_TRANS, WRITES, BANK_VGPR}, {IS_VALU, READS_NAMED, BANK_VGPR}, DRAIN(DRAINS_VA_VDST)},
    {"partial-forwarding", "has sources from both sides of a change of exec, the first from",
     ON_GFX11, &by_forwarding,
     {IS_VALU, WRITES, BANK_VGPR}, {IS_VALU, READS_NAMED, BANK_VGPR}, DRAIN(DRAINS_VA_VDST)},
    {"wmma-then-wmma", UNGUARDED, ON_GFX11 | ON_GFX12, &register_until_retired,
     {IS_WMMA, WRITES, BANK_VGPR}, {IS_WMMA, READS_NAMED & ~READS_ADDEND, BANK_VGPR},
     .is_retired_by = is_valu, INSERT("v_nop")},
    {"export-priority", "keeps the wave's priority after", ON_GFX11_5, &after_export,
     {IS_EXPORT}, {IS_ANY},
     INSERT("s_setprio 0\ns_waitcnt_expcnt null, 0\ns_nop 0\ns_nop 0\ns_setprio 2")},

    {"scalar-store-then-end", "leaves in the scalar cache the data of", ON_GCN | ON_GFX10_1,
     &until_retired, {IS_SCALAR_STORE}, {IS_END},
     .is_retired_by = writes_scalar_cache_back, INSERT("s_dcache_wb")},
    {"shift-amount-in-last-vgpr", "no VGPR is allocated after it", ON_GFX90A,
     &by_allocation, {IS_SHIFT64}, {IS_ANY},
     .fix = {FIX_BY_HAND}, .remedy = "keep the amount in another register"},
    {0},
};
/* clang-format on */
