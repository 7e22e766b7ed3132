/* Dynamic allocas, llvm.stacksave and llvm.stackrestore.
 *
 * Each lane keeps its own top of stack in a slot of the frame, so divergent sizes and paths need
 * no care.  The wave's stack pointer matters only to callees, which save whole registers in every
 * lane.  It therefore only ever rises, to the highest top that any lane has had.
 */
#include "prepare/expansion.h"

enum { TYPE_PRIVATE = TYPE_POINTER + SPACE_PRIVATE };

static IrValue *aligned_to_dword(IrValue *access)
{
    access->access = (IrAccess){.alignment_log2 = 2};
    return access;
}

/* At the very start of the function. */
static IrValue *make_top_slot(IrFunc *func)
{
    IrBlock *entry = func->blocks.data[0];
    IrValue *before = entry->first;
    IrValue *slot = ir_create(func, entry, before, IR_ALLOCA, TYPE_PRIVATE,
                              VALUES(ir_new_const(func, TYPE_I32, 1)));
    slot->slot.size = slot->slot.alignment = 4;
    IrValue *start = ir_create(func, entry, before, IR_INTRINSIC, TYPE_I32, 0, NULL);
    start->kind = INTRINSIC_GET_STACK_POINTER;
    start->global = func->global;
    aligned_to_dword(ir_create(func, entry, before, IR_STORE, TYPE_VOID, VALUES(slot, start)));
    return slot;
}

static IrValue *rounded_up(Writer *w, IrValue *value, uint32_t alignment)
{
    IrValue *mask = constant(w, TYPE_I32, -alignment);
    return binary(w, IR_AND, binary(w, IR_ADD, value, constant(w, TYPE_I32, alignment - 1)), mask);
}

static IrValue *allocate(Writer *w, Legal *legal, const IrValue *request, IrValue *slot)
{
    IrValue *count = request->operands[0];
    if (count->type != TYPE_I32)
        count =
            cast(w, ir_type(w->func, count->type)->bits < 32 ? IR_ZEXT : IR_TRUNC, TYPE_I32, count);
    IrValue *start = aligned_to_dword(emit(w, IR_LOAD, TYPE_I32, 1, &slot));
    if (request->slot.alignment > STACK_ALIGNMENT)
        start = rounded_up(w, start, request->slot.alignment);
    IrValue *bytes = binary(w, IR_MUL, count, constant(w, TYPE_I32, request->slot.size));
    IrValue *top = binary(w, IR_ADD, start, rounded_up(w, bytes, STACK_ALIGNMENT));
    aligned_to_dword(emit(w, IR_STORE, TYPE_VOID, VALUES(slot, top)));
    if (legal->plan->callees.count || legal->plan->calls_indirectly) {
        IrValue *highest = reduce_over_wave(w, legal->target, IR_UMAX, top);
        call_intrinsic(w, INTRINSIC_RAISE_STACK_POINTER, TYPE_VOID, 1, &highest);
    }
    legal->has_dynamic_stack = true;
    IrValue *pointer = cast(w, IR_INTTOPTR, TYPE_PRIVATE, start);
    return request->type == TYPE_PRIVATE ? pointer
                                         : cast(w, IR_ADDRSPACECAST, request->type, pointer);
}

void expand_stack_operation(Legal *legal, IrValue *value, IrValue **top)
{
    bool restores = value->type == TYPE_VOID;
    TypeId type = (restores ? value->operands[0] : value)->type;
    if (value->op != IR_ALLOCA && ir_type(legal->func, type)->bits != 32)
        return;
    if (!*top)
        *top = make_top_slot(legal->func);
    Writer w;
    IrBlock *rest = open_gap(&w, legal->func, value);
    IrValue *result = NULL;
    if (value->op == IR_ALLOCA)
        result = allocate(&w, legal, value, *top);
    else if (restores)
        aligned_to_dword(emit(&w, IR_STORE, TYPE_VOID, VALUES(*top, value->operands[0])));
    else
        result = aligned_to_dword(emit(&w, IR_LOAD, type, 1, top));
    close_gap(&w, value, result, rest);
}
