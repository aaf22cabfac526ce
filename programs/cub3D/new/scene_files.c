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

static bool holds_texture(const char *path, const cub_generated_texture *w) {
    struct stat info;
    FILE *file = stat(path, &info) == 0 && S_ISREG(info.st_mode) && inputs_add(path)
                     ? fopen(path, "rb")
                     : NULL;
    if (!file) {
        return false;
    }
    size_t same = 0;
    int byte;
    while ((byte = getc(file)) != EOF && same < w->size && byte == w->xpm[same]) {
        same++;
    }
    fclose(file);
    return same == w->size && byte == EOF;
}

// Named after the seed, so that scenes with one seed share a texture until somebody edits it.
static void name_texture(bundle *b, int index) {
    const cub_generated_texture *w = &b->scene->textures[index];
    char *path = b->textures[index];
    const size_t room = sizeof b->textures[index];
    snprintf(path, room, "%s%s-%" PRIu32 ".xpm", b->shelf.folder, w->name, b->scene->seed);
    for (unsigned copy = 2; exists(path) && !holds_texture(path, w); copy++) {
        snprintf(path, room, "%s%s-%" PRIu32 "-%u.xpm", b->shelf.folder, w->name, b->scene->seed,
                 copy);
    }
}

static bool write_temporary_texture(output_file *file, const char *path,
                                    const cub_generated_texture *w) {
    if (exists(path)) {
        return true;
    }
    const cub_sink sink = output_file_sink(file);
    return output_file_reserve_new(file, path) && output_file_begin(file) &&
           output_file_finish(file, sink.write(sink.context, w->xpm, w->size));
}

static bool write_scene(cub_sink sink, const bundle *b) {
    const char *names[CUB_GENERATED_TEXTURES];
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        names[i] = b->textures[i] + strlen(b->shelf.folder);
    }
    return cub_generated_write(b->scene, b->shelf.written, names, sink);
}

// The scene goes first: if two runs race for its name, the loser has then made no texture, and so
// removes none that the winner uses.
static bool commit_all(bundle *b, output_file *scene, output_file *textures) {
    int error = output_file_commit_new(scene, b->path);
    b->made_scene = !error;
    if (error) {
        return refuse(b->path, error);
    }
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        const bool is_written = textures[i].has_temporary;
        error = is_written ? output_file_commit_new(&textures[i], b->textures[i]) : EEXIST;
        b->made_texture[i] = !error;
        if (error && !holds_texture(b->textures[i], &b->scene->textures[i])) {
            return refuse(b->textures[i], error);
        }
    }
    return true;
}

bool bundle_write(bundle *b) {
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        name_texture(b, i);
    }
    if (!output_check_stdout()) {
        return false;
    }
    output_file scene;
    output_file textures[CUB_GENERATED_TEXTURES] = {0};
    bool ok = output_file_reserve_new(&scene, b->path) && output_file_begin(&scene) &&
              output_file_finish(&scene, write_scene(output_file_sink(&scene), b));
    for (int i = 0; i < CUB_GENERATED_TEXTURES && ok; i++) {
        ok = write_temporary_texture(&textures[i], b->textures[i], &b->scene->textures[i]);
    }
    ok = ok && commit_all(b, &scene, textures);
    output_file_close(&scene);
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        output_file_close(&textures[i]);
    }
    return ok;
}

void bundle_withdraw(const bundle *b) {
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        if (b->made_texture[i]) {
            unlink(b->textures[i]);
        }
    }
    if (b->made_scene) {
        unlink(b->path);
    }
}
