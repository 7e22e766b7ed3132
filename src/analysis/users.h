/* Who uses each value, as a snapshot: it does not follow later changes. */
#ifndef WAVEC_ANALYSIS_USERS_H
#define WAVEC_ANALYSIS_USERS_H

#include "ir/ir.h"

typedef struct {
    uint32_t *starts; /* by value id; a value's users end where the next one's start */
    IrValue **users;
} Users;

/* Counts only users that are in blocks, once for each operand. */
Users ir_find_users(const IrFunc *func);

#endif
