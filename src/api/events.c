// The public calls for the events of a tick, and for sounds.
#include "game/events.h"
#include "base/macros.h"
#include "game/item_list.h"

static void hear(const cub_game *game, vec2 at, double *left, double *right) {
    uint8_t volumes[2];
    events_hear(game, at, &volumes[0], &volumes[1]);
    *left = (double)volumes[0] / FULL_VOLUME;
    *right = (double)volumes[1] / FULL_VOLUME;
}

static cub_event event_at(cub_event_kind kind, vec2 at, fixed z, uint32_t index) {
    return (cub_event){kind, .index = index, .x = fixed_to_cells(at.x), .y = fixed_to_cells(at.y),
                       .z = fixed_to_cells(z)};
}

static cub_event event_on_floor(const cub_game *game, cub_event_kind kind, vec2 at,
                                uint32_t index) {
    const world w = game_world(game);
    return event_at(kind, at, world_floor(&w, vec2_cell(at)), index);
}

static cub_event event_at_enemy(const cub_game *game, const event *e, uint32_t enemy_number) {
    const enemy *who = &game->enemies[enemy_number];
    return event_at(e->kind, who->at, enemy_altitude(game, who), e->index);
}

// A tick keeps only the index of what an event is about, and the rest is worked out here.
static cub_event locate(const cub_game *game, const event *e) {
    const cub_event_kind kind = e->kind;
    const cub_event at_player = event_at(kind, player_position(game), player_altitude(game), 0);
    switch (kind) {
    case CUB_EVENT_PICKUP:
        return event_on_floor(game, kind, items_get(game, e->index).at, e->index);
    case CUB_EVENT_ENEMY_HIT:
    case CUB_EVENT_ENEMY_DEATH:
    case CUB_EVENT_PLAYER_HIT:
    case CUB_EVENT_PLAYER_DEATH:
        return game_tile(game, e->tile)->kind == TILE_ENEMY ? event_at_enemy(game, e, e->index)
                                                            : at_player;
    case CUB_EVENT_TELEPORT:
    case CUB_EVENT_PORTAL:
        return e->index > 0 ? event_at_enemy(game, e, e->index - 1) : at_player;
    case CUB_EVENT_DOOR_OPENS:
    case CUB_EVENT_DOOR_SHUTS:
    case CUB_EVENT_DOOR_LOCKED:
    case CUB_EVENT_SECRET:
        return event_on_floor(game, kind, vec2_cell_center(game->scene->doors.cells[e->index]), 0);
    case CUB_EVENT_LIFT:
        return event_on_floor(game, kind, vec2_cell_center(game->lifts[e->index].at), 0);
    default:
        return at_player;
    }
}

size_t cub_game_event_count(const cub_game *game) {
    return (size_t)game->event_count + game->sound_count;
}

bool cub_game_event(const cub_game *game, size_t index, cub_event *out) {
    if (index < game->event_count) {
        const event *e = &game->events[index];
        *out = locate(game, e);
        out->tile = e->tile;
        out->amount = e->amount;
    } else if (index < cub_game_event_count(game)) {
        const sound_event *s = &game->sounds[index - game->event_count];
        *out = event_on_floor(game, CUB_EVENT_SOUND, s->at, s->sound);
        hear(game, s->at, &out->left, &out->right);
    }
    return index < cub_game_event_count(game);
}

size_t cub_game_ambient_sounds(const cub_game *game, cub_ambient_sound *sounds, size_t capacity) {
    const cell_list *sources = &game->scene->ambient_sources;
    const cell_box near = vec2_box(player_position(game), EARSHOT);
    size_t count = 0;
    for (uint32_t i = cell_list_next_in(sources, near, 0); i < sources->count;
         i = cell_list_next_in(sources, near, i + 1)) {
        const cell c = sources->cells[i];
        cub_ambient_sound heard = {.sound = scene_tile(game->scene, c.x, c.y)->sound};
        hear(game, vec2_cell_center(c), &heard.left, &heard.right);
        size_t slot = 0;
        while (slot < count && sounds[slot].sound != heard.sound) {
            slot++;
        }
        if (slot < count) {
            sounds[slot].left = MAX(sounds[slot].left, heard.left);
            sounds[slot].right = MAX(sounds[slot].right, heard.right);
        } else if (heard.left + heard.right > 0 && count < capacity) {
            sounds[count++] = heard;
        }
    }
    return count;
}

uint32_t cub_scene_sound_count(const cub_scene *scene) {
    return scene->sound_count;
}

const char *cub_scene_sound_path(const cub_scene *scene, uint32_t sound) {
    return sound > 0 && sound <= scene->sound_count ? scene->sounds[sound - 1] : NULL;
}

uint32_t cub_scene_music(const cub_scene *scene) {
    return scene->music;
}
