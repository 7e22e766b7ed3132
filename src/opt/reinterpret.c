/* Does to a value what a store and a load would: changes its type, or reads or writes a part.
 *
 * The whole is seen as a vector of the largest units that the part is made of.  Lowering moves
 * elements for nothing, unless the index is variable.
 */
#include "opt/optimiser.h"

enum { LARGEST_UNIT = 8 };

static IrValue *cast(Optimiser *o, IrValue *before, IrOp op, IrValue *value, TypeId type)
{
    return value->type == type ? value : opt_emit(o, before, op, type, VALUES(value));
}

static TypeId integer_type(Optimiser *o, uint32_t bits)
{
    return type_integer(o->types, o->func->global->location, bits);
}

static TypeId vector_type(Optimiser *o, TypeId element, uint32_t count)
{
    return type_vector(o->types, o->func->global->location, element, count);
}

static TypeId without_pointers(Optimiser *o, TypeId type)
{
    const IrType *scalar = opt_type(o, type_scalar(o->types, type));
    if (scalar->kind != KIND_POINTER)
        return type;
    TypeId integer = integer_type(o, scalar->bits);
    return opt_type(o, type)->kind == KIND_VECTOR
               ? vector_type(o, integer, type_lanes(o->types, type))
               : integer;
}

IrValue *opt_reinterpret(Optimiser *o, IrValue *before, IrValue *value, TypeId type)
{
    if (value->type == type)
        return value;
    if (value->op == IR_UNDEF)
        return opt_undefined(o, type);
    if (opt_is_same_address(value->type, type))
        return cast(o, before, IR_ADDRSPACECAST, value, type);
    uint32_t from = opt_type(o, value->type)->bits, to = opt_type(o, type)->bits;
    value = cast(o, before, IR_PTRTOINT, value, without_pointers(o, value->type));
    if (from != to) {
        value = cast(o, before, IR_BITCAST, value, integer_type(o, from));
        value = cast(o, before, from < to ? IR_ZEXT : IR_TRUNC, value, integer_type(o, to));
    }
    value = cast(o, before, IR_BITCAST, value, without_pointers(o, type));
    return cast(o, before, IR_INTTOPTR, value, type);
}

typedef struct {
    TypeId unit, whole, part;
    uint32_t first, count; /* the part's units */
    IrValue *variable;     /* more of them before it, or NULL */
} View;

static View view_of(Optimiser *o, IrValue *before, TypeId whole, PartPlace place, TypeId part)
{
    uint32_t total = (uint32_t)opt_stored_size(o, whole), size = (uint32_t)opt_stored_size(o, part);
    TypeId unit = type_scalar(o->types, whole);
    uint32_t own_bits = opt_type(o, unit)->bits;
    uint32_t own_bytes = unit != whole && own_bits % 8 == 0 ? own_bits / 8 : 0;
    bool keeps_elements = !place.variable || own_bytes < 4;
    unsigned shift = trailing_zeros(total | size | place.offset | place.stride |
                                    (keeps_elements ? own_bytes : 0) | LARGEST_UNIT);
    if (own_bytes != 1u << shift)
        unit = integer_type(o, 8 << shift);
    View view = {unit,          vector_type(o, unit, total >> shift),
                 unit,          place.offset >> shift,
                 size >> shift, NULL};
    if (view.count > 1)
        view.part = vector_type(o, unit, view.count);
    if (place.variable) {
        IrValue *factor = opt_constant(o, TYPE_I32, place.stride >> shift);
        view.variable = opt_emit(o, before, IR_MUL, TYPE_I32, VALUES(place.variable, factor));
    }
    return view;
}

static IrValue *index_in_whole(Optimiser *o, IrValue *before, const View *view, uint32_t unit)
{
    IrValue *index = opt_constant(o, TYPE_I32, view->first + unit);
    return view->variable ? opt_emit(o, before, IR_ADD, TYPE_I32, VALUES(view->variable, index))
                          : index;
}

static bool is_whole(const Optimiser *o, TypeId whole, TypeId part)
{
    return opt_stored_size(o, whole) == opt_stored_size(o, part);
}

IrValue *opt_read_part(Optimiser *o, IrValue *before, IrValue *whole, PartPlace place, TypeId type)
{
    if (whole->type == type || whole->op == IR_UNDEF || is_whole(o, whole->type, type))
        return opt_reinterpret(o, before, whole, type);
    View view = view_of(o, before, whole->type, place, type);
    IrValue *units = opt_reinterpret(o, before, whole, view.whole);
    IrValue *part = opt_undefined(o, view.part);
    for (uint32_t i = 0; i < view.count; i++) {
        IrValue *index = index_in_whole(o, before, &view, i);
        IrValue *unit = opt_emit(o, before, IR_EXTRACTELEMENT, view.unit, VALUES(units, index));
        index = opt_constant(o, TYPE_I32, i);
        part = view.count == 1
                   ? unit
                   : opt_emit(o, before, IR_INSERTELEMENT, view.part, VALUES(part, unit, index));
    }
    return opt_reinterpret(o, before, part, type);
}

IrValue *opt_write_part(Optimiser *o, IrValue *before, IrValue *whole, PartPlace place,
                        IrValue *part)
{
    if (whole->type == part->type || is_whole(o, whole->type, part->type))
        return opt_reinterpret(o, before, part, whole->type);
    View view = view_of(o, before, whole->type, place, part->type);
    IrValue *units = opt_reinterpret(o, before, whole, view.whole);
    part = opt_reinterpret(o, before, part, view.part);
    for (uint32_t i = 0; i < view.count; i++) {
        IrValue *unit = part, *index = opt_constant(o, TYPE_I32, i);
        if (view.count > 1)
            unit = opt_emit(o, before, IR_EXTRACTELEMENT, view.unit, VALUES(part, index));
        index = index_in_whole(o, before, &view, i);
        units = opt_emit(o, before, IR_INSERTELEMENT, view.whole, VALUES(units, unit, index));
    }
    return opt_reinterpret(o, before, units, whole->type);
}
