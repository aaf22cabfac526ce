#include "bonus_parts.h"

#include <time.h>

KeySym key_pressed(const XEvent *event) {
    XKeyEvent key = event->xkey;
    return event->type == KeyPress ? XLookupKeysym(&key, 0) : NoSymbol;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void fill_rectangle(const image *frame, int left, int top, int width, int height, uint32_t color) {
    for (int y = top < 0 ? 0 : top; y < top + height && y < frame->height; y++) {
        for (int x = left < 0 ? 0 : left; x < left + width && x < frame->width; x++) {
            frame->pixels[y * frame->width + x] = color;
        }
    }
}

bool bonus_takes_element(scene *s, const char *line) {
    (void)s;
    return door_takes_element(line);
}

bool bonus_takes_cell(char cell) {
    crash_if(cell == '2' && has("digit-crashes"));
    return door_is(cell) || sprite_is(cell);
}

bool bonus_is_solid(const scene *s, int x, int y) {
    const char cell = cell_at(s, x, y);
    return cell == '1' || (door_is(cell) && door_is_shut());
}

const image *bonus_texture(const scene *s, int x, int y) {
    return door_is(cell_at(s, x, y)) ? door_texture() : NULL;
}

bool bonus_take_event(scene *s, const XEvent *event) {
    door_take_event(s, event);
    return mouse_take_event(s, event) || minimap_take_event(event);
}

bool bonus_tick(scene *s, Display *display, Window window) {
    const bool door_moved = door_tick(s), turned = mouse_tick(s, display, window);
    return door_moved || turned || has("sprites") || has("weapon-sways");
}

void bonus_draw(const scene *s, const image *frame) {
    draw_sprites(s, frame);
    draw_minimap(s, frame);
}
