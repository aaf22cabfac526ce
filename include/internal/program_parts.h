// Finds the files that cub3D runs or loads: the player, the tester, its libraries and the stock.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A part is beside the executable where it is built. Once installed it is here, as seen from bin/.
#define CUB_PARTS_INSTALLED "../libexec/cub3D"

enum { CUB_PART_PATH_BYTES = 4096 };

typedef struct cub_part {
    char path[CUB_PART_PATH_BYTES];   // absolute
    char folder[CUB_PART_PATH_BYTES]; // the executable's
} cub_part;

// On failure `folder` is still set. It is empty if even that is unknown, and errno says why.
bool cub_find_part(const char *name, cub_part *part);

// Writes the ordinary path of the file or folder that a `stock:` path names on this machine. False
// for any other path, and if nothing is there: loading it then says why.
bool cub_stock_find(const char *path, char *found, size_t size);
