// Plays a demo through, as `cub3D replay` does.
#include <inttypes.h>
#include <stdio.h>

#include "page.h"

static cub_status play_through(cub_demo *demo, cub_game *game) {
    cub_status status = cub_demo_verify(demo, game, NULL);
    for (cub_input input; status == CUB_OK && cub_demo_next(demo, &input);) {
        cub_game_step(game, &input);
        status = cub_game_travel(game, NULL);
        if (status == CUB_OK) {
            status = cub_demo_verify(demo, game, NULL);
        }
    }
    char hash[17];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, cub_demo_hash(demo, game));
    answer_text("hash", hash);
    answer_number("ticks", (double)cub_demo_played(demo));
    return status;
}

cub_status FOR_PAGE(replay)(const char *path) {
    cub_demo *demo;
    cub_campaign *campaign = NULL;
    cub_game *game = NULL;
    cub_status status = cub_demo_load(path, page_options(CUB_RULES_DEFAULT), NULL, &demo);
    if (status == CUB_OK) {
        status =
            cub_campaign_load(cub_demo_scene_path(demo), cub_demo_options(demo), NULL, &campaign);
    }
    if (status == CUB_OK) {
        status = cub_demo_start(demo, campaign, NULL, &game);
    }
    if (status == CUB_OK) {
        status = play_through(demo, game);
    }
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    cub_demo_destroy(demo);
    return status;
}
