/* Labels, assignments, and the directives that describe symbols.
 *
 * An expression that waits for its value must see a symbol as it was when the expression was
 * read.  So assigning again to a symbol that an expression refers to makes a new one.
 */
#include "asm/assembler.h"

enum { MAKES_LOCAL = 1, LARGEST_COMMON_BYTES = INT32_MAX };

static uint32_t add_symbol(Assembler *as, AsmSymbol symbol)
{
    input_charge_record(as, sizeof symbol);
    vec_push(as->arena, &as->symbols, symbol);
    return as->symbols.count - 1;
}

uint32_t symbol_named(Assembler *as, Str name, const char *place)
{
    uint32_t index = names_find(&as->symbol_names, name);
    if (index)
        return index;
    AsmSymbol symbol = {
        .name = str_copy(as->arena, name),
        .location = place ? input_locate(as, place) : NOWHERE,
        .is_unlisted = str_starts_with(name, STR(".L")),
    };
    if (as->scope)
        scope_inherit_symbol(as, &symbol);
    return *names_slot(as->arena, &as->symbol_names, symbol.name) = add_symbol(as, symbol);
}

uint32_t symbol_find(Assembler *as, Str name)
{
    return scope_has_symbol(as, name) ? symbol_named(as, name, NULL)
                                      : names_find(&as->symbol_names, name);
}

bool symbol_is_defined(const Assembler *as, Str name)
{
    return symbol_at(as, names_find(&as->symbol_names, name))->kind != SYMBOL_UNDEFINED;
}

static void place_here(Assembler *as, AsmSymbol *symbol)
{
    symbol->kind = SYMBOL_LABEL;
    symbol->section = as->section.current;
    symbol->value.constant = (int64_t)section_size(current_section(as));
}

uint32_t symbol_here(Assembler *as)
{
    uint32_t index = add_symbol(as, (AsmSymbol){.name = STR("."), .is_unlisted = true});
    place_here(as, symbol_at(as, index));
    return index;
}

static bool refuse_redefinition(Assembler *as, const AsmSymbol *symbol, const char *place)
{
    asm_error(&as->parser, place, "'%.*s' is already defined", STR_ARGS(symbol->name));
    if (symbol->location.source && !as->fragment)
        report(as->job, SEVERITY_NOTE, symbol->location, "the earlier definition is here");
    return false;
}

bool asm_place_symbol(Assembler *as, uint32_t index, const char *place)
{
    AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->kind != SYMBOL_UNDEFINED)
        return refuse_redefinition(as, symbol, place);
    symbol->location = input_locate(as, place);
    place_here(as, symbol);
    return true;
}

bool asm_define_label(Assembler *as, Str name, const char *place)
{
    if (!asm_place_symbol(as, symbol_named(as, name, NULL), place))
        return false;
    if (as->listing) {
        asm_print_symbol_name(name, as->listing);
        buffer_text(as->listing, ":\n");
    }
    return true;
}

/* The table's entry for "1b" or "1f": the label that it means at this point, or 0. */
static uint32_t *numbered_slot(Assembler *as, Str number, char direction)
{
    Str key = str_format(as->arena, "%.*s%c", STR_ARGS(number), direction);
    return names_slot(as->arena, &as->numbered_labels, key);
}

/* The next label of that number, which is yet to be defined. */
static uint32_t next_numbered(Assembler *as, Str number)
{
    uint32_t *slot = numbered_slot(as, number, 'f');
    if (!*slot) {
        Str name = str_format(as->arena, ".L%.*s$%u", STR_ARGS(number), as->symbols.count);
        *slot = symbol_named(as, name, number.data);
    }
    return *slot;
}

uint32_t symbol_numbered(Assembler *as, Str reference)
{
    Str number = {reference.data, reference.size - 1};
    if (reference.data[number.size] == 'f')
        return next_numbered(as, number);
    uint32_t latest = *numbered_slot(as, number, 'b');
    if (latest || !as->fragment)
        return latest;
    return symbol_named(as, str_format(as->arena, ".L%.*s$b", STR_ARGS(number)), number.data);
}

bool asm_define_numbered_label(Assembler *as, Str number)
{
    uint32_t index = next_numbered(as, number);
    *numbered_slot(as, number, 'f') = 0;
    *numbered_slot(as, number, 'b') = index;
    return asm_define_label(as, symbol_at(as, index)->name, number.data);
}

static void assign(Assembler *as, uint32_t index, AsmValue value)
{
    AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->kind != SYMBOL_UNDEFINED && symbol->is_referenced) {
        AsmSymbol successor = *symbol;
        successor.is_referenced = false;
        symbol->is_unlisted = true;
        index = *names_slot(as->arena, &as->symbol_names, successor.name) =
            add_symbol(as, successor);
        symbol = symbol_at(as, index);
    }
    symbol->kind = value.symbolic ? SYMBOL_PENDING : SYMBOL_KNOWN;
    symbol->expression = value.symbolic;
    symbol->value = (Value){.constant = value.integer};
}

uint32_t asm_define_constant(Assembler *as, Str name, int64_t value)
{
    uint32_t index = symbol_named(as, name, NULL);
    assign(as, index, (AsmValue){value, 0});
    return index;
}

bool asm_parse_assignment(Assembler *as, Str name, const char *place)
{
    AsmValue value;
    if (str_is(name, "."))
        return asm_move_to_offset(as, 0);
    if (!expression_parse(as, &value))
        return false;
    uint32_t index = symbol_named(as, name, NULL);
    AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->kind == SYMBOL_LABEL || symbol->kind == SYMBOL_COMMON)
        return refuse_redefinition(as, symbol, place);
    if (symbol->kind == SYMBOL_UNDEFINED)
        symbol->location = input_locate(as, place);
    assign(as, index, value);
    return true;
}

static bool set(Assembler *as, int only_once)
{
    const char *place = asm_place(&as->parser);
    Str name;
    if (!asm_parse_name(as, &name) || !asm_expect(&as->parser, ','))
        return false;
    if (only_once && symbol_is_defined(as, name))
        return refuse_redefinition(as, symbol_at(as, symbol_named(as, name, place)), place);
    return asm_parse_assignment(as, name, place);
}

bool asm_parse_symbol_name(Assembler *as, uint32_t *index)
{
    const char *place = asm_place(&as->parser);
    Str name;
    if (!asm_parse_name(as, &name))
        return false;
    *index = symbol_named(as, name, place);
    return true;
}

static bool set_binding(Assembler *as, int binding)
{
    do {
        uint32_t index;
        if (!asm_parse_symbol_name(as, &index))
            return false;
        AsmSymbol *symbol = symbol_at(as, index);
        if (!symbol->has_binding || symbol->binding != STB_WEAK || binding != STB_GLOBAL)
            symbol->binding = binding;
        symbol->has_binding = symbol->is_declared = true;
    } while (asm_accept(&as->parser, ','));
    return true;
}

static bool set_visibility(Assembler *as, int visibility)
{
    do {
        uint32_t index;
        if (!asm_parse_symbol_name(as, &index))
            return false;
        symbol_at(as, index)->visibility = visibility;
        symbol_at(as, index)->is_declared = true;
    } while (asm_accept(&as->parser, ','));
    return true;
}

static bool set_type(Assembler *as, int variant)
{
    static const struct {
        char name[12];
        uint8_t type;
    } types[] = {
        {"function", STT_FUNC},     {"STT_FUNC", STT_FUNC},     {"object", STT_OBJECT},
        {"STT_OBJECT", STT_OBJECT}, {"notype", STT_NOTYPE},     {"STT_NOTYPE", STT_NOTYPE},
        {"common", STT_OBJECT},     {"STT_COMMON", STT_OBJECT}, {"tls_object", STT_TLS},
    };
    (void)variant;
    AsmParser *parser = &as->parser;
    uint32_t index;
    Str name;
    if (!asm_parse_symbol_name(as, &index))
        return false;
    asm_accept(parser, ',');
    const char *place = asm_place(parser);
    if (parser->token.kind == '@' || parser->token.kind == '%' || parser->token.kind == '#')
        asm_advance(parser);
    if (!asm_parse_name(as, &name))
        return false;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (str_is(name, types[i].name)) {
            symbol_at(as, index)->type = types[i].type;
            return symbol_at(as, index)->is_declared = true;
        }
    }
    return asm_error(parser, place, "unknown symbol type; use @function, @object or @notype");
}

static bool set_size(Assembler *as, int variant)
{
    (void)variant;
    uint32_t index;
    AsmValue size;
    if (!asm_parse_symbol_name(as, &index) || !asm_expect(&as->parser, ',') ||
        !expression_parse(as, &size))
        return false;
    symbol_at(as, index)->size = expression_node(as, size);
    return true;
}

/* Parses `name, size[, alignment]` and gives the symbol those, as yet in no section.  For this
 * target the alignment of .comm is a power, and only that of LDS is in bytes. */
static bool parse_allocation(Assembler *as, bool is_lds, AsmSymbol **result)
{
    AsmParser *parser = &as->parser;
    const char *place = asm_place(parser);
    uint32_t index;
    int64_t size, alignment = is_lds ? 4 : 1;
    int64_t largest = is_lds ? parser->target->max_lds_bytes : LARGEST_COMMON_BYTES;
    if (!asm_parse_symbol_name(as, &index) || !asm_expect(parser, ',') ||
        !asm_parse_ranged(as, "the size", 0, largest, &size) ||
        (asm_accept(parser, ',') && !asm_parse_alignment(as, !is_lds, &alignment)))
        return false;
    AsmSymbol *symbol = *result = symbol_at(as, index);
    if (symbol->kind != SYMBOL_UNDEFINED)
        return refuse_redefinition(as, symbol, place);
    symbol->location = input_locate(as, place);
    symbol->kind = SYMBOL_COMMON;
    symbol->type = STT_OBJECT;
    symbol->size = expression_node(as, (AsmValue){size, 0});
    symbol->value.constant = alignment;
    return true;
}

static bool allocate_common(Assembler *as, int variant)
{
    AsmSymbol *symbol;
    if (!parse_allocation(as, false, &symbol))
        return false;
    symbol->section = SHN_COMMON;
    if (variant != MAKES_LOCAL && (!symbol->has_binding || symbol->binding != STB_LOCAL))
        return true;

    uint32_t current = as->section.current;
    as->section.current = section_named(as, STR(".bss"));
    asm_emit_alignment(as, symbol->value.constant, 1, 0);
    place_here(as, symbol);
    bool fits = asm_emit_fill(as, as->nodes.data[symbol->size].right, 1, 0);
    as->section.current = current;
    return fits;
}

static bool allocate_lds(Assembler *as, int variant)
{
    (void)variant;
    AsmSymbol *symbol;
    if (!parse_allocation(as, true, &symbol))
        return false;
    symbol->section = SHN_AMDGPU_LDS;
    return true;
}

const Directive symbol_directives[] = {
    {".set", set, false, 0},
    {".equ", set, false, 0},
    {".equiv", set, true, 0},
    {".globl", set_binding, STB_GLOBAL, 0},
    {".global", set_binding, STB_GLOBAL, 0},
    {".weak", set_binding, STB_WEAK, 0},
    {".local", set_binding, STB_LOCAL, 0},
    {".hidden", set_visibility, STV_HIDDEN, 0},
    {".protected", set_visibility, STV_PROTECTED, 0},
    {".internal", set_visibility, STV_INTERNAL, 0},
    {".type", set_type, 0, 0},
    {".size", set_size, 0, 0},
    {".comm", allocate_common, 0, 0},
    {".common", allocate_common, 0, 0},
    {".lcomm", allocate_common, MAKES_LOCAL, 0},
    {".amdgpu_lds", allocate_lds, 0, 0},
    {".extern", asm_ignore_directive, 0, 0},
    /* Hints for a linker that folds identical code, which ours does not. */
    {".addrsig", asm_ignore_directive, 0, 0},
    {".addrsig_sym", asm_ignore_directive, 0, 0},
    {0},
};
