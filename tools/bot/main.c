// cub3d-bot plays a game from a scene to its end. The demo goes to standard output, and a line
// about each level to standard error. The demo names the scene from the working directory, so run
// the bot in the folder where the demo is to be kept.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "bot.h"
#include "sys/default_allocator.h"

enum { MAX_TICKS_A_LEVEL = 15 * 60 * CUB_TICKS_PER_SECOND };

static const skill skills[] = {
    {"expert", .reaction = 12, .dodge_percent = 100, .seeks_secrets = true},
    {"average", .reaction = 24, .aim_error = 5 * (fixed)DEGREE, .dodge_percent = 35},
    {"novice", .reaction = 40, .aim_error = 9 * (fixed)DEGREE, .dodge_percent = 10},
};

typedef struct session {
    cub_report *report;
    cub_campaign *campaign;
    cub_game *game;
    cub_recording *recording;
    arena level_memory;
    bot bot;
} session;

typedef struct level_record {
    uint32_t deaths, least_health;
} level_record;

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

static void print_level(const cub_game *game, level_record o) {
    const level_tally *t = &game->state->tally;
    const inventory_state *has = &game->state->inventory;
    fprintf(stderr,
            "%-22s %3" PRIu64 " s  health %3u (least %3u)  armour %3u  ammo %3u  enemies %2u/%-2u  "
            "secrets %u/%u  deaths %u\n",
            game->scene->title, t->ticks / CUB_TICKS_PER_SECOND, has->health, o.least_health,
            has->armour, has->ammo, t->enemies.found, t->enemies.of, t->secrets.found,
            t->secrets.of, o.deaths);
}

// Ends with the next level loaded, or with the game finished.
static bool play_level(session *f) {
    level_record o = {.least_health = MAX_HEALTH};
    arena_release(&f->level_memory);
    f->bot.flow_field =
        flow_field_create(&f->level_memory, &f->game->scene->grid, FLOW_FIELD_MAX_STEPS);
    if (f->level_memory.failed) {
        return fail("out of memory");
    }
    for (uint32_t tick = 0; tick < MAX_TICKS_A_LEVEL; tick++) {
        const cub_input input = {.buttons = bot_decide(&f->bot, f->game)};
        cub_game_step(f->game, &input);
        const cub_phase now = cub_game_progress(f->game).phase;
        const bool is_over = now == CUB_PHASE_LEAVING || now == CUB_PHASE_FINISHED;
        o.least_health = MIN(o.least_health, f->game->state->inventory.health);
        o.deaths += now == CUB_PHASE_DEAD && f->game->state->phase_age == 0;
        if (is_over) {
            print_level(f->game, o);
        }
        if (cub_game_travel(f->game, f->report) != CUB_OK) {
            return fail_to_load(f->report);
        }
        if (!cub_recording_add(f->recording, &input, f->game)) {
            return fail("the demo cannot be written, or has grown too long");
        }
        if (is_over) {
            return true;
        }
    }
    print_level(f->game, o);
    const cub_pose at = cub_game_pose(f->game);
    fprintf(stderr, "Error\nthe bot gave up at %.1f,%.1f\n", at.x, at.y);
    return false;
}

static bool play(session *f, const char *path) {
    if (cub_report_create(NULL, &f->report) != CUB_OK ||
        cub_campaign_load(path, NULL, f->report, &f->campaign) != CUB_OK ||
        cub_campaign_start(f->campaign, &f->game) != CUB_OK) {
        return fail_to_load(f->report);
    }
    const cub_recording_options options = {.sink = {write_to_file, stdout}};
    if (cub_recording_create(f->game, &options, &f->recording) != CUB_OK) {
        return fail("the demo cannot be written");
    }
    while (f->game->state->phase != CUB_PHASE_FINISHED) {
        if (!play_level(f)) {
            return false;
        }
    }
    return (cub_recording_finish(f->recording, f->game) == CUB_OK && fflush(stdout) == 0) ||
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
        fail("usage: cub3d-bot expert|average|novice SCENE > DEMO");
        return 2;
    }
    session f = {.level_memory = sys_arena(NULL), .bot.skill = chosen};
    const bool finished = play(&f, argv[2]);
    arena_release(&f.level_memory);
    cub_recording_destroy(f.recording);
    cub_game_destroy(f.game);
    cub_campaign_destroy(f.campaign);
    cub_report_destroy(f.report);
    return finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
