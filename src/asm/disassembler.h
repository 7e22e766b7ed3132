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

/* ---- unlink.c ---- */

/* Gives a linked object back the relocations that linking resolved. */
void asm_recover_relocations(Disassembler *dis);
/* The first symbol at that offset; NULL if there is none. */
const Symbol *symbol_at_offset(const Disassembler *dis, uint32_t section, uint64_t offset);
/* The kernel of a symbol named KERNEL.kd that is a whole descriptor; else NULL. */
const Symbol *kernel_of_descriptor(const Disassembler *dis, const Symbol *symbol);

#endif
