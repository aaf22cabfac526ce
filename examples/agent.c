// The episode loop of reinforcement learning: observe, act, take the reward, and reset at the end.
// The policy here is fixed. It looks ahead in a copy of the game, and otherwise steers by depth.
//
//     cc agent.c $(pkg-config --cflags --libs cub3d) -o agent && ./agent first-level.cub
#include <cub3d.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 84, HEIGHT = 84, EPISODES = 2, MAX_STEPS = 500 };
enum { TICKS_PER_STEP = 6, TICKS_AHEAD = 24 };

typedef enum action { FORWARD, TURN_LEFT, TURN_RIGHT, FIRE, ACTION_COUNT } action;

static const cub_input inputs[ACTION_COUNT] = {
    [FORWARD] = {.buttons = CUB_FORWARD | CUB_USE},
    [TURN_LEFT] = {.turn = -5 * CUB_UNIT},
    [TURN_RIGHT] = {.turn = 5 * CUB_UNIT},
    [FIRE] = {.buttons = CUB_FIRE},
};

typedef struct observation {
    uint32_t pixels[HEIGHT][WIDTH];
    float depths[HEIGHT][WIDTH];
} observation;

static void require(cub_status status, const char *what) {
    if (status != CUB_OK) {
        fprintf(stderr, "agent: cannot %s\n", what);
        exit(1);
    }
}

static void observe(cub_renderer *renderer, const cub_game *game, observation *seen) {
    const cub_frame frame = {.pixels = seen->pixels};
    const cub_draw_options options = {.depths = &seen->depths[0][0], .flags = CUB_DRAW_NO_HUD};
    require(cub_renderer_draw_with(renderer, game, &frame, &options), "draw");
}

static int reward_for(const cub_event *event) {
    switch (event->kind) {
    case CUB_EVENT_EXIT:
        return 100;
    case CUB_EVENT_ENEMY_DEATH:
        return 20;
    case CUB_EVENT_PICKUP:
        return 10;
    case CUB_EVENT_ENEMY_HIT:
        return 1;
    case CUB_EVENT_PLAYER_HIT:
        return -(int)event->amount;
    default:
        return 0;
    }
}

static bool is_playing(const cub_game *game) {
    return cub_game_progress(game).phase == CUB_PHASE_PLAYING;
}

// Repeats an action and returns its reward. Each tick replaces the events, so read them every tick.
static int act(cub_game *game, action chosen, int ticks) {
    int reward = 0;
    for (int tick = 0; tick < ticks && is_playing(game); tick++) {
        cub_game_step(game, &inputs[chosen]);
        cub_event event;
        for (size_t i = 0; cub_game_event(game, i, &event); i++) {
            reward += reward_for(&event);
        }
    }
    return reward;
}

// Your own policy goes here.
static action choose(const observation *seen, const cub_game *game, cub_game *trial) {
    action best = seen->depths[HEIGHT / 2][WIDTH / 2] > 0.4F ? FORWARD : TURN_RIGHT;
    int best_reward = 0;
    for (action tried = FORWARD; tried < ACTION_COUNT; tried++) {
        require(cub_game_copy(trial, game), "copy the game");
        const int reward = act(trial, tried, TICKS_AHEAD);
        if (reward > best_reward) {
            best = tried;
            best_reward = reward;
        }
    }
    return best;
}

static int run_episode(cub_renderer *renderer, cub_game *game, cub_game *trial) {
    observation seen;
    int reward = 0;
    require(cub_game_reset(game), "reset the game");
    for (int step = 0; step < MAX_STEPS && is_playing(game); step++) {
        observe(renderer, game, &seen);
        reward += act(game, choose(&seen, game, trial), TICKS_PER_STEP);
        require(cub_game_travel(game, NULL), "load the next level"); // Only acts at an exit.
    }
    return reward;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: agent SCENE.cub\n", stderr);
        return 2;
    }
    // Frames this small gain nothing from threads. To use more cores, run a game on each.
    const cub_renderer_options options = {.width = WIDTH, .height = HEIGHT, .threads = 1};
    cub_campaign *campaign;
    cub_game *game;
    cub_game *trial;
    cub_renderer *renderer;
    require(cub_campaign_load(argv[1], NULL, NULL, &campaign), "load the scene: try `cub3D check`");
    require(cub_campaign_start(campaign, &game), "start the game");
    require(cub_game_clone(game, &trial), "clone the game");
    require(cub_renderer_create(&options, &renderer), "create the renderer");

    for (int episode = 1; episode <= EPISODES; episode++) {
        const int reward = run_episode(renderer, game, trial);
        const cub_progress end = cub_game_progress(game);
        const char *outcome = end.phase == CUB_PHASE_FINISHED ? "won"
                              : end.phase == CUB_PHASE_DEAD   ? "died"
                                                              : "ran out of time";
        printf("episode %d: %s in level %u, reward %d\n", episode, outcome, end.level, reward);
    }

    cub_renderer_destroy(renderer);
    cub_game_destroy(trial);
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    return 0;
}
