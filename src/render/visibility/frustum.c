#include "render/visibility/frustum.h"

// To test this many cells takes about as long as to skip them by binary search.
enum { LONG_ROW = 8 };

frustum frustum_between(const camera *c, int32_t left, int32_t right, cell_box box, double near,
                        double far, double margin) {
    const point ahead = c->forward;
    const point aside = {c->sideways.x * c->projection.focal, c->sideways.y * c->projection.focal};
    // How far to the right its two sides are at depth 1, and how much the margin moves each.
    const double spreads[2] = {(left - 0.5 * c->projection.width) / c->projection.focal,
                               (right - 0.5 * c->projection.width) / c->projection.focal};
    const double slacks[2] = {-margin * (1 + MAX(spreads[0], -spreads[0])),
                              margin * (1 + MAX(spreads[1], -spreads[1]))};
    // Left and right come before near and far, since they rule out more cells.
    frustum f = {c->eye,
                 {{{aside.x - spreads[0] * ahead.x, aside.y - spreads[0] * ahead.y}, -slacks[0]},
                  {{spreads[1] * ahead.x - aside.x, spreads[1] * ahead.y - aside.y}, slacks[1]},
                  {ahead, margin - near},
                  {{-ahead.x, -ahead.y}, margin + far}},
                 cell_box_widen(box, (int32_t)margin + 1)};

    // Its corners say which rows it reaches.
    double north = f.box.last.y;
    double south = f.box.first.y;
    for (int corner = 0; corner < 4; corner++) {
        const double depth = corner / 2 ? far + margin : near - margin;
        const double across = spreads[corner % 2] * depth + slacks[corner % 2];
        const double y = c->eye.y + depth * ahead.y + across * aside.y;
        north = MIN(north, y);
        south = MAX(south, y);
    }
    f.box.first.y = (int32_t)MAX(north, f.box.first.y);
    f.box.last.y = (int32_t)MIN(south, f.box.last.y);
    return f;
}

// Its cells in one of the rows of its box. If there are none, `first` is east of `last`.
static cell_box frustum_row(const frustum *f, int32_t y) {
    const cell_box none = {{1, y}, {0, y}};
    double west = f->box.first.x;
    double east = f->box.last.x + 0.5;
    for (const half_plane *side = f->sides; side < f->sides + COUNT_OF(f->sides); side++) {
        const double inside = (y + 0.5 - f->eye.y) * side->normal.y + side->shift;
        if (side->normal.x > 0) {
            west = MAX(west, f->eye.x - inside / side->normal.x);
        } else if (side->normal.x < 0) {
            east = MIN(east, f->eye.x - inside / side->normal.x);
        } else if (inside < 0) {
            return none;
        }
    }
    return west <= east ? (cell_box){{(int32_t)west, y}, {(int32_t)east, y}} : none;
}

// The cell must be in one of the rows of its box.
static bool frustum_holds(const frustum *f, cell c) {
    if (c.x < f->box.first.x || c.x > f->box.last.x) {
        return false;
    }
    const point to = {c.x + 0.5 - f->eye.x, c.y + 0.5 - f->eye.y};
    for (const half_plane *side = f->sides; side < f->sides + COUNT_OF(f->sides); side++) {
        if (to.x * side->normal.x + to.y * side->normal.y + side->shift < 0) {
            return false;
        }
    }
    return true;
}

// The next index to try, after that of a cell that the frustum does not hold.
static uint32_t skip_outside(const frustum *f, const cell_list *list, uint32_t index) {
    const cell c = list->cells[index];
    if (list->count - index <= LONG_ROW || list->cells[index + LONG_ROW].y != c.y) {
        return index + 1;
    }
    const cell_box row = frustum_row(f, c.y);
    if (c.x < row.first.x) {
        return cell_list_seek(list, row.first);
    }
    return c.x > row.last.x ? cell_list_seek(list, (cell){f->box.first.x, c.y + 1}) : index + 1;
}

void frustum_visit(const frustum *f, const sprite_instance_list *list, sprite_visitor *visit,
                   void *context) {
    const cell_list *places = &list->places;
    uint32_t i = cell_list_seek(places, f->box.first);
    while (i < places->count && places->cells[i].y <= f->box.last.y) {
        if (frustum_holds(f, places->cells[i])) {
            visit(context, list, i++);
        } else {
            i = skip_outside(f, places, i);
        }
    }
}
