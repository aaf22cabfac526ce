// Plays what the game says can be heard. Sound is never worth failing for: with no device, or no
// SDL2_mixer, these calls quietly do nothing. So do they all for NULL.
#pragma once

#include "cub3d.h"

typedef struct audio audio;

// May be NULL. It is silent until its volumes are set.
audio *audio_create(void);
void audio_destroy(audio *s);

// Loads a scene's sounds, and starts its music unless that is playing already. The device is open
// only for a scene that has sounds, since an open one wakes many times a second.
void audio_enter(audio *s, const cub_scene *scene);

// Starts the sounds of the latest tick.
void audio_play(audio *s, const cub_game *game);

// Makes the looping sounds as loud as they are from where the player now stands.
void audio_follow(audio *s, const cub_game *game);

// Holds the sounds that are playing where they are, or lets them go on, and likewise the music.
void audio_pause(audio *s, bool holds_sounds, bool holds_music);

// Ends every sound but the music.
void audio_stop_sounds(audio *s);

// Each is from 0 to 100.
void audio_set_volumes(audio *s, uint32_t sound_volume, uint32_t music_volume);
