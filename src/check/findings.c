/* Runs the rules over an object, and puts what they find into words and instructions. */
#include "check/check.h"
#include "check/walk.h"

enum { LONGEST_NOP = 8, LONGEST_CLAUSE = 64, ADDRESS_WINDOW = 8 };

static Str take_text(Checker *checker)
{
    Str text = str_copy(checker->arena, buffer_view(&checker->text));
    checker->text.size = 0;
    return text;
}

static void print_wait(const Target *target, Counter counter, unsigned count, Buffer *out)
{
    static const char names[COUNTER_COUNT][8] = {
        [COUNTER_LOAD] = "vm", [COUNTER_DS] = "lgkm", [COUNTER_EXPORT] = "exp"};
    if (target_has(target, FEATURE_SPLIT_COUNTERS))
        buffer_format(out, "%.*s %u",
                      STR_ARGS(isa_mnemonic(target, isa_wait_opcode(target, counter))), count);
    else
        buffer_format(out, "s_waitcnt %scnt(%u)", names[counter], count);
}

static void print_drain(const Target *target, unsigned drains, Buffer *out)
{
    static const char fields[][8] = {"sa_sdst", "va_vcc", "vm_vsrc", "va_sdst", "va_vdst"};
    buffer_str(out, isa_mnemonic(target, OP_S_WAITCNT_DEPCTR));
    for (unsigned i = 0; i < COUNT_OF(fields); i++)
        if (drains >> i & 1)
            buffer_format(out, " depctr_%s(0)", fields[i]);
}

static void print_nops(unsigned wait_states, Buffer *out)
{
    for (; wait_states > LONGEST_NOP; wait_states -= LONGEST_NOP)
        buffer_format(out, "s_nop %d\n", LONGEST_NOP - 1);
    buffer_format(out, "s_nop %u", wait_states - 1);
}

static Str insertion_for(Checker *checker, const Fault *fault)
{
    Buffer *out = &checker->text;
    Fix fix = fault->fix;
    if (fix.kind == FIX_NOPS)
        print_nops(fix.amount, out);
    else if (fix.kind == FIX_VECTOR_NOPS)
        for (unsigned i = 0; i < fix.amount; i++)
            buffer_text(out, i ? "\nv_nop" : "v_nop");
    else if (fix.kind == FIX_WAIT)
        print_wait(checker->target, fix.detail, fix.amount, out);
    else if (fix.kind == FIX_DRAIN)
        print_drain(checker->target, fix.detail, out);
    else if (fix.kind == FIX_INSERT)
        buffer_text(out, fault->rule->remedy);
    return take_text(checker);
}

static Str advice_for(Checker *checker, Str lines, bool moves_address)
{
    Buffer *out = &checker->text;
    buffer_text(out, "put");
    while (lines.size) {
        Str line = str_split(&lines, '\n');
        buffer_format(out, " '%.*s'%s", STR_ARGS(line), lines.size ? "," : "");
    }
    buffer_text(out, " before it");
    if (moves_address)
        buffer_text(out, ", and correct the distances that are added to s_getpc_b64");
    return take_text(checker);
}

static Site site_of(Checker *checker, uint32_t index)
{
    if (index == NO_NODE)
        return (Site){0};
    const Node *node = &checker->program->nodes.data[index];
    const Routine *routine = &checker->program->routines.data[node->routine];
    Target target = *checker->target;
    target_set_wave_size(&target, routine->wave_size);
    isa_print(&target, node->inst, NULL, &checker->text);
    uint32_t offset = node->inst->location;
    return (Site){routine->section, offset, routine->name, offset - routine->offset,
                  take_text(checker)};
}

static Str problem_of(Checker *checker, const Fault *fault)
{
    const Node *consumer = &checker->program->nodes.data[fault->consumer];
    unsigned roles = node_roles(consumer, fault->reg, BOTH_HALVES);
    if (fault->rule->consumer.roles)
        roles &= fault->rule->consumer.roles;
    if (fault->producer != NO_NODE && roles & WRITES &&
        !(node_roles(&checker->program->nodes.data[fault->producer], fault->reg, BOTH_HALVES) &
          WRITES))
        roles = WRITES; /* Two reads never conflict. */
    Buffer *out = &checker->text;
    if (roles) {
        buffer_text(out, roles & READS ? "reads " : "writes ");
        isa_print_register(checker->target, fault->reg, 1, out);
        buffer_text(out, " but ");
    }
    buffer_text(out, fault->rule->problem);
    return take_text(checker);
}

static uint32_t clause_around(const Program *program, uint32_t index)
{
    const Node *nodes = program->nodes.data;
    for (uint32_t i = index; i-- > 0 && index - i <= LONGEST_CLAUSE && nodes[i].next == i + 1;) {
        const Inst *inst = nodes[i].inst;
        if (inst->opcode == OP_S_CLAUSE)
            return index - i <= inst->operands[SLOT_SRC0].value % LONGEST_CLAUSE + 1
                       ? inst->location
                       : NO_OFFSET;
    }
    return NO_OFFSET;
}

/* The literals that follow an s_getpc_b64 count from it, so nothing may be put in before them. */
static bool is_in_address_sum(const Program *program, uint32_t index)
{
    const Node *nodes = program->nodes.data;
    for (uint32_t i = index; i-- > 0 && index - i <= ADDRESS_WINDOW && nodes[i].next == i + 1;) {
        if (nodes[i].inst->opcode == OP_S_ADDC_U32)
            return false;
        if (nodes[i].inst->opcode != OP_S_GETPC_B64)
            continue;
        for (uint32_t j = index; j != NO_NODE && j - index <= ADDRESS_WINDOW; j = nodes[j].next)
            if (nodes[j].inst->opcode == OP_S_ADDC_U32)
                return true;
    }
    return false;
}

static Finding describe(Checker *checker, const Fault *fault)
{
    Str insertion = insertion_for(checker, fault);
    bool moves_address = is_in_address_sum(checker->program, fault->consumer);
    return (Finding){
        .rule = fault->rule->name,
        .is_caution = fault->is_caution,
        .first = site_of(checker, fault->producer),
        .second = site_of(checker, fault->consumer),
        .problem = problem_of(checker, fault),
        .advice = insertion.size ? advice_for(checker, insertion, moves_address)
                                 : str_from(fault->rule->remedy),
        .insertion = moves_address ? (Str){0} : insertion,
        .clause = clause_around(checker->program, fault->consumer),
    };
}

/* Whether a wait that was asked for earlier in the same straight run of code retires this too. */
static bool is_covered(const Fault *fault, const Fault *earlier)
{
    if (!earlier || fault->producer >= earlier->consumer || earlier->is_caution > fault->is_caution)
        return false;
    bool is_ahead_in_queue = earlier->rule == fault->rule && fault->producer <= earlier->producer &&
                             earlier->fix.amount <= fault->fix.amount;
    return !earlier->fix.amount || is_ahead_in_queue;
}

static void list_findings(Checker *checker, CheckResult *result)
{
    const Node *nodes = checker->program->nodes.data;
    const Fault *latest_waits[COUNTER_COUNT] = {0};
    for (uint32_t i = 0; i < checker->program->nodes.count; i++) {
        if (i && (nodes[i].is_target || nodes[i - 1].next != i))
            memset(latest_waits, 0, sizeof latest_waits);
        for (uint32_t number = checker->first_fault[i]; number;) {
            const Fault *fault = &checker->faults.data[number - 1];
            number = fault->other;
            if (fault->fix.kind == FIX_WAIT) {
                if (is_covered(fault, latest_waits[fault->fix.detail]))
                    continue;
                latest_waits[fault->fix.detail] = fault;
            }
            vec_push(checker->arena, &result->findings, describe(checker, fault));
        }
    }
}

CheckResult check_object(Job *job, const Object *object, CheckOptions options, Location location)
{
    Arena *arena = &job->arena;
    Program program = program_decode(job, object, options.wave_size, location);
    Checker checker = {.arena = arena,
                       .program = &program,
                       .target = &program.target,
                       .options = options,
                       .text = {arena}};
    walk_program(&checker);

    CheckResult result = {.instruction_count = program.nodes.count};
    vec_reserve(arena, &result.findings, checker.faults.count);
    list_findings(&checker, &result);
    vec_each (node, &program.nodes) {
        if (isa_traits(node->inst->opcode) & TRAIT_BRANCH) {
            vec_push(arena, &result.branches, program.routines.data[node->routine].section);
            vec_push(arena, &result.branches, node->inst->location);
        }
    }
    return result;
}
