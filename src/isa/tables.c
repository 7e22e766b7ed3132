/* Defines the generated arrays. */
#include "isa/isa.h"

_Static_assert(NUMBER_INDEX(FORMAT_VOP3, 1024) == NUMBER_INDEXES, "a format was added or removed");
_Static_assert(FEATURE_COUNT <= 64, "Processor.features is one word");

#include "isa/tables.inc"
