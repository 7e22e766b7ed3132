/* The fields of IR values that the text carries as notes; see fields.c. */
#include "mirtext/forms.h"

#define FLAG_NAMES                                                                                 \
    "nuw nsw exact disjoint nneg nnan ninf nsz arcp contract afn reassoc 1ulp 2ulp 2.5ulp "        \
    "volatile nontemporal invariant no_fine_grained no_remote any_denormals not_private last_use " \
    "clamp keep_scalar noclobber"
#define PREDICATE_NAMES                                                   \
    "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true " \
    "16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 eq ne iugt iuge iult iule sgt sge slt sle"

enum { LONGEST_ARRAY = 1 << 20 };

/* Gives `array` with `count` elements: new and zeroed when reading. */
static void *note_array(Notes *notes, const char *key, const void *array, uint32_t *count,
                        size_t size)
{
    notes_leave_scope(notes);
    *count = notes_number(notes, key, *count, 0, LONGEST_ARRAY);
    return notes_are_read(notes) ? arena_alloc(&notes->job->arena, *count * size) : (void *)array;
}

#define NOTE_VEC(key, vec) \
    ((vec)->data = note_array(notes, key, (vec)->data, &(vec)->count, sizeof *(vec)->data))

Str ir_type_name(MirText *text, TypeId type)
{
    return str_from(type_name(text->arena, &text->module->types, type));
}

uint32_t ir_type_named(MirText *text, Str name)
{
    for (uint32_t type = text->types.entries.count ? 0 : text->module->types.types.count;
         type-- > 0;)
        *names_slot(text->arena, &text->types, ir_type_name(text, type)) = type + 1;
    return names_find(&text->types, name) - 1;
}

/* Types that differ only in what their names leave out also have their numbers noted. */
static TypeId note_type(MirText *text, Notes *notes, const char *key, TypeId type)
{
    Str name = notes_text(notes, key, type ? ir_type_name(text, type) : (Str){0});
    uint32_t found = name.data ? ir_type_named(text, name) : TYPE_VOID;
    if (found == NO_INDEX)
        notes_refuse(notes, key, "names a type that the module lacks");
    return notes_number(notes, str_format(text->arena, "%s_id", key).data, type, found,
                        text->module->types.types.count - 1);
}

static IrGlobal *note_global(MirText *text, Notes *notes, const char *key, const IrGlobal *global)
{
    Str name = notes_text(notes, key, global ? global->name : (Str){0});
    IrGlobal *found = name.data ? ir_find_global(text->module, name) : NULL;
    if (name.data && !found)
        notes_refuse(notes, key, "names a global that the module lacks");
    return found;
}

static unsigned note_opcode(MirText *text, Notes *notes, unsigned opcode)
{
    bool is_real = opcode && opcode < OPCODE_COUNT;
    Str name = notes_text(notes, "opcode", is_real ? isa_name(opcode) : (Str){0});
    for (Opcode each = text->ir_opcodes.entries.count ? OPCODE_COUNT : 1; each < OPCODE_COUNT;
         each++)
        *names_slot(text->arena, &text->ir_opcodes, isa_name(each)) = each;
    unsigned found = name.data ? names_find(&text->ir_opcodes, name)
                               : OPCODE_COUNT + notes_number(notes, "pseudo", opcode - OPCODE_COUNT,
                                                             0, UINT8_MAX);
    if (!found)
        notes_refuse(notes, "opcode", "names no instruction");
    return found;
}

static void note_param(MirText *text, Notes *notes, IrParam *it)
{
    const IrParam *usual = &(IrParam){0};
    it->type = note_type(text, notes, "type", it->type);
    it->pointee = note_type(text, notes, "pointee", it->pointee);
    NOTE_FLAGS(flags, "inreg zeroext signext byval byref sret noalias readonly writeonly nonnull");
    NOTE(alignment);
}

static const IrAttributes *note_attributes(Notes *notes, const IrAttributes *attributes)
{
    IrAttributes *it = notes_are_read(notes)
                           ? arena_new(&notes->job->arena, IrAttributes)
                           : arena_copy(&notes->job->arena, attributes, sizeof *it);
    NOTE_VEC("attributes", &it->strings);
    it->flags = notes_number(notes, "attribute_flags", it->flags, 0, UINT32_MAX);
    for (uint32_t i = 0; i < it->strings.count; i++) {
        IrStringAttribute *string = &it->strings.data[i];
        notes_scope(notes, "attribute%u.", i);
        string->key = notes_text(notes, "key", string->key);
        string->value = notes_text(notes, "value", string->value);
    }
    return notes_are_read(notes) ? it : attributes;
}

static void note_call(MirText *text, Notes *notes, IrCall *it)
{
    const IrCall *usual = &(IrCall){0};
    IrSignature *signature = &it->signature;
    NOTE(is_tail);
    NOTE(must_tail);
    NOTE(signature.convention);
    NOTE(signature.is_variadic);
    NOTE(signature.fixed_count);
    signature->params =
        note_array(notes, "params", signature->params, &signature->param_count, sizeof(IrParam));
    notes_scope(notes, "result.");
    note_param(text, notes, &signature->result);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        notes_scope(notes, "param%u.", i);
        note_param(text, notes, &signature->params[i]);
    }
    it->attributes = note_attributes(notes, it->attributes);
}

static IrAsm *note_assembly(Notes *notes, const IrAsm *assembly)
{
    IrAsm *it = note_constant(notes, "assembly", assembly, sizeof *it);
    const IrAsm *usual = &(IrAsm){0};
    if (!it)
        return NULL;
    it->text = notes_text(notes, "text", it->text);
    it->constraints = notes_text(notes, "constraints", it->constraints);
    NOTE(has_side_effects);
    return it;
}

static void note_binding(Notes *notes, Binding *it)
{
    const Binding *usual = &(Binding){.reg = ANY_REGISTER, .tied = NOT_TIED, .dwords = 1};
    NOTE(reg);
    NOTE(tied);
    NOTE_UP_TO(placement, IN_ACCUMULATOR);
    NOTE(dwords);
    NOTE(is_early);
}

static void note_bindings(MirText *text, Notes *notes, Bindings *it)
{
    const Bindings *usual = &(Bindings){0};
    it->callee = note_global(text, notes, "callee", it->callee);
    it->assembly = note_assembly(notes, it->assembly);
    NOTE(convention);
    NOTE(is_tail);
    NOTE(output_count);
    NOTE(touches_memory);
    NOTE_VEC("operands", &it->operands);
    NOTE_VEC("results", &it->results);
    for (uint32_t i = 0; i < it->operands.count; i++) {
        notes_scope(notes, "%u.", i);
        note_binding(notes, &it->operands.data[i]);
    }
    for (uint32_t i = 0; i < it->results.count; i++) {
        notes_scope(notes, "result%u.", i);
        note_binding(notes, &it->results.data[i]);
    }
}

static void note_access(Notes *notes, MemoryAccess *it)
{
    const MemoryAccess *usual = &(MemoryAccess){0};
    NOTE_UP_TO(space, SPACE_COUNT - 1);
    NOTE_UP_TO(alignment_log2, 63);
    NOTE_UP_TO(ordering, ORDERING_SEQUENTIAL);
    NOTE(scope);
    NOTE(bytes);
    NOTE(is_scalar);
    NOTE(is_signed);
    NOTE(is_unsigned);
    NOTE(is_pair);
    NOTE(has_fallback);
    NOTE(is_merged);
    NOTE_UP_TO(fills, FILLS_HIGH_HALF);
    NOTE(fallback);
    NOTE(object);
    NOTE(offset);
    NOTE(second_offset);
}

static void note_target_form(Notes *notes, TargetForm *it)
{
    const TargetForm *usual = &(TargetForm){0};
    notes_scope(notes, "form.");
    note_modifiers(notes, &it->modifiers, &usual->modifiers);
    NOTE_UP_TO(encoding, ENCODING_E64_DPP8);
    NOTE_FLAGS(effects, "reads writes ordered boundary volatile");
    NOTE_UP_TO(result, IN_ACCUMULATOR);
    NOTE(result_modifiers);
    for (unsigned i = 0; i < MOST_TARGET_OPERANDS; i++) {
        notes_scope(notes, "%u.", i);
        it->operands[i].slot =
            notes_number(notes, "slot", it->operands[i].slot, 0, TARGET_NEXT_ADDRESS);
        it->operands[i].placement =
            notes_number(notes, "placement", it->operands[i].placement, 0, IN_ACCUMULATOR);
        it->operands[i].modifiers =
            notes_number(notes, "modifiers", it->operands[i].modifiers, 0, UINT8_MAX);
    }
}

static void *made_if_read(Notes *notes, const void *pointer, size_t size)
{
    return notes_are_read(notes) ? arena_alloc(&notes->job->arena, size) : (void *)pointer;
}

/* False if the value's union holds no pointer. */
static bool note_legal_detail(MirText *text, Notes *notes, IrValue *it)
{
    switch (it->op) {
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_FENCE:
        note_access(notes, it->detail = made_if_read(notes, it->detail, sizeof(MemoryAccess)));
        return true;
    case IR_TARGET:
        note_target_form(notes, it->detail = made_if_read(notes, it->detail, sizeof(TargetForm)));
        return true;
    case IR_CALL:
    case IR_RET:
    case IR_ASM:
        it->detail = note_pointee(notes, "bindings", it->detail, sizeof(Bindings));
        if (it->detail)
            note_bindings(text, notes, it->detail);
        return true;
    default:
        return false;
    }
}

/* An array of `count` dwords. */
static const void *note_dwords(Notes *notes, const void *dwords, uint32_t count)
{
    IdVec list = {(uint32_t *)dwords, dwords ? count : 0};
    notes_list(notes, "dwords", &list, UINT64_C(1) << 32);
    if (list.count != count)
        notes_refuse(notes, "dwords", "does not fit the type");
    return list.data;
}

static bool note_source_detail(MirText *text, Notes *notes, IrValue *it)
{
    const TypeTable *types = &text->module->types;
    switch (it->op) {
    case IR_WIDE_CONST:
        it->words =
            note_dwords(notes, it->words, 2 * divide_up(type_info(types, it->type)->bits, 64));
        return true;
    case IR_SHUFFLEVECTOR:
        it->mask = note_dwords(notes, it->mask, type_lanes(types, it->type));
        return true;
    case IR_GLOBAL:
    case IR_INTRINSIC:
        it->global = note_global(text, notes, "global", it->global);
        return true;
    case IR_METADATA: {
        Str string = notes_text(notes, "text", it->text ? *it->text : (Str){0});
        it->text = arena_copy(text->arena, &string, sizeof string);
        return true;
    }
    case IR_CALL:
        note_call(text, notes, it->call = made_if_read(notes, it->call, sizeof(IrCall)));
        return true;
    case IR_ASM:
        it->assembly = note_assembly(notes, it->assembly);
        return true;
    default:
        return false;
    }
}

static void note_kind(MirText *text, Notes *notes, Form form, IrValue *it)
{
    const IrValue *usual = &(IrValue){
        .kind =
            it->op == IR_INTRINSIC && form == FORM_IR && it->global ? it->global->intrinsic : 0};
    if (it->op == IR_MACHINE || it->op == IR_TARGET) {
        it->kind = note_opcode(text, notes, it->kind);
    } else if (it->op == IR_ICMP || it->op == IR_FCMP) {
        unsigned predicate =
            notes_choice(notes, "predicate", compare_predicate(it), 0, PREDICATE_NAMES);
        it->kind = predicate | note_type(text, notes, "compares", compare_type(it)) << 8;
    } else {
        NOTE(kind);
    }
}

void note_ir_value(MirText *text, Notes *notes, Form form, IrValue *it)
{
    bool has_known_bits =
        form == FORM_LEGAL && ir_op_properties[it->op] & IR_IS_PURE && it->op != IR_CONST;
    const IrValue *usual =
        &(IrValue){.sign_bits = has_known_bits, .known.maximum = has_known_bits ? UINT32_MAX : 0};
    it->type =
        notes_number(notes, "type_id", it->type, ir_type_named(text, ir_type_name(text, it->type)),
                     text->module->types.types.count - 1);
    bool has_pointer = form == FORM_LEGAL ? note_legal_detail(text, notes, it)
                                          : note_source_detail(text, notes, it);
    notes_leave_scope(notes);
    if (has_known_bits) {
        NOTE(known.zeros);
        NOTE(known.maximum);
    } else if (!has_pointer && it->op != IR_CONST) {
        NOTE(bits);
    }
    note_kind(text, notes, form, it);
    NOTE_FLAGS(flags, FLAG_NAMES);
    NOTE(is_divergent);
    NOTE_UP_TO(bank, BANK_COUNT - 1);
    NOTE(sign_bits);
}
