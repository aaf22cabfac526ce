#include "tester/project/own_files.h"

#include "common/files/file_times.h"
#include "internal/count_of.h"

#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Students give these folders any name, so each is known by a file that only it has.
static bool is_library_folder(const char *folder) {
    static const char *const marks[] = {
        "mlx_int_anti_resize_win.c", // MiniLibX for Linux
        "mlx_new_window.m",          // and its two versions for macOS
        "mlx_window.swift",
        "src/textures/mlx_xpm42.c", // MLX42
        "src/glx_context.c",        // GLFW
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        char mark[2 * PATH_MAX];
        snprintf(mark, sizeof mark, "%s/%s", folder, marks[i]);
        if (access(mark, F_OK) == 0) {
            return true;
        }
    }
    return has_suffix(folder, "/CMakeFiles") || has_suffix(folder, "/.git");
}

static bool is_library_header(const char *file) {
    return has_suffix(file, "/mlx.h") || has_suffix(file, "/mlx_int.h") ||
           has_suffix(file, "/MLX42.h") || has_suffix(file, "/MLX42_Int.h");
}

bool is_own_file(const char *root, const char *file) {
    const size_t root_length = strlen(root);
    if (strncmp(file, root, root_length) != 0 || file[root_length] != '/') {
        return false;
    }
    path folder;
    snprintf(folder.text, sizeof folder.text, "%s", file);
    for (char *slash; (slash = strrchr(folder.text, '/')) > folder.text + root_length;) {
        *slash = '\0';
        if (is_library_folder(folder.text)) {
            return false;
        }
    }
    return !is_library_header(file);
}

bool is_program(const char *file) {
    const char *name = strrchr(file, '/');
    if (access(file, X_OK) != 0 || strstr(name, ".so") || has_suffix(name, ".dylib") ||
        has_suffix(name, ".o")) {
        return false;
    }
    char magic[4] = {0};
    FILE *in = fopen(file, "rb");
    const bool whole = in && fread(magic, sizeof magic, 1, in) == 1;
    if (in) {
        fclose(in);
    }
    return whole && (memcmp(magic, "\177ELF", 4) == 0 || memcmp(magic, "\xCF\xFA\xED\xFE", 4) == 0);
}

bool has_suffix(const char *name, const char *suffix) {
    const size_t length = strlen(name), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(name + length - suffix_length, suffix) == 0;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

void own_files_visit(const char *root, void (*visit)(const char *file, void *context),
                     void *context) {
    FTS *walk = fts_open((char *[]){(char *)root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    if (!walk) {
        return;
    }
    for (FTSENT *entry; (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D && entry->fts_level > 0 &&
            is_library_folder(entry->fts_path)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F && !is_library_header(entry->fts_path)) {
            visit(entry->fts_path, context);
        }
    }
    fts_close(walk);
}

struct timespec modified_time(const char *file) {
    struct stat status;
    return stat(file, &status) == 0 ? file_modification_time(&status) : (struct timespec){0};
}

bool time_is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

bool files_are_equal(const char *first, const char *second) {
    FILE *a = fopen(first, "rb"), *b = fopen(second, "rb");
    bool equal = a && b;
    for (int byte = 0; equal && byte != EOF;) {
        byte = getc(a);
        equal = byte == getc(b);
    }
    if (a) {
        fclose(a);
    }
    if (b) {
        fclose(b);
    }
    return equal;
}
