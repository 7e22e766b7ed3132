/* The numbers in a function's string attributes. */
#ifndef WAVEC_IR_ATTRIBUTES_H
#define WAVEC_IR_ATTRIBUTES_H

#include "ir/ir.h"

/* Reads an attribute that lists two or three numbers, of which `fewest` must be given. */
void read_numbers(const IrFunc *func, const char *key, uint32_t *numbers, unsigned fewest,
                  unsigned most);
/* Reads an attribute of the form "A" or "A,B".  What is not given stays as it is. */
void read_number_pair(const IrFunc *func, const char *key, uint32_t *first, uint32_t *second);

#endif
