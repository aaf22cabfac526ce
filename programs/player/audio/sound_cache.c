#include "player/audio/sound_cache.h"

#include "common/errors.h"
#include "cub3d_audio.h"
#include "player/audio/file_version.h"
#include "player/audio/stream.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1 << 14 };

typedef struct cached_sound {
    bool is_loaded; // even if that failed
    file_version version;
    mixer_frame *frames;
    size_t frame_count;
    Mix_Chunk *chunk; // which only borrows the frames
} cached_sound;

// Decodes the whole stream, or `most` frames of it. False if memory runs out.
static bool read_frames(cached_sound *c, stream *s, size_t most) {
    for (size_t capacity = 0; c->frame_count == capacity && capacity < most;) {
        capacity = SDL_min(SDL_max(2 * capacity, FIRST_CAPACITY), most);
        mixer_frame *grown = realloc(c->frames, capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        c->frames = grown;
        c->frame_count += stream_read(s, grown + c->frame_count, capacity - c->frame_count);
    }
    mixer_frame *fitted =
        c->frame_count > 0 ? realloc(c->frames, c->frame_count * sizeof *fitted) : NULL;
    c->frames = fitted ? fitted : c->frames;
    return true;
}

static cached_sound decode(const char *path, uint32_t rate, size_t most_frames) {
    const cached_sound silent = {.is_loaded = true, .version = file_version_of(path)};
    cached_sound c = silent;
    stream *s = stream_open(path, rate, false);
    const char *problem = NULL;
    if (!s) {
        problem = "it is damaged";
    } else if (!read_frames(&c, s, most_frames + 1)) {
        problem = "there is not enough memory";
    } else if (c.frame_count > most_frames) {
        problem = "it lasts longer than the limit";
    }
    stream_close(s);
    if (problem) {
        warning("cannot decode '%s', so it is silent: %s", path, problem);
        free(c.frames);
        return silent;
    }
    c.chunk = Mix_QuickLoad_RAW((uint8_t *)c.frames, (uint32_t)(c.frame_count * sizeof *c.frames));
    return c;
}

// Takes a sound out of the old cache. If it is not there, the result is not loaded.
static cached_sound take(sound_cache *old, const char *path) {
    const file_version version = file_version_of(path);
    for (uint32_t i = 0; i < old->count; i++) {
        const cached_sound found = old->items[i];
        if (found.is_loaded && file_version_equals(&found.version, &version)) {
            old->items[i] = (cached_sound){0};
            return found;
        }
    }
    return (cached_sound){0};
}

// One extra second allows for the rounding of durations.
static size_t frames_in(size_t minutes, uint32_t rate) {
    return (minutes * 60 + 1) * rate;
}

void sound_cache_load(sound_cache *c, const cub_scene *scene, uint32_t rate) {
    sound_cache fresh = {0};
    while (cub_scene_sound_path(scene, fresh.count + 1)) {
        fresh.count++;
    }
    fresh.items = fresh.count > 0 ? calloc(fresh.count, sizeof *fresh.items) : NULL;
    if (!fresh.items) {
        sound_cache_clear(c);
        return;
    }
    const uint32_t music = cub_scene_music(scene);
    size_t room = frames_in(CUB_SCENE_SOUND_MINUTES, rate);
    for (uint32_t id = 1; id <= fresh.count; id++) {
        if (id != music) {
            fresh.items[id - 1] = take(c, cub_scene_sound_path(scene, id));
            room -= fresh.items[id - 1].frame_count;
        }
    }
    // The old sounds go first, so that two levels are never in memory at once.
    sound_cache_clear(c);
    for (uint32_t id = 1; id <= fresh.count; id++) {
        if (id != music && !fresh.items[id - 1].is_loaded) {
            const size_t most = SDL_min(room, frames_in(CUB_SOUND_MINUTES, rate));
            fresh.items[id - 1] = decode(cub_scene_sound_path(scene, id), rate, most);
            room -= fresh.items[id - 1].frame_count;
        }
    }
    *c = fresh;
}

void sound_cache_clear(sound_cache *c) {
    for (uint32_t i = 0; i < c->count; i++) {
        Mix_FreeChunk(c->items[i].chunk);
        free(c->items[i].frames);
    }
    free(c->items);
    *c = (sound_cache){0};
}

Mix_Chunk *sound_cache_find(const sound_cache *c, uint32_t id) {
    return id > 0 && id <= c->count ? c->items[id - 1].chunk : NULL;
}
