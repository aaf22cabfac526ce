// A demo as a document, for an editor.
#pragma once

#include "format/loader.h"

// Reads `l->file_contents`, or else the file, into the loader's source, findings and annotations.
// `options` must name a reader.
void demo_read_document(loader *l, const char *path, const cub_scene_options *options);

// The path that a demo means by these words, or NULL.
const char *demo_path_at(loader *l, place words);
