// changeset.h: changes to several of an author's files, made together or not at all, and taken back the same way.
#pragma once

#include "client/editor/document/document.h"

typedef struct changeset changeset;

changeset *changeset_create(void);
void changeset_destroy(changeset *c); // Accepts NULL. The files stay as they are.

// These only plan, in order. The first two note what the file holds now, if there is one, and fail if it is unreadable.
bool changeset_write(changeset *c, const char *path, bytes content, error *err);
bool changeset_save(changeset *c, const document *d, error *err);
void changeset_move(changeset *c, const char *from, const char *to);

// Fails if to toggle it would overwrite what another program has written. The file at `but`, if any, is not read.
bool changeset_check(const changeset *c, const char *but, error *err);
bool changeset_blame(const char *path, error *err); // Says what has become of such a file. Returns false.

// Makes the changes, or takes them back if they are made. On failure, that check's too, every file is as it was.
bool changeset_toggle(changeset *c, error *err);

// Makes it, and returns it. If the planning failed, or the making does, it is destroyed: NULL.
changeset *changeset_carry_out(changeset *c, bool is_planned, error *err);
