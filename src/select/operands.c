/* Where values live, and the copies that bring them to another bank.
 *
 * A tuple claims its elements beforehand, so that they are computed straight into their places in
 * it.  Only an element that another tuple has claimed, or that is in another bank, is copied.
 */
#include "analysis/dominators.h"
#include "select/selector.h"

MirInst *emit(Selector *s, MirInst *inst)
{
    inst->location = s->location;
    mir_append(s->func, s->block, inst);
    return inst;
}

MirInst *emit_simple(Selector *s, unsigned opcode, Operand result, Operand first, Operand second)
{
    return emit(s, mir_new_simple(s->func, opcode, result, first, second));
}

bool can_fold(const Selector *s, const IrValue *inner)
{
    return s->legal->uses[inner->id] == 1 && inner->block &&
           inner->block->loop == s->source_block->loop;
}

/* The first few get ids of their own, so that a register that holds one is shared. */
IrValue *select_constant(Selector *s, uint64_t bits)
{
    for (uint32_t i = 0; i < s->constant_count; i++) {
        if (s->constants[i]->bits == (uint32_t)bits)
            return s->constants[i];
    }
    IrValue *constant = arena_new(s->arena, IrValue);
    *constant = (IrValue){.op = IR_CONST,
                          .type = TYPE_I32,
                          .id = s->legal->func->value_count + s->constant_count,
                          .bits = (uint32_t)bits};
    if (s->constant_count < SHARED_CONSTANTS)
        s->constants[s->constant_count++] = constant;
    return constant;
}

Operand home_of(Selector *s, IrValue *value)
{
    Operand *home = &selected(s, value)->home;
    if (home->kind == OPERAND_NONE)
        *home = mir_new_registers(s->func, value->type == TYPE_I1 ? BANK_SGPR : value->bank,
                                  size_of(s, value));
    return *home;
}

static bool is_kept_in_place(const IrValue *value)
{
    return value->op == IR_KEEP && value->type != TYPE_I1 && !is_scalar(value->operands[0]);
}

Piece resolve(Piece piece)
{
    for (;;) {
        IrValue *value = piece.value;
        if (value->op == IR_EXTRACT) {
            piece.first += value->kind;
            piece.value = value->operands[0];
        } else if (value->op == IR_COLLECT && piece.size == 1) {
            piece.value = value->operands[piece.first];
            piece.first = 0;
        } else if (is_kept_in_place(value)) {
            piece.value = value->operands[0];
        } else {
            return piece;
        }
    }
}

bool is_constant_piece(Piece piece, uint64_t *bits)
{
    piece = resolve(piece);
    const IrValue *value = piece.value;
    if (value->op != IR_CONST && value->op != IR_UNDEF)
        return false;
    *bits = (value->type == TYPE_I1 ? -value->bits : value->bits >> 32 * (piece.first % 2)) &
            low_mask(32 * piece.size);
    return true;
}

Bank bank_of_piece(Piece piece)
{
    const IrValue *value = resolve(piece).value;
    return value->type == TYPE_I1 ? BANK_SGPR : value->bank;
}

static Operand registers_of(Selector *s, Piece piece)
{
    Operand operand = home_of(s, piece.value);
    operand.value += piece.first;
    operand.size = piece.size;
    return operand;
}

static void copy_dword(Selector *s, unsigned opcode, Operand to, Piece from)
{
    uint64_t bits;
    from = resolve(from);
    if (from.value->op == IR_UNDEF) {
        emit_simple(s, MIR_UNDEFINED, to, (Operand){0}, (Operand){0});
        return;
    }
    Operand source = is_constant_piece(from, &bits) ? mir_constant(s->target, (uint32_t)bits)
                                                    : registers_of(s, from);
    if (mir_bank(s->func, to) == BANK_SGPR && mir_bank(s->func, source) != BANK_SGPR)
        emit_simple(s, OP_V_READFIRSTLANE_B32, to, in_bank(s, from, BANK_VGPR), (Operand){0});
    else if (source.kind != to.kind || source.value != to.value)
        emit_simple(s, opcode, to, source, (Operand){0});
}

void copy_piece(Selector *s, unsigned opcode, Operand to, Piece from)
{
    for (unsigned i = 0; i < from.size; i++)
        copy_dword(s, opcode, operand_dword(to, i), dword(from.value, from.first + i));
}

static bool is_aligned(const Selector *s, Operand operand)
{
    unsigned place = operand.kind == OPERAND_VIRTUAL ? s->func->registers.data[operand.value].place
                                                     : operand.value;
    return place % mir_alignment(s->target, mir_bank(s->func, operand), operand.size) == 0;
}

/* The block for a copy of the value to another bank: the preheader of the outermost loop in which
 * the value is invariant.  Each hoisted copy holds a register throughout its loop, so their number
 * is limited. */
static const IrBlock *place_for_copy(const Selector *s, const IrValue *value)
{
    enum { MOST_HOISTED_COPIES = 24 };
    const IrBlock *block = s->source_block;
    const IrLoop *loop = s->legal->optimise && value->op != IR_UNDEF ? block->loop : NULL;
    for (; loop && !(value->block && ir_loop_contains(loop, value->block)) &&
           s->hoisted_copies[loop->preheader->index] < MOST_HOISTED_COPIES;
         loop = loop->parent)
        block = loop->preheader;
    return block;
}

static void copy_outside_loops(Selector *s, Operand to, Piece from)
{
    const IrBlock *place = place_for_copy(s, from.value);
    s->hoisted_copies[place->index] += place != s->source_block ? from.size : 0;
    MirBlock *current = s->block;
    s->block = s->func->blocks.data[place->index];
    copy_piece(s, MIR_COPY, to, from);
    s->block = current;
}

static bool is_at_hand(uint32_t made_in, const IrBlock *place)
{
    for (const IrLoop *loop = place->loop; loop; loop = loop->parent) {
        if (loop->preheader->index == made_in)
            return true;
    }
    return made_in == place->index;
}

/* Packed arithmetic reads a kernel's float argument from the pair that holds it. */
static Operand copy_pair_to_vgprs(Selector *s, Piece piece, const IrBlock *place)
{
    PairCopy *recent = &s->pair_copies[(piece.value->id + piece.first / 2) % RECENT_PAIR_COPIES];
    if (recent->value == piece.value && recent->first == piece.first &&
        is_at_hand(recent->block, place))
        return (Operand){.kind = OPERAND_VIRTUAL, .size = 2, .value = recent->copy};
    Operand copy = mir_new_registers(s->func, BANK_VGPR, 2);
    copy_outside_loops(s, copy, piece);
    *recent = (PairCopy){piece.value, piece.first, copy.value, place->index};
    return copy;
}

static Operand copy_to_bank(Selector *s, Piece piece, Bank bank)
{
    const IrBlock *place = place_for_copy(s, piece.value);
    if (piece.size == 2 && bank == BANK_VGPR && is_scalar(piece.value) &&
        size_of(s, piece.value) > 2)
        return copy_pair_to_vgprs(s, piece, place);
    Selected *info = selected(s, piece.value);
    bool is_high_dword = bank == BANK_VGPR && piece.size == 1 && piece.first == 1 &&
                         is_scalar(piece.value) && piece.value->type != TYPE_I1;
    unsigned entry = is_high_dword ? COPY_OF_HIGH_DWORD : bank;
    bool is_cached = bank != BANK_AGPR &&
                     (piece.size == size_of(s, piece.value) || is_high_dword) &&
                     piece.value->id < s->legal->func->value_count + SHARED_CONSTANTS;
    if (is_cached && info->copies[entry] && is_at_hand(info->copy_blocks[entry], place))
        return (Operand){.kind = OPERAND_VIRTUAL, .size = piece.size, .value = info->copies[entry]};

    Operand copy = mir_new_registers(s->func, bank, piece.size);
    copy_outside_loops(s, copy, piece);
    if (is_cached) {
        info->copies[entry] = copy.value;
        info->copy_blocks[entry] = place->index;
    }
    return copy;
}

/* Gives the tuple the registers that its dwords already have, if those lie side by side, as after
 * merged loads. */
static bool adopt_run(Selector *s, IrValue *collect)
{
    Piece first = resolve(dword(collect, 0));
    if (!first.value->block || first.value->bank != collect->bank ||
        first.first % mir_alignment(s->target, collect->bank, collect->operand_count))
        return false;
    for (unsigned i = 1; i < collect->operand_count; i++) {
        Piece piece = resolve(dword(collect, i));
        if (piece.value != first.value || piece.first != first.first + i)
            return false;
    }
    first.size = collect->operand_count;
    selected(s, collect)->home = registers_of(s, first);
    return true;
}

Operand in_bank(Selector *s, Piece piece, Bank bank)
{
    Piece resolved = resolve(piece);
    IrValue *value = resolved.value;
    if (value->op == IR_COLLECT && !selected(s, value)->is_used_whole)
        selected(s, value)->is_used_whole = adopt_run(s, value);
    if (value->op == IR_CONST || value->op == IR_UNDEF)
        return copy_to_bank(s, resolved, bank);
    if (bank_of_piece(resolved) == bank &&
        (value->op != IR_COLLECT || selected(s, value)->is_used_whole)) {
        Operand operand = registers_of(s, resolved);
        if (is_aligned(s, operand))
            return operand;
    }
    return copy_to_bank(s, piece, bank);
}

bool is_repeated_pair(const IrValue *value)
{
    return value->op == IR_COLLECT && value->operand_count == 2 &&
           value->operands[0] == value->operands[1];
}

void select_collect(Selector *s, IrValue *collect)
{
    Operand home = selected(s, collect)->home;
    if (!selected(s, collect)->is_used_whole)
        return;
    if (is_repeated_pair(collect) && !selected(s, collect)->needs_all) {
        copy_dword(s, MIR_COPY, operand_dword(home, 0), dword(collect, 0));
        emit_simple(s, MIR_UNDEFINED, operand_dword(home, 1), (Operand){0}, (Operand){0});
        return;
    }
    for (unsigned i = 0; i < home.size; i++) {
        if (home.size == 2 && collect->operands[i]->op == IR_CONST)
            copy_outside_loops(s, operand_dword(home, i), dword(collect->operands[i], 0));
        else
            copy_dword(s, MIR_COPY, operand_dword(home, i), dword(collect, i));
    }
}

/* Whether `element` has no registers yet, and is the whole of the tuple's dwords from `at` on. */
static bool can_claim(const Selector *s, IrValue *collect, unsigned at, const IrValue *element)
{
    unsigned size = value_dwords(element);
    if (!element->block || element->bank != collect->bank || selected(s, element)->home.kind ||
        at + size > collect->operand_count || at % mir_alignment(s->target, collect->bank, size))
        return false;
    for (unsigned i = 0; i < size; i++) {
        Piece piece = resolve(dword(collect, at + i));
        if (piece.value != element || piece.first != i)
            return false;
    }
    return true;
}

static void claim_elements(Selector *s, IrValue *collect)
{
    if (selected(s, collect)->is_used_whole)
        return;
    selected(s, collect)->is_used_whole = true;
    if (adopt_run(s, collect))
        return;
    Operand home = home_of(s, collect);
    for (unsigned i = 0; i < home.size; i++) {
        IrValue *element = resolve(dword(collect, i)).value;
        if (can_claim(s, collect, i, element))
            selected(s, element)->home = (Operand){
                .kind = OPERAND_VIRTUAL, .size = value_dwords(element), .value = home.value + i};
    }
}

/* Whether the user needs this operand in consecutive registers.  Other users take it apart, or copy
 * it to VGPRs a dword at a time. */
static bool needs_whole(const Selector *s, const IrValue *user, uint32_t index)
{
    const IrValue *tuple = user->operands[index];
    switch (user->op) {
    case IR_ADD:
    case IR_SUB:
        return value_dwords(user) == 2 &&
               isa_has_opcode(s->target, is_scalar(user) ? OP_S_ADD_NC_U64 : OP_V_LSHL_ADD_U64);
    case IR_STORE:
    case IR_ATOMICRMW:
        return index == ACCESS_SCALAR_ADDRESS || !is_scalar(tuple);
    default:
        return user->op != IR_EXTRACT;
    }
}

/* An image's list of addresses is shorter to encode if they lie in a row.  So those that nothing
 * else has a claim to become a tuple, which the allocator keeps together where that costs nothing.
 */
static void claim_address_list(Selector *s, const IrValue *access)
{
    const TargetForm *form = access->detail;
    IrValue *addresses[MOST_TARGET_OPERANDS];
    unsigned count = 0;
    for (uint32_t i = 0; i < access->operand_count; i++) {
        if (form->operands[i].slot != TARGET_NEXT_ADDRESS)
            continue;
        IrValue *address = addresses[count++] = resolve(dword(access->operands[i], 0)).value;
        if (!address->block || address->bank != BANK_VGPR || value_dwords(address) != 1 ||
            selected(s, address)->home.kind)
            return;
    }
    Operand row = count ? mir_new_registers(s->func, BANK_VGPR, count) : (Operand){0};
    for (unsigned i = 0; i < count; i++)
        selected(s, addresses[i])->home = operand_dword(row, i);
}

static void claim_in_block(Selector *s, const IrBlock *block)
{
    ir_each (user, block) {
        if (user->op == IR_TARGET && opcode_in(user->kind, 1u << FORMAT_MIMG) &&
            !target_has(s->target, FEATURE_VIMAGE))
            claim_address_list(s, user);
        for (uint32_t i = 0; i < user->operand_count; i++) {
            if (user->operands[i]->op != IR_COLLECT)
                continue;
            selected(s, user->operands[i])->needs_all |= !is_packed_f32_arithmetic(user);
            if (needs_whole(s, user, i))
                claim_elements(s, user->operands[i]);
        }
    }
}

/* Loops go first, since a copy costs most there. */
void claim_tuples(Selector *s)
{
    for (unsigned in_loops = 2; in_loops-- > 0;) {
        ir_each_block (block, s->legal->func) {
            if ((block->loop != NULL) == in_loops)
                claim_in_block(s, block);
        }
    }
}
