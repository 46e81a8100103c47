"""Executors for queries: processes on this machine, or a Dask cluster."""

from __future__ import annotations

import gc
import logging
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from beatwise.support.collector import OBJECTS_BETWEEN_COLLECTIONS
from beatwise.support.errors import InputError

_SAFE_PATH = "PYTHONSAFEPATH"
_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_LOOKS = 0.2
_MOST_ON_WINDOWS = 60  # processes; it can wait for only 63 things at once


class Unreachable(InputError):
    """No cluster answers at an address."""


@contextmanager
def local_processes(count: int) -> Iterator[Executor]:
    """loky's, because those of the standard library would import the caller's script again."""
    from loky import ProcessPoolExecutor

    class Pool(ProcessPoolExecutor):  # type: ignore[misc]
        def submit(self, *arguments: Any) -> Any:
            with _interrupts_held():
                return super().submit(*arguments)

    # A worker's caches grow with a long build, and a fresh one is the right answer to that.
    warnings.filterwarnings("ignore", "A worker was restarted", UserWarning, "loky")
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    with _safe_path():
        pool = Pool(count, initializer=_start_worker, initargs=(os.getpid(),))
        try:
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _safe_path() -> Iterator[None]:
    """Workers and their trackers start by `python -m` or `-c`, and would import from the folder."""
    is_new = not os.environ.get(_SAFE_PATH)
    os.environ[_SAFE_PATH] = "1"
    try:
        yield
    finally:
        if is_new:
            os.environ.pop(_SAFE_PATH, None)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl-C cannot hit it before `_follow` runs."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            from multiprocessing.resource_tracker import ensure_running

            ensure_running()  # or it would start with the first process, and undo the mask
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start_worker(parent: int) -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _follow(parent)


def _follow(parent: int) -> None:
    """Leaves Ctrl-C to the parent, and ends with it even if that is killed."""

    def watch() -> None:
        _outlive(parent)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _outlive(parent: int) -> None:
    if sys.platform == "win32":  # where an orphan keeps the number of its parent
        import _winapi

        with suppress(OSError):  # it has gone already
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(_SECONDS_BETWEEN_LOOKS)


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    """Dask gives the task of a worker that dies to another."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--cluster needs Dask: pip install 'beatwise[cluster]'") from None
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Unreachable(f"cannot reach the cluster at {address}: {error}") from None
    with _unlogged("distributed.client"), client:
        yield client.get_executor(pure=False)


@contextmanager
def _unlogged(name: str) -> Iterator[None]:
    """Dask logs tracebacks when its scheduler goes, though the run goes on without."""
    logger = logging.getLogger(name)
    before, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = before
