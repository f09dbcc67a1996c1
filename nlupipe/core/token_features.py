"""What a featurizer can tell a tagger about its token features."""

from collections.abc import Iterable


class DroppableFeatures(list[list[str] | dict[str, float]]):
    """Token features that some messages will lack, so that a tagger must learn to do without them.

    Put it into `message.token_features` in place of a plain list. Training then hides these features from the share
    `dropout` of the sentences. For letter case, which many users do not type:

        shapes = [["capital"] if token.text.istitle() else [] for token in message.tokens]
        message.token_features[self.id] = DroppableFeatures(shapes, dropout=0.2)
    """

    def __init__(self, rows: Iterable[list[str] | dict[str, float]] = (), dropout: float = 0.0) -> None:
        super().__init__(rows)
        self.dropout = dropout
