#include "format/document/swatch.h"

enum { SIDE = CUB_THUMBNAIL_SIDE };

// The image keeps its proportions, and stands on the middle of the square's lower edge.
static void swatch_of_animation(const animation *r, cub_swatch *out) {
    if (!r->frames) {
        return;
    }
    const texture *t = r->frames[0];
    const image *full = &t->sprite_mips[0];
    const image *small = texture_sprite_mip(t, 2.0 * SIDE / MAX(full->width, full->height));
    const uint32_t longer = MAX(small->width, small->height);
    const uint32_t width = MAX(SIDE * small->width / longer, 1);
    const uint32_t height = MAX(SIDE * small->height / longer, 1);
    for (uint32_t x = 0; x < width; x++) {
        const texel *column = image_column(small, x * small->width / width);
        for (uint32_t y = 0; y < height; y++) {
            const texel color = column[y * small->height / height];
            const bool is_opaque = color < TEXEL_TRANSPARENT / 2;
            out->thumbnail[(SIDE - height + y) * SIDE + (SIDE - width) / 2 + x] =
                is_opaque ? 0xFF000000U | color : 0;
        }
    }
    out->has_thumbnail = true;
}

static void swatch_of_surface(const surface *s, cub_swatch *out) {
    if (s->kind == SURFACE_COLOR) {
        out->has_color = true;
        out->color = s->color;
    } else {
        swatch_of_animation(&s->picture, out);
    }
}

void swatch_of_element(const loader *l, element_id id, cub_swatch *out) {
    if (id < ELEMENT_F) {
        swatch_of_animation(&l->defaults.faces[id], out);
    } else if (id < REQUIRED_ELEMENTS) {
        swatch_of_surface(id == ELEMENT_F ? &l->defaults.floor : &l->defaults.ceiling, out);
    }
}

void swatch_of_tile(const loader *l, const tile *t, cub_swatch *out) {
    if (t->picture.frames) {
        swatch_of_animation(&t->picture, out);
    } else if (tile_is_wall(t)) {
        swatch_of_animation(t->faces[0].frames ? t->faces : l->defaults.faces, out);
    } else if (t->kind == TILE_DOOR) {
        swatch_of_animation(&l->defaults.door, out);
    } else if (t->kind == TILE_FLOOR) {
        swatch_of_surface(t->floor.kind == SURFACE_UNSET ? &l->defaults.floor : &t->floor, out);
    }
}
