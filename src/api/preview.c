// The calls for a live preview of a level that is being edited.
#include "internal/preview.h"

#include "api/campaign.h"
#include "api/scene_options.h"
#include "diag/report.h"
#include "game/level.h"
#include "sys/default_allocator.h"

cub_status cub_preview_load(const char *path, const cub_scene_options *options, cub_report *report,
                            cub_campaign **campaign) {
    *campaign = NULL;
    arena memory = sys_arena(options ? options->allocator : NULL);
    cub_campaign *made = arena_alloc(&memory, 1, sizeof *made);
    const cub_scene_options copy = options_copy(&memory, options);
    if (memory.failed) {
        arena_release(&memory);
        return CUB_NO_MEMORY;
    }
    *made = (cub_campaign){.memory = memory, .options = copy};
    cub_status status = campaign_find_level(made, path, report, &made->first);
    status = status == CUB_OK ? campaign_list_episodes(made) : status;
    if (status == CUB_OK) {
        *campaign = made;
    } else {
        cub_campaign_destroy(made);
    }
    return status;
}

cub_status cub_preview_travel(cub_game *game, cub_campaign *campaign) {
    if (!cub_game_destination(game)) {
        return CUB_BAD_ARGUMENT;
    }
    cub_campaign *const old = game->campaign;
    game->campaign = campaign;
    const cub_status status = cub_game_travel(game, NULL);
    if (status != CUB_OK) {
        game->campaign = old;
    }
    return status;
}

cub_status cub_preview_reload(cub_game *game, cub_campaign *campaign, int32_t columns,
                              int32_t rows) {
    return campaign_reload_game(campaign, game, (cell){columns, rows}, NULL);
}

void cub_preview_set_episode(cub_game *game, cub_campaign *campaign) {
    game->campaign = campaign;
}

void cub_preview_restart(cub_game *game) {
    if (game->state->level == 1) {
        level_begin_first(game);
    } else {
        game->sound_count = game->event_count = 0;
        level_restart(game);
    }
}

const char *cub_preview_hint(const cub_campaign *campaign) {
    return campaign->first->scene->hint;
}

cub_status cub_preview_set_hint(cub_campaign *campaign, const char *hint) {
    const char *copy = text_copy(&campaign->memory, span_of(hint));
    if (campaign->memory.failed) {
        return CUB_NO_MEMORY;
    }
    campaign->first->scene->hint = copy;
    return CUB_OK;
}

size_t cub_report_guesses(const cub_report *report, const char *code) {
    size_t count = 0;
    for (size_t i = 0; i < report->count; i++) {
        const entry *e = report->entries[i];
        count += e->is_guess && (!code || strcmp(e->finding.code, code) == 0);
    }
    return count;
}
