// Missiles in flight, and what is seen where a shot lands. Their frames are square.
#include "image_defs.h"
#include "models/effects.h"

static point middle(const canvas *c) {
    return (point){(float)c->width / 2, (float)c->height / 2};
}

static float age(const canvas *c) {
    return (float)(c->frame + 1) / (float)c->frames;
}

static void missile_fire(canvas *c, uint32_t seed) {
    effect_orb(c, seed, RAMP_FIRE, middle(c), 28);
}

static void missile_aether(canvas *c, uint32_t seed) {
    effect_orb(c, seed, RAMP_AETHER, middle(c), 27);
    effect_star(c, RAMP_AETHER, middle(c), c->frame % 2 ? 39 : 30);
}

static void blast(canvas *c, uint32_t seed, ramp material) {
    effect_cloud(c, seed, material, middle(c), 37, 0.9f * age(c));
    effect_sparks(c, seed, material, middle(c), 39, 0.4f + 0.6f * age(c));
}

static void impact_fire(canvas *c, uint32_t seed) {
    blast(c, seed, RAMP_FIRE);
}

static void impact_aether(canvas *c, uint32_t seed) {
    blast(c, seed, RAMP_AETHER);
}

// A sword strikes at arm's length, so this is finely drawn, and leaves the enemy in sight.
static void impact_spark(canvas *c, uint32_t seed) {
    if (c->frame < 2) {
        effect_star(c, RAMP_FIRE, middle(c), c->frame ? 24 : 40);
    } else {
        effect_cloud(c, seed, RAMP_LIMESTONE, middle(c), 20, 0.2f + 0.7f * age(c));
    }
    effect_sparks(c, seed, RAMP_FIRE, middle(c), 46, 0.2f + 0.8f * age(c));
    effect_sparks(c, seed + 1, RAMP_FIRE, middle(c), 32, age(c));
}

static const image_def images[] = {
    {"missile_fire", missile_fire, 80, 80, 4, WRAP_NONE, 311},
    {"missile_aether", missile_aether, 80, 80, 4, WRAP_NONE, 312},
    {"impact_fire", impact_fire, 80, 80, 4, WRAP_NONE, 313},
    {"impact_aether", impact_aether, 80, 80, 4, WRAP_NONE, 314},
    {"impact_spark", impact_spark, 96, 96, 4, WRAP_NONE, 315},
};

const collection cast_shots = {"cast", FORMAT_PNG, images, COUNT_OF(images)};
