#include "player/input/shortcuts.h"

static void take_screenshot(shortcuts *s, const cub_game *game) {
    if (!screenshot_take(&s->latest, game, s->screen->options)) {
        captions_say(s->captions, "The screenshot could not be saved. The terminal says why.");
        return;
    }
    char message[CAPTION_BYTES];
    snprintf(message, sizeof message, "Saved %s", s->latest.name);
    captions_say(s->captions, message);
    fprintf(stderr, "%s\n", message);
}

// These are remembered by their symbols, so they answer to those as well as to their places.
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
    captions *c = s->captions;
    switch (meaning_of(key)) {
    case SDL_SCANCODE_M:
        c->shows_map = !c->shows_map;
        return true;
    case SDL_SCANCODE_EQUALS:
        captions_zoom(c, 1);
        return true;
    case SDL_SCANCODE_MINUS:
        captions_zoom(c, -1);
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
        s->captions->shows_map = !s->captions->shows_map;
        return true;
    }
    if (event->type == SDL_MOUSEWHEEL && s->captions->shows_map) {
        captions_zoom(s->captions, SDL_clamp(event->wheel.y, -1, 1));
        return true;
    }
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           handle_key(s, event->key.keysym, game);
}
