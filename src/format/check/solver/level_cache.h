// What is known of each level that an exit leads to. A level is read once for a whole batch,
// however many scenes lead to it.
#pragma once

#include "format/check/solver/level_graph.h"
#include "format/files/file_cache.h"

typedef struct level_exit {
    uint8_t character;
    struct level_summary *next;
} level_exit;

// The exits on a level's map that lead on.
typedef struct exit_list {
    level_exit *items;
    size_t count;
} exit_list;

typedef struct level_summary {
    const char *path;
    bool is_listed;         // it is one of the batch's own scenes
    bool is_later;          // one of those leads to it
    bool is_probably_later; // a misspelt `next` was meant to lead to it
    bool begins_episode;    // some level's list names it
    // The scenes of the batch whose reports speak of it as an episode, and of its opening.
    const struct level_summary *episode_reporter, *opening_reporter;

    // These are filled in by level_cache_read.
    bool is_read;
    const level_graph *graph; // NULL if it is too faulty to tell
    exit_list exits;
    const char *first_error;    // or NULL
    cub_finding first_error_at; // only its file, line and column
    kept_findings warnings, absent;
    bool finishes, has_ending; // these and the next are known only if the story is checked
    place opening_at;          // without its source; line 0 unless the level's own file has one

    // Its place in the list of a game's levels, while `game` is the cache's latest.
    uint64_t game;
    uint32_t index;
} level_summary;

// As far as the batch tells.
static inline bool level_is_first(const level_summary *level) {
    return !level->is_later && !level->is_probably_later;
}

// A batch has one for each choice of rules.
typedef struct level_cache {
    struct level_cache *next;
    levels rule_levels;
    bool prefers_working_directory;
    bool guesses;
    file_cache summaries;
    uint64_t game;  // counts the games that have been listed
    bool is_linked; // `is_listed` and `is_later` are known
} level_cache;

// These return NULL or false if memory runs out.

// The cache for the loader's rules.
level_cache *level_cache_of(loader *l);
// The summary for a path, which may not be read yet.
level_summary *level_cache_find(loader *l, level_cache *cache, const char *path);
bool level_cache_read(loader *l, level_cache *cache, level_summary *summary);
// Sets `begins_episode` for each level in the list of the loader's own scene.
void level_cache_mark_episodes(loader *l, level_cache *cache);
// The exits of the loader's own scene.
bool level_cache_list_exits(loader *l, level_cache *cache, arena *storage, exit_list *exits);
