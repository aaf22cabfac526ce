// The scenes that a command line names: its files, and the .cub files in its folders.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct scene_list {
    char **paths;
    size_t count, capacity;
    bool incomplete; // a folder could not be read, and that has been said
} scene_list;

// Adds a file, or a folder's scenes in the order of their names. False if memory runs out.
bool scene_list_add(scene_list *list, char *operand);
void scene_list_release(scene_list *list);
