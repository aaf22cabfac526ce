#include "player/audio/decoder.h"

#include "cub3d_audio.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct vorbis_decoder {
    decoder base;
    int file;
    off_t offset;
    OggVorbis_File vorbis;
    float interleaved[DECODER_MAX_FRAMES * CUB_MAX_CHANNELS];
} vorbis_decoder;

// For each count of channels, Vorbis's number for each of SDL's.
static const uint8_t channel_order[CUB_MAX_CHANNELS][CUB_MAX_CHANNELS] = {
    {0},
    {0, 1},
    {0, 2, 1},
    {0, 1, 2, 3},
    {0, 2, 1, 3, 4},
    {0, 2, 1, 5, 3, 4},
    {0, 2, 1, 6, 5, 3, 4},
    {0, 2, 1, 7, 5, 6, 3, 4},
};

static size_t read_bytes(void *bytes, size_t size, size_t count, void *context) {
    vorbis_decoder *d = context;
    const ssize_t done = pread(d->file, bytes, size * count, d->offset);
    d->offset += SDL_max(done, 0);
    return (size_t)SDL_max(done, 0) / size;
}

static size_t read_frames(decoder *base, stereo *frames, uint32_t *rate) {
    vorbis_decoder *d = (vorbis_decoder *)base;
    float **planes;
    long count;
    do {
        count = ov_read_float(&d->vorbis, &planes, DECODER_MAX_FRAMES, NULL);
    } while (count == OV_HOLE);

    // Each link of a chained file has its own rate and channels.
    const vorbis_info *link = count > 0 ? ov_info(&d->vorbis, -1) : NULL;
    SDL_AudioCVT cvt;
    if (!link || link->channels > CUB_MAX_CHANNELS || link->rate > CUB_HIGHEST_SAMPLE_RATE ||
        SDL_BuildAudioCVT(&cvt, AUDIO_F32SYS, (uint8_t)link->channels, (int)link->rate,
                          AUDIO_F32SYS, 2, (int)link->rate) < 0) {
        return 0;
    }
    for (int c = 0; c < link->channels; c++) {
        const float *plane = planes[channel_order[link->channels - 1][c]];
        for (long i = 0; i < count; i++) {
            d->interleaved[i * link->channels + c] = plane[i];
        }
    }
    cvt.buf = (uint8_t *)d->interleaved;
    cvt.len = (int)count * link->channels * (int)sizeof(float);
    if (SDL_ConvertAudio(&cvt) < 0) {
        return 0;
    }
    memcpy(frames, d->interleaved, (size_t)count * sizeof *frames);
    *rate = (uint32_t)link->rate;
    return (size_t)count;
}

static void close_decoder(decoder *base) {
    ov_clear(&((vorbis_decoder *)base)->vorbis);
    free(base);
}

decoder *vorbis_decoder_open(int file) {
    vorbis_decoder *d = calloc(1, sizeof *d);
    if (!d) {
        return NULL;
    }
    d->base = (decoder){read_frames, close_decoder};
    d->file = file;
    // If it could seek, the library would refuse the whole file for a fault in any link.
    if (ov_open_callbacks(d, &d->vorbis, NULL, 0, (ov_callbacks){.read_func = read_bytes}) < 0) {
        free(d);
        return NULL;
    }
    return &d->base;
}
