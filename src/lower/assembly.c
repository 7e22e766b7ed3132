/* Inline assembly: its constraints become bindings of operands and results to registers.
 *
 * Outputs come first in the constraint string, then inputs, then clobbers.  A clobbered register
 * is a result that nobody reads, written early so that no operand is put there.  Where a
 * constraint leaves a choice of banks, a value that differs between lanes goes in vector registers.
 */
#include <stdlib.h>

#include "base/assembly_text.h"
#include "ir/constraints.h"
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
    for (size_t i = 0; i < name.size; i++)
        ((char *)name.data)[i] = (char)tolower((unsigned char)name.data[i]);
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
        last >= (bank == 's' ? b->target->addressable_sgprs
                 : bank == 'v' && target_has(b->target, FEATURE_VGPR_MSB) ? REG_AGPR0 - REG_VGPR0
                                                                          : NAMED_VGPRS))
        build_fail(b, "%s has no register %s", b->target->name, name.data);
    unsigned base = bank == 's' ? REG_SGPR0 : bank == 'v' ? REG_VGPR0 : REG_AGPR0;
    *binding = (Binding){base + first, NOT_TIED,
                         bank == 's'   ? IN_SGPR
                         : bank == 'v' ? IN_VGPR
                                       : IN_AGPR,
                         last - first + 1, false};
    return true;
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
 * first bank that can hold it.  An output has no value.  IN_SOURCE if no letter suits. */
static Placement choose_placement(Lowering *l, Str codes, TypeId type, const IrValue *value,
                                  bool is_divergent)
{
    Placement placement = IN_SOURCE;
    is_divergent &= type != TYPE_I1; /* A lane mask is in SGPRs. */
    for (size_t i = 0; i < codes.size; i++) {
        char letter = codes.data[i];
        if (str_starts_with(str_skip(codes, i), STR("^VA"))) { /* either vector bank */
            letter = 'v';
            i += 2;
        }
        if (letter == 'r')
            letter = is_divergent ? 'v' : 's';
        if (value && value->op == IR_CONST &&
            suits_constant(l->builder.target, letter, value->bits, type_bits(l, type)))
            return IN_FIELD;
        if (strchr("sva", letter) && (!placement || (placement == IN_SGPR && is_divergent)))
            placement = letter == 'a' ? IN_AGPR : letter == 'v' ? IN_VGPR : IN_SGPR;
    }
    return placement;
}

static Binding parse_constraint(Lowering *l, Str text, TypeId type, const IrValue *value,
                                bool is_divergent)
{
    Builder *b = &l->builder;
    Binding binding = {.reg = ANY_REGISTER, .tied = NOT_TIED};
    bool is_constant_value = value && value->op == IR_CONST;
    if (!constraint_names_register(text))
        binding.placement = choose_placement(l, text, type, value, is_divergent);
    else if (!parse_register(b, text, &binding))
        build_fail(b, "the constraint '%.*s' names no register", STR_ARGS(text));
    if (!binding.placement && is_constant_value && text.size == 1 && strchr("IJABC", *text.data))
        build_fail(b, "the constant %lld is outside the range of the constraint '%c'",
                   (long long)sign_extend(value->bits, type_bits(l, type)), *text.data);
    if (!binding.placement)
        build_fail(b,
                   "the constraint '%.*s' does not suit this operand; use s, v, a, a register, or "
                   "i with a constant",
                   STR_ARGS(text));
    if (binding.placement == IN_AGPR)
        build_require_feature(b, FEATURE_AGPRS, "the file of AGPRs");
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

/* A constraint with fewer alternatives than the others repeats its last. */
static Str nth_alternative(Str codes, uint32_t number)
{
    Str chosen = str_split(&codes, '|');
    for (; number && codes.size; number--)
        chosen = str_split(&codes, '|');
    return chosen;
}

static unsigned long tied_output(Str codes)
{
    unsigned long number = 0;
    for (size_t i = 0; i < codes.size && isdigit((unsigned char)codes.data[i]); i++)
        number = MIN(10 * number + (unsigned long)(codes.data[i] - '0'), NOT_TIED);
    return number;
}

/* How well the operands suit one alternative: as with llc, immediates best and SGPRs least. */
static int64_t weigh_alternative(Lowering *l, const IrValue *source, uint32_t number)
{
    enum { UNSUITED = -(1 << 20), IMMEDIATE = 3 };
    int64_t weight = 0;
    uint32_t input = 0;
    for (Str rest = source->assembly->constraints; rest.size;) {
        Constraint constraint = take_constraint(&rest);
        Str codes = nth_alternative(constraint.codes, number);
        bool is_input = constraint.kind == CONSTRAINT_INPUT && input < source->operand_count;
        IrValue *argument = is_input ? source->operands[input++] : NULL;
        IrValue *value = argument ? tuple_of(l, argument) : NULL;
        bool is_divergent = value && value->is_divergent && argument->type != TYPE_I1;
        Placement placement = constraint_is_tie(codes) || constraint_names_register(codes)
                                  ? IN_VGPR
                                  : choose_placement(l, codes, argument ? argument->type : TYPE_I32,
                                                     value, is_divergent);
        weight += !placement || (placement == IN_SGPR && is_divergent) ? UNSUITED
                  : placement == IN_FIELD                              ? IMMEDIATE
                                                                       : placement != IN_SGPR;
    }
    return weight;
}

/* One alternative holds for all operands. */
static uint32_t choose_alternative(Lowering *l, const IrValue *source)
{
    enum { MOST_ALTERNATIVES = 32 };
    Str constraints = source->assembly->constraints;
    uint32_t count = 1, best = 0;
    for (size_t i = 0, bars = 0; i < constraints.size; i++) {
        bars = constraints.data[i] == ',' ? 0 : bars + (constraints.data[i] == '|');
        count = MAX(count, MIN(bars + 1, MOST_ALTERNATIVES));
    }
    for (uint32_t i = 1; i < count; i++)
        best = weigh_alternative(l, source, i) > weigh_alternative(l, source, best) ? i : best;
    return best;
}

typedef struct {
    Lowering *l;
    const IrValue *source;
    uint32_t alternative;
    BoundCall call;
} Statement;

/* An output that may be in either bank follows any input, but an `r` only the one tied to it. */
static bool follows_divergent_input(const Statement *statement, Str codes, uint32_t output)
{
    const IrValue *source = statement->source;
    if (!source->is_divergent || !constraint_offers(codes, "sr") || str_is(codes, "s"))
        return false;
    uint32_t input = 0;
    for (Str rest = source->assembly->constraints; rest.size && input < source->operand_count;) {
        Constraint constraint = take_constraint(&rest);
        if (constraint.kind != CONSTRAINT_INPUT)
            continue;
        Str own = nth_alternative(constraint.codes, statement->alternative);
        bool is_tied = constraint_is_tie(own) && tied_output(own) == output;
        if (tuple_of(statement->l, source->operands[input++])->is_divergent &&
            (is_tied || constraint_offers(codes, "vaV")))
            return true;
    }
    return false;
}

static void add_output(Statement *statement, Str codes, bool is_early)
{
    Lowering *l = statement->l;
    Bindings *bindings = &statement->call.bindings;
    uint32_t index = bindings->output_count++;
    if (index != bindings->results.count)
        build_fail(&l->builder, "the outputs of inline assembly must come before its clobbers");
    Binding binding = parse_constraint(l, codes, output_type(l, statement->source, index), NULL,
                                       follows_divergent_input(statement, codes, index));
    binding.is_early = is_early;
    vec_push(l->builder.arena, &bindings->results, binding);
}

/* A narrower input fills the lowest registers of its output. */
static Binding tie(Statement *statement, Str codes, TypeId type, IrValue **value)
{
    Lowering *l = statement->l;
    Builder *b = &l->builder;
    unsigned long output = tied_output(codes);
    if (output >= statement->call.bindings.output_count)
        build_fail(b, "the constraint '%.*s' names no output", STR_ARGS(codes));
    Binding binding = statement->call.bindings.results.data[output];
    TypeId other = output_type(l, statement->source, output);
    binding.tied = output;
    if (type == other)
        return binding;
    unsigned count = value_dwords(*value);
    if (type == TYPE_I1 || other == TYPE_I1 || count > binding.dwords)
        build_fail(b, "a value of type %s cannot be tied to an output of type %s",
                   type_name(b->arena, l->types, type), type_name(b->arena, l->types, other));
    IrValue *dwords[MAX_TUPLE_DWORDS];
    for (unsigned i = 0; i < binding.dwords; i++)
        dwords[i] = i < count ? build_extract(b, *value, i, 1) : build_i32(b, 0);
    *value = build_collect(b, binding.dwords, dwords);
    return binding;
}

static void add_input(Statement *statement, Str codes)
{
    Lowering *l = statement->l;
    Builder *b = &l->builder;
    BoundCall *call = &statement->call;
    if (call->operands.count >= statement->source->operand_count)
        build_fail(b, "the inline assembly has more input constraints than arguments");
    IrValue *argument = statement->source->operands[call->operands.count];
    IrValue *value = tuple_of(l, argument);
    Binding binding = constraint_is_tie(codes)
                          ? tie(statement, codes, argument->type, &value)
                          : parse_constraint(l, codes, argument->type, value, value->is_divergent);
    if (binding.placement == IN_FIELD)
        value =
            build_i64(b, (uint64_t)sign_extend(value->bits, MAX(type_bits(l, argument->type), 2)));
    else if (argument->type == TYPE_I1 && binding.placement == IN_SGPR)
        value = build_ballot(b, part_of(l, argument));
    else if (binding.placement == IN_SGPR && value->is_divergent)
        report(b->func->job, SEVERITY_WARNING, ir_location(b->func, statement->source),
               "operand $%u of the inline assembly is scalar, but its value may differ between "
               "lanes; it gets the first active lane's. Use 'v', or readfirstlane",
               call->bindings.output_count + call->operands.count);
    vec_push(b->arena, &call->bindings.operands, binding);
    vec_push(b->arena, &call->operands, value);
}

static void add_clobber(Builder *b, BoundCall *call, Str text)
{
    Binding binding;
    call->bindings.touches_memory |= str_is(text, "{memory}");
    if (!constraint_names_register(text) || !parse_register(b, text, &binding) ||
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
            print_assembly_constant(escape, (int64_t)constant->bits, &out);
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

/* llc sets m0 to a constant as early as it can, and so before assembly that does not declare it.
 * Kernels rely on that, and give the load a null pointer of either kind. */
IrValue *lds_destination(Lowering *l, IrValue *pointer)
{
    Builder *b = &l->builder;
    IrValue *address = tuple_of(l, pointer);
    const IrValue *literal = pointer->op == IR_INTTOPTR ? pointer->operands[0] : pointer;
    bool is_null = is_constant(address, UINT32_MAX)
                       ? l->m0_block != NULL
                       : is_constant(literal, 0) && l->m0_block == b->block;
    return is_null ? build_undefined(b, TYPE_I32) : address;
}

static bool mentions(Str text, const char *name)
{
    return text.size && memmem(text.data, text.size, name, strlen(name));
}

/* Authors leave these out of their constraints, and llc's choice of registers lets them. */
static void note_undeclared_registers(Lowering *l, BoundCall *call)
{
    const IrAsm *assembly = call->bindings.assembly;
    if (mentions(assembly->constraints, "m0"))
        l->m0_block = NULL;
    else if (mentions(assembly->text, "m0"))
        l->m0_block = l->builder.block;
    if (mentions(assembly->text, "vcc") && !mentions(assembly->constraints, "vcc") &&
        !mentions(assembly->constraints, "VCC"))
        add_clobber(&l->builder, call, STR("{vcc}"));
}

/* Takes the text up to the next escape, and returns that. */
static AssemblyEscape next_escape(Str *rest)
{
    str_split(rest, '$');
    return take_assembly_escape(rest);
}

/* The lines before the last one that names an input whose registers an output might share. */
static Str lines_before_last_input(const Bindings *bindings)
{
    Str text = bindings->assembly->text, before = {text.data, 0};
    for (Str rest = text; rest.size;) {
        Str line = str_split(&rest, '\n');
        size_t start = line.data - text.data;
        while (line.size) {
            AssemblyEscape escape = next_escape(&line);
            uint32_t input = escape.number - bindings->output_count;
            if (escape.is_operand && input < bindings->operands.count &&
                bindings->operands.data[input].placement != IN_FIELD &&
                bindings->operands.data[input].tied == NOT_TIED)
                before.size = start;
        }
    }
    return before;
}

static bool is_tied_to(const Bindings *bindings, uint32_t output)
{
    vec_each (input, &bindings->operands) {
        if (input->tied == output)
            return true;
    }
    return false;
}

/* Authors leave out the '&' of an output that an early instruction writes.  If that is a load,
 * llc's code reads the later inputs before the data arrives.  Here a wait would come between. */
static void note_early_outputs(Bindings *bindings)
{
    for (Str rest = lines_before_last_input(bindings); rest.size;) {
        AssemblyEscape escape = next_escape(&rest);
        if (!escape.is_operand || escape.number >= bindings->output_count)
            continue;
        Binding *output = &bindings->results.data[escape.number];
        output->is_early |= output->reg == ANY_REGISTER && !is_tied_to(bindings, escape.number);
    }
}

void lower_assembly(Lowering *l, IrValue *source)
{
    Builder *b = &l->builder;
    Statement statement = {l, source, choose_alternative(l, source),
                           .call.bindings.assembly = source->assembly};
    BoundCall *call = &statement.call;
    for (Str rest = source->assembly->constraints; rest.size;) {
        Constraint constraint = take_constraint(&rest);
        Str codes = nth_alternative(constraint.codes, statement.alternative);
        if (constraint.is_indirect)
            build_fail(b, "inline assembly cannot have an operand in memory; pass its address");
        if (constraint.kind == CONSTRAINT_CLOBBER)
            add_clobber(b, call, codes);
        else if (constraint.kind == CONSTRAINT_OUTPUT)
            add_output(&statement, codes, constraint.is_early);
        else if (codes.size)
            add_input(&statement, codes);
    }
    note_undeclared_registers(l, call);
    if (call->bindings.output_count && mentions(source->assembly->text, "\n"))
        note_early_outputs(&call->bindings);
    write_constants_into_text(b, call);
    take_outputs(l, source, build_bound(b, IR_ASM, call), call->bindings.output_count);
}
