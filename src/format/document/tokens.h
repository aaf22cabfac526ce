// The one note that every kind of document has. parse_notes.h has those of scenes and legends.
#pragma once

#include "format/loader.h"
#include "internal/document.h"

// Tokens must come in file order. Those of other files are ignored.
void annotate_token(loader *l, place where, cub_token_kind kind);
