/* Turns an instruction into LLVM's list of operands, and back. */
#include "mirtext/machine.h"
#include "isa/codes.h"

/* LLVM's bits for a source's modifiers, and for the cache policy. */
enum { SOURCE_NEG = 1, SOURCE_ABS = 2, SOURCE_OP_SEL = 4, SOURCE_OP_SEL_HI = 8, SOURCE_SEXT = 16 };
enum { POLICY_GLC = 1, POLICY_SLC = 2, POLICY_DLC = 4, POLICY_SCC = 16, POLICY_NV = 32 };
enum { POLICY_HINT_MASK = 7, POLICY_SCOPE_SHIFT = 3, POLICY_SCOPE_MASK = 3 };
enum { POLICY_WIDTH = 5, POLICY_WIDTH_WITH_HINTS = 7, POLICY_SCALE_OFFSET = 1 << 11 };
/* LLVM numbers the whole dword last among the selects, and wavec first. */
enum { SELECT_COUNT = 7 };

static const uint32_t role_flags[ROLE_FIRST_FIELD - ROLE_CLAMP] = {
    MODIFIER_CLAMP,
    MODIFIER_GDS,
    MODIFIER_UNORM,
    MODIFIER_R128,
    MODIFIER_A16,
    MODIFIER_TFE,
    MODIFIER_LWE,
    MODIFIER_DA,
    MODIFIER_D16,
    MODIFIER_VM,
    MODIFIER_COMPR,
    MODIFIER_BOUND_CTRL,
    MODIFIER_FETCH_INACTIVE,
    MODIFIER_HIGH,
};

typedef struct {
    uint32_t ours, theirs;
} BitPair;

/* Each list ends with zeros. */
static const BitPair policy_bits[] = {{MODIFIER_GLC, POLICY_GLC},
                                      {MODIFIER_SLC, POLICY_SLC},
                                      {MODIFIER_DLC, POLICY_DLC},
                                      {MODIFIER_SCC, POLICY_SCC},
                                      {0}};
static const BitPair plain_bits[] = {{OPERAND_NEG, SOURCE_NEG},
                                     {OPERAND_ABS, SOURCE_ABS},
                                     {OPERAND_SEXT, SOURCE_SEXT},
                                     {OPERAND_HIGH, SOURCE_OP_SEL},
                                     {0}};
static const BitPair mixed_bits[] = {{OPERAND_NEG, SOURCE_NEG},
                                     {OPERAND_ABS, SOURCE_ABS},
                                     {OPERAND_HIGH, SOURCE_OP_SEL},
                                     {OPERAND_OP_SEL_HI, SOURCE_OP_SEL_HI},
                                     {0}};
static const BitPair packed_bits[] = {{OPERAND_NEG, SOURCE_NEG},
                                      {OPERAND_NEG_HI, SOURCE_ABS},
                                      {OPERAND_HIGH, SOURCE_OP_SEL},
                                      {OPERAND_OP_SEL_HI, SOURCE_OP_SEL_HI},
                                      {0}};

static const struct {
    uint8_t suffix;
    uint32_t flags;
} suffix_flags[] = {
    {SUFFIX_LDS, MODIFIER_LDS},     {SUFFIX_TFE, MODIFIER_TFE},
    {SUFFIX_OFFEN, MODIFIER_OFFEN}, {SUFFIX_IDXEN, MODIFIER_IDXEN},
    {SUFFIX_ROW, MODIFIER_ROW_EN},  {SUFFIX_BOTHEN, MODIFIER_OFFEN | MODIFIER_IDXEN},
    {SUFFIX_DONE, MODIFIER_DONE},   {SUFFIX_ADDR64, MODIFIER_ADDR64},
    {SUFFIX_VOPD3, MODIFIER_VOPD3},
};

static uint32_t to_llvm(const BitPair *pairs, uint32_t bits)
{
    uint32_t result = 0;
    for (; pairs->ours; pairs++)
        result |= bits & pairs->ours ? pairs->theirs : 0;
    return result;
}

static uint32_t from_llvm(const BitPair *pairs, uint64_t bits)
{
    uint32_t result = 0;
    for (; pairs->ours; pairs++)
        result |= bits & pairs->theirs ? pairs->ours : 0;
    return result;
}

static const BitPair *source_bits(const Target *target, Opcode opcode)
{
    if (isa_format_on(target, opcode) != FORMAT_VOP3P)
        return plain_bits;
    return isa_signature(target, opcode)->rules & RULE_MIX ? mixed_bits : packed_bits;
}

static unsigned selected_slot(unsigned role)
{
    return role == ROLE_SELECT ? SLOT_DST : SLOT_SRC0 + role - ROLE_SELECT - 1;
}

static uint8_t *small_fields(Modifiers *modifiers)
{
    return (uint8_t *)modifiers + offsetof(Modifiers, omod);
}

/* The op_sel bit of a result is among the modifiers of the first source. */
static int64_t source_modifiers(const Target *target, const Machine *machine, Slot slot)
{
    const BitPair *pairs = source_bits(target, machine->opcode);
    bool is_result_high = pairs == plain_bits && slot == SLOT_SRC0 &&
                          machine->operands[SLOT_DST].modifiers & OPERAND_HIGH;
    return to_llvm(pairs, machine->operands[slot].modifiers) |
           (is_result_high ? SOURCE_OP_SEL_HI : 0);
}

/* In bytes: SMRD counts dwords. */
static int offset_unit(const Target *target, const Machine *machine)
{
    return isa_format(machine->opcode) == FORMAT_SMEM && target_has(target, FEATURE_SMRD) ? 4 : 1;
}

static int64_t number_for(const Target *target, const Machine *machine, unsigned role)
{
    Modifiers modifiers = machine->modifiers;
    switch (role) {
    case ROLE_MODIFIERS ... ROLE_SELECT - 1:
        return source_modifiers(target, machine, SLOT_SRC0 + role - ROLE_MODIFIERS);
    case ROLE_SELECT ... ROLE_ZERO - 1:
        return (machine->operands[selected_slot(role)].select + SELECT_COUNT - 1) % SELECT_COUNT;
    case ROLE_OFFSET:
        return modifiers.offset / offset_unit(target, machine);
    case ROLE_FIRST_OFFSET:
    case ROLE_SECOND_OFFSET:
        return modifiers.offset >> 8 * (role - ROLE_FIRST_OFFSET) & UINT8_MAX;
    case ROLE_CACHE_POLICY:
        if (!target_has(target, FEATURE_TEMPORAL_HINTS))
            return to_llvm(policy_bits, modifiers.flags);
        return modifiers.temporal_hint | modifiers.scope << POLICY_SCOPE_SHIFT |
               (modifiers.flags & MODIFIER_NV ? POLICY_NV : 0) |
               (modifiers.flags & MODIFIER_SCALE_OFFSET ? POLICY_SCALE_OFFSET : 0);
    case ROLE_CLAMP ... ROLE_FIRST_FIELD - 1:
        return (modifiers.flags & role_flags[role - ROLE_CLAMP]) != 0;
    case ROLE_FIRST_FIELD ... ROLE_COUNT - 1:
        return small_fields(&modifiers)[role - ROLE_FIRST_FIELD];
    default:
        return 0;
    }
}

/* LLVM's bit for a swizzled buffer is not encoded. */
static bool set_cache_policy(const Target *target, Modifiers *modifiers, int64_t policy)
{
    if (!target_has(target, FEATURE_TEMPORAL_HINTS)) {
        policy &= ~(target_has(target, FEATURE_DLC) ? 0 : POLICY_DLC);
        modifiers->flags |= from_llvm(policy_bits, policy);
        return fits_unsigned(policy, POLICY_WIDTH);
    }
    modifiers->temporal_hint = policy & POLICY_HINT_MASK;
    modifiers->scope = policy >> POLICY_SCOPE_SHIFT & POLICY_SCOPE_MASK;
    modifiers->flags |= policy & POLICY_NV ? MODIFIER_NV : 0;
    modifiers->flags |= policy & POLICY_SCALE_OFFSET ? MODIFIER_SCALE_OFFSET : 0;
    return fits_unsigned(policy & ~POLICY_SCALE_OFFSET, POLICY_WIDTH_WITH_HINTS);
}

/* False if a Machine has no room for the number.  The ISA's validator knows the fields' widths. */
static bool set_number(const Target *target, Machine *machine, unsigned role, int64_t number)
{
    Modifiers *modifiers = &machine->modifiers;
    const BitPair *pairs = source_bits(target, machine->opcode);
    switch (role) {
    case ROLE_MODIFIERS ... ROLE_SELECT - 1:
        machine->operands[SLOT_SRC0 + role - ROLE_MODIFIERS].modifiers |= from_llvm(pairs, number);
        if (pairs == plain_bits && role == ROLE_MODIFIERS && number & SOURCE_OP_SEL_HI)
            machine->operands[SLOT_DST].modifiers |= OPERAND_HIGH;
        return !(number & ~(int64_t)(to_llvm(pairs, UINT32_MAX) | SOURCE_OP_SEL_HI));
    case ROLE_SELECT ... ROLE_ZERO - 1:
        machine->operands[selected_slot(role)].select = ((uint64_t)number + 1) % SELECT_COUNT;
        return (uint64_t)number < SELECT_COUNT;
    case ROLE_OFFSET:
        if (!fits_signed(number, 32))
            return false;
        number *= offset_unit(target, machine);
        modifiers->offset = isa_format(machine->opcode) == FORMAT_DS && fits_signed(number, 16)
                                ? (uint16_t)number
                                : (int32_t)number;
        return fits_signed(number, 32);
    case ROLE_FIRST_OFFSET:
    case ROLE_SECOND_OFFSET:
        modifiers->offset |= (uint8_t)number << 8 * (role - ROLE_FIRST_OFFSET);
        return fits_unsigned(number, 8);
    case ROLE_CACHE_POLICY:
        return set_cache_policy(target, modifiers, number);
    case ROLE_CLAMP ... ROLE_FIRST_FIELD - 1:
        if (number && (role != ROLE_VM || target_has(target, FEATURE_VALID_MASK_EXPORTS)))
            modifiers->flags |= role_flags[role - ROLE_CLAMP];
        return fits_signed(number, 1) || fits_unsigned(number, 1);
    case ROLE_FIRST_FIELD ... ROLE_COUNT - 1:
        small_fields(modifiers)[role - ROLE_FIRST_FIELD] = (uint8_t)number;
        return fits_unsigned(number, 8);
    default:
        return true;
    }
}

Term *line_add_operand(Arena *arena, const Target *target, Line *line, Operand operand,
                       DataType type)
{
    static const uint8_t kinds[] = {
        [OPERAND_NONE] = TERM_REGISTER,    [OPERAND_REGISTER] = TERM_REGISTER,
        [OPERAND_INLINE] = TERM_NUMBER,    [OPERAND_LITERAL] = TERM_NUMBER,
        [OPERAND_IMMEDIATE] = TERM_NUMBER, [OPERAND_SYMBOLIC] = TERM_GLOBAL,
        [OPERAND_VIRTUAL] = TERM_VIRTUAL,  [OPERAND_WIDE_LITERAL] = TERM_NUMBER,
    };
    Term *term = line_add(arena, line, kinds[operand.kind], 0);
    if (term->kind != TERM_NUMBER) {
        bool has_size = operand.kind == OPERAND_REGISTER || operand.kind == OPERAND_VIRTUAL;
        term->operand = (Operand){.kind = operand.kind,
                                  .size = has_size ? MAX(operand.size, 1) : 0,
                                  .value = operand.kind ? operand.value : 0};
    } else if (operand.kind == OPERAND_IMMEDIATE || operand.kind == OPERAND_WIDE_LITERAL) {
        term->number = (int32_t)operand.value;
    } else if (operand.kind == OPERAND_INLINE && operand.value < CODE_FIRST_FLOAT) {
        term->number = inline_integer(operand.value);
    } else {
        uint64_t bits = isa_constant_bits(target, type, operand);
        term->number = constant_width(type) == 32 ? (int32_t)bits : (int64_t)bits;
    }
    return term;
}

static const OperandFacts *facts_of(const Target *target, Opcode opcode, unsigned place)
{
    return &isa_signature(target, opcode)->operands[place < SLOT_COUNT ? place : SLOT_DST];
}

/* What LLVM writes for an operand that wavec leaves absent. */
static Operand stand_in(const Target *target, const Machine *machine, unsigned place)
{
    Format format = isa_format(machine->opcode);
    if (format == FORMAT_EXP)
        return operand_register(REG_VGPR0, 1);
    if (place == PLACE_TIED)
        return machine->operands[SLOT_DST];
    if (place == SLOT_SOFFSET && target_has(target, FEATURE_RESTRICTED_SOFFSET))
        return operand_register(REG_NULL, 1);
    return place == SLOT_SOFFSET ? isa_constant(target, DATA_I32, 0) : (Operand){0};
}

static bool has_signed_immediate(Opcode opcode)
{
    return isa_format(opcode) == FORMAT_SOPK && !name_has(opcode, "_u32") &&
           opcode != OP_S_GETREG_B32;
}

static void add_place(const Dictionary *dictionary, const Machine *machine, const Shape *shape,
                      unsigned place, Line *line)
{
    const Target *target = dictionary->target;
    const OperandFacts *facts = facts_of(target, machine->opcode, place);
    Operand operand = machine->operands[place];
    bool is_absent = operand.kind == OPERAND_NONE;
    if (is_absent)
        operand = stand_in(target, machine, place);
    Term *term = line_add_operand(dictionary->arena, target, line, operand, facts->element);
    term->place = is_absent ? NO_PLACE : place;
    if (operand.kind == OPERAND_WIDE_LITERAL)
        term->number = (int64_t)((uint64_t)machine->modifiers.literal_high << 32 | operand.value);
    if (operand.kind == OPERAND_IMMEDIATE && has_signed_immediate(machine->opcode))
        term->number = sign_extend(operand.value, 16);
    if (is_absent && (operand.kind == OPERAND_VIRTUAL || isa_format(machine->opcode) == FORMAT_EXP))
        term->flags |= TERM_UNDEF;
    if (shape_has(shape, SUFFIX_TRUE16) && constant_width(facts->type) == 16 &&
        is_vector_register(&operand))
        term->flags |= operand.modifiers & OPERAND_HIGH ? TERM_HIGH_HALF : TERM_LOW_HALF;
}

static bool is_repetition(unsigned role)
{
    return role >= ROLE_REPEATED_ADDRESS && role <= ROLE_REPEATED_DIRECTION;
}

static void add_role(const Dictionary *dictionary, const Machine *machine, const Shape *shape,
                     unsigned role, Line *line)
{
    if (is_repetition(role)) {
        unsigned place = role == ROLE_REPEATED_ADDRESS
                             ? SLOT_SRC0
                             : PLACE_ADDRESSES + 2 + role - ROLE_REPEATED_ORIGIN;
        add_place(dictionary, machine, shape, place, line);
        vec_last(&line->terms).place = NO_PLACE;
    } else if (role < PLACE_COUNT) {
        add_place(dictionary, machine, shape, role, line);
    } else {
        line_add(dictionary->arena, line, TERM_NUMBER, 0)->number =
            number_for(dictionary->target, machine, role);
    }
    vec_last(&line->terms).half = machine->encoding == ENCODING_DUAL_Y;
}

static void add_implicit(Arena *arena, Line *line, bool condition, unsigned reg, unsigned flags)
{
    unsigned size = reg == REG_VCC || reg == REG_EXEC || reg == REG_FLAT_SCRATCH ? 2 : 1;
    flags |= TERM_IMPLICIT;
    vec_each (term, &line->terms)
        condition &= term->flags != flags || term->operand.value != reg;
    if (condition)
        line_add(arena, line, TERM_REGISTER, flags)->operand = operand_register(reg, size);
}

static bool reads_mode(const Target *target, Opcode opcode)
{
    if (!format_in(isa_format_on(target, opcode), FORMATS_SCALAR | FORMATS_VALU))
        return false;
    return name_has(opcode, "_f16") || name_has(opcode, "_f32") || name_has(opcode, "_f64") ||
           name_has(opcode, "_bf16") || name_has(opcode, "etreg") || name_has(opcode, "_mode") ||
           name_has(opcode, "gpr_idx") || isa_traits(opcode) & TRAIT_MFMA;
}

/* llc refuses an instruction that lacks one of these, and takes one that has too many. */
static void add_decorations(Arena *arena, const Target *target, const Shape *shape, Line *line)
{
    Opcode opcode = shape->opcode;
    const Signature *signature = isa_signature(target, opcode);
    Format format = isa_format_on(target, opcode);
    uint32_t traits = signature->traits;
    bool sets_mode =
        format_in(format, FORMATS_SALU) &&
        (name_has(opcode, "setreg") || name_has(opcode, "_mode") || name_has(opcode, "gpr_idx"));
    bool is_message = name_has(opcode, "sendmsg") && format == FORMAT_SOPP;
    bool reads_m0 = traits & TRAIT_READS_M0 || shape_has(shape, SUFFIX_LDS) ||
                    shape_has(shape, SUFFIX_M0) || shape_has(shape, SUFFIX_ROW) ||
                    format == FORMAT_VINTERP || signature->rules & RULE_WRITES_M0 ||
                    (format == FORMAT_DS && !shape_has(shape, SUFFIX_GFX9));
    bool reads_exec = (!format_in(format, FORMATS_SCALAR) && opcode != OP_V_READLANE_B32 &&
                       opcode != OP_V_WRITELANE_B32) ||
                      signature->rules & RULE_READS_EXEC || is_message;
    add_implicit(arena, line,
                 implicit_vcc_slot(target, shape, true) != NO_PLACE ||
                     (shape->encoding == ENCODING_SDWA && name_has(opcode, "_class_")),
                 REG_VCC, TERM_DEFINES);
    add_implicit(arena, line, traits & TRAIT_WRITES_EXEC, REG_EXEC, TERM_DEFINES);
    add_implicit(arena, line, traits & TRAIT_WRITES_SCC || opcode == OP_S_SETVSKIP, REG_SCC,
                 TERM_DEFINES);
    add_implicit(arena, line, signature->rules & RULE_WRITES_M0, REG_M0, TERM_DEFINES);
    add_implicit(arena, line, sets_mode, REG_MODE, TERM_DEFINES);
    add_implicit(arena, line, reads_mode(target, opcode), REG_MODE, 0);
    add_implicit(arena, line,
                 traits & TRAIT_READS_VCC || implicit_vcc_slot(target, shape, false) != NO_PLACE,
                 REG_VCC, 0);
    add_implicit(arena, line, reads_m0, REG_M0, 0);
    add_implicit(arena, line, reads_exec, REG_EXEC, 0);
    add_implicit(arena, line, traits & TRAIT_READS_SCC, REG_SCC, 0);
    add_implicit(arena, line, format == FORMAT_FLAT || name_has(opcode, "scratch_"),
                 REG_FLAT_SCRATCH, 0);
}

bool is_decoration(const Term *term)
{
    unsigned reg = term->operand.value;
    return term->flags & TERM_IMPLICIT && term->kind == TERM_REGISTER &&
           (reg == REG_VCC || reg == REG_EXEC || reg == REG_SCC || reg == REG_M0 ||
            reg == REG_MODE || reg == REG_FLAT_SCRATCH);
}

void machine_to_line(const Dictionary *dictionary, const Machine *machines, Buffer *name,
                     Line *line)
{
    unsigned count = machines->encoding == ENCODING_DUAL_X ? 2 : 1;
    Shape shapes[2];
    Layout layouts[2];
    write_opcode_name(dictionary, machines, name);
    line->name = buffer_view(name);
    for (unsigned half = 0; half < count; half++) {
        shapes[half] = shape_of(dictionary->target, &machines[half]);
        layouts[half] = layout_of(dictionary->target, &shapes[half]);
        for (unsigned i = 0; i < layouts[half].result_count; i++) {
            add_role(dictionary, &machines[half], &shapes[half], layouts[half].roles[i], line);
            vec_last(&line->terms).flags |= TERM_DEFINES;
        }
    }
    line->result_count = line->terms.count;
    for (unsigned half = 0; half < count; half++) {
        for (unsigned i = layouts[half].result_count; i < layouts[half].count; i++)
            add_role(dictionary, &machines[half], &shapes[half], layouts[half].roles[i], line);
    }
    for (unsigned half = 0; half < count; half++)
        add_decorations(dictionary->arena, dictionary->target, &shapes[half], line);
}

typedef struct {
    const Target *target;
    const Body *body;
    Line *line;
    Term *next;
} Reading;

static _Noreturn void refuse(const Reading *reading, const Term *term, const char *problem)
{
    fail(reading->body->job, body_at(reading->body, term->offset), "%s", problem);
}

static Operand read_constant(const Reading *reading, const Term *term, const OperandFacts *facts)
{
    bool is_wide = constant_width(facts->element) == 64 || facts->element == DATA_MASK;
    bool fits = fits_dword(term->number);
    if (!facts->syntax && !(facts->accepts & (ACCEPTS_INLINE | ACCEPTS_LITERAL)))
        refuse(reading, term, "expected a register here, not a number");
    if ((!fits && (!is_wide || facts->syntax)) || (facts->syntax && term->number < INT16_MIN))
        refuse(reading, term, "this number does not fit its operand");
    if (facts->syntax)
        return operand_immediate(term->number < 0 ? (uint16_t)term->number
                                                  : (uint32_t)term->number);
    Operand operand = isa_constant(reading->target, facts->element,
                                   is_wide ? (uint64_t)term->number : (uint32_t)term->number);
    if (constant_width(facts->element) == 16 && !fits_signed(term->number, 16) &&
        !fits_unsigned(term->number, 16) &&
        isa_constant_bits(reading->target, facts->element, operand) != (uint32_t)term->number)
        refuse(reading, term, "this number does not fit its operand");
    if (constant_width(facts->element) == 64 &&
        target_has(reading->target, FEATURE_WIDE_LITERALS) && facts->element != DATA_V2F32 &&
        (!operand.kind || facts->accepts == ACCEPTS_LITERAL))
        return (Operand){.kind = OPERAND_WIDE_LITERAL, .value = (uint32_t)term->number};
    if (facts->accepts == ACCEPTS_LITERAL || (!operand.kind && fits && facts->element != DATA_F64))
        return (Operand){.kind = OPERAND_LITERAL, .value = (uint32_t)term->number};
    if (!operand.kind)
        refuse(reading, term, "this number is neither an inline constant nor a 32-bit literal");
    return operand;
}

static void read_place(const Reading *reading, Term *term, Machine *machine, unsigned place)
{
    const OperandFacts *facts = facts_of(reading->target, machine->opcode, place);
    Operand *operand = &machine->operands[place];
    uint8_t modifiers = operand->modifiers | (term->flags & TERM_HIGH_HALF ? OPERAND_HIGH : 0);
    if (term->kind == TERM_OTHER)
        refuse(reading, term, "expected a register, a number, a block or a symbol");
    if (place == PLACE_TIED && term->kind == TERM_NUMBER)
        return;
    *operand = term->kind == TERM_NUMBER ? read_constant(reading, term, facts) : term->operand;
    if (operand->kind == OPERAND_WIDE_LITERAL)
        machine->modifiers.literal_high = (uint32_t)((uint64_t)term->number >> 32);
    operand->modifiers = modifiers;
    term->place = place;
    if (term->kind == TERM_REGISTER && facts->syntax && operand->kind)
        refuse(reading, term, "expected a number here, not a register");
    if (term->kind == TERM_REGISTER && operand->value == REG_MODE)
        refuse(reading, term, "$mode can only be an implicit operand");
}

static void read_role(Reading *reading, Machine *machine, unsigned role)
{
    while (reading->next->flags & TERM_IMPLICIT)
        reading->next++;
    Term *term = reading->next++;
    term->half = machine->encoding == ENCODING_DUAL_Y;
    if (role < PLACE_COUNT)
        read_place(reading, term, machine, role);
    else if (!is_repetition(role) && term->kind != TERM_NUMBER)
        refuse(reading, term, "expected a number here");
    else if (!set_number(reading->target, machine, role, term->number))
        refuse(reading, term, "this number does not fit its operand");
}

static Machine machine_of_shape(const Target *target, const Shape *shape)
{
    Machine machine = {.opcode = shape->opcode,
                       .encoding = shape->encoding,
                       .address_count = shape->address_count};
    uint64_t rules = isa_signature(target, shape->opcode)->rules;
    for (size_t i = 0; i < COUNT_OF(suffix_flags); i++)
        machine.modifiers.flags |=
            shape_has(shape, suffix_flags[i].suffix) ? suffix_flags[i].flags : 0;
    machine.modifiers.flags |= rules & RULE_GDS_ONLY ? MODIFIER_GDS : 0;
    if (rules & RULE_LDS_ONLY && isa_format(shape->opcode) == FORMAT_MUBUF)
        machine.modifiers.flags |= MODIFIER_LDS;
    if (rules & RULE_RAY) {
        machine.modifiers.flags |=
            MODIFIER_R128 | (target_has(target, FEATURE_VIMAGE) ? 0 : MODIFIER_UNORM);
        machine.modifiers.dmask = 0xf;
    }
    machine.marks = (shape_has(shape, SUFFIX_SOFT) ? MARK_SOFT_WAIT : 0) |
                    (shape_has(shape, SUFFIX_RETURN) ? MARK_RETURN : 0);
    for (int is_written = 0; is_written < 2; is_written++) {
        unsigned slot = implicit_vcc_slot(target, shape, is_written);
        if (slot != NO_PLACE)
            machine.operands[slot] = vcc_operand(target);
    }
    if (shape_has(shape, SUFFIX_M0))
        machine.operands[SLOT_SRC0] = operand_register(REG_M0, 1);
    return machine;
}

/* An export reads only the sources that it enables. */
static void drop_disabled_sources(Line *line, Machine *machine)
{
    unsigned enabled = machine->modifiers.export_enable;
    if (machine->modifiers.flags & MODIFIER_COMPR)
        enabled = (enabled & 3 ? 1 : 0) | (enabled & 12 ? 2 : 0);
    vec_each (term, &line->terms) {
        if (term->place != NO_PLACE && !(enabled >> (term->place - SLOT_SRC0) & 1)) {
            machine->operands[term->place] = (Operand){0};
            term->place = NO_PLACE;
        }
    }
}

/* A memory instruction reaches the upper half of a register by another opcode. */
static void choose_high_half(const Dictionary *dictionary, Machine *machine)
{
    Operand *data = &machine->operands[machine->operands[SLOT_DST].kind ? SLOT_DST : SLOT_DATA];
    if (!(data->modifiers & OPERAND_HIGH))
        return;
    Shape shapes[2];
    Str name =
        str_format(dictionary->arena, "%.*s%s_HI", STR_ARGS(dictionary->names[machine->opcode]),
                   name_has(machine->opcode, "d16") ? "" : "_D16");
    if (read_opcode_name(dictionary, name, shapes)) {
        machine->opcode = shapes->opcode;
        data->modifiers = 0;
    }
}

static unsigned count_explicit(Line *line)
{
    unsigned count = 0;
    vec_each (term, &line->terms) {
        count += !(term->flags & TERM_IMPLICIT);
        term->place = NO_PLACE;
    }
    return count;
}

unsigned machine_from_line(const Dictionary *dictionary, const Body *body, Line *line,
                           Machine machines[2])
{
    const Target *target = dictionary->target;
    Shape shapes[2];
    Layout layouts[2] = {0};
    unsigned count = read_opcode_name(dictionary, line->name, shapes), given = count_explicit(line);
    if (!count)
        fail(body->job, body_at(body, line->offset), "unknown opcode '%.*s'%s",
             STR_ARGS(line->name), opcode_name_hint(dictionary, line->name));
    for (unsigned half = 0; half < count; half++)
        layouts[half] = layout_of(target, &shapes[half]);
    if ((shape_has(shapes, SUFFIX_NSA) || shape_has(shapes, SUFFIX_GFX12)) &&
        given > layouts->count && isa_format(shapes->opcode) == FORMAT_MIMG) {
        shapes->address_count = MIN(given - layouts->count + 1, MAX_IMAGE_ADDRESSES);
        layouts[0] = layout_of(target, shapes);
    }
    if (given != layouts[0].count + layouts[1].count)
        fail(body->job, body_at(body, line->offset),
             "%.*s takes %u operands, with its results and without implicit ones, but has %u",
             STR_ARGS(line->name), layouts[0].count + layouts[1].count, given);

    Reading reading = {target, body, line, line->terms.data};
    for (unsigned half = 0; half < count; half++) {
        machines[half] = machine_of_shape(target, &shapes[half]);
        for (unsigned i = 0; i < layouts[half].result_count; i++)
            read_role(&reading, &machines[half], layouts[half].roles[i]);
    }
    for (unsigned half = 0; half < count; half++) {
        for (unsigned i = layouts[half].result_count; i < layouts[half].count; i++)
            read_role(&reading, &machines[half], layouts[half].roles[i]);
    }
    if (format_in(isa_format(machines->opcode), FORMATS_VMEM | 1 << FORMAT_DS))
        choose_high_half(dictionary, machines);
    if (machines->opcode == OP_EXP)
        drop_disabled_sources(line, machines);
    return count;
}
