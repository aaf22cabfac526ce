// Draws one frame of a game into files.
#pragma once

#include "common/files/output_file.h"

typedef struct snapshot {
    const char *picture;
    cub_format format;
    const char *depth; // a PFM file, or NULL
} snapshot;

// The format that a name's extension asks for, in any letter case. False if it names none.
bool snapshot_format_of(const char *name, cub_format *format);

// If either file cannot be written, neither changes.
bool snapshot_save(const snapshot *files, const cub_game *game, cub_renderer_options options);

// Draws into a file that the caller has reserved, and will commit.
bool snapshot_write(output_file *file, cub_format format, const cub_game *game,
                    cub_renderer_options options);

// In the order of `cub_format`.
enum { SNAPSHOT_FORMAT_COUNT = CUB_PPM + 1 };
extern const char *const snapshot_format_names[SNAPSHOT_FORMAT_COUNT];
