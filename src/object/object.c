/* Building and searching objects. */
#include "object/object.h"

static const struct {
    char name[24];
    uint8_t size;
} relocation_types[] = {
    [RELOCATION_NONE] = {"R_AMDGPU_NONE", 0},
    [RELOCATION_ABS32_LO] = {"R_AMDGPU_ABS32_LO", 4},
    [RELOCATION_ABS32_HI] = {"R_AMDGPU_ABS32_HI", 4},
    [RELOCATION_ABS64] = {"R_AMDGPU_ABS64", 8},
    [RELOCATION_REL32] = {"R_AMDGPU_REL32", 4},
    [RELOCATION_REL64] = {"R_AMDGPU_REL64", 8},
    [RELOCATION_ABS32] = {"R_AMDGPU_ABS32", 4},
    [RELOCATION_GOTPCREL] = {"R_AMDGPU_GOTPCREL", 4},
    [RELOCATION_GOTPCREL32_LO] = {"R_AMDGPU_GOTPCREL32_LO", 4},
    [RELOCATION_GOTPCREL32_HI] = {"R_AMDGPU_GOTPCREL32_HI", 4},
    [RELOCATION_REL32_LO] = {"R_AMDGPU_REL32_LO", 4},
    [RELOCATION_REL32_HI] = {"R_AMDGPU_REL32_HI", 4},
    [RELOCATION_RELATIVE64] = {"R_AMDGPU_RELATIVE64", 8},
    [RELOCATION_REL16] = {"R_AMDGPU_REL16", 2},
};

unsigned relocation_size(RelocationType type)
{
    return type < COUNT_OF(relocation_types) ? relocation_types[type].size : 0;
}

const char *relocation_name(RelocationType type)
{
    return type < COUNT_OF(relocation_types) ? relocation_types[type].name : "";
}

void note_append(Buffer *out, const char *owner, uint32_t type, Str contents)
{
    Elf64_Nhdr header = {strlen(owner) + 1, contents.size, type};
    buffer_append(out, &header, sizeof header);
    buffer_append(out, owner, header.n_namesz);
    buffer_align(out, 4);
    buffer_str(out, contents);
    buffer_align(out, 4);
}

Object *object_create(Job *job, const Target *target, unsigned code_object_version)
{
    Object *object = arena_new(&job->arena, Object);
    object->target = *target;
    object->code_object_version = code_object_version;
    vec_push(&job->arena, &object->sections, {0});
    vec_push(&job->arena, &object->symbols, {0});
    return object;
}

uint32_t object_add_section(Job *job, Object *object, Str name, uint32_t type, uint64_t flags)
{
    if (object->sections.count > MOST_SECTIONS)
        fail(job, (Location){object->source, NO_OFFSET}, "too many sections: the limit is %d",
             MOST_SECTIONS);
    vec_push(&job->arena, &object->sections,
             {.name = name,
              .type = type,
              .flags = flags,
              .alignment = 1,
              .data = {.arena = &job->arena}});
    return object->sections.count - 1;
}

uint32_t object_section(Job *job, Object *object, Str name, uint32_t type, uint64_t flags)
{
    uint32_t *index = names_slot(&job->arena, &object->section_names, name);
    if (!*index)
        *index = object_add_section(job, object, name, type, flags);
    return *index;
}

uint32_t object_add_symbol(Job *job, Object *object, Symbol symbol)
{
    vec_push(&job->arena, &object->symbols, symbol);
    return object->symbols.count - 1;
}

const Symbol *object_find_symbol(const Object *object, Str name)
{
    for (uint32_t i = 1; i < object->symbols.count; i++)
        if (str_equal(object->symbols.data[i].name, name))
            return &object->symbols.data[i];
    return NULL;
}
