// Steps a game with no window: walks until something is in the way, turns right, and goes on.
//
//     cc step.c $(pkg-config --cflags --libs cub3d) -o step && ./step maze.cub
#include <cub3d.h>
#include <stdio.h>

static void walk_until_stopped(cub_game *game) {
    for (int tick = 0; tick < 60 * CUB_TICKS_PER_SECOND; tick++) {
        const cub_pose before = cub_game_pose(game);
        cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD});
        const cub_pose after = cub_game_pose(game);
        if (after.x == before.x && after.y == before.y) {
            return;
        }
    }
}

int main(int argc, char **argv) {
    cub_scene *scene = NULL;
    cub_game *game = NULL;
    const bool ready = argc == 2 && cub_scene_load(argv[1], NULL, NULL, &scene) == CUB_OK &&
                       cub_game_create(scene, &game) == CUB_OK;
    if (!ready) {
        fputs("usage: step SCENE.cub, with a valid scene\n", stderr);
    }
    for (int leg = 0; ready && leg < 4; leg++) {
        walk_until_stopped(game);
        const cub_pose at = cub_game_pose(game);
        printf("heading %g, stopped at %g,%g\n", at.heading, at.x, at.y);
        cub_game_step(game, &(cub_input){.turn = 90 * CUB_UNIT});
    }
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    return !ready;
}
