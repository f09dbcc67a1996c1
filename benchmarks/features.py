"""What each feature costs through Python, the command line and HTTP, on a usual input and on ten times that."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import nlupipe
from benchmarks.processes import Server, nlupipe_server
from benchmarks.rows import Row
from benchmarks.sets import CLINC_FEW
from benchmarks.timing import CHECKOUT, command_seconds, on_core
from nlupipe import Model
from nlupipe.discovery import discover

MESSAGES = 50
_GRID = "Cost by feature"
_MAX_GROWTH = 12
_CAFE = CHECKOUT / "examples/cafe"
_VERBS = ["open", "close", "lock", "unlock", "start", "stop", "dim", "clean", "check", "reset"]
_THINGS = [
    *("door", "window", "blind", "fan", "lamp", "heater", "speaker", "camera", "kettle", "oven"),
    *("radio", "printer", "router", "boiler", "sprinkler", "freezer", "dryer", "screen", "alarm", "pump"),
]
_ROOMS = ["kitchen", "bedroom", "hall", "garage", "attic", "living room", "cellar", "study"]
_ITEMS = ["latte", "mocha", "americano", "cappuccino", "tea", "hot chocolate"]
_SYLLABLES = ["ba", "ko", "ri", "mun", "tel", "sa", "vor", "ni", "dex", "lu", "gar", "po", "shi", "wen", "fa", "zo"]


@dataclass(frozen=True)
class Workload:
    """A bot and its requests. The first message only warms up, and no message comes twice."""

    title: str
    model: Path
    texts: Sequence[str]
    catalogs: dict[str, list[str]] | None = None
    train_seconds: float | None = None


def run(data: Path, work: Path) -> list[Row]:
    """All are CPU times on one core, with `default`."""
    rows: list[Row] = []
    with on_core():
        cafe, _ = _trained(_CAFE / "data", _CAFE / "config.yml", work / "cafe.tar.gz")
        features: dict[str, Callable[[int], Workload]] = {
            "templates": lambda scale: _templates(20 * scale, work),
            "lines of an order": lambda scale: Workload(f"an order of {3 * scale} lines", cafe, _orders(3 * scale)),
            "corrections": lambda scale: Workload(f"{2 * scale} corrections", cafe, _corrections(scale)),
            "request's names": lambda scale: _request_names(200 * scale, cafe),
            "prebuilt entities": lambda scale: _prebuilt(scale, work),
        }
        for feature, workload in features.items():
            small, large = workload(1), workload(10)
            cells = [_cells(own, work) for own in (small, large)]
            for own, figures in zip((small, large), cells, strict=True):
                rows += [Row(_GRID, own.title, value, column) for column, value in figures.items()]
            growth = cells[1]["Python, ms"] / cells[0]["Python, ms"]
            rows.append(
                Row("Cost", f"a parse with ten times the {feature}", growth, "times as long", _MAX_GROWTH, True)
            )
            if feature == "templates":
                rows.append(Row("Cost", "`train` on 20 templates and no examples", small.train_seconds, "s", 5, True))
        return [*rows, _added_by_names(_request_names(200, cafe)), *_discovery(data, work)]


def _cells(workload: Workload, work: Path) -> dict[str, float]:
    """Python's time is to a result's JSON, which has the slots, as the other two have."""
    model, (first, *texts) = nlupipe.load(workload.model), workload.texts
    cells = {"Python, ms": 1e3 * _parse_seconds(model, workload.texts, workload.catalogs)}
    (work / "names.json").write_text(json.dumps(workload.catalogs))
    flags = ("--catalogs", work / "names.json") if workload.catalogs else ()
    cells["CLI, s"] = command_seconds("parse", "-m", workload.model, "--json", *flags, given="\n".join(texts))
    with nlupipe_server(workload.model) as server:
        more = {"catalogs": workload.catalogs} if workload.catalogs else {}
        server.client.post("/model/parse", json={"text": first, **more}).raise_for_status()
        before = _server_seconds(server)
        for text in texts:
            server.client.post("/model/parse", json={"text": text, **more}).raise_for_status()
        cells["HTTP, ms"] = 1e3 * (_server_seconds(server) - before) / len(texts)
    return cells | ({"train, s": workload.train_seconds} if workload.train_seconds else {})


def _parse_seconds(model: Model, texts: Sequence[str], catalogs: Any) -> float:
    model.parse(texts[0], catalogs=catalogs)
    started = process_time()
    for text in texts[1:]:
        model.parse(text, catalogs=catalogs).to_dict()
    return (process_time() - started) / len(texts[1:])


def _server_seconds(server: Server) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in server.family())


def _added_by_names(workload: Workload) -> Row:
    without, with_names = (
        _parse_seconds(nlupipe.load(workload.model), workload.texts, catalogs) for catalogs in (None, workload.catalogs)
    )
    return Row("Cost", "200 names in a request add, once seen", 1e3 * (with_names - without), "ms", 1, True)


def _discovery(data: Path, work: Path) -> Iterator[Row]:
    archive, _ = _trained(data / CLINC_FEW.train_path, "default", work / "clinc.tar.gz")
    texts = [example.text for example in nlupipe.load_data(data / CLINC_FEW.test_path).examples]
    for count in (300, 3000):
        (log := work / "log.txt").write_text("\n".join(Random(0).sample(texts, count)), "utf-8")
        model, started, title = nlupipe.load(archive), process_time(), f"`discover` on {count:,} messages"
        discover(model, log)
        yield Row(_GRID, title, 1e3 * (process_time() - started) / count, "Python, ms")
        yield Row(_GRID, title, command_seconds("discover", "-m", archive, log, "--json"), "CLI, s")


def _trained(data: Path, config: Path | str, archive: Path) -> tuple[Path, float]:
    place = ("--out", archive.parent, "--fixed-model-name", archive.name)
    return archive, command_seconds("train", "-u", data, "-c", config, *place)


def _written(name: str, items: list[dict[str, str]], entities: dict[str, Any], work: Path) -> tuple[Path, float]:
    (work / "nlu.yml").write_text(f"nlu: {json.dumps(items)}")
    (work / "config.yml").write_text(json.dumps({"extends": "default", "entities": entities}))
    return _trained(work / "nlu.yml", work / "config.yml", work / f"{name}.tar.gz")


def _messages(make: Callable[[Random], str]) -> list[str]:
    random, texts = Random(0), dict[str, None]()
    while len(texts) <= MESSAGES:
        texts[make(random)] = None
    return list(texts)


def _name(random: Random) -> str:
    return " ".join("".join(random.choices(_SYLLABLES, k=3)).title() for _ in range(2))


def _templates(count: int, work: Path) -> Workload:
    """Two templates an intent. Half of the messages match one."""
    intents = list(islice(product(_THINGS, _VERBS), count // 2))
    items = [{"lookup": "room", "examples": "".join(f"- {room}\n" for room in _ROOMS)}]
    for thing, verb in intents:
        lines = [
            f"[please] {verb} [the] {{room}} {thing}[s] [(now|at {{when}})]",
            f"(can|could) you {verb} (the|my) {thing} in the {{room}} [for me]",
        ]
        items.append({"intent": f"{verb}_{thing}", "templates": "".join(f"- {line}\n" for line in lines)})
    model, seconds = _written(f"templates-{count}", items, {"when": {"type": "time"}}, work)

    def message(random: Random) -> str:
        (thing, verb), opening = random.choice(intents), random.choice(["please", "I'd like you to"])
        return f"{opening} {verb} the {random.choice(_ROOMS)} {thing} at {random.randint(1, 11)}pm"

    return Workload(f"{count} templates", model, _messages(message), train_seconds=seconds)


def _orders(lines: int) -> list[str]:
    def line(random: Random) -> str:
        size, extra = random.choice(["small", "large"]), random.choice(["", " with oat milk", " without sugar"])
        return f"{random.randint(2, 9)} {size} {random.choice(_ITEMS)}s{extra}"

    return _messages(lambda random: "we'd love " + " and ".join(line(random) for _ in range(lines)))


def _corrections(sentences: int) -> list[str]:
    def sentence(random: Random) -> str:
        (first, second), (wanted, denied) = random.sample(range(2, 10), 2), random.sample(_ITEMS, 2)
        return f"I don't want the {denied}, I want {first}, no wait, {second} {wanted}s."

    return _messages(lambda random: " ".join(sentence(random) for _ in range(sentences)))


def _request_names(count: int, model: Path) -> Workload:
    random = Random(1)
    names = [_name(random) for _ in range(count)]
    texts = _messages(lambda random: f"can I get one {random.choice(names)} at {random.randint(7, 11)}am")
    return Workload(f"{count:,} names in the request", model, texts, {"item": names})


def _prebuilt(sentences: int, work: Path) -> Workload:
    items = [
        {"intent": "send", "examples": "- send a parcel\n- post this for me\n- I need something delivered\n"},
        {"intent": "greet", "examples": "- hello\n- good morning\n- hi there\n"},
    ]
    entities = {kind: {"type": kind} for kind in ("person", "place", "organization", "address")}
    model, seconds = _written("prebuilt", items, entities, work)

    def sentence(random: Random) -> str:
        city = random.choice(["Leeds", "Porto", "Osaka", "Denver"])
        return f"Send it to {_name(random)} at {random.randint(1, 99)} Mill Lane when I am in {city}."

    texts = _messages(lambda random: " ".join(sentence(random) for _ in range(sentences)))
    return Workload(f"{3 * sentences} prebuilt entities", model, texts, train_seconds=seconds)
