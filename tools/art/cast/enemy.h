// Every enemy has four strips, painted by functions named `walk`, `attack`, `pain` and `death`.
#ifndef ART_CAST_ENEMY_H
#define ART_CAST_ENEMY_H

#include "picture.h"

/// The blow lands two thirds of the way through an attack: as a rule, on its third frame.
enum { WALK_FRAMES = 4, ATTACK_FRAMES = 3, DEATH_FRAMES = 5 };

/// Steps of extra light on an enemy that has just been hit.
enum { PAIN_FLASH = 2 };

// clang-format off
#define ENEMY_PICTURES(name, width, height, attack_frames, seed)                                                  \
    {name "_walk", walk, width, height, WALK_FRAMES, EDGES_SPRITE, seed},                          \
    {name "_attack", attack, width, height, attack_frames, EDGES_SPRITE, seed},                    \
    {name "_pain", pain, width, height, 1, EDGES_SPRITE, seed},                                    \
    {name "_death", death, width, height, DEATH_FRAMES, EDGES_SPRITE, seed}
// clang-format on

#endif
