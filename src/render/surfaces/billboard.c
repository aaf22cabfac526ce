#include "render/surfaces/billboard.h"

#include "render/light_slice.h"

static bool is_behind_walls(const strip_group *walls, int32_t left, int32_t right, float depth) {
    for (int32_t x = left; x < right; x++) {
        if (depth < walls[x / GROUP_COLUMNS].depth[x % GROUP_COLUMNS]) {
            return false;
        }
    }
    return true;
}

// The steps that it takes to get from `from` to `goal`, but no more than `most`.
static int32_t steps_to(int64_t goal, int64_t from, int64_t step, int32_t most) {
    if (goal <= from) {
        return 0;
    }
    return step > 0 ? (int32_t)MIN((goal - from + step - 1) / step, most) : most;
}

// Crops the image's transparent margins. Near the eye they could cover most of the frame.
static void crop(billboard *b, extent shown) {
    const int32_t columns = b->right - b->left;
    if (shown.right < (int32_t)b->mip->width) { // a coordinate past the last column is clamped
        b->right = b->left + steps_to((int64_t)shown.right << 32, b->u, b->u_step, columns);
    }
    const int32_t skipped = steps_to((int64_t)shown.left << 32, b->u, b->u_step, columns);
    b->left += skipped;
    b->u += skipped * b->u_step;

    strip_rows *r = &b->rows;
    const uint32_t start = r->origin + r->step * (uint32_t)r->top;
    const int32_t rows = r->bottom - r->top;
    r->bottom = r->top + steps_to((int64_t)shown.bottom << r->shift, start, r->step, rows);
    r->top += steps_to((int64_t)shown.top << r->shift, start, r->step, rows);
}

// A sprite's rectangle on the frame, before it is rounded to pixels.
typedef struct outline {
    double pixels, scale; // for one cell, and for one texel of the full image
    double width, height;
    double left_edge, upper_edge;
    int32_t left, right, top, bottom;
} outline;

// The pixels of the nearest filter never change from one release to the next.
static bool may_adjust_crowds(const camera *c) {
    return c->projection.filter != CUB_FILTER_NEAREST;
}

// A sprite that is too near is shrunk towards the height of the eye. That looks the same as moving
// it away, but cannot put it in a wall or behind another.
typedef struct shrinking {
    double factor;
    double lift; // in cells
} shrinking;

// The depth at which it seems to be is a parabola, which joins the true depth smoothly at twice
// the limit. The limit fades for a sprite that is above or below the eye, whose feet would show.
static inline shrinking shrinking_of(const camera *c, const sprite_instance *sprite, double depth) {
    const double lift = (double)sprite->lift / CELL;
    if (sprite->least_depth == 0 || !may_adjust_crowds(c)) {
        return (shrinking){1, lift};
    }
    const double pivot = CLAMP(c->eye_height, lift, lift + (double)sprite->size / CELL);
    const double gap = MAX(c->eye_height - pivot, pivot - c->eye_height);
    const double least = (double)sprite->least_depth / CELL - 2 * gap;
    if (depth >= 2 * least) {
        return (shrinking){1, lift};
    }
    const double factor = depth / (least + depth * depth / (4 * least));
    return (shrinking){factor, pivot + (lift - pivot) * factor};
}

static inline outline outline_of(const camera *c, const sprite_instance *sprite, double depth) {
    const image *full = sprite->picture->sprite_mips;
    const shrinking shrunk = shrinking_of(c, sprite, depth);
    outline o = {.pixels = c->projection.focal / depth};
    o.scale =
        o.pixels * shrunk.factor * sprite->size / ((double)CELL * MAX(full->width, full->height));
    o.width = o.scale * full->width;
    o.height = o.scale * full->height;
    const point at = sprite_instance_point(sprite);
    const point from_eye = {at.x - c->eye.x, at.y - c->eye.y};
    const double lateral = from_eye.y * c->forward.x - from_eye.x * c->forward.y;
    o.left_edge = 0.5 * (c->projection.width - o.width) + lateral * o.pixels;
    o.left = camera_column(c, o.left_edge);
    o.right = camera_column(c, o.left_edge + o.width);
    const double lower_edge = c->horizon + (c->eye_height - shrunk.lift) * o.pixels;
    o.upper_edge = lower_edge - o.height;
    o.top = camera_row(c, o.upper_edge);
    o.bottom = camera_row(c, lower_edge);
    return o;
}

static inline bool fill_outline(billboard *b, const camera *c, const sprite_instance *sprite,
                                const outline *o) {
    if (o->left == o->right || o->top >= o->bottom) {
        return false;
    }
    const image *mip = c->projection.filter == CUB_FILTER_MIPMAP
                           ? texture_sprite_mip(sprite->picture, o->scale)
                           : sprite->picture->sprite_mips;
    const double step = MIN(mip->width / o->width, mip->width) * 0x1p32;
    const strip_geometry down = {.texel_count = mip->height,
                                 .top = o->top,
                                 .bottom = o->bottom,
                                 .start = (o->top + 0.5 - o->upper_edge) / o->height,
                                 .step = 1 / o->height};
    *b = (billboard){
        .mip = mip,
        .left = o->left,
        .right = o->right,
        .u = (int64_t)(MAX(o->left + 0.5 - o->left_edge, 0) / o->width * mip->width * 0x1p32),
        .u_step = (int64_t)step + 1,
        .rows = strip_to_fixed_point(&down),
    };
    crop(b, texture_extent(sprite->picture, mip));
    return b->left < b->right && b->rows.top < b->rows.bottom;
}

bool billboard_project(billboard *b, const cub_scene *scene, const camera *c,
                       const strip_group *walls, const sprite_instance *sprite, double depth) {
    // Under a roof a sprite ends at the ceiling. Under the sky its top may show over a wall.
    outline o = outline_of(c, sprite, depth);
    const bool is_behind = is_behind_walls(walls, o.left, o.right, (float)depth);
    if (is_behind && !sprite_may_top_walls(scene, sprite)) {
        return false;
    }
    const int32_t ceiling_row = camera_row(c, c->horizon - (1 - c->eye_height) * o.pixels);
    if (sprite->lift < 0) { // the floor hides what is below it
        o.bottom = camera_row(c, c->horizon + c->eye_height * o.pixels);
    }
    o.top = scene->sky ? o.top : MAX(o.top, ceiling_row);
    if (is_behind) {
        o.bottom = MIN(o.bottom, ceiling_row);
    }
    const bool shows = fill_outline(b, c, sprite, &o);
    b->ceiling_row = ceiling_row;
    return shows;
}

bool billboard_project_whole(billboard *b, const camera *c, const sprite_instance *sprite,
                             double depth) {
    const outline o = outline_of(c, sprite, depth);
    return fill_outline(b, c, sprite, &o);
}

void billboard_shade(billboard *b, const view *v, const camera *c, const sprite_instance *sprite,
                     double depth) {
    const image *full = sprite->picture->sprite_mips;
    const double height = (double)sprite->size * full->height / MAX(full->width, full->height);
    const double middle = (sprite->lift + 0.5 * height) / CELL;
    const bool glows = sprite->glows || (sprite->flashes && !v->less_flashing);
    light_rgb light =
        glows ? LIGHT_FULL : light_on_sprite(v, sprite_instance_point(sprite), middle);
    for (int i = 0; i < CHANNELS && sprite->dimming > 0 && may_adjust_crowds(c); i++) {
        light.of[i] -= light.of[i] * sprite->dimming / 256;
    }
    b->shade = shade_at(v->scene, light, depth);
}
