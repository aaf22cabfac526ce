#include "game/doors.h"

#include "base/macros.h"
#include "game/events.h"
#include "game/state_memory.h"

enum { SPEED = CELL / 40 };

void doors_reset(cub_game *game) {
    game_clear_part(game, PART_DOOR_OPENINGS);
    game_clear_part(game, PART_DOORS);
    game_clear_part(game, PART_BUSY_DOORS);
    game->state->busy_door_count = 0;
}

uint32_t door_index(const cub_game *game, cell c) {
    return cell_list_find(&game->scene->doors, c.x, c.y);
}

bool door_was_opened(const cub_game *game, cell c) {
    return game->doors[door_index(game, c)].was_opened;
}

bool door_lets_pass(const cub_game *game, cell c) {
    const world w = game_world(game);
    return world_door_lets_pass(&w, c);
}

bool door_wants_open(const cub_game *game, cell c) {
    return game->doors[door_index(game, c)].wants_open;
}

static void set_moving(cub_game *game, cell c, bool open) {
    const uint32_t index = door_index(game, c);
    if (!game->doors[index].is_busy) {
        game->busy_doors[game->state->busy_door_count++] = index;
    }
    const uint32_t ticks = ticks_in(scene_tile(game->scene, c.x, c.y)->door.wait);
    // One tick more, since this one counts too.
    game->doors[index] =
        (door){ticks > 0 ? ticks + 1 : 0, .wants_open = open, .is_busy = true, .was_opened = true};
}

void door_open(cub_game *game, cell c) {
    set_moving(game, c, true);
}

void door_open_for_player(cub_game *game, cell c) {
    const tile *t = scene_tile(game->scene, c.x, c.y);
    if (t->secret && !door_was_opened(game, c)) {
        game->state->tally.secrets.found++;
        events_add(game, CUB_EVENT_SECRET, t, door_index(game, c), 0);
        events_cue(game, CUE_SECRET);
        events_message(game, MESSAGE_SECRET, NULL);
    }
    door_open(game, c);
}

void door_open_at_once(cub_game *game, cell c) {
    set_moving(game, c, true);
    game->door_openings[door_index(game, c)] = (door_opening){CELL, CELL};
}

void door_shut(cub_game *game, cell c) {
    set_moving(game, c, false);
}

void door_resume(cub_game *game, cell c, fixed opening, bool wants_open) {
    game->state->tally.secrets.found += scene_tile(game->scene, c.x, c.y)->secret;
    set_moving(game, c, wants_open);
    game->door_openings[door_index(game, c)] = (door_opening){(int32_t)opening, (int32_t)opening};
}

// Returns false once the door has come to rest.
static bool advance(door *d, door_opening *o) {
    if (d->wants_open && o->now == CELL && d->ticks_left > 0 && --d->ticks_left == 0) {
        d->wants_open = false;
    }
    o->before = o->now;
    o->now = d->wants_open ? MIN(o->now + SPEED, CELL) : MAX(o->now - SPEED, 0);
    return o->now != o->before || (d->wants_open && d->ticks_left > 0);
}

static void announce(cub_game *game, uint32_t index) {
    const door_opening o = game->door_openings[index];
    if (o.now != o.before && (o.before == 0 || o.before == CELL)) {
        const cell c = game->scene->doors.cells[index];
        const tile *t = scene_tile(game->scene, c.x, c.y);
        events_add(game, o.before == 0 ? CUB_EVENT_DOOR_OPENS : CUB_EVENT_DOOR_SHUTS, t, index, 0);
        events_sound(game, t->sound, vec2_cell_center(c));
    }
}

void doors_advance(cub_game *game) {
    const uint32_t count = game->state->busy_door_count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = game->busy_doors[i];
        door *d = &game->doors[index];
        d->is_busy = advance(d, &game->door_openings[index]);
        announce(game, index);
        game->busy_doors[kept] = index;
        kept += d->is_busy;
    }
    game->state->busy_door_count = kept;
}

// Part of the body may be through a portal, in a door beyond it.
static void hold_open(cub_game *game, vec2 body, cell overlapped) {
    const world w = game_world(game);
    const cell c = world_neighbour(&w, vec2_cell(body), overlapped).cell;
    if (scene_tile(game->scene, c.x, c.y)->kind == TILE_DOOR && door_lets_pass(game, c)) {
        door_open(game, c);
    }
}

void doors_hold_open(cub_game *game, vec2 body) {
    const cub_scene *scene = game->scene;
    if (scene->doors.count == 0) {
        return;
    }
    const cell own = vec2_cell(body);
    const vec2 offset = vec2_subtract(body, vec2_cell_center(own));
    const fixed inner = CELL / 2 - BODY_RADIUS;
    for (int32_t y = own.y + (offset.y > inner); y >= own.y - (offset.y < -inner); y--) {
        for (int32_t x = own.x + (offset.x > inner); x >= own.x - (offset.x < -inner); x--) {
            const tile_kind kind = scene_tile(scene, x, y)->kind;
            if ((kind == TILE_DOOR || kind == TILE_PORTAL) && body_overlaps(body, (cell){x, y})) {
                hold_open(game, body, (cell){x, y});
            }
        }
    }
}
