// The public calls that load a scene.
#include "api/load_common.h"
#include "format/build/scene_builder.h"
#include "format/check/solver/episode_check.h"
#include "format/check/solver/linked_levels.h"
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
        if (loader_checks_story(l)) {
            episode_check(l);
        } else {
            linked_levels_check(l, false);
        }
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

typedef enum level_role { ROLE_ALONE, ROLE_FIRST_LEVEL, ROLE_LATER_LEVEL } level_role;

static cub_status load(span contents, const char *path, const cub_scene_options *options,
                       level_role role, cub_report *report, cub_scene **scene) {
    arena scratch = sys_arena(options ? options->allocator : NULL);
    file_cache files = {.storage = &scratch};
    file_cache paths = {.storage = &scratch};
    batch alone = batch_of(&scratch, NULL, 0);
    loader l = {&scratch,
                .setting = {.keeps_pixels = true,
                            .skips_unused_tiles = true,
                            .is_in_campaign = role != ROLE_ALONE,
                            .files = &files,
                            .paths = &paths,
                            .batch = &alone},
                .file_contents = contents,
                .graph_storage = role == ROLE_LATER_LEVEL ? NULL : &scratch};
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
    return load((span){0}, path, options, ROLE_ALONE, report, scene);
}

cub_status cub_scene_load_memory(const char *bytes, size_t size, const char *path,
                                 const cub_scene_options *options, cub_report *report,
                                 cub_scene **scene) {
    if (!bytes && size > 0) {
        return cub_scene_load(NULL, options, report, scene); // a bad argument, like a NULL path
    }
    const span contents = {bytes ? bytes : "", size};
    return load(contents, path ? path : "untitled.cub", options, ROLE_ALONE, report, scene);
}

cub_status loading_first_level(const char *path, const cub_scene_options *options,
                               cub_report *report, cub_scene **scene) {
    return load((span){0}, path, options, ROLE_FIRST_LEVEL, report, scene);
}

cub_status loading_later_level(const char *path, const cub_scene_options *options,
                               cub_report *report, cub_scene **scene) {
    return load((span){0}, path, options, ROLE_LATER_LEVEL, report, scene);
}

void cub_scene_destroy(cub_scene *scene) {
    if (scene) {
        arena_release(&scene->memory);
    }
}

const char *cub_scene_title(const cub_scene *scene) {
    return scene->title;
}

const char *cub_scene_opening(const cub_scene *scene) {
    return scene->story.opening;
}

const char *cub_scene_ending(const cub_scene *scene) {
    return scene->story.ending;
}

bool cub_scene_resolution(const cub_scene *scene, uint32_t *width, uint32_t *height) {
    if (scene->resolution[0] > 0) {
        *width = scene->resolution[0];
        *height = scene->resolution[1];
    }
    return scene->resolution[0] > 0;
}

const cub_reader *cub_system_reader(void) {
    return &sys_reader;
}
