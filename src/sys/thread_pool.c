#include "sys/thread_pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

// Waking a thread takes a large part of a frame, and a frame's jobs come microseconds apart. So a
// worker polls for the next job this many times before it sleeps.
enum { SPINS_BEFORE_SLEEP = 100, STACK_BYTES = 512 << 10 };

struct pool {
    pid_t owner; // the process that has the workers
    pthread_mutex_t lock;
    pthread_cond_t wake;
    bool stopping;
    // These two change only while no task is waiting or being worked on.
    pool_job *job;
    void *context;
    atomic_uint waiting;    // tasks that nobody has claimed
    atomic_uint unfinished; // tasks that are not done
    uint32_t tasks;
    uint32_t worker_count;
    pthread_t workers[];
};

// After a fork the child has none of the workers, and one of them may have been holding the lock.
// So the child must touch neither.
static bool is_in_forked_child(const pool *p) {
    return p->worker_count > 0 && getpid() != p->owner;
}

static void work_while_any_wait(pool *p) {
    unsigned waiting = atomic_load(&p->waiting);
    while (waiting > 0) {
        if (atomic_compare_exchange_weak(&p->waiting, &waiting, waiting - 1)) {
            p->job(p->context, p->tasks - waiting);
            atomic_fetch_sub(&p->unfinished, 1);
            waiting = atomic_load(&p->waiting);
        }
    }
}

// Returns false when the pool stops.
static bool wait_for_work(pool *p) {
    for (int look = 0; look < SPINS_BEFORE_SLEEP; look++) {
        if (atomic_load(&p->waiting) > 0) {
            return true;
        }
        sched_yield();
    }
    pthread_mutex_lock(&p->lock);
    while (!p->stopping && atomic_load(&p->waiting) == 0) {
        pthread_cond_wait(&p->wake, &p->lock);
    }
    const bool stopping = p->stopping;
    pthread_mutex_unlock(&p->lock);
    return !stopping;
}

static void *worker(void *argument) {
    while (wait_for_work(argument)) {
        work_while_any_wait(argument);
    }
    return NULL;
}

pool *pool_create(arena *storage, uint32_t threads) {
    pool *p = arena_alloc_zeroed(storage, 1, sizeof(pool) + threads * sizeof(pthread_t));
    if (!p) {
        return NULL;
    }
    p->owner = getpid();
    pthread_mutex_init(&p->lock, NULL);
    pthread_cond_init(&p->wake, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (p->worker_count + 1 < threads &&
           pthread_create(&p->workers[p->worker_count], &attributes, worker, p) == 0) {
        p->worker_count++;
    }
    pthread_attr_destroy(&attributes);
    return p;
}

void pool_stop(pool *p) {
    if (is_in_forked_child(p)) {
        return;
    }
    pthread_mutex_lock(&p->lock);
    p->stopping = true;
    pthread_mutex_unlock(&p->lock);
    pthread_cond_broadcast(&p->wake);
    for (uint32_t i = 0; i < p->worker_count; i++) {
        pthread_join(p->workers[i], NULL);
    }
    pthread_cond_destroy(&p->wake);
    pthread_mutex_destroy(&p->lock);
}

uint32_t pool_threads(const pool *p) {
    return is_in_forked_child(p) ? 1 : p->worker_count + 1;
}

void pool_run(pool *p, pool_job *job, void *context, uint32_t tasks) {
    if (pool_threads(p) == 1) {
        for (uint32_t task = 0; task < tasks; task++) {
            job(context, task);
        }
        return;
    }
    p->job = job;
    p->context = context;
    p->tasks = tasks;
    atomic_store(&p->unfinished, tasks);
    pthread_mutex_lock(&p->lock);
    atomic_store(&p->waiting, tasks);
    pthread_mutex_unlock(&p->lock);
    pthread_cond_broadcast(&p->wake);

    work_while_any_wait(p);
    while (atomic_load(&p->unfinished) > 0) {
        sched_yield();
    }
}
