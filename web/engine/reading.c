#include "reading.h"

#include "format/files/batch.h"
#include "format/load.h"
#include "sys/memory.h"

cub_status reading_run(const char *path, cub_rules rules, bool keeps_pixels, onlooker *look) {
    const cub_scene_options *options = page_options(rules);
    arena scratch = sys_arena(NULL);
    cub_report report = {.memory = scratch};
    file_cache files = {.storage = &scratch};
    batch alone = batch_of(&scratch, NULL, 0);
    loader l = {
        .scratch = &scratch,
        .setting = {.reader = options->reader,
                    .prefers_working_directory = rules == CUB_RULES_FLOOD,
                    .keeps_pixels = keeps_pixels,
                    .files = &files,
                    .batch = &alone},
        .diag.report = &report,
        .onlooker = look,
    };
    levels_choose(&l.diag.levels, options);
    load_scene(&l, path);
    const bool failed = loader_has_failed(&l);
    load_discard(&l);
    arena_release(&report.memory);
    arena_release(&scratch);
    return failed ? CUB_NO_MEMORY : CUB_OK;
}
