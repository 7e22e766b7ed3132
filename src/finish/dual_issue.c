/* Pairs vector instructions into VOPD.  Each that could be half of a pair looks a short way ahead,
 * over ALU instructions only, for a partner that can move up to it.
 *
 * The limits on registers are those of the RDNA3 ISA guide, "Dual Issue VALU".  gfx1250 has
 * VOPD3 besides, which is a dword longer and has no literal, but more opcodes and fewer limits.
 */
#include "finish/finish.h"
#include "finish/units.h"
#include "isa/codes.h"

enum { WINDOW = 8, VGPR_BANKS = 4 };
enum { FORM_SHORT = 1, FORM_LONG = 2 };

static bool can_be(const Target *target, const Inst *inst, Encoding half)
{
    return isa_variant(target, inst->opcode)->encodings >> half & 1;
}

/* VOPD3 does all logic by v_bitop2_b32.  These tables are symmetric; 0 for any other instruction.
 */
static unsigned truth_table_of(Opcode opcode)
{
    enum { FIRST = 0x50, SECOND = 0x44, ALL = 0x55 }; /* the rows in which the third source is 0 */
    return opcode == OP_V_AND_B32    ? FIRST & SECOND
           : opcode == OP_V_OR_B32   ? FIRST | SECOND
           : opcode == OP_V_XOR_B32  ? FIRST ^ SECOND
           : opcode == OP_V_XNOR_B32 ? FIRST ^ SECOND ^ ALL
                                     : 0;
}

/* The FORM_* of pair that the instruction could be half of. */
static unsigned forms_of(const Target *target, const Inst *inst)
{
    enum { LONG_HALVES = 1 << ENCODING_VOPD3_X | 1 << ENCODING_VOPD3_Y };
    if (inst->marks || is_pseudo(inst->opcode) ||
        inst->operands[SLOT_SRC0].kind == OPERAND_SYMBOLIC)
        return 0;
    unsigned encodings = isa_variant(target, inst->opcode)->encodings;
    bool is_short = inst->encoding == ENCODING_PLAIN && encodings >> ENCODING_DUAL_Y & 1;
    bool is_long = target_has(target, FEATURE_VOPD3) && is_basic_encoding(inst->encoding) &&
                   !inst->modifiers.flags && !inst->modifiers.omod &&
                   (encodings & LONG_HALVES || truth_table_of(inst->opcode));
    return (is_short ? FORM_SHORT : 0) | (is_long ? FORM_LONG : 0);
}

static bool may_be_passed(const Inst *inst)
{
    if (inst->marks)
        return false;
    if (unit_of(inst) == UNIT_VALU)
        return !(isa_traits(inst->opcode) & TRAIT_READS_M0);
    /* A scalar instruction with no result may change the mode. */
    return unit_of(inst) == UNIT_SALU &&
           (is_register(&inst->operands[SLOT_DST]) || isa_format(inst->opcode) == FORMAT_SOPC) &&
           !(isa_traits(inst->opcode) & TRAIT_READS_M0);
}

static bool reads_result_of(const Inst *reader, const Inst *writer)
{
    const Operand *result = &writer->operands[SLOT_DST];
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        const Operand *source = &reader->operands[slot];
        if (is_register(source) && source->value < result->value + result->size &&
            result->value < source->value + source->size)
            return true;
    }
    return false;
}

static bool share_bank(const Operand *a, const Operand *b)
{
    return is_vector(a) && is_vector(b) && a->value % VGPR_BANKS == b->value % VGPR_BANKS;
}

/* Exchanges the first two sources, if both are VGPRs. */
static bool try_commute(const Target *target, Inst *inst)
{
    Opcode commuted = inst->opcode == OP_V_BITOP2_B32 ? inst->opcode : isa_commuted(inst->opcode);
    if (!commuted || !is_vector(&inst->operands[SLOT_SRC0]) ||
        !is_vector(&inst->operands[SLOT_SRC1]) ||
        !isa_has_encoding(target, commuted, table_encoding(inst)))
        return false;
    inst->opcode = commuted;
    SWAP(Operand, inst->operands[SLOT_SRC0], inst->operands[SLOT_SRC1]);
    return true;
}

/* Fills `pair` if the two can issue together.  The X half must not write a source of the Y half. */
static bool form_pair(const Target *target, const Inst *first, const Inst *second, Inst pair[2])
{
    if (first->operands[SLOT_DST].value % 2 == second->operands[SLOT_DST].value % 2 ||
        reads_result_of(second, first))
        return false;
    bool is_in_order = can_be(target, first, ENCODING_DUAL_X);
    if (!is_in_order &&
        (!can_be(target, second, ENCODING_DUAL_X) || reads_result_of(first, second)))
        return false;
    pair[0] = is_in_order ? *first : *second;
    pair[1] = is_in_order ? *second : *first;
    pair[0].encoding = ENCODING_DUAL_X;
    pair[1].encoding = ENCODING_DUAL_Y;
    bool conflicts = share_bank(&first->operands[SLOT_SRC0], &second->operands[SLOT_SRC0]) ||
                     share_bank(&first->operands[SLOT_SRC1], &second->operands[SLOT_SRC1]);
    if (!isa_validate(target, pair))
        return true;
    return conflicts && (try_commute(target, &pair[1]) || try_commute(target, &pair[0])) &&
           !isa_validate(target, pair);
}

static Inst as_long_half(const Inst *inst, Encoding half)
{
    Inst result = *inst;
    Operand *sources = &result.operands[SLOT_SRC0];
    if (!is_vector(&sources[1]) && is_vector(&sources[0]) && isa_commuted(inst->opcode)) {
        result.opcode = isa_commuted(inst->opcode);
        SWAP(Operand, sources[0], sources[1]);
    }
    result.encoding = half;
    result.modifiers.flags = MODIFIER_VOPD3;
    result.modifiers.truth_table = truth_table_of(inst->opcode);
    result.opcode = result.modifiers.truth_table ? OP_V_BITOP2_B32 : result.opcode;
    return result;
}

/* The halves can share a VGPR only in operands of one size. */
static bool shares_part_of_pair(const Inst *x, const Inst *y)
{
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        for (Slot other = SLOT_DST; other <= SLOT_SRC2 && x->operands[slot].size > 1; other++) {
            if (ranges_overlap(range_of(x, slot), range_of(y, other)))
                return true;
        }
    }
    return false;
}

static bool try_long_pair(const Target *target, const Inst *x, const Inst *y, Inst pair[2])
{
    if (!can_be(target, x, ENCODING_VOPD3_X) || reads_result_of(y, x) || shares_part_of_pair(x, y))
        return false;
    pair[0] = as_long_half(x, ENCODING_DUAL_X);
    pair[1] = as_long_half(y, ENCODING_DUAL_Y);
    return !isa_validate(target, pair) ||
           (try_commute(target, &pair[1]) && !isa_validate(target, pair)) ||
           (try_commute(target, &pair[0]) && !isa_validate(target, pair));
}

static bool form_long_pair(const Target *target, const Inst *first, const Inst *second,
                           Inst pair[2])
{
    return !reads_result_of(second, first) && (try_long_pair(target, first, second, pair) ||
                                               try_long_pair(target, second, first, pair));
}

/* Whether at[distance] can move up to just after at[0]. */
static bool can_move_up(const Target *target, CodeInst *const *at, unsigned distance)
{
    if (distance == 1)
        return true;
    Access moved;
    find_access(target, at + distance, &moved);
    RegisterRange result = moved.writes.data[0];
    for (unsigned i = 1; i < distance; i++) {
        Access passed;
        find_access(target, at + i, &passed);
        if (any_overlaps(&passed.reads, result) || any_overlaps(&passed.writes, result))
            return false;
        vec_each (written, &passed.writes) {
            if (any_overlaps(&moved.reads, *written))
                return false;
        }
    }
    return true;
}

static void find_partner(const Target *target, CodeInst **at, size_t following, unsigned forms)
{
    for (unsigned distance = 1; distance <= MIN(following, WINDOW); distance++) {
        CodeInst *partner = at[distance];
        Inst pair[2];
        unsigned shared = forms & forms_of(target, &partner->inst);
        bool is_pair =
            (shared & FORM_SHORT && form_pair(target, &at[0]->inst, &partner->inst, pair)) ||
            (shared & FORM_LONG && form_long_pair(target, &at[0]->inst, &partner->inst, pair));
        if (is_pair && can_move_up(target, at, distance)) {
            for (unsigned i = distance; i > 1; i--)
                at[i] = at[i - 1];
            at[1] = partner;
            at[0]->inst = pair[0];
            at[1]->inst = pair[1];
            return;
        }
        if (!may_be_passed(&partner->inst))
            return;
    }
}

void finish_dual_issue(Code *code)
{
    const Target *target = code->target;
    if (!code->optimise || !target_has(target, FEATURE_VOPD) || target->wave_size != 32)
        return;
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            unsigned forms = forms_of(target, &(*at)->inst);
            if (forms)
                find_partner(target, at, block->insts.data + block->insts.count - at - 1, forms);
        }
    }
}
