"""Lets Ctrl-C through Z3.

Z3 takes the signal for itself and answers "unknown". Its bindings lose it too, in destructors and
while they convert arguments. Python raises it in the main thread only, so Z3 works in another.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
_SECONDS_BETWEEN_LOOKS = 0.05  # on Windows, no signal ends a wait
_STACK_BYTES = 16 << 20  # a thread's own may be much smaller than the main one's
_at_work: list[Any] = []  # solvers


def interruptible(work: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """For a function that holds all its Z3 objects itself, and asks through `answer_of`."""

    @wraps(work)
    def waiting(*arguments: _Parameters.args, **keywords: _Parameters.kwargs) -> _Result:
        if threading.current_thread() is not threading.main_thread():
            return work(*arguments, **keywords)
        future: Future[_Result] = Future()
        try:
            _start(lambda: work(*arguments, **keywords), future)
            while not wait([future], _SECONDS_BETWEEN_LOOKS).done:
                pass
        finally:
            _stop(future)
        return future.result()

    return waiting


def answer_of(solver: Any) -> Any:
    solver.set(ctrl_c=False)
    _at_work.append(solver)
    try:
        return solver.check()
    finally:
        _at_work.remove(solver)


def _start(work: Callable[[], _Result], future: Future[_Result]) -> None:
    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)

    before = threading.stack_size(_STACK_BYTES)
    try:
        threading.Thread(target=run, daemon=True).start()
    finally:
        threading.stack_size(before)


def _stop(future: Future[_Result]) -> None:
    """Again and again, since a solver that has yet to start would not hear it."""
    future.cancel()
    while not future.done():
        for solver in list(_at_work):
            solver.interrupt()
        wait([future], _SECONDS_BETWEEN_LOOKS)
