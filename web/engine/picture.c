#include "picture.h"

#include <stdlib.h>

#include "play.h"

cub_status answer_picture(const cub_game *game, const cub_camera *camera, uint32_t width,
                          uint32_t height) {
    const size_t count = (size_t)width * height;
    uint32_t *pixels = malloc(count * sizeof *pixels);
    if (!pixels) {
        return CUB_NO_MEMORY;
    }
    cub_renderer *renderer;
    cub_status status =
        cub_renderer_create(&(cub_renderer_options){.width = width, .height = height}, &renderer);
    if (status == CUB_OK) {
        const cub_draw_options options = {.camera = camera, .flags = CUB_DRAW_NO_HUD};
        status = cub_renderer_draw_with(renderer, game, &(cub_frame){.pixels = pixels}, &options);
    }
    if (status == CUB_OK) {
        for (size_t i = 0; i < count; i++) {
            pixels[i] = page_pixel(pixels[i]);
        }
        answer_bytes("pixels", pixels, count * sizeof *pixels);
    }
    cub_renderer_destroy(renderer);
    free(pixels);
    return status;
}

// Of the game that the page shows.
cub_status FOR_PAGE(picture)(uint32_t width, uint32_t height) {
    return answer_picture(play_game(), NULL, width, height);
}
