"""Swaps, overload, lost workers, starting and stopping."""

import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psutil
import pytest
from click.testing import CliRunner

from benchmarks.processes import nlupipe_server
from nlupipe.cli import main
from tests.serving import PLUGIN, has_ended, train_bot, wait_for


def parse(server, text):
    return server.client.post("/model/parse", json={"text": text})


def hold(threads, server, latch):
    """A request that occupies a worker until `latch` exists."""
    answer = threads.submit(parse, server, f"hold {latch}")
    wait_for(latch.with_suffix(".held").exists)
    return answer


def workers(server):
    return [process for process in server.family() if "--multiprocessing-fork" in process.cmdline()]


def test_a_swap_under_load_reaches_all_workers_and_fails_no_request(tmp_path):
    first = train_bot(tmp_path, "old")
    train_bot(tmp_path, "new")
    stop = Event()

    def keep_asking():
        names = []
        while not stop.wait(0.02):
            names.append(parse(server, "hello").json()["intent"]["name"])
        return names

    with nlupipe_server(first, *PLUGIN, "--workers", "2") as server, ThreadPoolExecutor(8) as threads:
        old_workers = workers(server)
        held = hold(threads, server, tmp_path / "latch")
        clients = [threads.submit(keep_asking) for _ in range(3)]
        try:
            swap = threads.submit(server.client.put, "/model", json={"model_file": "new.tar.gz"})
            wait_for(lambda: server.client.get("/status").json()["model_file"] == "new.tar.gz")
            (tmp_path / "latch").touch()
            assert (held.result().status_code, swap.result().status_code) == (200, 204)
        finally:
            stop.set()
        for names in (client.result() for client in clients):
            assert names[0] == "old" and names == sorted(names, reverse=True)
        batch = server.client.post("/model/parse/batch", json={"texts": ["hello"] * 200}).json()["results"]
        assert {result["intent"]["name"] for result in batch} == {"new"}
        assert len(old_workers) == len(workers(server)) == 2
        assert all(map(has_ended, old_workers))


def test_a_bad_model_leaves_the_old_one_serving(server, bot):
    (bot.parent / "cut.tar.gz").write_bytes(bot.read_bytes()[:-200])
    response = server.client.put("/model", json={"model_file": "cut.tar.gz"})
    assert response.status_code == 400
    assert response.json()["message"].startswith("cut.tar.gz: it is damaged")
    assert parse(server, "hello").json()["intent"]["name"] == "greet"
    assert len(workers(server)) == 1


def test_a_lost_worker_is_replaced_by_one_with_the_same_model(tmp_path):
    model = train_bot(tmp_path)
    with nlupipe_server(model, *PLUGIN) as server:
        model.unlink()
        workers(server)[0].kill()
        assert parse(server, "hello").json()["intent"]["name"] == "greet"
        assert parse(server, "die").status_code == 500
        assert parse(server, "hello").status_code == 200
        with ThreadPoolExecutor(1) as threads:
            hold(threads, server, tmp_path / "never")
            orphans = server.family()
            server.process.kill()
            wait_for(lambda: all(map(has_ended, orphans)), seconds=30)


def test_ready_says_no_while_no_worker_can_start(bot, tmp_path):
    plugin = shutil.copy(PLUGIN[1], tmp_path / "puppet.py")
    with nlupipe_server(bot, "--plugin", str(plugin)) as server:
        plugin.rename(tmp_path / "away")
        workers(server)[0].kill()
        wait_for(lambda: "did not start" in server.log.read_text())
        assert (server.client.get("/ready").status_code, server.client.get("/health").status_code) == (503, 200)
        assert "No worker can start" in parse(server, "hello").json()["message"]
        refused = server.client.put("/model", json={"model_file": bot.name}).json()["message"]
        assert "puppet.py" in refused and str(tmp_path.parent) not in refused

        (tmp_path / "away").rename(plugin)
        wait_for(lambda: server.client.get("/ready").status_code == 200)
        assert parse(server, "hello").status_code == 200


def test_unloading_overload_and_sigterm(bot, tmp_path):
    with nlupipe_server(bot, *PLUGIN, "--max-queue", "2") as server, ThreadPoolExecutor(2) as threads:
        client = server.client
        assert client.delete("/model").status_code == 204
        assert [client.get(path).status_code for path in ("/status", "/ready", "/health")] == [409, 503, 200]
        assert parse(server, "hello").status_code == 409
        assert client.put("/model", json={"model_file": os.path.relpath(bot)}).status_code == 204

        open_requests = [hold(threads, server, tmp_path / "latch"), threads.submit(parse, server, "hello")]
        wait_for(lambda: "nlupipe_open_requests 2.0" in client.get("/metrics").text)
        refused = parse(server, "hello")
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert client.get("/health").status_code == 200

        parent, family = server.family()[0], workers(server)
        os.killpg(parent.pid, signal.SIGTERM)  # As a service manager does: the workers get it too.
        wait_for(lambda: all(each.status != psutil.CONN_LISTEN for each in parent.net_connections()))
        (tmp_path / "latch").touch()
        assert [answer.result().status_code for answer in open_requests] == [200, 200]
        assert server.process.wait(60) == 0
        assert all(map(has_ended, family))
        assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("fault", ["no nlupipe model", "cannot listen", "needs the component Puppet"])
def test_a_server_that_cannot_start_says_why(server, bot, tmp_path, fault):
    model = tmp_path if fault == "no nlupipe model" else bot
    port = server.port if fault == "cannot listen" else 0
    ran = CliRunner().invoke(main, ["serve", "-m", str(model), "-p", str(port)])
    assert ran.exit_code == 2
    assert fault in ran.stderr
    assert "Errno" not in ran.stderr
