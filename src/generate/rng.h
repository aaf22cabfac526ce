// Random numbers that are the same on every machine. C leaves the order of a call's arguments and
// of a sum's terms open, so never draw two numbers in one expression.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

// SplitMix64.
static inline uint32_t rng_next(rng *random) {
    random->state += 0x9E3779B97F4A7C15;
    uint64_t z = random->state;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

// Both ends are included.
static inline int rng_between(rng *random, int min, int max) {
    return min + (int)((uint64_t)rng_next(random) * (uint64_t)(max - min + 1) >> 32);
}

static inline size_t rng_index(rng *random, size_t count) {
    return (size_t)rng_between(random, 0, (int)count - 1);
}

static inline bool rng_one_in(rng *random, int count) {
    return rng_between(random, 1, count) == 1;
}

// Weighted reservoir sampling. Offer each candidate in turn, with a `total` that starts at 0, and
// keep the last one for which this is true.
static inline bool rng_prefers(rng *random, int weight, int *total) {
    *total += weight;
    return weight > 0 && rng_between(random, 1, *total) <= weight;
}

// From 0 to 255, and always the same for one seed and position.
static inline int rng_hash(uint32_t seed, int x, int y) {
    rng random = {(uint64_t)seed << 32 | (uint32_t)(x * 65536 + y)};
    return rng_between(&random, 0, 255);
}
