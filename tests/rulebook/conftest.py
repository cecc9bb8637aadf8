"""Two small invented editions stand in for the official ones, and every test gets empty user folders."""

import pytest

from judge.rulebook import document, edition, fingerprint

OLD = """Riftbound Core Rules
Last Updated: 2030-01-01
414. Tilting
414.1. A tilted lantern sheds no light until somebody sets it upright.
414.1.a. This is a quiet deed.
415. Shelving
415.1. To shelve a scroll, slide it beneath the pile that it first came from.
415.1.a. This is a quiet deed.
415.1.b. Pebbles are shelved in the pebble jar and nowhere else.
Example: Ana shelves a green pebble.
415.2. Whoever shelves two scrolls together must whistle a short tune.
415.3. Nobody may eat soup over the table.
416. Scratching
416.1. Scratches are tallied on each lantern with chalk.
416.1.a. This is a quiet deed.
"""
CURRENT = """Riftbound Core Rules
Last Updated: 2030-06-01
416. Tilting
416.1. A tilted lantern sheds no light until somebody sets it upright.
416.1.a. This is a quiet deed.
417. Shelving
417.1. To shelve a scroll, slide it beneath the pile that it first came from.
See rule 416. Tilting for more information.
417.1.a. This is a quiet deed.
417.1.b. Pebbles are shelved in the pebble jar and nowhere else.
Example: Bo shelves a red pebble.
417.2. Whoever shelves two scrolls together must hum a long tune.
418. Scratching
418.1. Scratches are tallied on each lantern with chalk.
418.1.a. This is a quiet deed.
418.2. Wax fills every groove at dawn, however deep.
"""


@pytest.fixture(autouse=True)
def user_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def write(tmp_path):
    def write(content, name="rules.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Make OLD edition 1.4 and CURRENT edition 1.5, and give their texts by name."""
    monkeypatch.setattr(edition, "FOLDER", tmp_path / "editions")
    edition.FOLDER.mkdir()
    texts = {"1.4": OLD, "1.5": CURRENT}
    for name, shift in (("1.4", 2), ("1.5", 0)):
        entries = []
        for rule in map(fingerprint.of_passage, document.parse(texts[name], tmp_path).passages):
            today = None if rule.number == "415.3" else f"{int(rule.number[:3]) + shift}{rule.number[3:]}"
            entries.append(edition.Entry(rule.number, today, rule.digest, rule.examples, rule.sketch))
        edition.save(name, entries)
    return texts


@pytest.fixture
def as_pdf():
    import io

    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

    def dictionary(**items):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in items.items()})

    def as_pdf(text, lines_a_page=6):
        writer, lines = PdfWriter(), text.splitlines()
        names = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
        font = dictionary(**{key: NameObject(name) for key, name in names.items()})
        for first in range(0, len(lines), lines_a_page):
            page = writer.add_blank_page(612, 792)
            page[NameObject("/Resources")] = dictionary(Font=dictionary(F1=font))
            shown = (f"<{line.encode('cp1252', 'ignore').hex()}> Tj T*" for line in lines[first : first + lines_a_page])
            stream = DecodedStreamObject()
            stream.set_data(f"BT /F1 9 Tf 12 TL 30 760 Td {' '.join(shown)} ET".encode())
            page.replace_contents(stream)
        writer.write(output := io.BytesIO())
        return output.getvalue()

    return as_pdf
