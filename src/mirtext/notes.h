/* What wavec knows beyond what LLVM's syntax can say, as `; wavec: key=value` comments.
 *
 * A list of fields is written once and serves both ways.  Each call takes the present value and
 * the usual one.  When writing, it adds a note if they differ.  When reading, it gives the note's
 * value, or else the usual one.
 */
#ifndef WAVEC_MIRTEXT_NOTES_H
#define WAVEC_MIRTEXT_NOTES_H

#include "base/job.h"
#include "base/names.h"

#define NOTES_LEAD "; wavec:"

typedef struct {
    Str key, value;
    bool is_used;
} Note;

typedef struct {
    Job *job;
    const Source *source; /* that keys and values point into */
    VEC(Note) items;
    NameTable by_key;

    Buffer *out; /* NULL when reading */
    bool has_own_lines, has_started;
    size_t line_start;

    char scope[40]; /* stands before each key */
} Notes;

/* These need `notes`, and two pointers to the same type: `it` and `usual`. */
#define NOTE_WITH(function, member, detail)                                           \
    do {                                                                              \
        uint64_t noted = function(notes, #member, it->member, usual->member, detail); \
        it->member = noted;                                                           \
        if ((uint64_t)it->member != noted)                                            \
            notes_refuse(notes, #member, "has a value that is out of range");         \
    } while (false)
#define NOTE_UP_TO(member, most) NOTE_WITH(notes_number, member, most)
#define NOTE(member) NOTE_UP_TO(member, UINT64_MAX)
#define NOTE_FLAGS(member, names) NOTE_WITH(notes_flags, member, names)
#define NOTE_CHOICE(member, names) NOTE_WITH(notes_choice, member, names)

/* At the end of a line, or on lines of their own. */
Notes notes_for_writing(Job *job, Buffer *out, bool has_own_lines);
/* Takes in what follows NOTES_LEAD. */
void notes_add_text(Notes *notes, Str text);
/* Ends the line if there is one; when reading, fails on a note that nothing asked for. */
void notes_finish(Notes *notes);

static inline bool notes_are_read(const Notes *notes)
{
    return !notes->out;
}

void notes_scope(Notes *notes, const char *format, ...) PRINTF_LIKE(2, 3);
void notes_leave_scope(Notes *notes);
/* Fails at the note that was read for the key. */
_Noreturn void notes_refuse(Notes *notes, const char *key, const char *problem);

uint64_t notes_number(Notes *notes, const char *key, uint64_t value, uint64_t usual, uint64_t most);
/* `names` are separated by spaces: one for each value, or for each bit.  Others are written as
 * numbers, and cannot be read. */
uint64_t notes_choice(Notes *notes, const char *key, uint64_t value, uint64_t usual,
                      const char *names);
uint64_t notes_flags(Notes *notes, const char *key, uint64_t value, uint64_t usual,
                     const char *names);
/* Usually one whose data is NULL. */
Str notes_text(Notes *notes, const char *key, Str value);
/* Usually empty.  Its numbers are below `limit`. */
void notes_list(Notes *notes, const char *key, IdVec *list, uint64_t limit);
/* An index below `count`, or NO_INDEX, as is usual. */
uint32_t notes_index(Notes *notes, const char *key, uint32_t index, uint32_t count);

#define NO_INDEX UINT32_MAX

/* As LLVM writes names and strings: in quotes with \XX escapes, unless it is a plain word. */
void write_word(Str text, Buffer *out);
void write_quoted(Str text, Buffer *out);
Str read_word(Arena *arena, Str written);
/* Decimal or 0x, perhaps negative. */
bool read_integer(Str text, uint64_t *value);
/* The position of `word` among names separated by spaces, or NO_INDEX. */
uint32_t find_among(Str word, const char *names);
/* Empty if there are too few. */
Str name_among(uint64_t position, const char *names);

#endif
