#include "sys/heap.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

// In huge pages a large map or texture takes 512 times fewer page faults to fill, and a frame
// that reads all over it misses the TLB far less. That is worth a page that is half empty.
void *heap_allocate(size_t size) {
    void *block = NULL;
#ifdef MADV_HUGEPAGE
    if (size >= HUGE_PAGE / 2) {
        // Only whole huge pages are given, so the last is filled up if half of it is in use.
        const size_t unused = -size % HUGE_PAGE;
        size += unused <= HUGE_PAGE / 2 && size + unused > size ? unused : 0;
        if (posix_memalign(&block, HUGE_PAGE, size) == 0) {
            madvise(block, size, MADV_HUGEPAGE);
        }
        return block;
    }
#endif
    // Vector stores are fastest when none of them straddles two cache lines.
    return posix_memalign(&block, CACHE_LINE, size) == 0 ? block : NULL;
}
