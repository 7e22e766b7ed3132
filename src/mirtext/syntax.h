/* The body of a function in MIR text, as blocks of lines of terms, before any of it has a meaning.
 * Source: LLVM's MIRLangRef.
 */
#ifndef WAVEC_MIRTEXT_SYNTAX_H
#define WAVEC_MIRTEXT_SYNTAX_H

#include "mir/code.h"
#include "mirtext/notes.h"

/* The mode register, which is no operand of any instruction. */
enum { REG_MODE = 255 };

typedef enum {
    TERM_OTHER,    /* `text` as written: a register mask, metadata, ... */
    TERM_REGISTER, /* `operand`, which is absent for $noreg */
    TERM_VIRTUAL,  /* %`number`, of the class `text` if that is given */
    TERM_NUMBER,
    TERM_BLOCK,    /* %bb.`number` */
    TERM_GLOBAL,   /* @`text` + `number` */
    TERM_EXTERNAL, /* &`text` + `number` */
} TermKind;

enum {
    TERM_IMPLICIT = 1 << 0,
    TERM_DEFINES = 1 << 1,
    TERM_UNDEF = 1 << 2,
    TERM_KILLED = 1 << 3, /* read, and of no consequence */
    TERM_EARLY = 1 << 4,
    TERM_LOW_HALF = 1 << 5,
    TERM_HIGH_HALF = 1 << 6,
};

enum { NO_PLACE = 0xff };

typedef struct {
    uint8_t kind;                /* TermKind */
    uint8_t flags;               /* TERM_* */
    uint8_t first_dword, dwords; /* a subregister; no dwords for the whole */
    uint8_t relocation;          /* RelocationType */
    uint8_t half, place;         /* where it is in a Machine, or NO_PLACE */
    uint32_t offset;
    Operand operand; /* also for a virtual register or a symbol, once a form has resolved it */
    int64_t number;
    Str text;
    Str comment; /* only written */
} Term;

typedef struct {
    Str name; /* "}" for the end of a bundle */
    VEC(Term) terms;
    uint32_t result_count; /* terms before the "=" */
    Str memory;            /* what follows "::" */
    Str notes;             /* what follows NOTES_LEAD */
    Str text;              /* all of it but the comment */
    uint32_t offset;
} Line;

typedef VEC(Line) LineVec;

typedef struct {
    uint32_t label, offset;
    Str notes;
    VEC(Str) heading; /* its first line, and those of its successors and live registers */
    VEC(Term) successors;
    LineVec lines;
} BodyBlock;

typedef struct {
    Job *job;
    const Source *source;
    Location location; /* of the function's name */
    Notes notes;       /* those before the first block */
    LineVec preamble;  /* likewise */
    VEC(BodyBlock) blocks;
    NameTable labels;
} Body;

static inline Location body_at(const Body *body, uint32_t offset)
{
    return (Location){body->source, offset};
}

/* syntax_read.c */
Body *body_read(Job *job, Location location, Str text);
/* The position of the block that a term names. */
uint32_t body_find_block(const Body *body, const Term *term);
Notes body_notes(const Body *body, Str text);

/* syntax_write.c */
Term *line_add(Arena *arena, Line *line, TermKind kind, unsigned flags);
/* Indented, and with no end of line. */
void line_write(const Line *line, Buffer *out);
void write_successors(const uint32_t *labels, unsigned count, Buffer *out);
/* The word in target-flags(); empty if LLVM has none. */
Str relocation_word(RelocationType type);

/* registers.c.  Names have no "$". */
void write_register(Operand operand, unsigned flags, Buffer *out);
/* Sets the term's operand, and a flag if it is a half. */
bool read_register(Str name, Term *term);
/* `first` is REG_SGPR0, REG_VGPR0 or REG_AGPR0. */
Str register_class_name(Arena *arena, const Target *target, unsigned first, unsigned dwords);
/* A register of that bank and size, or none. */
Operand read_register_class(Str name);

#endif
