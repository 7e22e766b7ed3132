/* The ways in which code and data refer to a symbol, with ELF's numbers.
 * Source: LLVM's AMDGPUUsage, "Relocation Records".
 */
#ifndef WAVEC_ISA_RELOCATION_H
#define WAVEC_ISA_RELOCATION_H

typedef enum {
    RELOCATION_NONE = 0,
    RELOCATION_ABS32_LO = 1,
    RELOCATION_ABS32_HI = 2,
    RELOCATION_ABS64 = 3,
    RELOCATION_REL32 = 4,
    RELOCATION_REL64 = 5,
    RELOCATION_ABS32 = 6,
    RELOCATION_GOTPCREL = 7,
    RELOCATION_GOTPCREL32_LO = 8,
    RELOCATION_GOTPCREL32_HI = 9,
    RELOCATION_REL32_LO = 10,
    RELOCATION_REL32_HI = 11,
    RELOCATION_RELATIVE64 = 13,
    RELOCATION_REL16 = 14,
} RelocationType;

/* An LDS symbol that is aligned to this can only be at address 0, and so needs no relocation. */
enum { LDS_ALIGNMENT_OF_ZERO = 1 << 16 };

#endif
