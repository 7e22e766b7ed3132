/* Which counters an instruction raises, and which registers stay held until they fall.
 *
 * Source: the ISA guides, "Data Dependency Resolution", and llc 22's si-insert-waitcnts.
 */
#include "finish/scoreboard.h"

enum { FIRST_POSITION_TARGET = 12, LAST_POSITION_TARGET = 16, FIRST_PARAMETER_TARGET = 32 };

unsigned result_kinds(const Target *target, const Inst *inst)
{
    Opcode opcode = inst->opcode;
    if (isa_format(opcode) != FORMAT_MIMG)
        return isa_format(opcode) == FORMAT_FLAT ? 0 : RESULT_PLAIN;
    const Signature *signature = isa_signature(target, opcode);
    if (signature->rules & RULE_RAY)
        return RESULT_RAY;
    /* GFX11.5 may serve a plain sample like a load, which then overtakes other samples. */
    if (target_has(target, FEATURE_POINT_SAMPLE_ACCELERATION) &&
        (opcode == OP_IMAGE_SAMPLE || opcode == OP_IMAGE_SAMPLE_L || opcode == OP_IMAGE_SAMPLE_LZ))
        return RESULT_SAMPLE | RESULT_PLAIN;
    /* LLVM's releases disagree on which kind this is on GFX11, so it counts as both. */
    if (signature->rules & RULE_MSAA && target_has(target, FEATURE_MSAA_LOAD_EITHER_ORDER))
        return RESULT_SAMPLE | RESULT_PLAIN;
    return signature->traits & TRAIT_SAMPLES || signature->rules & RULE_MSAA ? RESULT_SAMPLE
                                                                             : RESULT_PLAIN;
}

static void issue_with_results(Scoreboard *board, Counter counter, unsigned events,
                               const Access *access, unsigned results)
{
    scoreboard_issue(board, counter, events);
    vec_each (range, &access->writes)
        scoreboard_hold(board, counter, *range, results);
}

/* The data of exports and GDS operations is read some time after they issue. */
static void issue_with_sources(Scoreboard *board, unsigned events, const Access *access)
{
    scoreboard_issue(board, COUNTER_EXPORT, events);
    vec_each (range, &access->reads) {
        if (range->first >= REG_VGPR0)
            scoreboard_hold(board, COUNTER_EXPORT, *range, 0);
    }
}

/* Until its address is translated an access may be replayed, so its sources and exec must stay.
 * The hardware waits by itself when a wave turns from scalar to vector memory, or back. */
static void record_translation(Scoreboard *board, unsigned events, const Access *access)
{
    if (!target_has(board->target, FEATURE_ASYNC_COUNTERS))
        return;
    unsigned earlier = board->events[COUNTER_TRANSLATION];
    if (events == EVENT_TRANSLATE_SCALAR ? !(earlier & EVENT_TRANSLATE_SCALAR)
                                         : earlier == EVENT_TRANSLATE_SCALAR) {
        board->finished[COUNTER_TRANSLATION] = board->issued[COUNTER_TRANSLATION];
        board->events[COUNTER_TRANSLATION] = 0;
    }
    scoreboard_issue(board, COUNTER_TRANSLATION, events);
    vec_each (range, &access->reads)
        scoreboard_hold(board, COUNTER_TRANSLATION, *range, 0);
}

unsigned scoreboard_implied_translations(const Scoreboard *board, WaitCounts wait)
{
    unsigned events = board->events[COUNTER_TRANSLATION];
    if (!target_has(board->target, FEATURE_ASYNC_COUNTERS))
        return NO_WAIT;
    if (events == EVENT_TRANSLATE_SCALAR && wait.counts[COUNTER_SCALAR] == 0)
        return 0;
    return events == EVENT_TRANSLATE_LOAD ? wait.counts[COUNTER_LOAD] : NO_WAIT;
}

static void record_cache_control(Scoreboard *board, Opcode opcode)
{
    if (opcode == OP_GLOBAL_INV)
        scoreboard_issue(board, COUNTER_LOAD, EVENT_INVALIDATE);
    else if (opcode == OP_GLOBAL_WB || opcode == OP_GLOBAL_WBINV)
        scoreboard_issue(board, COUNTER_STORE, EVENT_VMEM);
    else if (opcode == OP_BUFFER_WBL2)
        scoreboard_issue(board, COUNTER_LOAD, EVENT_VMEM);
}

static bool flat_may_reach(const CodeInst *inst, unsigned spaces)
{
    return isa_format(inst->inst.opcode) == FORMAT_FLAT &&
           (!inst->memory.reaches || inst->memory.reaches & spaces);
}

static void record_vector_memory(Scoreboard *board, const CodeInst *each, const Access *access)
{
    const Target *target = board->target;
    const Inst *inst = &each->inst;
    Format format = isa_format(inst->opcode);
    uint32_t traits = isa_traits(inst->opcode);
    if (format == FORMAT_TENSOR) /* Its own unit replays it, and only its author waits for it. */
        return;
    if (access->reads.count > 1 || traits & (TRAIT_LOADS | TRAIT_STORES)) /* more than exec */
        record_translation(board,
                           access->writes.count ? EVENT_TRANSLATE_LOAD
                                                : EVENT_TRANSLATE_LOAD | EVENT_TRANSLATE_OTHER,
                           access);
    if (traits & TRAIT_ASYNC) /* Only their author waits for them. */
        return;
    if (!(traits & (TRAIT_LOADS | TRAIT_STORES)) && format != FORMAT_MIMG) {
        record_cache_control(board, inst->opcode);
        return;
    }
    unsigned results = result_kinds(target, inst);
    bool may_use_lds = flat_may_reach(each, REACHES_LOCAL) && !target_has(target, FEATURE_TG_SPLIT);
    unsigned events = EVENT_VMEM | (may_use_lds ? EVENT_FLAT : 0);
    Counter counter = COUNTER_LOAD;
    if (traits & TRAIT_STORES && !access->writes.count && target_has(target, FEATURE_STORE_COUNTER))
        counter = COUNTER_STORE;
    else if (results > RESULT_PLAIN && target_has(target, FEATURE_SPLIT_COUNTERS))
        counter = results == RESULT_RAY ? COUNTER_BVH : COUNTER_SAMPLE;
    if (counter == COUNTER_STORE &&
        (format == FORMAT_SCRATCH || flat_may_reach(each, REACHES_PRIVATE)))
        events |= EVENT_SCRATCH_STORE;
    issue_with_results(board, counter, events, access, results);
    if (traits & TRAIT_STORES && target_has(target, FEATURE_STORES_HOLD_DATA)) {
        scoreboard_issue(board, COUNTER_EXPORT, EVENT_STORE_DATA);
        scoreboard_hold(board, COUNTER_EXPORT, range_of(inst, SLOT_DATA), 0);
    }
    if (transfers_lds(target, inst))
        scoreboard_hold(board, counter,
                        (RegisterRange){PLACE_LDS + bit_width(each->memory.lds_classes), 1, 0}, 0);
    if (may_use_lds)
        issue_with_results(board, COUNTER_DS, EVENT_LDS | EVENT_FLAT, access, 0);
}

static Counter scalar_counter(const Target *target)
{
    return target_has(target, FEATURE_SPLIT_COUNTERS) ? COUNTER_SCALAR : COUNTER_DS;
}

static void record_scalar_memory(Scoreboard *board, const CodeInst *inst, const Access *access)
{
    Counter counter = scalar_counter(board->target);
    record_translation(board, EVENT_TRANSLATE_SCALAR, access);
    issue_with_results(board, counter, EVENT_SMEM, access, 0);
    if (inst->memory.reaches & REACHES_GLOBAL &&
        memory_passing(load_role(inst->memory), MEMORY_STORE) != PASS_ALWAYS)
        scoreboard_hold(board, counter, (RegisterRange){PLACE_GLOBAL_MEMORY, 1, 0}, 0);
}

static void record_scalar(Scoreboard *board, Opcode opcode, const Access *access)
{
    switch (opcode) {
    case OP_S_SENDMSG:
    case OP_S_SENDMSGHALT:
    case OP_S_SENDMSG_RTN_B32:
    case OP_S_SENDMSG_RTN_B64:
        issue_with_results(board, scalar_counter(board->target), EVENT_MESSAGE, access, 0);
        break;
    case OP_S_GET_BARRIER_STATE:
        issue_with_results(board, COUNTER_SCALAR, EVENT_SMEM, access, 0);
        break;
    case OP_S_BARRIER_SIGNAL_ISFIRST:
    case OP_S_BARRIER_LEAVE:
        issue_with_results(board, COUNTER_SCALAR, EVENT_BARRIER_STATE, access, 0);
        break;
    default:
        break;
    }
}

static unsigned export_event(unsigned target)
{
    if (target >= FIRST_PARAMETER_TARGET)
        return EVENT_EXPORT_PARAMETER;
    return target >= FIRST_POSITION_TARGET && target <= LAST_POSITION_TARGET ? EVENT_EXPORT_POSITION
                                                                             : EVENT_EXPORT_COLOUR;
}

void scoreboard_record(Scoreboard *board, const CodeInst *each, const Access *access)
{
    const Inst *inst = &each->inst;
    switch (unit_of(inst)) {
    case UNIT_VMEM:
        record_vector_memory(board, each, access);
        break;
    case UNIT_SMEM:
        record_scalar_memory(board, each, access);
        break;
    case UNIT_SALU:
        record_scalar(board, inst->opcode, access);
        break;
    case UNIT_DS: {
        bool is_gds = inst->modifiers.flags & MODIFIER_GDS;
        if (inst->opcode != OP_DS_NOP && !(isa_traits(inst->opcode) & TRAIT_ASYNC))
            issue_with_results(board, COUNTER_DS, is_gds ? EVENT_GDS : EVENT_LDS, access, 0);
        if (is_gds)
            issue_with_sources(board, EVENT_GDS, access);
        break;
    }
    case UNIT_LDSDIR:
        issue_with_results(board, COUNTER_EXPORT, EVENT_LDS_DIRECT, access, 0);
        break;
    case UNIT_EXPORT:
        issue_with_sources(board, export_event(inst->modifiers.export_target), access);
        break;
    default:
        break;
    }
}
