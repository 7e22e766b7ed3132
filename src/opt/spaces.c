/* Address-space inference.  If a flat pointer can only come from one address space, it gets a twin:
 * the same computation in that space.  Accesses then use the twin.
 *
 * A kernel's flat arguments point to global memory, since the host has no other addresses.  So do
 * the pointers that it loads, if it makes no flat pointer to LDS or to the stack itself.  A phi's
 * space starts as unknown and can only move towards flat, so a few sweeps reach a fixed point.
 */
#include "opt/optimiser.h"

enum { TYPE_FLAT = TYPE_POINTER + SPACE_FLAT, TYPE_GLOBAL = TYPE_POINTER + SPACE_GLOBAL };
enum { NOT_YET_KNOWN = TYPE_VOID, MOST_SWEEPS = 12 };

typedef struct {
    Optimiser *optimiser;
    ValueVec pointers; /* the instructions that give a flat one */
    TypeId *types;     /* by id: of the twin */
    IrValue **twins;
    bool loads_global_pointers;
} Inference;

static bool has_instructions(TypeId pointer)
{
    return pointer == TYPE_GLOBAL || pointer == TYPE_POINTER + SPACE_LOCAL ||
           pointer == TYPE_POINTER + SPACE_CONSTANT || pointer == TYPE_POINTER + SPACE_PRIVATE;
}

/* Whether the value is loaded from constant memory, perhaps as two dwords, as when a structure is
 * copied. */
static bool is_from_constant_memory(const IrValue *value)
{
    if (value->op == IR_BITCAST && value->operands[0]->type == TYPE_V2I32) {
        const IrValue *high = value->operands[0],
                      *low = high->op == IR_INSERTELEMENT ? high->operands[0] : high;
        return low->op == IR_INSERTELEMENT && low->operands[0]->op == IR_UNDEF &&
               is_from_constant_memory(low->operands[1]) &&
               is_from_constant_memory(high->operands[1]);
    }
    return value->op == IR_LOAD && value->operands[0]->type == TYPE_POINTER + SPACE_CONSTANT;
}

static TypeId derive(const Inference *inference, const IrValue *value);

static TypeId type_of_twin(const Inference *inference, const IrValue *value)
{
    return value->block ? inference->types[value->id] : derive(inference, value);
}

static TypeId derive(const Inference *inference, const IrValue *value)
{
    bool is_kernel = inference->optimiser->func->global->signature.convention == CONVENTION_KERNEL;
    TypeId type = NOT_YET_KNOWN;
    switch (value->op) {
    case IR_UNDEF:
        return NOT_YET_KNOWN;
    case IR_CONST: /* Null is the same in both. */
        return value->bits ? TYPE_FLAT : TYPE_GLOBAL;
    case IR_ARGUMENT:
        return is_kernel ? TYPE_GLOBAL : TYPE_FLAT;
    case IR_LOAD:
        return inference->loads_global_pointers || is_from_constant_memory(value) ? TYPE_GLOBAL
                                                                                  : TYPE_FLAT;
    case IR_INTTOPTR:
        return value->block && is_from_constant_memory(value->operands[0]) ? TYPE_GLOBAL
                                                                           : TYPE_FLAT;
    case IR_ADDRSPACECAST:
        return has_instructions(value->operands[0]->type) ? value->operands[0]->type : TYPE_FLAT;
    case IR_PTRADD:
    case IR_BITCAST:
        return value->operands[0]->type == TYPE_FLAT ? type_of_twin(inference, value->operands[0])
                                                     : TYPE_FLAT;
    case IR_SELECT:
    case IR_PHI:
        for (uint32_t i = value->op == IR_SELECT; i < value->operand_count; i++) {
            TypeId own = type_of_twin(inference, value->operands[i]);
            type = !type || type == own ? own : own ? TYPE_FLAT : type;
        }
        return type;
    default:
        return TYPE_FLAT;
    }
}

static bool settle(Inference *inference)
{
    for (unsigned sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        bool has_changed = false;
        vec_each (pointer, &inference->pointers) {
            TypeId type = derive(inference, *pointer);
            has_changed |= type != inference->types[(*pointer)->id];
            inference->types[(*pointer)->id] = type;
        }
        if (!has_changed || !inference->optimiser->has_cycles)
            return true;
    }
    return false;
}

static bool is_cast_to_its_twin(const IrValue *value)
{
    return value->op == IR_ARGUMENT || value->op == IR_LOAD || value->op == IR_INTTOPTR;
}

static IrValue *make_twin(Inference *inference, IrValue *value, TypeId type);

static IrValue *twin_of(Inference *inference, IrValue *value, TypeId type)
{
    if (type_of_twin(inference, value) == NOT_YET_KNOWN)
        return opt_undefined(inference->optimiser, type);
    IrValue **twin = &inference->twins[value->id];
    return *twin ? *twin : (*twin = make_twin(inference, value, type));
}

static void give_operands(Inference *inference, IrValue *twin)
{
    for (uint32_t i = 0; i < twin->operand_count; i++) {
        if (twin->operands[i]->type == TYPE_FLAT)
            twin->operands[i] = twin_of(inference, twin->operands[i], twin->type);
    }
}

/* The twin of a phi gets its operands later, in make_twins(). */
static IrValue *make_twin(Inference *inference, IrValue *value, TypeId type)
{
    Optimiser *o = inference->optimiser;
    if (value->op == IR_CONST)
        return opt_constant(o, type, 0);
    if (value->op == IR_ADDRSPACECAST)
        return value->operands[0];
    if (is_cast_to_its_twin(value)) {
        IrValue *before = value->block ? value->next : o->func->blocks.data[0]->first;
        return opt_emit(o, before, IR_ADDRSPACECAST, type, VALUES(value));
    }
    IrValue *twin = opt_clone(o, value);
    twin->type = type;
    if (value->op != IR_PHI)
        give_operands(inference, twin);
    if (value->block)
        ir_insert(value->block, value, twin);
    return twin;
}

/* Pointers are taken in order, so that their operands have twins already and the recursion stays
 * shallow. */
static void make_twins(Inference *inference)
{
    vec_each (pointer, &inference->pointers) {
        TypeId type = inference->types[(*pointer)->id];
        if (type != TYPE_FLAT)
            twin_of(inference, *pointer, type);
    }
    vec_each (pointer, &inference->pointers) {
        if ((*pointer)->op == IR_PHI && inference->twins[(*pointer)->id])
            give_operands(inference, inference->twins[(*pointer)->id]);
    }
}

/* The type of an operand's twin, or void if it has none. */
static TypeId known_type(const Inference *inference, const IrValue *user, uint32_t index)
{
    const IrValue *pointer = user->operands[index];
    TypeId type = pointer->type == TYPE_FLAT ? type_of_twin(inference, pointer) : TYPE_FLAT;
    return type == TYPE_FLAT ? TYPE_VOID : type;
}

/* The operands that may give way to their twins, as a bit for each. */
static unsigned operands_to_rewrite(const Inference *inference, const IrValue *user)
{
    TypeId first = known_type(inference, user, 0);
    bool can_write_first = first && first != TYPE_POINTER + SPACE_CONSTANT;
    switch (user->op) {
    case IR_LOAD:
        return first != TYPE_VOID;
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
        return can_write_first;
    case IR_ICMP:
        return first && first == known_type(inference, user, 1) &&
                       (is_equality(user->kind) || first == TYPE_GLOBAL)
                   ? 0x3
                   : 0;
    case IR_ADDRSPACECAST:
        return first == user->type && !is_cast_to_its_twin(user->operands[0]);
    default:
        return ir_is_copy_or_fill(user)
                   ? can_write_first | (known_type(inference, user, 1) != TYPE_VOID) << 1
                   : 0;
    }
}

static void rewrite_user(Inference *inference, IrValue *user)
{
    unsigned operands = operands_to_rewrite(inference, user);
    for (uint32_t i = 0; i < 2; i++) {
        if (operands >> i & 1)
            user->operands[i] =
                twin_of(inference, user->operands[i], known_type(inference, user, i));
    }
    if (operands && user->op == IR_ADDRSPACECAST)
        user->op = IR_BITCAST;
}

/* Needs a function without dead code, whose list of values also has the constant expressions. */
static bool may_make_aperture_pointer(const Optimiser *o)
{
    vec_each (entry, &o->values) {
        const IrValue *value = *entry;
        bool casts = value->op == IR_ADDRSPACECAST &&
                     !opt_is_same_address(value->operands[0]->type, value->type);
        if (casts || value->op == IR_CALL || value->op == IR_ASM ||
            (value->op == IR_INTTOPTR && !is_from_constant_memory(value->operands[0])))
            return true;
    }
    return false;
}

bool opt_infer_spaces(Optimiser *o, bool also_of_loaded)
{
    if (!o->has_flat_accesses)
        return false;
    opt_order_blocks(o);
    arena_reset(o->scratch);
    Inference inference = {
        .optimiser = o, .loads_global_pointers = also_of_loaded && !may_make_aperture_pointer(o)};
    ValueVec users = {0};
    ir_each_block (block, o->func) {
        ir_each (value, block) {
            opt_update_operands(value);
            if (value->type == TYPE_FLAT)
                vec_push(o->scratch, &inference.pointers, value);
            if (value->operand_count && value->op != IR_PTRADD &&
                (value->operands[0]->type == TYPE_FLAT || ir_is_copy_or_fill(value)))
                vec_push(o->scratch, &users, value);
        }
    }
    inference.types = scratch_array(o, TypeId, o->func->value_count);
    if (!settle(&inference))
        return false;
    uint32_t first = 0;
    while (first < users.count && !operands_to_rewrite(&inference, users.data[first]))
        first++;
    if (first == users.count)
        return false;
    inference.twins = scratch_array(o, IrValue *, o->func->value_count);
    make_twins(&inference);
    for (uint32_t i = first; i < users.count; i++)
        rewrite_user(&inference, users.data[i]);
    return true;
}
