/* Reads a MatrixPlan from an instruction's name, such as v_mfma_f32_16x16x32_fp8_bf8, and its
 * modifiers.
 */
#include "sim/matrix.h"

enum { XF32_IGNORED_BITS = 0x1fff };

static unsigned take_number(Str *text)
{
    unsigned number = 0;
    for (; text->size && text->data[0] >= '0' && text->data[0] <= '9'; *text = str_skip(*text, 1))
        number = 10 * number + (unsigned)(text->data[0] - '0');
    return number;
}

/* `selector` is the format that cbsz or blgp gives an f8f6f4 operand. */
static MatrixElement element_named(const Target *target, Str name, unsigned selector)
{
    static const char mixed_formats[8][4] = {"fp8", "bf8", "fp6", "bf6", "fp4"};
    MatrixElement element = {.is_signed = true};
    if (sim_take_prefix(&name, "iu") || sim_take_prefix(&name, "i")) {
        element.bits = take_number(&name);
        return element;
    }
    if (str_is(name, "f8f6f4"))
        name = str_from(mixed_formats[selector & 7]);
    if (str_is(name, "f4"))
        name = STR("fp4");
    if (sim_take_prefix(&name, "x"))
        element.ignored_bits = XF32_IGNORED_BITS;
    element.is_float = true;
    element.format = float_format_named(target, name);
    element.bits = element.format.exponent_bits ? float_width(element.format) : 0;
    return element;
}

static void read_name(const Target *target, const Inst *inst, MatrixPlan *plan)
{
    Str name = isa_name(inst->opcode);
    str_split(&name, '_');
    str_split(&name, '_');
    plan->scale_block = sim_take_prefix(&name, "scale_")     ? 32
                        : sim_take_prefix(&name, "scale16_") ? 16
                                                             : 0;
    Str types = str_split(&name, '_');
    bool narrows = str_is(types, "bf16f32");
    plan->result = element_named(target, narrows ? STR("bf16") : types, 0);
    plan->addend = narrows ? element_named(target, STR("f32"), 0) : plan->result;
    unsigned rows = take_number(&name);
    str_split(&name, 'x');
    plan->size = take_number(&name);
    plan->tiles = rows / plan->size;
    str_split(&name, 'x');
    plan->depth = take_number(&name);
    sim_take_prefix(&name, "_");
    if (take_number(&name))
        sim_take_prefix(&name, "b_");
    Str a_type = str_split(&name, '_');
    plan->a.element = element_named(target, a_type, inst->modifiers.cbsz);
    plan->b.element = element_named(target, name.size ? name : a_type, inst->modifiers.blgp);
}

static void plan_mfma(const Target *target, const Inst *inst, MatrixPlan *plan)
{
    const Modifiers *modifiers = &inst->modifiers;
    unsigned result_bits = 32 * isa_operand_size(target, inst->opcode, SLOT_DST) * MAX_LANES;
    plan->blocks = result_bits / plan->result.bits / plan->size / plan->size;
    plan->b.per_lane = plan->depth * plan->size * plan->blocks / MAX_LANES;
    plan->a.per_lane = plan->b.per_lane / (plan->is_sparse ? 2 : 1);
    plan->a.has_two_runs = plan->a.per_lane * plan->a.element.bits == 256;
    plan->b.has_two_runs = plan->b.per_lane * plan->b.element.bits == 256;
    if (plan->is_sparse) {
        plan->index_set = modifiers->cbsz ? 0 : modifiers->abid;
    } else if (plan->result.bits == 64) {
        unsigned negations = target->family >= FAMILY_GFX942 ? modifiers->blgp : 0;
        plan->a.negates[0] = negations & 1;
        plan->b.negates[0] = negations & 2;
        plan->addend_is_negated = negations & 4;
    } else if (!(isa_signature(target, inst->opcode)->rules & RULE_MIXED_FORMATS)) {
        plan->shared_block_mask = (unsigned)low_mask(modifiers->cbsz);
        plan->shared_block = modifiers->abid & plan->shared_block_mask;
        plan->b.lane_pattern = modifiers->blgp & 7;
    }
}

/* The products that came with GFX12.5 all take hints to reuse a matrix, or have a depth of 128. */
static bool has_runs(const Target *target, Opcode opcode, const MatrixPlan *plan)
{
    return isa_signature(target, opcode)->rules & RULE_REUSE || plan->depth == 128;
}

/* Source: "Matrix Element Storage in VGPRs" in AMD's CDNA5 manual.  On sparse products it
 * contradicts itself; they follow AMD's emulator rocjitsu. */
static unsigned run_length(const Signature *signature, Slot slot, unsigned bits)
{
    if (signature->rules & RULE_SPARSE)
        return (slot == SLOT_SRC0 ? 128 : 256) / bits;
    if (bits == 8)
        return signature->rules & RULE_MIXED_FORMATS ? 16 : 8;
    return bits < 8 ? 32 : bits == 16 ? 8 : 2;
}

/* For integers, neg_lo says that they are signed. */
static void plan_wmma_input(const Target *target, const Inst *inst, Slot slot, MatrixPlan *plan)
{
    MatrixInput *input = slot == SLOT_SRC0 ? &plan->a : &plan->b;
    unsigned modifiers = inst->operands[slot].modifiers;
    unsigned depth = plan->is_sparse && slot == SLOT_SRC0 ? plan->depth / 2 : plan->depth;
    input->per_lane = 32 * isa_operand_size(target, inst->opcode, slot) / input->element.bits;
    if (has_runs(target, inst->opcode, plan)) {
        input->per_lane = depth / 2;
        input->run = run_length(isa_signature(target, inst->opcode), slot, input->element.bits);
    }
    input->element.is_signed = modifiers & OPERAND_NEG;

    input->crosses_groups = input->element.bits < 16 && depth == 4 * input->per_lane;
    input->negates[0] = input->element.is_float && modifiers & OPERAND_NEG;
    input->negates[1] = input->element.is_float && modifiers & OPERAND_NEG_HI;
}

static void plan_wmma(const Target *target, const Inst *inst, MatrixPlan *plan)
{
    unsigned addend = plan->is_sparse ? 0 : inst->operands[SLOT_SRC2].modifiers;
    plan_wmma_input(target, inst, SLOT_SRC0, plan);
    plan_wmma_input(target, inst, SLOT_SRC1, plan);
    plan->layout = LAYOUT_WMMA;
    plan->blocks = 1;
    plan->index_set = inst->modifiers.index_key;
    plan->clamps = inst->modifiers.flags & MODIFIER_CLAMP;
    plan->addend_is_negated = plan->result.is_float && addend & OPERAND_NEG;
    plan->addend_is_absolute = plan->result.is_float && addend & OPERAND_NEG_HI;
    if (target->generation == GFX11) {
        plan->layout = LAYOUT_WMMA_REPLICATED;
        plan->blocks = target->wave_size / plan->size;
        plan->result_stride = 32;
        plan->result_shift = plan->result.bits == 16 && addend & OPERAND_HIGH ? 16 : 0;
    }
}

bool sim_bind_matrix(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    const Signature *signature = isa_signature(target, inst->opcode);
    if (!(signature->traits & (TRAIT_MFMA | TRAIT_WMMA)))
        return false;
    MatrixPlan plan = {.is_sparse = signature->rules & RULE_SPARSE};
    read_name(target, inst, &plan);
    if (!plan.a.element.bits || !plan.b.element.bits)
        return false;
    if (plan.is_sparse && signature->rules & RULE_REUSE &&
        (inst->modifiers.index_key || plan.addend.bits != plan.result.bits))
        return false; /* no source says what these mean */
    plan.result_stride = plan.result.bits;
    if (signature->traits & TRAIT_MFMA)
        plan_mfma(target, inst, &plan);
    else
        plan_wmma(target, inst, &plan);
    step->execute = sim_execute_matrix;
    step->plan = arena_copy(arena, &plan, sizeof plan);
    step->unit = UNIT_MATRIX;
    return true;
}
