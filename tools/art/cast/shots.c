// Missiles in flight, and what is seen where a shot lands. Their frames are square.
#include "cast/magic.h"
#include "picture.h"

static point middle(const canvas *c) {
    return (point){(float)c->width / 2, (float)c->height / 2};
}

static float age(const canvas *c) {
    return (float)(c->frame + 1) / (float)c->frames;
}

static void missile_fire(canvas *c, uint32_t seed) {
    magic_orb(c, seed, RAMP_FIRE, middle(c), 17);
}

static void missile_aether(canvas *c, uint32_t seed) {
    magic_orb(c, seed, RAMP_AETHER, middle(c), 17);
    magic_star(c, RAMP_AETHER, middle(c), c->frame % 2 ? 23 : 17);
}

static void blast(canvas *c, uint32_t seed, ramp material) {
    magic_cloud(c, seed, material, middle(c), 22, 0.9f * age(c));
    magic_sparks(c, seed, material, middle(c), 23, 0.4f + 0.6f * age(c));
}

static void impact_fire(canvas *c, uint32_t seed) {
    blast(c, seed, RAMP_FIRE);
}

static void impact_aether(canvas *c, uint32_t seed) {
    blast(c, seed, RAMP_AETHER);
}

static void impact_spark(canvas *c, uint32_t seed) {
    if (c->frame < 2) {
        magic_star(c, RAMP_FIRE, middle(c), c->frame ? 9 : 14);
    } else {
        magic_cloud(c, seed, RAMP_LIMESTONE, middle(c), 10, 0.85f * age(c));
    }
    magic_sparks(c, seed, RAMP_FIRE, middle(c), 15, age(c));
}

static const picture pictures[] = {
    {"missile_fire", missile_fire, 48, 48, 4, EDGES_SPRITE, 311},
    {"missile_aether", missile_aether, 48, 48, 4, EDGES_SPRITE, 312},
    {"impact_fire", impact_fire, 48, 48, 4, EDGES_SPRITE, 313},
    {"impact_aether", impact_aether, 48, 48, 4, EDGES_SPRITE, 314},
    {"impact_spark", impact_spark, 32, 32, 4, EDGES_SPRITE, 315},
};

const collection cast_shots = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};
