#include "cub3D/new/scene_files.h"

#include "common/errors.h"
#include "common/files/input_files.h"
#include "common/files/output_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool exists(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0;
}

static bool refuse(const char *path, int error) {
    if (error == EEXIST) {
        fail("'%s' already exists", path);
        hint("nothing is ever overwritten: choose another name, or remove it");
    } else {
        fail("cannot write '%s': %s", path, strerror(error));
    }
    return false;
}

bool bundle_prepare(bundle *b) {
    if (exists(b->path)) {
        return refuse(b->path, EEXIST);
    }
    return errno == ENOENT ? shelf_choose(&b->shelf, b->path) : refuse(b->path, errno);
}

static bool holds_wall(const char *path, const wall *w) {
    struct stat info;
    FILE *file = stat(path, &info) == 0 && S_ISREG(info.st_mode) && inputs_add(path)
                     ? fopen(path, "rb")
                     : NULL;
    if (!file) {
        return false;
    }
    char bytes[WALL_MOST_BYTES];
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size == w->size && memcmp(bytes, w->xpm, size) == 0;
}

// Named after the seed, so that scenes with one seed share a texture until somebody edits it.
static void name_texture(bundle *b, int index) {
    const wall *w = &b->walls[index];
    char *path = b->textures[index];
    const size_t room = sizeof b->textures[index];
    snprintf(path, room, "%s%s-%" PRIu32 ".xpm", b->shelf.folder, w->name, b->seed);
    for (unsigned copy = 2; exists(path) && !holds_wall(path, w); copy++) {
        snprintf(path, room, "%s%s-%" PRIu32 "-%u.xpm", b->shelf.folder, w->name, b->seed, copy);
    }
}

static bool stage_texture(output_file *file, const char *path, const wall *w) {
    if (exists(path)) {
        return true;
    }
    const cub_sink sink = output_file_sink(file);
    return output_file_reserve_new(file, path) && output_file_begin(file) &&
           output_file_finish(file, sink.write(sink.context, w->xpm, w->size));
}

static bool write_string(cub_sink sink, const char *string) {
    return sink.write(sink.context, string, strlen(string));
}

static bool write_scene(cub_sink sink, const bundle *b) {
    static const char *const colors[] = {
        "\nF 74,66,58\nC 38,40,50\n\n",
        "\nF 88,82,70\nC 142,176,208\n\n",
        "\nF 62,66,68\nC 30,34,48\n\n",
        "\nF 70,78,58\nC 176,192,204\n\n",
    };
    bool written = true;
    for (int i = 0; i < WALL_COUNT && written; i++) {
        const char *leaf = b->textures[i] + strlen(b->shelf.folder);
        written = write_string(sink, b->walls[i].element) && write_string(sink, " ") &&
                  write_string(sink, b->shelf.written) && write_string(sink, leaf) &&
                  write_string(sink, "\n");
    }
    return written && write_string(sink, colors[b->seed % (sizeof colors / sizeof *colors)]) &&
           sink.write(sink.context, b->plan.text, plan_size(&b->plan));
}

// The scene goes first: of two runs that race for its name, the loser then has no texture to take
// back from under the winner.
static bool commit_all(bundle *b, output_file *scene, output_file *textures) {
    int error = output_file_commit_new(scene, b->path);
    b->made_scene = !error;
    if (error) {
        return refuse(b->path, error);
    }
    for (int i = 0; i < WALL_COUNT; i++) {
        const bool is_staged = textures[i].has_temporary;
        error = is_staged ? output_file_commit_new(&textures[i], b->textures[i]) : EEXIST;
        b->made_texture[i] = !error;
        if (error && !holds_wall(b->textures[i], &b->walls[i])) {
            return refuse(b->textures[i], error);
        }
    }
    return true;
}

bool bundle_write(bundle *b) {
    for (int i = 0; i < WALL_COUNT; i++) {
        name_texture(b, i);
    }
    if (!output_check_stdout()) {
        return false;
    }
    output_file scene;
    output_file textures[WALL_COUNT] = {0};
    bool ok = output_file_reserve_new(&scene, b->path) && output_file_begin(&scene) &&
              output_file_finish(&scene, write_scene(output_file_sink(&scene), b));
    for (int i = 0; i < WALL_COUNT && ok; i++) {
        ok = stage_texture(&textures[i], b->textures[i], &b->walls[i]);
    }
    ok = ok && commit_all(b, &scene, textures);
    output_file_close(&scene);
    for (int i = 0; i < WALL_COUNT; i++) {
        output_file_close(&textures[i]);
    }
    return ok;
}

void bundle_withdraw(const bundle *b) {
    for (int i = 0; i < WALL_COUNT; i++) {
        if (b->made_texture[i]) {
            unlink(b->textures[i]);
        }
    }
    if (b->made_scene) {
        unlink(b->path);
    }
}
