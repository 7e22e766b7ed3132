/* What the files of the disassembler share. */
#ifndef WAVEC_ASM_DISASSEMBLER_H
#define WAVEC_ASM_DISASSEMBLER_H

#include "asm/assembler.h"

typedef struct {
    Job *job;
    Object *object;
    const AsmOptions *options;
    Buffer *out;
    IdVec *symbols;  /* for each section, by rising offset */
    NameTable names; /* of the symbols, all different */
} Disassembler;

/* The printing of one section. */
typedef struct {
    Disassembler *dis;
    Buffer *out;
    uint32_t index;
    const Section *section;
    const Target *target;
    size_t offset;
    const uint32_t *next_symbol, *symbols_end;
    const Relocation *next_relocation, *relocations_end;
    uint32_t *line_positions; /* for each dword of code, where the line that starts there does */
    IdVec branch_targets;
} Walk;

/* ---- disassemble.c ---- */

/* Prints the symbols at the current offset, and gives the offset of the next. */
size_t walk_print_symbols(Walk *walk);

/* ---- disassemble_bytes.c ---- */

void walk_print_label(Buffer *out, uint32_t section, uint64_t offset);
/* The relocation within the next `size` bytes, if any. */
const Relocation *walk_relocation_within(const Walk *walk, size_t size);
/* Those within the next `size` bytes, as .reloc lines. */
void walk_print_relocations(Walk *walk, size_t size);
/* Prints one line of at most `room` bytes, and returns how many it holds. */
size_t walk_print_data(Walk *walk, size_t room);
void walk_print_code(Walk *walk);

/* ---- unlink.c ---- */

/* Gives a linked object back the relocations that linking resolved. */
void asm_recover_relocations(Disassembler *dis);
/* The kernel of a symbol named KERNEL.kd that is a whole descriptor; else NULL. */
const Symbol *kernel_of_descriptor(const Disassembler *dis, const Symbol *symbol);

#endif
