/* The arguments and results of shaders.
 *
 * `inreg` arguments fill the SGPRs and the others the VGPRs, in order.  A shader with a result is
 * a part: it falls through to an epilog that the driver appends, with integers in SGPRs and floats
 * in VGPRs.  Source: llc 22's output, and AMDGPUUsage, "AMDPAL".
 */
#include "lower/graphics/graphics.h"

enum { MOST_VGPRS = 136, MOST_RESULT_SGPRS = 44 };

/* The bits of SPI_PS_INPUT_ENA and SPI_PS_INPUT_ADDR, one for each of the first arguments. */
enum {
    PIXEL_INPUT_COUNT = 16,
    PERSPECTIVE_INPUTS = 0xf,
    INTERPOLATION_INPUTS = 0x7f,
    POSITION_W_INPUT = 1 << 11,
};

typedef struct {
    Lowering *l;
    unsigned sgpr, vgpr, pixel_input;
    bool is_scalar, is_used;
    IrValue **dwords; /* the next */
} Places;

/* The hardware hangs unless some interpolation mode is on, a perspective one if W is asked for. */
static bool lacks_interpolation(uint32_t inputs)
{
    return !(inputs & INTERPOLATION_INPUTS) ||
           (!(inputs & PERSPECTIVE_INPUTS) && inputs & POSITION_W_INPUT);
}

/* A pixel input takes registers only if it is used, or the driver has asked for its place. */
static bool has_registers(Places *places)
{
    Legal *legal = places->l->builder.legal;
    if (places->is_scalar || legal->func->global->signature.convention != CONVENTION_PS ||
        places->pixel_input == PIXEL_INPUT_COUNT)
        return true;
    uint32_t bit = 1u << places->pixel_input++;
    legal->shader.pixel_inputs_enabled |= places->is_used ? bit : 0;
    legal->shader.pixel_inputs_addressed |= places->is_used ? bit : 0;
    return legal->shader.pixel_inputs_addressed & bit;
}

static unsigned take_register(Places *places, bool is_scalar, unsigned most_sgprs)
{
    if (is_scalar ? places->sgpr >= most_sgprs : places->vgpr >= MOST_VGPRS)
        build_fail(&places->l->builder,
                   "a shader's arguments or results must fit %u SGPRs and %d VGPRs", most_sgprs,
                   MOST_VGPRS);
    return is_scalar ? REG_SGPR0 + places->sgpr++ : REG_VGPR0 + places->vgpr++;
}

static void receive_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    enum { SCRATCH_SGPRS = 12 };
    (void)offset;
    Builder *b = &l->builder;
    Places *places = data;
    unsigned most_sgprs = b->target->addressable_sgprs - SCRATCH_SGPRS;
    bool is_given = has_registers(places);
    for (uint32_t i = travelling_dwords(l, leaf); i > 0; i--)
        *places->dwords++ =
            is_given
                ? build_input(b, take_register(places, places->is_scalar, most_sgprs), TYPE_I32)
                : build_undefined(b, TYPE_I32);
}

static Places receive_arguments(Lowering *l, unsigned first_vgpr)
{
    Builder *b = &l->builder;
    const IrSignature *signature = &b->func->global->signature;
    Places places = {l, .sgpr = shader_leading_sgprs(b->legal), .vgpr = first_vgpr};
    for (uint32_t i = 0; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        IrValue **dwords = places.dwords = new_parts(l, travelling_dwords(l, param->type));
        places.is_scalar = param->flags & PARAM_INREG;
        places.is_used = b->legal->shader.uses_argument[i];
        each_leaf(l, param->type, 0, receive_leaf, &places);
        set_parts(l, b->func->arguments[i], from_dwords(l, param, dwords));
    }
    return places;
}

static void note_pixel_input(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)l, (void)leaf, (void)offset;
    has_registers(data);
}

/* Returns the first VGPR that is left for the arguments. */
static unsigned choose_pixel_inputs(Lowering *l)
{
    Builder *b = &l->builder;
    ShaderFacts *shader = &b->legal->shader;
    const IrSignature *signature = &b->func->global->signature;
    uint32_t unused = 0;
    read_number_pair(b->func, "InitialPSInputAddr", &shader->pixel_inputs_addressed, &unused);
    Places places = {.l = l};
    for (uint32_t i = 0; i < signature->param_count; i++) {
        places.is_scalar = signature->params[i].flags & PARAM_INREG;
        places.is_used = shader->uses_argument[i];
        each_leaf(l, signature->params[i].type, 0, note_pixel_input, &places);
    }
    return lacks_interpolation(shader->pixel_inputs_addressed) ? 2 : 0;
}

void lower_shader_arguments(Lowering *l)
{
    Builder *b = &l->builder;
    ShaderFacts *shader = &b->legal->shader;
    bool is_pixel_shader = b->func->global->signature.convention == CONVENTION_PS;
    unsigned first_vgpr = is_pixel_shader ? choose_pixel_inputs(l) : 0;
    bool is_chained = convention_is_chained(b->func->global->signature.convention);
    Places places = receive_arguments(l, is_chained ? CHAIN_FIRST_VGPR : first_vgpr);
    shader->input_sgprs = places.sgpr;
    shader->input_vgprs = places.vgpr;
    if (first_vgpr) {
        shader->pixel_inputs_addressed |= 1;
        shader->pixel_inputs_enabled |= 1;
    }
    /* Mesa decides this itself, later; PAL takes the registers as they are. */
    if (is_pixel_shader && b->target->os == OS_AMDPAL &&
        lacks_interpolation(shader->pixel_inputs_enabled))
        shader->pixel_inputs_enabled |= 1u << trailing_zeros(shader->pixel_inputs_addressed);
}

typedef struct {
    Places places;
    BoundCall call;
} Results;

static bool is_returned_in_vgprs(Lowering *l, TypeId leaf)
{
    TypeId scalar = type_scalar(l->types, leaf);
    return scalar == TYPE_F32 || scalar == TYPE_F16 || leaf == TYPE_BF16 ||
           (scalar == TYPE_BF16 && !target_has(l->builder.target, FEATURE_16_BIT_ALU));
}

static void return_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    Results *results = data;
    bool is_scalar = !is_returned_in_vgprs(l, leaf);
    for (uint32_t i = travelling_dwords(l, leaf); i > 0; i--)
        bind_operand(&l->builder, &results->call,
                     take_register(&results->places, is_scalar, MOST_RESULT_SGPRS),
                     *results->places.dwords++);
}

void lower_shader_return(Lowering *l, IrValue *ret)
{
    Builder *b = &l->builder;
    ShaderFacts *shader = &b->legal->shader;
    Results results = {.places.l = l};
    if (ret->operand_count) {
        if (shader->kills && !returns_helper_lanes(b->func->global))
            build_exact_mode(b);
        results.places.dwords = to_dwords(l, &b->func->global->signature.result, ret->operands[0]);
        each_leaf(l, ret->operands[0]->type, 0, return_leaf, &results);
    }
    shader->result_sgprs = MAX(shader->result_sgprs, results.places.sgpr);
    shader->result_vgprs = MAX(shader->result_vgprs, results.places.vgpr);
    build_bound(b, IR_RET, &results.call);
}

static void pass_in_bank(Results *arguments, IrValue *value, bool is_scalar)
{
    enum { MOST_CHAIN_SGPRS = 32 };
    Lowering *l = arguments->places.l;
    IrValue **dwords = to_dwords(l, &(IrParam){0}, value);
    for (uint32_t i = 0, count = travelling_dwords(l, value->type); i < count; i++)
        bind_operand(&l->builder, &arguments->call,
                     take_register(&arguments->places, is_scalar, MOST_CHAIN_SGPRS), dwords[i]);
}

/* A jump to the next shader: its address, its exec, its SGPRs, its VGPRs and flags. */
void intrinsic_chain(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    ShaderFacts *shader = &b->legal->shader;
    const IrSignature *own = &b->func->global->signature;
    if (own->convention != CONVENTION_CS && !convention_is_chained(own->convention))
        build_fail(b, "only an amdgpu_cs or amdgpu_cs_chain function can chain to another");
    if (type_bits(l, call->operands[1]->type) != b->target->wave_size)
        build_fail(b, "the exec mask of a chain must have %u bits", b->target->wave_size);
    if (call->operands[4]->bits)
        build_fail(b, "a chain with flags (dynamic VGPRs) is not supported");
    Results next = {{l, .vgpr = CHAIN_FIRST_VGPR},
                    {.bindings = {.convention = CONVENTION_CS_CHAIN, .is_tail = true}}};
    for (unsigned i = 0; i < 2; i++) {
        IrValue *value = tuple_of(l, call->operands[i]);
        bind_operand(b, &next.call, i ? CHAIN_EXEC : ANY_REGISTER,
                     value->op == IR_UNDEF ? build_const(b, value->type, 0) : value);
    }
    pass_in_bank(&next, call->operands[2], true);
    pass_in_bank(&next, call->operands[3], false);
    shader->chains = true;
    shader->result_vgprs = MAX(shader->result_vgprs, next.places.vgpr);
    build_bound(b, IR_CALL, &next.call);
}

/* Within the work-group, in bits 25 to 29 of ttmp8. */
void intrinsic_wave_id(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    build_require_feature(b, FEATURE_ARCHITECTED_SGPRS, "the wave's number in ttmp8");
    IrValue *high = build_with(b, IR_LSHR, build_input(b, REG_TTMP0 + 8, TYPE_I32), 25);
    set_part(l, call, build_with(b, IR_AND, high, 31));
}

void intrinsic_implicit_buffer(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    if (b->target->os != OS_MESA3D || !ir_is_shader(b->func->global))
        build_fail(b, "only a shader for the mesa3d triple has an implicit buffer");
    IrValue *high = build_input(b, REG_SGPR0 + 1, TYPE_I32);
    set_tuple(l, call, build_pair(b, build_input(b, REG_SGPR0, TYPE_I32), high));
}

/* The driver defines the symbol that the metadata names. */
void intrinsic_relocated_constant(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    const Str *name = call->operands[0]->text;
    if (!name->size)
        build_fail(&l->builder, "@%.*s needs a symbol's name", STR_ARGS(call->global->name));
    IrValue *symbol = build_effect(&l->builder, IR_RELOCATED, TYPE_I32, 0, NULL);
    symbol->text = name;
    symbol->is_divergent = false;
    set_part(l, call, symbol);
}
