"""A real Dask scheduler and two workers on this machine, each a process with a folder of its own."""

import subprocess
import sys
from contextlib import contextmanager
from tempfile import mkdtemp
from types import SimpleNamespace

LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def local_cluster(folder):
    from distributed import Client

    file = folder / "scheduler.json"

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOCAL, "--scheduler-file", file]
        return subprocess.Popen(command, cwd=mkdtemp(dir=folder), stderr=subprocess.DEVNULL)

    scheduler = start("scheduler", "--port", "0")
    workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
    try:
        with Client(scheduler_file=str(file), timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield SimpleNamespace(address=client.scheduler.address, client=client, scheduler=scheduler, workers=workers)
    finally:
        for process in (scheduler, *workers):
            process.kill()
            process.wait()
