/* The controls of data-parallel primitives.  Source: "DPP_CTRL" in AMD's manuals. */
#ifndef WAVEC_ISA_DPP_H
#define WAVEC_ISA_DPP_H

enum { DPP_ROW_LANES = 16, DPP_BANK_LANES = 4 };
enum { DPP_ALL_ROWS = 15, DPP_ALL_BANKS = 15, DPP_EVEN_BANKS = 5, DPP_ODD_BANKS = 10 };

/* A number of lanes is added to those that take one. */
enum {
    DPP_ROW_SHIFT_LEFT = 0x100,
    DPP_ROW_SHIFT_RIGHT = 0x110,
    DPP_ROW_ROTATE_RIGHT = 0x120,
    DPP_WAVE_SHIFT_LEFT = 0x130,
    DPP_WAVE_ROTATE_LEFT = 0x134,
    DPP_WAVE_SHIFT_RIGHT = 0x138,
    DPP_WAVE_ROTATE_RIGHT = 0x13c,
    DPP_ROW_MIRROR = 0x140,
    DPP_ROW_HALF_MIRROR = 0x141,
    DPP_ROW_BROADCAST_15 = 0x142,
    DPP_ROW_BROADCAST_31 = 0x143,
    DPP_ROW_SHARE = 0x150, /* row_newbcast on CDNA */
    DPP_ROW_XOR = 0x160,
};

#endif
