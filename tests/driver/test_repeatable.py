"""One input gives one output, however it is run."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from beatwise import api
from beatwise.constraints.formula import Stopper
from beatwise.driver.solving import dispatch, executors
from tests.project.support import COMMAND, CONTRACT, M55, OPTIONS, SMALL, TWO_LARGE, run
from tests.support.sweep import SWEEP


def optimize(text, **options):
    return api.optimize("in.s", content=text.encode(), cpu=M55, **CONTRACT, **options)


def test_runs_under_varied_jobs_seeds_load_folders_and_assemblers(folder):
    def once(number):
        place = folder / f"run {number}"
        place.mkdir()
        (place / "in.s").write_text(TWO_LARGE)
        without_llvm = ["env", "PATH="] if number % 3 == 0 else []
        source = place / "in.s" if number % 2 else "in.s"
        command = [*without_llvm, *COMMAND, "optimize", source, *OPTIONS, "--no-cache"]
        return run(*command, "--jobs", 1 + number % 4, cwd=place, PYTHONHASHSEED=number).stdout

    alone, runs = (4, 10) if SWEEP else (2, 5)
    outputs = [once(number) for number in range(alone)]
    with ThreadPoolExecutor(6) as crowd:
        outputs += crowd.map(once, range(alone, runs))
    assert len(outputs) == runs
    assert len(set(outputs)) == 1
    assert "q<" not in outputs[0]
    assert str(folder) not in outputs[0]


def test_only_a_time_limit_makes_the_report_warn():
    assert not optimize(SMALL).report.time_limited
    assert optimize(SMALL, cache=False, time_limit=1e-6).report.time_limited


def test_any_executor_can_solve():
    class Counting(ThreadPoolExecutor):
        tasks = 0

        def submit(self, *arguments):
            self.tasks += 1
            return super().submit(*arguments)

    with Counting(1) as executor:
        assert optimize(SMALL, cache=False, cluster=executor).output == optimize(SMALL).output
    assert executor.tasks > 0


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(folder):
    Path("in.s").write_text(TWO_LARGE)
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        pids, killed, over = client.run(os.getpid), [], threading.Event()

        def kill_a_busy_worker():
            while not killed and not over.wait(0.005):
                for worker in [name for name, tasks in client.processing().items() if tasks][:1]:
                    os.kill(pids[worker], 9)
                    killed.append(worker)

        killer = threading.Thread(target=kill_a_busy_worker)
        killer.start()
        try:
            remote = ["--no-cache", "--cluster", cluster.scheduler_address]
            output = run(*COMMAND, "optimize", "in.s", *OPTIONS, *remote).stdout
        finally:
            over.set()
            killer.join()
    assert killed
    assert output.encode() == optimize(TWO_LARGE, jobs=1).output


@pytest.mark.parametrize("command", ["optimize", "build"])
def test_a_cluster_that_closes_leaves_the_rest_to_this_machine(command, monkeypatch):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    monkeypatch.setattr(executors, "_SECONDS_TO_CONNECT", 3)
    Path("in.s").write_text(SMALL)
    entries = (f'[[kernel]]\nsource = "in.s"\noutput = "{name}.s"\n' for name in "ab")
    top = f'cpu = "{M55}"\nalias = "none"\nreturns = "void"\n'
    Path("beatwise.toml").write_text(top + "".join(entries))
    # Without a worker, the first query is still waiting when the cluster closes.
    with LocalCluster(n_workers=0, **settings) as cluster, ThreadPoolExecutor(1) as pool:
        options = {"cache": False, "cluster": cluster.scheduler_address}
        if command == "build":
            running = pool.submit(api.build, jobs=1, **options)
        else:
            running = pool.submit(
                lambda: Path("b.s").write_bytes(optimize(SMALL, **options).output)
            )
        while not cluster.scheduler.tasks:
            assert not wait([running], 0.01).done, running.result()
        cluster.close()
        running.result()
    assert Path("b.s").read_bytes() == optimize(SMALL).output


def test_a_worker_of_another_version_is_refused(monkeypatch):
    versions = iter(["ours", "theirs", "theirs"])
    monkeypatch.setattr(dispatch, "solver_version", lambda: next(versions))
    solver = dispatch.Dispatcher(None)
    solver.delegate(ThreadPoolExecutor)
    with pytest.raises(api.InputError, match="a worker has theirs, but this machine has ours"):
        solver(None, Stopper())
    solver.close()


def test_a_malformed_cluster_address_is_bad_input():
    with pytest.raises(api.InputError, match="cannot reach the cluster"):
        optimize(SMALL, cache=False, cluster="nonsense://127.0.0.1")


def test_a_script_without_a_main_guard_runs_once():
    Path("in.s").write_text(TWO_LARGE)
    call = f"api.optimize('in.s', cpu='{M55}', jobs=2, cache=False, alias='none')"
    Path("script.py").write_text(f"from beatwise import api\nprint('started')\n{call}\n")
    assert subprocess.check_output([sys.executable, "script.py"], text=True) == "started\n"
