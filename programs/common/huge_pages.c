#include "common/huge_pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
#include <malloc.h>

enum { HUGE_PAGE = 2 << 20, MARKED_BYTES = 8 * HUGE_PAGE };

// With these thresholds the block comes from the heap, and stays there once it is freed. It is
// never touched, so only what later allocations use of it takes any memory.
void huge_pages_back_heap(void) {
    mallopt(M_MMAP_THRESHOLD, MARKED_BYTES + HUGE_PAGE);
    mallopt(M_TRIM_THRESHOLD, 2 * MARKED_BYTES);
    char *block = malloc(MARKED_BYTES);
    if (block) {
        madvise(block + -(uintptr_t)block % HUGE_PAGE, MARKED_BYTES - HUGE_PAGE, MADV_HUGEPAGE);
    }
    free(block);
}
#else
void huge_pages_back_heap(void) {
}
#endif
