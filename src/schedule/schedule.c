/* Scheduling, in two phases.  First, blocks whose pressure would cost occupancy are reordered for
 * fewer registers.  The worst block then sets the occupancy, and every block may spend the
 * registers that this leaves on hiding latency.  Blocks with matrix instructions or hints go to the
 * list scheduler for that, and all others take a quicker way.
 */
#include "schedule/schedule.h"
#include "schedule/scheduler.h"

/* Registers that allocation needs beyond the pressure, to align tuples without copies. */
enum {
    VECTOR_SLACK = 2,
    SLACK_FOR_TUPLES = 4,
    SLACK_AGAINST_SPILLS = 6,
    SCALAR_SLACK = 24,
    SHORTEST_BLOCK = 3
};

enum {
    WITH_AGPRS = 2 * BANK_SIZE - 16, /* the pressure that both files can take without spills */
    MOST_RELIEF = 48, /* that another order or rematerialisation is likely to give a listed block */
};

static int32_t vectors_for_waves(const MirFunc *func, unsigned waves)
{
    return (int32_t)MIN(
        target_vgprs_for_waves(func->target, MAX(MIN(waves, func->useful_waves), 1)),
        func->limits[BANK_VGPR]);
}

static unsigned waves_for_vectors(const MirFunc *func, int32_t registers)
{
    return MIN(target_waves_for_vgprs(func->target, (unsigned)registers), func->useful_waves);
}

/* The most registers that cost no more occupancy than `pressure` does.  Those beyond v255 need
 * s_set_vgpr_msb, so they are used only if the pressure demands it. */
static int32_t vector_allowance(const MirFunc *func, int32_t pressure)
{
    int32_t file =
        pressure > BANK_SIZE ? (int32_t)mir_bank_size(func->target, BANK_VGPR) : BANK_SIZE;
    unsigned waves = target_waves_for_vgprs(func->target, (unsigned)MIN(pressure, file));
    return MIN(vectors_for_waves(func, waves), file);
}

/* How many of the first so many VGPRs need not be saved and restored. */
static int32_t unsaved_among(const MirFunc *func, int32_t registers)
{
    int32_t count = registers;
    for (int32_t reg = 0; mir_must_save(func, BANK_VGPR) && reg < registers; reg++)
        count -= set_has(&func->convention->preserved[BANK_VGPR], (unsigned)reg);
    return count;
}

/* Whether the block may spill, or has so many temporaries, that it is worth trying every order. */
static bool is_crowded(const MirFunc *func, BlockPressure pressure)
{
    enum { MANY_TEMPORARIES = 48 };
    int32_t highest = pressure.highest.of[VECTORS],
            temporaries = highest - pressure.at_entry.of[VECTORS];
    bool may_spill = highest + SLACK_AGAINST_SPILLS > (int32_t)func->limits[BANK_VGPR];
    return temporaries >
           (may_spill || func->strategy.is_thorough ? SLACK_AGAINST_SPILLS : MANY_TEMPORARIES);
}

static BlockPressure relieve(Scheduler *s, MirBlock *block, Pressure before, unsigned file,
                             Tactic tactic)
{
    MirInstVec original = block->insts;
    order_for_pressure(s, block, file, tactic);
    BlockPressure relieved = measure_pressure(s, block);
    if (file == VECTORS && is_crowded(s->func, relieved)) {
        order_eagerly(s, block, relieved);
        relieved = measure_pressure(s, block);
    }
    if (relieved.highest.of[file] < before.of[file] &&
        (file == VECTORS || relieved.highest.of[VECTORS] <= before.of[VECTORS]))
        return relieved;
    block->insts = original;
    return measure_pressure(s, block);
}

/* Whether more is live at the block's start than fits, and the block adds too little for its order
 * to matter. */
static bool is_hopeless(const MirFunc *func, BlockPressure pressure, unsigned file)
{
    int32_t at_entry = pressure.at_entry.of[file];
    return at_entry > (int32_t)func->limits[file == VECTORS ? BANK_VGPR : BANK_SGPR] &&
           pressure.highest.of[file] - at_entry <= SLACK_AGAINST_SPILLS;
}

/* The pressure that a new order must improve on.  One that spills fewer SGPRs may use more VGPRs,
 * as far as those cost no occupancy. */
static Pressure to_beat(Pressure highest, unsigned file, Pressure limit)
{
    if (file == SCALARS)
        highest.of[VECTORS] = MAX(highest.of[VECTORS], limit.of[VECTORS] - SLACK_AGAINST_SPILLS);
    return highest;
}

/* Reorders the block if its pressure passes `limit`, unless all of that is live at its start.
 * Returns the new pressure. */
static BlockPressure keep_within(Scheduler *s, MirBlock *block, Pressure limit)
{
    bool is_listed = s->plans[block->index].is_listed && s->func->optimise;
    BlockPressure pressure = is_listed ? order_lazily(s, block) : measure_pressure(s, block);
    s->func->needs_agprs |= is_listed && mir_can_choose_agprs(s->func) &&
                            pressure.highest.of[VECTORS] > BANK_SIZE + MOST_RELIEF;
    if (s->func->needs_agprs && pressure.highest.of[VECTORS] <= WITH_AGPRS)
        return pressure;
    Pressure free_of_cost = limit;
    if (s->func->strategy.keeps_order || is_listed)
        limit.of[VECTORS] = (int32_t)s->func->limits[BANK_VGPR];
    for (unsigned file = FILE_COUNT; s->func->optimise && file-- > 0;) {
        int32_t highest = pressure.highest.of[file];
        if (highest + VECTOR_SLACK > limit.of[file] && highest > pressure.at_entry.of[file] &&
            block->insts.count >= SHORTEST_BLOCK && !is_hopeless(s->func, pressure, file))
            pressure =
                relieve(s, block, to_beat(pressure.highest, file, free_of_cost), file, DEPTH_FIRST);
    }
    if (s->func->optimise && is_crowded(s->func, pressure) &&
        pressure.highest.of[VECTORS] > limit.of[VECTORS])
        pressure = relieve(s, block, pressure.highest, VECTORS, KEEP_ORDER);
    return pressure;
}

static Scheduler new_scheduler(MirFunc *func, BlockPlan *plans)
{
    Arena *arena = &func->job->brief;
    Scheduler s = {.func = func,
                   .arena = arena,
                   .marks = arena_array(arena, uint8_t, func->registers.count),
                   .plans = plans,
                   .most_vectors = (int32_t)func->limits[BANK_VGPR] - SLACK_AGAINST_SPILLS,
                   .timeline.arena = arena};
    if (!func->optimise)
        return s;

    uint32_t longest = 0;
    vec_each (block, &func->blocks) {
        longest = MAX(longest, (*block)->insts.count);
        s.has_listed_blocks |= plans[(*block)->index].is_listed;
    }
    s.times = arena_array(arena, RegisterTimes, func->registers.count);
    s.inst_slots = arena_array_raw(arena, uint32_t, longest);
    s.reordered = arena_array_raw(arena, MirInst *, longest);
    return s;
}

/* The live SGPRs of a block, some more for hiding latency, and two exec masks for each block that
 * may hold lanes back around it. */
static uint32_t expect_sgprs(const Scheduler *s, const BlockPressure *pressures, int32_t limit)
{
    enum { FOR_LATENCY = 16 };
    uint32_t *depths = arena_array(s->arena, uint32_t, s->func->blocks.count);
    uint32_t most = 0, mask_size = s->func->target->wave_size / 32;
    vec_each (at, &s->func->blocks) {
        const MirBlock *block = *at;
        int32_t live = pressures[block->index].highest.of[SCALARS];
        uint32_t depth = depths[block->index] =
            (block->outer_dominator ? depths[block->outer_dominator->index] : 0) +
            (block->successor_count == 2 || mir_is_loop_header(block));
        most = MAX(most, MAX(live, MIN(live + FOR_LATENCY, limit)) + 2 * mask_size * (depth + 1));
    }
    return most;
}

/* Lowers each block's pressure, and returns the register limit of the occupancy that the worst
 * block allows. */
static Pressure lower_pressure(Scheduler *s, BlockPressure *pressures)
{
    MirFunc *func = s->func;
    Pressure limit = {
        {[SCALARS] = (int32_t)func->limits[BANK_SGPR] - SCALAR_SLACK,
         [VECTORS] = unsaved_among(func, vectors_for_waves(func, func->useful_waves))}};
    vec_each (block, &func->blocks) {
        Pressure highest = (pressures[(*block)->index] = keep_within(s, *block, limit)).highest;
        if (highest.of[VECTORS] > limit.of[VECTORS])
            limit.of[VECTORS] =
                MAX(unsaved_among(func, vector_allowance(func, highest.of[VECTORS])),
                    MIN(highest.of[VECTORS], (int32_t)func->limits[BANK_VGPR]));
    }
    func->expected_sgprs = expect_sgprs(s, pressures, limit.of[SCALARS]);
    return limit;
}

/* Whether a loop's block would spill, or leave its tuples no room within its occupancy. */
static bool needs_relief(const Scheduler *s, const MirBlock *block, int32_t pressure)
{
    const MirFunc *func = s->func;
    if (func->needs_agprs)
        return pressure > WITH_AGPRS;
    if (s->plans[block->index].is_listed &&
        pressure + SLACK_FOR_TUPLES > vector_allowance(func, pressure))
        return true;
    return pressure + VECTOR_SLACK > (int32_t)func->limits[BANK_VGPR];
}

/* The VGPR limit of the occupancy that the matrix loops alone would allow; INT32_MAX if there are
 * none. */
static int32_t allowance_of_listed_loops(const Scheduler *s, const BlockPressure *pressures)
{
    int32_t most = 0;
    vec_each (block, &s->func->blocks) {
        if ((*block)->loop && s->plans[(*block)->index].is_listed)
            most = MAX(most, pressures[(*block)->index].highest.of[VECTORS]);
    }
    return most && most < BANK_SIZE ? vector_allowance(s->func, most) : INT32_MAX;
}

/* Rematerialises in loops that are short of VGPRs, and in any other block that would alone cost
 * occupancy, such as a peeled iteration. */
static bool relieve_crowded_blocks(Scheduler *s, const BlockPressure *pressures)
{
    const MirFunc *func = s->func;
    int32_t allowance = s->has_listed_blocks ? allowance_of_listed_loops(s, pressures) : INT32_MAX;
    MirBlockVec crowded = {0};
    vec_each (at, &func->blocks) {
        MirBlock *block = *at;
        int32_t pressure = pressures[block->index].highest.of[VECTORS];
        bool is_new = !crowded.count || vec_last(&crowded)->loop != block->loop;
        if (block->loop ? is_new && needs_relief(s, block, pressure)
                        : pressure + VECTOR_SLACK > allowance)
            vec_push(s->arena, &crowded, block);
    }
    return crowded.count && !func->changes_lanes && !func->changes_float_mode &&
           rematerialise_cheap_values(s, &crowded);
}

/* A rough time for one wave, in issue slots.  Loads go in batches as large as the registers and the
 * wait counter allow, and each batch pays the latency once.  The transfer itself, through a pipe
 * that other waves share, takes the same time however they are batched. */
static uint32_t estimate_time(const MirFunc *func, const MirBlock *block, BlockPressure pressure,
                              int32_t registers)
{
    enum { MOST_IN_FLIGHT = 63, SHARING = 2 };
    int32_t held = (pressure.at_entry.of[VECTORS] + pressure.highest.of[VECTORS]) / 2;
    uint32_t batches = (uint32_t)divide_up(pressure.loaded_slowly,
                                           (uint64_t)MAX(registers - held - VECTOR_SLACK, 4));
    batches = MAX(batches, (uint32_t)divide_up(pressure.slow_loads, MOST_IN_FLIGHT));
    const InstTiming *load = &isa_machine_model(func->target)->classes[TIMED_AS_VECTOR_MEMORY];
    return block->insts.count + SHARING * load->busy * pressure.loaded_slowly +
           batches * load->latency;
}

/* Whether throughput rises by a tenth.  `time` and `waves` are ratios of new to old. */
static bool gets_more_done(double time, double waves)
{
    return 1.1 * time < waves;
}

/* Whether the time saved is worth the waves lost, both given as ratios of new to old.  The time
 * must fall by a quarter, and to the square root of the waves: by 29% for half of them.  On RDNA,
 * latency dominates every estimate, so throughput itself must rise. */
static bool is_worth_waves(const MirFunc *func, double time, double waves)
{
    bool has_long_latency = func->target->properties.latency_class == LATENCY_CLASS_RDNA;
    return time <= 0.75 && (has_long_latency ? gets_more_done(time, waves) : time * time <= waves);
}

/* Fewer waves with more loads in flight may keep a SIMD as busy, and each then finishes sooner. */
static int32_t trade_occupancy(const MirFunc *func, const MirBlock *block, BlockPressure pressure,
                               int32_t registers)
{
    enum { FEWEST_WAVES = 2 };
    unsigned most_waves = waves_for_vectors(func, registers);
    uint32_t best_time = estimate_time(func, block, pressure, registers);
    unsigned best_waves = most_waves;
    for (unsigned waves = most_waves - 1; waves >= FEWEST_WAVES; waves--) {
        int32_t more = vectors_for_waves(func, waves);
        double time = estimate_time(func, block, pressure, more), share = time / best_time;
        if (is_worth_waves(func, share, (double)waves / best_waves)) {
            best_time = (uint32_t)time;
            best_waves = waves;
            registers = more;
        }
    }
    return registers;
}

static int32_t registers_for_loads(const Scheduler *s, const BlockPressure *pressures,
                                   int32_t registers)
{
    enum { MANY_DWORDS = 32 };
    const MirFunc *func = s->func;
    int32_t most = registers;
    vec_each (block, &func->blocks) {
        if (((*block)->loop || func->blocks.count == 1) && !s->plans[(*block)->index].is_listed &&
            pressures[(*block)->index].loaded_slowly >= MANY_DWORDS)
            most = MAX(most, trade_occupancy(func, *block, pressures[(*block)->index], registers));
    }
    return most;
}

/* A pressure beyond the VGPRs leaves room for only one wave, which may then use the AGPRs as well.
 * Not every value can go there, so only some of them are spent on hiding latency. */
static void count_in_agprs(Scheduler *s, const BlockPressure *pressures)
{
    enum { FOR_LATENCY = 96 };
    int32_t most = 0;
    vec_each (block, &s->func->blocks)
        most = MAX(most, pressures[(*block)->index].highest.of[VECTORS]);
    s->func->needs_agprs = mir_can_choose_agprs(s->func) && most + VECTOR_SLACK > BANK_SIZE;
    if (s->func->needs_agprs)
        s->most_vectors = MIN(most + FOR_LATENCY, WITH_AGPRS);
}

/* The pressure that hiding latency may reach, if the function is to keep to `allowance`. */
static Pressure usable(const Scheduler *s, Pressure allowance)
{
    int32_t *vectors = &allowance.of[VECTORS];
    int32_t slack = s->has_listed_blocks ? SLACK_FOR_TUPLES : VECTOR_SLACK;
    *vectors = s->func->needs_agprs ? s->most_vectors : MIN(*vectors - slack, s->most_vectors);
    return allowance;
}

/* Runs the list scheduler on its blocks that are in loops, or on a function's only block, and sums
 * their times. */
static ListedOrder list_hot_blocks(Scheduler *s, const BlockPressure *pressures, Pressure allowance,
                                   BlockPlan *plans)
{
    ListedOrder total = {0};
    vec_each (block, &s->func->blocks) {
        BlockPlan *plan = &plans[(*block)->index];
        if (!plan->is_listed || !((*block)->loop || s->func->blocks.count == 1))
            continue;
        plan->order = order_by_list(s, *block, pressures[(*block)->index], usable(s, allowance));
        total.time += plan->order.time;
        total.least_time += plan->order.least_time;
    }
    return total;
}

/* Gives up steps of occupancy if the registers that this brings remove enough stalls. */
static Pressure weigh_listed_blocks(Scheduler *s, const BlockPressure *pressures,
                                    Pressure allowance)
{
    enum { MOST_STEPS = 2 };
    const MirFunc *func = s->func;
    ListedOrder present = list_hot_blocks(s, pressures, allowance, s->plans);
    double waves = waves_for_vectors(func, allowance.of[VECTORS]);
    double before = present.time;
    Pressure more = allowance;
    for (unsigned step = 0; step < MOST_STEPS && func->is_entry && !func->strategy.keeps_occupancy;
         step++) {
        more.of[VECTORS] = vector_allowance(func, more.of[VECTORS] + 1);
        double share = waves_for_vectors(func, more.of[VECTORS]) / waves;
        if (!present.time || share >= 1 || !gets_more_done(present.least_time / before, share))
            break;
        BlockPlan *plans = arena_copy(s->arena, s->plans, func->blocks.count * sizeof *plans);
        if (gets_more_done(list_hot_blocks(s, pressures, more, plans).time / before, share)) {
            s->plans = plans;
            return more;
        }
    }
    return allowance;
}

/* Caps the limit at what the block can use.  The wait counter tells only a few reads of LDS apart,
 * so more of them in flight gain nothing. */
static Pressure useful_part(Pressure limit, BlockPressure pressure)
{
    enum { FOR_LDS_AND_ARITHMETIC = 64 };
    int32_t from_memory = (int32_t)(pressure.loaded[VECTORS] - pressure.read_from_lds);
    limit.of[VECTORS] =
        MIN(limit.of[VECTORS], pressure.highest.of[VECTORS] + from_memory + FOR_LDS_AND_ARITHMETIC);
    return limit;
}

static void hide_latency(Scheduler *s, MirBlock *block, BlockPressure pressure, Pressure limit)
{
    const BlockPlan *plan = &s->plans[block->index];
    if (plan->is_listed) {
        block->insts.data =
            (plan->order.insts ? plan->order : order_by_list(s, block, pressure, limit)).insts;
        block->insts.capacity = block->insts.count;
    } else if (block->insts.count >= SHORTEST_BLOCK) {
        order_for_latency(s, block, pressure, useful_part(limit, pressure));
    }
}

static void order_blocks(MirFunc *func, BlockPlan *plans)
{
    Scheduler s = new_scheduler(func, plans);
    BlockPressure *pressures = arena_array_raw(s.arena, BlockPressure, func->blocks.count);
    Pressure limit = lower_pressure(&s, pressures);
    if (!func->optimise)
        return;
    if (relieve_crowded_blocks(&s, pressures)) {
        s = new_scheduler(func, plans);
        limit = lower_pressure(&s, pressures);
    }

    if (func->strategy.ignores_latency)
        return;
    if (!func->strategy.keeps_occupancy)
        limit.of[VECTORS] = registers_for_loads(&s, pressures, limit.of[VECTORS]);
    for (unsigned i = 0; i < func->strategy.occupancy_steps; i++)
        limit.of[VECTORS] = vector_allowance(func, limit.of[VECTORS] + 1);
    if (s.has_listed_blocks) {
        count_in_agprs(&s, pressures);
        limit = weigh_listed_blocks(&s, pressures, limit);
    }
    limit = usable(&s, limit);
    vec_each (block, &func->blocks)
        hide_latency(&s, *block, pressures[(*block)->index], limit);
}

void schedule_function(MirFunc *func)
{
    BlockPlan *plans = arena_array(&func->job->brief, BlockPlan, func->blocks.count);
    vec_each (block, &func->blocks)
        plan_block(func, *block, &plans[(*block)->index]);
    order_blocks(func, plans);
    for (uint32_t i = 0; i < func->blocks.count; i++) {
        vec_each (inst, &plans[i].loosened)
            (*inst)->properties = MIR_BOUNDARY;
    }
}
