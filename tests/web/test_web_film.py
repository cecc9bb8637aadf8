"""The board at each line of a trace."""

from judge.engine.objects import Zone
from judge.report import film, layout
from judge.scenario import reader


def filmed(text, name):
    """For each outcome: zone and damage of one card at the start and after each line, with that line's rules."""
    result = film.run(reader.read_text(text)[0])
    for outcome in result.outcomes:
        lines = layout.shown(outcome.trace, verbose=False)
        pictures = film.pictures(result, outcome, lines)
        pieces = [next(piece for piece in each.pieces.values() if piece.name == name) for each in pictures]
        yield [
            (text, piece.zone, piece.damage)
            for text, piece in zip(["", *(e.line.text for e in lines)], pieces, strict=True)
        ]


def test_each_change_shows_at_its_own_line_in_each_outcome():
    scenario = "players: {Ana: {}, Bo: {base: [Playful Phantom]}}\nsteps: [Ana plays Shakedown targeting Phantom]"
    spared, killed = sorted(filmed(scenario, "Playful Phantom"), key=lambda frames: frames[-1][1] is Zone.TRASH)
    assert {frame[1:] for frame in spared} == {(Zone.BOARD, 0)}
    first_seen = {frame[1:]: frame[0] for frame in reversed(killed)}
    assert first_seen[Zone.BOARD, 0] == ""
    assert "deals 6" in first_seen[Zone.BOARD, 6]
    assert "dies" in first_seen[Zone.TRASH, 0]


def test_an_illegal_step_leaves_the_board_as_it_was():
    (frames,) = filmed(
        "players: {Ana: {}, Bo: {base: [Stalwart Poro]}}\nsteps: [Ana plays Gust targeting Poro]", "Gust"
    )
    assert [zone for _, zone, _ in frames] == [Zone.HAND, Zone.HAND]
