// How an element or a tile looks, and what it is called.
#pragma once

#include "internal/document.h"
#include "page.h"

void answer_swatch(const cub_swatch *swatch);

// `name` is a few words, or a path of which only the file's stem is kept.
void answer_label(const char *name);
