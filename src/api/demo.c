// The public calls that play a demo.
#include "demo/demo.h"
#include "api/scene_options.h"
#include "game/hash_v1.h"
#include "sys/default_allocator.h"

static cub_status load(cub_demo *demo, const char *path, const cub_scene_options *options,
                       diag *d) {
    header *h = &demo->header;
    h->storage = &demo->memory;
    h->options = options_copy(h->storage, options);
    h->source.path = text_copy(h->storage, span_of(path));
    if (!demo->memory.failed) {
        demo_load(demo, d);
    }
    const cub_status found = diag_verdict(d);
    if (demo->memory.failed || found != CUB_OK) {
        return demo->memory.failed ? CUB_NO_MEMORY : found;
    }
    return h->from ? cub_save_load(h->from, &h->options, d->report, &demo->save) : CUB_OK;
}

cub_status cub_demo_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_demo **demo) {
    *demo = NULL;
    diag d;
    if (!options_begin(options, report, &d) || !path) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = sys_arena(options ? options->allocator : NULL);
    cub_demo *made = arena_alloc(&memory, 1, sizeof *made);
    if (!made) {
        return CUB_NO_MEMORY;
    }
    *made = (cub_demo){.memory = memory, .levels = d.levels};
    const cub_status status = load(made, path, options, &d);
    if (status == CUB_OK) {
        *demo = made;
    } else {
        cub_demo_destroy(made);
    }
    return status;
}

void cub_demo_destroy(cub_demo *demo) {
    if (demo) {
        cub_save_destroy(demo->save);
        arena_release(&demo->memory);
    }
}

const char *cub_demo_scene_path(const cub_demo *demo) {
    return demo->save ? cub_save_scene_path(demo->save) : demo->header.scene;
}

const cub_scene_options *cub_demo_options(const cub_demo *demo) {
    return demo->save ? cub_save_options(demo->save) : &demo->header.options;
}

cub_status cub_demo_start(const cub_demo *demo, cub_campaign *campaign, cub_report *report,
                          cub_game **game) {
    if (demo->save) {
        return cub_save_restore(demo->save, campaign, report, game);
    }
    const cub_status status = cub_campaign_start(campaign, game);
    return status == CUB_OK ? cub_game_set_difficulty(*game, demo->header.difficulty) : status;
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

uint64_t cub_demo_hash(const cub_demo *demo, const cub_game *game) {
    return demo->header.version == 1 ? hash_v1_game(game) : cub_game_hash(game);
}

static uint64_t scene_hash(const cub_demo *demo, const cub_scene *scene) {
    return demo->header.version == 1 ? hash_v1_scene(scene) : cub_scene_hash(scene);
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
            *hash = checkpoint.kind == COMMAND_SCENE_HASH ? scene_hash(demo, game->scene)
                                                          : cub_demo_hash(demo, game);
        }
        demo_compare(demo, &d, &checkpoint, *hash, cub_game_level_path(game));
    } while (demo_take_checkpoint(demo, &checkpoint));
    return diag_verdict(&d);
}
