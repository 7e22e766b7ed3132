/* Rematerialisation in loops that are short of VGPRs.  Values that one cheap instruction computes
 * from a common source are computed again before each use, instead of staying live throughout the
 * loop.  Offsets from one index, which unrolled loops have by the dozen, are the usual case. */
#include "schedule/scheduler.h"

typedef struct {
    MirInst *definer; /* if it is cheap, and the value lives into a crowded loop */
    uint32_t source;
    uint32_t offspring; /* how many such values are made from this one */
    uint32_t copy;      /* the latest, in the block at hand */
    uint32_t copy_time;
} Origin;

enum { COPY_LIFE = 16 }; /* in instructions */

/* The one VGPR that it reads, or 0 if it is not so simple. */
static uint32_t only_source(const MirFunc *func, MirInst *inst)
{
    if (is_pseudo(inst->opcode) || isa_format(inst->opcode) != FORMAT_VOP2 || inst->properties ||
        inst->result_count != 1 || !is_basic_encoding(inst->encoding) ||
        inst->operands[0].operand.size != 1 || isa_traits(inst->opcode) & TRAIT_ACCUMULATES)
        return 0;
    uint32_t found = 0;
    mir_each_source (source, inst) {
        if (source->operand.kind == OPERAND_REGISTER || (found && is_virtual(source)))
            return 0;
        if (is_virtual(source))
            found = source->operand.value;
    }
    const VirtualRegister *registers = func->registers.data,
                          *result = &registers[inst->operands[0].operand.value];
    bool is_plain =
        result->tuple_size == 1 && !result->is_variable && !registers[found].is_variable;
    return is_plain && registers[found].bank == BANK_VGPR ? found : 0;
}

static void find_origins(Scheduler *s, Origin *origins)
{
    vec_each (block, &s->func->blocks) {
        vec_each (inst, &(*block)->insts) {
            uint32_t source = only_source(s->func, *inst);
            if (!source || !s->marks[(*inst)->operands[0].operand.value])
                continue;
            Origin *origin = &origins[(*inst)->operands[0].operand.value];
            origin->definer = *inst;
            origin->source = source;
            origins[source].offspring++;
        }
    }
}

static void rematerialise_source(MirFunc *func, Origin *origins, MirOperand *source, uint32_t time,
                                 MirInstVec *out)
{
    Origin *origin = &origins[source->operand.value];
    if (!origin->definer || origins[origin->source].offspring < 2)
        return;
    if (!origin->copy || origin->copy_time + COPY_LIFE < time) {
        Arena *arena = &func->job->arena;
        MirInst *copy =
            arena_copy(arena, origin->definer,
                       sizeof(MirInst) + origin->definer->operand_count * sizeof(MirOperand));
        origin->copy = copy->operands[0].operand.value =
            mir_new_registers(func, BANK_VGPR, 1).value;
        vec_push(arena, out, copy);
    }
    origin->copy_time = time;
    source->operand.value = origin->copy;
}

static void rematerialise_in_block(MirFunc *func, Origin *origins, MirBlock *block, uint32_t *time)
{
    MirInstVec out = {0};
    *time += COPY_LIFE + 1;
    for (MirInst **first = block->insts.data, **last = first + block->insts.count, **end;
         first < last; first = end) {
        for (end = first + 1; end < last && (*end)->properties & MIR_GLUED;)
            end++;
        ++*time;
        for (MirInst **inst = first; inst < end; inst++) {
            mir_each_source (source, *inst) {
                if (is_virtual(source) && source->operand.size == 1)
                    rematerialise_source(func, origins, source, *time, &out);
            }
        }
        for (MirInst **inst = first; inst < end; inst++)
            vec_push(&func->job->arena, &out, *inst);
    }
    block->insts = out;
}

bool rematerialise_cheap_values(Scheduler *s, const MirBlockVec *crowded)
{
    MirFunc *func = s->func;
    Origin *origins = arena_array(s->arena, Origin, func->registers.count);
    vec_each (block, crowded) {
        vec_each (id, &((*block)->loop ? (*block)->loop->header : *block)->live_in)
            s->marks[*id] = REGISTER_IS_LIVE;
    }
    find_origins(s, origins);

    uint32_t count = func->registers.count, time = 0;
    memset(s->marks, 0, count);
    vec_each (block, &func->blocks)
        rematerialise_in_block(func, origins, *block, &time);
    if (func->registers.count == count)
        return false;
    mir_remove_dead_code(func);
    mir_find_liveness(func);
    return true;
}
