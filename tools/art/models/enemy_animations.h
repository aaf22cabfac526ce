// Every enemy has four animations, painted by functions named `walk`, `attack`, `pain` and `death`.
#ifndef ART_MODELS_ENEMY_ANIMATIONS_H
#define ART_MODELS_ENEMY_ANIMATIONS_H

#include "image_defs.h"

/// The blow lands two thirds of the way through an attack: as a rule, on its third frame.
enum { WALK_FRAMES = 4, ATTACK_FRAMES = 3, DEATH_FRAMES = 5 };

/// Steps of extra light on an enemy that has just been hit.
enum { PAIN_FLASH = 2 };

// clang-format off
#define ENEMY_IMAGES(name, width, height, attack_frames, seed)                                                  \
    {name "_walk", walk, width, height, WALK_FRAMES, WRAP_NONE, seed},                          \
    {name "_attack", attack, width, height, attack_frames, WRAP_NONE, seed},                    \
    {name "_pain", pain, width, height, 1, WRAP_NONE, seed},                                    \
    {name "_death", death, width, height, DEATH_FRAMES, WRAP_NONE, seed}
// clang-format on

#endif
