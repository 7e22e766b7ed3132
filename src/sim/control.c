/* Program control: branches, calls, waits, barriers, traps, messages and hardware registers. */
#include "isa/abi.h"
#include "sim/checks/checks.h"
#include "sim/device/device.h"
#include "sim/parts.h"

enum {
    HWREG_MODE = 1,
    HWREG_SH_MEM_BASES = 15,
    HWREG_FLAT_SCRATCH_LO = 20,
    HWREG_FLAT_SCRATCH_HI = 21,
    HWREG_IB_STS2 = 28,
    HWREG_SHADER_CYCLES = 29,
};

enum {
    TRAP_DEBUG = 3,
    MESSAGE_INTERRUPT = 1,
    MESSAGE_DEALLOCATE_VGPRS = 3,
    MESSAGE_GET_REALTIME = 0x83
};

static void do_nothing(Wave *wave, const Step *step)
{
    (void)wave;
    (void)step;
}

static void end_program(Wave *wave, const Step *step)
{
    (void)step;
    wave->state = WAVE_ENDED;
}

static void execute_illegal(Wave *wave, const Step *step)
{
    (void)step;
    sim_fault(wave, WHOLE_WAVE, "must never be executed");
}

/* With no debugger attached, llvm.debugtrap goes on. */
static void trap(Wave *wave, const Step *step)
{
    if (step_read(wave, step, SLOT_SRC0) != TRAP_DEBUG)
        sim_fault(wave, WHOLE_WAVE, "traps: the program has stopped itself");
}

static void halt(Wave *wave, const Step *step)
{
    if (step->inst[0].opcode == OP_S_SENDMSGHALT || step_read(wave, step, SLOT_SRC0) & 1)
        sim_fault(wave, WHOLE_WAVE, "halts the wave, and nothing will resume it");
}

static bool is_taken(const Wave *wave, Opcode opcode)
{
    switch (opcode) {
    case OP_S_CBRANCH_SCC0:
        return !wave->sgprs[REG_SCC];
    case OP_S_CBRANCH_SCC1:
        return wave->sgprs[REG_SCC];
    case OP_S_CBRANCH_VCCZ:
        return !wave_mask(wave, REG_VCC);
    case OP_S_CBRANCH_VCCNZ:
        return wave_mask(wave, REG_VCC);
    case OP_S_CBRANCH_EXECZ:
        return !wave_exec(wave);
    case OP_S_CBRANCH_EXECNZ:
        return wave_exec(wave);
    default:
        return true;
    }
}

static void take_branch(Wave *wave, const Step *step)
{
    wave->pc += (uint64_t)(4 * (int64_t)(int16_t)step_read(wave, step, SLOT_SRC0));
}

static void note_call(Wave *wave, const Step *step)
{
    if (wave->call_depth++ >= MAX_CALLS)
        return;
    wave->calls[wave->call_depth - 1] = step;
    wave->call_frames[wave->call_depth - 1] = wave->sgprs[FRAME_POINTER];
}

/* Any other jump is a long branch or a tail call. */
static void note_return(Wave *wave)
{
    const Step *call = wave->call_depth - 1 < MAX_CALLS ? wave->calls[wave->call_depth - 1] : NULL;
    if (wave->call_depth > MAX_CALLS || (call && wave->pc == call->address + call->bytes))
        wave->call_depth--;
}

/* The result, where there is one, is the return address. */
static void branch(Wave *wave, const Step *step)
{
    scalar_write(wave, &step->scalars[SLOT_DST], wave->pc);
    if (is_taken(wave, step->inst[0].opcode))
        take_branch(wave, step);
}

static void call(Wave *wave, const Step *step)
{
    note_call(wave, step);
    branch(wave, step);
}

/* A subvector loop runs once for each half of the wave that has active lanes.  Its register holds
 * the other half's exec meanwhile. */
static void begin_subvector_loop(Wave *wave, const Step *step)
{
    uint32_t *exec = &wave->sgprs[REG_EXEC];
    if (!exec[0] && !exec[1]) {
        take_branch(wave, step);
        return;
    }
    scalar_write(wave, &step->scalars[SLOT_DST], exec[0] ? exec[1] : 0);
    if (exec[0])
        exec[1] = 0;
}

static void end_subvector_loop(Wave *wave, const Step *step)
{
    uint32_t *exec = &wave->sgprs[REG_EXEC], saved = (uint32_t)step_read(wave, step, SLOT_DST);
    if (exec[1]) {
        exec[0] = saved;
    } else if (saved) {
        scalar_write(wave, &step->scalars[SLOT_DST], exec[0]);
        wave_set_pair(wave, REG_EXEC, (uint64_t)saved << 32);
        take_branch(wave, step);
    }
}

static void jump(Wave *wave, const Step *step)
{
    uint64_t target = step_read(wave, step, SLOT_SRC0);
    scalar_write(wave, &step->scalars[SLOT_DST], wave->pc);
    wave->pc = target;
    if (step->inst[0].opcode == OP_S_SWAPPC_B64)
        note_call(wave, step);
    else
        note_return(wave);
    if (wave->dispatch->allocator_address)
        heap_follow_jump(wave);
}

static void add_to_pc(Wave *wave, const Step *step)
{
    wave->pc += step_read(wave, step, SLOT_SRC0);
}

static void get_pc(Wave *wave, const Step *step)
{
    scalar_write(wave, &step->scalars[SLOT_DST], wave->pc);
}

static void wait_for_counters(Wave *wave, const Step *step)
{
    sim_wait(wave, step->plan);
}

static void send_message(Wave *wave, const Step *step)
{
    const Dispatch *dispatch = wave->dispatch;
    if (target_has(&dispatch->target, FEATURE_DEALLOC_VGPRS) &&
        step_read(wave, step, SLOT_SRC0) == MESSAGE_DEALLOCATE_VGPRS)
        sim_fill_with_junk(dispatch, wave->vgprs, dispatch->vgpr_count * sizeof(Row), 0);
    if (dispatch->device && step_read(wave, step, SLOT_SRC0) == MESSAGE_INTERRUPT)
        device_serve_hostcalls(wave);
    sim_issue(wave, 1 << STREAM_SCALAR, 0);
}

/* Time must go forwards, and be the same in every run.  It speeds up for a wave that keeps reading
 * it, or a loop that waits for a second to pass would take minutes. */
static uint64_t read_time(Wave *wave)
{
    enum { LEAST_TICKS = 64, MOST_TICKS = 1 << 16, STEADY_READINGS = 1 << 10 };
    const Device *device = wave->dispatch->device;
    wave->time += MIN(MAX(wave->time / STEADY_READINGS, LEAST_TICKS), MOST_TICKS);
    wave->worker->latest_time = MAX(wave->worker->latest_time, wave->time);
    return wave->time + (device ? device->queue->start_time : 0);
}

static void get_cycles(Wave *wave, const Step *step)
{
    scalar_write(wave, &step->scalars[SLOT_DST], read_time(wave));
}

/* Every other question is about queues and trap handlers, and the answer is zero. */
static void ask(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    uint64_t answer = 0;
    if (opcode == OP_S_GET_WAVEID_IN_WORKGROUP)
        answer = wave->index;
    else if (opcode == OP_S_MEMTIME || opcode == OP_S_MEMREALTIME ||
             step_read(wave, step, SLOT_SRC0) == MESSAGE_GET_REALTIME)
        answer = read_time(wave);
    scalar_write(wave, &step->scalars[SLOT_DST], answer);
    sim_issue(wave, 1 << STREAM_SCALAR, 1 << STREAM_SCALAR);
}

typedef struct {
    unsigned id, offset;
    uint32_t mask;
    uint32_t *home; /* NULL for a register that the simulator does not keep */
} HardwareField;

static HardwareField hardware_field(Wave *wave, const Step *step)
{
    uint32_t code = (uint32_t)step_read(wave, step, SLOT_SRC0);
    HardwareField field = {.id = code & 63, .offset = code >> 6 & 31};
    field.mask = (uint32_t)(low_mask((code >> 11 & 31) + 1) << field.offset);
    if (field.id == HWREG_MODE)
        field.home = &wave->mode;
    else if (wave->dispatch->target.generation >= GFX10 &&
             (field.id == HWREG_FLAT_SCRATCH_LO || field.id == HWREG_FLAT_SCRATCH_HI))
        field.home = &wave->sgprs[REG_FLAT_SCRATCH + field.id - HWREG_FLAT_SCRATCH_LO];
    return field;
}

/* A cluster's id is 1 to 15, and any will do. */
static uint32_t cluster_status(const Worker *worker)
{
    enum { ID_AT = 6, IDS = 15, MEMBER_AT = 21 };
    unsigned size = worker->dispatch->cluster_groups;
    return size ? (uint32_t)((worker->group / size % IDS + 1) << ID_AT | worker->group % size
                                                                             << MEMBER_AT)
                : 0;
}

/* Status, identity and exception registers read as zero. */
static void get_register(Wave *wave, const Step *step)
{
    HardwareField field = hardware_field(wave, step);
    uint32_t value = field.home ? *field.home : 0;
    if (field.id == HWREG_SH_MEM_BASES)
        value = (uint32_t)(PRIVATE_APERTURE >> 48 | SHARED_APERTURE >> 48 << 16);
    else if (field.id == HWREG_IB_STS2)
        value = cluster_status(wave->worker);
    else if (field.id == HWREG_SHADER_CYCLES)
        value = (uint32_t)read_time(wave);
    scalar_write(wave, &step->scalars[SLOT_DST], (value & field.mask) >> field.offset);
}

static void set_vgpr_msb_bits(Wave *wave, uint32_t mode)
{
    uint32_t mask = mode_of_vgpr_msb(UINT8_MAX);
    wave->mode = (wave->mode & ~mask) | (mode & mask);
}

static void set_vgpr_msb(Wave *wave, const Step *step)
{
    set_vgpr_msb_bits(wave, mode_of_vgpr_msb((uint8_t)step_read(wave, step, SLOT_SRC0)));
}

static void set_register(Wave *wave, const Step *step)
{
    HardwareField field = hardware_field(wave, step);
    uint32_t value = (uint32_t)step_read(wave, step, SLOT_SRC1) << field.offset;
    if (field.home)
        *field.home = (*field.home & ~field.mask) | (value & field.mask);
    if (wave->dispatch->target.generation >= GFX10)
        wave->mode &= ~(uint32_t)MODE_GPR_INDEXING;
    if (field.id == HWREG_MODE && step->inst[0].opcode == OP_S_SETREG_IMM32_B32 &&
        target_has(&wave->dispatch->target, FEATURE_SETREG_VGPR_MSB_BUG))
        set_vgpr_msb_bits(wave, (uint32_t)step_read(wave, step, SLOT_SRC1));
    wave->step->successor = NULL; /* which was decoded for the bits of the last time */
}

static void set_mode(Wave *wave, const Step *step)
{
    unsigned shift =
        step->inst[0].opcode == OP_S_ROUND_MODE ? MODE_ROUND_32_SHIFT : MODE_DENORM_32_SHIFT;
    uint32_t value = step_read(wave, step, SLOT_SRC0) & 15;
    wave->mode = (wave->mode & ~(15u << shift)) | value << shift;
}

/* M0 holds the index in its low byte, and which operands it applies to in bits 12 to 15. */
static void set_indexing(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    uint32_t *m0 = &wave->sgprs[REG_M0];
    bool turns_on = opcode == OP_S_SET_GPR_IDX_ON;
    uint32_t index = step_read(wave, step, SLOT_SRC0) & 0xff;
    uint32_t operands = step_read(wave, step, turns_on ? SLOT_SRC1 : SLOT_SRC0) & 15;
    if (turns_on || opcode == OP_S_SET_GPR_IDX_IDX)
        *m0 = (*m0 & ~0xffu) | index;
    if (turns_on || opcode == OP_S_SET_GPR_IDX_MODE)
        *m0 = (*m0 & ~0xf000u) | operands << 12;
    if (turns_on)
        wave->mode |= MODE_GPR_INDEXING;
    else if (opcode == OP_S_SET_GPR_IDX_OFF)
        wave->mode &= ~(uint32_t)MODE_GPR_INDEXING;
}

/* Caches are not modelled, but these instructions are all that is left of a fence.  A loop around
 * one may wait for another work-group, even with plain loads. */
static void fence(Wave *wave, const Step *step)
{
    wave->worker->has_fenced = true;
    if (wave->watch)
        watch_cache_control(wave, &step->inst[0]);
}

/* These also count like a load or a store. */
static void control_cache(Wave *wave, const Step *step)
{
    fence(wave, step);
    bool is_load = step->inst[0].opcode == OP_GLOBAL_INV;
    sim_issue(wave, 1 << (is_load ? STREAM_VECTOR_IN_ORDER : STREAM_STORE_IN_ORDER), 0);
}

static void invalidate_scalar_cache(Wave *wave, const Step *step)
{
    (void)step;
    wave->worker->has_invalidated_scalar_cache = true;
}

/* Hints, hazard padding, control of the smaller caches, and branches that only a debugger takes. */
static bool has_no_effect(Opcode opcode)
{
    static const uint16_t opcodes[] = {
        OP_S_NOP,
        OP_S_SLEEP,
        OP_S_SLEEP_VAR,
        OP_S_WAKEUP,
        OP_S_SETPRIO,
        OP_S_SETPRIO_INC_WG,
        OP_S_MONITOR_SLEEP,
        OP_S_WAKEUP_BARRIER,
        OP_S_CLAUSE,
        OP_S_DELAY_ALU,
        OP_S_WAITCNT_DEPCTR,
        OP_S_WAIT_EVENT,
        OP_S_VERSION,
        OP_S_SET_INST_PREFETCH_DISTANCE,
        OP_S_INCPERFLEVEL,
        OP_S_DECPERFLEVEL,
        OP_S_TTRACEDATA,
        OP_S_TTRACEDATA_IMM,
        OP_S_ICACHE_INV,
        OP_S_CBRANCH_CDBGSYS,
        OP_S_CBRANCH_CDBGUSER,
        OP_S_CBRANCH_CDBGSYS_OR_USER,
        OP_S_CBRANCH_CDBGSYS_AND_USER,
        OP_S_DCACHE_WB,
        OP_S_DCACHE_WB_VOL,
        OP_S_DCACHE_DISCARD,
        OP_S_DCACHE_DISCARD_X2,
        OP_S_GL1_INV,
        OP_S_ATC_PROBE,
        OP_S_ATC_PROBE_BUFFER,
        OP_S_PREFETCH_INST,
        OP_S_PREFETCH_INST_PC_REL,
        OP_S_PREFETCH_DATA,
        OP_S_PREFETCH_DATA_PC_REL,
        OP_S_BUFFER_PREFETCH_DATA,
        OP_FLAT_PREFETCH_B8,
        OP_GLOBAL_PREFETCH_B8,
        OP_V_NOP,
        OP_V_PIPEFLUSH,
        OP_V_CLREXCP,
        OP_DS_NOP,
        OP_BUFFER_GL0_INV,
    };
    for (size_t i = 0; i < COUNT_OF(opcodes); i++) {
        if (opcodes[i] == opcode)
            return true;
    }
    return false;
}

static Handler *find_flow_handler(Opcode opcode)
{
    switch (opcode) {
    case OP_S_BRANCH:
    case OP_S_CBRANCH_SCC0:
    case OP_S_CBRANCH_SCC1:
    case OP_S_CBRANCH_VCCZ:
    case OP_S_CBRANCH_VCCNZ:
    case OP_S_CBRANCH_EXECZ:
    case OP_S_CBRANCH_EXECNZ:
        return branch;
    case OP_S_CALL_B64:
        return call;
    case OP_S_SUBVECTOR_LOOP_BEGIN:
        return begin_subvector_loop;
    case OP_S_SUBVECTOR_LOOP_END:
        return end_subvector_loop;
    case OP_S_SETPC_B64:
    case OP_S_SWAPPC_B64:
        return jump;
    case OP_S_GETPC_B64:
        return get_pc;
    case OP_S_ENDPGM:
    case OP_S_ENDPGM_SAVED:
    case OP_S_ENDPGM_ORDERED_PS_DONE:
        return end_program;
    case OP_S_CODE_END:
    case OP_V_ILLEGAL:
        return execute_illegal;
    case OP_S_TRAP:
        return trap;
    case OP_S_SETHALT:
    case OP_S_SENDMSGHALT:
        return halt;
    case OP_S_BARRIER:
    case OP_S_BARRIER_SIGNAL:
    case OP_S_BARRIER_SIGNAL_ISFIRST:
    case OP_S_BARRIER_WAIT:
    case OP_S_BARRIER_INIT:
    case OP_S_BARRIER_JOIN:
    case OP_S_BARRIER_LEAVE:
        return sim_execute_barrier;
    case OP_S_GET_BARRIER_STATE:
        return sim_execute_barrier_state;
    case OP_S_ADD_PC_I64:
        return add_to_pc;
    default:
        return NULL;
    }
}

static Handler *find_state_handler(Opcode opcode)
{
    switch (opcode) {
    case OP_S_SENDMSG:
        return send_message;
    case OP_S_SENDMSG_RTN_B32:
    case OP_S_SENDMSG_RTN_B64:
    case OP_S_MEMTIME:
    case OP_S_MEMREALTIME:
    case OP_S_GET_WAVEID_IN_WORKGROUP:
        return ask;
    case OP_S_GETREG_B32:
        return get_register;
    case OP_S_SETREG_B32:
    case OP_S_SETREG_IMM32_B32:
        return set_register;
    case OP_S_SET_VGPR_MSB:
        return set_vgpr_msb;
    case OP_S_GET_SHADER_CYCLES_U64:
        return get_cycles;
    case OP_S_ROUND_MODE:
    case OP_S_DENORM_MODE:
        return set_mode;
    case OP_S_SET_GPR_IDX_ON:
    case OP_S_SET_GPR_IDX_OFF:
    case OP_S_SET_GPR_IDX_IDX:
    case OP_S_SET_GPR_IDX_MODE:
        return set_indexing;
    case OP_BUFFER_GL1_INV:
    case OP_BUFFER_WBL2:
    case OP_BUFFER_INVL2:
    case OP_BUFFER_INV:
    case OP_BUFFER_WBINVL1:
    case OP_BUFFER_WBINVL1_SC:
    case OP_BUFFER_WBINVL1_VOL:
        return fence;
    case OP_GLOBAL_INV:
    case OP_GLOBAL_WB:
    case OP_GLOBAL_WBINV:
        return control_cache;
    case OP_S_DCACHE_INV:
    case OP_S_DCACHE_INV_VOL:
        return invalidate_scalar_cache;
    default:
        return has_no_effect(opcode) ? do_nothing : NULL;
    }
}

bool sim_bind_control(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    WaitCounts wait = {0};
    /* GFX12 keeps s_waitcnt, but ignores its counts. */
    bool waits_for_all =
        inst->opcode == OP_S_WAIT_IDLE ||
        (inst->opcode == OP_S_WAITCNT && target_has(target, FEATURE_SPLIT_COUNTERS));
    if (waits_for_all || isa_read_wait(target, inst, &wait)) {
        step->execute = wait_for_counters;
        step->plan = arena_copy(arena, &wait, sizeof wait);
    } else if (!(step->execute = find_flow_handler(inst->opcode))) {
        step->execute = find_state_handler(inst->opcode);
    }
    step->unit = UNIT_CONTROL;
    return step->execute != NULL;
}
