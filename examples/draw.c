// Draws a scene's first frame into a buffer of its own, and prints that as a PPM file.
//
//     cc draw.c $(pkg-config --cflags --libs cub3d) -o draw && ./draw maze.cub > frame.ppm
#include <cub3d.h>
#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 360 };

static uint32_t pixels[WIDTH * HEIGHT];

int main(int argc, char **argv) {
    const cub_renderer_options options = {.width = WIDTH, .height = HEIGHT};
    cub_scene *scene = NULL;
    cub_game *game = NULL;
    cub_renderer *renderer = NULL;
    const bool ready = argc == 2 && cub_scene_load(argv[1], NULL, NULL, &scene) == CUB_OK &&
                       cub_game_create(scene, &game) == CUB_OK &&
                       cub_renderer_create(&options, &renderer) == CUB_OK;
    if (ready) {
        cub_renderer_draw(renderer, game, &(cub_frame){.pixels = pixels});
        printf("P6\n%d %d\n255\n", WIDTH, HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            printf("%c%c%c", pixels[i] >> 16, pixels[i] >> 8 & 255, pixels[i] & 255);
        }
    } else {
        fputs("usage: draw SCENE.cub > FRAME.ppm, with a valid scene\n", stderr);
    }
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    return !ready;
}
