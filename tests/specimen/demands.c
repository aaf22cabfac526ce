#include "demands.h"

#include <string.h>
#include <unistd.h>

enum { SHORT_PATH = 32, SMALLEST_MAP = 10 };

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const char *demand_of_scene_path(const char *path) {
    if (has("needs-own-files") &&
        (access("own/font", R_OK) != 0 || access("textures/gun", R_OK) != 0)) {
        return "the program's own files are missing";
    }
    crash_if(has("path-buffer-32") && strlen(path) >= SHORT_PATH);
    if ((has("path-lower-case") && strpbrk(path, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) ||
        (has("path-no-hyphen") && strchr(path, '-')) ||
        (has("path-no-digit") && strpbrk(path, "0123456789"))) {
        return "the scene's name has a wrong character";
    }
    if ((has("scene-in-maps") && !begins_with(path, "maps/")) ||
        (has("scene-in-this-folder") && strchr(path, '/'))) {
        return "the scene is in the wrong folder";
    }
    return NULL;
}

static bool comes_before(const char *text, const char *first, const char *second) {
    const char *one = strstr(text, first), *other = strstr(text, second);
    return !one || !other || one < other;
}

const char *demand_of_text(const char *text) {
    const size_t length = strlen(text);
    const bool final_newline = text[length - 1] == '\n';
    if (final_newline && has("final-newline-hangs")) {
        hang();
    }
    if ((final_newline && has("final-newline-refused")) ||
        (has("needs-blank-after-map") && (length < 2 || strcmp(text + length - 2, "\n\n") != 0))) {
        return "the last row is not a wall";
    }
    if ((has("no-blank-between") && strstr(text, "\n\nF")) ||
        (has("no-blank-before-map") && strstr(text, "\n\n1"))) {
        return "a line is empty";
    }
    if ((has("east-before-west") && !comes_before(text, "EA ", "WE ")) ||
        (has("clockwise") && !comes_before(text, "EA ", "SO ")) ||
        (has("colours-first") && !comes_before(text, "C ", "NO "))) {
        return "the elements are in the wrong order";
    }
    if (has("needs-door-line") && !strstr(text, "\nD ")) {
        return "the door has no texture";
    }
    if (has("elements-2020") && (!begins_with(text, "R ") || !strstr(text, "\nS "))) {
        return "R or S is missing";
    }
    return has("needs-ammo") && !strstr(text, "\nAMMO 50%\n") ? "AMMO is missing" : NULL;
}

const char *demand_of_map(const scene *s) {
    crash_if(has("square-maps-only") && s->height > 0 && s->height != s->widths[0]);
    return has("large-maps-only") && s->height < SMALLEST_MAP ? "the map is too small" : NULL;
}

const char *demand_of_texture_path(const char *path) {
    const bool dot_slash = begins_with(path, "./");
    const char *slash = dot_slash ? strchr(path + 2, '/') : NULL;
    if ((has("texture-dot-slash") && !dot_slash) ||
        (has("texture-dot-dir-file") && (!slash || strchr(slash + 1, '/')))) {
        return "a texture's path has the wrong shape";
    }
    return NULL;
}

const char *demand_of_texture(const image *texture) {
    const bool is_128 = texture->width == 128 && texture->height == 128;
    crash_if(!is_128 && has("textures-128"));
    return !is_128 && has("textures-128-checked") ? "a texture must be 128 by 128" : NULL;
}
