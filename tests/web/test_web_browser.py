"""The site as a judge uses it: in Chromium, on a phone's screen."""

import json

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the dev extra").expect

FLASH = """\
players:
  Ana: {hand: [Hidden Blade]}
  Bo: {at: {left: [Stalwart Poro]}, base: [Shipyard Skulker], hand: [Flash]}
steps:
  - Ana plays Hidden Blade targeting Stalwart Poro
  - Bo responds with Flash targeting Stalwart Poro
"""
SHAKEDOWN = """\
players: {Ana: {}, Bo: {base: [Playful Phantom]}}
steps: [Ana plays Shakedown targeting Playful Phantom]
"""
SCRIPT = "<script>alert(1)</script>"
HOSTILE = f"""\
title: '</title>{SCRIPT}'
players:
  '{SCRIPT}': {{base: [Stalwart Poro], points: 1}}
  '"><img src=x onerror=alert(2)>': {{}}
steps: ['{SCRIPT} moves Stalwart Poro to left']
"""


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.tap()
    page.wait_for_load_state()


def go(page, name, role="button"):
    with page.expect_navigation():
        tap(page, name, role)


def add(page, player, place, typed, card):
    go(page, f"Add for {player}: {place}", "link")
    page.get_by_label("Card name").fill(typed)
    with page.expect_navigation():
        page.locator(f'#found button[value="{card}"]').tap()


def pasted(phone, site, scenario, then="Run"):
    page = phone(f"{site}/yaml")
    page.get_by_label("The scenario as YAML").fill(scenario)
    go(page, then)
    return page


def verdict(page):
    return page.locator(".verdict p").all_inner_texts()


def test_a_dispute_built_by_taps_ends_as_on_the_command_line_and_its_link_reopens_it(phone, site, judge):
    page = phone(site)
    go(page, "Table", "link")
    add(page, "Bo", "left", "stalwart", "Stalwart Poro")
    add(page, "Bo", "base", "skulk", "Shipyard Skulker")
    add(page, "Ana", "hand", "hidden bl", "Hidden Blade")
    add(page, "Bo", "hand", "flash", "Flash")
    go(page, "Ana plays Hidden Blade")
    expect(page.locator(".chain")).to_contain_text("Hidden Blade")
    go(page, "Bo responds with Flash")
    go(page, "Bo targets Stalwart Poro with Flash")
    go(page, "See the answer", "link")

    (outcome,) = json.loads(judge("run", "-", "--json", stdin=FLASH).stdout)["outcomes"]
    assert verdict(page) == outcome["summary"]
    assert page.locator(".trace .text").all_inner_texts() == [e["text"] for e in outcome["trace"] if not e["routine"]]
    shared = page.get_by_role("link", name="Share link").get_attribute("href")
    assert verdict(phone(site + shared)) == outcome["summary"]


def test_the_board_steps_through_the_trace(phone, site):
    page = pasted(phone, site, FLASH)
    at_left, chain = page.locator(".now .field").first, page.locator(".now .chain .piece")
    expect(at_left).to_contain_text("Stalwart Poro")
    expect(chain).to_have_count(0)
    for length in (1, 2):
        tap(page, "Next")
        expect(chain).to_have_count(length)
    expect(at_left).to_contain_text("Stalwart Poro")
    page.locator(".trace .text", has_text="from left").tap()
    expect(at_left).not_to_contain_text("Stalwart Poro")
    expect(page.locator(".now .side").last).to_contain_text("Stalwart Poro")
    page.get_by_role("button", name="Back").press("ArrowLeft")
    expect(at_left).to_contain_text("Stalwart Poro")


def test_a_citation_shows_its_rule_and_a_unit_says_why(phone, site, client):
    page = pasted(phone, site, FLASH)
    tap(page, "359.3.e.14.a", "link")
    expect(page.get_by_role("dialog")).to_contain_text(client.get("/api/rule/359.3.e.14.a").json()["rule"]["says"])
    page.keyboard.press("Escape")
    page.locator(".now .piece", has_text="Stalwart Poro").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Flash")
    tap(page, "Might", "link")
    expect(page.get_by_role("dialog")).to_contain_text("has 2 Might")


def test_outcomes_stand_side_by_side(phone, site):
    page = pasted(phone, site, SHAKEDOWN)
    first, second = (each.bounding_box() for each in page.locator(".outcomes .outcome").all())
    assert first["y"] == second["y"] and first["x"] + first["width"] < second["x"]
    tap(page, "Step through B", "link")
    expect(page.locator("#walk-B")).to_be_visible()
    expect(page.locator("#walk-A")).to_be_hidden()


def test_undo_takes_back_a_step_and_an_illegal_one_changes_nothing(phone, site):
    page = pasted(phone, site, FLASH, "Open at the table")
    go(page, "Undo")
    expect(page.locator(".chain .piece")).to_have_count(1)
    page.get_by_text("Type a step or a choice").tap()
    page.get_by_label("A step or a choice").fill("now Bo moves Shipyard Skulker to left")
    go(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("illegal")
    page.reload()
    go(page, "Look up", "link")
    go(page, "Table", "link")
    expect(page.locator(".chain .piece")).to_have_count(1)


def test_a_combat_is_set_up_changed_and_downloaded(phone, site, judge):
    page = phone(f"{site}/table")
    add(page, "Bo", "left", "stalwart", "Stalwart Poro")
    for might in (1, 2):
        go(page, "Add for Ana: base", "link")
        go(page, f"A {might}-Might unit")
    page.get_by_text("Change or remove a card").tap()
    go(page, "Change Stalwart Poro", "link")
    page.get_by_label("Damage").fill("1")
    go(page, "Save")
    page.get_by_text("Move several units together").tap()
    for box in page.get_by_role("checkbox").all():
        box.tap()
    go(page, "To left")
    expect(page.locator(".piece", has_text="attacker")).to_have_count(2)
    # Shield 1 makes the 2-Might Poro a 3.
    expect(page.locator(".piece", has_text="defender")).to_contain_text("3 Might Stalwart Poro 1 damage")
    go(page, "YAML", "link")
    with page.expect_download() as download:
        tap(page, "Download")
    saved = download.value.path().read_text() + "expect: {Stalwart Poro: {at: trash}}\n"
    assert judge("run", "-", stdin=saved).returncode == 0


def test_the_rest_of_a_position_is_set_by_taps(phone, site):
    page = phone(f"{site}/table")
    go(page, "Card for the battlefield right", "link")
    page.get_by_label("Card name").fill("void g")
    with page.expect_navigation():
        page.locator("#found button", has_text="Void Gate").tap()
    add(page, "Bo", "left", "stalwart", "Stalwart Poro")
    go(page, "Add for Bo: left", "link")
    page.get_by_text("Another zone, damage and more").tap()
    page.get_by_label("Facedown").tap()
    page.get_by_label("Card name").fill("zhonya")
    with page.expect_navigation():
        page.locator("#found button").tap()
    add(page, "Ana", "left", "skulk", "Shipyard Skulker")
    expect(page.locator(".piece", has_text="attacker")).to_contain_text("Shipyard Skulker")
    for label, value in (("Ana's points", "7"), ("Bo's ready runes", "Calm 2, Fury 1")):
        page.get_by_text("Turn, players, points and runes").tap()
        page.get_by_role("textbox", name=label).fill(value)
        go(page, f"Set {label}")
    page.get_by_text("Change or remove a card").tap()
    go(page, "Remove Shipyard Skulker")
    for words in ("right: Void Gate", "facedown", "7 points", "3 of 3 runes ready", "neutral open"):
        expect(page.locator(".board")).to_contain_text(words)
    go(page, "See the answer", "link")
    with page.expect_download() as download:
        tap(page, "Save file", "link")
    assert "Void Gate" in download.value.path().read_text()


def test_the_ask_box_completes_card_names_by_keyboard(phone, site):
    page = phone(site)
    box = page.get_by_label("Your question")
    box.press_sequentially("what about stalwart p")
    expect(page.locator("#names button")).to_have_text(["Stalwart Poro"])
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Stalwart Poro").press("Enter")
    expect(box).to_have_value("what about Stalwart Poro ")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    go(page, "Stalwart Poro", "link")
    expect(page.locator("h1")).to_have_text("Stalwart Poro")


def test_a_question_is_run_and_opens_at_the_table(phone, site):
    page = phone(site)
    go(page, "Can I Gust a unit in a base?", "link")
    expect(page.locator(".verdict")).to_contain_text("No:")
    go(page, "Change", "link")
    expect(page.get_by_role("alert")).to_contain_text("Gust")


def test_markup_in_a_title_or_a_name_stays_text(phone, site, judge, tmp_path):
    def check(page):
        expect(page.locator("main h1").first).to_contain_text(f"</title>{SCRIPT}")
        expect(page.locator(".board .heading").first).to_contain_text(SCRIPT)
        assert page.locator("main script, img").count() == 0

    page = pasted(phone, site, HOSTILE)
    check(page)
    page.locator(".now .heading a").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text(f"Why: {SCRIPT}")
    tap(page, "Close")
    go(page, "Table", "link")
    check(page)
    add(page, SCRIPT, "hand", "gust", "Gust")
    check(page)
    go(page, "YAML", "link")
    assert SCRIPT in page.locator("textarea").input_value()

    file = tmp_path / "answer.html"
    file.write_text(judge("run", "-", "--format", "html", stdin=HOSTILE).stdout)
    check(phone(file.as_uri()))


def test_the_file_steps_through_with_no_server(phone, judge, tmp_path):
    file = tmp_path / "answer.html"
    file.write_text(judge("run", "-", "--format", "html", stdin=FLASH).stdout)
    page = phone(file.as_uri())
    tap(page, "Next")
    expect(page.locator(".now .chain")).to_contain_text("Hidden Blade")
    tap(page, "359.3.e.14.a", "link")
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize(
    "path", ["/", "/table", "/yaml", "/lookup?q=poro", "/rule/359.3.e", "/card/hidden-blade", "/ruling/RJ-064"]
)
def test_no_page_is_wider_than_a_phone(phone, site, path):
    assert phone(site + path).evaluate("document.documentElement.scrollWidth") <= 375
