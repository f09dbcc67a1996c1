"""The server under load from wrk, with HINT3 Curekart's test sentences. Needs Linux."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import nlupipe
from benchmarks.processes import Server, nlupipe_server, rasa_server
from benchmarks.rasa_peer import trained_rasa_model
from benchmarks.rows import Row
from benchmarks.sets import CUREKART
from benchmarks.timing import on_core

_TABLE = "Server"
_TIMES_RASA = {"default": 4, "lite": 12}
_CONNECTIONS = 16
_WARM_UP_SECONDS = 3
_SECONDS = 15
_SWAPS = 20
_SWAP_REQUESTS = 100_000
_SWAP_SECONDS = 900

_WRK_SCRIPT = """
local requests, sent = {}, 0
function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", "/model/parse", {["Content-Type"] = "application/json"}, body)
  end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
function done(summary, latency)
  local e = summary.errors
  print(string.format("figures %d %d %d %d", summary.requests, e.connect + e.read + e.write + e.status + e.timeout,
    summary.duration, latency:percentile(99)))
end
"""


class Load(NamedTuple):
    requests: int
    failures: int
    microseconds: int
    p99_microseconds: int

    @property
    def rate(self) -> float:
        return 1e6 * (self.requests - self.failures) / self.microseconds

    def __str__(self) -> str:
        return f"99% within {self.p99_microseconds / 1000:.0f} ms, {self.failures} failed"


def run(data: Path, rasa_python: Path | None, scratch: Path) -> list[Row]:
    """`scratch` keeps Rasa's model for the other parts."""
    training = CUREKART.train(data)
    sentences = [example.text for example in CUREKART.test(data).examples]
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        write_load(sentences, work)
        models = {name: nlupipe.train(training, name).save(work / "models" / f"{name}.tar.gz") for name in _TIMES_RASA}
        rasa = (rasa_python, trained_rasa_model(rasa_python, training, scratch / "rasa")[0]) if rasa_python else None
        rows = speed_rows(models, rasa, work)
        for name, model in models.items():
            rows += swap_rows(name, model, work)
        return rows


def write_load(sentences: list[str], work: Path) -> None:
    (work / "load.lua").write_text(_WRK_SCRIPT)
    (work / "bodies.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in sentences))


def speed_rows(models: dict[str, Path], rasa: tuple[Path, Path] | None, work: Path) -> list[Row]:
    """Each server has one core for all its processes, and wrk has another. `rasa` is its Python and its model."""
    cores = sorted(os.sched_getaffinity(0))
    rows, peer = [], None
    if rasa:
        with on_core(cores[0]), rasa_server(*rasa) as server, on_core(cores[-1]):
            peer = _steady_load(server, work)
        rows.append(Row(_TABLE, "Rasa: requests on one core", peer.rate, "a second", note=str(peer)))
    for name, model in models.items():
        with on_core(cores[0]), nlupipe_server(model) as server, on_core(cores[-1]):
            ours = _steady_load(server, work)
        rows.append(Row(_TABLE, f"`{name}`: requests on one core", ours.rate, "a second", note=str(ours)))
        if peer:
            rows.append(Row(_TABLE, f"`{name}`: beside Rasa", ours.rate / peer.rate, "times", _TIMES_RASA[name]))
    return rows


def swap_rows(name: str, model: Path, work: Path) -> list[Row]:
    """The swaps are spread over the requests, and the load goes on until both counts are reached."""
    with nlupipe_server(model) as server, _wrk(server, work, _SWAP_SECONDS) as wrk:
        memory, refused = [], 0
        for swap in range(1, _SWAPS + 1):
            refused += server.client.put("/model", json={"model_file": model.name}).status_code != 204
            # Each reading comes after the new workers have had their share of the requests.
            enough = max(swap * _SWAP_REQUESTS // _SWAPS + _CONNECTIONS, _answered(server) + 1000)
            while _answered(server) < enough and wrk.poll() is None:
                time.sleep(0.1)
            memory.append(sum(process.memory_info().rss for process in server.family()) / 1e6)
        wrk.send_signal(signal.SIGINT)
        load = _figures(wrk)
    if load.requests < _SWAP_REQUESTS:
        raise RuntimeError(f"Only {load.requests:,} requests were answered in {_SWAP_SECONDS} seconds.")
    counts = f"{load.requests:,} requests, 99% within {load.p99_microseconds / 1000:.0f} ms"
    growth, sizes = 100 * (memory[-1] / memory[0] - 1), f"{memory[0]:.0f} MB to {memory[-1]:.0f} MB, all processes"
    return [
        Row(_TABLE, f"`{name}`: failures over {_SWAPS} swaps", load.failures + refused, "requests", 0, True, counts),
        Row(_TABLE, f"`{name}`: memory growth since the first swap", growth, "%", 10, True, sizes),
    ]


def _answered(server: Server) -> float:
    counts = re.findall(
        r'^nlupipe_requests_total\{route="/model/parse".* (\S+)$', server.client.get("/metrics").text, re.M
    )
    return sum(map(float, counts))


def _steady_load(server: Server, work: Path) -> Load:
    for seconds in (_WARM_UP_SECONDS, _SECONDS):
        with _wrk(server, work, seconds) as wrk:
            load = _figures(wrk)
    return load


@contextmanager
def _wrk(server: Server, work: Path, seconds: int) -> Iterator[subprocess.Popen[str]]:
    flags = ["-t1", f"-c{_CONNECTIONS}", f"-d{seconds}s", "--timeout", "30s", "-s", "load.lua"]
    command = ["wrk", *flags, server.url, "--", "bodies.jsonl"]
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as wrk:
        try:
            yield wrk
        finally:
            wrk.kill()


def _figures(wrk: subprocess.Popen[str]) -> Load:
    return Load(*map(int, wrk.communicate()[0].rpartition("figures")[2].split()))
