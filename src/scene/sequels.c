#include "scene/sequels.h"

#include "scene/load.h"
#include "scene/read/file.h"

// Each level is listed once, so levels may lead back to each other.
typedef struct levels_found {
    file files[LIMIT_LEVELS];
    size_t count, checked;
} levels_found;

static bool add(const loader *l, levels_found *found, const char *path) {
    file f = file_inspect(l, path);
    for (size_t i = 0; i < found->count; i++) {
        if (file_is_same(&found->files[i], &f)) {
            return true;
        }
    }
    if (found->count == LIMIT_LEVELS) {
        return false;
    }
    f.path = text_copy(l->scratch, span_of(path));
    found->files[found->count++] = f;
    return true;
}

// NULL unless the map has this character, and it is an exit with a next level.
static const char *next_of(const loader *l, size_t c) {
    return l->cell_counts[c] > 0 ? l->scene->tiles[c].next : NULL;
}

static void blame(loader *l, place where, const cub_report *report) {
    for (size_t i = 0; i < report->count; i++) {
        const cub_finding *f = &report->entries[i]->finding;
        if (f->level == CUB_ERROR) {
            diagnose(&l->diag, RULE_VALUE_INVALID, where,
                     "a level that this leads to is faulty: %s:%u:%u: %s [%s]", f->file, f->line,
                     f->column, f->message, f->code);
            advise(&l->diag, "check that level, and mend it");
            return;
        }
    }
}

// Returns false if there are too many levels.
static bool check_next(loader *l, levels_found *found, place where) {
    arena scratch = {.allocator = l->scratch->allocator};
    cub_report report = {.memory = scratch};
    loader *sequel = arena_take(&scratch, 1, sizeof *sequel);
    bool fits = true;
    if (sequel) {
        *sequel = (loader){.scratch = &scratch,
                           .setting = l->setting,
                           .diag = {.levels = l->diag.levels, .report = &report}};
        sequel->setting.keeps_pixels = false;
        load_scene(sequel, found->files[found->checked].path);
        report_finish(&report);
        blame(l, where, &report);
        for (size_t c = 0; c < TILE_COUNT && sequel->scene; c++) {
            fits &= !next_of(sequel, c) || add(l, found, next_of(sequel, c));
        }
        scratch.failed |= loader_has_failed(sequel);
        load_discard(sequel);
    }
    found->checked++;
    l->scratch->failed |= scratch.failed || report.memory.failed;
    arena_release(&report.memory);
    arena_release(&scratch);
    return fits;
}

void sequels_check(loader *l) {
    levels_found *found =
        loader_count(l, TILE_EXIT) > 0 ? arena_take_zeros(l->scratch, 1, sizeof *found) : NULL;
    if (!found) {
        return;
    }
    add(l, found, l->source.path);
    found->checked = 1;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        bool fits = !next_of(l, c) || add(l, found, next_of(l, c));
        while (fits && found->checked < found->count && !l->scratch->failed) {
            fits = check_next(l, found, l->next_given_at[c]);
        }
        if (!fits) {
            diagnose(&l->diag, RULE_LIMIT, l->next_given_at[c],
                     "this leads to more levels than the limit of %d", LIMIT_LEVELS);
            advise(&l->diag, "split the game in two");
            return;
        }
    }
}
