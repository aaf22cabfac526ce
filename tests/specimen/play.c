// The window and the keys.
#include "bonus.h"
#include "faults.h"
#include "menu.h"
#include "specimen.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_W, KEY_S, KEY_A, KEY_D, KEY_LEFT, KEY_RIGHT, KEYS };
enum { FRAME_MS = 16, SLUGGISH_MS = 250, LEAKED_BYTES = 1 << 15, CACHED_FRAMES = 90 };

typedef struct window {
    Display *display;
    Window id;
    XImage *image;
    menu menu;
    int frames;
    bool held[KEYS], stale, closed, deaf;
} window;

// Blocks stay reachable from here, so that only their growth gives them away.
static void hoard(void) {
    static void **latest;
    void **block = malloc(LEAKED_BYTES);
    if (block) {
        memset(block, 1, LEAKED_BYTES);
        *block = (void *)latest;
        latest = block;
    }
}

static void show(const scene *s, window *w) {
    const image frame = {w->image->width, w->image->height, (uint32_t *)w->image->data};
    draw(s, &frame);
    bonus_draw(s, &frame);
    draw_clutter(s, &frame);
    menu_draw(&w->menu, &frame);
    if (has("grows-each-frame") || (has("fills-a-cache") && w->frames < CACHED_FRAMES)) {
        hoard();
    }
    w->frames++;
    poll(NULL, 0, has("sluggish") ? SLUGGISH_MS : 0);
    XPutImage(w->display, w->id, DefaultGC(w->display, 0), w->image, 0, 0, 0, 0,
              (unsigned)frame.width, (unsigned)frame.height);
    XFlush(w->display);
    w->stale = false;
}

static bool stops(const scene *s, double x, double y) {
    return bonus_is_solid(s, (int)x, (int)y) && !has("no-collisions");
}

static void step(scene *s, double east, double south) {
    player *p = &s->player;
    if (has("tests-only-the-goal")) {
        const player goal = {p->x + 4 * east, p->y + 4 * south, p->heading};
        *p = stops(s, goal.x, goal.y) ? *p : goal;
        return;
    }
    p->x += stops(s, p->x + copysign(0.2, east) + east, p->y) ? 0 : east;
    p->y += stops(s, p->x, p->y + copysign(0.2, south) + south) ? 0 : south;
}

static void move(scene *s, window *w) {
    const double speed = has("fast") ? 0.25 : has("slow") ? 0.012 : 0.05;
    const int ahead = (w->held[KEY_W] - w->held[KEY_S]) * (has("w-for-s") ? -1 : 1);
    int right = (w->held[KEY_D] - w->held[KEY_A]) * (has("a-for-d") ? -1 : 1);
    int turn = (w->held[KEY_RIGHT] - w->held[KEY_LEFT]) * (has("left-for-right") ? -1 : 1);
    turn = has("arrows-dead") ? 0 : turn;
    if (has("a-and-d-turn")) {
        turn += right;
        right = 0;
    }
    const double east = sin(s->player.heading), south = -cos(s->player.heading);
    step(s, speed * (ahead * east - right * south), speed * (ahead * south + right * east));
    s->player.heading += turn * speed / 2;
    w->stale |= ahead || right || turn;
}

static void take_key(scene *s, window *w, KeySym key, bool down) {
    const KeySym keys[KEYS] = {
        has("zqsd") ? XK_z : XK_w, XK_s, has("zqsd") ? XK_q : XK_a, XK_d, XK_Left, XK_Right};
    crash_if(key == XK_Tab && has("other-keys-crash"));
    if (key == XK_Tab && has("other-keys-hang")) {
        hang();
    }
    for (int i = 0; i < KEYS && !w->deaf; i++) {
        if (key == keys[i] && down && has("moves-on-key-events")) {
            w->held[i] = true;
            move(s, w);
            w->held[i] = false;
            show(s, w);
        } else if (key == keys[i]) {
            w->held[i] = down || has("keys-stick");
        }
    }
    if (key == XK_Escape && has("escape-aborts")) {
        abort();
    }
    w->closed |= key == XK_Escape && !has("escape-ignored");
}

static void take_events(scene *s, window *w) {
    while (XPending(w->display)) {
        XEvent event;
        XNextEvent(w->display, &event);
        if (w->menu.open && event.type != Expose && event.type != ClientMessage) {
            w->closed |= !menu_take_event(&w->menu, &event, w->image->width, w->image->height);
            w->stale = true;
            continue;
        }
        crash_if(event.type == UnmapNotify && has("minimising-crashes"));
        w->deaf |= event.type == UnmapNotify && has("deaf-once-minimised");
        if (event.type == KeyPress || event.type == KeyRelease) {
            faults_on_key(s);
            take_key(s, w, XLookupKeysym(&event.xkey, 0), event.type == KeyPress);
        }
        crash_if(event.type == ClientMessage && has("close-crashes"));
        w->closed |= event.type == ClientMessage && !has("close-ignored");
        w->stale |= bonus_take_event(s, &event) ||
                    (event.type == Expose && !(w->frames > 0 && has("expose-ignored")));
    }
}

static void open_window(window *w) {
    const unsigned width = has("large") ? 1920 : 400;
    const unsigned height = has("large") ? 1080 : has("tall") ? 600 : 300;
    w->id = XCreateSimpleWindow(w->display, DefaultRootWindow(w->display), 0, 0, width, height, 0,
                                0, 0);
    w->image = XCreateImage(w->display, DefaultVisual(w->display, 0), 24, ZPixmap, 0, NULL, width,
                            height, 32, 0);
    w->image->data = calloc(height, (size_t)w->image->bytes_per_line);
    Atom request = XInternAtom(w->display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(w->display, w->id, &request, 1);
    XSelectInput(w->display, w->id,
                 KeyPressMask | KeyReleaseMask | ExposureMask | PointerMotionMask |
                     ButtonPressMask | StructureNotifyMask);
    XMapWindow(w->display, w->id);
    XSync(w->display, False);
}

// As in many real programs, the window opens before the textures are read.
const char *play(scene *s) {
    window w = {.display = XOpenDisplay(NULL), .menu = menu_create(), .deaf = has("keys-dead")};
    crash_if(!w.display && has("display-unchecked"));
    if (!w.display) {
        return "there is no display";
    }
    open_window(&w);
    const char *fault = NULL;
    for (int side = 0; side < SIDES && !fault; side++) {
        fault = read_texture(&s->textures[side], s->paths[side]);
    }
    while (!fault && !w.closed) {
        take_events(s, &w);
        move(s, &w);
        faults_on_frame(s);
        w.stale |= bonus_tick(s, w.display, w.id);
        if (w.stale || (w.menu.open && has("slide-show"))) {
            show(s, &w);
        }
        poll(NULL, 0, FRAME_MS);
    }
    XDestroyImage(w.image);
    XCloseDisplay(w.display);
    return fault;
}
