#include "format/document/preview.h"

#include "format/files/file.h"
#include "image/formats.h"

enum { SQUARE_SIDE = 8, LIGHT_SQUARE = 0x999999, DARK_SQUARE = 0x777777 };

static void draw(const texture *t, cub_preview *out) {
    const image *full = &t->sprite_mips[0];
    const double scale =
        MIN((double)CUB_PREVIEW_WIDTH / full->width, (double)CUB_PREVIEW_HEIGHT / full->height);
    const image *mip = texture_sprite_mip(t, 2 * scale);
    out->width = MAX((uint32_t)(full->width * scale + 0.5), 1);
    out->height = MAX((uint32_t)(full->height * scale + 0.5), 1);
    for (uint32_t x = 0; x < out->width; x++) {
        const texel *column = image_column(mip, x * mip->width / out->width);
        for (uint32_t y = 0; y < out->height; y++) {
            const texel color = column[y * mip->height / out->height];
            const uint32_t square =
                (x / SQUARE_SIDE + y / SQUARE_SIDE) % 2 ? DARK_SQUARE : LIGHT_SQUARE;
            out->pixels[y * out->width + x] =
                color < TEXEL_TRANSPARENT / 2 ? color & 0xFFFFFF : square;
        }
    }
}

bool preview_read(loader *l, const char *path, cub_preview *out) {
    const file f = file_inspect(l, path);
    span bytes;
    if (!file_read(l, &f, RULE_TEXTURE_UNREADABLE, place_whole(&(source){.path = path}), &bytes)) {
        return false;
    }
    // Every format but XPM announces itself.
    const image_format announced = image_format_of_contents(bytes);
    decoder d = {
        .storage = l->scratch, .scratch = l->scratch, .pixels_allowed = LIMIT_SCENE_PIXELS};
    const texture *t =
        image_codecs[announced == IMAGE_UNKNOWN ? IMAGE_XPM : announced].decode(&d, bytes)
            ? texture_create(l->scratch, &d.picture)
            : NULL;
    if (t) {
        out->texture_width = d.outcome.width;
        out->texture_height = d.outcome.height;
        draw(t, out);
    }
    return t != NULL;
}
