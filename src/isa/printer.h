/* What the parts of the printer share. */
#ifndef WAVEC_ISA_PRINTER_H
#define WAVEC_ISA_PRINTER_H

#include "isa/codes.h"
#include "isa/symbols.h"

typedef struct {
    const Target *target;
    const Inst *inst;
    const Variant *variant;
    const Signature *signature;
    const SymbolPrinter *symbols;
    Buffer *out;
    bool has_operands; /* so the next one needs a comma */
} Printer;

/* Writes the space or comma that precedes an operand. */
static inline void print_separator(Printer *printer)
{
    if (printer->has_operands)
        buffer_char(printer->out, ',');
    buffer_char(printer->out, ' ');
    printer->has_operands = true;
}

static inline void print_flag(Printer *printer, uint32_t flag, const char *text)
{
    if (printer->inst->modifiers.flags & flag)
        buffer_text(printer->out, text);
}

/* The text and the number, unless that is zero. */
static inline void print_setting(Printer *printer, const char *text, int64_t value)
{
    if (value) {
        buffer_text(printer->out, text);
        buffer_decimal(printer->out, value);
    }
}

/* With its separator; an absent one is `off`. */
void print_operand(Printer *printer, unsigned slot);
void print_immediate(Printer *printer, Syntax syntax, uint32_t value);
void print_swizzle(Printer *printer, unsigned pattern);
void print_vector_modifiers(Printer *printer);
void print_memory_operands(Printer *printer);
void print_export_operands(Printer *printer);

#endif
