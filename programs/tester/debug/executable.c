#include "tester/debug/executable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// `prefixes` ends with NULL.
static bool begins_with_any(const char *name, const char *const *prefixes) {
    for (; *prefixes; prefixes++) {
        if (strncmp(name, *prefixes, strlen(*prefixes)) == 0) {
            return true;
        }
    }
    return false;
}

#define BEGINS(name, ...) begins_with_any(name, (const char *const[]){__VA_ARGS__, NULL})

static bool looks_like_glfw(const char *name) {
    return BEGINS(name, "glfw", "_glfw");
}

// Students also write names like these, such as mlx_setup.
static bool looks_like_library(const char *name) {
    return looks_like_glfw(name) ||
           BEGINS(name, "mlx_", "lodepng", "gladLoad", "shm_att_pb", "strlcpy_is_not_posix");
}

// But they cannot define these, which the libraries do.
static bool is_surely_library(const char *name) {
    static const char *const names[] = {"mlx_init",         "mlx_loop",     "mlx_new_image",
                                        "mlx_xpm_to_image", "mlx_load_png", "glfwInit"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return BEGINS(name, "mlx_int_", "lodepng_", "_glfw", "gladLoad");
}

// The linker lays out the members of a library one after another. So a library is a run of
// functions whose exported names all look like a library's, and one of which surely is. Marks such
// a run if one starts at `first`, and returns where to go on.
static size_t mark_run(executable *e, size_t first) {
    const elf_function *all = e->functions.all;
    size_t end = first, start = SIZE_MAX, last = 0;
    bool sure = false;
    for (; end < e->functions.count && (all[end].file || looks_like_library(all[end].name));
         end++) {
        // A static function at either end may be the neighbour's, so its file must say.
        if (!all[end].file || BEGINS(all[end].file, "mlx_", "lodepng.c", "glad.c")) {
            start = start < end ? start : end;
            last = end;
            sure |= !all[end].file && is_surely_library(all[end].name);
        }
    }
    code_owner owner = OWNER_MLX;
    for (size_t i = start; sure && i <= last; i++) {
        owner = all[i].file ? owner : looks_like_glfw(all[i].name) ? OWNER_FOREIGN : OWNER_MLX;
        e->owners[i] = owner;
    }
    return end + 1;
}

// A sanitizer's stand-in for a function of libc has that function's name as an alias.
static void mark_runtime(executable *e) {
    const elf_function *all = e->functions.all;
    for (size_t i = 0; i < e->functions.count; i++) {
        if (BEGINS(all[i].name, "__interceptor_", "___interceptor_", "__asan", "__sanitizer",
                   "__libc_", "__stack_chk", "_ZN", "_ZL", "_start") ||
            (i > 0 && all[i].start == all[i - 1].start && e->owners[i - 1] == OWNER_LIBC)) {
            e->owners[i] = OWNER_LIBC;
        }
    }
}

const executable *executable_at(const char *file) {
    static executable latest;
    if (strcmp(latest.file, file) == 0) {
        return &latest;
    }
    elf_functions_release(&latest.functions);
    free(latest.owners);
    snprintf(latest.file, sizeof latest.file, "%s", file);
    latest.functions = elf_functions_read(file);
    latest.owners = calloc(latest.functions.count + 1, sizeof *latest.owners);
    if (!latest.owners) {
        elf_functions_release(&latest.functions);
        return &latest;
    }
    for (size_t i = 0; i < latest.functions.count;) {
        i = mark_run(&latest, i);
    }
    mark_runtime(&latest);
    return &latest;
}

const elf_function *executable_function(const executable *e, uintptr_t address) {
    for (size_t i = 0; i < e->functions.count; i++) {
        if (address >= e->functions.all[i].start && address < e->functions.all[i].end) {
            return &e->functions.all[i];
        }
    }
    return NULL;
}

code_owner executable_owner(const executable *e, uintptr_t address) {
    const elf_function *f = executable_function(e, address);
    if (!f) {
        return e->functions.count ? OWNER_LIBC : OWNER_STUDENT;
    }
    return e->owners[f - e->functions.all];
}

static code_owner owner_of_library(const char *name) {
    if (BEGINS(name, "libc.so", "libc-", "libm.so", "libm-", "libpthread", "vgpreload_")) {
        return OWNER_LIBC;
    }
    if (BEGINS(name, "libX11.so", "libXext.so", "libxcb.so")) {
        return OWNER_XLIB;
    }
    if (BEGINS(name, "libft.so")) {
        return OWNER_STUDENT;
    }
    return BEGINS(name, "libmlx") ? OWNER_MLX : OWNER_FOREIGN;
}

code_owner owner_of_function(const char *object, const char *function) {
    const char *name = strrchr(object, '/');
    if (!name || is_system_tool(object) || BEGINS(object, "/memfd:")) {
        return OWNER_FOREIGN; // a driver that has been unloaded leaves no name at all
    }
    if (strstr(name, ".so")) {
        return owner_of_library(name + 1);
    }
    const executable *e = executable_at(object);
    code_owner owner = OWNER_STUDENT;
    for (size_t i = 0; i < e->functions.count; i++) {
        if (strcmp(e->functions.all[i].name, function) == 0) {
            owner = e->owners[i];
            if (owner == OWNER_STUDENT) {
                break; // a library may have a static function of the same name
            }
        }
    }
    return strcmp(function, "(below main)") == 0 ? OWNER_LIBC : owner;
}

bool is_system_tool(const char *file) {
    return BEGINS(file, "/usr/bin/", "/bin/");
}
