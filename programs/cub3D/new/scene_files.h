// Writes a new scene and its textures: all of them or none, and never over another file.
#pragma once

#include "cub3D/new/plan.h"
#include "cub3D/new/texture_folder.h"
#include "cub3D/new/wall.h"

enum { LONGEST_LEAF = 48 };

typedef struct bundle {
    const char *path;
    uint32_t seed;
    plan plan;
    wall walls[WALL_COUNT];

    shelf shelf;
    char textures[WALL_COUNT][PATH_MAX + LONGEST_LEAF];
    bool made_scene, made_texture[WALL_COUNT];
} bundle;

// Chooses the shelf, and fails early if the scene's name is taken.
bool bundle_prepare(bundle *b);

bool bundle_write(bundle *b);

// Removes whatever `bundle_write` made, whether or not it finished.
void bundle_withdraw(const bundle *b);
