// A scene's sounds, decoded and ready to mix. The sound device must be open.
#pragma once

#include "cub3d_internal.h"

#include <SDL_mixer.h>

typedef struct clips {
    struct clip *items;
    uint32_t count;
} clips;

// Replaces the clips with those of `scene`. A file that they share, and that has not changed, keeps
// its chunk, so whatever is playing it plays on. One that cannot be decoded gets one warning.
void clips_load(clips *c, const cub_scene *scene);

// Stops whatever is playing them.
void clips_clear(clips *c);

// NULL for 0, and for a sound that could not be decoded.
Mix_Chunk *clips_find(const clips *c, uint32_t id);
