#include "tester/system/mirror.h"

#include "internal/count_of.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MIRROR "mirror/here"

static bool join(path *joined, const char *folder, const char *name) {
    return snprintf(joined->text, sizeof joined->text, "%s/%s", folder, name) < PATH_MAX;
}

// A name that is taken already, as . and .. are, stays as it is.
static void link_entries(const char *from, const char *into) {
    DIR *folder = opendir(from);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        path target, name;
        if (join(&target, from, entry->d_name) && join(&name, into, entry->d_name)) {
            workspace_link(target.text, name.text);
        }
    }
    if (folder) {
        closedir(folder);
    }
}

static bool make_mirror(const workspace *w, const path *mirror) {
    char here[PATH_MAX];
    if (!getcwd(here, sizeof here) || mkdir(workspace_path(w, "mirror").text, 0700) != 0 ||
        mkdir(mirror->text, 0700) != 0) {
        return false;
    }
    static const char *const merged[] = {MIRROR_SCENES, MIRROR_TEXTURES};
    for (size_t i = 0; i < COUNT_OF(merged); i++) {
        path theirs, ours;
        if (!join(&theirs, here, merged[i]) || !join(&ours, mirror->text, merged[i]) ||
            mkdir(ours.text, 0700) != 0) {
            return false;
        }
        link_entries(theirs.text, ours.text);
    }
    link_entries(here, mirror->text);
    return true;
}

path mirror_path(const workspace *w, const char *folder, const char *name) {
    return workspace_path(w, MIRROR "/%s/%s", folder, name);
}

bool mirror_enter(workspace *w) {
    const path mirror = workspace_path(w, MIRROR);
    w->has_mirror = w->has_mirror || make_mirror(w, &mirror);
    return w->has_mirror && workspace_enter(w, &mirror);
}

void mirror_link_textures(const workspace *w) {
    static const char *const places[] = {".", MIRROR_TEXTURES};
    DIR *root = opendir(w->root);
    for (const struct dirent *entry; root && (entry = readdir(root));) {
        const char *name = entry->d_name;
        for (size_t i = 0; name[0] != '.' && strchr(name, '.') && i < COUNT_OF(places); i++) {
            const path link = mirror_path(w, places[i], name);
            unlink(link.text);
            workspace_link(workspace_path(w, "%s", name).text, link.text);
        }
    }
    if (root) {
        closedir(root);
    }
}
