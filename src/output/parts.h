/* What the two writers of a compiled module share, so that text and object say the same. */
#ifndef WAVEC_OUTPUT_PARTS_H
#define WAVEC_OUTPUT_PARTS_H

#include "output/lines.h"

enum { DESCRIPTOR_ALIGNMENT = 64 };

#define S_NOP_WORD UINT32_C(0xbf800000)

typedef struct {
    Str name;
    uint32_t type;  /* SHT_* */
    uint64_t flags; /* SHF_* */
} SectionKind;

#define TEXT_SECTION ((SectionKind){STR(".text"), SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR})
#define RODATA_SECTION ((SectionKind){STR(".rodata"), SHT_PROGBITS, SHF_ALLOC})
#define CONFIG_SECTION ((SectionKind){STR(".AMDGPU.config"), SHT_PROGBITS, 0})
#define LISTING_SECTION ((SectionKind){STR(".AMDGPU.disasm"), SHT_PROGBITS, 0})

/* The s_code_end or s_nop instructions after the last function, for the prefetcher to read. */
typedef struct {
    uint32_t alignment; /* 0 if the target needs none */
    uint32_t word, count;
} CodePadding;

/* output.c */
static inline bool is_kernel(const CompiledFunction *function)
{
    return function->global->signature.convention == CONVENTION_KERNEL;
}

static inline bool has_descriptor(const CompiledModule *compiled, const CompiledFunction *function)
{
    return is_kernel(function) && compiled->target->os == OS_AMDHSA;
}

/* Whether it is a variable or an alias that the output defines. */
bool is_emitted_data(const IrGlobal *global);
/* They tell the linker what stack and LDS a callable function needs; see object/callees.h. */
typedef VEC(Symbol) NeedSymbols;
NeedSymbols need_symbols_of(const CompiledModule *compiled, const CompiledFunction *function);
/* With its name, binding and visibility. */
Symbol symbol_of(Arena *arena, const IrGlobal *global);
/* The name in the output of what a CodeReference names. */
Str symbol_name(const CompiledModule *compiled, Str name);
/* That of an LDS variable which the driver places. */
Symbol lds_symbol_of(const CompiledModule *compiled, const IrGlobal *variable);
SectionKind section_of(const IrGlobal *global);
uint64_t variable_size(const CompiledModule *compiled, const IrGlobal *global);
uint32_t alignment_of(const CompiledModule *compiled, const IrGlobal *global);
CodePadding code_padding(const Target *target);
/* The VGPRs and SGPRs that the hardware must allocate. */
uint32_t total_vgprs(const CompiledFunction *function);
uint32_t total_sgprs(const CompiledFunction *function);
Descriptor complete_descriptor(const CompiledModule *compiled, const CompiledFunction *function,
                               uint64_t code_bytes);
/* Appends the function's bytes to `out`, and its fixups, whose offsets are in `out`.  `lines` may
 * be NULL. */
void encode_code(const Code *code, Buffer *out, FixupVec *fixups, LineTracker *lines);
/* For each block, whether a branch leads there. */
const bool *find_branch_targets(Arena *arena, const Code *code);

/* listing.c */
/* The function's part of .AMDGPU.disasm, given its encoding. */
Str list_code(const Code *code, uint32_t function_number, Str bytes);

/* hsa.c */
Tree *hsa_metadata(const CompiledModule *compiled);

/* pal.c */
Tree *pal_metadata(const CompiledModule *compiled);
/* Whether the module asks for PAL's older form instead: a map from registers to their values. */
bool pal_lists_registers(const CompiledModule *compiled);
Tree *pal_register_list(const CompiledModule *compiled);

/* mesa.c */
/* Pairs of a register and its value, for .AMDGPU.config. */
IdVec config_words(const CompiledModule *compiled, const CompiledFunction *function);
/* What precedes a kernel's code for Mesa; nothing for other functions and systems. */
IdVec kernel_header_words(const CompiledModule *compiled, const CompiledFunction *function);

#endif
