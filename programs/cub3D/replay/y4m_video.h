// Writes frames as YUV4MPEG2, the uncompressed video that ffmpeg and mpv read from a file or a
// pipe: one frame a tick, BT.601 in its limited range, and one colour for each 2 by 2 pixels.
#pragma once

#include "common/files/output_file.h"
#include "common/frames/offscreen.h"

typedef struct video {
    offscreen offscreen;
    cub_draw_options draw;
    output_file *file;
    uint8_t *planes; // luma, then the two of chroma
    size_t size;
} video;

// The caller has reserved `file`, and finishes it after the last frame. Close the video even if
// this fails. Closing also accepts all zeros.
bool video_open(video *v, output_file *file, cub_renderer_options options, cub_draw_options draw);
void video_close(video *v);

bool video_add(video *v, const cub_game *game);
