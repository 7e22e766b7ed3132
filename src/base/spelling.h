/* Finds, among known words, the one that a mistyped word was meant to be. */
#ifndef WAVEC_BASE_SPELLING_H
#define WAVEC_BASE_SPELLING_H

#include "base/str.h"

/* Start one with `Guess guess = {.word = word}`. */
typedef struct {
    Str word;
    Str best; /* empty while no candidate is near enough */
    unsigned distance;
} Guess;

void guess_consider(Guess *guess, Str candidate);
/* "; did you mean 'PREFIXbest'?", or "" if there is no best. */
const char *guess_hint(Arena *arena, const Guess *guess, const char *prefix);

#endif
