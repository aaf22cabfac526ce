// File URIs, as in RFC 8089. The caller frees each result, which is NULL if there is no memory.
#pragma once

// The absolute path that a URI names. NULL too if that is no file of this machine, as for
// "untitled:Untitled-1".
char *uri_to_path(const char *uri);

// `path` is absolute.
char *uri_from_path(const char *path);
