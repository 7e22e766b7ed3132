/* Tells the inline assembly that only computes, which other instructions may pass.
 *
 * Libraries write single conversions and dot products as assembly, in their hottest loops.  Any
 * other statement may have effects that its constraints do not show, and stays a boundary.
 */
#include "base/assembly_text.h"
#include "schedule/list.h"

/* No instruction that starts so reads or writes a register that it does not name. */
static const char *const arithmetic[] = {
    "v_add_f", "v_and_",     "v_bf",   "v_cvt_",  "v_dot",  "v_exp_", "v_fma",
    "v_lsh",   "v_mac_",     "v_mad_", "v_max",   "v_med3", "v_min",  "v_mul_",
    "v_or",    "v_perm_b32", "v_pk_",  "v_sub_f", "v_xor",
};

static Str skip_any(Str text, const char *characters)
{
    while (text.size && strchr(characters, *text.data))
        text = str_skip(text, 1);
    return text;
}

static bool is_arithmetic(Str mnemonic)
{
    for (size_t i = 0; i < COUNT_OF(arithmetic); i++) {
        if (str_starts_with(mnemonic, str_from(arithmetic[i])))
            return true;
    }
    return false;
}

/* It must write an output, and read only numbers and the statement's operands. */
static bool line_only_computes(Str line, uint32_t output_count)
{
    if (!is_arithmetic(str_split(&line, ' ')))
        return false;
    line = skip_any(line, " \t");
    if (!str_starts_with(line, STR("$")))
        return false;
    line = str_skip(line, 1);
    AssemblyEscape result = take_assembly_escape(&line);
    if (!result.is_operand || result.number >= output_count)
        return false;
    for (str_split(&line, ','); line.size;) {
        Str source = skip_any(str_split(&line, ','), " \t-|");
        if (!source.size || (*source.data != '$' && !isdigit((unsigned char)*source.data)))
            return false;
    }
    return true;
}

bool assembly_only_computes(MirInst *inst)
{
    mir_each_operand (operand, inst) {
        if (operand->operand.kind == OPERAND_REGISTER || operand->flags & MIR_FIXED)
            return false;
    }
    Str rest = skip_any(inst->assembly->text, " \t\n");
    if (!rest.size)
        return false;
    for (; rest.size; rest = skip_any(rest, " \t\n")) {
        if (!line_only_computes(str_split(&rest, '\n'), inst->assembly->output_count))
            return false;
    }
    return true;
}
