#include "support/sound_files.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *put(uint8_t *at, const void *bytes, size_t size) {
    return (uint8_t *)memcpy(at, bytes, size) + size;
}

static uint8_t *put_u32(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        *at++ = (uint8_t)(value >> 8 * i);
    }
    return at;
}

void memory_fs_put_wav(memory_fs *d, const char *path, uint32_t rate, uint32_t frames) {
    uint8_t *file = malloc(44 + frames);
    uint8_t *at = put_u32(put(file, "RIFF", 4), 36 + frames);
    at = put(at, "WAVEfmt \20\0\0\0\1\0\1\0", 16);
    at = put_u32(put_u32(at, rate), rate);
    at = put_u32(put(at, "\1\0\10\0data", 8), frames);
    memset(at, 128, frames);
    memory_fs_put(d, path, file, 44 + frames);
    free(file);
}

void ogg_page_seal(uint8_t *page, size_t size) {
    put_u32(page + 22, 0);
    uint32_t crc = 0;
    for (size_t i = 0; i < size; i++) {
        crc ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 0x80000000 ? crc << 1 ^ 0x04C11DB7 : crc << 1;
        }
    }
    put_u32(page + 22, crc);
}

// Pages 0 and 1 are the headers, and page 2 is the last.
static uint8_t *put_page(uint8_t *page, uint32_t sequence, const char *packet, uint8_t size,
                         uint8_t copies) {
    static const uint8_t flags[] = {2, 0, 4};
    uint8_t *at = put(put(page, "OggS\0", 5), &flags[sequence], 1);
    at = put_u32(put_u32(at, sequence == 2 ? 960U * copies : 0), 0);
    at = put_u32(put_u32(put_u32(at, 42), sequence), 0);
    *at++ = copies;
    at = (uint8_t *)memset(at, size, copies) + copies;
    for (uint8_t i = 0; i < copies; i++) {
        at = put(at, packet, size);
    }
    ogg_page_seal(page, (size_t)(at - page));
    return at;
}

void memory_fs_put_ogg(memory_fs *d, const char *path, uint8_t packets) {
    uint8_t file[1024];
    uint8_t *at = put_page(file, 0, "OpusHead\1\1\0\0\x80\xBB\0\0\0\0\0", 19, 1);
    at = put_page(at, 1, "OpusTags\0\0\0\0\0\0\0\0", 16, 1);
    at = put_page(at, 2, "\xF8", 1, packets);
    memory_fs_put(d, path, file, (size_t)(at - file));
}
