#include "player/pause.h"

static bool toggles(const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        const SDL_Scancode key = event->key.keysym.scancode;
        return key == SDL_SCANCODE_P || key == SDL_SCANCODE_PAUSE;
    }
    return event->type == SDL_CONTROLLERBUTTONDOWN &&
           event->cbutton.button == SDL_CONTROLLER_BUTTON_START;
}

static bool takes_away_control(const SDL_Event *event) {
    return event->type == SDL_CONTROLLERDEVICEREMOVED ||
           (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

// A scene to walk about in is often left open beside an editor, and must not be covered by a panel.
static bool is_a_game_in_play(const session *s) {
    const cub_game *game = s->loaded->game;
    return !s->watched && cub_scene_is_game(cub_game_scene(game)) &&
           cub_game_progress(game).phase != CUB_PHASE_FINISHED;
}

bool pause_after(const SDL_Event *event, bool is_paused, const session *s) {
    if (toggles(event)) {
        return !is_paused;
    }
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        return false;
    }
    return is_paused || (takes_away_control(event) && is_a_game_in_play(s));
}
