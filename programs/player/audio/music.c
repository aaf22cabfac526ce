#include "player/audio/music.h"

#include "common/errors.h"

#include <SDL_mixer.h>

// The mixer has filled the buffer with silence. Half the volume leaves room for the other sounds.
static void fill(void *source, uint8_t *buffer, int size) {
    music *m = source;
    const int volume = (int)atomic_load(&m->volume);
    mixer_frame *frames = (mixer_frame *)buffer;
    const size_t count = stream_read(m->stream, frames, (size_t)size / sizeof *frames);
    for (size_t i = 0; i < count; i++) {
        frames[i].left = (int16_t)(frames[i].left * volume / (2 * FULL_VOLUME));
        frames[i].right = (int16_t)(frames[i].right * volume / (2 * FULL_VOLUME));
    }
}

// Mix_HookMusic waits for the mixer's thread, which afterwards no longer uses the old stream.
static void attach(music *m) {
    Mix_HookMusic(m->stream && !m->is_paused ? fill : NULL, m);
}

void music_play(music *m, const char *path, uint32_t rate) {
    const file_version version = file_version_of(path);
    if (m->stream && file_version_equals(&version, &m->version)) {
        return;
    }
    music_stop(m);
    m->version = version;
    m->stream = stream_open(path, rate, true);
    if (!m->stream) {
        warning("cannot decode '%s', so it is silent", path);
    }
    attach(m);
}

void music_stop(music *m) {
    Mix_HookMusic(NULL, NULL);
    stream_close(m->stream);
    m->stream = NULL;
}

void music_pause(music *m, bool paused) {
    m->is_paused = paused;
    attach(m);
}
