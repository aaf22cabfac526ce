#include "scenes.h"

#include <assert.h>
#include <string.h>

enum { MANY_WALLS = 65536 };

path scene_path(const suite *s, const char *check, const char *file) {
    return workspace_path(&s->workspace, "%s/%s", check, file ? file : "scene.cub");
}

static void expand(const suite *s, FILE *out, const char *pattern, size_t length) {
    for (const char *c = pattern; c < pattern + length; c++) {
        switch (*c) {
        case '@':
        case '^':
            fprintf(out, "%s/", *c == '@' ? s->workspace.root : s->workspace.from_here);
            break;
        case '~':
        case '%':
            fputs(texture_extension(s->habits.format, *c == '%'), out);
            break;
        case '*':
            for (int i = 0; i < MANY_WALLS; i++) {
                fputc('1', out);
            }
            break;
        default:
            fputc(*c == '$' ? '\0' : *c, out);
        }
    }
}

void scene_write(const suite *s, const path *file, const char *pattern, const char *from,
                 const char *to) {
    FILE *out = workspace_create(file);
    if (!out) {
        return;
    }
    if (from) {
        const char *piece = strstr(pattern, from);
        assert(piece);
        expand(s, out, pattern, (size_t)(piece - pattern));
        expand(s, out, to, strlen(to));
        pattern = piece + strlen(from);
    }
    expand(s, out, pattern, strlen(pattern));
    workspace_finish(out, file);
}

static char room_cell(const room *r, int ahead, int left) {
    if (ahead == 0 && left == 0) {
        return side_elements[r->facing][0];
    }
    const bool outside = ahead > r->ahead || -ahead > r->behind;
    const bool beside = left > r->aside || -left > r->aside;
    return outside || beside || (ahead == r->pillar_ahead && left == r->pillar_left) ? '1' : '0';
}

path scene_of_room(const suite *s, const char *check, room r) {
    const path file = scene_path(s, check, NULL);
    FILE *out = workspace_create(&file);
    if (!out) {
        return file;
    }
    const char *elements = r.elements ? r.elements : ELEMENTS;
    expand(s, out, elements, strlen(elements));

    // How far the floor reaches to the north, east, south and west.
    int reach[SIDES];
    for (int turn = 0; turn < SIDES; turn++) {
        const int reaches[SIDES] = {r.ahead, r.aside, r.behind, r.aside};
        reach[((int)r.facing + turn) % SIDES] = reaches[turn];
    }
    static const int east[SIDES] = {0, 1, 0, -1}, south[SIDES] = {-1, 0, 1, 0};
    const int dx = east[r.facing], dy = south[r.facing];
    for (int y = -reach[MARK_NORTH] - 1; y <= reach[MARK_SOUTH] + 1; y++) {
        for (int x = -reach[MARK_WEST] - 1; x <= reach[MARK_EAST] + 1; x++) {
            fputc(room_cell(&r, x * dx + y * dy, x * dy - y * dx), out);
        }
        fputc('\n', out);
    }
    workspace_finish(out, &file);
    return file;
}

path scene_of_map(const suite *s, const char *check, const char *map) {
    const path file = scene_path(s, check, NULL);
    scene_write(s, &file, PLAIN_SCENE, PLAIN_MAP, map);
    return file;
}
