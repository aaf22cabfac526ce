// A campaign, and the levels that it has loaded.
#pragma once

#include <stdatomic.h>

#include "format/files/file.h"
#include "game/state.h"

// It lives in its scene's arena, and only cub_campaign_trim changes it once it is in the list.
typedef struct campaign_level {
    cub_scene *scene;
    file source;
    struct campaign_level *older;
} campaign_level;

struct cub_campaign {
    arena memory; // holds the campaign itself
    cub_scene_options options;
    const campaign_level *first;
    _Atomic(campaign_level *) newest; // threads only add to this list, so they need no lock
    const char *name;
    cub_episode *episodes;
    size_t episode_count;
};

// Call it once `first` is known. It looks for the episodes' files, but reads none.
cub_status campaign_list_episodes(cub_campaign *campaign);

// The reader's description of a file.
file campaign_inspect(const cub_campaign *campaign, const char *path);

// Finds a level, or loads it. `report` is emptied, and may be NULL.
cub_status campaign_find_level(cub_campaign *campaign, const char *path, cub_report *report,
                               const campaign_level **level);

// As game_allocate.
cub_game *campaign_allocate_game(cub_campaign *campaign, const campaign_level *level,
                                 uint32_t names);

// As cub_game_reload, for a map whose cells have all moved by `shift`.
cub_status campaign_reload_game(cub_campaign *campaign, cub_game *game, cell shift,
                                cub_report *report);

// The paths that a demo or a save at the path `holder` has for the campaign's first level and its
// legends, which are returned in `*options`. They last as long as `storage`.
cub_status campaign_paths_from(const cub_campaign *campaign, const char *holder, arena *storage,
                               const char **scene, cub_scene_options *options);
