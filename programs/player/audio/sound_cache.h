// A scene's sounds, except its music, decoded and ready to mix. The sound device must be open.
#pragma once

#include "cub3d.h"

#include <SDL_mixer.h>

typedef struct sound_cache {
    struct cached_sound *items;
    uint32_t count;
} sound_cache;

// Replaces the sounds with those of `scene`. A file that they share, and that has not changed,
// keeps its chunk, so whatever is playing it plays on.
//
// A file may have changed since it was checked. One that now cannot be decoded, or is past the
// limits, gets one warning and is silent.
void sound_cache_load(sound_cache *c, const cub_scene *scene, uint32_t rate);

// Stops whatever is playing them.
void sound_cache_clear(sound_cache *c);

// NULL for 0, for the music, and for a sound that could not be decoded.
Mix_Chunk *sound_cache_find(const sound_cache *c, uint32_t id);
