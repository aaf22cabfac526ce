// The sounds of the game that the page shows.
#include "play.h"

#include "cub3d_audio.h"

static void answer_sound(uint32_t sound, double left, double right) {
    const char *path = cub_scene_sound_path(cub_game_scene(play_game()), sound);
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
    for (size_t i = 0; cub_game_event(play_game(), i, &event); i++) {
        if (event.kind == CUB_EVENT_SOUND) {
            answer_sound(event.index, event.left, event.right);
        }
    }
    answer_end();

    answer_list("hums");
    static cub_ambient_sound heard[CUB_MAX_SOUNDS]; // static, since the stack is small
    const size_t count = cub_game_ambient_sounds(play_game(), heard, CUB_MAX_SOUNDS);
    for (size_t i = 0; i < count; i++) {
        answer_sound(heard[i].sound, heard[i].left, heard[i].right);
    }
    answer_end();

    answer_list("music");
    answer_sound(cub_scene_music(cub_game_scene(play_game())), 1, 1);
    answer_end();
}

// NULL after the last.
const char *FOR_PAGE(sound)(uint32_t index) {
    return cub_scene_sound_path(cub_game_scene(play_game()), index + 1);
}
