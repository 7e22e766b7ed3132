/* What lowering gets right by construction, and later passes rely on: which operations the legal
 * form has, and what each takes and gives.  Edited text may have lost that.
 */
#include "mirtext/forms.h"

/* Sets of types. */
enum {
    NOTHING = 1 << 0,
    MASK = 1 << 1,
    DWORD = 1 << 2,
    TUPLE = 1 << 3,
    NUMBER = DWORD | TUPLE,
    VALUE = MASK | NUMBER,
};

enum { MANY = UINT8_MAX };

/* No instruction's offset is wider, with its sign. */
enum { OFFSET_BITS = 25 };

typedef struct {
    uint8_t gives, takes;
    uint8_t least_operands, most_operands;
} LegalShape;

/* The legal form lacks the operations that have no row. */
static const LegalShape shapes[IR_OP_COUNT] = {
    [IR_CONST] = {VALUE},
    [IR_UNDEF] = {VALUE},
    [IR_INPUT] = {VALUE},
    [IR_ADD... IR_MUL] = {NUMBER, NUMBER, 2, 2},
    [IR_SHL... IR_ASHR] = {NUMBER, NUMBER, 2, 2},
    [IR_AND... IR_XOR] = {VALUE, VALUE, 2, 2},
    [IR_FADD... IR_FMUL] = {NUMBER, NUMBER, 2, 2},
    [IR_FNEG] = {NUMBER, NUMBER, 1, 1},
    [IR_ICMP... IR_FCMP] = {MASK, NUMBER, 2, 2},
    [IR_SELECT] = {MASK | DWORD, MASK | DWORD, 3, 3},
    [IR_PHI] = {MASK | DWORD, MASK | DWORD, 0, MANY},
    [IR_LOAD] = {NUMBER, VALUE, 2, 3},
    [IR_STORE] = {NOTHING, NUMBER, 3, 4},
    [IR_ATOMICRMW] = {NOTHING | NUMBER, NUMBER, 3, 4},
    [IR_FENCE] = {NOTHING},
    [IR_CALL] = {NOTHING, VALUE, 1, MANY},
    [IR_ASM] = {NOTHING, VALUE, 0, MANY},
    [IR_BR] = {NOTHING},
    [IR_CONDBR] = {NOTHING, MASK, 1, 1},
    [IR_RET] = {NOTHING, VALUE, 0, MANY},
    [IR_COLLECT] = {NUMBER, DWORD, 1, MAX_TUPLE_DWORDS},
    [IR_EXTRACT] = {NUMBER, NUMBER, 1, 1},
    [IR_PACK] = {DWORD, DWORD, 2, 2},
    [IR_SIGNED_FIELD] = {DWORD, DWORD, 3, 3},
    [IR_SMIN... IR_SMUL_HIGH] = {NUMBER, NUMBER, 2, 2},
    [IR_FABS] = {NUMBER, NUMBER, 1, 1},
    [IR_FMIN... IR_FMAX] = {NUMBER, NUMBER, 2, 2},
    [IR_FMA] = {NUMBER, NUMBER, 3, 3},
    [IR_MACHINE] = {VALUE, VALUE, 0, SLOT_COUNT - SLOT_SRC0},
    [IR_SECOND] = {MASK, NUMBER, 1, 1},
    [IR_SYMBOL] = {NUMBER, DWORD, 1, 1},
    [IR_KEEP] = {MASK | DWORD, MASK | DWORD, 1, 1},
    [IR_BALLOT] = {NUMBER, MASK, 1, 1},
    [IR_AS_MASK] = {MASK, NUMBER, 1, 1},
    [IR_TARGET] = {NOTHING | VALUE, VALUE, 0, MOST_TARGET_OPERANDS},
    [IR_RESULT] = {VALUE, NOTHING, 1, 1},
};

/* Empty for a type that the legal form lacks. */
static unsigned type_set_of(const IrValue *value)
{
    TypeId type = value->type;
    if (type == TYPE_OPAQUE || type >= TYPE_PREDEFINED_COUNT ||
        (type >= TYPE_POINTER && type < TYPE_V2I32))
        return 0;
    if (type == TYPE_VOID || type == TYPE_I1)
        return type == TYPE_VOID ? NOTHING : MASK;
    return value_dwords(value) == 1 ? DWORD : TUPLE;
}

unsigned least_legal_operands(IrOp op)
{
    return shapes[op].least_operands;
}

static bool fits_shape(const IrValue *value)
{
    LegalShape shape = shapes[value->op];
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (!(type_set_of(value->operands[i]) & shape.takes))
            return false;
    }
    return type_set_of(value) & shape.gives &&
           (shape.most_operands == MANY || value->operand_count <= shape.most_operands);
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
    if (!bytes || (value->op == IR_ATOMICRMW && value->kind > ATOMIC_COMPARE_SWAP) ||
        access->space > SPACE_BUFFER_FAT_POINTER ||
        (has_two_data && value->operand_count <= ACCESS_SECOND_DATA))
        return false;
    if (!fits_signed(access->offset, OFFSET_BITS) ||
        !fits_signed(access->second_offset, OFFSET_BITS))
        return false;
    if (access->is_pair)
        return bytes == 8 || bytes == 16;
    if (access->is_scalar)
        return value->op == IR_LOAD &&
               (bytes == 12 || (is_power_of_two(bytes) && bytes >= 4 && bytes <= 64));
    return bytes <= 2 || (!access->is_signed && bytes % 4 == 0 && bytes <= 16);
}

static bool is_sound_binding(const Binding *binding, uint32_t result_count)
{
    return (binding->tied == NOT_TIED || binding->tied < result_count) &&
           binding->dwords <= MAX_TUPLE_DWORDS &&
           (binding->reg == ANY_REGISTER || binding->reg + binding->dwords <= REG_COUNT);
}

static bool are_sound_bindings(const IrValue *value)
{
    const Bindings *bindings = value->detail;
    bool are_sound = bindings->operands.count == value->operand_count &&
                     bindings->output_count <= bindings->results.count &&
                     (value->op != IR_ASM || bindings->assembly);
    vec_each (operand, &bindings->operands)
        are_sound &= is_sound_binding(operand, bindings->results.count);
    vec_each (result, &bindings->results)
        are_sound &= result->dwords && is_sound_binding(result, 0);
    return are_sound;
}

static bool is_sound_result(const IrValue *value)
{
    const IrValue *giver = value->operands[0];
    const Bindings *bindings = giver->op == IR_CALL || giver->op == IR_ASM ? giver->detail : NULL;
    return bindings && value->kind < bindings->results.count;
}

/* Masks come from masks, and numbers from numbers.  A select's condition is apart. */
static bool chooses_among_its_kind(const IrValue *value)
{
    for (uint32_t i = value->op == IR_SELECT; i < value->operand_count; i++) {
        if ((value->operands[i]->type == TYPE_I1) != (value->type == TYPE_I1))
            return false;
    }
    return value->op != IR_SELECT || value->operands[0]->type == TYPE_I1;
}

/* How many dwords of an operand are read, where the operation says so. */
static unsigned dwords_read(const IrValue *value, uint32_t operand)
{
    switch (value->op) {
    case IR_SHL ... IR_ASHR:
        return operand ? 1 : type_dwords(value->type);
    case IR_ADD ... IR_MUL:
    case IR_AND ... IR_FNEG:
    case IR_SMIN ... IR_FMA:
        return type_dwords(value->type);
    case IR_ICMP:
    case IR_FCMP:
        return type_dwords(compare_type(value));
    default:
        return 1;
    }
}

static bool has_wide_enough_operands(const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (value_dwords(value->operands[i]) < dwords_read(value, i))
            return false;
    }
    return true;
}

static bool has_sound_details(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_AND ... IR_XOR:
    case IR_PHI:
    case IR_SELECT:
        return chooses_among_its_kind(value);
    case IR_ICMP:
    case IR_FCMP:
        return compare_type(value) < TYPE_POINTER;
    case IR_SIGNED_FIELD:
        return value->operands[1]->op == IR_CONST && value->operands[2]->op == IR_CONST;
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
        return is_sound_access(value);
    case IR_CALL:
    case IR_RET:
    case IR_ASM:
        return value->detail && are_sound_bindings(value);
    case IR_RESULT:
        return is_sound_result(value);
    case IR_SYMBOL:
        return value->operands[0]->op == IR_CONST &&
               value->operands[0]->bits < func->module->globals.count;
    case IR_COLLECT:
        return value->operand_count == type_dwords(value->type);
    case IR_EXTRACT:
        return value->kind + value_dwords(value) <= value_dwords(value->operands[0]);
    case IR_INPUT:
        return value->kind < FIRST_NAMED_INPUT + INPUT_COUNT;
    case IR_KEEP:
        return value->index < func->blocks.count && chooses_among_its_kind(value);
    case IR_TARGET:
        return is_sound_target(value);
    case IR_MACHINE:
        return value->kind < OPCODE_COUNT;
    default:
        return true;
    }
}

bool has_legal_shape(const IrFunc *func, const IrValue *value)
{
    bool is_loose = value->op == IR_CONST || value->op == IR_UNDEF || value->op == IR_INPUT;
    return is_loose == !value->block && fits_shape(value) && has_sound_details(func, value) &&
           has_wide_enough_operands(value);
}
