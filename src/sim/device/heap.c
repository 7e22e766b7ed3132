/* Gives small blocks of the device's malloc allocations of their own, so that they can be checked.
 *
 * ROCm's device library cuts such blocks from slabs, with nothing between them.  When its allocator
 * returns, each block is exchanged for an allocation.  That is aligned to a page, so the library's
 * free() takes it for a large block and hands it to the host.  Source: __ockl_dm_alloc and
 * __ockl_dm_dealloc.
 */
#include "sim/device/device.h"

/* Each takes a page, and the block that it stands for is never used again. */
enum { MOST_EXCHANGED_BLOCKS = 1 << 15 };
enum { SIZE_CLASSES = 16, RETURN_ADDRESS_SGPR = 30, LONGEST_PROLOGUE = 256 };

static bool names_first_vgpr(const RegisterRange *ranges, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        if (ranges[i].first == REG_VGPR0)
            return true;
    return false;
}

/* If a program asks for only one size, the compiler may have removed the argument. */
static bool takes_argument(const Dispatch *dispatch, uint64_t address)
{
    RegisterRange ranges[MAX_REGISTER_RANGES];
    Step step;
    for (unsigned i = 0; i < LONGEST_PROLOGUE && sim_disassemble(dispatch, address, &step); i++) {
        const Inst *inst = &step.inst[0];
        if (names_first_vgpr(ranges, isa_reads(&dispatch->target, inst, ranges)))
            return !(isa_traits(inst->opcode) & TRAIT_ACCUMULATES) &&
                   inst->opcode != OP_V_WRITELANE_B32;
        if (names_first_vgpr(ranges, isa_writes(&dispatch->target, inst, ranges)) ||
            isa_traits(inst->opcode) & TRAIT_BRANCH || inst->encoding == ENCODING_DUAL_X)
            return false;
        address += step.bytes;
    }
    return false;
}

uint64_t heap_find_allocator(const Dispatch *dispatch)
{
    const Object *object = dispatch->object;
    const Symbol *symbol = object_find_symbol(object, STR("__ockl_dm_alloc"));
    if (!symbol || !symbol_is_in_section(symbol))
        return 0;
    return dispatch->regions.data[REGION_IMAGE].address +
           object->sections.data[symbol->section].address + symbol->value;
}

/* 16, 24, 32, 48 and so on; 0 if the address is in no slab. */
static uint32_t block_size(const Device *device, uint64_t address)
{
    const Allocation *slab = device_find(device, address);
    uint32_t size_class = SIZE_CLASSES;
    if (slab && slab->kind == MEMORY_RUNTIME && slab->region.size == SLAB_BYTES)
        memcpy(&size_class, slab->region.data, sizeof size_class);
    return size_class < SIZE_CLASSES ? (16 + 8 * (size_class % 2)) << size_class / 2 : 0;
}

static void exchange_block(Wave *wave, unsigned lane)
{
    Device *device = wave->dispatch->device;
    uint32_t *low = &wave->vgprs[0][lane], *high = &wave->vgprs[1][lane];
    uint32_t size = block_size(device, *low | (uint64_t)*high << 32),
             asked = wave->malloc_sizes[lane];
    if (!size || device->blocks_exchanged == MOST_EXCHANGED_BLOCKS)
        return;
    const Allocation *block =
        device_allocate(device, MEMORY_HEAP, asked ? MIN(asked, size) : size, 0, HEAP_ORIGIN);
    if (!block)
        return;
    device->blocks_exchanged++;
    *low = (uint32_t)block->region.address;
    *high = (uint32_t)(block->region.address >> 32);
}

void heap_follow_jump(Wave *wave)
{
    const Dispatch *dispatch = wave->dispatch;
    if (wave->pc == dispatch->allocator_address && dispatch->is_serial &&
        dispatch->device->checks.enabled) {
        wave->malloc_return = wave_pair(wave, RETURN_ADDRESS_SGPR);
        memset(wave->malloc_sizes, 0, sizeof(Row));
        if (takes_argument(dispatch, wave->pc))
            memcpy(wave->malloc_sizes, wave->vgprs[0], sizeof(Row));
    } else if (wave->malloc_return && wave->pc == wave->malloc_return) {
        wave->malloc_return = 0;
        each_lane (lane, wave_exec(wave))
            exchange_block(wave, lane);
    }
}
