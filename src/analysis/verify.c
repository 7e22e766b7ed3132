/* Checks that a function is well formed: edges, phis, operand types and dominance.
 *
 * The type rules are those of LLVM's LangRef.  It runs on all that is read, and between passes.
 */
#include "analysis/verify.h"
#include "analysis/dominators.h"
#include "ir/intrinsics.h"

typedef struct {
    IrFunc *func;
    const TypeTable *types;
    bool *is_checked;           /* by value id */
    const IrValue *instruction; /* the one that is blamed */
} Verifier;

#define refuse(verifier, ...) \
    fail((verifier)->func->job, ir_location((verifier)->func, (verifier)->instruction), __VA_ARGS__)

static const char *name_of(const Verifier *verifier, TypeId type)
{
    return type_name(&verifier->func->job->arena, verifier->types, type);
}

/* Whether the type, or a vector's element, is of one of the kinds. */
static bool holds(const Verifier *verifier, TypeId type, unsigned kinds)
{
    return kinds >> type_info(verifier->types, type_scalar(verifier->types, type))->kind & 1;
}

static bool is_scalar(const Verifier *verifier, TypeId type, unsigned kinds)
{
    return kinds >> type_info(verifier->types, type)->kind & 1;
}

/* 0 for anything but a vector. */
static uint64_t vector_length(const Verifier *verifier, TypeId type)
{
    const IrType *info = type_info(verifier->types, type);
    return info->kind == KIND_VECTOR ? info->count : 0;
}

static void require(const Verifier *verifier, const IrValue *value, bool is_met, const char *need,
                    TypeId found)
{
    if (!is_met)
        refuse(verifier, "%s needs %s, not %s", ir_op_name(value->op), need,
               name_of(verifier, found));
}

static void require_type(const Verifier *verifier, const IrValue *value, uint32_t operand,
                         TypeId type)
{
    TypeId found = value->operands[operand]->type;
    if (found != type)
        require(verifier, value, false, name_of(verifier, type), found);
}

static void require_operands_of_type(const Verifier *verifier, const IrValue *value, uint32_t first,
                                     TypeId type)
{
    for (uint32_t i = first; i < value->operand_count; i++)
        require_type(verifier, value, i, type);
}

static bool is_valid_bitcast(const Verifier *verifier, TypeId from, TypeId to)
{
    const TypeTable *types = verifier->types;
    if (holds(verifier, from, POINTER_KINDS) || holds(verifier, to, POINTER_KINDS))
        return type_scalar(types, from) == type_scalar(types, to) &&
               type_lanes(types, from) == type_lanes(types, to);
    return type_info(types, from)->bits &&
           type_info(types, from)->bits == type_info(types, to)->bits;
}

static bool is_valid_conversion(const Verifier *verifier, IrOp op, TypeId from, TypeId to)
{
    uint32_t from_bits = type_info(verifier->types, from)->bits;
    uint32_t to_bits = type_info(verifier->types, to)->bits;
    if (!holds(verifier, from, ir_op_shapes[op].takes) ||
        !holds(verifier, to, ir_op_shapes[op].gives) ||
        vector_length(verifier, from) != vector_length(verifier, to))
        return false;
    return ir_op_is(op, IR_NARROWS)  ? to_bits < from_bits
           : ir_op_is(op, IR_WIDENS) ? to_bits > from_bits
                                     : from != to;
}

static void check_cast(const Verifier *verifier, const IrValue *value)
{
    TypeId from = value->operands[0]->type;
    if (value->op == IR_BITCAST ? !is_valid_bitcast(verifier, from, value->type)
                                : !is_valid_conversion(verifier, value->op, from, value->type))
        refuse(verifier, "%s cannot turn %s into %s", ir_op_name(value->op),
               name_of(verifier, from), name_of(verifier, value->type));
}

static void check_atomic(const Verifier *verifier, const IrValue *value, TypeId type)
{
    uint32_t bits = type_info(verifier->types, type)->bits;
    require(verifier, value, bits >= 8 && is_power_of_two(bits),
            "a scalar or vector whose size in bytes is a power of two", type);
    if (value->op == IR_CMPXCHG) {
        require(verifier, value, is_scalar(verifier, type, INTEGER_KINDS | POINTER_KINDS),
                "an integer or a pointer", type);
        require_type(verifier, value, 2, type);
    } else if (value->op == IR_ATOMICRMW && value->kind != ATOMIC_XCHG) {
        if (atomic_is_float(value->kind))
            require(verifier, value, holds(verifier, type, FLOAT_KINDS), "a floating-point type",
                    type);
        else
            require(verifier, value, is_scalar(verifier, type, INTEGER_KINDS), "an integer", type);
    }
}

static void check_access(const Verifier *verifier, const IrValue *value)
{
    TypeId pointer = value->operands[0]->type;
    TypeId type = value->op == IR_LOAD ? value->type : value->operands[1]->type;
    require(verifier, value, is_scalar(verifier, pointer, POINTER_KINDS), "a pointer", pointer);
    require(verifier, value, type_has_size(type), "a type with a size", type);
    if (value->op == IR_LOAD && value->operand_count > 1)
        require_type(verifier, value, 1, TYPE_I1);
    if (value->access.ordering != ORDERING_NOT_ATOMIC)
        check_atomic(verifier, value, type);
}

static void check_select(const Verifier *verifier, const IrValue *value)
{
    TypeId condition = value->operands[0]->type;
    uint64_t lanes = vector_length(verifier, condition);
    require(verifier, value,
            type_scalar(verifier->types, condition) == TYPE_I1 &&
                (!lanes || lanes == vector_length(verifier, value->type)),
            "a condition of one i1, or of one for each element", condition);
    require_operands_of_type(verifier, value, 1, value->type);
}

static void check_pointer_addition(const Verifier *verifier, const IrValue *value)
{
    TypeId pointer = value->operands[0]->type;
    TypeId index = value->operands[1]->type;
    uint64_t pointer_lanes = vector_length(verifier, pointer);
    uint64_t index_lanes = vector_length(verifier, index);
    require(verifier, value, holds(verifier, pointer, POINTER_KINDS), "a pointer", pointer);
    require(verifier, value, holds(verifier, index, INTEGER_KINDS), "an integer index", index);
    require(verifier, value, !pointer_lanes || !index_lanes || pointer_lanes == index_lanes,
            "as many indices as pointers", index);
}

static void check_element_access(const Verifier *verifier, const IrValue *value)
{
    TypeId vector = value->operands[0]->type;
    TypeId index = value->operands[value->operand_count - 1]->type;
    require(verifier, value, vector_length(verifier, vector), "a vector", vector);
    require(verifier, value, is_scalar(verifier, index, INTEGER_KINDS), "an integer index", index);
    if (value->op == IR_INSERTELEMENT)
        require_type(verifier, value, 1, type_scalar(verifier->types, vector));
}

static void check_global(const Verifier *verifier, const IrValue *value)
{
    const IrType *type = type_info(verifier->types, value->type);
    if (type->kind != KIND_POINTER || type->address_space != value->global->address_space)
        refuse(verifier, "@%.*s is a pointer to address space %u, not %s",
               STR_ARGS(value->global->name), value->global->address_space,
               name_of(verifier, value->type));
}

static void check_arithmetic(const Verifier *verifier, const IrValue *value)
{
    TypeId type = value->operands[0]->type;
    unsigned kinds = ir_op_shapes[value->op].takes;
    require(verifier, value, holds(verifier, type, kinds),
            kinds == FLOAT_KINDS     ? "floating-point operands"
            : kinds == INTEGER_KINDS ? "integers"
                                     : "integers or pointers",
            type);
    bool is_comparison = value->op == IR_ICMP || value->op == IR_FCMP;
    require_operands_of_type(verifier, value, 0, is_comparison ? type : value->type);
}

static void check_operand_types(const Verifier *verifier, const IrValue *value)
{
    TypeId first = value->operand_count ? value->operands[0]->type : TYPE_VOID;
    switch (value->op) {
    case IR_GLOBAL:
        check_global(verifier, value);
        break;
    case IR_ICMP:
    case IR_FCMP:
        check_arithmetic(verifier, value);
        break;
    case IR_SELECT:
        check_select(verifier, value);
        break;
    case IR_PTRADD:
        check_pointer_addition(verifier, value);
        break;
    case IR_EXTRACTELEMENT:
    case IR_INSERTELEMENT:
        check_element_access(verifier, value);
        break;
    case IR_SHUFFLEVECTOR:
        require(verifier, value, vector_length(verifier, first), "vectors", first);
        require_type(verifier, value, 1, first);
        break;
    case IR_FREEZE:
    case IR_PHI:
        require_operands_of_type(verifier, value, 0, value->type);
        break;
    case IR_VA_ARG:
    case IR_CALL:
        require(verifier, value, is_scalar(verifier, first, POINTER_KINDS), "a pointer", first);
        break;
    case IR_INTRINSIC:
        ir_verify_intrinsic(verifier->func, value);
        break;
    case IR_CONDBR:
        require_type(verifier, value, 0, TYPE_I1);
        break;
    case IR_ALLOCA:
    case IR_SWITCH:
        require(verifier, value, is_scalar(verifier, first, INTEGER_KINDS), "an integer", first);
        require_operands_of_type(verifier, value, 1, first);
        break;
    case IR_RET:
        if (first != verifier->func->global->signature.result.type)
            require(verifier, value, false,
                    name_of(verifier, verifier->func->global->signature.result.type), first);
        break;
    default:
        if (ir_op_is(value->op, IR_IS_CAST))
            check_cast(verifier, value);
        else if (ir_op_is(value->op, IR_IS_ACCESS))
            check_access(verifier, value);
        else if (ir_op_is(value->op,
                          IR_IS_INTEGER_ARITHMETIC | IR_IS_FLOAT_ARITHMETIC | IR_COMMUTES))
            check_arithmetic(verifier, value);
    }
}

/* TYPE_VOID if there is no such member or element. */
static TypeId member_type(const Verifier *verifier, TypeId whole, uint64_t index)
{
    const IrType *type = type_info(verifier->types, whole);
    if (!kind_is(type->kind, COMPOUND_KINDS) || index >= type->count)
        return TYPE_VOID;
    return type->kind == KIND_STRUCT ? type->fields[index] : type->element;
}

/* The readers derive a result's type from the operands, so only a pass can get it wrong. */
static bool has_fitting_result(const Verifier *verifier, const IrValue *value)
{
    IrValue *const *operands = value->operands;
    switch (value->op) {
    case IR_ICMP:
    case IR_FCMP:
        return type_scalar(verifier->types, value->type) == TYPE_I1 &&
               vector_length(verifier, value->type) == vector_length(verifier, operands[0]->type);
    case IR_EXTRACTELEMENT:
        return value->type == member_type(verifier, operands[0]->type, 0);
    case IR_EXTRACTVALUE:
        return value->type == member_type(verifier, operands[0]->type, value->index);
    case IR_INSERTELEMENT:
    case IR_INSERTVALUE:
        return value->type == operands[0]->type;
    case IR_ATOMICRMW:
        return value->type == operands[1]->type;
    case IR_CALL:
        return value->type == value->call->signature.result.type &&
               value->operand_count == value->call->signature.param_count + 1;
    default:
        return holds(verifier, value->type, ir_op_shapes[value->op].gives);
    }
}

static void check_types(const Verifier *verifier, const IrValue *value)
{
    Job *job = verifier->func->job;
    unsigned count = ir_op_shapes[value->op].operand_count;
    ENSURE(job, count == value->operand_count ||
                    (count == IR_ANY_OPERAND_COUNT && !ir_op_is(value->op, IR_IS_LEGAL_ONLY)));
    check_operand_types(verifier, value);
    ENSURE(job, has_fitting_result(verifier, value));
}

static void check_constant(Verifier *verifier, const IrValue *constant)
{
    if (verifier->is_checked[constant->id])
        return;
    verifier->is_checked[constant->id] = true;
    for (uint32_t i = 0; i < constant->operand_count; i++) {
        if (constant->operands[i]->block)
            refuse(verifier, "a constant cannot use the result of an instruction");
        check_constant(verifier, constant->operands[i]);
    }
    check_types(verifier, constant);
}

static bool is_in_function(const IrFunc *func, const IrBlock *block)
{
    return block->index < func->blocks.count && func->blocks.data[block->index] == block;
}

static bool is_available(const Verifier *verifier, const IrValue *user, uint32_t index)
{
    const IrValue *operand = user->operands[index];
    if (user->op != IR_PHI && operand->block == user->block)
        return verifier->is_checked[operand->id];
    const IrBlock *use = user->op == IR_PHI ? user->block->predecessors.data[index] : user->block;
    return is_in_function(verifier->func, operand->block) && ir_dominates(operand->block, use);
}

static void check_operands(Verifier *verifier, const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        if (!operand->block) {
            if (operand->op != IR_CONST)
                check_constant(verifier, operand);
        } else if (!is_available(verifier, value, i)) {
            Job *job = verifier->func->job;
            report(job, SEVERITY_ERROR, ir_location(verifier->func, value),
                   "the definition of operand %u does not dominate this use: some path gets here "
                   "without passing it",
                   i + 1);
            report(job, SEVERITY_NOTE, ir_location(verifier->func, operand), "it is defined here");
            job_abandon(job);
        }
    }
}

static uint32_t successors_needed(const IrValue *terminator)
{
    switch (terminator->op) {
    case IR_BR:
        return 1;
    case IR_CONDBR:
        return 2;
    case IR_SWITCH:
        return terminator->operand_count;
    case IR_RET:
    case IR_UNREACHABLE:
        return 0;
    default:
        return terminator->block->successors.count;
    }
}

static void check_block(Verifier *verifier, const IrBlock *block)
{
    for (const IrValue *value = block->first; value; value = value->next) {
        verifier->instruction = value;
        ENSURE(verifier->func->job, value->block == block);
        ENSURE(verifier->func->job, !ir_op_is(value->op, IR_ENDS_BLOCK) != !value->next);
        if (value->op == IR_PHI) {
            if (value->prev && value->prev->op != IR_PHI)
                refuse(verifier, "a phi must come before the other instructions of its block");
            if (value->operand_count != block->predecessors.count)
                refuse(verifier, "a phi needs one entry for each edge into its block");
        }
        check_operands(verifier, value);
        check_types(verifier, value);
        verifier->is_checked[value->id] = true;
    }
    ENSURE(verifier->func->job, block->successors.count == successors_needed(block->last));
}

/* Well mixed, so that two sums of these are equal only if they are over the same edges. */
static uint64_t edge_fingerprint(const IrBlock *from, const IrBlock *to)
{
    uint64_t bits = (((uint64_t)from->index << 32 | to->index) + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return (bits ^ bits >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static void check_edges(Verifier *verifier)
{
    IrFunc *func = verifier->func;
    uint64_t balance = 0;
    ir_each_block (block, func) {
        ENSURE(func->job, is_in_function(func, block) && block->last);
        verifier->instruction = block->last;
        vec_each (successor, &block->successors) {
            ENSURE(func->job, is_in_function(func, *successor));
            if ((*successor)->index == 0)
                refuse(verifier, "a branch cannot lead to the entry block");
            balance += edge_fingerprint(block, *successor);
        }
        vec_each (predecessor, &block->predecessors)
            balance -= edge_fingerprint(*predecessor, block);
    }
    ENSURE(func->job, balance == 0);
}

void ir_verify_func(IrFunc *func)
{
    Verifier verifier = {.func = func, .types = &func->module->types};
    check_edges(&verifier);
    ir_compute_dominators(func);

    ArenaMark mark = arena_mark(&func->job->arena);
    verifier.is_checked = arena_array(&func->job->arena, bool, func->value_count);
    ir_each_block (block, func) {
        if (block->enter_time)
            check_block(&verifier, block);
    }
    arena_release(&func->job->arena, mark);
}
