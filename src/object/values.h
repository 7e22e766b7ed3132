/* Shows the values of variables, by the types and locations that DWARF gives them. */
#ifndef WAVEC_OBJECT_VALUES_H
#define WAVEC_OBJECT_VALUES_H

#include "object/entries.h"
#include "object/lines.h"

/* As C would write it, cut short if it is long.  Empty unless it is on the stack. */
Str print_variable(const DwarfReader *reader, const DwarfEntry *variable, Str frame_base,
                   const FrameMemory *memory);

#endif
