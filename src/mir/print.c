/* Prints and verifies the machine IR. */
#include "mir/mir.h"

static const char *const pseudo_names[MIR_OPCODE_COUNT - OPCODE_COUNT] = {
    [CODE_FENCE - OPCODE_COUNT] = "FENCE",
    [CODE_WORD - OPCODE_COUNT] = "WORD",
    [CODE_ORDER - OPCODE_COUNT] = "ORDER",
    [CODE_BARRIER - OPCODE_COUNT] = "BARRIER",
    [CODE_END_OF_PART - OPCODE_COUNT] = "END_OF_PART",
    [MIR_COPY - OPCODE_COUNT] = "COPY",
    [MIR_PHI_COPY - OPCODE_COUNT] = "PHI_COPY",
    [MIR_UNDEFINED - OPCODE_COUNT] = "UNDEFINED",
    [MIR_ENTRY - OPCODE_COUNT] = "ENTRY",
    [MIR_SYMBOL - OPCODE_COUNT] = "SYMBOL",
    [MIR_CALL - OPCODE_COUNT] = "CALL",
    [MIR_TAIL_CALL - OPCODE_COUNT] = "TAIL_CALL",
    [MIR_RETURN - OPCODE_COUNT] = "RETURN",
    [MIR_ASSEMBLY - OPCODE_COUNT] = "ASSEMBLY",
    [MIR_BRANCH - OPCODE_COUNT] = "BRANCH",
    [MIR_END_IF_DEAD - OPCODE_COUNT] = "END_IF_DEAD",
    [MIR_SWAP - OPCODE_COUNT] = "SWAP",
    [MIR_SPILL - OPCODE_COUNT] = "SPILL",
    [MIR_RELOAD - OPCODE_COUNT] = "RELOAD",
};

static void print_run(Buffer *out, char prefix, unsigned first, unsigned size)
{
    if (size > 1)
        buffer_format(out, "%c[%u:%u]", prefix, first, first + size - 1);
    else
        buffer_format(out, "%c%u", prefix, first);
}

static void print_register(Buffer *out, unsigned reg, unsigned size)
{
    const char *name = reg == REG_EXEC   ? "exec"
                       : reg == REG_VCC  ? "vcc"
                       : reg == REG_M0   ? "m0"
                       : reg == REG_NULL ? "null"
                                         : NULL;
    if (name)
        buffer_text(out, name);
    else
        print_run(out, "sva"[bank_of_register(reg)], reg % BANK_SIZE, size);
}

static void print_operand(const MirFunc *func, const MirOperand *use, Buffer *out)
{
    Operand operand = use->operand;
    buffer_text(out, operand.modifiers & OPERAND_NEG ? "-" : "");
    if (operand.kind == OPERAND_VIRTUAL) {
        buffer_char(out, '%');
        print_run(out, "sva"[mir_bank(func, operand)], operand.value, operand.size);
    } else if (operand.kind == OPERAND_REGISTER) {
        print_register(out, operand.value, operand.size);
    } else {
        buffer_hex(out, operand.kind == OPERAND_INLINE
                            ? isa_constant_bits(func->target, DATA_I32, operand)
                            : operand.value);
    }
    buffer_text(out, operand.modifiers & OPERAND_ABS ? ".abs" : "");
    buffer_text(out, operand.modifiers & OPERAND_HIGH ? ".h" : "");
    if (operand.kind == OPERAND_VIRTUAL && use->flags & MIR_FIXED) {
        buffer_char(out, '@');
        print_register(out, use->reg, operand.size);
    }
}

static void print_inst(const MirFunc *func, const MirInst *inst, Buffer *out)
{
    buffer_text(out, inst->properties & MIR_GLUED ? "  + " : "    ");
    for (unsigned i = 0; i < inst->result_count; i++) {
        print_operand(func, &inst->operands[i], out);
        buffer_text(out, i + 1 < inst->result_count ? ", " : " = ");
    }
    buffer_str(out, inst->opcode < OPCODE_COUNT
                        ? isa_name(inst->opcode)
                        : str_from(pseudo_names[inst->opcode - OPCODE_COUNT]));
    for (unsigned i = inst->result_count; i < inst->operand_count; i++) {
        buffer_text(out, i > inst->result_count ? ", " : " ");
        print_operand(func, &inst->operands[i], out);
    }
    if (inst->properties & (MIR_READS_MEMORY | MIR_WRITES_MEMORY) && inst->modifiers.offset)
        buffer_format(out, " offset:%d", inst->modifiers.offset);
    buffer_char(out, '\n');
}

void mir_print(const MirFunc *func, Buffer *out)
{
    buffer_format(out, "%.*s:\n", STR_ARGS(func->name));
    vec_each (block, &func->blocks) {
        buffer_format(out, "  bb.%u:", (*block)->index);
        for (uint32_t i = 0; i < (*block)->successor_count; i++)
            buffer_format(out, "%s bb.%u", i ? "," : " ->", (*block)->successors[i]->index);
        buffer_char(out, '\n');
        vec_each (inst, &(*block)->insts)
            print_inst(func, *inst, out);
    }
}

static void verify_inst(const MirFunc *func, MirInst *inst, bool *is_defined)
{
    mir_each_operand (operand, inst) {
        mir_each_register (id, operand) {
            ENSURE(func->job, id && id < func->registers.count);
            const VirtualRegister *info = &func->registers.data[id];
            ENSURE(func->job, id == operand->operand.value || info->place > 0);
        }
    }
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            ENSURE(func->job, is_defined[id]);
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            ENSURE(func->job, !is_defined[id] || func->registers.data[id].is_variable);
            is_defined[id] = true;
        }
    }
}

void mir_verify(MirFunc *func)
{
    bool *is_defined = arena_array(&func->job->arena, bool, func->registers.count);
    vec_each (block, &func->blocks) {
        const MirInstVec *insts = &(*block)->insts;
        ENSURE(func->job, (*block)->successor_count == 1 ||
                              (insts->count && vec_last(insts)->properties & MIR_BOUNDARY));
        ENSURE(func->job, !insts->count || !(insts->data[0]->properties & MIR_GLUED));
        vec_each (inst, insts)
            verify_inst(func, *inst, is_defined);
    }
}
