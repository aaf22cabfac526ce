// The calls for what makes a scene a game: the player's standing, further levels, and sound.
#include "base/macros.h"
#include "cub3d_internal.h"
#include "game/events.h"
#include "game/level.h"

_Static_assert((int)CUB_MOST_SOUNDS >= (int)MOST_SOUNDS, "no sound is left out");

bool cub_scene_is_game(const cub_scene *scene) {
    return scene->is_game;
}

cub_standing cub_game_standing(const cub_game *game) {
    const inventory *has = &game->inventory;
    return (cub_standing){
        .level = game->hud.level,
        .health = has->health,
        .armour = has->armour,
        .ammunition = has->ammo,
        .score = has->score,
        .enemies = game->tally.enemies.of - game->tally.enemies.found,
        .weapon = game->hud.weapon ? has->wielded.letters : NULL,
        .dead = game->hud.progress == PROGRESS_DEAD,
        .finished = game->hud.progress == PROGRESS_FINISHED,
    };
}

const char *cub_game_key(const cub_game *game, size_t index) {
    const label_set *keys = &game->inventory.keys;
    return index < keys->count ? keys->items[index].letters : NULL;
}

const char *cub_game_destination(const cub_game *game) {
    return game->hud.progress == PROGRESS_LEAVING ? game->exit->exit.next : NULL;
}

cub_status cub_game_travel(cub_game **game, cub_scene **scene, const cub_scene_options *options,
                           cub_report *report) {
    if (!cub_game_destination(*game)) {
        return CUB_OK;
    }
    cub_scene *next_scene;
    cub_game *next_game = NULL;
    cub_status status =
        cub_scene_load_later_level(cub_game_destination(*game), options, report, &next_scene);
    if (status == CUB_OK) {
        status = cub_game_create(next_scene, &next_game);
    }
    if (status == CUB_OK && !level_enter(next_game, *game)) {
        status = CUB_NO_MEMORY;
    }
    if (status != CUB_OK) {
        cub_game_destroy(next_game);
        cub_scene_destroy(next_scene);
        return status;
    }
    cub_game_destroy(*game);
    cub_scene_destroy(*scene);
    *game = next_game;
    *scene = next_scene;
    return CUB_OK;
}

const char *cub_scene_sound(const cub_scene *scene, uint32_t id) {
    return id > 0 && id <= scene->sound_count ? scene->sounds[id - 1] : NULL;
}

uint32_t cub_scene_music(const cub_scene *scene) {
    return scene->music;
}

size_t cub_game_sounds(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]) {
    const size_t count = game->noise_count;
    for (size_t i = 0; i < count; i++) {
        sounds[i].id = game->noises[i].sound;
        events_hear(game, game->noises[i].at, &sounds[i].left, &sounds[i].right);
    }
    return count;
}

size_t cub_game_hums(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]) {
    const cell_list *hums = &game->scene->hums;
    const cell_box near = vec2_box(game->player.now.at, EARSHOT);
    size_t count = 0;
    for (uint32_t i = cell_list_next_in(hums, near, 0); i < hums->count;
         i = cell_list_next_in(hums, near, i + 1)) {
        const cell c = hums->cells[i];
        cub_sound heard = {.id = scene_tile(game->scene, c.x, c.y)->sound};
        events_hear(game, vec2_cell_center(c), &heard.left, &heard.right);
        size_t slot = 0;
        while (slot < count && sounds[slot].id != heard.id) {
            slot++;
        }
        if (slot < count) {
            sounds[slot].left = MAX(sounds[slot].left, heard.left);
            sounds[slot].right = MAX(sounds[slot].right, heard.right);
        } else if (heard.left + heard.right > 0) {
            sounds[count++] = heard;
        }
    }
    return count;
}
