#include "sys/heap.h"

#include <stdlib.h>

void *heap_allocate(size_t size) {
    return malloc(size);
}
