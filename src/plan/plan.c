/* The module phase: the call graph, which inputs each function needs, and kernel arguments.
 * A use wins over an "amdgpu-no-*" attribute; those count only for functions defined elsewhere.
 */
#include "plan/plan.h"
#include "ir/float_mode.h"
#include "ir/intrinsics.h"
#include "plan/spelled_opcodes.h"

enum { HIDDEN_BYTES = 256, HIDDEN_BYTES_IN_VERSION_4 = 56, LARGEST_ARGUMENTS = 1 << 20 };

static const char *const denying_attributes[INPUT_COUNT] = {
    [INPUT_DISPATCH] = "amdgpu-no-dispatch-ptr",
    [INPUT_QUEUE] = "amdgpu-no-queue-ptr",
    [INPUT_HIDDEN_ARGUMENTS] = "amdgpu-no-implicitarg-ptr",
    [INPUT_DISPATCH_ID] = "amdgpu-no-dispatch-id",
    [INPUT_WORKGROUP_ID_X] = "amdgpu-no-workgroup-id-x",
    [INPUT_WORKGROUP_ID_Y] = "amdgpu-no-workgroup-id-y",
    [INPUT_WORKGROUP_ID_Z] = "amdgpu-no-workgroup-id-z",
    [INPUT_WORKITEM_ID_X] = "amdgpu-no-workitem-id-x",
    [INPUT_WORKITEM_ID_Y] = "amdgpu-no-workitem-id-y",
    [INPUT_WORKITEM_ID_Z] = "amdgpu-no-workitem-id-z",
    [INPUT_LDS_KERNEL_ID] = "amdgpu-no-lds-kernel-id",
};

const IrGlobal *plan_callee(const IrValue *call)
{
    enum { LONGEST_ALIAS_CHAIN = 16 };
    const IrGlobal *global = call->operands[0]->op == IR_GLOBAL ? call->operands[0]->global : NULL;
    for (unsigned i = 0; global && global->kind == GLOBAL_ALIAS && i < LONGEST_ALIAS_CHAIN; i++)
        global = global->pointers.count && !global->pointers.data[0].addend
                     ? global->pointers.data[0].target
                     : NULL;
    return global && global->kind == GLOBAL_FUNCTION ? global : NULL;
}

static bool is_known_body(const IrGlobal *callee)
{
    return callee && callee->body && (callee->linkage != LINKAGE_WEAK || callee->is_odr);
}

static uint32_t undenied_inputs(const IrGlobal *callee, const IrAttributes *attributes)
{
    uint32_t inputs = 0;
    for (Input input = 0; input < INPUT_COUNT; input++) {
        Str key = denying_attributes[input] ? str_from(denying_attributes[input]) : (Str){0};
        if (key.size && !ir_attribute(attributes, key).data &&
            !(callee && ir_attribute(callee->attributes, key).data))
            inputs |= 1u << input;
    }
    return inputs;
}

uint32_t plan_call_inputs(const ModulePlan *plan, const IrGlobal *callee,
                          const IrAttributes *attributes)
{
    uint32_t used = callee ? plan->functions[callee->index].inputs : 0;
    return is_known_body(callee) ? used : used | undenied_inputs(callee, attributes);
}

bool plan_call_may_kill(const ModulePlan *plan, const IrValue *call)
{
    const IrGlobal *callee = plan_callee(call);
    return callee ? plan->functions[callee->index].may_kill : plan->indirect_calls_may_kill;
}

bool plan_ends_kernels(const ModulePlan *plan, const IrGlobal *function)
{
    const FunctionPlan *own = &plan->functions[function->index];
    return (function->linkage == LINKAGE_INTERNAL || function->linkage == LINKAGE_PRIVATE) &&
           !own->has_address_taken && !own->is_returned_from;
}

typedef struct {
    Arena *arena;
    ModulePlan *plan;
    const Target *target;
    const IrFunc *func;
    FunctionPlan *function;
    uint32_t *last_user; /* by global: 1 + the index of the latest function that named it */
    ValueVec hidden_pointers;
} Scan;

static void note_global(Scan *scan, const IrGlobal *global, bool is_callee)
{
    if (global->kind == GLOBAL_FUNCTION && !is_callee)
        scan->plan->functions[global->index].has_address_taken = true;
    bool is_lds = global->kind == GLOBAL_VARIABLE &&
                  (global->address_space == SPACE_LOCAL || global->address_space == SPACE_REGION);
    if ((!is_lds && !is_callee) || scan->last_user[global->index] == scan->func->global->index + 1)
        return;
    scan->last_user[global->index] = scan->func->global->index + 1;
    if (is_lds)
        vec_push(scan->arena, &scan->function->variables, global);
    else
        vec_push(scan->arena, &scan->function->callees, global);
}

static void note_aperture(Scan *scan, uint32_t space)
{
    scan->function->needs_flat_scratch |= space == SPACE_PRIVATE;
    if ((space == SPACE_PRIVATE || space == SPACE_LOCAL) &&
        !target_has(scan->target, FEATURE_APERTURE_REGISTERS))
        scan->function->inputs |=
            1u << (scan->plan->code_object_version >= 5 ? INPUT_HIDDEN_ARGUMENTS : INPUT_QUEUE);
}

/* With another way out, the wave may still have other lanes to run. */
static bool ends_kernel(const IrFunc *func, const IrValue *call)
{
    if (call->next->op != IR_RET || call->block != vec_last(&func->blocks) ||
        func->global->signature.convention != CONVENTION_KERNEL)
        return false;
    ir_each_block (block, func) {
        if (block != call->block && !block->successors.count)
            return false;
    }
    return true;
}

static void note_call(Scan *scan, const IrValue *call)
{
    const IrGlobal *callee = plan_callee(call);
    if (callee) {
        FunctionPlan *called = &scan->plan->functions[callee->index];
        called->is_returned_from = called->is_returned_from || !ends_kernel(scan->func, call);
        note_global(scan, callee, true);
    }
    if (call->call->signature.is_variadic)
        note_aperture(scan, SPACE_PRIVATE);
    scan->function->calls_indirectly |= !callee;
    if (!is_known_body(callee)) {
        uint32_t inputs = undenied_inputs(callee, call->call->attributes);
        scan->function->inputs |= inputs;
        scan->function->hidden_words |= inputs >> INPUT_HIDDEN_ARGUMENTS & 1 ? ALL_HIDDEN_WORDS : 0;
        scan->function->needs_flat_scratch = true;
    }
}

/* A shader belongs to no queue. */
bool trap_takes_queue(const Target *target, const IrGlobal *function)
{
    return target->os == OS_AMDHSA && target_has(target, FEATURE_TRAP_NEEDS_QUEUE) &&
           !ir_is_shader(function);
}

static void note_trap(Scan *scan)
{
    if (!trap_takes_queue(scan->target, scan->func->global))
        return;
    bool is_hidden = scan->plan->code_object_version >= 5;
    scan->function->inputs |= 1u << (is_hidden ? INPUT_HIDDEN_ARGUMENTS : INPUT_QUEUE);
    scan->function->hidden_words |= (uint32_t)is_hidden << HIDDEN_QUEUE_OFFSET / HIDDEN_WORD_BYTES;
}

static bool meets_d16_erratum(const Scan *scan, const IrValue *call)
{
    bool stores = call->kind == INTRINSIC_IMAGE_STORE;
    if (!stores && call->kind != INTRINSIC_IMAGE_GATHER && call->kind != INTRINSIC_IMAGE_GATHER_H)
        return false;
    const TypeTable *types = &scan->plan->module->types;
    TypeId data = stores ? call->operands[0]->type : call->type;
    if (type_info(types, data)->kind == KIND_STRUCT && type_info(types, data)->count)
        data = type_info(types, data)->fields[0];
    return type_info(types, type_scalar(types, data))->bits == 16 &&
           target_has(scan->target,
                      stores ? FEATURE_IMAGE_STORE_D16_BUG : FEATURE_IMAGE_GATHER_D16_BUG);
}

/* A constrained operation expects that a callee may have changed the mode. */
static void note_constraint(Scan *scan, const IrValue *call)
{
    scan->function->changes_float_mode = true;
    if (call->operands[1]->bits & CONSTRAINT_FOLLOWS_ROUNDING)
        scan->function->has_dynamic_rounding = true;
}

static void note_assembly(Scan *scan, IrValue *statement)
{
    vec_push(scan->arena, &scan->function->assembly, statement);
    scan->function->changes_float_mode |= ir_may_set_float_mode(statement);
}

static void note_intrinsic(Scan *scan, IrValue *call)
{
#define INPUT_DETAIL(constant, name, signature, properties, routine, detail) \
    [INTRINSIC_##constant] = (detail),
    static const uint8_t details[] = {INPUT_INTRINSICS(INPUT_DETAIL)};
    scan->function->has_d16_erratum |= meets_d16_erratum(scan, call);
    scan->function->may_kill |= call->kind == INTRINSIC_KILL || call->kind == INTRINSIC_DEMOTE;
    if (call->kind == INTRINSIC_IMPLICITARG_PTR)
        vec_push(scan->arena, &scan->hidden_pointers, call);
    if (intrinsic_is(call->kind, INTRINSIC_IS_INPUT))
        scan->function->inputs |= 1u << details[call->kind];
    else if (call->kind == INTRINSIC_IS_SHARED || call->kind == INTRINSIC_IS_PRIVATE)
        note_aperture(scan, SPACE_LOCAL);
    else if (call->kind == INTRINSIC_CONSTRAINT)
        note_constraint(scan, call);
    else if (ir_may_set_float_mode(call))
        scan->function->changes_float_mode = true;
    else if (intrinsic_is(call->kind, INTRINSIC_IS_IMAGE | INTRINSIC_SETS_LANE_MODE))
        scan->function->may_change_lanes = true;
    else if (call->kind == INTRINSIC_TRAP || call->kind == INTRINSIC_UBSAN_TRAP)
        note_trap(scan);
    else if (call->kind == INTRINSIC_READ_REGISTER || call->kind == INTRINSIC_WRITE_REGISTER)
        scan->function->needs_flat_scratch |=
            str_starts_with(*call->operands[0]->text, STR("flat"));
    else if (call->kind == INTRINSIC_LIFETIME_START)
        scan->function->marks_lifetimes = true;
    else if (call->kind == INTRINSIC_NONNULL_CAST)
        note_aperture(scan, ir_type(scan->func, call->operands[0]->type)->address_space);
}

static void scan_value(Scan *scan, IrValue *value)
{
    if (value->op == IR_GLOBAL)
        note_global(scan, value->global, false);
    else if (value->op == IR_CALL)
        note_call(scan, value);
    else if (value->op == IR_ASM)
        note_assembly(scan, value);
    else if (value->op == IR_INTRINSIC)
        note_intrinsic(scan, value);
    else if (value->op == IR_ADDRSPACECAST)
        note_aperture(scan, ir_type(scan->func, type_scalar(&scan->func->module->types,
                                                            value->operands[0]->type))
                                ->address_space);
    else if ((value->op == IR_ATOMICRMW || value->op == IR_CMPXCHG) &&
             is_wide_flat_atomic(scan->func, value))
        note_aperture(scan, SPACE_LOCAL);
    else if (value->op == IR_ALLOCA && value->type != TYPE_POINTER + SPACE_PRIVATE)
        note_aperture(scan, SPACE_PRIVATE);
    for (uint32_t i = value->op == IR_CALL && plan_callee(value); i < value->operand_count; i++) {
        if (!value->operands[i]->block &&
            (value->operands[i]->op == IR_GLOBAL || value->operands[i]->operand_count))
            scan_value(scan, value->operands[i]);
    }
}

static void scan_global(Scan *scan, const IrGlobal *global)
{
    const IrModule *module = scan->plan->module;
    scan->function = &scan->plan->functions[global->index];
    vec_each (pointer, &global->pointers)
        scan->plan->functions[pointer->target->index].has_address_taken = true;
    if (intrinsic_is(global->intrinsic, INTRINSIC_SPELLS_OPCODE))
        scan->function->opcode = matrix_opcode(scan->target, &module->types, global);
    if (intrinsic_is(global->intrinsic, INTRINSIC_IS_IMAGE))
        scan->function->opcode = image_opcode(global);
    scan->func = global->body;
    if (!global->body)
        return;
    ir_each_block (block, global->body) {
        ir_each (value, block)
            scan_value(scan, value);
    }
    if (scan->hidden_pointers.count)
        scan->function->hidden_words |= plan_hidden_words(global->body, &scan->hidden_pointers);
    scan->hidden_pointers.count = 0;
}

typedef VEC(uint32_t) Callers;

/* Each function is revisited at most once for every bit that it gains. */
static void inherit_from_callees(Arena *arena, ModulePlan *plan)
{
    uint32_t count = plan->module->globals.count;
    Callers *callers = arena_array(arena, Callers, count);
    IdVec pending = {0};
    for (uint32_t i = 0; i < count; i++) {
        vec_each (callee, &plan->functions[i].callees) {
            vec_push(arena, &callers[(*callee)->index], i);
            vec_push(arena, &pending, (*callee)->index);
        }
    }
    while (pending.count) {
        uint32_t index = vec_pop(&pending);
        const FunctionPlan *callee = &plan->functions[index];
        vec_each (caller_index, &callers[index]) {
            FunctionPlan *caller = &plan->functions[*caller_index];
            if (callee->inputs & ~caller->inputs || callee->hidden_words & ~caller->hidden_words ||
                callee->needs_flat_scratch > caller->needs_flat_scratch ||
                callee->changes_float_mode > caller->changes_float_mode ||
                callee->may_kill > caller->may_kill || callee->lds_demand > caller->lds_demand)
                vec_push(arena, &pending, *caller_index);
            caller->inputs |= callee->inputs;
            caller->hidden_words |= callee->hidden_words;
            caller->needs_flat_scratch |= callee->needs_flat_scratch;
            caller->changes_float_mode |= callee->changes_float_mode;
            caller->may_kill |= callee->may_kill;
            caller->lds_demand = MAX(caller->lds_demand, callee->lds_demand);
        }
    }
}

static void inherit_indirect_kills(Arena *arena, ModulePlan *plan)
{
    FunctionPlan *end = plan->functions + plan->module->globals.count;
    for (const FunctionPlan *function = plan->functions; function < end; function++)
        plan->indirect_calls_may_kill |= function->may_kill && function->has_address_taken;
    if (!plan->indirect_calls_may_kill)
        return;
    for (FunctionPlan *function = plan->functions; function < end; function++)
        function->may_kill |= function->calls_indirectly;
    inherit_from_callees(arena, plan);
}

/* Of the 16 user SGPRs, those that neither scratch nor a pointer may need. */
static uint32_t preloadable_dwords(const Target *target, const FunctionPlan *function)
{
    if (!target_has(target, FEATURE_KERNARG_PRELOAD) || target->os != OS_AMDHSA)
        return 0;
    uint32_t pairs = count_ones(function->inputs &
                                (1 << INPUT_DISPATCH | 1 << INPUT_QUEUE | 1 << INPUT_DISPATCH_ID));
    if (!target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        pairs += 3;
    return MOST_PRELOADED_DWORDS - 2 * pairs;
}

/* The attribute can only add to them, since the compiler reads some of its own accord. */
static uint32_t hidden_bytes(const ModulePlan *plan, const IrGlobal *kernel)
{
    uint32_t asked = 0, unused = 0;
    uint32_t usual = plan->code_object_version >= 5 ? HIDDEN_BYTES : HIDDEN_BYTES_IN_VERSION_4;
    read_number_pair(kernel->body, "amdgpu-implicitarg-num-bytes", &asked, &unused);
    if (asked > LARGEST_ARGUMENTS)
        fail(kernel->body->job, kernel->location, "a kernel's arguments may take at most %d bytes",
             LARGEST_ARGUMENTS);
    return (uint32_t)align_up(MAX(usual, asked), 4);
}

/* Without an operating system, nine dwords of launch sizes come before the arguments. */
static void lay_out_arguments(Job *job, ModulePlan *plan, const Target *target,
                              const IrGlobal *kernel)
{
    FunctionPlan *function = &plan->functions[kernel->index];
    const IrSignature *signature = &kernel->signature;
    uint32_t start = target->os == OS_NONE ? 36 : 0, alignment = 4;
    uint64_t size = 0, preloadable = 4 * (uint64_t)preloadable_dwords(target, function);
    function->argument_offsets = arena_array(&job->arena, uint32_t, signature->param_count);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        if (param->flags & PARAM_HIDDEN)
            fail(job, kernel->location,
                 "\"amdgpu-hidden-argument\" is not supported; give wavec the IR from before LLVM "
                 "preloads arguments");
        bool is_in_place = param->flags & PARAM_BYREF;
        const IrType *type =
            type_info(&plan->module->types, is_in_place ? param->pointee : param->type);
        uint32_t own_alignment =
            is_in_place && param->alignment ? param->alignment : MAX(type->alignment, 1);
        function->uses_dynamic_lds |= param->type == TYPE_POINTER + SPACE_LOCAL;
        size = align_up(size, own_alignment);
        function->argument_offsets[i] = start + (uint32_t)size;
        size += type->size;
        alignment = MAX(alignment, own_alignment);
        if (!(param->flags & PARAM_INREG) || is_in_place || size > preloadable)
            preloadable = 0;
        if (preloadable)
            function->preloaded_dwords = (uint32_t)divide_up(size, 4);
        if (size > LARGEST_ARGUMENTS)
            fail(job, kernel->location, "a kernel's arguments may take at most %d bytes",
                 LARGEST_ARGUMENTS);
    }
    function->hidden_offset = start + (uint32_t)align_up(size, target->os == OS_AMDHSA ? 8 : 4);
    function->argument_bytes = start + (uint32_t)align_up(size, 4); /* they are read by dwords */
    function->argument_alignment = alignment;
    if (function->inputs >> INPUT_HIDDEN_ARGUMENTS & 1) {
        function->argument_bytes = function->hidden_offset + hidden_bytes(plan, kernel);
        function->argument_alignment = MAX(alignment, 8);
    }
}

ModulePlan *plan_module(Job *job, IrModule *module, const Target *target,
                        unsigned code_object_version)
{
    Arena *arena = &job->arena;
    ModulePlan *plan = arena_new(arena, ModulePlan);
    uint32_t most_globals = module->globals.count + 1; /* with the table of LDS addresses */
    *plan =
        (ModulePlan){module, code_object_version, arena_array(arena, FunctionPlan, most_globals)};
    Scan scan = {.arena = arena,
                 .plan = plan,
                 .target = target,
                 .last_user = arena_array(arena, uint32_t, module->globals.count)};
    vec_each (global, &module->globals)
        scan_global(&scan, *global);
    plan_lds(job, plan, target);
    inherit_from_callees(arena, plan);
    inherit_indirect_kills(arena, plan);
    vec_each (global, &module->globals) {
        if ((*global)->body && (*global)->signature.convention == CONVENTION_KERNEL)
            lay_out_arguments(job, plan, target, *global);
    }
    return plan;
}
