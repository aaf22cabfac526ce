// Any bytes as an XPM file. The decoder must not crash, must explain a refusal, and must come to
// the same verdict whether or not it keeps the picture. The comparison with MiniLibX must take
// whatever the decoder accepts.
#include <assert.h>
#include <string.h>

#include "image/decoder.h"
#include "image/minilibx.h"
#include "image/texture.h"
#include "sys/default_allocator.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_picture(const image *picture, arena *storage) {
    for (uint32_t x = 0; x < picture->width; x++) {
        for (uint32_t y = 0; y < picture->height; y++) {
            const texel t = image_column(picture, x)[y];
            assert(t <= TEXEL_COLOR || t == TEXEL_TRANSPARENT);
        }
    }
    const texture *t = texture_create(storage, picture);
    const image *smallest = &t->levels[t->level_count - 1];
    assert(smallest->width == 1 && smallest->height == 1);
}

static void check_comparison(span file, arena *scratch) {
    decoder d = {.scratch = scratch};
    const bool agrees = minilibx_agrees(&d, file);
    assert(agrees == (d.outcome.result == DECODE_OK));
    assert(agrees || (d.outcome.line >= 1 && d.outcome.message[0] && d.outcome.help[0]));
    assert(strlen(d.outcome.message) < sizeof d.outcome.message - 1);
    assert(strlen(d.outcome.help) < sizeof d.outcome.help - 1);
    assert(!scratch->newest);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const span file = {(const char *)bytes, size};
    arena storage = sys_arena(NULL);
    arena scratch = sys_arena(NULL);
    decoder kept = {.storage = &storage, .scratch = &scratch, .pixels_allowed = 1 << 20};
    decoder checked = {.scratch = &scratch, .pixels_allowed = 1 << 20};
    const bool decoded = xpm_decode(&kept, file);
    xpm_decode(&checked, file);

    const decode_outcome *outcome = &kept.outcome;
    assert(decoded == (outcome->result == DECODE_OK));
    assert(outcome->result == checked.outcome.result && outcome->line == checked.outcome.line);
    assert(strcmp(outcome->message, checked.outcome.message) == 0);
    assert(!scratch.newest);
    if (decoded) {
        assert(kept.picture.width == outcome->width && kept.picture.height == outcome->height);
        check_picture(&kept.picture, &storage);
        check_comparison(file, &scratch);
    } else if (outcome->result == DECODE_INVALID) {
        assert(outcome->message[0] && outcome->line >= 1 && outcome->line <= size + 1);
    }
    arena_release(&storage);
    return 0;
}
