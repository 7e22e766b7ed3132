/* Skips metadata, noting where each node is, and goes back for the few that affect the code. */
#include "read/reader.h"

typedef enum {
    USE_NONE,
    USE_FPMATH,
    USE_LOOP,
    USE_EXCLUDED_SPACES,
    USE_MMRA,
    USE_ARGUMENT,
    USE_REQUIRED_SIZE,
    USE_SIZE_HINT,
    USE_ABSOLUTE_SYMBOL,
    USE_ARGUMENT_NAME,
    USE_ARGUMENT_TYPE,
    USE_ARGUMENT_BASE_TYPE,
    USE_ARGUMENT_TYPE_QUALIFIER,
    USE_ARGUMENT_ACCESS_QUALIFIER,
    USE_MODULE_FLAGS,
    USE_OPENCL_VERSION,
    USE_PRINTF_FORMATS,
    USE_PAL_METADATA,
    USE_PAL_REGISTERS,
} UseKind;

/* Attachments whose presence is all that matters. */
static const Keyword flag_attachments[] = {
    {"nontemporal", IR_NONTEMPORAL},
    {"invariant.load", IR_INVARIANT},
    {"amdgpu.noclobber", IR_INVARIANT},
    {"amdgpu.no.fine.grained.memory", IR_NO_FINE_GRAINED_MEMORY},
    {"amdgpu.no.remote.memory", IR_NO_REMOTE_MEMORY},
    {"amdgpu.ignore.denormal.mode", IR_IGNORE_DENORMAL_MODE},
    {"amdgpu.last.use", IR_LAST_USE},
};

static const Keyword instruction_attachments[] = {
    {"fpmath", USE_FPMATH},
    {"llvm.loop", USE_LOOP},
    {"noalias.addrspace", USE_EXCLUDED_SPACES},
    {"mmra", USE_MMRA},
};

static const Keyword global_attachments[] = {
    {"reqd_work_group_size", USE_REQUIRED_SIZE},
    {"work_group_size_hint", USE_SIZE_HINT},
    {"absolute_symbol", USE_ABSOLUTE_SYMBOL},
    {"kernel_arg_name", USE_ARGUMENT_NAME},
    {"kernel_arg_type", USE_ARGUMENT_TYPE},
    {"kernel_arg_base_type", USE_ARGUMENT_BASE_TYPE},
    {"kernel_arg_type_qual", USE_ARGUMENT_TYPE_QUALIFIER},
    {"kernel_arg_access_qual", USE_ARGUMENT_ACCESS_QUALIFIER},
};

static const Keyword named_nodes[] = {
    {"llvm.module.flags", USE_MODULE_FLAGS},    {"opencl.ocl.version", USE_OPENCL_VERSION},
    {"llvm.printf.fmts", USE_PRINTF_FORMATS},   {"amdgpu.pal.metadata.msgpack", USE_PAL_METADATA},
    {"amdgpu.pal.metadata", USE_PAL_REGISTERS},
};

/* A member of a tuple.  At most one of these is set. */
typedef struct {
    Str text;
    const IrValue *constant;
    const char *node;
} Member;

/* A place in a tuple. */
typedef struct {
    Reader *reader;
    const char *next; /* NULL at the end */
} Tuple;

/* The value of a name in a table, or 0. */
static uint32_t look_up_name(Str name, const Keyword *table, size_t count)
{
    for (size_t i = 0; i < count && name.size < sizeof table->text; i++) {
        if (table[i].text[0] == name.data[0] && !table[i].text[name.size] &&
            memcmp(table[i].text, name.data, name.size) == 0)
            return table[i].value;
    }
    return 0;
}

#define value_of_name(name, table) look_up_name(name, table, COUNT_OF(table))

/* Skips "!7", "!{...}" or "!DISomething(...)", having noted it if it has a use. */
static void note_node(Reader *reader, UseKind kind, void *target)
{
    Lexer *lexer = &reader->lexer;
    if (kind != USE_NONE)
        vec_push(reader->arena, &reader->metadata_uses, {kind, lexer->token.start, target});
    bool is_reference = lexer->token.kind == TOKEN_METADATA && lexer->token.is_numbered;
    if (!accept_token(lexer, TOKEN_METADATA) && !accept_token(lexer, '!'))
        lexer_expected(lexer, "a metadata node");
    if (!is_reference)
        lexer_skip_brackets(lexer);
}

/* Debug information can be most of a file.  As LLVM prints it, a node is a line of its own. */
static bool skip_line_of_debug_node(Lexer *lexer)
{
    if (lexer->token.kind != TOKEN_METADATA || *lexer->next != '(')
        return false;
    const char *end = memchr(lexer->next, '\n', lexer->end - lexer->next);
    if (end[-1] != ')' || lexer->end - end < 3 || end[1] != '!' || !is_decimal_digit(end[2]))
        return false;
    lexer_seek(lexer, end);
    return true;
}

void read_metadata_definition(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Token name = lexer->token;
    lexer_advance(lexer);
    expect_token(lexer, '=');
    if (!name.is_numbered) {
        note_node(reader, value_of_name(name.text, named_nodes), NULL);
        return;
    }
    if (at_word(lexer, "distinct"))
        lexer_advance(lexer);
    const char *position = lexer->token.start;
    if (skip_line_of_debug_node(lexer))
        return;
    find_binding(reader, &reader->metadata, &name)->position = position;
    note_node(reader, USE_NONE, NULL);
}

static bool at_metadata_string(const Lexer *lexer)
{
    return lexer->token.kind == '!' && *lexer->next == '"';
}

IrValue *read_metadata_argument(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Str *text = arena_copy(reader->arena, &STR(""), sizeof(Str));
    if (at_metadata_string(lexer)) {
        lexer_advance(lexer);
        *text = lexer_take_string(lexer);
    } else if (lexer->token.kind == '!' || lexer->token.kind == TOKEN_METADATA) {
        note_node(reader, USE_ARGUMENT, text);
    } else {
        read_typed_value(reader);
    }
    IrValue *value = ir_new_value(reader->func, IR_METADATA, TYPE_OPAQUE, 0);
    value->text = text;
    return value;
}

static Str read_attachment_name(Lexer *lexer)
{
    Str name = lexer->token.text;
    if (lexer->token.kind != TOKEN_METADATA || lexer->token.is_numbered)
        lexer_expected(lexer, "a metadata attachment such as '!dbg !0'");
    lexer_advance(lexer);
    return name;
}

void read_instruction_attachment(Reader *reader, IrValue *value)
{
    Str name = read_attachment_name(&reader->lexer);
    UseKind kind = USE_NONE;
    if (value && !str_equal(name, STR("dbg"))) {
        value->flags |= value_of_name(name, flag_attachments);
        kind = value_of_name(name, instruction_attachments);
    }
    note_node(reader, kind, value);
}

void read_global_attachment(Reader *reader, IrGlobal *global)
{
    Str name = read_attachment_name(&reader->lexer);
    note_node(reader, global ? value_of_name(name, global_attachments) : USE_NONE, global);
}

/* Anything but a tuple has no members. */
static Tuple open_tuple(Reader *reader, const char *position)
{
    Lexer *lexer = &reader->lexer;
    if (!position)
        return (Tuple){reader, NULL};
    lexer_seek(lexer, position);
    if (lexer->token.kind == TOKEN_METADATA && lexer->token.is_numbered) {
        position = find_binding(reader, &reader->metadata, &lexer->token)->position;
        if (!position)
            return (Tuple){reader, NULL};
        lexer_seek(lexer, position);
    }
    bool has_members =
        accept_token(lexer, '!') && accept_token(lexer, '{') && lexer->token.kind != '}';
    return (Tuple){reader, has_members ? lexer->token.start : NULL};
}

/* Past the end, gives an empty member. */
static Member next_member(Tuple *tuple)
{
    Lexer *lexer = &tuple->reader->lexer;
    Member member = {0};
    if (!tuple->next)
        return member;
    if (lexer->token.start != tuple->next)
        lexer_seek(lexer, tuple->next);
    if (at_metadata_string(lexer)) {
        lexer_advance(lexer);
        member.text = lexer_take_string(lexer);
    } else if (lexer->token.kind == '!' || lexer->token.kind == TOKEN_METADATA) {
        member.node = lexer->token.start;
        note_node(tuple->reader, USE_NONE, NULL);
    } else if (!accept_word(lexer, "null")) {
        member.constant = read_typed_value(tuple->reader);
    }
    tuple->next = accept_token(lexer, ',') ? lexer->token.start : NULL;
    return member;
}

/* 0 if the member is no number. */
static uint64_t next_bits(Tuple *tuple)
{
    const IrValue *constant = next_member(tuple).constant;
    return constant && constant->op == IR_CONST ? constant->bits : 0;
}

static Tuple next_tuple(Tuple *tuple)
{
    return open_tuple(tuple->reader, next_member(tuple).node);
}

static void apply_fpmath(Tuple tuple, IrValue *value)
{
    float error = f32_from_bits(next_bits(&tuple));
    value->flags |= (error >= 1 ? IR_WITHIN_1_ULP : 0) | (error >= 2 ? IR_WITHIN_2_ULP : 0) |
                    (error >= 2.5 ? IR_WITHIN_2_5_ULP : 0);
}

static void apply_loop_hints(Tuple hints, IrBlock *block)
{
    while (hints.next) {
        Tuple hint = next_tuple(&hints);
        Str name = next_member(&hint).text;
        if (str_is(name, "llvm.loop.unroll.disable"))
            block->unroll = 1;
        else if (str_is(name, "llvm.loop.unroll.full") || str_is(name, "llvm.loop.unroll.enable"))
            block->unroll = UINT32_MAX;
        else if (str_is(name, "llvm.loop.unroll.count"))
            block->unroll = next_bits(&hint);
    }
}

static void apply_excluded_spaces(Tuple ranges, IrValue *value)
{
    while (ranges.next) {
        uint64_t low = next_bits(&ranges);
        uint64_t high = next_bits(&ranges);
        if (low <= SPACE_PRIVATE && SPACE_PRIVATE < high)
            value->flags |= IR_NOT_PRIVATE;
    }
}

/* The SCOPE_SKIP_* bit of the address space that a tag names, or 0. */
static unsigned space_of_tag(Tuple tag)
{
    Str prefix = next_member(&tag).text;
    Str space = next_member(&tag).text;
    if (!str_is(prefix, "amdgpu-synchronize-as") && !str_is(prefix, "amdgpu-as"))
        return 0;
    return str_is(space, "global")  ? SCOPE_SKIP_GLOBAL
           : str_is(space, "local") ? SCOPE_SKIP_LOCAL
                                    : 0;
}

/* The node is one tag or a tuple of tags. */
static void apply_mmra(Tuple tags, IrValue *value)
{
    unsigned named = space_of_tag(tags);
    while (tags.next)
        named |= space_of_tag(next_tuple(&tags));
    if (named && value->op == IR_FENCE)
        value->access.scope |= (SCOPE_SKIP_GLOBAL | SCOPE_SKIP_LOCAL) & ~named;
}

static void apply_argument_info(Tuple tuple, IrGlobal *global, UseKind kind)
{
    uint32_t count = global->signature.param_count;
    if (!global->argument_info)
        global->argument_info = arena_array(tuple.reader->arena, IrKernelArgumentInfo, count);
    for (uint32_t i = 0; i < count; i++) {
        IrKernelArgumentInfo *info = &global->argument_info[i];
        Str *fields[] = {&info->name, &info->type, &info->base_type, &info->type_qualifier,
                         &info->access_qualifier};
        *fields[kind - USE_ARGUMENT_NAME] = next_member(&tuple).text;
    }
}

static void apply_to_global(Tuple tuple, IrGlobal *global, UseKind kind)
{
    if (kind == USE_ABSOLUTE_SYMBOL) {
        uint64_t low = next_bits(&tuple);
        global->has_absolute_address = next_bits(&tuple) == low + 1;
        global->absolute_address = low;
    } else if (kind == USE_REQUIRED_SIZE || kind == USE_SIZE_HINT) {
        uint32_t *size =
            kind == USE_SIZE_HINT ? global->workgroup_size_hint : global->required_workgroup_size;
        for (int i = 0; i < 3; i++)
            size[i] = next_bits(&tuple);
    } else {
        apply_argument_info(tuple, global, kind);
    }
}

static void apply_module_flag(Tuple flag)
{
    Lexer *lexer = &flag.reader->lexer;
    next_member(&flag);
    Str name = next_member(&flag).text;
    if (!str_is(name, "amdhsa_code_object_version") && !str_is(name, "amdgpu_code_object_version"))
        return;
    Location location = lexer_location(lexer);
    uint64_t version = next_bits(&flag);
    if (version != 400 && version != 500 && version != 600)
        fail(lexer->job, location, "the code object version must be 400, 500 or 600");
    flag.reader->module->code_object_version = version / 100;
}

/* One of the nodes that a named node lists. */
static void apply_to_module(Tuple node, UseKind kind)
{
    IrModule *module = node.reader->module;
    if (kind == USE_MODULE_FLAGS) {
        apply_module_flag(node);
    } else if (kind == USE_OPENCL_VERSION && !module->opencl_version[0]) {
        module->opencl_version[0] = next_bits(&node);
        module->opencl_version[1] = next_bits(&node);
    } else if (kind == USE_PRINTF_FORMATS && node.next) {
        vec_push(node.reader->arena, &module->printf_formats, next_member(&node).text);
    } else if (kind == USE_PAL_METADATA && !module->pal_metadata.size) {
        module->pal_metadata = next_member(&node).text;
    } else if (kind == USE_PAL_REGISTERS) {
        module->pal_registers = lexer_location(&node.reader->lexer);
    }
}

static void apply_use(Reader *reader, MetadataUse use)
{
    Tuple tuple = open_tuple(reader, use.position);
    switch (use.kind) {
    case USE_FPMATH:
        apply_fpmath(tuple, use.target);
        break;
    case USE_LOOP:
        apply_loop_hints(tuple, ((IrValue *)use.target)->block);
        break;
    case USE_EXCLUDED_SPACES:
        apply_excluded_spaces(tuple, use.target);
        break;
    case USE_MMRA:
        apply_mmra(tuple, use.target);
        break;
    case USE_ARGUMENT: {
        Str text = next_member(&tuple).text;
        *(Str *)use.target = text.data ? text : STR("");
        break;
    }
    case USE_REQUIRED_SIZE ... USE_ARGUMENT_ACCESS_QUALIFIER:
        apply_to_global(tuple, use.target, use.kind);
        break;
    default:
        while (tuple.next)
            apply_to_module(next_tuple(&tuple), use.kind);
    }
}

void resolve_metadata(Reader *reader)
{
    vec_each (use, &reader->metadata_uses)
        apply_use(reader, *use);
}
