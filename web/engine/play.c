#include "play.h"

static cub_scene *scene;
static cub_game *game;
static const cub_scene_options *options;
static cub_pose spawn;

const cub_game *play_game(void) {
    return game;
}

static bool is_same_pose(cub_pose a, cub_pose b) {
    return a.x == b.x && a.y == b.y && a.heading == b.heading;
}

// On failure the old game goes on. An edit that moves the spawn takes the player there.
cub_status FOR_PAGE(load)(const char *path, cub_rules rules, bool keeps_place) {
    cub_scene *new_scene;
    cub_game *new_game = NULL;
    cub_status status = cub_scene_load(path, page_options(rules), NULL, &new_scene);
    if (status == CUB_OK) {
        status = cub_game_create(new_scene, &new_game);
    }
    const cub_pose new_spawn = new_game ? cub_game_pose(new_game) : spawn;
    if (status == CUB_OK && game && keeps_place && is_same_pose(spawn, new_spawn)) {
        status = cub_game_inherit(new_game, game);
    }
    if (status != CUB_OK) {
        cub_game_destroy(new_game);
        cub_scene_destroy(new_scene);
        return status;
    }
    spawn = new_spawn;
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    game = new_game;
    scene = new_scene;
    options = page_options(rules);
    return CUB_OK;
}

// The angles are in degrees, and the stick is from -1 to 1.
void FOR_PAGE(step)(uint32_t buttons, double turn, double look, double advance, double sidestep) {
    cub_game_step(game, &(cub_input){.buttons = buttons,
                                     .turn = (int32_t)(turn * CUB_UNIT),
                                     .look = (int32_t)(look * CUB_UNIT),
                                     .advance = (int32_t)(advance * CUB_UNIT),
                                     .sidestep = (int32_t)(sidestep * CUB_UNIT)});
}

const char *FOR_PAGE(destination)(void) {
    return cub_game_destination(game);
}

cub_status FOR_PAGE(travel)(void) {
    const cub_status status = cub_game_travel(&game, &scene, options, NULL);
    spawn = cub_game_pose(game);
    return status;
}

static void answer_sounds(const char *key, const cub_sound *sounds, size_t count) {
    answer_list(key);
    for (size_t i = 0; i < count; i++) {
        if (cub_scene_sound(scene, sounds[i].id)) {
            answer_record(NULL);
            answer_text("path", cub_scene_sound(scene, sounds[i].id));
            answer_number("left", sounds[i].left / 255.0);
            answer_number("right", sounds[i].right / 255.0);
            answer_end();
        }
    }
    answer_end();
}

void FOR_PAGE(listen)(void) {
    cub_sound sounds[CUB_MOST_SOUNDS];
    answer_sounds("sounds", sounds, cub_game_sounds(game, sounds));
    answer_sounds("hums", sounds, cub_game_hums(game, sounds));
    answer_sounds("music", &(cub_sound){cub_scene_music(scene), 255, 255}, 1);
}

// NULL after the last.
const char *FOR_PAGE(sound)(uint32_t index) {
    return cub_scene_sound(scene, index + 1);
}
