// The public calls that save a game and restore one.
#include "save/save.h"

#include <stdio.h>

#include "api/campaign.h"
#include "api/scene_options.h"
#include "api/stored_path.h"
#include "game/hash.h"
#include "game/hud_view.h"
#include "game/level.h"
#include "game/state_memory.h"
#include "game/validate.h"
#include "sys/default_allocator.h"

cub_status cub_game_save(const cub_game *game, const char *path, cub_sink sink) {
    if (!game || !game->campaign || !sink.write) {
        return CUB_BAD_ARGUMENT;
    }
    arena scratch = {.allocator = game->memory.allocator};
    const char *level = stored_path(&game->campaign->options, path, game->level_path, &scratch);
    const char *scene;
    cub_scene_options options;
    cub_status status = campaign_paths_from(game->campaign, path, &scratch, &scene, &options);
    if (status == CUB_OK) {
        status = !level                                           ? CUB_BAD_ARGUMENT
                 : save_write(game, scene, level, &options, sink) ? CUB_OK
                                                                  : CUB_WRITE_FAILED;
    }
    arena_release(&scratch);
    return status;
}

cub_status cub_save_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_save **save) {
    *save = NULL;
    diag d;
    if (!options_begin(options, report, &d) || !path) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = sys_arena(options ? options->allocator : NULL);
    cub_save *made = arena_alloc(&memory, 1, sizeof *made);
    if (!made) {
        return CUB_NO_MEMORY;
    }
    *made = (cub_save){.memory = memory, .header.storage = &made->memory};
    made->header.options = options_copy(&made->memory, options);
    made->header.source.path = text_copy(&made->memory, span_of(path));
    if (!made->memory.failed) {
        save_read_header(made, &d);
    }
    const cub_status found = diag_verdict(&d);
    const cub_status status = made->memory.failed ? CUB_NO_MEMORY : found;
    if (status == CUB_OK) {
        levels_choose(&made->levels, &made->header.options);
        *save = made;
    } else {
        cub_save_destroy(made);
    }
    return status;
}

void cub_save_destroy(cub_save *save) {
    if (save) {
        arena_release(&save->memory);
    }
}

const char *cub_save_scene_path(const cub_save *save) {
    return save->header.scene;
}

const cub_scene_options *cub_save_options(const cub_save *save) {
    return &save->header.options;
}

cub_save_summary cub_save_summarize(const cub_save *save) {
    return (cub_save_summary){.title = save->title,
                              .level_path = save->level,
                              .level = save->state.level,
                              .ticks = save->state.tick,
                              .difficulty = save->header.difficulty,
                              .is_finished = save->state.phase == CUB_PHASE_FINISHED};
}

static void reject_state(const cub_save *save, const char *part_name, diag *d) {
    char what[80];
    snprintf(what, sizeof what, "what it says of %s is impossible", part_name);
    save_reject(d, place_whole(&save->header.source), what);
}

// These two return false if memory runs out.
static bool resume(const cub_save *save, cub_game *game, diag *d) {
    if (!save_read_records(save, PART_COUNT, game, d)) {
        return true;
    }
    arena scratch = {.allocator = game->memory.allocator};
    const char *fault = validate_game(game, &scratch);
    const bool has_memory = !scratch.failed;
    arena_release(&scratch);
    if (fault && has_memory) {
        reject_state(save, fault, d);
    }
    level_set_previous_title(game, save->previous_title);
    hud_view_update(game);
    return has_memory;
}

// Only the parts that hold the inventory still mean anything.
static bool start_afresh(const cub_save *save, cub_game *game, diag *d) {
    cub_game *saved = game_clone(game);
    if (saved && save_read_records(save, PART_WEAPONS + 1, saved, d)) {
        const char *fault = validate_inventory(saved);
        if (fault) {
            reject_state(save, fault, d);
        } else {
            level_begin_again(game, saved);
            diagnose(d, RULE_SAVE_DIFFERS, save->scene_hash_at,
                     "'%s' has been edited since this save, so that level starts afresh",
                     save->level);
            advise(d, "restore its map and tiles to play on from where the game was saved");
        }
    }
    game_free(saved);
    return saved != NULL;
}

cub_status cub_save_restore(const cub_save *save, cub_campaign *campaign, cub_report *report,
                            cub_game **game) {
    *game = NULL;
    if (!save || !campaign) {
        return CUB_BAD_ARGUMENT;
    }
    const campaign_level *level;
    cub_status status = campaign_find_level(campaign, save->level, report, &level);
    cub_game *made =
        status == CUB_OK ? campaign_allocate_game(campaign, level, save->name_count) : NULL;
    if (!made) {
        return status == CUB_OK ? CUB_NO_MEMORY : status;
    }
    diag d = {.levels = save->levels, .report = report};
    const bool has_memory = hash_scene(level->scene) == save->scene_hash
                                ? resume(save, made, &d)
                                : start_afresh(save, made, &d);
    status = diag_verdict(&d);
    status = has_memory ? status : CUB_NO_MEMORY;
    if (status == CUB_OK) {
        *game = made;
    } else {
        game_free(made);
    }
    return status;
}
