#include "game/mechanisms/channels.h"

#include "game/doors.h"
#include "game/events.h"
#include "game/mechanisms/lifts.h"

static bool has_pulsed(const cub_game *game, const label *channel) {
    for (const event *e = game->events; e < game->events + game->event_count; e++) {
        if (e->kind == CUB_EVENT_PULSE && label_equals(&game_tile(game, e->tile)->sends, channel)) {
            return true;
        }
    }
    return false;
}

static bool receives(const cub_scene *scene, cell c, const label *channel) {
    return label_equals(&scene_tile(scene, c.x, c.y)->receives, channel);
}

void channel_send(cub_game *game, const tile *sender) {
    const cub_scene *scene = game->scene;
    const label *channel = &sender->sends;
    if (!label_is_set(channel) || has_pulsed(game, channel)) {
        return;
    }
    events_add(game, CUB_EVENT_PULSE, sender, 0, 0);
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        if (receives(scene, scene->doors.cells[i], channel)) {
            door_open_for_player(game, scene->doors.cells[i]);
        }
    }
    for (uint32_t i = 0; i < scene->mechanisms.lift_count; i++) {
        if (receives(scene, game->lifts[i].at, channel)) {
            lift_reverse(game, i);
        }
    }
}

void switch_use(cub_game *game, cell c) {
    const tile *t = scene_tile(game->scene, c.x, c.y);
    bool *is_on = &game->switches[cell_list_find(&game->scene->mechanisms.switches, c.x, c.y)];
    *is_on = !*is_on;
    events_sound(game, t->sound, vec2_cell_center(c));
    channel_send(game, t);
}
