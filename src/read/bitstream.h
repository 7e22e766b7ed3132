/* LLVM's bitstream container: nested blocks of records, and the abbreviations that pack them.
 * Source: "LLVM Bitcode File Format".  Nothing is read outside the enclosing block.
 */
#ifndef WAVEC_READ_BITSTREAM_H
#define WAVEC_READ_BITSTREAM_H

#include "base/job.h"

typedef struct Abbreviation Abbreviation;
typedef VEC(const Abbreviation *) Abbreviations;
typedef VEC(uint64_t) FieldBuffer;

enum { BLOCK_INFO = 0, BLOCK_ID_LIMIT = 32 };

typedef struct {
    Job *job;
    const Source *source;
    Abbreviations shared[BLOCK_ID_LIMIT]; /* that the BLOCKINFO block gives each kind of block */
} Bitstream;

/* A place in a block.  It can be copied to come back to it. */
typedef struct {
    Bitstream *stream;
    Str file;
    FieldBuffer *buffer;    /* holds the latest record */
    uint64_t position, end; /* in bits */
    uint32_t id;
    uint32_t width; /* of an abbreviation's number */
    Abbreviations abbreviations;
} Block;

/* The fields of a record that are not yet taken. */
typedef struct {
    const uint64_t *next, *end;
} Fields;

/* A record, or a block within a block. */
typedef struct {
    bool is_block;
    uint32_t code; /* a record's code, or a block's id */
    Fields fields; /* valid until the next record is read into the same buffer */
    Str blob;
    uint64_t start; /* for bitstream_reread() */
} Entry;

/* The file after its magic number, as a block that has no end marker. */
Block bitstream_open(Bitstream *stream, FieldBuffer *buffer);
/* False at the end of the block.  Steps over an inner block, which can be entered at any time. */
bool bitstream_next(Block *block, Entry *entry);
/* The same, but for records alone. */
bool bitstream_next_record(Block *block, Entry *entry);
/* The inner block whose Entry had this `start`. */
Block bitstream_enter(const Block *outer, uint64_t start);
/* The fields of the record that had this `start`. */
Fields bitstream_reread(const Block *block, uint64_t start, FieldBuffer *buffer);
void bitstream_read_block_info(Block block);
/* `count` numbers of 6-bit chunks, packed in `bytes`, which are part of the file. */
Fields bitstream_unpack(const Block *block, Str bytes, uint64_t count);
_Noreturn void bitstream_fail(const Bitstream *stream, const char *cause);

static inline size_t fields_left(Fields fields)
{
    return fields.end - fields.next;
}

#endif
