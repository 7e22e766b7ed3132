/* What wavec_check() and its repair of assembly text share. */
#ifndef WAVEC_API_CHECK_H
#define WAVEC_API_CHECK_H

#include "api/assemble.h"
#include "check/check.h"

/* An input and what the checker says of it. */
typedef struct {
    const Source *source;
    SourceMap map; /* by section and offset; empty for an object */
    const Object *object;
    CheckResult result;
} Examination;

Examination check_source(Operation *operation, const Source *source);
/* The statement that made an instruction; the file as a whole if none did. */
Location check_locate(const Examination *examination, uint32_t section, uint32_t offset);
/* Whether the finding's insertion has a place in the input's own text. */
bool check_can_fix(const Examination *examination, const Finding *finding);
/* The text with every finding mended.  All of them must be such as check_can_fix() accepts. */
Str check_fix(Operation *operation, const Examination *examination);
/* Removes from the result what comments in the text ask to ignore. */
void check_heed_comments(Arena *arena, Examination *examination);

#endif
