/* What the passes take for granted of a function, and text that was edited may have lost.  The
 * verifiers, which look for faults of the passes, run after this.
 */
#include "ir/intrinsics.h"
#include "mirtext/forms.h"

/* The operands that an operation of the legal form has at least. */
static const uint8_t least_operands[IR_OP_COUNT] = {
    [IR_ADD... IR_FREM] = 2,
    [IR_FNEG] = 1,
    [IR_ICMP] = 2,
    [IR_FCMP] = 2,
    [IR_SELECT] = 3,
    [IR_LOAD] = 2,
    [IR_STORE] = 3,
    [IR_ATOMICRMW] = 3,
    [IR_CALL] = 1,
    [IR_CONDBR] = 1,
    [IR_COLLECT] = 1,
    [IR_EXTRACT] = 1,
    [IR_PACK] = 2,
    [IR_SIGNED_FIELD] = 3,
    [IR_SMIN... IR_SMUL_HIGH] = 2,
    [IR_FABS] = 1,
    [IR_FMIN] = 2,
    [IR_FMAX] = 2,
    [IR_FMA] = 3,
    [IR_SECOND] = 1,
    [IR_SYMBOL] = 1,
    [IR_KEEP] = 1,
    [IR_BALLOT] = 1,
    [IR_AS_MASK] = 1,
    [IR_RESULT] = 1,
};

static void require(const Body *body, uint32_t offset, bool condition, const char *problem)
{
    if (!condition)
        fail(body->job, body_at(body, offset), "%s", problem);
}

static unsigned least_target_operands(unsigned kind)
{
    switch (kind) {
    case TARGET_SET_INACTIVE:
        return 3;
    case TARGET_SET_EXEC:
    case TARGET_KILL:
        return 1;
    default:
        return kind >= TARGET_LEAVE_WAVE;
    }
}

static bool is_sound_target(const IrValue *value)
{
    const TargetForm *form = value->detail;
    if (value->kind == TARGET_BARRIER || value->kind == TARGET_ORDER)
        return !value->operand_count && value->type == TYPE_VOID &&
               !(form->effects & (EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY));
    bool is_like_alu = value->kind < OPCODE_COUNT && form->operands[0].placement == IN_SOURCE;
    return value->kind <= TARGET_LEAVE_QUADS &&
           value->operand_count <= (is_like_alu ? SLOT_COUNT - SLOT_SRC0 : MOST_TARGET_OPERANDS) &&
           value->operand_count >= least_target_operands(value->kind);
}

/* Whether some instruction makes such an access. */
static bool is_sound_access(const IrValue *value)
{
    const MemoryAccess *access = value->detail;
    unsigned bytes = access->bytes;
    bool has_two_data = value->op == IR_ATOMICRMW ? value->kind == ATOMIC_COMPARE_SWAP
                                                  : value->op == IR_STORE && access->is_pair;
    if (!bytes || access->space > SPACE_BUFFER_FAT_POINTER ||
        (has_two_data && value->operand_count <= ACCESS_SECOND_DATA))
        return false;
    if (access->is_pair)
        return bytes == 8 || bytes == 16;
    if (access->is_scalar)
        return value->op == IR_LOAD &&
               (bytes == 12 || (is_power_of_two(bytes) && bytes >= 4 && bytes <= 64));
    return bytes <= 2 || (!access->is_signed && bytes % 4 == 0 && bytes <= 16);
}

static bool has_sound_details(const IrFunc *func, const IrValue *value)
{
    const Bindings *bindings = value->detail;
    switch (value->op) {
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
        return is_sound_access(value);
    case IR_CALL:
    case IR_RET:
    case IR_ASM:
        return bindings && bindings->operands.count == value->operand_count &&
               (value->op != IR_ASM || bindings->assembly);
    case IR_RESULT:
        bindings = value->operands[0]->detail;
        return (value->operands[0]->op == IR_CALL || value->operands[0]->op == IR_ASM) &&
               bindings && value->kind < bindings->results.count;
    case IR_SYMBOL:
        return value->operands[0]->op == IR_CONST &&
               value->operands[0]->bits < func->module->globals.count;
    case IR_EXTRACT:
        return value->kind + value_dwords(value) <= value_dwords(value->operands[0]);
    case IR_INPUT:
        return value->kind < FIRST_NAMED_INPUT + INPUT_COUNT;
    case IR_KEEP:
        return value->index < func->blocks.count;
    case IR_TARGET:
        return is_sound_target(value);
    case IR_MACHINE:
        return value->kind < OPCODE_COUNT && value->operand_count <= SLOT_COUNT - SLOT_SRC0;
    default:
        return true;
    }
}

static bool is_arithmetic(IrOp op)
{
    return (op >= IR_ADD && op <= IR_FCMP) || (op >= IR_PACK && op <= IR_FMA);
}

/* Arithmetic has masks only where it is logic on masks. */
static bool has_fitting_operands(const IrValue *value)
{
    bool is_logic = value->op >= IR_AND && value->op <= IR_XOR;
    bool is_compare = value->op == IR_ICMP || value->op == IR_FCMP;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        TypeId type = value->operands[i]->type;
        if (is_arithmetic(value->op) &&
            (type == TYPE_VOID || (type == TYPE_I1) != (is_logic && value->type == TYPE_I1)))
            return false;
    }
    return !is_arithmetic(value->op) ||
           (value->operand_count == least_operands[value->op] && value->type != TYPE_VOID &&
            (is_logic || is_compare == (value->type == TYPE_I1)));
}

static bool has_constant_operands(const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (value->operands[i]->op == IR_ARGUMENT)
            return false;
    }
    return true;
}

/* The verifier does not know of these, since no input has them. */
static bool has_copy_alignments(const IrValue *call)
{
    return call->operand_count == COPY_ALIGNMENTS + 2 &&
           call->operands[COPY_ALIGNMENTS]->op == IR_CONST &&
           call->operands[COPY_ALIGNMENTS + 1]->op == IR_CONST;
}

static bool is_sound_as_read(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_ARGUMENT:
        return value->index < func->global->signature.param_count;
    case IR_GLOBAL:
        return value->global;
    case IR_INTRINSIC:
        if (ir_is_copy_or_fill(value))
            return value->global && has_copy_alignments(value);
        return value->global && value->kind && value->kind < INTRINSIC_COUNT;
    case IR_CALL:
        return value->operand_count == value->call->signature.param_count + 1 &&
               value->call->signature.fixed_count < value->operand_count;
    case IR_AGGREGATE:
        return has_constant_operands(value);
    case IR_ASM:
        return value->assembly;
    default:
        return value->op < IR_MACHINE;
    }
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
                value->operand_count >= least_operands[value->op],
            "this operation needs more operands");
    bool is_sound = is_legal ? has_fitting_operands(value) && has_sound_details(func, value)
                             : is_sound_as_read(func, value) && has_shape_of_ir(func, value);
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

void check_ir_blocks(const Body *body, Form form, const IrFunc *func)
{
    uint64_t entering = 0, leaving = 0;
    ir_each_block (block, func) {
        check_edges(body, block);
        entering += block->predecessors.count;
        leaving += block->successors.count;
        bool has_anchor =
            block->anchor && block->anchor->index < block->index && block->dominator &&
            block->dominator->index < block->index &&
            (block->loop == block->anchor->loop || (block->loop && block->loop->header == block));
        require(body, body->blocks.data[block->index].offset,
                form == FORM_IR || !block->index || has_anchor,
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
