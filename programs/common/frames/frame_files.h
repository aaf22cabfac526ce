// Draws one frame of a game into files.
#pragma once

#include "common/files/output_file.h"

typedef struct frame_files {
    const char *picture;
    cub_file_format format;
    const char *depth;     // a PFM file, or NULL
    cub_draw_options draw; // they must be valid
} frame_files;

// The format that a name's extension asks for, in any letter case. False if it names none.
bool frame_files_format_of(const char *name, cub_file_format *format);

// If either file cannot be written, neither changes.
bool frame_files_save(const frame_files *files, const cub_game *game, cub_renderer_options options);

// Draws into a file that the caller has reserved, and will commit.
bool frame_files_write(output_file *file, cub_file_format format, const cub_game *game,
                       cub_renderer_options options, cub_draw_options draw);

// In the order of `cub_file_format`.
enum { FRAME_FILES_FORMAT_COUNT = CUB_PPM + 1 };
extern const char *const frame_files_format_names[FRAME_FILES_FORMAT_COUNT];
