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

// A save of an episode that the game no longer lists is shown with the first.
static uint32_t episode_of(const cub_save *save, const cub_campaign *campaign) {
    const uint64_t identity = level_identity(cub_save_scene_path(save));
    cub_episode episode;
    for (uint32_t i = 0; cub_campaign_episode(campaign, i, &episode); i++) {
        if (level_identity(episode.path) == identity) {
            return i;
        }
    }
    return 0;
}

static bool read_save(listed_save *item, const char *path, const cub_campaign *campaign,
                      cub_report *report) {
    const cub_status status = cub_save_load(path, NULL, report, &item->save);
    if (status == CUB_OK) {
        item->summary = cub_save_summarize(item->save);
        item->episode = episode_of(item->save, campaign);
        return true;
    }
    const cub_finding *first = cub_report_finding(report, 0);
    item->fault = strdup(status == CUB_INVALID && first ? first->message : cub_status_name(status));
    return item->fault != NULL;
}

static bool add(save_list *list, const char *folder, const char *file, const cub_campaign *campaign,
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
    *item = (listed_save){.name = save_name_parse(file), .time = status.st_mtime};
    snprintf(item->file, sizeof item->file, "%s", file);
    const bool is_read = read_save(item, path, campaign, report);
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
    return strcmp(a->file, b->file);
}

bool save_list_read(save_list *list, const char *folder, const cub_campaign *campaign) {
    *list = (save_list){0};
    DIR *entries = opendir(folder);
    if (!entries) {
        return errno == ENOENT;
    }
    cub_report *report;
    int error = cub_report_create(NULL, &report) == CUB_OK ? 0 : ENOMEM;
    for (const struct dirent *entry; report && (entry = readdir(entries));) {
        if (entry->d_name[0] != '.' && save_file_is_named(entry->d_name) &&
            !add(list, folder, entry->d_name, campaign, report)) {
            error = errno;
        }
    }
    cub_report_destroy(report);
    closedir(entries);
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, newest_first);
    }
    errno = error;
    return !error;
}

void save_list_release(save_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        cub_save_destroy(list->items[i].save);
        free(list->items[i].fault);
    }
    free(list->items);
    *list = (save_list){0};
}
