"""The French catalogue has every message id of the programs' source, and keeps their arguments."""
import re
import subprocess

from harness import PATIENCE, ROOT, ProgramTest

FRENCH = ROOT / "assets/ui/locale/fr.po"


def gettext(*arguments):
    return subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE)


def entries_of(catalogue):
    """Each one's msgctxt (or nothing), msgid, and msgstr lines."""
    return re.findall(r'^(?:msgctxt "(.+)"\n)?msgid "(.+)"\n(?:msgid_plural .*\n)?((?:msgstr.*\n)+)',
                      gettext("msgcat", "--no-wrap", catalogue).stdout, re.MULTILINE)


class CatalogueTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.template = self.folder / "whenfolk.pot"
        sources = [path for folder in ("client", "protocol", "server", "shared") for path in (ROOT / folder).rglob("*.[ch]")]
        collected = gettext("xgettext", "--from-code=UTF-8", "--keyword", "--keyword=MESSAGE_ID", "--keyword=tr:2",
                            "--output", self.template, *sources)
        self.assertEqual(collected.returncode, 0, collected.stderr)

    def test_every_message_is_translated_and_none_is_left_over(self):
        plain = self.folder / "plain.po"
        gettext("msggrep", "--invert-match", "--msgctxt", "--regexp=.", "--output-file", plain, FRENCH)
        compared = gettext("msgcmp", "--no-fuzzy-matching", plain, self.template)
        self.assertEqual((compared.returncode, compared.stderr), (0, ""))

    def test_entries_for_gender_belong_to_messages_that_exist(self):
        ids = {english for _, english, _ in entries_of(self.template)}
        gendered = [entry for entry in entries_of(FRENCH) if entry[0]]
        self.assertTrue(gendered)
        for context, english, forms in gendered:
            self.assertIn(english, ids)
            self.assertIn(context, ("feminine", "neuter", "gender"))
            if context == "gender":
                self.assertRegex(forms, r'^msgstr "(masculine|feminine|neuter)"$')

    def test_translations_keep_their_arguments_and_key_words(self):
        sentences = [entry for entry in entries_of(FRENCH) if entry[0] != "gender"]
        self.assertEqual(sum(not context for context, _, _ in sentences),
                         len(re.findall(r"^msgstr", self.template.read_text(), re.MULTILINE)) - 1)
        for _, english, forms in sentences:
            for french in forms.splitlines():
                self.assertCountEqual(re.findall(r"\{\d}|\*", french), re.findall(r"\{\d}|\*", english), french)
