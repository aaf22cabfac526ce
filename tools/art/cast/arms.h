// The three weapons, each one model that serves in the hand and on the floor. Each points up its
// y axis from the grip, with z as its upper side.
#ifndef ART_CAST_ARMS_H
#define ART_CAST_ARMS_H

#include "cast/stage.h"

enum { ARMS_SWORD = 52, ARMS_CANNON = 62 }; ///< From the grip to the point, or to the muzzle.

void arms_sword(const stage *s, joint grip);

/// `drawn` goes from 0, when the string is slack, to 1. Only then is there a bolt.
void arms_crossbow(const stage *s, joint grip, float drawn);

/// From the nock.
void arms_bolt(const stage *s, joint nock);

void arms_cannon(const stage *s, joint grip);

#endif
