/* The sections of DWARF other than the line table, made once for either writer. */
#ifndef WAVEC_OUTPUT_DEBUG_DATA_H
#define WAVEC_OUTPUT_DEBUG_DATA_H

#include "output/output.h"

typedef enum {
    DEBUG_ABBREVIATIONS,
    DEBUG_INFO,
    DEBUG_RANGES,
    DEBUG_FRAMES,
    DEBUG_LINE_TABLE, /* only to be referred to */
    DEBUG_PART_COUNT
} DebugPart;

/* A place in code. */
typedef struct {
    uint32_t section; /* in an object */
    uint32_t value;   /* the offset there; in assembly, the N of the label .LscopeN */
} DebugMark;

typedef enum { LATE_NONE, LATE_ADDRESS, LATE_DISTANCE, LATE_PART, LATE_GLOBAL } LateKind;

/* A number that assembly has to spell with a symbol. */
typedef struct {
    uint8_t kind; /* LateKind */
    uint8_t bytes;
    uint8_t part;  /* DebugPart */
    uint32_t from; /* the mark's value that a distance is from, or an offset in `part` */
    union {
        DebugMark mark;
        const IrGlobal *global;
    };
} LateValue;

typedef struct {
    uint32_t offset;
    LateValue value;
} DebugFixup;

typedef struct {
    Buffer bytes;
    VEC(DebugFixup) fixups;
} DebugData;

static inline LateValue late_address(DebugMark mark)
{
    return (LateValue){LATE_ADDRESS, 8, .mark = mark};
}

static inline LateValue late_distance(uint32_t from, uint32_t to, uint8_t bytes)
{
    return (LateValue){LATE_DISTANCE, bytes, .from = from, .mark.value = to};
}

static inline LateValue late_offset(DebugPart part, uint32_t offset)
{
    return (LateValue){LATE_PART, 4, part, offset};
}

void append_late(DebugData *data, LateValue value);

/* In the quotes and escapes of assembly. */
void print_quoted(const char *before, Str text, Buffer *out);
uint32_t section_symbol(Job *job, Object *object, uint32_t section);
/* Each takes an array by DebugPart.  This one gives the line table's section, which is empty. */
uint32_t debug_data_write(Job *job, const DebugData *parts, Object *object,
                          const uint32_t *symbol_of_global);
void debug_data_print(Arena *arena, const DebugData *parts, Buffer *out);

#endif
