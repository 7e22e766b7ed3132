/* Conversions between double and the 16-bit floating-point formats, rounding to nearest even. */
#ifndef WAVEC_BASE_HALF_H
#define WAVEC_BASE_HALF_H

#include <stdint.h>

uint16_t f16_from_double(double value);
uint16_t bf16_from_double(double value);
double f16_to_double(uint16_t bits);
double bf16_to_double(uint16_t bits);

#endif
