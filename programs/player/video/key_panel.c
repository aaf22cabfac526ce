#include "player/video/key_panel.h"

#include "player/input/control_event.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ACTIONS = 4 };

// A row lists the controls of some actions.
typedef struct row {
    const char *meaning;
    size_t action_count;
    cub_action actions[MOST_ACTIONS];
    bool needs_menu;
} row;

#define ONE(action)                                                                                \
    1, {                                                                                           \
        CUB_ACTION_##action                                                                        \
    }
#define TWO(first, second)                                                                         \
    2, {                                                                                           \
        CUB_ACTION_##first, CUB_ACTION_##second                                                    \
    }

// clang-format off
static const row bound_rows[] = {
    {"walk", 4, {CUB_ACTION_FORWARD, CUB_ACTION_LEFT, CUB_ACTION_BACK, CUB_ACTION_RIGHT}, false},
    {"turn", TWO(TURN_LEFT, TURN_RIGHT), false},
    {"look up and down", TWO(LOOK_UP, LOOK_DOWN), false},
    {"run", ONE(RUN), false},
    {"jump", ONE(JUMP), false},
    {"crouch", ONE(CROUCH), false},
    {"use, or open a door", ONE(USE), false},
    {"fire", ONE(FIRE), false},
    {"choose a weapon", 4, {CUB_ACTION_WEAPON_1, CUB_ACTION_WEAPON_2, CUB_ACTION_WEAPON_3, CUB_ACTION_WEAPON_4}, false},
    {"next weapon", ONE(NEXT_WEAPON), false},
    {"previous weapon", ONE(PREVIOUS_WEAPON), false},
    {"map", ONE(MAP), false},
    {"full map", ONE(FULL_MAP), false},
    {"journal", ONE(JOURNAL), true},
    {"quick save", ONE(QUICK_SAVE), true},
    {"quick load", ONE(QUICK_LOAD), true},
    {"pause", ONE(PAUSE), false},
};

static const char *const short_labels[CUB_CONTROL_LIMIT] = {
    [SDL_SCANCODE_PAGEUP] = "PgUp", [SDL_SCANCODE_PAGEDOWN] = "PgDn",
    [CUB_MOUSE_LEFT] = "left click", "middle click", "right click", "mouse back", "mouse forward",
    "wheel up", "wheel down",
    [CUB_PAD_A] = "A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB",
    "Up", "Down", "Left", "Right", "LT", "RT",
};
// clang-format on

typedef struct panel_writer {
    FILE *out;
    const cub_settings *settings;
    bool is_for_pad;
} panel_writer;

// CUB_NO_CONTROL unless the action has both the left and the right one of Ctrl, Shift or the like.
static cub_control other_side(const panel_writer *w, cub_action action, cub_control control) {
    enum { SIDE = SDL_SCANCODE_RCTRL - SDL_SCANCODE_LCTRL };
    const cub_control other = control ^ SIDE;
    cub_action its;
    return control >= SDL_SCANCODE_LCTRL && control <= SDL_SCANCODE_RGUI &&
                   cub_settings_action(w->settings, other, &its) && its == action
               ? other
               : CUB_NO_CONTROL;
}

static void write_label(const panel_writer *w, cub_action action, cub_control control) {
    if (short_labels[control]) {
        fputs(short_labels[control], w->out);
        return;
    }
    const char *name = cub_control_name(control);
    name += other_side(w, action, control) ? strlen("left-") : 0;
    fputc(toupper(name[0]), w->out);
    for (name++; *name; name++) {
        fputc(*name == '-' ? ' ' : *name, w->out);
    }
}

// Counts only the controls that this panel shows.
static cub_control nth_control(const panel_writer *w, cub_action action, size_t n) {
    for (size_t i = 0; i < CUB_CONTROLS_PER_ACTION; i++) {
        const cub_control control = w->settings->bindings[action][i];
        const cub_control other = other_side(w, action, control);
        const bool is_shown =
            control && control_is_of_pad(control) == w->is_for_pad && (!other || control < other);
        if (is_shown && n-- == 0) {
            return control;
        }
    }
    return CUB_NO_CONTROL;
}

// The first control of each action, then the second of each, and so on: "W A S D, Up Down".
// False if there are none.
static bool write_controls(const panel_writer *w, const row *r) {
    const char *gap = "\n";
    for (size_t n = 0; n < CUB_CONTROLS_PER_ACTION; n++) {
        for (size_t i = 0; i < r->action_count; i++) {
            const cub_control control = nth_control(w, r->actions[i], n);
            if (control) {
                fputs(gap, w->out);
                write_label(w, r->actions[i], control);
                gap = " ";
            }
        }
        gap = gap[0] == '\n' ? gap : ", ";
    }
    return gap[0] != '\n';
}

static void write_bound_rows(const panel_writer *w, bool has_menu) {
    for (const row *r = bound_rows; r < bound_rows + SDL_arraysize(bound_rows); r++) {
        // In a game, the pad's pause opens the menu.
        const bool is_menu = has_menu && w->is_for_pad && r->actions[0] == CUB_ACTION_PAUSE;
        if ((has_menu || !r->needs_menu) && write_controls(w, r)) {
            fprintf(w->out, "\t%s", is_menu ? "menu" : r->meaning);
        }
    }
}

static void write_panel(const panel_writer *w, key_panel_kind kind, bool has_menu) {
    const char *escape = has_menu ? "menu" : "quit";
    if (kind == KEY_PANEL_PAUSE) {
        const bool has_key = write_controls(w, &(row){NULL, ONE(PAUSE), false});
        fprintf(w->out, "%s\tplay on\nF1\tkeys\nEsc\t%s", has_key ? ", click" : "\nClick", escape);
    } else if (kind == KEY_PANEL_GAMEPAD) {
        fputs("\nSticks\twalk and look", w->out);
        write_bound_rows(w, has_menu);
    } else {
        fputs("\nClick; Tab\tmouse look on; off", w->out);
        write_bound_rows(w, has_menu);
        fprintf(w->out,
                "\n+ -\tzoom the map\nF1; F3\tthese keys; frame time\n"
                "F11; F12\tfull screen; screenshot\nEsc\t%s",
                escape);
    }
}

char *key_panel_write(const char *title, key_panel_kind kind, const cub_settings *settings,
                      bool has_menu) {
    char *text = NULL;
    size_t size;
    const panel_writer w = {open_memstream(&text, &size), settings, kind == KEY_PANEL_GAMEPAD};
    if (w.out) {
        fputs(title, w.out);
        write_panel(&w, kind, has_menu);
        fclose(w.out);
    }
    return text;
}
