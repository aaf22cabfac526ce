// The public calls for words and names.
#include "base/edit_distance.h"
#include "base/macros.h"
#include "base/string_builder.h"
#include "cub3d_internal.h"
#include "sys/default_allocator.h"

const char *cub_version(void) {
    return CUB3D_VERSION;
}

const char *cub_status_name(cub_status status) {
    static const char *const names[] = {[CUB_OK] = "ok",
                                        [CUB_INVALID] = "invalid file",
                                        [CUB_BAD_ARGUMENT] = "bad argument",
                                        [CUB_NO_MEMORY] = "out of memory",
                                        [CUB_WRITE_FAILED] = "write failed"};
    return (size_t)status < COUNT_OF(names) ? names[status] : "unknown status";
}

cub_status cub_write_printable(const char *bytes, size_t count, cub_sink sink) {
    if (!sink.write || (!bytes && count > 0)) {
        return CUB_BAD_ARGUMENT;
    }
    arena scratch = sys_arena(NULL);
    text safe = {.storage = &scratch};
    text_add_printable(&safe, (span){bytes, count});
    cub_status status = CUB_NO_MEMORY;
    if (!scratch.failed) {
        status =
            sink.write(sink.context, text_string(&safe), safe.length) ? CUB_OK : CUB_WRITE_FAILED;
    }
    arena_release(&scratch);
    return status;
}

const char *cub_nearest_word(const char *typed, const char *const *known, size_t count) {
    return spelling_nearest(span_of(typed), known, count);
}
