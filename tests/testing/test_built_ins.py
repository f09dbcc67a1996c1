"""Every component in the registry conforms. One that needs more than its defaults to act gets it here."""

import json
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from nlupipe import load_config
from nlupipe.core.registry import installed
from nlupipe.data import Template
from nlupipe.testing import check_component
from nlupipe.testing.samples import sample_data
from tests.toys import in_scratch_folder, write  # noqa: F401

ENTITIES = {"seats": {"type": "number"}, "day": {"type": "time"}, "city": {"catalog": "cities.csv"}}
OPTIONS = {
    "LearntEntities": {"types": ["city"]},
    "ExactMatch": {"entities": True},
    "ClauseSplitter": {"parser": {"extends": "lite"}},
    "Cascade": {"stages": [{"name": "ExactMatch"}, [{"name": "LinearClassifier"}, {"name": "PerceptronTagger"}]]},
}


class Labeller(BaseHTTPRequestHandler):
    """A chat API that takes every message for a booking."""

    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]["content"]
        slots = [{"slot": "city:to", "text": "Lisbon"}] if "Lisbon" in text else []
        reply = {"choices": [{"message": {"content": json.dumps({"intent": "book", "slots": slots})}}]}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def chat_options():
    with ThreadingHTTPServer(("127.0.0.1", 0), Labeller) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield {"url": f"http://127.0.0.1:{server.server_port}", "model": "any"}
        server.shutdown()


OPTION_FIXTURES = {"LanguageModel": "chat_options", "JointModel": "joint_options", "GemisGenerator": "gemis_options"}


@pytest.mark.parametrize("name", installed().components)
def test_it_conforms(name, request):
    options = request.getfixturevalue(OPTION_FIXTURES[name]) if name in OPTION_FIXTURES else OPTIONS.get(name, {})
    write("cities.csv", "id,name,aliases\nLIS,Lisbon,Lisboa\nPAR,Paris,\nOPO,Porto,\nVIE,Vienna,\nNYC,New York,\n")
    (step,) = load_config({"pipeline": [{"name": name, **options}]}).pipeline.steps
    data = replace(sample_data(), templates=[Template("[{seats}] seats to {city:to} [{day}]", "book")])
    config, texts = {"extends": "lite", "entities": ENTITIES}, ['/book{"city": "Paris"}', "9 seats to Porto today"]
    texts += ["don't book a flight to Paris", "to Paris, no wait, Lisbon"]
    if name in ("NameMatcher", "NameExtractor"):
        config = {"extends": "default", "entities": {"stop": {"type": "place"}, "guest": {"type": "person"}}}
        texts += ["my name is Olga Petrova"]
    if name == "GroupLinker":
        config["entities"] = ENTITIES | {"leg": {"parts": ["seats", "city"]}}
    check_component(step, data=data if name == "TemplateMatcher" else None, config=config, texts=texts)
