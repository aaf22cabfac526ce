#include "format/check/headroom.h"

static bool is_spawn(const cub_scene *scene, cell c) {
    return cell_equals(c,
                       (cell){(int32_t)(scene->spawn.x / CELL), (int32_t)(scene->spawn.y / CELL)});
}

// What a body that starts in the cell needs above its floor, or 0 if there is none.
static fixed body_height_in(const cub_scene *scene, cell c) {
    const tile *t = scene_tile(scene, c.x, c.y);
    return is_spawn(scene, c) ? CROUCHING_HEIGHT : t->kind == TILE_ENEMY ? STANDING_HEIGHT : 0;
}

static fixed highest_floor(const cub_scene *scene, cell c, cell_heights given) {
    const tile *t = scene_tile(scene, c.x, c.y);
    return given.floor + (tile_is_lift(t) ? t->platform.rises : 0);
}

bool headroom_is_short(const cub_scene *scene, cell c, cell_heights given) {
    return given.ceiling - highest_floor(scene, c, given) < MAX(body_height_in(scene, c), 1);
}

void headroom_reject(loader *l, place where, cell c, cell_heights given) {
    diag *d = &l->diag;
    const fixed floor = highest_floor(l->scene, c, given);
    if (given.ceiling > floor) {
        diagnose(d, RULE_CEILING_LOW, where, "%s starts here, with only %g from floor to ceiling",
                 is_spawn(l->scene, c) ? "the player" : "an enemy",
                 fixed_to_cells(given.ceiling - floor));
        advise(d, "raise the ceiling to %g or more",
               fixed_to_cells(floor + body_height_in(l->scene, c)));
    } else {
        diagnose(d, RULE_CEILING_LOW, where, "this ceiling is at %g, but %s %g",
                 fixed_to_cells(given.ceiling),
                 floor > given.floor ? "the lift below it rises to" : "its floor is at",
                 fixed_to_cells(floor));
        advise(d, "a ceiling counts from 0, not from its floor: raise it, or write a dot for %g",
               fixed_to_cells(floor + CELL));
    }
    guessed(d, "the ceiling is at its default");
}
