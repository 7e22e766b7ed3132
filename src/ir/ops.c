/* The columns of the table of operations. */
#include "ir/ops.h"

/* The short names that the table uses. */
enum {
    MANY = IR_ANY_OPERAND_COUNT,

    NOTHING = 1 << KIND_VOID,
    INTEGERS = INTEGER_KINDS,
    FLOATS = FLOAT_KINDS,
    POINTERS = POINTER_KINDS,
    ADDRESSES = INTEGERS | POINTERS,
    SCALAR = INTEGERS | FLOATS | POINTERS,
    ANY = UINT16_MAX,

    PURE = IR_IS_PURE,
    COMMUTES = IR_COMMUTES,
    LITERAL = PURE | IR_IS_LITERAL,
    INTEGER = PURE | IR_IS_INTEGER_ARITHMETIC,
    SHIFT = IR_IS_SHIFT,
    LOGIC = IR_IS_LOGIC,
    FLOAT = PURE | IR_IS_FLOAT_ARITHMETIC,
    CAST = PURE | IR_IS_CAST,
    NARROWS = IR_NARROWS,
    WIDENS = IR_WIDENS,
    ACCESS = IR_IS_ACCESS,
    EFFECT = IR_HAS_EFFECT,
    ENDS = EFFECT | IR_ENDS_BLOCK,
};

#define OP_NAME(constant, name, operands, takes, gives, properties) name,
#define OP_SHAPE(constant, name, operands, takes, gives, properties) {operands, takes, gives},
#define OP_PROPERTIES(constant, name, operands, takes, gives, properties) properties,

static const char names[IR_OP_COUNT][16] = {IR_OPS(OP_NAME)};
const IrShape ir_op_shapes[IR_OP_COUNT] = {IR_OPS(OP_SHAPE)};
const uint16_t ir_op_properties[IR_OP_COUNT + 1] = {IR_OPS(OP_PROPERTIES)};

const char *ir_op_name(IrOp op)
{
    return names[op];
}
