// The file that --report writes: index.html in the user's folder. It replaces only a report of
// ours.
#pragma once

#include "common/files/output_file.h"
#include "tester/results.h"

typedef struct html_file {
    const char *folder;
    char *path;
    bool made_folder;
    cleanup removal;
    output_file file;
} html_file;

// Makes the folder, and fails now if the page cannot be written. Close the page even then; all
// zeros will do too.
bool html_file_open(html_file *page, const char *folder);

bool html_file_save(html_file *page, const results *r);

// A folder that was made for a page that was never saved is removed.
void html_file_close(html_file *page);
