/* The fields of the memory formats: position, width and dropped low bits. */
#include "isa/layout.h"

static const Layout SMEM_GFX6 = {
    .tag = 0xc0000000,
    .dwords = 1,
    .number = {22, 5, 0},
    .operands = {[SLOT_DST] = {15, 7, 0}, [SLOT_BASE] = {9, 6, 1}, [SLOT_SOFFSET] = {0, 8, 0}},
    .offset = {0, 8, 2},
};

static const Layout SMEM_GFX8 = {
    .tag = 0xc0000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {6, 7, 0}, [SLOT_DATA] = {6, 7, 0}, [SLOT_BASE] = {0, 6, 1}},
    .offset = {32, 20, 0},
    .flags = {{MODIFIER_GLC, 16}},
};

static const Layout SMEM_GFX9 = {
    .tag = 0xc0000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {6, 7, 0},
                 [SLOT_DATA] = {6, 7, 0},
                 [SLOT_BASE] = {0, 6, 1},
                 [SLOT_SOFFSET] = {57, 7, 0}},
    .offset = {32, 21, 0},
    .flags = {{MODIFIER_GLC, 16}},
};

static const Layout SMEM_GFX10 = {
    .tag = 0xf4000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {6, 7, 0},
                 [SLOT_DATA] = {6, 7, 0},
                 [SLOT_BASE] = {0, 6, 1},
                 [SLOT_SOFFSET] = {57, 7, 0}},
    .offset = {32, 21, 0},
    .flags = {{MODIFIER_GLC, 16}, {MODIFIER_DLC, 14}},
};

static const Layout SMEM_GFX11 = {
    .tag = 0xf4000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {6, 7, 0},
                 [SLOT_DATA] = {6, 7, 0},
                 [SLOT_BASE] = {0, 6, 1},
                 [SLOT_SOFFSET] = {57, 7, 0}},
    .offset = {32, 21, 0},
    .flags = {{MODIFIER_GLC, 14}, {MODIFIER_DLC, 13}},
};

static const Layout SMEM_GFX12 = {
    .tag = 0xf4000000,
    .dwords = 2,
    .number = {13, 6, 0},
    .operands = {[SLOT_DST] = {6, 7, 0},
                 [SLOT_DATA] = {6, 5, 0},
                 [SLOT_BASE] = {0, 6, 1},
                 [SLOT_SOFFSET] = {57, 7, 0}},
    .offset = {32, 24, 0},
    .temporal_hint = {23, 2, 0},
    .scope = {21, 2, 0},
    .flags = {{MODIFIER_NV, 20}, {MODIFIER_SCALE_OFFSET, 56}},
};

static const Layout DS_GFX8 = {
    .tag = 0xd8000000,
    .dwords = 2,
    .number = {17, 8, 0},
    .operands = {[SLOT_DST] = {56, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_DATA1] = {48, 8, 0}},
    .offset = {0, 16, 0},
    .agprs = {25, 1, 0},
    .flags = {{MODIFIER_GDS, 16}},
};

static const Layout DS_GFX6 = {
    .tag = 0xd8000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {56, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_DATA1] = {48, 8, 0}},
    .offset = {0, 16, 0},
    .flags = {{MODIFIER_GDS, 17}},
};

static const Layout FLAT_GFX7 = {
    .tag = 0xdc000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {56, 8, 0}, [SLOT_ADDRESS] = {32, 8, 0}, [SLOT_DATA] = {40, 8, 0}},
    .flags = {{MODIFIER_GLC, 16}, {MODIFIER_SLC, 17}},
};

static const Layout FLAT_GFX8 = {
    .tag = 0xdc000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {56, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 7, 0}},
    .offset = {0, 13, 0},
    .agprs = {55, 1, 0},
    .flags = {{MODIFIER_GLC, 16}, {MODIFIER_SLC, 17}, {MODIFIER_LDS, 13}, {MODIFIER_SCC, 25}},
};

static const Layout FLAT_GFX942 = {
    .tag = 0xdc000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {56, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 7, 0}},
    .offset = {0, 13, 0},
    .agprs = {55, 1, 0},
    .has_address = {13, 1, 0},
    .flags = {{MODIFIER_GLC, 16}, {MODIFIER_SLC, 17}, {MODIFIER_SCC, 25}},
};

static const Layout FLAT_GFX10 = {
    .tag = 0xdc000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {56, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 7, 0}},
    .offset = {0, 12, 0},
    .flags = {{MODIFIER_GLC, 16}, {MODIFIER_SLC, 17}, {MODIFIER_DLC, 12}, {MODIFIER_LDS, 13}},
};

static const Layout FLAT_GFX11 = {
    .tag = 0xdc000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {56, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 7, 0}},
    .offset = {0, 13, 0},
    .has_address = {55, 1, 0},
    .flags = {{MODIFIER_GLC, 14}, {MODIFIER_SLC, 15}, {MODIFIER_DLC, 13}},
};

static const Layout FLAT_GFX12 = {
    .tag = 0xec000000,
    .dwords = 3,
    .number = {14, 8, 0},
    .operands = {[SLOT_DST] = {32, 8, 0},
                 [SLOT_ADDRESS] = {64, 8, 0},
                 [SLOT_DATA] = {55, 8, 0},
                 [SLOT_BASE] = {0, 7, 0}},
    .offset = {72, 24, 0},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .has_address = {49, 1, 0},
    .flags = {{MODIFIER_NV, 7}, {MODIFIER_SCALE_OFFSET, 48}},
};

static const Layout ASYNC_LOAD = {
    .tag = 0xec000000,
    .dwords = 3,
    .number = {14, 8, 0},
    .operands = {[SLOT_ADDRESS] = {64, 8, 0}, [SLOT_DATA] = {32, 8, 0}, [SLOT_BASE] = {0, 7, 0}},
    .offset = {72, 24, 0},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .flags = {{MODIFIER_NV, 7}, {MODIFIER_SCALE_OFFSET, 48}},
};

static const Layout MUBUF_GFX6 = {
    .tag = 0xe0000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .flags = {{MODIFIER_OFFEN, 12},
              {MODIFIER_IDXEN, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_ADDR64, 15},
              {MODIFIER_LDS, 16},
              {MODIFIER_SLC, 54},
              {MODIFIER_TFE, 55}},
};

static const Layout MUBUF_GFX8 = {
    .tag = 0xe0000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .agprs = {55, 1, 0},
    .flags = {{MODIFIER_OFFEN, 12},
              {MODIFIER_IDXEN, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_SCC, 15},
              {MODIFIER_LDS, 16},
              {MODIFIER_SLC, 17},
              {MODIFIER_TFE, 55}},
};

static const Layout MUBUF_GFX10 = {
    .tag = 0xe0000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .flags = {{MODIFIER_OFFEN, 12},
              {MODIFIER_IDXEN, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_DLC, 15},
              {MODIFIER_LDS, 16},
              {MODIFIER_SLC, 54},
              {MODIFIER_TFE, 55}},
};

static const Layout MUBUF_GFX11 = {
    .tag = 0xe0000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .flags = {{MODIFIER_SLC, 12},
              {MODIFIER_DLC, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_TFE, 53},
              {MODIFIER_OFFEN, 54},
              {MODIFIER_IDXEN, 55}},
};

static const Layout MUBUF_GFX12 = {
    .tag = 0xc4000000,
    .dwords = 3,
    .number = {14, 8, 0},
    .operands = {[SLOT_DST] = {32, 8, 0},
                 [SLOT_ADDRESS] = {64, 8, 0},
                 [SLOT_DATA] = {32, 8, 0},
                 [SLOT_BASE] = {41, 9, 0},
                 [SLOT_SOFFSET] = {0, 7, 0}},
    .offset = {72, 24, 0},
    .dimension_or_format = {55, 7, 0},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .flags = {{MODIFIER_NV, 7}, {MODIFIER_TFE, 22}, {MODIFIER_OFFEN, 62}, {MODIFIER_IDXEN, 63}},
};

static const Layout MTBUF_GFX6 = {
    .tag = 0xe8000000,
    .dwords = 2,
    .number = {16, 3, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .dimension_or_format = {19, 7, 0},
    .flags = {{MODIFIER_OFFEN, 12},
              {MODIFIER_IDXEN, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_ADDR64, 15},
              {MODIFIER_SLC, 54}},
};

static const Layout MTBUF_GFX8 = {
    .tag = 0xe8000000,
    .dwords = 2,
    .number = {15, 4, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .dimension_or_format = {19, 7, 0},
    .agprs = {55, 1, 0},
    .flags = {{MODIFIER_OFFEN, 12},
              {MODIFIER_IDXEN, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_SCC, 53},
              {MODIFIER_SLC, 54}},
};

static const Layout MTBUF_GFX10 = {
    .tag = 0xe8000000,
    .dwords = 2,
    .number = {16, 3, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .number_high = {53, 1, 3},
    .offset = {0, 12, 0},
    .dimension_or_format = {19, 7, 0},
    .flags = {{MODIFIER_OFFEN, 12},
              {MODIFIER_IDXEN, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_DLC, 15},
              {MODIFIER_SLC, 54}},
};

static const Layout MTBUF_GFX11 = {
    .tag = 0xe8000000,
    .dwords = 2,
    .number = {15, 4, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_ADDRESS] = {32, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SOFFSET] = {56, 8, 0}},
    .offset = {0, 12, 0},
    .dimension_or_format = {19, 7, 0},
    .flags = {{MODIFIER_SLC, 12},
              {MODIFIER_DLC, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_OFFEN, 54},
              {MODIFIER_IDXEN, 55}},
};

static const Layout MTBUF_GFX12 = {
    .tag = 0xc4200000,
    .dwords = 3,
    .number = {14, 4, 0},
    .operands = {[SLOT_DST] = {32, 8, 0},
                 [SLOT_ADDRESS] = {64, 8, 0},
                 [SLOT_DATA] = {32, 8, 0},
                 [SLOT_BASE] = {41, 9, 0},
                 [SLOT_SOFFSET] = {0, 7, 0}},
    .offset = {72, 24, 0},
    .dimension_or_format = {55, 7, 0},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .flags = {{MODIFIER_NV, 7}, {MODIFIER_OFFEN, 62}, {MODIFIER_IDXEN, 63}},
};

static const Layout MIMG_GFX6 = {
    .tag = 0xf0000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SAMPLER] = {53, 5, 2}},
    .dmask = {8, 4, 0},
    .flags = {{MODIFIER_UNORM, 12},
              {MODIFIER_GLC, 13},
              {MODIFIER_DA, 14},
              {MODIFIER_R128, 15},
              {MODIFIER_TFE, 16},
              {MODIFIER_LWE, 17},
              {MODIFIER_SLC, 25},
              {MODIFIER_D16, 63}},
};

static const Layout MIMG_GFX9 = {
    .tag = 0xf0000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SAMPLER] = {53, 5, 2}},
    .dmask = {8, 4, 0},
    .agprs = {16, 1, 0},
    .flags = {{MODIFIER_SCC, 7},
              {MODIFIER_UNORM, 12},
              {MODIFIER_GLC, 13},
              {MODIFIER_DA, 14},
              {MODIFIER_A16, 15},
              {MODIFIER_TFE, 16},
              {MODIFIER_LWE, 17},
              {MODIFIER_SLC, 25},
              {MODIFIER_D16, 63}},
};

static const Layout MIMG_GFX10 = {
    .tag = 0xf0000000,
    .dwords = 2,
    .number = {18, 7, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SAMPLER] = {53, 5, 2}},
    .number_high = {0, 1, 7},
    .dmask = {8, 4, 0},
    .dimension_or_format = {3, 3, 0},
    .extra_dwords = {1, 2, 0},
    .flags = {{MODIFIER_DLC, 7},
              {MODIFIER_UNORM, 12},
              {MODIFIER_GLC, 13},
              {MODIFIER_R128, 15},
              {MODIFIER_TFE, 16},
              {MODIFIER_LWE, 17},
              {MODIFIER_SLC, 25},
              {MODIFIER_A16, 62},
              {MODIFIER_D16, 63}},
};

static const Layout MIMG_GFX11 = {
    .tag = 0xf0000000,
    .dwords = 2,
    .number = {18, 8, 0},
    .operands = {[SLOT_DST] = {40, 8, 0},
                 [SLOT_DATA] = {40, 8, 0},
                 [SLOT_BASE] = {48, 5, 2},
                 [SLOT_SAMPLER] = {58, 5, 2}},
    .dmask = {8, 4, 0},
    .dimension_or_format = {2, 3, 0},
    .extra_dwords = {0, 1, 0},
    .flags = {{MODIFIER_UNORM, 7},
              {MODIFIER_SLC, 12},
              {MODIFIER_DLC, 13},
              {MODIFIER_GLC, 14},
              {MODIFIER_R128, 15},
              {MODIFIER_A16, 16},
              {MODIFIER_D16, 17},
              {MODIFIER_TFE, 53},
              {MODIFIER_LWE, 54}},
};

static const Layout IMAGE_GFX12 = {
    .tag = 0xd0000000,
    .dwords = 3,
    .number = {14, 8, 0},
    .operands = {[SLOT_DST] = {32, 8, 0}, [SLOT_DATA] = {32, 8, 0}, [SLOT_BASE] = {41, 9, 0}},
    .dmask = {22, 4, 0},
    .dimension_or_format = {0, 3, 0},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .flags = {{MODIFIER_R128, 4},
              {MODIFIER_D16, 5},
              {MODIFIER_A16, 6},
              {MODIFIER_NV, 7},
              {MODIFIER_TFE, 55}},
};

static const Layout SAMPLE_GFX12 = {
    .tag = 0xe4000000,
    .dwords = 3,
    .number = {14, 8, 0},
    .operands = {[SLOT_DST] = {32, 8, 0}, [SLOT_BASE] = {41, 9, 0}, [SLOT_SAMPLER] = {55, 9, 0}},
    .dmask = {22, 4, 0},
    .dimension_or_format = {0, 3, 0},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .flags = {{MODIFIER_TFE, 3},
              {MODIFIER_R128, 4},
              {MODIFIER_D16, 5},
              {MODIFIER_A16, 6},
              {MODIFIER_NV, 7},
              {MODIFIER_UNORM, 13},
              {MODIFIER_LWE, 40}},
};

static const Layout TENSOR = {
    .tag = 0xd0400001,
    .dwords = 3,
    .number = {14, 8, 0},
    .operands = {[SLOT_SRC0] = {64, 8, 0},
                 [SLOT_SRC1] = {72, 8, 0},
                 [SLOT_SRC2] = {80, 8, 0},
                 [SLOT_SRC3] = {88, 8, 0}},
    .temporal_hint = {52, 3, 0},
    .scope = {50, 2, 0},
    .flags = {{MODIFIER_NV, 7}},
};

typedef struct {
    const Layout *scalar, *lds, *flat, *buffer, *typed_buffer, *image;
} Layouts;

static const Layouts LAYOUTS[GENERATION_COUNT] = {
    [GFX6] = {&SMEM_GFX6, &DS_GFX6, &FLAT_GFX7, &MUBUF_GFX6, &MTBUF_GFX6, &MIMG_GFX6},
    [GFX7] = {&SMEM_GFX6, &DS_GFX6, &FLAT_GFX7, &MUBUF_GFX6, &MTBUF_GFX6, &MIMG_GFX6},
    [GFX8] = {&SMEM_GFX8, &DS_GFX8, &FLAT_GFX8, &MUBUF_GFX8, &MTBUF_GFX8, &MIMG_GFX6},
    [GFX9] = {&SMEM_GFX9, &DS_GFX8, &FLAT_GFX8, &MUBUF_GFX8, &MTBUF_GFX8, &MIMG_GFX9},
    [GFX10] = {&SMEM_GFX10, &DS_GFX6, &FLAT_GFX10, &MUBUF_GFX10, &MTBUF_GFX10, &MIMG_GFX10},
    [GFX11] = {&SMEM_GFX11, &DS_GFX6, &FLAT_GFX11, &MUBUF_GFX11, &MTBUF_GFX11, &MIMG_GFX11},
    [GFX12] = {&SMEM_GFX12, &DS_GFX6, &FLAT_GFX12, &MUBUF_GFX12, &MTBUF_GFX12, &IMAGE_GFX12},
    [GFX12_5] = {&SMEM_GFX12, &DS_GFX6, &FLAT_GFX12, &MUBUF_GFX12, &MTBUF_GFX12, &IMAGE_GFX12},
};

const Layout *memory_layout(const Target *target, Format format, const Signature *signature)
{
    const Layouts *layouts = &LAYOUTS[target->generation];
    switch (format) {
    case FORMAT_SMEM:
        return layouts->scalar;
    case FORMAT_DS:
        return layouts->lds;
    case FORMAT_MUBUF:
        return layouts->buffer;
    case FORMAT_MTBUF:
        return layouts->typed_buffer;
    case FORMAT_MIMG:
        return target->generation >= GFX12 && uses_sampler_format(signature) ? &SAMPLE_GFX12
                                                                             : layouts->image;
    case FORMAT_TENSOR:
        return &TENSOR;
    default:
        if (loads_asynchronously(signature))
            return &ASYNC_LOAD;
        return target_has(target, FEATURE_SCOPE_BITS) ? &FLAT_GFX942 : layouts->flat;
    }
}

uint32_t layout_flags(const Target *target, const Layout *layout)
{
    uint32_t flags = 0;
    for (const FlagField *field = layout->flags; field->flag; field++)
        flags |= field->flag;
    if (!target_has(target, FEATURE_GDS))
        flags &= ~MODIFIER_GDS;
    if (!target_has(target, FEATURE_SCALE_OFFSET))
        flags &= ~MODIFIER_SCALE_OFFSET;
    if (!target_has(target, FEATURE_16_BIT_ALU))
        flags &= ~MODIFIER_D16;
    /* gfx90a gained scc, and gave the bit of tfe to AGPRs. */
    return flags & ~(target_has(target, FEATURE_UNIFIED_VGPRS) ? MODIFIER_TFE : MODIFIER_SCC);
}

uint32_t ignored_flags(const Target *target, const Variant *variant)
{
    const Signature *signature = variant_signature(variant);
    bool is_atomic = signature->traits & TRAIT_LOADS && signature->traits & TRAIT_STORES;
    if (is_atomic && variant->format == FORMAT_MUBUF && target->generation == GFX10)
        return MODIFIER_DLC;
    return signature->rules & RULE_IGNORES_SCC && target->family == FAMILY_GFX90A ? MODIFIER_SCC
                                                                                  : 0;
}

unsigned absent_base_code(const Target *target, Format format, bool has_address)
{
    enum { OFF = 0x7f };
    if (target->generation < GFX10)
        return format == FORMAT_FLAT ? 0 : OFF;
    if (target->generation == GFX10 && format == FORMAT_SCRATCH && !has_address)
        return OFF;
    return register_code(target, REG_NULL);
}
