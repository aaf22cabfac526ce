#include "game/mechanisms/lifts.h"

#include "game/events.h"
#include "game/state_memory.h"

void lifts_reset(cub_game *game) {
    const mechanisms *m = &game->scene->mechanisms;
    game_clear_part(game, PART_BUSY_LIFTS);
    game->state->busy_lift_count = 0;
    // Backwards, so that each is left with its first cell.
    for (uint32_t i = m->lift_cells.count; i-- > 0;) {
        const cell c = m->lift_cells.cells[i];
        const platform_def *def = &scene_tile(game->scene, c.x, c.y)->platform;
        const int32_t rise = def->is_raised ? (int32_t)def->rises : 0;
        game->lifts[m->lift_of[i]] = (lift_state){c, .wants_top = def->is_raised};
        game->lift_rises[m->lift_of[i]] = (lift_rise){rise, rise};
    }
}

static const tile *lift_tile(const cub_game *game, const lift_state *l) {
    return scene_tile(game->scene, l->at.x, l->at.y);
}

static int32_t wanted_rise(const cub_game *game, const lift_state *l) {
    return l->wants_top ? (int32_t)lift_tile(game, l)->platform.rises : 0;
}

static void set_moving(cub_game *game, uint32_t index, bool wants_top) {
    lift_state *l = &game->lifts[index];
    const platform_def *def = &lift_tile(game, l)->platform;
    if (!l->is_busy) {
        game->busy_lifts[game->state->busy_lift_count++] = index;
    }
    l->is_busy = true;
    l->wants_top = wants_top;
    l->ticks_left = l->wants_top == def->is_raised ? 0 : ticks_in(def->wait);
}

void lift_reverse(cub_game *game, uint32_t index) {
    set_moving(game, index, !game->lifts[index].wants_top);
}

void lift_resume(cub_game *game, uint32_t index, fixed rise, bool wants_top) {
    set_moving(game, index, wants_top);
    game->lift_rises[index] = (lift_rise){(int32_t)rise, (int32_t)rise};
}

void lift_board(cub_game *game, uint32_t index) {
    const lift_state *l = &game->lifts[index];
    if (game->state->ridden_lift != index + 1 && !tile_is_receiver(lift_tile(game, l))) {
        game->state->ridden_lift = index + 1;
        if (game->lift_rises[index].now == wanted_rise(game, l)) {
            lift_reverse(game, index);
        }
    }
}

// ---- Bodies on lifts ----------------------------------------------------------------------------

// How far the feet of a body move with the lifts' latest step.
static fixed carried_by(const world *w, const collider *body) {
    const footprint f = body_footprint(w, body->at);
    fixed floor = -HEIGHT_SKY;
    fixed floor_before = -HEIGHT_SKY;
    for (const neighbour *n = f.cells; n < f.cells + f.count; n++) {
        if (!n->is_beyond_portal) {
            floor = MAX(floor, n->range.floor);
            floor_before = MAX(floor_before, world_floor_with_lag(w, n->cell, CELL));
        }
    }
    return body->feet == floor_before ? floor - body->feet : MAX(floor - body->feet, 0);
}

// If the lifts' latest step leaves a body no room, takes it back for those that the body overlaps.
// Returns whether there were any.
static bool stop_for(cub_game *game, collider body) {
    const world w = game_world(game);
    body.feet += carried_by(&w, &body);
    if (body_fits(&w, &body)) {
        return false;
    }
    const footprint f = body_footprint(&w, body.at);
    bool any = false;
    for (const neighbour *n = f.cells; n < f.cells + f.count; n++) {
        if (tile_is_lift(scene_tile(game->scene, n->cell.x, n->cell.y))) {
            lift_rise *r = &game->lift_rises[mechanisms_lift_at(&game->scene->mechanisms, n->cell)];
            any |= r->now != r->before;
            r->now = r->before;
        }
    }
    return any;
}

// A sleeping enemy is in the middle of its own cell, which is no lift.
static bool stop_for_any_body(cub_game *game) {
    bool any = stop_for(game, player_collider(&game->state->player));
    for (uint32_t i = 0; i < game->state->awake_count; i++) {
        any |= stop_for(game, enemy_collider(&game->enemies[game->awake[i]]));
    }
    return any;
}

// Corpses and items have no height of their own, and lie on whatever floor their cell has.
static void carry_bodies(cub_game *game) {
    const world w = game_world(game);
    player *p = &game->state->player;
    const collider rider = player_collider(p);
    const fixed rise = carried_by(&w, &rider);
    p->altitude += rise;
    p->now.eye_height += rise;
    for (uint32_t i = 0; i < game->state->awake_count; i++) {
        enemy *e = &game->enemies[game->awake[i]];
        const collider body = enemy_collider(e);
        e->altitude += (int32_t)carried_by(&w, &body);
    }
}

// ---- A tick -------------------------------------------------------------------------------------

static bool move(cub_game *game, uint32_t index) {
    const lift_state *l = &game->lifts[index];
    const int32_t speed =
        (int32_t)((lift_tile(game, l)->platform.speed + CUB_TICKS_PER_SECOND - 1) /
                  CUB_TICKS_PER_SECOND);
    const int32_t wanted = wanted_rise(game, l);
    lift_rise *r = &game->lift_rises[index];
    r->before = r->now;
    r->now = CLAMP(wanted, r->now - speed, r->now + speed);
    return r->now != r->before;
}

// Its wait begins when it stands still and the player has left it. Returns false once it is at
// rest.
static bool announce_or_wait(cub_game *game, uint32_t index) {
    lift_state *l = &game->lifts[index];
    const tile *t = lift_tile(game, l);
    const lift_rise r = game->lift_rises[index];
    if (r.now != r.before && (r.before == 0 || r.before == t->platform.rises)) {
        events_add(game, CUB_EVENT_LIFT, t, index, l->wants_top);
        events_sound(game, t->sound, vec2_cell_center(l->at));
    }
    if (l->ticks_left > 0) {
        const bool is_in_use = r.now != r.before || game->state->ridden_lift == index + 1;
        l->ticks_left = is_in_use ? ticks_in(t->platform.wait) : l->ticks_left - 1;
        l->wants_top = l->ticks_left > 0 ? l->wants_top : t->platform.is_raised;
    }
    return r.now != r.before || r.now != wanted_rise(game, l) || l->ticks_left > 0;
}

void lifts_advance(cub_game *game) {
    const uint32_t count = game->state->busy_lift_count;
    bool any_moved = false;
    for (uint32_t i = 0; i < count; i++) {
        any_moved |= move(game, game->busy_lifts[i]);
    }
    if (any_moved) {
        // Stopping one lift may leave no room for a body that stands on two.
        while (stop_for_any_body(game)) {
        }
        carry_bodies(game);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = game->busy_lifts[i];
        game->busy_lifts[i] = 0;
        game->lifts[index].is_busy = announce_or_wait(game, index);
        if (game->lifts[index].is_busy) {
            game->busy_lifts[kept++] = index;
        }
    }
    game->state->busy_lift_count = kept;
}
