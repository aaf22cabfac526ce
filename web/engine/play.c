#include "play.h"

#include "cub3d_audio.h"

static cub_campaign *campaign;
static cub_game *game;
static cub_pose spawn;

const cub_game *play_game(void) {
    return game;
}

static bool is_same_pose(cub_pose a, cub_pose b) {
    return a.x == b.x && a.y == b.y && a.heading == b.heading;
}

// On failure the old game goes on. An edit that moves the spawn takes the player there.
cub_status FOR_PAGE(load)(const char *path, cub_rules rules, bool keeps_place) {
    cub_campaign *new_campaign;
    cub_game *new_game = NULL;
    cub_status status = cub_campaign_load(path, page_options(rules), NULL, &new_campaign);
    if (status == CUB_OK) {
        status = cub_campaign_start(new_campaign, &new_game);
    }
    const cub_pose new_spawn = new_game ? cub_game_pose(new_game) : spawn;
    if (status == CUB_OK && game && keeps_place && is_same_pose(spawn, new_spawn)) {
        status = cub_game_copy(new_game, game);
        if (status == CUB_OK) {
            status = cub_game_reload(new_game, new_campaign, NULL);
        }
    }
    if (status != CUB_OK) {
        cub_game_destroy(new_game);
        cub_campaign_destroy(new_campaign);
        return status;
    }
    spawn = new_spawn;
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    game = new_game;
    campaign = new_campaign;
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
    const cub_status status = cub_game_travel(game, NULL);
    cub_campaign_trim(campaign, game);
    spawn = cub_game_pose(game);
    return status;
}

static void answer_sound(uint32_t sound, double left, double right) {
    const char *path = cub_scene_sound_path(cub_game_scene(game), sound);
    if (path) {
        answer_record(NULL);
        answer_text("path", path);
        answer_number("left", left);
        answer_number("right", right);
        answer_end();
    }
}

void FOR_PAGE(listen)(void) {
    answer_list("sounds");
    cub_event event;
    for (size_t i = 0; cub_game_event(game, i, &event); i++) {
        if (event.kind == CUB_EVENT_SOUND) {
            answer_sound(event.index, event.left, event.right);
        }
    }
    answer_end();

    answer_list("hums");
    static cub_ambient_sound heard[CUB_MAX_SOUNDS]; // static, since the stack is small
    const size_t count = cub_game_ambient_sounds(game, heard, CUB_MAX_SOUNDS);
    for (size_t i = 0; i < count; i++) {
        answer_sound(heard[i].sound, heard[i].left, heard[i].right);
    }
    answer_end();

    answer_list("music");
    answer_sound(cub_scene_music(cub_game_scene(game)), 1, 1);
    answer_end();
}

// NULL after the last.
const char *FOR_PAGE(sound)(uint32_t index) {
    return cub_scene_sound_path(cub_game_scene(game), index + 1);
}
