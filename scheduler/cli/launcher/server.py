"""Loading the scheduler takes longer than compiling most files. So on Linux, the first call of a
build starts a server that loads it once. This is the launcher's side of that; see `workers`.

The server only computes. Compilers run in the launcher's process, and only that writes objects.
"""

from __future__ import annotations

import os
import pickle
import socket
import struct
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from io import BufferedRWPair
from typing import Any

from beatwise.cli.launcher.job import Assemble, Job, Outcome

_CREDENTIALS = struct.Struct("3i")


def submit(job: Job, assemble: Assemble) -> Outcome:
    """Whatever goes wrong with the server, the job is done here."""
    if job.settings.server and sys.platform == "linux":
        with suppress(OSError, EOFError, pickle.UnpicklingError), _connected() as connection:
            return _converse(connection, job, assemble)
    from beatwise.cli.launcher.compiled import schedule_compiled

    return schedule_compiled(job, assemble)


def _converse(connection: socket.socket, job: Job, assemble: Assemble) -> Outcome:
    require_own(connection)
    with connection.makefile("rwb") as stream:
        answer = exchange(stream, (os.getcwd(), dict(os.environ), job))
        while not isinstance(answer, Outcome):
            answer = exchange(stream, assemble(answer))
    return answer


def exchange(stream: BufferedRWPair, message: object) -> Any:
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
        command = [sys.executable, "-P", "-m", f"{__package__}.workers"]
        silent = subprocess.DEVNULL  # a build tool waits for all that hold its pipes
        subprocess.Popen(
            command, stdin=listener.fileno(), stdout=silent, stderr=silent, start_new_session=True
        )
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(address)
    return connection


def require_own(connection: socket.socket) -> None:
    if sys.platform == "linux":
        given = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
        if _CREDENTIALS.unpack(given)[1] == os.geteuid():
            return
    raise PermissionError("the socket is another user's")
