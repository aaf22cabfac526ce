// A title screen hides the scene, and a dimmed menu shows it. Return closes either, unless a trait
// says what does.
#include "menu.h"

#include <X11/keysym.h>
#include <time.h>

enum { TITLE_COLOR = 0x402060, BUTTON_COLOR = 0xC0C0C0, SLIDE_MS = 550 };

// In hundredths of the window.
typedef struct button {
    int left, top, right, bottom;
} button;

// Quit comes first, so that a search from the top must survive it.
static const button quit = {40, 22, 60, 28}, start = {40, 67, 60, 73};

static bool covers(button b, int x, int y, int width, int height) {
    x = 100 * x / width;
    y = 100 * y / height;
    return x >= b.left && x < b.right && y >= b.top && y < b.bottom;
}

menu menu_create(void) {
    return (menu){.open = has("title-screen") || has("dimmed-menu")};
}

// Its bands have the hues of a texture that lies on its side.
static uint32_t slide_color(int y) {
    static const uint32_t bands[] = {0xC020E0, 0xE02080, 0x20E0C0};
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return bands[(y / 16 + (now.tv_sec * 1000 + now.tv_nsec / 1000000) / SLIDE_MS) % 3];
}

void menu_draw(const menu *m, const image *frame) {
    const bool dimmed = has("dimmed-menu"), slides = has("slide-show");
    const int width = frame->width, height = frame->height;
    for (int i = 0; m->open && i < width * height; i++) {
        const int x = i % width, y = i / width;
        if (covers(quit, x, y, width, height) || covers(start, x, y, width, height)) {
            frame->pixels[i] = BUTTON_COLOR;
        } else if (slides) {
            frame->pixels[i] = x == 0 ? slide_color(y) : frame->pixels[i - x];
        } else {
            frame->pixels[i] =
                dimmed ? frame->pixels[i] >> 1 & 0x7F7F7F : TITLE_COLOR + (uint32_t)(y % 64);
        }
    }
}

bool menu_take_event(menu *m, XEvent *event, int width, int height) {
    if (event->type == ButtonPress && has("starts-on-click")) {
        m->open = !covers(start, event->xbutton.x, event->xbutton.y, width, height);
        return !covers(quit, event->xbutton.x, event->xbutton.y, width, height);
    }
    if (event->type == KeyPress && !has("starts-on-click")) {
        const KeySym key = XLookupKeysym(&event->xkey, 0);
        m->open = !has("starts-on-any-key") && key != (has("starts-on-f5") ? XK_F5 : XK_Return);
    }
    return true;
}
