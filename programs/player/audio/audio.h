// Plays what the game says can be heard. Sound is never worth failing for: with no device, or no
// SDL2_mixer, these calls quietly do nothing. So do they all for a NULL speaker.
#pragma once

#include "cub3d.h"

typedef struct speaker speaker;

// May be NULL.
speaker *speaker_create(void);
void speaker_destroy(speaker *s);

// Loads a scene's sounds, and starts its music unless that is playing already. The device is open
// only for a scene that has sounds, since an open one wakes many times a second.
void speaker_enter(speaker *s, const cub_scene *scene);

// Starts the sounds of the latest tick.
void speaker_play(speaker *s, const cub_game *game);

// Makes the endless sounds as loud as they are from where the player now stands.
void speaker_follow(speaker *s, const cub_game *game);

// Holds every sound that is playing where it is, or lets them go on.
void speaker_pause(speaker *s, bool paused);
