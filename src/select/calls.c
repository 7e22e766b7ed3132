/* Selects what binds values to particular registers: calls, returns and inline assembly.  Also
 * the addresses of symbols.
 */
#include "select/selector.h"

/* Preserved and clobbered registers alternate in runs of eight, so that any register budget has
 * both.  Source: what llc 22 saves in a function that clobbers every register. */
const CallingConvention *describe_convention(const Selector *s, Convention convention)
{
    CallingConvention *described = arena_new(s->arena, CallingConvention);
    RegisterSet *sgprs = &described->preserved[BANK_SGPR];
    for (unsigned first = 40; first < BANK_SIZE; first += 16)
        set_add_range(&described->preserved[BANK_VGPR], first, 8);
    if (target_has(s->target, FEATURE_UNIFIED_VGPRS)) /* On gfx908 a callee saves none. */
        set_add_range(&described->preserved[BANK_AGPR], 32, BANK_SIZE - 32);
    if (convention_is_gfx(convention)) {
        set_add_range(sgprs, 4, 26);
        set_add_range(sgprs, 32, 2);
        set_add_range(sgprs, 64, 42);
        return described;
    }
    for (unsigned first = 32; first <= 96; first += 16)
        set_add_range(sgprs, first, first == 96 ? 10 : 8);
    return described;
}

static bool is_preemptible(const IrGlobal *global)
{
    bool is_local = global->linkage == LINKAGE_INTERNAL || global->linkage == LINKAGE_PRIVATE;
    return !is_local && !global->is_dso_local &&
           (global->visibility == VISIBILITY_DEFAULT || global->linkage == LINKAGE_EXTERN_WEAK);
}

void select_symbol(Selector *s, IrValue *value)
{
    const IrGlobal *global = s->legal->func->module->globals.data[value->operands[0]->bits];
    bool is_indirect = is_preemptible(global) && !mir_has_absolute_symbols(s->target) &&
                       global->address_space != SPACE_LOCAL;
    Operand address = is_indirect ? mir_new_registers(s->func, BANK_SGPR, 2) : home_of(s, value);
    MirInst *symbol = emit_simple(s, MIR_SYMBOL, address, (Operand){0}, (Operand){0});
    symbol->text = &global->name;
    if (!is_indirect)
        return;
    symbol->properties = MIR_FROM_GOT;
    MirInst *load = emit_simple(s, OP_S_LOAD_B64, home_of(s, value), address, (Operand){0});
    load->operands[0].flags = mir_may_replay(s->target) ? MIR_EARLY : 0;
    load->operands[1].slot = SLOT_BASE;
    load->properties = MIR_READS_MEMORY;
    load->memory = (MemoryInfo){.reaches = REACHES_GLOBAL, .is_invariant = true};
}

static Bank bank_of_binding(const Binding *binding)
{
    return binding->placement == IN_SGPR   ? BANK_SGPR
           : binding->placement == IN_AGPR ? BANK_AGPR
                                           : BANK_VGPR;
}

/* Whether the binding names a register that is never allocated, such as m0 or exec.  The value is
 * then copied to or from it beside the instruction.  A tuple with even one allocatable register is
 * left to the allocator. */
static bool is_special(const Selector *s, const Binding *binding)
{
    if (binding->reg > REG_VCC_HI)
        return binding->reg < REG_VGPR0;
    for (unsigned i = 0; i < binding->dwords; i++) {
        if (!set_has(&s->func->reserved[BANK_SGPR], binding->reg + i))
            return false;
    }
    return true;
}

static void bind(MirOperand *operand, const Binding *binding)
{
    if (binding->tied != NOT_TIED)
        *operand = (MirOperand){operand->operand, SLOT_IMPLICIT, MIR_TIED, binding->tied, 0};
    else if (binding->reg != ANY_REGISTER)
        *operand = (MirOperand){operand->operand, SLOT_IMPLICIT, MIR_FIXED, binding->reg, 0};
}

static void add_results(Selector *s, MirInst *inst, IrValue *value)
{
    const Bindings *bindings = value->detail;
    vec_each (binding, &bindings->results) {
        MirOperand *result =
            mir_add_result(inst, SLOT_IMPLICIT, operand_register(binding->reg, binding->dwords));
        if (is_special(s, binding))
            continue;
        result->operand = mir_new_registers(s->func, bank_of_binding(binding), binding->dwords);
        bind(result, binding);
        result->flags |= binding->is_early ? MIR_EARLY : 0;
    }
}

/* A value that must be copied to reach a fixed register gets a copy that is not shared, so that the
 * allocator can put it straight there. */
static Operand bound_source(Selector *s, IrValue *value, const Binding *binding)
{
    Piece piece = whole(s, value);
    Bank bank = bank_of_binding(binding);
    uint64_t bits;
    if (binding->placement == IN_FIELD)
        return operand_immediate((uint32_t)value->bits);
    if (binding->reg == ANY_REGISTER ||
        (bank_of_piece(piece) == bank && !is_constant_piece(piece, &bits))) {
        Operand operand = in_bank(s, piece, bank);
        if (operand.kind == OPERAND_VIRTUAL)
            return operand;
    }
    Operand copy = mir_new_registers(s->func, bank, piece.size);
    copy_piece(s, MIR_COPY, copy, piece);
    return copy;
}

static void add_sources(Selector *s, MirInst *inst, IrValue *value)
{
    const Bindings *bindings = value->detail;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const Binding *binding = &bindings->operands.data[i];
        bind(mir_add_source(inst, SLOT_IMPLICIT, bound_source(s, value->operands[i], binding)),
             binding);
    }
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const Binding *binding = &bindings->operands.data[i];
        MirOperand *source = &inst->operands[inst->result_count + i];
        if (!is_special(s, binding))
            continue;
        Operand special = operand_register(binding->reg, binding->dwords);
        ENSURE(s->func->job, special.size <= source->operand.size);
        for (unsigned j = 0; j < special.size; j++)
            emit_simple(s, MIR_COPY, operand_dword(special, j), operand_dword(source->operand, j),
                        (Operand){0})
                ->properties = MIR_BOUNDARY;
        *source = (MirOperand){.operand = special, .slot = SLOT_IMPLICIT};
    }
}

static void note_named_sgprs(Selector *s, const Binding *bindings, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (bindings[i].reg < REG_VCC)
            set_add_range(&s->named_sgprs, bindings[i].reg, bindings[i].dwords);
    }
}

/* The results that are read follow their instruction directly. */
static void take_results(Selector *s, const MirInst *inst, const IrValue *value)
{
    for (IrValue *result = value->next; result; result = result->next) {
        if (result->op != IR_RESULT &&
            (ir_op_is(result->op, IR_IS_PURE) || result->op == IR_AS_MASK))
            continue;
        if (result->op != IR_RESULT || result->operands[0] != value)
            return;
        Operand from = inst->operands[result->kind].operand, to = home_of(s, result);
        for (unsigned i = 0; i < to.size; i++)
            emit_simple(s, MIR_COPY, operand_dword(to, i), operand_dword(from, i), (Operand){0})
                ->properties = from.kind == OPERAND_REGISTER ? MIR_BOUNDARY : 0;
    }
}

/* A callee expects the scratch buffer in s[0:3]. */
static void pass_scratch_buffer(Selector *s, MirInst *call)
{
    unsigned descriptor = s->func->frame.descriptor;
    if (descriptor == NO_REGISTER || descriptor == 0)
        return;
    Operand copy = mir_new_registers(s->func, BANK_SGPR, 4);
    for (unsigned i = 0; i < 4; i++)
        emit_simple(s, MIR_COPY, operand_dword(copy, i), operand_register(descriptor + i, 1),
                    (Operand){0});
    mir_add_source(call, SLOT_IMPLICIT, copy)->flags = MIR_FIXED;
}

/* An MFMA's result may not partly overlap its addend, but authors of inline assembly rarely say so
 * with "=&a". */
static void keep_addend_whole(const Selector *s, MirInst *inst)
{
    if (!str_starts_with(inst->assembly->text, STR("v_mfma")) || !inst->result_count ||
        inst->result_count == inst->operand_count)
        return;
    MirOperand *result = inst->operands, *addend = &inst->operands[inst->operand_count - 1];
    if (is_virtual(result) && is_virtual(addend) && !result->flags && !addend->flags &&
        result->operand.size == addend->operand.size &&
        mir_bank(s->func, result->operand) == mir_bank(s->func, addend->operand)) {
        result->flags = MIR_EARLY;
        addend->flags = MIR_ACCUMULATOR;
    }
}

void select_bound(Selector *s, IrValue *value)
{
    const Bindings *bindings = value->detail;
    if (value->op == IR_RET && bindings->is_tail)
        return;
    unsigned opcode = value->op == IR_RET   ? MIR_RETURN
                      : value->op == IR_ASM ? MIR_ASSEMBLY
                      : bindings->is_tail   ? MIR_TAIL_CALL
                                            : MIR_CALL;
    if (bindings->results.count + value->operand_count >= UINT16_MAX)
        fail(s->func->job, ir_location(s->legal->func, value), "there are too many operands");
    MirInst *inst = mir_new_inst(s->func, opcode,
                                 bindings->results.count + value->operand_count + 1, s->location);
    inst->properties = MIR_BOUNDARY;
    note_named_sgprs(s, bindings->operands.data, bindings->operands.count);
    note_named_sgprs(s, bindings->results.data,
                     value->op == IR_ASM ? bindings->output_count : bindings->results.count);
    add_results(s, inst, value);
    add_sources(s, inst, value);
    if (opcode == MIR_ASSEMBLY) {
        MirAssembly assembly = {bindings->assembly->text, bindings->output_count};
        inst->assembly = arena_copy(s->arena, &assembly, sizeof assembly);
        keep_addend_whole(s, inst);
    } else if (opcode == MIR_CALL) {
        inst->convention = describe_convention(s, bindings->convention);
        pass_scratch_buffer(s, inst);
    } else if (opcode == MIR_TAIL_CALL ||
               (!s->func->is_entry && bindings->operands.data[0].reg == ANY_REGISTER)) {
        /* A tail call, or a return that may become one, needs its target in registers that the
         * epilogue does not restore. */
        inst->operands[0].flags = MIR_FIXED;
        inst->operands[0].reg = TAIL_CALL_TARGET;
    }
    take_results(s, emit(s, inst), value);
}
