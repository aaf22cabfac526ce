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
    campaign->name = s->game_name ? s->game_name : scene->title;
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
    return campaign->name;
}

bool cub_campaign_episode(const cub_campaign *campaign, size_t index, cub_episode *out) {
    if (index < campaign->episode_count) {
        *out = campaign->episodes[index];
    }
    return index < campaign->episode_count;
}

// An episode is loaded by the path in the list, or by one in a save that leads to the same file.
static bool is_first_level(const cub_campaign *campaign, const char *path) {
    arena scratch = {.allocator = campaign->memory.allocator};
    if (stock_is_named(span_of(path))) {
        const stock from = {campaign->options.reader, campaign->options.stock};
        path = stock_expand(from, &scratch, span_of(path));
    }
    const file f = path ? campaign_inspect(campaign, path) : (file){0};
    const bool is_same = path && file_is_same(&f, &campaign->first->source);
    arena_release(&scratch);
    return is_same;
}

bool cub_campaign_should_join(const cub_campaign *campaign, const cub_campaign *game) {
    bool is_listed = false;
    bool differs =
        campaign->episode_count != game->episode_count || strcmp(campaign->name, game->name) != 0;
    for (size_t i = 0; i < game->episode_count; i++) {
        is_listed |= is_first_level(campaign, game->episodes[i].path);
        differs = differs || strcmp(campaign->episodes[i].title, game->episodes[i].title) != 0;
    }
    return is_listed && differs && game->episode_count > 1;
}

cub_status cub_campaign_join(cub_campaign *campaign, const cub_campaign *game) {
    if (!cub_campaign_should_join(campaign, game)) {
        return CUB_OK;
    }
    arena *memory = &campaign->memory;
    const char *name = text_copy(memory, span_of(game->name));
    cub_episode *list = arena_alloc(memory, game->episode_count, sizeof *list);
    for (size_t i = 0; list && i < game->episode_count; i++) {
        const cub_episode *e = &game->episodes[i];
        list[i] =
            (cub_episode){text_copy(memory, span_of(e->title)), text_copy(memory, span_of(e->path)),
                          .is_current = is_first_level(campaign, e->path)};
    }
    if (memory->failed) {
        return CUB_NO_MEMORY;
    }
    campaign->name = name;
    campaign->episodes = list;
    campaign->episode_count = game->episode_count;
    return CUB_OK;
}
