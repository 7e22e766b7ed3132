/* What the two halves of the decoder share. */
#ifndef WAVEC_ISA_DECODER_H
#define WAVEC_ISA_DECODER_H

#include "isa/codes.h"

typedef struct {
    const Target *target;
    uint32_t words[MAX_INST_DWORDS + 1]; /* zero past the end of the code */
    unsigned count;                      /* dwords before any literal */
    uint8_t literal_dwords;
    bool failed;
    Inst *inst;
    const Variant *variant;
    const Signature *signature;
} Decoder;

/* Sets the opcode; false, and the decoder has failed, if the target has none of this number. */
bool decoder_find(Decoder *decoder, Format format, unsigned number);
/* Fills a slot from a source field's code, if the instruction has that operand. */
void decoder_operand(Decoder *decoder, unsigned slot, unsigned code, unsigned size);
/* `format` is FORMAT_FLAT for global and scratch too. */
void decode_memory(Decoder *decoder, Format format);

#endif
