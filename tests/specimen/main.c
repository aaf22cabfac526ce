#include "faults.h"
#include "specimen.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool has(const char *trait) {
    const char *list = getenv("SPECIMEN");
    const size_t length = strlen(trait);
    for (const char *at = list; at && (at = strstr(at, trait)); at++) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length])) {
            return true;
        }
    }
    return false;
}

void crash_if(bool condition) {
    if (condition) {
        raise(SIGSEGV);
    }
}

_Noreturn void hang(void) {
    for (;;) {
        pause();
    }
}

// The linker sends the specimen's allocations through here, so that each is checked.
static void *checked(void *block) {
    if (!block && has("no-memory-hangs")) {
        hang();
    }
    if (!block) {
        fputs("Error\nthere is no memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *checked_malloc(size_t size) __asm__("__wrap_malloc");
void *checked_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *unchecked_calloc(size_t count, size_t size) __asm__("__real_calloc");

void *checked_malloc(size_t size) {
    return checked(unchecked_malloc(size));
}

void *checked_calloc(size_t count, size_t size) {
    return checked(unchecked_calloc(count, size));
}

static void release(scene *s) {
    for (int side = 0; side < SIDES; side++) {
        free(s->textures[side].pixels);
    }
    free(s->rows);
    free(s->widths);
    free(s->text);
}

static const char *run(scene *s, int argc, char **argv) {
    crash_if(argc < 2 && has("argc-unchecked"));
    if (argc != 2 && !(argc > 2 && has("extra-argument-ignored"))) {
        return "give one scene";
    }
    const char *fault = read_scene(s, argv[1]);
    fault = fault ? fault : check_map(s);
    return fault ? fault : play(s);
}

int main(int argc, char **argv) {
    scene s = {0};
    faults_on_start();
    const char *fault = run(&s, argc, argv);
    if (fault) {
        faults_on_bad_scene();
    }
    if (fault && !has("silent")) {
        fprintf(has("errors-on-stdout") ? stdout : stderr,
                has("red-errors") ? "\033[1;31mError\033[0m\n%s\n" : "Error\n%s\n", fault);
    }
    if (has(fault ? "leak-on-error" : "leak-on-exit")) {
        s = (scene){0};
    }
    if (has("read-past-block") && s.textures[NORTH].pixels) {
        const volatile uint32_t *texels = s.textures[NORTH].pixels;
        (void)texels[s.textures[NORTH].width * s.textures[NORTH].height];
    }
    release(&s);
    return fault != NULL;
}
