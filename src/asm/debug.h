/* What the writers of DWARF's tables share. */
#ifndef WAVEC_ASM_DEBUG_H
#define WAVEC_ASM_DEBUG_H

#include "asm/assembler.h"

enum { ADDRESS_BYTES = 8 };

static inline void append_integer(Buffer *out, uint64_t value, size_t size)
{
    buffer_append(out, &value, size);
}

/* Fills in the 32-bit length at `offset`, of everything after it. */
static inline void set_length(Buffer *out, size_t offset)
{
    uint32_t length = out->size - offset - sizeof length;
    memcpy(out->data + offset, &length, sizeof length);
}

/* Adds a label's address to the current section, or with RELOCATION_REL32 its distance. */
static inline void append_address(Assembler *as, uint32_t label, unsigned size, RelocationType type)
{
    Buffer *out = &current_section(as)->data;
    Fixup fixup = {
        .location = {as->object->source, NO_OFFSET},
        .section = as->section.current,
        .offset = out->size,
        .expression = expression_for_symbol(as, label, type),
        .kind = FIXUP_DATA,
        .size = size,
    };
    vec_push(as->arena, &as->fixups, fixup);
    append_integer(out, 0, size);
}

#endif
