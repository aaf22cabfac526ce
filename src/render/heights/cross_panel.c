#include "render/heights/cross_panel.h"

void show_panel(const crossing *k, const next_cell *n, vertical_face f) {
    const fixed opening =
        n->tile->kind == TILE_DOOR ? view_opening(view_of(k), n->at.x, n->at.y) : 0;
    if (opening == 0 && f.texture->is_opaque) {
        clip_face_below(k, &f);
        return;
    }
    if (opening > 0 && n->tile->door.opens == DOOR_RISES) {
        const int32_t risen = (int32_t)((f.high - f.low) * opening / CELL);
        f.low += risen;
        f.anchor += risen;
    } else if (opening > 0) {
        f.motion = n->tile->door.opens;
        f.opening = (int32_t)opening;
    }
    if (opening < CELL) {
        clip_blended_face(k, &f);
    }
}

void cross_panel(const crossing *k, const next_cell *n) {
    const cell_heights p = n->profile;
    const int32_t head = MIN(p.floor + OPENING_HEIGHT, p.ceiling);
    clip_floor(k);
    clip_ceiling(k);
    if (head < p.ceiling && p.ceiling < HEIGHT_SKY) {
        const vertical_face above = face_between(k, n, head, p.ceiling);
        clip_face_above(k, &above);
    }
    const texture *shown = animation_frame(&n->tile->picture, view_of(k)->tick);
    show_panel(k, n, inset_between(k, n, shown, p.floor, head));
    go_on(k, k->wedge, n->at, (open_space){p.floor, p.ceiling, false});
}
