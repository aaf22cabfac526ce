#include "render/visibility/frustum.h"

cell_box frustum_box_of_walls(const camera *c, const strip_group *walls) {
    point least = c->eye;
    point most = c->eye;
    for (int32_t x = 0; x < c->projection.width; x++) {
        const point ray = camera_ray(c, x);
        const double depth = walls[x / GROUP_COLUMNS].depth[x % GROUP_COLUMNS];
        const point end = {c->eye.x + depth * ray.x, c->eye.y + depth * ray.y};
        least = (point){MIN(least.x, end.x), MIN(least.y, end.y)};
        most = (point){MAX(most.x, end.x), MAX(most.y, end.y)};
    }
    return (cell_box){{(int32_t)least.x, (int32_t)least.y}, {(int32_t)most.x, (int32_t)most.y}};
}

frustum frustum_between(const camera *c, int32_t left, int32_t right, cell_box box, double near,
                        double far, double margin) {
    const point ahead = c->forward;
    const point aside = {c->sideways.x * c->projection.focal, c->sideways.y * c->projection.focal};
    // How far to the right its two sides are at depth 1, and how much the margin moves each.
    const double spreads[2] = {(left - 0.5 * c->projection.width) / c->projection.focal,
                               (right - 0.5 * c->projection.width) / c->projection.focal};
    const double slacks[2] = {-margin * (1 + MAX(spreads[0], -spreads[0])),
                              margin * (1 + MAX(spreads[1], -spreads[1]))};
    frustum f = {c->eye,
                 {{ahead, margin - near},
                  {{-ahead.x, -ahead.y}, margin + far},
                  {{aside.x - spreads[0] * ahead.x, aside.y - spreads[0] * ahead.y}, -slacks[0]},
                  {{spreads[1] * ahead.x - aside.x, spreads[1] * ahead.y - aside.y}, slacks[1]}},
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

cell_box frustum_row(const frustum *f, int32_t y) {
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
