// One sentence on each word of heights and mechanisms, for hovers and completions.
#pragma once

#include <stddef.h>

// `word` is a layer, a kind of tile or a property. NULL if there is no entry.
const char *glossary_find(const char *word, size_t size);
