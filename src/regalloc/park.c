/* Keeps liveness small where far more values cross many blocks than registers could hold.
 *
 * Thousands of nested branches keep a mask each, and every block's lists would name them all.  Such
 * a value is spilled everywhere instead: it is stored after each definition and loaded before each
 * use, so that it is live in no list.
 */
#include "regalloc/regalloc.h"

enum { SHORTEST_SPAN = 128 }; /* in blocks */
enum { ENTRIES_FOR_A_REGISTER = 48 };

/* Of the blocks that name a register. */
typedef struct {
    uint32_t first, end;
    uint32_t slot; /* plus 1, if it is parked */
} Span;

/* What comes from before a loop is live all through it. */
static void extend(Span *span, const MirBlock *block)
{
    span->first = span->end ? span->first : block->index;
    span->end = MAX(span->end, block->index + 1);
    for (const MirLoop *loop = block->loop;
         loop && loop->header->index > span->first && span->end - span->first < SHORTEST_SPAN;
         loop = loop->parent)
        span->end = MAX(span->end, loop->latch->index + 1);
}

static Span *find_spans(const MirFunc *func)
{
    Span *spans = arena_array(&func->job->brief, Span, func->registers.count);
    vec_each (block, &func->blocks) {
        vec_each (inst, &(*block)->insts) {
            mir_each_operand (operand, *inst) {
                mir_each_register (id, operand)
                    extend(&spans[id], *block);
            }
        }
    }
    return spans;
}

/* Parks a bank's long spans if twice its registers would not hold them, on average, and the lists
 * of live values would also be large beside the function. */
static bool give_slots(MirFunc *func, Span *spans, Bank bank)
{
    uint64_t total = 0;
    for (uint32_t id = 1; id < func->registers.count; id++) {
        uint32_t length = spans[id].end - spans[id].first;
        total += func->registers.data[id].bank == bank && length >= SHORTEST_SPAN ? length : 0;
    }
    if (total <= UINT64_C(2) * MAX(func->hard_limits[bank], SHORTEST_SPAN) * func->blocks.count ||
        total <= (uint64_t)ENTRIES_FOR_A_REGISTER * func->registers.count)
        return false;
    for (uint32_t id = 1; id < func->registers.count; id++) {
        if (func->registers.data[id].bank == bank &&
            spans[id].end - spans[id].first >= SHORTEST_SPAN)
            spans[id].slot = ++func->frame.slot_counts[bank];
    }
    return true;
}

static void add_inst(MirFunc *func, MirInstVec *out, unsigned opcode, Operand result, Operand first,
                     Operand second)
{
    MirInst *inst = mir_new_simple(func, opcode, result, first, second);
    inst->properties = (uint8_t)mir_implied_properties(opcode);
    vec_push(&func->job->arena, out, inst);
}

/* Sources that were the same registers must stay so, since the constant bus counts them once. */
static void rename_sources(MirInst *inst, Operand old, Operand fresh)
{
    mir_each_source (source, inst) {
        if (is_virtual(source) && source->operand.value == old.value &&
            source->operand.size == old.size)
            source->operand.value = fresh.value;
    }
}

static bool has_parked_dword(const Span *spans, const MirOperand *source)
{
    mir_each_register (id, source) {
        if (spans[id].slot)
            return true;
    }
    return false;
}

/* A source with a parked dword gets new registers: that dword is loaded, and the others copied. */
static void load_sources(MirFunc *func, const Span *spans, MirInst *inst, MirInstVec *out)
{
    uint32_t first_new = func->registers.count;
    mir_each_source (source, inst) {
        Operand old = source->operand;
        if (old.value >= first_new || !has_parked_dword(spans, source))
            continue;
        Operand fresh = mir_new_registers(func, mir_bank(func, old), old.size);
        rename_sources(inst, old, fresh);
        for (unsigned i = 0; i < old.size; i++) {
            uint32_t slot = spans[old.value + i].slot;
            add_inst(func, out, slot ? MIR_UNPARK : MIR_COPY, operand_dword(fresh, i),
                     slot ? operand_immediate(slot - 1) : operand_dword(old, i), (Operand){0});
        }
    }
}

static void store_results(MirFunc *func, const Span *spans, MirInst *inst, MirInstVec *out)
{
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            if (spans[id].slot && inst->opcode != MIR_UNDEFINED)
                add_inst(func, out, MIR_PARK, (Operand){0},
                         operand_dword(result->operand, id - result->operand.value),
                         operand_immediate(spans[id].slot - 1));
        }
    }
}

/* Loads and stores keep scc and m0, so they can join instructions that are glued together. */
static void rewrite_block(MirFunc *func, const Span *spans, MirBlock *block)
{
    MirInstVec out = {0};
    uint32_t first_added = 0;
    vec_each (at, &block->insts) {
        MirInst *inst = *at;
        load_sources(func, spans, inst, &out);
        for (uint32_t i = first_added; i < out.count; i++)
            out.data[i]->properties |= inst->properties & MIR_GLUED;
        vec_push(&func->job->arena, &out, inst);
        first_added = out.count;
        store_results(func, spans, inst, &out);
    }
    block->insts = out;
}

void regalloc_park(MirFunc *func)
{
    if (func->blocks.count < 2 * SHORTEST_SPAN)
        return;
    Span *spans = find_spans(func);
    bool has_parked = give_slots(func, spans, BANK_SGPR);
    if (!func->changes_lanes && !func->has_strict_modes)
        has_parked |= give_slots(func, spans, BANK_VGPR);
    for (uint32_t i = 0; has_parked && i < func->blocks.count; i++)
        rewrite_block(func, spans, func->blocks.data[i]);
}
