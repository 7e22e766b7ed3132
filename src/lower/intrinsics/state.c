/* Intrinsics that read a wave's state: clocks and named registers.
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

/* Selection gives an s_mov_b32 that has no operand this source. */
void intrinsic_exiting_wave(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    if (check_register(b->target, REG_POPS_EXITING_WAVE_ID, 1))
        build_fail(b, "%s has no src_pops_exiting_wave_id", b->target->name);
    set_part(l, call, read_state(b, OP_S_MOV_B32, TYPE_I32, NULL));
}

void intrinsic_read_register(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    Str name = *call->operands[0]->text;
    bool is_half = str_is(name, "exec_lo") || str_is(name, "exec_hi");
    if (is_half ? call->type != TYPE_I32 : !str_is(name, "exec") || call->type != TYPE_I64)
        build_fail(b, "llvm.read_register can read exec as i64, and exec_lo or exec_hi as i32");
    IrValue *exec = integer_resize(b, build_ballot(b, build_const(b, TYPE_I1, 1)),
                                   b->target->wave_size, 64, false);
    set_part(l, call, is_half ? build_extract(b, exec, str_is(name, "exec_hi"), 1) : exec);
}
