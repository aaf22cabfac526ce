// Paths that begin `stock:`, which start from the assets that come with cub3D. Such a path becomes
// an ordinary one as soon as its file is found, so readers, watchers and callers see only those.
#pragma once

#include "base/string_builder.h"
#include "cub3d.h"

#define STOCK_PREFIX "stock:"

typedef struct stock {
    const cub_reader *reader;
    const char *given; // the caller's folder, or NULL to search the usual places
} stock;

static inline bool stock_is_named(span path) {
    return span_starts_with(path, STOCK_PREFIX);
}

// What follows the prefix.
span stock_relative_part(span path);

// Whether the path is absolute after its prefix, or has a `..`.
bool stock_is_left_by(span path);

// The stock's folder, ready for a name to be added, or NULL if it is nowhere.
const char *stock_folder(stock s, arena *storage);

// The ordinary path for a stock path. NULL if it leaves the stock, or if there is no stock.
const char *stock_expand(stock s, arena *storage, span path);

// A spelling of an ordinary path that cannot be taken for a stock path.
const char *stock_escape(arena *storage, const char *path);
