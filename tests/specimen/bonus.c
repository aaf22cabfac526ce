#include "bonus.h"

bool bonus_takes_element(scene *s, const char *line) {
    (void)s;
    (void)line;
    return false;
}

bool bonus_takes_cell(char cell) {
    (void)cell;
    return false;
}

bool bonus_is_solid(const scene *s, int x, int y) {
    return cell_at(s, x, y) == '1';
}

const image *bonus_texture(const scene *s, int x, int y) {
    (void)s;
    (void)x;
    (void)y;
    return NULL;
}

bool bonus_take_event(scene *s, const XEvent *event) {
    (void)s;
    (void)event;
    return false;
}

bool bonus_tick(scene *s, Display *display, Window window) {
    (void)s;
    (void)display;
    (void)window;
    return false;
}

void bonus_draw(const scene *s, const image *frame) {
    (void)s;
    (void)frame;
}
