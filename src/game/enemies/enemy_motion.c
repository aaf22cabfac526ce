#include "game/enemies/enemy_motion.h"

#include "game/mechanisms/transit.h"

// One that flies has chosen its climb for this tick, and does not fall.
static void rise_and_fall(const cub_game *game, enemy *e, bool was_on_floor) {
    const world w = game_world(game);
    const height_range room = body_range(&w, e->at);
    const bool flies = tile_flies(enemy_tile(game, e));
    vertical_motion m = {e->altitude, e->climb, e->glide};
    m = vertical_take_step(m, room.floor, was_on_floor && !flies);
    m = vertical_fall(m, room, STANDING_HEIGHT);
    e->altitude = (int32_t)m.altitude;
    e->climb = flies ? 0 : (int32_t)m.climb;
    e->glide = (int32_t)m.glide;
}

void enemy_motion_finish(cub_game *game, enemy *e) {
    const world w = game_world(game);
    const bool was_on_floor = e->altitude == body_range(&w, e->before).floor;
    e->drawn_before = e->altitude + e->glide;
    if (!cell_equals(vec2_cell(e->before), vec2_cell(e->at))) {
        e->has_stepped = false;
        transit_carry_enemy(game, e);
    }
    rise_and_fall(game, e, was_on_floor);
    const cell c = vec2_cell(e->at);
    if (!e->has_stepped && tile_is_teleporter(scene_tile(game->scene, c.x, c.y)) &&
        e->altitude == world_floor(&w, c)) {
        e->has_stepped = true;
        transit_teleport_enemy(game, e);
    }
}
