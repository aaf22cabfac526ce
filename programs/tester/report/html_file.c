#include "tester/report/html_file.h"

#include "common/errors.h"
#include "tester/report/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool may_replace(const char *file) {
    struct stat status;
    if (stat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    FILE *old = fopen(file, "rb");
    const bool is_ours = old && report_html_is_ours(old);
    if (old) {
        fclose(old);
    }
    if (!is_ours) {
        fail("--report would replace '%s', which is not a report of cub3D test", file);
        hint("choose another folder, or move that file");
    }
    return is_ours;
}

// rmdir refuses a folder that holds anything, so a saved page stays.
static void remove_empty_folder(void *context) {
    const html_file *page = context;
    if (page->made_folder) {
        rmdir(page->folder);
    }
}

bool html_file_open(html_file *page, const char *folder) {
    *page = (html_file){.folder = folder};
    if (asprintf(&page->path, "%s/index.html", folder) < 0) {
        page->path = NULL;
        fail_no_memory();
        return false;
    }
    page->made_folder = mkdir(folder, 0777) == 0;
    if (!page->made_folder && errno != EEXIST) {
        fail("cannot write a report in '%s': %s", folder, strerror(errno));
        return false;
    }
    cleanup_add(&page->removal, remove_empty_folder, page);
    return may_replace(page->path) && output_file_reserve(&page->file, page->path);
}

// A file of that name may have appeared during the run.
bool html_file_save(html_file *page, const results *r) {
    output_file *file = &page->file;
    if (!output_file_begin(file)) {
        return false;
    }
    report_html(file->stream, r);
    return (ferror(file->stream) ? output_file_fail(file) : output_file_finish(file, true)) &&
           may_replace(page->path) && output_file_commit(file);
}

void html_file_close(html_file *page) {
    output_file_close(&page->file);
    remove_empty_folder(page);
    cleanup_remove(&page->removal);
    free(page->path);
}
