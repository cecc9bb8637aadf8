"""pytest collects every fixture in a YAML file as one test."""

import os
import tempfile

import pytest

# A developer's own imported rulebook must not change what the tests see.
_HOME = tempfile.TemporaryDirectory()
os.environ["JUDGE_DATA_DIR"] = os.path.join(_HOME.name, "data")
os.environ["JUDGE_CACHE_DIR"] = os.path.join(_HOME.name, "cache")

from judge.scenario import checking, reader  # noqa: E402


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".yaml" and not checking.holds_statements(file_path):
        return FixtureFile.from_parent(parent, path=file_path)
    return None


class FixtureFile(pytest.File):
    def collect(self):
        for document in reader.file_documents(self.path):
            keys = {key.text() for key, _ in document.pairs("a scenario")}
            if "note" not in keys or "players" in keys:
                name = f"{document.line}: {checking.title_of(document)}"
                yield Fixture.from_parent(self, name=name, document=document)


class Fixture(pytest.Item):
    def __init__(self, *, document, **others):
        super().__init__(**others)
        self.document = document

    def runtest(self):
        check = checking.check_document(self.document, str(self.path))
        if check.status != "pass":
            pytest.fail(check.message, pytrace=False)

    def reportinfo(self):
        return self.path, self.document.line - 1, self.name
