#include "timing.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/stopwatch.h"

enum { MEMSET_ROUNDS = 60 };

static size_t frame_size(const cub_renderer_options *options) {
    return (size_t)options->width * options->height * sizeof(uint32_t);
}

long timing_count(const char *word) {
    char *end;
    const long count = strtol(word, &end, 10);
    if (*end || count < 1) {
        errx(EXIT_FAILURE, "'%s' is not an integer of 1 or more", word);
    }
    return count;
}

cub_renderer_options timing_options(char *const *words) {
    return (cub_renderer_options){.width = (uint32_t)timing_count(words[0]),
                                  .height = (uint32_t)timing_count(words[1]),
                                  .fov = strtod(words[2], NULL),
                                  .threads = 1,
                                  .simd = getenv("CUB3D_BENCH_SIMD")};
}

void *timing_frame(const cub_renderer_options *options) {
    void *pixels;
    if (posix_memalign(&pixels, (size_t)sysconf(_SC_PAGESIZE), frame_size(options)) != 0) {
        errx(EXIT_FAILURE, "there is not enough memory for the frame");
    }
    // Or else the first to draw would wait for the pages.
    return memset(pixels, 1, frame_size(options));
}

void timing_keep_best(double *best_ms, uint64_t started) {
    const double ms = (double)(stopwatch_now() - started + 1) / NANOSECONDS_PER_MILLISECOND;
    *best_ms = *best_ms > 0 ? fmin(*best_ms, ms) : ms;
}

double timing_memset(void *pixels, const cub_renderer_options *options) {
    // Through a volatile pointer, or the compiler could drop a fill that the next overwrites.
    void *(*volatile fill)(void *, int, size_t) = memset;
    double best_ms = 0;
    for (int i = 0; i < MEMSET_ROUNDS; i++) {
        const uint64_t started = stopwatch_now();
        fill(pixels, i + 1, frame_size(options));
        timing_keep_best(&best_ms, started);
    }
    return best_ms;
}

void timing_insist(cub_status status, const char *path) {
    if (status != CUB_OK) {
        errx(EXIT_FAILURE, "cannot use %s: `cub3D check` or `cub3D replay` says why", path);
    }
}
