"""The site's addresses. A link carries its whole scenario, deflated and in URL-safe Base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import quote, urlencode

from judge.web import limits
from judge.web.exchange import Declined, Query

_TOO_BIG = f"The scenario is longer than {limits.SCENARIO_BYTES:,} bytes. `judge run` takes longer ones."
_DAMAGED = "This link is damaged, perhaps cut short when it was copied. Ask for it again."


def to(path: str, /, **fields: str | int) -> str:
    query = urlencode({name: value for name, value in fields.items() if value != ""})
    return f"{path}?{query}" if query else path


def page(kind: str, name: str) -> str:
    """Of a rule, a card or a ruling."""
    if kind == "card":
        from judge.cards.names import plain

        name = plain(name).replace(" ", "-")
    return f"/{kind}/{quote(name, safe='')}"


def pack(scenario: str) -> str:
    return urlsafe_b64encode(zlib.compress(_checked(scenario).encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(urlsafe_b64decode(packed + "=="), limits.SCENARIO_BYTES + 1)
        if len(raw) > limits.SCENARIO_BYTES:
            raise Declined(413, _TOO_BIG)
        if inflater.eof:
            return raw.decode()
    except (ValueError, zlib.error):
        pass
    raise Declined(400, _DAMAGED)


def scenario_of(query: Query) -> str:
    """Packed as `s`, or written out as `scenario`. Empty if there is neither."""
    return unpack(query.get("s")) if query.get("s") else _checked(query.get("scenario").replace("\r\n", "\n"))


def _checked(scenario: str) -> str:
    if len(scenario.encode()) > limits.SCENARIO_BYTES:
        raise Declined(413, _TOO_BIG)
    return scenario
