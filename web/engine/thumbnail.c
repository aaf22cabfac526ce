// A scene that is loaded by guessing, looked at and dropped: its title, episodes and thumbnail.
#include "internal/preview.h"
#include "level.h"
#include "picture.h"

// A wall that is nearer than this many cells fills the thumbnail.
static const double MIN_VIEW_DISTANCE = 2;

// Loads one level as the 3D view does. The caller destroys both results, even on failure.
static cub_status start_level(const char *path, cub_rules rules, cub_campaign **campaign,
                              cub_game **game) {
    cub_scene_options options = *page_options(rules);
    options.guess = true;
    *game = NULL;
    const cub_status status = cub_preview_load(path, &options, NULL, campaign);
    return status == CUB_OK ? cub_campaign_start(*campaign, game) : status;
}

// The answer is empty if the scene cannot be played, even by guessing.
cub_status FOR_PAGE(title)(const char *path, cub_rules rules) {
    cub_campaign *campaign;
    cub_game *game;
    const cub_status status = start_level(path, rules, &campaign, &game);
    if (status == CUB_OK) {
        answer_text("title", cub_campaign_name(campaign));
        answer_episodes(campaign);
    }
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    return status;
}

static double view_distance(const cub_game *game, const cub_camera *camera) {
    const cub_ray ray = {.x = camera->x, .y = camera->y, .heading = camera->heading};
    cub_ray_hit hit;
    return cub_game_cast_ray(game, &ray, &hit) == CUB_OK ? hit.distance : 0;
}

// The player's camera. If it faces a near wall, it turns to the longest of eight views.
static cub_camera thumbnail_camera(const cub_game *game) {
    cub_camera best = cub_game_camera(game, 0);
    if (view_distance(game, &best) >= MIN_VIEW_DISTANCE) {
        return best;
    }
    cub_camera turned = best;
    for (int i = 1; i < 8; i++) {
        turned.heading += 45;
        if (view_distance(game, &turned) > view_distance(game, &best)) {
            best = turned;
        }
    }
    return best;
}

// The answer is empty if the scene cannot be played, even by guessing.
cub_status FOR_PAGE(thumbnail)(const char *path, cub_rules rules, uint32_t width, uint32_t height) {
    cub_campaign *campaign;
    cub_game *game;
    cub_status status = start_level(path, rules, &campaign, &game);
    if (status == CUB_OK) {
        const cub_camera camera = thumbnail_camera(game);
        status = answer_picture(game, &camera, width, height);
    }
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    return status;
}
