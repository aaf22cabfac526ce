// Which cells can be reached from where: a breadth-first search, which needs no recursion and
// finds the shortest way.
#pragma once

#include "scene/scene.h"

// What is known of a cell. Its mark has one of these, and perhaps the flag below.
typedef enum mark {
    MARK_BLOCKED,
    MARK_UNSEEN,
    MARK_APART, // the player cannot reach it
    MARK_PLAYER,
    MARK_REACHED, // plus the direction, from 0 to 3, of the step that reached it
} mark;

enum { MARK_KIND = 0x0F, MARK_REPORTED = 0x10, DIRECTION_COUNT = 4 };

typedef struct survey {
    arena *home;
    uint8_t *marks;                   // indexed as the grid's cells are
    ptrdiff_t steps[DIRECTION_COUNT]; // north, east, south, west
    int32_t *queue;
    size_t head, tail, capacity;
} survey;

// Marks every walkable cell as unseen. False if memory runs out.
bool survey_create(survey *s, arena *home, const cub_scene *scene);

// Marks an unseen cell as MARK_PLAYER or MARK_APART, and spreads to all that it is joined to.
void survey_spread(survey *s, ptrdiff_t start, mark kind);

static inline mark survey_mark(const survey *s, ptrdiff_t at) {
    return s->marks[at] & MARK_KIND;
}

// From a cell that the player can reach, the one before it on the shortest way there.
static inline ptrdiff_t survey_step_back(const survey *s, ptrdiff_t at) {
    return at - s->steps[survey_mark(s, at) - MARK_REACHED];
}

// The queue, for a search of another kind. Pushing does nothing if memory runs out.
void survey_push(survey *s, ptrdiff_t at);
bool survey_pop(survey *s, ptrdiff_t *at);
