#include "cub3D/new/scene_files.h"

#include "common/files/output_file.h"
#include "common/files/overwrite_guard.h"
#include "cub3D/new/new_path.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool scene_files_prepare(scene_files *files) {
    return new_path_check(files->path) && texture_folder_choose(&files->folder, files->path);
}

static bool holds_texture(const char *path, const cub_generated_texture *w) {
    struct stat info;
    FILE *file = stat(path, &info) == 0 && S_ISREG(info.st_mode) && input_files_add(path)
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
static void name_texture(scene_files *files, int index) {
    const cub_generated_texture *w = &files->scene->textures[index];
    char *path = files->textures[index];
    const size_t room = sizeof files->textures[index];
    snprintf(path, room, "%s%s-%" PRIu32 ".xpm", files->folder.path, w->name, files->scene->seed);
    for (unsigned copy = 2; new_path_exists(path) && !holds_texture(path, w); copy++) {
        snprintf(path, room, "%s%s-%" PRIu32 "-%u.xpm", files->folder.path, w->name,
                 files->scene->seed, copy);
    }
}

static bool write_temporary_texture(output_file *file, const char *path,
                                    const cub_generated_texture *w) {
    if (new_path_exists(path)) {
        return true;
    }
    const cub_sink sink = output_file_sink(file);
    return output_file_reserve_new(file, path) && output_file_begin(file) &&
           output_file_finish(file, sink.write(sink.context, w->xpm, w->size));
}

static bool write_scene(cub_sink sink, const scene_files *files) {
    const char *names[CUB_GENERATED_TEXTURES];
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        names[i] = files->textures[i] + strlen(files->folder.path);
    }
    return cub_generated_write(files->scene, files->folder.written, names, sink);
}

// The scene goes first: if two runs race for its name, the loser has then made no texture, and so
// removes none that the winner uses.
static bool commit_all(scene_files *files, output_file *scene, output_file *textures) {
    int error = output_file_commit_new(scene, files->path);
    files->made_scene = !error;
    if (error) {
        return new_path_refuse(files->path, error);
    }
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        const bool is_written = textures[i].has_temporary;
        error = is_written ? output_file_commit_new(&textures[i], files->textures[i]) : EEXIST;
        files->made_texture[i] = !error;
        if (error && !holds_texture(files->textures[i], &files->scene->textures[i])) {
            return new_path_refuse(files->textures[i], error);
        }
    }
    return true;
}

bool scene_files_write(scene_files *files) {
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        name_texture(files, i);
    }
    if (!output_check_stdout()) {
        return false;
    }
    output_file scene;
    output_file textures[CUB_GENERATED_TEXTURES] = {0};
    bool ok = output_file_reserve_new(&scene, files->path) && output_file_begin(&scene) &&
              output_file_finish(&scene, write_scene(output_file_sink(&scene), files));
    for (int i = 0; i < CUB_GENERATED_TEXTURES && ok; i++) {
        ok = write_temporary_texture(&textures[i], files->textures[i], &files->scene->textures[i]);
    }
    ok = ok && commit_all(files, &scene, textures);
    output_file_close(&scene);
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        output_file_close(&textures[i]);
    }
    return ok;
}

void scene_files_remove(const scene_files *files) {
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        if (files->made_texture[i]) {
            unlink(files->textures[i]);
        }
    }
    if (files->made_scene) {
        unlink(files->path);
    }
}
