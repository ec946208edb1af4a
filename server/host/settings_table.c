// settings_table.c: the settings and their defaults.
#include "server/host/settings_table.h"

#include <assert.h>

#include "server/core/server.h"
#include "server/host/invitation.h"
#include "shared/base/space.h"

settings settings_default(void) {
    return (settings){.data = DEFAULT_DATA_FOLDER,
                      .port = DEFAULT_PORT,
                      .max_players = SERVER_DEFAULT_PLAYERS,
                      .seed = RANDOM_SEED,
                      .speed = 1,
                      .download_rate = 2048,
                      .backup_minutes = 30,
                      .backups_kept = 8};
}

static bool is_bind_address(const char *words, error *err) { return bind_address_parse(words, 0, &(address){0}, err); }

static bool is_public_address(const char *words, error *err) {
    return public_address_parse(words, 0, &(invite){0}, err);
}

static void add(settings_table *t, setting row) {
    assert(t->count < SETTINGS_MAX);
    t->all[t->count++] = row;
}

static void add_flags(settings_table *t, settings *s) {
    add(t, (setting){{"data", "DIR", "where saves, keys and server.ini are kept (./" DEFAULT_DATA_FOLDER ")",
                      .words = &s->data}});
    add(t, (setting){{"import", "FILE", "first take in a player's copy of a campaign", .words = &s->import}});
    add(t, (setting){{"owner", "KEY", "a player's public key, in hex: every campaign is theirs", .words = &s->owner}});
    add(t, (setting){{"start", "MAP:X,Y", "begin new games on that tile, to try a map", .words = &s->start}});
    add(t, (setting){{"child", NULL, "serve the game that starts it, until standard input ends", .flag = &s->child}});
}

static void add_network(settings_table *t, settings *s) {
    add(t, (setting){{"public-address", "HOST", "the HOST or HOST:PORT for the invite", .words = &s->public_address},
                     "The name or address at which friends reach this machine, as HOST or HOST:PORT.\n"
                     "It goes into the invite.",
                     "play.example.org",
                     .check = is_public_address});
    add(t, (setting){{"port", "N", "the UDP port; 0 picks a free one (7230)", .number = &s->port, 0, UINT16_MAX},
                     "The UDP port to listen on. 0 picks a free one at each start.",
                     "7230"});
    add(t, (setting){{"bind", "ADDR", "listen on this address alone (all of them)", .words = &s->bind},
                     "The one IP address to listen on. Without it, the server listens on all of them.",
                     "127.0.0.1",
                     .check = is_bind_address});
    add(t, (setting){{"upnp", NULL, "ask the router to forward the port, by UPnP", .flag = &s->upnp},
                     "Ask the router, by UPnP, to forward the port while the server runs.",
                     "false"});
    add(t, (setting){{"download-rate", "N", "KiB a second for all downloads (2048)", .number = &s->download_rate, 16,
                      1 << 20},
                     "KiB a second for friends who are downloading the adventure, all together. Keep it below your\n"
                     "upload speed.",
                     "2048"});
    add(t, (setting){{"hidden", NULL, "stay out of the list of servers on the LAN", .flag = &s->hidden},
                     "Stay out of the Join list of players on this network.",
                     "false"});
}

static void add_admission(settings_table *t, settings *s) {
    add(t, (setting){
               {"max-players", "N", "how many may be connected (64)", .number = &s->max_players, 1, SERVER_MAX_PLAYERS},
               "How many players may be connected at once, up to 10000.",
               "64"});
    add(t, (setting){{"open", NULL, "let anyone in, without the invite's secret", .flag = &s->open},
                     "Let in anyone who knows the address, with no invite.",
                     "false"});
    add(t, (setting){{"allow-list-only", NULL, "let in only the keys of 'ctl allow'", .flag = &s->allow_list_only},
                     "Let in only the keys added with 'whenfolk-server ctl allow', whatever invite others hold.",
                     "false"});
}

static void add_backups(settings_table *t, settings *s) {
    add(t, (setting){{"backup-folder", "DIR", "where backups go (backups, in the data)", .words = &s->backup_folder},
                     "Where backups go. Choose another disk, or a folder that is copied elsewhere, to survive losing\n"
                     "this one. Give each server its own, and keep it private: backups hold the server's key.",
                     "backups",
                     .is_path = true});
    add(t, (setting){{"backup-minutes", "N", "time between backups; 0 for none (30)", .number = &s->backup_minutes, 0,
                      7 * 24 * 60},
                     "Minutes between backups. None is made if nothing has changed, or ever with 0.",
                     "30"});
    add(t,
        (setting){{"backups-kept", "N", "how many recent backups stay (8)", .number = &s->backups_kept, 1, 1000},
                  "How many of the latest backups stay. So does one for each of the last 7 days and 8 weeks of play.",
                  "8"});
}

static void add_realm(settings_table *t, settings *s) {
    add(t, (setting){{"database", "URL", "be one of a realm, on that PostgreSQL database", .words = &s->database},
                     "Makes this server one of a realm: several that share a PostgreSQL database and an invite.",
                     "postgresql://whenfolk@db.example.org/whenfolk"});
    add(t, (setting){{"realm-key", .words = &s->realm_key},
                     "The secret that a realm's servers share, from 'ctl realm-key' or 'ctl new-realm-key'.",
                     "HEX",
                     .is_secret = true});
    add(t, (setting){{"advertise", "HOST", "in a realm, this server's own HOST or HOST:PORT", .words = &s->advertise},
                     "In a realm: where the other servers send players to find this one, as HOST or HOST:PORT.",
                     "one.example.org",
                     .check = is_public_address});
    add(t, (setting){{"health-port", "N", "answer HTTP health checks on that TCP port", .number = &s->health_port, 0,
                      UINT16_MAX},
                     "The TCP port on which to answer a scheduler's health checks, over HTTP. 0 is for none.",
                     "0"});
}

static void add_game(settings_table *t, settings *s) {
    add(t, (setting){{"adventure", "DIR", "the adventure to play (the bundled one)", .words = &s->adventure},
                     "The folder of the adventure to play, in place of the bundled one.",
                     "my-adventure",
                     .is_path = true});
    add(t, (setting){{"speed", "N", "run game time N times faster (1)", .number = &s->speed, 1, GAME_MAX_SPEED},
                     "For authors and tests: run game time up to 16 times faster.",
                     "1"});
    add(t, (setting){{"seed", "N", "seed the game's dice (at random)", .number = &s->seed, 0, INT64_MAX},
                     "For authors and tests: seed the game's dice. Without it, the seed is random, and logged.",
                     "1"});
}

settings_table settings_table_for(settings *s) {
    settings_table t = {0};
    add_flags(&t, s);
    add_network(&t, s);
    add_admission(&t, s);
    add_backups(&t, s);
    add_game(&t, s);
    add_realm(&t, s);
    return t;
}
