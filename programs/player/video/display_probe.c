#include "player/video/display_probe.h"

#include "common/stopwatch.h"
#include "player/video/x11_quit_race.h"

#include <SDL_opengl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_REFRESH_RATE = 60 };

// Room for a title bar and borders, whose real size is known only once the window is shown.
enum { DECORATION_WIDTH = 16, DECORATION_HEIGHT = 64 };

static bool mentions_any(const char *text, const char *const *words) {
    while (text && *words && !strcasestr(text, *words)) {
        words++;
    }
    return text && *words;
}

// With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
static bool driver_is_unwanted(void) {
    static const char *const invisible[] = {"offscreen", "dummy", "evdev", NULL};
    const char *const chosen[] = {SDL_GetCurrentVideoDriver(), NULL};
    return mentions_any(chosen[0], invisible) &&
           !mentions_any(SDL_getenv("SDL_VIDEODRIVER"), chosen);
}

bool display_open(void) {
    // SDL's defaults suit a game that takes over the machine. This one is often left open beside
    // an editor.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // One click is enough to come back from the editor and look round.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Where no session bus is named, libdbus would start a daemon that outlives us, or leak memory
    // in the attempt. The game has no use for one.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", false);
    x11_ignore_quit_race();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    if (driver_is_unwanted()) {
        SDL_SetError("no display was found");
        return false;
    }
    // Otherwise an input method could swallow the letter keys.
    SDL_StopTextInput();
    return true;
}

void display_close(void) {
    SDL_Quit();
}

void display_fit(uint32_t *width, uint32_t *height) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0 && !SDL_RectEmpty(&room)) {
        *width = SDL_min(*width, (uint32_t)room.w);
        *height = SDL_min(*height, (uint32_t)room.h);
    }
}

void display_fit_keeping_shape(uint32_t *width, uint32_t *height) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0 || SDL_RectEmpty(&room)) {
        return;
    }
    const double across = (double)(room.w - DECORATION_WIDTH) / *width;
    const double down = (double)(room.h - DECORATION_HEIGHT) / *height;
    const double scale = SDL_min(across, down);
    if (scale < 1) {
        *width = (uint32_t)SDL_max(*width * scale + 0.5, 1);
        *height = (uint32_t)SDL_max(*height * scale + 0.5, 1);
    }
}

static bool context_is_on_gpu(void) {
    static const char *const software[] = {"llvmpipe", "softpipe", "swrast", "software", NULL};
    const GLubyte *(*get_string)(GLenum);
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    return get_string && !mentions_any((const char *)get_string(GL_RENDERER), software);
}

static bool has_gpu(void) {
    // Asking OpenGL is slow, so not where the machine has no graphics device at all.
    if (access("/dev/dri", F_OK) != 0 && access("/dev/nvidiactl", F_OK) != 0) {
        return false;
    }
    SDL_Window *probe = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    if (!probe) {
        return false;
    }
    SDL_GLContext context = SDL_GL_CreateContext(probe);
    const bool found = context && context_is_on_gpu();
    if (context) {
        SDL_GL_DeleteContext(context);
    }
    SDL_DestroyWindow(probe);
    return found;
}

bool display_prefers_surface(void) {
    // SDL's own environment variables override this.
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        return false;
    }
    return !SDL_GetHintBoolean(SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_TRUE) || !has_gpu();
}

uint64_t display_period(SDL_Window *window) {
    SDL_DisplayMode mode;
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0 &&
                       mode.refresh_rate > 0;
    return NANOSECONDS_PER_SECOND / (uint64_t)(known ? mode.refresh_rate : USUAL_REFRESH_RATE);
}
