#include "lsp/rpc/outbox.h"

#include <stdlib.h>
#include <string.h>

enum { MESSAGE_TYPE_ERROR = 1 };

// False if there is no memory.
static bool send_message(outbox *out, json_t *message) {
    const bool is_whole = json_object_set_new(message, "jsonrpc", json_string("2.0")) == 0;
    char *body = is_whole ? json_dumps(message, JSON_COMPACT) : NULL;
    json_decref(message);
    if (!body) {
        return false;
    }
    fprintf(out->stream, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    fflush(out->stream);
    free(body);
    return true;
}

void outbox_reply(outbox *out, json_t *id, json_t *result) {
    if (!send_message(out, json_pack("{sO so}", "id", id, "result", result))) {
        outbox_refuse(out, id, RPC_INTERNAL_ERROR, json_string("out of memory"));
    }
}

void outbox_refuse(outbox *out, json_t *id, rpc_error code, json_t *message) {
    send_message(
        out, json_pack("{sO? s{si so}}", "id", id, "error", "code", (int)code, "message", message));
}

void outbox_notify(outbox *out, const char *method, json_t *params) {
    send_message(out, json_pack("{ss so}", "method", method, "params", params));
}

json_int_t outbox_request(outbox *out, const char *method, json_t *params) {
    out->latest_id++;
    send_message(
        out, json_pack("{sI ss so*}", "id", out->latest_id, "method", method, "params", params));
    return out->latest_id;
}

static void report(outbox *out, const char *method, json_t *message) {
    outbox_notify(out, method,
                  json_pack("{si so}", "type", MESSAGE_TYPE_ERROR, "message", message));
}

void outbox_show_error(outbox *out, json_t *message) {
    report(out, "window/showMessage", message);
}

void outbox_log_error(outbox *out, json_t *message) {
    report(out, "window/logMessage", message);
}
