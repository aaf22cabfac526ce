#include "faults_library.h"

#include "faults.h"

#include <stdlib.h>

enum { BLOCK = 64 };

static char *volatile block;

void mlx_init(void) {
    if (has("library-allocation-unchecked")) {
        block = unchecked_malloc(BLOCK);
        *block = 0;
        free(block);
    }
}

void glfwPollEvents(void (*hook)(void)) {
    if (has("library-leaks")) {
        block = unchecked_malloc(BLOCK);
        block = NULL;
    }
    hook();
}
