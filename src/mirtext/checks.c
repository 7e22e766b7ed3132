/* What the passes take for granted of a function, and text that was edited may have lost.  The
 * verifiers, which look for faults of the passes, run after this.
 */
#include "mirtext/forms.h"

static void require(const Body *body, uint32_t offset, bool condition, const char *problem)
{
    if (!condition)
        fail(body->job, body_at(body, offset), "%s", problem);
}

static bool has_fitting_predicate(const IrValue *value)
{
    if (value->op != IR_ICMP && value->op != IR_FCMP)
        return true;
    Predicate predicate = compare_predicate(value);
    return value->op == IR_FCMP ? predicate <= FCMP_TRUE
                                : predicate >= ICMP_EQ && predicate <= ICMP_SLE;
}

void check_ir_value(const Body *body, Form form, const IrFunc *func, const IrValue *value)
{
    bool is_legal = form == FORM_LEGAL;
    require(body, value->location,
            (!is_legal && value->op < IR_COLLECT) ||
                value->operand_count >= least_legal_operands(value->op),
            "this operation needs more operands");
    bool is_sound = is_legal ? has_legal_shape(func, value) : has_shape_of_ir(func, value);
    require(body, value->location, is_sound,
            "the operands and notes of this operation do not fit it");
    require(body, value->location, has_fitting_predicate(value),
            "this comparison needs a note with a predicate of its kind");
    bool is_last = value->block && !value->next;
    require(body, value->location, is_last == !!(ir_op_properties[value->op] & IR_ENDS_BLOCK),
            "a block ends with its one branch or return");
}

static unsigned count_among(const BlockVec *blocks, const IrBlock *block)
{
    unsigned count = 0;
    vec_each (each, blocks)
        count += *each == block;
    return count;
}

static void check_edges(const Body *body, const IrBlock *block)
{
    uint32_t offset = body->blocks.data[block->index].offset;
    require(body, offset, block->last, "this block is empty");
    IrOp op = block->last->op;
    uint32_t wanted = op == IR_SWITCH   ? block->last->operand_count
                      : op == IR_CONDBR ? 2
                                        : op == IR_BR;
    require(body, offset, block->successors.count == wanted,
            "this block's successors do not fit its last line");
    if (op != IR_SWITCH) {
        vec_each (successor, &block->successors)
            require(body, offset,
                    count_among(&(*successor)->predecessors, block) ==
                        count_among(&block->successors, *successor),
                    "a successor of this block does not list it among its predecessors");
    }
    ir_each_phi (phi, block)
        require(body, phi->location, phi->operand_count == block->predecessors.count,
                "a phi has an operand for each predecessor");
}

bool mirtext_has_sound_anchor(const IrBlock *block)
{
    if (!block->index)
        return !block->loop;
    return block->anchor && block->anchor->index < block->index &&
           (block->loop == block->anchor->loop || (block->loop && block->loop->header == block));
}

void check_ir_blocks(const Body *body, Form form, const IrFunc *func)
{
    uint64_t entering = 0, leaving = 0;
    ir_each_block (block, func) {
        check_edges(body, block);
        entering += block->predecessors.count;
        leaving += block->successors.count;
        bool has_dominator =
            !block->index || (block->dominator && block->dominator->index < block->index);
        require(body, body->blocks.data[block->index].offset,
                form == FORM_IR || (has_dominator && mirtext_has_sound_anchor(block)),
                "this block needs notes that name its dominator, and an anchor in its loop");
    }
    require(body, body->location.offset, entering == leaving,
            "the blocks' predecessors and successors do not agree");
    vec_each (loop, &func->loops)
        require(body, body->location.offset,
                (*loop)->preheader && (*loop)->header && (*loop)->latch,
                "a loop needs notes for its preheader, header and latch");
}

/* Those that depend on the kind of function, or on notes. */
static unsigned least_sources(const MirFunc *func, const MirInst *inst)
{
    switch (inst->opcode) {
    case MIR_RETURN:
        return !func->is_entry && !func->is_part;
    case MIR_TAIL_CALL:
        return 1 + func->chains;
    case MIR_CALL:
    case MIR_BRANCH:
        return 1;
    default:
        return !!(inst->properties & MIR_GUARDED);
    }
}

void check_mir_func(const Body *body, const MirFunc *func)
{
    require(body, body->location.offset, func->convention || (func->is_entry && !func->has_calls),
            "this function needs the note 'is_entry', or else a 'convention'");
    require(body, body->location.offset, func->limits[BANK_SGPR] && func->limits[BANK_VGPR],
            "this function needs the notes 'sgprs.limit' and 'vgprs.limit'");
    vec_each (at, &func->blocks) {
        const MirBlock *block = *at;
        uint32_t offset = body->blocks.data[block->index].offset;
        require(body, offset, !block->index == !block->predecessors.count,
                "every block but the first needs a predecessor");
        vec_each (inst, &block->insts)
            require(body, offset,
                    (*inst)->operand_count >= (*inst)->result_count + least_sources(func, *inst),
                    "a call, return, branch or guarded load in this block lacks an operand");
        const MirInst *last = block->insts.count ? vec_last(&block->insts) : NULL;
        bool branches =
            last && (last->opcode == MIR_BRANCH ||
                     (last->opcode < OPCODE_COUNT && isa_traits(last->opcode) & TRAIT_BRANCH));
        require(body, offset, branches == (block->successor_count == 2),
                "a block has two successors if, and only if, it ends with a branch");
    }
}
