/* Measures a block's register pressure in one backward sweep, which also finds each value's last
 * use and what the loads depend on.
 */
#include "schedule/scheduler.h"

/* Ends the result's live range, going backwards.  Returns the union of its dwords' REGISTER_*
 * marks. */
static unsigned define(Scheduler *s, MirOperand *result, Pressure *now)
{
    uint8_t *marks = &s->marks[result->operand.value];
    unsigned all = 0, live = 0;
    result->dying = 0;
    for (unsigned i = 0; i < result->operand.size; i++) {
        all |= marks[i];
        live += marks[i] & REGISTER_IS_LIVE;
        result->dying |= (~marks[i] & 1u) << i;
        marks[i] = 0;
    }
    now->of[file_of(s->func, result->operand.value)] -= (int32_t)live;
    return all;
}

static void use(Scheduler *s, MirOperand *source, unsigned mark, Pressure *now)
{
    uint8_t *marks = &s->marks[source->operand.value];
    uint32_t dying = 0;
    for (unsigned i = 0; i < source->operand.size; i++) {
        dying |= (~marks[i] & 1u) << i;
        marks[i] |= mark;
    }
    source->dying = dying;
    now->of[file_of(s->func, source->operand.value)] += (int32_t)count_ones(dying);
}

int32_t registers_beside_sources(MirInst *inst)
{
    if (!opcode_is_matrix(inst->opcode))
        return 0;
    mir_each_source (source, inst) {
        if (source->flags & (MIR_ACCUMULATOR | MIR_TIED) && is_virtual(source) && source->dying)
            return 0;
    }
    return inst->operands[0].operand.size;
}

static void step_back(Scheduler *s, MirInst *inst, Pressure *now, BlockPressure *block)
{
    unsigned mark = REGISTER_IS_LIVE;
    bool loads = is_awaited(inst);
    block->has_fences |= is_fence(inst);
    mir_each_result (result, inst) {
        if (!is_virtual(result))
            continue;
        mark |= define(s, result, now);
        if (!loads)
            continue;
        block->loaded[file_of(s->func, result->operand.value)] += result->operand.size;
        block->read_from_lds += isa_format(inst->opcode) == FORMAT_DS ? result->operand.size : 0;
        /* Neighbouring lanes and samples read the same texels, so those mostly come from the cache.
         */
        if (opcode_in(inst->opcode, FORMATS_VMEM) && isa_format(inst->opcode) != FORMAT_MIMG) {
            block->loaded_slowly += result->operand.size;
            block->slow_loads++;
        }
    }
    mark |= loads ? REGISTER_FEEDS_LOAD : 0;
    inst->feeds_load = mark & REGISTER_FEEDS_LOAD;
    mir_each_source (source, inst) {
        if (is_virtual(source))
            use(s, source, mark, now);
    }
    if (inst->result_count && inst->operands[0].flags & MIR_EARLY)
        block->highest.of[VECTORS] =
            MAX(block->highest.of[VECTORS], now->of[VECTORS] + registers_beside_sources(inst));
}

BlockPressure measure_pressure(Scheduler *s, const MirBlock *block)
{
    uint8_t *marks = s->marks;
    const VirtualRegister *registers = s->func->registers.data;
    const IdVec live_out = block->live_out, live_in = block->live_in;
    int32_t scalars = 0;
    vec_each (id, &live_out) {
        marks[*id] = REGISTER_IS_LIVE;
        scalars += registers[*id].bank == BANK_SGPR;
    }
    Pressure now = {{[SCALARS] = scalars, [VECTORS] = (int32_t)live_out.count - scalars}};

    BlockPressure result = {.highest = now};
    for (uint32_t i = block->insts.count; i-- > 0;) {
        step_back(s, block->insts.data[i], &now, &result);
        for (unsigned file = 0; file < FILE_COUNT; file++)
            result.highest.of[file] = MAX(result.highest.of[file], now.of[file]);
    }
    result.at_entry = now;
    vec_each (id, &live_in)
        marks[*id] = 0;
    return result;
}
