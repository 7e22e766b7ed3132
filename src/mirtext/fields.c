/* The fields of functions, blocks and machine instructions that the text carries as notes.
 *
 * A decision that one pass makes and a later one reads needs a line here.  tests/lit/passes stops
 * and starts again after every pass, and so finds one that is missing.  What an analysis can find
 * again has no line, so that an edit cannot leave it stale.
 */
#include "isa/codes.h"
#include "mirtext/forms.h"

#define MODIFIER_NAMES                                                                             \
    "clamp glc slc dlc scc offen idxen lds gds tfe lwe unorm da r128 a16 d16 done compr vm "       \
    "row_en bound_ctrl fi nv high both_offsets whole_registers addr64 scale_offset vopd3 reuse_a " \
    "reuse_b"

static const char bank_names[BANK_COUNT][6] = {"sgprs", "vgprs", "agprs"};

/* For an optional member behind a const pointer: notes whether it is present, and returns a
 * writable one or NULL.  That is a copy when writing, and zeroed when reading. */
static void *note_constant(Notes *notes, const char *key, const void *pointer, size_t size)
{
    if (!notes_number(notes, key, pointer != NULL, false, true))
        return NULL;
    return pointer ? arena_copy(&notes->job->arena, pointer, size)
                   : arena_alloc(&notes->job->arena, size);
}

static void note_operand(Notes *notes, Operand *it, const Operand *usual)
{
    NOTE_CHOICE(kind, "none register inline literal immediate symbolic virtual");
    NOTE(size);
    NOTE_FLAGS(modifiers, "neg abs sext high op_sel_hi neg_hi forced_literal");
    NOTE_UP_TO(select, SELECT_WORD_1);
    NOTE(value);
    bool is_same = it->kind == usual->kind && it->value == usual->value &&
                   (it->size == usual->size || it->kind == OPERAND_SYMBOLIC);
    bool is_sound = it->kind == OPERAND_REGISTER ? it->size && it->size <= MAX_TUPLE_DWORDS &&
                                                       it->value <= (uint32_t)REG_COUNT - it->size
                    : it->kind == OPERAND_INLINE
                        ? (it->value >= CODE_ZERO && it->value <= CODE_LAST_INTEGER) ||
                              (it->value >= CODE_FIRST_FLOAT && it->value <= CODE_LAST_FLOAT)
                        : it->kind != OPERAND_SYMBOLIC && it->kind != OPERAND_VIRTUAL;
    if (notes_are_read(notes) && !is_same && !is_sound)
        notes_refuse(notes, "kind", "and those beside it describe no operand");
}

void note_modifiers(Notes *notes, Modifiers *it, const Modifiers *usual)
{
    uint32_t fields, usual_fields;
    NOTE_FLAGS(flags, MODIFIER_NAMES);
    NOTE(offset);
    memcpy(&fields, (char *)it + offsetof(Modifiers, omod), sizeof fields);
    memcpy(&usual_fields, (const char *)usual + offsetof(Modifiers, omod), sizeof fields);
    fields = notes_number(notes, "fields", fields, usual_fields, UINT32_MAX);
    memcpy((char *)it + offsetof(Modifiers, omod), &fields, sizeof fields);
}

static void note_memory(Notes *notes, MemoryInfo *it, const MemoryInfo *usual)
{
    NOTE_UP_TO(ordering, ORDERING_SEQUENTIAL);
    NOTE_UP_TO(scope,
               SCOPE_SYSTEM | SCOPE_ONE_ADDRESS_SPACE | SCOPE_SKIP_GLOBAL | SCOPE_SKIP_LOCAL);
    if ((it->scope & SCOPE_MASK) > SCOPE_SYSTEM)
        notes_refuse(notes, "scope", "names no scope");
    NOTE_FLAGS(reaches, "global local private region");
    NOTE(is_volatile);
    NOTE(is_nontemporal);
    NOTE(is_last_use);
    NOTE(is_invariant);
    NOTE(is_unclobbered);
    NOTE(loads_to_lds);
    NOTE(lds_classes);
}

void note_legal(Notes *notes, Legal *it)
{
    const Legal *usual = &(Legal){.optimise = true};
    notes_scope(notes, "ir.");
    NOTE(optimise);
    NOTE(mode.flushes_f32);
    NOTE(mode.flushes_f16_f64);
    NOTE(mode.spares_f32_results);
    NOTE(mode.spares_f16_f64_results);
    NOTE(mode.is_ieee);
    NOTE(mode.clamps_nan);
    NOTE(mode.may_flush_f32);
    NOTE(mode.changes);
    NOTE(mode.has_dynamic_rounding);
    NOTE(shader.input_sgprs);
    NOTE(shader.input_vgprs);
    NOTE(shader.result_sgprs);
    NOTE(shader.result_vgprs);
    NOTE(shader.pixel_inputs_enabled);
    NOTE(shader.pixel_inputs_addressed);
    NOTE(shader.chains);
    NOTE(shader.uses_quads);
    NOTE(shader.sets_exec);
    NOTE(shader.kills);
    NOTE(shader.has_strict_modes);
    NOTE(shader.loads_images);
    NOTE(may_merge_buffer_loads);
    NOTE(max_workgroup_size);
    NOTE(max_vgprs);
    NOTE(min_occupancy);
    NOTE_UP_TO(frame_bytes, INT32_MAX);
    NOTE(outgoing_bytes);
    NOTE(has_calls);
    NOTE(has_dynamic_stack);
    notes_leave_scope(notes);
}

void note_descriptor(Notes *notes, const Target *target, Descriptor *it)
{
    Descriptor usual = descriptor_defaults(target);
    notes_scope(notes, "amdhsa.");
    for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++)
        it->fields[field] =
            notes_number(notes, descriptor_field_name(target, field), it->fields[field],
                         usual.fields[field], descriptor_field_limit(target, field));
    notes_leave_scope(notes);
}

static void note_set(Notes *notes, const char *key, RegisterSet *set)
{
    IdVec members = {0};
    for (uint32_t index = 0; index < LARGEST_BANK; index++) {
        if (set_has(set, index))
            vec_push(&notes->job->arena, &members, index);
    }
    notes_list(notes, key, &members, LARGEST_BANK);
    vec_each (member, &members)
        set_add(set, *member);
}

static const CallingConvention *note_convention(Notes *notes, const CallingConvention *convention)
{
    CallingConvention *it = note_constant(notes, "convention", convention, sizeof *it);
    notes_scope(notes, "preserved.");
    for (Bank bank = 0; it && bank < BANK_COUNT; bank++)
        note_set(notes, bank_names[bank], &it->preserved[bank]);
    notes_leave_scope(notes);
    return it;
}

#define NOTE_REGISTER(member)            \
    (it->member = (uint16_t)notes_index( \
         notes, #member, it->member == NO_REGISTER ? NO_INDEX : it->member, REG_VCC))

static void note_frame(Notes *notes, MirFrame *it)
{
    const MirFrame *usual = &(MirFrame){0};
    notes_scope(notes, "frame.");
    NOTE_UP_TO(bytes, INT32_MAX);
    NOTE_REGISTER(pointer);
    NOTE_REGISTER(descriptor);
    NOTE_UP_TO(source, SCRATCH_FROM_CHAIN);
    NOTE(table.low);
    NOTE(table.offset);
    NOTE(table.high);
    NOTE_REGISTER(wave_offset);
    NOTE_REGISTER(flat_scratch_init);
}

static void note_bank(Notes *notes, MirFunc *it, Bank bank)
{
    notes_scope(notes, "%s.", bank_names[bank]);
    unsigned size = mir_bank_size(it->target, bank);
    it->limits[bank] = notes_number(notes, "limit", it->limits[bank], 0, size);
    it->hard_limits[bank] =
        notes_number(notes, "hard_limit", it->hard_limits[bank], it->limits[bank], size);
    note_set(notes, "reserved", &it->reserved[bank]);
}

void note_used_registers(Notes *notes, MirFunc *it, const RegisterSet *named)
{
    for (Bank bank = 0; bank < BANK_COUNT; bank++) {
        RegisterSet others;
        for (size_t i = 0; i < COUNT_OF(others.words); i++)
            others.words[i] = it->used[bank].words[i] & ~named[bank].words[i];
        notes_scope(notes, "%s.", bank_names[bank]);
        note_set(notes, "also_used", &others);
        for (size_t i = 0; notes_are_read(notes) && i < COUNT_OF(others.words); i++)
            it->used[bank].words[i] = others.words[i] | named[bank].words[i];
    }
}

void note_resources(Notes *notes, MirFunc *it)
{
    enum { MOST_SLOTS = 1 << 24 };
    const MirFunc *usual = &(MirFunc){0};
    NOTE_UP_TO(total_vgpr_limit, UINT16_MAX);
    NOTE(frame.total_bytes);
    for (Bank bank = 0; bank < BANK_COUNT; bank++) {
        notes_scope(notes, "%s.", bank_names[bank]);
        it->frame.slot_counts[bank] =
            notes_number(notes, "slots", it->frame.slot_counts[bank], 0, MOST_SLOTS);
    }
    notes_leave_scope(notes);
}

void note_mir_func(Notes *notes, MirFunc *it)
{
    const MirFunc *usual = &(MirFunc){.optimise = true};
    NOTE(optimise);
    NOTE(has_calls);
    NOTE(ends_kernel);
    NOTE(reaches_stack);
    NOTE(passes_on_stack);
    NOTE(may_use_agprs);
    NOTE(needs_agprs);
    NOTE(is_chained);
    NOTE(chains);
    NOTE(preserves_vgprs);
    NOTE(sets_exec);
    NOTE(is_part);
    NOTE(changes_lanes);
    NOTE(has_strict_modes);
    NOTE(changes_float_mode);
    NOTE_UP_TO(live_mask.kind, OPERAND_VIRTUAL);
    NOTE_UP_TO(live_mask.size, 2);
    NOTE(live_mask.value);
    NOTE_UP_TO(input_sgprs, BANK_SIZE);
    NOTE_UP_TO(input_vgprs, BANK_SIZE);
    NOTE_UP_TO(limit_cause, LIMITED_BY_MIN_OCCUPANCY);
    NOTE_UP_TO(expected_sgprs, INT32_MAX);
    NOTE_UP_TO(lane_vgprs, LARGEST_BANK);
    NOTE_UP_TO(useful_waves, UINT8_MAX);
    it->useful_waves = MAX(it->useful_waves, 1);
    it->spare_pair =
        notes_number(notes, "spare_pair", it->spare_pair, mir_usual_spare_pair(it), NO_REGISTER);
    note_set(notes, "inactive_vgprs", &it->inactive_vgprs);
    it->convention = note_convention(notes, it->convention);
    note_frame(notes, &it->frame);
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        note_bank(notes, it, bank);
    notes_leave_scope(notes);
}

void note_virtual_register(Notes *notes, VirtualRegister *it)
{
    const VirtualRegister *usual = &(VirtualRegister){0};
    NOTE(is_variable);
    NOTE(prefers_vcc);
}

static const MirPlace *note_place(Notes *notes, const MirPlace *place)
{
    MirPlace *it = note_constant(notes, "place", place, sizeof *it);
    const MirPlace *usual = &(MirPlace){0};
    if (!it)
        return NULL;
    NOTE(base);
    NOTE(object);
    NOTE(start);
    NOTE(end);
    return it;
}

void note_mir_inst(Notes *notes, MirInst *it, const MirInst *usual)
{
    NOTE_UP_TO(encoding, ENCODING_E64_DPP8);
    NOTE_UP_TO(result_count, it->operand_count);
    unsigned implied = mir_implied_properties(it->opcode);
    it->properties = implied | notes_flags(notes, "properties", it->properties & ~implied, 0,
                                           "reads writes ordered boundary glued from_got guarded");
    NOTE_CHOICE(lanes, "block live whole_quads whole_wave start end_quads set_inactive "
                       "leave_quads leave_wave");
    note_modifiers(notes, &it->modifiers, &usual->modifiers);
    note_memory(notes, &it->memory, &usual->memory);
    if (it->opcode == MIR_CALL || it->opcode == MIR_TAIL_CALL || it->opcode == MIR_RETURN)
        it->convention = note_convention(notes, it->convention);
    else if (it->opcode != MIR_ASSEMBLY && it->opcode != MIR_SYMBOL)
        it->place = note_place(notes, it->place);
}

/* As `fixed=vgpr0`. */
static void note_fixed_register(Notes *notes, const MirOperand *it, MirOperand *usual)
{
    Buffer name = {.arena = &notes->job->arena};
    Term term = {0};
    if (!notes_are_read(notes) && it->flags & MIR_FIXED)
        write_register(operand_register(it->reg, 1), 0, &name);
    Str text = notes_text(notes, "fixed", buffer_view(&name));
    if (!text.data)
        return;
    if (!read_register(text, &term))
        notes_refuse(notes, "fixed", "names no register");
    usual->flags |= MIR_FIXED;
    usual->reg = term.operand.value;
}

void note_mir_operand(Notes *notes, MirOperand *it, MirOperand usual_operand)
{
    const MirOperand *usual = &usual_operand;
    note_operand(notes, &it->operand, &usual->operand);
    NOTE_UP_TO(slot, SLOT_NEXT_ADDRESS);
    /* A physical register's constraints are settled and need no notes, unless a call has yet to
     * copy it. */
    if (!is_virtual(it) && !notes_are_read(notes) && !mir_is_copied_at_call(it))
        return;
    note_fixed_register(notes, it, &usual_operand);
    NOTE_FLAGS(flags, is_virtual(it) ? "fixed early tied accumulator" : "fixed");
    NOTE_UP_TO(reg, is_virtual(it) || usual->reg ? REG_COUNT : 0);
}

void note_code(Notes *notes, Code *it)
{
    /* A count is noted only if it reserves more registers than the instructions name. */
    Code named = {.optimise = true, .blocks = it->blocks};
    code_cover_named_registers(&named);
    const Code *usual = &named;
    notes_scope(notes, "code.");
    NOTE(is_entry);
    NOTE(optimise);
    NOTE_UP_TO(vgpr_count, mir_bank_size(it->target, BANK_VGPR));
    NOTE_UP_TO(agpr_count, BANK_SIZE);
    NOTE_UP_TO(sgpr_count, BANK_SIZE);
    NOTE(uses_vcc);
    NOTE(uses_flat_scratch);
    notes_leave_scope(notes);
}

void note_code_block(Notes *notes, CodeBlock *it)
{
    const CodeBlock *usual = &(CodeBlock){0};
    NOTE(loop_depth);
}

static void note_inst(Notes *notes, Inst *it, const Inst *usual)
{
    if (!is_dual_encoding(usual->encoding))
        NOTE_UP_TO(encoding, ENCODING_E64_DPP8);
    NOTE_FLAGS(marks, "call return assembly glued skip soft indexed");
    NOTE_UP_TO(address_count, MAX_IMAGE_ADDRESSES);
    NOTE(addresses[0]);
    note_modifiers(notes, &it->modifiers, &usual->modifiers);
}

void note_code_inst(Notes *notes, const char *half, CodeInst *it, const CodeInst *usual)
{
    notes_scope(notes, "%s", half);
    note_inst(notes, &it->inst, &usual->inst);
    note_memory(notes, &it->memory, &usual->memory);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Operand *operand = &it->inst.operands[slot];
        if (!notes_are_read(notes) &&
            !memcmp(operand, &usual->inst.operands[slot], sizeof *operand))
            continue;
        notes_scope(notes, "%s%.*s.", half,
                    STR_ARGS(name_among(slot, "dst dst2 src0 src1 src2 src3 src4")));
        note_operand(notes, operand, &usual->inst.operands[slot]);
    }
}
