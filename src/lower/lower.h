/* From the IR as read to the legal form. */
#ifndef WAVEC_LOWER_LOWER_H
#define WAVEC_LOWER_LOWER_H

#include "legal/legal.h"

/* Rebuilds every block in the legal form. */
void lower_legalise(Legal *legal);

#endif
