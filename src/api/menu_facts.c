#include "api/menu_facts.h"

#include "api/campaign.h"

static const char *episode_title(const cub_game *game, size_t index) {
    cub_episode listed;
    if (!game->campaign) {
        return index == 0 ? cub_scene_title(game->scene) : NULL;
    }
    return cub_campaign_episode(game->campaign, index, &listed) ? listed.title : NULL;
}

game_facts menu_facts_of(const cub_game *game) {
    const cub_campaign *campaign = game->campaign;
    const cub_phase phase = cub_game_progress(game).phase;
    game_facts facts = {
        .name = campaign ? cub_campaign_name(campaign) : cub_scene_title(game->scene),
        .level_title = cub_scene_title(game->scene),
        .opening = cub_scene_opening(campaign ? campaign->first->scene : game->scene),
        .difficulty = cub_game_difficulty(game),
        .can_save = campaign && phase != CUB_PHASE_DEAD && phase != CUB_PHASE_FINISHED,
        .has_hint = game->scene->hint != NULL,
        .episode_count = 1,
        .game = game,
        .episode_title = episode_title,
        .note = cub_game_note,
    };
    cub_episode listed;
    for (uint32_t i = 0;
         campaign && i < LIMIT_MENU_ITEMS && cub_campaign_episode(campaign, i, &listed); i++) {
        facts.episode_count = i + 1;
        facts.current_episode = listed.is_current ? i : facts.current_episode;
    }
    return facts;
}
