// What the commands that print JSON have in common.
#pragma once

#include <jansson.h>
#include <stdbool.h>

// A file name as a JSON string. JSON must be UTF-8, so in a name that is not, the stray bytes
// become \xNN. NULL if there is no memory.
json_t *json_path(const char *path);

// Prints a document to standard output and releases it. NULL, which jansson's constructors pass up
// when memory runs out, is a failure.
bool json_print(json_t *document);
