// The call that tells our own programs where a stock path leads.
#include "format/files/stock.h"

#include <stdio.h>

#include "internal/program_parts.h"
#include "sys/default_allocator.h"
#include "sys/default_reader.h"

bool cub_stock_find(const char *path, char *found, size_t size) {
    arena scratch = sys_arena(NULL);
    const char *whole = stock_is_named(span_of(path))
                            ? stock_expand((stock){&sys_reader, NULL}, &scratch, span_of(path))
                            : NULL;
    cub_file_info info = {0};
    if (whole && !scratch.failed && (size_t)snprintf(found, size, "%s", whole) < size) {
        sys_reader.inspect(sys_reader.context, whole, &info);
    }
    arena_release(&scratch);
    return info.kind != CUB_FILE_MISSING;
}
