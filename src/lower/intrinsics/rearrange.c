/* The llvm.vector.* intrinsics that only move elements. */
#include "lower/lowering.h"

typedef struct {
    IrValue **first, **second; /* the operands' elements */
    uint32_t first_count, second_count, count;
    uint64_t position; /* of an extraction, an insertion or a splice */
} Move;

static bool is_possible(const Move *move, Intrinsic kind)
{
    switch (kind) {
    case INTRINSIC_VECTOR_EXTRACT:
        return move->position < move->first_count &&
               move->count <= move->first_count - move->position;
    case INTRINSIC_VECTOR_INSERT:
        return move->position < move->count && move->second_count <= move->count - move->position;
    case INTRINSIC_INTERLEAVE:
        return move->first_count == move->second_count && move->count == 2 * move->first_count;
    case INTRINSIC_SPLICE_LEFT:
    case INTRINSIC_SPLICE_RIGHT:
        return move->position <= move->count;
    default:
        return move->count == move->first_count;
    }
}

static IrValue *moved_element(const Move *move, Intrinsic kind, uint32_t index)
{
    switch (kind) {
    case INTRINSIC_VECTOR_EXTRACT:
        return move->first[move->position + index];
    case INTRINSIC_VECTOR_INSERT:
        return index - move->position < move->second_count ? move->second[index - move->position]
                                                           : move->first[index];
    case INTRINSIC_INTERLEAVE:
        return (index % 2 ? move->second : move->first)[index / 2];
    case INTRINSIC_SPLICE_LEFT:
    case INTRINSIC_SPLICE_RIGHT:
        index += kind == INTRINSIC_SPLICE_LEFT ? move->position : move->count - move->position;
        return index < move->count ? move->first[index] : move->second[index - move->count];
    case INTRINSIC_DEINTERLEAVE:
        return move->first[2 * index < move->count ? 2 * index : 2 * index + 1 - move->count];
    default:
        return move->first[move->count - 1 - index];
    }
}

static bool has_elements(const Lowering *l, TypeId type, TypeId element)
{
    const IrType *info = type_info(l->types, type);
    return info->kind == KIND_VECTOR && info->element == element;
}

void intrinsic_rearrange(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    bool has_second = call->operand_count > 1 && call->kind != INTRINSIC_VECTOR_EXTRACT;
    IrValue *first = call->operands[0], *second = call->operands[has_second];
    const IrValue *last = call->operands[call->operand_count - 1];
    Move move = {parts_of(l, first),         parts_of(l, second),
                 part_count(l, first->type), part_count(l, second->type),
                 part_count(l, call->type),  last->op == IR_CONST ? last->bits : 0};
    TypeId element = type_scalar(l->types, first->type);
    const TypeId *halves =
        call->kind == INTRINSIC_DEINTERLEAVE ? type_info(l->types, call->type)->fields : NULL;
    if (!has_elements(l, second->type, element) ||
        !has_elements(l, halves ? halves[0] : call->type, element) ||
        (halves && halves[0] != halves[1]) || !is_possible(&move, call->kind))
        build_fail(&l->builder, "the vectors of @%.*s do not fit together",
                   STR_ARGS(call->global->name));
    IrValue **parts = new_parts(l, move.count);
    for (uint32_t i = 0; i < move.count; i++)
        parts[i] = moved_element(&move, call->kind, i);
    set_parts(l, call, parts);
}
