// A file system in memory, and scenes loaded from it.
#pragma once

#include "cub3d.h"

enum { MEMORY_FS_MAX_FILES = 64 };

typedef struct memory_fs {
    struct {
        char *path, *bytes;
        size_t size;
        unsigned reads;
    } files[MEMORY_FS_MAX_FILES];
    size_t count;
} memory_fs;

// These copy what they are given, and replace any file at that path. Folders are implied by paths.
void memory_fs_put(memory_fs *d, const char *path, const void *bytes, size_t size);
void memory_fs_put_text(memory_fs *d, const char *path, const char *text);
// Writes an XPM file of 0xRRGGBB pixels, given row by row. 0xFF000000 is transparent.
void memory_fs_put_xpm(memory_fs *d, const char *path, uint32_t width, uint32_t height,
                       const uint32_t *pixels);
void memory_fs_clear(memory_fs *d);

cub_reader memory_fs_reader(memory_fs *d);

// The colours in a scene from memory_fs_load, unless the disk already has that wall's file.
enum {
    NORTH_COLOR = 0xC00000, // north.xpm
    SOUTH_COLOR = 0x00C000, // south.xpm
    WEST_COLOR = 0x0000C0,  // west.xpm
    EAST_COLOR = 0xC0C000,  // east.xpm
    FLOOR_COLOR = 0x102030,
    CEILING_COLOR = 0x405060,
};

// Six lines, so that whatever follows starts on line 7.
#define MEMORY_FS_HEADER "NO north.xpm|SO south.xpm|WE west.xpm|EA east.xpm|F 16,32,48|C 64,80,96|"

void memory_fs_put_walls(memory_fs *d);
// Writes `lines` with each `|` as a newline.
void memory_fs_put_lines(memory_fs *d, const char *path, const char *lines);
// Writes the walls, and maze.cub: MEMORY_FS_HEADER and then `rest`.
void memory_fs_put_scene(memory_fs *d, const char *rest);
// Writes it and loads it. Fails the test, with the findings, if it is not valid.
cub_scene *memory_fs_load(memory_fs *d, const char *rest);
// Loads maze.cub as it is now, as a campaign. Fails the test if it is not valid.
cub_campaign *memory_fs_load_campaign(memory_fs *d);
