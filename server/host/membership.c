// membership.c: a realm's settings, checked and put to use.
#include "server/host/membership.h"

#include "protocol/transport/native.h"
#include "server/host/data_folder.h"
#include "server/host/invitation.h"
#include "server/host/log.h"
#include "server/store/postgres_database.h"

static const char *what_a_realm_cannot_use(const settings *chosen) {
    if (chosen->child) return "--child";
    if (chosen->owner) return "--owner";
    if (chosen->import) return "--import";
    return chosen->upnp ? "upnp" : NULL;
}

// With only the database forgotten, each server would seem well and keep campaigns of its own.
bool membership_check(const settings *chosen, realm_key *key, error *err) {
    const char *misfit = what_a_realm_cannot_use(chosen);
    if (!chosen->database && !chosen->realm_key) return true;
    if (!chosen->database)
        error_set(err, "realm_key is for a realm, which also needs a database");
    else if (misfit)
        error_set(err, "a server with a database is one of a realm, and cannot use %s", misfit);
    else if (!chosen->realm_key)
        error_set(err, "a realm also needs a realm_key: 'ctl realm-key' prints that of a server which has moved in, "
                       "and 'ctl new-realm-key' makes one");
    else
        return realm_key_parse(chosen->realm_key, key, err) || settings_blame(chosen, &chosen->realm_key, err);
    return settings_blame(chosen, chosen->database ? &chosen->database : &chosen->realm_key, err);
}

bool membership_address(const settings *chosen, address listening, address *out, error *err) {
    invite named = {0};
    invite_point_at(&named, listening, chosen->advertise);
    if (!native_resolve(named.host, named.port, out, err) ||
        (is_every_interface(*out) && !error_set(err, "advertise must be an address that players can reach")))
        return settings_blame(chosen, &chosen->advertise, err);
    log_line(LOG_INFO, "one of a realm, whose other servers send players to %s", address_text(*out).words);
    if (chosen->public_address && !chosen->advertise && address_is_nearby(*out))
        log_line(LOG_WARNING, "players from the internet cannot reach %s: set advertise", address_text(*out).words);
    return true;
}

database *membership_open_database(const settings *chosen, const realm_key *key, error *err) {
    char path[PATH_BYTES];
    if (path_join(path, chosen->data, DATABASE_FILE, err) && file_exists(path))
        log_line(LOG_INFO, "%s is not used by a realm: 'ctl move-in' copies it into a new one", path);
    database *db = postgres_database_open(chosen->database, realm_key_identity(key), err);
    if (!db) settings_blame(chosen, &chosen->database, err);
    return db;
}
