/* What the readers and writers of the four forms share. */
#ifndef WAVEC_MIRTEXT_FORMS_H
#define WAVEC_MIRTEXT_FORMS_H

#include "mirtext/machine.h"
#include "mirtext/mirtext.h"
#include "object/tree.h"

/* The MemoryScope for each number that ATOMIC_FENCE may have. */
typedef VEC(uint8_t) FenceScopes;

struct MirText {
    Job *job;
    Arena *arena;
    IrModule *module;
    const MirFile *file;
    Str flags;
    FenceScopes scopes;
    Dictionary *dictionary; /* for the function at hand */
    const IrGlobal *function;

    const IrLine *latest_line; /* of the source, that a comment has named */

    /* Reused for each line that is written. */
    Line line;
    Buffer name, memory;
};

/* A function's YAML document. */
typedef struct {
    Str name;
    const Tree *tree;
    Str head, body, tail; /* as they stand in the file */
    Location location;    /* of the name */
} Document;

static inline Line *start_line(MirText *text)
{
    text->line = (Line){.terms = {text->line.terms.data, 0, text->line.terms.capacity}};
    text->name.size = text->memory.size = 0;
    return &text->line;
}

/* For decoding a line that is being written, to see what its notes have to add. */
static inline Body body_for_writing(const MirText *text)
{
    return (Body){.job = text->job};
}

/* A comment, if debug metadata puts the location on another line than the latest. */
void write_source_line(MirText *text, uint32_t location, Buffer *out);

/* fields.c: the lists of what is noted. */
void note_modifiers(Notes *notes, Modifiers *it, const Modifiers *usual);
void note_legal(Notes *notes, Legal *it);
void note_descriptor(Notes *notes, const Target *target, Descriptor *it);
void note_mir_func(Notes *notes, MirFunc *it);
/* The little of it that still matters once its code is written. */
void note_resources(Notes *notes, MirFunc *it);
void note_used_registers(Notes *notes, MirFunc *it, const RegisterSet *named);
void note_virtual_register(Notes *notes, VirtualRegister *it);
void note_mir_inst(Notes *notes, MirInst *it, const MirInst *usual);
void note_mir_operand(Notes *notes, MirOperand *it, MirOperand usual);
void note_code(Notes *notes, Code *it);
void note_code_block(Notes *notes, CodeBlock *it);
void note_code_inst(Notes *notes, const char *half, CodeInst *it, const CodeInst *usual);

/* ir_fields.c */
void note_ir_value(MirText *text, Notes *notes, Form form, const IrValue *value);

/* Each writer starts with the function's remaining notes, and each reader finishes them. */
void write_ir_body(MirText *text, const Snapshot *snapshot, Buffer *out);
void write_virtual_registers(MirText *text, const MirFunc *func, Buffer *out);
void write_virtual_body(MirText *text, MirFunc *func, Notes *notes, Buffer *out);
void read_virtual_body(MirText *text, const Document *document, Body *body, MirFunc *func);

/* code_text.c */
/* What it takes to write or read the lines of one block. */
typedef struct {
    MirText *text;
    Code *code;
    const Body *body;  /* NULL if blocks are labelled by their positions */
    uint32_t distance; /* bytes since the latest s_getpc_b64 */
    bool has_notes;
} CodeCursor;

void write_code_body(MirText *text, Code *code, bool has_notes, Buffer *out);
/* `memory` replaces the memory operand that it would get, unless it is empty. */
void write_code_inst(CodeCursor *cursor, CodeInst *const *at, Str memory, Buffer *out);
void read_code_body(MirText *text, const Body *body, Code *code);
/* Appends the line's instruction, or VOPD pair. */
void read_code_inst(CodeCursor *cursor, Line *line, CodeInstVec *insts);
void pass_code_inst(CodeCursor *cursor, const Inst *inst);

/* foreign_read.c and foreign_write.c: allocated code from llc, or written by hand. */
void read_foreign(MirText *text, const Document *document, const Body *body, Snapshot *snapshot,
                  MirUse use);
void write_foreign(MirText *text, const Snapshot *snapshot, Buffer *out);

/* memory_operands.c */
void write_memory_operand(const MemoryInfo *memory, Opcode opcode, Buffer *out);
MemoryInfo read_memory_operands(const MirText *context, Opcode opcode, Str text);
FenceScopes number_fence_scopes(Arena *arena, Str module_text);
void add_fence_operands(Arena *arena, const FenceScopes *scopes, const MemoryInfo *memory,
                        Line *line);
MemoryInfo read_fence_operands(const FenceScopes *scopes, const Body *body, const Line *line);

#endif
