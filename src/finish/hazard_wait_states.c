/* Pads with s_nop, or on gfx1250 with v_nop, until every rule of hazard_rules.c has its wait
 * states.
 *
 * The state is the list of recent producers, each with its age in wait states.  Where paths join,
 * the lists are united.  Masks of rules by class keep most instructions from looking at the list.
 */
#include "finish/hazard_rules.h"

enum { MAX_SAVED = 32, MAX_RECENT = MAX_SAVED + MAX_MATRIX_WAIT_STATES + 4, MAX_NOP_STATES = 16 };
enum { HWREG_TRAPSTS = 3 };

typedef uint64_t RuleSet;

typedef struct {
    CodeInst *const *at;
    RuleSet rules; /* of which it is the producer */
    uint8_t age;
    uint8_t lifetime;
} Producer;

typedef struct {
    uint32_t count;
    uint32_t owed; /* wait states that stand in for producers that a join had no room for */
    Producer *data;
    uint32_t capacity;
} Saved;

typedef struct {
    Dataflow flow;
    const Target *target;
    RuleSet produces[CLASS_COUNT], consumes[CLASS_COUNT];
    uint8_t lifetimes[CLASS_COUNT];
    Classes relevant;
    uint32_t count;
    uint32_t owed;
    Producer recent[MAX_RECENT];
} Padder;

static unsigned hwreg_of(const Inst *inst)
{
    bool is_named = isa_format(inst->opcode) == FORMAT_SOPK;
    return is_named ? inst->operands[SLOT_SRC0].value & HWREG_ID_MASK : HWREG_TRAPSTS;
}

static bool is_chosen(Link link, const Inst *consumer, RegisterRange read)
{
    bool is_vector_read = read.first >= REG_VGPR0;
    switch (link) {
    case LINK_SCALAR_READ:
        return !is_vector_read;
    case LINK_SCALAR_SOURCE:
        return !is_vector_read && (read.slot != SLOT_COUNT || read.first == REG_VCC);
    case LINK_VECTOR_SOURCE:
        return is_vector_read &&
               !(read.slot == SLOT_SRC2 && isa_traits(consumer->opcode) & TRAIT_MFMA);
    case LINK_SECOND_SOURCE:
        return read.slot == SLOT_SRC1;
    case LINK_THIRD_SOURCE:
        return read.slot == SLOT_SRC2;
    default:
        return is_vector_read;
    }
}

static bool reads_result(Link link, const Ranges *results, const Inst *consumer,
                         const Access *access)
{
    vec_each (read, &access->reads) {
        if (is_chosen(link, consumer, *read) && any_overlaps(results, *read))
            return true;
    }
    return false;
}

static bool is_dot_linked(const Inst *dot, const Inst *consumer, const Access *access)
{
    RegisterRange result = range_of(dot, SLOT_DST);
    if (dot->opcode != consumer->opcode)
        return any_overlaps(&access->reads, result) || any_overlaps(&access->writes, result);
    return ranges_overlap(range_of(consumer, SLOT_SRC0), result) ||
           ranges_overlap(range_of(consumer, SLOT_SRC1), result);
}

static bool overwrites(const Access *access, const Inst *producer, Slot slot)
{
    return any_overlaps(&access->writes, range_of(producer, slot));
}

static bool is_sparse(const Target *target, const Inst *wmma)
{
    return isa_signature(target, wmma->opcode)->rules & RULE_SPARSE;
}

/* The wait states between a WMMA and a consumer.  Another WMMA waits only if it reads the result as
 * its A, B or index operand, but then for one instruction longer. */
static unsigned distance_from_wmma(const Target *target, const Inst *wmma, const Inst *consumer,
                                   const Access *access)
{
    unsigned distance = isa_wmma_shadow(target, wmma->opcode, &wmma->modifiers);
    RegisterRange result = range_of(wmma, SLOT_DST);
    if (!distance || unit_of(consumer) != UNIT_VALU)
        return distance;
    if (isa_traits(consumer->opcode) & TRAIT_WMMA) {
        for (Slot slot = SLOT_SRC0; slot < SLOT_COUNT; slot++) {
            if ((slot != SLOT_SRC2 || is_sparse(target, consumer)) &&
                ranges_overlap(range_of(consumer, slot), result))
                return distance + 1;
        }
        return 0;
    }
    bool conflicts = any_overlaps(&access->reads, result) || any_overlaps(&access->writes, result);
    for (Slot slot = SLOT_SRC0; slot < SLOT_COUNT; slot++)
        conflicts |=
            (slot != SLOT_SRC2 || is_sparse(target, wmma)) && overwrites(access, wmma, slot);
    return conflicts ? distance : 0;
}

/* Whether the instruction just before the consumer is of one of the classes. */
static bool follows(const Padder *padder, Classes classes)
{
    for (uint32_t i = 0; i < padder->count; i++) {
        const Producer *other = &padder->recent[i];
        if (other->age == 0 && hazard_classes(padder->target, &(*other->at)->inst) & classes)
            return true;
    }
    return false;
}

static bool is_linked(const Padder *padder, Link link, const Producer *producer,
                      const Inst *consumer, const Access *access)
{
    const Inst *first = &(*producer->at)->inst;
    Ranges results;
    results.count = isa_writes(padder->target, first, results.data);
    if (first->marks & MARK_INDEXED)
        widen_to_tuples(&results);
    switch (link) {
    case LINK_ALWAYS:
        return true;
    case LINK_SAME_HWREG:
        return hwreg_of(first) == hwreg_of(consumer);
    case LINK_EXEC:
    case LINK_VCC:
        return any_overlaps(&results,
                            (RegisterRange){link == LINK_EXEC ? REG_EXEC : REG_VCC, 2, 0});
    case LINK_VECTOR_OPERAND:
        return any_overlaps(&access->reads, range_of(first, SLOT_DST)) ||
               any_overlaps(&access->writes, range_of(first, SLOT_DST));
    case LINK_COEXECUTING:
        return any_overlaps(&access->reads, range_of(first, SLOT_DST)) ||
               any_overlaps(&access->writes, range_of(first, SLOT_SRC0));
    case LINK_DOT_OPERAND:
        return is_dot_linked(first, consumer, access);
    case LINK_DATA_OVERWRITTEN:
        return any_overlaps(&access->writes, range_of(first, SLOT_DATA));
    case LINK_ACROSS_DOUBLE_MATRIX:
    case LINK_ACROSS_AGPR_MOVE:
        return producer->age > 0 && reads_result(link, &results, consumer, access) &&
               follows(padder, link == LINK_ACROSS_AGPR_MOVE ? CLASS_AGPR_READ | CLASS_AGPR_WRITE
                                                             : CLASS_DOUBLE_MATRIX);
    default:
        return reads_result(link, &results, consumer, access);
    }
}

static unsigned distance_from_matrix(const Target *target, const Inst *matrix, const Inst *consumer,
                                     const Access *access)
{
    RegisterRange result = range_of(matrix, SLOT_DST);
    unsigned distance = 0;
    vec_each (read, &access->reads) {
        unsigned needed =
            ranges_overlap(*read, result)
                ? matrix_wait_states(target, MATRIX_RESULT_READ, matrix, consumer, read->slot)
                : 0;
        distance = MAX(distance, needed);
    }
    if (isa_traits(consumer->opcode) & TRAIT_MFMA)
        return distance;
    bool overwrites_result = any_overlaps(&access->writes, result);
    if (!overwrites_result && !any_overlaps(&access->writes, range_of(matrix, SLOT_SRC2)))
        return distance;
    MatrixUse use = overwrites_result ? MATRIX_RESULT_OVERWRITTEN : MATRIX_ACCUMULATOR_OVERWRITTEN;
    unsigned needed = matrix_wait_states(target, use, matrix, consumer, SLOT_DST);
    return MAX(distance, needed);
}

static unsigned missing_wait_states(const Padder *padder, CodeInst *const *at, RuleSet consumed)
{
    const Inst *consumer = &(*at)->inst;
    unsigned missing = padder->owed;
    Access access;
    bool has_access = false;
    for (const Producer *producer = padder->recent; producer != padder->recent + padder->count;
         producer++) {
        for (RuleSet rules = producer->rules & consumed; rules; rules &= rules - 1) {
            const HazardRule *rule = &hazard_rules[trailing_zeros(rules)];
            unsigned distance = rule->wait_states;
            if (distance <= producer->age + missing)
                continue;
            if (!has_access)
                find_access(padder->target, at, &access);
            has_access = true;
            if (rule->link == LINK_MATRIX)
                distance =
                    distance_from_matrix(padder->target, &(*producer->at)->inst, consumer, &access);
            else if (rule->link == LINK_WMMA)
                distance =
                    distance_from_wmma(padder->target, &(*producer->at)->inst, consumer, &access);
            else if (!is_linked(padder, rule->link, producer, consumer, &access))
                continue;
            missing = MAX(producer->age + missing, distance) - producer->age;
        }
    }
    return missing;
}

static void pass_time(Padder *padder, unsigned wait_states)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < padder->count; i++) {
        Producer producer = padder->recent[i];
        if (producer.age + wait_states < producer.lifetime) {
            producer.age += wait_states;
            padder->recent[count++] = producer;
        }
    }
    padder->count = count;
    padder->owed = 0;
}

static void emit_nops(Padder *padder, unsigned wait_states)
{
    Rewriter *rewriter = &padder->flow.rewriter;
    pass_time(padder, wait_states);
    for (; wait_states && target_has(padder->target, FEATURE_COEXECUTION_HAZARDS); wait_states--)
        rewrite_emit(rewriter, code_new_inst(rewriter->code, OP_V_NOP));
    for (unsigned count; wait_states; wait_states -= count) {
        count = MIN(wait_states, MAX_NOP_STATES);
        rewrite_emit(rewriter, new_with_immediate(rewriter->code, OP_S_NOP, count - 1));
    }
}

static unsigned duration_of(const Padder *padder, const Inst *inst)
{
    WaitCounts wait;
    if (target_has(padder->target, FEATURE_COEXECUTION_HAZARDS))
        return unit_of(inst) == UNIT_VALU;
    if (inst->opcode == OP_S_NOP)
        return inst->operands[SLOT_SRC0].value % MAX_NOP_STATES + 1;
    /* On processors with interlocks the only rules are errata, and any vector instruction or wait
     * resolves those. */
    if (padder->count && !target_has(padder->target, FEATURE_MANUAL_WAIT_STATES) &&
        (unit_of(inst) == UNIT_VALU ||
         (unit_of(inst) && isa_read_wait(padder->target, inst, &wait))))
        return MAX_NOP_STATES;
    return !is_pseudo(inst->opcode) || inst->opcode == CODE_WORD;
}

static void step(Dataflow *flow, CodeInst *const *at)
{
    Padder *padder = (Padder *)flow;
    const Inst *inst = &(*at)->inst;
    Producer self = {.at = at};
    RuleSet consumed = 0;
    for (Classes classes = hazard_classes(padder->target, inst) & padder->relevant; classes;
         classes &= classes - 1) {
        unsigned index = trailing_zeros(classes);
        consumed |= padder->consumes[index];
        self.rules |= padder->produces[index];
        self.lifetime = MAX(self.lifetime, padder->lifetimes[index]);
    }
    unsigned missing = consumed ? missing_wait_states(padder, at, consumed) : padder->owed;
    if (missing)
        emit_nops(padder, missing);
    rewrite_keep(&flow->rewriter, at);
    pass_time(padder, duration_of(padder, inst));
    if (self.rules)
        padder->recent[padder->count++] = self;
}

static void enter(Dataflow *flow, const void *state)
{
    Padder *padder = (Padder *)flow;
    const Saved *saved = state;
    padder->count = saved->count;
    padder->owed = saved->owed;
    for (uint32_t i = 0; i < saved->count; i++)
        padder->recent[i] = saved->data[i];
}

static bool owe(Saved *saved, uint32_t wait_states)
{
    bool is_more = wait_states > saved->owed;
    saved->owed = MAX(saved->owed, wait_states);
    return is_more;
}

static bool merge_producer(Arena *arena, Saved *saved, Producer producer)
{
    vec_each (old, saved) {
        if (old->at == producer.at) {
            bool is_younger = producer.age < old->age;
            old->age = MIN(old->age, producer.age);
            return is_younger;
        }
    }
    if (saved->count == MAX_SAVED)
        return owe(saved, producer.lifetime - producer.age);
    vec_push(arena, saved, producer);
    return true;
}

static bool merge(Dataflow *flow, void **state)
{
    const Padder *padder = (Padder *)flow;
    Arena *arena = &flow->rewriter.code->job->brief;
    bool has_changed = !*state;
    if (!*state)
        *state = arena_new(arena, Saved);
    has_changed |= owe(*state, padder->owed);
    for (uint32_t i = 0; i < padder->count; i++)
        has_changed |= merge_producer(arena, *state, padder->recent[i]);
    return has_changed;
}

static Classes classes_present(const Code *code)
{
    Classes classes = 0;
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts)
            classes |= hazard_classes(code->target, &(*at)->inst);
    }
    return classes;
}

/* Leaves out the rules whose producers or consumers the function lacks. */
static void choose_rules(Padder *padder, Classes present)
{
    for (unsigned i = 0; i < hazard_rule_count; i++) {
        const HazardRule *rule = &hazard_rules[i];
        if (!target_has(padder->target, rule->feature) || !(rule->producers & present) ||
            !(rule->consumers & present))
            continue;
        padder->relevant |= rule->producers | rule->consumers;
        for (Classes classes = rule->producers; classes; classes &= classes - 1) {
            unsigned index = trailing_zeros(classes);
            padder->produces[index] |= UINT64_C(1) << i;
            padder->lifetimes[index] = MAX(padder->lifetimes[index], rule->wait_states);
        }
        for (Classes classes = rule->consumers; classes; classes &= classes - 1)
            padder->consumes[trailing_zeros(classes)] |= UINT64_C(1) << i;
    }
}

static bool has_rules(const Target *target)
{
    for (unsigned i = 0; i < hazard_rule_count; i++)
        if (target_has(target, hazard_rules[i].feature))
            return true;
    return false;
}

void pad_wait_states(Code *code)
{
    if (!has_rules(code->target))
        return;
    Padder padder = {.flow = {{.code = code}, 0, enter, step, NULL, merge}, .target = code->target};
    choose_rules(&padder, classes_present(code));
    if (padder.relevant)
        rewrite_forward(&padder.flow);
}
