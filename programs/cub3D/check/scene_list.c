#include "cub3D/check/scene_list.h"

#include "common/errors.h"
#include "internal/checker.h"
#include "internal/program_parts.h"

#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool add_path(scene_list *list, const char *path) {
    if (list->count == list->capacity) {
        const size_t larger = 2 * list->capacity + 16;
        char **paths = realloc(list->paths, larger * sizeof *paths);
        if (!paths) {
            return false;
        }
        list->paths = paths;
        list->capacity = larger;
    }
    char *copy = list->paths[list->count] = strdup(path);
    list->count += copy != NULL;
    return copy != NULL;
}

// In any letter case, so that maze.CUB gets its finding instead of going unseen.
static bool is_named_as_scene(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".cub") == 0;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool visit(scene_list *list, FTS *tree, FTSENT *each) {
    const bool is_scene = is_named_as_scene(each->fts_path);
    switch (each->fts_info) {
    case FTS_DP:
        return true;
    case FTS_DNR:
        fail("cannot read the folder '%s': %s", each->fts_path, strerror(each->fts_errno));
        list->incomplete = true;
        return true;
    case FTS_D:
        // A folder named x.cub is a common test of a parser, so it is checked as a scene.
        return !is_scene || (fts_set(tree, each, FTS_SKIP) == 0 && add_path(list, each->fts_path));
    default:
        return !(is_scene || each->fts_level == FTS_ROOTLEVEL) || add_path(list, each->fts_path);
    }
}

bool scene_list_add(scene_list *list, char *operand) {
    char in_stock[PATH_MAX];
    if (cub_stock_find(operand, in_stock, sizeof in_stock)) {
        operand = in_stock;
    }
    // Links to folders are followed only on the command line, so the walk cannot go in circles.
    char *const roots[] = {operand, NULL};
    FTS *tree = fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name);
    bool added = tree || add_path(list, operand);
    for (FTSENT *each; added && tree && (each = fts_read(tree));) {
        added = visit(list, tree, each);
    }
    if (tree) {
        fts_close(tree);
    }
    if (!added) {
        fail_no_memory();
    }
    return added;
}

void scene_list_release(scene_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
}
