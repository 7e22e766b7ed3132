/* The wait states around CDNA's matrix and dot products.
 *
 * Most depend on the passes that the earlier MFMA takes, and from gfx942 on whether it runs on
 * the matrix core (XDL), as all do but those of f32 and f64.
 *
 * Sources: the figures of LLVM's GCNHazardRecognizer; llvm-mca 22 for the passes.
 */
#include "check/walk.h"

enum { FIRST_NARROW_FORMAT = 2 }; /* of the f8f6f4 instructions: fp8 and bf8 come before it */

static bool is_xdl(const Node *node)
{
    return !(node->classes & (IS_SGEMM | IS_DGEMM));
}

static bool is_cdna3_up(const Conflict *conflict)
{
    return conflict->target->family >= FAMILY_GFX942;
}

static bool is_gfx950(const Conflict *conflict)
{
    return conflict->target->family == FAMILY_GFX950;
}

/* The result's size and the side of the matrices tell the shapes apart. */
static unsigned producer_passes(const Conflict *conflict)
{
    const Node *node = conflict->producer;
    const Inst *inst = node->inst;
    unsigned size = inst->operands[SLOT_DST].size;
    if (node->classes & IS_DGEMM)
        return size == 2 ? 4 : is_gfx950(conflict) ? 16 : 8;
    if (name_contains(inst->opcode, "_4x4x"))
        return 2;
    bool is_large = name_contains(inst->opcode, "_32x32x");
    bool is_one_block = size == (is_large ? 16 : 4);
    bool has_wide_factor =
        isa_signature(conflict->target, inst->opcode)->rules & RULE_MIXED_FORMATS &&
        MIN(inst->modifiers.cbsz, inst->modifiers.blgp) < FIRST_NARROW_FORMAT;
    bool is_fast = is_cdna3_up(conflict) && is_one_block && is_xdl(node) && !has_wide_factor;
    return (is_large ? 16 : 8) / (is_fast ? 2 : 1);
}

static bool is_same_tuple(const Conflict *conflict)
{
    return conflict->earlier->first == conflict->later->first &&
           conflict->earlier->size == conflict->later->size;
}

/* ---- gfx908 ---- */

static unsigned gfx908_result_to_mfma(const Conflict *conflict)
{
    if (is_same_tuple(conflict))
        return 0;
    return conflict->later->role == READS_ADDEND ? 2 : 4;
}

static unsigned gfx908_result_to_move(const Conflict *conflict)
{
    unsigned passes = producer_passes(conflict);
    return conflict->later->role & WRITES ? passes - 1 : passes + 2;
}

static unsigned gfx908_addend_to_move(const Conflict *conflict)
{
    return MAX(producer_passes(conflict), 3) - 3;
}

static unsigned gfx908_move_to_read(const Conflict *conflict)
{
    return conflict->later->role == READS_ADDEND ? 1 : 3;
}

/* ---- gfx90a and later ---- */

/* Until the result of an MFMA that is not of f64 is in its registers. */
static unsigned result_latency(const Conflict *conflict)
{
    unsigned passes = producer_passes(conflict);
    if (is_cdna3_up(conflict) && !is_xdl(conflict->producer))
        return passes + 2;
    return passes + 3 + (is_gfx950(conflict) && passes > 2);
}

static unsigned result_to_read(const Conflict *conflict)
{
    if (!(conflict->producer->classes & IS_DGEMM))
        return result_latency(conflict);
    unsigned passes = producer_passes(conflict);
    if (!(conflict->consumer->classes & IS_VALU))
        return passes == 4 ? 9 : 18;
    return passes == 4 ? 6 : passes + 3;
}

static unsigned result_to_write(const Conflict *conflict)
{
    if (!(conflict->producer->classes & IS_DGEMM))
        return result_latency(conflict);
    return producer_passes(conflict) == 4 ? 6 : 11;
}

/* A result that is exactly the next addend is forwarded, except by the shortest instructions. */
static unsigned result_to_same_addend(const Conflict *conflict)
{
    Opcode small_dgemm = OP_V_MFMA_F64_4X4X4_4B_F64;
    if (conflict->producer->inst->opcode == small_dgemm)
        return conflict->consumer->inst->opcode == small_dgemm ? 4 : 0;
    return is_cdna3_up(conflict) && producer_passes(conflict) == 2 ? 2 : 0;
}

static unsigned result_to_addend(const Conflict *conflict)
{
    const Node *producer = conflict->producer, *consumer = conflict->consumer;
    unsigned passes = producer_passes(conflict);
    if (is_same_tuple(conflict))
        return result_to_same_addend(conflict);
    if (producer->classes & IS_DGEMM) {
        bool is_exposed = is_cdna3_up(conflict) ? !is_xdl(consumer) : consumer->classes & IS_DGEMM;
        return !is_exposed ? 0 : passes == 4 ? 4 : passes + 1;
    }
    if (!is_cdna3_up(conflict))
        return passes + ((consumer->classes & IS_DGEMM) != 0);
    if (!is_xdl(producer))
        return is_xdl(consumer) ? 0 : passes;
    return passes + 1 + (is_gfx950(conflict) && (passes > 2 || is_xdl(consumer)));
}

static unsigned addend_to_write(const Conflict *conflict)
{
    if (is_cdna3_up(conflict) && !is_xdl(conflict->producer))
        return 0;
    return producer_passes(conflict) - 1;
}

/* A dot product's result is forwarded only to the addend of the same operation. */
static unsigned dot_to_use(const Conflict *conflict)
{
    bool is_same = conflict->producer->inst->opcode == conflict->consumer->inst->opcode;
    return is_same && conflict->later->role & (READS_ADDEND | WRITES) ? 0 : 3;
}

#define IS_AGPR_MOVE (IS_AGPR_READ | IS_AGPR_WRITE)
#define IS_VECTOR (IS_VALU | IS_MEMORY | IS_EXPORT)

/* clang-format off */
const Rule matrix_rules[] = {
    {"valu-exec-then-mfma", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_VALU, WRITES, BANK_EXEC}, {IS_MFMA | IS_AGPR_WRITE}, .wait_states = 4},
    {"valu-vgpr-then-mfma", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_VALU, WRITES, BANK_VGPR}, {IS_MFMA | IS_AGPR_WRITE, READS, BANK_VGPR}, .wait_states = 2},
    {"mfma-then-mfma", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_MFMA, WRITES, BANK_AGPR}, {IS_MFMA, READS, BANK_AGPR},
     .wait_states = 4, gfx908_result_to_mfma},
    {"mfma-then-agpr-move", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_MFMA, WRITES, BANK_AGPR}, {IS_AGPR_MOVE, READS | WRITES, BANK_AGPR},
     .wait_states = 18, gfx908_result_to_move},
    {"mfma-addend-then-overwrite", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_MFMA, READS_ADDEND, BANK_AGPR}, {IS_AGPR_WRITE, WRITES, BANK_AGPR},
     .wait_states = 13, gfx908_addend_to_move},
    {"agpr-write-then-read", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_AGPR_WRITE, WRITES, BANK_AGPR}, {IS_MFMA | IS_AGPR_READ, READS, BANK_AGPR},
     .wait_states = 3, gfx908_move_to_read},
    {"agpr-read-then-memory", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_AGPR_READ, WRITES, BANK_VGPR}, {IS_MEMORY, READS, BANK_VGPR}, .wait_states = 2},
    {"valu-agpr-move-then-memory", TOO_SOON, ON_GFX908, &by_wait_states,
     {IS_VALU, WRITES, BANK_VGPR, IS_MFMA | IS_AGPR_MOVE}, {IS_MEMORY, READS, BANK_VGPR},
     .wait_states = 2, .between = IS_AGPR_MOVE},

    {"valu-exec-then-mfma", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_VALU, WRITES, BANK_EXEC}, {IS_MFMA}, .wait_states = 4},
    {"valu-vgpr-then-mfma", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_VALU, WRITES, BANK_VECTOR, IS_MFMA | IS_DOT}, {IS_MFMA, READS, BANK_VECTOR},
     .wait_states = 2},
    {"mfma-then-addend", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_MFMA, WRITES, BANK_VECTOR}, {IS_MFMA, READS_ADDEND, BANK_VECTOR},
     .wait_states = 18, result_to_addend},
    {"mfma-then-read", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_MFMA, WRITES, BANK_VECTOR}, {IS_VECTOR, READS & ~READS_ADDEND, BANK_VECTOR},
     .wait_states = 20, result_to_read},
    {"mfma-then-read", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_MFMA, WRITES, BANK_VECTOR}, {IS_DOT, READS_ADDEND, BANK_VECTOR},
     .wait_states = 20, result_to_read},
    {"mfma-then-overwrite", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_MFMA, WRITES, BANK_VECTOR}, {IS_VECTOR, WRITES, BANK_VECTOR, IS_MFMA},
     .wait_states = 20, result_to_write},
    {"mfma-addend-then-overwrite", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_MFMA, READS_ADDEND, BANK_VECTOR, IS_DGEMM}, {IS_VECTOR, WRITES, BANK_VECTOR, IS_MFMA},
     .wait_states = 15, addend_to_write},
    {"dot-then-use", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_DOT, WRITES, BANK_VECTOR}, {IS_VECTOR, READS | WRITES, BANK_VECTOR, IS_MFMA},
     .wait_states = 3, dot_to_use},
    {"dgemm-then-fma64", TOO_SOON, ON_CDNA2_UP, &by_wait_states,
     {IS_DGEMM}, {IS_FMA64}, .wait_states = 2},
    {"valu-dgemm-then-memory", TOO_SOON, ON_GFX90A, &by_wait_states,
     {IS_VALU, WRITES, BANK_VECTOR}, {IS_MEMORY, READS, BANK_VECTOR},
     .wait_states = 2, .between = IS_DGEMM},
    {0},
};
/* clang-format on */
