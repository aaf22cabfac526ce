// Any bytes as a scene, and after the last `~` as the moves of a player. Whatever loads is played
// from level to level, and every kernel must draw it as the scalar one does.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "cub3d_audio.h"
#include "game/validate.h"
#include "rig/fixture_files.h"
#include "rig/invariants.h"
#include "support/random.h"
#include "sys/default_allocator.h"

enum { MAX_MOVES = 48, MAX_FRAMES = 3, MAX_LEVELS = 4, MAX_WIDTH = 80, MAX_HEIGHT = 56 };
enum { MAX_PIXELS = MAX_WIDTH * MAX_HEIGHT, DRAW = 'p' % 32 };
enum { MAX_TRIES = 8, MAP_BYTES = 40 };

// A move's low five bits choose its input, so letters spell them. The rest say for how long.
static const cub_input inputs[32] = {
    ['a' % 32] = {.buttons = CUB_LEFT},
    ['b' % 32] = {.buttons = CUB_BACK | CUB_RUN | CUB_FIRE},
    ['c' % 32] = {.buttons = CUB_CROUCH | CUB_FORWARD},
    ['d' % 32] = {.buttons = CUB_RIGHT},
    ['e' % 32] = {.buttons = CUB_USE},
    ['f' % 32] = {.buttons = CUB_FIRE},
    ['g' % 32] = {.buttons = CUB_FORWARD | CUB_RUN | CUB_USE},
    ['h' % 32] = {.turn = -5 * CUB_UNIT},
    ['i' % 32] = {.look = 7 * CUB_UNIT},
    ['j' % 32] = {.buttons = CUB_JUMP},
    ['k' % 32] = {.look = -7 * CUB_UNIT},
    ['l' % 32] = {.turn = 5 * CUB_UNIT},
    ['m' % 32] = {.buttons = CUB_PREVIOUS_WEAPON},
    ['n' % 32] = {.buttons = CUB_NEXT_WEAPON},
    ['o' % 32] = {.buttons = CUB_WEAPON_1},
    ['q' % 32] = {.buttons = CUB_TURN_LEFT | CUB_FORWARD},
    ['r' % 32] = {.buttons = CUB_TURN_RIGHT | CUB_RIGHT | CUB_RUN},
    ['s' % 32] = {.buttons = CUB_BACK},
    ['t' % 32] = {.buttons = CUB_WEAPON_2 | CUB_WEAPON_4},
    ['u' % 32] = {.advance = CUB_UNIT / 3, .sidestep = -CUB_UNIT / 7, .turn = 1},
    ['v' % 32] = {UINT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX, {0}},
    ['w' % 32] = {.buttons = CUB_FORWARD},
    ['x' % 32] = {0, INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN, {0}},
};

typedef struct photograph {
    uint32_t pixels[MAX_PIXELS];
    float depths[MAX_PIXELS];
} photograph;

static void take(photograph *p, const cub_game *game, const cub_renderer_options *options,
                 const cub_overlay *overlay) {
    const cub_frame frame = {.pixels = p->pixels, .lag = (double)(options->width % 5) / 4};
    cub_renderer *renderer;
    must(cub_renderer_create(options, &renderer));
    cub_renderer_draw_with(renderer, game, &frame, &(cub_draw_options){.depths = p->depths});
    cub_renderer_draw_overlay(renderer, game, &frame, overlay);
    cub_renderer_destroy(renderer);
}

// The game's hash serves as dice, so that a picture's options change with every move.
static void compare_kernels(const cub_game *game, const cub_scene *scene) {
    static const double fovs[] = {1, 66, 80, 80, 90, 120, 179, 33.3};
    const uint64_t dice = cub_game_hash(game);
    cub_renderer_options options = {
        .width = 1 + (uint32_t)(dice >> 8 & 255) % MAX_WIDTH,
        .height = 1 + (uint32_t)(dice >> 16 & 255) % MAX_HEIGHT,
        .fov = fovs[(dice >> 24) % COUNT_OF(fovs)],
        .filter = (cub_filter)(dice >> 32 & 1),
        .faces = (cub_faces)(dice >> 33 & 1),
        .threads = 1,
        .simd = "scalar",
    };
    const cub_overlay overlay = {
        .minimap = dice >> 34 & 1,
        .zoom = CUB_ZOOM_MIN + (int)((dice >> 40) % (CUB_ZOOM_MAX - CUB_ZOOM_MIN + 1)),
        .panel = dice >> 35 & 3 ? NULL : cub_scene_title(scene),
        .notice = dice >> 37 & 3 ? NULL : cub_scene_title(scene),
    };
    // They start out different, so that a pixel which nobody draws is noticed too.
    const size_t size = sizeof(uint32_t) * options.width * options.height;
    photograph want;
    photograph got;
    memset(&want, 0x55, sizeof want);
    take(&want, game, &options, &overlay);
    for (size_t k = 0; strcmp(options.simd = cub_simd_name(k), "scalar") != 0; k++) {
        memset(&got, 0xAA, sizeof got);
        take(&got, game, &options, &overlay);
        assert(memcmp(want.pixels, got.pixels, size) == 0);
        assert(memcmp(want.depths, got.depths, size) == 0);
    }
}

static void check_game(cub_game *game, const cub_scene *scene) {
    const cub_player s = cub_game_player(game);
    assert(s.health <= 200 && s.armour <= 200 && s.ammunition <= 999);
    assert((cub_game_progress(game).phase == CUB_PHASE_DEAD) == (s.health == 0));
    const cub_pose pose = cub_game_pose(game);
    assert(pose.x > 0 && pose.y > 0 && pose.heading >= 0 && pose.heading < 360);

    // A save of any state that play can reach must be accepted.
    arena scratch = sys_arena(NULL);
    assert(!validate_game(game, &scratch));
    arena_release(&scratch);

    cub_event event;
    for (size_t i = 0; cub_game_event(game, i, &event); i++) {
        assert(event.kind != CUB_EVENT_SOUND || cub_scene_sound_path(scene, event.index));
    }
    cub_ambient_sound heard[CUB_MAX_SOUNDS];
    for (size_t i = cub_game_ambient_sounds(game, heard, CUB_MAX_SOUNDS); i > 0; i--) {
        assert(cub_scene_sound_path(scene, heard[i - 1].sound));
    }
}

static void play(cub_campaign *campaign, const uint8_t *moves, size_t count) {
    cub_game *game;
    must(cub_campaign_start(campaign, &game));
    int frames = 1;
    for (size_t i = 0; i < count && cub_game_progress(game).level <= MAX_LEVELS; i++) {
        for (int ticks = 1 + moves[i] / 32 * 4; ticks > 0 && !cub_game_destination(game); ticks--) {
            cub_game_step(game, &inputs[moves[i] % 32]);
        }
        // Later levels were checked with the first, so they must load.
        must(cub_game_travel(game, NULL));
        check_game(game, cub_game_scene(game));
        if (moves[i] % 32 == DRAW && frames++ < MAX_FRAMES) {
            compare_kernels(game, cub_game_scene(game));
        }
    }
    compare_kernels(game, cub_game_scene(game));
    cub_game_destroy(game);
}

static const char path[] = "maps/maze.cub";

static size_t scene_size_of(const uint8_t *bytes, size_t size) {
    const uint8_t *divide = memrchr(bytes, '~', size);
    return divide ? (size_t)(divide - bytes) : size;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const size_t scene_size = scene_size_of(bytes, size);
    cub_scene_options options = fixture_files_with(path, bytes, scene_size);
    options.guess = true;
    cub_campaign *campaign;
    if (cub_campaign_load(path, &options, NULL, &campaign) == CUB_OK) {
        play(campaign, bytes + scene_size, MIN(size - scene_size, MAX_MOVES));
    }
    cub_campaign_destroy(campaign);
    return 0;
}

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

// Most changes spoil a scene, and guessing would then make a plainer one. So three times in four,
// this looks for a change that does not. Half of its tries copy a cell of the map, or whatever else
// is near the scene's end.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    rng dice = {seed};
    uint8_t *trial = malloc(room);
    cub_checker *checker;
    must(cub_checker_create(NULL, &checker));
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        memcpy(trial, bytes, size);
        size_t trial_size = size;
        const size_t end = scene_size_of(bytes, size);
        if (end >= MAP_BYTES && rng_below(&dice, 2)) {
            const uint8_t cell = bytes[end - 1 - rng_below(&dice, MAP_BYTES)];
            trial[end - 1 - rng_below(&dice, MAP_BYTES)] = cell;
        } else {
            trial_size = LLVMFuzzerMutate(trial, size, room);
        }
        const cub_scene_options options =
            fixture_files_with(path, trial, scene_size_of(trial, trial_size));
        if (seed % 4 == 0 || cub_checker_check(checker, path, &options, NULL) == CUB_OK) {
            memcpy(bytes, trial, size = trial_size);
            break;
        }
    }
    cub_checker_destroy(checker);
    free(trial);
    return size;
}
