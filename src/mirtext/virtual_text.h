/* The instructions of the machine IR as lines; virtual_text.c has the rest of a function. */
#ifndef WAVEC_MIRTEXT_VIRTUAL_TEXT_H
#define WAVEC_MIRTEXT_VIRTUAL_TEXT_H

#include "mirtext/forms.h"

Str virtual_class_name(MirText *text, const MirFunc *func, uint32_t id);
void write_virtual_inst(MirText *text, const MirFunc *func, const MirBlock *block, MirInst *inst,
                        Buffer *out);
MirInst *read_virtual_inst(MirText *text, const Body *body, MirFunc *func, Line *line);

#endif
