/* Opens a file of bitcode: checks who wrote it, and notes where the parts of its module are. */
#include <stdlib.h>

#include "read/bitcode.h"

enum { OLDEST_LLVM = 14, NEWEST_LLVM = 22, MODULE_VERSION = 2 };
enum { CODE_PRODUCER = 1, CODE_EPOCH = 2 };
enum {
    CODE_VERSION = 1,
    CODE_TRIPLE = 2,
    CODE_DATA_LAYOUT = 3,
    CODE_ASSEMBLY = 4,
    CODE_SECTION = 5,
    CODE_VARIABLE = 7,
    CODE_FUNCTION = 8,
    CODE_ALIAS = 14,
    CODE_SOURCE_NAME = 16,
    CODE_IFUNC = 18,
};

/* Shared constants may expand to so many values: a fixed allowance, and more for each byte. */
enum { LEAST_BUDGET = 1 << 21, BUDGET_FOR_A_BYTE = 64 };

static void check_producer(Bitcode *bitcode, Str producer)
{
    if (!str_starts_with(producer, STR("LLVM")))
        return;
    Str version = str_skip(producer, strlen("LLVM"));
    unsigned long major = strtoul(version.data, NULL, 10);
    if (major && (major < OLDEST_LLVM || major > NEWEST_LLVM))
        instruction_fail(&bitcode->reader,
                         "this bitcode is from LLVM %.*s, which is too %s: wavec reads that of "
                         "LLVM %d to %d",
                         STR_ARGS(version), major < OLDEST_LLVM ? "old" : "new", OLDEST_LLVM,
                         NEWEST_LLVM);
}

static void read_identification(Bitcode *bitcode, Block block)
{
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        if (entry.code == CODE_PRODUCER)
            check_producer(bitcode, fields_as_text(bitcode, entry.fields));
        else if (entry.code == CODE_EPOCH && take_field(bitcode, &entry.fields))
            instruction_fail(&bitcode->reader,
                             "this bitcode is from a newer LLVM, whose format has a later epoch: "
                             "wavec reads that of LLVM %d to %d",
                             OLDEST_LLVM, NEWEST_LLVM);
    }
}

/* The names of the module's globals are in a table that follows it. */
static void find_module(Bitcode *bitcode)
{
    Block file = bitstream_open(&bitcode->stream, &bitcode->buffer);
    uint64_t module = 0;
    for (Entry entry; file.position < file.end && bitstream_next(&file, &entry);) {
        if (!entry.is_block)
            break; /* padding */
        Block block = bitstream_enter(&file, entry.start);
        if (block.id == BLOCK_MODULE && module)
            instruction_fail(&bitcode->reader,
                             "this bitcode holds several modules; give each as a file");
        if (block.id == BLOCK_MODULE)
            module = entry.start;
        else if (block.id == BLOCK_IDENTIFICATION)
            read_identification(bitcode, block);
        else if (block.id == BLOCK_STRING_TABLE && bitstream_next_record(&block, &entry))
            bitcode->string_table = entry.blob;
    }
    if (!module || !bitcode->string_table.data)
        instruction_fail(&bitcode->reader, "the bitcode is truncated or damaged: it has no %s",
                         module ? "string table" : "module");
    bitcode->module_block = bitstream_enter(&file, module);
}

/* Types are laid out for amdgcn whatever else the data layout says. */
static void read_data_layout(Bitcode *bitcode, Str layout)
{
    while (layout.size) {
        Str part = str_split(&layout, '-');
        if (str_starts_with(part, STR("A")))
            bitcode->alloca_space = strtoul(part.data + 1, NULL, 10);
    }
}

/* LLVM's tools put the name of their own input here, or words such as "llvm-link" and "<stdin>". */
static void read_source_name(Bitcode *bitcode, Str name)
{
    const char *dot = memrchr(name.data, '.', name.size);
    Str extension = dot ? str_skip(name, dot - name.data) : STR("");
    if (extension.size && !str_is(extension, ".ll") && !str_is(extension, ".bc"))
        bitcode->source_name = name;
}

static void read_record(Bitcode *bitcode, Entry entry)
{
    Reader *reader = &bitcode->reader;
    switch (entry.code) {
    case CODE_FUNCTION:
        note_global(bitcode, GLOBAL_FUNCTION, entry);
        break;
    case CODE_VARIABLE:
        note_global(bitcode, GLOBAL_VARIABLE, entry);
        break;
    case CODE_ALIAS:
        note_global(bitcode, GLOBAL_ALIAS, entry);
        break;
    case CODE_VERSION:
        if (take_field(bitcode, &entry.fields) != MODULE_VERSION)
            fail_damaged(bitcode, "the module has an unknown version");
        break;
    case CODE_TRIPLE:
        set_triple(reader, instruction_location(reader), fields_as_text(bitcode, entry.fields));
        break;
    case CODE_DATA_LAYOUT:
        read_data_layout(bitcode, fields_as_text(bitcode, entry.fields));
        break;
    case CODE_ASSEMBLY:
        reader->module->assembly = fields_as_text(bitcode, entry.fields);
        break;
    case CODE_SECTION:
        vec_push(reader->arena, &bitcode->sections, fields_as_text(bitcode, entry.fields));
        break;
    case CODE_SOURCE_NAME:
        read_source_name(bitcode, fields_as_text(bitcode, entry.fields));
        break;
    case CODE_IFUNC:
        instruction_fail(reader, "AMD GPUs do not support ifuncs");
    default:
        break;
    }
}

static void note_scope_names(Bitcode *bitcode, Block block)
{
    for (Entry entry; bitstream_next_record(&block, &entry);)
        vec_push(bitcode->reader.arena, &bitcode->scope_names,
                 fields_as_text(bitcode, entry.fields));
}

static void note_block(Bitcode *bitcode, Block block)
{
    switch (block.id) {
    case BLOCK_INFO:
        bitstream_read_block_info(block);
        break;
    case BLOCK_ATTRIBUTE_LISTS:
        note_attribute_lists(bitcode, block);
        break;
    case BLOCK_ATTRIBUTE_GROUPS:
        note_attribute_groups(bitcode, block);
        break;
    case BLOCK_TYPES:
        note_types(bitcode, block);
        break;
    case BLOCK_CONSTANTS:
        note_constants(bitcode, block);
        break;
    case BLOCK_METADATA_KINDS:
        note_metadata_kinds(bitcode, block);
        break;
    case BLOCK_METADATA:
        note_metadata(bitcode, block);
        break;
    case BLOCK_SCOPE_NAMES:
        note_scope_names(bitcode, block);
        break;
    default:
        break;
    }
}

/* Bodies come in the order of the functions that have them. */
static void note_module(Bitcode *bitcode)
{
    uint32_t bodies = 0;
    for (Entry entry; bitstream_next(&bitcode->module_block, &entry);) {
        if (!entry.is_block)
            read_record(bitcode, entry);
        else if (entry.code == BLOCK_FUNCTION)
            bitcode->globals.data[*element_at(bitcode, &bitcode->definitions, bodies++)].body =
                entry.start;
        else
            note_block(bitcode, bitstream_enter(&bitcode->module_block, entry.start));
    }
    if (!bitcode->scope_names.count) { /* these two need not be named */
        vec_push(bitcode->reader.arena, &bitcode->scope_names, STR("singlethread"));
        vec_push(bitcode->reader.arena, &bitcode->scope_names, STR(""));
    }
    if (bodies != bitcode->definitions.count)
        fail_damaged(bitcode, "a function's body is missing");
}

/* Globals without names are numbered as LLVM prints them. */
static void index_names(Bitcode *bitcode)
{
    static const uint8_t order[] = {GLOBAL_VARIABLE, GLOBAL_ALIAS, GLOBAL_FUNCTION};
    Arena *arena = bitcode->reader.arena;
    uint32_t unnamed = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        vec_each (global, &bitcode->globals) {
            if (global->kind != order[i])
                continue;
            if (!global->name.size)
                global->name = str_format(arena, "__unnamed_%u", ++unnamed);
            uint32_t *slot = names_slot(arena, &bitcode->global_names, global->name);
            if (*slot)
                fail_damaged(bitcode, "two globals have the same name");
            *slot = global - bitcode->globals.data + 1;
        }
    }
}

static void read_everything(Bitcode *bitcode)
{
    Reader *reader = &bitcode->reader;
    for (uint32_t i = 0; i < bitcode->globals.count; i++)
        decode_global(bitcode, i);
    vec_each (use, &bitcode->named_metadata)
        apply_metadata(reader, *use);
    vec_each (global, &bitcode->globals)
        read_definition_in_bitcode(reader, global->global);
}

static Location current_location(const Reader *reader)
{
    return instruction_location(reader);
}

Reader *open_bitcode(IrModule *program, IrModule *module, bool is_library)
{
    static const Format format = {find_global_in_bitcode,  read_definition_in_bitcode,
                                  first_member_in_bitcode, next_member_in_bitcode,
                                  current_location,        debug_node_in_bitcode};
    Bitcode *bitcode = arena_new(&module->job->arena, Bitcode);
    start_reader(&bitcode->reader, &format, program, module);
    bitcode->reader.is_library = is_library;
    bitcode->stream.job = module->job;
    bitcode->stream.source = module->source;
    bitcode->budget = LEAST_BUDGET + BUDGET_FOR_A_BYTE * (uint64_t)module->source->text.size;
    find_module(bitcode);
    note_module(bitcode);
    index_names(bitcode);
    if (!is_library)
        read_everything(bitcode);
    return &bitcode->reader;
}
