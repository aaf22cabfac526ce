// The list of images. To add an image, write a painter and give it a row in a collection.
// To add a collection, declare it here and list it in main.c. The build finds new files by itself.
#ifndef ART_IMAGE_DEFS_H
#define ART_IMAGE_DEFS_H

#include "canvas.h"
#include "output.h"

#include "internal/count_of.h"

#include <stdint.h>

typedef struct {
    const char *name;
    /// Called once for each frame, with an empty canvas and the same seed. It also bakes the light.
    void (*paint)(canvas *c, uint32_t seed);
    int width, height; ///< Of one frame.
    int frames;
    wrap_mode wrap_mode;
    uint32_t seed;
} image_def;

typedef struct {
    const char *folder;
    format format;
    const image_def *images;
    int count;
} collection;

extern const collection citadel_courtyard;
extern const collection citadel_hall;
extern const collection citadel_library;
extern const collection citadel_depths;
extern const collection citadel_forge;
extern const collection citadel_observatory;
extern const collection citadel_floors;
extern const collection citadel_flows;
extern const collection citadel_ceilings;
extern const collection citadel_skies;
extern const collection citadel_doors;
extern const collection citadel_lamps;
extern const collection citadel_plants;
extern const collection citadel_carvings;
extern const collection citadel_props;
extern const collection citadel_tall_walls;
extern const collection citadel_windows;
extern const collection citadel_frames;
extern const collection citadel_mechanisms;
extern const collection aerie_walls;
extern const collection aerie_openings;
extern const collection aerie_clockwork;
extern const collection aerie_floors;
extern const collection aerie_skies;
extern const collection aerie_sprites;
extern const collection aerie_gales;
extern const collection aerie_wraith;
extern const collection sample_walls;
extern const collection cast_sentinel;
extern const collection cast_gargoyle;
extern const collection cast_cultist;
extern const collection cast_watcher;
extern const collection cast_warden;
extern const collection cast_shots;
extern const collection cast_views;
extern const collection cast_pickups;

#endif
