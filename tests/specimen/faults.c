// This file is built without optimisation, so that its faults stay as they are written.
#include "faults.h"

#include "faults_library.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// NOLINTBEGIN(clang-analyzer-*, misc-no-recursion)
enum { BLOCK = 64 };

static char *volatile block;
static void (*volatile no_function)(void);

static void allocate_block(void) {
    block = unchecked_malloc(BLOCK);
}

static void read_freed_block(void) {
    allocate_block();
    free(block);
    (void)*(volatile char *)block;
}

// The name has the dynamic loader's _dl_ in it.
static void ft_dl_add(void) {
    block = unchecked_malloc(BLOCK);
    block = NULL;
}

static void write_freed_block(void) {
    const int sink = open("/dev/null", O_WRONLY);
    allocate_block();
    free(block);
    (void)!write(sink, block, BLOCK);
    close(sink);
}

static void write_through_null(void) {
    block = NULL;
    *block = 0;
}

static void use_unchecked_block(void) {
    block = unchecked_malloc(BLOCK);
    *block = 0;
    free(block);
}

static void free_twice(void) {
    allocate_block();
    free(block);
    free(block);
}

static size_t recurse(size_t depth) {
    return depth == SIZE_MAX ? 0 : recurse(depth + 1) + 1;
}

static void spin(bool aloud) {
    for (;;) {
        for (int i = 0; aloud && i < BLOCK; i++) {
            printf("%4096s\n", "again");
        }
    }
}

static void key_hook(void) {
    if (has("key-hook-reads-freed")) {
        read_freed_block();
    }
    if (has("key-hook-crashes")) {
        write_through_null();
    }
}

void faults_on_start(void) {
    mlx_init();
    if (has("allocation-unchecked")) {
        use_unchecked_block();
    }
    if (has("leak-in-dl-function")) {
        ft_dl_add();
    }
    if (has("writes-freed-block")) {
        write_freed_block();
    }
    if (has("keeps-inner-pointer")) {
        allocate_block();
        block += BLOCK / 2;
    }
    if (has("keeps-block")) {
        allocate_block();
    }
}

void faults_on_bad_scene(void) {
    if (has("error-writes-null")) {
        write_through_null();
    }
    if (has("error-frees-twice")) {
        free_twice();
    }
    if (has("error-calls-null")) {
        no_function();
    }
    if (has("error-recurses")) {
        recurse(0);
    }
    if (has("error-spins") || has("error-floods")) {
        spin(has("error-floods"));
    }
}

void faults_on_key(scene *s) {
    (void)s;
    glfwPollEvents(key_hook);
}

void faults_on_frame(scene *s) {
    (void)s;
    if (has("frame-allocation-unchecked")) {
        use_unchecked_block();
    }
}
// NOLINTEND(clang-analyzer-*, misc-no-recursion)
