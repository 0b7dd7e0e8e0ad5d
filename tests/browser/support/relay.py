"""A real Nostr relay on loopback, and a site that names no other host."""

import asyncio
import socket
import subprocess
import sys

from sitebuild import live, site


def must_be_isolated():
    interfaces = {name for _index, name in socket.if_nameindex()}
    assert {"near", "far"} <= interfaces, "Live play is only tried through tests/isolated."


class Relay:
    def __init__(self):
        must_be_isolated()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._process = None
        self.start()

    def start(self, notes_per_minute=100_000, proof_of_work=0):
        """It keeps events in memory, so it forgets them all when it stops."""
        if not self._process:
            self.is_faulty = bool(proof_of_work or not notes_per_minute)
            call = f"serve({self.port}, {notes_per_minute}, {proof_of_work})"
            command = [sys.executable, "-c", f"import {__name__} as r; r.{call}"]
            paths = {"PYTHONPATH": ":".join(sys.path)}
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, env=paths)
            assert self._process.stdout.readline() == b"listening\n"

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def build_site(self, folder):
        servers = live.chosen([self.url], ["none"], no_live=False)
        site.write(site.assemble(site.read_sources(), servers), folder)
        return folder


def serve(port, notes_per_minute, proof_of_work):
    from nostr_sdk import LocalRelayBuilder, RateLimit

    async def run():
        limit = RateLimit(max_reqs=10_000, notes_per_minute=notes_per_minute)
        builder = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit)
        relay = builder.min_pow(proof_of_work).build()
        await relay.run()
        print("listening", flush=True)
        await asyncio.Event().wait()

    asyncio.run(run())
