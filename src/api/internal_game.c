// The calls of internal/game.h that the public API can do too.
#include "cub3d_internal.h"
#include "game/block.h"
#include "game/events.h"
#include "game/level.h"

_Static_assert((int)CUB_MOST_SOUNDS >= (int)MOST_SOUNDS, "no sound is left out");

cub_standing cub_game_standing(const cub_game *game) {
    const cub_player p = cub_game_player(game);
    const cub_progress so_far = cub_game_progress(game);
    return (cub_standing){
        .level = so_far.level,
        .health = p.health,
        .armour = p.armour,
        .ammunition = p.ammunition,
        .score = p.score,
        .enemies = so_far.tally.enemies - so_far.tally.enemies_killed,
        .weapon = p.weapon,
        .dead = so_far.phase == CUB_PHASE_DEAD,
        .finished = so_far.phase == CUB_PHASE_FINISHED,
    };
}

cub_status cub_game_inherit(cub_game *game, const cub_game *old) {
    cub_game *next = game_allocate(game->scene, game_name_count(old));
    if (!next) {
        return CUB_NO_MEMORY;
    }
    level_begin_again(next, old);
    if (!level_keep_player(next, old)) {
        game_free(next);
        return CUB_NO_MEMORY;
    }
    game_replace(game, next);
    return CUB_OK;
}

cub_status cub_game_travel_with_scene(cub_game **game, cub_scene **scene,
                                      const cub_scene_options *options, cub_report *report) {
    const char *path = cub_game_destination(*game);
    if (!path) {
        return CUB_OK;
    }
    cub_scene *next_scene;
    const cub_status status = cub_scene_load_later_level(path, options, report, &next_scene);
    cub_game *next = next_scene ? game_allocate(next_scene, game_name_count(*game)) : NULL;
    if (!next) {
        cub_scene_destroy(next_scene);
        return status == CUB_OK ? CUB_NO_MEMORY : status;
    }
    level_begin_next(next, *game);
    cub_game_destroy(*game);
    cub_scene_destroy(*scene);
    *game = next;
    *scene = next_scene;
    return CUB_OK;
}

static cub_sound in_bytes(uint32_t id, double left, double right) {
    return (cub_sound){id, (uint8_t)(left * FULL_VOLUME + 0.5),
                       (uint8_t)(right * FULL_VOLUME + 0.5)};
}

size_t cub_game_sounds(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]) {
    size_t count = 0;
    cub_event e;
    for (size_t i = 0; cub_game_event(game, i, &e); i++) {
        if (e.kind == CUB_EVENT_SOUND) {
            sounds[count++] = in_bytes(e.index, e.left, e.right);
        }
    }
    return count;
}

size_t cub_game_hums(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]) {
    cub_ambient_sound heard[CUB_MOST_SOUNDS];
    const size_t count = cub_game_ambient_sounds(game, heard, CUB_MOST_SOUNDS);
    for (size_t i = 0; i < count; i++) {
        sounds[i] = in_bytes(heard[i].sound, heard[i].left, heard[i].right);
    }
    return count;
}
