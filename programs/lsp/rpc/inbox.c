#include "lsp/rpc/inbox.h"

#include <string.h>

enum { ESCAPE_SIZE = sizeof "\\uD800" - 1 };

const char *string_member(const json_t *object, const char *name) {
    const json_t *member = json_object_get(object, name);
    const char *value = json_string_value(member);
    return value && strlen(value) == json_string_length(member) ? value : NULL;
}

// `digits` are those that may follow the D: they tell a high surrogate from a low one.
static bool is_surrogate(const char *at, const char *end, const char *digits) {
    return end - at >= ESCAPE_SIZE && at[0] == '\\' && at[1] == 'u' &&
           (at[2] == 'd' || at[2] == 'D') && at[3] != '\0' && strchr(digits, at[3]);
}

// An editor's text may hold half of a UTF-16 pair, which jansson refuses. U+FFFD has the same
// length, so the positions of later edits stay right.
static void replace_lone_surrogates(char *at, const char *end) {
    while (end - at >= ESCAPE_SIZE && (at = memchr(at, '\\', (size_t)(end - at) - 1))) {
        if (is_surrogate(at, end, "89abAB") && is_surrogate(at + ESCAPE_SIZE, end, "cdefCDEF")) {
            at += ESCAPE_SIZE;
        } else if (is_surrogate(at, end, "89abcdefABCDEF")) {
            memset(at + 2, 'F', 3);
            at[5] = 'D';
        }
        at += 2;
    }
}

static bool is_id(const json_t *id) {
    return json_is_integer(id) || json_is_string(id);
}

// NULL if it is a request, a notification or a response.
static const char *fault_of(const json_t *message) {
    const char *version = string_member(message, "jsonrpc");
    const json_t *id = json_object_get(message, "id");
    if (!json_is_object(message)) {
        return "a message must be one JSON object";
    }
    if (!version || strcmp(version, "2.0") != 0) {
        return "'jsonrpc' must be \"2.0\"";
    }
    if (id && !json_object_get(message, "method") &&
        (json_object_get(message, "result") || json_object_get(message, "error"))) {
        return NULL;
    }
    if (!string_member(message, "method")) {
        return "'method' must be a string";
    }
    return id && !is_id(id) ? "'id' must be an integer or a string" : NULL;
}

// A request that is no longer waiting has had its answer.
static void cancel(inbox *in, json_t *id, outbox *out) {
    for (size_t i = in->next; i < json_array_size(in->queue); i++) {
        const json_t *waiting = json_array_get(in->queue, i);
        if (json_object_get(waiting, "method") && json_equal(json_object_get(waiting, "id"), id)) {
            outbox_refuse(out, id, RPC_REQUEST_CANCELLED, json_string("the request was cancelled"));
            json_array_set_new(in->queue, i, json_null());
            return;
        }
    }
}

static bool add_body(inbox *in, frame f, outbox *out) {
    replace_lone_surrogates(f.body, f.body + f.size);
    json_error_t error;
    json_t *message = json_loadb(f.body, f.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (!message) {
        // The text may quote bytes that are not UTF-8.
        json_t *cause = json_sprintf("the message is not JSON: %s", error.text);
        outbox_refuse(out, NULL, RPC_PARSE_ERROR,
                      cause ? cause : json_string("the message is not JSON in UTF-8"));
        return true;
    }
    const char *fault = fault_of(message);
    const char *method = string_member(message, "method");
    json_t *id = json_object_get(message, "id");
    if (fault) {
        outbox_refuse(out, is_id(id) ? id : NULL, RPC_INVALID_REQUEST, json_string(fault));
    } else if (!id && strcmp(method, "$/cancelRequest") == 0) {
        cancel(in, json_object_get(json_object_get(message, "params"), "id"), out);
    } else {
        in->queue = in->queue ? in->queue : json_array();
        return json_array_append_new(in->queue, message) == 0;
    }
    json_decref(message);
    return true;
}

bool inbox_add(inbox *in, const char *bytes, size_t count, outbox *out) {
    bool has_memory = framer_add(&in->framer, bytes, count);
    for (frame f; has_memory && (f = framer_take(&in->framer)).kind != FRAME_INCOMPLETE;) {
        if (f.kind == FRAME_BODY) {
            has_memory = add_body(in, f, out);
        } else if (f.kind == FRAME_TOO_LARGE) {
            outbox_refuse(
                out, NULL, RPC_INVALID_REQUEST,
                json_sprintf("the message is larger than the limit of %d MiB", MAX_MESSAGE_MIB));
        } else {
            outbox_refuse(
                out, NULL, RPC_PARSE_ERROR,
                json_string("a message must begin with a header that has Content-Length"));
        }
    }
    return has_memory;
}

json_t *inbox_take(inbox *in) {
    while (in->next < json_array_size(in->queue)) {
        json_t *message = json_array_get(in->queue, in->next++);
        if (!json_is_null(message)) {
            return json_incref(message);
        }
    }
    json_array_clear(in->queue);
    in->next = 0;
    return NULL;
}

void inbox_release(inbox *in) {
    framer_release(&in->framer);
    json_decref(in->queue);
    *in = (inbox){0};
}
