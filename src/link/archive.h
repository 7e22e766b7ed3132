/* The members of a static library, in the format of GNU ar and llvm-ar. */
#ifndef WAVEC_LINK_ARCHIVE_H
#define WAVEC_LINK_ARCHIVE_H

#include "base/str.h"

typedef struct {
    Str name, contents; /* of the current member, which is aligned to only two bytes */
    Str rest, long_names;
    bool is_damaged;
} ArchiveCursor;

bool is_archive(Str file);
/* Whether a member, or any other file, is machine code rather than IR. */
bool is_elf(Str file);
ArchiveCursor archive_open(Str file);
/* Moves to the first member, or to the next; false past the last, and at damage. */
bool archive_next(ArchiveCursor *cursor);

#endif
