/* The metadata blocks of HSA and PAL.  HSA's is checked against the keys that a runtime reads.
 * Source: LLVM's AMDGPUUsage, "Code Object V3 and Above Metadata".
 */
#include <stdlib.h>

#include "asm/assembler.h"
#include "base/spelling.h"

typedef enum { IN_DOCUMENT, IN_KERNEL, IN_ARGUMENT } Scope;

typedef struct {
    uint8_t scope;
    char name[32];
    uint8_t kind; /* TreeKind, of the value or of each item of an array */
    bool is_required;
    bool is_array;
    uint8_t length; /* of an array; 0: any */
    uint8_t inner;  /* the Scope of a map */
    const char *choices;
} Key;

static const char value_kinds[] =
    "by_value global_buffer dynamic_shared_pointer sampler image pipe queue hidden_none "
    "hidden_block_count_x hidden_block_count_y hidden_block_count_z hidden_group_size_x "
    "hidden_group_size_y hidden_group_size_z hidden_remainder_x hidden_remainder_y "
    "hidden_remainder_z hidden_global_offset_x hidden_global_offset_y hidden_global_offset_z "
    "hidden_grid_dims hidden_printf_buffer hidden_hostcall_buffer hidden_heap_v1 "
    "hidden_default_queue hidden_completion_action hidden_multigrid_sync_arg "
    "hidden_dynamic_lds_size hidden_private_base hidden_shared_base hidden_queue_ptr";
static const char accesses[] = "read_only write_only read_write";

static const Key keys[] = {
    {IN_DOCUMENT, "amdhsa.version", TREE_INTEGER, true, true, .length = 2},
    {IN_DOCUMENT, "amdhsa.printf", TREE_STRING, .is_array = true},
    {IN_DOCUMENT, "amdhsa.kernels", TREE_MAP, true, true, .inner = IN_KERNEL},
    {IN_KERNEL, ".name", TREE_STRING, .is_required = true},
    {IN_KERNEL, ".symbol", TREE_STRING, .is_required = true},
    {IN_KERNEL, ".kernarg_segment_size", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".kernarg_segment_align", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".group_segment_fixed_size", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".private_segment_fixed_size", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".wavefront_size", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".sgpr_count", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".vgpr_count", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".max_flat_workgroup_size", TREE_INTEGER, .is_required = true},
    {IN_KERNEL, ".agpr_count", .kind = TREE_INTEGER},
    {IN_KERNEL, ".sgpr_spill_count", .kind = TREE_INTEGER},
    {IN_KERNEL, ".vgpr_spill_count", .kind = TREE_INTEGER},
    {IN_KERNEL, ".uniform_work_group_size", .kind = TREE_INTEGER},
    {IN_KERNEL, ".uses_dynamic_stack", .kind = TREE_BOOLEAN},
    {IN_KERNEL, ".language", .kind = TREE_STRING},
    {IN_KERNEL, ".vec_type_hint", .kind = TREE_STRING},
    {IN_KERNEL, ".device_enqueue_symbol", .kind = TREE_STRING},
    {IN_KERNEL, ".language_version", TREE_INTEGER, .is_array = true, .length = 2},
    {IN_KERNEL, ".reqd_workgroup_size", TREE_INTEGER, .is_array = true, .length = 3},
    {IN_KERNEL, ".workgroup_size_hint", TREE_INTEGER, .is_array = true, .length = 3},
    {IN_KERNEL, ".args", TREE_MAP, .is_array = true, .inner = IN_ARGUMENT},
    {IN_ARGUMENT, ".size", TREE_INTEGER, .is_required = true},
    {IN_ARGUMENT, ".offset", TREE_INTEGER, .is_required = true},
    {IN_ARGUMENT, ".value_kind", TREE_STRING, true, .choices = value_kinds},
    {IN_ARGUMENT, ".name", .kind = TREE_STRING},
    {IN_ARGUMENT, ".type_name", .kind = TREE_STRING},
    {IN_ARGUMENT, ".pointee_align", .kind = TREE_INTEGER},
    {IN_ARGUMENT, ".address_space", TREE_STRING,
     .choices = "private global constant local generic region"},
    {IN_ARGUMENT, ".access", TREE_STRING, .choices = accesses},
    {IN_ARGUMENT, ".actual_access", TREE_STRING, .choices = accesses},
    {IN_ARGUMENT, ".is_const", .kind = TREE_BOOLEAN},
    {IN_ARGUMENT, ".is_restrict", .kind = TREE_BOOLEAN},
    {IN_ARGUMENT, ".is_volatile", .kind = TREE_BOOLEAN},
    {IN_ARGUMENT, ".is_pipe", .kind = TREE_BOOLEAN},
};

typedef struct {
    Job *job;
    Passage passage;
    Tree *tree;
} Block;

static Location locate(const Block *block, uint32_t offset)
{
    Location location = block->passage.start;
    return (Location){location.source, block->passage.is_verbatim ? offset : location.offset};
}

static void check_choice(const Block *block, const Key *key, const Tree *value)
{
    Guess guess = {.word = value->string};
    for (Str rest = str_from(key->choices); rest.size;) {
        Str choice = str_split(&rest, ' ');
        if (str_equal(choice, value->string))
            return;
        guess_consider(&guess, choice);
    }
    report(block->job, SEVERITY_ERROR, locate(block, value->offset), "unknown %s '%.*s'%s",
           key->name, STR_ARGS(value->string), guess_hint(&block->job->arena, &guess, ""));
}

static void check_map(const Block *block, Scope scope, const Tree *map);

static void check_value(const Block *block, const Key *key, Tree *value)
{
    static const char kinds[][16] = {[TREE_BOOLEAN] = "true or false",
                                     [TREE_INTEGER] = "an integer",
                                     [TREE_STRING] = "a string",
                                     [TREE_MAP] = "a map"};
    if (value->kind == TREE_STRING && key->kind != TREE_STRING)
        tree_read_scalar(value->string, value);
    if (value->kind != key->kind)
        report(block->job, SEVERITY_ERROR, locate(block, value->offset), "%s%s must be %s",
               key->is_array ? "each item of " : "", key->name, kinds[key->kind]);
    else if (key->kind == TREE_MAP)
        check_map(block, key->inner, value);
    else if (key->choices)
        check_choice(block, key, value);
}

static void check_map(const Block *block, Scope scope, const Tree *map)
{
    for (const Key *key = keys; key < keys + COUNT_OF(keys); key++) {
        if (key->scope != scope)
            continue;
        Tree *value = (Tree *)tree_get(map, key->name);
        if (!value) {
            if (key->is_required)
                report(block->job, SEVERITY_ERROR, locate(block, map->offset),
                       "this metadata needs the key %s", key->name);
        } else if (!key->is_array) {
            check_value(block, key, value);
        } else if (value->kind != TREE_ARRAY) {
            report(block->job, SEVERITY_ERROR, locate(block, value->offset), "%s must be a list",
                   key->name);
        } else if (key->length && value->items.count != key->length) {
            report(block->job, SEVERITY_ERROR, locate(block, value->offset),
                   "%s must have %u items", key->name, key->length);
        } else {
            vec_each (item, &value->items)
                check_value(block, key, *item);
        }
    }
}

/* Blanks out the assembler's comments and trailing tabs, which leaves every offset as it is. */
static void blank_comments(char *line, char *end)
{
    char quote = 0, *content_end = line;
    for (char *at = line; at < end; at++) {
        if (!quote && (*at == ';' || (at[0] == '/' && at[1] == '/')))
            break;
        if (quote == '"' && *at == '\\' && at + 1 < end)
            at++;
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\'') && (at == line || strchr(" \t[{,'", at[-1])))
            quote = *at;
        if (*at != ' ' && *at != '\t' && *at != '\r')
            content_end = at + 1;
    }
    memset(content_end, ' ', end - content_end);
}

static void read_yaml(Job *job, void *data)
{
    Block *block = data;
    Str text = str_copy(&job->arena, block->passage.text);
    for (Str rest = text; rest.size;) {
        Str line = str_split(&rest, '\n');
        blank_comments((char *)line.data, (char *)line.data + line.size);
    }
    block->tree = tree_read_yaml_at(job, block->passage.start, text);
    if (block->tree->kind != TREE_MAP)
        fail(job, locate(block, block->tree->offset), "metadata must be a YAML map");
}

/* llc writes a register's name after its number: "0x2c0a (SPI_SHADER_PGM_RSRC1_PS)". */
static void number_pal_registers(const Block *block)
{
    const Tree *pipelines = tree_get(block->tree, "amdpal.pipelines");
    for (uint32_t i = 0; pipelines && pipelines->kind == TREE_ARRAY && i < pipelines->items.count;
         i++) {
        Tree *registers = (Tree *)tree_get(pipelines->items.data[i], ".registers");
        if (!registers || registers->kind != TREE_MAP)
            continue;
        for (uint32_t j = 0; j < registers->items.count; j += 2) {
            Tree *key = registers->items.data[j];
            Str text = key->string;
            if (key->kind == TREE_STRING)
                tree_read_scalar(str_split(&text, ' '), key);
            if (key->kind != TREE_INTEGER)
                report(block->job, SEVERITY_ERROR, locate(block, key->offset),
                       "expected the number of a register");
        }
        tree_sort_map(registers);
    }
}

static bool metadata_block(Assembler *as, int os)
{
    Str body;
    if (!input_take_block(as, os == OS_AMDHSA ? ".end_amdgpu_metadata" : ".end_amdgpu_pal_metadata",
                          &body))
        return false;
    if (os == OS_AMDHSA && as->parser.target->os != OS_AMDHSA)
        return asm_error(&as->parser, as->statement,
                         ".amdgpu_metadata needs the triple amdgcn-amd-amdhsa");
    Block block = {as->job, input_keep(as, body), NULL};
    if (!job_run(as->job, read_yaml, &block))
        return false;
    if (os == OS_AMDHSA)
        check_map(&block, IN_DOCUMENT, block.tree);
    else
        number_pal_registers(&block);
    as->object->metadata = metadata_merge(as->job, as->object->metadata, block.tree);
    return true;
}

void asm_add_note(Assembler *as, uint32_t type, Str contents)
{
    uint32_t index = section_named(as, STR(".note"));
    Section *section = &as->object->sections.data[index];
    section->alignment = 4;
    note_append(&section->data, "AMD", type, contents);
}

typedef struct {
    uint32_t number, value;
} PalRegister;

static int compare_registers(const void *a, const void *b)
{
    uint32_t first = ((const PalRegister *)a)->number, second = ((const PalRegister *)b)->number;
    return (first > second) - (first < second);
}

/* PAL's older form: pairs of a register and its value. */
static bool pal_registers(Assembler *as, int variant)
{
    (void)variant;
    VEC(PalRegister) registers = {0};
    do {
        int64_t number, value;
        if (!asm_parse_ranged(as, "the register", 0, UINT32_MAX, &number) ||
            !asm_expect(&as->parser, ',') ||
            !asm_parse_ranged(as, "the value", INT32_MIN, UINT32_MAX, &value))
            return false;
        vec_push(as->arena, &registers, {number, value});
    } while (asm_accept(&as->parser, ','));
    qsort(registers.data, registers.count, sizeof(PalRegister), compare_registers);
    asm_add_note(as, NT_AMD_PAL_METADATA,
                 (Str){(const char *)registers.data, registers.count * sizeof(PalRegister)});
    return true;
}

const Directive metadata_directives[] = {
    {".amdgpu_metadata", metadata_block, OS_AMDHSA, 0},
    {".amdgpu_pal_metadata", metadata_block, OS_AMDPAL, 0},
    {".amd_amdgpu_pal_metadata", pal_registers, 0, 0},
    {0},
};
