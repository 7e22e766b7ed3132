/* The formats of texels and of the elements of formatted buffers. */
#ifndef WAVEC_SIM_FORMATS_H
#define WAVEC_SIM_FORMATS_H

#include "sim/memory.h"

typedef enum {
    NUMBER_UNORM,
    NUMBER_SNORM,
    NUMBER_USCALED,
    NUMBER_SSCALED,
    NUMBER_UINT,
    NUMBER_SINT,
    NUMBER_FLOAT = 7,
} NumberFormat;

/* Numbered as on GFX9. */
typedef struct {
    uint8_t data;   /* which channels there are; 0 if the format is not known */
    uint8_t number; /* NumberFormat */
} TexelFormat;

enum { CHANNELS = 4 };

/* As a shader sees it: integers for NUMBER_UINT and NUMBER_SINT, and otherwise f32. */
typedef struct {
    uint32_t channels[CHANNELS];
} Texel;

/* Which registers hold the components of a texel. */
typedef struct {
    uint16_t reg;
    uint8_t count;
    uint8_t first_half; /* 1 if the first is in the upper half of its register */
    bool is_d16;
} TexelRegisters;

static inline bool format_is_integer(TexelFormat format)
{
    return format.number == NUMBER_UINT || format.number == NUMBER_SINT;
}

static inline uint32_t format_one(TexelFormat format)
{
    return format_is_integer(format) ? 1 : f32_bits(1);
}

TexelFormat format_from_parts(unsigned data, unsigned number);
/* From GFX10 on, one number gives both parts. */
TexelFormat format_from_unified(const Target *target, unsigned unified);
/* 0 if the target lacks the format. */
unsigned format_to_unified(const Target *target, TexelFormat format);
/* From "8_8_8_8_unorm" and its kin. */
TexelFormat format_from_name(Str name);
unsigned format_bytes(TexelFormat format);
/* A descriptor's four dst_sel fields that give each channel as it is, and 0, 0, 1 for the rest. */
unsigned format_plain_selects(TexelFormat format);

Texel texel_unpack(TexelFormat format, const uint8_t *bytes);
void texel_pack(TexelFormat format, Texel texel, uint8_t *bytes);
/* Applies the dst_sel fields, on the way from memory and on the way to it. */
Texel texel_select(TexelFormat format, Texel texel, unsigned selects);
Texel texel_deselect(Texel texel, unsigned selects);

Texel texel_from_registers(const Wave *wave, unsigned lane, TexelRegisters registers,
                           TexelFormat format);
void texel_to_registers(Wave *wave, unsigned lane, TexelRegisters registers, TexelFormat format,
                        Texel texel);

/* ---- buffers.c ---- */

/* A stride of 0 makes a raw buffer. */
void sim_write_descriptor(const Target *target, uint64_t address, uint32_t bytes, uint32_t stride,
                          TexelFormat format, uint32_t *dwords);

#endif
