/* The shape, types and modifiers of a matrix instruction, which computes D = A x B + C. */
#ifndef WAVEC_SIM_MATRIX_H
#define WAVEC_SIM_MATRIX_H

#include "sim/floats.h"
#include "sim/parts.h"

typedef enum {
    LAYOUT_MFMA,
    LAYOUT_WMMA_REPLICATED, /* GFX11: every 16 lanes hold all of A and B, and count as a block */
    LAYOUT_WMMA,
} MatrixLayout;

typedef struct {
    unsigned bits;
    bool is_float, is_signed;
    FloatFormat format;
    uint32_t ignored_bits; /* of xf32 */
} MatrixElement;

typedef struct {
    MatrixElement element;
    unsigned per_lane;
    unsigned run;        /* GFX12.5: the halves of the wave take turns along K, so many at a time */
    bool has_two_runs;   /* a lane's second half of elements lies in the second half of K */
    bool crosses_groups; /* lanes 16 to 31 hold the third quarter of K, and 32 to 47 the second */
    bool negates[2];     /* even and odd elements */
    unsigned lane_pattern; /* blgp */
} MatrixInput;

typedef struct {
    MatrixLayout layout;
    unsigned size;  /* N */
    unsigned tiles; /* M is so many times N; the registers of A and D hold one after the other */
    unsigned depth; /* K */
    unsigned blocks;
    MatrixInput a, b;
    MatrixElement result, addend;
    unsigned scale_block; /* elements along K that share a scale; 0 if there are none */
    unsigned result_stride, result_shift;     /* in bits of a lane */
    unsigned shared_block_mask, shared_block; /* cbsz and abid: one block of A serves several */
    unsigned index_set;
    bool is_sparse, clamps;
    bool addend_is_negated, addend_is_absolute;
} MatrixPlan;

Handler sim_execute_matrix;

#endif
