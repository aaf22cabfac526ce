#include "tester/system/workspace.h"

#include "common/errors.h"
#include "tester/system/interrupt.h"

#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPLATE "/cub3D-test-XXXXXX"

enum { OPEN_FOLDERS = 16 };

// A space or a dot in the folder's name would be a second fault in every scene.
static bool resolve_plain(const char *folder, char real[PATH_MAX]) {
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/_-";
    return folder && realpath(folder, real) && !real[strspn(real, plain)] &&
           strlen(real) + sizeof TEMPLATE <= WORKSPACE_LONGEST;
}

// The path starts by leaving the working directory and entering it again by name, so that it leads
// nowhere from any other folder.
static bool find_relative_path(workspace *w) {
    char here[PATH_MAX];
    size_t size;
    free(w->from_here);
    w->from_here = NULL;
    FILE *way = getcwd(here, sizeof here) ? open_memstream(&w->from_here, &size) : NULL;
    if (!way) {
        return false;
    }
    fputc('.', way);
    if (here[1]) {
        fprintf(way, ".%s", strrchr(here, '/'));
        for (const char *slash = here; slash; slash = strchr(slash + 1, '/')) {
            fputs("/..", way);
        }
    }
    fputs(w->root, way);
    return fclose(way) == 0;
}

static int remove_entry(const char *name, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    if (remove(name) != 0) {
        warning("cannot remove '%s': %s", name, strerror(errno));
    }
    return 0;
}

// As a cleanup this runs only after a crash. nftw is not safe there, but nothing is left to harm.
static void remove_all(void *context) {
    const workspace *w = context;
    if (w->root[0] && !w->kept) {
        nftw(w->root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
}

bool workspace_open(workspace *w, const char *keep_in) {
    char parent[PATH_MAX];
    if (keep_in && mkdir(keep_in, 0777) != 0 && errno != EEXIST) {
        fail("cannot make the folder '%s': %s", keep_in, strerror(errno));
        return false;
    }
    if (keep_in && !resolve_plain(keep_in, parent)) {
        fail("scenes cannot name their textures in '%s'", keep_in);
        hint("choose a folder whose full path is short, with only letters, digits, - and _");
        return false;
    }
    if (!keep_in && !resolve_plain(getenv("TMPDIR"), parent)) {
        stpcpy(parent, "/tmp");
    }
    stpcpy(stpcpy(w->root, parent), TEMPLATE);
    if (!mkdtemp(w->root)) {
        fail("cannot make a folder in '%s': %s", parent, strerror(errno));
        w->root[0] = '\0';
        return false;
    }
    w->kept = keep_in != NULL;
    cleanup_add(&w->removal, remove_all, w);
    if (!find_relative_path(w)) {
        fail("cannot find the working directory: %s", strerror(errno));
        return false;
    }
    return true;
}

bool workspace_enter(workspace *w, const path *folder) {
    w->user_folder = w->user_folder ? w->user_folder : getcwd(NULL, 0);
    return w->user_folder && chdir(folder->text) == 0 && find_relative_path(w);
}

void workspace_return(workspace *w) {
    if (w->user_folder && (chdir(w->user_folder) != 0 || !find_relative_path(w))) {
        fail("cannot return to '%s': %s", w->user_folder, strerror(errno));
        interrupt_raise();
    }
    free(w->user_folder);
    w->user_folder = NULL;
}

void workspace_close(workspace *w) {
    workspace_return(w);
    remove_all(w);
    cleanup_remove(&w->removal);
    free(w->from_here);
}

path workspace_path(const workspace *w, const char *format, ...) {
    path result;
    const size_t used = (size_t)snprintf(result.text, sizeof result.text, "%s/", w->root);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text + used, sizeof result.text - used, format, arguments);
    va_end(arguments);
    return result;
}

static void give_up(const path *file) {
    if (!interrupted()) {
        fail("cannot write '%s': %s", file->text, strerror(errno));
    }
    interrupt_raise();
}

void workspace_make_folders(const path *file) {
    path folder = *file;
    for (char *slash = folder.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder.text, 0700);
        *slash = '/';
    }
}

void workspace_link(const char *target, const char *name) {
    const int ignored = symlink(target, name);
    (void)ignored;
}

// What has the name already is removed first, so that nothing is written through a link.
FILE *workspace_create(const path *file) {
    workspace_make_folders(file);
    remove(file->text);
    FILE *stream = fopen(file->text, "wb");
    if (!stream) {
        give_up(file);
    }
    return stream;
}

void workspace_finish(FILE *stream, const path *file) {
    const bool written = !ferror(stream);
    if (fclose(stream) != 0 || !written) {
        give_up(file);
    }
}
