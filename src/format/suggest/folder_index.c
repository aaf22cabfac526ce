#include "format/suggest/folder_index.h"

#include <stdlib.h>

#include "format/files/batch_cache.h"

enum { NEIGHBOURS = 128 };

// A typo near the start of a name moves it far in the first order, but hardly in the second.
typedef struct folder_index {
    arena *storage;
    span *by_start, *by_end;
    size_t count, capacity;
} folder_index;

typedef int name_order(const void *a, const void *b);

static int compare_letters(char a, char b) {
    return (uint8_t)to_lower(a) - (uint8_t)to_lower(b);
}

static int compare_lengths(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int by_start(const void *first, const void *second) {
    const span *a = first;
    const span *b = second;
    for (size_t i = 0; i < a->length && i < b->length; i++) {
        if (compare_letters(a->start[i], b->start[i]) != 0) {
            return compare_letters(a->start[i], b->start[i]);
        }
    }
    return compare_lengths(a->length, b->length);
}

static int by_end(const void *first, const void *second) {
    const span *a = first;
    const span *b = second;
    for (size_t i = 1; i <= a->length && i <= b->length; i++) {
        const int order = compare_letters(a->start[a->length - i], b->start[b->length - i]);
        if (order != 0) {
            return order;
        }
    }
    return compare_lengths(a->length, b->length);
}

static void add_name(void *context, const char *name) {
    folder_index *index = context;
    span *names = arena_grow(index->storage, index->by_start, &index->capacity, index->count + 1,
                             sizeof *names);
    if (names) {
        names[index->count++] = span_of(text_copy(index->storage, span_of(name)));
        index->by_start = names;
    }
}

static const folder_index *index_of(loader *l, const char *path) {
    file_cache *cache = &l->setting.batch->folders;
    const file folder = file_inspect(l, path);
    const folder_index *known = file_cache_find(cache, &folder, CACHED_FOLDER);
    if (known) {
        return known;
    }
    folder_index fresh = {.storage = cache->storage};
    l->setting.reader->list(l->setting.reader->context, path, add_name, &fresh);
    fresh.by_end = fresh.by_start ? arena_alloc(cache->storage, fresh.count, sizeof(span)) : NULL;
    if (!fresh.by_end) {
        return NULL;
    }
    memcpy(fresh.by_end, fresh.by_start, fresh.count * sizeof(span));
    qsort(fresh.by_start, fresh.count, sizeof(span), by_start);
    qsort(fresh.by_end, fresh.count, sizeof(span), by_end);
    return file_cache_add(cache, &folder, CACHED_FOLDER, &fresh, sizeof fresh);
}

// The first of the NEIGHBOURS names round the place where `typed` would stand.
static size_t first_neighbour(const span *names, size_t count, span typed, name_order *order) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (order(&names[middle], &typed) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return MIN(low - MIN(low, NEIGHBOURS / 2), count - MIN(count, NEIGHBOURS));
}

void folder_visit_similar(loader *l, const char *folder, span typed,
                          void (*visit)(void *, const char *), void *visitor) {
    const folder_index *index = index_of(l, folder);
    if (!index) {
        return;
    }
    const size_t count = MIN(index->count, NEIGHBOURS);
    const span *starts =
        index->by_start + first_neighbour(index->by_start, index->count, typed, by_start);
    const span *ends = index->by_end + first_neighbour(index->by_end, index->count, typed, by_end);
    for (size_t i = 0; i < count; i++) {
        visit(visitor, starts[i].start);
        if (by_start(&ends[i], &starts[0]) < 0 || by_start(&ends[i], &starts[count - 1]) > 0) {
            visit(visitor, ends[i].start);
        }
    }
}
