/* Explains a shortage of vector registers: where the most are needed, and what is in them. */
#include <stdlib.h>

#include "regalloc/allocator.h"

enum { MOST_NOTES = 10 };

/* The live registers that one line of the input defines. */
typedef struct {
    uint32_t location, count;
} Holding;

static void set_live(const Allocator *a, bool *is_live, const MirOperand *operand, bool value)
{
    for (unsigned i = 0; is_in_bank(a, operand) && i < operand->operand.size; i++)
        is_live[operand->operand.value + i] = value;
}

/* Those that are live before the instruction or after it. */
static bool *live_at_peak(const Allocator *a)
{
    bool *is_live = arena_array(a->arena, bool, a->func->registers.count);
    const MirBlock *block = a->peak_block;
    vec_each (id, &block->live_out)
        is_live[*id] = a->func->registers.data[*id].bank == a->bank;
    for (uint32_t i = block->insts.count; i-- > 0;) {
        MirInst *inst = block->insts.data[i];
        mir_each_result (result, inst)
            set_live(a, is_live, result, inst == a->peak && a->peak_is_after);
        if (inst == a->peak && a->peak_is_after)
            break;
        mir_each_source (source, inst)
            set_live(a, is_live, source, true);
        if (inst == a->peak)
            break;
    }
    return is_live;
}

static int by_location(const void *first, const void *second)
{
    const Holding *x = first, *y = second;
    return (x->location > y->location) - (x->location < y->location);
}

static int by_count(const void *first, const void *second)
{
    const Holding *x = first, *y = second;
    return x->count != y->count ? (x->count < y->count) - (x->count > y->count) : by_location(x, y);
}

static uint32_t join_holdings(Holding *holdings, uint32_t count)
{
    uint32_t joined = 0;
    qsort(holdings, count, sizeof *holdings, by_location);
    for (uint32_t i = 0; i < count; i++) {
        if (joined && holdings[joined - 1].location == holdings[i].location)
            holdings[joined - 1].count++;
        else
            holdings[joined++] = holdings[i];
    }
    qsort(holdings, joined, sizeof *holdings, by_count);
    return joined;
}

static uint32_t find_holdings(const Allocator *a, Holding *holdings)
{
    bool *is_live = live_at_peak(a);
    uint32_t count = 0;
    vec_each (block, &a->func->blocks) {
        vec_each (inst, &(*block)->insts) {
            mir_each_result (result, *inst) {
                mir_each_register (id, result) {
                    if (is_live[id])
                        holdings[count++] = (Holding){(*inst)->location, 1};
                    is_live[id] = false;
                }
            }
        }
    }
    return join_holdings(holdings, count);
}

static Location place_of(const MirFunc *func, uint32_t offset)
{
    return offset == NO_OFFSET ? func->location : (Location){func->location.source, offset};
}

static const char *registers_word(const Allocator *a, uint32_t count)
{
    static const char *const words[BANK_COUNT][2] = {
        {"SGPRs", "SGPR"}, {"VGPRs", "VGPR"}, {"AGPRs", "AGPR"}};
    return words[a->bank][count == 1];
}

static void note_holdings(const Allocator *a)
{
    Job *job = a->func->job;
    Holding *holdings = arena_array_raw(a->arena, Holding, a->func->registers.count);
    uint32_t count = find_holdings(a, holdings), others = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i >= MOST_NOTES)
            others += holdings[i].count;
        else
            report(job, SEVERITY_NOTE, place_of(a->func, holdings[i].location),
                   "live there: %u %s for %s", holdings[i].count,
                   registers_word(a, holdings[i].count),
                   holdings[i].location == NO_OFFSET ? "the function's inputs" : "this");
    }
    if (others)
        report(job, SEVERITY_NOTE, NOWHERE, "live there: %u %s for other values", others,
               registers_word(a, others));
}

void fail_for_shortage(const Allocator *a, const char *problem, const MirInst *misfit)
{
    static const char *const causes[] = {
        [LIMITED_BY_PROCESSOR] = "the processor",
        [LIMITED_BY_WORKGROUP] = "the size of its work-group",
        [LIMITED_BY_WAVES_ATTRIBUTE] = "\"amdgpu-waves-per-eu\"",
        [LIMITED_BY_VGPR_ATTRIBUTE] = "\"amdgpu-num-vgpr\"",
        [LIMITED_BY_MAX_VGPRS] = "-max-vgprs",
        [LIMITED_BY_MIN_OCCUPANCY] = "-min-occupancy",
    };
    const MirFunc *func = a->func;
    uint32_t limit = func->limits[a->bank];
    report(func->job, SEVERITY_ERROR, place_of(func, a->peak ? a->peak->location : NO_OFFSET),
           "@%.*s %s: the pressure is highest here, at %u %s, and %s leaves %u",
           STR_ARGS(func->name), problem, a->demand, registers_word(a, a->demand),
           causes[func->limit_cause], limit);
    if (a->peak)
        note_holdings(a);
    if (func->has_calls && a->demand <= limit)
        report(func->job, SEVERITY_NOTE, NOWHERE,
               "what lives across a call needs a VGPR that callees preserve; the first is v40");
    if (misfit)
        report(func->job, SEVERITY_NOTE, place_of(func, misfit->location),
               "this needs more than that by itself");
    job_abandon(func->job);
}
