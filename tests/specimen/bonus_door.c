// Doors, under the trait `doors`. Unless other traits say otherwise, they are D, and E works them.
#include "bonus_parts.h"

#include <X11/keysym.h>
#include <math.h>
#include <string.h>

enum { SLIDE_FRAMES = 40, WOOD = 0x805020 };

static const double REACH = 1.6;

static struct {
    bool has_element, opening;
    int progress; // from 0, which is shut, to SLIDE_FRAMES
    uint32_t color;
} doors;

bool door_is(char cell) {
    // Rays ask about every cell that they cross, so the traits are looked up last.
    return cell != '0' && cell != '1' && has("doors") &&
           cell == (has("door-is-2")      ? '2'
                    : has("door-is-star") ? '*'
                                          : 'D') &&
           (doors.has_element || !has("door-element"));
}

bool door_is_shut(void) {
    return doors.progress < SLIDE_FRAMES;
}

const image *door_texture(void) {
    static const image texture = {1, 1, &doors.color};
    doors.color = WOOD + (uint32_t)doors.progress;
    return &texture;
}

bool door_takes_element(const char *line) {
    const bool taken = has("door-element") && !doors.has_element && strncmp(line, "DO ", 3) == 0;
    doors.has_element |= taken;
    return taken;
}

// To the middle of the nearest door.
static double distance_to_door(const scene *s) {
    double nearest = INFINITY;
    for (int y = 0; has("doors") && y < s->height; y++) {
        for (int x = 0; x < s->widths[y]; x++) {
            if (door_is(s->rows[y][x])) {
                nearest = fmin(nearest, hypot(x + 0.5 - s->player.x, y + 0.5 - s->player.y));
            }
        }
    }
    return nearest;
}

void door_take_event(const scene *s, const XEvent *event) {
    const KeySym key = has("door-key-space") ? XK_space : has("door-key-u") ? XK_u : XK_e;
    const bool used = has("door-click") ? event->type == ButtonPress : key_pressed(event) == key;
    if (used && !has("door-never-opens") && distance_to_door(s) < REACH + 0.5) {
        crash_if(has("door-crashes"));
        doors.opening = !doors.opening || has("door-never-closes");
    }
}

// These faults are for a player who comes from the south.
static void disagree_with_picture(scene *s, double distance) {
    if (has("door-not-solid") && distance < 0.8) {
        s->player.y -= 1.7;
    }
    if (has("door-always-solid") && distance < 0.7) {
        s->player.y += 0.7 - distance;
    }
}

bool door_tick(scene *s) {
    const double distance = distance_to_door(s);
    if (has("door-automatic")) {
        doors.opening = distance < REACH + 0.5;
    }
    disagree_with_picture(s, distance);
    const int before = doors.progress, goal = doors.opening ? SLIDE_FRAMES : 0;
    doors.progress = has("door-slides") ? before + (goal > before) - (goal < before) : goal;
    return doors.progress != before;
}
