// Writes a new scene and its textures: all of them or none, and never over another file.
#pragma once

#include "cub3D/new/texture_folder.h"
#include "internal/generate.h"

enum { LONGEST_TEXTURE_NAME = 48 };

typedef struct bundle {
    const char *path;
    cub_generated *scene;

    shelf shelf;
    char textures[CUB_GENERATED_TEXTURES][PATH_MAX + LONGEST_TEXTURE_NAME];
    bool made_scene, made_texture[CUB_GENERATED_TEXTURES];
} bundle;

// Chooses the textures' folder, and fails early if the scene's name is taken.
bool bundle_prepare(bundle *b);

bool bundle_write(bundle *b);

// Removes whatever `bundle_write` made, whether or not it finished.
void bundle_withdraw(const bundle *b);
