"""What the encoder knows of short replies: yes, no, thanks, hello, goodbye, and a value said by itself."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from nlupipe import Example, Message
from nlupipe.plugin import Floats

_ACTS = ("affirm", "negate", "thank_you", "greet", "goodbye")
BARE_VALUE = "bare_value"
REPLIES = (*_ACTS, BARE_VALUE)
_MOSTLY = 0.6
# As in "it is for Friday". Each further word makes it less likely that the text only gives a value.
_WORDS_ROUND_A_VALUE = 3
_EXAMPLES_AN_INTENT = 30


def reply_probabilities(message: Message) -> Floats:
    """That the message is each kind of reply in `REPLIES`. All are 0 where the encoder gives no cues."""
    if not message.cues or not message.tokens:
        return np.zeros(len(REPLIES), np.float32)
    cues = message.cues.sentence
    # To refuse a request is more than to say no, and to give a value in a request is more than to give it.
    kinds = dict(cues.acts, negate=cues.acts["negate"] * (1 - cues.negated_request))
    kinds[BARE_VALUE] = cues.acts["inform"] * (1 - cues.acts["inform_intent"])
    if kinds[BARE_VALUE] > 1 - _MOSTLY:
        inside = message.cues.tokens.inside.tolist()
        others = sum(1 - own for own, token in zip(inside, message.tokens, strict=True) if token.text[0].isalnum())
        kinds[BARE_VALUE] *= 0.5 ** max(0.0, others - _WORDS_ROUND_A_VALUE)
    return np.array([kinds[kind] for kind in REPLIES], np.float32)


def reply_intents(rows: Iterable[tuple[Example, Message]]) -> dict[str, str]:
    """The intents whose examples are mostly one kind of reply, each with that kind."""
    members, annotating = defaultdict[str, list[Message]](list), set[str]()
    for example, message in rows:
        if message.cues and example.intent:
            members[example.intent].append(message)
            annotating.update([example.intent] if example.entities else [])
    found = {}
    for intent, messages in members.items():
        means = np.mean([reply_probabilities(message) for message in messages[:_EXAMPLES_AN_INTENT]], axis=0)
        kind = REPLIES[means.argmax()]
        if means.max() > _MOSTLY and (kind != BARE_VALUE or intent in annotating):
            found[intent] = kind
    return found
