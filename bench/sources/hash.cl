// Integer rounds in a called function, with tables, a private array and 64-bit values.
#include "common.h"

#define ROTATE(x, n) __builtin_rotateright32(x, n)

__attribute__((noinline)) static uint8 compress(uint8 state, uint16 block, constant uint *table)
{
    uint8 s = state;
    for (int round = 0; round < 64; round += 16) {
        UNROLL for (int i = 0; i < 16; i++) {
            uint early = block[(i + 1) % 16], late = block[(i + 14) % 16];
            uint first = s[7] + (ROTATE(s[4], 6) ^ ROTATE(s[4], 11) ^ ROTATE(s[4], 25)) +
                         (s[6] ^ (s[4] & (s[5] ^ s[6]))) + table[round + i] + block[i];
            uint second = (ROTATE(s[0], 2) ^ ROTATE(s[0], 13) ^ ROTATE(s[0], 22)) +
                          ((s[0] & s[1]) | (s[2] & (s[0] | s[1])));
            s = (uint8)(first + second, s.s012, s[3] + first, s.s456);
            block[i] += (ROTATE(early, 7) ^ ROTATE(early, 18) ^ early >> 3) + block[(i + 9) % 16] +
                        (ROTATE(late, 17) ^ ROTATE(late, 19) ^ late >> 10);
        }
    }
    return state + s;
}

kernel void search(global ulong *found, global const uchar *words, global const ulong *targets,
                   constant uint *table, uint target_count, uint rounds)
{
    uchar text[64] = {0};
    uint length = 0;
    for (global const uchar *word = words + GLOBAL_X * 32ul; length < 32 && word[length]; length++)
        text[length ^ 3] = word[length];
    text[length ^ 3] = 0x80;

    uint8 state = (uint8)(1, 2, 3, 4, 5, 6, 7, 8) * 0x9e3779b9;
    for (uint round = 0; round < rounds; round++) {
        uint16 block;
        __builtin_memcpy(&block, text, 64);
        block.sef = (uint2)(round, 8 * length);
        state = compress(state, block, table);
        ulong key = (ulong)state[0] << 32 | state[1];
        for (uint low = 0, high = target_count; low < high;) {
            uint middle = (low + high) / 2;
            if (targets[middle] == key) {
                found[middle] = key / (round + 3) + GLOBAL_X;
                break;
            }
            if (targets[middle] < key)
                low = middle + 1;
            else
                high = middle;
        }
    }
}
