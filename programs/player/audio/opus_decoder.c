#include "player/audio/decoder.h"

#include <opusfile.h>
#include <stdlib.h>
#include <unistd.h>

enum { OPUS_RATE = 48000 };

typedef struct opus_decoder {
    decoder base;
    int file;
    off_t offset;
    OggOpusFile *opus;
} opus_decoder;

static int read_bytes(void *context, unsigned char *bytes, int size) {
    opus_decoder *d = context;
    const ssize_t done = pread(d->file, bytes, (size_t)size, d->offset);
    d->offset += done > 0 ? done : 0;
    return (int)done;
}

static size_t read_frames(decoder *base, stereo *frames, uint32_t *rate) {
    const opus_decoder *d = (opus_decoder *)base;
    int count;
    do {
        count = op_read_float_stereo(d->opus, (float *)frames, 2 * DECODER_MAX_FRAMES);
    } while (count == OP_HOLE);
    *rate = OPUS_RATE;
    return count > 0 ? (size_t)count : 0;
}

static void close_decoder(decoder *base) {
    op_free(((opus_decoder *)base)->opus);
    free(base);
}

decoder *opus_decoder_open(int file) {
    opus_decoder *d = malloc(sizeof *d);
    if (!d) {
        return NULL;
    }
    *d = (opus_decoder){.base = {read_frames, close_decoder}, .file = file};
    // If it could seek, the library would refuse the whole file for a fault in any link.
    d->opus = op_open_callbacks(d, &(OpusFileCallbacks){.read = read_bytes}, NULL, 0, NULL);
    if (!d->opus) {
        free(d);
        return NULL;
    }
    return &d->base;
}
