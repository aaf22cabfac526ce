// The list of sounds. To add a sound, write a function that plays it and give it a row in a
// collection. To add a collection, declare it here and list it in main.c.
#ifndef SOUND_SOUND_DEFS_H
#define SOUND_SOUND_DEFS_H

#include "track.h"

typedef struct {
    const char *name;
    void (*play)(track *t);
    double seconds;
    double decibels; ///< How loud it is at its loudest, where 0 is full scale.
    double reverb;   ///< The level of the reverb.
    bool loops;
    bool half_rate; ///< It has no treble to lose, so it is stored at half the rate.
} sound;

typedef struct {
    const sound *sounds;
    int count;
} collection;

extern const collection citadel_music;
extern const collection citadel_ambient_loops;
extern const collection citadel_player;
extern const collection citadel_doors;
extern const collection citadel_mechanisms;
extern const collection citadel_pickups;
extern const collection citadel_enemies;
extern const collection aerie_music;
extern const collection aerie_ambience;
extern const collection aerie_enemies;

#endif
