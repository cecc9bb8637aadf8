"""The server over HTTP: the API, Markdown, limits, and the command that starts it."""

import json
import re
import subprocess
import sys

import pytest

from judge.web import addresses, limits

GUST = "players: {Ana: {}, Bo: {at: {left: [Stalwart Poro]}}}\nsteps: [Ana plays Gust targeting Stalwart Poro]\n"
_UNITS = ", ".join(f"{{might: 20, id: unit{n}}}" for n in range(12))
COUNTLESS = f"players: {{Ana: {{}}, Bo: {{base: [{_UNITS}]}}}}\nsteps: [Ana plays Icathian Rain]\n"


def test_the_api_gives_what_the_command_line_does(client, judge):
    expected = json.loads(judge("run", "-", "--json", stdin=GUST).stdout)
    for reply in (client.post("/api/run", content=GUST), client.post("/api/run", json={"scenario": GUST})):
        assert expected.items() <= reply.json().items()
    assert client.get(reply.json()["link"]).status_code == 200
    assert client.get("/api/card/gust").json() == json.loads(judge("card", "gust", "--json").stdout)
    asked = json.loads(judge("ask", "--json", "how does deflect work?").stdout)
    assert asked.items() <= client.get("/api/ask", params={"q": "how does deflect work?"}).json().items()


def test_a_rule_comes_without_the_paths_of_the_server(client):
    about = client.get("/api/rule/359.3.e").json()
    assert "359.3.e.5" in [each["number"] for each in about["sub_rules"]]
    assert about["fixtures"] and ".yaml" not in json.dumps(about)


@pytest.mark.parametrize("path", ["/rule/359.3.e.5", "/card/hidden-blade", "/ruling/RJ-064"])
def test_pages_link_to_pages_that_exist_in_both_forms(client, path):
    page, markdown = client.get(path), client.get(f"{path}.md")
    assert markdown.headers["content-type"].startswith("text/markdown")
    for links in (re.findall(r'href="(/(?:rule|card|ruling)/[^"]+)"', page.text), _links(markdown.text)):
        one_of_each = {link.split("/")[1]: link for link in links}
        assert len(one_of_each) >= 2
        assert {client.get(link).status_code for link in one_of_each.values()} == {200}


def _links(markdown):
    return re.findall(r"\]\((/[^)]+)\)", markdown)


def test_all_that_llms_txt_offers_works(client):
    index = client.get("/llms.txt").text
    paths = _links(index) + re.findall(r"`(/\S+\.md)`", index)
    assert {path: client.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)
    assert client.post("/api/run", content=index.split("```")[1].removeprefix("yaml")).json()["verdict"] == "resolved"


@pytest.mark.parametrize(
    ("path", "media"),
    [("/table", "text/html"), ("/card/gust.md", "text/markdown"), ("/api/rule/355", "application/json")],
)
def test_any_page_takes_a_question(client, path, media):
    reply = client.get(path, params={"ask": "how does deflect work?"})
    assert reply.headers["content-type"].startswith(media)
    assert "how does deflect work?" in reply.text


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/nowhere", 404, "no such page"),
        ("/card/zzzzqq", 404, "o card is called"),
        ("/rule/999.9", 404, "no rule 999.9"),
        ("/ruling/none-such", 404, "No ruling"),
        (f"/answer?s={addresses.pack(GUST)[:-9]}", 400, "damaged"),
        ("/answer?s=%C3%A9", 400, "damaged"),
        ("/api/run", 400, "no scenario"),
        ("/api/ask", 400, "empty"),
        ("/table/add?change=3", 400, "no entry 3"),
        ("/table?choose=x", 200, "not a whole number"),
        ("/table?undo=1", 200, "to take back"),
    ],
)
def test_bad_requests_get_a_message(client, path, status, words):
    reply = client.get(path)
    assert (reply.status_code, words in reply.text) == (status, True)


def test_a_mistake_in_the_yaml_keeps_the_text_and_names_the_line(client):
    reply = client.post("/yaml", data={"scenario": GUST.replace("Gust", "Gsut"), "then": "answer"})
    assert "Line 2" in reply.text and "Ana plays Gsut" in reply.text


def test_requests_past_the_limits_are_refused(client, monkeypatch):
    long = GUST + "#" * limits.SCENARIO_BYTES
    assert client.post("/api/run", content=long).status_code == 413
    assert client.post("/api/run", content=b"#" * (limits.REQUEST_BYTES + 1)).status_code == 413
    monkeypatch.setattr(limits, "SCENARIO_BYTES", 10**7)
    assert client.get("/answer", params={"s": addresses.pack(long * 100)}).status_code == 413
    assert client.post("/api/run", json=["scenario"]).status_code == 400
    refusal = client.post("/api/run", content=COUNTLESS)
    assert refusal.status_code == 422 and "Ana decides" in refusal.json()["error"]


def test_only_host_prints_a_qr_code(serving, capsys):
    import segno

    with serving() as (address, printed):
        assert address.startswith("http://127.0.0.1:") and "█" not in printed
    with serving("--host", "127.0.0.1") as (address, printed):
        segno.make(f"{address}/", micro=False).terminal(compact=True)
        assert capsys.readouterr().out in printed


def test_a_port_in_use_is_explained(site, judge):
    failed = judge("serve", "--port", site.rpartition(":")[2])
    assert failed.returncode == 2 and "another --port" in failed.stderr


def _without_the_extra(*arguments):
    code = (
        "import sys; sys.modules.update(starlette=None, jinja2=None, markupsafe=None); import judge.cli as c; c.main()"
    )
    return subprocess.run([sys.executable, "-c", code, *arguments], input=GUST, capture_output=True, text=True)


def test_without_the_extra_serve_says_how_to_install_it_and_html_still_works():
    refused = _without_the_extra("serve")
    assert refused.returncode == 2 and 'pip install ".[web]"' in refused.stderr
    page = _without_the_extra("run", "-", "--format", "html").stdout
    assert page.startswith("<!DOCTYPE html>") and "Stalwart Poro" in page
    assert not re.search(r'src=|href="[^#]|url\(|@import', page)
