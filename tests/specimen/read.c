// The scene's file, as far as its rows.
#include "bonus.h"
#include "demands.h"
#include "specimen.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool has_extension(const char *path, const char *extension) {
    const char *dot = has("first-dot") ? strchr(path, '.') : strrchr(path, '.');
    return dot && dot > path && dot[-1] != '/' && strcmp(dot, extension) == 0;
}

static const char *read_text(scene *s, const char *path) {
    struct stat status = {0};
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode) && has("folder-hangs")) {
        hang();
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return "the scene cannot be opened";
    }
    for (char byte;
         has("reads-slowly") && status.st_size > BUFSIZ && read(fileno(file), &byte, 1) > 0;) {
        usleep(1000);
    }
    size_t room = 0;
    const ssize_t length = getdelim(&s->text, &room, '\0', file);
    fclose(file);
    crash_if(length <= 0 && has("empty-file-crashes"));
    return length <= 0 || !s->text[length - 1] ? "the scene is empty, or is not text" : NULL;
}

static const char *read_color(uint32_t *color, const char *text) {
    for (int channel = 0; channel < 3; channel++) {
        if (!isdigit((unsigned char)*text)) {
            return "a colour is three numbers";
        }
        if (text[0] == '0' && isdigit((unsigned char)text[1]) && has("no-leading-zeros")) {
            return "a number begins with 0";
        }
        char *end;
        unsigned long long value = strtoull(text, &end, 10);
        end += has("colour-atoi") ? strcspn(end, ",") : 0;
        value = has("number-wraps") ? (uint32_t)value : value;
        if (value > (has("colour-256") ? 256 : 255)) {
            return "a colour is out of range";
        }
        if (*end != (channel < 2 ? ',' : '\0') && !(channel == 2 && has("colour-tail-ignored"))) {
            return "a colour is three numbers";
        }
        *color = *color << 8 | (uint8_t)value;
        text = end + 1;
    }
    return NULL;
}

static const char *read_element(scene *s, char *line) {
    static const char *const names[] = {"NO", "EA", "SO", "WE", "F", "C"};
    const char *name = strtok(line, " "), *value = strtok(NULL, has("colour-atoi") ? "" : " ");
    if (name != line && has("no-indent")) {
        return "an element is indented";
    }
    if ((has("elements-2020") && (strcmp(name, "R") == 0 || strcmp(name, "S") == 0)) ||
        (has("needs-door-line") && strcmp(name, "D") == 0) ||
        (has("needs-ammo") && strcmp(name, "AMMO") == 0)) {
        return NULL;
    }
    if (!value || strtok(NULL, " ")) {
        return "an element is a name and a value";
    }
    for (int i = 0; i < SIDES + COLORS; i++) {
        if (strcmp(name, names[i]) != 0) {
            continue;
        }
        if ((i < SIDES ? s->paths[i] != NULL : s->has_color[i - SIDES]) && !has("last-one-wins")) {
            return "an element is given twice";
        }
        if (i < SIDES) {
            s->paths[i] = value;
            return NULL;
        }
        s->has_color[i - SIDES] = true;
        return read_color(&s->colors[i - SIDES], value);
    }
    return "an element is unknown";
}

static const char *read_lines(scene *s) {
    if (has("crlf-hangs") && strchr(s->text, '\r')) {
        hang();
    }
    bool map_ended = false;
    for (char *rest = s->text, *line; (line = strsep(&rest, "\n"));) {
        const char first = line[strspn(line, " ")];
        const char *fault = NULL;
        if (!first) {
            map_ended = s->height > 0 && !has("blank-line-skipped");
        } else if (map_ended) {
            fault = "there is something after the map";
        } else if (s->height > 0 || isdigit((unsigned char)first) || strcmp(line, "N") == 0) {
            s->rows[s->height] = line;
            s->widths[s->height++] = (int)strlen(line);
        } else if (!bonus_takes_element(s, line)) {
            fault = read_element(s, line);
        }
        if (fault) {
            return fault;
        }
    }
    const bool whole = s->paths[NORTH] && s->paths[EAST] && s->paths[SOUTH] && s->paths[WEST] &&
                       s->has_color[FLOOR] && (s->has_color[CEILING] || has("ceiling-optional"));
    return whole ? NULL : "an element is missing";
}

const char *read_scene(scene *s, const char *path) {
    if (has("extension-anywhere") ? !strstr(path, ".cub") : !has_extension(path, ".cub")) {
        return "the scene's name must end in .cub";
    }
    const char *fault = demand_of_scene_path(path);
    fault = fault ? fault : read_text(s, path);
    fault = fault ? fault : demand_of_text(s->text);
    if (fault) {
        return fault;
    }
    s->rows = calloc(strlen(s->text), sizeof *s->rows);
    s->widths = calloc(strlen(s->text), sizeof *s->widths);
    return s->rows && s->widths ? read_lines(s) : "there is no memory";
}
