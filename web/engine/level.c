#include "level.h"

#include <string.h>

#include "internal/preview.h"

// While it is set, the levels that this report found absent seem to be empty files.
static const cub_report *first_attempt;

static bool is_scene_path(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && strcmp(extension, ".cub") == 0;
}

// Whether `path` is an absent level. NULL asks whether any is.
static bool lacks_level(const cub_report *report, const char *path) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        const char *absent = cub_finding_notes_of(f).absent_path;
        if (is_scene_path(absent) && (!path || strcmp(absent, path) == 0)) {
            return true;
        }
    }
    return false;
}

static void inspect(void *context, const char *path, cub_file_info *info) {
    page_options(CUB_RULES_DEFAULT)->reader->inspect(context, path, info);
    if (first_attempt && lacks_level(first_attempt, path)) {
        info->kind = CUB_FILE_REGULAR;
    }
}

cub_status load_guessing(const char *path, cub_rules rules, cub_report *report,
                         cub_campaign **campaign) {
    cub_scene_options options = *page_options(rules);
    options.guess = true;
    cub_status status = cub_preview_load(path, &options, report, campaign);
    if (status != CUB_OK || !lacks_level(report, NULL)) {
        return status;
    }
    cub_campaign_destroy(*campaign);
    cub_reader reader = *options.reader;
    reader.inspect = inspect;
    options.reader = &reader;
    first_attempt = report;
    status = cub_preview_load(path, &options, NULL, campaign);
    first_attempt = NULL;
    return status;
}

void answer_episodes(const cub_campaign *campaign) {
    answer_list("episodes");
    cub_episode episode;
    for (size_t i = 0; cub_campaign_episode(campaign, i, &episode); i++) {
        answer_text(NULL, episode.path);
    }
    answer_end();
}
