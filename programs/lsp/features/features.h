// The requests about an open file. Each is a row of a table, and a function in a file of its own.
#pragma once

#include "lsp/workspace/workspace.h"

#define ACTION_QUICK_FIX "quickfix"
#define ACTION_FIX_ALL "source.fixAll"

typedef struct query {
    open_file *file; // its document is up to date
    const json_t *params;
    cub_extent at;  // the request's position or range; otherwise the whole text
    uint32_t color; // the request's, as 0xRRGGBB
    bool shows_markdown, shows_pictures;
} query;

typedef struct feature {
    const char *method;
    enum { TAKES_FILE, TAKES_POSITION, TAKES_RANGE, TAKES_RANGE_AND_COLOR } takes;
    json_t *(*answer)(const query *q); // NULL if there is no memory
} feature;

// NULL if there is none.
const feature *feature_named(const char *method);

// Fills in what the feature takes. Returns what is wrong with the parameters, or NULL.
const char *query_read(query *q, const feature *f);

json_t *code_actions(const query *q);
json_t *color_presentations(const query *q);
json_t *completions(const query *q);
json_t *definition(const query *q);
json_t *document_colors(const query *q);
json_t *hover(const query *q);
json_t *references(const query *q);
json_t *semantic_tokens(const query *q);

// The SemanticTokensLegend.
json_t *semantic_tokens_legend(void);
