#include "format/parse/textures.h"

#include <string.h>

#include "format/document/parse_notes.h"
#include "format/files/file_cache.h"
#include "format/files/path_search.h"
#include "format/files/texture_formats.h"
#include "image/color_key.h"
#include "image/minilibx.h"

// How a file's decoder is chosen.
typedef struct decoder_choice {
    image_format named; // what the extension says
    enum {
        BY_NAME,
        BY_NAME_OR_XPM, // XPM, unless the first bytes agree with the name
        BY_CONTENTS,
    } method;
} decoder_choice;

typedef struct cached_texture {
    image_format format; // as which it was decoded
    bool is_compared;    // with MiniLibX, which is done only if a rule asks
    decode_outcome outcome, minilibx;
    const char *true_format; // what the file's first bytes announce, or NULL
    image_format contents;   // the same, if it is one that we read
    texture_pixels pixels;   // without texels if it was only checked
    uint64_t last_scene;     // the latest scene whose pixels it counted towards
} cached_texture;

bool textures_is_path(span value) {
    return image_format_of_path(value) != IMAGE_UNKNOWN;
}

// Rules that take an XPM file by any name take it by the name "wall.jpg" too.
static decoder_choice choose_decoder(const loader *l, span path) {
    const image_format named = image_format_of_path(path);
    const bool takes_any_name = l->diag.levels.of[RULE_TEXTURE_EXTENSION] != CUB_ERROR;
    if (l->decodes_by_contents) {
        return (decoder_choice){named, BY_CONTENTS};
    }
    if (named == IMAGE_UNKNOWN || named == IMAGE_XPM) {
        return (decoder_choice){IMAGE_XPM, BY_NAME};
    }
    return (decoder_choice){named, takes_any_name && named != IMAGE_PNG ? BY_NAME_OR_XPM : BY_NAME};
}

// Every format but XPM announces itself, so a file that does not can only be XPM.
static image_format format_to_decode(decoder_choice choice, image_format contents) {
    if (choice.method == BY_NAME || (choice.named == contents && contents != IMAGE_UNKNOWN)) {
        return choice.named;
    }
    return choice.method == BY_CONTENTS && contents != IMAGE_UNKNOWN ? contents : IMAGE_XPM;
}

static void advise_on_extension(diag *d, span path) {
    span rest = path;
    const span word = span_take_word(&rest);
    if (textures_is_path(word)) {
        advise(d, "the whole rest of the line is the path: delete '%.*s'",
               SPAN_ARGS(span_trim(rest)));
    } else if (span_starts_with(path, "\"") || span_starts_with(path, "'")) {
        advise(d, "write the path without quotes");
    } else {
        advise(d, "name an %s file, with its extension", texture_formats_names(d).text);
    }
}

static bool has_capital_in_extension(span path) {
    const char *c = span_end(path) - 1;
    while (*c != '.' && *c == to_lower(*c)) {
        c--;
    }
    return *c != '.';
}

// False if the name is refused, so that the file need not be looked for.
static bool check_name(diag *d, place path, decoder_choice choice) {
    if (!textures_is_path(path.at)) {
        const bool is_error =
            diagnose(d, RULE_TEXTURE_EXTENSION, path, "the texture's name does not end in %s",
                     texture_formats_extensions(d).text);
        advise_on_extension(d, path.at);
        if (is_error) {
            return false;
        }
    } else if (has_capital_in_extension(path.at)) {
        diagnose(d, RULE_EXTENSION_CASE, path, "the extension is not in lower case");
        advise(d, "rename the file, and change this path to match");
    }
    if (choice.method == BY_NAME) {
        texture_formats_check(d, path, choice.named);
    }
    if (span_find(path.at, ' ').length > 0) {
        diagnose(d, RULE_PATH_SPACES, path, "the path has a space in it");
        advise(d, "rename the file or its folder, and change this path to match");
    }
    return true;
}

static bool wants_comparison(const loader *l, const cached_texture *t) {
    return t->format == IMAGE_XPM && !t->is_compared &&
           !diag_allows(&l->diag, RULE_TEXTURE_MINILIBX);
}

// A scene that already has an error will never be drawn, so only a document wants its pixels.
static bool decode(loader *l, place path, const file *f, decoder_choice choice,
                   cached_texture *out) {
    span bytes;
    if (!file_read(l, f, RULE_TEXTURE_UNREADABLE, path, &bytes)) {
        return false;
    }
    const bool keep = l->setting.keeps_pixels && (l->diag.errors == 0 || l->annotations);
    decoder d = {.storage = keep ? &l->scene->memory : NULL,
                 .scratch = l->scratch,
                 .pixels_allowed = LIMIT_SCENE_PIXELS - l->pixels};
    out->contents = image_format_of_contents(bytes);
    out->format = format_to_decode(choice, out->contents);
    const bool decoded = image_codecs[out->format].decode(&d, bytes);
    out->outcome = d.outcome;
    out->true_format = decoder_guess_format(bytes);
    decoder minilibx = {.scratch = l->scratch};
    out->is_compared = wants_comparison(l, out);
    if (decoded && out->is_compared) {
        minilibx_agrees(&minilibx, bytes);
    }
    out->minilibx = minilibx.outcome;
    file_release(l, bytes);
    out->pixels = (texture_pixels){.picture = decoded ? d.picture : (image){0}};
    const bool had_memory =
        d.outcome.result != DECODE_NO_MEMORY && minilibx.outcome.result != DECODE_NO_MEMORY;
    l->scratch->failed |= !had_memory;
    return had_memory;
}

static bool check_size(loader *l, place path, uint32_t width, uint32_t height) {
    if (MAX(width, height) > LIMIT_TEXTURE_SIDE) {
        diagnose(&l->diag, RULE_LIMIT, path,
                 "the texture is %u by %u, but the limit is %d pixels a side", width, height,
                 LIMIT_TEXTURE_SIDE);
    } else if ((uint64_t)width * height > LIMIT_SCENE_PIXELS - l->pixels) {
        diagnose(&l->diag, RULE_LIMIT, path,
                 "this texture, %u by %u, takes the scene past the limit of %d million pixels",
                 width, height, LIMIT_SCENE_PIXELS / 1000000);
    } else {
        return true;
    }
    advise(&l->diag, "scale it down");
    return false;
}

static void report_outcome(diag *d, rule r, place path, const char *name, const decode_outcome *o) {
    if (o->line > 0) {
        diagnose(d, r, path, "'%s', line %u: %s", name, o->line, o->message);
    } else {
        diagnose(d, r, path, "'%s': %s", name, o->message);
    }
    advise(d, "%s", o->help);
}

static void reject_contents(diag *d, place path, const char *name, const cached_texture *t) {
    const char *promised = image_codecs[t->format].name;
    if (t->true_format && strcmp(t->true_format, promised) != 0) {
        diagnose(d, RULE_TEXTURE_INVALID, path, "'%s' is not %s: it is %s %s file", name, promised,
                 decoder_format_article(t->true_format), t->true_format);
        if (texture_formats_allow(d, t->contents)) {
            advise(d, "rename it to end in %s, or ", image_codecs[t->contents].extensions[0]);
        }
        advise(d, "convert the picture to %s", promised);
        return;
    }
    report_outcome(d, RULE_TEXTURE_INVALID, path, name, &t->outcome);
    if (t->outcome.help[0] == '\0') {
        advise(d, "repair the file, or export the picture as %s again", promised);
    }
}

// For a file whose format was not known until it had been read.
static void check_contents(diag *d, place path, image_format named, image_format format) {
    if (named != IMAGE_UNKNOWN && named != format) {
        const image_codec *codec = &image_codecs[format];
        diagnose(d, RULE_TEXTURE_EXTENSION, path, "despite its name, the texture is read as %s",
                 codec->name);
        advise(d, "rename it to end in %s, and change this path to match", codec->extensions[0]);
    }
    texture_formats_check(d, path, format);
}

// NULL if the file cannot be read, or is too large. That is not remembered: another scene may have
// room for it.
static cached_texture *find_or_decode(loader *l, place path, const file *f, decoder_choice choice) {
    cached_texture fresh = {0};
    const cached_as kind = CACHED_TEXTURE + choice.method * (IMAGE_UNKNOWN + 1) + choice.named;
    cached_texture *t = file_cache_find(l->setting.files, f, kind);
    if (t && !wants_comparison(l, t)) {
        return t;
    }
    if (!decode(l, path, f, choice, &fresh) ||
        !check_size(l, path, fresh.outcome.width, fresh.outcome.height)) {
        return NULL;
    }
    if (t) {
        *t = fresh; // a checker's earlier scene had other rules
        return t;
    }
    t = file_cache_add(l->setting.files, f, kind, &fresh, sizeof fresh);
    l->scratch->failed |= !t;
    return t;
}

bool textures_find(loader *l, place path, file *found) {
    annotate_token(l, path, CUB_TOKEN_PATH);
    return check_name(&l->diag, path, choose_decoder(l, path.at)) &&
           search_for(l, path, RULE_TEXTURE_UNREADABLE, found);
}

texture_file textures_open(loader *l, place path, const file *f) {
    const texture_file none = {.path = path};
    const decoder_choice choice = choose_decoder(l, path.at);
    cached_texture *t = find_or_decode(l, path, f, choice);
    if (!t || (t->last_scene != l->setting.files->scene &&
               !check_size(l, path, t->outcome.width, t->outcome.height))) {
        return none;
    }
    if (t->outcome.result != DECODE_OK) {
        reject_contents(&l->diag, path, f->path, t);
        return none;
    }
    if (choice.method != BY_NAME) {
        check_contents(&l->diag, path, choice.named, t->format);
    }
    if (t->minilibx.result != DECODE_OK) {
        report_outcome(&l->diag, RULE_TEXTURE_MINILIBX, path, f->path, &t->minilibx);
    }
    if (t->last_scene != l->setting.files->scene) {
        t->last_scene = l->setting.files->scene;
        l->pixels += (uint64_t)t->outcome.width * t->outcome.height;
    }
    // The cache's pixels are the first scene's, which a level that is only checked may outlive.
    const bool has_pixels = l->setting.keeps_pixels && t->pixels.picture.texels;
    return (texture_file){path, t->outcome.width, t->outcome.height,
                          has_pixels ? &t->pixels : NULL};
}

texture_file textures_read(loader *l, place path) {
    file f;
    return textures_find(l, path, &f) ? textures_open(l, path, &f) : (texture_file){.path = path};
}

void textures_apply_color_key(loader *l, texture_file *f, uint32_t key) {
    if (!check_size(l, f->path, f->width, f->height)) {
        return;
    }
    l->pixels += (uint64_t)f->width * f->height; // for the copy
    texture_pixels *copy = f->pixels ? arena_alloc_zeroed(l->scratch, 1, sizeof *copy) : NULL;
    if (copy && color_key_apply(&copy->picture, &l->scene->memory, &f->pixels->picture, key)) {
        f->pixels = copy;
    }
}

static animation split(arena *storage, texture_pixels *pixels, uint32_t frames, uint32_t fps) {
    animation *made = frames == 1 ? &pixels->whole : &pixels->latest_split;
    if (made->count != frames && !animation_create(made, storage, &pixels->picture, frames, 0)) {
        return (animation){0};
    }
    return (animation){made->frames, frames, fps};
}

animation textures_split_frames(loader *l, const texture_file *strip, uint32_t frames,
                                uint32_t fps) {
    const animation r = {0};
    if (strip->width % frames != 0) {
        diagnose(&l->diag, RULE_VALUE_INVALID, strip->path,
                 "the picture is %u pixels wide, which does not divide into %u frames",
                 strip->width, frames);
        advise(&l->diag, "an animation is a row of pictures of one width, side by side");
        return r;
    }
    // Frames have mipmaps of their own, so each split of a sprite sheet counts towards the limit.
    if (frames > 1) {
        if (!check_size(l, strip->path, strip->width, strip->height)) {
            return r;
        }
        l->pixels += (uint64_t)strip->width * strip->height;
        l->scene->is_animated = true;
    }
    return strip->pixels ? split(&l->scene->memory, strip->pixels, frames, fps) : r;
}
