// Random numbers that are the same on every machine. C leaves the order of a call's arguments and
// of a sum's terms open, so never roll twice in one expression.
#pragma once

#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

// SplitMix64.
static inline uint32_t dice_next(dice *d) {
    d->state += 0x9E3779B97F4A7C15;
    uint64_t z = d->state;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

// Both ends are included.
static inline int dice_between(dice *d, int least, int most) {
    return least + (int)((uint64_t)dice_next(d) * (uint64_t)(most - least + 1) >> 32);
}

// From 0 to 255, and always the same for one seed and place.
static inline int dice_at(uint32_t seed, int x, int y) {
    dice d = {(uint64_t)seed << 32 | (uint32_t)(x * 65536 + y)};
    return dice_between(&d, 0, 255);
}
