/* Verifies one instruction of the machine IR.  A pseudo-operation must fit its row of the table.  A
 * real one must pass the ISA's validator, with physical registers standing in for virtual ones.
 */
#include "isa/codes.h"
#include "mir/verifier.h"

static bool is_register(Operand operand)
{
    return operand.kind == OPERAND_REGISTER || operand.kind == OPERAND_VIRTUAL;
}

static bool is_allocated(const Verifier *v, Bank bank)
{
    return v->stage & (bank == BANK_SGPR ? STAGE_SCALARS_ALLOCATED : STAGE_VECTORS_ALLOCATED);
}

static void verify_physical(const Verifier *v, Operand operand, bool is_result)
{
    const MirFunc *func = v->func;
    Bank bank = bank_of_register(operand.value);
    const char *problem = check_register(func->target, operand.value, operand.size);
    verifier_require(v, !problem, "%s", problem);
    verifier_require(v,
                     !is_result || operand.value < REG_FLAT_SCRATCH_BASE || bank != BANK_SGPR ||
                         operand.value == REG_SCC,
                     "this register cannot be written");
    verifier_require(v, bank != BANK_AGPR || func->has_bank[bank],
                     "a function that uses AGPRs lists one among its 'registers'");
    /* set.inactive.chain.arg reads only lanes that no value lives in. */
    bool reads_inactive_lanes = func->is_chained && !is_result && bank == BANK_VGPR &&
                                v->inst->opcode == OP_V_CNDMASK_B32 && v->inst->lanes;
    if (!is_general_register(operand) || is_allocated(v, bank) || reads_inactive_lanes)
        return;
    for (unsigned i = 0; i < operand.size; i++)
        verifier_require(
            v,
            set_has(&func->reserved[bank], index_in_bank(operand.value) + i) &&
                (bank == BANK_SGPR || v->stage & STAGE_STRICT_MODES),
            "the allocator may give this register to another value; use a virtual one");
}

static void verify_fixed(const Verifier *v, const MirOperand *operand)
{
    const MirFunc *func = v->func;
    Bank bank = mir_bank(func, operand->operand);
    unsigned first = index_in_bank(operand->reg), size = operand->operand.size;
    verifier_require(v, operand->reg == REG_VCC || pseudo_has(v->inst->opcode, PSEUDO_BINDS),
                     "this operation cannot ask for a particular register");
    verifier_require(v,
                     bank_of_register(operand->reg) == bank &&
                         first + size <= (bank == BANK_SGPR ? REG_VCC_HI + 1
                                                            : mir_bank_size(func->target, bank)),
                     "the fixed register is not of the operand's class");
    bool is_address = v->inst->opcode != MIR_ASSEMBLY && v->inst->opcode != MIR_ENTRY &&
                      operand == v->inst->operands + v->inst->result_count && size == 2;
    verifier_require(v,
                     !is_address || bank != BANK_SGPR || first % 2 == 0 ||
                         (v->inst->opcode == MIR_RETURN && func->is_entry),
                     "an address to jump to starts at an even SGPR");
}

static void verify_tie(const Verifier *v, const MirOperand *source)
{
    const MirInst *inst = v->inst;
    const MirOperand *result = &inst->operands[source->reg];
    verifier_require(v,
                     source >= inst->operands + inst->result_count &&
                         source->reg < inst->result_count && !(source->flags & MIR_FIXED),
                     "only a source can be tied, and only to a result");
    verifier_require(v,
                     is_virtual(result) && result->operand.size == source->operand.size &&
                         mir_bank(v->func, result->operand) == mir_bank(v->func, source->operand),
                     "a tied source and its result must be virtual registers of one class");
    for (const MirOperand *other = inst->operands + inst->result_count; other < source; other++)
        verifier_require(
            v, !is_virtual(other) || !(other->flags & MIR_TIED) || other->reg != source->reg,
            "two sources are tied to one result");
}

static void verify_virtual(const Verifier *v, const MirOperand *operand)
{
    const MirFunc *func = v->func;
    uint32_t id = operand->operand.value, size = operand->operand.size;
    verifier_require(
        v,
        id && id < func->registers.count && size && size <= 8 * sizeof operand->dying &&
            func->registers.data[id].place + size <= func->registers.data[id].tuple_size,
        "an operand is no part of a virtual register");
    verifier_require(v, !is_allocated(v, func->registers.data[id].bank),
                     "%%%u is virtual, but its bank is already allocated", id);
    if (operand->flags & MIR_FIXED)
        verify_fixed(v, operand);
    if (operand->flags & MIR_TIED)
        verify_tie(v, operand);
}

static bool has_shape(const Verifier *v, Operand operand, OperandShape shape)
{
    const MirFunc *func = v->func;
    bool is_constant = operand.kind == OPERAND_INLINE || operand.kind == OPERAND_LITERAL;
    unsigned size = is_register(operand) ? operand.size : 0;
    unsigned sgprs = mir_bank(func, operand) == BANK_SGPR ? size : 0;
    Inst export = {OP_EXP, .modifiers.export_target = (uint8_t)MIN(operand.value, UINT8_MAX)};
    switch (shape) {
    case SHAPE_DWORD:
        return size == 1 && operand.value != (operand.kind == OPERAND_REGISTER ? REG_SCC : 0);
    case SHAPE_VALUE:
        return size == 1 || is_constant;
    case SHAPE_TUPLE:
        return operand.kind == OPERAND_VIRTUAL;
    case SHAPE_VGPR:
    case SHAPE_VGPRS:
        return size && mir_bank(func, operand) == BANK_VGPR && (size == 1 || shape == SHAPE_VGPRS);
    case SHAPE_SCALAR:
        return is_constant || sgprs == 1;
    case SHAPE_ADDRESS:
        return sgprs == 1 || sgprs == 2;
    case SHAPE_PAIR:
        return sgprs == 2;
    case SHAPE_MASK:
        return is_constant || sgprs == func->target->wave_size / 32u;
    case SHAPE_GENERAL:
        return size == 1 && (operand.kind == OPERAND_VIRTUAL || is_general_register(operand));
    case SHAPE_ALLOCATED:
        return size == 1 && is_general_register(operand) &&
               is_allocated(v, mir_bank(func, operand));
    case SHAPE_SLOT:
        return operand.kind == OPERAND_IMMEDIATE &&
               operand.value < func->frame.slot_counts[mir_bank(func, v->inst->operands->operand)];
    case SHAPE_EXPORT_TARGET:
        return !operand.kind ||
               (operand.kind == OPERAND_IMMEDIATE && !isa_validate(func->target, &export));
    default:
        return operand.kind == OPERAND_IMMEDIATE;
    }
}

/* Counts from the first result, or else from the first source. */
static void require_shape(const Verifier *v, bool is_result, unsigned index, OperandShape shape)
{
    static const char descriptions[SHAPE_COUNT][48] = {
        [SHAPE_DWORD] = "one register",
        [SHAPE_VALUE] = "one register or a constant",
        [SHAPE_TUPLE] = "a virtual register",
        [SHAPE_VGPR] = "one VGPR",
        [SHAPE_VGPRS] = "VGPRs",
        [SHAPE_SCALAR] = "one SGPR or a constant",
        [SHAPE_ADDRESS] = "one or two SGPRs",
        [SHAPE_PAIR] = "a pair of SGPRs",
        [SHAPE_MASK] = "a lane mask",
        [SHAPE_GENERAL] = "one SGPR, VGPR or AGPR",
        [SHAPE_ALLOCATED] = "one register of a bank that is allocated",
        [SHAPE_NUMBER] = "a number",
        [SHAPE_SLOT] = "one of the function's spill slots",
        [SHAPE_EXPORT_TARGET] = "an export target",
    };
    const MirInst *inst = v->inst;
    unsigned at = is_result ? index : inst->result_count + index;
    bool is_there = at < (is_result ? inst->result_count : inst->operand_count);
    if (shape != SHAPE_NONE)
        verifier_require(
            v, has_shape(v, is_there ? inst->operands[at].operand : (Operand){0}, shape),
            "%s %u must be %s", is_result ? "result" : "source", index + 1, descriptions[shape]);
}

/* What the function, more than the table, asks of calls and returns. */
static void verify_linkage(const Verifier *v)
{
    const MirFunc *func = v->func;
    const MirInst *inst = v->inst;
    if (inst->opcode == MIR_CALL)
        verifier_require(v, inst->convention && func->has_calls,
                         "a call needs the note 'convention', and its function 'has_calls'");
    if (inst->opcode == MIR_RETURN && !func->is_entry)
        require_shape(v, false, 0, SHAPE_PAIR);
    if (inst->opcode == MIR_TAIL_CALL && func->chains)
        require_shape(v, false, 1, SHAPE_MASK);
    if (inst->opcode == MIR_TAIL_CALL)
        verifier_require(v, func->chains || !func->is_entry, "a kernel makes no tail call");
    mir_each_result (result, v->inst)
        verifier_require(
            v, inst->opcode == MIR_ASSEMBLY || !is_virtual(result) || result->flags & MIR_FIXED,
            "an input, or the result of a call, needs the note 'fixed'");
}

static void verify_pseudo(const Verifier *v)
{
    const MirInst *inst = v->inst;
    const Pseudo *pseudo = pseudo_of(inst->opcode);
    const char *problem = find_pseudo_problem(inst->opcode, inst->memory, PSEUDO_IN_MIR, v->stage);
    verifier_require(v, !problem, "%s", problem);
    verifier_require(v, !inst->encoding && !has_any_modifier(&inst->modifiers),
                     "this operation takes no encoding or modifier");
    require_shape(v, true, 0, pseudo->result);
    unsigned results = pseudo->result != SHAPE_NONE, sources = 0;
    for (; sources < COUNT_OF(pseudo->sources) && pseudo->sources[sources]; sources++)
        require_shape(v, false, sources, pseudo->sources[sources]);
    const MirOperand *tied = inst->opcode == MIR_WRITE_INDEXED ? &inst->operands[1] : NULL;
    mir_each_operand (operand, v->inst)
        verifier_require(v,
                         !operand->operand.modifiers && !operand->operand.select &&
                             (pseudo->flags & PSEUDO_BINDS || !is_virtual(operand) ||
                              operand->flags == (operand == tied ? MIR_TIED : 0)),
                         "an operand of this operation has a wrong modifier or flag");
    if (pseudo->flags & PSEUDO_BINDS) {
        verify_linkage(v);
        return;
    }
    verifier_require(v, inst->result_count == results && inst->operand_count <= results + sources,
                     "this operation has too many operands");
    if (results && inst->operand_count == 2 && is_register(inst->operands[1].operand)) {
        Bank to = mir_bank(v->func, inst->operands[0].operand);
        Bank from = mir_bank(v->func, inst->operands[1].operand);
        verifier_require(
            v, to == from || (is_copy(inst) && to != BANK_SGPR),
            "nothing is copied from a vector register to an SGPR, or swapped between banks");
    }
}

/* Operands share a stand-in if the allocator must give them the same registers. */
static Operand stand_in(const Verifier *v, const Inst *so_far, const MirOperand *operand,
                        unsigned next[BANK_COUNT])
{
    enum { WIDEST_ALIGNMENT = 4 };
    Operand physical = operand->operand;
    Bank bank = mir_bank(v->func, physical);
    if (!is_virtual(operand))
        return physical;
    physical.kind = OPERAND_REGISTER;
    physical.value = operand->flags & MIR_FIXED ? operand->reg : next[bank];
    next[bank] += align_up(physical.size, WIDEST_ALIGNMENT);
    for (const MirOperand *other = v->inst->operands; other < operand; other++) {
        bool is_same = operand->flags & MIR_TIED
                           ? other == &v->inst->operands[operand->reg]
                           : is_virtual(other) && other->operand.value == operand->operand.value &&
                                 other >= v->inst->operands + v->inst->result_count;
        if (is_same && other->slot < SLOT_COUNT)
            physical.value = so_far->operands[other->slot].value;
    }
    return physical;
}

static Inst with_stand_ins(const Verifier *v)
{
    enum { PAST_RESERVED_SGPRS = 48 };
    MirInst *source = v->inst;
    Inst inst = {source->opcode, source->encoding, .modifiers = source->modifiers};
    unsigned next[BANK_COUNT] = {REG_SGPR0 + PAST_RESERVED_SGPRS, REG_VGPR0, REG_AGPR0};
    if (isa_traits(inst.opcode) & TRAIT_BRANCH)
        inst.operands[SLOT_SRC0].kind = OPERAND_SYMBOLIC;
    mir_each_operand (operand, source) {
        if (operand->slot == SLOT_IMPLICIT)
            continue;
        Operand physical = stand_in(v, &inst, operand, next);
        verifier_require(v,
                         (operand->slot == SLOT_DST || operand->slot == SLOT_DST2) ==
                             (operand < source->operands + source->result_count),
                         "a result stands in the place of a source, or the reverse");
        if (operand->slot != SLOT_NEXT_ADDRESS) {
            verifier_require(v, !inst.operands[operand->slot].kind, "two operands have one slot");
            inst.operands[operand->slot] = physical;
            continue;
        }
        verifier_require(v,
                         mir_bank(v->func, physical) == BANK_VGPR &&
                             inst.address_count + physical.size <= MAX_IMAGE_ADDRESSES,
                         "an image's address is at most %d VGPRs", MAX_IMAGE_ADDRESSES);
        for (unsigned i = 0; i < physical.size; i++)
            inst.addresses[inst.address_count++] = (uint8_t)(physical.value + i);
    }
    return inst;
}

static void verify_real(const Verifier *v)
{
    const MirInst *inst = v->inst;
    Inst physical = with_stand_ins(v);
    verifier_require(v, !is_dual_encoding(inst->encoding) && inst->opcode != OP_S_BRANCH,
                     "VOPD and S_BRANCH come only after 'write-code'");
    const char *problem = find_encoding_problem(v->func->job, v->func->target, &physical);
    verifier_require(v, !problem, "%s", problem);
    if (isa_traits(inst->opcode) & (TRAIT_MFMA | TRAIT_WMMA) && is_virtual(inst->operands))
        verifier_require(v, inst->operands->flags & MIR_EARLY,
                         "the result of a matrix instruction must be early-clobber");
    if (inst->opcode == OP_S_TRAP && inst->operand_count > 1)
        require_shape(v, false, 1, SHAPE_PAIR);
}

void verify_inst(const Verifier *v)
{
    MirInst *inst = v->inst;
    mir_each_operand (operand, inst) {
        bool is_result = operand < inst->operands + inst->result_count;
        verifier_require(v,
                         is_result
                             ? is_register(operand->operand)
                             : operand->operand.kind && operand->operand.kind != OPERAND_SYMBOLIC,
                         "a result must be a register, and a source a register or a number");
        if (is_virtual(operand))
            verify_virtual(v, operand);
        else if (operand->operand.kind == OPERAND_REGISTER)
            verify_physical(v, operand->operand, is_result);
    }
    if (is_pseudo(inst->opcode))
        verify_pseudo(v);
    else
        verify_real(v);
    verifier_require(v, !(mir_implied_properties(inst->opcode) & ~inst->properties),
                     "this instruction lacks a property that its opcode implies");
    verifier_require(
        v, !(inst->properties & MIR_READS_MEMORY) || opcode_in(inst->opcode, ~FORMATS_SALU),
        "this instruction cannot read memory");
    if (inst->properties & MIR_GUARDED) {
        verifier_require(v, opcode_traits(inst->opcode) & TRAIT_LOADS,
                         "only a load can be guarded");
        require_shape(v, false, inst->operand_count - inst->result_count - 1, SHAPE_MASK);
    }
}
