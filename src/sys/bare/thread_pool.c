// The thread pool for systems without threads: the caller runs every task.
#include "sys/thread_pool.h"

struct pool {
    uint32_t threads;
};

pool *pool_create(arena *storage, uint32_t threads) {
    (void)threads;
    pool *p = arena_alloc(storage, 1, sizeof *p);
    if (p) {
        p->threads = 1;
    }
    return p;
}

void pool_stop(pool *p) {
    (void)p;
}

uint32_t pool_threads(const pool *p) {
    return p->threads;
}

void pool_run(pool *p, pool_job *job, void *context, uint32_t tasks) {
    (void)p;
    for (uint32_t task = 0; task < tasks; task++) {
        job(context, task);
    }
}
