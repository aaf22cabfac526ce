#include "window/speaker.h"

#include "window/clips.h"
#include "window/muffle.h"

#include <SDL.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 1024 };

// The mixer's channels, and the tags of their groups.
enum { MUSIC = 0, FIRST_HUM, FIRST_EFFECT = FIRST_HUM + 16, CHANNELS = 48 };
enum { HUMS = 1, EFFECTS };

// The mixer adds channels up and clips the sum, so each leaves room for the others.
enum { MUSIC_VOLUME = MIX_MAX_VOLUME / 2, EFFECT_VOLUME = MIX_MAX_VOLUME * 3 / 4 };

struct speaker {
    clips clips;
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
        Mix_AllocateChannels(CHANNELS);
        Mix_GroupChannels(FIRST_HUM, FIRST_EFFECT - 1, HUMS);
        Mix_GroupChannels(FIRST_EFFECT, CHANNELS - 1, EFFECTS);
        Mix_Volume(-1, EFFECT_VOLUME);
        Mix_Volume(MUSIC, MUSIC_VOLUME);
    }
}

static void close_device(speaker *s) {
    if (s->is_open) {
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

static const Mix_Chunk *playing_on(int channel) {
    return Mix_Playing(channel) ? Mix_GetChunk(channel) : NULL;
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
    clips_load(&s->clips, scene);
    Mix_Chunk *music = clips_find(&s->clips, cub_scene_music(scene));
    if (!music) {
        Mix_HaltChannel(MUSIC);
    } else if (playing_on(MUSIC) != music) {
        Mix_PlayChannel(MUSIC, music, -1);
    }
}

// With no channel free, the oldest sound of the group gives way.
static void start(const speaker *s, cub_sound sound, int group, int repeats) {
    Mix_Chunk *chunk = clips_find(&s->clips, sound.id);
    const int unused = Mix_GroupAvailable(group);
    const int channel = unused >= 0 ? unused : Mix_GroupOldest(group);
    if (chunk && channel >= 0) {
        // A channel forgets its panning when its sound ends, so this is the only safe order.
        Mix_HaltChannel(channel);
        Mix_SetPanning(channel, sound.left, sound.right);
        Mix_PlayChannel(channel, chunk, repeats);
    }
}

void speaker_play(speaker *s, const cub_game *game) {
    cub_sound sounds[CUB_MOST_SOUNDS];
    const size_t count = is_audible(s) ? cub_game_sounds(game, sounds) : 0;
    for (size_t i = 0; i < count; i++) {
        start(s, sounds[i], EFFECTS, 0);
    }
}

// Pans the channel as the hum that it is playing, and strikes that hum off. False if it has none.
static bool keep_humming(const speaker *s, int channel, cub_sound *hums, size_t *count) {
    const Mix_Chunk *chunk = playing_on(channel);
    for (size_t i = 0; chunk && i < *count; i++) {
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
        if (!keep_humming(s, channel, hums, &count)) {
            Mix_HaltChannel(channel);
        }
    }
    for (size_t i = 0; i < count; i++) {
        start(s, hums[i], HUMS, -1);
    }
}

void speaker_pause(speaker *s, bool paused) {
    if (is_audible(s)) {
        (paused ? Mix_Pause : Mix_Resume)(-1);
    }
}
