/* Constructors and look-ups for modules, globals, functions and blocks. */
#include "ir/ir.h"

const IrAttributes ir_no_attributes = {0};

IrModule *ir_new_module(Job *job, const Source *source)
{
    IrModule *module = arena_new(&job->arena, IrModule);
    module->job = job;
    module->source = source;
    module->triple_location = (Location){source, NO_OFFSET};
    types_init(job, &module->types);
    return module;
}

IrGlobal *ir_find_global(const IrModule *module, Str name)
{
    uint32_t number = names_find(&module->global_names, name);
    return number ? module->globals.data[number - 1] : NULL;
}

void ir_list_global(IrModule *module, IrGlobal *global)
{
    Arena *arena = &module->job->arena;
    global->index = module->globals.count;
    vec_push(arena, &module->globals, global);
    *names_slot(arena, &module->global_names, global->name) = module->globals.count;
}

IrGlobal *ir_new_global(IrModule *module, Str name, Location location)
{
    IrGlobal *global = arena_new(&module->job->arena, IrGlobal);
    global->name = name;
    global->location = location;
    global->attributes = &ir_no_attributes;
    ir_list_global(module, global);
    return global;
}

IrFunc *ir_new_func(Job *job, IrModule *module, IrGlobal *global, const Source *source)
{
    const IrSignature *signature = &global->signature;
    IrFunc *func = arena_new(&job->arena, IrFunc);
    func->job = job;
    func->module = module;
    func->global = global;
    func->source = source;
    func->arguments = arena_array_raw(&job->arena, IrValue *, signature->param_count);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        func->arguments[i] = ir_new_value(func, IR_ARGUMENT, signature->params[i].type, 0);
        func->arguments[i]->index = i;
    }
    return func;
}

/* Blocks are made in batches, so that a sweep over them touches few pages. */
IrBlock *ir_new_loose_block(IrFunc *func)
{
    if (!func->spare_block_count) {
        func->spare_block_count = 1 + func->blocks.count / 8;
        func->spare_blocks =
            arena_array(&func->job->arena, IrBlockWithEdges, func->spare_block_count);
    }
    func->spare_block_count--;
    IrBlockWithEdges *made = func->spare_blocks++;
    made->block.predecessors = (BlockVec){made->predecessors, 0, COUNT_OF(made->predecessors)};
    made->block.successors = (BlockVec){made->successors, 0, COUNT_OF(made->successors)};
    return &made->block;
}

IrBlock *ir_new_block(IrFunc *func)
{
    IrBlock *block = ir_new_loose_block(func);
    block->index = func->blocks.count;
    vec_push(&func->job->arena, &func->blocks, block);
    return block;
}

Str ir_attribute(const IrAttributes *attributes, Str key)
{
    for (uint32_t i = attributes->strings.count; i-- > 0;) {
        if (str_equal(attributes->strings.data[i].key, key))
            return attributes->strings.data[i].value;
    }
    return (Str){0};
}

const IrLine *ir_find_line(const IrModule *module, uint32_t location)
{
    location = ir_origin(module, location);
    for (uint32_t low = 0, high = module->lines.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        const IrLine *line = &module->lines.data[middle];
        if (line->location == location)
            return line;
        if (line->location < location)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static uint32_t inlining_depth(const IrModule *module, uint32_t location)
{
    const IrInlining *inlining = ir_find_inlining(module, location);
    return inlining ? inlining->depth : 0;
}

uint32_t ir_inlined_location(IrModule *module, uint32_t inner, uint32_t call)
{
    enum { MOST_INLININGS = 1 << 28 };
    uint32_t depth = inlining_depth(module, inner) + 1 + inlining_depth(module, call);
    uint32_t number = FIRST_INLINED_LOCATION + module->inlinings.count;
    if (depth > MOST_INLINED_CALLS || module->sources.end > FIRST_INLINED_LOCATION ||
        module->inlinings.count == MOST_INLININGS ||
        (!ir_find_inlining(module, inner) && !ir_find_line(module, inner)))
        return inner;
    vec_push(&module->job->arena, &module->inlinings,
             {inner, call, ir_origin(module, inner), depth});
    return number;
}

uint16_t ir_add_scope_tag(IrModule *module, IrScopeTag tag)
{
    enum { TAGS_LOOKED_AT = 32 };
    uint32_t count = module->scope_tags.count;
    for (uint32_t number = count; number && count - number < TAGS_LOOKED_AT; number--) {
        const IrScopeTag *other = &module->scope_tags.data[number - 1];
        if (other->domain == tag.domain && other->own == tag.own && other->avoided == tag.avoided)
            return (uint16_t)number;
    }
    if (count == UINT16_MAX)
        return 0;
    vec_push(&module->job->arena, &module->scope_tags, tag);
    return (uint16_t)(count + 1);
}
