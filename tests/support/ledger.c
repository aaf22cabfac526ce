#include "support/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

static void *allocate(void *context, size_t size) {
    ledger *l = context;
    l->largest = MAX(l->largest, size);
    char *block = ++l->requests == l->refuse ? NULL : malloc(size);
    if (block) {
        l->live++;
        memset(block, 0xA5, size); // so that nothing passes by finding zeros there
    }
    return block;
}

static void release(void *context, void *block) {
    ledger *l = context;
    l->live--;
    free(block);
}

cub_allocator ledger_allocator(ledger *l) {
    return (cub_allocator){allocate, release, l};
}

arena ledger_arena(ledger *l) {
    return (arena){.allocator = ledger_allocator(l)};
}
