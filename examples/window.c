// Plays a scene in an SDL2 window, with sprites of its own: a ball to collect on each floor cell.
// W, A, S and D walk, the arrows turn, E opens doors, Space fires and Escape quits.
// It plays one level. agent.c shows how to go on to the next.
//
//     cc window.c $(pkg-config --cflags --libs cub3d sdl2) -o window && ./window maze.cub
#include <SDL.h>
#include <cub3d.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 540, MAX_BALLS = 4096, RADIUS = 64 };

static uint32_t pixels[HEIGHT][WIDTH];
static cub_sprite balls[MAX_BALLS];
static size_t ball_count;

static void require(bool succeeded, const char *problem) {
    if (!succeeded) {
        fprintf(stderr, "window: %s\n", problem);
        exit(1);
    }
}

// An orange disc that is brightest in the middle. The pixels round it stay transparent.
static cub_texture *create_ball_texture(void) {
    uint32_t disc[2 * RADIUS][2 * RADIUS] = {0};
    for (int y = -RADIUS; y < RADIUS; y++) {
        for (int x = -RADIUS; x < RADIUS; x++) {
            const int percent = 100 * (x * x + y * y) / (RADIUS * RADIUS);
            if (percent < 100) {
                disc[RADIUS + y][RADIUS + x] = 0xFFFF0040 | (uint32_t)(220 - percent) << 8;
            }
        }
    }
    const cub_image image = {
        .pixels = disc, .width = 2 * RADIUS, .height = 2 * RADIUS, .format = CUB_PIXELS_ARGB};
    cub_texture *texture;
    require(cub_texture_create(&image, NULL, &texture) == CUB_OK, "out of memory");
    return texture;
}

static void place_balls(const cub_scene *scene, const cub_texture *texture) {
    const cub_map_size size = cub_scene_map_size(scene);
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width && ball_count < MAX_BALLS; x++) {
            if (cub_scene_cell(scene, x, y).kind == CUB_CELL_FLOOR) {
                balls[ball_count++] = (cub_sprite){.texture = texture,
                                                   .x = x + 0.5,
                                                   .y = y + 0.5,
                                                   .z = 0.2,
                                                   .size = 0.12,
                                                   .flags = CUB_SPRITE_GLOWS};
            }
        }
    }
}

static void collect_ball(cub_pose player) {
    for (size_t i = 0; i < ball_count; i++) {
        if ((int)balls[i].x == (int)player.x && (int)balls[i].y == (int)player.y) {
            balls[i] = balls[--ball_count];
            return;
        }
    }
}

static cub_input read_keyboard(void) {
    static const uint32_t buttons[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_W] = CUB_FORWARD,      [SDL_SCANCODE_S] = CUB_BACK,
        [SDL_SCANCODE_A] = CUB_LEFT,         [SDL_SCANCODE_D] = CUB_RIGHT,
        [SDL_SCANCODE_LEFT] = CUB_TURN_LEFT, [SDL_SCANCODE_RIGHT] = CUB_TURN_RIGHT,
        [SDL_SCANCODE_E] = CUB_USE,          [SDL_SCANCODE_SPACE] = CUB_FIRE,
    };
    const Uint8 *is_held = SDL_GetKeyboardState(NULL);
    cub_input input = {0};
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        input.buttons |= is_held[key] ? buttons[key] : 0;
    }
    return input;
}

static bool wants_to_quit(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
            return true;
        }
    }
    return false;
}

static void draw(cub_renderer *renderer, const cub_game *game, double lag) {
    const cub_frame frame = {.pixels = pixels, .lag = lag};
    const cub_draw_options options = {.sprites = balls, .sprite_count = ball_count};
    require(cub_renderer_draw_with(renderer, game, &frame, &options) == CUB_OK, "cannot draw");

    char status[32];
    snprintf(status, sizeof status, "%zu balls left", ball_count);
    cub_renderer_draw_overlay(renderer, game, &frame,
                              &(cub_overlay){.minimap = true, .status = status});
}

static void show(SDL_Window *window) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    require(surface != NULL, SDL_GetError());
    SDL_ConvertPixels(SDL_min(WIDTH, surface->w), SDL_min(HEIGHT, surface->h),
                      SDL_PIXELFORMAT_RGB888, pixels, sizeof pixels[0], surface->format->format,
                      surface->pixels, surface->pitch);
    SDL_UpdateWindowSurface(window);
}

// The game runs at a fixed rate, whatever the rate of frames. It steps until it is just ahead of
// the clock, and the frame's lag takes the view back to the present.
static void play(SDL_Window *window, cub_renderer *renderer, cub_game *game) {
    const Uint64 start = SDL_GetTicks64();
    double ticks = 0;
    while (!wants_to_quit()) {
        const double now = (double)(SDL_GetTicks64() - start) * CUB_TICKS_PER_SECOND / 1000;
        const cub_input input = read_keyboard();
        while (ticks <= now) {
            ticks++;
            cub_game_step(game, &input);
            collect_ball(cub_game_pose(game));
        }
        draw(renderer, game, ticks - now);
        show(window);
        SDL_Delay(5);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: window SCENE.cub\n", stderr);
        return 2;
    }
    const cub_renderer_options options = {.width = WIDTH, .height = HEIGHT};
    cub_scene *scene;
    cub_game *game;
    cub_renderer *renderer;
    require(cub_scene_load(argv[1], NULL, NULL, &scene) == CUB_OK,
            "cannot load the scene: try `cub3D check`");
    require(cub_game_create(scene, &game) == CUB_OK, "out of memory");
    require(cub_renderer_create(&options, &renderer) == CUB_OK, "out of memory");
    cub_texture *texture = create_ball_texture();
    place_balls(scene, texture);

    // This starts SDL's video too.
    SDL_Window *window = SDL_CreateWindow(cub_scene_title(scene), SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    require(window != NULL, SDL_GetError());
    play(window, renderer, game);

    SDL_DestroyWindow(window);
    SDL_Quit();
    cub_texture_destroy(texture);
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    return 0;
}
