"""The game waits for no disk, and for no reader of its log."""
import json
import re
import socket
import subprocess

from harness import PATIENCE, ProgramTest, end_process


class WaitingTest(ProgramTest):
    def test_a_log_that_nobody_reads_holds_up_neither_the_game_nor_the_stop(self):
        server = self.new_server().start(stderr=subprocess.PIPE)
        self.say_often(server, 100)

        self.start_bots(server.invite, "--players", 1, "--seconds", 1).finish()
        server.stop()

    def test_lines_past_what_can_wait_for_the_reader_are_counted(self):
        server = self.new_server().start(stderr=subprocess.PIPE)
        self.say_often(server, 1400)

        lines = [server.process.stderr.readline() for _ in range(500)]
        server.process.terminate()
        log = "".join(lines) + server.process.stderr.read()

        left_out = re.findall(r"lines left out here: (\d+)", log)
        self.assertEqual(log.count("ctl: Said") + sum(map(int, left_out)), 1400)
        self.assertTrue(left_out)

    def say_often(self, server, times):
        """Each puts over 800 bytes in the log."""
        for _ in range(times):
            with socket.socket(socket.AF_UNIX) as call:
                call.settimeout(PATIENCE)
                call.connect(str(server.data / "admin.sock"))
                call.sendall(json.dumps({"command": "say", "words": ["𠮷" * 200]}, ensure_ascii=False).encode() + b"\n")
                self.assertIn(b"Said to", call.recv(4096))

    def test_the_thread_that_runs_the_game_touches_no_file(self):
        server = self.start_server()
        trace = self.folder / "trace"
        tracer = subprocess.Popen(["strace", "-y", "-o", trace, "-e", "%file,%desc", "-p", str(server.process.pid)],
                                  stderr=subprocess.PIPE, text=True)
        self.addCleanup(end_process, tracer)
        if "attached" not in (said := tracer.stderr.readline()):
            self.skipTest(said)

        self.start_bots(server.invite, "--players", 1, "--seconds", 1).finish()
        for words in (["new-invite"], ["ban", "ab" * 32], ["backup"], ["status"]):
            self.assertEqual(server.ctl(*words).returncode, 0)
        tracer.terminate()
        tracer.wait(PATIENCE)

        self.assertIn("poll(", trace.read_text())
        self.assertEqual(re.findall(r'.*[<"]/(?!proc/).*', trace.read_text()), [])
