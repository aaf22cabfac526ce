#include "format/parse/deferred_files.h"

#include "format/parse/needed_tiles.h"
#include "format/parse/sounds.h"
#include "format/parse/sprite_sheet.h"

typedef struct deferred_file {
    struct deferred_file *next;
    place path;
    file file;
    ptrdiff_t offset; // of its animation or its sound, in the tile
    bool is_sound;
    frame_layout layout;
} deferred_file;

deferred_tile *deferred_files_begin(loader *l, place character) {
    deferred_tile **slot = &l->deferred[(uint8_t)*character.at.start];
    const bool is_deferred = l->setting.skips_unused_tiles && character.source->is_legend;
    *slot = is_deferred ? arena_alloc_zeroed(l->scratch, 1, sizeof **slot) : NULL;
    return *slot;
}

static void add(loader *l, tile_builder *d, const void *into, deferred_file f) {
    deferred_file *kept = arena_alloc(l->scratch, 1, sizeof *kept);
    if (kept) {
        *kept = f;
        kept->offset = (const char *)into - (const char *)&d->tile;
        deferred_tile *t = d->deferred;
        *(t->last ? &t->last->next : &t->first) = kept;
        t->last = kept;
    }
}

void deferred_files_add_texture(loader *l, tile_builder *d, const struct pending_texture *pending,
                                const file *f) {
    add(l, d, pending->into,
        (deferred_file){.path = pending->file.path, .file = *f, .layout = pending->layout});
}

void deferred_files_add_sound(loader *l, tile_builder *d, const sound_id *into, place path,
                              const file *f) {
    add(l, d, into, (deferred_file){.path = path, .file = *f, .is_sound = true});
}

static void open_files(loader *l, tile *t, const deferred_tile *deferred) {
    tile_builder d = {.tile = *t, .sheet = deferred->sheet};
    for (const deferred_file *f = deferred->first; f; f = f->next) {
        void *into = (char *)&d.tile + f->offset;
        if (f->is_sound) {
            *(sound_id *)into = sounds_open(l, f->path, &f->file);
        } else {
            d.textures[d.texture_count++] =
                (struct pending_texture){into, textures_open(l, f->path, &f->file), f->layout};
        }
    }
    sprite_sheet_apply(l, &d);
    *t = d.tile;
}

void deferred_files_open(loader *l) {
    if (!l->setting.skips_unused_tiles) {
        return;
    }
    bool is_needed[TILE_COUNT];
    needed_tiles_find(l, is_needed);
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (is_needed[c] && l->deferred[c]) {
            open_files(l, &l->scene->tiles[c], l->deferred[c]);
            l->deferred[c] = NULL;
        }
    }
}
