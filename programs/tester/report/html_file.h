// The file that --report writes: index.html in the user's folder. It replaces only a report of
// ours.
#pragma once

#include "common/files/output_file.h"
#include "tester/results.h"

typedef struct report_page {
    const char *folder;
    char *path;
    bool made_folder;
    cleanup removal;
    output_file file;
} report_page;

// Makes the folder, and fails now if the page cannot be written. Close the page even then; all
// zeros will do too.
bool report_page_open(report_page *page, const char *folder);

bool report_page_save(report_page *page, const results *r);

// A folder that was made for a page that was never saved is removed.
void report_page_close(report_page *page);
