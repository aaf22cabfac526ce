// Any bytes as a WAV and as an Ogg file. The parsers must not crash, must explain a refusal, and
// must point the player only at bytes that the file has.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "audio/sound_info.h"
#include "support/sound_files.h"
#include "sys/default_allocator.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool read_start(void *context, const char *path, void *bytes, size_t size) {
    (void)path;
    const span *file = context;
    assert(size <= file->length);
    memcpy(bytes, file->start, size);
    return true;
}

// Reading in steps must come to the same as having the whole file at once.
static sound_info inspect(span file, sound_parser *parse) {
    arena scratch = sys_arena(NULL);
    const cub_reader reader = {.read = read_start, .context = &file};
    sound_info info;
    const bool was_read = sound_inspect(&scratch, &reader, "", file.length, parse, &info);
    assert(was_read && !scratch.newest);
    assert(!info.has_signature || info.is_playable || info.fault[0]);
    assert(info.is_playable == (info.milliseconds > 0));

    sound_info whole = {0};
    const size_t wanted = parse(file, file.length, &whole);
    assert(wanted == 0 && whole.milliseconds == info.milliseconds);
    assert(strcmp(whole.fault, info.fault) == 0);
    return info;
}

// Without this, hardly any mutation would get past the checksums.
static void seal_pages(uint8_t *bytes, size_t size) {
    for (size_t at = 0; at + 27 <= size && at + 27 + bytes[at + 26] <= size;) {
        size_t page_size = 27U + bytes[at + 26];
        for (size_t i = 0; i < bytes[at + 26]; i++) {
            page_size += bytes[at + 27 + i];
        }
        ogg_page_seal(bytes + at, MIN(page_size, size - at));
        at += page_size;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const span file = {(const char *)bytes, size};
    const sound_info info = inspect(file, wav_parse);
    if (info.is_playable) {
        const cub_wav_layout *wav = &info.wav;
        assert((uint64_t)wav->format_start + wav->format_size <= size);
        assert(wav->data_start + (uint64_t)wav->block_count * wav->block_size <= size);
        assert(wav->block_frames > 0 && wav->block_frames <= 2 * wav->block_size);
        assert(wav->channels > 0 && wav->channels <= wav->block_size);
    }
    inspect(file, ogg_parse);

    uint8_t *sealed = memcpy(malloc(MAX(size, 1)), bytes, size);
    seal_pages(sealed, size);
    inspect((span){(const char *)sealed, size}, ogg_parse);
    free(sealed);
    return 0;
}
