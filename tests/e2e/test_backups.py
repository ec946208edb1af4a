"""Backups as a host relies on them: made under load, and restored after damage or the loss of a disk."""
import contextlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time
import unittest
from pathlib import Path

from harness import PATIENCE, ROOT, command, wait_until
from test_server import ServerTest, mode_of


def records_in(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM record ORDER BY kind, id").fetchall()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class BackupTest(ServerTest):
    def found(self, server, party):
        bot = self.start_bots(server.invite, "--players", 1, "--party", party, "--seconds", 100)
        wait_until(lambda: party in server.campaigns(), party)
        bot.close()

    def succeed(self, server, *words):
        result = server.ctl(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def back_up(self, server):
        return Path(self.succeed(server, "backup").strip())

    def backups(self, server):
        return json.loads(self.succeed(server, "backups", "--json"))["backups"]


class Making(BackupTest):
    def test_one_taken_under_load_restores_to_the_same_campaigns(self):
        server = self.start_server("--speed", 16, "--backups-kept", 1000)
        bots = self.start_bots(server.invite, "--players", 30, "--seconds", 100)
        wait_until(lambda: bots.process.poll() is not None or sum(c["battles_won"] > 0 for c in server.campaigns().values()) >= 5,
                   "battles")
        if bots.process.poll() is not None:
            self.fail(f"the bots gave up: {bots.process.communicate()}\n{server.log()}")
        taken = [(server.campaigns(), self.back_up(server), server.campaigns()) for _ in range(3)]
        self.assertEqual(server.status()["players"], 30)
        bots.close()
        server.stop()

        for before, backup, after in taken:
            self.succeed(server, "restore", backup)
            self.assertEqual(records_in(server.data / "whenfolk.db"), records_in(backup))
            restored = server.start().campaigns()
            server.stop()
            self.assertEqual(restored.keys(), before.keys())
            for name, campaign in restored.items():
                self.assertNotIn("problem", campaign)
                for count in ("battles_won", "xp"):
                    self.assertTrue(before[name][count] <= campaign[count] <= after[name][count], (before[name], campaign, after[name]))

    def test_each_stop_and_start_makes_one_unless_nothing_has_changed(self):
        server = self.start_server()
        self.found(server, "Larks")
        server.stop()
        made = self.backups(server)
        self.assertEqual(records_in(made[0]["path"]), records_in(server.data / "whenfolk.db"))
        self.assertEqual((made[0]["campaigns"], mode_of(Path(made[0]["path"]))), (1, 0o600))

        server.start().stop()
        self.assertEqual(self.backups(server), made)

        self.found(server.start(), "Owls")
        server.process.kill()
        server.process.wait()
        server.start()
        wait_until(lambda: self.backups(server)[0]["campaigns"] == 2, "the backup at the start")

    def test_the_last_one_before_a_campaign_was_damaged_is_never_pushed_out(self):
        server = self.start_server("--backup-minutes", 0, "--backups-kept", 1)
        self.found(server, "Larks")
        self.found(server, "Owls")
        self.back_up(server)
        server.stop()
        with contextlib.closing(sqlite3.connect(server.data / "whenfolk.db")) as database, database:
            database.execute("UPDATE record SET body = substr(body, 1, 40) WHERE id = 'larks'")

        server.start()
        for _ in range(3):
            self.back_up(server)
        server.stop()

        newest, kept = self.backups(server)
        self.assertEqual((newest["damaged"], kept["damaged"]), (1, 0))
        self.assertIn("2 campaigns, 1 damaged", self.succeed(server, "backups"))
        self.assertIn(f"damaged since {kept['path']}", server.log())
        self.assertIn("damaged already", self.succeed(server, "restore"))
        self.succeed(server, "restore", kept["path"])
        self.assertNotIn("problem", server.start().campaigns()["Larks"])

    def test_a_save_of_an_older_format_is_backed_up_once_and_for_good(self):
        server = self.start_server("--backup-minutes", 0, "--backups-kept", 1)
        server.stop()
        old = (0, "old", 1, (ROOT / "tests/unit/server/format-1.campaign").read_bytes())
        with contextlib.closing(sqlite3.connect(server.data / "whenfolk.db")) as database, database:
            database.execute("INSERT INTO record VALUES (?, ?, ?, ?)", old)

        server.start().restart()
        for _ in range(3):
            self.back_up(server)

        kept = list((server.data / "backups").glob("*-before-format-*.db"))
        self.assertEqual([records_in(path) for path in kept], [[old]])

        kept[0].write_text("spoilt")
        server.restart()
        self.assertEqual([records_in(path) for path in set(kept[0].parent.glob("*-before-format-*.db")) - set(kept)], [[old]])

    def test_one_a_day_still_stays_after_the_clock_has_been_years_ahead(self):
        server = self.start_server("--backup-minutes", 0, "--backups-kept", 1)
        first = self.back_up(server)
        first.rename(first.with_name("whenfolk-2199-01-01T000000Z.db"))

        daily = []
        for days_ago in (3, 2, 1):
            daily.append(self.back_up(server))
            os.utime(daily[-1], (time.time() - days_ago * 86400,) * 2)
        daily.append(self.back_up(server))

        self.assertEqual([Path(backup["path"]).name for backup in self.backups(server)], [path.name for path in reversed(daily)])

    def test_the_last_one_of_a_lost_database_is_never_pushed_out(self):
        server = self.start_server("--backup-minutes", 0, "--backups-kept", 1)
        self.found(server, "Larks")
        self.back_up(server)
        server.stop()
        (server.data / "whenfolk.db").unlink()

        self.back_up(server.start())
        server.stop()

        subprocess.run(server.log().partition("run: ")[2].splitlines()[0], shell=True, check=True, stdout=subprocess.DEVNULL)
        self.assertEqual(list(server.start().campaigns()), ["Larks"])

    def test_a_folder_that_cannot_be_made_is_blamed_on_its_line(self):
        self.write_settings(b"\nbackup_folder = server.ini/copies\n")

        self.assert_will_not_start(self.new_server(), "server.ini:2: cannot create the folder", "Not a directory")

    def test_one_that_fails_says_why_and_the_server_goes_on(self):
        server = self.start_server()
        (server.data / "backups").rmdir()
        (server.data / "backups").touch()

        self.assert_fails(server.ctl("backup"), "backups", "Not a directory")

        self.succeed(server, "health")
        self.assertIn("The last backup failed", server.ctl("status").stdout)
        (server.data / "backups").unlink()
        self.back_up(server)
        self.assertIs(server.status()["backup_failing"], False)


class Restoring(BackupTest):
    def test_what_it_replaces_is_kept_and_can_be_restored_in_turn(self):
        server = self.start_server()
        self.found(server, "Larks")
        backup = self.back_up(server)
        self.found(server, "Owls")
        self.assert_fails(server.ctl("restore", backup), "a server is running", "ctl stop")
        server.process.kill()
        server.process.wait()

        replaced = Path(json.loads(self.succeed(server, "restore", backup.name, "--json"))["replaced"])

        self.assertEqual(list(server.start().campaigns()), ["Larks"])
        server.stop()
        self.succeed(server, "restore", replaced / "whenfolk.db")
        self.assertEqual(list(server.start().campaigns()), ["Larks", "Owls"])

    def crash_after_a_backup(self):
        """The backup holds the Larks. The Owls are only in the write-ahead log."""
        server = self.start_server("--backup-minutes", 0)
        self.found(server, "Larks")
        backup = self.back_up(server)
        self.found(server, "Owls")
        server.process.kill()
        server.process.wait()
        return server, backup

    def test_one_that_is_killed_at_any_move_loses_nothing_and_can_be_run_again(self):
        server, backup = self.crash_after_a_backup()
        crashed = shutil.copytree(server.data, self.folder / "crashed", ignore=shutil.ignore_patterns("admin.sock"))
        for move in range(3, 7):  # The first two begin the draft, and move the database aside.
            with self.subTest(move):
                shutil.rmtree(server.data)
                shutil.copytree(crashed, server.data)
                killer = ["strace", "-o", os.devnull, "-e", f"inject=/^rename:signal=KILL:when={move}"]
                cut = subprocess.run([*killer, *command("whenfolk-server", "ctl", "--data", server.data, "restore", backup)])
                self.assertEqual(cut.returncode, -signal.SIGKILL)

                self.assert_will_not_start(server, "cut short")
                self.succeed(server, "restore", backup)

                [replaced] = server.data.glob("replaced-*/whenfolk.db")
                self.assertEqual(records_in(server.data / "whenfolk.db"), records_in(backup))
                self.assertIn("Owls", str(records_in(replaced)))

    def test_a_log_without_its_database_is_neither_deleted_nor_replayed_into_a_backup(self):
        server, backup = self.crash_after_a_backup()
        database, log = server.data / "whenfolk.db", server.data / "whenfolk.db-wal"
        latest = log.read_bytes()
        own = database.rename(self.folder / "own.db")

        self.assert_will_not_start(server, "whenfolk.db-wal holds the latest saves", "restore")
        shutil.copy(backup, database)
        self.assert_will_not_start(server, "whenfolk.db-wal holds the latest saves")

        self.assertEqual(log.read_bytes(), latest)
        own.rename(database)
        self.assertEqual(list(server.start().campaigns()), ["Larks", "Owls"])

    def test_nothing_counts_as_saved_while_the_database_is_away(self):
        server = self.start_server()
        database = server.data / "whenfolk.db"
        away = database.rename(self.folder / "away.db")

        bots = self.start_bots(server.invite, "--players", 1, "--party", "Larks", "--seconds", 100)
        wait_until(lambda: "whenfolk.db: the file was moved or deleted" in server.log(), "the warning")
        wait_until(lambda: server.ctl("health").returncode == 1, "the health check to fail")

        away.rename(database)
        wait_until(lambda: server.ctl("health").returncode == 0, "the save to be tried again")
        bots.close()
        self.assertEqual(list(server.restart().campaigns()), ["Larks"])

    def test_a_bad_file_changes_nothing(self):
        server = self.start_server()
        self.found(server, "Larks")
        good = self.back_up(server).read_bytes()
        server.stop()
        before = files_in(server.data)
        for content, cause in [(b"", "it is empty"), (b"a shopping list\n" * 99, "not a database"), (good[:-4096], "is damaged"),
                               (good.replace(b"Larks", b"Lurks"), "checksum"), (good[:63] + b"c" + good[64:], "newer Whenfolk"),
                               (good[:68] + b"ELSE" + good[72:], "not a Whenfolk database")]:
            with self.subTest(cause):
                (self.folder / "bad.db").write_bytes(content)
                self.assert_fails(server.ctl("restore", self.folder / "bad.db"), "nothing was restored", cause)
        self.assert_fails(server.ctl("restore", "nowhere.db"), "no file nowhere.db")
        self.assertEqual(files_in(server.data), before)

    def test_one_file_recovers_a_lost_disk_with_its_invite_and_settings(self):
        self.write_settings(b"backup_folder = ../other disk\n")
        server = self.start_server()
        invite = server.invite
        self.found(server, "Larks")
        backup = self.back_up(server)
        server.stop()

        shutil.rmtree(server.data)
        self.succeed(server, "restore", backup)
        self.assertEqual((server.start().invite, list(server.campaigns())), (invite, ["Larks"]))
        self.assertEqual(self.back_up(server).parent.name, "other disk")
        server.stop()

        shutil.rmtree(server.data)
        server.start().stop()
        self.assertIn("Left server.key as it is", self.succeed(server, "restore", backup))
        self.assertNotEqual(server.start().invite, invite)
        server.stop()
        self.succeed(server, "restore", backup, "--all")
        self.assertEqual(server.start().invite, invite)

    def test_a_damaged_database_names_the_command_that_restores_the_newest_good_backup(self):
        server = self.start_server("--backup-minutes", 0, data="Ada's \"$HOME\" `é`")
        self.found(server, "Larks")
        self.back_up(server)
        self.found(server, "Owls")
        self.back_up(server).write_text("spoilt")
        server.stop()
        database = server.data / "whenfolk.db"
        whole = database.read_bytes()
        for damaged in (whole[:4096] + b"\xff" * 4096 + whole[8192:], whole[:5000], b"junk" * 99, b""):
            database.write_bytes(damaged)
            refusal = subprocess.run(server.command(), capture_output=True, text=True, timeout=PATIENCE)
            self.assert_fails(refusal, "whenfolk.db is damaged")

            subprocess.run(refusal.stderr.partition("run: ")[2], shell=True, check=True, cwd="/", stdout=subprocess.DEVNULL)

            self.assertEqual(list(server.start().campaigns()), ["Larks"])
            server.stop()
        database.unlink()
        self.assertIn("whenfolk.db is gone", server.start().log())

    @unittest.skipUnless(os.geteuid() == 0, "only root can restore for another user")
    def test_root_leaves_the_files_to_the_owner_of_the_folder(self):
        server = self.start_server()
        backup = self.back_up(server)
        server.stop()
        (theirs := self.new_server(data="theirs")).data.mkdir()
        os.chown(theirs.data, 54321, 54321)

        self.succeed(theirs, "restore", backup)

        self.assertEqual({path.stat().st_uid for path in theirs.data.iterdir()}, {54321})
