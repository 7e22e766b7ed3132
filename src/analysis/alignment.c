/* Derives alignments.  Lowering needs them for scalar loads and for wide accesses. */
#include "analysis/alignment.h"

#include "ir/intrinsics.h"

uint32_t declared_alignment(const IrFunc *func, const IrValue *root)
{
    switch (root->op) {
    case IR_ARGUMENT:
        return MAX(func->global->signature.params[root->index].alignment, 1);
    case IR_GLOBAL:
        return MAX(root->global->alignment, 1);
    case IR_ALLOCA:
        return MAX(root->slot.alignment, 1);
    default:
        return 1;
    }
}

unsigned pointer_alignment_log2(const IrFunc *func, const IrValue *pointer)
{
    enum { LONGEST_CHAIN = 32 };
    uint64_t steps = 0;
    for (unsigned i = 0; i < LONGEST_CHAIN && pointer->op == IR_PTRADD; i++) {
        const IrValue *index = pointer->operands[1];
        steps |= (uint64_t)pointer->scale * (index->op == IR_CONST ? index->bits : 1);
        pointer = pointer->operands[0];
    }
    uint32_t least = pointer->op == IR_ALLOCA ? 4 : 1;
    return trailing_zeros(steps | MAX(declared_alignment(func, pointer), least));
}

enum { MOST_ZEROS = 4 }; /* No access needs more. */

typedef struct {
    const IrFunc *func;
    uint8_t *zeros; /* by id: the low bits that are never set */
} Aligner;

static unsigned derive(const Aligner *aligner, const IrValue *value);

static unsigned zeros_of(const Aligner *aligner, const IrValue *value)
{
    if (value->block)
        return aligner->zeros[value->id];
    return value->operand_count ? 0 : derive(aligner, value);
}

/* The phi's known low zero bits.  For an operand `phi + step`, only the step counts. */
static unsigned zeros_of_phi(const Aligner *aligner, const IrValue *phi)
{
    unsigned zeros = MOST_ZEROS;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const IrValue *operand = phi->operands[i];
        if (operand->op == IR_ADD && operand->operands[0] == phi)
            operand = operand->operands[1];
        zeros = MIN(zeros, zeros_of(aligner, operand));
    }
    return zeros;
}

static unsigned derive(const Aligner *aligner, const IrValue *value)
{
    IrValue *const *operands = value->operands;
    switch (value->op) {
    case IR_CONST:
        return trailing_zeros(value->bits | 1u << MOST_ZEROS);
    case IR_ARGUMENT:
    case IR_GLOBAL:
    case IR_ALLOCA:
        return trailing_zeros(declared_alignment(aligner->func, value) | 1u << MOST_ZEROS);
    case IR_INTRINSIC:
        return value->kind == INTRINSIC_DISPATCH_PTR || value->kind == INTRINSIC_QUEUE_PTR ||
                       value->kind == INTRINSIC_KERNARG_PTR ||
                       value->kind == INTRINSIC_IMPLICITARG_PTR
                   ? 2
                   : 0;
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_SEXT:
    case IR_ADDRSPACECAST:
        return zeros_of(aligner, operands[0]);
    case IR_ADD:
    case IR_SUB:
    case IR_OR:
        return MIN(zeros_of(aligner, operands[0]), zeros_of(aligner, operands[1]));
    case IR_AND:
        return MAX(zeros_of(aligner, operands[0]), zeros_of(aligner, operands[1]));
    case IR_MUL:
        return zeros_of(aligner, operands[0]) + zeros_of(aligner, operands[1]);
    case IR_SHL:
        return zeros_of(aligner, operands[0]) +
               (operands[1]->op == IR_CONST ? (unsigned)MIN(operands[1]->bits, MOST_ZEROS) : 0);
    case IR_PTRADD:
        return MIN(zeros_of(aligner, operands[0]),
                   zeros_of(aligner, operands[1]) + trailing_zeros((uint64_t)value->scale));
    case IR_PHI:
        return zeros_of_phi(aligner, value);
    default:
        return 0;
    }
}

void raise_alignments(IrFunc *func, Arena *scratch)
{
    Aligner aligner = {func, arena_array(scratch, uint8_t, func->value_count)};
    ir_each_block (block, func) {
        ir_each (value, block) {
            bool is_access = value->op == IR_LOAD || value->op == IR_STORE;
            unsigned zeros =
                is_access ? zeros_of(&aligner, value->operands[0]) : derive(&aligner, value);
            if (is_access)
                value->access.alignment_log2 = MAX(value->access.alignment_log2, zeros);
            else
                aligner.zeros[value->id] = MIN(zeros, MOST_ZEROS);
        }
    }
}
