/* The hardware registers that start a function, which Mesa's and PAL's formats both give. */
#ifndef WAVEC_OUTPUT_GRAPHICS_H
#define WAVEC_OUTPUT_GRAPHICS_H

#include "output/parts.h"

/* Register numbers, in dwords. */
enum {
    COMPUTE_DISPATCH_INITIATOR = 0x2e00,
    COMPUTE_PGM_RSRC1 = 0x2e12,
    COMPUTE_TMPRING_SIZE = 0x2e18,
    SPI_PS_INPUT_ENA = 0xa1b3,
    SPI_PS_INPUT_ADDR = 0xa1b4,
    SPI_PS_IN_CONTROL = 0xa1b6,
    SPI_TMPRING_SIZE = 0xa1ba,
    VGT_SHADER_STAGES_EN = 0xa2d5,
    SPILLED_SGPRS = 1, /* these two are Mesa's own */
    SPILLED_VGPRS = 2,
};

/* Fields of the resource registers. */
enum {
    RSRC1_REGISTER_COUNTS = 0x3ff,
    RSRC1_GRAPHICS_FIELDS = 0xffffff,
    RSRC2_SCRATCH_ENABLE = 1,
    RSRC2_EXTRA_LDS_SHIFT = 8,
    RSRC2_LDS_SHIFT = 15,
    TMPRING_WAVE_SIZE_SHIFT = 12,
};

typedef struct {
    Convention convention;
    char name[4];
    uint16_t rsrc1;             /* RSRC2 follows it */
    uint8_t memory_ordered_bit; /* in RSRC1; 0 if there is none */
    uint8_t wgp_mode_bit;
    uint16_t wave32_register;
    uint8_t wave32_bit;
    uint8_t position; /* in the pipeline, with compute last */
} Stage;

typedef struct {
    const Stage *stage;
    uint32_t rsrc1, rsrc2, properties;
    uint32_t scratch_bytes;
} Program;

Program describe_program(const CompiledModule *compiled, const CompiledFunction *function);

#endif
