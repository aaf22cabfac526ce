#include "format/parse/sounds.h"

#include "audio/sound_info.h"
#include "format/document/parse_notes.h"
#include "format/files/file_cache.h"
#include "format/files/path_search.h"
#include "format/parse/choice.h"

enum { MINUTE = 60 * 1000 }; // in milliseconds

// Long Ogg music is only sampled. Sharing one result would make a scene's findings depend on which
// scenes were checked before it.
enum { WHOLE, SAMPLED, SLOT_COUNT };

typedef struct cached_sound {
    bool is_known[SLOT_COUNT];
    sound_info info[SLOT_COUNT];
    uint64_t last_scene; // the latest scene that decodes it whole
    sound_id id;         // in that scene
} cached_sound;

static sound_id add_to_scene(loader *l, const char *path) {
    cub_scene *scene = l->scene;
    const char **sounds = arena_grow(&scene->memory, scene->sounds, &l->sound_capacity,
                                     scene->sound_count + 1, sizeof *sounds);
    if (!sounds) {
        return 0;
    }
    scene->sounds = sounds;
    sounds[scene->sound_count] = text_copy(&scene->memory, span_of(path));
    return ++scene->sound_count;
}

static cached_sound *cache_entry_for(loader *l, const file *f, cached_as kind) {
    cached_sound *c = file_cache_find(l->setting.files, f, kind);
    c = c ? c : file_cache_add(l->setting.files, f, kind, &(cached_sound){0}, sizeof *c);
    l->scratch->failed |= !c;
    return c;
}

// NULL if the file cannot be read.
static const sound_info *inspect(loader *l, const file *f, cached_sound *c, sound_parser *parse) {
    const size_t slot = parse == ogg_parse_start ? SAMPLED : WHOLE;
    if (!c->is_known[slot]) {
        c->is_known[slot] = sound_inspect(l->scratch, l->setting.reader, f->path,
                                          (size_t)f->info.size, parse, &c->info[slot]);
    }
    return c->is_known[slot] ? &c->info[slot] : NULL;
}

// For a file that does not start as its extension promises.
static void reject_format(loader *l, place path, const file *f, bool is_wav) {
    diag *d = &l->diag;
    char bytes[32];
    span start = {bytes, (size_t)MIN(f->info.size, sizeof bytes)};
    if (start.length == 0) {
        diagnose(d, RULE_VALUE_INVALID, path, "'%s' is empty", f->path);
        advise(d, "copy or export the sound again");
        return;
    }
    if (!l->setting.reader->read(l->setting.reader->context, f->path, bytes, start.length)) {
        start.length = 0;
    }
    if (span_starts_with(start, "version https://git-lfs")) {
        diagnose(d, RULE_VALUE_INVALID, path, "'%s' is a Git LFS pointer, not a sound", f->path);
        advise(d, "fetch the file itself, with git lfs pull");
        return;
    }
    diagnose(d, RULE_VALUE_INVALID, path, "'%s' is not %s file", f->path,
             is_wav ? "a WAV" : "an Ogg");
    const bool holds_wav = span_starts_with(start, "RIFF") &&
                           span_starts_with((span){bytes + 8, start.length >= 12 ? 4 : 0}, "WAVE");
    if (is_wav ? span_starts_with(start, "OggS") : holds_wav) {
        advise(d, "it is %s file: rename it to end in %s", is_wav ? "an Ogg" : "a WAV",
               is_wav ? ".ogg" : ".wav");
    } else {
        advise(d, "convert the sound: renaming a file does not");
    }
}

// False if none of it can be played.
static bool check_contents(loader *l, place path, const file *f, const sound_info *info,
                           bool is_wav) {
    if (!info) {
        file_reject(l, f, RULE_VALUE_INVALID, path);
        return false;
    }
    if (!info->has_signature) {
        reject_format(l, path, f, is_wav);
    } else if (info->fault[0]) {
        diagnose(&l->diag, RULE_SOUND_INVALID, path, "'%s' %s", f->path, info->fault);
        advise(&l->diag, "%s: export it again as %s",
               info->is_playable ? "only part of it plays" : "it is silent",
               is_wav ? "16-bit PCM" : "Ogg Vorbis");
    }
    return info->is_playable;
}

static bool check_duration(loader *l, place path, const file *f, uint64_t milliseconds) {
    const unsigned long long seconds = (milliseconds + 999) / 1000;
    if (milliseconds > LIMIT_SOUND_MINUTES * MINUTE) {
        diagnose(&l->diag, RULE_LIMIT, path, "'%s' lasts %llu:%02llu, but the limit is %d minutes",
                 f->path, seconds / 60, seconds % 60, LIMIT_SOUND_MINUTES);
    } else if (l->sound_milliseconds + milliseconds > LIMIT_SCENE_SOUND_MINUTES * MINUTE) {
        diagnose(
            &l->diag, RULE_LIMIT, path,
            "'%s' lasts %llu:%02llu, and takes the scene's sounds past the limit of %d minutes",
            f->path, seconds / 60, seconds % 60, LIMIT_SCENE_SOUND_MINUTES);
    } else {
        return true;
    }
    advise(&l->diag, "shorten it: only MUSIC may last any time");
    return false;
}

static void advise_on_extension(diag *d, span path) {
    static const struct {
        const char *other, *accepted; // two extensions for one format
    } synonyms[] = {{".opus", ".ogg"}, {".oga", ".ogg"}, {".ogv", ".ogg"}, {".wave", ".wav"}};
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (span_ends_with_any_case(path, synonyms[i].other)) {
            advise(d, "rename it to end in %s, which is the same format", synonyms[i].accepted);
            return;
        }
    }
    advise(d, "convert it to WAV or Ogg Vorbis");
}

bool sounds_find(loader *l, place path, file *found) {
    annotate_token(l, path, CUB_TOKEN_PATH);
    if (!span_ends_with_any_case(path.at, ".wav") && !span_ends_with_any_case(path.at, ".ogg")) {
        diagnose(&l->diag, RULE_VALUE_INVALID, path, "a sound's name must end in .wav or .ogg");
        advise_on_extension(&l->diag, path.at);
        return false;
    }
    if (!search_for(l, path, RULE_VALUE_INVALID, found)) {
        return false;
    }
    if (found->info.size > LIMIT_FILE_BYTES) {
        file_reject_size(l, found, path);
        return false;
    }
    return true;
}

static sound_id open_sound(loader *l, place path, const file *f, bool is_music) {
    const bool is_wav = span_ends_with_any_case(path.at, ".wav");
    cached_sound *c = cache_entry_for(l, f, is_wav ? CACHED_WAV : CACHED_OGG);
    if (!c) {
        return 0;
    }
    const bool is_long_music = is_music && f->info.size > OGG_SAMPLED_BYTES;
    const sound_info *info =
        inspect(l, f, c, is_wav ? wav_parse : (is_long_music ? ogg_parse_start : ogg_parse));
    if (!check_contents(l, path, f, info, is_wav)) {
        return 0;
    }
    if (is_music) {
        return add_to_scene(l, f->path);
    }
    if (c->last_scene != l->setting.files->scene) {
        if (!check_duration(l, path, f, info->milliseconds)) {
            return 0;
        }
        c->last_scene = l->setting.files->scene;
        c->id = add_to_scene(l, f->path);
        l->sound_milliseconds += info->milliseconds;
    }
    return c->id;
}

sound_id sounds_open(loader *l, place path, const file *f) {
    return open_sound(l, path, f, false);
}

sound_id sounds_read(loader *l, place path) {
    file f;
    return sounds_find(l, path, &f) ? sounds_open(l, path, &f) : 0;
}

sound_id sounds_read_music(loader *l, place path) {
    file f;
    return sounds_find(l, path, &f) ? open_sound(l, path, &f, true) : 0;
}

static const char *const cue_names[CUE_COUNT] = {"start",  "step",  "hurt",   "death",
                                                 "locked", "empty", "secret", "finish"};

size_t sounds_cue_named(span word) {
    size_t c = 0;
    while (c < CUE_COUNT && !span_equals(word, cue_names[c])) {
        c++;
    }
    return c;
}

// sound = "SOUND" occasion path
void sounds_read_cue(loader *l, place value) {
    span path = value.at;
    const place word = place_at(value, span_take_word(&path));
    const size_t c = choice_read(&l->diag, word, "occasion for a sound", cue_names, CUE_COUNT);
    if (c < CUE_COUNT) {
        annotate_token(l, word, CUB_TOKEN_KEYWORD);
        l->scene->cues[c] = sounds_read(l, place_at(value, span_trim(path)));
    }
}
