// cub3D bench: how long a frame of each scene takes.
#include "common/errors.h"
#include "common/files/output_file.h"
#include "common/findings.h"
#include "common/game/loaded_game.h"
#include "common/json_output.h"
#include "common/terminal.h"
#include "cub3D/bench/frame_timing.h"
#include "cub3D/commands/commands.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_ROUNDS = 5, MAX_ROUNDS = 1000000 };

typedef struct settings {
    uint32_t rounds;
    bool json;
} settings;

typedef struct result {
    const char *path;
    timing time;
    cub_report *warnings;
} result;

static bool measure_scene(result *r, const invocation *c, const offscreen *target) {
    const settings *s = c->settings;
    loaded_game loaded;
    const bool opened = loaded_game_open(&loaded, r->path, &c->scene.options);
    if (opened) {
        r->time = timing_measure(target, loaded.game, s->rounds);
        // The report outlives its scene, since a later scene may yet need `Error` to come first.
        r->warnings = loaded.report;
        loaded.report = NULL;
    }
    loaded_game_close(&loaded);
    return opened;
}

static void print_row(timing time, const char *label) {
    printf("%9.3f %9.0f %10.3f %8.2f  ", time.frame_ms, 1000 / time.frame_ms, time.memset_ms,
           time.frame_ms / time.memset_ms);
    terminal_write(stdout, label);
    putchar('\n');
}

static bool print_table(const result *results, const invocation *c, const offscreen *target) {
    const settings *s = c->settings;
    const palette colors = terminal_palette(stdout);
    const uint32_t threads = cub_renderer_threads(target->renderer);
    printf("%" PRIu32 "x%" PRIu32 ", %s kernel, %" PRIu32 " thread%s, best of %" PRIu32 "\n\n",
           target->picture.width, target->picture.height, cub_renderer_simd(target->renderer),
           threads, threads == 1 ? "" : "s", s->rounds);
    printf("%s frame ms  frames/s  memset ms  memsets  scene%s\n", colors.strong, colors.plain);
    timing mean = {0};
    for (size_t i = 0; i < c->operand_count; i++) {
        print_row(results[i].time, results[i].path);
        mean.frame_ms += results[i].time.frame_ms / (double)c->operand_count;
        mean.memset_ms += results[i].time.memset_ms / (double)c->operand_count;
    }
    if (c->operand_count > 1) {
        print_row(mean, "(mean)");
    }
    return stdout_flush();
}

static bool print_json(const result *results, const invocation *c, const offscreen *target) {
    const settings *s = c->settings;
    json_t *scenes = json_array();
    for (const result *r = results; scenes && r < results + c->operand_count; r++) {
        json_t *scene = json_pack("{s:o, s:f, s:f}", "path", json_path(r->path), "frame_ms",
                                  r->time.frame_ms, "memset_ms", r->time.memset_ms);
        if (json_array_append_new(scenes, scene) != 0) {
            json_decref(scenes);
            scenes = NULL;
        }
    }
    return json_print(json_pack("{s:i, s:i, s:s, s:i, s:i, s:o}",                       //
                                "width", (int)target->picture.width,                    //
                                "height", (int)target->picture.height,                  //
                                "simd", cub_renderer_simd(target->renderer),            //
                                "threads", (int)cub_renderer_threads(target->renderer), //
                                "rounds", (int)s->rounds,                               //
                                "scenes", scenes));
}

static bool measure_and_print(result *results, const invocation *c, const offscreen *target) {
    const settings *s = c->settings;
    for (size_t i = 0; i < c->operand_count; i++) {
        results[i].path = c->operands[i];
        if (!measure_scene(&results[i], c, target)) {
            return false;
        }
    }
    output_file text;
    const bool printed =
        output_file_reserve_stdout(&text) &&
        (s->json ? print_json(results, c, target) : print_table(results, c, target));
    output_file_close(&text);
    if (!printed) {
        return false;
    }
    for (size_t i = 0; i < c->operand_count; i++) {
        findings_print(stderr, results[i].warnings);
    }
    return true;
}

static exit_status bench(const invocation *c) {
    settings *s = c->settings;
    s->rounds = s->rounds ? s->rounds : DEFAULT_ROUNDS;
    result *results = calloc(c->operand_count, sizeof *results);
    if (!results) {
        fail_no_memory();
        return EXIT_FAILED;
    }
    offscreen target;
    const bool done = offscreen_open(&target, c->frame) && measure_and_print(results, c, &target);
    offscreen_close(&target);
    for (size_t i = 0; i < c->operand_count; i++) {
        cub_report_destroy(results[i].warnings);
    }
    free(results);
    return done ? EXIT_OK : EXIT_FAILED;
}

static bool take_rounds(option_arg arg, void *member) {
    return option_number(arg, 1, MAX_ROUNDS, member);
}

static const option options[] = {
    {"rounds", "N", "how many times to turn round (5)", take_rounds, offsetof(settings, rounds), 0},
    {"json", NULL, "print JSON instead of a table", option_take_flag, offsetof(settings, json), 0},
    {0},
};

const command bench_command = {
    .name = "bench",
    .usage = "SCENE.cub...",
    .summary = "Measure how long a frame takes to draw.",
    .details = "The player turns once round at the spawn in 60 frames. Each angle keeps its\n"
               "best time, and their mean is shown beside a memset of the same frame.\n",
    .required = "scene",
    .takes_many = true,
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .may_guess = true,
    .draws_frames = true,
    .run = bench,
};
