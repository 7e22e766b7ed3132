/* Decodes an object's code sections and joins the instructions into a graph.
 *
 * Decoding starts afresh at every symbol, and skips data objects.  No path runs on from one
 * function into the next.  Calls and returns follow LLVM's ABI, so they need no edges.
 */
#include "check/program.h"

#include <stdlib.h>

#include "object/descriptor.h"
#include "object/shader.h"

enum { RETURN_ADDRESS = REG_SGPR0 + 30, ABORT_TRAP = 2, LONG_BRANCH_WINDOW = 12 };

enum { KERNEL_CODE_BYTES = 256 }; /* amd_kernel_code_t, which Mesa's kernels start with */

typedef VEC(const Symbol *) SymbolList;

typedef struct {
    Job *job;
    const Object *object;
    Location location;
    unsigned stated_wave_size; /* or 0 */
    Program program;
    SymbolList labels;      /* of code sections, by address */
    SymbolList descriptors; /* by name */
} Decoder;

static bool is_code(const Section *section)
{
    return section->flags & SHF_EXECINSTR && section->type != SHT_NOBITS;
}

static bool is_function(const Symbol *symbol)
{
    return symbol->type == STT_FUNC || symbol->type == STT_AMDGPU_HSA_KERNEL;
}

/* Of several symbols at one address, the one that says most comes last. */
static int compare_addresses(const void *left, const void *right)
{
    const Symbol *a = *(const Symbol *const *)left, *b = *(const Symbol *const *)right;
    if (a->section != b->section)
        return a->section < b->section ? -1 : 1;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    if (a->type != b->type)
        return a->type - b->type;
    return (a < b) - (a > b);
}

static int compare_names(const void *left, const void *right)
{
    Str a = (*(const Symbol *const *)left)->name, b = (*(const Symbol *const *)right)->name;
    if (a.size != b.size)
        return a.size < b.size ? -1 : 1;
    return memcmp(a.data, b.data, a.size);
}

static void sort_symbols(SymbolList *list, int (*compare)(const void *, const void *))
{
    if (list->count)
        qsort(list->data, list->count, sizeof *list->data, compare);
}

static void collect_symbols(Decoder *decoder)
{
    Arena *arena = &decoder->job->arena;
    const Object *object = decoder->object;
    vec_each (symbol, &object->symbols) {
        if (!symbol_is_in_section(symbol) || !symbol->name.size)
            continue;
        const Section *section = &object->sections.data[symbol->section];
        if (symbol->value >= section->data.size)
            continue;
        if (is_code(section) && symbol->type != STT_SECTION &&
            !str_starts_with(symbol->name, STR(".L")))
            vec_push(arena, &decoder->labels, symbol);
        if (symbol->type == STT_OBJECT && section->data.size - symbol->value >= DESCRIPTOR_BYTES)
            vec_push(arena, &decoder->descriptors, symbol);
    }
    sort_symbols(&decoder->labels, compare_addresses);
    sort_symbols(&decoder->descriptors, compare_names);
}

static const uint8_t *bytes_of(const Decoder *decoder, const Symbol *symbol)
{
    return (const uint8_t *)decoder->object->sections.data[symbol->section].data.data +
           symbol->value;
}

static const uint8_t *find_descriptor(const Decoder *decoder, Str kernel)
{
    if (!decoder->descriptors.count)
        return NULL;
    const Symbol *key =
        &(Symbol){.name = str_format(&decoder->job->arena, "%.*s.kd", STR_ARGS(kernel))};
    const Symbol **found = bsearch(&key, decoder->descriptors.data, decoder->descriptors.count,
                                   sizeof key, compare_names);
    return found ? bytes_of(decoder, *found) : NULL;
}

/* Kernels and their callees are built alike, so the first descriptor speaks for all. */
static void read_tg_split(Decoder *decoder)
{
    Target *target = &decoder->program.target;
    if (!descriptor_has_field(target, KD_TG_SPLIT))
        return;
    vec_each (label, &decoder->labels) {
        const uint8_t *descriptor = find_descriptor(decoder, (*label)->name);
        if (!descriptor)
            continue;
        if (descriptor_decode(target, descriptor).fields[KD_TG_SPLIT])
            target_set_feature(target, FEATURE_TG_SPLIT, true);
        return;
    }
}

static unsigned wave_size_without_descriptor(const Decoder *decoder, const Symbol *function)
{
    if (decoder->stated_wave_size)
        return decoder->stated_wave_size;
    unsigned wave_size = object_shader_setup(decoder->object, function).wave_size;
    return wave_size ? wave_size : decoder->program.target.wave_size;
}

/* A label that is no function's goes on with the function before it. */
static void begin_routine(Decoder *decoder, const Symbol *symbol)
{
    Program *program = &decoder->program;
    const Target *target = &program->target;
    Routine routine = {.name = symbol->name,
                       .section = symbol->section,
                       .offset = symbol->value,
                       .function = program->routines.count,
                       .wave_size = target->wave_size};
    const uint8_t *descriptor = find_descriptor(decoder, symbol->name);
    if (descriptor) {
        if (target_has(target, FEATURE_WAVE32))
            routine.wave_size =
                descriptor_decode(target, descriptor).fields[KD_WAVEFRONT_SIZE32] ? 32 : 64;
    } else if (is_function(symbol)) {
        routine.lacks_descriptor = symbol->type == STT_FUNC;
        routine.wave_size = wave_size_without_descriptor(decoder, symbol);
    } else if (program->routines.count && vec_last(&program->routines).section == routine.section) {
        routine.function = vec_last(&program->routines).function;
        routine.wave_size = vec_last(&program->routines).wave_size;
    }
    vec_push(&decoder->job->arena, &program->routines, routine);
}

static void decode_routine(Decoder *decoder, uint32_t start, uint32_t end)
{
    Arena *arena = &decoder->job->arena;
    Program *program = &decoder->program;
    const Routine *routine = &vec_last(&program->routines);
    const char *code = decoder->object->sections.data[routine->section].data.data;
    Target target = program->target;
    target_set_wave_size(&target, routine->wave_size);
    for (uint32_t offset = start; offset < end;) {
        Inst insts[2];
        unsigned size = isa_decode(&target, code + offset, end - offset, insts);
        if (!size)
            insts[0] = (Inst){0};
        insts[0].location = offset;
        unsigned count = insts[0].encoding == ENCODING_DUAL_X ? 2 : 1;
        Node node = {.inst = arena_copy(arena, insts, count * sizeof(Inst)),
                     .next = NO_NODE,
                     .target = NO_NODE,
                     .routine = program->routines.count - 1,
                     .size = size ? size : 4};
        if (size)
            node_classify(arena, &target, &node);
        else
            memset(node.waits.counts, NO_WAIT, sizeof node.waits.counts);
        vec_push(arena, &program->nodes, node);
        offset += node.size;
    }
}

/* Returns the first label of a later section. */
static uint32_t decode_section(Decoder *decoder, uint32_t index, uint32_t label)
{
    const Section *section = &decoder->object->sections.data[index];
    const SymbolList *labels = &decoder->labels;
    const Symbol *symbol = &(Symbol){.name = section->name, .section = index};
    while (symbol) {
        bool has_more = label < labels->count && labels->data[label]->section == index;
        const Symbol *next = has_more ? labels->data[label++] : NULL;
        uint64_t end = next ? next->value : section->data.size;
        if (symbol->value < end && symbol->type != STT_OBJECT) {
            /* What follows a function's last byte is padding. */
            if (is_function(symbol) && symbol->size && symbol->size < end - symbol->value)
                end = symbol->value + symbol->size;
            begin_routine(decoder, symbol);
            unsigned header = symbol->type == STT_AMDGPU_HSA_KERNEL ? KERNEL_CODE_BYTES : 0;
            decode_routine(decoder, symbol->value + header, end);
        }
        symbol = next;
    }
    return label;
}

/* ---- Edges ---- */

static const Routine *routine_of(const Program *program, const Node *node)
{
    return &program->routines.data[node->routine];
}

static uint32_t node_at(const Program *program, uint32_t section, int64_t offset)
{
    uint32_t low = 0, high = program->nodes.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        const Node *node = &program->nodes.data[middle];
        uint32_t its_section = routine_of(program, node)->section;
        if (its_section == section && node->inst->location == offset)
            return middle;
        if (its_section < section || (its_section == section && node->inst->location < offset))
            low = middle + 1;
        else
            high = middle;
    }
    return NO_NODE;
}

static uint32_t branch_target(const Program *program, const Node *node)
{
    const Inst *inst = node->inst;
    Slot slot = inst->opcode == OP_S_CBRANCH_I_FORK ? SLOT_SRC1 : SLOT_SRC0;
    int64_t distance = 4 * sign_extend(inst->operands[slot].value, 16);
    return node_at(program, routine_of(program, node)->section, inst->location + 4 + distance);
}

/* Where an s_setpc_b64 goes whose address is that of an s_getpc_b64 plus a literal.  A literal of
 * zero awaits a relocation. */
static uint32_t long_branch_target(const Program *program, uint32_t jump)
{
    const Node *nodes = program->nodes.data;
    unsigned reg = nodes[jump].inst->operands[SLOT_SRC0].value;
    int64_t distance = 0;
    for (uint32_t i = jump; i-- > 0 && jump - i <= LONG_BRANCH_WINDOW;) {
        const Inst *inst = nodes[i].inst;
        const Operand *addend = &inst->operands[SLOT_SRC1];
        if (!(node_roles(&nodes[i], reg, BOTH_HALVES) & WRITES))
            continue;
        if (inst->opcode == OP_S_GETPC_B64 && distance)
            return node_at(program, routine_of(program, &nodes[i])->section,
                           inst->location + 4 + distance);
        bool adds = inst->opcode == OP_S_ADD_U32 || inst->opcode == OP_S_ADD_NC_U64;
        if (!adds || (addend->kind != OPERAND_LITERAL && addend->kind != OPERAND_WIDE_LITERAL))
            break;
        distance += (int32_t)addend->value;
    }
    return NO_NODE;
}

static bool same_function(const Program *program, const Node *a, const Node *b)
{
    return routine_of(program, a)->function == routine_of(program, b)->function;
}

static void link_jump(Program *program, uint32_t index)
{
    Node *node = &program->nodes.data[index];
    uint32_t target = long_branch_target(program, index);
    if (target != NO_NODE && same_function(program, node, &program->nodes.data[target])) {
        node->classes |= IS_BRANCH;
        node->target = target;
    } else {
        bool returns = target == NO_NODE && node->inst->operands[SLOT_SRC0].value == RETURN_ADDRESS;
        node->classes |= returns ? IS_RETURN : IS_CALL;
    }
}

/* s_add_pc_i64 with a constant is a long branch. */
static void link_relative_jump(Program *program, Node *node)
{
    Operand distance = node->inst->operands[SLOT_SRC0];
    if (distance.kind == OPERAND_INLINE)
        distance.value = (uint32_t)isa_constant_bits(&program->target, DATA_I32, distance);
    if (distance.kind != OPERAND_REGISTER)
        node->target =
            node_at(program, routine_of(program, node)->section,
                    (int64_t)node->inst->location + node->size + (int32_t)distance.value);
    node->classes |= node->target == NO_NODE ? IS_CALL : IS_BRANCH;
}

static bool runs_on(const Node *node)
{
    Opcode opcode = node->inst->opcode;
    if (opcode == OP_S_TRAP)
        return node->inst->operands[SLOT_SRC0].value != ABORT_TRAP;
    return !(node->classes & (IS_END | IS_RFE)) && opcode != OP_INVALID && opcode != OP_S_BRANCH &&
           opcode != OP_S_SETPC_B64 && opcode != OP_S_CODE_END && opcode != OP_S_ADD_PC_I64;
}

static void link_nodes(Program *program)
{
    Node *nodes = program->nodes.data;
    for (uint32_t i = 0; i < program->nodes.count; i++) {
        Node *node = &nodes[i];
        if (i + 1 < program->nodes.count && runs_on(node) &&
            same_function(program, node, node + 1) &&
            node[1].inst->location == node->inst->location + node->size)
            node->next = i + 1;
        if (node->classes & IS_BRANCH)
            node->target = branch_target(program, node);
        else if (node->inst->opcode == OP_S_SETPC_B64)
            link_jump(program, i);
        else if (node->inst->opcode == OP_S_ADD_PC_I64)
            link_relative_jump(program, node);
        if (node->target != NO_NODE)
            nodes[node->target].is_target = true;
    }
}

/* What s_set_vgpr_msb has set, once the instruction has run.  A callee leaves all bits clear. */
static unsigned vgpr_msb_after(const Target *target, const Node *node, unsigned before)
{
    enum { HWREG_MODE = 1 };
    const Operand *operands = node->inst->operands;
    uint32_t field = operands[SLOT_SRC0].value, value = operands[SLOT_SRC1].value;
    if (node->classes & IS_VGPR_MSB)
        return field & UINT8_MAX;
    if (node->inst->opcode != OP_S_SETREG_IMM32_B32 || (field & 63) != HWREG_MODE)
        return node->classes & IS_CALL ? 0 : before;
    if (target_has(target, FEATURE_SETREG_VGPR_MSB_BUG))
        return vgpr_msb_of_mode(value);
    unsigned offset = field >> 6 & 31;
    uint32_t mask = (uint32_t)(low_mask((field >> 11 & 31) + 1) << offset);
    return vgpr_msb_of_mode((mode_of_vgpr_msb(before) & ~mask) | (value << offset & mask));
}

/* Where paths meet with different bits, the first to arrive decides. */
static void extend_vgprs(Arena *arena, Program *program)
{
    typedef struct {
        uint32_t node, vgpr_msb;
    } Start;
    Node *nodes = program->nodes.data;
    bool *is_reached = arena_array(arena, bool, program->nodes.count);
    VEC(Start) pending = {0};
    for (uint32_t first = 0; first < program->nodes.count; first++) {
        vec_push(arena, &pending, {first, 0});
        while (pending.count) {
            Start at = vec_pop(&pending);
            for (; at.node != NO_NODE && !is_reached[at.node]; at.node = nodes[at.node].next) {
                Node *node = &nodes[at.node];
                is_reached[at.node] = true;
                if (at.vgpr_msb && node->inst->opcode != OP_INVALID)
                    node_extend_vgprs(arena, &program->target, node, at.vgpr_msb);
                at.vgpr_msb = vgpr_msb_after(&program->target, node, at.vgpr_msb);
                if (node->target != NO_NODE)
                    vec_push(arena, &pending, {node->target, at.vgpr_msb});
            }
        }
    }
}

/* A function without a descriptor may be a shader.  It counts as callable if it returns, or under
 * HSA, which has no shaders, if it ends in a call. */
static void survey_functions(Program *program)
{
    Node *entry = NULL;
    vec_each (node, &program->nodes) {
        Routine *function = function_of(program, node);
        if (!entry || !same_function(program, entry, node))
            entry = node;
        bool is_tail_call = node->classes & IS_CALL && node->inst->opcode == OP_S_SETPC_B64;
        if (function->lacks_descriptor &&
            (node->classes & IS_RETURN || (is_tail_call && program->target.os == OS_AMDHSA)))
            entry->classes |= IS_ENTRY;
        function->has_call |= (node->classes & IS_CALL) != 0;
        each_access (access, node)
            if (access->bank == BANK_VGPR)
                function->vgpr_count =
                    MAX(function->vgpr_count, access->first + access->size - REG_VGPR0);
        program->classes |= node->classes | entry->classes;
    }
}

/* Data may lie between instructions, but no path from a function's start may lead to it. */
static void refuse_reachable_data(const Decoder *decoder)
{
    Arena *arena = &decoder->job->arena;
    const Program *program = &decoder->program;
    const Node *nodes = program->nodes.data;
    bool *is_reached = arena_array(arena, bool, program->nodes.count);
    IdVec pending = {0};
    for (uint32_t i = 0; i < program->nodes.count; i++)
        if (!i || !same_function(program, &nodes[i - 1], &nodes[i]))
            vec_push(arena, &pending, i);
    while (pending.count) {
        for (uint32_t i = vec_pop(&pending); i != NO_NODE && !is_reached[i]; i = nodes[i].next) {
            const Routine *routine = routine_of(program, &nodes[i]);
            is_reached[i] = true;
            if (nodes[i].inst->opcode == OP_INVALID)
                fail(decoder->job, decoder->location,
                     "the code reaches %.*s+0x%x, which holds no instruction of %s",
                     STR_ARGS(routine->name), nodes[i].inst->location - routine->offset,
                     program->target.name);
            if (nodes[i].target != NO_NODE)
                vec_push(arena, &pending, nodes[i].target);
        }
    }
}

Program program_decode(Job *job, const Object *object, unsigned wave_size, Location location)
{
    Decoder decoder = {job, object, location, wave_size, .program = {.target = object->target}};
    collect_symbols(&decoder);
    read_tg_split(&decoder);
    uint32_t label = 0;
    for (uint32_t i = 1; i < object->sections.count; i++)
        if (is_code(&object->sections.data[i]))
            label = decode_section(&decoder, i, label);
    link_nodes(&decoder.program);
    if (target_has(&object->target, FEATURE_VGPR_MSB))
        extend_vgprs(&job->arena, &decoder.program);
    survey_functions(&decoder.program);
    refuse_reachable_data(&decoder);
    return decoder.program;
}
