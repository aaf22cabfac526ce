#include "player/audio/stream.h"

#include "common/files/file_times.h"
#include "player/audio/decoder.h"
#include "player/audio/resampler.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_FRAMES = 16 * DECODER_MAX_FRAMES };

struct stream {
    int file;
    struct stat status; // when the decoder was opened
    decoder *decoder;   // NULL once there is no more to decode
    bool loops;
    uint32_t input_rate;
    stereo buffer[BUFFER_FRAMES];
    size_t count, next;
    bool buffer_has_start; // it still holds everything from the first frame on
    uint32_t silence_added;
    resampler resampler;
};

static void close_decoder(stream *s) {
    if (s->decoder) {
        s->decoder->close(s->decoder);
        s->decoder = NULL;
    }
}

static void open_decoder(stream *s) {
    s->count = s->next = 0;
    s->buffer_has_start = true;
    if (fstat(s->file, &s->status) == 0 && S_ISREG(s->status.st_mode)) {
        s->decoder = wav_decoder_open(s->file, (uint64_t)s->status.st_size);
        s->decoder = s->decoder ? s->decoder : vorbis_decoder_open(s->file);
        s->decoder = s->decoder ? s->decoder : opus_decoder_open(s->file);
    }
}

static bool has_been_written(const stream *s) {
    struct stat now;
    if (fstat(s->file, &now) != 0 || now.st_size != s->status.st_size) {
        return true;
    }
    const struct timespec a = file_modification_time(&now), b = file_modification_time(&s->status);
    return a.tv_sec != b.tv_sec || a.tv_nsec != b.tv_nsec;
}

// Adds to the buffer. New bytes under an old header would be loud noise, so they end the pass.
static bool decode(stream *s) {
    if (!s->decoder) {
        return false;
    }
    const bool is_stale = s->loops && has_been_written(s);
    if (is_stale || s->count + DECODER_MAX_FRAMES > BUFFER_FRAMES) {
        s->count = s->next = 0;
        s->buffer_has_start = false;
    }
    const size_t count =
        is_stale ? 0 : s->decoder->read(s->decoder, s->buffer + s->count, &s->input_rate);
    s->count += count;
    if (count == 0) {
        close_decoder(s);
    }
    return count > 0;
}

static bool refill(stream *s) {
    if (decode(s)) {
        return true;
    }
    if (!s->loops) {
        return false;
    }
    // A very short loop would otherwise spend all its time opening decoders.
    if (s->buffer_has_start) {
        s->next = 0;
        return s->count > 0;
    }
    open_decoder(s);
    return decode(s);
}

// False at the end. Silence follows the last frame, to push it through the resampler.
static bool feed_resampler(stream *s) {
    while (resampler_needs_input(&s->resampler)) {
        if (s->next < s->count || refill(s)) {
            resampler_put(&s->resampler, s->buffer[s->next++]);
        } else if (s->silence_added < RESAMPLER_DELAY) {
            resampler_put(&s->resampler, (stereo){0, 0});
            s->silence_added++;
        } else {
            return false;
        }
    }
    return true;
}

// Written so that NaN becomes silence.
static int16_t to_16_bits(float sample) {
    const float scaled = sample * 32768;
    if (scaled > INT16_MIN && scaled < INT16_MAX) {
        return (int16_t)((int32_t)(scaled + 32768.5F) - 32768);
    }
    return (int16_t)(scaled > 0 ? INT16_MAX : (scaled < 0 ? INT16_MIN : 0));
}

size_t stream_read(stream *s, mixer_frame *frames, size_t count) {
    size_t done = 0;
    while (done < count && feed_resampler(s)) {
        const stereo frame = resampler_get(&s->resampler, s->input_rate);
        frames[done++] = (mixer_frame){to_16_bits(frame.left), to_16_bits(frame.right)};
    }
    return done;
}

stream *stream_open(const char *path, uint32_t rate, bool loops) {
    stream *s = calloc(1, sizeof *s);
    if (!s) {
        return NULL;
    }
    // Without O_NONBLOCK, a pipe that has taken the file's place would hang us.
    s->file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    s->loops = loops;
    resampler_start(&s->resampler, rate);
    open_decoder(s);
    if (!decode(s)) {
        stream_close(s);
        return NULL;
    }
    return s;
}

void stream_close(stream *s) {
    if (s) {
        close_decoder(s);
        if (s->file >= 0) {
            close(s->file);
        }
        free(s);
    }
}
