"""The French catalogue has every message id of the programs' source, and keeps their arguments."""
import re
import subprocess

from harness import PATIENCE, ROOT, ProgramTest

FRENCH = ROOT / "assets/ui/locale/fr.po"


def gettext(*arguments):
    return subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE)


class CatalogueTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.template = self.folder / "whenfolk.pot"
        sources = [path for folder in ("client", "protocol", "server", "shared") for path in (ROOT / folder).rglob("*.[ch]")]
        collected = gettext("xgettext", "--from-code=UTF-8", "--keyword", "--keyword=MESSAGE_ID", "--keyword=tr:2",
                            "--output", self.template, *sources)
        self.assertEqual(collected.returncode, 0, collected.stderr)

    def test_every_message_is_translated_and_none_is_left_over(self):
        compared = gettext("msgcmp", "--no-fuzzy-matching", FRENCH, self.template)
        self.assertEqual((compared.returncode, compared.stderr), (0, ""))

    def test_translations_keep_their_arguments_and_key_words(self):
        entries = re.findall(r'^msgid "(.+)"\n(?:msgid_plural .*\n)?((?:msgstr.*\n)+)',
                             gettext("msgcat", "--no-wrap", FRENCH).stdout, re.MULTILINE)
        self.assertEqual(len(entries), len(re.findall(r"^msgstr", self.template.read_text(), re.MULTILINE)) - 1)
        for english, forms in entries:
            for french in forms.splitlines():
                self.assertCountEqual(re.findall(r"\{\d}|\*", french), re.findall(r"\{\d}|\*", english), french)
