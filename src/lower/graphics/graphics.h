/* What the files that lower shaders, buffers and images share. */
#ifndef WAVEC_LOWER_GRAPHICS_GRAPHICS_H
#define WAVEC_LOWER_GRAPHICS_GRAPHICS_H

#include "analysis/uniformity.h"
#include "lower/lowering.h"

/* buffer.c */
/* Of an atomic.  Selection drops the result again if nothing reads it. */
void ask_for_old_value(const Target *target, TargetForm *form);
/* The first operand, followed by the second if it compares, as one tuple. */
IrValue *atomic_data(Lowering *l, IrValue *const *operands, bool compares);

/* texels.c: the data of formatted accesses, with 16-bit components packed where the target does. */
typedef struct {
    TypeId type;     /* without the status */
    bool is_16_bit;  /* each component */
    bool has_status; /* the result is a struct, and TFE's dword follows the data */
} Texel;

Texel describe_texel(Lowering *l, TypeId type);
unsigned texel_dwords(const Target *target, Texel texel, unsigned components);
IrValue *texel_to_store(Lowering *l, IrValue *value, Texel texel, unsigned components);
/* A failed fetch writes only the status, so with one the result starts as zeros. */
IrValue *build_texel_load(Builder *b, Opcode opcode, TargetCall *load, Texel texel,
                          unsigned data_dwords);
/* Components that were not loaded are undefined. */
void set_texel(Lowering *l, const IrValue *call, IrValue *tuple, Texel texel, unsigned components);

/* export.c: `field` is an encoded hwreg(...). */
void build_set_register(Builder *b, uint32_t field, IrValue *value);

#endif
