/* Parameters, calls and returns, by LLVM's calling convention, so that objects of both mix.
 *
 * A value travels as dwords: 16-bit vector elements in pairs, and anything else narrow by itself.
 * Without a 16-bit ALU there are no pairs, and halves and bfloats travel as floats.
 * They fill v0 to v30, or SGPRs for `inreg`, and then the stack, which grows upwards: a callee's
 * frame starts with its stack arguments.  Source: AMDGPUUsage, "Calling Conventions".
 */
#include "lower/lowering.h"

enum { LAST_ARGUMENT_SGPR = 29, RESULT_VGPRS = 32, ON_STACK = ANY_REGISTER };

/* Hands out the places of arguments, or of results, in order. */
typedef struct {
    unsigned sgpr, vgpr, vgpr_end;
    bool skips_inputs; /* s4 to s15 are for the inputs of a launch */
    uint32_t stack_bytes;
    IrValue *stack_top; /* once a call has needed it */
} Assigner;

static Assigner argument_assigner(const Target *target, Convention convention)
{
    if (convention_is_gfx(convention))
        return (Assigner){.sgpr = 4, .vgpr_end = 32};
    return (Assigner){.sgpr = target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS) ? 0 : 4,
                      .vgpr_end = 31,
                      .skips_inputs = true};
}

static unsigned next_register(Assigner *assigner, bool is_scalar)
{
    if (assigner->skips_inputs && assigner->sgpr == 4)
        assigner->sgpr = 16;
    if (is_scalar && assigner->sgpr <= LAST_ARGUMENT_SGPR)
        return REG_SGPR0 + assigner->sgpr++;
    return assigner->vgpr < assigner->vgpr_end ? REG_VGPR0 + assigner->vgpr++ : ON_STACK;
}

static Place next_stack_place(Assigner *assigner, IrValue *base, uint64_t bytes, uint32_t alignment)
{
    uint32_t offset = (uint32_t)align_up(assigner->stack_bytes, MAX(alignment, 4));
    assigner->stack_bytes = offset + (uint32_t)align_up(bytes, 4);
    return (Place){
        .address = {.scalar = base, .offset = offset}, .space = SPACE_PRIVATE, .alignment_log2 = 2};
}

static Place next_byval_place(Lowering *l, Assigner *assigner, IrValue *base, const IrParam *param)
{
    const IrType *type = type_info(l->types, param->pointee);
    return next_stack_place(assigner, base, type->size,
                            param->alignment ? param->alignment : type->alignment);
}

static bool travels_packed(Lowering *l, TypeId leaf)
{
    return scalar_bits(l, leaf) == 16 && type_lanes(l->types, leaf) > 1 &&
           target_has(l->builder.target, FEATURE_16_BIT_ALU);
}

static bool travels_as_float(Lowering *l, TypeId leaf)
{
    TypeId scalar = type_scalar(l->types, leaf);
    return (scalar == TYPE_F16 || scalar == TYPE_BF16) &&
           !target_has(l->builder.target, FEATURE_16_BIT_ALU);
}

typedef struct {
    IrValue **parts, **dwords; /* the next of each */
    uint32_t count;
    uint16_t flags; /* PARAM_* */
} Travel;

static void count_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    uint32_t lanes = type_lanes(l->types, leaf);
    ((Travel *)data)->count +=
        travels_packed(l, leaf) ? (lanes + 1) / 2 : lanes * dwords_for(scalar_bits(l, leaf));
}

uint32_t travelling_dwords(Lowering *l, TypeId type)
{
    Travel travel = {0};
    if (part_count(l, type))
        each_leaf(l, type, 0, count_leaf, &travel);
    return travel.count;
}

static void send_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    Builder *b = &l->builder;
    Travel *travel = data;
    unsigned bits = scalar_bits(l, leaf), lanes = type_lanes(l->types, leaf);
    if (travels_packed(l, leaf)) {
        memcpy(travel->dwords, pack_parts(l, leaf, travel->parts),
               (lanes + 1) / 2 * sizeof(IrValue *));
        travel->dwords += (lanes + 1) / 2;
        travel->parts += lanes;
        return;
    }
    for (unsigned i = 0; i < lanes; i++) {
        IrValue *part = *travel->parts++;
        if (travels_as_float(l, leaf))
            part = float_convert(b, part, type_scalar(l->types, leaf), TYPE_F32);
        else if (bits == 1 || travel->flags & (PARAM_ZEROEXT | PARAM_SIGNEXT))
            part = integer_clean(b, part, bits, travel->flags & PARAM_SIGNEXT);
        for (unsigned j = 0; j < dwords_for(bits); j++)
            *travel->dwords++ = build_extract(b, part, j, 1);
    }
}

IrValue **to_dwords(Lowering *l, const IrParam *param, IrValue *value)
{
    IrValue **dwords = new_parts(l, travelling_dwords(l, value->type));
    each_leaf(l, value->type, 0, send_leaf, &(Travel){parts_of(l, value), dwords, 0, param->flags});
    return dwords;
}

static void receive_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    Travel *travel = data;
    TypeId unit = travels_packed(l, leaf) ? leaf : type_scalar(l->types, leaf);
    uint32_t count = type_lanes(l->types, unit), bits = type_bits(l, unit);
    for (uint32_t i = 0; i < type_lanes(l->types, leaf); i += count) {
        if (travel->flags & PARAM_ZEROEXT && bits < 32)
            assume_at_most(travel->dwords[0], (uint32_t)low_mask(bits));
        memcpy(travel->parts, unpack_parts(l, unit, travel->dwords, 0), count * sizeof(IrValue *));
        if (travels_as_float(l, leaf))
            *travel->parts = float_convert(&l->builder, *travel->parts, TYPE_F32, unit);
        travel->parts += count;
        travel->dwords += dwords_for(bits);
    }
}

IrValue **from_dwords(Lowering *l, const IrParam *param, IrValue **dwords)
{
    IrValue **parts = new_parts(l, part_count(l, param->type));
    each_leaf(l, param->type, 0, receive_leaf, &(Travel){parts, dwords, 0, param->flags});
    return parts;
}

static bool returns_in_memory(Lowering *l, const IrSignature *signature)
{
    enum { GFX_RESULT_VGPRS = 136 };
    return travelling_dwords(l, signature->result.type) >
           (convention_is_gfx(signature->convention) ? GFX_RESULT_VGPRS : RESULT_VGPRS);
}

static Place result_place(Address address)
{
    return (Place){.address = address, .space = SPACE_PRIVATE, .alignment_log2 = 2};
}

static IrValue *receive_dword(Lowering *l, Assigner *assigner, bool is_scalar)
{
    Builder *b = &l->builder;
    unsigned reg = next_register(assigner, is_scalar);
    IrValue *dword =
        reg != ON_STACK
            ? build_input(b, reg, TYPE_I32)
            : load_parts(l, next_stack_place(assigner, input_value(l, INPUT_FRAME), 4, 4),
                         TYPE_I32)[0];
    return is_scalar ? read_first_lane(b, dword) : dword;
}

/* Returns the first parameter that is passed: a whole-wave function makes its own first one. */
static uint32_t check_convention(Lowering *l, const IrSignature *signature)
{
    Convention convention = signature->convention;
    bool is_whole_wave = convention == CONVENTION_GFX_WHOLE_WAVE;
    if (!is_whole_wave && !convention_is_callable(convention))
        build_fail(&l->builder, "calling convention %u is not supported here", convention);
    if (is_whole_wave &&
        (!signature->param_count || signature->params[0].type != TYPE_I1 || signature->is_variadic))
        build_fail(&l->builder,
                   "a whole-wave function takes an i1 first, and no variable arguments");
    return is_whole_wave;
}

/* The caller has copied it to this function's frame, where a debugger finds it too. */
static void receive_byval(Lowering *l, Assigner *assigner, uint32_t index)
{
    IrFunc *func = l->builder.func;
    const IrParam *param = &func->global->signature.params[index];
    Address address = next_byval_place(l, assigner, input_value(l, INPUT_FRAME), param).address;
    set_address(l, func->arguments[index], address);
    vec_each (variable, &func->global->variables) {
        if (variable->argument == index + 1)
            variable->frame_offset = (uint32_t)address.offset;
    }
}

void lower_parameters(Lowering *l)
{
    Builder *b = &l->builder;
    const IrSignature *signature = &b->func->global->signature;
    uint32_t first = check_convention(l, signature);
    Assigner assigner = argument_assigner(b->target, signature->convention);
    if (b->legal->shader.sets_exec)
        l->callers_lanes = build_active_lanes(b);
    if (b->legal->shader.sets_exec && returns_in_memory(l, signature))
        build_fail(b, "a function that sets exec must return its result in registers");
    if (signature->convention == CONVENTION_GFX_WHOLE_WAVE)
        set_part(l, b->func->arguments[0], build_whole_wave(b));
    if (returns_in_memory(l, signature))
        l->result_address = receive_dword(l, &assigner, false);
    for (uint32_t i = first; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        if (param->flags & PARAM_BYVAL) {
            receive_byval(l, &assigner, i);
            continue;
        }
        uint32_t count = travelling_dwords(l, param->type);
        IrValue **dwords = new_parts(l, count);
        for (uint32_t j = 0; j < count; j++)
            dwords[j] = receive_dword(l, &assigner, param->flags & PARAM_INREG);
        set_parts(l, b->func->arguments[i], from_dwords(l, param, dwords));
    }
    if (signature->is_variadic) {
        IrValue *low = receive_dword(l, &assigner, false);
        l->variable_arguments = build_pair(b, low, receive_dword(l, &assigner, false));
    }
    b->legal->frame_bytes = assigner.stack_bytes;
}

void bind_operand(Builder *b, BoundCall *call, unsigned reg, IrValue *value)
{
    if (value->op == IR_UNDEF)
        return;
    Placement placement = reg >= REG_VGPR0 && reg != ANY_REGISTER ? IN_VGPR : IN_SGPR;
    vec_push(b->arena, &call->bindings.operands,
             {reg, NOT_TIED, placement, value_dwords(value), false});
    vec_push(b->arena, &call->operands, value);
}

IrValue *build_bound(Builder *b, IrOp op, const BoundCall *call)
{
    IrValue *value = build_effect(b, op, TYPE_VOID, call->operands.count, call->operands.data);
    value->detail = arena_copy(b->arena, &call->bindings, sizeof call->bindings);
    return value;
}

IrValue *build_result(Builder *b, IrValue *call, unsigned index)
{
    const Binding *binding = &((const Bindings *)call->detail)->results.data[index];
    IrValue *result = build_effect(b, IR_RESULT, type_of_dwords(binding->dwords), VALUES(call));
    result->kind = index;
    result->is_divergent = binding->placement != IN_SGPR;
    return result;
}

static void pass_inputs(Lowering *l, BoundCall *call, uint32_t inputs)
{
    Builder *b = &l->builder;
    if (target_has(b->target, FEATURE_ARCHITECTED_SGPRS))
        inputs &= ~WORKGROUP_ID_INPUTS;
    for (Input input = 0; input < INPUT_COUNT; input++) {
        if (inputs >> input & 1 && callee_input_register(input))
            bind_operand(b, call, callee_input_register(input), input_value(l, input));
    }
    if (inputs & WORKITEM_ID_INPUTS)
        bind_operand(b, call, REG_VGPR0 + 31, packed_workitem_ids(l, inputs));
}

static IrValue *stack_top(Lowering *l, Assigner *assigner)
{
    if (!assigner->stack_top)
        assigner->stack_top = l->builder.legal->has_dynamic_stack ? current_stack_top(&l->builder)
                                                                  : input_value(l, INPUT_STACK_TOP);
    return assigner->stack_top;
}

static void send_dword(Lowering *l, BoundCall *call, Assigner *assigner, bool is_scalar,
                       IrValue *dword)
{
    unsigned reg = next_register(assigner, is_scalar);
    if (reg == ON_STACK)
        store_parts(l, next_stack_place(assigner, stack_top(l, assigner), 4, 4), TYPE_I32, &dword);
    else
        bind_operand(&l->builder, call, reg, dword);
}

static Place byval_source(Lowering *l, const IrParam *param, IrValue *argument)
{
    return place_of(l, argument,
                    (IrAccess){.alignment_log2 = trailing_zeros(MAX(param->alignment, 1))}, 0);
}

/* A musttail call's arguments replace the function's own, which they may be copied from.  So what
 * is passed `byval` is first copied aside.  The result has a place for each parameter. */
static const Place *copy_byval_aside(Lowering *l, const IrValue *source)
{
    const IrSignature *signature = &source->call->signature;
    Place *places = arena_array(l->builder.arena, Place, signature->param_count);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        if (!(param->flags & PARAM_BYVAL))
            continue;
        uint64_t size = type_info(l->types, param->pointee)->size;
        places[i] = result_place(allocate_frame(l, size, 4));
        copy_bytes(l, places[i], byval_source(l, param, source->operands[i + 1]), size);
    }
    return places;
}

static void pass_arguments(Lowering *l, BoundCall *call, Assigner *assigner, IrValue *source)
{
    const IrSignature *signature = &source->call->signature;
    const Place *aside = source->call->must_tail ? copy_byval_aside(l, source) : NULL;
    for (uint32_t i = check_convention(l, signature); i < signature->fixed_count; i++) {
        const IrParam *param = &signature->params[i];
        IrValue *argument = source->operands[i + 1];
        if (param->flags & PARAM_BYVAL) {
            Place from = aside ? aside[i] : byval_source(l, param, argument);
            Place to = next_byval_place(l, assigner, stack_top(l, assigner), param);
            copy_bytes(l, to, from, type_info(l->types, param->pointee)->size);
            continue;
        }
        IrValue **dwords = to_dwords(l, param, argument);
        for (uint32_t j = 0, count = travelling_dwords(l, argument->type); j < count; j++)
            send_dword(l, call, assigner, param->flags & PARAM_INREG, dwords[j]);
    }
    IrValue *rest = signature->is_variadic ? store_variable_arguments(l, source) : NULL;
    for (unsigned i = 0; rest && i < 2; i++)
        send_dword(l, call, assigner, false, build_extract(&l->builder, rest, i, 1));
}

/* Whether exec must be set before the return. */
static bool returns_other_lanes(const Legal *legal)
{
    return legal->shader.sets_exec || legal->shader.kills;
}

static bool is_in_tail_position(Lowering *l, const IrValue *call)
{
    const IrSignature *own = &l->builder.func->global->signature, *callee = &call->call->signature;
    const IrValue *next = call->next;
    if (!call->call->is_tail || ir_is_entry_point(l->builder.func->global) || next->op != IR_RET ||
        callee->is_variadic)
        return false;
    if (convention_is_gfx(own->convention) || convention_is_gfx(callee->convention) ||
        returns_in_memory(l, callee) || returns_other_lanes(l->builder.legal))
        return false;
    return next->operand_count == 0 ||
           (next->operands[0] == call && own->result.flags == callee->result.flags);
}

static void bind_result(Lowering *l, BoundCall *call, const IrValue *ret)
{
    Builder *b = &l->builder;
    if (l->result_address) {
        IrValue *value = ret->operands[0];
        store_parts(l, result_place((Address){.narrow = l->result_address}), value->type,
                    parts_of(l, value));
    } else if (ret->operand_count) {
        IrValue **dwords = to_dwords(l, &b->func->global->signature.result, ret->operands[0]);
        for (uint32_t i = 0, count = travelling_dwords(l, ret->operands[0]->type); i < count; i++)
            bind_operand(b, call, REG_VGPR0 + i, dwords[i]);
    }
}

/* The exit that tail_calls.c makes: a return to the callee, with its arguments, or if that is null
 * to the caller, with the result. */
static IrValue *jump_or_return(Lowering *l, BoundCall *call, const IrValue *ret)
{
    Builder *b = &l->builder;
    IrValue *callee = call->operands.data[0];
    IrValue *returns = integer_compare(b, ICMP_EQ, 64, callee, build_i64(b, 0));
    call->operands.data[0] = build_select(b, returns, input_value(l, INPUT_RETURN_ADDRESS), callee);
    BoundCall result = {0};
    bind_result(l, &result, ret);
    for (uint32_t i = 0; i < result.operands.count; i++) {
        uint32_t reg = result.bindings.operands.data[i].reg, at = 0;
        IrValue *dword = result.operands.data[i];
        while (at < call->operands.count && call->bindings.operands.data[at].reg != reg)
            at++;
        if (at == call->operands.count)
            bind_operand(b, call, reg, dword);
        else
            call->operands.data[at] = build_select(b, returns, dword, call->operands.data[at]);
    }
    return build_bound(b, IR_RET, call);
}

/* The signatures are alike, so stack arguments take the places of the function's own, which were
 * all read at the entry. */
static void lower_must_tail(Lowering *l, BoundCall *call, IrValue *source)
{
    Builder *b = &l->builder;
    Convention convention = source->call->signature.convention;
    Assigner assigner = argument_assigner(b->target, convention);
    assigner.stack_top = input_value(l, INPUT_FRAME);
    if (returns_other_lanes(b->legal))
        build_fail(b, "a function that kills lanes or sets exec cannot make a musttail call");
    if (source->next->op != IR_RET)
        build_fail(b, "a musttail call must be followed by a return");
    if (l->result_address)
        send_dword(l, call, &assigner, false, l->result_address);
    pass_arguments(l, call, &assigner, source);
    if (!convention_is_gfx(convention))
        pass_inputs(l, call, b->legal->plan->inputs);
    bind_operand(b, call, RETURN_ADDRESS, input_value(l, INPUT_RETURN_ADDRESS));
    call->bindings.is_tail = call->bindings.callee;
    l->tail_call = call->bindings.is_tail ? build_bound(b, IR_CALL, call)
                                          : jump_or_return(l, call, source->next);
}

static void receive_result(Lowering *l, IrValue *source, BoundCall *call, uint32_t count)
{
    Builder *b = &l->builder;
    for (uint32_t i = 0; i < count; i++)
        vec_push(b->arena, &call->bindings.results, {REG_VGPR0 + i, NOT_TIED, IN_VGPR, 1, false});
    IrValue *value = build_bound(b, IR_CALL, call), **dwords = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++)
        dwords[i] = build_result(b, value, i);
    set_parts(l, source, count ? from_dwords(l, &source->call->signature.result, dwords) : dwords);
}

void lower_call(Lowering *l, IrValue *source)
{
    Builder *b = &l->builder;
    const IrSignature *signature = &source->call->signature;
    BoundCall call = {
        .bindings = {.callee = plan_callee(source), .convention = signature->convention}};
    if (call.bindings.callee && ir_is_entry_point(call.bindings.callee))
        build_fail(b, "@%.*s is a kernel or a shader, and cannot be called",
                   STR_ARGS(call.bindings.callee->name));
    IrValue *target = part_of(l, source->operands[0]);
    bind_operand(b, &call, ANY_REGISTER,
                 target->op == IR_UNDEF || value_dwords(target) != 2 ? build_i64(b, 0) : target);

    if (source->call->must_tail) {
        lower_must_tail(l, &call, source);
        return;
    }

    Assigner assigner = argument_assigner(b->target, signature->convention);
    Address result = {0};
    bool is_in_memory = returns_in_memory(l, signature);
    if (is_in_memory) {
        result = allocate_frame(l, type_info(l->types, source->type)->size, 16);
        send_dword(l, &call, &assigner, false, address_value(l, result, false));
    }
    pass_arguments(l, &call, &assigner, source);
    if (!convention_is_gfx(signature->convention) && !ir_is_shader(b->func->global))
        pass_inputs(
            l, &call,
            plan_call_inputs(b->legal->module, call.bindings.callee, source->call->attributes));

    if (assigner.stack_bytes == 0 && is_in_tail_position(l, source)) {
        call.bindings.is_tail = true;
        bind_operand(b, &call, RETURN_ADDRESS, input_value(l, INPUT_RETURN_ADDRESS));
        l->tail_call = build_bound(b, IR_CALL, &call);
        return;
    }
    b->legal->has_calls = true;
    b->legal->outgoing_bytes = MAX(b->legal->outgoing_bytes, assigner.stack_bytes);
    receive_result(l, source, &call, is_in_memory ? 0 : travelling_dwords(l, source->type));
    if (is_in_memory)
        set_parts(l, source, load_parts(l, result_place(result), source->type));
}

void lower_return(Lowering *l, IrValue *ret)
{
    Builder *b = &l->builder;
    const IrGlobal *function = b->func->global;
    if (l->tail_call && l->tail_call->op == IR_RET)
        return;
    BoundCall call = {.bindings.is_tail = l->tail_call};
    if (!ir_is_entry_point(function) && !l->tail_call) {
        bind_operand(b, &call, RETURN_ADDRESS, input_value(l, INPUT_RETURN_ADDRESS));
        bind_result(l, &call, ret);
        if (l->callers_lanes)
            bind_operand(b, &call, CALLEE_SAVED_EXEC, l->callers_lanes);
        if (b->legal->shader.kills)
            build_exact_mode(b);
    }
    build_bound(b, IR_RET, &call);
}
