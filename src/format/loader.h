// The state that the steps of loading share. Each step reports what is wrong and goes on, so that
// one run finds every fault.
#pragma once

#include "diag/diag.h"
#include "format/files/stock.h"
#include "format/suggest/fixes.h"
#include "scene/scene.h"

// The textures and colours that the elements give. A tile uses them unless it has its own.
typedef struct tile_defaults {
    animation faces[FACE_COUNT];
    surface floor, ceiling;
    animation door, jamb;
} tile_defaults;

// The caller's options. They apply to later levels too.
typedef struct setting {
    const cub_reader *reader;
    const char *stock;          // its folder, or NULL for the one that came with cub3D
    const char *const *legends; // to read before the scene
    size_t legend_count;
    bool prefers_working_directory;
    bool keeps_pixels;        // otherwise the scene is only checked
    bool skips_unused_tiles;  // a legend's tile that cannot appear has its files found, not opened
    bool is_in_campaign;      // so the player may bring weapons and keys from another level
    bool guess;               // make the most of a faulty scene
    struct file_cache *files; // textures and sounds that have been decoded
    struct file_cache *paths; // what the reader has said of each; NULL to ask it every time
    struct batch *batch;
} setting;

// In the arrays of places, `source` is NULL for what has not been given.
typedef struct loader {
    arena *scratch; // lasts until loading ends
    setting setting;
    diag diag;
    struct annotations *annotations; // NULL unless a document is being read
    arena *graph_storage;            // NULL unless the scene is to be judged as part of a game
    const struct level_graph *graph;
    struct guesses *guesses;  // NULL unless the scene was faulty, and was guessed at
    bool decodes_by_contents; // whatever a texture's name says

    cub_scene *scene;   // under construction
    span file_contents; // the caller may give them; otherwise they are read from the path
    source source;
    fixes fixes;
    struct open_legend *legend, *legends_read;
    size_t legend_uses;
    bool lacks_legend; // one could not be read, so it may hold whatever seems to be missing

    uint64_t pixels;             // in the textures so far
    uint64_t sound_milliseconds; // in the sounds so far, other than the music
    size_t sound_capacity;
    text opening, ending;                    // so far
    place opening_given_at, ending_given_at; // the scene's first such line, or else a legend's
    place episode_given_at[LIMIT_EPISODES];  // their paths
    tile_defaults defaults;
    bool tile_wants_sky;
    place declared_at[TILE_COUNT], next_given_at[TILE_COUNT];
    bool is_partly_read[TILE_COUNT];        // a word of its TILE line was not understood
    const char *next_suggested[TILE_COUNT]; // the level that a misspelt `next` was meant to name
    struct deferred_tile *deferred[TILE_COUNT]; // NULL unless its files are unopened
    uint32_t cell_counts[TILE_COUNT];           // exact for all but plain walls, floor and void
} loader;

static inline stock loader_stock(const loader *l) {
    return (stock){l->setting.reader, l->setting.stock};
}

static inline bool loader_has_failed(const loader *l) {
    return !l->scene || l->scene->memory.failed || l->scratch->failed;
}

// Playing and editing need no other episode, and a partial check would ask for all their files.
static inline bool loader_checks_story(const loader *l) {
    return !l->setting.keeps_pixels && !l->annotations && !l->diag.absent;
}

// Plain walls, floor and void are not counted.
static inline bool loader_may_have(const loader *l, size_t character) {
    return l->cell_counts[character] > 0 || character == CELL_VOID || character == CELL_FLOOR ||
           character == CELL_WALL;
}

// Whether the map has anything that makes the scene a game.
static inline bool loader_has_game(const loader *l) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (loader_may_have(l, c) && tile_makes_a_game(&l->scene->tiles[c])) {
            return true;
        }
    }
    return false;
}

// The cells of one kind that the map has.
static inline size_t loader_count(const loader *l, tile_kind kind) {
    size_t count = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        count += l->scene->tiles[c].kind == kind ? l->cell_counts[c] : 0;
    }
    return count;
}
