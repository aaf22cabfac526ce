// Absolute paths. The caller frees each result, which is NULL if there is no memory.
#pragma once

// `path` itself if it is absolute.
char *path_joined(const char *folder, const char *path);

// The folder that holds a file.
char *path_parent(const char *path);

// The same for every path to one file, even if only the file's folder exists yet.
char *path_canonical(const char *path);

// Without "." and "..". It keeps the symbolic links by which the user knows the file, if it can.
char *path_simplified(const char *path);
