// The public calls for campaigns, and for moving a game from level to level.
#include "api/campaign.h"

#include "api/load_common.h"
#include "api/scene_options.h"
#include "api/stored_path.h"
#include "base/path.h"
#include "game/level.h"
#include "game/state_memory.h"
#include "sys/default_allocator.h"

file campaign_inspect(const cub_campaign *campaign, const char *path) {
    const cub_reader *reader = campaign->options.reader;
    file f = {.path = path};
    reader->inspect(reader->context, path, &f.info);
    return f;
}

// The names must agree too, since a new file may get the identity of one that was deleted.
static const campaign_level *find(const campaign_level *list, const file *wanted) {
    const char *name = path_name(span_of(wanted->path)).start;
    for (; list; list = list->older) {
        const file *f = &list->source;
        if (strcmp(f->path, wanted->path) == 0 ||
            (file_is_same(f, wanted) && span_equals(path_name(span_of(f->path)), name))) {
            return list;
        }
    }
    return NULL;
}

// Takes over the scene. If another thread has added the same level meanwhile, that one is kept.
static cub_status add(cub_campaign *campaign, cub_scene *scene, file f,
                      const campaign_level **level) {
    campaign_level *made = arena_alloc(&scene->memory, 1, sizeof *made);
    f.path = text_copy(&scene->memory, span_of(f.path));
    if (scene->memory.failed) {
        cub_scene_destroy(scene);
        return CUB_NO_MEMORY;
    }
    *made = (campaign_level){scene, f, atomic_load(&campaign->newest)};
    do {
        *level = find(made->older, &f);
        if (*level) {
            cub_scene_destroy(scene);
            return CUB_OK;
        }
    } while (!atomic_compare_exchange_weak(&campaign->newest, &made->older, made));
    *level = made;
    return CUB_OK;
}

cub_status campaign_find_level(cub_campaign *campaign, const char *path, cub_report *report,
                               const campaign_level **level) {
    if (report) {
        report_clear(report);
    }
    const file f = campaign_inspect(campaign, path);
    *level = find(atomic_load(&campaign->newest), &f);
    if (*level) {
        return CUB_OK;
    }
    cub_scene *scene;
    const cub_status status = loading_later_level(path, &campaign->options, report, &scene);
    return status == CUB_OK ? add(campaign, scene, f, level) : status;
}

cub_game *campaign_allocate_game(cub_campaign *campaign, const campaign_level *level,
                                 uint32_t names) {
    cub_game *game = game_allocate(level->scene, names);
    if (game) {
        game->campaign = campaign;
        game->level_path = level->source.path;
    }
    return game;
}

cub_status campaign_paths_from(const cub_campaign *campaign, const char *holder, arena *storage,
                               const char **scene, cub_scene_options *options) {
    *options = campaign->options;
    *scene = stored_path(&campaign->options, holder, campaign->first->source.path, storage);
    bool found = *scene != NULL;
    const char **legends = arena_alloc(storage, options->legend_count, sizeof *legends);
    for (size_t i = 0; legends && found && i < options->legend_count; i++) {
        legends[i] = stored_path(&campaign->options, holder, options->legends[i], storage);
        found = legends[i] != NULL;
    }
    options->legends = legends;
    return storage->failed ? CUB_NO_MEMORY : found ? CUB_OK : CUB_BAD_ARGUMENT;
}

cub_status cub_campaign_load(const char *path, const cub_scene_options *options, cub_report *report,
                             cub_campaign **campaign) {
    *campaign = NULL;
    cub_scene *scene;
    cub_status status = loading_first_level(path, options, report, &scene);
    if (status != CUB_OK) {
        return status;
    }
    arena memory = sys_arena(options ? options->allocator : NULL);
    cub_campaign *made = arena_alloc(&memory, 1, sizeof *made);
    const cub_scene_options copy = options_copy(&memory, options);
    if (!memory.failed && stock_is_named(span_of(path))) {
        const char *whole = stock_expand((stock){copy.reader, copy.stock}, &memory, span_of(path));
        path = whole ? whole : path;
    }
    if (memory.failed) {
        arena_release(&memory);
        cub_scene_destroy(scene);
        return CUB_NO_MEMORY;
    }
    *made = (cub_campaign){.memory = memory, .options = copy};
    status = add(made, scene, campaign_inspect(made, path), &made->first);
    status = status == CUB_OK ? campaign_list_episodes(made) : status;
    if (status == CUB_OK) {
        *campaign = made;
    } else {
        cub_campaign_destroy(made);
    }
    return status;
}

void cub_campaign_destroy(cub_campaign *campaign) {
    if (!campaign) {
        return;
    }
    for (campaign_level *level = atomic_load(&campaign->newest); level;) {
        cub_scene *scene = level->scene;
        level = level->older;
        cub_scene_destroy(scene);
    }
    arena_release(&campaign->memory);
}

void cub_campaign_trim(cub_campaign *campaign, const cub_game *game) {
    campaign_level *newest = atomic_load(&campaign->newest);
    for (campaign_level **link = &newest; *link;) {
        campaign_level *level = *link;
        if (level == campaign->first || (game && level->scene == game->scene)) {
            link = &level->older;
        } else {
            *link = level->older;
            cub_scene_destroy(level->scene);
        }
    }
    atomic_store(&campaign->newest, newest);
}

cub_status cub_campaign_start(cub_campaign *campaign, cub_game **game) {
    *game = campaign ? campaign_allocate_game(campaign, campaign->first, 0) : NULL;
    if (!*game) {
        return campaign ? CUB_NO_MEMORY : CUB_BAD_ARGUMENT;
    }
    level_begin_first(*game);
    return CUB_OK;
}

const char *cub_game_level_path(const cub_game *game) {
    return game->level_path;
}

const char *cub_game_destination(const cub_game *game) {
    const game_state *s = game->state;
    return s->phase == CUB_PHASE_LEAVING ? game_tile(game, s->exit)->exit.next : NULL;
}

// Makes an empty game in the level at `path`, with room for all that the player in `game` has.
static cub_status prepare(const cub_game *game, cub_campaign *campaign, const char *path,
                          cub_report *report, cub_game **next) {
    const campaign_level *level;
    const cub_status status = campaign_find_level(campaign, path, report, &level);
    if (status != CUB_OK) {
        return status;
    }
    *next = campaign_allocate_game(campaign, level, game_name_count(game));
    return *next ? CUB_OK : CUB_NO_MEMORY;
}

cub_status cub_game_travel(cub_game *game, cub_report *report) {
    const char *path = cub_game_destination(game);
    if (!path || !game->campaign) {
        return path ? CUB_BAD_ARGUMENT : CUB_OK;
    }
    cub_game *next;
    const cub_status status = prepare(game, game->campaign, path, report, &next);
    if (status == CUB_OK) {
        level_begin_next(next, game);
        game_replace(game, next);
    }
    return status;
}

cub_status campaign_reload_game(cub_campaign *campaign, cub_game *game, cell shift,
                                cub_report *report) {
    if (!campaign) {
        return CUB_BAD_ARGUMENT;
    }
    const bool is_later = game->campaign && game->level_path != game->campaign->first->source.path;
    cub_game *next;
    const cub_status status = prepare(
        game, campaign, is_later ? game->level_path : campaign->first->source.path, report, &next);
    if (status != CUB_OK) {
        return status;
    }
    level_begin_again(next, game);
    if (!level_keep_player(next, game, shift)) {
        game_free(next);
        return CUB_NO_MEMORY;
    }
    game_replace(game, next);
    return CUB_OK;
}

cub_status cub_game_reload(cub_game *game, cub_campaign *campaign, cub_report *report) {
    return campaign_reload_game(campaign, game, (cell){0, 0}, report);
}
