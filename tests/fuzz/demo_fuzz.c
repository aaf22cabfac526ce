// Any bytes as a demo. A refusal must be explained, and what is accepted must play to its end.
#include <assert.h>

#include "cub3d_internal.h"
#include "support/memory_fs.h"

enum { MAX_TICKS = 10000 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(cub_demo *demo) {
    uint64_t ticks = 0;
    for (cub_input input; ticks < MAX_TICKS && cub_demo_next(demo, &input);) {
        ticks++;
    }
    assert(ticks == MAX_TICKS || ticks == cub_demo_ticks(demo));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    memory_fs d = {0};
    memory_fs_put_text(&d, "maze.cub", "");
    memory_fs_put(&d, "walk.demo", bytes, size);
    const cub_reader reader = memory_fs_reader(&d);
    cub_report *report;
    cub_demo *demo;
    cub_report_create(NULL, &report);
    if (cub_demo_load("walk.demo", &(cub_scene_options){.reader = &reader}, report, &demo) ==
        CUB_OK) {
        play(demo);
    } else {
        const cub_finding *first = cub_report_finding(report, 0);
        assert(first && first->message[0] && first->help[0] && first->line <= size + 1);
    }
    cub_demo_destroy(demo);
    cub_report_destroy(report);
    memory_fs_clear(&d);
    return 0;
}
