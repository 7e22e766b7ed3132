/* Makes a plain operation of a packed one on two floats, if only one of its results is used.
 * LLVM's vectoriser leaves many such, and each would need its operands copied side by side.
 *
 * Users come before their operands in a backward sweep, so a whole chain is unpacked in one.
 *
 * Needs: use counts.  Keeps: them, by counting again.
 */
#include "combine/combine.h"
#include "legal/build.h"

enum { LOW_HALF = 1, HIGH_HALF = 2, BOTH_HALVES = 3 };

typedef struct {
    Builder builder;
    uint32_t *uses;
    uint8_t *wanted_halves; /* by id */
    uint32_t value_count;   /* for which those two have room */
} Unpacker;

static void unpack(Unpacker *u, IrValue *value, unsigned half)
{
    u->builder.block = value->block;
    u->builder.before = value;
    u->builder.location = value->location;
    value->type = TYPE_F32;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        IrValue *pair = value->operands[i], *element = build_extract(&u->builder, pair, half, 1);
        value->operands[i] = element;
        if (element->id < u->value_count) {
            u->uses[element->id]++;
            u->uses[pair->id]--;
        } else {
            u->wanted_halves[pair->id] |= 1u << half;
        }
    }
}

/* Returns whether it has been unpacked. */
static bool visit(Unpacker *u, IrValue *value)
{
    unsigned halves = u->wanted_halves[value->id];
    bool is_dead = !u->uses[value->id] && (value->op == IR_COLLECT || value->op == IR_EXTRACT ||
                                           is_packed_f32_arithmetic(value));
    if (!is_dead && is_packed_f32_arithmetic(value) && halves != BOTH_HALVES) {
        unpack(u, value, halves == HIGH_HALF);
        return true;
    }
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        if (is_dead)
            u->uses[operand->id]--;
        else if (operand->type == TYPE_V2F32)
            u->wanted_halves[operand->id] |= value->op == IR_EXTRACT && value_dwords(value) == 1
                                                 ? 1u << value->kind
                                                 : BOTH_HALVES;
    }
    return false;
}

static void bypass_extracts(IrFunc *func)
{
    ir_each_block (block, func) {
        ir_each (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++) {
                IrValue *operand = value->operands[i];
                if (operand->op == IR_EXTRACT && operand->operands[0]->type == TYPE_F32)
                    value->operands[i] = operand->operands[0];
            }
        }
    }
}

static bool has_packed_floats(const IrFunc *func)
{
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (value->type == TYPE_V2F32)
                return true;
        }
    }
    return false;
}

void combine_unpack(Legal *legal)
{
    IrFunc *func = legal->func;
    if (!isa_has_opcode(legal->target, OP_V_PK_FMA_F32) || !has_packed_floats(func))
        return;
    Unpacker u = {.uses = legal->uses,
                  .wanted_halves = arena_array(&func->job->brief, uint8_t, func->value_count),
                  .value_count = func->value_count};
    builder_init(&u.builder, legal, 0);
    bool has_changed = false;
    for (uint32_t index = func->blocks.count; index-- > 0;) {
        ir_each_reverse (value, func->blocks.data[index])
            has_changed |= visit(&u, value);
    }
    if (has_changed)
        bypass_extracts(func);
    combine_remove_dead_code(legal);
}
