#include "lsp/session.h"

#include "lsp/features/diagnostics.h"
#include "lsp/features/features.h"
#include "lsp/workspace/sync.h"

#include <string.h>

bool session_init(session *s, const cub_scene_options *options, FILE *output) {
    *s = (session){.out.stream = output, .initial = {options->rules, .pictures = true}};
    return workspace_init(&s->workspace, options);
}

void session_release(session *s) {
    workspace_release(&s->workspace);
    inbox_release(&s->in);
}

void session_refresh(session *s) {
    workspace *w = &s->workspace;
    if (s->phase != SESSION_RUNNING) {
        return;
    }
    if (w->files && w->files->is_stale) {
        workspace_poll_disk(w, false);
    }
    bool has_changed_others = false;
    for (open_file *file = w->files; file; file = file->next) {
        if (file->is_stale) {
            has_changed_others |= !file->is_edited;
            diagnostics_update(file);
            s->must_publish = true;
        }
    }
    if (s->must_publish) {
        diagnostics_publish(w, &s->out);
        s->must_publish = false;
    }
    // A legend decides the colours of a map, but the client only knows that the legend changed.
    if (has_changed_others && s->client.refreshes_tokens) {
        outbox_request(&s->out, "workspace/semanticTokens/refresh", NULL);
    }
}

// ---- Settings -----------------------------------------------------------------------------------

static void apply_settings(session *s, const json_t *given) {
    s->settings_request = 0;
    s->settings = settings_read(given, s->initial, &s->out);
    if (s->settings.rules != s->workspace.options.rules) {
        s->workspace.options.rules = s->settings.rules;
        workspace_invalidate(&s->workspace);
    }
}

static void ask_for_settings(session *s) {
    if (s->client.answers_configuration) {
        s->settings_request =
            outbox_request(&s->out, "workspace/configuration",
                           json_pack("{s[{ss}]}", "items", "section", SETTINGS_SECTION));
    }
}

// Some clients send the settings, and others only say that they have changed.
static void change_settings(session *s, const json_t *given) {
    if (json_object_get(given, SETTINGS_SECTION) || !s->client.answers_configuration) {
        apply_settings(s, given);
    } else {
        ask_for_settings(s);
    }
}

static void handle_response(session *s, const json_t *id, const json_t *result) {
    if (s->settings_request != 0 && json_integer_value(id) == s->settings_request && result) {
        apply_settings(s, json_array_get(result, 0));
    }
}

// ---- Notifications ------------------------------------------------------------------------------

static void finish_initializing(session *s) {
    if (s->client.registers_configuration) {
        outbox_request(&s->out, "client/registerCapability",
                       json_pack("{s[{ss ss s{ss}}]}", "registrations", "id", SETTINGS_SECTION,
                                 "method", "workspace/didChangeConfiguration", "registerOptions",
                                 "section", SETTINGS_SECTION));
    }
    ask_for_settings(s);
}

// One that is not known is ignored, as the protocol asks.
static void handle_notification(session *s, const char *method, const json_t *params) {
    workspace *w = &s->workspace;
    const char *fault = NULL;
    if (strcmp(method, "textDocument/didChange") == 0) {
        fault = sync_change(w, params, &s->out);
    } else if (strcmp(method, "textDocument/didOpen") == 0) {
        fault = sync_open(w, params, &s->out);
    } else if (strcmp(method, "textDocument/didClose") == 0) {
        fault = sync_close(w, params);
    } else if (strcmp(method, "initialized") == 0) {
        finish_initializing(s);
    } else if (strcmp(method, "workspace/didChangeConfiguration") == 0) {
        change_settings(s, json_object_get(params, "settings"));
    } else if (strcmp(method, "workspace/didChangeWatchedFiles") == 0) {
        workspace_poll_disk(w, false);
    } else if (strcmp(method, "workspace/didChangeWorkspaceFolders") == 0) {
        sync_folders(w, json_object_get(json_object_get(params, "event"), "removed"), false);
        sync_folders(w, json_object_get(json_object_get(params, "event"), "added"), true);
    }
    s->must_publish = true; // a file may have been closed
    if (fault) {
        outbox_log_error(&s->out, json_sprintf("%s: %s", method, fault));
    }
}

// ---- Requests -----------------------------------------------------------------------------------

static void initialize(session *s, json_t *id, const json_t *params) {
    if (!json_is_object(params)) {
        outbox_refuse(&s->out, id, RPC_INVALID_PARAMS, json_string("'params' must be an object"));
        return;
    }
    s->phase = SESSION_RUNNING;
    s->client = capabilities_read(json_object_get(params, "capabilities"));
    s->workspace.encoding = s->client.encoding;
    sync_folders(&s->workspace, json_object_get(params, "workspaceFolders"), true);
    const char *root = string_member(params, "rootUri");
    if (root) {
        json_object_set_new(s->workspace.folders, root, json_null());
    }
    outbox_reply(&s->out, id, capabilities_of_server(&s->client));
    s->initial =
        settings_read(json_object_get(params, "initializationOptions"), s->initial, &s->out);
    apply_settings(s, NULL);
}

static void answer(session *s, json_t *id, const feature *f, const json_t *params) {
    const char *uri = string_member(json_object_get(params, "textDocument"), "uri");
    query q = {uri ? workspace_find(&s->workspace, uri) : NULL, params,
               .shows_markdown = s->client.shows_markdown, .shows_pictures = s->settings.pictures};
    const char *fault = !uri ? "'textDocument' needs a 'uri'" : q.file ? query_read(&q, f) : NULL;
    if (fault) {
        outbox_refuse(&s->out, id, RPC_INVALID_PARAMS, json_string(fault));
    } else {
        outbox_reply(&s->out, id, q.file && q.file->document ? f->answer(&q) : json_null());
    }
}

static void handle_request(session *s, json_t *id, const char *method, const json_t *params) {
    const bool is_initialize = strcmp(method, "initialize") == 0;
    const feature *f = feature_named(method);
    session_refresh(s);
    if (s->phase == SESSION_NEW && is_initialize) {
        initialize(s, id, params);
    } else if (s->phase == SESSION_NEW) {
        outbox_refuse(&s->out, id, RPC_SERVER_NOT_INITIALIZED,
                      json_string("the first request must be 'initialize'"));
    } else if (s->phase == SESSION_SHUT_DOWN || is_initialize) {
        outbox_refuse(&s->out, id, RPC_INVALID_REQUEST,
                      json_string(s->phase == SESSION_SHUT_DOWN
                                      ? "the server has shut down"
                                      : "the server is already initialized"));
    } else if (strcmp(method, "shutdown") == 0) {
        s->phase = SESSION_SHUT_DOWN;
        outbox_reply(&s->out, id, json_null());
    } else if (f) {
        answer(s, id, f, params);
    } else {
        outbox_refuse(&s->out, id, RPC_METHOD_NOT_FOUND,
                      json_sprintf("there is no method '%s'", method));
    }
}

void session_handle_messages(session *s) {
    for (json_t *message; !s->has_exited && (message = inbox_take(&s->in)); json_decref(message)) {
        const char *method = string_member(message, "method");
        json_t *id = json_object_get(message, "id");
        const json_t *params = json_object_get(message, "params");
        if (!method) {
            handle_response(s, id, json_object_get(message, "result"));
        } else if (id) {
            handle_request(s, id, method, params);
        } else if (strcmp(method, "exit") == 0) {
            s->has_exited = true;
        } else if (s->phase == SESSION_RUNNING) {
            handle_notification(s, method, params);
        }
    }
}
