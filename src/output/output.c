/* Symbols, sections, register totals and machine code, as both writers need them. */
#include "object/callees.h"
#include "output/parts.h"

enum { ENTRY_ALIGNMENT = 256, PREFETCH_LINE_BYTES = 128 };

/* What code object version 4, which cannot say that a stack is dynamic, sets aside for one. */
enum { ASSUMED_STACK_BYTES = 16384 };

#define S_CODE_END_WORD UINT32_C(0xbf9f0000)

bool is_emitted_data(const IrGlobal *global)
{
    return global->kind != GLOBAL_FUNCTION && global->is_defined &&
           global->linkage != LINKAGE_AVAILABLE_EXTERNALLY &&
           global->address_space != SPACE_LOCAL && global->address_space != SPACE_REGION &&
           (!str_starts_with(global->name, STR("llvm.")) ||
            str_starts_with(global->name, STR("llvm.amdgcn."))) &&
           !str_is(global->section, "llvm.metadata");
}

/* Empty if it lies in no section of this object. */
static Str section_name_of(const IrGlobal *global)
{
    if (global->kind == GLOBAL_ALIAS)
        global = global->pointers.data[0].target;
    bool is_placed = global->kind == GLOBAL_FUNCTION
                         ? global->body && global->linkage != LINKAGE_AVAILABLE_EXTERNALLY
                         : is_emitted_data(global) && global->linkage != LINKAGE_COMMON;
    return is_placed ? section_of(global).name : (Str){0};
}

/* A relocation can only give a distance from its own section, in 32 or 64 bits. */
static void check_distance(const CompiledModule *compiled, const IrGlobal *global,
                           const IrPointerInit *from)
{
    const IrPointerInit *to = from - 1;
    Str section = section_name_of(from->target);
    if (!section.size || !(str_equal(section, section_name_of(to->target)) ||
                           (to->size >= 4 && str_equal(section, section_name_of(global)))))
        report(compiled->job, SEVERITY_ERROR, global->location,
               "no relocation gives the distance from @%.*s to @%.*s: define the first in the "
               "section of the second, or for 32 or 64 bits in that of @%.*s",
               STR_ARGS(from->target->name), STR_ARGS(to->target->name), STR_ARGS(global->name));
}

void check_initialisers(const CompiledModule *compiled, Severity severity)
{
    vec_each (global, &compiled->module->globals) {
        vec_each (pointer, &(*global)->pointers) {
            if (pointer->is_subtracted && is_emitted_data(*global))
                check_distance(compiled, *global, pointer);
            if (pointer->target->address_space == SPACE_LOCAL && is_emitted_data(*global))
                report(compiled->job, severity, (*global)->location,
                       "@%.*s cannot hold the address of the LDS variable @%.*s, which each kernel "
                       "places for itself; store it at run time",
                       STR_ARGS((*global)->name), STR_ARGS(pointer->target->name));
        }
    }
}

Symbol symbol_of(Arena *arena, const IrGlobal *global)
{
    Symbol symbol = {.name = global->name, .binding = STB_GLOBAL, .visibility = global->visibility};
    if (global->linkage == LINKAGE_PRIVATE)
        symbol.name = str_format(arena, ".L%.*s", STR_ARGS(global->name));
    if (global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL)
        symbol.binding = STB_LOCAL;
    else if (global->linkage == LINKAGE_WEAK || global->linkage == LINKAGE_LINKONCE ||
             global->linkage == LINKAGE_EXTERN_WEAK)
        symbol.binding = STB_WEAK;
    return symbol;
}

static void add_need(Arena *arena, NeedSymbols *needs, Str name, const char *suffix, uint64_t value)
{
    if (value)
        vec_push(arena, needs,
                 {str_format(arena, "%.*s%s", STR_ARGS(name), suffix), SHN_ABS, value});
}

NeedSymbols need_symbols_of(const CompiledModule *compiled, const CompiledFunction *function)
{
    Arena *arena = &compiled->job->arena;
    const IrGlobal *global = function->global;
    NeedSymbols needs = {0};
    if (ir_is_entry_point(global) || global->linkage == LINKAGE_PRIVATE ||
        compiled->target->os != OS_AMDHSA)
        return needs;
    add_need(arena, &needs, global->name, STACK_SYMBOL_SUFFIX, function->resources.stack_bytes);
    add_need(arena, &needs, global->name, LDS_SYMBOL_SUFFIX, function->lds_demand);
    return needs;
}

Str symbol_name(const CompiledModule *compiled, Str name)
{
    const IrGlobal *global = ir_find_global(compiled->module, name);
    return global ? symbol_of(&compiled->job->arena, global).name : name;
}

Symbol lds_symbol_of(const CompiledModule *compiled, const IrGlobal *variable)
{
    const IrType *type = type_info(&compiled->module->types, variable->value_type);
    Symbol symbol = symbol_of(&compiled->job->arena, variable);
    symbol.section = SHN_AMDGPU_LDS;
    symbol.type = STT_OBJECT;
    symbol.size = type->size;
    symbol.value = variable->alignment ? variable->alignment : MAX(type->alignment, 4);
    return symbol;
}

/* As opposed to distances, which the loader need not patch. */
static bool holds_address(const IrGlobal *global)
{
    uint32_t distances = 0;
    vec_each (pointer, &global->pointers)
        distances += pointer->is_subtracted;
    return global->pointers.count > 2 * distances;
}

SectionKind section_of(const IrGlobal *global)
{
    SectionKind kind = {STR(".data"), SHT_PROGBITS, SHF_ALLOC | SHF_WRITE};
    if (global->kind == GLOBAL_FUNCTION)
        kind = TEXT_SECTION;
    else if (global->is_constant && holds_address(global))
        kind.name = STR(".data.rel.ro");
    else if (global->is_constant)
        kind = RODATA_SECTION;
    else if (!global->bytes && !global->pointers.count && !global->section.size)
        kind = (SectionKind){STR(".bss"), SHT_NOBITS, SHF_ALLOC | SHF_WRITE};
    if (global->section.size)
        kind.name = global->section;
    bool is_init = str_starts_with(kind.name, STR(".init_array"));
    if (is_init || str_starts_with(kind.name, STR(".fini_array")))
        kind = (SectionKind){kind.name, is_init ? SHT_INIT_ARRAY : SHT_FINI_ARRAY,
                             SHF_ALLOC | SHF_WRITE};
    return kind;
}

uint64_t variable_size(const CompiledModule *compiled, const IrGlobal *global)
{
    return type_info(&compiled->module->types, global->value_type)->size;
}

uint32_t alignment_of(const CompiledModule *compiled, const IrGlobal *global)
{
    enum { LARGE_VARIABLE_BYTES = 16 };
    if (global->kind == GLOBAL_FUNCTION) {
        bool is_entry = convention_is_launched(global->signature.convention);
        return MAX(global->alignment, is_entry ? ENTRY_ALIGNMENT : 4);
    }
    const IrType *type = type_info(&compiled->module->types, global->value_type);
    if (global->alignment)
        return global->section.size ? global->alignment : MAX(global->alignment, type->alignment);
    return MAX(type->alignment, type->size > LARGE_VARIABLE_BYTES ? LARGE_VARIABLE_BYTES : 1);
}

CodePadding code_padding(const Target *target)
{
    uint32_t line = target->properties.instruction_cache_line;
    if (target->os != OS_AMDHSA && target->os != OS_AMDPAL)
        return (CodePadding){0};
    if (target_has(target, FEATURE_UNIFIED_VGPRS))
        return (CodePadding){line, S_NOP_WORD, 16 * line / 4};
    return isa_has_opcode(target, OP_S_CODE_END)
               ? (CodePadding){line, S_CODE_END_WORD, 3 * line / 4}
               : (CodePadding){0};
}

uint32_t total_vgprs(const CompiledFunction *function)
{
    const Resources *resources = &function->resources;
    return total_vector_registers(function->code->target, resources->vgprs, resources->agprs);
}

/* The hardware writes a kernel's inputs whether or not the code reads them. */
static void count_registers(const CompiledFunction *function, Descriptor *descriptor)
{
    const Target *target = function->code->target;
    const Resources *resources = &function->resources;
    uint32_t *fields = descriptor->fields;
    uint32_t inputs = MAX(fields[KD_USER_SGPR_COUNT], descriptor_enabled_user_sgprs(descriptor));
    if (!target_has(target, FEATURE_ARCHITECTED_SGPRS))
        inputs += fields[KD_SYSTEM_SGPR_WORKGROUP_ID_X] + fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Y] +
                  fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Z] + fields[KD_SYSTEM_SGPR_WORKGROUP_INFO];
    if (!target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        inputs += fields[KD_ENABLE_PRIVATE_SEGMENT];
    uint32_t ids = target_has(target, FEATURE_PACKED_WORKITEM_IDS)
                       ? 1
                       : fields[KD_SYSTEM_VGPR_WORKITEM_ID] + 1;
    fields[KD_NEXT_FREE_SGPR] = MAX(resources->sgprs, is_kernel(function) ? inputs : 0);
    fields[KD_NEXT_FREE_VGPR] = MAX(total_vgprs(function), ids);
    fields[KD_RESERVE_VCC] = resources->uses_vcc;
    if (descriptor_has_field(target, KD_RESERVE_FLAT_SCRATCH))
        fields[KD_RESERVE_FLAT_SCRATCH] = resources->uses_flat_scratch;
    if (descriptor_has_field(target, KD_ACCUM_OFFSET))
        fields[KD_ACCUM_OFFSET] = first_agpr_after(resources->vgprs);
}

uint32_t total_sgprs(const CompiledFunction *function)
{
    const Target *target = function->code->target;
    Descriptor descriptor = function->descriptor;
    count_registers(function, &descriptor);
    if (target_has(target, FEATURE_SGPR_INIT_BUG))
        return SGPRS_WITH_INIT_BUG;
    return descriptor.fields[KD_NEXT_FREE_SGPR] + descriptor_reserved_sgprs(target, &descriptor);
}

Descriptor complete_descriptor(const CompiledModule *compiled, const CompiledFunction *function,
                               uint64_t code_bytes)
{
    const Target *target = function->code->target;
    const Resources *resources = &function->resources;
    Descriptor descriptor = function->descriptor;
    uint32_t *fields = descriptor.fields;
    bool can_say_dynamic = compiled->code_object_version >= 5;
    fields[KD_GROUP_SEGMENT_FIXED_SIZE] = resources->lds_bytes;
    fields[KD_PRIVATE_SEGMENT_FIXED_SIZE] =
        resources->stack_bytes +
        (resources->has_dynamic_stack && !can_say_dynamic ? ASSUMED_STACK_BYTES : 0);
    fields[KD_KERNARG_SIZE] = function->layout.size;
    fields[KD_USES_DYNAMIC_STACK] = resources->has_dynamic_stack && can_say_dynamic;
    fields[KD_ENABLE_PRIVATE_SEGMENT] |= resources->stack_bytes || resources->has_dynamic_stack;
    if (descriptor_has_field(target, KD_INST_PREF_SIZE))
        fields[KD_INST_PREF_SIZE] = MIN(divide_up(code_bytes, PREFETCH_LINE_BYTES),
                                        descriptor_field_limit(target, KD_INST_PREF_SIZE));
    count_registers(function, &descriptor);
    return descriptor;
}

typedef struct {
    uint32_t offset; /* of the word after the branch */
    uint32_t block;
} BranchSite;

static const Operand *symbolic_operand(const Inst *inst)
{
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        if (inst->operands[slot].kind == OPERAND_SYMBOLIC)
            return &inst->operands[slot];
    }
    return NULL;
}

static bool is_pc_relative(RelocationType type)
{
    return type != RELOCATION_ABS32_LO && type != RELOCATION_ABS32_HI && type != RELOCATION_ABS32;
}

static void patch_branch(const Code *code, Buffer *out, BranchSite site, uint32_t target)
{
    int64_t distance = ((int64_t)target - site.offset) / 4;
    if (!fits_signed(distance, 16))
        fail(code->job, (Location){code->source, NO_OFFSET},
             "a branch in %.*s cannot reach across so much inline assembly", STR_ARGS(code->name));
    memcpy(out->data + site.offset - 4, &(int16_t){(int16_t)distance}, sizeof(int16_t));
}

const bool *find_branch_targets(Arena *arena, const Code *code)
{
    bool *is_target = arena_array(arena, bool, code->blocks.count);
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            if (code_is_branch(&(*at)->inst))
                is_target[(*at)->inst.operands[SLOT_SRC0].value] = true;
        }
    }
    return is_target;
}

void encode_code(const Code *code, Buffer *out, FixupVec *fixups, LineTracker *lines)
{
    Arena *arena = &code->job->arena;
    uint32_t *starts = arena_array_raw(arena, uint32_t, code->blocks.count);
    VEC(BranchSite) branches = {0};
    size_t program_counter = out->size;
    uint64_t location = UINT64_MAX;
    vec_each (block, &code->blocks) {
        starts[block - code->blocks.data] = out->size;
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            EncodedInst encoded = code_encode(code, at);
            if (lines && inst->location != location && encoded.count && inst->opcode != CODE_WORD) {
                location = lines_location(block, at);
                lines_add(lines, location, out->size);
            }
            memcpy(buffer_extend(out, sizeof encoded.words), encoded.words, sizeof encoded.words);
            out->size -= 4 * (MAX_INST_DWORDS - encoded.count);
            const Operand *symbolic = symbolic_operand(inst);
            if (inst->opcode == OP_S_GETPC_B64)
                program_counter = out->size;
            if (symbolic && code_is_branch(inst)) {
                vec_push(arena, &branches, {out->size, symbolic->value});
            } else if (symbolic) {
                CodeFixup fixup = {out->size - 4, code->references.data[symbolic->value]};
                if (is_pc_relative(fixup.reference.type))
                    fixup.reference.addend += (int64_t)(fixup.offset - program_counter);
                vec_push(arena, fixups, fixup);
            }
        }
    }
    vec_each (site, &branches)
        patch_branch(code, out, *site, starts[site->block]);
}
