"""Ctrl-C ends a command while Z3 is at work."""

import subprocess
import sys

# Z3 cannot factor this, and has no limit. A signal comes once it has spent some time on it.
SCRIPT = """
import os, signal, threading, time, z3
from beatwise.verify.trusted.smt import Query, solve

def interrupt():
    start = time.process_time()
    while time.process_time() < start + 0.3:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

def product(value):
    declared = "(declare-const x (_ BitVec 256)) (declare-const y (_ BitVec 256))"
    small = " ".join(f"(bvult (_ bv1 256) {v}) (bvult {v} (_ bv{2**127} 256))" for v in "xy")
    text = f"{declared} (assert (and {small} (= (bvmul x y) (_ bv{value} 256))))"
    return Query(text, {}, False)

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    solve(product((2**107 - 1) * (2**89 - 1)), 0)
except KeyboardInterrupt:
    print("interrupted", solve(Query("(assert false)", {}, False), 1000))
"""


def test_the_signal_arrives_and_z3_works_afterwards():
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, timeout=120
    )
    assert (done.stdout, done.stderr) == ("interrupted False\n", "")
