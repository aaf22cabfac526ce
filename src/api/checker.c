// The calls that check a scene without keeping it: for its findings, its fixes or its guesses.
#include "api/load_common.h"
#include "api/stored_path.h"
#include "base/utf8.h"
#include "format/document/parse_notes.h"
#include "format/document/swatch.h"
#include "format/guess/characters.h"
#include "format/guess/legend_writer.h"
#include "format/load.h"
#include "sys/default_allocator.h"
#include "sys/default_reader.h"

cub_status cub_checker_create(const cub_allocator *allocator, cub_checker **checker) {
    arena memory = sys_arena(allocator);
    cub_checker *c = *checker = arena_alloc(&memory, 1, sizeof *c);
    if (!c) {
        return CUB_NO_MEMORY;
    }
    *c = (cub_checker){memory, sys_arena(allocator), sys_arena(allocator),
                       .files.storage = &c->memory};
    return CUB_OK;
}

void cub_checker_destroy(cub_checker *checker) {
    if (checker) {
        arena_release(&checker->scratch);
        arena_release(&checker->batch_memory);
        arena_release(&checker->memory);
    }
}

void cub_checker_begin_batch(cub_checker *checker, const char *const *paths, size_t count) {
    arena_release(&checker->batch_memory);
    checker->batch_memory.failed = false;
    checker->batch = batch_of(&checker->batch_memory, paths, count);
}

// What the loader points to lasts until the next check.
static loader begin_check(cub_checker *checker, bool skips_later_levels) {
    arena_release(&checker->scratch);
    checker->scratch.failed = checker->memory.failed = false;
    if (!checker->batch.paths || checker->batch_memory.failed) {
        cub_checker_begin_batch(checker, checker->batch.paths, checker->batch.path_count);
    }
    return (loader){.scratch = &checker->scratch,
                    .setting = {.files = &checker->files, .batch = &checker->batch},
                    .graph_storage = skips_later_levels ? NULL : &checker->scratch};
}

static cub_status check(cub_checker *checker, loader *l, const char *path,
                        const cub_scene_options *options, bool is_fixing, cub_report *report) {
    *l = begin_check(checker, is_fixing);
    const cub_status status = loading_run(l, path, options, report);
    load_discard(l);
    return status;
}

cub_status cub_checker_check(cub_checker *checker, const char *path,
                             const cub_scene_options *options, cub_report *report) {
    loader l;
    return check(checker, &l, path, options, false, report);
}

cub_status cub_checker_check_partial(cub_checker *checker, const char *path,
                                     const cub_scene_options *options, cub_report *faults,
                                     cub_report *absent) {
    loader l = begin_check(checker, false);
    annotations legend = {.is_legend = true};
    l.annotations = path && cub_path_kind_of(path) == CUB_PATH_LEGEND ? &legend : NULL;
    l.diag.absent = absent;
    report_clear(absent);
    const cub_status status = loading_run(&l, path, options, faults);
    load_discard(&l);
    report_finish(absent);
    return absent->memory.failed ? CUB_NO_MEMORY : status;
}

cub_status cub_checker_fix(cub_checker *checker, const char *path, const cub_scene_options *options,
                           cub_fixed_text *result) {
    loader l;
    cub_scene_options as_written = options ? *options : (cub_scene_options){0};
    as_written.guess = false; // a guess is no reason to change a file
    const cub_status status = check(checker, &l, path, &as_written, true, NULL);
    *result = (cub_fixed_text){"", 0, ""};
    if (status != CUB_OK && status != CUB_INVALID) {
        return status;
    }
    // `--fix *` must leave alone whatever is not meant as a scene.
    if (!span_ends_with_any_case(span_of(path), ".cub")) {
        return CUB_OK;
    }
    text bytes = {.storage = &checker->scratch};
    text changes = {.storage = &checker->scratch};
    fixes_apply(&l.fixes, NULL, l.file_contents, l.source.text, &bytes);
    fixes_describe(&l.fixes, &changes);
    if (checker->scratch.failed) {
        return CUB_NO_MEMORY;
    }
    *result = (cub_fixed_text){text_string(&bytes), bytes.length, text_string(&changes)};
    return CUB_OK;
}

typedef struct legend_place {
    const cub_scene_options *options;
    const char *path;
    arena *storage;
} legend_place;

static const char *path_from_legend(void *context, const char *target) {
    const legend_place *from = context;
    return stored_path(from->options, from->path, target, from->storage);
}

static cub_scene_options with_guess(const cub_scene_options *options) {
    cub_scene_options guessing = options ? *options : (cub_scene_options){0};
    guessing.guess = true;
    guessing.reader = guessing.reader ? guessing.reader : &sys_reader;
    return guessing;
}

cub_status cub_checker_write_legend(cub_checker *checker, const char *path, const char *legend_path,
                                    const cub_scene_options *options, cub_report *report,
                                    const char **legend) {
    *legend = "";
    const cub_scene_options guessing = with_guess(options);
    loader l;
    const cub_status status = check(checker, &l, path, &guessing, true, report);
    if (status != CUB_OK) {
        return status;
    }
    legend_place from = {&guessing, legend_path, &checker->scratch};
    text out = {.storage = &checker->scratch};
    legend_write(&l, &(legend_request){legend_path, path_from_legend, &from}, &out);
    *legend = text_string(&out);
    return checker->scratch.failed ? CUB_NO_MEMORY : CUB_OK;
}

static const char *const *tile_lines(const loader *l, const legend_request *request,
                                     uint8_t letter) {
    const char **all = arena_alloc(l->scratch, TILE_KIND_COUNT, sizeof *all);
    size_t count = 0;
    for (tile_kind kind = 0; all && kind < TILE_KIND_COUNT; kind++) {
        if (tile_kind_name(kind)) {
            text written = {.storage = l->scratch};
            legend_write_tile_as(l, request, letter, kind, &written);
            span whole = text_span(&written);
            all[count++] = text_copy(l->scratch, span_take_field(&whole, '\n'));
        }
    }
    return all;
}

static void describe_tile(const loader *l, const legend_request *request, uint8_t letter,
                          cub_guessed_tile *out) {
    const character *c = &l->guesses->characters[letter];
    text description = {.storage = l->scratch};
    text_add_format(&description, "%s%s%s", characters_describe(c), c->reason ? ", because " : "",
                    c->reason ? c->reason : "");
    const span before = span_between(c->first.line.text.start, c->first.at.start);
    *out = (cub_guessed_tile){
        .character = (char)letter,
        .kind = tile_kind_name(c->kind),
        .description = text_string(&description),
        .texture = c->pictures[PICTURE_TEXTURE].path,
        .first = {c->first.line.number, 1 + (uint32_t)utf8_length(before)},
        .lines = tile_lines(l, request, letter),
    };
    swatch_of_tile(l, &l->scene->tiles[letter], &out->swatch);
}

static cub_guesses describe_guesses(const loader *l, const legend_request *request) {
    const rows *map = &l->guesses->rows;
    const uint32_t *row_lines = rows_line_numbers(map, l->scratch);
    cub_guessed_tile *found = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (size_t c = 0; c < TILE_COUNT && !loader_has_failed(l); c++) {
        if (l->guesses->characters[c].is_guessed && legend_can_declare(c) &&
            (found = arena_grow(l->scratch, found, &capacity, count + 1, sizeof *found))) {
            describe_tile(l, request, (uint8_t)c, &found[count++]);
        }
    }
    return (cub_guesses){found, count, row_lines, map->count};
}

cub_status cub_checker_guess(cub_checker *checker, const char *path,
                             const cub_scene_options *options, cub_report *report,
                             cub_guesses *result) {
    const cub_scene_options guessing = with_guess(options);
    loader l = begin_check(checker, false);
    const cub_status status = loading_run(&l, path, &guessing, report);
    legend_place from = {&guessing, l.source.path, &checker->scratch};
    const legend_request request = {.path_to = path_from_legend, .context = &from};
    const cub_guesses found = l.guesses ? describe_guesses(&l, &request) : (cub_guesses){0};
    load_discard(&l);
    *result = checker->scratch.failed ? (cub_guesses){0} : found;
    return checker->scratch.failed ? CUB_NO_MEMORY : status;
}
