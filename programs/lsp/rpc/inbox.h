// The JSON-RPC messages that have arrived and wait for their turn. Malformed ones are answered at
// once, and so is a waiting request that the client cancels. Neither reaches the server.
#pragma once

#include "lsp/rpc/framing.h"
#include "lsp/rpc/outbox.h"

typedef struct inbox {
    framer framer;
    json_t *queue; // an array; null stands for a request that was cancelled
    size_t next;
} inbox;

// Takes any part of the stream. False if there is no memory.
bool inbox_add(inbox *in, const char *bytes, size_t count, outbox *out);

// The next request, notification or response, which the caller owns. NULL if none is waiting.
json_t *inbox_take(inbox *in);

void inbox_release(inbox *in);

// The member's value if it is a string without NUL in it. Otherwise NULL.
const char *string_member(const json_t *object, const char *name);
