// Writes the text of a hover, as Markdown or as plain text.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct markup {
    bool is_markdown;
    FILE *stream; // for text that needs no escaping
    char *bytes;
    size_t size;
} markup;

// False if there is no memory. It must not move until it is finished.
bool markup_begin(markup *m, bool is_markdown);

// The MarkupContent, or JSON's null if nothing was written. NULL if there is no memory.
json_t *markup_finish(markup *m);

// Starts a paragraph.
void markup_paragraph(markup *m);

// Our own sentences.
void markup_prose(markup *m, const char *text);

// A user's text, which may hold any bytes. In Markdown it is a code span, where nothing is a link.
void markup_code(markup *m, const char *text);
