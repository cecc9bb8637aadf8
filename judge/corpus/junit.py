"""Results as JUnit XML, which CI services display: a suite for each file, and a note as a skipped case."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from judge.corpus.suite import Checked
from judge.report.layout import printable

_TAGS = {"fail": "failure", "error": "error", "note": "skipped"}


def _text(words: str) -> str:
    """XML can hold neither control characters nor the lone surrogates of an undecodable file name."""
    return printable(words).encode("utf-8", "backslashreplace").decode().replace("\ufffe", "").replace("\uffff", "")


def _counts(results: Sequence[Checked]) -> dict[str, str]:
    tally = Counter(each.check.status for each in results)
    counts = {"tests": len(results), "failures": tally["fail"], "errors": tally["error"], "skipped": tally["note"]}
    return {name: str(count) for name, count in counts.items()}


def render(results: Sequence[Checked]) -> bytes:
    root = Element("testsuites", _counts(results), name="judge check")
    for file, group in groupby(results, lambda each: _text(each.check.file)):
        cases = list(group)
        suite = SubElement(root, "testsuite", _counts(cases), name=file)
        for check, _ in cases:
            name = _text(check.title) or f"line {check.line}"
            case = SubElement(suite, "testcase", name=name, classname=file, file=file, line=str(check.line))
            if tag := _TAGS.get(check.status):
                message = _text(check.message)
                SubElement(case, tag, message=message.partition("\n")[0]).text = message
    indent(root)
    document: bytes = tostring(root, "utf-8", xml_declaration=True)
    return document
