/* The MODE register: the intrinsics that read and set it, and constrained operations.
 *
 * In a function that may change the mode, the builder neither shares nor hoists a float operation,
 * and no later pass moves one across s_setreg, a call or inline assembly.  Constrained operations
 * follow the mode that they find; the rounding that one names is only a promise about that.
 *
 * Source: the ISA manuals, "Hardware Registers"; AMDGPUUsage, "LLVM IR Intrinsics".
 */
#include "ir/float_mode.h"
#include "lower/graphics/graphics.h"

enum { HWREG_TRAPSTS = 3, HWREG_EXCP_FLAG_USER = 18 };
enum { ROUNDING_BITS = 4, ENVIRONMENT_BITS = 23, EXCEPTION_BITS = 5 };

/* The hardware has one rounding for f32 and one for the other types.  Where they agree, LLVM's
 * number is FLT_ROUNDS's; the twelve mixtures count from 8, and are kept here less 4. */
static const uint64_t numbers_by_mode = UINT64_C(0x0c96f385eb24da71);

static uint32_t field_of(unsigned id, unsigned offset, unsigned width)
{
    return id | offset << 6 | (width - 1) << 11;
}

static void set_mode_bits(Builder *b, unsigned offset, unsigned width, IrValue *bits)
{
    build_set_register(b, field_of(HWREG_MODE, offset, width), read_first_lane(b, bits));
}

static IrValue *nibble_of(Builder *b, uint64_t table, IrValue *index)
{
    IrValue *shift = build_with(b, IR_SHL, index, 2);
    IrValue *rest = build_binary(b, IR_LSHR, build_i64(b, table), shift);
    return build_with(b, IR_AND, build_low(b, rest), 15);
}

IrValue *current_rounding(Builder *b)
{
    return build_get_register(b, HWREG_MODE, ROUNDING_BITS);
}

IrValue *begin_rounding_to_nearest(Builder *b)
{
    if (!b->legal->mode.has_dynamic_rounding)
        return NULL;
    IrValue *saved = current_rounding(b);
    set_mode_bits(b, 0, ROUNDING_BITS, build_i32(b, 0));
    b->legal->mode.has_dynamic_rounding = false;
    return saved;
}

void restore_rounding(Builder *b, IrValue *saved)
{
    if (!saved)
        return;
    set_mode_bits(b, 0, ROUNDING_BITS, saved);
    b->legal->mode.has_dynamic_rounding = true;
}

void intrinsic_rounding(Lowering *l, IrValue *call, unsigned sets)
{
    Builder *b = &l->builder;
    if (!sets) {
        IrValue *entry = nibble_of(b, numbers_by_mode, current_rounding(b));
        IrValue *extended = build_with(b, IR_ADD, entry, 4);
        set_tuple(l, call,
                  build_select(b, build_compare_with(b, ICMP_ULT, entry, 4), entry, extended));
        return;
    }
    uint64_t modes_by_number = 0;
    for (uint64_t mode = 0; mode < 16; mode++)
        modes_by_number |= mode << 4 * (numbers_by_mode >> 4 * mode & 15);
    IrValue *number = part_of(l, call->operands[0]);
    IrValue *entry = build_binary(b, IR_UMIN, number, build_with(b, IR_SUB, number, 4));
    set_mode_bits(b, 0, ROUNDING_BITS, nibble_of(b, modes_by_number, entry));
}

/* Rounding, denormals, clamping, IEEE mode, the exception enables and, from GFX9, FP16_OVFL. */
void intrinsic_float_mode(Lowering *l, IrValue *call, unsigned sets)
{
    Builder *b = &l->builder;
    uint32_t mask = target_has(b->target, FEATURE_FP16_OVERFLOW_MODE) ? 0x87f3ff : 0x7f3ff;
    IrValue *mode = build_get_register(b, HWREG_MODE, bit_width(mask));
    if (!sets) {
        set_tuple(l, call, build_with(b, IR_AND, mode, mask));
        return;
    }
    IrValue *wanted = build_with(b, IR_AND, part_of(l, call->operands[0]), mask);
    set_mode_bits(b, 0, bit_width(mask),
                  build_binary(b, IR_OR, wanted, build_with(b, IR_AND, mode, ~mask)));
}

/* The mode in the low dword, and the exception flags in the high one.  llc 22 names TRAPSTS on
 * GFX12 too, which keeps the flags in another register. */
void intrinsic_float_environment(Lowering *l, IrValue *call, unsigned sets)
{
    Builder *b = &l->builder;
    unsigned flags =
        target_has(b->target, FEATURE_TRAP_STATUS) ? HWREG_TRAPSTS : HWREG_EXCP_FLAG_USER;
    if (!sets) {
        IrValue *mode = build_get_register(b, HWREG_MODE, ENVIRONMENT_BITS);
        set_tuple(l, call, build_pair(b, mode, build_get_register(b, flags, EXCEPTION_BITS)));
        return;
    }
    IrValue *environment = part_of(l, call->operands[0]);
    set_mode_bits(b, 0, ENVIRONMENT_BITS, build_low(b, environment));
    build_set_register(b, field_of(flags, 0, EXCEPTION_BITS),
                       read_first_lane(b, build_high(b, environment)));
}

/* An operation whose exceptions count must run even if nothing reads its result, so a move does. */
void intrinsic_constraint(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue **parts = parts_of(l, call->operands[0]);
    set_parts(l, call, parts);
    if (!(call->operands[1]->bits & CONSTRAINT_KEEPS_EXCEPTIONS))
        return;
    for (uint32_t i = 0; i < part_count(l, call->type); i++) {
        IrValue *part = parts[i]->type == TYPE_I1 ? integer_resize(b, parts[i], 1, 32, false)
                                                  : build_low(b, parts[i]);
        TargetCall use = {.form = {.result = IN_VGPR, .effects = EFFECT_ORDERED}};
        target_operand(&use, SLOT_SRC0, IN_VGPR, part);
        build_target(b, OP_V_MOV_B32, TYPE_I32, &use);
    }
}
