/* What the writers of DWARF's tables share. */
#ifndef WAVEC_ASM_DEBUG_H
#define WAVEC_ASM_DEBUG_H

#include "asm/assembler.h"
#include "object/dwarf.h"

/* Has a label's address put at `offset` in the current section, or with RELOCATION_REL32 its
 * distance. */
static inline void place_address(Assembler *as, size_t offset, uint32_t label, unsigned size,
                                 RelocationType type)
{
    Fixup fixup = {
        .location = {as->object->source, NO_OFFSET},
        .section = as->section.current,
        .offset = offset,
        .expression = expression_for_symbol(as, label, type),
        .kind = FIXUP_DATA,
        .size = size,
    };
    vec_push(as->arena, &as->fixups, fixup);
}

static inline void append_address(Assembler *as, uint32_t label, unsigned size, RelocationType type)
{
    Buffer *out = &current_section(as)->data;
    place_address(as, out->size, label, size, type);
    append_integer(out, 0, size);
}

#endif
