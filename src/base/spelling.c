/* Edit distance, in which exchanging two neighbouring letters is one edit. */
#include "base/spelling.h"

#include "base/bits.h"

enum { LONGEST_WORD = 63 };

static unsigned edit_distance(Str a, Str b)
{
    unsigned rows[3][LONGEST_WORD + 1];
    for (size_t j = 0; j <= b.size; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a.size; i++) {
        unsigned *row = rows[i % 3];
        const unsigned *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.size; j++) {
            row[j] = MIN(above[j], row[j - 1]) + 1;
            row[j] = MIN(row[j], above[j - 1] + (a.data[i - 1] != b.data[j - 1]));
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a.size % 3][b.size];
}

void guess_consider(Guess *guess, Str candidate)
{
    size_t longer = MAX(guess->word.size, candidate.size);
    size_t shorter = MIN(guess->word.size, candidate.size);
    unsigned too_far = guess->best.size ? guess->distance : MIN(longer / 3, 4) + 1;
    if (longer > LONGEST_WORD || longer - shorter >= too_far)
        return;
    unsigned distance = edit_distance(guess->word, candidate);
    if (distance < too_far) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

const char *guess_hint(Arena *arena, const Guess *guess, const char *prefix)
{
    if (!guess->best.size)
        return "";
    return str_format(arena, "; did you mean '%s%.*s'?", prefix, STR_ARGS(guess->best)).data;
}
