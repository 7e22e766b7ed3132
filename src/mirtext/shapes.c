/* What the readers of LLVM IR get right by construction, so that the verifier need not look: how
 * many operands an operation has, and the type of its result.  Edited text may have neither.
 */
#include "ir/intrinsics.h"
#include "mirtext/forms.h"

enum { ANY = UINT8_MAX };

static const uint8_t operand_counts[IR_OP_COUNT] = {
    [IR_AGGREGATE] = ANY,
    [IR_ADD... IR_FREM] = 2,
    [IR_FNEG] = 1,
    [IR_ICMP... IR_FCMP] = 2,
    [IR_SELECT] = 3,
    [IR_FREEZE... IR_ADDRSPACECAST] = 1,
    [IR_PTRADD] = 2,
    [IR_EXTRACTELEMENT] = 2,
    [IR_INSERTELEMENT] = 3,
    [IR_SHUFFLEVECTOR] = 2,
    [IR_EXTRACTVALUE] = 1,
    [IR_INSERTVALUE] = 2,
    [IR_PHI] = ANY,
    [IR_ALLOCA... IR_LOAD] = 1,
    [IR_STORE... IR_ATOMICRMW] = 2,
    [IR_CMPXCHG] = 3,
    [IR_VA_ARG] = 1,
    [IR_CALL... IR_ASM] = ANY,
    [IR_CONDBR] = 1,
    [IR_SWITCH... IR_RET] = ANY,
};

/* TYPE_VOID if there is no such member or element. */
static TypeId member_type(const IrType *whole, uint64_t index)
{
    if (whole->kind < KIND_VECTOR || whole->kind > KIND_STRUCT || index >= whole->count)
        return TYPE_VOID;
    return whole->kind == KIND_STRUCT ? whole->fields[index] : whole->element;
}

static bool has_member(const IrFunc *func, TypeId whole, uint64_t index, TypeId member)
{
    return member != TYPE_VOID && member_type(ir_type(func, whole), index) == member;
}

static bool has_same_lanes(const IrFunc *func, TypeId first, TypeId second)
{
    const TypeTable *types = &func->module->types;
    return type_lanes(types, first) == type_lanes(types, second);
}

static bool is_sound_aggregate(const IrFunc *func, const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++)
        if (!has_member(func, value->type, i, value->operands[i]->type))
            return false;
    return value->operand_count == ir_type(func, value->type)->count;
}

static bool is_sound_shuffle(const IrFunc *func, const IrValue *value)
{
    const IrType *from = ir_type(func, value->operands[0]->type), *to = ir_type(func, value->type);
    for (uint64_t i = 0; to->kind == KIND_VECTOR && i < to->count; i++)
        if (value->mask[i] < -1 || value->mask[i] >= 2 * (int64_t)from->count)
            return false;
    return to->kind == KIND_VECTOR && to->element == from->element;
}

static bool is_sound_call(const IrValue *value)
{
    const IrSignature *signature = &value->call->signature;
    for (uint32_t i = 0; i < signature->param_count; i++)
        if (signature->params[i].type != value->operands[i + 1]->type)
            return false;
    return value->type == signature->result.type;
}

static bool is_sound_access(const IrFunc *func, const IrValue *value)
{
    if (value->access.alignment_log2 > 32 || value->access.ordering > ORDERING_SEQUENTIAL)
        return false;
    if (value->op == IR_CMPXCHG) /* In the loop of an expansion, it gives only the old value. */
        return value->access.ordering &&
               (value->type == value->operands[1]->type ||
                (has_member(func, value->type, 0, value->operands[1]->type) &&
                 has_member(func, value->type, 1, TYPE_I1)));
    if (value->op == IR_ATOMICRMW)
        return value->type == value->operands[1]->type && value->kind < ATOMIC_KIND_COUNT &&
               value->access.ordering;
    return value->op == IR_LOAD || value->type == TYPE_VOID;
}

static bool has_fitting_type(const IrFunc *func, const IrValue *value)
{
    const TypeTable *types = &func->module->types;
    const IrType *type = ir_type(func, value->type);
    TypeId first = value->operand_count ? value->operands[0]->type : TYPE_VOID;
    switch (value->op) {
    case IR_CONST:
        return type->kind != KIND_VECTOR && type->bits && type->bits <= 64;
    case IR_WIDE_CONST:
        return type->kind != KIND_VECTOR && type->bits > 64;
    case IR_AGGREGATE:
        return is_sound_aggregate(func, value);
    case IR_ARGUMENT:
        return value->type == func->global->signature.params[value->index].type;
    case IR_ICMP:
    case IR_FCMP:
        return type_scalar(types, value->type) == TYPE_I1 &&
               has_same_lanes(func, first, value->type);
    case IR_PTRADD:
        return type_scalar(types, value->type) == type_scalar(types, first) &&
               type_lanes(types, value->type) ==
                   MAX(type_lanes(types, first), type_lanes(types, value->operands[1]->type));
    case IR_EXTRACTELEMENT:
        return has_member(func, first, 0, value->type);
    case IR_INSERTELEMENT:
        return value->type == first;
    case IR_SHUFFLEVECTOR:
        return is_sound_shuffle(func, value);
    case IR_EXTRACTVALUE:
        return !ir_type(func, first)->bits && has_member(func, first, value->index, value->type);
    case IR_INSERTVALUE:
        return value->type == first && !type->bits &&
               has_member(func, first, value->index, value->operands[1]->type);
    case IR_ALLOCA:
        return value->type == TYPE_POINTER + SPACE_PRIVATE &&
               is_power_of_two(value->slot.alignment);
    case IR_LOAD ... IR_CMPXCHG:
        return is_sound_access(func, value);
    case IR_CALL:
        return is_sound_call(value);
    case IR_FENCE:
    case IR_BR ... IR_UNREACHABLE:
        return value->type == TYPE_VOID;
    default:
        return true;
    }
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

/* Of the legal form's own operations, expansions use only minima and maxima early. */
static bool is_sound_extremum(const IrFunc *func, const IrValue *value)
{
    if (value->operand_count != 2 || value->operands[0]->type != value->type ||
        value->operands[1]->type != value->type)
        return false;
    TypeKind kind = ir_type(func, type_scalar(&func->module->types, value->type))->kind;
    switch (value->op) {
    case IR_SMIN:
    case IR_SMAX:
    case IR_UMIN:
    case IR_UMAX:
        return kind == KIND_INTEGER;
    case IR_FMIN:
    case IR_FMAX:
        return kind == KIND_FLOAT || kind == KIND_BFLOAT;
    default:
        return false;
    }
}

bool has_shape_of_ir(const IrFunc *func, const IrValue *value)
{
    if (!is_sound_as_read(func, value))
        return false;
    if (value->op >= IR_COLLECT)
        return is_sound_extremum(func, value);
    bool is_guarded = value->op == IR_LOAD && value->operand_count == 2;
    unsigned count = operand_counts[value->op] + is_guarded;
    bool is_constant = value->op <= IR_ARGUMENT;
    return (count == ANY || count == value->operand_count) &&
           !(is_constant && value->op != IR_AGGREGATE && value->block) &&
           has_fitting_type(func, value);
}
