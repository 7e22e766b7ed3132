/* Registers whose number has M0 added: v_movrel*, and the indexing mode of GFX8 and GFX9. */
#include "sim/alu.h"

enum { GPR_INDEX_MASK = 0xff, GPR_INDEX_MODE_SHIFT = 12, GPR_INDEXES_RESULT = 8 };

bool sim_check_indexed_register(Wave *wave, unsigned base, uint32_t index, bool is_write)
{
    const Dispatch *dispatch = wave->dispatch;
    uint64_t reg = (uint64_t)base + index;
    uint64_t end = base >= REG_AGPR0   ? REG_AGPR0 + dispatch->agpr_count
                   : base >= REG_VGPR0 ? REG_VGPR0 + dispatch->vgpr_count
                                       : dispatch->sgpr_count;
    if (reg >= end)
        return false;
    sim_check_register(wave, (unsigned)reg, is_write);
    return true;
}

/* Out of range, a source reads v0 and a result is dropped. */
static void index_source(Wave *wave, AluSource *source, uint32_t index)
{
    if (source->kind != SOURCE_VECTOR)
        return;
    bool exists = sim_check_indexed_register(wave, source->reg + source->is_wide, index, false);
    source->reg = (uint16_t)(exists ? source->reg + index : REG_VGPR0);
}

static void index_result(Wave *wave, AluResult *result, uint32_t index)
{
    if (result->type == DATA_NONE)
        return;
    if (sim_check_indexed_register(wave, result->reg + result->is_wide, index, true))
        result->reg = (uint16_t)(result->reg + index);
    else
        result->type = DATA_NONE;
}

void sim_index_registers(Wave *wave, Opcode opcode, AluPart *part)
{
    uint32_t m0 = wave->sgprs[REG_M0];
    uint32_t source_index = m0, result_index = m0;
    unsigned indexed = GPR_INDEXES_RESULT | 1;
    if (opcode == OP_V_MOVRELS_B32) {
        indexed = 1;
    } else if (opcode == OP_V_MOVRELD_B32) {
        indexed = GPR_INDEXES_RESULT;
    } else if (opcode == OP_V_MOVRELSD_2_B32) {
        source_index = m0 & 0x3ff;
        result_index = m0 >> 16 & 0x3ff;
    } else if (opcode != OP_V_MOVRELSD_B32) {
        source_index = result_index = m0 & GPR_INDEX_MASK;
        indexed = m0 >> GPR_INDEX_MODE_SHIFT;
    }
    for (unsigned i = 0; i < part->source_count && i < 3; i++) {
        if (indexed >> i & 1)
            index_source(wave, &part->sources[i], source_index);
    }
    if (indexed & GPR_INDEXES_RESULT)
        index_result(wave, &part->result, result_index);
}
