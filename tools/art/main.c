// cub3d-art FOLDER [PREFIX]: paints every image, and writes it under FOLDER.
//
// Every machine paints the same pixels. Noise comes from an integer hash, and the only floating-
// point operations are those that IEEE 754 defines exactly, given -ffp-contract=off.
#include "image_defs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const collection *const collections[] = {
    &citadel_courtyard,   &citadel_hall,    &citadel_library, &citadel_depths,     &citadel_forge,
    &citadel_observatory, &citadel_floors,  &citadel_flows,   &citadel_ceilings,   &citadel_skies,
    &citadel_doors,       &citadel_lamps,   &citadel_plants,  &citadel_carvings,   &citadel_props,
    &citadel_tall_walls,  &citadel_windows, &citadel_frames,  &citadel_mechanisms, &sample_walls,
    &cast_sentinel,       &cast_gargoyle,   &cast_cultist,    &cast_watcher,       &cast_warden,
    &cast_shots,          &cast_views,      &cast_pickups,    &aerie_walls,        &aerie_openings,
    &aerie_clockwork,     &aerie_floors,    &aerie_skies,     &aerie_sprites,      &aerie_gales,
    &aerie_wraith,
};

static bool make_image(const collection *set, const image_def *p, const char *root) {
    canvas strip;
    if (!canvas_create(&strip, p->width * p->frames, p->height, p->wrap_mode)) {
        fprintf(stderr, "cub3d-art: cannot paint %s: out of memory\n", p->name);
        return false;
    }
    for (int i = 0; i < p->frames; i++) {
        canvas frame = canvas_frame(&strip, i, p->frames);
        p->paint(&frame, p->seed);
    }
    const bool saved = output_save(root, set->folder, p->name, set->format, &strip);
    canvas_destroy(&strip);
    return saved;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3 || argv[1][0] == '\0' || argv[1][0] == '-') {
        fputs("usage: cub3d-art FOLDER [PREFIX]\n"
              "Writes every image under FOLDER, or those whose names begin with PREFIX.\n",
              stderr);
        return EXIT_FAILURE;
    }
    const char *prefix = argc == 3 ? argv[2] : "";
    bool found = false;
    for (int i = 0; i < (int)COUNT_OF(collections); i++) {
        for (int j = 0; j < collections[i]->count; j++) {
            const image_def *p = &collections[i]->images[j];
            const bool wanted = strncmp(p->name, prefix, strlen(prefix)) == 0;
            if (wanted && !make_image(collections[i], p, argv[1])) {
                return EXIT_FAILURE;
            }
            found |= wanted;
        }
    }
    if (!found) {
        fputs("cub3d-art: no picture's name begins with that prefix\n", stderr);
    }
    return found ? EXIT_SUCCESS : EXIT_FAILURE;
}
