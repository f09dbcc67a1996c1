from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
import pytest
from pydantic import Field

import nlupipe
from nlupipe import Component
from tests.toys import in_scratch_folder, problems, train  # noqa: F401


@dataclass
class Leaf:
    pair: tuple[str, int]


@dataclass
class Everything:
    by_number: dict[int, Leaf]
    words: set[str]
    weights: np.ndarray
    blob: bytes
    nothing: float | None


class Keeper(Component[Everything]):
    strength: int = Field(default=1, alias="lambda")

    def fit(self, training) -> Everything:
        return Everything({7: Leaf(("a", 1))}, {"é", "\ud83d", "\0file"}, np.eye(2, dtype=np.float16), b"\0\xff", None)


def test_state_and_options_come_back_with_their_types():
    path = train(Keeper(**{"lambda": 5})).save("bot.tar.gz")
    (step,) = nlupipe.load(path, [Keeper]).pipeline.state.steps
    assert (step.state.by_number, step.state.words) == ({7: Leaf(("a", 1))}, {"é", "\ud83d", "\0file"})
    assert (step.state.weights.dtype, step.state.weights.tolist()) == (np.float16, [[1, 0], [0, 1]])
    assert (step.state.blob, step.state.nothing, step.strength) == (b"\0\xff", None, 5)


@pytest.mark.parametrize("state", [date(2027, 1, 2), np.array([object()]), {("a", "b"): 1}, len], ids=type)
def test_state_that_would_need_pickle_is_refused_and_nothing_is_written(state, tmp_path):
    class Hoarder(Component):
        def fit(self, training) -> Any:
            return state

    assert "the state of Hoarder cannot be saved" in problems(train(Hoarder()).save, "bot.tar.gz")[0]
    assert not list(tmp_path.iterdir())


def test_fit_must_name_the_type_of_its_state():
    class Vague(Component):
        def fit(self, training):
            return {}

    assert "Vague.fit must name its state" in problems(train(Vague()).save, "bot.tar.gz")[0]


def test_equal_contents_are_stored_once():
    class Heavy(Component[bytes]):
        def fit(self, training) -> bytes:
            return np.random.default_rng(0).bytes(100_000)

    assert train(Heavy(), Heavy(), Heavy()).save("bot.tar.gz").stat().st_size < 150_000
