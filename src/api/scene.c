// The public calls that load a scene, or only check one.
#include "api/load_common.h"
#include "api/stored_path.h"
#include "format/build/scene_builder.h"
#include "format/check/solver/linked_levels.h"
#include "format/guess/legend_writer.h"
#include "format/load.h"
#include "sys/default_allocator.h"
#include "sys/default_reader.h"

cub_status loading_run(loader *l, const char *path, const cub_scene_options *options,
                       cub_report *report) {
    static const cub_scene_options default_options;
    options = options ? options : &default_options;
    if (report) {
        report_clear(report);
    }
    if (!path || (options->legend_count > 0 && !options->legends) ||
        !levels_choose(&l->diag.levels, options)) {
        return CUB_BAD_ARGUMENT;
    }
    l->setting.reader = options->reader ? options->reader : &sys_reader;
    l->setting.prefers_working_directory = options->rules == CUB_RULES_FLOOD;
    l->setting.stock = options->stock;
    l->setting.guess = options->guess;
    l->setting.legends = options->legends;
    l->setting.legend_count = options->legend_count;
    l->diag.report = report;
    load_scene(l, path);
    if (!loader_has_failed(l) && l->graph_storage) {
        linked_levels_check(l);
    }
    l->scratch->failed |= l->setting.batch->storage->failed || l->setting.files->storage->failed;
    if (!loader_has_failed(l) && l->diag.errors == 0 && l->setting.keeps_pixels &&
        !l->annotations) {
        scene_build(l);
    }
    if (report) {
        report_finish(report);
    }
    if (loader_has_failed(l) || (report && report->memory.failed)) {
        return CUB_NO_MEMORY;
    }
    return l->diag.errors > 0 ? CUB_INVALID : CUB_OK;
}

static cub_status load(span contents, const char *path, const cub_scene_options *options,
                       bool is_later_level, cub_report *report, cub_scene **scene) {
    arena scratch = sys_arena(options ? options->allocator : NULL);
    file_cache files = {.storage = &scratch};
    batch alone = batch_of(&scratch, NULL, 0);
    loader l = {&scratch, .setting = {.keeps_pixels = true, .files = &files, .batch = &alone},
                .file_contents = contents, .graph_storage = is_later_level ? NULL : &scratch};
    const cub_status status = loading_run(&l, path, options, report);
    arena_release(&scratch);
    if (status != CUB_OK) {
        load_discard(&l);
    }
    *scene = l.scene;
    return status;
}

cub_status cub_scene_load(const char *path, const cub_scene_options *options, cub_report *report,
                          cub_scene **scene) {
    return load((span){0}, path, options, false, report, scene);
}

cub_status cub_scene_load_memory(const char *bytes, size_t size, const char *path,
                                 const cub_scene_options *options, cub_report *report,
                                 cub_scene **scene) {
    if (!bytes && size > 0) {
        return cub_scene_load(NULL, options, report, scene); // a bad argument, like a NULL path
    }
    const span contents = {bytes ? bytes : "", size};
    return load(contents, path ? path : "untitled.cub", options, false, report, scene);
}

cub_status loading_later_level(const char *path, const cub_scene_options *options,
                               cub_report *report, cub_scene **scene) {
    return load((span){0}, path, options, true, report, scene);
}

void cub_scene_destroy(cub_scene *scene) {
    if (scene) {
        arena_release(&scene->memory);
    }
}

const char *cub_scene_title(const cub_scene *scene) {
    return scene->title;
}

bool cub_scene_resolution(const cub_scene *scene, uint32_t *width, uint32_t *height) {
    if (scene->resolution[0] > 0) {
        *width = scene->resolution[0];
        *height = scene->resolution[1];
    }
    return scene->resolution[0] > 0;
}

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
static cub_status check(cub_checker *checker, loader *l, const char *path,
                        const cub_scene_options *options, bool is_fixing, cub_report *report) {
    arena_release(&checker->scratch);
    checker->scratch.failed = checker->memory.failed = false;
    if (!checker->batch.paths || checker->batch_memory.failed) {
        cub_checker_begin_batch(checker, checker->batch.paths, checker->batch.path_count);
    }
    *l = (loader){.scratch = &checker->scratch,
                  .setting = {.files = &checker->files, .batch = &checker->batch},
                  .graph_storage = is_fixing ? NULL : &checker->scratch};
    const cub_status status = loading_run(l, path, options, report);
    load_discard(l);
    return status;
}

cub_status cub_checker_check(cub_checker *checker, const char *path,
                             const cub_scene_options *options, cub_report *report) {
    loader l;
    return check(checker, &l, path, options, false, report);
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

cub_status cub_checker_write_legend(cub_checker *checker, const char *path, const char *legend_path,
                                    const cub_scene_options *options, cub_report *report,
                                    const char **legend) {
    *legend = "";
    cub_scene_options guessing = options ? *options : (cub_scene_options){0};
    guessing.guess = true;
    guessing.reader = guessing.reader ? guessing.reader : &sys_reader;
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

const cub_reader *cub_system_reader(void) {
    return &sys_reader;
}
