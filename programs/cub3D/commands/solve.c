// cub3D solve: plays a game to its end, and writes the demo.
#include "common/cli/difficulty_option.h"
#include "common/errors.h"
#include "common/signals.h"
#include "common/stopwatch.h"
#include "common/terminal.h"
#include "cub3D/commands/commands.h"
#include "cub3D/solve/failure.h"
#include "cub3D/solve/solution_file.h"

#include <string.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60, MOST_SECONDS = 24 * 60 * 60 };

typedef struct settings {
    const char *output;
    difficulty_choice difficulty;
    uint32_t seconds; // 0 for the default
    bool force;
} settings;

typedef struct supervisor {
    uint64_t began;
    double shown_at;
    uint32_t seconds;
    bool is_on_terminal;
    uint32_t furthest_level;
} supervisor;

static bool take_output(option_arg arg, void *member) {
    return option_file(arg, ".demo") && option_take_text(arg, member);
}

static bool take_seconds(option_arg arg, void *member) {
    return option_number(arg, 1, MOST_SECONDS, member);
}

// Plain lines go to standard output, because nothing may come before `Error` on standard error.
static void show_progress(supervisor *s, const cub_solve_progress *progress, double elapsed) {
    if (s->is_on_terminal &&
        (elapsed - s->shown_at >= 0.1 || progress->level > s->furthest_level)) {
        char doing[64];
        snprintf(doing, sizeof doing, "Level %u, attempt %u. Seconds", (unsigned)progress->level,
                 (unsigned)progress->attempt);
        progress_show(doing, (size_t)elapsed, s->seconds);
        s->shown_at = elapsed;
    } else if (!s->is_on_terminal && progress->level > s->furthest_level) {
        printf("Level %u: ", (unsigned)progress->level);
        terminal_write(stdout, progress->title);
        putchar('\n');
        fflush(stdout);
    }
    s->furthest_level = progress->level > s->furthest_level ? progress->level : s->furthest_level;
}

static bool keep_going(void *context, const cub_solve_progress *progress) {
    supervisor *s = context;
    const double elapsed = (double)(stopwatch_now() - s->began) / NANOSECONDS_PER_SECOND;
    show_progress(s, progress, elapsed);
    return elapsed < s->seconds && !signals_received();
}

// That warning is certain.
static bool is_hopeless(const cub_report *report) {
    bool found = false;
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        found |= strcmp(cub_report_finding(report, i)->code, "exit-unreachable") == 0;
    }
    return found;
}

static bool search(loaded_game *loaded, uint32_t seconds, cub_solution **solution) {
    supervisor watcher = {stopwatch_now(), .seconds = seconds,
                          .is_on_terminal = isatty(STDERR_FILENO)};
    const cub_solve_options options = {keep_going, &watcher, is_hopeless(loaded->report)};
    cub_report *report = NULL;
    cub_status status = cub_report_create(NULL, &report);
    signals_defer(SIGINT);
    status = status == CUB_OK ? cub_solve(loaded->game, &options, report, solution) : status;
    progress_end();
    const bool done = load_status_report(status, report) && *solution;
    cub_report_destroy(report);
    return done;
}

static void name_what_is_finished(const cub_campaign *campaign) {
    cub_episode each;
    if (!cub_campaign_episode(campaign, 1, &each)) {
        fputs("the game", stdout);
        return;
    }
    for (size_t i = 0; cub_campaign_episode(campaign, i, &each); i++) {
        if (each.is_current) {
            printf("episode %zu, ", i + 1);
            terminal_write(stdout, each.title);
        }
    }
}

static void name_other_episodes(const cub_campaign *campaign) {
    cub_episode each;
    for (size_t i = 0; cub_campaign_episode(campaign, i, &each); i++) {
        if (!each.is_current) {
            printf("Episode %zu, ", i + 1);
            terminal_write(stdout, each.title);
            fputs(", was not played. It begins at ", stdout);
            terminal_write(stdout, each.path);
            putchar('\n');
        }
    }
}

static bool report_success(const char *name, const loaded_game *loaded) {
    const cub_game *game = loaded->game;
    const unsigned levels = cub_game_progress(game).level;
    const unsigned seconds = (unsigned)(cub_game_ticks(game) / CUB_TICKS_PER_SECOND);
    terminal_write(stdout, name);
    fputs(" finishes ", stdout);
    name_what_is_finished(loaded->campaign);
    printf(": %u level%s in %u:%02u of play, with %u health left\n", levels, levels == 1 ? "" : "s",
           seconds / 60, seconds % 60, (unsigned)cub_game_player(game).health);
    name_other_episodes(loaded->campaign);
    return stdout_flush();
}

// A pipe or a device has nothing to lose.
static void keep_partial(output_file *file, loaded_game *loaded, const cub_solution *solution,
                         const settings *s, uint32_t seconds) {
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s", s->output);
    const bool is_empty = solution->ticks == 0;
    if (!is_empty && !(s->force || !file->has_temporary
                           ? solution_file_write(file, loaded, solution) && output_file_commit(file)
                           : solution_file_write_new(s->output, loaded, solution, name))) {
        return;
    }
    char interruption[64] = "the search was interrupted";
    if (!signals_received()) {
        snprintf(interruption, sizeof interruption, "the time limit of %u s ran out",
                 (unsigned)seconds);
    }
    failure_report(solution, loaded->game, interruption);
    if (!is_empty) {
        hint("'%s' has the play so far", name);
    }
    if (!is_empty && strcmp(name, s->output) != 0) {
        hint("'%s' is as it was: --force lets a partial demo replace it", s->output);
    }
    if (solution->was_stopped && !signals_received()) {
        hint("--time-limit gives it longer");
    }
}

static bool solve_game(loaded_game *loaded, const settings *s) {
    const uint32_t seconds = s->seconds ? s->seconds : DEFAULT_SECONDS;
    output_file file = {0};
    output_file text = {0};
    cub_solution *solution = NULL;
    cub_game_set_difficulty(loaded->game, s->difficulty.value);
    bool done = output_file_reserve(&file, s->output) && output_file_reserve_stdout(&text) &&
                output_file_begin(&file) && search(loaded, seconds, &solution);
    if (done && !solution->is_finished) {
        keep_partial(&file, loaded, solution, s, seconds);
        done = false;
    }
    done = done && solution_file_write(&file, loaded, solution);
    if (done && cub_game_progress(loaded->game).phase != CUB_PHASE_FINISHED) {
        fail("the solution does not finish the game when it is played again");
        done = false;
    }
    done = done && output_file_commit(&file) && report_success(s->output, loaded);
    cub_solution_destroy(solution);
    output_file_close(&text);
    output_file_close(&file);
    return done;
}

static exit_status solve(const invocation *c) {
    const settings *s = c->settings;
    if (!s->output) {
        fail("solve needs the name of the demo to write");
        hint("add -o FILE.demo");
        return EXIT_WRONG_CALL;
    }
    loaded_game loaded;
    const bool done =
        loaded_game_open(&loaded, c->operands[0], &c->scene.options) && solve_game(&loaded, s);
    if (done) {
        loaded_game_warn(&loaded);
    }
    loaded_game_close(&loaded);
    signals_raise_received();
    return done ? EXIT_OK : EXIT_FAILED;
}

static const option options[] = {
    {"output", "FILE.demo", "the demo to write", take_output, offsetof(settings, output), 'o'},
    DIFFICULTY_OPTION(offsetof(settings, difficulty)),
    {"time-limit", "SECONDS", "give up after this long (60)", take_seconds,
     offsetof(settings, seconds), 0},
    {"force", NULL, "let a demo that does not finish replace the file", option_take_flag,
     offsetof(settings, force), 0},
    {0},
};

const command solve_command = {
    .name = "solve",
    .usage = "SCENE.cub -o FILE.demo",
    .summary = "Play a game to its end, and write the demo.",
    .details = "If it cannot, it says how far it got and what stopped it, and writes the play\n"
               "so far.\n",
    .required = "scene",
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .run = solve,
};
