/* Writes the allocated machine IR as machine code: real instructions, in blocks that fall through.
 */
#include "emit/writer.h"

CodeInst *write_inst(Writer *w, unsigned opcode)
{
    CodeInst *inst = arena_new(w->arena, CodeInst);
    inst->inst.opcode = opcode;
    inst->inst.location = w->location;
    vec_push(w->arena, &vec_last(&w->code->blocks).insts, inst);
    return inst;
}

CodeInst *write_simple(Writer *w, unsigned opcode, Operand result, Operand first, Operand second)
{
    CodeInst *inst = write_inst(w, opcode);
    inst->inst.operands[SLOT_DST] = result;
    inst->inst.operands[SLOT_SRC0] = first;
    inst->inst.operands[SLOT_SRC1] = second;
    return inst;
}

void start_block(Writer *w, uint32_t loop_depth)
{
    vec_push(w->arena, &w->code->blocks, {.loop_depth = loop_depth});
}

Operand write_reference(Writer *w, Str symbol, RelocationType type, int64_t addend)
{
    vec_push(w->arena, &w->code->references, {symbol, type, addend});
    return (Operand){.kind = OPERAND_SYMBOLIC, .value = w->code->references.count - 1};
}

static void write_branch(Writer *w, Opcode opcode, const MirBlock *target)
{
    CodeInst *branch =
        write_simple(w, opcode, (Operand){0},
                     (Operand){.kind = OPERAND_SYMBOLIC, .value = target->index}, (Operand){0});
    branch->inst.marks = opcode == OP_S_CBRANCH_EXECZ ? MARK_SKIP : 0;
    vec_push(w->arena, &w->branches, branch);
}

/* An address of one dword is in LDS.  GFX12's s_getpc_b64 does not extend the address's sign. */
static void write_symbol(Writer *w, const MirInst *inst)
{
    Operand pair = inst->operands[0].operand, low = operand_dword(pair, 0),
            high = operand_dword(pair, 1);
    if (mir_has_absolute_symbols(w->target) || pair.size == 1) {
        write_simple(w, OP_S_MOV_B32, low, write_reference(w, *inst->text, RELOCATION_ABS32_LO, 0),
                     (Operand){0});
        if (pair.size == 2)
            write_simple(w, OP_S_MOV_B32, high,
                         write_reference(w, *inst->text, RELOCATION_ABS32_HI, 0), (Operand){0});
        return;
    }
    bool is_indirect = inst->properties & MIR_FROM_GOT;
    write_simple(w, OP_S_GETPC_B64, pair, (Operand){0}, (Operand){0});
    if (target_has(w->target, FEATURE_GETPC_ZERO_EXTENDS))
        write_simple(w, OP_S_SEXT_I32_I16, high, high, (Operand){0});
    write_simple(w, OP_S_ADD_U32, low, low,
                 write_reference(w, *inst->text,
                                 is_indirect ? RELOCATION_GOTPCREL32_LO : RELOCATION_REL32_LO, 0));
    write_simple(w, OP_S_ADDC_U32, high, high,
                 write_reference(w, *inst->text,
                                 is_indirect ? RELOCATION_GOTPCREL32_HI : RELOCATION_REL32_HI, 0));
}

static void write_exit(Writer *w, MirInst *inst)
{
    if (w->func->chains && inst->opcode == MIR_TAIL_CALL) {
        write_chain_epilogue(w, inst);
        write_chain(w, inst);
        return;
    }
    if (w->func->is_part) {
        write_branch(w, OP_S_BRANCH, &(MirBlock){.index = w->func->blocks.count});
        return;
    }
    if (w->func->is_entry) {
        write_simple(w, OP_S_ENDPGM, (Operand){0}, operand_immediate(0), (Operand){0});
        return;
    }
    write_epilogue(w);
    write_simple(w, OP_S_SETPC_B64, (Operand){0}, inst->operands[0].operand, (Operand){0})
        ->inst.marks = inst->opcode == MIR_RETURN ? MARK_RETURN : MARK_CALL;
}

/* Some processors drop an image access unless its data would fit the allocation unpacked.
 * set_limits() has left room for that. */
static void allocate_as_if_unpacked(Writer *w, const Inst *inst)
{
    bool gathers = isa_signature(w->target, inst->opcode)->rules & RULE_GATHERS;
    bool stores =
        isa_format(inst->opcode) == FORMAT_MIMG && isa_traits(inst->opcode) & TRAIT_STORES;
    const Operand *data = &inst->operands[stores ? SLOT_DATA : SLOT_DST];
    unsigned count =
        gathers ? 4 + !!(inst->modifiers.flags & MODIFIER_TFE) : count_ones(inst->modifiers.dmask);
    if ((gathers && target_has(w->target, FEATURE_IMAGE_GATHER_D16_BUG)) ||
        (stores && target_has(w->target, FEATURE_IMAGE_STORE_D16_BUG)))
        w->code->vgpr_count = MAX(w->code->vgpr_count, data->value - REG_VGPR0 + count);
}

void write_real(Writer *w, MirInst *source)
{
    CodeInst *written = write_inst(w, source->opcode);
    Inst *inst = &written->inst;
    inst->encoding = source->encoding;
    inst->modifiers = source->modifiers;
    written->memory = source->memory;
    mir_each_operand (operand, source) {
        if (operand->slot < SLOT_COUNT)
            inst->operands[operand->slot] = operand->operand;
        for (unsigned i = 0; operand->slot == SLOT_NEXT_ADDRESS && i < operand->operand.size; i++)
            inst->addresses[inst->address_count++] = (uint8_t)(operand->operand.value + i);
    }
    if (inst->modifiers.flags & MODIFIER_D16)
        allocate_as_if_unpacked(w, inst);
}

static void write_one(Writer *w, MirInst *inst, const MirBlock *block)
{
    const MirOperand *operands = inst->operands;
    switch (inst->opcode) {
    case MIR_ENTRY:
        write_prologue(w);
        break;
    case MIR_SYMBOL:
        write_symbol(w, inst);
        break;
    case MIR_CALL:
        write_call(w, inst);
        break;
    case MIR_TAIL_CALL:
    case MIR_RETURN:
        write_exit(w, inst);
        break;
    case MIR_ASSEMBLY:
        write_assembly(w, inst);
        break;
    case MIR_END_IF_DEAD:
        write_end_if_dead(w, inst);
        break;
    case OP_S_TRAP:
        write_trap(w, inst);
        break;
    case MIR_READ_INDEXED:
    case MIR_WRITE_INDEXED:
        write_indexed_move(w, inst);
        break;
    case MIR_PARTIAL_BARRIER:
    case MIR_GROUP_HINT: /* these two only if scheduling was left out */
    case MIR_STRATEGY_HINT:
        break;
    case MIR_SWAP:
        write_swap(w, operands[0].operand, operands[1].operand);
        break;
    case MIR_SPILL:
    case MIR_RELOAD:
    case MIR_PARK:
    case MIR_UNPARK:
        write_slot_access(w, !inst->result_count, operands[0].operand.value,
                          operands[1].operand.value);
        break;
    default:
        if (opcode_traits(inst->opcode) & TRAIT_BRANCH)
            write_branch(w, inst->opcode, block->successors[0]);
        else
            write_real(w, inst);
    }
}

static bool is_same_inst(const MirInst *x, const MirInst *y)
{
    if (x->opcode != y->opcode)
        return false;
    for (unsigned i = 0; i < x->operand_count; i++) {
        if (memcmp(&x->operands[i].operand, &y->operands[i].operand, sizeof(Operand)) != 0)
            return false;
    }
    return true;
}

static bool overwrites_source_of(MirInst *inst, MirInst *setter)
{
    mir_each_result (result, inst) {
        mir_each_source (source, setter) {
            Operand x = result->operand, y = source->operand;
            if (y.kind == OPERAND_REGISTER && x.value < y.value + y.size &&
                y.value < x.value + x.size)
                return true;
        }
    }
    return false;
}

static bool sets_m0(const MirInst *inst)
{
    return inst->result_count && inst->operands[0].operand.value == REG_M0;
}

/* The instructions whose results scc and m0 still hold, so that a repeat can be dropped. */
typedef struct {
    MirInst *compare, *m0;
} Held;

static bool is_redundant(Held *held, MirInst *inst)
{
    bool is_real = !is_pseudo(inst->opcode);
    MirInst **own = is_real && isa_format(inst->opcode) == FORMAT_SOPC ? &held->compare
                    : inst->opcode == OP_S_MOV_B32 && sets_m0(inst)    ? &held->m0
                                                                       : NULL;
    if (own && *own && is_same_inst(*own, inst))
        return true;
    if (!is_real && !is_copy(inst))
        *held = (Held){0};
    if (held->compare && ((is_real && isa_traits(inst->opcode) & TRAIT_WRITES_SCC) ||
                          overwrites_source_of(inst, held->compare)))
        held->compare = NULL;
    if (held->m0 && (sets_m0(inst) || overwrites_source_of(inst, held->m0)))
        held->m0 = NULL;
    if (own)
        *own = inst;
    return false;
}

/* Whether the block falls through into one that starts with a real instruction, so that no jump can
 * be threaded through that. */
static bool falls_into_work(const MirBlock *block)
{
    const MirBlock *next = block->successors[block->successor_count - 1];
    return next->index == block->index + 1 && next->insts.count &&
           !is_pseudo(next->insts.data[0]->opcode);
}

static void write_block(Writer *w, const MirBlock *block)
{
    start_block(w, block->loop ? block->loop->depth : 0);
    vec_reserve(w->arena, &vec_last(&w->code->blocks).insts, block->insts.count + 2);
    Held held = {0};
    for (uint32_t i = 0; i < block->insts.count; i++) {
        MirInst *inst = block->insts.data[i];
        if (inst->location != NO_OFFSET)
            w->location = inst->location;
        if (is_redundant(&held, inst))
            continue;
        if (inst->properties & MIR_GUARDED) {
            i += write_guarded_loads(w, block->insts.data + i, block->insts.count - i) - 1;
            held = (Held){0};
        } else if (!is_copy(inst))
            write_one(w, inst, block);
        else if (write_copies(w, block->insts.data + i, block->insts.count - i) == 2)
            is_redundant(&held, block->insts.data[++i]);
    }
    if (block->successor_count && !falls_into_work(block))
        write_branch(w, OP_S_BRANCH, block->successors[block->successor_count - 1]);
}

static void count_registers(Writer *w)
{
    MirFunc *func = w->func;
    Code *code = w->code;
    const RegisterSet *sgprs = &func->used[BANK_SGPR];
    code->sgpr_count = MAX(set_extent(sgprs, REG_VCC), func->input_sgprs);
    code->vgpr_count = MAX(code->vgpr_count, func->input_vgprs);
    code->vgpr_count = MAX(code->vgpr_count, set_extent(&func->used[BANK_VGPR],
                                                        mir_bank_size(func->target, BANK_VGPR)));
    code->agpr_count = set_extent(&func->used[BANK_AGPR], BANK_SIZE);
    code->spare_pair = w->spare_pair == NO_REGISTER ? 0 : w->spare_pair;
    code->uses_vcc = set_has(sgprs, REG_VCC) || set_has(sgprs, REG_VCC_HI);
}

Code *emit_code(MirFunc *func, const Source *source, InlineScope assembly_scope)
{
    Arena *arena = &func->job->arena;
    Code *code = arena_new(arena, Code);
    *code = (Code){.job = func->job,
                   .target = func->target,
                   .source = source,
                   .name = func->name,
                   .is_entry = func->is_entry && !func->is_chained,
                   .optimise = func->optimise};
    Writer w = {.func = func,
                .target = func->target,
                .arena = arena,
                .code = code,
                .assembly_scope = assembly_scope,
                .location = func->location.offset};
    lay_out_frame(&w);
    uint32_t *starts = arena_array_raw(arena, uint32_t, func->blocks.count + 1);
    vec_reserve(arena, &code->blocks, func->blocks.count);
    vec_each (block, &func->blocks) {
        starts[(*block)->index] = code->blocks.count;
        write_block(&w, *block);
    }
    if (func->is_part) { /* The epilog follows the last instruction. */
        starts[func->blocks.count] = code->blocks.count;
        start_block(&w, 0);
        write_inst(&w, CODE_END_OF_PART);
    }
    vec_each (branch, &w.branches) {
        Operand *target = &(*branch)->inst.operands[SLOT_SRC0];
        target->value = starts[target->value];
    }
    if (w.labels.count)
        link_assembly_branches(&w);
    count_registers(&w);
    return code;
}
