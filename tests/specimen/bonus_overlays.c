// Sprites, a weapon that sways, and a minimap of the whole map.
#include "bonus_parts.h"

#include <X11/keysym.h>
#include <math.h>

enum { CELL = 4, FLAME = 0xFFA000, STEEL = 0x707070, WHITE = 0xFFFFFF, DARK = 0x202020 };

static bool minimap_key_pressed;

bool sprite_is(char cell) {
    return cell != '0' && cell != '1' && has("sprites") && cell == (has("sprite-is-z") ? 'Z' : '3');
}

static int phase_of(int phases) {
    return (int)fmod(seconds_now() * 5, phases);
}

// No wall hides it.
static void draw_sprite(const player *p, const image *frame, double x, double y) {
    const double east = sin(p->heading), south = -cos(p->heading);
    const double ahead = (x - p->x) * east + (y - p->y) * south;
    const double right = (y - p->y) * east - (x - p->x) * south;
    if (ahead < 0.3 || (has("sprite-flickers") && phase_of(2))) {
        return;
    }
    const double scale = frame->width / tan(33 * M_PI / 180) / 2 / ahead;
    const bool still = has("sprite-still") || has("sprite-flickers");
    const int width = (int)(scale / 2), height = (int)(scale * (still ? 6 : 6 + phase_of(3)) / 10);
    fill_rectangle(frame, (int)(right * scale) + (frame->width - width) / 2,
                   (frame->height + (int)scale) / 2 - height, width, height, FLAME);
}

void draw_sprites(const scene *s, const image *frame) {
    for (int y = 0; y < s->height && has("sprites") && !has("sprite-invisible"); y++) {
        for (int x = 0; x < s->widths[y]; x++) {
            if (sprite_is(s->rows[y][x])) {
                draw_sprite(&s->player, frame, x + 0.5, y + 0.5);
            }
        }
    }
    if (has("weapon-sways")) {
        fill_rectangle(frame, frame->width * (40 + 2 * phase_of(3)) / 100, frame->height * 3 / 4,
                       frame->width / 6, frame->height, STEEL);
    }
}

bool minimap_take_event(const XEvent *event) {
    const bool pressed = key_pressed(event) == (has("map-on-tab") ? XK_Tab : XK_n);
    minimap_key_pressed ^= pressed;
    return pressed;
}

void draw_minimap(const scene *s, const image *frame) {
    if (!has("map") || ((has("map-on-tab") || has("map-on-n")) && !minimap_key_pressed)) {
        return;
    }
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->widths[y]; x++) {
            const bool wall = s->rows[y][x] == '1' && !has("map-blank");
            fill_rectangle(frame, x * CELL, y * CELL, CELL, CELL, wall ? WHITE : DARK);
        }
    }
    if (!has("map-without-player")) {
        fill_rectangle(frame, (int)(s->player.x * CELL) - 1, (int)(s->player.y * CELL) - 1, 3, 3,
                       FLAME);
    }
}
