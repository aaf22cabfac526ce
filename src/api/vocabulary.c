// The calls that list the words of the format.
#include "base/difficulty_names.h"
#include "demo/keywords.h"
#include "format/parse/elements.h"
#include "format/parse/layers.h"
#include "format/parse/properties.h"
#include "image/formats.h"
#include "internal/document.h"

// The parser keeps these lists to itself. A test compares them with the advice that it gives.
static const char *const occasions[] = {"start", "step",   "hurt",   "death", "locked",
                                        "empty", "secret", "finish", NULL};
static const char *const motions[] = {"slide", "rise", "split", NULL};
static const char *const ceilings[] = {"sky", NULL};

cub_path_kind cub_path_kind_of(const char *path) {
    static const struct {
        const char *extension;
        cub_path_kind kind;
    } kinds[] = {{".cub", CUB_PATH_SCENE}, {".legend", CUB_PATH_LEGEND}, {".demo", CUB_PATH_DEMO},
                 {".save", CUB_PATH_SAVE}, {".wav", CUB_PATH_SOUND},     {".ogg", CUB_PATH_SOUND}};
    const span name = span_of(path);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (span_ends_with_any_case(name, kinds[i].extension)) {
            return kinds[i].kind;
        }
    }
    return image_format_of_path(name) != IMAGE_UNKNOWN ? CUB_PATH_TEXTURE : CUB_PATH_OTHER;
}

// A value may name the kind of file that its example does.
static cub_word word_of(const char *name, const char *example) {
    return (cub_word){name, example, .path = example ? cub_path_kind_of(example) : CUB_PATH_OTHER};
}

// The kinds that a TILE line can name are numbered from 0. TILE_KIND_COUNT after the last.
static tile_kind kind_at(size_t index) {
    tile_kind kind = 0;
    while (kind < TILE_KIND_COUNT && (!tile_kind_name(kind) || index-- > 0)) {
        kind++;
    }
    return kind;
}

cub_word cub_vocabulary_element(size_t index) {
    if (index >= ELEMENT_COUNT) {
        return (cub_word){0};
    }
    const element *e = &element_table[index];
    cub_word word = word_of(e->identifier, e->example);
    word.is_required = index < REQUIRED_ELEMENTS;
    word.may_repeat = index >= REPEATABLE_ELEMENTS;
    if (index == ELEMENT_F || index == ELEMENT_C) {
        word.path = CUB_PATH_TEXTURE;
    } else if (index == ELEMENT_SOUND) {
        word.choices = occasions;
    } else if (index == ELEMENT_EPISODE) {
        word.path = CUB_PATH_SCENE;
    } else if (index == ELEMENT_TILE) {
        word.path = CUB_PATH_OTHER;
    }
    return word;
}

cub_word cub_vocabulary_layer(size_t index) {
    return index < LAYER_COUNT ? word_of(layer_names[index], "0.25") : (cub_word){0};
}

cub_word cub_vocabulary_kind(size_t index) {
    const tile_kind kind = kind_at(index);
    return (cub_word){.name = kind < TILE_KIND_COUNT ? tile_kind_name(kind) : NULL};
}

cub_word cub_vocabulary_property(size_t index) {
    const property *p = property_at(index);
    if (!p) {
        return (cub_word){0};
    }
    cub_word word = word_of(p->name, p->example);
    if (span_equals(span_of(p->name), "ceiling")) {
        word.path = CUB_PATH_TEXTURE;
        word.choices = ceilings;
    } else if (span_equals(span_of(p->name), "opens")) {
        word.choices = motions;
    }
    for (size_t i = 0; kind_at(i) < TILE_KIND_COUNT; i++) {
        word.kinds |= p->kinds & KIND(kind_at(i)) ? 1U << i : 0;
    }
    return word;
}

cub_word cub_vocabulary_demo_keyword(size_t index) {
    static const char *const examples[KEYWORD_COUNT] = {
        [KEYWORD_ALLOW] = "crlf",
        [KEYWORD_WARN] = "demo-differs",
        [KEYWORD_DENY] = "warnings",
        [KEYWORD_RULES] = "strict",
        [KEYWORD_DIFFICULTY] = "hard",
        [KEYWORD_LEGEND] = "foundry.legend",
        [KEYWORD_FROM] = "start.save",
        [KEYWORD_SCENE] = "maze.cub",
        [KEYWORD_SCENE_HASH] = "0123456789abcdef",
        [KEYWORD_HASH] = "0123456789abcdef",
    };
    if (index == KEYWORD_COUNT) {
        return word_of(DEMO_SIGNATURE, "2");
    }
    if (index > KEYWORD_COUNT) {
        return (cub_word){0};
    }
    cub_word word = word_of(keyword_names[index], examples[index]);
    word.choices = index == KEYWORD_DIFFICULTY ? difficulty_names : NULL;
    return word;
}

cub_word cub_vocabulary_demo_input(size_t index) {
    const input_word *input = input_word_at(index);
    return input ? word_of(input->name, input->button ? NULL : "0.25") : (cub_word){0};
}
