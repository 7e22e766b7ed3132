/* What the name of an intrinsic says. */
#ifndef WAVEC_PLAN_SPELLED_OPCODES_H
#define WAVEC_PLAN_SPELLED_OPCODES_H

#include "ir/ir.h"
#include "isa/isa.h"

typedef struct {
    char name[12];
    uint8_t coordinates, gradients; /* the latter for one direction */
    bool is_array;
} Dimension;

typedef struct {
    Str operation;
    const Dimension *dimension; /* NULL if the name has none */
} ImageName;

/* In the order of SQ_RSRC_IMG_*. */
extern const Dimension image_dimensions[];

ImageName read_image_name(const IrGlobal *intrinsic);
/* These give OP_INVALID if there is no such instruction. */
Opcode find_image_opcode(Str operation, Str suffix);
Opcode image_opcode(const IrGlobal *intrinsic);
Opcode matrix_opcode(const Target *target, const TypeTable *types, const IrGlobal *intrinsic);

#endif
