// The public calls for a game's name and its episodes.
#include "api/campaign.h"
#include "api/stored_path.h"

static cub_episode public_episode(cub_campaign *campaign, episode e) {
    const file *first = &campaign->first->source;
    const file f = campaign_inspect(campaign, e.path);
    const char *in_stock = as_stock_path(&campaign->options, e.path, &campaign->memory);
    return (cub_episode){e.title, in_stock ? in_stock : e.path,
                         .is_current = file_is_same(&f, first)};
}

// A list that lacks the first level is another game's, from a legend that this one has borrowed.
cub_status campaign_list_episodes(cub_campaign *campaign) {
    const cub_scene *scene = campaign->first->scene;
    const story *s = &scene->story;
    cub_episode *list = arena_alloc(&campaign->memory, MAX(s->episode_count, 1), sizeof *list);
    if (!list) {
        return CUB_NO_MEMORY;
    }
    bool has_current = false;
    for (uint32_t i = 0; i < s->episode_count; i++) {
        list[i] = public_episode(campaign, s->episodes[i]);
        has_current |= list[i].is_current;
    }
    if (!has_current) {
        const episode alone = {cub_campaign_name(campaign), campaign->first->source.path};
        list[0] = public_episode(campaign, alone);
        list[0].is_current = true;
    }
    campaign->episodes = list;
    campaign->episode_count = has_current ? s->episode_count : 1;
    return campaign->memory.failed ? CUB_NO_MEMORY : CUB_OK;
}

const char *cub_campaign_name(const cub_campaign *campaign) {
    const cub_scene *scene = campaign->first->scene;
    return scene->story.game_name ? scene->story.game_name : scene->title;
}

bool cub_campaign_episode(const cub_campaign *campaign, size_t index, cub_episode *out) {
    if (index < campaign->episode_count) {
        *out = campaign->episodes[index];
    }
    return index < campaign->episode_count;
}
