// What a file has besides its bytes, and must keep when it is replaced.
#pragma once

#include <sys/stat.h>

// Gives the open file `to` the owner, group, mode, ACL and extended attributes of the file `from`,
// whose status is `old`. Returns NULL, or the name of what could not be given, such as "owner".
const char *file_metadata_copy(const char *from, const struct stat *old, int to);
