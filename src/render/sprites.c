#include "render/sprites.h"

// Any nearer, and one texel would fill the frame.
#define NEAREST_DEPTH 0.05

typedef struct search {
    sprite_list *list;
    const view *view;
    const camera *camera;
    const strip_group *walls;
} search;

// The cells from `first` to `last`, both included.
typedef struct area {
    cell first, last;
} area;

void sprite_list_create(sprite_list *list, arena *home) {
    list->billboards = arena_take(home, MOST_SPRITES, sizeof *list->billboards);
    list->ranks = arena_take(home, MOST_SPRITES, sizeof *list->ranks);
}

static bool is_behind_walls(const search *s, int32_t left, int32_t right, float depth) {
    for (int32_t x = left; x < right; x++) {
        if (depth < s->walls[x / GROUP_COLUMNS].depth[x % GROUP_COLUMNS]) {
            return false;
        }
    }
    return true;
}

// NULL if the list is full of nearer ones.
static billboard *enlist(sprite_list *list, rank r) {
    if (list->count < MOST_SPRITES) {
        r.index = list->count;
        ranks_push(list->ranks, list->count++, r);
    } else if (r.depth < list->ranks[0].depth) {
        r.index = list->ranks[0].index;
        ranks_replace_farthest(list->ranks, list->count, r);
    } else {
        return NULL;
    }
    return &list->billboards[r.index];
}

static gain light_on(const cub_scene *scene, const figure *f, point at) {
    const cell in = {(int32_t)at.x, (int32_t)at.y};
    if (f->glows) {
        return GAIN_NONE;
    }
    return grid_contains(&scene->grid, in.x, in.y)
               ? gain_inside(scene, in, at.x - in.x, at.y - in.y)
               : gain_of_ambient(scene);
}

// How many of `most` steps it takes to reach a goal.
static int32_t steps_to(int64_t goal, int64_t from, int64_t step, int32_t most) {
    if (goal <= from) {
        return 0;
    }
    return step > 0 ? (int32_t)MIN((goal - from + step - 1) / step, most) : most;
}

// Leaves out the empty margins of its picture. Near the eye they could cover most of the frame.
static void crop(billboard *b, extent shown) {
    const int32_t columns = b->right - b->left;
    if (shown.right < (int32_t)b->picture->width) { // a place past the last column shows that one
        b->right =
            b->left + steps_to((int64_t)shown.right << 32, b->across, b->across_step, columns);
    }
    const int32_t skipped = steps_to((int64_t)shown.left << 32, b->across, b->across_step, columns);
    b->left += skipped;
    b->across += skipped * b->across_step;

    strip_rows *r = &b->rows;
    const uint32_t start = r->origin + r->step * (uint32_t)r->top;
    const int32_t rows = r->bottom - r->top;
    r->bottom = r->top + steps_to((int64_t)shown.bottom << r->shift, start, r->step, rows);
    r->top += steps_to((int64_t)shown.top << r->shift, start, r->step, rows);
}

static void consider(const search *s, const figure *f, point at) {
    const camera *c = s->camera;
    const point from_eye = {at.x - c->eye.x, at.y - c->eye.y};
    const double depth = from_eye.x * c->forward.x + from_eye.y * c->forward.y;
    if (depth < NEAREST_DEPTH) {
        return;
    }
    const image *full = f->picture->miniatures;
    const double pixels = c->lens.focal / depth; // for one cell
    const double scale = pixels * f->size / ((double)CELL * MAX(full->width, full->height));
    const double width = scale * full->width;
    const double height = scale * full->height;
    const double aside = from_eye.y * c->forward.x - from_eye.x * c->forward.y;
    const double left_edge = 0.5 * (c->lens.width - width) + aside * pixels;
    const int32_t left = camera_column(c, left_edge);
    const int32_t right = camera_column(c, left_edge + width);
    if (left == right) {
        return;
    }

    // Under a roof a sprite ends at the ceiling. Under the sky its top may show over a wall.
    const double lower_edge = c->horizon + (c->eye_height - (double)f->lift / CELL) * pixels;
    const double upper_edge = lower_edge - height;
    const int32_t ceiling_row = camera_row(c, c->horizon - (1 - c->eye_height) * pixels);
    int32_t top = camera_row(c, upper_edge);
    int32_t bottom = camera_row(c, lower_edge);
    top = s->view->scene->sky ? top : MAX(top, ceiling_row);
    if (top < bottom && is_behind_walls(s, left, right, (float)depth)) {
        bottom = MIN(bottom, ceiling_row);
    }
    if (top >= bottom) {
        return;
    }

    const image *picture =
        c->lens.filter == CUB_FILTER_MIPMAP ? texture_miniature(f->picture, scale) : full;
    const double step = MIN(picture->width / width, picture->width) * 0x1p32;
    const stretch down = {.texel_count = picture->height,
                          .top = top,
                          .bottom = bottom,
                          .start = (top + 0.5 - upper_edge) / height,
                          .step = 1 / height};
    billboard b = {
        .picture = picture,
        .left = left,
        .right = right,
        .across = (int64_t)(MAX(left + 0.5 - left_edge, 0) / width * picture->width * 0x1p32),
        .across_step = (int64_t)step + 1,
        .rows = stretch_round(&down),
        .ceiling_row = ceiling_row,
    };
    crop(&b, texture_extent(f->picture, picture));
    const rank r = {(float)depth, 0, b.rows.top, b.rows.bottom};
    billboard *kept = b.left < b.right && r.top < r.bottom ? enlist(s->list, r) : NULL;
    if (kept) {
        *kept = b;
        kept->shade = shade_at(s->view->scene, light_on(s->view->scene, f, at), depth);
    }
}

// The cells whose sprites might show. A map may have millions of others.
static area area_in_view(const search *s) {
    const cub_scene *scene = s->view->scene;
    int32_t margin = 0;
    for (size_t i = 0; i < TILE_COUNT; i++) {
        const tile *t = &scene->tiles[i];
        if (t->kind == TILE_SPRITE && scene->sky && t->size + t->lift > CELL) {
            return (area){{0, 0}, {scene->grid.width - 1, scene->grid.height - 1}};
        }
        margin = MAX(margin, (int32_t)(t->size / 2 / CELL) + 1);
    }
    const camera *c = s->camera;
    point least = c->eye;
    point most = c->eye;
    for (int32_t x = 0; x < c->lens.width; x++) {
        const point ray = camera_ray(c, x);
        const double depth = s->walls[x / GROUP_COLUMNS].depth[x % GROUP_COLUMNS];
        const point end = {c->eye.x + depth * ray.x, c->eye.y + depth * ray.y};
        least = (point){MIN(least.x, end.x), MIN(least.y, end.y)};
        most = (point){MAX(most.x, end.x), MAX(most.y, end.y)};
    }
    return (area){{(int32_t)least.x - margin, (int32_t)least.y - margin},
                  {(int32_t)most.x + margin, (int32_t)most.y + margin}};
}

static void consider_fixtures(const search *s) {
    const cub_scene *scene = s->view->scene;
    const cell_list *all = &scene->sprites;
    const area a = area_in_view(s);
    for (int32_t y = a.first.y; y <= a.last.y; y++) {
        // The search may end on the sprite before the first that is wanted.
        for (uint32_t i = cell_list_find(all, a.first.x, y); i < all->count; i++) {
            const cell at = all->cells[i];
            if (at.y > y || (at.y == y && at.x > a.last.x)) {
                break;
            }
            if (at.y == y) {
                const tile *t = scene_tile(scene, at.x, at.y);
                const figure f = {reel_at(&t->picture, s->view->tick), (int32_t)t->size,
                                  (int32_t)t->lift, .glows = t->glows};
                consider(s, &f, (point){at.x + 0.5, at.y + 0.5});
            }
        }
    }
}

void sprites_collect(sprite_list *list, const view *v, const camera *c, const strip_group *walls) {
    const search s = {list, v, c, walls};
    list->count = 0;
    if (v->scene->sprites.count > 0) {
        consider_fixtures(&s);
    }
    for (uint32_t i = 0; i < v->figure_count; i++) {
        const figure *f = &v->figures[i];
        if (f->picture) {
            consider(&s, f,
                     (point){(double)view_blend(f->x, f->x_before, v->lag) / CELL,
                             (double)view_blend(f->y, f->y_before, v->lag) / CELL});
        }
    }
    ranks_sort(list->ranks, list->count);
}
