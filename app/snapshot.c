#include "snapshot.h"

#include "canvas.h"
#include "failure.h"
#include "output_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const snapshot_format_names[SNAPSHOT_FORMAT_COUNT] = {"png", "bmp", "ppm"};

bool snapshot_format_of(const char *name, cub_format *format) {
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < SNAPSHOT_FORMAT_COUNT; i++) {
        if (strcasecmp(dot + 1, snapshot_format_names[i]) == 0) {
            *format = (cub_format)i;
            return true;
        }
    }
    return false;
}

static bool write_picture(output_file *file, const snapshot *files, const cub_picture *picture) {
    return output_file_open(file, files->picture) &&
           output_file_finish(file,
                              cub_encode_picture(picture, files->format, output_file_sink(file)));
}

static bool write_depth(output_file *file, const char *name, const cub_picture *picture,
                        const float *depths) {
    return output_file_open(file, name) &&
           output_file_finish(file, cub_encode_depth(depths, picture->width, picture->height,
                                                     output_file_sink(file)));
}

static bool write_files(const snapshot *files, const cub_picture *picture, const float *depths) {
    output_file picture_file = {0};
    output_file depth_file = {0};
    const bool written = write_picture(&picture_file, files, picture) &&
                         (!depths || write_depth(&depth_file, files->depth, picture, depths)) &&
                         output_file_commit(&picture_file) && output_file_commit(&depth_file);
    output_file_close(&picture_file);
    output_file_close(&depth_file);
    return written;
}

static bool draw_and_write(const snapshot *files, const cub_game *game, const canvas *c) {
    const cub_frame frame = canvas_frame(c);
    if (!files->depth) {
        cub_renderer_draw(c->renderer, game, &frame);
        return write_files(files, &c->picture, NULL);
    }
    float *depths = calloc(canvas_pixel_count(c), sizeof *depths);
    if (!depths) {
        fail_no_memory();
        return false;
    }
    cub_renderer_draw_depth(c->renderer, game, &frame, depths);
    const bool written = write_files(files, &c->picture, depths);
    free(depths);
    return written;
}

bool snapshot_save(const snapshot *files, const cub_game *game, cub_renderer_options options) {
    canvas c;
    const bool saved = canvas_open(&c, options) && draw_and_write(files, game, &c);
    canvas_close(&c);
    return saved;
}
