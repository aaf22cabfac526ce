#include "lsp/text/uri.h"

#include "internal/count_of.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// uri = "file:" ("//" "localhost"?)? "/" path
static const char *encoded_path(const char *uri) {
    static const char *const prefixes[] = {"file://localhost/", "file:///", "file:/"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const size_t length = strlen(prefixes[i]);
        if (strncasecmp(uri, prefixes[i], length) == 0 && uri[length] != '/') {
            return uri + length - 1;
        }
    }
    return NULL;
}

char *uri_to_path(const char *uri) {
    const char *from = encoded_path(uri);
    char *path = from && !strstr(from, "%00") ? malloc(strlen(from) + 1) : NULL;
    if (!path) {
        return NULL;
    }
    char *to = path;
    for (; *from && *from != '?' && *from != '#'; from++) {
        if (*from == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((const char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
    return path;
}

char *uri_from_path(const char *path) {
    char *uri = malloc(sizeof "file://" + 3 * strlen(path));
    if (!uri) {
        return NULL;
    }
    char *to = stpcpy(uri, "file://");
    for (; *path; path++) {
        const unsigned char c = (unsigned char)*path;
        const bool is_unreserved = c < 0x80 && (isalnum(c) || strchr("/-._~", c));
        to += snprintf(to, sizeof "%FF", is_unreserved ? "%c" : "%%%02X", c);
    }
    return uri;
}
