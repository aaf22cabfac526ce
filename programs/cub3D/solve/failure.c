#include "cub3D/solve/failure.h"

#include "common/errors.h"
#include "common/terminal.h"

static void describe_obstacle(const cub_solution *s, char *text, size_t size) {
    char it[64];
    snprintf(it, sizeof it, "'%c' at %d,%d", s->character, (int)s->x, (int)s->y);
    char purpose[64] = "";
    if (s->name[0]) {
        snprintf(purpose, sizeof purpose, " to send to the channel '%s'", s->name);
    }
    switch (s->obstacle) {
    case CUB_OBSTACLE_NO_EXIT:
        snprintf(text, size, "the level has no exit");
        break;
    case CUB_OBSTACLE_NO_ENDING:
        snprintf(text, size, "every exit in reach leads to a level that has been played");
        break;
    case CUB_OBSTACLE_WALLS:
        snprintf(text, size, "no floor leads to the exit %s", it);
        break;
    case CUB_OBSTACLE_LOCKED_DOOR:
        snprintf(text, size, "the door %s needs the key '%s'", it, s->name);
        break;
    case CUB_OBSTACLE_GATE:
        snprintf(text, size, "the door %s is shut, and opens only for the channel '%s'", it,
                 s->name);
        break;
    case CUB_OBSTACLE_TIMED_GATE:
        snprintf(text, size,
                 "the door %s opens for the channel '%s', but shuts again before the player is "
                 "through",
                 it, s->name);
        break;
    case CUB_OBSTACLE_LEDGE:
        snprintf(text, size, "the ledge %s is too high", it);
        break;
    case CUB_OBSTACLE_LOW_CEILING:
        snprintf(text, size, "there is no room under the ceiling on the way into %s", it);
        break;
    case CUB_OBSTACLE_LIFT:
        snprintf(text, size,
                 "the lift %s is at the wrong height, and moves only for the channel '%s'", it,
                 s->name);
        break;
    case CUB_OBSTACLE_ENEMY:
        snprintf(text, size, "the player was killed by the enemy %s", it);
        break;
    case CUB_OBSTACLE_HARMFUL_FLOOR:
        snprintf(text, size, "the player was killed by the floor %s", it);
        break;
    case CUB_OBSTACLE_NO_AMMO:
        snprintf(text, size, "the player is out of ammunition, and the enemy %s must die%s", it,
                 purpose);
        break;
    case CUB_OBSTACLE_OUT_OF_REACH:
        snprintf(text, size, "no weapon in hand reaches the enemy %s, which must die%s", it,
                 purpose);
        break;
    case CUB_OBSTACLE_TOO_LARGE:
        snprintf(text, size, "the level has more than %d cells of floor", CUB_SOLVE_MAX_CELLS);
        break;
    default:
        snprintf(text, size, "the player found no way on from %s", it);
        break;
    }
}

void failure_report(const cub_solution *solution, const cub_game *game, const char *interruption) {
    if (solution->obstacle == CUB_OBSTACLE_NO_EXIT && solution->ticks == 0) {
        fail("'%s' has no exit, so there is nothing to finish", cub_game_level_path(game));
        hint("declare one, as in 'TILE X exit', and put its character on the map");
        return;
    }
    char cause[256];
    describe_obstacle(solution, cause, sizeof cause);
    if (solution->was_stopped && !solution->obstacle) {
        fail("the game was not finished: %s", interruption);
    } else if (solution->was_stopped) {
        fail("the game was not finished: %s, and in the best try %s", interruption, cause);
    } else {
        fail("the game was not finished: %s", cause);
    }
    const cub_player player = cub_game_player(game);
    fprintf(stderr, "It got as far as %.1f,%.1f in level %u, ", player.x, player.y,
            (unsigned)cub_game_progress(game).level);
    terminal_write(stderr, cub_game_level_path(game));
    fprintf(stderr, ", with %u health and %u ammunition.\n", (unsigned)player.health,
            (unsigned)player.ammunition);
    if (solution->obstacle == CUB_OBSTACLE_TIMED_GATE) {
        hint("give the door a longer wait=, or put what opens it nearer");
    }
}
