// A small raycaster for the tester to test. It shares no code with the library.
//
// The variable SPECIMEN lists its traits, with spaces between them. Some are faults, and the rest
// are choices that the assignment leaves open. tests/cli/test_tester_*.py use every one.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NORTH, EAST, SOUTH, WEST, SIDES };
enum { FLOOR, CEILING, COLORS };

typedef struct image {
    int width, height;
    uint32_t *pixels;
} image;

typedef struct player {
    double x, y, heading; // in radians, clockwise from north
} player;

typedef struct scene {
    char *text; // the file, into which the paths and rows point
    const char *paths[SIDES];
    image textures[SIDES];
    bool has_color[COLORS];
    uint32_t colors[COLORS];
    const char **rows;
    int *widths, height;
    player player;
} scene;

bool has(const char *trait);

// Stands for a read outside an array, which in a real program only may crash.
void crash_if(bool condition);
_Noreturn void hang(void);

// Each of these returns NULL, or else what is wrong.
const char *read_scene(scene *s, const char *path);
const char *check_map(scene *s);
const char *read_texture(image *texture, const char *path);
const char *play(scene *s);

bool has_extension(const char *path, const char *extension);
char cell_at(const scene *s, int x, int y); // a space if it is off the map
void draw(const scene *s, const image *frame);
void draw_clutter(const scene *s, const image *frame);
