"""Cuts a list of texts into batches, whose time and memory grow with their characters."""

from collections.abc import Iterable, Iterator


def text_batches(texts: Iterable[str], max_texts: int, max_characters: int) -> Iterator[list[str]]:
    """The texts in order. One that is too long for any batch has one to itself."""
    batch, characters = list[str](), 0
    for text in texts:
        length = len(text) if isinstance(text, str) else 0  # Whoever parses it refuses what is no text.
        if batch and (len(batch) == max_texts or characters + length > max_characters):
            yield batch
            batch, characters = [], 0
        batch.append(text)
        characters += length
    if batch:
        yield batch
