#include "render/surfaces/billboard.h"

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

bool billboard_project(billboard *b, const cub_scene *scene, const camera *c,
                       const strip_group *walls, const sprite_instance *sprite, double depth) {
    const image *full = sprite->picture->sprite_mips;
    const double pixels = c->projection.focal / depth; // for one cell
    const double scale = pixels * sprite->size / ((double)CELL * MAX(full->width, full->height));
    const double width = scale * full->width;
    const double height = scale * full->height;
    const point at = sprite_instance_point(sprite);
    const point from_eye = {at.x - c->eye.x, at.y - c->eye.y};
    const double lateral = from_eye.y * c->forward.x - from_eye.x * c->forward.y;
    const double left_edge = 0.5 * (c->projection.width - width) + lateral * pixels;
    const int32_t left = camera_column(c, left_edge);
    const int32_t right = camera_column(c, left_edge + width);
    if (left == right) {
        return false;
    }

    // Under a roof a sprite ends at the ceiling. Under the sky its top may show over a wall.
    const double lower_edge = c->horizon + (c->eye_height - (double)sprite->lift / CELL) * pixels;
    const double upper_edge = lower_edge - height;
    const int32_t ceiling_row = camera_row(c, c->horizon - (1 - c->eye_height) * pixels);
    int32_t top = camera_row(c, upper_edge);
    int32_t bottom = camera_row(c, lower_edge);
    if (sprite->lift < 0) { // the floor hides what is below it
        bottom = camera_row(c, c->horizon + c->eye_height * pixels);
    }
    top = scene->sky ? top : MAX(top, ceiling_row);
    if (top < bottom && is_behind_walls(walls, left, right, (float)depth)) {
        bottom = MIN(bottom, ceiling_row);
    }
    if (top >= bottom) {
        return false;
    }

    const image *mip = c->projection.filter == CUB_FILTER_MIPMAP
                           ? texture_sprite_mip(sprite->picture, scale)
                           : full;
    const double step = MIN(mip->width / width, mip->width) * 0x1p32;
    const strip_geometry down = {.texel_count = mip->height,
                                 .top = top,
                                 .bottom = bottom,
                                 .start = (top + 0.5 - upper_edge) / height,
                                 .step = 1 / height};
    *b = (billboard){
        .mip = mip,
        .left = left,
        .right = right,
        .u = (int64_t)(MAX(left + 0.5 - left_edge, 0) / width * mip->width * 0x1p32),
        .u_step = (int64_t)step + 1,
        .rows = strip_to_fixed_point(&down),
        .ceiling_row = ceiling_row,
    };
    crop(b, texture_extent(sprite->picture, mip));
    return b->left < b->right && b->rows.top < b->rows.bottom;
}

void billboard_shade(billboard *b, const view *v, const sprite_instance *sprite, double depth) {
    const light_rgb light =
        sprite->glows ? LIGHT_FULL : light_on_sprite(v, sprite_instance_point(sprite), 0);
    b->shade = shade_at(v->scene, light, depth);
}
