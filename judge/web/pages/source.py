"""A scenario's YAML, to edit, paste or download."""

from judge.inquiry.draft import Draft
from judge.scenario import table
from judge.scenario.errors import InputError
from judge.web import addresses, rendering
from judge.web.exchange import Query, Reply, redirect
from judge.web.pages.answer import only_scenario


def edit(query: Query) -> Reply:
    text, then = addresses.scenario_of(query), query.get("then")
    if then not in ("table", "answer"):
        return rendering.html("yaml", text=text or Draft.empty().text(), s=query.get("s"), problem="")
    try:
        if position := only_scenario(text).position:
            table.lay_out(position)
    except InputError as error:
        return rendering.html("yaml", 400, text=text, s="", problem=f"{'Line ' * bool(error.line)}{error}")
    return redirect(addresses.to(f"/{then}", s=addresses.pack(text)))


def download(query: Query) -> Reply:
    saved = (("content-disposition", 'attachment; filename="scenario.yaml"'),)
    return Reply(addresses.scenario_of(query), media="application/yaml", headers=saved)
