// Plays what the game says can be heard. Sound is never worth failing for: with no device, or no
// SDL2_mixer, these calls quietly do nothing. So do they all for NULL.
#pragma once

#include "cub3d.h"

typedef struct audio audio;

// May be NULL.
audio *audio_create(void);
void audio_destroy(audio *s);

// Loads a scene's sounds, and starts its music unless that is playing already. The device is open
// only for a scene that has sounds, since an open one wakes many times a second.
void audio_enter(audio *s, const cub_scene *scene);

// Starts the sounds of the latest tick.
void audio_play(audio *s, const cub_game *game);

// Makes the looping sounds as loud as they are from where the player now stands.
void audio_follow(audio *s, const cub_game *game);

// Holds every sound that is playing where it is, or lets them go on.
void audio_pause(audio *s, bool paused);
