/* LLVM's MIR files: a module of IR, and for each function its state between two passes.
 * docs/passes.md describes the text.
 */
#ifndef WAVEC_MIRTEXT_MIRTEXT_H
#define WAVEC_MIRTEXT_MIRTEXT_H

#include "legal/legal.h"
#include "mir/mir.h"
#include "object/descriptor.h"

typedef enum { FORM_IR, FORM_LEGAL, FORM_MIR, FORM_CODE } Form;

static inline bool is_before_selection(Form form)
{
    return form == FORM_IR || form == FORM_LEGAL;
}

typedef struct MirFile MirFile;
typedef struct MirText MirText;
typedef struct Original Original;

/* A function between two passes.  Each form is NULL until a pass has made it. */
typedef struct {
    Form form;
    Legal *legal;
    MirFunc *mir;
    Code *code;
    Descriptor *descriptor;
    Str passes;               /* that have run, before selection */
    const Original *original; /* the text of a function that wavec did not write */
} Snapshot;

/* What is to become of a function that is read. */
typedef struct {
    bool is_written_back; /* as MIR; otherwise it is compiled to the end */
    bool verifies;
} MirUse;

/* Where a function was read, and the pass that it says it comes before, if any. */
typedef struct {
    Location location;
    Str next_pass;
    Str passes; /* separated by commas, if it stands before selection */
} MirOrigin;

bool mirtext_is_mir(Str text);
MirFile *mirtext_read_file(Job *job, const Source *source);
/* The embedded module, or else one with an empty function for each of the file's. */
const Source *mirtext_module_source(const MirFile *file);

/* False if wavec did not write it.  The module then has no function bodies worth the name. */
bool mirtext_has_notes(const MirFile *file);

/* `file` is NULL if the module came from elsewhere.  `flags` must be what they were for writing. */
MirText *mirtext_create(Job *job, IrModule *module, const MirFile *file, Str flags);
/* Replaces what legal_begin() has made.  Of a function before selection it sets only the form, and
 * the caller is to run its passes again.  The location has no source if the file lacks it. */
MirOrigin mirtext_read_function(MirText *text, Snapshot *snapshot, MirUse use);
void mirtext_write_module(const MirText *text, Buffer *out);
void mirtext_write_function(MirText *text, const Snapshot *snapshot, Str next_pass, Buffer *out);
/* Fails at the first line in which the file differs from what would be written now. */
void mirtext_require_unedited(MirText *text, const Snapshot *snapshot, Str next_pass);

#endif
