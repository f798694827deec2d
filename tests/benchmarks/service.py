"""The service, with its run log on, beside a plain loop; then requests across release switches.

    python -m tests.benchmarks.service [--seconds 10] [--requests 100000] [--switches 20]

The service is one process. This process makes the load, so give it a core of its own.
"""

import argparse
import asyncio
import json
import math
import os
import random
import re
import sqlite3
import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path

from rulebound.core.engine.loop import Engine
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.archive import write_release
from rulebound.releases.folder import activate
from rulebound.releases.opening import locate
from tests.benchmarks.timing import report
from tests.packs import write_files
from tests.service.services import POLICY, TOKENS, process

CONNECTIONS = 32
ROUNDS = 5
WARM_UP = 1500
OUT_OF_SCOPE_SHARE = 0.15


def requests_for(pack):
    """The pack's examples, and enough out-of-scope ones that the queue is written to as well as the log."""
    chance = random.Random(0)
    knowledge = knowledge_of(pack)
    questions = [example for intent in knowledge.intents.values() for example in intent.examples]
    questions += chance.choices(knowledge.out_of_scope, k=int(len(questions) * OUT_OF_SCOPE_SHARE))
    chance.shuffle(questions)
    head = f"POST /api/labs/{pack.name} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n".encode()
    bodies = [json.dumps({"query": question}, ensure_ascii=False).encode() for question in questions]
    return [head + b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies]


async def load(port, requests, seen):
    """Sends the requests over kept-alive connections, and shows each response's head and body to `seen`."""

    async def connection():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for request in requests:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            seen(head, await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1])))
        writer.close()

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))


def processor_seconds(pid):
    """All the threads of a process together. Only Linux tells; elsewhere it is not a number."""
    stat = Path(f"/proc/{pid}/stat")
    fields = stat.read_text().rpartition(")")[2].split() if stat.exists() else None
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") if fields else math.nan


def measure(port, pid, requests, seconds, tally):
    """Requests a second, and the server's processor time for each in microseconds."""

    def seen(head, body):
        assert head.startswith(b"HTTP/1.1 200"), body
        tally["sent"] += 1
        tally["queued"] += b"rulebound-review" in head

    started, used, before = time.perf_counter(), processor_seconds(pid), tally["sent"]
    until_time = iter(lambda: next(requests) if time.perf_counter() < started + seconds else None, None)
    asyncio.run(load(port, until_time, seen))
    sent = tally["sent"] - before
    return sent / (time.perf_counter() - started), (processor_seconds(pid) - used) / sent * 1e6


def logged(folder):
    with closing(sqlite3.connect(folder / ".rulebound" / "rulebound.sqlite")) as database:
        return database.execute("SELECT count(*) FROM runs").fetchone()[0]


def plain_loop(engine, inputs, seconds):
    """The same two figures for runs with no HTTP, log or queue."""
    started, used, runs = time.perf_counter(), time.process_time(), 0
    while time.perf_counter() < started + seconds:
        engine.execute(next(inputs))
        runs += 1
    return runs / (time.perf_counter() - started), (time.process_time() - used) / runs * 1e6


def throughput(folder, pack, seconds):
    """In alternating rounds, so that both meet the same disturbances."""
    requests = requests_for(pack)
    inputs = cycle([json.loads(request.partition(b"\r\n\r\n")[2]) for request in requests])
    engine, requests, tally = Engine(pack), cycle(requests), Counter()
    for given in islice(inputs, WARM_UP):
        engine.execute(given)
    with process(folder, write_files(folder / "rules", pack.files), "--rate-limit", 1_000_000) as service:
        port, pid = service.base_url.port, service.process.pid
        asyncio.run(load(port, islice(requests, WARM_UP), lambda head, body: None))
        each = seconds / ROUNDS
        rounds = [(plain_loop(engine, inputs, each), measure(port, pid, requests, each, tally)) for _ in range(ROUNDS)]
    for name, figures in zip(("A plain loop", "The service"), zip(*rounds, strict=True), strict=True):
        rate, cost = map(statistics.median, zip(*figures, strict=True))
        print(f"{name}: {rate:,.0f} runs a second, {cost:,.0f} µs of processor time each")
    shares = sorted(served[0] / plain[0] for plain, served in rounds)
    spread = f"{shares[0]:.0%} to {shares[-1]:.0%}; {tally['queued'] / tally['sent']:.0%} queued"
    report(f"{pack.name} served, against a plain loop", spread, statistics.median(shares), at_least=0.6)
    assert logged(folder) == tally["sent"] + WARM_UP, "runs are missing from the log"


def write_releases(out, pack, number):
    """Each version marks every row's reason, so that a result shows which rules decided it."""
    out.mkdir(parents=True)
    digests = {}
    for minor in range(number):
        files = dict(pack.files)
        files["pack.yaml"] = re.sub(r"(?m)^version: .*", f"version: 9.{minor}.0", files["pack.yaml"])
        files["gates.yaml"] = re.sub(r"\breason: (\w+)", rf"reason: \1_v{minor}", files["gates.yaml"])
        version = load_pack(files)
        (out / f"{pack.name}-{version.version}.rbpack").write_bytes(write_release(version, {}))
        digests[version.version] = version.digest
    return digests


def switching(folder, pack, total, switches):
    digests = write_releases(folder / "releases", pack, switches + 1)
    activate(folder / "releases", "9.0.0", who="benchmark", why="")
    (folder / "tokens.yaml").write_text(TOKENS)
    versions, faults, sent = Counter(), Counter(), count(1)

    def seen(head, body):
        next(sent)
        if not head.startswith(b"HTTP/1.1 200"):
            faults["errors"] += 1
            return
        result = json.loads(body)
        version = result["receipt"]["version"]
        versions[version] += 1
        is_whole = result["run"]["control"]["reason"].endswith(f"_v{version.split('.')[1]}")
        faults["mixed"] += not is_whole or result["receipt"]["digest"] != digests[version]

    async def switch(service, version):
        path, body = f"/api/packs/{pack.name}/activate", {"version": version}
        (await asyncio.to_thread(service.post, path, json=body, headers=POLICY)).raise_for_status()

    async def under_load(service):
        """The load goes on until every switch has been made and enough requests have been sent."""
        requests, done = cycle(requests_for(pack)), asyncio.Event()
        loading = asyncio.create_task(
            load(service.base_url.port, iter(lambda: None if done.is_set() else next(requests), None), seen)
        )
        for number, version in enumerate([*islice(digests, 1, None), None], 1):
            goal = max(total * number // (switches + 1), versions.total() + 2 * CONNECTIONS)
            while versions.total() + faults["errors"] < goal and not loading.done():
                await asyncio.sleep(0.01)
            if version:
                await switch(service, version)
        done.set()
        await loading

    with process(folder, "releases", "--tokens", "tokens.yaml", "--rate-limit", 1_000_000) as service:
        asyncio.run(under_load(service))
    answered = next(sent) - 1
    print(f"{answered:,} requests, answered by {len(versions)} releases across {switches} switches:", end=" ")
    print(f"{faults['errors']} errors, {faults['mixed']} mixed results, {logged(folder):,} logged")
    assert not faults.total() and len(versions) == switches + 1 and logged(folder) == answered


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pack", default="wechat-pay", help="A knowledge pack with examples.")
    parser.add_argument(
        "--seconds", type=float, default=10, help="Of runs for each of the two. 0 skips the comparison."
    )
    parser.add_argument("--requests", type=int, default=100_000, help="Across the switches. 0 skips them.")
    parser.add_argument("--switches", type=int, default=20)
    options = parser.parse_args()
    pack = locate(options.pack).load()
    with tempfile.TemporaryDirectory() as scratch:
        if options.seconds:
            throughput(Path(scratch, "throughput"), pack, options.seconds)
        if options.requests:
            switching(Path(scratch, "switching"), pack, options.requests, options.switches)


if __name__ == "__main__":
    main()
