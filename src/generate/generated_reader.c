#include "generate/generated_reader.h"

#include <string.h>

#include "base/macros.h"
#include "generate/generator.h"

// The textures come first, in their own order.
enum { SCENE_FILE = CUB_GENERATED_TEXTURES, FILE_COUNT };
static const char *const names[FILE_COUNT] = {"north.xpm", "south.xpm", "west.xpm", "east.xpm",
                                              GENERATED_SCENE_PATH};

// A sink that keeps the first `capacity` bytes, and counts them all.
typedef struct buffer {
    char *bytes;
    size_t capacity, size;
} buffer;

static bool append(void *context, const void *bytes, size_t count) {
    buffer *b = context;
    if (b->size < b->capacity) {
        memcpy(b->bytes + b->size, bytes, MIN(count, b->capacity - b->size));
    }
    b->size += count;
    return true;
}

// FILE_COUNT if there is no such file. There are no folders, so only the last name counts.
static size_t find(const char *path) {
    const char *slash = strrchr(path, '/');
    size_t file = 0;
    while (file < FILE_COUNT && strcmp(names[file], slash ? slash + 1 : path) != 0) {
        file++;
    }
    return file;
}

// Returns the file's whole size. The scene's text goes straight into the loader's memory, since
// another copy of a large map would be costly.
static size_t copy_file(const cub_generated *g, size_t file, buffer to) {
    if (file == SCENE_FILE) {
        generator_write_scene(g, "./", names, (cub_sink){append, &to});
    } else {
        append(&to, g->textures[file].xpm, g->textures[file].size);
    }
    return to.size;
}

static void inspect(void *g, const char *path, cub_file_info *info) {
    const size_t file = find(path);
    if (file < FILE_COUNT) {
        *info = (cub_file_info){CUB_FILE_REGULAR, copy_file(g, file, (buffer){0}), {1, file}};
    }
}

static bool read_file(void *g, const char *path, void *bytes, size_t size) {
    const size_t file = find(path);
    return file < FILE_COUNT && copy_file(g, file, (buffer){bytes, size, 0}) >= size;
}

cub_reader generated_reader(cub_generated *g) {
    return (cub_reader){.inspect = inspect, .read = read_file, .context = g};
}
