#include "format/parse/sprite_sheet.h"

// 0 if `texture` is missing or faulty, which has been reported.
static uint32_t frame_width(const tile_builder *d) {
    for (size_t i = 0; i < d->texture_count; i++) {
        const uint32_t width = d->textures[i].file.width;
        if (d->textures[i].into == &d->tile.picture && width % d->sheet.frames == 0) {
            return width / d->sheet.frames;
        }
    }
    return 0;
}

static uint32_t frames_of_width(diag *d, const texture_file *strip, uint32_t width) {
    if (width > 0 && strip->width % width != 0) {
        diagnose(d, RULE_VALUE_INVALID, strip->path,
                 "the picture is %u pixels wide, which is no whole number of frames", strip->width);
        advise(d, "make each frame as wide as one of the texture's: %u pixels", width);
        return 1;
    }
    return width > 0 ? MAX(strip->width / width, 1) : 1;
}

static uint32_t frames_in(diag *problems, const tile_builder *d, const struct pending_texture *p) {
    const texture_file *strip = &p->file;
    switch (p->layout) {
    case FRAMES_FROM_PROPERTY:
        return d->sheet.frames;
    case FRAMES_FROM_VIEW_PROPERTY:
        return d->sheet.view_frames;
    case FRAMES_LIKE_TEXTURE:
        return frames_of_width(problems, strip, frame_width(d));
    case FRAMES_SQUARE:
        return strip->height > 0 && strip->width % strip->height == 0 ? strip->width / strip->height
                                                                      : 1;
    default:
        return 1;
    }
}

void sprite_sheet_apply(loader *l, const tile_builder *d) {
    for (size_t i = 0; i < d->texture_count; i++) {
        const struct pending_texture *p = &d->textures[i];
        texture_file sheet = p->file;
        const bool is_surface = p->into == &d->tile.floor.picture ||
                                p->into == &d->tile.ceiling.picture ||
                                (d->tile.kind == TILE_DOOR && p->into == &d->tile.door.jamb);
        if (d->sheet.has_color_key && !is_surface) {
            textures_apply_color_key(l, &sheet, d->sheet.color_key);
        }
        *p->into = textures_split_frames(l, &sheet, frames_in(&l->diag, d, p), d->sheet.fps);
    }
}
