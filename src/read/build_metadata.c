/* What the few kinds of metadata that affect the code mean, for the text and bitcode readers. */
#include "read/build.h"

/* Attachments whose presence is all that matters. */
static const Keyword flag_attachments[] = {
    {"nontemporal", IR_NONTEMPORAL},
    {"invariant.load", IR_INVARIANT},
    {"amdgpu.noclobber", IR_UNCLOBBERED},
    {"amdgpu.no.fine.grained.memory", IR_NO_FINE_GRAINED_MEMORY},
    {"amdgpu.no.remote.memory", IR_NO_REMOTE_MEMORY},
    {"amdgpu.ignore.denormal.mode", IR_IGNORE_DENORMAL_MODE},
    {"amdgpu.last.use", IR_LAST_USE},
};

static const Keyword instruction_attachments[] = {
    {"tbaa", USE_TYPE_TAG},   {"fpmath", USE_FPMATH},
    {"llvm.loop", USE_LOOP},  {"noalias.addrspace", USE_EXCLUDED_SPACES},
    {"mmra", USE_MMRA},       {"alias.scope", USE_ALIAS_SCOPE},
    {"noalias", USE_NOALIAS},
};

static const Keyword global_attachments[] = {
    {"dbg", USE_DEBUG},
    {"reqd_work_group_size", USE_REQUIRED_SIZE},
    {"work_group_size_hint", USE_SIZE_HINT},
    {"associated", USE_ASSOCIATED},
    {"vec_type_hint", USE_TYPE_HINT},
    {"absolute_symbol", USE_ABSOLUTE_SYMBOL},
    {"llvm.amdgcn.lds.kernel.id", USE_LDS_KERNEL_ID},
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

#define value_of_name(name, table) look_up_name(name, table, COUNT_OF(table))

/* 0 if the table does not have it. */
static uint32_t look_up_name(Str name, const Keyword *table, size_t count)
{
    for (size_t i = 0; i < count && name.size && name.size < sizeof table->text; i++) {
        if (table[i].text[0] == name.data[0] && !table[i].text[name.size] &&
            memcmp(table[i].text, name.data, name.size) == 0)
            return table[i].value;
    }
    return 0;
}

Attachment instruction_attachment(Str name)
{
    return (Attachment){value_of_name(name, flag_attachments),
                        value_of_name(name, instruction_attachments)};
}

UseKind global_attachment(Str name)
{
    return value_of_name(name, global_attachments);
}

UseKind named_metadata(Str name)
{
    return value_of_name(name, named_nodes);
}

Member next_member(Tuple *tuple)
{
    return tuple->next ? tuple->reader->format->next_member(tuple) : (Member){0};
}

Tuple open_tuple(Reader *reader, const void *node)
{
    return (Tuple){reader, node ? reader->format->first_member(reader, node) : NULL};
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
        Str *fields[] = {[USE_ARGUMENT_NAME] = &info->name,
                         [USE_ARGUMENT_TYPE] = &info->type,
                         [USE_ARGUMENT_BASE_TYPE] = &info->base_type,
                         [USE_ARGUMENT_TYPE_QUALIFIER] = &info->type_qualifier,
                         [USE_ARGUMENT_ACCESS_QUALIFIER] = &info->access_qualifier};
        *fields[kind] = next_member(&tuple).text;
    }
}

/* The members are a value of the type, and whether it is signed. */
static void apply_type_hint(Tuple tuple, IrGlobal *global)
{
    static const char names[][8] = {
        [TYPE_I8] = "char",  [TYPE_I16] = "short", [TYPE_I32] = "int",   [TYPE_I64] = "long",
        [TYPE_F16] = "half", [TYPE_F32] = "float", [TYPE_F64] = "double"};
    const TypeTable *types = tuple.reader->types;
    const IrValue *example = next_member(&tuple).constant;
    TypeId scalar = example ? type_scalar(types, example->type) : TYPE_VOID;
    if (scalar >= COUNT_OF(names) || !names[scalar][0])
        return;
    bool is_unsigned = type_info(types, scalar)->kind == KIND_INTEGER && !next_bits(&tuple);
    Buffer name = {.arena = tuple.reader->arena};
    buffer_format(&name, "%s%s", is_unsigned ? "u" : "", names[scalar]);
    if (scalar != example->type)
        buffer_decimal(&name, type_lanes(types, example->type));
    global->vector_type_hint = buffer_view(&name);
}

/* The runtime fills the handle in, and has to find both it and its kernel by name. */
static void apply_runtime_handle(Tuple tuple, IrGlobal *kernel)
{
    const IrValue *handle = next_member(&tuple).constant;
    if (!handle || handle->op != IR_GLOBAL || kernel->signature.convention != CONVENTION_KERNEL ||
        !str_is(handle->global->section, ".amdgpu.kernel.runtime.handle"))
        return;
    kernel->runtime_handle = handle->global;
    kernel->linkage = handle->global->linkage = LINKAGE_EXTERNAL;
    kernel->visibility = VISIBILITY_PROTECTED;
    handle->global->is_dso_local = false;
}

static void apply_to_global(Tuple tuple, IrGlobal *global, UseKind kind)
{
    if (kind == USE_ABSOLUTE_SYMBOL) {
        uint64_t low = next_bits(&tuple);
        global->has_absolute_address = next_bits(&tuple) == low + 1;
        global->absolute_address = low;
    } else if (kind == USE_LDS_KERNEL_ID) {
        global->has_lds_kernel_id = true;
        global->lds_kernel_id = next_bits(&tuple);
    } else if (kind == USE_ASSOCIATED) {
        apply_runtime_handle(tuple, global);
    } else if (kind == USE_TYPE_HINT) {
        apply_type_hint(tuple, global);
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
    next_member(&flag);
    Str name = next_member(&flag).text;
    if (!str_is(name, "amdhsa_code_object_version") && !str_is(name, "amdgpu_code_object_version"))
        return;
    Location location = flag.reader->format->location(flag.reader);
    uint64_t version = next_bits(&flag);
    if (version != 400 && version != 500 && version != 600)
        fail(flag.reader->job, location, "the code object version must be 400, 500 or 600");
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
    } else if (kind == USE_PAL_REGISTERS && !module->pal_registers.count) {
        while (node.next)
            vec_push(node.reader->arena, &module->pal_registers, next_bits(&node));
    }
}

static void apply_debug_node(Reader *reader, const void *node, IrGlobal *global)
{
    DebugLevel needed = global->kind == GLOBAL_FUNCTION ? DEBUG_LINES : DEBUG_VARIABLES;
    if (reader->program->debug_level >= needed)
        global->debug = reader->format->debug_node(reader, node);
}

void apply_metadata(Reader *reader, MetadataUse use)
{
    if (use.kind == USE_TYPE_TAG) {
        apply_type_tag(reader, use.node, use.target);
        return;
    }
    if (use.kind == USE_DEBUG) {
        apply_debug_node(reader, use.node, use.target);
        return;
    }
    Tuple tuple = open_tuple(reader, use.node);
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
    case USE_ALIAS_SCOPE:
        apply_alias_scope(tuple, use.target);
        break;
    case USE_NOALIAS:
        apply_noalias(tuple, use.target);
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
