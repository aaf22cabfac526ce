#include "player/audio/audio.h"

#include "cub3d_audio.h"
#include "player/audio/music.h"
#include "player/audio/sound_cache.h"
#include "player/stderr_capture.h"

#include <SDL.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 1024 };

// Each ambient sound has a channel. Effects have more channels than a scene has sounds, each in the
// group whose tag is the number of its sound.
enum { FIRST_AMBIENT = 0, FIRST_EFFECT = CUB_MAX_SOUNDS, CHANNELS = FIRST_EFFECT + 512 };
_Static_assert(CHANNELS - FIRST_EFFECT > (int)CUB_MAX_SOUNDS, "only a repeat ever gives way");

// The mixer adds channels up and clips the sum, so each leaves room for the others.
enum { EFFECT_VOLUME = MIX_MAX_VOLUME * 3 / 4 };

struct audio {
    sound_cache sound_cache;
    music music;
    uint32_t rate;
    uint32_t sound_volume;
    uint32_t sound_on[CHANNELS]; // the latest effect on each channel
    bool is_open;
    bool has_no_device; // looking for one can be slow, so it is done once
};

audio *audio_create(void) {
    return calloc(1, sizeof(audio));
}

static bool open_mixer(void) {
    // Always two channels, because the mixer pans wrongly among more.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
        Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0) {
        return true;
    }
    // Otherwise a thread of SDL's would keep waking to look for devices.
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

// It is rounded up, so that only 0 is silence.
static void apply_sound_volume(const audio *s) {
    Mix_Volume(-1, (int)(EFFECT_VOLUME * s->sound_volume + FULL_VOLUME - 1) / FULL_VOLUME);
}

static void open_device(audio *s) {
    const stderr_capture noise = stderr_capture_begin();
    s->is_open = open_mixer();
    stderr_capture_end(&noise);
    stderr_capture_discard(&noise);
    s->has_no_device = !s->is_open;
    if (s->is_open) {
        int rate;
        Mix_QuerySpec(&rate, NULL, NULL);
        s->rate = (uint32_t)rate;
        Mix_AllocateChannels(CHANNELS);
        apply_sound_volume(s);
    }
}

static void close_device(audio *s) {
    if (s->is_open) {
        music_stop(&s->music);
        sound_cache_clear(&s->sound_cache);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        s->is_open = false;
    }
}

void audio_destroy(audio *s) {
    if (s) {
        close_device(s);
        free(s);
    }
}

static bool is_audible(const audio *s) {
    return s && s->is_open;
}

void audio_enter(audio *s, const cub_scene *scene) {
    if (!s || s->has_no_device) {
        return;
    }
    if (!cub_scene_sound_path(scene, 1)) {
        close_device(s);
    } else if (!s->is_open) {
        open_device(s);
    }
    if (!s->is_open) {
        return;
    }
    sound_cache_load(&s->sound_cache, scene, s->rate);
    if (cub_scene_music(scene)) {
        music_play(&s->music, cub_scene_sound_path(scene, cub_scene_music(scene)), s->rate);
    } else {
        music_stop(&s->music);
    }
}

// -1 if all of them are playing.
static int free_channel(int first, int end) {
    for (int channel = first; channel < end; channel++) {
        if (!Mix_Playing(channel)) {
            return channel;
        }
    }
    return -1;
}

// The oldest copy of the effect that has the most copies playing. The newer ones mask it.
static int most_masked_channel(const audio *s) {
    uint32_t copies[CUB_MAX_SOUNDS + 1] = {0};
    uint32_t commonest = 0;
    for (int channel = FIRST_EFFECT; channel < CHANNELS; channel++) {
        const uint32_t id = s->sound_on[channel];
        copies[id]++;
        commonest = copies[id] > copies[commonest] ? id : commonest;
    }
    return Mix_GroupOldest((int)commonest);
}

static void pan(int channel, double left, double right) {
    Mix_SetPanning(channel, (Uint8)(left * UINT8_MAX + 0.5), (Uint8)(right * UINT8_MAX + 0.5));
}

static void start(int channel, Mix_Chunk *chunk, double left, double right, int repeats) {
    // A channel forgets its panning when its sound ends, so this is the only safe order.
    Mix_HaltChannel(channel);
    pan(channel, left, right);
    Mix_PlayChannel(channel, chunk, repeats);
}

static void start_effect(audio *s, const cub_event *sound) {
    Mix_Chunk *chunk = sound_cache_find(&s->sound_cache, sound->index);
    const int unused = free_channel(FIRST_EFFECT, CHANNELS);
    const int channel = unused >= 0 ? unused : most_masked_channel(s);
    if (chunk && channel >= 0) {
        s->sound_on[channel] = sound->index;
        Mix_GroupChannel(channel, (int)sound->index);
        start(channel, chunk, sound->left, sound->right, 0);
    }
}

void audio_play(audio *s, const cub_game *game) {
    cub_event event;
    for (size_t i = 0; is_audible(s) && cub_game_event(game, i, &event); i++) {
        if (event.kind == CUB_EVENT_SOUND) {
            start_effect(s, &event);
        }
    }
}

// Pans the channel for the ambient sound that it plays, and takes that sound off the list. False if
// the channel plays none of them.
static bool continue_ambient_sound(const audio *s, int channel, cub_ambient_sound *heard,
                                   size_t *count) {
    const Mix_Chunk *chunk = Mix_GetChunk(channel);
    for (size_t i = 0; i < *count; i++) {
        if (sound_cache_find(&s->sound_cache, heard[i].sound) == chunk) {
            pan(channel, heard[i].left, heard[i].right);
            heard[i] = heard[--*count];
            return true;
        }
    }
    return false;
}

void audio_follow(audio *s, const cub_game *game) {
    if (!is_audible(s)) {
        return;
    }
    cub_ambient_sound heard[CUB_MAX_SOUNDS];
    size_t count = cub_game_ambient_sounds(game, heard, CUB_MAX_SOUNDS);
    for (int channel = FIRST_AMBIENT; channel < FIRST_EFFECT; channel++) {
        if (Mix_Playing(channel) && !continue_ambient_sound(s, channel, heard, &count)) {
            Mix_HaltChannel(channel);
        }
    }
    for (size_t i = 0; i < count; i++) {
        Mix_Chunk *chunk = sound_cache_find(&s->sound_cache, heard[i].sound);
        if (chunk) {
            start(free_channel(FIRST_AMBIENT, FIRST_EFFECT), chunk, heard[i].left, heard[i].right,
                  -1);
        }
    }
}

void audio_pause(audio *s, bool holds_sounds, bool holds_music) {
    if (is_audible(s)) {
        (holds_sounds ? Mix_Pause : Mix_Resume)(-1);
        music_pause(&s->music, holds_music);
    }
}

void audio_stop_sounds(audio *s) {
    if (is_audible(s)) {
        Mix_HaltChannel(-1);
    }
}

void audio_set_volumes(audio *s, uint32_t sound_volume, uint32_t music_volume) {
    if (!s) {
        return;
    }
    s->sound_volume = sound_volume;
    atomic_store(&s->music.volume, music_volume);
    if (is_audible(s)) {
        apply_sound_volume(s);
    }
}
