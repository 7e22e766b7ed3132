/* Inline assembly: its constraints become bindings of operands and results to registers.
 *
 * Outputs come first in the constraint string, then inputs, then clobbers.  A clobbered register
 * is a result that nobody reads, written early so that no operand is put there.
 */
#include <stdlib.h>

#include "lower/assembly_text.h"
#include "lower/lowering.h"

typedef struct {
    char name[14];
    uint16_t reg;
    uint8_t dwords;
} NamedRegister;

static const NamedRegister named_registers[] = {
    {"vcc", REG_VCC, 2},         {"vcc_lo", REG_VCC, 1}, {"vcc_hi", REG_VCC_HI, 1},
    {"m0", REG_M0, 1},           {"exec", REG_EXEC, 2},  {"exec_lo", REG_EXEC, 1},
    {"exec_hi", REG_EXEC_HI, 1}, {"scc", REG_SCC, 1},
};

/* "{v3}", "{s[4:7]}" or "{vcc}"; false if it names no register. */
static bool parse_register(Builder *b, Str text, Binding *binding)
{
    Str name = str_copy(b->arena, (Str){text.data + 1, text.size - 2});
    for (size_t i = 0; i < COUNT_OF(named_registers); i++) {
        if (str_is(name, named_registers[i].name)) {
            *binding = (Binding){named_registers[i].reg, NOT_TIED, IN_SGPR,
                                 named_registers[i].dwords, false};
            return true;
        }
    }
    char bank = name.data[0], *end;
    const char *digits = name.data + 1 + (name.size > 1 && name.data[1] == '[');
    if (name.size < 2 || !strchr("sva", bank) || *digits < '0' || *digits > '9')
        return false;
    unsigned long first = strtoul(digits, &end, 10),
                  last = *end == ':' ? strtoul(end + 1, &end, 10) : first;
    if (last < first || last - first >= MAX_TUPLE_DWORDS ||
        last >= (bank == 's' ? b->target->addressable_sgprs : 256))
        build_fail(b, "%s has no register %s", b->target->name, name.data);
    unsigned base = bank == 's' ? REG_SGPR0 : bank == 'v' ? REG_VGPR0 : REG_AGPR0;
    *binding = (Binding){base + first, NOT_TIED,
                         bank == 's'   ? IN_SGPR
                         : bank == 'v' ? IN_VGPR
                                       : IN_AGPR,
                         last - first + 1, false};
    return true;
}

static bool is_braced(Str text)
{
    return text.size > 2 && text.data[0] == '{' && text.data[text.size - 1] == '}';
}

static unsigned dwords_in_register(Lowering *l, TypeId type, Placement placement)
{
    unsigned count = type == TYPE_I1 && placement == IN_SGPR ? l->builder.target->wave_size / 32
                                                             : dwords_for(type_bits(l, type));
    if (count == 0 || count > MAX_TUPLE_DWORDS)
        build_fail(&l->builder,
                   "inline assembly cannot take or give a value of type %s; an operand has 1 to %d "
                   "registers",
                   type_name(l->builder.arena, l->types, type), MAX_TUPLE_DWORDS);
    return count;
}

static bool is_inline_constant(const Target *target, uint64_t bits, unsigned width)
{
    DataType type = width <= 16 ? DATA_F16 : width <= 32 ? DATA_F32 : DATA_F64;
    return isa_constant(target, type, bits & low_mask(width)).kind == OPERAND_INLINE;
}

/* The letters are those of LangRef, "Supported Constraint Code List".  D starts DA and DB, whose
 * halves the assembler checks. */
static bool suits_constant(const Target *target, char letter, uint64_t bits, unsigned width)
{
    int64_t number = sign_extend(bits, MAX(width, 2));
    bool is_inline_integer = number >= -16 && number <= 64;
    switch (letter) {
    case 'I':
        return is_inline_integer;
    case 'J':
        return fits_signed(number, 16);
    case 'A':
        return is_inline_integer || is_inline_constant(target, bits, width);
    case 'B':
        return fits_signed(number, 32);
    case 'C':
        return is_inline_integer || fits_unsigned(bits & low_mask(width), 32);
    default:
        return strchr("inDX", letter);
    }
}

/* Of several letters, an immediate is taken if `value` is a constant that suits it, and else the
 * first bank.  An output has no value. */
static Binding parse_constraint(Lowering *l, Str text, TypeId type, const IrValue *value)
{
    Builder *b = &l->builder;
    Binding binding = {.reg = ANY_REGISTER, .tied = NOT_TIED};
    text = str_is(text, "^VA") ? STR("v") : text; /* one constraint, for either vector bank */
    bool is_constant_value = value && value->op == IR_CONST;
    if (is_braced(text) && !parse_register(b, text, &binding))
        build_fail(b, "the constraint '%.*s' names no register", STR_ARGS(text));
    for (size_t i = 0; !is_braced(text) && i < text.size; i++) {
        char letter = text.data[i];
        if (is_constant_value && suits_constant(b->target, letter, value->bits, type_bits(l, type)))
            binding.placement = IN_FIELD;
        else if (!binding.placement && strchr("srva", letter))
            binding.placement = letter == 'a' ? IN_AGPR : letter == 'v' ? IN_VGPR : IN_SGPR;
    }
    if (!binding.placement && is_constant_value && text.size == 1 && strchr("IJABC", *text.data))
        build_fail(b, "the constant %lld is outside the range of the constraint '%c'",
                   (long long)sign_extend(value->bits, type_bits(l, type)), *text.data);
    if (!binding.placement)
        build_fail(b,
                   "the constraint '%.*s' does not suit this operand; use s, v, a, a register, or "
                   "i with a constant",
                   STR_ARGS(text));
    if (binding.placement == IN_AGPR && !target_has(b->target, FEATURE_AGPRS))
        build_fail(b, "%s has no AGPRs", b->target->name);
    unsigned dwords = dwords_in_register(l, type, binding.placement);
    if (binding.dwords > 1 && binding.dwords != dwords && binding.reg != REG_VCC &&
        binding.reg != REG_EXEC)
        build_fail(b, "the constraint '%.*s' names %u registers, but the value needs %u",
                   STR_ARGS(text), binding.dwords, dwords);
    binding.dwords = dwords;
    return binding;
}

static TypeId output_type(Lowering *l, const IrValue *source, uint32_t index)
{
    const IrType *type = type_info(l->types, source->type);
    if (index >= (type->kind == KIND_STRUCT ? type->count : source->type != TYPE_VOID))
        build_fail(&l->builder, "the inline assembly has more outputs than its type");
    return type->kind == KIND_STRUCT ? type->fields[index] : source->type;
}

static void add_output(Lowering *l, BoundCall *call, const IrValue *source, Str text)
{
    bool is_early = str_starts_with(text, STR("&"));
    Binding binding = parse_constraint(l, str_skip(text, is_early),
                                       output_type(l, source, call->bindings.results.count), NULL);
    binding.is_early = is_early;
    vec_push(l->builder.arena, &call->bindings.results, binding);
}

static void add_input(Lowering *l, BoundCall *call, const IrValue *source, Str text)
{
    Builder *b = &l->builder;
    if (call->operands.count >= source->operand_count)
        build_fail(b, "the inline assembly has more input constraints than arguments");
    IrValue *argument = source->operands[call->operands.count], *value = tuple_of(l, argument);
    Binding binding;
    if (text.data[0] >= '0' && text.data[0] <= '9') {
        unsigned long tied = strtoul(str_copy(b->arena, text).data, NULL, 10);
        if (tied >= call->bindings.results.count || output_type(l, source, tied) != argument->type)
            build_fail(b, "the constraint '%.*s' names no output of the same type", STR_ARGS(text));
        binding = call->bindings.results.data[tied];
        binding.tied = tied;
    } else {
        binding = parse_constraint(l, text, argument->type, value);
    }
    if (binding.placement == IN_FIELD)
        value =
            build_i64(b, (uint64_t)sign_extend(value->bits, MAX(type_bits(l, argument->type), 2)));
    else if (argument->type == TYPE_I1 && binding.placement == IN_SGPR)
        value = build_ballot(b, part_of(l, argument));
    vec_push(b->arena, &call->bindings.operands, binding);
    vec_push(b->arena, &call->operands, value);
}

static void add_clobber(Builder *b, BoundCall *call, Str text)
{
    Binding binding;
    call->bindings.touches_memory |= str_is(text, "{memory}");
    if (!is_braced(text) || !parse_register(b, text, &binding) ||
        (binding.placement == IN_AGPR && !target_has(b->target, FEATURE_AGPRS)))
        return;
    binding.is_early = true;
    vec_push(b->arena, &call->bindings.results, binding);
}

static const IrValue *named_constant(const BoundCall *call, AssemblyEscape escape)
{
    uint32_t input = escape.number - call->bindings.output_count;
    bool is_constant_input = escape.is_operand && input < call->operands.count &&
                             call->bindings.operands.data[input].placement == IN_FIELD;
    return is_constant_input ? call->operands.data[input] : NULL;
}

/* A machine operand could not hold 64 bits.  The constants stay as operands, to keep the numbers.
 */
static void write_constants_into_text(Builder *b, BoundCall *call)
{
    IrAsm *assembly = arena_copy(b->arena, call->bindings.assembly, sizeof *assembly);
    Buffer out = {.arena = b->arena};
    for (Str rest = assembly->text; rest.size;) {
        const char *start = rest.data;
        Str plain = str_split(&rest, '$');
        AssemblyEscape escape = take_assembly_escape(&rest);
        const IrValue *constant = named_constant(call, escape);
        buffer_str(&out, constant ? plain : (Str){start, rest.data - start});
        if (constant)
            buffer_decimal(&out,
                           (int64_t)(str_is(escape.word, ":n") ? -constant->bits : constant->bits));
    }
    assembly->text = buffer_view(&out);
    call->bindings.assembly = assembly;
}

static void take_outputs(Lowering *l, IrValue *source, IrValue *assembly, uint32_t count)
{
    Builder *b = &l->builder;
    IrValue **parts = new_parts(l, part_count(l, source->type)), **next = parts;
    for (uint32_t i = 0; i < count; i++) {
        TypeId type = output_type(l, source, i);
        IrValue *result = build_result(b, assembly, i), *dwords[MAX_TUPLE_DWORDS];
        if (type == TYPE_I1 && !result->is_divergent) {
            *next++ = build_as_mask(b, result);
            continue;
        }
        for (unsigned j = 0; j < value_dwords(result); j++)
            dwords[j] = build_extract(b, result, j, 1);
        memcpy(next, unpack_parts(l, type, dwords, 0), part_count(l, type) * sizeof(IrValue *));
        next += part_count(l, type);
    }
    if (next != parts + part_count(l, source->type))
        build_fail(b, "the inline assembly has fewer outputs than its type");
    set_parts(l, source, parts);
}

void lower_assembly(Lowering *l, IrValue *source)
{
    BoundCall call = {.bindings.assembly = source->assembly};
    for (Str rest = source->assembly->constraints; rest.size;) {
        Str text = str_split(&rest, ',');
        if (str_starts_with(text, STR("~"))) {
            add_clobber(&l->builder, &call, str_skip(text, 1));
        } else if (str_starts_with(text, STR("="))) {
            add_output(l, &call, source, str_skip(text, 1));
            call.bindings.output_count++;
        } else if (text.size) {
            add_input(l, &call, source, text);
        }
    }
    write_constants_into_text(&l->builder, &call);
    take_outputs(l, source, build_bound(&l->builder, IR_ASM, &call), call.bindings.output_count);
}
