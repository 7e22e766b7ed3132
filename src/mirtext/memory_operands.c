/* LLVM's memory operands, such as (volatile load acquire (s32), addrspace 1), and its fences. */
#include <ctype.h>

#include "mirtext/forms.h"

/* In the order of MemoryOrdering and MemoryScope. */
#define ORDERINGS "- monotonic acquire release acq_rel seq_cst"
#define SCOPES "singlethread wavefront workgroup agent"

/* LLVM's numbers for the orderings, and the scopes that its back end adds to a module's. */
static const uint8_t fence_orderings[] = {0, 2, 4, 5, 6, 7};
#define BACK_END_SCOPES                                                       \
    "agent workgroup wavefront cluster one-as agent-one-as workgroup-one-as " \
    "wavefront-one-as singlethread-one-as cluster-one-as"

enum { REACHES_FLAT = REACHES_GLOBAL | REACHES_LOCAL | REACHES_PRIVATE };

static unsigned reach_of(uint64_t space)
{
    return space == SPACE_FLAT      ? REACHES_FLAT
           : space == SPACE_LOCAL   ? REACHES_LOCAL
           : space == SPACE_PRIVATE ? REACHES_PRIVATE
           : space == SPACE_REGION  ? REACHES_REGION
                                    : REACHES_GLOBAL;
}

static void write_scope(unsigned scope, Buffer *out)
{
    Str name = name_among(scope & SCOPE_MASK, SCOPES);
    const char *suffix = !(scope & SCOPE_ONE_ADDRESS_SPACE) ? "" : name.size ? "-one-as" : "one-as";
    if (name.size || *suffix)
        buffer_format(out, "syncscope(\"%.*s%s\") ", STR_ARGS(name), suffix);
}

void write_memory_operand(const MemoryInfo *memory, Opcode opcode, Buffer *out)
{
    uint32_t traits = isa_traits(opcode);
    if (!(traits & (TRAIT_LOADS | TRAIT_STORES)) || name_has(opcode, "gws") ||
        !(memory->reaches || memory->ordering || memory->is_volatile))
        return;
    buffer_format(out, "(%s%s%s%s%s%s%s", memory->is_volatile ? "volatile " : "",
                  memory->is_nontemporal ? "non-temporal " : "",
                  memory->is_invariant ? "invariant " : "",
                  memory->is_unclobbered ? "\"amdgpu-noclobber\" " : "",
                  memory->is_last_use ? "\"amdgpu-last-use\" " : "",
                  traits & TRAIT_LOADS ? "load " : "", traits & TRAIT_STORES ? "store " : "");
    if (memory->ordering) {
        write_scope(memory->scope, out);
        buffer_format(out, "%.*s ", STR_ARGS(name_among(memory->ordering, ORDERINGS)));
    }
    buffer_text(out, "unknown-size, align 1");
    for (AddressSpace space = SPACE_GLOBAL; space <= SPACE_PRIVATE; space++) {
        if (reach_of(space) == memory->reaches && space != SPACE_CONSTANT)
            buffer_format(out, ", addrspace %u", space);
    }
    buffer_char(out, ')');
}

static bool is_word_character(char c)
{
    return isalnum((uint8_t)c) || (c && strchr("_-.%@", c));
}

static Str next_word(Str *text)
{
    while (text->size && !is_word_character(text->data[0]))
        *text = str_skip(*text, 1);
    Str word = {text->data, 0};
    while (word.size < text->size && is_word_character(word.data[word.size]))
        word.size++;
    *text = str_skip(*text, word.size);
    return word;
}

static unsigned read_scope(Str name)
{
    bool is_one_space = memmem(name.data, name.size, "one-as", strlen("one-as"));
    Str level = str_split(&name, '-');
    uint32_t scope = str_is(level, "cluster") ? SCOPE_AGENT : find_among(level, SCOPES);
    return (scope == NO_INDEX ? SCOPE_SYSTEM : scope) |
           (is_one_space ? SCOPE_ONE_ADDRESS_SPACE : 0);
}

/* LLVM leaves the address space to the IR value, if it names one.  Only parameters are known. */
static unsigned reach_of_value(const IrModule *module, const IrGlobal *function, Str name)
{
    for (uint32_t i = 0; i < function->signature.param_count; i++) {
        const IrParam *param = &function->signature.params[i];
        if (str_equal(param->name, name))
            return reach_of(type_info(&module->types, param->type)->address_space);
    }
    return 0;
}

static MemoryOrdering join_orderings(MemoryOrdering first, MemoryOrdering second)
{
    bool is_both = MIN(first, second) == ORDERING_ACQUIRE && MAX(first, second) == ORDERING_RELEASE;
    return is_both ? ORDERING_ACQUIRE_RELEASE : MAX(first, second);
}

MemoryInfo read_memory_operands(const MirText *context, Opcode opcode, Str text)
{
    MemoryInfo memory = {0};
    unsigned scope = SCOPE_SYSTEM;
    bool is_flat = text.size && isa_format(opcode) == FORMAT_FLAT;
    for (Str word; (word = next_word(&text)).size;) {
        uint32_t ordering =
            str_is(word, "unordered") ? ORDERING_MONOTONIC : find_among(word, ORDERINGS);
        uint64_t space;
        memory.is_volatile |= str_is(word, "volatile");
        memory.is_nontemporal |= str_is(word, "non-temporal");
        memory.is_invariant |= str_is(word, "invariant");
        memory.is_unclobbered |= str_is(word, "amdgpu-noclobber");
        memory.is_last_use |= str_is(word, "amdgpu-last-use");
        if (ordering != NO_INDEX)
            memory.ordering = join_orderings(memory.ordering, ordering);
        else if (str_is(word, "syncscope"))
            scope = read_scope(next_word(&text));
        else if (str_is(word, "addrspace") && read_integer(next_word(&text), &space))
            memory.reaches |= reach_of(space);
        else if (str_starts_with(word, STR("%ir.")))
            memory.reaches |=
                reach_of_value(context->module, context->function, str_skip(word, strlen("%ir.")));
    }
    memory.scope = memory.ordering ? scope : 0;
    memory.reaches = is_flat && !memory.reaches ? REACHES_FLAT : memory.reaches;
    return memory;
}

static void add_scope(Arena *arena, FenceScopes *scopes, NameTable *seen, Str name)
{
    uint32_t *slot = names_slot(arena, seen, name);
    if (!*slot)
        vec_push(arena, scopes, read_scope(name));
    *slot = 1;
}

/* LLVM numbers scopes in the order in which it meets their names. */
FenceScopes number_fence_scopes(Arena *arena, Str module_text)
{
    const Str lead = STR("syncscope(\"");
    FenceScopes scopes = {0};
    NameTable seen = {0};
    add_scope(arena, &scopes, &seen, STR("singlethread"));
    add_scope(arena, &scopes, &seen, STR("system"));
    for (const char *at; module_text.size &&
                         (at = memmem(module_text.data, module_text.size, lead.data, lead.size));) {
        module_text = str_skip(module_text, at + lead.size - module_text.data);
        add_scope(arena, &scopes, &seen, str_split(&module_text, '"'));
    }
    for (Str rest = STR(BACK_END_SCOPES); rest.size;)
        add_scope(arena, &scopes, &seen, str_split(&rest, ' '));
    return scopes;
}

void add_fence_operands(Arena *arena, const FenceScopes *scopes, const MemoryInfo *memory,
                        Line *line)
{
    const uint8_t *scope =
        memchr(scopes->data, memory->scope & (SCOPE_MASK | SCOPE_ONE_ADDRESS_SPACE), scopes->count);
    line_add(arena, line, TERM_NUMBER, 0)->number =
        fence_orderings[MIN(memory->ordering, ORDERING_SEQUENTIAL)];
    line_add(arena, line, TERM_NUMBER, 0)->number = scope ? scope - scopes->data : 1;
}

MemoryInfo read_fence_operands(const FenceScopes *scopes, const Body *body, const Line *line)
{
    const Term *terms = line->terms.data;
    for (unsigned ordering = 0; line->terms.count == 2 && ordering < sizeof fence_orderings;
         ordering++) {
        if (terms[0].kind == TERM_NUMBER && terms[0].number == fence_orderings[ordering] &&
            terms[1].kind == TERM_NUMBER && (uint64_t)terms[1].number < scopes->count)
            return (MemoryInfo){.ordering = ordering, .scope = scopes->data[terms[1].number]};
    }
    fail(body->job, body_at(body, line->offset),
         "ATOMIC_FENCE takes an ordering from 4 to 7 and a scope from 0 to %u", scopes->count - 1);
}
