#include "player/audio/audio.h"

#include "player/audio/music.h"
#include "player/audio/sound_cache.h"
#include "player/stderr_capture.h"

#include <SDL.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 1024 };

// Every hum has a channel. Effects have more channels than a scene has sounds, and each is in the
// group whose tag is the number of its sound.
enum { FIRST_HUM = 0, FIRST_EFFECT = CUB_MOST_SOUNDS, CHANNELS = FIRST_EFFECT + 512 };
_Static_assert(CHANNELS - FIRST_EFFECT > (int)CUB_MOST_SOUNDS, "only a repeat ever gives way");

// The mixer adds channels up and clips the sum, so each leaves room for the others.
enum { EFFECT_VOLUME = MIX_MAX_VOLUME * 3 / 4 };

struct speaker {
    clips clips;
    music music;
    uint32_t rate;
    uint32_t sound_on[CHANNELS]; // the latest effect on each channel
    bool is_open;
    bool has_no_device; // looking for one can be slow, so it is done once
};

speaker *speaker_create(void) {
    return calloc(1, sizeof(speaker));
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

static void open_device(speaker *s) {
    const muffle noise = muffle_begin();
    s->is_open = open_mixer();
    muffle_end(&noise);
    muffle_discard(&noise);
    s->has_no_device = !s->is_open;
    if (s->is_open) {
        int rate;
        Mix_QuerySpec(&rate, NULL, NULL);
        s->rate = (uint32_t)rate;
        Mix_AllocateChannels(CHANNELS);
        Mix_Volume(-1, EFFECT_VOLUME);
    }
}

static void close_device(speaker *s) {
    if (s->is_open) {
        music_stop(&s->music);
        clips_clear(&s->clips);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        s->is_open = false;
    }
}

void speaker_destroy(speaker *s) {
    if (s) {
        close_device(s);
        free(s);
    }
}

static bool is_audible(const speaker *s) {
    return s && s->is_open;
}

void speaker_enter(speaker *s, const cub_scene *scene) {
    if (!s || s->has_no_device) {
        return;
    }
    if (!cub_scene_sound(scene, 1)) {
        close_device(s);
    } else if (!s->is_open) {
        open_device(s);
    }
    if (!s->is_open) {
        return;
    }
    clips_load(&s->clips, scene, s->rate);
    if (cub_scene_music(scene)) {
        music_play(&s->music, cub_scene_sound(scene, cub_scene_music(scene)), s->rate);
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
static int most_masked_channel(const speaker *s) {
    uint32_t copies[CUB_MOST_SOUNDS + 1] = {0};
    uint32_t commonest = 0;
    for (int channel = FIRST_EFFECT; channel < CHANNELS; channel++) {
        const uint32_t id = s->sound_on[channel];
        copies[id]++;
        commonest = copies[id] > copies[commonest] ? id : commonest;
    }
    return Mix_GroupOldest((int)commonest);
}

static void start(int channel, Mix_Chunk *chunk, cub_sound sound, int repeats) {
    // A channel forgets its panning when its sound ends, so this is the only safe order.
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, sound.left, sound.right);
    Mix_PlayChannel(channel, chunk, repeats);
}

static void start_effect(speaker *s, cub_sound sound) {
    Mix_Chunk *chunk = clips_find(&s->clips, sound.id);
    const int unused = free_channel(FIRST_EFFECT, CHANNELS);
    const int channel = unused >= 0 ? unused : most_masked_channel(s);
    if (chunk && channel >= 0) {
        s->sound_on[channel] = sound.id;
        Mix_GroupChannel(channel, (int)sound.id);
        start(channel, chunk, sound, 0);
    }
}

void speaker_play(speaker *s, const cub_game *game) {
    cub_sound sounds[CUB_MOST_SOUNDS];
    const size_t count = is_audible(s) ? cub_game_sounds(game, sounds) : 0;
    for (size_t i = 0; i < count; i++) {
        start_effect(s, sounds[i]);
    }
}

// Pans the channel as the hum that it is playing, and strikes that hum off. False if it has none.
static bool keep_humming(const speaker *s, int channel, cub_sound *hums, size_t *count) {
    const Mix_Chunk *chunk = Mix_GetChunk(channel);
    for (size_t i = 0; i < *count; i++) {
        if (clips_find(&s->clips, hums[i].id) == chunk) {
            Mix_SetPanning(channel, hums[i].left, hums[i].right);
            hums[i] = hums[--*count];
            return true;
        }
    }
    return false;
}

void speaker_follow(speaker *s, const cub_game *game) {
    if (!is_audible(s)) {
        return;
    }
    cub_sound hums[CUB_MOST_SOUNDS];
    size_t count = cub_game_hums(game, hums);
    for (int channel = FIRST_HUM; channel < FIRST_EFFECT; channel++) {
        if (Mix_Playing(channel) && !keep_humming(s, channel, hums, &count)) {
            Mix_HaltChannel(channel);
        }
    }
    for (size_t i = 0; i < count; i++) {
        Mix_Chunk *chunk = clips_find(&s->clips, hums[i].id);
        if (chunk) {
            start(free_channel(FIRST_HUM, FIRST_EFFECT), chunk, hums[i], -1);
        }
    }
}

void speaker_pause(speaker *s, bool paused) {
    if (is_audible(s)) {
        (paused ? Mix_Pause : Mix_Resume)(-1);
        music_pause(&s->music, paused);
    }
}
