#include "cub3D/solve/solution_file.h"

#include "common/errors.h"

#include <errno.h>
#include <string.h>

enum { MOST_PARTIAL_DEMOS = 1000 };

bool solution_file_write(output_file *file, loaded_game *loaded, const cub_solution *solution) {
    const cub_recording_options options = {.sink = output_file_sink(file), .path = file->name};
    cub_recording *recorder;
    cub_status status = cub_recording_create(loaded->game, &options, &recorder);
    if (status == CUB_BAD_ARGUMENT) {
        fail("cannot find the way from '%s' to '%s'", file->name, loaded->path);
        return false;
    }
    size_t tick = 0;
    for (; status == CUB_OK && tick < solution->ticks; tick++) {
        status = loaded_game_step(loaded, &solution->inputs[tick]);
        if (status == CUB_OK &&
            !cub_recording_add(recorder, &solution->inputs[tick], loaded->game)) {
            break;
        }
    }
    status = status == CUB_OK ? cub_recording_finish(recorder, loaded->game) : status;
    cub_recording_destroy(recorder);
    if (status == CUB_OK && tick < solution->ticks) {
        fail("the game takes longer than a demo may be");
        return false;
    }
    return output_file_finish(file, status == CUB_OK);
}

// Number 0 is the name itself.
static bool choose_name(const char *wanted, int number, char name[PATH_MAX]) {
    const size_t length = strlen(wanted);
    const size_t suffix = strlen(".demo");
    const bool has_suffix = length > suffix && strcmp(wanted + length - suffix, ".demo") == 0;
    const int stem = (int)(has_suffix ? length - suffix : length);
    const int written =
        number == 0   ? snprintf(name, PATH_MAX, "%s", wanted)
        : number == 1 ? snprintf(name, PATH_MAX, "%.*s.partial.demo", stem, wanted)
                      : snprintf(name, PATH_MAX, "%.*s.partial-%d.demo", stem, wanted, number);
    return written < PATH_MAX;
}

static bool commit_under_free_name(output_file *file, const char *wanted, char chosen[PATH_MAX]) {
    int error = EEXIST;
    for (int number = 0; error == EEXIST && number <= MOST_PARTIAL_DEMOS; number++) {
        error = choose_name(wanted, number, chosen) ? output_file_commit_new(file, chosen)
                                                    : ENAMETOOLONG;
    }
    errno = error;
    return error == 0 || output_file_fail(file);
}

bool solution_file_write_new(const char *wanted, loaded_game *loaded, const cub_solution *solution,
                             char chosen[PATH_MAX]) {
    output_file file;
    const bool done = output_file_reserve_new(&file, wanted) && output_file_begin(&file) &&
                      solution_file_write(&file, loaded, solution) &&
                      commit_under_free_name(&file, wanted, chosen);
    output_file_close(&file);
    return done;
}
