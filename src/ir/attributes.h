/* What the strings of the IR say: a function's string attributes, and the names of scopes. */
#ifndef WAVEC_IR_ATTRIBUTES_H
#define WAVEC_IR_ATTRIBUTES_H

#include "ir/ir.h"

/* Reads an attribute that lists two or three numbers, of which `fewest` must be given. */
void read_numbers(const IrFunc *func, const char *key, uint32_t *numbers, unsigned fewest,
                  unsigned most);
/* Reads an attribute of the form "A" or "A,B".  What is not given stays as it is. */
void read_number_pair(const IrFunc *func, const char *key, uint32_t *first, uint32_t *second);

enum { ANY_CLUSTER_SIZE = 1024 };

/* Work-groups in each dimension of a cluster: 0 if there are no clusters, or ANY_CLUSTER_SIZE.
 * False if the function does not say. */
bool read_cluster_sizes(const IrFunc *func, uint32_t sizes[3]);

/* A MemoryScope from the name in syncscope().  False if there is no such scope. */
bool read_memory_scope(Str name, uint8_t *scope);

#endif
