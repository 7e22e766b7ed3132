/* Finds the call graph of a merged object, and totals registers and stack over it.
 *
 * Registers are counted in the machine code and calls are found by relocations, so it does not
 * matter which compiler or assembler made an input.
 */
#include "object/callees.h"

#include <stdlib.h>

#include "isa/isa.h"

enum { WIDEST_ACCESS = 16 };

typedef struct {
    Job *job;
    const Object *object;
    LinkedFunctions functions;
} Survey;

static int compare_places(uint32_t section, uint64_t offset, const Symbol *symbol)
{
    if (section != symbol->section)
        return section < symbol->section ? -1 : 1;
    return (offset > symbol->value) - (offset < symbol->value);
}

static int compare_functions(const void *a, const void *b)
{
    const Symbol *first = ((const LinkedFunction *)a)->symbol;
    const Symbol *second = ((const LinkedFunction *)b)->symbol;
    int order = compare_places(first->section, first->value, second);
    return order ? order : first < second ? -1 : 1;
}

static int compare_relocations(const void *a, const void *b)
{
    uint64_t first = ((const Relocation *)a)->offset, second = ((const Relocation *)b)->offset;
    return (first > second) - (first < second);
}

LinkedFunction *function_at(const LinkedFunctions *functions, uint32_t section, uint64_t offset)
{
    uint32_t low = 0;
    for (uint32_t high = functions->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_places(section, offset, functions->data[middle].symbol) < 0)
            high = middle;
        else
            low = middle + 1;
    }
    LinkedFunction *found = low ? &functions->data[low - 1] : NULL;
    return found && found->symbol->section == section && offset < found->end ? found : NULL;
}

static bool starts_function(const Object *object, const Symbol *symbol)
{
    if (!symbol_is_in_section(symbol))
        return false;
    const Section *section = &object->sections.data[symbol->section];
    return section->flags & SHF_EXECINSTR && symbol->value < section->data.size &&
           (symbol->type == STT_FUNC ||
            (symbol->type == STT_NOTYPE && symbol->binding != STB_LOCAL));
}

/* Aliases become one function.  One without a size ends where the next starts. */
static void list_functions(Survey *survey, const Object *const *origins)
{
    const Object *object = survey->object;
    LinkedFunctions *functions = &survey->functions, all = {0};
    for (uint32_t i = 1; i < object->symbols.count; i++)
        if (starts_function(object, &object->symbols.data[i]))
            vec_push(&survey->job->arena, &all, {&object->symbols.data[i], origins[i]});
    if (all.count)
        qsort(all.data, all.count, sizeof *all.data, compare_functions);
    vec_each (function, &all) {
        const Symbol *symbol = function->symbol;
        LinkedFunction *last = functions->count ? &vec_last(functions) : NULL;
        if (last && last->symbol->section == symbol->section) {
            if (last->symbol->value == symbol->value)
                continue;
            last->end = MIN(last->end, symbol->value);
        }
        uint64_t room = object->sections.data[symbol->section].data.size - symbol->value;
        function->end = symbol->value + (symbol->size ? MIN(symbol->size, room) : room);
        vec_push(&survey->job->arena, functions, *function);
    }
}

/* `bias` is the part of the addend that only makes up for where the program counter was read. */
static LinkedFunction *target_of(const Survey *survey, const Relocation *relocation, int64_t bias)
{
    const Symbol *symbol = &survey->object->symbols.data[relocation->symbol];
    uint64_t addend = symbol->type == STT_SECTION ? (uint64_t)relocation->addend - bias : 0;
    return function_at(&survey->functions, symbol->section, symbol->value + addend);
}

static void count_registers(const Target *target, const Inst *inst, RegisterCounts *counts)
{
    RegisterRange ranges[2 * MAX_REGISTER_RANGES];
    unsigned count = isa_reads(target, inst, ranges);
    count += isa_writes(target, inst, ranges + count);
    for (const RegisterRange *range = ranges; range < ranges + count; range++) {
        uint32_t end = range->first + range->size;
        if (range->first >= REG_AGPR0)
            counts->agprs = MAX(counts->agprs, end - REG_AGPR0);
        else if (range->first >= REG_VGPR0)
            counts->vgprs = MAX(counts->vgprs, end - REG_VGPR0);
        else if (range->first < REG_VCC)
            counts->sgprs = MAX(counts->sgprs, end - REG_SGPR0);
    }
}

static bool is_stack_pointer(const Operand *operand)
{
    return operand->kind == OPERAND_REGISTER && operand->value == REG_SGPR0 + STACK_POINTER;
}

/* How far above the stack pointer an instruction shows the frame to reach.  Where the stack is a
 * buffer, the pointer counts the bytes of a whole wave; the narrowest wave gives the safe answer.
 */
static uint32_t frame_shown_by(const Target *target, const Inst *inst)
{
    const Operand *operands = inst->operands;
    Format format = isa_format_on(target, inst->opcode);
    if (format == FORMAT_MUBUF || format == FORMAT_SCRATCH) {
        bool is_in_frame = false;
        for (unsigned slot = 0; slot < SLOT_COUNT; slot++)
            is_in_frame |= is_stack_pointer(&operands[slot]);
        return is_in_frame ? MAX(inst->modifiers.offset, 0) + WIDEST_ACCESS : 0;
    }
    int64_t step = 0;
    if (inst->opcode == OP_S_ADDK_I32 && is_stack_pointer(&operands[SLOT_DST]))
        step = sign_extend(operands[SLOT_SRC0].value, 16);
    else if (inst->opcode == OP_S_ADD_I32 && is_stack_pointer(&operands[SLOT_SRC0]) &&
             operands[SLOT_SRC1].kind == OPERAND_LITERAL)
        step = (int32_t)operands[SLOT_SRC1].value;
    else
        return 0;
    unsigned lanes = target_has(target, FEATURE_WAVE32) ? 32 : 64;
    bool is_scaled = !target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS);
    return step <= 0 ? 0 : (uint32_t)step / (is_scaled ? lanes : 1) + WIDEST_ACCESS;
}

static bool is_call(const Inst *inst)
{
    return inst->opcode == OP_S_SWAPPC_B64 || inst->opcode == OP_S_CALL_B64 ||
           (inst->opcode == OP_S_SETPC_B64 &&
            inst->operands[SLOT_SRC0].value != REG_SGPR0 + RETURN_ADDRESS);
}

/* `*next` walks through the section's relocations, which are sorted. */
static void read_code(Survey *survey, LinkedFunction *function, uint32_t *next)
{
    const Target *target = &survey->object->target;
    const Section *section = &survey->object->sections.data[function->symbol->section];
    const Relocation *relocations = section->relocations.data;
    uint64_t program_counter = 0;
    unsigned vgpr_msb = 0; /* compilers clear it at the end of each block */
    for (uint64_t at = function->symbol->value, end; at < function->end; at = end) {
        Inst insts[2];
        unsigned size = isa_decode(target, section->data.data + at, function->end - at, insts);
        end = at + MAX(size, 4);
        if (!size)
            continue;
        isa_extend_vgprs(target, insts, vgpr_msb);
        vgpr_msb = insts->opcode == OP_S_SET_VGPR_MSB ? insts->operands[SLOT_SRC0].value : vgpr_msb;
        for (int i = 0; i <= (insts->encoding == ENCODING_DUAL_X); i++)
            count_registers(target, &insts[i], &function->own);
        function->makes_calls |= is_call(insts);
        function->frame_bytes = MAX(function->frame_bytes, frame_shown_by(target, insts));
        program_counter = insts->opcode == OP_S_GETPC_B64 ? end : program_counter;
        for (; *next < section->relocations.count && relocations[*next].offset < end; ++*next) {
            const Relocation *relocation = &relocations[*next];
            bool is_from_pc = relocation->type == RELOCATION_REL32_LO ||
                              relocation->type == RELOCATION_REL32_HI ||
                              relocation->type == RELOCATION_REL64;
            const LinkedFunction *callee =
                target_of(survey, relocation,
                          is_from_pc ? (int64_t)(relocation->offset - program_counter) : 0);
            if (relocation->offset < at || !callee || callee->is_entry)
                continue;
            function->makes_calls |= relocation->type == RELOCATION_REL16;
            vec_push(&survey->job->arena, &function->callees, callee - survey->functions.data);
        }
    }
    if (!function->makes_calls)
        function->callees.count = 0;
    function->total = function->own;
    function->frame_bytes = function->stack_bytes ? 0 : function->frame_bytes;
    function->stack_bytes += function->frame_bytes;
}

static void read_all_code(Survey *survey)
{
    uint32_t section = 0, next_relocation = 0;
    vec_each (function, &survey->functions) {
        if (function->symbol->section != section) {
            section = function->symbol->section;
            next_relocation = 0;
            const Section *code = &survey->object->sections.data[section];
            if (code->relocations.count)
                qsort(code->relocations.data, code->relocations.count, sizeof(Relocation),
                      compare_relocations);
        }
        read_code(survey, function, &next_relocation);
    }
}

static void note_tables(Survey *survey)
{
    vec_each (section, &survey->object->sections) {
        if ((section->flags & (SHF_ALLOC | SHF_EXECINSTR)) != SHF_ALLOC)
            continue;
        vec_each (relocation, &section->relocations) {
            LinkedFunction *function = target_of(survey, relocation, 0);
            if (function)
                function->is_in_table = true;
        }
    }
}

/* What other symbols say about a function: its stack and LDS, and by a descriptor that it is a
 * kernel.  Each input may have a local function of one name, so a key starts with the input's
 * address. */
static void read_companion_symbols(Survey *survey, const Object *const *origins)
{
    Arena *arena = &survey->job->arena;
    const Object *object = survey->object;
    NameTable companions = {0};
    for (uint32_t i = 1; i < object->symbols.count; i++) {
        const Symbol *symbol = &object->symbols.data[i];
        if (symbol->section == SHN_ABS || symbol->type == STT_OBJECT)
            *names_slot(arena, &companions,
                        str_format(arena, "%p %.*s", (void *)origins[i], STR_ARGS(symbol->name))) =
                i;
    }
    for (uint32_t i = 1; i < object->symbols.count; i++) {
        const Symbol *symbol = &object->symbols.data[i];
        if (!starts_function(object, symbol))
            continue;
        LinkedFunction *function = function_at(&survey->functions, symbol->section, symbol->value);
        const char *key =
            str_format(arena, "%p %.*s", (void *)origins[i], STR_ARGS(symbol->name)).data;
        uint32_t stack = names_find(&companions, str_format(arena, "%s" STACK_SYMBOL_SUFFIX, key));
        function->stack_bytes =
            MAX(function->stack_bytes, MIN(object->symbols.data[stack].value, UINT32_MAX));
        uint32_t lds = names_find(&companions, str_format(arena, "%s" LDS_SYMBOL_SUFFIX, key));
        if (lds)
            function->lds_demand = MIN(object->symbols.data[lds].value, LDS_FOR_OWN_KERNELS);
        if (names_find(&companions, str_format(arena, "%s.kd", key))) {
            function->is_entry = true;
            function->symbol = symbol; /* and not an alias of it */
        }
    }
}

/* Callees come before their callers, except within cycles. */
static IdVec in_postorder(const Survey *survey)
{
    Arena *arena = &survey->job->arena;
    const LinkedFunctions *functions = &survey->functions;
    uint32_t *next_callees = arena_array(arena, uint32_t, functions->count);
    bool *is_seen = arena_array(arena, bool, functions->count);
    IdVec order = {0}, path = {0};
    for (uint32_t root = 0; root < functions->count; root++) {
        if (!is_seen[root])
            vec_push(arena, &path, root);
        while (path.count) {
            uint32_t index = vec_last(&path);
            const IdVec *callees = &functions->data[index].callees;
            is_seen[index] = true;
            if (next_callees[index] == callees->count)
                vec_push(arena, &order, vec_pop(&path));
            else if (!is_seen[callees->data[next_callees[index]++]])
                vec_push(arena, &path, callees->data[next_callees[index] - 1]);
        }
    }
    return order;
}

static bool raise_lds_demand(LinkedFunction *caller, LdsDemand demand, const Symbol *user)
{
    if (demand <= caller->foreign_lds_demand)
        return false;
    caller->foreign_lds_demand = demand;
    caller->foreign_lds_user = user;
    return true;
}

/* Returns whether anything but the stack has changed. */
static bool add_callee(LinkedFunction *caller, const LinkedFunction *callee, bool counts_stack)
{
    bool is_foreign = callee->origin != caller->origin;
    if (counts_stack && !is_foreign && callee != caller)
        caller->stack_bytes = MAX(caller->stack_bytes, caller->frame_bytes + callee->stack_bytes);
    if (counts_stack)
        caller->foreign_stack_bytes =
            MAX(caller->foreign_stack_bytes,
                callee->foreign_stack_bytes + (is_foreign ? callee->stack_bytes : 0));
    RegisterCounts total = most_registers(caller->total, callee->total);
    bool reaches = caller->reaches_other_object || is_foreign || callee->reaches_other_object;
    bool has_changed = memcmp(&total, &caller->total, sizeof total) != 0 ||
                       reaches != caller->reaches_other_object;
    has_changed |= raise_lds_demand(caller, callee->foreign_lds_demand, callee->foreign_lds_user);
    if (is_foreign)
        has_changed |= raise_lds_demand(caller, callee->lds_demand, callee->symbol);
    caller->total = total;
    caller->reaches_other_object = reaches;
    return has_changed;
}

/* Recursion has no bound, so the stack counts each cycle once. */
static void total_over_calls(Survey *survey)
{
    LinkedFunction *functions = survey->functions.data;
    IdVec order = in_postorder(survey);
    for (bool is_first = true, has_changed = true; has_changed; is_first = false) {
        has_changed = false;
        vec_each (caller, &order)
            vec_each (callee, &functions[*caller].callees)
                has_changed |= add_callee(&functions[*caller], &functions[*callee], is_first);
    }
}

LinkedFunctions survey_functions(Job *job, const Object *merged, const Object *const *origins)
{
    Survey survey = {job, merged};
    list_functions(&survey, origins);
    read_companion_symbols(&survey, origins);
    bool has_callable = false;
    vec_each (function, &survey.functions)
        has_callable |= !function->is_entry;
    if (!has_callable)
        return (LinkedFunctions){0};
    read_all_code(&survey);
    note_tables(&survey);
    total_over_calls(&survey);
    return survey.functions;
}
