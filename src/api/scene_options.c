#include "api/scene_options.h"

#include <string.h>

#include "sys/default_reader.h"

static const cub_scene_options defaults;

bool options_begin(const cub_scene_options *options, cub_report *report, diag *d) {
    options = options ? options : &defaults;
    *d = (diag){.report = report};
    if (report) {
        report_clear(report);
    }
    return (options->legend_count == 0 || options->legends) && levels_choose(&d->levels, options);
}

static void *duplicate(arena *storage, const void *items, size_t count, size_t size) {
    void *copy = count > 0 ? arena_alloc(storage, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

cub_scene_options options_copy(arena *storage, const cub_scene_options *options) {
    cub_scene_options copy = options ? *options : defaults;
    const char **legends = duplicate(storage, copy.legends, copy.legend_count, sizeof *legends);
    for (size_t i = 0; legends && i < copy.legend_count; i++) {
        legends[i] = text_copy(storage, span_of(legends[i]));
    }
    cub_override *overrides =
        duplicate(storage, copy.overrides, copy.override_count, sizeof *overrides);
    for (size_t i = 0; overrides && i < copy.override_count; i++) {
        overrides[i].code = text_copy(storage, span_of(overrides[i].code));
    }
    copy.stock = copy.stock ? text_copy(storage, span_of(copy.stock)) : NULL;
    copy.legends = legends;
    copy.overrides = overrides;
    copy.reader = duplicate(storage, copy.reader ? copy.reader : &sys_reader, 1, sizeof sys_reader);
    copy.allocator = duplicate(storage, &storage->allocator, 1, sizeof storage->allocator);
    return copy;
}

cub_status diag_verdict(const diag *d) {
    if (d->report) {
        report_finish(d->report);
        if (d->report->memory.failed) {
            return CUB_NO_MEMORY;
        }
    }
    return d->errors > 0 ? CUB_INVALID : CUB_OK;
}
