#include "scene/read/sounds.h"

#include "scene/read/choice.h"
#include "scene/read/search.h"

static bool check_contents(loader *l, place path, const file *f) {
    char start[12];
    const bool is_wave = span_ends_with_any_case(path.at, ".wav");
    if (f->info.size > LIMIT_FILE_BYTES) {
        file_reject_size(l, f, path);
        return false;
    }
    if (f->info.size >= sizeof start &&
        l->setting.reader->read(l->setting.reader->context, f->path, start, sizeof start) &&
        (is_wave ? memcmp(start + 8, "WAVE", 4) : memcmp(start, "OggS", 4)) == 0) {
        return true;
    }
    diagnose(&l->diag, RULE_VALUE_INVALID, path, "'%s' is not %s file", f->path,
             is_wave ? "a WAV" : "an Ogg");
    advise(&l->diag, "convert the sound: renaming a file does not");
    return false;
}

static sound_id remember(loader *l, const char *path) {
    cub_scene *scene = l->scene;
    for (uint32_t i = 0; i < scene->sound_count; i++) {
        if (strcmp(scene->sounds[i], path) == 0) {
            return i + 1;
        }
    }
    const char **sounds = arena_grow(&scene->memory, scene->sounds, &l->sound_capacity,
                                     scene->sound_count + 1, sizeof *sounds);
    if (!sounds) {
        return 0;
    }
    scene->sounds = sounds;
    sounds[scene->sound_count] = text_copy(&scene->memory, span_of(path));
    return ++scene->sound_count;
}

sound_id sounds_read(loader *l, place path) {
    if (!span_ends_with_any_case(path.at, ".wav") && !span_ends_with_any_case(path.at, ".ogg")) {
        diagnose(&l->diag, RULE_VALUE_INVALID, path, "a sound's name must end in .wav or .ogg");
        advise(&l->diag, "convert it to WAV or Ogg Vorbis");
        return 0;
    }
    file f;
    const bool found = search_for(l, path, RULE_VALUE_INVALID, &f) && check_contents(l, path, &f);
    return found ? remember(l, f.path) : 0;
}

// sound = "SOUND" occasion path
void sounds_read_occasion(loader *l, place value) {
    static const char *const names[OCCASION_COUNT] = {"start",  "step",  "hurt",   "death",
                                                      "locked", "empty", "secret", "finish"};
    span path = value.at;
    const place word = place_at(value, span_take_word(&path));
    const size_t c = choice_read(&l->diag, word, "occasion for a sound", names, OCCASION_COUNT);
    if (c == OCCASION_COUNT) {
        return;
    }
    if (l->occasion_given_at[c].source) {
        diagnose(&l->diag, RULE_ELEMENT_DUPLICATE, place_from_start(word),
                 "SOUND %s is already given", names[c]);
        cite(&l->diag, l->occasion_given_at[c], word);
        advise(&l->diag, "keep one of the two");
        return;
    }
    l->occasion_given_at[c] = word;
    l->scene->occasions[c] = sounds_read(l, place_at(value, span_trim(path)));
}
