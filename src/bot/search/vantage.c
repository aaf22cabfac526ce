#include "bot/search/vantage.h"

#include "game/player/reach.h"
#include "game/state_memory.h"

enum {
    GOOD_RANGE = 7 * CELL,
    ENOUGH_PLACES = 64,
    COST_OF_RANGE = 2 * COST_OF_CELL, // for each cell beyond a good one
    COST_OF_BURNING = 100 * COST_OF_CELL,
};

static void put_player(sandbox *w, vec2 at, fixed heading) {
    const world there = game_world(w->scratch);
    w->scratch->state->player = player_at(&there, (pose){at.x, at.y, heading});
}

// Makes the scratch game as the game will be once the doors and lifts on the move have arrived.
static void foresee(sandbox *w) {
    cub_game *future = w->scratch;
    game_copy(future, w->game);
    for (uint32_t i = 0; i < future->state->busy_door_count; i++) {
        const uint32_t index = future->busy_doors[i];
        const int32_t opening = future->doors[index].wants_open ? CELL : 0;
        future->door_openings[index] = (door_opening){opening, opening};
    }
    for (uint32_t i = 0; i < future->state->busy_lift_count; i++) {
        const lift_state *l = &future->lifts[future->busy_lifts[i]];
        const int32_t rise =
            l->wants_top ? (int32_t)tile_at(future->scene, l->at)->platform.rises : 0;
        future->lift_rises[future->busy_lifts[i]] = (lift_rise){rise, rise};
    }
}

static void set_lift(sandbox *w, cell c, fixed floor) {
    const int32_t rise = (int32_t)(floor - scene_heights(w->game->scene, c).floor);
    w->scratch->lift_rises[lift_index(w->game, c)] = (lift_rise){rise, rise};
}

// A lift with no channel takes whoever boards it away from home.
static bool can_fire_from(sandbox *w, uint32_t node, uint32_t quarry, fixed range,
                          line_of_fire *line) {
    const cell c = w->nav.graph.cells[node];
    const tile *t = tile_at(w->game->scene, c);
    const world future = game_world(w->scratch);
    const fixed floor = world_floor(&future, c);
    if (tile_is_free_lift(t)) {
        const floor_span ends = traversal_floor_span(w->game, c);
        set_lift(w, c, t->platform.is_raised ? ends.low : ends.high);
    }
    put_player(w, vec2_cell_center(c), 0);
    const bool can = combat_find_line(w->scratch, quarry, range, line);
    if (tile_is_free_lift(t)) {
        set_lift(w, c, floor);
    }
    return can;
}

static uint32_t add_places_within(sandbox *w, uint32_t quarry, fixed range, cost_field *field) {
    const nav_graph *g = &w->nav.graph;
    const vec2 target = w->game->enemies[quarry].at;
    const bool has_portals = g->scene->mechanisms.portal_cells.count > 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < w->from_player.reached_count && count < ENOUGH_PLACES; i++) {
        const uint32_t node = w->from_player.reached[i];
        const tile *t = tile_at(g->scene, g->cells[node]);
        if (t->kind == TILE_EXIT || cell_equals(g->cells[node], vec2_cell(target)) ||
            (!has_portals && !vec2_is_within(nav_center(g, node), target, range + CELL))) {
            continue;
        }
        line_of_fire line;
        if (can_fire_from(w, node, quarry, range, &line)) {
            const fixed beyond = MAX(line.distance - GOOD_RANGE, 0) * COST_OF_RANGE / CELL;
            cost_field_add_source(field, node,
                                  (uint32_t)beyond + (tile_is_harmful(t) ? COST_OF_BURNING : 0u));
            count += beyond == 0 && !tile_is_harmful(t) ? 1u : 0u;
        }
    }
    return (uint32_t)field->heap_count;
}

static void add_nearest_place(const sandbox *w, vec2 target, cost_field *field) {
    const nav_graph *g = &w->nav.graph;
    uint32_t nearest = NO_NODE;
    fixed least = INT64_MAX;
    for (uint32_t i = 0; i < w->from_player.reached_count; i++) {
        const uint32_t node = w->from_player.reached[i];
        const fixed distance = vec2_rough_length(vec2_subtract(nav_center(g, node), target));
        if (distance < least && !tile_is_trigger(tile_at(g->scene, g->cells[node]))) {
            nearest = node;
            least = distance;
        }
    }
    cost_field_add_source(field, nearest, 0);
}

void vantage_add_firing_places(sandbox *w, uint32_t quarry, bool closes_in, cost_field *field) {
    const enemy *e = &w->game->enemies[quarry];
    const fixed reach = combat_reach(w->game);
    foresee(w);
    const fixed range = closes_in ? MIN(reach, CLOSE_RANGE - BODY_RADIUS) : reach;
    if (range > 0 && add_places_within(w, quarry, range, field) > 0) {
        return;
    }
    // It comes once it has seen or heard the player. And ammunition may be found on the way.
    const fixed sight = enemy_tile(w->game, e)->enemy.sight;
    if (range == 0 || enemy_tile(w->game, e)->enemy.speed == 0 ||
        add_places_within(w, quarry, MIN(sight, LONGEST_RANGE), field) == 0) {
        add_nearest_place(w, e->at, field);
    }
}

bool vantage_can_attack(sandbox *w, uint32_t quarry) {
    const fixed reach = combat_reach(w->game);
    foresee(w);
    cost_field_clear(&w->to_supply);
    return reach > 0 && add_places_within(w, quarry, reach, &w->to_supply) > 0;
}

bool vantage_reaches_switch(sandbox *w, cell target, uint32_t node, vec2 point) {
    const cell c = w->nav.graph.cells[node];
    const floor_span heights = traversal_floor_span(w->game, c);
    const fixed heading = heading_of(vec2_subtract(vec2_cell_center(target), point));
    const bool is_lift = tile_is_lift(tile_at(w->game->scene, c));
    bool reaches = false;
    for (int i = 0; i <= is_lift && !reaches; i++) {
        if (is_lift) {
            set_lift(w, c, i ? heights.high : heights.low);
        }
        put_player(w, point, heading);
        cell found;
        reaches = reach_find(w->scratch, &found) && cell_equals(found, target);
    }
    if (is_lift) {
        w->scratch->lift_rises[lift_index(w->game, c)] =
            w->game->lift_rises[lift_index(w->game, c)];
    }
    return reaches;
}
