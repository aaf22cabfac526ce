#include "support/memory_sink.h"

#include <stdlib.h>
#include <string.h>

static bool append(void *context, const void *bytes, size_t count) {
    memory_sink *m = context;
    char *grown = realloc(m->text, m->size + count + 1);
    if (grown) {
        memcpy(grown + m->size, bytes, count);
        m->size += count;
        grown[m->size] = '\0';
        m->text = grown;
    }
    return grown != NULL;
}

cub_sink memory_sink_open(memory_sink *m) {
    return (cub_sink){append, m};
}
