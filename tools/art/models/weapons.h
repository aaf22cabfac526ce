// The three weapons, each one model that serves in the hand and on the floor. Each points up its
// y axis from the grip, with z as its upper side.
#ifndef ART_MODELS_WEAPONS_H
#define ART_MODELS_WEAPONS_H

#include "models/rasterizer.h"

enum { SWORD_LENGTH = 52, CANNON_LENGTH = 62 }; ///< From the grip to the point, or to the muzzle.

void weapon_sword(const rasterizer *s, transform grip);

/// `drawn` goes from 0, when the string is slack, to 1. Only then is there a bolt.
void weapon_crossbow(const rasterizer *s, transform grip, float drawn);

/// From the nock.
void weapon_bolt(const rasterizer *s, transform nock);

void weapon_cannon(const rasterizer *s, transform grip);

#endif
