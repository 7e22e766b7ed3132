/* Selects IR_TARGET: an instruction whose opcode and operands lowering has already chosen. */
#include "isa/machine_model.h"
#include "select/selector.h"

static uint8_t properties_of(unsigned effects)
{
    return (effects & EFFECT_READS_MEMORY ? MIR_READS_MEMORY : 0) |
           (effects & EFFECT_WRITES_MEMORY ? MIR_WRITES_MEMORY : 0) |
           (effects & (EFFECT_ORDERED | EFFECT_VOLATILE) ? MIR_ORDERED : 0) |
           (effects & EFFECT_BOUNDARY ? MIR_BOUNDARY : 0);
}

/* The inline constant that every dword of the piece equals, or OPERAND_NONE. */
static Operand inline_constant(const Selector *s, Piece piece)
{
    uint64_t first, bits;
    for (unsigned i = 0; i < piece.size; i++) {
        if (!is_constant_piece(dword(piece.value, i), i ? &bits : &first) || (i && bits != first))
            return (Operand){0};
    }
    Operand constant = mir_constant(s->target, (uint32_t)first);
    return constant.kind == OPERAND_INLINE && (piece.size == 1 || first == 0) ? constant
                                                                              : (Operand){0};
}

static Operand placed(Selector *s, const IrValue *value, uint32_t index, Placement placement)
{
    Piece piece = whole(s, value->operands[index]);
    Operand constant = inline_constant(s, piece);
    switch (placement) {
    case IN_FIELD:
        return operand_immediate((uint32_t)piece.value->bits);
    case IN_SGPR_OR_INLINE:
    case IN_M0:
        /* GFX12's buffer instructions have null instead of inline constants. */
        if (constant.kind && placement != IN_M0 &&
            opcode_in(value->kind, FORMATS_WITH_DESCRIPTOR) &&
            target_has(s->target, FEATURE_RESTRICTED_SOFFSET))
            return is_constant(piece.value, 0) ? operand_register(REG_NULL, 1)
                                               : in_bank(s, piece, BANK_SGPR);
        return constant.kind ? constant : in_bank(s, piece, BANK_SGPR);
    case IN_SGPR:
        return in_bank(s, piece, BANK_SGPR);
    case IN_ACCUMULATOR:
        return constant.kind && !target_has(s->target, FEATURE_MFMA_INLINE_CONSTANT_BUG)
                   ? constant
                   : in_bank(s, piece, value->bank);
    case IN_RESULT:
        return in_bank(s, piece, value->bank);
    default:
        return in_bank(s, piece, placement == IN_AGPR ? BANK_AGPR : BANK_VGPR);
    }
}

/* Plain ALU sources go through the usual routine. */
static void select_as_alu(Selector *s, IrValue *value, const TargetForm *form)
{
    Alu alu = {value->kind, home_of(s, value), .clamps = form->modifiers.flags & MODIFIER_CLAMP,
               .count = value->operand_count};
    for (uint32_t i = 0; i < value->operand_count; i++) {
        alu.sources[i] = whole(s, value->operands[i]);
        alu.sources[i].modifiers = form->operands[i].modifiers;
    }
    emit_alu(s, alu);
}

static unsigned opcode_of(const IrValue *value)
{
    static const uint16_t pseudos[] = {[TARGET_BARRIER - OPCODE_COUNT] = CODE_BARRIER,
                                       [TARGET_ORDER - OPCODE_COUNT] = CODE_ORDER,
                                       [TARGET_GROUP_HINT - OPCODE_COUNT] = MIR_GROUP_HINT,
                                       [TARGET_STRATEGY_HINT - OPCODE_COUNT] = MIR_STRATEGY_HINT,
                                       [TARGET_PARTIAL_BARRIER - OPCODE_COUNT] =
                                           MIR_PARTIAL_BARRIER,
                                       [TARGET_READ_INDEXED - OPCODE_COUNT] = MIR_READ_INDEXED,
                                       [TARGET_WRITE_INDEXED - OPCODE_COUNT] = MIR_WRITE_INDEXED};
    return value->kind < OPCODE_COUNT ? value->kind : pseudos[value->kind - OPCODE_COUNT];
}

static unsigned reach_of(const MirInst *inst)
{
    if (isa_format(inst->opcode) == FORMAT_FLAT)
        return REACHES_GLOBAL | REACHES_LOCAL | REACHES_PRIVATE;
    if (isa_format(inst->opcode) != FORMAT_DS)
        return REACHES_GLOBAL;
    return inst->modifiers.flags & MODIFIER_GDS ? REACHES_REGION : REACHES_LOCAL;
}

_Static_assert((int)TARGET_NEXT_ADDRESS == (int)SLOT_NEXT_ADDRESS, "slots are copied as they are");

/* A buffer or image atomic returns into its data only if something reads that. */
static bool drops_result(Selector *s, MirInst *inst, const IrValue *value)
{
    const uint32_t atomic = TRAIT_LOADS | TRAIT_STORES;
    if (!opcode_in(inst->opcode, FORMATS_WITH_DESCRIPTOR) ||
        (isa_traits(inst->opcode) & atomic) != atomic)
        return false;
    bool always_returns = inst->opcode == OP_BUFFER_ATOMIC_CSUB_U32 ||
                          inst->opcode == OP_BUFFER_ATOMIC_COND_SUB_U32; /* as in llc 22 */
    if (s->legal->uses[value->id] || always_returns) {
        if (isa_signature(s->target, inst->opcode)->rules & RULE_NO_RETURN_ON_GFX908 &&
            target_has(s->target, FEATURE_NO_RETURN_FLOAT_ATOMICS))
            fail(s->func->job, ir_location(s->legal->func, value),
                 "on gfx908 this atomic returns nothing");
        return false;
    }
    inst->modifiers.flags &= ~MODIFIER_GLC;
    inst->modifiers.temporal_hint &= ~1;
    return true;
}

/* If the instruction updates sources in place (an address, one half of a swap, or a ray's two
 * vectors), the new values are the last dwords of the result. */
static void add_target_results(Selector *s, MirInst *inst, IrValue *value)
{
    Operand home = home_of(s, value);
    if (is_pseudo(inst->opcode)) {
        mir_add_result(inst, SLOT_DST, home);
        return;
    }
    bool updates_source =
        isa_signature(s->target, inst->opcode)->rules & (RULE_UPDATES_ADDRESS | RULE_SWAPS);
    bool takes_passes =
        isa_format(inst->opcode) == FORMAT_VOP3 &&
        MAX(value_dwords(value), isa_operand_size(s->target, inst->opcode, SLOT_SRC0)) > 2;
    bool is_early =
        takes_passes || isa_traits(inst->opcode) & (TRAIT_MFMA | TRAIT_WMMA) ||
        (inst->opcode == OP_V_INTERP_P1_F32 && target_has(s->target, FEATURE_16_LDS_BANKS));
    if (isa_format(inst->opcode) == FORMAT_SMEM && home.size > 1 && mir_may_replay(s->target))
        is_early = true;
    bool moves_ray = isa_moves_ray(inst->opcode);
    home.size -= moves_ray ? MOVED_RAY_DWORDS : updates_source;
    home.modifiers = ((const TargetForm *)value->detail)->result_modifiers;
    mir_add_result(inst, SLOT_DST, home)->flags = is_early ? MIR_EARLY : 0;
    if (updates_source)
        mir_add_result(inst, SLOT_IMPLICIT, operand_dword(home, home.size));
    for (unsigned i = 0; moves_ray && i < 2; i++) {
        Operand vector = operand_dword(home, home.size + i * MOVED_RAY_DWORDS / 2);
        vector.size = MOVED_RAY_DWORDS / 2;
        mir_add_result(inst, SLOT_IMPLICIT, vector);
    }
}

/* In a work-group of one wave the instruction leaves scc unchanged, so scc is set to "first"
 * beforehand. */
static void select_signal_first(Selector *s, IrValue *value)
{
    Operand zero = mir_constant(s->target, 0), one = mir_constant(s->target, 1), none = {0};
    Operand barrier = placed(s, value, 0, IN_SGPR_OR_INLINE);
    emit_simple(s, OP_S_CMP_EQ_U32, none, zero, zero)->properties = MIR_BOUNDARY;
    emit_simple(s, value->kind, none, barrier, none)->properties = MIR_BOUNDARY | MIR_GLUED;
    emit_simple(s, OP_S_CSELECT_B32, home_of(s, value), one, zero)->properties =
        MIR_BOUNDARY | MIR_GLUED;
}

/* Where tuples are aligned, the one dword of a global wave sync must start a pair too. */
static void align_sync_data(Selector *s, MirInst *inst)
{
    Operand pair = mir_new_registers(s->func, BANK_VGPR, 2), none = {0};
    emit_simple(s, MIR_COPY, operand_dword(pair, 0), inst->operands[0].operand, none);
    emit_simple(s, MIR_UNDEFINED, operand_dword(pair, 1), none, none);
    inst->operands[0].operand = operand_dword(pair, 0);
    mir_add_source(inst, SLOT_IMPLICIT, pair);
}

static bool has_sync_data(unsigned opcode)
{
    return opcode == OP_DS_GWS_INIT || opcode == OP_DS_GWS_BARRIER || opcode == OP_DS_GWS_SEMA_BR;
}

/* A DPP move overwrites its old value, which needs a copy if it lives on.  The allocator would put
 * that copy right before the move, where it costs wait states, so it is made here for the scheduler
 * to place. */
static void copy_old_value(Selector *s, MirInst *move, const IrValue *value)
{
    MirOperand *old = &move->operands[move->operand_count - 1];
    if (value->operand_count < 2 || value->operands[0] != value->operands[1] ||
        s->legal->uses[value->operands[0]->id] <= 2 || old->flags != MIR_TIED ||
        !isa_machine_model(s->target)->wait_states_before_dpp)
        return;
    Operand copy = mir_new_registers(s->func, BANK_VGPR, 1);
    emit_simple(s, MIR_COPY, copy, old->operand, (Operand){0});
    old->operand = copy;
}

void select_target(Selector *s, IrValue *value)
{
    const TargetForm *form = value->detail;
    s->has_dpp_moves |= s->legal->optimise && is_dpp_move(value);
    if (form->effects & EFFECT_BOUNDARY && is_lane_mode_target(value->kind))
        s->last_lane_change = value->id;
    if (is_lane_mode_target(value->kind)) {
        select_lane_mode(s, value);
        return;
    }
    if (value->kind == OP_S_BARRIER_SIGNAL_ISFIRST) {
        select_signal_first(s, value);
        return;
    }
    if (value->operand_count && form->operands[0].placement == IN_SOURCE) {
        select_as_alu(s, value, form);
        return;
    }
    MirInst *inst = mir_new_inst(s->func, opcode_of(value), value->operand_count + 3, s->location);
    uint32_t traits = opcode_traits(inst->opcode);
    inst->encoding = form->encoding;
    inst->modifiers = form->modifiers;
    if (form->encoding == ENCODING_SDWA) /* There the byte is a property of the source. */
        inst->modifiers.byte_select = 0;
    inst->properties = properties_of(form->effects);
    if (form->effects & (EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY))
        inst->memory = (MemoryInfo){.reaches = reach_of(inst),
                                    .is_volatile = form->effects & EFFECT_VOLATILE,
                                    .loads_to_lds = form->effects & EFFECT_LOADS_TO_LDS};
    inst->memory.lds_classes = form->lds_classes;
    if (value->type != TYPE_VOID && !drops_result(s, inst, value))
        add_target_results(s, inst, value);
    Operand m0 = {0};
    unsigned updated = 0;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        Placement placement = form->operands[i].placement;
        unsigned slot = form->operands[i].slot;
        bool keeps_m0 = placement == IN_M0 && value->operands[i]->op == IR_UNDEF;
        Operand operand = keeps_m0 ? m0 : placed(s, value, i, placement);
        if (placement == IN_M0) {
            m0 = operand;
            operand = operand_register(REG_M0, 1);
        }
        operand.modifiers =
            form->operands[i].modifiers |
            (traits & TRAIT_WMMA && slot != SLOT_DST && slot < SLOT_SRC3 ? OPERAND_OP_SEL_HI : 0);
        if (form->encoding == ENCODING_SDWA)
            operand.select = SELECT_BYTE_0 + form->modifiers.byte_select;
        MirOperand *source = mir_add_source(inst, slot == SLOT_DST ? SLOT_IMPLICIT : slot, operand);
        source->flags = placement == IN_ACCUMULATOR ? MIR_ACCUMULATOR : 0;
        if (placement == IN_RESULT && inst->result_count) {
            source->flags = MIR_TIED;
            source->reg = slot == SLOT_DST || inst->result_count == 1 ? 0 : ++updated;
        }
    }
    if (inst->opcode == OP_S_MOV_B32 && !value->operand_count)
        mir_add_source(inst, SLOT_SRC0, operand_register(REG_POPS_EXITING_WAVE_ID, 1));
    if (has_sync_data(inst->opcode) && target_has(s->target, FEATURE_ALIGNED_VGPR_TUPLES))
        align_sync_data(s, inst);
    if (s->legal->optimise && is_dpp_move(value))
        copy_old_value(s, inst, value);
    if (m0.kind) {
        emit_simple(s, OP_S_MOV_B32, operand_register(REG_M0, 1), m0, (Operand){0});
        inst->properties |= MIR_GLUED;
    }
    emit(s, inst);
}
