// The calls that play demos and record them.
#include "demo/demo.h"
#include "demo/record.h"
#include "game/step.h"
#include "sys/files.h"
#include "sys/memory.h"

enum {
    CHECKPOINT_TICKS = 2 * CUB_TICKS_PER_SECOND,
    ENDING_BYTES = 4096, // more than the last lines of a recording can take
};

static cub_status verdict(const diag *d) {
    if (d->report) {
        report_finish(d->report);
        if (d->report->memory.failed) {
            return CUB_NO_MEMORY;
        }
    }
    return d->errors > 0 ? CUB_INVALID : CUB_OK;
}

cub_status cub_demo_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_demo **demo) {
    *demo = NULL;
    cub_scene_options chosen = options ? *options : (cub_scene_options){0};
    chosen.reader = chosen.reader ? chosen.reader : &sys_reader;
    diag d = {.report = report};
    if (report) {
        report_clear(report);
    }
    if (!path || (chosen.legend_count > 0 && !chosen.legends) ||
        !levels_choose(&d.levels, &chosen)) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = sys_arena(chosen.allocator);
    cub_demo *made = arena_alloc(&memory, 1, sizeof *made);
    if (!made) {
        return CUB_NO_MEMORY;
    }
    *made = (cub_demo){.memory = memory, .levels = d.levels, .options = chosen};
    text name = {.storage = &made->memory};
    text_add(&name, span_of(path));
    made->source.path = text_string(&name);
    demo_load(made, &d);
    const cub_status found = verdict(&d);
    const cub_status status = made->memory.failed ? CUB_NO_MEMORY : found;
    if (status == CUB_OK) {
        *demo = made;
    } else {
        cub_demo_destroy(made);
    }
    return status;
}

void cub_demo_destroy(cub_demo *demo) {
    if (demo) {
        arena_release(&demo->memory);
    }
}

const char *cub_demo_scene(const cub_demo *demo) {
    return demo->scene;
}

const cub_scene_options *cub_demo_options(const cub_demo *demo) {
    return &demo->options;
}

uint64_t cub_demo_ticks(const cub_demo *demo) {
    return demo->ticks;
}

uint64_t cub_demo_played(const cub_demo *demo) {
    return demo->played;
}

bool cub_demo_next(cub_demo *demo, cub_input *input) {
    return demo_next(demo, input);
}

cub_status cub_demo_verify(cub_demo *demo, const cub_game *game, cub_report *report) {
    command checkpoint;
    if (!demo_take_checkpoint(demo, &checkpoint)) {
        return CUB_OK;
    }
    // Each is worked out once, however often a file asks: a scene's takes a pass over its map.
    uint64_t hashes[COMMAND_GAME_HASH + 1] = {0};
    diag d = {.levels = demo->levels, .report = report};
    do {
        uint64_t *hash = &hashes[checkpoint.kind];
        if (*hash == 0) {
            *hash = checkpoint.kind == COMMAND_SCENE_HASH ? cub_scene_hash(game->scene)
                                                          : cub_game_hash(game);
        }
        demo_compare(demo, &d, &checkpoint, *hash);
    } while (demo_take_checkpoint(demo, &checkpoint));
    return verdict(&d);
}

void cub_recorder_begin(cub_recorder *recorder, cub_sink sink, const char *scene,
                        const cub_scene_options *options, const cub_game *game) {
    *recorder = (cub_recorder){.sink = sink};
    record_header(recorder, scene, options);
    record_scene_hash(recorder, cub_scene_hash(game->scene));
}

bool cub_recorder_add(cub_recorder *recorder, const cub_input *input, const cub_game *game) {
    record_tick(recorder, *input);
    if (recorder->ticks % CHECKPOINT_TICKS == 0) {
        record_game_hash(recorder, cub_game_hash(game));
    }
    return !recorder->failed && recorder->ticks < LIMIT_DEMO_TICKS &&
           recorder->size < LIMIT_FILE_BYTES - ENDING_BYTES;
}

bool cub_recorder_flush(cub_recorder *recorder) {
    record_end_line(recorder);
    return !recorder->failed;
}

bool cub_recorder_end(cub_recorder *recorder, const cub_game *game) {
    if (recorder->repeats > 0 || recorder->ticks == 0) {
        record_game_hash(recorder, cub_game_hash(game));
    }
    return !recorder->failed;
}
