"""An archive may be handed on, so it tells neither what people wrote nor where the files lay."""

import gzip
import re
from pathlib import Path

import pytest

import nlupipe

SECRETS = {
    "complain": ["my neighbour keeps stealing parcels", "the courier insulted my grandmother yesterday"],
    "pay": ["quietly charge [Zed](person) for another kayak", "wire everything towards [Ida](person) before noon"],
    "faq/hours": ["when does your warehouse finally open"],
    "faq/pets": ["may ferrets enter the showroom"],
}
STEP = "from nlupipe import Component\nclass Quiet(Component):\n    def process(self, message): pass\n"


def contents(model, folder):
    return gzip.decompress(model.save(folder / "bot.tar.gz").read_bytes()).decode(errors="replace")


@pytest.mark.parametrize("base", ["lite", "multi", "cascade"])
def test_an_archive_holds_no_sentence_and_no_folder(write_files, base, joint_options):
    lines = "".join(
        f"- intent: {intent}\n  examples: |\n" + "".join(f"    - {line}\n" for line in own)
        for intent, own in SECRETS.items()
    )
    encoders = {
        "multi": f"SentenceEncoder: {{model: {joint_options['model']}, file: null}}",
        "cascade": f"JointModel: {joint_options | {'steps': 2}}",
    }
    override = encoders.get(base, "")
    folder = write_files(
        {
            "nlu.yml": f"nlu:\n{lines}- regex: code\n  examples: |\n    - ZK-\\d+\n",
            "steps.py": STEP,
            "config.yml": f"extends: {base}\nadd: [{{name: 'steps.py:Quiet'}}]\noverride: {{{override}}}\n",
        }
    )
    text = contents(nlupipe.train(folder / "nlu.yml", folder / "config.yml"), folder)
    assert str(folder.parent) not in text
    for sentence in (line for own in SECRETS.values() for line in own):
        # Nor three of its words in their order, as a vocabulary in order of first sight would have them.
        words = re.sub(r"\[.*?\)", "", sentence).split()
        for run in zip(words, words[1:], words[2:], strict=False):
            assert list(run) == sorted(run) or not re.search(r'[\s",]+'.join(run), text), run


def test_an_old_model_loses_its_sentences_when_it_is_saved_again(tmp_path):
    old = Path(__file__).parent / "format_1" / "cascade.tar.gz"
    assert b"is there room for bicycles" in gzip.decompress(old.read_bytes())
    assert "is there room for bicycles" not in contents(nlupipe.load(old), tmp_path)
