/* Ends an assembly: lists its symbols in the object, and turns fixups into bytes or relocations.
 * Which references are resolved here and which are left to the linker follows llvm-mc.
 */
#include "asm/assembler.h"

enum { FAULTY_BRANCH_DISTANCE = 0x3f };

Fixup *asm_add_fixup(Assembler *as, FixupKind kind, uint64_t offset, unsigned size,
                     uint32_t expression)
{
    input_charge_record(as, sizeof(Fixup));
    vec_push(as->arena, &as->fixups,
             {input_locate(as, as->statement), as->section.current, offset, expression, kind, size,
              RELOCATION_NONE});
    return &vec_last(&as->fixups);
}

/* The name of a section stands for its start. */
static void resolve_section_names(Assembler *as)
{
    for (uint32_t i = 1; i < as->object->sections.count; i++) {
        uint32_t index = names_find(&as->symbol_names, as->object->sections.data[i].name);
        AsmSymbol *symbol = symbol_at(as, index);
        if (index && symbol->kind == SYMBOL_UNDEFINED) {
            symbol->kind = SYMBOL_LABEL;
            symbol->section = i;
            symbol->is_unlisted = true;
        }
    }
}

static uint64_t size_of(Assembler *as, const AsmSymbol *symbol)
{
    int64_t size = 0;
    const char *problem = symbol->size ? asm_evaluate_integer(as, symbol->size, &size) : NULL;
    if (problem)
        report(as->job, SEVERITY_ERROR, symbol->location, "'%.*s' has no size: %s",
               STR_ARGS(symbol->name), problem);
    return size;
}

/* Fills in an assigned symbol; false if ELF has no way to say what it is. */
static bool describe_alias(Assembler *as, uint32_t index, Symbol *entry)
{
    Value value = {0};
    const AsmSymbol *symbol = symbol_at(as, index);
    const char *problem = asm_evaluate_symbol(as, index, &value);
    if (problem)
        report(as->job, SEVERITY_ERROR, symbol->location, "'%.*s' has no value: %s",
               STR_ARGS(symbol->name), problem);
    const AsmSymbol *base = symbol_at(as, value.plus);
    if (problem || value.minus || value.specifier || (value.plus && base->kind != SYMBOL_LABEL))
        return false;
    entry->section = value.plus ? base->section : SHN_ABS;
    entry->value = (uint64_t)value.constant + base->value.constant;
    entry->type = entry->type ? entry->type : base->type;
    entry->size = symbol->size || value.constant ? entry->size : size_of(as, base);
    return true;
}

static uint32_t list_symbol(Assembler *as, uint32_t index)
{
    AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->object_index)
        return symbol->object_index;
    as->finishing_at = symbol->location;
    Symbol entry = {
        .name = symbol->name,
        .section = symbol->section,
        .value = symbol->value.constant,
        .size = size_of(as, symbol),
        .binding = symbol_binding(symbol),
        .type = symbol->type,
        .visibility = symbol->visibility,
    };
    bool is_alias = symbol->kind == SYMBOL_KNOWN || symbol->kind == SYMBOL_PENDING;
    if (!is_alias || describe_alias(as, index, &entry))
        symbol->object_index = object_add_symbol(as->job, as->object, entry);
    return symbol->object_index;
}

static void list_symbols(Assembler *as)
{
    for (uint32_t i = 1; i < as->symbols.count; i++) {
        const AsmSymbol *symbol = symbol_at(as, i);
        bool is_defined_here =
            symbol->kind != SYMBOL_UNDEFINED && symbol->section != SHN_AMDGPU_LDS;
        if (!symbol->is_unlisted &&
            (is_defined_here || symbol->is_referenced || symbol->is_declared))
            list_symbol(as, i);
    }
}

static uint32_t section_symbol(Assembler *as, uint32_t section)
{
    if (!as->section_symbols[section])
        as->section_symbols[section] = object_add_symbol(
            as->job, as->object, (Symbol){.section = section, .type = STT_SECTION});
    return as->section_symbols[section];
}

/* A local label becomes an offset from its section, unless it needs a GOT entry of its own. */
static void add_relocation(Assembler *as, const Fixup *fixup, RelocationType type, Value value)
{
    const AsmSymbol *symbol = symbol_at(as, value.plus);
    Relocation relocation = {fixup->offset, type, 0, value.constant};
    if (symbol->kind == SYMBOL_LABEL && symbol_binding(symbol) == STB_LOCAL &&
        !relocation_uses_got(type)) {
        relocation.symbol = section_symbol(as, symbol->section);
        relocation.addend = (int64_t)((uint64_t)relocation.addend + symbol->value.constant);
    } else if (value.plus) {
        relocation.symbol = list_symbol(as, value.plus);
    }
    vec_push(as->arena, &as->object->sections.data[fixup->section].relocations, relocation);
}

/* A symbol in a literal means the distance to it, unless it is part of a difference. */
static bool is_pc_relative(const Assembler *as, uint32_t expression)
{
    const Node *node = &as->nodes.data[expression];
    switch (node->kind) {
    case NODE_SYMBOL:
        return !relocation_is_absolute(node->operation);
    case NODE_UNARY:
        return is_pc_relative(as, node->left);
    case NODE_BINARY:
        return node->operation != '-' &&
               (is_pc_relative(as, node->left) || is_pc_relative(as, node->right));
    default:
        return false;
    }
}

static const char *write_value(Assembler *as, const Fixup *fixup, int64_t value)
{
    char *bytes = as->object->sections.data[fixup->section].data.data + fixup->offset;
    if (fixup->kind == FIXUP_LEB128) {
        for (unsigned i = 0; i < fixup->size; i++)
            bytes[i] = (char)((value >> 7 * i & 0x7f) | (i + 1 < fixup->size) << 7);
        return fits_signed(value, 7 * fixup->size) ? NULL : "its value is too large";
    }
    memcpy(bytes, &value, fixup->size);
    if (fits_signed(value, 8 * fixup->size) || fits_unsigned(value, 8 * fixup->size))
        return NULL;
    return str_format(as->arena, "%lld does not fit in %d bits", (long long)value, 8 * fixup->size)
        .data;
}

static bool is_local_to(const AsmSymbol *symbol, uint32_t section)
{
    return symbol->kind == SYMBOL_LABEL && symbol->section == section &&
           symbol_binding(symbol) == STB_LOCAL;
}

static const char *resolve_branch(Assembler *as, const Fixup *fixup, Value value)
{
    const AsmSymbol *target = symbol_at(as, value.plus);
    if (value.minus || value.specifier)
        return "a branch takes a label";
    if (!value.plus)
        return write_value(as, fixup, value.constant);
    if (target->kind == SYMBOL_UNDEFINED)
        return str_format(as->arena, "the label '%.*s' is not defined", STR_ARGS(target->name))
            .data;
    if (!is_local_to(target, fixup->section)) {
        add_relocation(as, fixup, RELOCATION_REL16, value);
        return write_value(as, fixup, -1);
    }
    int64_t distance =
        (int64_t)((uint64_t)value.constant + target->value.constant - fixup->offset - 4);
    if (distance % 4)
        return "the branch target is not aligned to 4 bytes";
    if (!fits_signed(distance / 4, 16))
        return str_format(
                   as->arena,
                   "the branch is out of range: it spans %lld dwords, and -32768 to 32767 fit",
                   (long long)distance / 4)
            .data;
    if (distance / 4 == FAULTY_BRANCH_DISTANCE && as->padded_branches &&
        !as->padded_branches->data[as->branch_count - 1]) {
        as->padded_branches->data[as->branch_count - 1] = true;
        as->needs_another_pass = true;
    }
    return write_value(as, fixup, distance / 4);
}

static RelocationType relocation_for(const Fixup *fixup, const AsmSymbol *symbol, Value value,
                                     bool is_relative)
{
    /* Mesa's driver patches the scratch descriptor through these two. */
    if (str_is(symbol->name, "SCRATCH_RSRC_DWORD0") || str_is(symbol->name, "SCRATCH_RSRC_DWORD1"))
        return RELOCATION_ABS32_LO;
    if (value.specifier)
        return value.specifier;
    if (fixup->size == 8)
        return is_relative ? RELOCATION_REL64 : RELOCATION_ABS64;
    return is_relative ? RELOCATION_REL32 : RELOCATION_ABS32;
}

static const char *resolve_value(Assembler *as, const Fixup *fixup, Value value)
{
    const AsmSymbol *symbol = symbol_at(as, value.plus), *base = symbol_at(as, value.minus);
    if (!value.plus && !value.minus) {
        if (as->fragment)
            as->fragment->has_fixed_layout |= value.uses_labels;
        return write_value(as, fixup, value.constant);
    }
    bool is_relative = fixup->kind == FIXUP_LITERAL && is_pc_relative(as, fixup->expression);
    if (value.minus) {
        if (!value.plus || base->kind != SYMBOL_LABEL || base->section != fixup->section)
            return "only a label of this section can be subtracted from another section's";
        value.constant = (int64_t)((uint64_t)value.constant + fixup->offset - base->value.constant);
        is_relative = true;
    }
    if (is_relative && !value.specifier && is_local_to(symbol, fixup->section)) {
        if (as->fragment)
            as->fragment->has_fixed_layout = true;
        return write_value(
            as, fixup,
            (int64_t)((uint64_t)value.constant + symbol->value.constant - fixup->offset));
    }
    RelocationType type = relocation_for(fixup, symbol, value, is_relative);
    if (relocation_size(type) > fixup->size || fixup->kind == FIXUP_LEB128)
        return str_format(as->arena,
                          "the value of '%.*s' is not known, and no relocation fits here",
                          STR_ARGS(symbol->name))
            .data;
    add_relocation(as, fixup, type, value);
    return NULL;
}

/* A global alias may be replaced when linking, so a reference to it must stay one. */
static void keep_alias(const Assembler *as, Value *value)
{
    const AsmSymbol *alias = symbol_at(as, value->alias);
    if (!alias->object_index || !value->plus || alias->value.plus != value->plus)
        return;
    value->plus = value->alias;
    value->constant = (int64_t)((uint64_t)value->constant - alias->value.constant);
}

static const char *resolve(Assembler *as, const Fixup *fixup)
{
    if (fixup->kind == FIXUP_HEADER_FIELD)
        return asm_resolve_header_field(as, fixup);
    Value value;
    const char *problem = asm_evaluate(as, fixup->expression, &value);
    if (problem)
        return str_format(as->arena, "this expression has no value: %s", problem).data;
    const AsmSymbol *symbol = symbol_at(as, value.plus);
    if (value.plus && symbol->kind == SYMBOL_UNDEFINED && symbol->is_unlisted)
        return str_format(as->arena, "the label '%.*s' is not defined", STR_ARGS(symbol->name))
            .data;
    keep_alias(as, &value);
    if (fixup->kind == FIXUP_BRANCH)
        return resolve_branch(as, fixup, value);
    if (fixup->kind != FIXUP_RELOCATION)
        return resolve_value(as, fixup, value);
    if (value.minus || fixup->offset + relocation_size(fixup->type) >
                           as->object->sections.data[fixup->section].data.size)
        return "a .reloc takes an offset within its section, and a symbol plus a number";
    add_relocation(as, fixup, fixup->type, value);
    return NULL;
}

void asm_finish_object(Assembler *as)
{
    as->is_finishing = true;
    asm_finish_frame_tables(as);
    asm_finish_line_table(as);
    resolve_section_names(as);
    asm_finish_kernels(as);
    list_symbols(as);
    as->section_symbols = arena_array(as->arena, uint32_t, as->object->sections.count);
    as->branch_count = 0;
    vec_each (fixup, &as->fixups) {
        as->branch_count += fixup->kind == FIXUP_BRANCH;
        as->finishing_at = fixup->location;
        const char *problem = resolve(as, fixup);
        if (problem)
            report(as->job, SEVERITY_ERROR, fixup->location, "%s%s",
                   as->fragment ? "in inline assembly: " : "", problem);
    }
}
