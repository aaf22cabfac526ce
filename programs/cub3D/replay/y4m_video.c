#include "cub3D/replay/y4m_video.h"

#include "common/errors.h"
#include "common/terminal.h"

#include <inttypes.h>
#include <stdlib.h>

#define FRAME_MARK "FRAME\n"

typedef struct rgb {
    int32_t red, green, blue;
} rgb;

static rgb rgb_of(uint32_t pixel) {
    return (rgb){(int32_t)(pixel >> 16 & 0xFF), (int32_t)(pixel >> 8 & 0xFF),
                 (int32_t)(pixel & 0xFF)};
}

static size_t halve(uint32_t side) {
    return ((size_t)side + 1) / 2;
}

// The weights here and below are those of BT.601, in 65,536ths.
static void convert_luma(const uint32_t *pixels, size_t count, uint8_t *plane) {
    for (size_t i = 0; i < count; i++) {
        const rgb c = rgb_of(pixels[i]);
        const int32_t sum = 16829 * c.red + 33039 * c.green + 6416 * c.blue;
        plane[i] = (uint8_t)(16 + ((sum + (1 << 15)) >> 16));
    }
}

// At an odd edge, the last row or column counts twice.
static rgb sum_of_block(const framebuffer *picture, size_t x, size_t y) {
    const uint32_t *first = &picture->pixels[y * picture->width + x];
    const size_t right = x + 1 < picture->width;
    const size_t down = y + 1 < picture->height ? picture->width : 0;
    const rgb a = rgb_of(first[0]);
    const rgb b = rgb_of(first[right]);
    const rgb c = rgb_of(first[down]);
    const rgb d = rgb_of(first[down + right]);
    return (rgb){a.red + b.red + c.red + d.red, a.green + b.green + c.green + d.green,
                 a.blue + b.blue + c.blue + d.blue};
}

static void convert_chroma(const framebuffer *picture, uint8_t *blueness, uint8_t *redness) {
    const int32_t middle = (128 << 18) + (1 << 17);
    for (size_t y = 0; y < picture->height; y += 2) {
        for (size_t x = 0; x < picture->width; x += 2) {
            const rgb c = sum_of_block(picture, x, y);
            *blueness++ =
                (uint8_t)((middle - 9714 * c.red - 19070 * c.green + 28784 * c.blue) >> 18);
            *redness++ =
                (uint8_t)((middle + 28784 * c.red - 24103 * c.green - 4681 * c.blue) >> 18);
        }
    }
}

bool video_open(video *v, output_file *file, cub_renderer_options options, cub_draw_options draw) {
    *v = (video){.draw = draw, .file = file};
    if (!offscreen_open(&v->offscreen, options) || !output_file_begin(file)) {
        return false;
    }
    const framebuffer *picture = &v->offscreen.picture;
    v->size =
        offscreen_pixel_count(&v->offscreen) + 2 * halve(picture->width) * halve(picture->height);
    v->planes = malloc(v->size);
    if (!v->planes) {
        fail_no_memory();
        return false;
    }
    fprintf(file->stream, "YUV4MPEG2 W%" PRIu32 " H%" PRIu32 " F%d:1 Ip A1:1 C420jpeg\n",
            picture->width, picture->height, CUB_TICKS_PER_SECOND);
    return true;
}

void video_close(video *v) {
    free(v->planes);
    offscreen_close(&v->offscreen);
}

bool video_add(video *v, const cub_game *game) {
    const cub_frame frame = offscreen_frame(&v->offscreen);
    cub_renderer_draw_with(v->offscreen.renderer, game, &frame, &v->draw);
    const size_t count = offscreen_pixel_count(&v->offscreen);
    convert_luma(v->offscreen.picture.pixels, count, v->planes);
    convert_chroma(&v->offscreen.picture, v->planes + count, v->planes + (count + v->size) / 2);
    const cub_sink sink = output_file_sink(v->file);
    if (sink.write(sink.context, FRAME_MARK, sizeof FRAME_MARK - 1) &&
        sink.write(sink.context, v->planes, v->size)) {
        return true;
    }
    progress_end();
    return output_file_finish(v->file, false);
}
