/* Prints an object as assembly that gives the same object again.
 *
 * Bytes become an instruction or a descriptor only if encoding that gives the same bytes back;
 * everything else is data.  This file has the sections, symbols and descriptors, and
 * disassemble_bytes.c what lies between them.
 */
#include <stdlib.h>

#include "asm/disassembler.h"

enum { TEXT_BYTES_PER_CODE_BYTE = 10 };

/* ---- Descriptors ---- */

/* The stored count takes in the reserved SGPRs, and the directive does not. */
static void split_sgprs(const Target *target, Descriptor *descriptor)
{
    uint32_t *values = descriptor->fields, total = values[KD_NEXT_FREE_SGPR];
    values[KD_RESERVE_XNACK_MASK] = descriptor_defaults(target).fields[KD_RESERVE_XNACK_MASK];
    values[KD_RESERVE_VCC] = true;
    values[KD_RESERVE_FLAT_SCRATCH] = total > target->addressable_sgprs;
    if (target_has(target, FEATURE_ALLOCATED_SGPRS))
        values[KD_NEXT_FREE_SGPR] =
            MIN(total - descriptor_reserved_sgprs(target, descriptor), target->addressable_sgprs);
}

static bool points_at(const Disassembler *dis, const Relocation *relocation, const Symbol *kernel)
{
    const Symbol *symbol = &dis->object->symbols.data[relocation->symbol];
    return relocation->type == RELOCATION_REL64 && symbol->section == kernel->section &&
           symbol->value + relocation->addend - DESCRIPTOR_ENTRY_OFFSET_AT == kernel->value;
}

static bool print_descriptor(Walk *walk, const Symbol *symbol)
{
    const Object *object = walk->dis->object;
    const Symbol *kernel = kernel_of_descriptor(walk->dis, symbol);
    const Relocation *entry = walk_relocation_within(walk, DESCRIPTOR_BYTES);
    if (!kernel || object->target.os != OS_AMDHSA || !entry ||
        entry->offset != walk->offset + DESCRIPTOR_ENTRY_OFFSET_AT ||
        !points_at(walk->dis, entry, kernel) ||
        (walk->next_symbol != walk->symbols_end &&
         object->symbols.data[*walk->next_symbol].value < walk->offset + DESCRIPTOR_BYTES))
        return false;
    const uint8_t *bytes = (const uint8_t *)walk->section->data.data + walk->offset;
    uint8_t encoded[DESCRIPTOR_BYTES];
    Descriptor descriptor = descriptor_decode(&object->target, bytes);
    split_sgprs(&object->target, &descriptor);
    descriptor_encode(&object->target, &descriptor, encoded);
    if (memcmp(encoded, bytes, sizeof encoded) != 0)
        return false;

    buffer_text(walk->out, "\t.amdhsa_kernel ");
    asm_print_symbol_name(kernel->name, walk->out);
    buffer_char(walk->out, '\n');
    descriptor_print(&object->target, &descriptor, object->code_object_version, walk->out);
    buffer_text(walk->out, "\t.end_amdhsa_kernel\n");
    walk->next_relocation++;
    walk->offset += DESCRIPTOR_BYTES;
    return true;
}

/* ---- Symbols and sections ---- */

static void print_about(Buffer *out, const char *directive, Str name)
{
    buffer_format(out, "\t%s ", directive);
    asm_print_symbol_name(name, out);
}

static const Symbol *descriptor_of(const Disassembler *dis, const Symbol *kernel)
{
    Str name = str_format(&dis->job->arena, "%.*s.kd", STR_ARGS(kernel->name));
    const Symbol *symbol = &dis->object->symbols.data[names_find(&dis->names, name)];
    return kernel_of_descriptor(dis, symbol) ? symbol : NULL;
}

static void print_visibility(Buffer *out, Str name, unsigned visibility)
{
    static const char directives[][12] = {"", ".internal", ".hidden", ".protected"};
    if (visibility == STV_DEFAULT)
        return;
    print_about(out, directives[visibility], name);
    buffer_char(out, '\n');
}

static void print_attributes(Buffer *out, const Symbol *symbol, unsigned visibility)
{
    if (symbol->binding != STB_LOCAL) {
        print_about(out, symbol->binding == STB_WEAK ? ".weak" : ".globl", symbol->name);
        buffer_char(out, '\n');
    }
    print_visibility(out, symbol->name, visibility);
    if (symbol->type == STT_FUNC || symbol->type == STT_OBJECT) {
        print_about(out, ".type", symbol->name);
        buffer_text(out, symbol->type == STT_FUNC ? ",@function\n" : ",@object\n");
    } else if (symbol->type == STT_AMDGPU_HSA_KERNEL) {
        print_about(out, ".amdgpu_hsa_kernel", symbol->name);
        buffer_char(out, '\n');
    }
}

/* A kernel has its descriptor's visibility until that is printed. */
static void print_symbol(Walk *walk, const Symbol *symbol)
{
    const Disassembler *dis = walk->dis;
    const Symbol *descriptor = descriptor_of(dis, symbol),
                 *kernel = kernel_of_descriptor(dis, symbol);
    buffer_char(walk->out, '\n');
    if (kernel && print_descriptor(walk, symbol))
        return;
    if (kernel)
        print_visibility(walk->out, kernel->name, kernel->visibility);
    print_attributes(walk->out, symbol, descriptor ? descriptor->visibility : symbol->visibility);
    if (symbol->size) {
        print_about(walk->out, ".size", symbol->name);
        buffer_format(walk->out, ", %llu\n", (unsigned long long)symbol->size);
    }
    asm_print_symbol_name(symbol->name, walk->out);
    buffer_text(walk->out, ":\n");
}

size_t walk_print_symbols(Walk *walk)
{
    while (walk->next_symbol != walk->symbols_end) {
        const Symbol *symbol = &walk->dis->object->symbols.data[*walk->next_symbol];
        if (symbol->value > walk->offset)
            return symbol->value;
        walk->next_symbol++;
        print_symbol(walk, symbol);
    }
    return section_size(walk->section);
}

static void print_section_header(const Walk *walk)
{
    const Section *section = walk->section;
    uint64_t flags = section->flags & ~(uint64_t)(SHF_GROUP | SHF_LINK_ORDER);
    flags &= section->entry_size ? flags : ~(uint64_t)SHF_MERGE;
    buffer_char(walk->out, '\n');
    print_about(walk->out, ".section", section->name);
    buffer_text(walk->out, ",\"");
    for (const SectionFlag *flag = section_flags; flag->letter; flag++)
        if (flags & flag->bit)
            buffer_char(walk->out, flag->letter);
    const SectionType *type = section_types;
    while (type->type && type->type != section->type)
        type++;
    if (type->type)
        buffer_format(walk->out, "\",@%s", type->name);
    else
        buffer_format(walk->out, "\",@%#x", section->type);
    if (flags & SHF_MERGE)
        buffer_format(walk->out, ",%llu", (unsigned long long)section->entry_size);
    buffer_format(walk->out, "\n\t.p2align %u\n", trailing_zeros(section->alignment));
    walk_print_label(walk->out, walk->index, 0);
    buffer_text(walk->out, ":\n");
}

static void print_section(Disassembler *dis, uint32_t index)
{
    const Section *section = &dis->object->sections.data[index];
    Walk walk = {
        .dis = dis,
        .out = dis->out,
        .index = index,
        .section = section,
        .target = &dis->object->target,
        .next_symbol = dis->symbols[index].data,
        .symbols_end = dis->symbols[index].data + dis->symbols[index].count,
        .next_relocation = section->relocations.data,
        .relocations_end = section->relocations.data + section->relocations.count,
    };
    print_section_header(&walk);
    if (section->flags & SHF_EXECINSTR && section->type != SHT_NOBITS)
        walk_print_code(&walk);
    for (size_t limit; (limit = walk_print_symbols(&walk)) > walk.offset;)
        walk.offset += walk_print_data(&walk, limit - walk.offset);
    walk_print_relocations(&walk, 1);
}

/* What a linker made is made again by the next; debug sections have lost their relocations. */
static bool is_printed(const Disassembler *dis, uint32_t index)
{
    const Section *section = &dis->object->sections.data[index];
    if (!dis->object->is_linked)
        return true;
    return (section->flags & SHF_ALLOC || section->type == SHT_NOTE ||
            str_is(section->name, ".AMDGPU.config")) &&
           !str_is(section->name, ".got") && !str_is(section->name, ".eh_frame") &&
           !str_is(section->name, ".relro_padding");
}

static void print_sectionless_symbols(const Disassembler *dis)
{
    vec_each (symbol, &dis->object->symbols) {
        bool is_local = symbol->binding == STB_LOCAL;
        if ((is_local && symbol->section != SHN_AMDGPU_LDS) || symbol_is_in_section(symbol))
            continue;
        if (is_local) {
            print_about(dis->out, ".local", symbol->name);
            buffer_char(dis->out, '\n');
        }
        print_attributes(dis->out, symbol, symbol->visibility);
        unsigned long long size = symbol->size, value = symbol->value;
        if (symbol->section == SHN_ABS) {
            print_about(dis->out, ".set", symbol->name);
            buffer_format(dis->out, ", %#llx\n", value);
        } else if (symbol->section != SHN_UNDEF) {
            print_about(dis->out, symbol->section == SHN_COMMON ? ".comm" : ".amdgpu_lds",
                        symbol->name);
            buffer_format(dis->out, ", %llu, %llu\n", size,
                          symbol->section == SHN_COMMON ? trailing_zeros(value) : value);
        }
    }
}

static void print_metadata(const Disassembler *dis)
{
    if (!dis->object->metadata)
        return;
    const char *name =
        dis->object->target.os == OS_AMDHSA ? "amdgpu_metadata" : "amdgpu_pal_metadata";
    buffer_format(dis->out, "\n\t.%s\n", name);
    tree_write_yaml(dis->job, dis->object->metadata, dis->out);
    buffer_format(dis->out, "\t.end_%s\n", name);
}

static void print_target(const Disassembler *dis)
{
    const Target *target = &dis->object->target;
    if (target->wave_size == 64 && descriptor_has_field(target, KD_WAVEFRONT_SIZE32))
        buffer_text(dis->out, "\t; Assemble with -mattr=+wavefrontsize64.\n");
    buffer_text(dis->out, "\t.amdgcn_target \"");
    asm_print_full_target(target, dis->out);
    buffer_text(dis->out, "\"\n");
    if (target->os == OS_AMDHSA)
        buffer_format(dis->out, "\t.amdhsa_code_object_version %d\n",
                      MAX(dis->object->code_object_version, 4));
}

static int compare_symbols(const void *a, const void *b, void *symbols)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    uint64_t at = ((const Symbol *)symbols)[first].value,
             other = ((const Symbol *)symbols)[second].value;
    return at != other ? (at > other) - (at < other) : (first > second) - (first < second);
}

static int compare_relocations(const void *a, const void *b)
{
    uint64_t first = ((const Relocation *)a)->offset, second = ((const Relocation *)b)->offset;
    return (first > second) - (first < second);
}

/* Local symbols from several objects may share a name, and are then told apart by a number. */
static void index_symbols(Disassembler *dis)
{
    Arena *arena = &dis->job->arena;
    Object *object = dis->object;
    for (uint32_t i = object->symbols.count; i-- > 1;) {
        Symbol *symbol = &object->symbols.data[i];
        if (!symbol->name.size || symbol->type == STT_SECTION || symbol->type == STT_FILE)
            continue;
        while (names_find(&dis->names, symbol->name))
            symbol->name = str_format(arena, "%.*s.%u", STR_ARGS(symbol->name), i);
        *names_slot(arena, &dis->names, symbol->name) = i;
        if (symbol_is_in_section(symbol))
            vec_push(arena, &dis->symbols[symbol->section], i);
    }
    for (IdVec *sorted = dis->symbols; sorted < dis->symbols + object->sections.count; sorted++)
        if (sorted->count)
            qsort_r(sorted->data, sorted->count, sizeof(uint32_t), compare_symbols,
                    object->symbols.data);
}

static void apply_attributes(Job *job, Target *target, Str attributes)
{
    if (!attributes.size)
        return;
    Target asked = target_parse(job, NOWHERE, STR(""), str_from(target->name), attributes);
    asked.os = target->os;
    asked.xnack = target->xnack;
    asked.sramecc = target->sramecc;
    *target = asked;
}

void asm_disassemble(Job *job, Object *object, const AsmOptions *options, Buffer *out)
{
    Disassembler dis = {
        .job = job,
        .object = object,
        .options = options,
        .out = out,
        .symbols = arena_array(&job->arena, IdVec, object->sections.count),
    };
    apply_attributes(job, &object->target, options->attributes);
    index_symbols(&dis);
    if (object->is_linked)
        asm_recover_relocations(&dis);
    size_t total_bytes = 0;
    vec_each (section, &object->sections) {
        total_bytes += section->data.size;
        if (section->relocations.count)
            qsort(section->relocations.data, section->relocations.count, sizeof(Relocation),
                  compare_relocations);
    }
    buffer_grow(out, total_bytes * TEXT_BYTES_PER_CODE_BYTE);

    print_target(&dis);
    print_sectionless_symbols(&dis);
    /* Code comes first, since a descriptor takes its binding from a kernel that is defined. */
    for (int wants_code = 1; wants_code >= 0; wants_code--)
        for (uint32_t i = 1; i < object->sections.count; i++)
            if (!!(object->sections.data[i].flags & SHF_EXECINSTR) == wants_code &&
                is_printed(&dis, i))
                print_section(&dis, i);
    print_metadata(&dis);
}
