/* Makes, encodes and prints allocated machine code. */
#include "mir/code.h"

CodeInst *code_new_inst(const Code *code, unsigned opcode)
{
    CodeInst *inst = arena_new(&code->job->arena, CodeInst);
    inst->inst.opcode = opcode;
    inst->inst.location = NO_OFFSET;
    return inst;
}

EncodedInst code_encode(const Code *code, CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    if (inst->opcode == CODE_WORD)
        return (EncodedInst){{inst->operands[SLOT_SRC0].value}, 1};
    if (is_pseudo(inst->opcode) || inst->encoding == ENCODING_DUAL_Y)
        return (EncodedInst){0};
    Inst pair[2];
    return isa_encode(code->target, code_whole_inst(at, pair));
}

const char *code_relocation_suffix(RelocationType type)
{
    static const char suffixes[RELOCATION_REL16 + 1][16] = {
        [RELOCATION_ABS32_LO] = "@abs32@lo",
        [RELOCATION_ABS32_HI] = "@abs32@hi",
        [RELOCATION_GOTPCREL] = "@gotpcrel",
        [RELOCATION_GOTPCREL32_LO] = "@gotpcrel32@lo",
        [RELOCATION_GOTPCREL32_HI] = "@gotpcrel32@hi",
        [RELOCATION_REL32_LO] = "@rel32@lo",
        [RELOCATION_REL32_HI] = "@rel32@hi",
    };
    return suffixes[type];
}

static void print_block_name(const void *code, uint32_t index, Buffer *out)
{
    (void)code;
    buffer_format(out, "b%u", index);
}

static void print_reference(const void *code, uint32_t index, Buffer *out)
{
    const CodeReference *reference = &((const Code *)code)->references.data[index];
    buffer_format(out, "%.*s%s%+lld", STR_ARGS(reference->symbol),
                  code_relocation_suffix(reference->type), (long long)reference->addend);
}

void code_print_inst(const Code *code, CodeInst *const *at, Buffer *out)
{
    const Inst *inst = &(*at)->inst;
    if (is_pseudo(inst->opcode)) {
        buffer_text(out, pseudo_of(inst->opcode)->name);
        if (inst->operands[SLOT_SRC0].value)
            buffer_format(out, " 0x%x", inst->operands[SLOT_SRC0].value);
        return;
    }
    Inst pair[2];
    SymbolPrinter symbols = {code_is_branch(inst) ? print_block_name : print_reference, code};
    isa_print(code->target, code_whole_inst(at, pair), &symbols, out);
}

static void print_notes(const CodeInst *inst, Buffer *out)
{
    static const char mark_names[][12] = {"call", "return", "assembly", "glued",
                                          "skip", "soft",   "indexed"};
    for (unsigned bit = 0; bit < COUNT_OF(mark_names); bit++) {
        if (inst->inst.marks >> bit & 1)
            buffer_format(out, " ; %s", mark_names[bit]);
    }
    if (inst->memory.ordering)
        buffer_format(out, " ; ordering %u scope %u", inst->memory.ordering, inst->memory.scope);
    if (inst->memory.is_volatile)
        buffer_text(out, " ; volatile");
}

void code_print(const Code *code, Buffer *out)
{
    buffer_format(out, "code @%.*s\n", STR_ARGS(code->name));
    vec_each (block, &code->blocks) {
        buffer_format(out, "b%u:", (unsigned)(block - code->blocks.data));
        if (block->loop_depth)
            buffer_format(out, " ; loop depth %u", block->loop_depth);
        buffer_char(out, '\n');
        vec_each (at, &block->insts) {
            if ((*at)->inst.encoding == ENCODING_DUAL_Y)
                continue;
            buffer_text(out, "  ");
            code_print_inst(code, at, out);
            print_notes(*at, out);
            buffer_char(out, '\n');
        }
    }
}

static void cover(Code *code, unsigned first, unsigned size)
{
    uint16_t *count = first >= REG_AGPR0   ? &code->agpr_count
                      : first >= REG_VGPR0 ? &code->vgpr_count
                                           : &code->sgpr_count;
    if (first < REG_VCC || first >= REG_VGPR0)
        *count = MAX(*count, first -
                                 (first >= REG_AGPR0   ? REG_AGPR0
                                  : first >= REG_VGPR0 ? REG_VGPR0
                                                       : 0) +
                                 size);
    code->uses_vcc |= first == REG_VCC || first == REG_VCC_HI;
}

void code_cover_named_registers(Code *code)
{
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
                if (inst->operands[slot].kind == OPERAND_REGISTER)
                    cover(code, inst->operands[slot].value, inst->operands[slot].size);
            }
            for (unsigned i = 0; i < inst->address_count; i++)
                cover(code, REG_VGPR0 + inst->addresses[i], 1);
        }
    }
}
