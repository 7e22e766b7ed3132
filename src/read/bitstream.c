/* Decodes the blocks, abbreviations and records of a bitstream. */
#include "read/bitstream.h"

#include <endian.h>

enum { END_BLOCK, ENTER_BLOCK, DEFINE_ABBREVIATION, PLAIN_RECORD, FIRST_ABBREVIATION };
enum { INFO_SET_BLOCK_ID = 1 };
enum { MAGIC_BITS = 32, TOP_WIDTH = 2, MAX_WIDTH = 32 };

/* Writers stay far below these, and they keep the work in proportion to the file. */
enum { MAX_ABBREVIATIONS = 1024, MAX_ABBREVIATION_PARTS = 256 };

/* In other blocks, a blob is just one more way to write the fields of a record. */
enum { METADATA_BLOCK = 15, STRING_TABLE_BLOCK = 23 };

typedef enum { LITERAL, FIXED, VARIABLE, ARRAY, CHAR6, BLOB } Encoding;

typedef struct {
    Encoding encoding;
    uint64_t value; /* a literal, or a width */
} Part;

struct Abbreviation {
    uint32_t count;
    bool is_malformed; /* which, as in LLVM, matters only once a record uses it */
    Part parts[];
};

void bitstream_fail(const Bitstream *stream, const char *cause)
{
    fail(stream->job, (Location){stream->source, NO_OFFSET}, "the bitcode is damaged: %s", cause);
}

static _Noreturn void fail_at_end(const Bitstream *stream, uint32_t block_id)
{
    const Source *source = stream->source;
    if (block_id != BLOCK_ID_LIMIT)
        bitstream_fail(stream, "something runs past the end of its block");
    fail(stream->job, (Location){source, NO_OFFSET},
         "the bitcode is truncated: the file ends after %zu bytes, within a block",
         source->text.size);
}

static uint64_t bits_left(const Block *block)
{
    return block->end - block->position;
}

static uint64_t load_last_bytes(Str rest)
{
    uint64_t word = 0;
    memcpy(&word, rest.data, rest.size);
    return word;
}

/* Up to MAX_WIDTH bits. */
static inline uint64_t read_fixed(Block *block, unsigned width)
{
    uint64_t position = block->position, word;
    if (width > bits_left(block))
        fail_at_end(block->stream, block->id);
    Str rest = str_skip(block->file, position / 8);
    if (rest.size >= sizeof word)
        memcpy(&word, rest.data, sizeof word);
    else
        word = load_last_bytes(rest);
    block->position = position + width;
    return le64toh(word) >> position % 8 & ((UINT64_C(1) << width) - 1);
}

/* The top bit of each chunk says whether another follows. */
static inline uint64_t read_variable(Block *block, unsigned width)
{
    uint64_t more = UINT64_C(1) << (width - 1), value = 0;
    for (unsigned shift = 0; shift < 64; shift += width - 1) {
        uint64_t chunk = read_fixed(block, width);
        value |= (chunk & (more - 1)) << shift;
        if (chunk < more)
            return value;
    }
    bitstream_fail(block->stream, "a number has more than 64 bits");
}

static void align_to_word(Block *block)
{
    read_fixed(block, -block->position % 32);
}

static inline uint64_t read_scalar(Block *block, Part part)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    switch (part.encoding) {
    case FIXED:
        return read_fixed(block, part.value);
    case VARIABLE:
        return read_variable(block, part.value);
    case CHAR6:
        return letters[read_fixed(block, 6)];
    default:
        return part.value;
    }
}

/* No element is shorter than a bit. */
static inline void read_array(Block *block, Part element, uint64_t count)
{
    FieldBuffer *buffer = block->buffer;
    if (count > bits_left(block))
        fail_at_end(block->stream, block->id);
    vec_reserve(&block->stream->job->arena, buffer, count + MAX_ABBREVIATION_PARTS);
    Block cursor = *block; /* a copy can stay in registers */
    uint64_t *fields = buffer->data + buffer->count;
    bool is_usual = element.encoding == VARIABLE && element.value == 6;
    for (uint64_t i = 0; i < count; i++)
        fields[i] = is_usual ? read_variable(&cursor, 6) : read_scalar(&cursor, element);
    buffer->count += count;
    block->position = cursor.position;
}

static Str read_blob(Block *block)
{
    uint64_t size = read_variable(block, 6);
    align_to_word(block);
    if (size > bits_left(block) / 8)
        fail_at_end(block->stream, block->id);
    Str blob = {block->file.data + block->position / 8, size};
    block->position += 8 * size;
    align_to_word(block);
    return blob;
}

static void append_bytes_as_fields(Block *block, Str bytes)
{
    FieldBuffer *buffer = block->buffer;
    vec_reserve(&block->stream->job->arena, buffer, bytes.size + MAX_ABBREVIATION_PARTS);
    for (size_t i = 0; i < bytes.size; i++)
        buffer->data[buffer->count++] = (uint8_t)bytes.data[i];
}

static void read_abbreviated(Block *block, const Abbreviation *abbreviation, Entry *entry)
{
    FieldBuffer *buffer = block->buffer;
    const Part *end = abbreviation->parts + abbreviation->count;
    if (abbreviation->is_malformed)
        bitstream_fail(block->stream, "a record has a malformed abbreviation");
    for (const Part *part = abbreviation->parts; part < end; part++) {
        if (part->encoding == ARRAY)
            read_array(block, *++part, read_variable(block, 6));
        else if (part->encoding != BLOB)
            buffer->data[buffer->count++] = read_scalar(block, *part);
        else if (block->id == METADATA_BLOCK || block->id == STRING_TABLE_BLOCK)
            entry->blob = read_blob(block);
        else
            append_bytes_as_fields(block, read_blob(block));
    }
}

/* The code is read as the first field. */
static void read_record(Block *block, uint64_t number, Entry *entry)
{
    FieldBuffer *buffer = block->buffer;
    buffer->count = 0;
    vec_reserve(&block->stream->job->arena, buffer, MAX_ABBREVIATION_PARTS);
    if (number == PLAIN_RECORD) {
        buffer->data[buffer->count++] = read_variable(block, 6);
        read_array(block, (Part){VARIABLE, 6}, read_variable(block, 6));
    } else if (number - FIRST_ABBREVIATION < block->abbreviations.count) {
        read_abbreviated(block, block->abbreviations.data[number - FIRST_ABBREVIATION], entry);
    }
    if (!buffer->count)
        bitstream_fail(block->stream, "a record has an unknown abbreviation");
    entry->code = MIN(buffer->data[0], UINT32_MAX);
    entry->fields = (Fields){buffer->data + 1, buffer->data + buffer->count};
}

static Part read_part(Block *block)
{
    if (read_fixed(block, 1))
        return (Part){LITERAL, read_variable(block, 8)};
    Part part = {read_fixed(block, 3), 0};
    bool has_width = part.encoding == FIXED || part.encoding == VARIABLE;
    if (has_width)
        part.value = read_variable(block, 5);
    if (part.encoding == LITERAL || part.encoding > BLOB || part.value > MAX_WIDTH)
        bitstream_fail(block->stream, "an abbreviation has an unknown encoding");
    return has_width && !part.value ? (Part){LITERAL, 0} : part;
}

static void define_abbreviation(Block *block, Abbreviations *list)
{
    Arena *arena = &block->stream->job->arena;
    uint64_t count = read_variable(block, 5);
    if (count > MAX_ABBREVIATION_PARTS || list->count == MAX_ABBREVIATIONS)
        bitstream_fail(block->stream, "abbreviations are too long or too many");
    Abbreviation *made = arena_alloc(arena, sizeof *made + count * sizeof(Part));
    made->count = count;
    for (uint32_t i = 0; i < count; i++)
        made->parts[i] = read_part(block);
    for (uint32_t i = 0; i < count; i++) {
        Encoding element = i + 2 == count ? made->parts[i + 1].encoding : ARRAY;
        bool is_scalar = element == FIXED || element == VARIABLE || element == CHAR6;
        Part part = made->parts[i];
        made->is_malformed |= (part.encoding == ARRAY && !is_scalar) ||
                              (part.encoding == VARIABLE && part.value == 1);
    }
    vec_push(arena, list, made);
}

/* Leaves `outer` after the inner block. */
static Block read_block_header(Block *outer)
{
    Block inner = {.stream = outer->stream, .file = outer->file, .buffer = outer->buffer};
    uint64_t id = read_variable(outer, 8);
    uint64_t width = read_variable(outer, 4);
    align_to_word(outer);
    uint64_t bits = 32 * read_fixed(outer, 32);
    if (bits > bits_left(outer))
        fail_at_end(outer->stream, outer->id);
    if (!width || width > MAX_WIDTH)
        bitstream_fail(outer->stream, "a block has a malformed header");
    inner.id = MIN(id, BLOCK_ID_LIMIT - 1);
    inner.width = width;
    inner.position = outer->position;
    inner.end = outer->position += bits;
    return inner;
}

Block bitstream_open(Bitstream *stream, FieldBuffer *buffer)
{
    return (Block){.stream = stream,
                   .file = stream->source->text,
                   .buffer = buffer,
                   .position = MAGIC_BITS,
                   .end = 8 * (uint64_t)stream->source->text.size,
                   .id = BLOCK_ID_LIMIT,
                   .width = TOP_WIDTH};
}

bool bitstream_next(Block *block, Entry *entry)
{
    for (;;) {
        *entry = (Entry){.start = block->position};
        uint64_t number = read_fixed(block, block->width);
        if (number >= PLAIN_RECORD) {
            read_record(block, number, entry);
            return true;
        }
        if (number == END_BLOCK)
            return false;
        if (number == ENTER_BLOCK) {
            entry->is_block = true;
            entry->code = read_block_header(block).id;
            return true;
        }
        define_abbreviation(block, &block->abbreviations);
    }
}

bool bitstream_next_record(Block *block, Entry *entry)
{
    while (bitstream_next(block, entry)) {
        if (!entry->is_block)
            return true;
    }
    return false;
}

Block bitstream_enter(const Block *outer, uint64_t start)
{
    Block cursor = *outer;
    cursor.position = start + cursor.width;
    Block inner = read_block_header(&cursor);
    /* Without spare room, the first abbreviation of its own makes the list a copy. */
    inner.abbreviations = outer->stream->shared[inner.id];
    inner.abbreviations.capacity = inner.abbreviations.count;
    return inner;
}

Fields bitstream_reread(const Block *block, uint64_t start, FieldBuffer *buffer)
{
    Block cursor = *block;
    cursor.position = start;
    cursor.buffer = buffer;
    Entry entry;
    read_record(&cursor, read_fixed(&cursor, cursor.width), &entry);
    return entry.fields;
}

void bitstream_read_block_info(Block block)
{
    Abbreviations *list = NULL;
    for (uint64_t number; (number = read_fixed(&block, block.width)) != END_BLOCK;) {
        if (number == DEFINE_ABBREVIATION && list) {
            define_abbreviation(&block, list);
            continue;
        }
        Entry entry;
        read_record(&block, number, &entry);
        if (entry.code == INFO_SET_BLOCK_ID && fields_left(entry.fields))
            list = &block.stream->shared[MIN(*entry.fields.next, BLOCK_ID_LIMIT - 1)];
    }
}

Fields bitstream_unpack(const Block *block, Str bytes, uint64_t count)
{
    Block cursor = *block;
    cursor.position = 8 * (uint64_t)(bytes.data - block->file.data);
    cursor.end = cursor.position + 8 * bytes.size;
    cursor.buffer->count = 0;
    read_array(&cursor, (Part){VARIABLE, 6}, count);
    return (Fields){cursor.buffer->data, cursor.buffer->data + count};
}
