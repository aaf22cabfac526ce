// What the benchmark's programs share: a frame to draw in, and best times.
#pragma once

#include <cub3d.h>

// For one thread, from the words WIDTH HEIGHT FOV. CUB3D_BENCH_SIMD may name a kernel.
cub_renderer_options timing_options(char *const *words);

// Every library gets the same kind of memory: ordinary pages, as from a window. Release it with
// free.
void *timing_frame(const cub_renderer_options *options);

// ROUNDS, or another count of 1 or more.
long timing_count(const char *word);

// `*best_ms` is 0 until the first time. `started` is from stopwatch_now.
void timing_keep_best(double *best_ms, uint64_t started);

// The best time to fill the frame with one byte.
double timing_memset(void *pixels, const cub_renderer_options *options);

// Ends the program unless `status` is CUB_OK.
void timing_insist(cub_status status, const char *path);
