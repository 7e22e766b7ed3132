/* Begins and ends a function's body, for the text and bitcode readers.  The end drops unreachable
 * blocks, and connects edges and phis.
 */
#include "read/build.h"

/* What connecting the blocks needs to know of each, by its index as read. */
typedef struct {
    bool is_reachable;
    uint32_t edge_count; /* that lead to it, from unreachable blocks too */
    const IrValue *phi;  /* the last that had an entry for the block */
    IrValue *incoming;   /* that entry's value */
} BlockFacts;

static void find_reachable(Reader *reader, BlockFacts *facts)
{
    IrFunc *func = reader->func;
    IrBlock **stack = arena_array_raw(&reader->job->brief, IrBlock *, func->blocks.count);
    uint32_t depth = 0;
    stack[depth++] = func->blocks.data[0];
    facts[0].is_reachable = true;
    while (depth) {
        const IrBlock *block = stack[--depth];
        vec_each (successor, &block->successors) {
            if (!facts[(*successor)->index].is_reachable)
                stack[depth++] = *successor;
            facts[(*successor)->index].is_reachable = true;
        }
    }
}

static bool are_different(const IrValue *a, const IrValue *b)
{
    if (a->op == IR_CONST && b->op == IR_CONST)
        return a->bits != b->bits;
    return a != b && (a->op != b->op || a->block || b->block || a->op == IR_ARGUMENT);
}

static _Noreturn void fail_for_missing_entry(Reader *reader, const IrBlock *predecessor)
{
    Job *job = reader->job;
    report(job, SEVERITY_ERROR, instruction_location(reader),
           "this phi has no entry for one of its block's predecessors");
    report(job, SEVERITY_NOTE, ir_location(reader->func, predecessor->last),
           "the block that ends here needs one");
    job_abandon(job);
}

static void connect_phi(Reader *reader, BlockFacts *facts, IrValue *phi)
{
    const BlockVec *predecessors = &phi->block->predecessors;
    reader->location = phi->location;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        PhiEntry entry = reader->phi_entries.data[phi->index + i];
        BlockFacts *source = &facts[entry.block->index];
        if (source->phi == phi && are_different(source->incoming, entry.value))
            instruction_fail(reader, "this phi has two different values for one block");
        source->phi = phi;
        source->incoming = entry.value;
    }
    vec_each (predecessor, predecessors) {
        if (facts[(*predecessor)->index].phi != phi)
            fail_for_missing_entry(reader, *predecessor);
    }
    if (phi->operand_count != facts[phi->block->index].edge_count)
        instruction_fail(reader, "this phi has %u entries, but %u edges lead to its block",
                         phi->operand_count, facts[phi->block->index].edge_count);
    phi->index = 0;
    phi->operand_count = predecessors->count;
    for (uint32_t i = 0; i < predecessors->count; i++)
        phi->operands[i] = facts[predecessors->data[i]->index].incoming;
}

static void connect_blocks(Reader *reader)
{
    IrFunc *func = reader->func;
    ArenaMark mark = arena_mark(&reader->job->brief);
    BlockFacts *facts = arena_array(&reader->job->brief, BlockFacts, func->blocks.count);
    find_reachable(reader, facts);
    ir_each_block (block, func) {
        vec_each (successor, &block->successors) {
            facts[(*successor)->index].edge_count++;
            if (facts[block->index].is_reachable)
                vec_push(reader->arena, &(*successor)->predecessors, block);
        }
    }
    ir_each_block (block, func) {
        ir_each_phi (phi, block)
            connect_phi(reader, facts, phi);
    }
    uint32_t count = 0;
    ir_each_block (block, func) {
        if (facts[block->index].is_reachable) {
            block->index = count;
            func->blocks.data[count++] = block;
        }
    }
    func->blocks.count = count;
    arena_release(&reader->job->brief, mark);
}

static void enter_function(Reader *reader, IrFunc *func)
{
    reader->func = func;
    reader->constant_depth = !func->global;
    memset(reader->constants, 0, sizeof reader->constants);
}

void begin_body(Reader *reader, IrGlobal *global)
{
    global->body = ir_new_func(reader->job, reader->program, global, reader->source);
    enter_function(reader, global->body);
    reader->phi_entries.count = 0;
}

void end_body(Reader *reader)
{
    connect_blocks(reader);
    enter_function(reader, &reader->outside);
}
