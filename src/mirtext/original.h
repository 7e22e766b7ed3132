/* The text of a function that wavec did not write, kept so that it can be written back. */
#ifndef WAVEC_MIRTEXT_ORIGINAL_H
#define WAVEC_MIRTEXT_ORIGINAL_H

#include "mirtext/forms.h"

typedef struct {
    const Line *line;
    uint32_t block;
    uint32_t distance; /* as in CodeCursor */
    uint32_t count;    /* of the instructions that it became */
    CodeInst first;    /* as it was read */
} OriginalLine;

struct Original {
    const Document *document;
    const Body *body;
    VEC(OriginalLine) lines; /* by offset */
    bool verifies;
    /* The registers from here on stand in for virtual ones. */
    uint16_t first_stand_ins[BANK_COUNT];
    bool has_stand_ins;
};

#endif
