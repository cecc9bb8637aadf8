"""Fit the weights that rank rules for `judge ask`: python benchmarks/ask_fit.py [--held-out]

Needs the `fit` extra. The questions are in ask_rules_*.jsonl, a file for each writer. See docs/ask-ranking.md.
"""

import argparse
import json
from collections import Counter
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
from ask_eval import FIRST, finds_a_rule
from scipy import optimize, sparse, special

from judge import rulebook
from judge.asking import Answer, answer, evidence, ranking, search, weights
from judge.rulebook import book
from judge.rulebook.files import write_atomically

FREEDOM = {"word": 1.0, "card": 0.5, "trait": 0.7, "topic": 0.5, "any": 0.15, "branch": 0.6, "section": 0.45, "": 1.0}
"""How far the weights of each kind of term, and of each level of rule, may stray from 0."""
PENALTY, STEPS = 0.02, 60
SMALLEST = 0.1
"""Smaller weights are left out of the file."""
NUMBERS = list(search.by_number())
COLUMN = {number: n for n, number in enumerate(NUMBERS)}


class Example(NamedTuple):
    writer: str
    deciding: list[str]
    found: evidence.Evidence


def examples() -> list[Example]:
    """Each question is really asked, so that the fit sees the cards and the trace that the ranking would."""
    found = []
    for path in sorted(Path(__file__).parent.glob("ask_rules_*.jsonl")):
        for label in map(json.loads, path.read_text("utf-8").splitlines()):
            if label["keys"]:
                with mock.patch.object(evidence, "gather", wraps=evidence.gather) as gather:
                    answer(label["question"])
                deciding = [rulebook.number(key) for key in label["keys"]]
                found.append(Example(path.stem, deciding, evidence.gather(*gather.call_args.args)))
    return found


def matrix(rows: list[dict[str, float]], columns: list[str]) -> sparse.csr_array:
    place = {name: n for n, name in enumerate(columns)}
    cells = [(value, n, place[name]) for n, row in enumerate(rows) for name, value in row.items() if name in place]
    values, *where = zip(*cells, strict=True)
    return sparse.csr_array((values, where), shape=(len(rows), len(columns)), dtype=np.float32)


def fit(known: list[Example]) -> dict[str, dict[str, float]]:
    """Softmax regression over the rules. A term has weights only for the rules and groups that it was seen with."""
    kinds = list(known[0].found.signs)
    counts = Counter(term for each in known for term in each.found.terms)
    terms = sorted(counts)
    names = [*search.by_number().values(), *(f"{level} {key}" for level, by in weights.groups().items() for key in by)]
    signs = np.stack([matrix([e.found.signs[kind] for e in known], NUMBERS).toarray().ravel() for kind in kinds])
    said = matrix([each.found.terms for each in known], terms)
    members = matrix([dict.fromkeys(weights.numbers(name), 1.0) for name in names], NUMBERS)
    wanted = matrix([{n: 0.7 if rank else 1 for rank, n in enumerate(e.deciding)} for e in known], NUMBERS).toarray()
    wanted /= wanted.sum(1, keepdims=True)
    rows, columns = (said.T @ wanted @ members.T).nonzero()
    # A rare term says more when it does occur.
    rarity = {term: np.log(len(known) / count) / 4 if count < len(known) else 1 for term, count in counts.items()}
    scale = np.array([FREEDOM[term.split()[0]] * rarity[term] for term in terms])[rows]
    scale *= np.array([FREEDOM[name.rpartition(" ")[0]] for name in names])[columns]
    # Signs get small steps, since every question has a say in them.
    scale = np.concatenate([np.full(len(kinds), 0.1), scale])
    penalty = np.concatenate([np.zeros(len(kinds)), np.full(len(rows), PENALTY)])

    def loss(free: np.ndarray) -> tuple[float, np.ndarray]:
        by_sign, by_term = np.split((free * scale).astype(np.float32), [len(kinds)])
        table = sparse.csr_array((by_term, (rows, columns)), shape=(len(terms), len(names)))
        logs = special.log_softmax((by_sign @ signs).reshape(wanted.shape) + said @ (table @ members).toarray(), axis=1)
        error = np.exp(logs) - wanted
        slope = np.concatenate([signs @ error.ravel(), (said.T @ (error @ members.T))[rows, columns]])
        return penalty @ free**2 / 2 - (wanted * logs).sum(dtype=float), penalty * free + slope * scale

    best = optimize.minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    by_sign, by_term = (part.tolist() for part in np.split(best.x * scale, [len(kinds)]))
    lines = {weights.SIGNS: {kind: round(weight, 2) for kind, weight in zip(kinds, by_sign, strict=True)}}
    for row, column, weight in zip(rows, columns, by_term, strict=True):
        if abs(weight) >= SMALLEST:
            lines.setdefault(terms[row], {})[names[column]] = round(weight, 1)
    return lines


def using(lines: dict[str, dict[str, float]]) -> AbstractContextManager[object]:
    """These weights in place of the file's."""
    return mock.patch.object(weights, "of", lambda name: lines.get(name, {}))


def hits(lines: dict[str, dict[str, float]], unseen: list[Example]) -> list[bool]:
    with using(lines):
        ranked = [ranking.varied(ranking.odds_from(each.found)) for each in unseen]
    given = [Answer("", "rule", "", rules=tuple(rules)) for rules in ranked]
    return [finds_a_rule(one, each.deciding) for one, each in zip(given, unseen, strict=True)]


def hold_out(known: list[Example]) -> None:
    print(f"A deciding rule among the first {FIRST}, by a fit without that writer's questions:")
    results = {}
    for writer in sorted({each.writer for each in known}):
        lines = fit([each for each in known if each.writer != writer])
        results[writer] = hits(lines, [each for each in known if each.writer == writer])
    for name, found in (results | {"all": sum(results.values(), [])}).items():
        print(f"{name:<14}{sum(found):>5} of {len(found):<5}{np.mean(found):>6.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights that rank rules for `judge ask`.")
    parser.add_argument("--held-out", action="store_true", help="measure by cross-validation, and write nothing")
    if parser.parse_args().held_out:
        hold_out(examples())
        return
    sections = {weights.SECTIONS: {section.key: 0 for section in book.load().sections}}
    with using(sections):
        lines = sections | fit(examples())
    text = "".join(f"{name}\t{json.dumps(line, separators=(',', ':'))}\n" for name, line in lines.items())
    write_atomically(weights.FILE, text)
    print(f"Wrote {weights.FILE}")


if __name__ == "__main__":
    main()
