#include "game/mechanisms/carry_over.h"

#include "game/doors.h"
#include "game/mechanisms/lifts.h"

// Finds where a cell was on the old map, and returns its tile there. NULL if it was off that map.
static const tile *find_old(const cub_game *old, cell c, cell shift, cell *was) {
    const int64_t x = (int64_t)c.x - shift.x;
    const int64_t y = (int64_t)c.y - shift.y;
    if (x < 0 || y < 0 || x >= old->scene->grid.width || y >= old->scene->grid.height) {
        return NULL;
    }
    *was = (cell){(int32_t)x, (int32_t)y};
    return scene_tile(old->scene, was->x, was->y);
}

static void carry_switches(cub_game *game, const cub_game *old, cell shift) {
    const cell_list *switches = &game->scene->mechanisms.switches;
    for (uint32_t i = 0; i < switches->count; i++) {
        cell was;
        const tile *t = find_old(old, switches->cells[i], shift, &was);
        if (t && t->kind == TILE_SWITCH) {
            game->switches[i] =
                old->switches[cell_list_find(&old->scene->mechanisms.switches, was.x, was.y)];
        }
    }
}

// The player can open any other door again.
static void carry_doors(cub_game *game, const cub_game *old, cell shift) {
    const cell_list *doors = &game->scene->doors;
    for (uint32_t i = 0; i < doors->count; i++) {
        const cell c = doors->cells[i];
        cell was;
        const tile *t = find_old(old, c, shift, &was);
        if (t && t->kind == TILE_DOOR && tile_is_receiver(t) && door_was_opened(old, was) &&
            tile_is_receiver(scene_tile(game->scene, c.x, c.y))) {
            const world before = game_world(old);
            door_resume(game, c, world_door_opening(&before, was), door_wants_open(old, was));
        }
    }
}

// One that rests where it started is left as the new version has it, so that an edit of `raised`
// shows. Of several that have become one, the first that has moved decides.
static void carry_lifts(cub_game *game, const cub_game *old, cell shift) {
    const mechanisms *m = &game->scene->mechanisms;
    for (uint32_t i = 0; i < m->lift_cells.count; i++) {
        const cell c = m->lift_cells.cells[i];
        cell was;
        const tile *t = find_old(old, c, shift, &was);
        if (!t || !tile_is_lift(t) || game->lifts[m->lift_of[i]].is_busy) {
            continue;
        }
        const uint32_t index = mechanisms_lift_at(&old->scene->mechanisms, was);
        const lift_state *l = &old->lifts[index];
        if (l->is_busy || l->wants_top != t->platform.is_raised) {
            const fixed top = scene_tile(game->scene, c.x, c.y)->platform.rises;
            const fixed rise = old->lift_rises[index].now;
            lift_resume(game, m->lift_of[i], rise == t->platform.rises ? top : MIN(rise, top),
                        l->wants_top);
        }
    }
}

void mechanisms_carry_over(cub_game *game, const cub_game *old, cell shift) {
    carry_switches(game, old, shift);
    carry_doors(game, old, shift);
    carry_lifts(game, old, shift);
}
