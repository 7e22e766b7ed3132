/* Follows values that were never written through the registers, and reports those that matter.
 *
 * Compilers widen loads, and programs copy padding and compute with whole tiles, so a load alone is
 * no fault.  A value matters once it becomes an address or is stored to global memory.  One from
 * global memory also matters once it is compared.  A copy to LDS or scratch is no use.  Where an
 * instruction is not understood, as with those that cross lanes, the taint is dropped.
 */
#include "sim/checks/watch.h"

void report_unwritten(Wave *wave, unsigned lane, Taint taint, const char *use)
{
    const Dispatch *dispatch = wave->dispatch;
    Check check = taint.is_beyond ? CHECK_OUT_OF_BOUNDS : CHECK_UNWRITTEN;
    if (checks_verdict(wave, check, taint.load, NULL) != VERDICT_NEW)
        return;
    const char *deed = taint.is_beyond ? "reads past the end"
                       : !use          ? "updates memory that was never written"
                       : taint.is_lds  ? "reads LDS that was never written"
                                       : "reads memory that was never written";
    Finding finding = {check, witness_now(wave, taint.lane, deed)};
    finding.first.step = taint.load;
    finding.first.now = use ? NULL : wave;
    if (use)
        finding.second = witness_now(wave, lane, use);
    finding.memory = describe_memory(
        dispatch->watch->arena, dispatch,
        taint.is_lds ? NULL : device_find(dispatch->device, taint.address), taint.address);
    Witness update = wave->worker->watch->unwritten_update;
    if (taint.is_lds && !taint.is_beyond && update.step != taint.load)
        finding.third = (Witness){update.step, update.wave, update.lane, NULL, update.deed};
    checks_report(wave, &finding);
}

static void set_taint(Wave *wave, unsigned reg, uint64_t lanes, Taint taint)
{
    wave->watch->tainted_lanes[reg] |= reg < REG_VGPR0 ? UINT64_MAX : lanes;
    wave->watch->taints[reg] = taint;
    register_filter_add(&wave->tainted, reg);
}

/* A register keeps the origin of its first tainted lane. */
void taint_register(Wave *wave, unsigned reg, unsigned lane, Taint taint)
{
    const WaveWatch *watch = wave->watch;
    if (reg >= REG_VCC && reg < REG_VGPR0)
        return;
    bool keeps_origin = watch->tainted_lanes[reg] && watch->taints[reg].load == taint.load;
    set_taint(wave, reg, UINT64_C(1) << lane, keeps_origin ? watch->taints[reg] : taint);
}

uint64_t taint_check_store(const Touch *touch)
{
    Wave *wave = touch->wave;
    uint64_t passed_on = touch->lanes;
    for (unsigned done = 0; done < touch->access->bytes; done += 4) {
        unsigned reg = touch->access->data + done / 4;
        uint64_t lanes = wave->watch->tainted_lanes[reg] & touch->lanes;
        const Taint *taint = &wave->watch->taints[reg];
        passed_on &= lanes;
        if (!lanes || taint->is_padding)
            continue;
        if (touch->allocation) {
            report_unwritten(wave, trailing_zeros(lanes), *taint, "stores a value made from it");
        } else if (!taint->is_lds) {
            Witness *load = &wave->worker->watch->unwritten_update;
            *load =
                witness_now(wave, taint->lane,
                            taint->is_beyond
                                ? "had read past the end of global memory, and copied that to LDS"
                                : "had read memory that was never written, and copied that to LDS");
            load->step = taint->load;
        }
    }
    return touch->allocation ? 0 : passed_on;
}

static void store_to_scratch(Wave *wave, unsigned lane, unsigned reg, uint32_t offset,
                             unsigned bytes)
{
    WaveWatch *watch = wave->watch;
    uint64_t bit = UINT64_C(1) << lane;
    ScratchTaint *end = watch->scratch_taints + watch->scratch_taint_count, *chosen = end;
    for (ScratchTaint *each = watch->scratch_taints; each < end; each++) {
        if (each->offset < offset + bytes && offset < each->offset + each->bytes)
            each->lanes &= ~bit;
        if (each->lanes ? each->offset == offset && each->bytes == bytes : chosen == end)
            chosen = each;
    }
    if (!(watch->tainted_lanes[reg] & bit) || chosen == watch->scratch_taints + MOST_SCRATCH_TAINTS)
        return;
    if (chosen == end || !chosen->lanes)
        *chosen = (ScratchTaint){offset, bytes, 0, watch->taints[reg]};
    chosen->lanes |= bit;
    watch->scratch_taint_count += chosen == end;
}

static void load_from_scratch(Wave *wave, unsigned lane, unsigned reg, uint32_t offset,
                              unsigned bytes)
{
    const WaveWatch *watch = wave->watch;
    for (unsigned i = 0; i < watch->scratch_taint_count; i++) {
        const ScratchTaint *each = &watch->scratch_taints[i];
        if (each->offset == offset && each->bytes == bytes && each->lanes >> lane & 1)
            taint_register(wave, reg, lane, each->taint);
    }
}

/* Spills, and all the variables of unoptimised code, pass through scratch. */
void taint_follow_scratch(Wave *wave, unsigned lane, const Access *access, uint32_t offset)
{
    unsigned bytes = MIN(access->bytes, 4);
    for (unsigned done = 0; done < access->bytes; done += 4) {
        if (access->kind != ACCESS_LOAD)
            store_to_scratch(wave, lane, access->data + done / 4, offset + done, bytes);
        else if (access->has_result)
            load_from_scratch(wave, lane, access->result + done / 4, offset + done, bytes);
    }
}

/* Some of the active lanes, and the origin of one of them. */
typedef struct {
    uint64_t lanes;
    Taint taint;
} Tainted;

static void add_register(const Wave *wave, Tainted *tainted, unsigned reg, uint64_t lanes)
{
    lanes &= wave->watch->tainted_lanes[reg];
    if (lanes && !tainted->lanes)
        tainted->taint = wave->watch->taints[reg];
    tainted->lanes |= lanes;
}

static void add_operand(const Wave *wave, Tainted *tainted, Operand operand, uint64_t lanes)
{
    for (unsigned i = 0; operand.kind == OPERAND_REGISTER && i < operand.size; i++)
        if (operand.value + i < REG_COUNT)
            add_register(wave, tainted, operand.value + i, lanes);
}

static void check_address(Wave *wave, const Step *step, uint64_t exec)
{
    Tainted address = {0};
    add_operand(wave, &address, step->inst[0].operands[SLOT_ADDRESS], exec);
    if (step->unit != UNIT_LDS)
        add_operand(wave, &address, step->inst[0].operands[SLOT_BASE], exec);
    if (address.lanes &&
        (!address.taint.is_lds || isa_format(step->inst[0].opcode) == FORMAT_GLOBAL))
        report_unwritten(wave, trailing_zeros(address.lanes), address.taint,
                         "makes an address from it");
}

static bool has_prefix(Str name, const char *const *prefixes)
{
    while (*prefixes && !str_starts_with(name, str_from(*prefixes)))
        prefixes++;
    return *prefixes;
}

typedef enum { FLOW_NONE, FLOW_COPY, FLOW_SELECT, FLOW_COMPARE, FLOW_BITS, FLOW_COMPUTE } Flow;

/* By the start of the name, after "v_" or "s_". */
static Flow flow_of(const Inst *inst)
{
    const char *const unfollowed[] = {"readlane", "writelane", "readfirstlane", "permlane", "swap",
                                      "movrel",   "cselect",   "cmov",          "pk_mov",   NULL};
    const char *const copies[] = {"mov_b32", "mov_b64", "accvgpr", NULL};
    const char *const bits[] = {"and", "or", "bf", "perm", "pack", "lshl_or", "align", NULL};
    Str name = str_skip(isa_name(inst->opcode), strlen("v_"));
    bool crosses_lanes = inst->encoding >= ENCODING_DPP && inst->encoding <= ENCODING_E64_DPP8;
    if (crosses_lanes || has_prefix(name, unfollowed))
        return FLOW_NONE;
    if (inst->opcode == OP_V_CNDMASK_B32)
        return FLOW_SELECT;
    if (str_starts_with(name, STR("cmp")))
        return FLOW_COMPARE;
    return has_prefix(name, copies) ? FLOW_COPY : has_prefix(name, bits) ? FLOW_BITS : FLOW_COMPUTE;
}

static Tainted taint_of_result(Wave *wave, const Inst *inst, uint64_t exec)
{
    const Operand *operands = inst->operands;
    Flow flow = flow_of(inst);
    Tainted tainted = {0};
    if (flow == FLOW_SELECT) {
        Operand selector = operands[SLOT_SRC2];
        unsigned reg = selector.kind == OPERAND_REGISTER ? selector.value : REG_VCC;
        uint64_t mask = reg <= REG_EXEC ? wave_mask(wave, reg) : 0;
        add_operand(wave, &tainted, operands[SLOT_SRC0], exec & ~mask);
        add_operand(wave, &tainted, operands[SLOT_SRC1], exec & mask);
        return tainted;
    }
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2 && flow != FLOW_NONE; slot++)
        add_operand(wave, &tainted, operands[slot], exec);
    if (isa_traits(inst->opcode) & TRAIT_ACCUMULATES && flow == FLOW_COMPUTE)
        add_operand(wave, &tainted, operands[SLOT_DST], exec);
    if (flow == FLOW_COMPARE && tainted.lanes && !tainted.taint.is_lds)
        report_unwritten(wave, trailing_zeros(tainted.lanes), tainted.taint,
                         "compares a value made from it");
    bool copies_pair = flow == FLOW_COPY && operands[SLOT_DST].size > 1; /* one half may be good */
    if (flow == FLOW_COMPARE || copies_pair ||
        (flow == FLOW_BITS && (tainted.taint.is_lds || tainted.taint.is_padding)))
        return (Tainted){0};
    tainted.taint.is_padding &= flow == FLOW_COPY;
    return tainted;
}

static void taint_result(Wave *wave, const Inst *inst, Tainted tainted)
{
    Operand result = inst->operands[SLOT_DST];
    for (unsigned i = 0; tainted.lanes && result.kind == OPERAND_REGISTER && i < result.size; i++)
        if (result.value + i < REG_VCC || result.value >= REG_VGPR0)
            set_taint(wave, result.value + i, tainted.lanes, tainted.taint);
}

/* One half of an operation on pairs of floats, as if it had operands of one dword. */
static Inst half_of(Inst inst, unsigned half)
{
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        Operand *source = &inst.operands[slot];
        if (source->kind != OPERAND_REGISTER)
            continue;
        source->value += source->modifiers & (half ? OPERAND_OP_SEL_HI : OPERAND_HIGH) ? 1 : 0;
        source->size = 1;
    }
    inst.operands[SLOT_DST].value += half;
    inst.operands[SLOT_DST].size = 1;
    return inst;
}

/* The operations that an instruction does side by side.  Returns how many there are. */
static unsigned list_operations(const Step *step, Inst operations[2])
{
    Opcode opcode = step->inst[0].opcode;
    bool is_pair =
        opcode == OP_V_PK_ADD_F32 || opcode == OP_V_PK_MUL_F32 || opcode == OP_V_PK_FMA_F32;
    unsigned count = is_pair || step->inst[0].encoding == ENCODING_DUAL_X ? 2 : 1;
    for (unsigned i = 0; i < count; i++)
        operations[i] = is_pair ? half_of(step->inst[0], i) : step->inst[i];
    return count;
}

void taint_follow(Wave *wave, const Step *step)
{
    uint64_t *tainted_lanes = wave->watch->tainted_lanes, exec = wave_exec(wave), any = 0;
    for (unsigned i = 0; i < step->register_count; i++)
        any |= tainted_lanes[step->registers[i]];
    if (!any)
        return;
    Inst insts[2];
    unsigned inst_count = list_operations(step, insts);
    Tainted results[2] = {0};
    if (step->unit >= UNIT_SCALAR_MEMORY)
        check_address(wave, step, exec);
    for (unsigned i = 0; (step->unit == UNIT_SCALAR || step->unit == UNIT_VECTOR) && i < inst_count;
         i++)
        results[i] = taint_of_result(wave, &insts[i], exec);
    for (unsigned i = step->read_count; i < step->register_count; i++)
        tainted_lanes[step->registers[i]] &= step->registers[i] < REG_VGPR0 ? 0 : ~exec;
    for (unsigned i = 0; i < inst_count; i++)
        taint_result(wave, &insts[i], results[i]);
}
