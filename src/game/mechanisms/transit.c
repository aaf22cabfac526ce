#include "game/mechanisms/transit.h"

#include "game/events.h"
#include "scene/teleporter.h"

// `who` is 0 for the player, or an enemy's index plus 1. The sound is heard at both ends.
static void announce(cub_game *game, cub_event_kind kind, uint32_t who, cell left, vec2 arrived) {
    const tile *t = scene_tile(game->scene, left.x, left.y);
    events_add(game, kind, t, who, 0);
    events_sound(game, t->sound, vec2_cell_center(left));
    events_sound(game, t->sound, arrived);
}

void transit_carry_player(cub_game *game) {
    const portal *entry = portal_at(game->scene, vec2_cell(player_position(game)));
    if (entry) {
        const world w = game_world(game);
        const portal_transform t = portal_transform_of(&w, entry, 0);
        game->state->shove = portal_turn(&t, game->state->shove);
        player_pass_portal(&game->state->player, &w, entry);
        announce(game, CUB_EVENT_PORTAL, 0, entry->at, player_position(game));
    }
}

void transit_carry_enemy(cub_game *game, enemy *e) {
    const portal *entry = portal_at(game->scene, vec2_cell(e->at));
    if (entry) {
        const world w = game_world(game);
        const portal_transform t = portal_transform_of(&w, entry, 0);
        e->at = portal_carry_through(&w, entry, e->at);
        e->before = portal_carry_behind(&w, entry, e->before);
        e->altitude += (int32_t)t.rise;
        e->drawn_before += (int32_t)t.rise;
        e->seen_through = 0;
        announce(game, CUB_EVENT_PORTAL, enemy_index(game, e) + 1, entry->at, e->at);
    }
}

static bool find_destination(const world *w, cell from, fixed height, cell *to) {
    *to = teleporter_pair(w->scene, from);
    return !cell_equals(*to, from) && world_ceiling(w, *to) - world_floor(w, *to) >= height;
}

bool transit_teleport_player(cub_game *game) {
    const world w = game_world(game);
    player *p = &game->state->player;
    const stance left = p->now;
    cell to;
    if (!find_destination(&w, vec2_cell(left.at), CROUCHING_HEIGHT, &to)) {
        return false;
    }
    const vec2 at = vec2_cell_center(to);
    *p = player_at(&w, (pose){at.x, at.y, left.heading});
    p->now.pitch = p->before.pitch = left.pitch;
    game->state->shove = (vec2){0, 0};
    announce(game, CUB_EVENT_TELEPORT, 0, vec2_cell(left.at), at);
    return true;
}

bool transit_teleport_enemy(cub_game *game, enemy *e) {
    const world w = game_world(game);
    const cell from = vec2_cell(e->at);
    cell to;
    if (!find_destination(&w, from, STANDING_HEIGHT, &to)) {
        return false;
    }
    e->at = e->before = vec2_cell_center(to);
    e->altitude = e->drawn_before = (int32_t)world_floor(&w, to);
    e->climb = e->glide = 0;
    e->sees_player = e->seen_through = 0;
    announce(game, CUB_EVENT_TELEPORT, enemy_index(game, e) + 1, from, e->at);
    return true;
}
