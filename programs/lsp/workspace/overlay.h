// The file system as the library sees it while it checks one open file: the disk, with the editor's
// unsaved text over it.
#pragma once

#include "lsp/workspace/workspace.h"

// Reads the file's text into a new document, and notes which other files that depends on.
void overlay_check(open_file *file);

// A file that a document names, ready for the protocol's ranges.
typedef struct named_file {
    char *uri;
    text_buffer *text; // an open file's, or `from_disk`
    text_buffer from_disk;
} named_file;

// `path` is as the document of `from` gave it. The caller frees the result.
char *overlay_uri(open_file *from, const char *path);

// A file that cannot be read has no text. False if there is no memory. Release it either way.
bool named_file_load(open_file *from, const char *path, named_file *named);
void named_file_release(named_file *named);
