// A file system in memory, and scenes loaded from it.
#pragma once

#include "cub3d.h"

enum { DISK_MAX_FILES = 64 };

typedef struct disk {
    struct {
        char *path, *bytes;
        size_t size;
        unsigned reads;
    } files[DISK_MAX_FILES];
    size_t count;
} disk;

// These copy what they are given, and replace any file at that path. Folders are implied by paths.
void disk_put(disk *d, const char *path, const void *bytes, size_t size);
void disk_put_text(disk *d, const char *path, const char *text);
// Writes an XPM file of 0xRRGGBB pixels, given row by row. 0xFF000000 is transparent.
void disk_put_xpm(disk *d, const char *path, uint32_t width, uint32_t height,
                  const uint32_t *pixels);
void disk_clear(disk *d);

cub_reader disk_reader(disk *d);

// The colours in a scene from disk_load, unless the disk already has that wall's file.
enum {
    NORTH_COLOR = 0xC00000, // north.xpm
    SOUTH_COLOR = 0x00C000, // south.xpm
    WEST_COLOR = 0x0000C0,  // west.xpm
    EAST_COLOR = 0xC0C000,  // east.xpm
    FLOOR_COLOR = 0x102030,
    CEILING_COLOR = 0x405060,
};

// Six lines, so that whatever follows starts on line 7.
#define DISK_HEADER "NO north.xpm|SO south.xpm|WE west.xpm|EA east.xpm|F 16,32,48|C 64,80,96|"

void disk_put_walls(disk *d);
// Writes `lines` with each `|` as a newline.
void disk_put_lines(disk *d, const char *path, const char *lines);
// Writes the walls, and maze.cub: DISK_HEADER and then `rest`.
void disk_put_scene(disk *d, const char *rest);
// Writes it and loads it. Fails the test, with the findings, if it is not valid.
cub_scene *disk_load(disk *d, const char *rest);
// Loads maze.cub as it is now, as a campaign. Fails the test if it is not valid.
cub_campaign *disk_load_campaign(disk *d);
