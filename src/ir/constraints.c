/* What the optimiser, uniformity analysis and lowering must agree on about inline assembly. */
#include "ir/constraints.h"

Constraint take_constraint(Str *rest)
{
    Constraint constraint = {.codes = str_split(rest, ',')};
    for (; constraint.codes.size; constraint.codes = str_skip(constraint.codes, 1)) {
        char prefix = constraint.codes.data[0];
        if (prefix == '=' || prefix == '~')
            constraint.kind = prefix == '=' ? CONSTRAINT_OUTPUT : CONSTRAINT_CLOBBER;
        else if (prefix == '&')
            constraint.is_early = true;
        else if (prefix == '*')
            constraint.is_indirect = true;
        else if (prefix != '%') /* Operands may commute, but need not. */
            break;
    }
    return constraint;
}

bool constraint_offers(Str codes, const char *letters)
{
    for (size_t i = 0; !constraint_names_register(codes) && i < codes.size; i++) {
        if (codes.data[i] && strchr(letters, codes.data[i]))
            return true;
    }
    return false;
}

static bool has_tie(const IrAsm *assembly)
{
    for (Str rest = assembly->constraints; rest.size;) {
        if (constraint_is_tie(take_constraint(&rest).codes))
            return true;
    }
    return false;
}

static OutputBank bank_of_output(const IrAsm *assembly, Str codes)
{
    if (memchr(codes.data, '|', codes.size))
        return OUTPUT_VECTOR;
    if (constraint_names_register(codes)) {
        bool is_vcc = codes.data[2] == 'c' || codes.data[2] == 'C';
        return constraint_offers((Str){codes.data + 1, 1}, "vaVA") && !is_vcc ? OUTPUT_VECTOR
                                                                              : OUTPUT_SCALAR;
    }
    if (!constraint_offers((Str){codes.data, MIN(codes.size, 1)}, "sr"))
        return OUTPUT_VECTOR;
    return constraint_offers(codes, "vaV") || (constraint_offers(codes, "r") && has_tie(assembly))
               ? OUTPUT_FOLLOWS_INPUTS
               : OUTPUT_SCALAR;
}

OutputBank ir_assembly_output_bank(const IrAsm *assembly, uint32_t output)
{
    for (Str rest = assembly->constraints; rest.size;) {
        Constraint constraint = take_constraint(&rest);
        if (constraint.kind == CONSTRAINT_OUTPUT && output-- == 0)
            return bank_of_output(assembly, constraint.codes);
    }
    return OUTPUT_VECTOR;
}

OutputBank ir_assembly_widest_bank(const IrAsm *assembly)
{
    OutputBank widest = OUTPUT_SCALAR;
    for (Str rest = assembly->constraints; rest.size;) {
        Constraint constraint = take_constraint(&rest);
        if (constraint.kind != CONSTRAINT_OUTPUT)
            continue;
        OutputBank bank = bank_of_output(assembly, constraint.codes);
        widest = widest == OUTPUT_VECTOR || bank == OUTPUT_SCALAR ? widest : bank;
    }
    return widest;
}

#define IMMEDIATE_LETTERS "inIJABC"

bool ir_assembly_lacks_constant(const IrValue *statement)
{
    uint32_t index = 0;
    bool has_letter = false; /* Few have, and this is asked often. */
    for (const char *letter = IMMEDIATE_LETTERS; *letter; letter++)
        has_letter |= memchr(statement->assembly->constraints.data, *letter,
                             statement->assembly->constraints.size) != NULL;
    if (!has_letter)
        return false;
    for (Str rest = statement->assembly->constraints;
         rest.size && index < statement->operand_count;) {
        Constraint constraint = take_constraint(&rest);
        if (constraint.kind == CONSTRAINT_INPUT && statement->operands[index++]->op != IR_CONST &&
            constraint_offers(constraint.codes, IMMEDIATE_LETTERS) &&
            !constraint_offers(constraint.codes, "srvaV"))
            return true;
    }
    return false;
}
