/* Intrinsics for a wave's state: clocks and named registers.
 * Source: the ISA manuals, "Hardware Registers", and what llc 22 reads for each.
 */
#include "isa/codes.h"
#include "lower/lowering.h"

enum { HWREG_CYCLES = 29, HWREG_CYCLES_HIGH = 30 };

static IrValue *read_state(Builder *b, Opcode opcode, TypeId type, IrValue *field)
{
    TargetCall read = {.form = {.result = IN_SGPR, .effects = EFFECT_BOUNDARY}};
    if (field)
        target_operand(&read, SLOT_SRC0, IN_FIELD, field);
    return build_target(b, opcode, type, &read);
}

IrValue *build_get_register(Builder *b, unsigned id, unsigned low_bits)
{
    return read_state(b, OP_S_GETREG_B32, TYPE_I32, build_i32(b, id | (low_bits - 1) << 11));
}

static IrValue *cycles(Builder *b)
{
    if (isa_has_opcode(b->target, OP_S_GET_SHADER_CYCLES_U64))
        return read_state(b, OP_S_GET_SHADER_CYCLES_U64, TYPE_I64, NULL);
    if (target_has(b->target, FEATURE_SHADER_CYCLES))
        return build_widen(b, build_get_register(b, HWREG_CYCLES, 20), false);
    if (!target_has(b->target, FEATURE_WIDE_SHADER_CYCLES))
        return read_state(b, OP_S_MEMTIME, TYPE_I64, NULL);
    /* If the lower half wrapped in between, the moment at which it did is as good as any. */
    IrValue *before = build_get_register(b, HWREG_CYCLES_HIGH, 32);
    IrValue *low = build_get_register(b, HWREG_CYCLES, 32);
    IrValue *high = build_get_register(b, HWREG_CYCLES_HIGH, 32);
    IrValue *zero = build_i32(b, 0);
    return build_pair(b, build_select(b, build_compare(b, ICMP_EQ, before, high), low, zero), high);
}

void intrinsic_cycle_counter(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    set_tuple(l, call, cycles(&l->builder));
}

void intrinsic_steady_counter(Lowering *l, IrValue *call, unsigned unused)
{
    enum { MESSAGE_GET_REALTIME = 131 };
    (void)unused;
    Builder *b = &l->builder;
    if (isa_has_opcode(b->target, OP_S_SENDMSG_RTN_B64))
        set_tuple(
            l, call,
            read_state(b, OP_S_SENDMSG_RTN_B64, TYPE_I64, build_i32(b, MESSAGE_GET_REALTIME)));
    else if (isa_has_opcode(b->target, OP_S_MEMREALTIME))
        set_tuple(l, call, read_state(b, OP_S_MEMREALTIME, TYPE_I64, NULL));
    else /* As LLVM defines it for a target without such a counter. */
        set_tuple(l, call, build_i64(b, 0));
}

void intrinsic_program_counter(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *address = read_state(b, OP_S_GETPC_B64, TYPE_I64, NULL);
    set_tuple(l, call,
              target_has(b->target, FEATURE_GETPC_ZERO_EXTENDS)
                  ? integer_clean(b, address, 48, true)
                  : address);
}

static bool has_register(const Target *target, void *context)
{
    const Operand *reg = context;
    return !check_register(target, reg->value, reg->size);
}

static void require_register(const Builder *b, Operand reg, const char *name)
{
    if (!has_register(b->target, &reg))
        build_fail(b, "%s has no register %s%s", b->target->name, name,
                   build_owners(b, has_register, &reg));
}

/* Selection gives an s_mov_b32 that has no operand this source. */
void intrinsic_exiting_wave(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    require_register(b, operand_register(REG_POPS_EXITING_WAVE_ID, 1), "src_pops_exiting_wave_id");
    set_part(l, call, read_state(b, OP_S_MOV_B32, TYPE_I32, NULL));
}

/* One of the registers that llc lets the IR name. */
static Operand named_register(Builder *b, Str name, TypeId type)
{
    static const struct {
        char name[16];
        uint8_t reg, size;
    } rows[] = {
        {"m0", REG_M0, 1},
        {"exec", REG_EXEC, 2},
        {"exec_lo", REG_EXEC, 1},
        {"exec_hi", REG_EXEC_HI, 1},
        {"flat_scratch", REG_FLAT_SCRATCH, 2},
        {"flat_scratch_lo", REG_FLAT_SCRATCH, 1},
        {"flat_scratch_hi", REG_FLAT_SCRATCH + 1, 1},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!str_is(name, rows[i].name) || type != type_of_dwords(rows[i].size))
            continue;
        require_register(b, operand_register(rows[i].reg, rows[i].size), rows[i].name);
        /* As for a call, the kernel sets the register up, and counts it. */
        b->legal->has_calls |= rows[i].reg >= REG_FLAT_SCRATCH;
        return operand_register(rows[i].reg, rows[i].size);
    }
    build_fail(b, "the named registers are exec and flat_scratch as i64, their halves with _lo and "
                  "_hi as i32, and m0 as i32");
}

/* Inline assembly keeps its place, and later passes assume nothing of what it leaves in m0. */
static const IrAsm *move_between(Builder *b, Str to, Str from, unsigned dwords)
{
    IrAsm move = {
        str_format(b->arena, "s_mov_b%u %.*s, %.*s", 32 * dwords, STR_ARGS(to), STR_ARGS(from)),
        .has_side_effects = true};
    return arena_copy(b->arena, &move, sizeof move);
}

void intrinsic_read_register(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    Str name = *call->operands[0]->text;
    Operand named = named_register(b, name, call->type);
    if (named.value == REG_EXEC || named.value == REG_EXEC_HI) {
        IrValue *exec = integer_resize(b, build_ballot(b, build_const(b, TYPE_I1, 1)),
                                       b->target->wave_size, 64, false);
        set_part(l, call,
                 named.size == 1 ? build_extract(b, exec, named.value - REG_EXEC, 1) : exec);
        return;
    }
    BoundCall read = {
        .bindings = {.assembly = move_between(b, STR("$0"), name, named.size), .output_count = 1}};
    vec_push(b->arena, &read.bindings.results,
             {ANY_REGISTER, NOT_TIED, IN_SGPR, named.size, false});
    set_part(l, call, build_result(b, build_bound(b, IR_ASM, &read), 0));
}

void intrinsic_write_register(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    Str name = *call->operands[0]->text;
    Operand named = named_register(b, name, call->operands[1]->type);
    BoundCall write = {.bindings.assembly = move_between(b, name, STR("$0"), named.size)};
    bind_operand(b, &write, ANY_REGISTER, tuple_of(l, call->operands[1]));
    if (write.operands.count)
        build_bound(b, IR_ASM, &write);
}
