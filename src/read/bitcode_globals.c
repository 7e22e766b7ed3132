/* Decodes the records of bitcode's variables, functions and aliases, and reads their definitions.
 */
#include "ir/intrinsics.h"
#include "read/bitcode.h"

/* The fields of each kind of record.  All start with the name's offset and size. */
enum {
    VARIABLE_TYPE = 2,
    VARIABLE_BITS, /* whether it is constant, then a bit that is always set, then the address space
                    */
    VARIABLE_INITIALISER,
    VARIABLE_LINKAGE,
    VARIABLE_ALIGNMENT,
    VARIABLE_SECTION,
    VARIABLE_VISIBILITY,
    VARIABLE_THREAD_LOCAL,
    VARIABLE_EXTERNALLY_INITIALIZED = 11,
    VARIABLE_ATTRIBUTES = 14,
    VARIABLE_DSO_LOCAL,
};
enum {
    HEADER_TYPE = 2,
    HEADER_CONVENTION,
    HEADER_IS_DECLARATION,
    HEADER_LINKAGE,
    HEADER_ATTRIBUTES,
    HEADER_ALIGNMENT,
    HEADER_SECTION,
    HEADER_VISIBILITY,
    HEADER_PROLOGUE = 12,
    HEADER_PREFIX = 15,
    HEADER_DSO_LOCAL = 17,
    HEADER_ADDRESS_SPACE,
};
enum {
    ALIAS_TYPE = 2,
    ALIAS_ADDRESS_SPACE,
    ALIAS_TARGET,
    ALIAS_LINKAGE,
    ALIAS_VISIBILITY,
    ALIAS_DSO_LOCAL = 10,
};
enum { MOST_FIELDS = HEADER_ADDRESS_SPACE + 1 };

/* By LLVM's number.  The gaps are numbers that it no longer writes. */
static const struct {
    uint8_t linkage;
    bool is_odr;
} linkages[] = {
    [0] = {LINKAGE_EXTERNAL},
    [2] = {LINKAGE_APPENDING},
    [3] = {LINKAGE_INTERNAL},
    [7] = {LINKAGE_EXTERN_WEAK},
    [8] = {LINKAGE_COMMON},
    [9] = {LINKAGE_PRIVATE},
    [12] = {LINKAGE_AVAILABLE_EXTERNALLY, true},
    [16] = {LINKAGE_WEAK},
    [17] = {LINKAGE_WEAK, true},
    [18] = {LINKAGE_LINKONCE},
    [19] = {LINKAGE_LINKONCE, true},
};

static const uint8_t visibilities[] = {VISIBILITY_DEFAULT, VISIBILITY_HIDDEN, VISIBILITY_PROTECTED};

void note_global(Bitcode *bitcode, GlobalKind kind, Entry entry)
{
    Arena *arena = bitcode->reader.arena;
    const uint64_t *fields = take_fields(bitcode, &entry.fields, HEADER_LINKAGE + 1).next;
    Str table = bitcode->string_table;
    table = str_skip(table, check_index(bitcode, fields[0], table.size + 1));
    Str name = {table.data, check_index(bitcode, fields[1], table.size + 1)};
    if (kind == GLOBAL_FUNCTION && !fields[HEADER_IS_DECLARATION])
        vec_push(arena, &bitcode->definitions, bitcode->globals.count);
    vec_push(arena, &bitcode->values, {.global = bitcode->globals.count, .code = SLOT_GLOBAL});
    vec_push(arena, &bitcode->globals, {.name = name, .record = entry.start, .kind = kind});
}

static void set_linkage(Bitcode *bitcode, IrGlobal *global, uint64_t linkage, uint64_t visibility,
                        bool is_dso_local)
{
    check_index(bitcode, linkage, COUNT_OF(linkages));
    global->linkage = linkages[linkage].linkage;
    global->is_odr = linkages[linkage].is_odr;
    global->visibility = visibilities[check_index(bitcode, visibility, COUNT_OF(visibilities))];
    global->is_dso_local = is_dso_local || is_implicitly_dso_local(global);
}

static void set_placement(Bitcode *bitcode, IrGlobal *global, uint64_t address_space,
                          uint64_t alignment, uint64_t section)
{
    decode_pointer_type(bitcode, address_space);
    global->address_space = address_space;
    global->alignment = decode_alignment(bitcode, alignment);
    if (section)
        global->section = *element_at(bitcode, &bitcode->sections, section - 1);
}

static void decode_variable(Bitcode *bitcode, BitcodeGlobal *entry, const uint64_t *fields)
{
    IrGlobal *global = entry->global;
    if (fields[VARIABLE_THREAD_LOCAL])
        instruction_fail(&bitcode->reader, "AMD GPUs do not support thread_local variables");
    set_linkage(bitcode, global, fields[VARIABLE_LINKAGE], fields[VARIABLE_VISIBILITY],
                fields[VARIABLE_DSO_LOCAL]);
    set_placement(bitcode, global, fields[VARIABLE_BITS] >> 2, fields[VARIABLE_ALIGNMENT],
                  fields[VARIABLE_SECTION]);
    entry->initialiser = fields[VARIABLE_INITIALISER] - 1;
    global->is_defined = fields[VARIABLE_INITIALISER];
    global->is_constant = fields[VARIABLE_BITS] & 1;
    global->is_externally_initialized = fields[VARIABLE_EXTERNALLY_INITIALIZED];
    global->value_type = global->is_defined ? decode_sized_type(bitcode, fields[VARIABLE_TYPE])
                                            : decode_value_type(bitcode, fields[VARIABLE_TYPE]);
    global->attributes =
        apply_attribute_list(bitcode, fields[VARIABLE_ATTRIBUTES], &(IrSignature){0});
}

static IrSignature decode_signature(Bitcode *bitcode, uint64_t number, uint64_t convention)
{
    Reader *reader = &bitcode->reader;
    FunctionRecord type = decode_function_type(bitcode, number);
    uint32_t count = fields_left(type.params);
    spend(bitcode, count);
    IrSignature signature = {
        .convention = convention_by_number(reader, instruction_location(reader), convention),
        .is_variadic = type.is_variadic,
        .fixed_count = count,
        .param_count = count,
        .result.type = decode_type(bitcode, type.result),
        .params = arena_array(reader->arena, IrParam, count),
    };
    for (uint32_t i = 0; i < count; i++)
        signature.params[i].type = decode_value_type(bitcode, type.params.next[i]);
    return signature;
}

static void decode_function(Bitcode *bitcode, BitcodeGlobal *entry, const uint64_t *fields)
{
    IrGlobal *global = entry->global;
    if (fields[HEADER_PREFIX] || fields[HEADER_PROLOGUE])
        instruction_fail(&bitcode->reader, "%s data on a function is not supported",
                         fields[HEADER_PREFIX] ? "prefix" : "prologue");
    set_linkage(bitcode, global, fields[HEADER_LINKAGE], fields[HEADER_VISIBILITY],
                fields[HEADER_DSO_LOCAL]);
    set_placement(bitcode, global, fields[HEADER_ADDRESS_SPACE], fields[HEADER_ALIGNMENT],
                  fields[HEADER_SECTION]);
    global->signature = decode_signature(bitcode, fields[HEADER_TYPE], fields[HEADER_CONVENTION]);
    global->attributes =
        apply_attribute_list(bitcode, fields[HEADER_ATTRIBUTES], &global->signature);
    global->intrinsic = ir_find_intrinsic(global->name);
    global->is_defined = entry->body;
    if (global->is_defined)
        check_definition(&bitcode->reader, global);
}

static void decode_alias(Bitcode *bitcode, BitcodeGlobal *entry, const uint64_t *fields)
{
    IrGlobal *global = entry->global;
    set_linkage(bitcode, global, fields[ALIAS_LINKAGE], fields[ALIAS_VISIBILITY],
                fields[ALIAS_DSO_LOCAL]);
    set_placement(bitcode, global, fields[ALIAS_ADDRESS_SPACE], 0, 0);
    global->value_type = decode_type(bitcode, fields[ALIAS_TYPE]);
    global->is_defined = true;
    entry->initialiser = fields[ALIAS_TARGET];
}

/* Messages name the global, since there are no lines, and the user's source rather than bitcode,
 * which is often a temporary file. */
static Location location_of_global(Bitcode *bitcode, Str name)
{
    Arena *arena = bitcode->reader.arena;
    Source *source = arena_copy(arena, bitcode->stream.source, sizeof *source);
    char *place = arena_alloc_raw(arena, name.size + 1);
    place[0] = '@';
    memcpy(place + 1, name.data, name.size);
    source->place = (Str){place, name.size + 1};
    if (bitcode->source_name.size && !bitcode->reader.is_library)
        source->name = bitcode->source_name;
    source->list = &bitcode->reader.program->sources;
    return (Location){source, NO_OFFSET};
}

IrGlobal *decode_global(Bitcode *bitcode, uint32_t index)
{
    Reader *reader = &bitcode->reader;
    BitcodeGlobal *entry = &bitcode->globals.data[index];
    if (entry->global)
        return entry->global;
    if (memchr(entry->name.data, '\0', entry->name.size))
        fail_damaged(bitcode, "a global's name holds a zero byte");
    entry->global =
        ir_new_global(reader->module, entry->name, location_of_global(bitcode, entry->name));
    entry->global->kind = entry->kind;

    /* Fields that are left out are zero. */
    uint64_t fields[MOST_FIELDS] = {0};
    Fields record =
        bitstream_reread(&bitcode->module_block, entry->record, &bitcode->header_buffer);
    memcpy(fields, record.next, MIN(fields_left(record), MOST_FIELDS) * sizeof *fields);
    Location outer = instruction_location(reader);
    set_reader_location(reader, entry->global->location);
    if (entry->kind == GLOBAL_VARIABLE)
        decode_variable(bitcode, entry, fields);
    else if (entry->kind == GLOBAL_FUNCTION)
        decode_function(bitcode, entry, fields);
    else
        decode_alias(bitcode, entry, fields);
    set_reader_location(reader, outer);
    return entry->global;
}

IrGlobal *find_global_in_bitcode(Reader *reader, Str name)
{
    Bitcode *bitcode = (Bitcode *)reader;
    uint32_t number = names_find(&bitcode->global_names, name);
    return number ? decode_global(bitcode, number - 1) : NULL;
}

static void define_variable(Bitcode *bitcode, const BitcodeGlobal *entry)
{
    if (entry->global->is_defined)
        decode_initialiser(bitcode, entry->global, entry->initialiser);
    if (!entry->attachments)
        return;
    Fields pairs = {entry->attachments, entry->attachments};
    while (*pairs.end != END_OF_LIST)
        pairs.end++;
    attach_to_global(bitcode, entry->global, pairs);
}

static void define_alias(Bitcode *bitcode, const BitcodeGlobal *entry)
{
    Reader *reader = &bitcode->reader;
    set_alias_target(reader, entry->global, decode_constant(bitcode, entry->initialiser));
    IrGlobal *target = entry->global->pointers.data[0].target;
    if (target->kind == GLOBAL_ALIAS) {
        enter_nesting(reader);
        read_definition_in_bitcode(reader, target);
        reader->depth--;
    }
    resolve_alias(reader, entry->global);
}

void read_definition_in_bitcode(Reader *reader, IrGlobal *global)
{
    Bitcode *bitcode = (Bitcode *)reader;
    BitcodeGlobal *entry =
        &bitcode->globals.data[names_find(&bitcode->global_names, global->name) - 1];
    if (entry->is_read)
        return;
    entry->is_read = true;
    set_reader_location(reader, global->location);
    if (global->kind == GLOBAL_VARIABLE)
        define_variable(bitcode, entry);
    else if (global->kind == GLOBAL_ALIAS)
        define_alias(bitcode, entry);
    else if (entry->body)
        decode_body(bitcode, global, bitstream_enter(&bitcode->module_block, entry->body));
}
