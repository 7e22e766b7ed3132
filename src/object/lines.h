/* DWARF's .debug_line, which says where in the source each instruction comes from. */
#ifndef WAVEC_OBJECT_LINES_H
#define WAVEC_OBJECT_LINES_H

#include "object/object.h"

enum { DIGEST_BYTES = 16 };

typedef struct {
    Str folder, name; /* no name: not declared */
    Str base;         /* once read: what a relative folder starts from */
    bool has_digest;
    char digest[DIGEST_BYTES];
} DebugFile;

/* It holds from its offset in a section up to the next row.  Line 0 stands for none. */
typedef struct {
    uint32_t offset, file, line, column, discriminator;
    uint16_t marks; /* a bit for each DW_LNS_SET_* that holds for this row alone */
    bool is_statement;
} LineRow;

typedef VEC(LineRow) LineRows;

typedef struct {
    uint64_t offset;     /* in .debug_line */
    uint32_t first_file; /* what its file 0 is in the whole program */
} LineUnitStart;

typedef struct {
    VEC(DebugFile) files;
    VEC(LineRows) rows;       /* for each section, by rising offset */
    VEC(LineUnitStart) units; /* once read */
} LineProgram;

static inline LineRows *lines_of_section(Arena *arena, LineProgram *program, uint32_t section)
{
    while (program->rows.count <= section)
        vec_push(arena, &program->rows, {0});
    return &program->rows.data[section];
}

/* Appends a unit of .debug_line: of DWARF 5 if there is a file 0, else of DWARF 4.  Gives for each
 * element of `rows` the offset in `out` where its section's address belongs, or 0. */
uint32_t *lines_write(const LineProgram *program, const Object *object, Buffer *out);

/* All units as one, of DWARF 2 to 5.  Lines only explain code, so damage is no error: it ends its
 * unit. */
LineProgram lines_read(Arena *arena, const Object *object);
/* NULL if the place has no line. */
const LineRow *lines_find(const LineProgram *program, uint32_t section, uint64_t offset);
/* For a message: " from kernel.cl:12:5", or "" if the row is NULL. */
const char *lines_origin(Arena *arena, const LineProgram *program, const LineRow *row);
/* As complete as the table makes it. */
Str lines_path(Arena *arena, const DebugFile *file);

/* ---- frames.c ---- */

/* What the variables of one call of a function can be found in. */
typedef struct {
    Str stack;            /* the work-item's, as far as it has been used */
    uint32_t pointers[2]; /* the stack pointer and the frame pointer */
    uint32_t usual_scale; /* of those, on this processor: the wave's size, or 1 */
} FrameMemory;

typedef struct {
    Str name, value;
    uint32_t line; /* that declares it */
} SourceVariable;

/* A place in the source.  What is not known is empty, or 0. */
typedef struct {
    Str function, file;
    uint32_t line, column;
    VEC(SourceVariable) variables; /* of the blocks around it, from the outermost in */
} SourceFrame;

typedef VEC(SourceFrame) SourceFrames;

/* Where an instruction of a linked object comes from, then each call that was inlined to bring it
 * there, innermost first.  There is at least one frame.  They have variables unless `memory` is
 * NULL. */
SourceFrames lines_frames(Arena *arena, const Object *object, const LineProgram *program,
                          uint32_t section, uint64_t offset, const FrameMemory *memory);

#endif
