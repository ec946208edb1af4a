"""Measures a realm of three servers under Nomad: what it asks of its database, a rolling update, and kills."""
import argparse
import contextlib
import os
import tempfile
import time
from pathlib import Path

from deployment import SERVERS, Deployment, kill_busiest, update
from services import Nomad, Postgres
from witnesses import Ledger, Players, stored

WARM_UP_SECONDS = 45
KILLS = 3
COUNTERS = """
    SELECT entry.n_tup_ins + entry.n_tup_upd + entry.n_tup_del AS "rows written: campaigns, leases and keys",
           entry.n_tup_upd - entry.n_tup_hot_upd AS "  of which touched an index",
           server.n_tup_ins + server.n_tup_upd + server.n_tup_del AS "rows written: renewals",
           entry.idx_tup_fetch + entry.seq_tup_read AS "rows read: campaigns, leases and keys",
           xact_commit AS "transactions, polls included", wal_sync AS "syncs of the write-ahead log",
           wal_bytes AS "bytes of write-ahead log"
    FROM pg_stat_user_tables entry, pg_stat_user_tables server, pg_stat_database, pg_stat_wal
    WHERE entry.relname = 'whenfolk_entry' AND server.relname = 'whenfolk_server' AND datname = 'whenfolk'"""


def cpu_ms(process_ids):
    ticks = sum(int(field) for each in process_ids for field in Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()[11:13])
    return 1000 * ticks / os.sysconf("SC_CLK_TCK")


def read_counters(realm):
    backends = [row["pid"] for row in realm.postgres.rows("SELECT pid FROM pg_stat_activity WHERE usename = 'whenfolk'")]
    return {**realm.postgres.rows(COUNTERS)[0],
            "CPU ms in the database's connections": cpu_ms(backends),
            "CPU ms in the servers": cpu_ms(map(realm.process_id, range(SERVERS)))}


def measure_steady_play(realm, count, seconds):
    before, began = read_counters(realm), time.monotonic()
    time.sleep(seconds)
    after, elapsed = read_counters(realm), time.monotonic() - began
    print(f"Over {elapsed:.0f} s of play{'a second':>36}{'a player a minute':>20}")
    for name in before:
        rate = (after[name] - before[name]) / elapsed
        print(f"  {name:42}{rate:11.1f}{60 * rate / count:20.2f}")
    [sizes] = realm.postgres.rows("SELECT avg(octet_length(body)) AS mean FROM whenfolk_entry WHERE kind = 0")
    print(f"A campaign is {sizes['mean']:.0f} bytes. Players by server: {[each['players'] for each in realm.status(0)['realm']]}")


def measure(own, folder, count, seconds):
    postgres = own(Postgres(folder))
    realm = Deployment(folder, postgres, own(Nomad(folder)), settle="10s", max_players=count)
    flags = ("--seconds", 3600, "--profile", folder / "players", "--warm-up", WARM_UP_SECONDS)
    players = own(Players(realm.invite, count, *flags))
    players.wait_until(lambda: players.is_warm, "the warm-up")
    measure_steady_play(realm, count, seconds)

    ledger = Ledger(postgres)
    took, report = update(realm, players)
    ledger.check(players)
    print(f"A rolling update took {took:.1f} s, with {report['disconnects']} connections lost. Players saw {report['battles_won']} "
          f"victories, and the database holds {sum(each.battles_won for each in stored(postgres).values())}.")
    told = len(set(players.told_saved))

    players = own(Players(realm.invite, count, *flags))
    players.wait_until(lambda: players.is_warm, "the second warm-up")
    for _ in range(KILLS):
        parties, took = kill_busiest(realm, players)
        print(f"The busiest server was killed: its {3 * len(parties)} players were all playing again after {took:.1f} s.")
        players.wait_for_victories(parties[:len(parties) // 10 + 1])
    print(f"None of {ledger.check(players)} commits went back on an earlier one, and the database held all "
          f"{told + len(set(players.told_saved))} amounts of experience that parties were told were saved.")
    players.stop()


def main():
    parser = argparse.ArgumentParser(prog="./run bench realm", description=__doc__)
    parser.add_argument("--players", type=int, default=600, help="a multiple of 3 (600)")
    parser.add_argument("--seconds", type=int, default=60, help="of steady play (60)")
    chosen = parser.parse_args()
    if chosen.players <= 0 or chosen.players % 3 or chosen.seconds <= 0:
        parser.error("--players takes a positive multiple of 3, and --seconds a positive number")
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="whenfolk-")))
        measure(lambda thing: stack.enter_context(contextlib.closing(thing)), folder, chosen.players, chosen.seconds)


if __name__ == "__main__":
    main()
