// The public calls for words and names.
#include "base/text.h"
#include "base/spelling.h"
#include "cub3d_internal.h"
#include "sys/memory.h"

const char *cub_version(void) {
    return CUB3D_VERSION;
}

bool cub_write_printable(const char *bytes, size_t count, cub_sink sink) {
    arena scratch = sys_arena(NULL);
    text safe = {.storage = &scratch};
    text_add_printable(&safe, (span){bytes, count});
    const bool written =
        !scratch.failed && sink.write(sink.context, text_string(&safe), safe.length);
    arena_release(&scratch);
    return written;
}

const char *cub_nearest_word(const char *typed, const char *const *known, size_t count) {
    return spelling_nearest(span_of(typed), known, count);
}
