#include "format/parse/story.h"

#include "format/check/missing_glyphs.h"
#include "format/document/parse_notes.h"
#include "format/files/normalize_path.h"
#include "format/files/path_search.h"
#include "format/parse/elements.h"

// game = "GAME" words
void story_read_name(loader *l, place value) {
    l->scene->story.game_name = elements_read_free_text(l, value);
    glyphs_check_words(&l->diag, value, "the game's name");
}

// Returns the whole text so far.
static const char *add_paragraph(loader *l, text *whole, place value, const char *what) {
    const span words = elements_take_words(l, value);
    const size_t before = whole->length;
    const bool may_fit = before + words.length <= LIMIT_STORY_BYTES;
    if (may_fit) {
        whole->storage = &l->scene->memory;
        text_add_repeated(whole, '\n', before > 0);
        text_add_printable(whole, words);
    }
    if (may_fit && whole->length <= LIMIT_STORY_BYTES) {
        glyphs_check_words(&l->diag, value, what);
    } else {
        diagnose(&l->diag, RULE_LIMIT, value, "this takes %s past the limit of %d bytes", what,
                 LIMIT_STORY_BYTES);
        advise(&l->diag, "shorten it, or tell some of it in hints and signs");
    }
    return text_string(whole);
}

static void note_paragraph(place *first, place value) {
    if (!first->source || (first->source->is_legend && !value.source->is_legend)) {
        span rest = value.line.text;
        *first = place_at(value, span_take_word(&rest));
    }
}

// opening = "OPENING" words
void story_read_opening(loader *l, place value) {
    note_paragraph(&l->opening_given_at, value);
    l->scene->story.opening = add_paragraph(l, &l->opening, value, "the opening");
}

// ending = "ENDING" words
void story_read_ending(loader *l, place value) {
    note_paragraph(&l->ending_given_at, value);
    l->scene->story.ending = add_paragraph(l, &l->ending, value, "the ending");
}

static bool is_listed(loader *l, const file *level, place path) {
    const story *s = &l->scene->story;
    for (uint32_t i = 0; i < s->episode_count; i++) {
        const file other = file_inspect(l, s->episodes[i].path);
        if (file_is_same(level, &other)) {
            diagnose(&l->diag, RULE_ELEMENT_DUPLICATE, path,
                     "an episode already begins with this level");
            cite(&l->diag, l->episode_given_at[i], path);
            advise(&l->diag, "keep one of the two");
            return true;
        }
    }
    return false;
}

static void add_episode(loader *l, place path, const char *title) {
    story *s = &l->scene->story;
    if (s->episode_count == LIMIT_EPISODES) {
        diagnose(&l->diag, RULE_LIMIT, path, "the limit on a game's episodes is %d",
                 LIMIT_EPISODES);
        advise(&l->diag, "join some of them by their exits, or split the game in two");
        return;
    }
    file level;
    if (!search_for(l, path, RULE_VALUE_INVALID, &level) || is_listed(l, &level, path)) {
        return;
    }
    arena *memory = &l->scene->memory;
    s->episodes = s->episodes ? s->episodes : arena_alloc(memory, LIMIT_EPISODES, sizeof(episode));
    if (s->episodes) {
        l->episode_given_at[s->episode_count] = path;
        s->episodes[s->episode_count++] = (episode){title, short_path(l, memory, level.path)};
    }
}

// episode = "EPISODE" (word | '"' anything but '"' '"') words
void story_read_episode(loader *l, place value) {
    span rest = value.at;
    const bool is_quoted = span_take_char(&rest, '"');
    const place path =
        place_at(value, is_quoted ? span_take_field(&rest, '"') : span_take_word(&rest));
    const place title = place_at(value, span_trim(rest));
    if (!span_ends_with(path.at, ".cub") || title.at.length == 0) {
        diagnose(&l->diag, RULE_VALUE_INVALID, value,
                 "EPISODE takes the path of a level, which ends in .cub, and then a title");
        advise(&l->diag, "write EPISODE %s, with double quotes round a path that has spaces",
               element_table[ELEMENT_EPISODE].example);
        return;
    }
    annotate_token(l, path, CUB_TOKEN_PATH);
    add_episode(l, path, elements_read_free_text(l, title));
    glyphs_check_words(&l->diag, title, "the episode's title");
}
