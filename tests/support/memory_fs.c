#include "support/memory_fs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal/xpm.h"
#include "support/test.h"

enum { MAX_PATH_BYTES = 8192 };

// Resolves "." and "..". The working directory is the root, and is its own parent.
static void normalise(const char *path, char out[MAX_PATH_BYTES]) {
    size_t length = 0;
    while (*path) {
        const size_t name = strcspn(path, "/");
        if (name == 2 && strncmp(path, "..", 2) == 0) {
            while (length > 0 && out[--length] != '/') {
            }
        } else if (name > 0 && !(name == 1 && *path == '.')) {
            length +=
                (size_t)snprintf(out + length, MAX_PATH_BYTES - length, "/%.*s", (int)name, path);
        }
        path += name + (path[name] == '/');
    }
    out[length] = '\0';
}

static size_t find(const memory_fs *d, const char *path) {
    char full[MAX_PATH_BYTES];
    normalise(path, full);
    size_t i = 0;
    while (i < d->count && strcmp(d->files[i].path, full) != 0) {
        i++;
    }
    return i;
}

void memory_fs_put(memory_fs *d, const char *path, const void *bytes, size_t size) {
    const size_t i = find(d, path);
    assert_true(i < MEMORY_FS_MAX_FILES);
    if (i == d->count) {
        char full[MAX_PATH_BYTES];
        normalise(path, full);
        d->files[d->count].bytes = NULL;
        d->files[d->count++].path = strdup(full);
    }
    free(d->files[i].bytes);
    d->files[i].bytes = memcpy(malloc(size + 1), bytes, size);
    d->files[i].size = size;
    d->files[i].reads = 0;
}

void memory_fs_put_text(memory_fs *d, const char *path, const char *text) {
    memory_fs_put(d, path, text, strlen(text));
}

static bool write_bytes(void *out, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, out) == count;
}

void memory_fs_put_xpm(memory_fs *d, const char *path, uint32_t width, uint32_t height,
                       const uint32_t *pixels) {
    const uint32_t count = width * height;
    cub_xpm_color *palette = calloc(count, sizeof *palette);
    uint32_t *indices = calloc(count, sizeof *indices);
    for (uint32_t i = 0; i < count; i++) {
        snprintf(palette[i].code, sizeof palette[i].code, "%06x", i & 0xFFFFFF);
        palette[i].rgb = pixels[i] >> 24 ? CUB_XPM_TRANSPARENT : pixels[i];
        indices[i] = i;
    }
    char *bytes;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    cub_write_xpm(&(cub_xpm){"image", width, height, palette, count, indices},
                  (cub_sink){write_bytes, out});
    free(indices);
    free(palette);
    fclose(out);
    memory_fs_put(d, path, bytes, size);
    free(bytes);
}

void memory_fs_clear(memory_fs *d) {
    for (; d->count > 0; d->count--) {
        free(d->files[d->count - 1].path);
        free(d->files[d->count - 1].bytes);
    }
}

static void list(void *context, const char *folder, void (*visit)(void *, const char *),
                 void *visitor) {
    const memory_fs *d = context;
    char full[MAX_PATH_BYTES];
    normalise(folder, full);
    const size_t length = strlen(full);
    for (size_t i = 0; i < d->count; i++) {
        const char *path = d->files[i].path;
        if (strncmp(path, full, length) != 0 || path[length] != '/') {
            continue;
        }
        const size_t end = length + 1 + strcspn(path + length + 1, "/");
        bool seen = false;
        for (size_t j = 0; j < i; j++) {
            seen |= strncmp(d->files[j].path, path, end + 1) == 0;
        }
        if (!seen) {
            char *name = strndup(path + length + 1, end - length - 1);
            visit(visitor, name);
            free(name);
        }
    }
}

static void mark_as_folder(void *info, const char *name) {
    (void)name;
    ((cub_file_info *)info)->kind = CUB_FILE_FOLDER;
}

static void inspect(void *context, const char *path, cub_file_info *info) {
    const memory_fs *d = context;
    const size_t i = find(d, path);
    if (i < d->count) {
        *info = (cub_file_info){CUB_FILE_REGULAR, d->files[i].size, {1, i}};
    } else {
        list(context, path, mark_as_folder, info);
    }
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    memory_fs *d = context;
    const size_t i = find(d, path);
    memcpy(bytes, d->files[i].bytes, size);
    d->files[i].reads++;
    return true;
}

cub_reader memory_fs_reader(memory_fs *d) {
    return (cub_reader){inspect, read_file, list, d};
}

void memory_fs_put_walls(memory_fs *d) {
    static const char *const names[] = {"north.xpm", "south.xpm", "west.xpm", "east.xpm"};
    static const uint32_t colors[] = {NORTH_COLOR, SOUTH_COLOR, WEST_COLOR, EAST_COLOR};
    for (size_t i = 0; i < 4; i++) {
        if (find(d, names[i]) == d->count) {
            memory_fs_put_xpm(d, names[i], 1, 1, &colors[i]);
        }
    }
}

void memory_fs_put_lines(memory_fs *d, const char *path, const char *lines) {
    memory_fs_put_text(d, path, lines);
    char *bytes = d->files[find(d, path)].bytes;
    for (size_t i = 0; lines[i]; i++) {
        bytes[i] = lines[i] == '|' ? '\n' : lines[i];
    }
}

void memory_fs_put_scene(memory_fs *d, const char *rest) {
    char *whole;
    assert_true(asprintf(&whole, "%s%s", MEMORY_FS_HEADER, rest) > 0);
    memory_fs_put_walls(d);
    memory_fs_put_lines(d, "maze.cub", whole);
    free(whole);
}

cub_scene *memory_fs_load(memory_fs *d, const char *rest) {
    memory_fs_put_scene(d, rest);
    const cub_reader reader = memory_fs_reader(d);
    cub_report *report;
    cub_scene *scene;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    const cub_status status =
        cub_scene_load("maze.cub", &(cub_scene_options){.reader = &reader}, report, &scene);
    for (size_t i = 0; status != CUB_OK && cub_report_finding(report, i); i++) {
        const cub_finding *f = cub_report_finding(report, i);
        print_error("%s:%u:%u: %s: %s\n", f->file, f->line, f->column, f->code, f->message);
    }
    cub_report_destroy(report);
    assert_int_equal(status, CUB_OK);
    return scene;
}

cub_campaign *memory_fs_load_campaign(memory_fs *d) {
    const cub_reader reader = memory_fs_reader(d);
    cub_campaign *campaign;
    assert_int_equal(
        cub_campaign_load("maze.cub", &(cub_scene_options){.reader = &reader}, NULL, &campaign),
        CUB_OK);
    return campaign;
}
