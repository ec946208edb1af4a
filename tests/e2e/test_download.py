"""Friends who have nothing but the invite: the real programs, an empty cache, and an adventure that they have never seen."""
import random
import re
import shutil
import sys
import time

from harness import ProgramTest, end_process, pinned_adventure, wait_until
from proxy import LossyProxy
from windows import Display, Window

MIB = 1 << 20


class DownloadTest(ProgramTest):
    def host(self, extra_bytes, *flags):
        """The bundled adventure with a renamed villager, a translation of that name, and a long recording."""
        self.adventure = self.folder / "tale"
        shutil.copytree(pinned_adventure(), self.adventure)
        self.village = self.adventure / "maps/village.tmx"
        self.village.write_text(self.village.read_text().replace("Old Anselme", "Far Cousin"))
        with (self.adventure / "locale/fr.po").open("a") as catalogue:
            catalogue.write('\nmsgid "Far Cousin"\nmsgstr "Cousin lointain"\n')
        self.recording = random.Random(1).randbytes(extra_bytes)
        (self.adventure / "audio/music/long.ogg").write_bytes(self.recording)
        return self.start_server("--adventure", self.adventure, *flags)

    def join(self, invite, *flags):
        if not hasattr(self, "display"):
            self.display = self.own(Display())
        return self.own(Window(self.display, self.folder / "Ada", invite, "--name", "Ada", "--party", "Crew", *flags))

    def cached(self):
        return {path.name: path.read_bytes() for path in (self.folder / "Ada/cache").iterdir()}

    def test_ten_megabytes_come_over_a_far_and_lossy_network_and_only_once(self):
        proxy = self.own(LossyProxy(self.host(10 * MIB), loss=0.02, seed=1, delay=0.05))
        window = self.join(proxy.invite, "--language", "fr")
        window.expect("screen: waiting")
        began = time.monotonic()
        window.expect("map: village")
        print(f"{proxy.bytes_down / MIB:.1f} MiB, from dialling to playing: {time.monotonic() - began:.1f} s", file=sys.stderr)
        wait_until(lambda: window.poll("dialog: Cousin lointain") or window.press("l", "z"), "the villager to speak")
        window.quit()
        self.assertGreater(proxy.dropped["down"], 100)

        cached = self.cached()
        self.assertTrue(all(re.fullmatch("[0-9a-f]{32}", name) for name in cached))
        changed = [self.recording, self.village.read_bytes(), (self.adventure / "locale/fr.po").read_bytes()]
        self.assertTrue(all(content in cached.values() for content in changed))
        self.assertEqual(len(cached), len(changed) + 1, "beside the manifest, only what the bundled adventure lacks")

        before = proxy.bytes_down
        window = self.join(proxy.invite)
        window.expect("map: village")
        self.assertLess(proxy.bytes_down - before, 10_000)
        window.choose("Quit to title")
        window.expect("screen: title")

    def test_a_download_resumes_after_a_cancel_and_after_a_crash(self):
        proxy = self.own(LossyProxy(self.host(3 * MIB, "--download-rate", 600), loss=0, seed=1))
        window = self.join(proxy.invite)
        window.expect(r"download: [2-9]\d%")
        window.press("Escape")
        window.expect("screen: title")
        window.quit()

        window = self.join(proxy.invite)
        self.assertGreaterEqual(int(window.expect(r"download: (\d+)%")[1]), 20)
        window.expect(r"download: [5-9]\d%")
        end_process(window.process)

        self.join(proxy.invite).expect("map: village")
        self.assertIn(self.recording, self.cached().values())
        self.assertLess(proxy.bytes_down, 4.5 * MIB)

    def test_bots_share_one_download_and_are_told_of_a_file_that_was_edited(self):
        server = self.host(MIB)
        report = self.start_bots(server.invite, "--players", 12, "--seconds", 1).finish().report
        self.assertEqual(report["joined"], 12)
        self.assertTrue(MIB < report["bytes_down"] < 2 * MIB, report)

        self.village.write_text(self.village.read_text().replace("Far Cousin", "Far"))
        self.assertIn("maps/village.tmx has changed", self.start_bots(server.invite, "--seconds", 1).finish(1).output)
        wait_until(lambda: "maps/village.tmx has changed since the server started" in server.log(), "the warning")
