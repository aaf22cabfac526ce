// Vectors of 32-bit numbers, for any instruction set. That set's file defines these two before it
// includes this one, and afterwards supplies the primitives that are declared here.
//
//   LANES    the numbers in a vector: 4, 8 or 16
//   TARGET   the attribute that lets a function use the instructions
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/macros.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
#define DEBUGGING
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define DEBUGGING
#endif
#endif

#define INLINE TARGET __attribute__((always_inline)) static inline
#define NOT_INLINED TARGET __attribute__((noinline)) static
#define ROLLED UNROLL(1)
// A SPECIALISED function is copied for each set of constants that it is called with. With a
// sanitizer's checks in them, the copies would take minutes to compile.
#ifdef DEBUGGING
#define SPECIALISED NOT_INLINED
#define UNROLLED
#elif defined(__clang__) // given a count, it would unroll a loop before its bounds are known
#define SPECIALISED INLINE
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define SPECIALISED INLINE
#define UNROLLED UNROLL(16)
#endif

// C's operators work on these lane by lane, and a comparison gives all ones where it holds.
typedef uint32_t vec __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef int32_t signed_vec __attribute__((vector_size(sizeof(vec))));
typedef float float_vec __attribute__((vector_size(sizeof(vec))));
// The same bits, as twice as many 16-bit integers.
typedef int16_t vec16 __attribute__((vector_size(sizeof(vec))));
typedef uint16_t unsigned_vec16 __attribute__((vector_size(sizeof(vec))));

// How many bytes ahead of a store to prefetch: along a row, and from patch to patch.
enum { ROW_AHEAD = 8 * CACHE_LINE, PATCHES_AHEAD = 2 * CACHE_LINE };
enum { FETCH_TEXELS = 4 }; // the lanes of the narrowest vector

// Takes the lanes as signed. Where `low` is above `high`, it gives `low`.
INLINE vec vec_clamp(vec v, vec low, vec high);
// Lane k is `from[at[k]]`.
INLINE vec vec_gather(const uint32_t *from, const uint32_t at[LANES]);
// Lane k of `fours[n]` is `at[k][n]`.
INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]);
// Stores the first `count` lanes, which are not all.
INLINE void vec_store_part(uint8_t *to, vec v, int32_t count);
// Loads them likewise. The others are 0.
INLINE vec vec_load_part(const uint8_t *from, int32_t count);
// Chooses by the top bit of each lane of `sign`.
INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise);
// Likewise, within `count` lanes. It may store the others of those too, as they were.
INLINE void vec_store_where_negative(uint8_t *to, vec sign, vec v, int32_t count);
INLINE bool vec_is_zero(vec v);
// Takes `a` and `b` as signed.
INLINE vec vec_select_less(vec a, vec b, vec if_less, vec otherwise);
// Each lane is `(value * fraction + (1 << 14)) >> 15`.
INLINE vec16 vec16_scale(vec16 value, vec16 fraction);
// Twice the low byte of each 16-bit lane, or with `byte` 1 twice the high one.
INLINE vec16 vec16_twice_byte(vec v, int byte);
// Clamps each lane to a byte. Those of `low` become the low bytes of the result's 16-bit lanes.
INLINE vec vec_join_bytes(vec16 low, vec16 high);
// Adds byte by byte, and stops at 255.
INLINE vec vec_add_bytes(vec a, vec b);
// The mean of each pair of bytes, rounded up.
INLINE vec vec_mean_bytes(vec a, vec b);
// A block has LANES / 2 rows, and as many columns or half as many. Lane k is from the column that
// the top bits of `across[k]` number, and the row that those of `down[k]` do.
INLINE vec vec_load_from_block(const uint32_t *const columns[], uint32_t count, vec across,
                               vec down);
// Lane k of `square[n]` changes places with lane n of `square[k]`.
INLINE void vec_transpose(vec square[LANES]);
// Lane k is lane `at[k] % LANES` of `v`.
INLINE vec vec_shuffle(vec v, vec at);
// Lane k is lane `at[k] % (2 * LANES)` of `low`, whose lanes are followed by those of `high`.
INLINE vec vec_permute(vec low, vec high, vec at);

// A hint never faults, so it may point past the end of `start`, which a pointer sum may not.
INLINE const void *hint_address(const void *start, uintptr_t bytes) {
    return (const void *)((uintptr_t)start + bytes); // NOLINT(performance-no-int-to-ptr)
}

// A band's rows share few sets of the first-level cache, so these go only as far as the second.
INLINE void prefetch_patch_ahead(const uint8_t *pixels) {
    __builtin_prefetch(hint_address(pixels, PATCHES_AHEAD), 1, 2);
}

// Hides a loop's counter from the optimiser. Otherwise it keeps a pointer for each array that the
// counter indexes, and runs out of registers.
INLINE uintptr_t opaque(uintptr_t counter) {
    __asm__("" : "+r"(counter));
    return counter;
}

// The same for an address. It adds integers because the result may be past the buffer.
INLINE uint8_t *address_after(uint8_t *start, ptrdiff_t bytes) {
    const uintptr_t address = opaque((uintptr_t)start + (uintptr_t)bytes);
    return (uint8_t *)address; // NOLINT(performance-no-int-to-ptr)
}

INLINE vec vec_load(const void *from) {
    vec v;
    memcpy(&v, from, sizeof v);
    return v;
}

INLINE void vec_store(void *to, vec v) {
    memcpy(to, &v, sizeof v);
}

// For lanes that are then read one by one. Otherwise the optimiser takes each out of the register,
// which is slower than a load.
INLINE void vec_spill(uint32_t (*to)[LANES], vec v) {
    vec_store(to, v);
    __asm__("" : "+m"(*to));
}

// Stores no more than `count` lanes.
INLINE void vec_store_first(uint8_t *to, vec v, int32_t count) {
    if (count >= LANES) {
        vec_store(to, v);
        return;
    }
    vec_store_part(to, v, count);
}

INLINE vec vec_load_first(const uint8_t *from, int32_t count) {
    return count >= LANES ? vec_load(from) : vec_load_part(from, count);
}

INLINE vec vec_repeat(uint32_t value) {
    return (vec){0} + value;
}

INLINE vec vec_lane_indices(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vec_load(numbers);
}

INLINE vec vec_less(vec a, vec b) {
    return (vec)((signed_vec)a < (signed_vec)b);
}
