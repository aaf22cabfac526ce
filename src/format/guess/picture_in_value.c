#include "format/guess/picture_in_value.h"

#include <string.h>

#include "base/path.h"
#include "format/files/path_search.h"
#include "format/parse/textures.h"
#include "image/color_key.h"
#include "image/xpm_color.h"

enum { MAX_DROPPED_FOLDERS = 8, MAX_FRAMES = 256, FPS = 8 };

span pictures_first_path(span value) {
    span rest = value;
    span word = span_take_word(&rest);
    const span first = word;
    while (word.length > 0) {
        span bare = word;
        while (bare.length > 0 && strchr("\"',;", span_end(bare)[-1])) {
            bare.length--;
        }
        if (textures_is_path(bare)) {
            return span_between(first.start, span_end(bare));
        }
        word = span_take_word(&rest);
    }
    return first;
}

span pictures_after_first(span value) {
    span rest = span_between(span_end(pictures_first_path(value)), span_end(value));
    while (rest.length > 0 && !is_blank(*rest.start)) {
        span_take(&rest, 1);
    }
    return span_trim(rest);
}

static span with_slashes(loader *l, span path) {
    while (span_take_char(&path, '"') || span_take_char(&path, '\'')) {
    }
    text slashed = {.storage = l->scratch};
    while (path.length > 0) {
        text_add(&slashed, span_take_field(&path, '\\'));
        text_add(&slashed, span_of(path.length > 0 ? "/" : ""));
    }
    return text_span(&slashed);
}

static bool has_stem(const char *path, span typed) {
    span name = path_name(span_of(path));
    typed = path_name(typed);
    const span stem = span_take_field(&name, '.');
    const span wanted = span_take_field(&typed, '.');
    return stem.length == wanted.length && memcmp(stem.start, wanted.start, stem.length) == 0;
}

// A shorter name comes first, so that 2.xpm is before 10.xpm.
static void keep_first_image(void *context, const char *name) {
    text *best = context;
    const size_t length = strlen(name);
    const bool is_earlier = best->length == 0 || length < best->length ||
                            (length == best->length && strcmp(name, best->bytes) < 0);
    if (is_earlier && *name != '.' && textures_is_path(span_of(name))) {
        text_cut(best, 0);
        text_add(best, span_of(name));
    }
}

// A folder holds the frames of an animation.
static const char *first_image_in(loader *l, const char *folder) {
    const cub_reader *reader = l->setting.reader;
    text name = {.storage = l->scratch};
    if (reader->list) {
        reader->list(reader->context, folder, keep_first_image, &name);
    }
    text path = {.storage = l->scratch};
    text_add_format(&path, "%s%s%s", folder, span_ends_with(span_of(folder), "/") ? "" : "/",
                    text_string(&name));
    return name.length > 0 ? text_string(&path) : NULL;
}

// A path that worked on its author's machine may start with folders that are not here.
static const char *locate(loader *l, place path) {
    file f;
    if (search_for(l, path, RULE_TEXTURE_UNREADABLE, &f) || (f.path && has_stem(f.path, path.at))) {
        return f.path; // the second has another extension
    }
    if (search_for_folder(l, path, &f)) {
        return first_image_in(l, f.path);
    }
    for (int i = 0; i < MAX_DROPPED_FOLDERS && span_has_any(path.at, "/"); i++) {
        span_take_field(&path.at, '/');
        if (search_finds(l, path) && search_for(l, path, RULE_TEXTURE_UNREADABLE, &f)) {
            return f.path;
        }
    }
    return NULL;
}

// A picture that is only tried gives no finding. The caller puts the result back in `l->diag`.
static diag mute(loader *l) {
    const diag before = l->diag;
    l->diag.report = NULL;
    l->diag.errors = 0;
    l->diag.levels.of[RULE_TEXTURE_EXTENSION] = CUB_ALLOW;
    return before;
}

picture pictures_find(loader *l, place value) {
    picture found = {.named_at = value};
    const span typed = pictures_first_path(value.at);
    if (typed.length == 0 || typed.length >= LIMIT_PATH_BYTES) {
        return found;
    }
    const diag before = mute(l);
    // Findings are located within a line, so each path that is tried is a line of its own.
    const span slashed = with_slashes(l, typed);
    const char *path =
        slashed.length > 0 ? locate(l, (place){value.source, {slashed, 1}, slashed}) : NULL;
    if (path) {
        const source working_directory = {"", .is_legend = true};
        const span name = span_of(path);
        l->decodes_by_contents = true;
        const texture_file f = textures_read(l, (place){&working_directory, {name, 1}, name});
        l->decodes_by_contents = false;
        found.animation = textures_split_frames(l, &f, 1, 0);
        found.path = found.animation.frames ? path : NULL;
    }
    l->diag = before;
    return found;
}

bool pictures_is_cut_out(const picture *p) {
    const texture *t = p->animation.frames[0];
    uint32_t key;
    return !t->is_opaque || (color_key_detect(t->levels, &key) && color_key_is_customary(key));
}

// Past the limit on a scene's pixels, the picture stays as it is.
static void remake(loader *l, picture *p, bool applies_key, uint32_t frames) {
    const diag before = mute(l);
    texture_pixels pixels = {.picture = p->animation.frames[0]->levels[0]};
    texture_file sheet = {p->named_at, pixels.picture.width, pixels.picture.height, &pixels};
    if (applies_key) {
        textures_apply_color_key(l, &sheet, p->color_key);
    }
    const animation made = textures_split_frames(l, &sheet, frames, FPS);
    p->animation = made.frames ? made : p->animation;
    l->diag = before;
}

void pictures_apply_color_key(loader *l, picture *p) {
    const texture *t = p->animation.frames[0];
    p->has_color_key = t->is_opaque && color_key_detect(t->levels, &p->color_key);
    if (p->has_color_key) {
        remake(l, p, true, 1);
    }
}

void pictures_split_frames(loader *l, picture *p, uint32_t fewest) {
    const image sheet = p->animation.frames[0]->levels[0];
    const uint32_t frames = sheet.width / sheet.height;
    if (sheet.width % sheet.height == 0 && frames >= fewest && frames <= MAX_FRAMES) {
        remake(l, p, false, frames);
    }
}

// Takes the next decimal or 0x number, wherever it starts.
static bool take_channel(span *s, uint32_t *channel) {
    while (s->length > 0 && !is_digit(*s->start)) {
        span_take(s, 1);
    }
    if (span_starts_with(*s, "0x")) {
        span_take(s, 2);
        return span_hex_to_u32(span_take(s, 2), channel);
    }
    return span_to_u32(span_take_digits(s), channel);
}

bool pictures_find_color(span value, uint32_t *color) {
    span rest = value;
    const span word = span_take_word(&rest);
    if (span_starts_with(word, "0x") && word.length == 8) {
        return span_hex_to_u32((span){word.start + 2, 6}, color);
    }
    if (xpm_color_parse(word, color)) {
        *color &= TEXEL_COLOR;
        return true;
    }
    if (span_has_any(word, "/") || textures_is_path(word)) {
        return false;
    }
    *color = 0;
    for (int i = 0; i < 3; i++) {
        uint32_t channel;
        if (!take_channel(&value, &channel)) {
            return false;
        }
        *color = *color << 8 | MIN(channel, 255);
    }
    return true;
}
