"""The catalogue that lets cards load lazily agrees with the declarations."""

from judge.cards import names, pool


def test_the_catalogue_lists_each_card_under_its_module():
    declared = {face.name: module for module in pool.MODULES for face in pool.module(module)}
    assert pool.catalogue() == declared
    assert len(declared) == len(pool.cards())


def test_each_name_finds_its_own_card():
    for face in (*pool.cards(), *pool.tokens()):
        assert names.find(face.name) is face
