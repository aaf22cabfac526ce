#include "common/frames/frame_files.h"

#include "common/errors.h"
#include "common/frames/offscreen.h"
#include "common/plain_allocator.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const frame_files_format_names[FRAME_FILES_FORMAT_COUNT] = {"png", "bmp", "ppm"};

bool frame_files_format_of(const char *name, cub_file_format *format) {
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < FRAME_FILES_FORMAT_COUNT; i++) {
        if (strcasecmp(dot + 1, frame_files_format_names[i]) == 0) {
            *format = (cub_file_format)i;
            return true;
        }
    }
    return false;
}

static bool write_picture(output_file *file, cub_file_format format, const framebuffer *picture) {
    return output_file_begin(file) &&
           output_file_finish(file, framebuffer_encode(picture, format, output_file_sink(file)));
}

static bool write_depth(output_file *file, const framebuffer *picture, const float *depths) {
    return output_file_begin(file) &&
           output_file_finish(file, cub_encode_depth(depths, picture->width, picture->height,
                                                     output_file_sink(file)) == CUB_OK);
}

// `depth` may be NULL.
static bool draw_and_write(output_file *picture, cub_file_format format, output_file *depth,
                           const cub_game *game, const offscreen *c, cub_draw_options draw) {
    const cub_frame frame = offscreen_frame(c);
    if (!depth) {
        cub_renderer_draw_with(c->renderer, game, &frame, &draw);
        return write_picture(picture, format, &c->picture);
    }
    float *depths = calloc(offscreen_pixel_count(c), sizeof *depths);
    if (!depths) {
        fail_no_memory();
        return false;
    }
    draw.depths = depths;
    cub_renderer_draw_with(c->renderer, game, &frame, &draw);
    const bool written =
        write_picture(picture, format, &c->picture) && write_depth(depth, &c->picture, depths);
    free(depths);
    return written;
}

static bool write_files(output_file *picture, cub_file_format format, output_file *depth,
                        const cub_game *game, cub_renderer_options options, cub_draw_options draw) {
    // A huge page is cleared in full, and one frame uses little of a renderer's memory.
    options.allocator = &plain_allocator;
    offscreen c;
    const bool written =
        offscreen_open(&c, options) && draw_and_write(picture, format, depth, game, &c, draw);
    offscreen_close(&c);
    return written;
}

bool frame_files_write(output_file *file, cub_file_format format, const cub_game *game,
                       cub_renderer_options options, cub_draw_options draw) {
    return write_files(file, format, NULL, game, options, draw);
}

bool frame_files_save(const frame_files *files, const cub_game *game,
                      cub_renderer_options options) {
    output_file picture = {0};
    output_file depth = {0};
    const bool saved = output_file_reserve(&picture, files->picture) &&
                       (!files->depth || output_file_reserve(&depth, files->depth)) &&
                       write_files(&picture, files->format, files->depth ? &depth : NULL, game,
                                   options, files->draw) &&
                       output_file_commit_all((output_file *[]){&picture, &depth}, 2);
    output_file_close(&picture);
    output_file_close(&depth);
    return saved;
}
