/* Adds the hints that RDNA takes: s_clause before a run of like memory instructions, and
 * s_delay_alu before a vector instruction whose source is still in the pipeline.  Neither changes
 * a result.  Latencies are those of llvm-mca's model of GFX11.
 */
#include "finish/finish.h"
#include "finish/hazards.h"

enum { MAX_CLAUSE = 32 };

/* The fields of s_delay_alu (RDNA3 ISA guide, "ALU Instruction Software Scheduling"). */
enum { DELAY_VALU = 0, DELAY_TRANS = 4, DELAY_SALU = 8, SKIP_SHIFT = 4, SECOND_DELAY_SHIFT = 7 };
enum { MAX_VALU_DISTANCE = 4, MAX_TRANS_DISTANCE = 3, MAX_SKIP = 5 };
enum { VALU_LATENCY = 5, TRANS_LATENCY = 10, SLOW_LATENCY = 32 };

typedef struct {
    RegisterRange results[2];
    uint32_t ready; /* the cycle */
} Producer;

/* The latest instructions of one pipeline, which finishes them in order. */
typedef struct {
    Producer recent[MAX_VALU_DISTANCE]; /* a ring */
    uint32_t issued, finished;
} Pipeline;

typedef struct {
    Rewriter rewriter;
    Pipeline valu, trans;
    RegisterRange scalar_result; /* of the instruction just before */
    uint32_t cycle;
    Inst *open_delay; /* one that has room for a second delay */
    unsigned skip;    /* instructions since */
} Hinter;

/* Instructions that may share a clause have the same kind.  0 for one that may be in none. */
static unsigned clause_kind(const Target *target, const Inst *inst)
{
    IssueUnit unit = unit_of(inst);
    if ((unit != UNIT_VMEM && unit != UNIT_SMEM) || inst->marks)
        return 0;
    Format format = isa_format(inst->opcode);
    uint32_t traits = isa_traits(inst->opcode) & (TRAIT_LOADS | TRAIT_STORES);
    /* With XNACK a clause is replayed whole, and GFX10.1 cannot have long images in one. */
    if (target_has(target, FEATURE_RDNA1_HAZARDS) && unit == UNIT_VMEM)
        return 0;
    if (format == FORMAT_MIMG || format == FORMAT_TENSOR ||
        isa_traits(inst->opcode) & TRAIT_ASYNC || transfers_lds(target, inst) ||
        !(traits == TRAIT_LOADS ||
          (traits == TRAIT_STORES && target_has(target, FEATURE_STORE_CLAUSES))))
        return 0;
    return traits | format;
}

static bool share_base(const Inst *a, const Inst *b)
{
    Slot slot = is_register(&a->operands[SLOT_BASE]) ? SLOT_BASE : SLOT_ADDRESS;
    return a->operands[slot].kind == b->operands[slot].kind &&
           a->operands[slot].value == b->operands[slot].value;
}

static unsigned clause_length(const Target *target, CodeInst *const *at, size_t available)
{
    unsigned kind = clause_kind(target, &at[0]->inst);
    unsigned length = 1;
    while (kind && length < MIN(available, MAX_CLAUSE) &&
           clause_kind(target, &at[length]->inst) == kind &&
           share_base(&at[0]->inst, &at[length]->inst))
        length++;
    return length;
}

static bool reads(const Inst *inst, RegisterRange range)
{
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        if (is_register(&inst->operands[slot]) && ranges_overlap(range_of(inst, slot), range))
            return true;
    }
    return ranges_overlap(range_of(inst, SLOT_DST), range) &&
           isa_traits(inst->opcode) & TRAIT_ACCUMULATES;
}

static bool pair_reads(CodeInst *const *at, RegisterRange range)
{
    return range.size && (reads(&at[0]->inst, range) ||
                          (at[0]->inst.encoding == ENCODING_DUAL_X && reads(&at[1]->inst, range)));
}

/* How many instructions back in the pipeline an unfinished source is, or 0.  Waits for it. */
static unsigned await_source(Hinter *hinter, Pipeline *pipeline, unsigned reach,
                             CodeInst *const *at)
{
    reach = MIN(reach, pipeline->issued - pipeline->finished);
    for (unsigned distance = 1; distance <= reach; distance++) {
        const Producer *producer =
            &pipeline->recent[(pipeline->issued - distance) % MAX_VALU_DISTANCE];
        if (producer->ready > hinter->cycle &&
            (pair_reads(at, producer->results[0]) || pair_reads(at, producer->results[1]))) {
            pipeline->finished = pipeline->issued - distance + 1;
            hinter->cycle = producer->ready;
            return distance;
        }
    }
    return 0;
}

/* An s_delay_alu holds two delays.  A stall of one cycle is not worth a new one, but may use the
 * free half of the last. */
static void emit_delay(Hinter *hinter, unsigned delay, uint32_t stall)
{
    if (hinter->open_delay && hinter->skip <= MAX_SKIP) {
        hinter->open_delay->operands[SLOT_SRC0].value |=
            hinter->skip << SKIP_SHIFT | delay << SECOND_DELAY_SHIFT;
        hinter->open_delay = NULL;
        return;
    }
    if (stall <= 1)
        return;
    CodeInst *inst = new_with_immediate(hinter->rewriter.code, OP_S_DELAY_ALU, delay);
    rewrite_emit(&hinter->rewriter, inst);
    hinter->open_delay = &inst->inst;
    hinter->skip = 0;
}

static unsigned latency_of(const Inst *inst)
{
    uint32_t traits = isa_traits(inst->opcode);
    if (traits & TRAIT_WMMA || isa_operand_type(inst->opcode, SLOT_SRC0) == DATA_F64)
        return SLOW_LATENCY;
    return traits & TRAIT_TRANSCENDENTAL ? TRANS_LATENCY : VALU_LATENCY;
}

static void hint_vector(Hinter *hinter, CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    uint32_t start = hinter->cycle;
    unsigned trans = await_source(hinter, &hinter->trans, MAX_TRANS_DISTANCE, at);
    uint32_t after_trans = hinter->cycle;
    unsigned valu = await_source(hinter, &hinter->valu, MAX_VALU_DISTANCE, at);
    if (!(inst->marks & (MARK_ASSEMBLY | MARK_GLUED))) {
        if (trans)
            emit_delay(hinter, DELAY_TRANS + trans, after_trans - start);
        if (valu)
            emit_delay(hinter, DELAY_VALU + valu, hinter->cycle - after_trans);
        if (!trans && !valu && pair_reads(at, hinter->scalar_result))
            emit_delay(hinter, DELAY_SALU + 1, 1);
    }
    Pipeline *pipeline =
        isa_traits(inst->opcode) & TRAIT_TRANSCENDENTAL ? &hinter->trans : &hinter->valu;
    RegisterRange second = inst->encoding == ENCODING_DUAL_X ? range_of(&at[1]->inst, SLOT_DST)
                                                             : range_of(inst, SLOT_DST2);
    pipeline->recent[pipeline->issued++ % MAX_VALU_DISTANCE] =
        (Producer){{range_of(inst, SLOT_DST), second}, hinter->cycle + latency_of(inst)};
}

static void drain_pipelines(Hinter *hinter)
{
    hinter->valu.finished = hinter->valu.issued;
    hinter->trans.finished = hinter->trans.issued;
}

/* Source: "ALU Instruction Software Scheduling" in AMD's CDNA5 manual. */
static bool is_uncounted(const Target *target, const Inst *inst)
{
    return target_has(target, FEATURE_VGPR_MSB) &&
           (inst->opcode == OP_S_SET_VGPR_MSB || inst->opcode == OP_S_WAITCNT_DEPCTR);
}

static void hint_delays(Hinter *hinter, CodeInst *const *at)
{
    const Inst *inst = &(*at)->inst;
    IssueUnit unit = unit_of(inst);
    if (unit == UNIT_VALU)
        hint_vector(hinter, at);
    else if (unit_sends_vgprs(unit) || inst->marks & MARK_CALL ||
             depctr_drains(inst, DEPCTR_VA_VDST))
        drain_pipelines(hinter);
    if (unit == UNIT_NONE || inst->marks & MARK_ASSEMBLY)
        hinter->open_delay = NULL;
    hinter->scalar_result = unit == UNIT_SALU ? range_of(inst, SLOT_DST) : (RegisterRange){0};
    hinter->cycle++;
    hinter->skip += !is_uncounted(hinter->rewriter.code->target, inst);
}

static void hint_block(Hinter *hinter, CodeBlock *block)
{
    const Code *code = hinter->rewriter.code;
    bool has_delays = isa_has_opcode(code->target, OP_S_DELAY_ALU);
    CodeInst *const *clause_end = block->insts.data;
    drain_pipelines(hinter);
    hinter->open_delay = NULL;
    vec_each (at, &block->insts) {
        if (at >= clause_end) {
            unsigned length =
                clause_length(code->target, at, block->insts.data + block->insts.count - at);
            clause_end = at + length;
            if (length > 1) {
                rewrite_emit(&hinter->rewriter, new_with_immediate(code, OP_S_CLAUSE, length - 1));
                hinter->skip++;
            }
        }
        if (has_delays && (*at)->inst.encoding != ENCODING_DUAL_Y)
            hint_delays(hinter, at);
        rewrite_emit(&hinter->rewriter, *at);
    }
    rewrite_commit(&hinter->rewriter, &block->insts);
}

void finish_hints(Code *code)
{
    if (!code->optimise || !isa_has_opcode(code->target, OP_S_CLAUSE))
        return;
    Hinter hinter = {.rewriter = {.code = code}};
    vec_each (block, &code->blocks)
        hint_block(&hinter, block);
}
