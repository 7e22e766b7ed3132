/* Gives each instruction's operands their registers; see allocator.h. */
#include "regalloc/allocator.h"

static void set_register(const Allocator *a, MirOperand *operand, unsigned reg)
{
    operand->reg = a->first + reg;
}

static void pin(Allocator *a, unsigned first, unsigned size)
{
    if (size == 1)
        set_add(&a->pinned, first);
    else
        set_add_range(&a->pinned, first, size);
}

/* Where the operand already is, whole and aligned, or NO_REGISTER. */
static unsigned current_place(const Allocator *a, Operand operand)
{
    unsigned base = a->values[operand.value].location;
    for (unsigned i = 1; i < operand.size; i++) {
        if (a->values[operand.value + i].location != base + i)
            return NO_REGISTER;
    }
    return operand.size == 1 || can_start_tuple(a, base, operand.size) ? base : NO_REGISTER;
}

/* As current_place(), but NO_REGISTER if the instruction cannot name those registers. */
static unsigned usable_place(const Allocator *a, const MirInst *inst, const MirOperand *source)
{
    unsigned base = current_place(a, source->operand);
    bool is_upper = base != NO_REGISTER && base + source->operand.size > BANK_SIZE;
    return is_upper && needs_lower_vgprs(a, inst, source) ? NO_REGISTER : base;
}

/* Brings a source's dwords into the registers from `base` on, evicting what is there.  A dword is
 * copied if `is_temporary` or if another operand needs it where it is; otherwise it moves. */
static void gather(Allocator *a, const MirOperand *source, unsigned base, bool is_temporary)
{
    uint32_t first = source->operand.value;
    pin(a, base, source->operand.size);
    for (unsigned i = 0; i < source->operand.size; i++) {
        if (a->owners[base + i] && a->owners[base + i] != first + i)
            evict(a, base + i);
    }
    for (unsigned i = 0; i < source->operand.size; i++) {
        unsigned from = a->values[first + i].location;
        bool is_held = from != NO_REGISTER && set_has(&a->pinned, from);
        if (from != base + i)
            fetch(a, first + i, base + i, is_temporary || is_held);
    }
}

static void check_fixed(Allocator *a, const MirOperand *operand)
{
    for (unsigned i = 0, reg = operand->reg - a->first; i < operand->operand.size; i++, reg++) {
        uint32_t owner = a->owners[reg];
        if (owner && owner != operand->operand.value + i && set_has(&a->pinned, reg))
            fail(a->func->job, (Location){a->func->location.source, a->inst->location},
                 "two operands ask for the same register");
    }
}

static bool is_tied(const MirInst *inst, const MirOperand *source)
{
    bool keeps_apart = inst->result_count && inst->operands[0].flags & MIR_EARLY;
    return source->flags & MIR_TIED ||
           (source->flags & MIR_ACCUMULATOR && keeps_apart && is_all_dying(source));
}

/* Whether another operand reads a tied source, so that the result cannot simply overwrite it.
 * Vector arithmetic reads before it writes, so an ordinary read of the same registers does not
 * count.  Of two tied sources, the first gets a copy, which unties it. */
static bool is_read_elsewhere(MirInst *inst, const MirOperand *source)
{
    bool reads_first =
        opcode_in(inst->opcode, FORMATS_VALU) && !(inst->operands->flags & MIR_EARLY);
    mir_each_source (other, inst) {
        Operand x = source->operand, y = other->operand;
        if (other == source || !is_virtual(other) || x.value >= y.value + y.size ||
            y.value >= x.value + x.size)
            continue;
        if (!reads_first || x.size != y.size || x.value != y.value || other->flags & MIR_TIED)
            return true;
    }
    return false;
}

/* The result takes over the source's registers, which are a copy unless the source dies. */
static void place_tied(Allocator *a, MirInst *inst, MirOperand *source)
{
    MirOperand *result = tied_result(inst, source);
    bool is_free_to_take = is_all_dying(source) && !is_read_elsewhere(inst, source);
    unsigned base = is_free_to_take ? usable_place(a, inst, source) : NO_REGISTER;
    if (result->flags & MIR_FIXED)
        base = result->reg - a->first;
    else if (base == NO_REGISTER && needs_lower_vgprs(a, inst, source))
        base =
            choose_lower(a, is_free_to_take ? source->operand : result->operand, is_free_to_take);
    else if (base == NO_REGISTER)
        base = is_free_to_take ? choose_for_source(a, source->operand)
                               : choose_for_result(a, result->operand, true);
    pin(a, base, source->operand.size);
    for (unsigned i = 0; !is_free_to_take && i < source->operand.size; i++) {
        if (a->owners[base + i])
            evict(a, base + i);
    }
    gather(a, source, base, !is_free_to_take);
    set_register(a, source, base);
    set_register(a, result, base);
    result->flags = MIR_FIXED;
    source->flags = 0;
}

/* Returns whether the source was in place, and so is done with. */
static bool hold_in_place(Allocator *a, MirInst *inst, MirOperand *source)
{
    if (is_tied(inst, source))
        return false;
    unsigned base = usable_place(a, inst, source);
    source->reg = NO_REGISTER;
    if (base == NO_REGISTER)
        return false;
    pin(a, base, source->operand.size);
    set_register(a, source, base);
    return true;
}

static void place_sources(Allocator *a, MirInst *inst)
{
    mir_each_source (source, inst) {
        if (source->flags & MIR_FIXED && is_in_bank(a, source)) {
            check_fixed(a, source);
            gather(a, source, source->reg - a->first, true);
        }
    }
    bool is_done = true;
    mir_each_source (source, inst) {
        if (is_in_bank(a, source) && !(source->flags & MIR_FIXED))
            is_done &= hold_in_place(a, inst, source);
    }
    if (is_done)
        return;
    mir_each_source (source, inst) {
        if (!is_in_bank(a, source))
            continue;
        if (is_tied(inst, source)) {
            place_tied(a, inst, source);
        } else if (source->reg == NO_REGISTER && !hold_in_place(a, inst, source)) {
            unsigned base = needs_lower_vgprs(a, inst, source)
                                ? choose_lower(a, source->operand, true)
                                : choose_for_source(a, source->operand);
            gather(a, source, base, false);
            set_register(a, source, base);
        }
    }
}

/* Moves live values out of the registers that the instruction clobbers or has as fixed results. */
static void clear_blocked(Allocator *a, MirInst *inst)
{
    for (unsigned i = 0; inst->opcode == MIR_CALL && i < a->words; i++)
        a->blocked.words[i] = ~inst->convention->preserved[a->bank].words[i];
    mir_each_result (result, inst) {
        if (is_in_bank(a, result) && result->flags & MIR_FIXED)
            set_add_range(&a->blocked, result->reg - a->first, result->operand.size);
    }
    for (unsigned word = 0; word < a->words; word++) {
        for (uint64_t at_risk = a->blocked.words[word] & a->taken.words[word]; at_risk;
             at_risk &= at_risk - 1) {
            unsigned reg = 64 * word + trailing_zeros(at_risk);
            if (a->values[a->owners[reg]].stamp != a->position || inst->opcode == MIR_ASSEMBLY)
                evict(a, reg);
        }
    }
}

static void note_dying(Allocator *a, MirInst *inst)
{
    mir_each_source (source, inst) {
        for (uint32_t dying = is_in_bank(a, source) ? source->dying : 0; dying; dying &= dying - 1)
            a->values[source->operand.value + trailing_zeros(dying)].stamp = a->position;
    }
}

static void release_sources(Allocator *a, MirInst *inst)
{
    mir_each_source (source, inst) {
        for (unsigned i = 0; is_in_bank(a, source) && i < source->operand.size; i++) {
            unsigned home = a->values[source->operand.value + i].location,
                     used = source->reg - a->first + i;
            if (source->dying >> i & 1 && home != NO_REGISTER)
                vacate(a, home);
            if (a->owners[used] == TEMPORARY)
                vacate(a, used);
        }
    }
}

static void define(Allocator *a, MirOperand *result, unsigned base)
{
    pin(a, base, result->operand.size);
    for (unsigned i = 0; i < result->operand.size; i++) {
        if (a->owners[base + i])
            evict(a, base + i);
    }
    for (unsigned i = 0; i < result->operand.size; i++)
        occupy(a, base + i, result->operand.value + i);
    set_register(a, result, base);
}

static void place_results(Allocator *a, MirInst *inst)
{
    mir_each_result (result, inst) {
        if (is_in_bank(a, result) && result->flags & MIR_FIXED)
            define(a, result, result->reg - a->first);
    }
    /* Fixed results were placed first, so that their webs now see which neighbouring registers are
     * taken. */
    mir_each_result (result, inst) {
        if (is_in_bank(a, result) && result->flags & MIR_FIXED)
            register_in_web(a, result->operand.value, result->reg - a->first);
        else if (is_in_bank(a, result) && needs_lower_vgprs(a, inst, result))
            define(a, result, choose_lower(a, result->operand, false));
        else if (is_in_bank(a, result))
            define(a, result, choose_for_result(a, result->operand, result->flags & MIR_EARLY));
    }
    mir_each_result (result, inst) {
        for (uint32_t dead = is_in_bank(a, result) ? result->dying : 0; dead; dead &= dead - 1)
            vacate(a, result->reg - a->first + trailing_zeros(dead));
    }
}

/* A copy of a dying value only renames its register, unless its web has a better one free. */
static bool rename_copy(Allocator *a, MirInst *copy)
{
    MirOperand *result = &copy->operands[0], *source = &copy->operands[1];
    if (!is_in_bank(a, result) || !is_in_bank(a, source) || !source->dying ||
        a->values[source->operand.value].location == NO_REGISTER)
        return false;
    unsigned from = a->values[source->operand.value].location;
    vacate(a, from);
    unsigned to = register_in_web(a, result->operand.value, from);
    bool is_settled = a->func->registers.data[source->operand.value].is_variable &&
                      a->values[result->operand.value].planned == NO_REGISTER;
    if (to == NO_REGISTER || a->owners[to] || is_settled)
        to = from;
    if (!result->dying)
        occupy(a, to, result->operand.value);
    set_register(a, source, from);
    set_register(a, result, result->dying ? from : to);
    return true;
}

/* A phi copy between spilled values that share a slot needs no instruction. */
static bool leave_in_memory(Allocator *a, MirInst *copy)
{
    MirOperand *result = &copy->operands[0], *source = &copy->operands[1];
    if (copy->opcode != MIR_PHI_COPY || !a->has_spills || !is_in_bank(a, result) ||
        !is_in_bank(a, source))
        return false;
    const Value *value = &a->values[source->operand.value];
    if (value->location != NO_REGISTER || value->is_constant ||
        !share_a_slot(a, result->operand.value, source->operand.value))
        return false;
    mark_spilled(a, result->operand.value);
    result->reg = source->reg = NO_REGISTER;
    return true;
}

static bool has_operand_in_bank(const Allocator *a, MirInst *inst)
{
    mir_each_operand (operand, inst) {
        if (is_in_bank(a, operand))
            return true;
    }
    return inst->opcode == MIR_CALL;
}

/* Touching a register that a load has yet to fill means waiting for the load, even if its result is
 * dead.  So such registers are avoided for a while. */
static void note_in_flight(Allocator *a, const MirOperand *result)
{
    for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++)
        a->filled_at[result->reg - a->first + i] = a->position + 2 * WHILE_IN_FLIGHT;
    for (uint32_t dead = is_in_bank(a, result) ? result->dying : 0; dead; dead &= dead - 1)
        avoid_register(a, result->reg - a->first + trailing_zeros(dead), WHILE_IN_FLIGHT);
}

/* With XNACK, adjacent loads are replayed together, and one that overwrites another's address would
 * need a gap before it.  So dying addresses are not reused within the run. */
static void avoid_addresses(Allocator *a, MirInst *load)
{
    MirInst **next =
        a->block->insts.data + (a->position - a->blocks[a->block->index].first_position);
    uint32_t following = 0, left = (uint32_t)(a->block->insts.data + a->block->insts.count - next);
    while (following < MIN(left, 16) && is_load(next[following]))
        following++;
    if (!following && !(a->output.count && is_load(vec_last(&a->output))))
        return;
    mir_each_source (source, load) {
        for (uint32_t dying = is_in_bank(a, source) ? source->dying : 0; dying; dying &= dying - 1)
            avoid_register(a, source->reg - a->first + trailing_zeros(dying), following + 1);
    }
}

static bool has_free_register(const Allocator *a)
{
    uint64_t free = 0;
    for (unsigned word = 0; word < a->words; word++)
        free |= a->allowed.words[word] & ~a->taken.words[word];
    return free;
}

/* The fast path, for arithmetic on dwords that are in registers already.  For any other instruction
 * it returns false, having changed nothing that matters. */
static bool assign_simply(Allocator *a, MirInst *inst)
{
    if (is_pseudo(inst->opcode) || inst->result_count != 1 || inst->properties & MIR_READS_MEMORY)
        return false;
    MirOperand *result = inst->operands;
    uint32_t dying[3], count = 0;
    bool has_result = is_in_bank(a, result);
    if (inst->operand_count > 1 + COUNT_OF(dying) ||
        (has_result && (result->operand.size > 1 || result->flags || result->dying)))
        return false;
    mir_each_source (source, inst) {
        if (!is_in_bank(a, source))
            continue;
        unsigned reg = a->values[source->operand.value].location;
        if (source->operand.size > 1 || source->flags & (MIR_FIXED | MIR_TIED) ||
            reg == NO_REGISTER || result->flags & MIR_EARLY)
            return false;
        set_register(a, source, reg);
        dying[count] = reg;
        count += source->dying;
    }
    if (has_result && !has_free_register(a)) /* With one, nothing has to move or spill. */
        return false;
    while (count)
        vacate(a, dying[--count]);
    if (!has_result)
        return true;
    a->inst = inst;
    a->pinned = (RegisterSet){0};
    define(a, result, choose_for_result(a, result->operand, false));
    return true;
}

static void assign_inst(Allocator *a, MirInst *inst)
{
    if (inst->is_allocated || assign_simply(a, inst))
        return;
    bool is_dead = inst->opcode == MIR_UNDEFINED && is_all_dying(inst->operands);
    if (!has_operand_in_bank(a, inst) || is_dead || (is_copy(inst) && rename_copy(a, inst)))
        return;
    a->inst = inst;
    a->pinned = (RegisterSet){0};
    note_dying(a, inst);
    bool has_fixed = pseudo_has(inst->opcode, PSEUDO_BINDS);
    if (has_fixed)
        clear_blocked(a, inst);
    place_sources(a, inst);
    release_sources(a, inst);
    if (is_load(inst) && mir_may_replay(a->func->target))
        avoid_addresses(a, inst);
    place_results(a, inst);
    if (is_load(inst))
        note_in_flight(a, inst->operands);
    flush_moves(a);
    a->blocked = (RegisterSet){0};
}

static void assign_block(Allocator *a, MirBlock *block)
{
    enter_block(a, block);
    a->output.count = 0;
    vec_reserve(&a->func->job->brief, &a->output, block->insts.count);
    vec_each (inst, &block->insts) {
        a->position++;
        if (!leave_in_memory(a, *inst))
            assign_inst(a, *inst);
        vec_push(&a->func->job->brief, &a->output, *inst);
    }
    if (a->has_spills && a->bank != BANK_SGPR && a->func->optimise && !a->func->changes_lanes)
        hoist_reloads(a, &a->output);
    if (a->has_spills || a->output.count != block->insts.count)
        block->insts =
            (MirInstVec){arena_copy(a->arena, a->output.data, a->output.count * sizeof(MirInst *)),
                         a->output.count, a->output.count};
    leave_block(a, block);
}

Allocator new_allocator(MirFunc *func, Bank bank)
{
    ENSURE(func->job, func->blocks.data[0]->live_in.count == 0);
    Arena *arena = &func->job->arena, *brief = &func->job->brief;
    unsigned size = mir_bank_size(func->target, bank);
    Allocator a = {.func = func,
                   .arena = arena,
                   .bank = bank,
                   .first = first_of_bank(bank),
                   .size = size,
                   .words = size / 64,
                   .owners = arena_array(brief, uint32_t, size),
                   .freed_at = arena_array(brief, uint32_t, size),
                   .filled_at = arena_array(brief, uint32_t, size),
                   .reservations = arena_array(brief, Interval, size),
                   .origins = arena_array_raw(brief, Move, size),
                   .values = arena_array_raw(brief, Value, func->registers.count),
                   .blocks = arena_array_raw(brief, BlockState, func->blocks.count)};
    for (uint32_t id = 0; id < func->registers.count; id++)
        a.values[id] = (Value){.location = NO_REGISTER, .planned = NO_REGISTER};
    if (func->convention)
        a.preserved = func->convention->preserved[bank];
    find_lifetimes(&a);
    return a;
}

void assign_bank(MirFunc *func, Bank bank)
{
    Allocator a = new_allocator(func, bank);
    find_webs(&a);
    set_budget(&a, a.demand);
    plan_registers(&a);
    if (bank != BANK_SGPR && a.demand + LOOP_SLACK > count_allowed(&a) && !func->changes_lanes)
        find_shared_slots(&a);
    vec_each (block, &func->blocks)
        assign_block(&a, *block);
    uint32_t block_count = func->blocks.count;
    resolve_edges(&a);
    if (a.stays.count)
        assign_slots(&a);
    if (func->verifies)
        verify_bank(&a, block_count);
    rewrite_operands(&a);
    if (bank != BANK_AGPR)
        hoist_edge_copies(&a, block_count);
}
