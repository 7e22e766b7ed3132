/* The start of a function: which registers hold its inputs, and how many it may use.
 * Source: AMDGPUUsage, "Initial Kernel Execution State".
 */
#include "select/selector.h"

typedef struct {
    uint8_t input, field, dwords;
} KernelInput;

/* In the order in which the hardware puts them. */
static const KernelInput user_inputs[] = {
    {INPUT_DISPATCH, KD_USER_SGPR_DISPATCH_PTR, 2},
    {INPUT_QUEUE, KD_USER_SGPR_QUEUE_PTR, 2},
    {INPUT_KERNEL_ARGUMENTS, KD_USER_SGPR_KERNARG_SEGMENT_PTR, 2},
    {INPUT_DISPATCH_ID, KD_USER_SGPR_DISPATCH_ID, 2},
};
static const KernelInput system_inputs[] = {
    {INPUT_WORKGROUP_ID_X, KD_SYSTEM_SGPR_WORKGROUP_ID_X, 1},
    {INPUT_WORKGROUP_ID_Y, KD_SYSTEM_SGPR_WORKGROUP_ID_Y, 1},
    {INPUT_WORKGROUP_ID_Z, KD_SYSTEM_SGPR_WORKGROUP_ID_Z, 1},
};

typedef struct {
    uint32_t wanted; /* a bit for each Input */
    uint16_t registers[INPUT_COUNT];
    unsigned next_sgpr;
    uint32_t *fields;
} Layout;

static void place_inputs(Layout *layout, const KernelInput *inputs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool is_wanted = layout->wanted >> inputs[i].input & 1;
        layout->fields[inputs[i].field] = is_wanted;
        layout->registers[inputs[i].input] = layout->next_sgpr;
        layout->next_sgpr += is_wanted ? inputs[i].dwords : 0;
    }
}

static uint32_t inputs_in_use(const Legal *legal)
{
    uint32_t wanted = legal->plan->inputs & 7 << INPUT_WORKGROUP_ID_X;
    if (legal->plan->preloaded_dwords)
        wanted |= 1u << INPUT_KERNEL_ARGUMENTS;
    vec_each (input, &legal->inputs) {
        if (legal->uses[(*input)->id] && (*input)->kind >= FIRST_NAMED_INPUT)
            wanted |= 1u << ((*input)->kind - FIRST_NAMED_INPUT);
    }
    return wanted;
}

static void lay_out_kernel(Selector *s, Layout *layout)
{
    enum { PADDED_USER_SGPRS = 16 };
    const Target *target = s->target;
    MirFrame *frame = &s->func->frame;
    bool uses_buffer = !target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS);
    bool sets_up_scratch = !target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH);
    bool gets_buffer = uses_buffer && (target->os == OS_AMDHSA || target->os == OS_MESA3D);
    layout->fields[KD_USER_SGPR_PRIVATE_SEGMENT_BUFFER] = gets_buffer;
    layout->next_sgpr = gets_buffer ? 4 : 0;
    place_inputs(layout, user_inputs, COUNT_OF(user_inputs));
    bool goes_through_flat =
        s->legal->plan->needs_flat_scratch && !reaches_global_by_buffer(target);
    if (sets_up_scratch && (goes_through_flat || !uses_buffer)) {
        layout->fields[KD_USER_SGPR_FLAT_SCRATCH_INIT] = true;
        frame->flat_scratch_init = layout->next_sgpr;
        layout->next_sgpr += 2;
    }
    layout->fields[KD_USER_SGPR_KERNARG_PRELOAD_LENGTH] = s->legal->plan->preloaded_dwords;
    for (unsigned i = 0; i < s->legal->plan->preloaded_dwords; i++)
        layout->registers[INPUT_PRELOADED + i] = layout->next_sgpr++;
    /* Some GFX11 processors set the system SGPRs only if there are 16 SGPRs in all. */
    if (target_has(target, FEATURE_USER_SGPR_INIT16_BUG) && target->wave_size == 32)
        layout->next_sgpr =
            MAX(layout->next_sgpr,
                PADDED_USER_SGPRS - count_ones(layout->wanted & 7 << INPUT_WORKGROUP_ID_X));
    layout->fields[KD_USER_SGPR_COUNT] = layout->next_sgpr;
    place_inputs(layout, system_inputs, COUNT_OF(system_inputs));
    if (sets_up_scratch)
        frame->wave_offset = layout->next_sgpr++;
    if (uses_buffer) {
        frame->source = gets_buffer ? SCRATCH_IN_USER_SGPRS : SCRATCH_BY_RELOCATION;
        frame->descriptor =
            gets_buffer
                ? 0
                : align_up(MAX(layout->next_sgpr, s->func->has_calls ? FRAME_POINTER : 0), 4);
    }
    uint32_t ids = s->legal->plan->inputs >> INPUT_WORKITEM_ID_X & 7;
    layout->fields[KD_SYSTEM_VGPR_WORKITEM_ID] = ids ? bit_width(ids) - 1 : 0;
    s->func->input_sgprs = layout->next_sgpr - sets_up_scratch;
    s->func->input_vgprs =
        target_has(target, FEATURE_PACKED_WORKITEM_IDS) ? 1 : MAX(bit_width(ids), 1);
}

static void lay_out_callee(Selector *s, Layout *layout)
{
    MirFunc *func = s->func;
    for (Input input = 0; input < INPUT_COUNT; input++)
        layout->registers[input] = callee_input_register(input);
    func->convention = describe_convention(s, s->legal->func->global->signature.convention);
    func->ends_kernel =
        func->optimise && plan_ends_kernels(s->legal->module, s->legal->func->global);
    func->frame.pointer = func->has_calls ? FRAME_POINTER : STACK_POINTER;
    func->frame.descriptor =
        target_has(s->target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS) ? NO_REGISTER : 0;
    set_add_range(&func->reserved[BANK_SGPR], STACK_POINTER, 2);
    set_add_range(&func->reserved[BANK_SGPR], CALLEE_SPARE_PAIR, 2);
}

/* A function with a dynamic stack is laid out as if it made calls, though no callee clobbers its
 * VGPRs. */
static const CallingConvention *convention_of_callees(const Selector *s)
{
    if (s->legal->plan->callees.count || s->legal->plan->calls_indirectly)
        return describe_convention(s, CONVENTION_C);
    CallingConvention *none = arena_new(s->arena, CallingConvention);
    set_add_range(&none->preserved[BANK_VGPR], 0, mir_bank_size(s->target, BANK_VGPR));
    return none;
}

static uint32_t denormal_mode(bool flushes, bool spares_results)
{
    enum { FLUSH_BOTH = 0, FLUSH_OPERANDS = 2, FLUSH_NEITHER = 3 };
    return !flushes ? FLUSH_NEITHER : spares_results ? FLUSH_OPERANDS : FLUSH_BOTH;
}

static void set_modes(const Selector *s, uint32_t *fields)
{
    FloatMode mode = s->legal->mode;
    fields[KD_FLOAT_DENORM_MODE_32] = denormal_mode(mode.flushes_f32, mode.spares_f32_results);
    fields[KD_FLOAT_DENORM_MODE_16_64] =
        denormal_mode(mode.flushes_f16_f64, mode.spares_f16_f64_results);
    if (target_has(s->target, FEATURE_IEEE_MODE)) {
        fields[KD_IEEE_MODE] = mode.is_ieee;
        fields[KD_DX10_CLAMP] = mode.clamps_nan;
    }
}

/* Scratch buffers count bytes of the whole wave, and addresses those of one lane. */
static void define_stack_address(Selector *s, IrValue *input, unsigned pointer)
{
    Operand source = operand_register(pointer, 1);
    if (s->func->frame.descriptor == NO_REGISTER)
        selected(s, input)->home = source;
    else
        emit_simple(s, OP_S_LSHR_B32, home_of(s, input), source,
                    mir_constant(s->target, trailing_zeros(s->target->wave_size)));
}

static void define_input(Selector *s, MirInst *entry, const Layout *layout, IrValue *input)
{
    unsigned reg = input->kind < FIRST_NAMED_INPUT
                       ? input->kind
                       : layout->registers[input->kind - FIRST_NAMED_INPUT];
    if (is_input(input, INPUT_FRAME) || is_input(input, INPUT_STACK_TOP)) {
        define_stack_address(s, input,
                             is_input(input, INPUT_FRAME) ? s->func->frame.pointer : STACK_POINTER);
    } else if (reg == REG_SHARED_BASE || reg == REG_PRIVATE_BASE || reg == REG_FLAT_SCRATCH_BASE) {
        emit_simple(s, OP_S_MOV_B64, home_of(s, input), operand_register(reg, 2), (Operand){0});
    } else if (reg >= REG_TTMP0 && reg < REG_VGPR0) {
        selected(s, input)->home = operand_register(reg, 1);
    } else {
        MirOperand *result = mir_add_result(entry, SLOT_IMPLICIT, home_of(s, input));
        result->flags = MIR_FIXED;
        result->reg = reg == STACK_POINTER && mir_displaced_input(s->func)
                          ? mir_displaced_input(s->func)
                          : reg;
    }
}

void select_entry(Selector *s, Descriptor *descriptor)
{
    MirFunc *func = s->func;
    Layout layout = {.wanted = inputs_in_use(s->legal), .fields = descriptor->fields};
    func->frame = (MirFrame){.bytes = s->legal->frame_bytes,
                             .pointer = NO_REGISTER,
                             .descriptor = NO_REGISTER,
                             .wave_offset = NO_REGISTER,
                             .flat_scratch_init = NO_REGISTER};
    *descriptor = descriptor_defaults(s->target);
    set_modes(s, descriptor->fields);
    if (target_has(s->target, FEATURE_NAMED_BARRIER_COUNT))
        descriptor->fields[KD_NAMED_BARRIER_COUNT] = divide_up(s->legal->plan->named_barriers, 4);
    if (func->is_entry) {
        if (ir_is_shader(s->legal->func->global))
            select_shader_entry(s, descriptor->fields);
        else
            lay_out_kernel(s, &layout);
    } else {
        lay_out_callee(s, &layout);
    }
    set_limits(s);
    if (func->frame.descriptor != NO_REGISTER)
        set_add_range(&func->reserved[BANK_SGPR], func->frame.descriptor, 4);
    if (func->has_calls && func->is_entry)
        func->convention = convention_of_callees(s);
    if (func->has_calls)
        set_add(&func->reserved[BANK_SGPR], STACK_POINTER);

    MirInst *entry = emit(s, mir_new_inst(func, MIR_ENTRY, s->legal->inputs.count, NO_OFFSET));
    entry->properties = MIR_BOUNDARY;
    vec_each (input, &s->legal->inputs) {
        if (s->legal->uses[(*input)->id])
            define_input(s, entry, &layout, *input);
    }
}
