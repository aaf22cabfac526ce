// cub3d-art FOLDER: paints every asset, lights it, and writes it under FOLDER.
//
// Every machine writes the same bytes. Chance comes from an integer hash, and the only floating-
// point operations are those that IEEE 754 defines exactly, given -ffp-contract=off.
#include "light.h"
#include "output.h"
#include "wall.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *folder;
    const char *name;
    void (*paint)(canvas *c, uint32_t seed);
    uint32_t seed;
    float exposure;
} asset;

// West and east are darker than north and south, so that corners show without any shading.
static const asset assets[] = {
    {"sample", "north", wall_ashlar, 100, 0.4f},
    {"sample", "south", wall_brick, 200, 0.4f},
    {"sample", "west", wall_ivy, 300, -1.4f},
    {"sample", "east", wall_arch, 400, -1.4f},
};

static bool asset_make(const asset *a, const char *root) {
    canvas c = {0};
    a->paint(&c, a->seed);
    light_bake(&c, a->exposure);
    return output_save(root, a->folder, a->name, &c);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '\0' || argv[1][0] == '-') {
        fputs("usage: cub3d-art FOLDER\nWrites every asset under FOLDER.\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < sizeof assets / sizeof assets[0]; i++) {
        if (!asset_make(&assets[i], argv[1])) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
