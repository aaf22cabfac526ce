#include "player/storage/save_list.h"

#include "common/game/save_file.h"
#include "player/storage/game_identity.h"
#include "player/storage/user_folders.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool read_save(listed_save *item, cub_report *report) {
    const cub_status status = cub_save_load(item->path, NULL, report, &item->save);
    if (status == CUB_OK) {
        item->summary = cub_save_summarize(item->save);
        return true;
    }
    const cub_finding *first = cub_report_finding(report, 0);
    item->fault = strdup(status == CUB_INVALID && first ? first->message : cub_status_name(status));
    return item->fault != NULL;
}

static bool add(save_list *list, const char *folder, const char *file, uint32_t episode,
                cub_report *report) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", folder);
    struct stat status;
    if (!path_append(path, file) || stat(path, &status) != 0) {
        return errno == ENOENT; // another copy has just pruned it
    }
    listed_save *grown = realloc(list->items, (list->count + 1) * sizeof *grown);
    if (!grown) {
        return false;
    }
    list->items = grown;
    listed_save *item = &grown[list->count];
    *item = (listed_save){.path = strdup(path),
                          .episode = episode,
                          .name = save_name_parse(file),
                          .time = status.st_mtime};
    const bool is_read = item->path && read_save(item, report);
    if (!is_read) {
        free(item->path);
    }
    list->count += is_read;
    return is_read;
}

static int newest_first(const void *left, const void *right) {
    const listed_save *a = left;
    const listed_save *b = right;
    if (a->name.number != b->name.number) {
        return a->name.number > b->name.number ? -1 : 1;
    }
    if (a->time != b->time) {
        return a->time > b->time ? -1 : 1;
    }
    return strcmp(a->path, b->path);
}

// Returns 0 or an errno.
static int add_folder(save_list *list, const char *folder, uint32_t episode) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return errno == ENOENT ? 0 : errno;
    }
    cub_report *report;
    int error = cub_report_create(NULL, &report) == CUB_OK ? 0 : ENOMEM;
    for (const struct dirent *entry; report && (entry = readdir(entries));) {
        if (entry->d_name[0] != '.' && save_file_is_named(entry->d_name) &&
            !add(list, folder, entry->d_name, episode, report)) {
            error = errno;
        }
    }
    cub_report_destroy(report);
    closedir(entries);
    return error;
}

// A game may list one level as two episodes.
static bool has_folder(const save_list *list, const char *folder) {
    const size_t length = strlen(folder);
    for (size_t i = 0; i < list->count; i++) {
        if (strncmp(list->items[i].path, folder, length) == 0 &&
            list->items[i].path[length] == '/') {
            return true;
        }
    }
    return false;
}

static bool read_episodes(save_list *list, const cub_campaign *campaign, uint32_t first,
                          uint32_t end) {
    *list = (save_list){0};
    int error = 0;
    char folder[PATH_MAX];
    for (uint32_t i = first; i < end && episode_folder(campaign, i, folder); i++) {
        const int found = has_folder(list, folder) ? 0 : add_folder(list, folder, i);
        error = found ? found : error;
    }
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, newest_first);
    }
    errno = error;
    return !error;
}

bool save_list_read_episode(save_list *list, const cub_campaign *campaign, uint32_t episode) {
    return read_episodes(list, campaign, episode, episode + 1);
}

bool save_list_read_game(save_list *list, const cub_campaign *campaign) {
    return read_episodes(list, campaign, 0, UINT32_MAX);
}

void save_list_release(save_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        cub_save_destroy(list->items[i].save);
        free(list->items[i].fault);
        free(list->items[i].path);
    }
    free(list->items);
    *list = (save_list){0};
}
