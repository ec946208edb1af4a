// schedule.h: makes backups on a thread of its own: at once, by the clock, at the end, and when asked.
#pragma once

#include "server/backup/backup.h"

typedef struct backup_schedule backup_schedule;

typedef struct {
    const backup_plan *plan;     // Borrowed.
    int64_t period_seconds;      // With 0, it makes only those that are asked for.
    void (*wake)(void *context); // Called on that thread when an outcome is ready.
    void *context;
} backup_schedule_desc;

backup_schedule *backup_schedule_create(const backup_schedule_desc *desc, error *err); // NULL on failure.
void backup_schedule_destroy(backup_schedule *s); // Accepts NULL. Waits for the last backup.

typedef struct {
    bool ok;
    char path[PATH_BYTES]; // Absolute: whoever asked may be in another folder than the server.
    error failure;
} backup_outcome;

// Neither blocks. Ask again only after taking the outcome.
void backup_schedule_ask(backup_schedule *s);
bool backup_schedule_take(backup_schedule *s, backup_outcome *out); // False until it is ready.

bool backup_schedule_is_failing(backup_schedule *s); // Whether the last try failed.
