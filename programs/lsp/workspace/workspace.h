// The files that the editor has open, and what the library has made of them.
#pragma once

#include "lsp/text/text_buffer.h"
#include "lsp/workspace/disk_cache.h"

typedef struct open_file {
    struct open_file *next;
    struct workspace *workspace;
    char *uri;
    char *path;      // absolute; made up if the URI names no file
    char *canonical; // NULL if the URI names no file
    json_int_t version;
    text_buffer text;

    bool is_stale;          // it must be checked again before `document` is used
    bool is_edited;         // since its diagnostics were last published
    cub_document *document; // NULL if there was no memory for it
    cub_reader reader;      // the document's
    json_t *dependencies;   // its keys are the canonical paths of the text files that it looked for
    json_t *diagnostics;    // from URI to array, since a finding may be in another file
} open_file;

typedef struct workspace {
    open_file *files; // the latest to be edited is first
    position_encoding encoding;
    cub_scene_options options;
    char *working_directory;
    json_t *folders; // the URIs of the editor's workspace folders, as keys
    disk_cache disk;
    json_t *published; // from URI to the array that the client has
} workspace;

// False if there is no memory. Release it either way. It must not move.
bool workspace_init(workspace *w, const cub_scene_options *options);
void workspace_release(workspace *w);

// Adds a file with no text yet. `language` tells what an untitled one is. NULL if there is no
// memory.
open_file *workspace_open(workspace *w, const char *uri, const char *language);
void workspace_close(workspace *w, open_file *file);

// NULL if it is not open.
open_file *workspace_find(const workspace *w, const char *uri);
open_file *workspace_find_canonical(const workspace *w, const char *canonical);

// What stands for the working directory while this file is checked: the innermost workspace folder
// that holds it, from which students run their programs. The caller frees it.
char *workspace_root_of(const workspace *w, const char *path);

// These make files stale: one and those that depend on it, or all.
void workspace_note_edit(workspace *w, open_file *file);
void workspace_invalidate(workspace *w);

// Makes all stale if disk_cache_poll forgets the disk.
void workspace_poll_disk(workspace *w, bool is_idle);
