/* The notes that are written beside a value of the IR, for what its operands do not show. */
#include "mirtext/forms.h"

#define FLAG_NAMES                                                                                 \
    "nuw nsw exact disjoint nneg nnan ninf nsz arcp contract afn reassoc 1ulp 2ulp 2.5ulp "        \
    "volatile nontemporal invariant no_fine_grained no_remote any_denormals not_private last_use " \
    "clamp keep_scalar noclobber"
#define PREDICATE_NAMES                                                   \
    "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true " \
    "16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 eq ne iugt iuge iult iule sgt sge slt sle"

static void note_number(Notes *notes, const char *key, uint64_t number)
{
    notes_number(notes, key, number, 0, UINT64_MAX);
}

static void note_dwords(MirText *text, Notes *notes, const void *dwords, size_t count)
{
    IdVec list = {arena_copy(text->arena, dwords, 4 * count), count};
    notes_list(notes, "dwords", &list, UINT64_C(1) << 32);
}

static void note_assembly(Notes *notes, const IrAsm *assembly)
{
    notes_text(notes, "text", assembly->text);
    notes_text(notes, "constraints", assembly->constraints);
}

static void note_access(Notes *notes, MemoryAccess access)
{
    MemoryAccess *it = &access, *usual = &(MemoryAccess){0};
    NOTE(space);
    NOTE(alignment_log2);
    NOTE(ordering);
    NOTE(scope);
    NOTE(bytes);
    NOTE(is_scalar);
    NOTE(is_signed);
    NOTE(is_unsigned);
    NOTE(is_pair);
    NOTE(has_fallback);
    NOTE(is_merged);
    NOTE(fills);
    NOTE(fallback);
    NOTE(object);
    NOTE(offset);
    NOTE(second_offset);
}

static void note_target_form(Notes *notes, TargetForm form)
{
    note_modifiers(notes, &form.modifiers, &(Modifiers){0});
    note_number(notes, "encoding", form.encoding);
    notes_flags(notes, "effects", form.effects, 0, "reads writes ordered boundary volatile");
}

static void note_bindings(Notes *notes, const Bindings *bindings)
{
    if (bindings->callee)
        notes_text(notes, "callee", bindings->callee->name);
    if (bindings->assembly)
        note_assembly(notes, bindings->assembly);
    for (uint32_t i = 0; i < bindings->operands.count; i++) {
        notes_scope(notes, "%u.", i);
        notes_number(notes, "reg", bindings->operands.data[i].reg, ANY_REGISTER, ANY_REGISTER);
    }
    notes_leave_scope(notes);
}

static void note_legal_detail(Notes *notes, const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_FENCE:
        note_access(notes, *(const MemoryAccess *)value->detail);
        break;
    case IR_TARGET:
        note_target_form(notes, *(const TargetForm *)value->detail);
        break;
    case IR_CALL:
    case IR_RET:
    case IR_ASM:
        note_bindings(notes, value->detail);
        break;
    default:
        break;
    }
}

static void note_detail_as_read(MirText *text, Notes *notes, const IrValue *value)
{
    const TypeTable *types = &text->module->types;
    switch (value->op) {
    case IR_ARGUMENT:
    case IR_EXTRACTVALUE:
    case IR_INSERTVALUE:
        note_number(notes, "index", value->index);
        break;
    case IR_PTRADD:
        note_number(notes, "scale", (uint64_t)value->scale);
        break;
    case IR_ALLOCA:
        note_number(notes, "size", value->slot.size);
        break;
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
    case IR_FENCE:
        note_access(notes, (MemoryAccess){.alignment_log2 = value->access.alignment_log2,
                                          .ordering = value->access.ordering,
                                          .scope = value->access.scope});
        break;
    case IR_WIDE_CONST:
        note_dwords(text, notes, value->words,
                    2 * divide_up(type_info(types, value->type)->bits, 64));
        break;
    case IR_SHUFFLEVECTOR:
        note_dwords(text, notes, value->mask, type_lanes(types, value->type));
        break;
    case IR_GLOBAL:
    case IR_INTRINSIC:
        notes_text(notes, "global", value->global->name);
        break;
    case IR_METADATA:
    case IR_RELOCATED:
        notes_text(notes, "text", value->text ? *value->text : (Str){0});
        break;
    case IR_ASM:
        note_assembly(notes, value->assembly);
        break;
    default:
        break;
    }
}

static void note_kind(MirText *text, Notes *notes, const IrValue *value)
{
    if ((value->op == IR_MACHINE || value->op == IR_TARGET) && value->kind < OPCODE_COUNT) {
        notes_text(notes, "opcode", isa_name(value->kind));
    } else if (value->op == IR_ICMP || value->op == IR_FCMP) {
        notes_choice(notes, "predicate", compare_predicate(value), 0, PREDICATE_NAMES);
        if (compare_type(value))
            notes_text(notes, "compares",
                       str_from(type_name(text->arena, &text->module->types, compare_type(value))));
    } else if (value->op != IR_INTRINSIC || value->kind != value->global->intrinsic) {
        note_number(notes, "kind", value->kind);
    }
}

void note_ir_value(MirText *text, Notes *notes, Form form, const IrValue *value)
{
    if (form == FORM_LEGAL)
        note_legal_detail(notes, value);
    else
        note_detail_as_read(text, notes, value);
    note_kind(text, notes, value);
    notes_flags(notes, "flags", value->flags, 0, FLAG_NAMES);
    note_number(notes, "is_divergent", value->is_divergent);
    note_number(notes, "bank", value->bank);
}
