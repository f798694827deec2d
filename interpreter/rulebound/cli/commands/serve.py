"""`rulebound serve`."""

import errno
import gc
import logging
import os
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, RecordsOption
from rulebound.cli.packs import in_ci
from rulebound.diagnostics import Problem, UsageError
from rulebound.service.settings import Settings

if TYPE_CHECKING:
    from rulebound.service.service import Service

WEBHOOK_SECRET = "RULEBOUND_WEBHOOK_SECRET"

# For requests under way, once the service is told to stop. It is longer than a tool's default timeout.
_STOPPING_SECONDS = 15


def command(
    packs: Annotated[
        list[str] | None,
        typer.Argument(metavar="PACK", help="Folders, release files or release folders. Default: the shipped packs."),
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Any but loopback needs --tokens.")] = Settings.host,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes a free one.")] = Settings.port,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A host name that callers use. Repeat it for several.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site whose pages may run packs from a browser. Repeat it for several."),
    ] = None,
    tokens: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Who may do what, in place of the ready link.")
    ] = None,
    state: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the database and releases go by default.")
    ] = Settings.state,
    database: Annotated[
        str | None, typer.Option(metavar="URL", envvar="RULEBOUND_DATABASE", help="SQLite, or PostgreSQL for replicas.")
    ] = None,
    records: RecordsOption = None,
    tools: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Binds the packs' tools to your HTTP endpoints.")
    ] = None,
    releases: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the releases of a folder pack go.")
    ] = None,
    trusted_key: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Serve only releases that this public key signed.")
    ] = None,
    retention_days: Annotated[
        int, typer.Option(metavar="N", min=0, max=36_500, help="How long the log is kept. 0 is for ever.")
    ] = int(Settings.retention_days),
    webhook: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="RULEBOUND_WEBHOOK", help="Told what enters and leaves the queue."),
    ] = None,
    rate_limit: Annotated[
        int, typer.Option(metavar="N", min=0, help="Requests a second from one caller. 0 is no limit.")
    ] = Settings.rate_limit,
    encoding: EncodingOption = None,
) -> None:
    """Start the API and the workbench."""
    import uvicorn

    from rulebound.service.app import create_app
    from rulebound.service.tokens import Tokens

    settings = Settings(
        packs=packs or (),
        host=host,
        port=port,
        allowed_hosts=allow_host or (),
        allowed_origins=allow_origin or (),
        tokens=tokens,
        tools=tools,
        state=state,
        database=database,
        records=records,
        encoding=encoding,
        releases=releases,
        trusted_keys=trusted_key,
        retention_days=retention_days,
        webhook=webhook,
        webhook_secret=os.environ.get(WEBHOOK_SECRET),
        rate_limit=rate_limit,
        refit=not in_ci(),
    )
    # Refuses to go on without the tokens that this address needs, before anything listens on it.
    Tokens(settings)
    _log_to_stderr()
    with _listen(host, port) as listener:
        app = create_app(settings)
        _announce(app.state.service, listener.getsockname()[1])
        # The packs' many objects need not be looked at again by every collection.
        gc.freeze()
        # There is no access log: the ready link holds a token, and the run log says more.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=_STOPPING_SECONDS,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if ":" in host:
        family = socket.AF_INET6
    else:
        family = socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        if is_taken:
            cause = "another program is using it"
        else:
            cause = (error.strerror or str(error)).partition(" (")[0]
        if is_taken:
            fix = "choose another with `--port N`"
        else:
            fix = "check `--host` and `--port`"
        raise UsageError(Problem("cannot_listen", f"cannot listen on {host} port {port}: {cause}", fix)) from None
    # Connections inherit this. Without it, a response's body waits 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(service: "Service", port: int) -> None:
    from rulebound.service.stored_records import SAMPLE_RECORDS

    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(service.settings.host, service.settings.host)
    if ":" in host:
        address = f"http://[{host}]:{port}"
    else:
        address = f"http://{host}:{port}"
    for name, deployment in service.deployments.items():
        runner = deployment.runner
        output.say(f"{name} {runner.pack.version}: POST {address}/api/labs/{name}")
        output.say(f"  {'release' if runner.is_release else 'rules'}: {runner.located.root}")
        if runner.is_release and deployment.folder:
            output.say(f"  edits to {deployment.folder} take effect once they are released and activated")
        if runner.records.origin == SAMPLE_RECORDS:
            output.say("  records: the pack's sample records; give your own with --records FILE")
        elif runner.records.origin:
            output.say(f"  records: {runner.records.origin}")
        elif runner.pack.uses_records and not runner.bindings:
            output.say("  records: none, so every read fails; give them with --records FILE")
        if runner.bindings:
            output.say(f"  tools at your endpoints: {', '.join(runner.bindings)}")
    output.say(f"MCP: {address}/mcp")
    output.say(f"Database: {service.database.shown}")
    if service.tokens.fresh:
        link = f"{address}/login?token={service.tokens.fresh}"
    else:
        link = f"{address}/"
    print(f"Ready: {link}", flush=True)


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        output.note(record.getMessage())


def _log_to_stderr() -> None:
    logger = logging.getLogger("rulebound")
    logger.handlers = [_Notes()]
    logger.setLevel(logging.INFO)
