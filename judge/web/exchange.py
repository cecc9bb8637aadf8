"""What passes between the server and a worker process."""

from typing import Literal, NamedTuple

Form = Literal["html", "markdown", "json"]
MEDIA: dict[Form, str] = {"html": "text/html", "markdown": "text/markdown", "json": "application/json"}


class Query(NamedTuple):
    fields: tuple[tuple[str, str], ...]
    """From the path, the address's query and the body."""
    form: Form = "html"

    def get(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [value for key, value in self.fields if key == name]


class Reply(NamedTuple):
    body: str = ""
    status: int = 200
    media: str = "text/html"
    headers: tuple[tuple[str, str], ...] = ()


def redirect(address: str) -> Reply:
    return Reply(status=303, headers=(("location", address),))


class Declined(Exception):
    """A request that gets no answer. The message is written for the user."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
