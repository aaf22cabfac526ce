// A scene's sounds but for its music, decoded and ready to mix. The sound device must be open.
#pragma once

#include "cub3d_internal.h"

#include <SDL_mixer.h>

typedef struct clips {
    struct clip *items;
    uint32_t count;
} clips;

// Replaces the clips with those of `scene`. A file that they share, and that has not changed, keeps
// its chunk, so whatever is playing it plays on.
//
// A file may have changed since it was checked. One that now cannot be decoded, or is past the
// limits, gets one warning and is silent.
void clips_load(clips *c, const cub_scene *scene, uint32_t rate);

// Stops whatever is playing them.
void clips_clear(clips *c);

// NULL for 0, for the music, and for a sound that could not be decoded.
Mix_Chunk *clips_find(const clips *c, uint32_t id);
