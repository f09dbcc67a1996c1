"""No command reports to anyone, or leaves an identifier behind."""

import os
import socket
import subprocess
import sys
from time import sleep

import httpx

import nlupipe
from nlupipe_plugins.shared.cache import cache_file

# Ends the process at its first attempt to reach or look up another machine.
WITHOUT_NETWORK = """
import os, sys
def refuse(event, arguments):
    if event == "socket.connect" or (event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1"):
        os._exit(99)
sys.addaudithook(refuse)
from nlupipe.cli import main
sys.modules["torch"] = None
main()
"""


def test_train_parse_and_serve_need_no_network_and_leave_the_home_folder_empty(tmp_path):
    data = tmp_path / "nlu.yml"
    data.write_text("nlu:\n- {intent: greet, examples: '- hello there'}\n- {intent: leave, examples: '- see you'}\n")
    nlupipe.train(data, "default")  # The one download.
    (home := tmp_path / "home").mkdir()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "ORT_", "HF_"))}
    environment |= {"HOME": str(home), "NLUPIPE_CACHE": str(cache_file("encoders").parents[1])}
    command, settings = [sys.executable, "-c", WITHOUT_NETWORK], {"env": environment, "cwd": tmp_path}

    subprocess.run([*command, "train", "-u", data], check=True, **settings)
    assert b"greet" in subprocess.check_output([*command, "parse", "hello there"], **settings)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*command, "serve", "-p", str(port)], **settings) as server:
        try:
            assert _parsed(port, server)["intent"]["name"] == "leave"
        finally:
            server.terminate()
    assert list(home.rglob("*")) == []


def _parsed(port, server):
    while server.poll() is None:
        try:
            return httpx.post(f"http://127.0.0.1:{port}/model/parse", json={"text": "see you"}, timeout=120).json()
        except httpx.ConnectError:
            sleep(0.2)
    raise AssertionError(f"the server ended with {server.returncode}")
