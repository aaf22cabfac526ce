// The JSON-RPC messages that the server sends. Each call takes over the reference to its last
// argument, which may be the NULL that jansson's constructors return when memory runs out.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum rpc_error {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_INTERNAL_ERROR = -32603,
    RPC_SERVER_NOT_INITIALIZED = -32002,
    RPC_REQUEST_CANCELLED = -32800,
} rpc_error;

typedef struct outbox {
    FILE *stream; // its error flag tells whether a message was lost
    json_int_t latest_id;
} outbox;

void outbox_reply(outbox *out, json_t *id, json_t *result);
// `id` is NULL if it is not known.
void outbox_refuse(outbox *out, json_t *id, rpc_error code, json_t *message);
void outbox_notify(outbox *out, const char *method, json_t *params);
// Returns the id that the response will have. Here NULL means that there are no parameters.
json_int_t outbox_request(outbox *out, const char *method, json_t *params);

// A notification has no response, so its faults go to the user, or to the editor's log.
void outbox_show_error(outbox *out, json_t *message);
void outbox_log_error(outbox *out, json_t *message);
