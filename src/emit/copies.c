/* Copies and swaps between any two banks.  None of them touches scc. */
#include "emit/writer.h"

Operand spare_sgprs(Writer *w, unsigned size)
{
    if (w->spare_pair == NO_REGISTER)
        fail(w->func->job, w->func->location,
             "@%.*s needs a pair of SGPRs that no operand of its inline assembly names",
             STR_ARGS(w->func->name));
    set_add_range(&w->func->used[BANK_SGPR], w->spare_pair, size);
    return operand_register(w->spare_pair, size);
}

static Operand spare_vgpr(const Writer *w)
{
    return operand_register(REG_VGPR0 + w->spare_vgprs[0], 1);
}

static void copy_to_agpr(Writer *w, Operand to, Operand from)
{
    Bank bank = mir_bank(w->func, from);
    bool is_direct = target_has(w->target, FEATURE_UNIFIED_VGPRS);
    if (bank == BANK_AGPR && is_direct) {
        write_simple(w, OP_V_ACCVGPR_MOV_B32, to, from, (Operand){0});
        return;
    }
    if (bank != BANK_VGPR && from.kind != OPERAND_INLINE &&
        !(is_direct && from.kind == OPERAND_REGISTER)) {
        write_copy(w, spare_vgpr(w), from);
        from = spare_vgpr(w);
    }
    write_simple(w, OP_V_ACCVGPR_WRITE_B32, to, from, (Operand){0});
}

void write_copy(Writer *w, Operand to, Operand from)
{
    Bank bank = bank_of_register(to.value);
    if (bank == BANK_AGPR)
        copy_to_agpr(w, to, from);
    else if (mir_bank(w->func, from) == BANK_AGPR)
        write_simple(w, OP_V_ACCVGPR_READ_B32, to, from, (Operand){0});
    else
        write_simple(w, bank == BANK_SGPR ? OP_S_MOV_B32 : OP_V_MOV_B32, to, from, (Operand){0});
}

void write_swap(Writer *w, Operand x, Operand y)
{
    Bank bank = bank_of_register(x.value);
    if (bank == BANK_VGPR && isa_has_opcode(w->target, OP_V_SWAP_B32)) {
        write_simple(w, OP_V_SWAP_B32, x, y, (Operand){0});
    } else if (bank == BANK_VGPR) {
        for (unsigned i = 0; i < 3; i++)
            write_simple(w, OP_V_XOR_B32, i % 2 ? y : x, x, y);
    } else if (bank == BANK_SGPR) {
        write_copy(w, spare_sgprs(w, 1), x);
        write_copy(w, x, y);
        write_copy(w, y, spare_sgprs(w, 1));
    } else {
        Operand other = operand_register(REG_VGPR0 + w->spare_vgprs[1], 1);
        write_copy(w, other, x);
        write_copy(w, x, y);
        write_copy(w, y, other);
    }
}

/* The source of one 64-bit move that does both copies, or OPERAND_NONE. */
static Operand joint_source(const Writer *w, Operand low, Operand high, uint32_t *literal_high)
{
    if (low.kind == OPERAND_REGISTER) {
        bool is_pair = high.kind == OPERAND_REGISTER && low.value % 2 == 0 &&
                       high.value == low.value + 1 && low.value < REG_AGPR0;
        return is_pair && (low.value <= REG_VCC || low.value >= REG_VGPR0)
                   ? operand_register(low.value, 2)
                   : (Operand){0};
    }
    if (high.kind == OPERAND_REGISTER)
        return (Operand){0};
    uint64_t bits = isa_constant_bits(w->target, DATA_I32, high) << 32 |
                    (uint32_t)isa_constant_bits(w->target, DATA_I32, low);
    Operand constant = isa_constant(w->target, DATA_I64, bits);
    if (constant.kind || !target_has(w->target, FEATURE_WIDE_LITERALS))
        return constant;
    *literal_high = (uint32_t)(bits >> 32);
    return (Operand){.kind = OPERAND_WIDE_LITERAL, .value = (uint32_t)bits};
}

unsigned write_copies(Writer *w, MirInst *const *insts, uint32_t count)
{
    Operand to = insts[0]->operands[0].operand, from = insts[0]->operands[1].operand;
    Opcode wide = to.value <= REG_VCC                       ? OP_S_MOV_B64
                  : bank_of_register(to.value) == BANK_VGPR ? OP_V_MOV_B64
                                                            : OP_INVALID;
    if (count > 1 && is_copy(insts[1]) && to.value % 2 == 0 &&
        insts[1]->operands[0].operand.value == to.value + 1 && wide &&
        isa_has_opcode(w->target, wide)) {
        uint32_t literal_high = 0;
        Operand source = joint_source(w, from, insts[1]->operands[1].operand, &literal_high);
        if (source.kind) {
            write_simple(w, wide, operand_register(to.value, 2), source, (Operand){0})
                ->inst.modifiers.literal_high = literal_high;
            return 2;
        }
    }
    write_copy(w, to, from);
    return 1;
}
