"""The server of a build: as many processes as jobs run at once. Each takes file after file, since
what it has learnt of the instructions halves the time of the next.
"""

from __future__ import annotations

import gc
import os
import pickle
import select
import socket
import sys
import threading
import time
from contextlib import suppress

from beatwise.cli.launcher.compiled import schedule_compiled, warm_up
from beatwise.cli.launcher.compiler import Made
from beatwise.cli.launcher.server import exchange, require_own
from beatwise.support.collector import OBJECTS_BETWEEN_COLLECTIONS

assert sys.platform == "linux"

_IDLE_SECONDS = 10
_SECONDS_TO_ACCEPT = 0.02  # an idle worker has taken a job by then
_MOST_JOBS = 500  # of one worker, whose caches grow


def serve(listener: socket.socket) -> None:
    """Starts a worker whenever a job waits, and ends with the last one."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    warm_up()
    os.chdir("/")
    gc.freeze()  # or each worker would copy all of it, to collect nothing
    listener.settimeout(_IDLE_SECONDS)
    workers: set[int] = set()
    while (is_wanted := _has_a_job(listener, 1)) or workers:
        time.sleep(_SECONDS_TO_ACCEPT)
        if is_wanted and _has_a_job(listener, 0):
            workers.add(os.fork() or _work(listener))
        workers = {each for each in workers if os.waitpid(each, os.WNOHANG)[0] == 0}


def _has_a_job(listener: socket.socket, seconds: float) -> bool:
    return bool(select.select([listener], [], [], seconds)[0])


def _work(listener: socket.socket) -> int:
    """Never returns. After any failure the launcher does its job itself."""
    try:
        for _ in range(_MOST_JOBS):
            with listener.accept()[0] as connection, suppress(PermissionError):
                require_own(connection)
                _do_job(connection)
    finally:
        os._exit(0)


def _do_job(connection: socket.socket) -> None:
    done, watch = threading.Event(), select.poll()
    watch.register(connection, select.POLLHUP)

    def end_with_the_launcher() -> None:
        watch.poll()
        if not done.is_set():
            os._exit(1)

    def assemble(text: bytes) -> Made:
        made: Made = exchange(stream, text)
        return made

    threading.Thread(target=end_with_the_launcher, daemon=True).start()
    with connection.makefile("rwb") as stream:
        folder, environment, job = pickle.load(stream)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        outcome = schedule_compiled(job, assemble)
        os.chdir("/")
        done.set()
        stream.write(pickle.dumps(outcome))
    connection.shutdown(socket.SHUT_RDWR)  # which ends the watch


if __name__ == "__main__":
    serve(socket.socket(fileno=sys.stdin.fileno()))
