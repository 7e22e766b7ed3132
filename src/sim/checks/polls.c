/* Recognises the atomic loads that look like plain ones, by the code that follows them.
 *
 * In optimised code that is a short loop around the load.  Unoptimised code has no short loops, but
 * there clang passes the result of every atomic load through a temporary in memory.
 */
#include "sim/checks/watch.h"

/* In instructions. */
enum { LONGEST_SPIN = 24, LONGEST_TRAIL = 48 };

static bool accesses_memory(const Inst *inst)
{
    return isa_traits(inst->opcode) & (TRAIT_LOADS | TRAIT_STORES);
}

bool writes_operand(const Target *target, const Inst *inst, Operand operand)
{
    RegisterRange ranges[MAX_REGISTER_RANGES];
    for (unsigned i = operand.kind == OPERAND_REGISTER ? isa_writes(target, inst, ranges) : 0;
         i-- > 0;)
        if (ranges[i].first < operand.value + operand.size &&
            operand.value < ranges[i].first + ranges[i].size)
            return true;
    return false;
}

/* Whether the operand may differ from one trip to the next.  Compilers often load the same address
 * into it each time. */
static bool varies(const Target *target, const Inst *loop, unsigned count, Operand operand,
                   bool may_be_copied)
{
    for (const Inst *inst = loop; inst < loop + count; inst++) {
        if (writes_operand(target, inst, operand) &&
            (!may_be_copied || inst->opcode != OP_V_MOV_B32 ||
             varies(target, loop, count, inst->operands[SLOT_SRC0], false)))
            return true;
    }
    return false;
}

/* A compiler would have hoisted a plain load whose address stays the same, unless the loop stores
 * or has a barrier. */
static bool spins_on(const Dispatch *dispatch, const Inst *load, uint64_t start, uint64_t end)
{
    Inst loop[2 * LONGEST_SPIN];
    const Inst *found = NULL;
    unsigned count = 0;
    Step step;
    for (uint64_t at = start; at < end; at += step.bytes) {
        if (count + 2 > COUNT_OF(loop) || !sim_disassemble(dispatch, at, &step))
            return false;
        const Inst *inst = &step.inst[0];
        if (isa_traits(inst->opcode) & TRAIT_STORES || inst->opcode == OP_S_BARRIER ||
            inst->opcode == OP_S_BARRIER_WAIT || inst->opcode == OP_S_SWAPPC_B64)
            return false;
        if (inst->opcode == load->opcode && inst->modifiers.offset == load->modifiers.offset)
            found = &loop[count];
        loop[count++] = *inst;
        if (inst->encoding == ENCODING_DUAL_X)
            loop[count++] = inst[1];
    }
    return found && !varies(&dispatch->target, loop, count, found->operands[SLOT_ADDRESS], true) &&
           !varies(&dispatch->target, loop, count, found->operands[SLOT_BASE], false);
}

static uint64_t branch_target(const Inst *branch, uint64_t next)
{
    return next + (uint64_t)(4 * (int64_t)(int16_t)branch->operands[SLOT_SRC0].value);
}

/* The load may be in the loop, or be its first iteration, peeled off. */
static bool is_spin_load(const Dispatch *dispatch, const Step *load)
{
    uint64_t at = load->address + load->bytes;
    Step step;
    for (unsigned i = 0; i < LONGEST_SPIN && sim_disassemble(dispatch, at, &step); i++) {
        const Inst *inst = &step.inst[0];
        at += step.bytes;
        if (isa_traits(inst->opcode) & TRAIT_BRANCH && branch_target(inst, at) < at)
            return spins_on(dispatch, &load->inst[0], branch_target(inst, at), at);
        if (accesses_memory(inst) && inst->opcode != load->inst[0].opcode)
            return false;
    }
    return false;
}

bool is_in_loop(const Dispatch *dispatch, const Step *load)
{
    enum { LONGEST_LOOP = 256 };
    uint64_t at = load->address;
    Step step;
    for (unsigned i = 0; i < LONGEST_LOOP && sim_disassemble(dispatch, at, &step); i++) {
        const Inst *inst = &step.inst[0];
        at += step.bytes;
        if (inst->opcode == OP_S_ENDPGM || inst->opcode == OP_S_BARRIER)
            return false;
        if (isa_traits(inst->opcode) & TRAIT_BRANCH && branch_target(inst, at) <= load->address)
            return true;
    }
    return false;
}

/* ---- Unoptimised code ---- */

/* The instructions from a load on, as far as they have been followed. */
typedef struct {
    const Target *target;
    Inst insts[LONGEST_TRAIL];
} Trail;

/* A dword as the instruction at `writer` left it, or as it was before the trail if that is -1. */
typedef struct {
    int writer;
    Operand operand;
} Origin;

static bool is_copy(const Inst *inst)
{
    return inst->opcode == OP_V_MOV_B32 || inst->opcode == OP_V_MOV_B64 ||
           inst->opcode == OP_V_PK_MOV_B32 || inst->opcode == OP_S_MOV_B32 ||
           inst->opcode == OP_S_MOV_B64;
}

/* Of the first dword of an operand of the instruction at `reader`, looking through copies. */
static Origin origin_of(const Trail *trail, int reader, Slot slot)
{
    Origin origin = {reader, trail->insts[reader].operands[slot]};
    for (origin.operand.size = 1; --origin.writer >= 0;) {
        const Inst *inst = &trail->insts[origin.writer];
        if (!writes_operand(trail->target, inst, origin.operand))
            continue;
        if (!is_copy(inst) || inst->operands[SLOT_DST].value != origin.operand.value)
            break;
        origin.operand = inst->operands[SLOT_SRC0];
        origin.operand.size = 1;
    }
    return origin;
}

static bool have_same_address(const Trail *trail, int first, int second)
{
    Origin a = origin_of(trail, first, SLOT_ADDRESS), b = origin_of(trail, second, SLOT_ADDRESS);
    return a.writer == b.writer && a.operand.kind == b.operand.kind &&
           a.operand.value == b.operand.value &&
           trail->insts[first].modifiers.offset == trail->insts[second].modifiers.offset;
}

static bool reads_result(const Trail *trail, int reader, int writer)
{
    return origin_of(trail, reader, SLOT_SRC0).writer == writer ||
           origin_of(trail, reader, SLOT_SRC1).writer == writer;
}

/* Adds instructions up to the next access to memory or change of control, and gives its index. */
static int extend(Trail *trail, const Dispatch *dispatch, int last, uint64_t *address)
{
    Step step;
    while (last + 1 < LONGEST_TRAIL && sim_disassemble(dispatch, *address, &step)) {
        const Inst *inst = &step.inst[0];
        trail->insts[++last] = *inst;
        *address += step.bytes;
        if (accesses_memory(inst) || isa_traits(inst->opcode) & TRAIT_BRANCH ||
            inst->opcode == OP_S_SETPC_B64 || inst->opcode == OP_S_SWAPPC_B64)
            return last;
    }
    return 0;
}

static bool stores_result(const Trail *trail, int index, int writer)
{
    return isa_traits(trail->insts[index].opcode) & TRAIT_STORES &&
           origin_of(trail, index, SLOT_DATA).writer == writer;
}

/* Whether the result at `value` is compared or returned, perhaps after some of its bits are masked.
 */
static bool is_tested(Trail *trail, const Dispatch *dispatch, const Step *load, int value,
                      uint64_t address)
{
    for (int at = value, end; (end = extend(trail, dispatch, at, &address));) {
        while (++at < end) {
            Str name = isa_name(trail->insts[at].opcode);
            if (!str_starts_with(name, STR("v_")) || !reads_result(trail, at, value))
                continue;
            if (str_starts_with(name, STR("v_cmp")))
                return is_in_loop(dispatch, load);
            value = trail->insts[at].opcode == OP_V_AND_B32 ? at : value;
        }
        if (trail->insts[end].opcode == OP_S_SETPC_B64) {
            trail->insts[end].operands[SLOT_SRC0] = operand_register(REG_VGPR0, 1);
            return reads_result(trail, end, value);
        }
        if (!(isa_traits(trail->insts[end].opcode) & TRAIT_LOADS))
            return false;
    }
    return false;
}

/* The temporary alone could be a variable.  But it is rare for a variable to be stored again at
 * once, or to decide a loop that has no barrier. */
static bool passes_through_temporary(const Dispatch *dispatch, const Step *load)
{
    Trail trail = {&dispatch->target, {load->inst[0]}};
    uint64_t address = load->address + load->bytes;
    int store = extend(&trail, dispatch, 0, &address);
    if (!store || !stores_result(&trail, store, 0))
        return false;
    int reload = extend(&trail, dispatch, store, &address);
    if (!reload || !(isa_traits(trail.insts[reload].opcode) & TRAIT_LOADS) ||
        !have_same_address(&trail, store, reload))
        return false;
    int next = extend(&trail, dispatch, reload, &(uint64_t){address});
    return (next && stores_result(&trail, next, reload)) ||
           is_tested(&trail, dispatch, load, reload, address);
}

bool is_waiting_load(const Dispatch *dispatch, const Step *load)
{
    return is_spin_load(dispatch, load) || passes_through_temporary(dispatch, load);
}
