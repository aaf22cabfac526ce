#include "player/input/shortcuts.h"

static void take_screenshot(shortcuts *s, const cub_game *game) {
    if (!screenshot_take(&s->latest, game, s->screen->options, s->screen->draw)) {
        overlay_show_message(s->overlay,
                             "The screenshot could not be saved. The terminal says why.");
        return;
    }
    char message[OVERLAY_TEXT_BYTES];
    snprintf(message, sizeof message, "Saved %s", s->latest.name);
    overlay_show_message(s->overlay, message);
    fprintf(stderr, "%s\n", message);
}

// People remember these keys by their symbols, so match the symbol as well as the position.
static SDL_Scancode meaning_of(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_m:
        return SDL_SCANCODE_M;
    case SDLK_PLUS:
    case SDLK_KP_PLUS:
        return SDL_SCANCODE_EQUALS;
    case SDLK_MINUS:
    case SDLK_KP_MINUS:
        return SDL_SCANCODE_MINUS;
    default:
        return key.scancode;
    }
}

static bool handle_key(shortcuts *s, SDL_Keysym key, const cub_game *game) {
    overlay_state *c = s->overlay;
    switch (meaning_of(key)) {
    case SDL_SCANCODE_M:
        c->shows_map = !c->shows_map;
        return true;
    case SDL_SCANCODE_EQUALS:
        overlay_zoom(c, 1);
        return true;
    case SDL_SCANCODE_MINUS:
        overlay_zoom(c, -1);
        return true;
    case SDL_SCANCODE_F1:
        c->shows_keys = !c->shows_keys;
        return true;
    case SDL_SCANCODE_F3:
        c->shows_time = !c->shows_time;
        return true;
    case SDL_SCANCODE_F11:
        screen_toggle_full(s->screen);
        return true;
    case SDL_SCANCODE_F12:
        take_screenshot(s, game);
        return true;
    default:
        return false;
    }
}

bool shortcuts_handle(shortcuts *s, const SDL_Event *event, const cub_game *game) {
    if (event->type == SDL_CONTROLLERBUTTONDOWN &&
        event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK) {
        s->overlay->shows_map = !s->overlay->shows_map;
        return true;
    }
    if (event->type == SDL_MOUSEWHEEL && s->overlay->shows_map) {
        overlay_zoom(s->overlay, SDL_clamp(event->wheel.y, -1, 1));
        return true;
    }
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           handle_key(s, event->key.keysym, game);
}
