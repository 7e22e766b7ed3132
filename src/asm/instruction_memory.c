/* Binds memory instructions and exports. */
#include "asm/instruction.h"
#include "isa/layout.h"

/* The slots in the order of the syntax. */
typedef struct {
    unsigned count;
    uint8_t slots[SLOT_COUNT];
} Order;

enum { OFFSET_OPERAND = SLOT_COUNT, HINT_RETURNS = 1 };

static bool is_flat(Format format)
{
    return format_in(format, FORMATS_FLAT);
}

static void add_slots(Order *order, unsigned taken, const uint8_t *slots, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (taken >> slots[i] & 1)
            order->slots[order->count++] = slots[i];
}

static bool ends_in_scalar(const Statement *statement)
{
    const Written *last = &statement->operands[MAX(statement->count, 1) - 1];
    return statement->count && last->kind == WRITTEN_REGISTER && last->value < REG_VGPR0;
}

static Order operand_order(const Statement *statement)
{
    static const uint8_t ADDRESS_FIRST[] = {SLOT_DST, SLOT_ADDRESS, SLOT_DATA, SLOT_BASE,
                                            SLOT_SRC3};
    static const uint8_t DATA_FIRST[] = {SLOT_SRC4,    SLOT_DST,  SLOT_DATA,
                                         SLOT_ADDRESS, SLOT_BASE, SLOT_SOFFSET};
    static const uint8_t PREFETCH[] = {SLOT_BASE, OFFSET_OPERAND, SLOT_SOFFSET, SLOT_SRC4};
    unsigned taken = statement->signature->slots;
    if (statement->format == FORMAT_FLAT && !ends_in_scalar(statement))
        taken &= ~(1u << SLOT_BASE);
    bool is_atomic = taken >> SLOT_DATA & 1 && statement->format != FORMAT_DS;
    bool shows_result = is_flat(statement->format) && statement->count >= count_ones(taken);
    if ((is_atomic && !shows_result) || statement->flags & MODIFIER_LDS)
        taken &= ~(1u << SLOT_DST);

    Order order = {0};
    unsigned most = count_ones(taken);
    if (statement->format == FORMAT_TENSOR && statement->count < most - 1)
        taken &= ~(1u << SLOT_SRC2 | 1u << SLOT_SRC3);

    if (statement->signature->rules & RULE_PREFETCH)
        add_slots(&order, taken | 1 << OFFSET_OPERAND, PREFETCH, COUNT_OF(PREFETCH));
    else if (!loads_asynchronously(statement->signature) &&
             format_in(statement->format, FORMATS_FLAT | 1 << FORMAT_DS | 1 << FORMAT_TENSOR))
        add_slots(&order, taken, ADDRESS_FIRST, COUNT_OF(ADDRESS_FIRST));
    else
        add_slots(&order, taken, DATA_FIRST, COUNT_OF(DATA_FIRST));
    return order;
}

static uint64_t options_of(const Statement *statement)
{
    const Signature *signature = statement->signature;
    const Target *target = statement->target;
    uint64_t cache = target_has(target, FEATURE_TEMPORAL_HINTS)
                         ? OPTION_BIT(OPTION_TH) | OPTION_BIT(OPTION_SCOPE)
                         : 0;
    uint64_t offset = signature->slots ? OPTION_BIT(OPTION_OFFSET) : 0;
    switch (statement->format) {
    case FORMAT_SMEM:
        if (signature->rules & RULE_PREFETCH)
            return 0;
        return (target_has(target, FEATURE_SMEM_BOTH_OFFSETS) ? offset : 0) |
               (signature->traits & TRAIT_LOADS ? cache : 0);
    case FORMAT_DS:
        if (signature->rules & RULE_TWO_OFFSETS)
            return OPTION_BIT(OPTION_OFFSET0) | OPTION_BIT(OPTION_OFFSET1);
        return statement->opcode == OP_DS_NOP ? 0 : OPTION_BIT(OPTION_OFFSET);
    case FORMAT_MTBUF:
        return offset | cache | OPTION_BIT(OPTION_FORMAT) |
               (!target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS)
                    ? OPTION_BIT(OPTION_DFMT) | OPTION_BIT(OPTION_NFMT)
                    : 0);
    case FORMAT_MIMG:
        if (signature->rules & RULE_RAY)
            return 0;
        return cache | OPTION_BIT(OPTION_DMASK) |
               (target_has(target, FEATURE_IMAGE_DIM) ? OPTION_BIT(OPTION_DIM) : 0);
    case FORMAT_TENSOR:
        return cache;
    default:
        return offset | cache;
    }
}

static bool bind_number(const Statement *statement, const Written *written, const char *what,
                        OffsetRange range, int32_t *value)
{
    *value = (int32_t)written->value;
    if (written->kind == WRITTEN_INTEGER && !written->modifiers && written->value >= range.least &&
        written->value <= range.most)
        return true;
    return asm_error(statement->parser, written->place, "%s must be an integer from %d to %d", what,
                     range.least, range.most);
}

/* It is written in dwords.  What the field has no room for is a literal, where there can be one. */
static bool bind_smrd_offset(const Statement *statement, const Written *written, Inst *inst)
{
    OffsetRange range = {0, isa_offset_range(statement->target, statement->opcode).most / 4};
    if (target_has(statement->target, FEATURE_SMRD_LITERAL) && written->kind == WRITTEN_INTEGER &&
        !written->modifiers && written->value > range.most && written->value <= UINT32_MAX) {
        inst->operands[SLOT_SOFFSET] =
            (Operand){.kind = OPERAND_LITERAL, .value = (uint32_t)written->value};
        return true;
    }
    int32_t dwords;
    if (!bind_number(statement, written, "the offset in dwords", range, &dwords))
        return false;
    inst->modifiers.offset = 4 * dwords;
    return true;
}

static bool bind_scalar_offset(const Statement *statement, const Written *written, Inst *inst)
{
    if (has_option(statement, OPTION_OFFSET))
        return asm_error(statement->parser, statement->places[OPTION_OFFSET],
                         "offset: goes with a register, not with another offset");
    if (target_has(statement->target, FEATURE_SMRD))
        return bind_smrd_offset(statement, written, inst);
    return bind_number(statement, written, "the offset",
                       isa_offset_range(statement->target, statement->opcode),
                       &inst->modifiers.offset);
}

static bool bind_addresses(const Statement *statement, const Written *written, Inst *inst)
{
    const AddressGroups *groups = &statement->groups;
    unsigned dwords = isa_image_address_size(statement->target, inst);
    AddressGroups expected = image_address_groups(statement->target, inst, dwords);
    if (groups->count != expected.count ||
        memcmp(groups->sizes, expected.sizes, groups->count) != 0) {
        Buffer sizes = {.arena = &statement->parser->job->arena};
        for (unsigned i = 0; i < expected.count; i++)
            buffer_format(&sizes, "%s%u", i ? ", " : "", expected.sizes[i]);
        return asm_error(statement->parser, written->place,
                         "with this dim and a16, the parts of the address have these sizes: %.*s",
                         STR_ARGS(sizes));
    }
    for (unsigned i = 0; i < groups->count; i++)
        for (unsigned dword = 0; dword < groups->sizes[i]; dword++)
            inst->addresses[inst->address_count++] = statement->group_starts[i] + dword;
    return true;
}

static bool bind_operand(const Statement *statement, const Written *written, unsigned slot,
                         Inst *inst)
{
    bool is_scalar = statement->format == FORMAT_SMEM;
    bool is_prefetch = statement->signature->rules & RULE_PREFETCH;
    if (slot == OFFSET_OPERAND ||
        (is_scalar && !is_prefetch && slot == SLOT_SOFFSET && written->kind != WRITTEN_REGISTER))
        return bind_scalar_offset(statement, written, inst);
    if (slot == SLOT_SRC4) {
        int32_t size;
        const Layout *layout = memory_layout(statement->target, FORMAT_SMEM, statement->signature);
        OffsetRange range = {0, (1 << layout->operands[SLOT_DATA].width) - 1};
        bool bound = bind_number(statement, written, "this operand", range, &size);
        inst->operands[slot] = operand_immediate((uint32_t)size);
        return bound;
    }
    if (written->kind == WRITTEN_ADDRESSES)
        return bind_addresses(statement, written, inst);
    if (written->kind == WRITTEN_OFF && (slot == SLOT_DST || slot == SLOT_SOFFSET))
        return asm_error(statement->parser, written->place, "this operand cannot be off");
    const char *message = bind_value(statement, written, slot, &inst->operands[slot]);
    return !message || asm_error(statement->parser, written->place, "%s", message);
}

/* The value 3 is "bypass" at system scope, and has another name below that. */
static bool check_hint(const Statement *statement, const Modifiers *modifiers)
{
    if (modifiers->temporal_hint != HINT_BYPASS ||
        temporal_hints(statement->signature) == ATOMIC_HINTS)
        return true;
    const char *place = statement->places[OPTION_TH];
    if (statement->names_bypass == (modifiers->scope == SCOPE_SYSTEM))
        return true;
    return asm_error(
        statement->parser, place,
        "the BYPASS hints go with scope:SCOPE_SYS, and LU and WB with the other scopes");
}

static bool bind_modifiers(const Statement *statement, Modifiers *modifiers)
{
    bool has_split_format =
        has_option(statement, OPTION_DFMT) || has_option(statement, OPTION_NFMT);
    modifiers->flags = statement->flags;
    if (statement->format == FORMAT_MTBUF) {
        int32_t split = option_or(statement, OPTION_DFMT, DEFAULT_BUFFER_FORMAT) |
                        option_or(statement, OPTION_NFMT, 0) << 4;
        modifiers->dimension_or_format = option_or(statement, OPTION_FORMAT, split);
    }
    if (statement->format == FORMAT_MIMG && options_of(statement) >> OPTION_DIM & 1 &&
        !has_option(statement, OPTION_DIM))
        return asm_expected(statement->parser, "a dimension, such as dim:SQ_RSRC_IMG_2D");
    if (!statement->options)
        return true;
    if (!check_options(statement, options_of(statement)))
        return false;
    if (has_split_format && has_option(statement, OPTION_FORMAT))
        return asm_error(statement->parser, statement->places[OPTION_FORMAT],
                         "give format, or dfmt and nfmt, but not both");

    int32_t pair = option_or(statement, OPTION_OFFSET0, 0) | option_or(statement, OPTION_OFFSET1, 0)
                                                                 << 8;
    modifiers->offset = option_or(statement, OPTION_OFFSET, pair);
    modifiers->dmask = option_or(statement, OPTION_DMASK, 0);
    modifiers->dimension_or_format =
        option_or(statement, OPTION_DIM, modifiers->dimension_or_format);
    modifiers->temporal_hint = option_or(statement, OPTION_TH, 0);
    modifiers->scope = option_or(statement, OPTION_SCOPE, 0);
    if (statement->format == FORMAT_SMEM && has_option(statement, OPTION_OFFSET))
        modifiers->flags |= MODIFIER_BOTH_OFFSETS;
    return check_hint(statement, modifiers);
}

bool bind_memory(const Statement *statement, Inst *inst)
{
    Order order = operand_order(statement);
    SlotSources binding = {0};
    bool omits_offset = statement->format == FORMAT_SMEM && statement->count + 1 == order.count &&
                        order.slots[statement->count] == SLOT_SOFFSET;
    if (statement->count != order.count && !omits_offset)
        return report_operand_count(statement, order.count);
    if (!bind_modifiers(statement, &inst->modifiers))
        return false;
    for (unsigned i = 0; i < statement->count; i++) {
        if (order.slots[i] != OFFSET_OPERAND)
            binding.written[order.slots[i]] = &statement->operands[i];
        if (!bind_operand(statement, &statement->operands[i], order.slots[i], inst))
            return false;
    }

    /* Outside the flat formats, an atomic returns into the registers of its data. */
    unsigned atomic_slots = 1 << SLOT_DST | 1 << SLOT_DATA;
    bool returns =
        inst->modifiers.flags & MODIFIER_GLC || inst->modifiers.temporal_hint & HINT_RETURNS;
    if (returns && (statement->signature->slots & atomic_slots) == atomic_slots &&
        !is_flat(statement->format) && statement->format != FORMAT_DS) {
        inst->operands[SLOT_DST] = inst->operands[SLOT_DATA];
        binding.written[SLOT_DST] = binding.written[SLOT_DATA];
    }
    Problem problem = isa_check(statement->target, inst);
    return !problem.message || report_problem(statement, &binding, problem);
}

bool bind_export(const Statement *statement, unsigned target, Inst *inst)
{
    SlotSources binding = {0};
    bool is_compressed = statement->flags & MODIFIER_COMPR;
    if (statement->count != 4)
        return report_operand_count(statement, 4);
    inst->modifiers.flags = statement->flags;
    inst->modifiers.export_target = target;

    /* A compressed export names each of its two registers twice, and only the first counts. */
    for (unsigned i = 0; i < 4; i += is_compressed ? 2 : 1) {
        const Written *written = &statement->operands[i];
        unsigned slot = SLOT_SRC0 + (is_compressed ? i / 2 : i);
        binding.written[slot] = written;
        const char *message = bind_value(statement, written, slot, &inst->operands[slot]);
        if (message || written->modifiers)
            return asm_error(statement->parser, written->place,
                             "an export takes a plain VGPR or off");
        if (written->kind != WRITTEN_OFF)
            inst->modifiers.export_enable |= (is_compressed ? 3 : 1) << i;
    }
    Problem problem = isa_check(statement->target, inst);
    return !problem.message || report_problem(statement, &binding, problem);
}
