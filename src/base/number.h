/* Reads numbers whatever the locale of the program that embeds the library. */
#ifndef WAVEC_BASE_NUMBER_H
#define WAVEC_BASE_NUMBER_H

#include <locale.h>
#include <stdlib.h>

/* strtod() in the C locale, which is built in and so costs no allocation. */
static inline double str_to_double(const char *text, char **end)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    double value = strtod_l(text, end, plain);
    freelocale(plain);
    return value;
}

#endif
