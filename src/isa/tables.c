/* Defines the generated arrays. */
#include "isa/isa.h"

_Static_assert(NUMBER_INDEX(FORMAT_VOP3, 1024) == NUMBER_INDEXES, "a format was added or removed");
_Static_assert(FEATURE_COUNT <= UINT8_MAX, "tables store a Feature in a byte");

#include "isa/tables.inc"
