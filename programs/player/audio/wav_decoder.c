// SDL decodes only whole WAV files. So each run of blocks is given to it as a small file of its
// own.
#include "player/audio/decoder.h"

#include "cub3d_audio.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The offsets in such a file. Its fmt chunk has room for the longest that means anything.
enum {
    FORMAT_ROOM = 1046,
    FORMAT_START = 20,
    BLOCK_SIZE_AT = FORMAT_START + 12,
    BLOCK_FRAMES_AT = FORMAT_START + 18,
    DATA_START = FORMAT_START + FORMAT_ROOM + 8,
};

typedef struct wav_decoder {
    decoder base;
    int file;
    cub_wav_layout layout;
    uint32_t next_block, run_blocks;
    uint32_t rate;
    stereo *frames; // of the latest run
    size_t frame_count, next_frame;
    uint8_t small_file[];
} wav_decoder;

static bool read_at(int file, void *bytes, size_t size, uint32_t offset) {
    return pread(file, bytes, size, offset) == (ssize_t)size;
}

static bool read_start(void *file, const char *path, void *bytes, size_t size) {
    (void)path;
    return read_at(*(const int *)file, bytes, size, 0);
}

static void put_u16(uint8_t *at, uint32_t value) {
    memcpy(at, &(uint16_t){SDL_SwapLE16((uint16_t)value)}, 2);
}

static void put_chunk_header(uint8_t *at, const char name[4], uint32_t size) {
    memcpy(at, name, 4);
    memcpy(at + 4, &(uint32_t){SDL_SwapLE32(size)}, 4);
}

// A block that names no known predictor would make SDL refuse the whole run. Now it is only noise.
static void clamp_predictors(const cub_wav_layout *layout, uint8_t *data, uint32_t size) {
    for (uint32_t at = 0; layout->predictor_count > 0 && at < size; at += layout->block_size) {
        for (uint32_t c = 0; c < layout->channels; c++) {
            data[at + c] = (uint8_t)SDL_min(data[at + c], layout->predictor_count - 1);
        }
    }
}

static bool convert(wav_decoder *d, const SDL_AudioSpec *spec, const uint8_t *samples,
                    uint32_t size) {
    SDL_AudioCVT cvt;
    if (spec->freq > CUB_HIGHEST_SAMPLE_RATE ||
        SDL_BuildAudioCVT(&cvt, spec->format, spec->channels, spec->freq, AUDIO_F32SYS, 2,
                          spec->freq) < 0) {
        return false;
    }
    free(d->frames);
    d->frames = malloc((size_t)size * (size_t)cvt.len_mult);
    if (!d->frames) {
        return false;
    }
    cvt.buf = memcpy(d->frames, samples, size);
    cvt.len = (int)size;
    if (SDL_ConvertAudio(&cvt) < 0) {
        return false;
    }
    d->rate = (uint32_t)spec->freq;
    d->frame_count = (size_t)cvt.len_cvt / sizeof(stereo);
    d->next_frame = 0;
    return true;
}

static bool decode_run(wav_decoder *d) {
    const cub_wav_layout *layout = &d->layout;
    const uint32_t blocks = SDL_min(d->run_blocks, layout->block_count - d->next_block);
    const uint32_t size = blocks * layout->block_size;
    uint8_t *data = d->small_file + DATA_START;
    if (blocks == 0 ||
        !read_at(d->file, data, size, layout->data_start + d->next_block * layout->block_size)) {
        return false;
    }
    d->next_block += blocks;
    clamp_predictors(layout, data, size);
    put_chunk_header(d->small_file, "RIFF", DATA_START + size - 8);
    put_chunk_header(data - 8, "data", size);

    SDL_RWops *source = SDL_RWFromConstMem(d->small_file, (int)(DATA_START + size));
    SDL_AudioSpec spec;
    uint8_t *samples;
    uint32_t samples_size;
    if (!SDL_LoadWAV_RW(source, SDL_TRUE, &spec, &samples, &samples_size)) {
        return false;
    }
    const bool converted = samples_size > 0 && convert(d, &spec, samples, samples_size);
    SDL_FreeWAV(samples);
    return converted;
}

static size_t read_frames(decoder *base, stereo *frames, uint32_t *rate) {
    wav_decoder *d = (wav_decoder *)base;
    if (d->next_frame == d->frame_count && !decode_run(d)) {
        return 0;
    }
    const size_t count = SDL_min(d->frame_count - d->next_frame, DECODER_MAX_FRAMES);
    memcpy(frames, d->frames + d->next_frame, count * sizeof *frames);
    d->next_frame += count;
    *rate = d->rate;
    return count;
}

static void close_decoder(decoder *base) {
    free(((wav_decoder *)base)->frames);
    free(base);
}

decoder *wav_decoder_open(int file, uint64_t size) {
    cub_wav_layout layout;
    if (!cub_wav_inspect(&(cub_reader){.read = read_start, .context = &file}, "", size, &layout)) {
        return NULL;
    }
    const uint32_t run_blocks =
        SDL_max(DECODER_MAX_FRAMES / SDL_max(layout.block_frames, layout.block_size / 32), 1);
    wav_decoder *d = calloc(1, sizeof *d + DATA_START + run_blocks * layout.block_size);
    if (!d || !read_at(file, d->small_file + FORMAT_START, SDL_min(layout.format_size, FORMAT_ROOM),
                       layout.format_start)) {
        free(d);
        return NULL;
    }
    d->base = (decoder){read_frames, close_decoder};
    d->file = file;
    d->layout = layout;
    d->run_blocks = run_blocks;
    memcpy(d->small_file + 8, (char[]){'W', 'A', 'V', 'E'}, 4);
    put_chunk_header(d->small_file + FORMAT_START - 8, "fmt ", FORMAT_ROOM);
    // Files often have these wrong, and the library has corrected them.
    put_u16(d->small_file + BLOCK_SIZE_AT, layout.block_size);
    put_u16(d->small_file + BLOCK_FRAMES_AT,
            layout.block_frames > UINT16_MAX ? 0 : layout.block_frames);
    return &d->base;
}
