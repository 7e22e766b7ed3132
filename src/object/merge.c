/* The first half of linking: joins objects into one, whose symbols are resolved.
 *
 * Sections are joined by name, with .text.* going to .text and so on.  A strong definition beats a
 * common one, which beats a weak one.  Definitions in COMDAT groups count as weak: the first is
 * used, and the code of the others stays in the output.
 */
#include <stdlib.h>

#include "object/callees.h"
#include "object/elf_file.h"

typedef enum { UNDEFINED, WEAK, COMMON, STRONG } Strength;

/* Where a section of an input went. */
typedef struct {
    uint32_t section;
    uint64_t offset;
} Placement;

typedef struct {
    const Object *object; /* the one that defines it, or else first names it */
    Strength strength;
    bool is_used;
} Origin;

typedef struct {
    const Section *section;
    Placement *placement;
    uint64_t order;
} Piece;

typedef struct {
    Job *job;
    const Object *const *inputs;
    size_t count;
    Object *merged;
    Placement **placements; /* by input and section */
    NameTable globals;
    VEC(Origin) origins; /* for each merged symbol */
    uint64_t padding;    /* zeros that the file will hold, but no input did */
} Merger;

static Location location_of(const Object *object)
{
    return (Location){object->source, NO_OFFSET};
}

static Str name_of(const Object *object)
{
    return object->source ? object->source->name : STR("the generated code");
}

static Str describe_target(Job *job, const Object *object)
{
    static const char systems[][8] = {"no OS", "amdhsa", "amdpal", "mesa3d"};
    Buffer text = {.arena = &job->arena};
    target_print_id(&object->target, &text);
    buffer_format(&text, " (%s", systems[object->target.os]);
    if (object->target.os == OS_AMDHSA)
        buffer_format(&text, ", code object version %u", object->code_object_version);
    buffer_char(&text, ')');
    return buffer_view(&text);
}

static void merge_targets(Merger *merger)
{
    Target *merged = &merger->merged->target;
    const Object *decider = merger->inputs[0];
    for (size_t i = 0; i < merger->count; i++) {
        const Object *input = merger->inputs[i];
        const Target *target = &input->target, before = *merged;
        if (input->is_linked)
            fail(merger->job, location_of(input),
                 "this code object is already linked; link the relocatable objects instead");
        if (target->elf_machine != merged->elf_machine || target->os != merged->os ||
            input->code_object_version != merger->merged->code_object_version ||
            !setting_merge(&merged->xnack, target->xnack) ||
            !setting_merge(&merged->sramecc, target->sramecc)) {
            Str its = describe_target(merger->job, input);
            Str other = describe_target(merger->job, decider);
            fail(merger->job, location_of(input),
                 "different targets: this object is for %.*s, but %.*s is for %.*s", STR_ARGS(its),
                 STR_ARGS(name_of(decider)), STR_ARGS(other));
        }
        if (before.xnack != merged->xnack || before.sramecc != merged->sramecc)
            decider = input;
    }
}

static Str output_name(Str name)
{
    static const char families[][16] = {".text", ".rodata",     ".data.rel.ro", ".data",
                                        ".bss",  ".init_array", ".fini_array"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        Str family = str_from(families[i]);
        if (str_starts_with(name, family) &&
            (name.size == family.size || name.data[family.size] == '.'))
            return family;
    }
    return name;
}

/* Constructors in .init_array.N run in the order of N, before those without a number. */
static uint64_t priority_of(const Section *section)
{
    enum { LAST = 1 << 16 };
    size_t start = sizeof ".init_array";
    bool is_array = section->type == SHT_INIT_ARRAY || section->type == SHT_FINI_ARRAY;
    if (!is_array || section->name.size <= start)
        return LAST;
    uint64_t priority = 0;
    for (size_t i = start; i < section->name.size && priority < LAST; i++)
        priority = 10 * priority + (uint8_t)(section->name.data[i] - '0');
    return priority;
}

static int compare_pieces(const void *a, const void *b)
{
    return ((const Piece *)a)->order < ((const Piece *)b)->order ? -1 : 1;
}

static void grow_section(Job *job, Section *section, uint64_t size)
{
    if (size > (section->type == SHT_NOBITS ? LARGEST_SECTION_BYTES : INT32_MAX))
        fail(job, NOWHERE, "section %.*s is too large", STR_ARGS(section->name));
    size_t extra = size - section_size(section);
    if (section->type == SHT_NOBITS)
        section->zero_bytes = size;
    else
        memset(buffer_extend(&section->data, extra), 0, extra);
}

/* Makes room at the end of a section, and gives its offset. */
static uint64_t allocate(Job *job, Section *section, uint64_t size, uint64_t alignment)
{
    uint64_t offset = align_up(section_size(section), alignment);
    section->alignment = MAX(section->alignment, alignment);
    grow_section(job, section, offset + size);
    return offset;
}

static Placement place_section(Merger *merger, const Section *input)
{
    const uint64_t merging = SHF_MERGE | SHF_STRINGS;
    uint32_t index = object_section(merger->job, merger->merged, output_name(input->name),
                                    input->type, input->flags & merging);
    Section *output = &merger->merged->sections.data[index];
    if (!section_size(output))
        output->entry_size = input->entry_size;
    if (output->entry_size != input->entry_size || (output->flags ^ input->flags) & merging) {
        output->flags &= ~merging;
        output->entry_size = 0;
    }
    output->flags |= input->flags & (SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR);
    if (output->type == SHT_NOBITS && input->type != SHT_NOBITS) {
        output->type = input->type;
        merger->padding += output->zero_bytes;
        elf_limit_padding(merger->job, merger->padding);
        grow_section(merger->job, output, output->zero_bytes);
    }
    uint64_t size = section_size(input), alignment = MAX(input->alignment, 1);
    if (output->type != SHT_NOBITS) {
        uint64_t end = align_up(output->data.size, alignment) + size;
        merger->padding += end - output->data.size - input->data.size;
        elf_limit_padding(merger->job, merger->padding);
    }
    uint64_t offset = allocate(merger->job, output, size, alignment);
    if (input->data.size)
        memcpy(output->data.data + offset, input->data.data, input->data.size);
    return (Placement){index, offset};
}

static void merge_sections(Merger *merger)
{
    Arena *arena = &merger->job->arena;
    VEC(Piece) pieces = {0};
    for (size_t i = 0; i < merger->count; i++) {
        const Object *input = merger->inputs[i];
        merger->placements[i] = arena_array(arena, Placement, input->sections.count);
        for (uint32_t index = 1; index < input->sections.count; index++) {
            const Section *section = &input->sections.data[index];
            if (section->flags & SHF_COMPRESSED)
                fail(merger->job, location_of(input),
                     "section %.*s is compressed, which is not supported", STR_ARGS(section->name));
            if (section->flags & SHF_EXCLUDE || str_is(section->name, ".note.GNU-stack"))
                continue;
            uint64_t order = priority_of(section) << 32 | pieces.count;
            vec_push(arena, &pieces, {section, &merger->placements[i][index], order});
        }
    }
    if (pieces.count)
        qsort(pieces.data, pieces.count, sizeof(Piece), compare_pieces);
    vec_each (piece, &pieces)
        *piece->placement = place_section(merger, piece->section);
}

static Strength strength_of(const Object *object, const Symbol *symbol)
{
    if (symbol->section == SHN_UNDEF)
        return UNDEFINED;
    if (symbol->section == SHN_COMMON || symbol->section == SHN_AMDGPU_LDS)
        return COMMON;
    bool is_grouped =
        symbol_is_in_section(symbol) && object->sections.data[symbol->section].flags & SHF_GROUP;
    return symbol->binding == STB_WEAK || is_grouped ? WEAK : STRONG;
}

static uint32_t add_symbol(Merger *merger, Symbol symbol, Origin origin)
{
    vec_push(&merger->job->arena, &merger->origins, origin);
    return object_add_symbol(merger->job, merger->merged, symbol);
}

/* Settles which of two global symbols of one name stays. */
static void resolve(Merger *merger, uint32_t index, Symbol symbol, Origin origin)
{
    Symbol *known = &merger->merged->symbols.data[index];
    Origin *known_origin = &merger->origins.data[index];
    /* The strictest visibility holds: internal, hidden, protected, default. */
    if (!symbol.visibility || (known->visibility && known->visibility < symbol.visibility))
        symbol.visibility = known->visibility;
    known->visibility = symbol.visibility;

    if (origin.strength > known_origin->strength) {
        *known = symbol;
        *known_origin = origin;
    } else if (origin.strength == STRONG) {
        report(merger->job, SEVERITY_ERROR, location_of(origin.object),
               "duplicate symbol '%.*s': it is defined here and in %.*s", STR_ARGS(symbol.name),
               STR_ARGS(name_of(known_origin->object)));
    } else if (origin.strength == COMMON && known_origin->strength == COMMON) {
        known->size = MAX(known->size, symbol.size);
        known->value = MAX(known->value, symbol.value);
    } else if (known_origin->strength == UNDEFINED && symbol.binding != STB_WEAK) {
        known->binding = symbol.binding;
    }
}

static uint32_t merge_symbol(Merger *merger, size_t input, Symbol symbol)
{
    const Object *object = merger->inputs[input];
    Origin origin = {object, strength_of(object, &symbol), false};
    if (symbol_is_in_section(&symbol)) {
        Placement placement = merger->placements[input][symbol.section];
        symbol.section = placement.section ? placement.section : SHN_ABS;
        symbol.value += placement.offset;
    } else if (symbol.section == SHN_AMDGPU_LDS && object->target.os == OS_AMDHSA) {
        fail(merger->job, location_of(object),
             "'%.*s' is an LDS symbol without an address, and no kernel has room for it",
             STR_ARGS(symbol.name));
    }
    if (symbol.binding == STB_LOCAL)
        return add_symbol(merger, symbol, origin);
    uint32_t *index = names_slot(&merger->job->arena, &merger->globals, symbol.name);
    if (*index)
        resolve(merger, *index, symbol, origin);
    else
        *index = add_symbol(merger, symbol, origin);
    return *index;
}

static void merge_symbols_and_relocations(Merger *merger, size_t input)
{
    Arena *arena = &merger->job->arena;
    const Object *object = merger->inputs[input];
    uint32_t *indices = arena_array(arena, uint32_t, object->symbols.count);
    for (uint32_t i = 1; i < object->symbols.count; i++)
        indices[i] = merge_symbol(merger, input, object->symbols.data[i]);

    for (uint32_t i = 1; i < object->sections.count; i++) {
        Placement placement = merger->placements[input][i];
        if (!placement.section)
            continue;
        Section *output = &merger->merged->sections.data[placement.section];
        vec_each (relocation, &object->sections.data[i].relocations) {
            uint32_t symbol = indices[relocation->symbol];
            Origin *origin = &merger->origins.data[symbol];
            if (origin->strength == UNDEFINED && !origin->is_used)
                *origin = (Origin){object, UNDEFINED, true};
            vec_push(arena, &output->relocations,
                     {relocation->offset + placement.offset, relocation->type, symbol,
                      relocation->addend});
        }
    }
}

static void allocate_common(Merger *merger, Symbol *symbol, const Origin *origin)
{
    Job *job = merger->job;
    if (!is_power_of_two(symbol->value) || symbol->value > LARGEST_ALIGNMENT ||
        symbol->size > LARGEST_SECTION_BYTES)
        fail(job, location_of(origin->object), "'%.*s' has an impossible size or alignment",
             STR_ARGS(symbol->name));
    symbol->section =
        object_section(job, merger->merged, STR(".bss"), SHT_NOBITS, SHF_ALLOC | SHF_WRITE);
    Section *section = &merger->merged->sections.data[symbol->section];
    symbol->value = allocate(job, section, symbol->size, symbol->value);
}

/* Defines __init_array_start and its kin, between which constructors are found. */
static bool define_array_bound(Merger *merger, Symbol *symbol)
{
    static const struct {
        char symbol[20], section[12];
        bool is_end;
    } bounds[] = {
        {"__init_array_start", ".init_array", false},
        {"__init_array_end", ".init_array", true},
        {"__fini_array_start", ".fini_array", false},
        {"__fini_array_end", ".fini_array", true},
    };
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        if (!str_is(symbol->name, bounds[i].symbol))
            continue;
        symbol->section = object_section(merger->job, merger->merged, str_from(bounds[i].section),
                                         SHT_PROGBITS, SHF_ALLOC | SHF_WRITE);
        const Section *section = &merger->merged->sections.data[symbol->section];
        symbol->value = bounds[i].is_end ? section_size(section) : 0;
        symbol->visibility = STV_HIDDEN;
        return true;
    }
    return false;
}

static void settle_symbols(Merger *merger, bool allow_undefined)
{
    for (uint32_t i = 1; i < merger->merged->symbols.count; i++) {
        Symbol *symbol = &merger->merged->symbols.data[i];
        const Origin *origin = &merger->origins.data[i];
        if (symbol->section == SHN_COMMON)
            allocate_common(merger, symbol, origin);
        if (origin->strength != UNDEFINED || !origin->is_used || define_array_bound(merger, symbol))
            continue;
        bool loader_may_define = symbol->visibility == STV_DEFAULT && symbol->binding != STB_LOCAL;
        if (symbol->binding != STB_WEAK && !(allow_undefined && loader_may_define))
            report(merger->job, SEVERITY_ERROR, location_of(origin->object),
                   "undefined symbol '%.*s': it is used here, and no input defines it%s",
                   STR_ARGS(symbol->name),
                   loader_may_define ? "; -allow-undefined leaves it to the loader" : "");
    }
}

static bool is_array(const Tree *tree)
{
    return tree && tree->kind == TREE_ARRAY;
}

/* Lists of kernels, format strings and pipelines are joined; for other keys the first value holds.
 */
Tree *metadata_merge(Job *job, Tree *merged, const Tree *more)
{
    static const char lists[][20] = {"amdhsa.kernels", "amdhsa.printf", "amdpal.pipelines"};
    if (!merged || !more || merged->kind != TREE_MAP || more->kind != TREE_MAP)
        return merged ? merged : (Tree *)more;

    Tree *result = tree_new(&job->arena, TREE_MAP);
    vec_each (item, &merged->items)
        tree_append(&job->arena, result, *item);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Tree *known = tree_get(result, lists[i]), *added = tree_get(more, lists[i]);
        if (!is_array(added) || (known && !is_array(known)))
            continue;
        Tree *joined = arena_copy(&job->arena, known ? known : added, sizeof(Tree));
        for (uint32_t j = 0; known && j < added->items.count; j++)
            tree_append(&job->arena, joined, added->items.data[j]);
        if (!known)
            tree_put(&job->arena, result, lists[i], joined);
        vec_each (item, &result->items)
            *item = *item == known ? joined : *item;
    }
    tree_sort_map(result);
    return result;
}

/* A weak kernel may come from several objects: keeps the entry of the definition that is used. */
static Tree *without_replaced_kernels(Merger *merger, const Object *input)
{
    Arena *arena = &merger->job->arena;
    const Tree *kernels = tree_get(input->metadata, "amdhsa.kernels");
    if (!is_array(kernels) || merger->count == 1)
        return input->metadata;
    Tree *kept = tree_new(arena, TREE_ARRAY), *result = tree_new(arena, TREE_MAP);
    vec_each (kernel, &kernels->items) {
        uint32_t symbol = names_find(&merger->globals, tree_get_string(*kernel, ".symbol"));
        const Origin *origin = &merger->origins.data[symbol];
        if (origin->strength == UNDEFINED || origin->object == input)
            tree_append(arena, kept, *kernel);
    }
    vec_each (item, &input->metadata->items)
        tree_append(arena, result, *item == kernels ? kept : *item);
    return result;
}

/* A kernel that calls its own constructors by name would leave out those of other objects. */
static void check_walks_array(Merger *merger, Str kernel, Str array, const char *bound)
{
    const Origin *origin = &merger->origins.data[names_find(&merger->globals, kernel)];
    if (origin->strength != UNDEFINED && names_find(&merger->merged->section_names, array) &&
        !object_find_symbol(origin->object, str_from(bound)))
        report(merger->job, SEVERITY_ERROR, location_of(origin->object),
               "its %.*s would not run the functions in %.*s; compile this object again",
               STR_ARGS(kernel), STR_ARGS(array));
}

static void mend_for_other_objects(Merger *merger)
{
    const Object **origins =
        arena_array(&merger->job->arena, const Object *, merger->origins.count);
    for (uint32_t i = 0; i < merger->origins.count; i++)
        origins[i] = merger->origins.data[i].object;
    mend_kernels(merger->job, merger->merged, origins);
    check_walks_array(merger, STR("amdgcn.device.init"), STR(".init_array"), "__init_array_start");
    check_walks_array(merger, STR("amdgcn.device.fini"), STR(".fini_array"), "__fini_array_start");
}

Object *object_merge(Job *job, const Object *const *objects, size_t count, bool allow_undefined)
{
    uint32_t errors_before = job->error_count;
    Merger merger = {
        .job = job,
        .inputs = objects,
        .count = count,
        .merged = object_create(job, &objects[0]->target, objects[0]->code_object_version),
        .placements = arena_array(&job->arena, Placement *, count),
    };
    merger.merged->source = count == 1 ? objects[0]->source : NULL;
    vec_push(&job->arena, &merger.origins, {0});
    merge_targets(&merger);
    merge_sections(&merger);
    for (size_t i = 0; i < count; i++)
        merge_symbols_and_relocations(&merger, i);
    settle_symbols(&merger, allow_undefined);
    object_place_lds(job, merger.merged, false);
    if (job->error_count != errors_before)
        job_abandon(job);
    for (size_t i = 0; i < count; i++)
        merger.merged->metadata = metadata_merge(job, merger.merged->metadata,
                                                 without_replaced_kernels(&merger, objects[i]));
    if (count > 1)
        mend_for_other_objects(&merger);
    if (job->error_count != errors_before)
        job_abandon(job);
    return merger.merged;
}
