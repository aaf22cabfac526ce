// A build of libcub3d that is opened as the program runs, so that two can be timed in one process.
// It has only calls that the first release has too.
#pragma once

#include <cub3d.h>

typedef struct shared_library {
    void *handle;
    __typeof__(cub_scene_load) *scene_load;
    __typeof__(cub_scene_destroy) *scene_destroy;
    __typeof__(cub_game_create) *game_create;
    __typeof__(cub_game_destroy) *game_destroy;
    __typeof__(cub_game_step) *game_step;
    __typeof__(cub_game_pose) *game_pose;
    __typeof__(cub_game_place) *game_place;
    __typeof__(cub_renderer_create) *renderer_create;
    __typeof__(cub_renderer_destroy) *renderer_destroy;
    __typeof__(cub_renderer_draw) *renderer_draw;
} shared_library;

// Both end the program if they fail.
shared_library shared_library_open(const char *path);
// `call` is the address of a function pointer.
void shared_library_find(const shared_library *l, const char *name, void *call);
