#include "game/mechanisms/lifts.h"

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
