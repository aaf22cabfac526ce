#include "swatch.h"

#include "base/macros.h"
#include "page.h"

enum { SIDE = 32 };

// A picture keeps its proportions, and stands in the middle of the square's lower edge.
void swatch_of_animation(const animation *r) {
    if (!r->frames) {
        return;
    }
    const texture *t = r->frames[0];
    const image *full = &t->sprite_mips[0];
    const image *small = texture_sprite_mip(t, 2.0 * SIDE / MAX(full->width, full->height));
    const uint32_t longer = MAX(small->width, small->height);
    const uint32_t width = MAX(SIDE * small->width / longer, 1);
    const uint32_t height = MAX(SIDE * small->height / longer, 1);
    uint32_t pixels[SIDE][SIDE] = {0};
    for (uint32_t x = 0; x < width; x++) {
        const texel *column = image_column(small, x * small->width / width);
        for (uint32_t y = 0; y < height; y++) {
            const texel color = column[y * small->height / height];
            const bool shows = color < TEXEL_TRANSPARENT / 2;
            pixels[SIDE - height + y][(SIDE - width) / 2 + x] = shows ? page_pixel(color) : 0;
        }
    }
    answer_bytes("thumbnail", pixels, sizeof pixels);
}

void swatch_of_surface(const surface *s) {
    if (s->kind == SURFACE_COLOR) {
        answer_number("color", s->color);
    } else {
        swatch_of_animation(&s->picture);
    }
}
