"""Takes an order from the terminal. Run `nlupipe train` in this folder, and then `python take_orders.py`."""

import sys
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

import nlupipe


class Item(BaseModel):
    """A row of menu.csv."""

    name: str
    price: Decimal
    sized: bool


class Line(BaseModel):
    """The fields are named as the slots. `without` takes `extra.without`."""

    item: Item
    quantity: int = 1
    size: str | None = None
    extra: list[str] = []
    without: list[str] = []

    def __str__(self) -> str:
        wishes = [*(f"with {name}" for name in self.extra), *(f"without {name}" for name in self.without)]
        return " ".join(filter(None, [f"{self.quantity} x", self.size, self.item.name, *wishes]))


class Order(BaseModel):
    """What the counter needs."""

    line: list[Line]
    pickup: datetime


class Waiter:
    """Collects an order over several turns."""

    def __init__(self, model: nlupipe.Model) -> None:
        self._model = model
        self._known: dict[str, Any] = {}
        self._asked: str | None = None

    def reply(self, text: str) -> str:
        """The bot's answer to one message."""
        result = self._model.parse(text, expected_entities=[self._asked] if self._asked else [])
        if result.intent.name == "cancel":
            self._known, self._asked = {}, None
            return "Cancelled."
        if result.intent.name == "greet":
            return "Hello! What would you like?"
        if result.rejected:
            return "Sorry, I did not get that."
        lines = self._known.get("line", [])
        try:
            self._known = result.fill(Order, known=self._known | {"line": []}).model_dump(exclude_unset=True)
        except nlupipe.MissingSlots as error:
            self._known = error.found
        for line in self._known["line"]:
            # A line with no item answers a question, or corrects the last line.
            if isinstance(line.get("item"), dict):
                lines.append(line)
            elif lines and "item" not in line:
                next((own for own in lines if "size" in line and _lacks_size(own)), lines[-1]).update(line)
        self._known["line"] = lines
        return self._next_question()

    def _next_question(self) -> str:
        lines = self._known["line"]
        self._asked = None
        if not lines:
            return "What would you like from the menu?"
        if line := next(filter(_lacks_size, lines), None):
            self._asked = "size"
            return f"Which size for the {line['item']['name']}?"
        if "pickup" not in self._known:
            self._asked = "pickup"
            return "When will you pick it up?"
        order = Order(**self._known)
        total = sum(line.quantity * line.item.price for line in order.line)
        return f"{', '.join(map(str, order.line))} at {order.pickup:%H:%M}. That is £{total}."


def _lacks_size(line: dict[str, Any]) -> bool:
    return Item(**line["item"]).sized and not line.get("size")


if __name__ == "__main__":
    waiter = Waiter(nlupipe.load("models"))
    for message in sys.stdin:
        print(waiter.reply(message.strip()))
