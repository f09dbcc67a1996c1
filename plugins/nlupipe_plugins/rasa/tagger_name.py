"""One tagger stands in for all of a Rasa config's, and scripts still open a report for each."""

from nlupipe import Component


class TaggerName(Component):
    """Keeps the name of a further tagger in a Rasa config: `nlupipe test` writes the entity reports under it too."""

    names_a_report = True

    @property
    def idle(self) -> bool:
        """Always: it changes no message."""
        return True
