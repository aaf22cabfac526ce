// Times one cub_scene_load, and prints one line of JSON.
//
//   cub3d-load LIBRARY.so SCENE
//
// Only one, since a second load would reuse pages that the first had to wait for.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/stopwatch.h"
#include "shared_library.h"
#include "timing.h"

// getrusage will not do, since its peak counts the memory of the process that started this one.
static long status_bytes(const char *field) {
    FILE *status = fopen("/proc/self/status", "r");
    for (char row[256]; status && fgets(row, sizeof row, status);) {
        if (strncmp(row, field, strlen(field)) == 0) {
            fclose(status);
            return strtol(row + strlen(field), NULL, 10) * 1024;
        }
    }
    errx(EXIT_FAILURE, "cannot read %s in /proc/self/status", field);
}

int main(int count, char **words) {
    if (count != 3) {
        errx(EXIT_FAILURE, "give LIBRARY.so SCENE");
    }
    const shared_library calls = shared_library_open(words[1]);
    const long bytes_before = status_bytes("VmRSS:");
    cub_scene *scene;
    double ms = 0;
    const uint64_t started = stopwatch_now();
    timing_insist(calls.scene_load(words[2], NULL, NULL, &scene), words[2]);
    timing_keep_best(&ms, started);
    printf("{\"ms\": %g, \"bytes\": %ld}\n", ms, status_bytes("VmHWM:") - bytes_before);
    calls.scene_destroy(scene);
}
