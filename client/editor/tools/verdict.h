// verdict.h: what `whenfolk-server check` says of an adventure as it is saved, asked without waiting for it.
#pragma once

#include <cJSON.h>
#include <gio/gio.h>

#include "shared/base/error.h"

// Its JSON, which the listener then owns; or NULL, and why there is none.
typedef void verdict_listener(void *context, cJSON *verdict, const char *failure);

// The listener is called once, unless `cancel` is cancelled first.
void verdict_request(const char *adventure, GCancellable *cancel, verdict_listener *listener, void *context);

const char *json_string(const cJSON *object, const char *key); // Empty if it has none.
int json_int(const cJSON *object, const char *key, int fallback);

// One of our programs, from beside this one. It is ended if the editor dies. NULL on failure.
GSubprocess *companion_start(const char *const *arguments, GSubprocessFlags flags, error *err);
