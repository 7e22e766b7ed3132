/* Reads the operands column: "results=sources", each operand as [class:]type[*dwords[/dwords]]. */
#include "gen/isa_model.h"

enum { SLOT_ADDRESS = 2, SLOT_DATA = 3, SLOT_BASE = 4, SLOT_SOFFSET = 5, SLOT_SIZE = 6 };

typedef struct {
    const char *name;
    unsigned bits;
    bool is_float; /* and not packed, so that neg and abs apply */
} ValueType;

static const ValueType VALUE_TYPES[] = {
    {"i16", 16, false},   {"i32", 32, false},    {"i64", 64, false},   {"f16", 16, true},
    {"bf16", 16, true},   {"f32", 32, true},     {"f64", 64, true},    {"v2i16", 32, false},
    {"v2f16", 32, false}, {"v2bf16", 32, false}, {"v2f32", 64, false},
};

/* Fields of the instruction, named after their SYNTAX_*. */
static const char *const IMMEDIATES[] = {
    "count",   "hex",    "unsigned", "optional", "label",   "hwreg", "message",
    "waitcnt", "depctr", "delay",    "gpr_idx",  "version", "param", "size",
};

/* Operands of memory instructions that have a slot of their own.  Size 0: modifiers decide. */
typedef struct {
    const char *name, *format;
    unsigned slot, size;
    const char *accepts;
} MemoryOperand;

static const MemoryOperand MEMORY_OPERANDS[] = {
    {"addr", "DS", SLOT_ADDRESS, 1, "v"},      {"addr", "FLAT", SLOT_ADDRESS, 2, "v"},
    {"addr", "SCRATCH", SLOT_ADDRESS, 1, "v"}, {"addr", NULL, SLOT_ADDRESS, 0, "v"},
    {"base", "SCRATCH", SLOT_BASE, 1, "s"},    {"base", NULL, SLOT_BASE, 2, "s"},
    {"rsrc", NULL, SLOT_BASE, 4, "s"},         {"image", NULL, SLOT_BASE, 8, "s"},
    {"soff", "SMEM", SLOT_SOFFSET, 1, "s"},    {"soff", NULL, SLOT_SOFFSET, 1, "sc"},
    {"sampler", NULL, SLOT_SOFFSET, 4, "s"},
};

static bool is_memory(Str format)
{
    return str_is(format, "SMEM") || str_is(format, "DS") || str_is(format, "FLAT") ||
           str_is(format, "GLOBAL") || str_is(format, "SCRATCH") || format.data[0] == 'M';
}

static void set_size(OperandRow *operand, unsigned dwords)
{
    operand->sizes[0] = operand->sizes[1] = operand->sizes[2] = dwords;
    operand->is_wide = dwords > 1;
}

/* Plain bits: an integer where they fit one. */
static void set_bits(OperandRow *operand, unsigned dwords)
{
    operand->type = dwords == 1 ? STR("i32") : dwords == 2 ? STR("i64") : STR("tuple");
    operand->element = dwords == 2 ? STR("i64") : STR("i32");
    set_size(operand, dwords);
}

static bool read_value_type(OperandRow *operand, Str name)
{
    for (size_t i = 0; i < COUNT_OF(VALUE_TYPES); i++) {
        if (!str_is(name, VALUE_TYPES[i].name))
            continue;
        operand->type = operand->element = name;
        operand->is_float = VALUE_TYPES[i].is_float;
        operand->is_half = VALUE_TYPES[i].bits == 16;
        set_size(operand, VALUE_TYPES[i].bits == 64 ? 2 : 1);
        return true;
    }
    return false;
}

/* "8/4": dwords with waves of 32 and of 64. */
static void read_tuple_sizes(Model *model, Location location, OperandRow *operand, Str sizes)
{
    set_size(operand, read_number(model, location, str_split(&sizes, '/')));
    if (sizes.size)
        operand->sizes[1] = read_number(model, location, sizes);
    operand->type = STR("tuple");
    operand->is_wide = true;
    operand->is_float = operand->is_half = false;
}

static bool read_immediate(OperandRow *operand, Str name)
{
    for (size_t i = 0; i < COUNT_OF(IMMEDIATES); i++) {
        if (str_is(name, IMMEDIATES[i])) {
            *operand =
                (OperandRow){.type = STR("immediate"), .element = STR("i32"), .syntax = name};
            return true;
        }
    }
    return false;
}

static void read_type(Model *model, Location location, OperandRow *operand, Str text)
{
    Str name = str_split(&text, '*');
    if (read_value_type(operand, name)) {
        if (text.size)
            read_tuple_sizes(model, location, operand, text);
    } else if (str_is(name, "mask")) {
        *operand = (OperandRow){.type = name, .element = STR("i32"), .sizes = {1, 2, 2}};
        operand->accepts = STR("s");
    } else if (str_is(name, "texels")) {
        set_bits(operand, 0);
    } else if (str_is(name, "d16")) {
        unsigned components = read_number(model, location, text);
        set_bits(operand, (components + 1) / 2);
        operand->sizes[2] = components;
    } else if (str_starts_with(name, STR("b"))) {
        set_bits(operand, read_number(model, location, str_skip(name, 1)) / 32);
    } else if (!read_immediate(operand, name)) {
        fail(model->job, location, "'%.*s' is no operand type", STR_ARGS(name));
    }
}

static Str default_class(Str format, unsigned slot)
{
    bool is_scalar = str_starts_with(format, STR("SOP")) || str_is(format, "SMEM");
    if (slot < FIRST_SOURCE || is_memory(format))
        return is_scalar ? STR("s") : STR("v");
    return is_scalar ? STR("sck") : STR("vsck");
}

static bool read_memory_operand(VariantRow *variant, Str name)
{
    for (size_t i = 0; i < COUNT_OF(MEMORY_OPERANDS); i++) {
        const MemoryOperand *known = &MEMORY_OPERANDS[i];
        if (str_is(name, known->name) &&
            (!known->format || str_is(variant->format, known->format))) {
            set_bits(&variant->operands[known->slot], known->size);
            bool takes_literal = variant->generation == GFX7 && known->slot == SLOT_SOFFSET &&
                                 str_is(variant->format, "SMEM");
            variant->operands[known->slot].accepts =
                str_from(takes_literal ? "sk" : known->accepts);
            return true;
        }
    }
    return false;
}

static void read_list(Model *model, VariantRow *variant, Str list, unsigned slot, unsigned end)
{
    while (list.size) {
        Str text = str_split(&list, ',');
        if (read_memory_operand(variant, text))
            continue;
        if (slot == end)
            fail(model->job, variant->location, "too many operands");

        OperandRow *operand = &variant->operands[str_is(text, "size") ? SLOT_SIZE : slot];
        operand->accepts = default_class(variant->format, slot);
        if (memchr(text.data, ':', text.size))
            operand->accepts = str_split(&text, ':');
        read_type(model, variant->location, operand, text);
        slot++;
    }
}

void read_operands(Model *model, VariantRow *variant, Str text)
{
    if (str_is(text, "-"))
        return;
    read_list(model, variant, str_split(&text, '='), 0, FIRST_SOURCE);
    read_list(model, variant, text, is_memory(variant->format) ? SLOT_DATA : FIRST_SOURCE, SLOTS);
    /* Here a flat address may have a base, as a global one, and is then one dword. */
    if (variant->generation >= GFX12_5 && str_is(variant->format, "FLAT")) {
        read_memory_operand(variant, STR("base"));
        set_bits(&variant->operands[SLOT_ADDRESS], 0);
    }
}
