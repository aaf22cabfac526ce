#include "game/enemies/crowd_dimming.h"

#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/enemies/spatial_hash.h"

enum { MOST_DIMMING = 128, MAX_SAMPLED = 64 };

// The dimming fades out between these distances from the player.
enum { CROWD_RANGE = 5 * CELL / 2, FADED_RANGE = 7 * CELL / 2 };

// It is complete when the one in front is this much nearer.
enum { FULL_GAP = CELL / 3 };

// From 0 at `from` to CELL at `to`, and clamped.
static fixed ramp(fixed at, fixed from, fixed to) {
    const fixed fraction = (at - from) * CELL / (to - from);
    return CLAMP(fraction, 0, CELL);
}

// How far `front` hides what is `distance` from the player in the direction `ahead`, up to CELL.
static fixed cover_by(const cub_game *game, const enemy *front, vec2 ahead, fixed distance) {
    const vec2 offset = vec2_subtract(front->at, player_position(game));
    const fixed depth = vec2_dot(offset, ahead);
    const fixed aside = vec2_dot(offset, (vec2){-ahead.y, ahead.x});
    // One that is very near is drawn smaller.
    const fixed width = enemy_tile(game, front)->size * MIN(depth, CELL) / CELL;
    if (width < CELL / 100) {
        return 0;
    }
    return ramp(distance - vec2_length(offset), 0, FULL_GAP) *
           ramp(MAX(aside, -aside), width * 3 / 5, width * 3 / 10) / CELL;
}

uint8_t crowd_dimming(const cub_game *game, const enemy *e) {
    const vec2 viewer = player_position(game);
    if (!vec2_is_within(e->at, viewer, FADED_RANGE)) {
        return 0;
    }
    const vec2 offset = vec2_subtract(e->at, viewer);
    const fixed distance = MAX(vec2_length(offset), 1);
    const vec2 ahead = vec2_scale(offset, CELL, distance);
    const cell a = vec2_cell(viewer);
    const cell b = vec2_cell(e->at);
    const cell_box between = {{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
    const enemy *near[MAX_SAMPLED];
    const size_t count = spatial_hash_sample(game, cell_box_widen(between, 1), near, MAX_SAMPLED);
    fixed cover = 0;
    for (size_t i = 0; i < count; i++) {
        if (vec2_is_within(near[i]->at, viewer, distance) && !enemy_is_hidden(game, near[i]) &&
            bodies_are_level(near[i]->altitude, e->altitude)) {
            const fixed by_this = cover_by(game, near[i], ahead, distance);
            cover = MAX(cover, by_this);
        }
    }
    return (uint8_t)(cover * ramp(distance, FADED_RANGE, CROWD_RANGE) / CELL * MOST_DIMMING / CELL);
}
