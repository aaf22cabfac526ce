#include "save.h"

#include <string.h>

#include "play.h"
#include "report.h"

// A project has no hidden files of its own.
#define SAVE_PATH ".game.save"

// The page's reader, with one more file. The context is its text.
static void inspect(void *context, const char *path, cub_file_info *info) {
    if (strcmp(path, SAVE_PATH) == 0) {
        *info = (cub_file_info){.kind = CUB_FILE_REGULAR, .size = strlen(context)};
    } else {
        page_options(CUB_RULES_DEFAULT)->reader->inspect(NULL, path, info);
    }
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    if (strcmp(path, SAVE_PATH) != 0) {
        return page_options(CUB_RULES_DEFAULT)->reader->read(NULL, path, bytes, size);
    }
    memcpy(bytes, context, size);
    return true;
}

cub_status save_from_text(const char *text, cub_report *report, cub_save **save) {
    cub_scene_options options = *page_options(CUB_RULES_DEFAULT);
    options.reader = &(cub_reader){inspect, read_file, NULL, (void *)text};
    return cub_save_load(SAVE_PATH, &options, report, save);
}

// Answers with the paths of the save's first level and of its own, or with the error.
cub_status FOR_PAGE(read_save)(const char *text) {
    cub_report *report;
    if (cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    cub_save *save;
    const cub_status status = save_from_text(text, report, &save);
    if (status == CUB_OK) {
        const cub_save_summary summary = cub_save_summarize(save);
        answer_text("episode", cub_save_scene_path(save));
        answer_text("level", summary.level_path);
        answer_number("levelNumber", summary.level);
        answer_text("title", summary.title);
    }
    answer_error(report);
    cub_save_destroy(save);
    cub_report_destroy(report);
    return status;
}

// The list is empty if no path leads from the project's root to the levels.
void FOR_PAGE(save)(void) {
    answer_list("pieces");
    (void)cub_game_save(play_game(), NULL, answer_sink()); // which fails only before it writes
    answer_end();
}
