#include "window/clips.h"

#include "failure.h"

#include <stdlib.h>
#include <sys/stat.h>

typedef struct clip {
    struct stat file; // two levels may reach one file by different paths
    Mix_Chunk *chunk;
} clip;

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

static clip take_or_decode(clips *old, const char *path) {
    clip found = {0};
    if (stat(path, &found.file) == 0) {
        for (uint32_t i = 0; i < old->count; i++) {
            if (is_same_file(&old->items[i].file, &found.file)) {
                found.chunk = old->items[i].chunk;
                old->items[i] = (clip){0};
                return found;
            }
        }
    }
    found.chunk = Mix_LoadWAV(path); // which reads Ogg too
    if (!found.chunk) {
        warning("cannot decode '%s', so it is silent: %s", path, Mix_GetError());
    }
    return found;
}

void clips_load(clips *c, const cub_scene *scene) {
    clips fresh = {0};
    while (cub_scene_sound(scene, fresh.count + 1)) {
        fresh.count++;
    }
    fresh.items = fresh.count > 0 ? calloc(fresh.count, sizeof *fresh.items) : NULL;
    if (!fresh.items) {
        clips_clear(c);
        return;
    }
    for (uint32_t i = 0; i < fresh.count; i++) {
        fresh.items[i] = take_or_decode(c, cub_scene_sound(scene, i + 1));
    }
    clips_clear(c);
    *c = fresh;
}

void clips_clear(clips *c) {
    for (uint32_t i = 0; i < c->count; i++) {
        Mix_FreeChunk(c->items[i].chunk);
    }
    free(c->items);
    *c = (clips){0};
}

Mix_Chunk *clips_find(const clips *c, uint32_t id) {
    return id > 0 && id <= c->count ? c->items[id - 1].chunk : NULL;
}
