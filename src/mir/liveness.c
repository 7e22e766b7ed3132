/* Liveness, one register at a time: from each block that reads it first, walk up the edges to the
 * blocks that define it.  The work is the size of the result.  Also dead-code removal.
 */
#include "mir/mir.h"

typedef struct {
    uint32_t block, next;
} Mention;

typedef struct {
    uint32_t definition;                 /* 1 + the index of the latest block that defines it */
    uint32_t earlier_definitions, reads; /* lists of mentions */
} Mentions;

typedef struct {
    uint32_t defines, is_live_in, is_live_out; /* each the register that it last held for */
} Marks;

typedef struct {
    MirFunc *func;
    Arena *arena;
    Mentions *registers;
    VEC(Mention) mentions;
    Marks *marks;
    MirBlockVec pending;
} Walk;

static void mention(Walk *walk, uint32_t *list, uint32_t block)
{
    if (*list && walk->mentions.data[*list].block == block)
        return;
    vec_push(walk->arena, &walk->mentions, {block, *list});
    *list = walk->mentions.count - 1;
}

static void scan_inst(Walk *walk, MirInst *inst, uint32_t block)
{
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            if (walk->registers[id].definition != block + 1)
                mention(walk, &walk->registers[id].reads, block);
        }
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            Mentions *mentions = &walk->registers[id];
            if (mentions->definition && mentions->definition != block + 1)
                mention(walk, &mentions->earlier_definitions, mentions->definition - 1);
            mentions->definition = block + 1;
        }
    }
}

static void mark_live_in(Walk *walk, MirBlock *block, uint32_t id)
{
    if (walk->marks[block->index].is_live_in == id)
        return;
    walk->marks[block->index].is_live_in = id;
    vec_push(walk->arena, &block->live_in, id);
    vec_push(walk->arena, &walk->pending, block);
}

static void follow(Walk *walk, uint32_t id)
{
    const Mentions *mentions = &walk->registers[id];
    if (mentions->definition)
        walk->marks[mentions->definition - 1].defines = id;
    for (uint32_t at = mentions->earlier_definitions; at; at = walk->mentions.data[at].next)
        walk->marks[walk->mentions.data[at].block].defines = id;
    for (uint32_t at = mentions->reads; at; at = walk->mentions.data[at].next)
        mark_live_in(walk, walk->func->blocks.data[walk->mentions.data[at].block], id);
    while (walk->pending.count) {
        const MirBlock *block = vec_pop(&walk->pending);
        vec_each (predecessor, &block->predecessors) {
            Marks *marks = &walk->marks[(*predecessor)->index];
            if (marks->is_live_out != id)
                vec_push(walk->arena, &(*predecessor)->live_out, id);
            marks->is_live_out = id;
            if (marks->defines != id)
                mark_live_in(walk, *predecessor, id);
        }
    }
}

void mir_find_liveness(MirFunc *func)
{
    Arena *arena = &func->job->arena;
    if (func->blocks.count == 1)
        return;
    Walk walk = {.func = func,
                 .arena = arena,
                 .registers = arena_array(arena, Mentions, func->registers.count),
                 .marks = arena_array(arena, Marks, func->blocks.count)};
    vec_push(arena, &walk.mentions, {0});
    vec_each (block, &func->blocks) {
        (*block)->live_in.count = (*block)->live_out.count = 0;
        vec_each (inst, &(*block)->insts)
            scan_inst(&walk, *inst, (*block)->index);
    }
    for (uint32_t id = 1; id < func->registers.count; id++) {
        if (walk.registers[id].reads)
            follow(&walk, id);
    }
    ENSURE(func->job, func->blocks.data[0]->live_in.count == 0);
}

static bool is_needed(const MirFunc *func, MirInst *inst, const bool *is_read)
{
    if (inst->properties & MIR_STAYS)
        return true;
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            if (is_read[id] || func->registers.data[id].is_variable)
                return true;
        }
    }
    return false;
}

/* Backwards through the function, every reader comes before its register's one definition. */
static void sweep_block(const MirFunc *func, MirBlock *block, bool *is_read)
{
    uint32_t kept = block->insts.count;
    bool is_glued_to_kept = false;
    for (uint32_t i = block->insts.count; i-- > 0;) {
        MirInst *inst = block->insts.data[i];
        if (!is_glued_to_kept && !is_needed(func, inst, is_read))
            continue;
        is_glued_to_kept = inst->properties & MIR_GLUED;
        block->insts.data[--kept] = inst;
        mir_each_source (source, inst) {
            mir_each_register (id, source)
                is_read[id] = true;
        }
    }
    block->insts.data += kept;
    block->insts.count -= kept;
    block->insts.capacity -= kept;
}

void mir_remove_dead_code(MirFunc *func)
{
    bool *is_read = arena_array(&func->job->arena, bool, func->registers.count);
    for (uint32_t i = func->blocks.count; i-- > 0;)
        sweep_block(func, func->blocks.data[i], is_read);
}
