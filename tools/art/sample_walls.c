// The four walls of the classic scene. West and east are darker than north and south, so that
// corners show without any shading.
#include "image_defs.h"
#include "lighting.h"
#include "wall.h"

static const float sunny = 0.4f;
static const float shady = -1.4f;

static void north(canvas *c, uint32_t seed) {
    wall_ashlar(c, seed);
    light_bake(c, sunny);
}

static void south(canvas *c, uint32_t seed) {
    wall_brick(c, seed);
    light_bake(c, sunny);
}

static void west(canvas *c, uint32_t seed) {
    wall_ivy(c, seed);
    light_bake(c, shady);
}

static void east(canvas *c, uint32_t seed) {
    wall_arch(c, seed);
    light_bake(c, shady);
}

static const image_def images[] = {
    {"north", north, 128, 128, 1, WRAP_X, 100},
    {"south", south, 128, 128, 1, WRAP_X, 200},
    {"west", west, 128, 128, 1, WRAP_X, 300},
    {"east", east, 128, 128, 1, WRAP_X, 400},
};

const collection sample_walls = {"sample", FORMAT_XPM, images, COUNT_OF(images)};
