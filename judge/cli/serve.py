"""`judge serve`."""

import socket
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import ip_address
from typing import Annotated

import typer

from judge.cli import output

_EXTRA = ("anyio", "ifaddr", "jinja2", "segno", "starlette", "uvicorn")


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen here, not on loopback, and print the address as a QR code.")
    ] = "",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the judge to a browser: ask, set up a table, show the answer, look things up."""
    if not all(map(find_spec, _EXTRA)):
        output.fail('`judge serve` needs the web extra. In the project\'s folder, run: pip install ".[web]"')

    import segno
    import uvicorn

    from judge.web import app, limits

    try:
        listener = socket.create_server(
            (host or "127.0.0.1", port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        output.fail(f"Cannot listen on {host or '127.0.0.1'}, port {port}: {error}. Try another --port or --host.")
    address, *others = addresses(*listener.getsockname()[:2])
    if host:
        segno.make(address, micro=False).terminal(compact=True)
        output.show("There is no login: anyone who can reach this address can use it.")
    for other in others:
        output.show(f"Also at {other}")
    print(f"judge is at {address} (Ctrl+C stops it)", flush=True)
    # Addresses hold whole scenarios, so they are long, and are not logged.
    config = uvicorn.Config(
        app.create(),
        log_level="warning",
        access_log=False,
        h11_max_incomplete_event_size=2 * limits.REQUEST_BYTES,
        timeout_graceful_shutdown=2,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def addresses(bound: str, port: int) -> list[str]:
    """A phone can't open 0.0.0.0, so that stands for each of this computer's own addresses, the likeliest first."""
    import ifaddr

    listening = ip_address(bound)
    hosts = [listening]
    if listening.is_unspecified:
        found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
        own = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
        hosts = [each for each in own if each.version == listening.version and not each.is_link_local] or hosts
        hosts.sort(key=lambda each: (each.is_loopback, not str(each).startswith("192.168.")))
    return [f"http://[{host}]:{port}/" if host.version == 6 else f"http://{host}:{port}/" for host in hosts]
