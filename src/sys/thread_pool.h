// A thread pool that runs the numbered tasks of a job: a parallel `for` loop.
#pragma once

#include "base/arena.h"

typedef struct pool pool;
typedef void pool_job(void *context, uint32_t task);

// `threads` includes the calling thread. If some cannot be created, the pool has fewer. In the
// child of a fork, the caller does all the work.
pool *pool_create(arena *storage, uint32_t threads);

// Ends the threads. The memory stays with its arena.
void pool_stop(pool *p);

uint32_t pool_threads(const pool *p);

// Calls `job` once for each task below `tasks`, in any order, and returns when all are done.
void pool_run(pool *p, pool_job *job, void *context, uint32_t tasks);
