// Writes a new scene and its textures: all of them or none, and never over another file.
#pragma once

#include "cub3D/new/texture_paths.h"
#include "internal/generate.h"

enum { LONGEST_TEXTURE_NAME = 48 };

typedef struct scene_files {
    const char *path;
    cub_generated *scene;

    texture_folder folder;
    char textures[CUB_GENERATED_TEXTURES][PATH_MAX + LONGEST_TEXTURE_NAME];
    bool made_scene, made_texture[CUB_GENERATED_TEXTURES];
} scene_files;

// Chooses the textures' folder, and fails early if the scene's name is taken.
bool scene_files_prepare(scene_files *files);

bool scene_files_write(scene_files *files);

// Removes whatever `scene_files_write` made, whether or not it finished.
void scene_files_remove(const scene_files *files);
