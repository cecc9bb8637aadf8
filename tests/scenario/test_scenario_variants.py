"""A file as people save or paste it gives the clean file's answer."""

import re
import unicodedata

import pytest

from judge.scenario import checking, reader
from judge.scenario.errors import InputError

CLEAN = """\
title: Flash saves the Poro
players:
  Ana:
    base: [Yasuo, Remorseful, 'Zhonya''s Hourglass']
  Zoë:
    at: {left: [Stalwart Poro]}
steps:
  - Ana plays Hidden Blade targeting Stalwart Poro
  - Zoë responds with Flash targeting Zoë's Stalwart Poro
expect:
  "Stalwart Poro": {at: base}
  Yasuo: {might: 6}
  Zhonya's Hourglass: {at: base}
  Zoë: {drew: 0}
"""
VARIANTS = {
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "cp1252": CLEAN.replace("ë's", "ë\u2019s").encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "curly quotes": re.sub('"(.*)"', "\u201c\\1\u201d", CLEAN)
    .replace("''", "'")
    .replace(" 'Z", " \u2018Z")
    .replace("'", "\u2019"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "invisible marks": CLEAN.replace("Poro", "Po\u00adro\u200e"),
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "accents left off": CLEAN.replace("- Zoë", "- Zoe"),
    "full stops": CLEAN.replace("Poro\n", "Poro.\n"),
    "word processor's dashes": CLEAN.replace("- ", "\u2013 "),
    "indented": re.sub("(?m)^", "    ", CLEAN),
    "fence": f"```yaml\n{CLEAN}```\n",
    "fence with no line breaks": f"```{CLEAN.rstrip()}```",
    "fence amid talk": f"Judge: is this right?\r\n```yml\r\n{CLEAN}```\r\nThanks!",
}


@pytest.mark.parametrize("name", VARIANTS)
def test_same_answer(tmp_path, name):
    content = VARIANTS[name]
    (path := tmp_path / "a.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert [(check.status, check.message) for check in checking.check_file(path)] == [("pass", "")]


def test_a_fence_keeps_line_numbers():
    with pytest.raises(InputError) as raised:
        reader.read_text(f"Look\n\n```yaml\n{CLEAN}trun: Ana\n```")
    assert raised.value.line == CLEAN.count("\n") + 4


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Round 2: who wins?", None),
        ("Who wins:", None),
        ('"Flash" in response', None),
        ("[Deflect] and *Gust*", None),
        ("@Bo asked", None),
        ("Use ``` to paste", None),
        ("\u201cShe said \u201cno\u201d twice\u201d", 'She said "no" twice'),
        ('"quoted: yes" # a remark', "quoted: yes"),
        ('"two\n  lines"', "two lines"),
        ("'It''s so'", "It's so"),
    ],
)
def test_a_title_is_text(written, meant):
    [scenario] = reader.read_text(f"title: {written}\nplayers: {{Ana: {{}}, Bo: {{}}}}")
    assert scenario.about.title == (meant or written)
