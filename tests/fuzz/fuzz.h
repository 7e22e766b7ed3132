/* What the fuzz targets and the mutator share. */
#ifndef WAVEC_TESTS_FUZZ_H
#define WAVEC_TESTS_FUZZ_H

#include <stdbool.h>
#include <stdint.h>

/* An input is this, and then a file. */
typedef struct {
    char processor[15]; /* padded with zeros */
    uint8_t choices;
} Header;

extern bool fuzzes_text;

#endif
