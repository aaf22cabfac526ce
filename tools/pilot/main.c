// cub3d-pilot plays a game from a scene to its end. The demo goes to standard output, and a line
// about each level to standard error. The demo names the scene as it was given, so run the pilot
// in the folder where the demo is to be kept.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "cub3d_internal.h"
#include "pilot.h"

enum { MOST_TICKS_A_LEVEL = 15 * 60 * CUB_TICKS_PER_SECOND };

static const skill skills[] = {
    {"expert", .reaction = 12, .wariness = 100, .pries = true},
    {"average", .reaction = 24, .tremor = 5 * (fixed)DEGREE, .wariness = 35},
    {"novice", .reaction = 40, .tremor = 9 * (fixed)DEGREE, .wariness = 10},
};

typedef struct flight {
    cub_report *report;
    cub_scene *scene;
    cub_game *game;
    cub_recorder recorder;
    pilot pilot;
} flight;

typedef struct ordeal {
    uint32_t deaths, least_health;
} ordeal;

static bool write_to_file(void *file, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, file) == count;
}

static bool fail(const char *reason) {
    fprintf(stderr, "Error\n%s\n", reason);
    return false;
}

static bool fail_to_load(const cub_report *report) {
    for (size_t i = 0; report && cub_report_finding(report, i); i++) {
        const cub_finding *found = cub_report_finding(report, i);
        if (found->level == CUB_ERROR) {
            return fail(found->message);
        }
    }
    return fail("out of memory");
}

static void print_level(const cub_game *game, ordeal o) {
    const tally *t = &game->tally;
    const inventory *has = &game->inventory;
    fprintf(stderr,
            "%-22s %3" PRIu64 " s  health %3u (least %3u)  armour %3u  ammo %3u  enemies %2u/%-2u  "
            "secrets %u/%u  deaths %u\n",
            t->title, t->ticks / CUB_TICKS_PER_SECOND, has->health, o.least_health, has->armour,
            has->ammo, t->enemies.found, t->enemies.of, t->secrets.found, t->secrets.of, o.deaths);
}

// Ends with the next level loaded, or with the game finished.
static bool play_level(flight *f) {
    ordeal o = {.least_health = MOST_HEALTH};
    for (uint32_t tick = 0; tick < MOST_TICKS_A_LEVEL; tick++) {
        const cub_input input = {.buttons = pilot_decide(&f->pilot, f->game)};
        cub_game_step(f->game, &input);
        const progress now = f->game->hud.progress;
        const bool is_over = now == PROGRESS_LEAVING || now == PROGRESS_FINISHED;
        o.least_health = MIN(o.least_health, f->game->inventory.health);
        o.deaths += now == PROGRESS_DEAD && f->game->hud.progress_age == 0;
        if (is_over) {
            print_level(f->game, o);
        }
        if (cub_game_travel(&f->game, &f->scene, NULL, f->report) != CUB_OK) {
            return fail_to_load(f->report);
        }
        if (!cub_recorder_add(&f->recorder, &input, f->game)) {
            return fail("the demo cannot be written, or has grown too long");
        }
        if (is_over) {
            return true;
        }
    }
    print_level(f->game, o);
    const cub_pose at = cub_game_pose(f->game);
    fprintf(stderr, "Error\nthe pilot gave up at %.1f,%.1f\n", at.x, at.y);
    return false;
}

static bool play(flight *f, const char *path) {
    if (cub_report_create(NULL, &f->report) != CUB_OK ||
        cub_scene_load(path, NULL, f->report, &f->scene) != CUB_OK ||
        cub_game_create(f->scene, &f->game) != CUB_OK) {
        return fail_to_load(f->report);
    }
    cub_recorder_begin(&f->recorder, (cub_sink){write_to_file, stdout}, path,
                       &(cub_scene_options){0}, f->game);
    while (f->game->hud.progress != PROGRESS_FINISHED) {
        if (!play_level(f)) {
            return false;
        }
    }
    return (cub_recorder_end(&f->recorder, f->game) && fflush(stdout) == 0) ||
           fail("the demo cannot be written");
}

static const skill *skill_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(skills); i++) {
        if (strcmp(skills[i].name, name) == 0) {
            return &skills[i];
        }
    }
    return NULL;
}

int main(int argc, char **argv) {
    const skill *chosen = argc == 3 ? skill_named(argv[1]) : NULL;
    if (!chosen) {
        fail("usage: cub3d-pilot expert|average|novice SCENE > DEMO");
        return 2;
    }
    flight f = {.pilot.skill = chosen};
    flow_field_clear(&f.pilot.flow_field, NULL);
    const bool finished = play(&f, argv[2]);
    cub_game_destroy(f.game);
    cub_scene_destroy(f.scene);
    cub_report_destroy(f.report);
    return finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
