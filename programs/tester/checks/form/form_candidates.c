#include "tester/checks/form/form_candidates.h"

#include <limits.h>

// Nearly every program that plays anything accepts all of these, so they are tried together.
enum { HARMLESS = FORM_SCENE_NAME | FORM_XPM_FLAVOUR | FORM_MAP_SHAPE };

typedef struct choice {
    unsigned cost;
    scene_form form; // what it adds
} choice;

// clang-format off
#define TRAITS(bits) {.traits = (bits)}
#define SIZE(side) {.traits = FORM_TEXTURE_SIZE, .texture_size = (side)}

// The first choice of an axis is free, and after it a cost of 0 ends the axis.
static const choice axes[FORM_AXES][MOST_CHOICES] = {
    {{0, TRAITS(HARMLESS | FORM_SCENE_IN_MAPS | FORM_TEXTURES_FROM_HERE)},
     {8, TRAITS(0)},
     {9, TRAITS(HARMLESS | FORM_SCENE_IN_MAPS | FORM_TEXTURES_IN_FOLDER | FORM_TEXTURES_RELATIVE)},
     {12, TRAITS(HARMLESS | FORM_SCENE_IN_MAPS | FORM_TEXTURES_FROM_SCENE)},
     {13, TRAITS(HARMLESS | FORM_SCENE_BARE | FORM_TEXTURES_FROM_HERE)},
     {14, TRAITS(HARMLESS | FORM_SCENE_BARE | FORM_TEXTURES_RELATIVE)}},
    {{0}, {4, TRAITS(FORM_NO_FINAL_NEWLINE)}, {13, TRAITS(FORM_BLANK_AFTER_MAP)}},
    {{0}, {4, {.format = TEXTURE_PNG}}, {7, {.format = TEXTURE_XPM42}}},
    {{0}, {5, SIZE(128)}, {7, SIZE(256)}, {9, SIZE(512)}, {10, SIZE(32)}, {14, SIZE(100)},
     {15, SIZE(1024)}},
    {{0}, {6, TRAITS(FORM_BLANK_LINES)}, {14, TRAITS(FORM_NO_BLANK_BETWEEN)}},
    {{0}, {10, TRAITS(FORM_EAST_BEFORE_WEST)}, {12, TRAITS(FORM_CLOCKWISE)},
     {13, TRAITS(FORM_COLORS_FIRST)}},
    {{0}, {11, TRAITS(FORM_ELEMENTS_2020)}},
};
// clang-format on

static unsigned choices_on(size_t axis) {
    unsigned count = 1;
    while (count < MOST_CHOICES && axes[axis][count].cost > 0) {
        count++;
    }
    return count;
}

// A candidate is a number with one digit for each axis, in that axis's own base. False if the
// number is too large for that.
static bool decode(uint32_t candidate, unsigned chosen[FORM_AXES]) {
    for (size_t axis = 0; axis < FORM_AXES; axis++) {
        chosen[axis] = candidate % choices_on(axis);
        candidate /= choices_on(axis);
    }
    return candidate == 0;
}

static unsigned cost_of(const form_candidates *c, const unsigned chosen[FORM_AXES]) {
    unsigned cost = 0;
    for (size_t axis = 0; axis < FORM_AXES; axis++) {
        cost += axes[axis][chosen[axis]].cost >> c->favoured[axis][chosen[axis]];
    }
    return cost;
}

static bool was_tried(const form_candidates *c, uint32_t candidate) {
    for (size_t i = 0; i < c->count; i++) {
        if (c->tried[i] == candidate) {
            return true;
        }
    }
    return false;
}

bool candidates_next(form_candidates *c, scene_form *form) {
    if (c->count == MOST_CANDIDATES) {
        return false;
    }
    unsigned chosen[FORM_AXES], least = UINT_MAX;
    uint32_t best = 0;
    for (uint32_t candidate = 0; decode(candidate, chosen); candidate++) {
        if (cost_of(c, chosen) < least && !was_tried(c, candidate)) {
            least = cost_of(c, chosen);
            best = candidate;
        }
    }
    c->tried[c->count++] = best;
    decode(best, chosen);
    *form = (scene_form){0};
    for (size_t axis = 0; axis < FORM_AXES; axis++) {
        const scene_form *part = &axes[axis][chosen[axis]].form;
        form->format = part->format ? part->format : form->format;
        form->texture_size += part->texture_size;
        form->traits |= part->traits;
    }
    return true;
}

void candidates_favour_latest(form_candidates *c) {
    unsigned chosen[FORM_AXES];
    decode(c->tried[c->count - 1], chosen);
    for (size_t axis = 0; axis < FORM_AXES; axis++) {
        c->favoured[axis][chosen[axis]] = true;
    }
}
