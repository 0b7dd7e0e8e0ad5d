"""The command line of build.py."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from sitebuild import ROOT, BuildError, Files, live, own_bot, preview, server, site


def main() -> int:
    parser = argparse.ArgumentParser(description="Build Gloaming as a self-contained static site.")
    parser.add_argument("--serve", action="store_true", help="then serve it, and print the address")
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="default: 8000; 0 takes any free port"
    )
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist"
    )
    parser.add_argument("--bot", metavar="FILE", help="offer the `choose` in this file as a seat")
    parser.add_argument(
        "--relay", action="append", metavar="URL", help="a Nostr relay for live play; repeatable"
    )
    parser.add_argument(
        "--ice", action="append", metavar="URL", help="a STUN or TURN server, or none; repeatable"
    )
    parser.add_argument("--no-live", action="store_true", help="leave live play out")
    parser.add_argument("--url", help="where the site will be, for its picture in a chat")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error("--port takes a number from 0 to 65535")
    try:
        with suppress(KeyboardInterrupt):
            servers = live.chosen(options.relay, options.ice, options.no_live)
            sources = site.read_sources()
            if options.bot is not None:
                sources = own_bot.add(sources, options.bot)
            if options.url is not None:
                sources = preview.add_address(sources, options.url)
            _run(sources, servers, options.out.resolve(), options.port if options.serve else None)
    except (BuildError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    return 0


def _run(sources: Files, servers: live.Servers | None, out: Path, port: int | None) -> None:
    # Take the port first, so that a busy one is reported before the wait.
    listener = None if port is None else server.listen(out, port)
    site.write(site.assemble(sources, servers), out)
    print(f"Built {out}", flush=True)
    if listener:
        with listener:
            print(f"Play at http://localhost:{listener.server_port}/ (Ctrl+C stops)", flush=True)
            listener.serve_forever()
