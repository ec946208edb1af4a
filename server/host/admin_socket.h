// admin_socket.h: the socket, found through the data folder, by which its owner and nobody else reaches the server.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"

typedef struct admin_socket admin_socket; // A listener, or one end of a call.

// These three return NULL on failure. The folder's path may be of any length.
admin_socket *admin_socket_listen(const char *folder, error *err);  // Replaces any other, so claim the folder first.
admin_socket *admin_socket_accept(admin_socket *listener);          // Neither it nor the call ever blocks.
admin_socket *admin_socket_connect(const char *folder, error *err); // It and the call block, but not for ever.

void admin_socket_close(admin_socket *s);           // Accepts NULL.
void admin_socket_remove(const char *folder);       // What the listener put there.
int admin_socket_descriptor(const admin_socket *s); // For wait_for.

// Both return how many bytes they moved, or one of these. A blocking call that ran out of patience is NOT_YET.
enum { ADMIN_SOCKET_NOT_YET = 0, ADMIN_SOCKET_ENDED = -1 };
int admin_socket_receive(admin_socket *s, uint8_t *block, int capacity);
int admin_socket_send(admin_socket *s, bytes some);
