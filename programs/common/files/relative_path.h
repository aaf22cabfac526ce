// The relative path from one file to another.
#pragma once

// A relative path to `target` from the folder that holds `origin`. Both folders must exist. Free
// the result. If it is NULL, errno says why.
char *relative_path_between(const char *origin, const char *target);
