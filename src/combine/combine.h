/* The passes that improve the legal form, in their order.  Only the first is needed at -O0. */
#ifndef WAVEC_COMBINE_COMBINE_H
#define WAVEC_COMBINE_COMBINE_H

#include "legal/legal.h"

/* Removes what nothing needs, and counts uses. */
void combine_remove_dead_code(Legal *legal);
/* Makes plain operations of the packed ones of which only half is used. */
void combine_unpack(Legal *legal);
/* Joins neighbouring loads, and stores, into wider ones. */
void combine_merge_accesses(Legal *legal);
/* Lets loads do the extensions, packing and selects that follow them. */
void combine_fold_into_loads(Legal *legal);
/* Moves cheap values to the block that uses them. */
void combine_sink(Legal *legal);
/* Narrows image loads to what is read, and joins scalar buffer loads. */
void combine_trim_loads(Legal *legal);

#endif
