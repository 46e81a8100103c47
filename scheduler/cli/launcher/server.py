"""Loading the scheduler takes longer than compiling most files. So on Linux, the first call of a
build starts a process that loads it, forks for each file, and ends when the build has.

It only computes. Compilers run in the launcher's own process, and only that writes objects.
"""

from __future__ import annotations

import os
import pickle
import socket
import struct
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from io import BufferedRWPair
from typing import Any

from beatwise.cli.launcher.compiler import Made
from beatwise.cli.launcher.job import Assemble, Job, Outcome
from beatwise.support.collector import OBJECTS_BETWEEN_COLLECTIONS

_IDLE_SECONDS = 10
_CREDENTIALS = struct.Struct("3i")


def submit(job: Job, assemble: Assemble) -> Outcome:
    """Whatever goes wrong with the server, the job is done here."""
    if job.settings.server and sys.platform == "linux":
        with suppress(OSError, EOFError, pickle.UnpicklingError), _connected() as connection:
            return _converse(connection, job, assemble)
    from beatwise.cli.launcher.compiled import schedule_compiled

    return schedule_compiled(job, assemble)


def _converse(connection: socket.socket, job: Job, assemble: Assemble) -> Outcome:
    _require_own(connection)
    with connection.makefile("rwb") as stream:
        answer = _exchange(stream, (os.getcwd(), dict(os.environ), job))
        while not isinstance(answer, Outcome):
            answer = _exchange(stream, assemble(answer))
    return answer


def _exchange(stream: BufferedRWPair, message: object) -> Any:
    stream.write(pickle.dumps(message))
    stream.flush()
    return pickle.load(stream)


def _address() -> str:
    """One for each user, terminal, view of the files, and installation. It names no file."""
    installed, root = os.stat(__file__), os.stat("/")
    views = os.getuid(), os.getsid(0), root.st_dev, root.st_ino, os.readlink("/proc/self/ns/mnt")
    program = sys.executable, __file__, installed.st_mtime_ns
    paths = [os.environ.get(name) for name in ("PATH", "PYTHONPATH")]
    return f"\0beatwise-{sha256(ascii((views, program, paths)).encode()).hexdigest()}"


def _connected() -> socket.socket:
    """Whoever gets the address starts the server. Others wait in its queue meanwhile."""
    address = _address()
    with socket.socket(socket.AF_UNIX) as listener, suppress(OSError):
        listener.bind(address)
        listener.listen(socket.SOMAXCONN)
        command = [sys.executable, "-P", "-m", __name__]
        silent = subprocess.DEVNULL  # a build tool waits for all that hold its pipes
        subprocess.Popen(
            command, stdin=listener.fileno(), stdout=silent, stderr=silent, start_new_session=True
        )
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(address)
    return connection


def _require_own(connection: socket.socket) -> None:
    if sys.platform == "linux":
        given = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
        if _CREDENTIALS.unpack(given)[1] == os.geteuid():
            return
    raise PermissionError("the socket is another user's")


def _serve(listener: socket.socket) -> None:
    import gc
    import signal

    from beatwise.cli.launcher.compiled import schedule_compiled, warm_up

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    warm_up()
    os.chdir("/")
    gc.freeze()  # or each fork would copy all of it, to collect nothing
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    listener.settimeout(_IDLE_SECONDS)
    with suppress(TimeoutError):
        while True:
            with listener.accept()[0] as connection:
                if os.fork() == 0:
                    try:
                        listener.close()
                        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                        _work(connection, schedule_compiled)
                    finally:
                        os._exit(0)


def _work(connection: socket.socket, schedule: Callable[[Job, Assemble], Outcome]) -> None:
    import select
    import threading

    def end_with_the_launcher() -> None:
        watch = select.poll()
        watch.register(connection, select.POLLHUP)
        watch.poll()
        os._exit(1)

    def assemble(text: bytes) -> Made:
        made: Made = _exchange(stream, text)
        return made

    _require_own(connection)
    threading.Thread(target=end_with_the_launcher, daemon=True).start()
    with connection.makefile("rwb") as stream:
        folder, environment, job = pickle.load(stream)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        stream.write(pickle.dumps(schedule(job, assemble)))


if __name__ == "__main__":
    _serve(socket.socket(fileno=sys.stdin.fileno()))
