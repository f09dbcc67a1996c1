"""The mathematics of the two networks, against slower and plainer ways to the same numbers."""

from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from nlupipe import load_data
from nlupipe.augment.mixing import links
from nlupipe_plugins.neural.base import open_graph
from nlupipe_plugins.neural.frames import Labels
from nlupipe_plugins.neural.gemis import GemisGenerator
from nlupipe_plugins.neural.grammar import END, Sentence, target
from nlupipe_plugins.neural.joint import JointModel
from nlupipe_plugins.neural.pieces import Pieces
from nlupipe_plugins.neural.pretrained import load_pretrained
from nlupipe_plugins.neural.samples import TrainingSamples
from nlupipe_plugins.shared.bio import Slot
from nlupipe_plugins.shared.words import split_words
from tests.tiny_models import ASSISTANT

torch = pytest.importorskip("torch")

EXAMPLES = load_data(ASSISTANT / "data").examples
LABELS = Labels.of(EXAMPLES, 3)


def build(step, labels=LABELS):
    pretrained, tokenizer = load_pretrained(step.model)
    pieces = Pieces(tokenizer.backend_tokenizer.to_str(), tokenizer.unk_token_id, 50)
    torch.manual_seed(0)
    return step.network(pretrained, labels, pieces).eval().requires_grad_(False), pretrained, pieces


def decoded_at_once(network, ids):
    inputs, _, _, *memory = network.encode(ids, ids[:, :3] * 0 + torch.tensor([1, 2, 4]))
    written = inputs[:, [0, 3, -3, -1, 9]]
    return written, memory, network.decode(written, torch.arange(5), memory)[0]


IDS = np.random.default_rng(0).integers(4, 400, (3, 7))


@pytest.mark.parametrize("aoa", [True, False])
def test_the_cache_gives_what_decoding_from_the_start_gives(tiny_bart, aoa):
    from nlupipe_plugins.neural.export import export_network

    network, *_ = build(GemisGenerator(model=tiny_bart, attention_over_attention=aoa))
    written, memory, expected = decoded_at_once(network, torch.tensor(IDS))
    for step in (network.graphs()[1], open_graph(export_network(network)[1])):
        past = [np.zeros((3, 2, 0, 128 + 7 * aoa), np.float32)] * 2
        for at in range(5):
            states, *past = step(written[:, at : at + 1].numpy(), np.array([at]), *(m.numpy() for m in memory), *past)
            np.testing.assert_allclose(states[:, 0], expected[:, at], atol=1e-5)


def test_without_aoa_the_decoder_is_barts_own_and_with_it_is_not(tiny_bart):
    network, bart, _ = build(GemisGenerator(model=tiny_bart, attention_over_attention=False))
    ids = torch.tensor(IDS)
    written, _, states = decoded_at_once(network, ids)
    np.testing.assert_allclose(states, bart(ids, decoder_inputs_embeds=written).last_hidden_state, atol=1e-5)
    network.aoa = True
    assert (decoded_at_once(network, ids)[2] - states).abs().max() > 1e-4


def test_a_label_starts_as_the_mean_of_its_words(tiny_bart):
    network, bart, pieces = build(GemisGenerator(model=tiny_bart))
    words = bart.encoder.embed_tokens(torch.tensor(pieces.of("play") + pieces.of("music")))
    np.testing.assert_allclose(network.label_vectors[1 + LABELS.intents.index("play_music")], words.mean(0))


def test_all_that_the_grammar_allows_is_valid():
    for seed in range(300):
        random = Random(seed)
        sentence, symbol = Sentence(LABELS, words := random.randint(1, 12)), None
        while symbol != END:
            sentence.allow(allowed := np.zeros(sentence.first_position + 20, bool))
            sentence.add(symbol := random.choice(np.flatnonzero(allowed).tolist()))
        assert 1 <= len(set(sentence.intents)) == len(sentence.intents) <= 3
        edges = [edge for span in sentence.spans for edge in span[1:]]
        assert edges == sorted(edges) and all(0 <= span.first < span.end <= words for span in sentence.spans)


def test_the_grammar_allows_every_gold_output(tiny_bart):
    *_, pieces = build(GemisGenerator(model=tiny_bart))
    for sample in TrainingSamples(EXAMPLES, [], LABELS, pieces, 0.5, links("en")).epoch("0"):
        sentence = Sentence(LABELS, len(sample.window.words))
        for symbol in target(sample, LABELS, 200)[0]:
            sentence.allow(allowed := np.zeros(200, bool))
            assert allowed[symbol]
            sentence.add(symbol)
        assert (sentence.intents, sentence.spans) == (sample.intents, sample.spans)


def test_the_probabilities_of_all_intent_sets_sum_to_one():
    from nlupipe_plugins.neural.joint_network import set_loss

    intents, counts = torch.linspace(-2, 3, 5)[None], torch.tensor([[0.5, -1, -3]])
    sets = [chosen for size in (1, 2, 3) for chosen in combinations(range(5), size)]
    losses = [set_loss(intents, counts, torch.tensor([[n in chosen for n in range(5)]])) for chosen in sets]
    assert sum((-loss).exp() for loss in losses) == pytest.approx(1, abs=1e-5)


def test_the_probabilities_of_all_tag_paths_sum_to_one(tiny_bert):
    network, *_ = build(JointModel(model=tiny_bert), Labels(["a"], [Slot("x")], 1, [], [[0]]))
    network.moves.weight.normal_()
    scores, is_word = torch.randn(1, 4, 3), torch.tensor([[True, True, True, False]])
    paths = {
        path: (-network.crf_loss(scores, torch.tensor([[*path, 0]]), is_word)).exp()
        for path in product(range(3), repeat=3)
    }
    assert sum(paths.values()) == pytest.approx(1, abs=1e-5)
    assert paths[0, 2, 0] == paths[2, 0, 0] == 0 < paths[0, 1, 2]


def test_dropout_drops_its_share_and_keeps_the_mean():
    from nlupipe_plugins.neural.network import QuickDropout

    torch.manual_seed(0)
    dropped = QuickDropout(0.1)(torch.ones(20_000, 8))
    np.testing.assert_allclose((dropped == 0).float().mean(0), 0.1, atol=0.01)
    assert dropped.mean() == pytest.approx(1, abs=0.005)


def test_windows_hold_every_word_once_and_fit(tiny_bert):
    *_, pieces = build(JointModel(model=tiny_bert))
    for seed in range(30):
        words = split_words(
            " ".join(Random(seed).choices(["play", "qzx" * 5, "q" * 90, ".", "北京", "\ud800"], k=10 * seed))
        )
        windows = list(pieces.windows(words))
        assert [word for window in windows for word in window.words] == words
        assert all(len(window.ids) <= 50 and len(window.firsts) == len(window.words) for window in windows)


def test_hiding_pieces_changes_nothing_else(tiny_bert):
    _, _, pieces = build(JointModel(model=tiny_bert))
    plain, hidden = (TrainingSamples(EXAMPLES, [], LABELS, pieces, 0, [], share, -1).epoch("0") for share in (0, 0.2))
    pairs = [pair for a, b in zip(plain, hidden, strict=True) for pair in zip(a.window.ids, b.window.ids, strict=True)]
    assert all(new in (old, -1) for old, new in pairs)
    assert 0.1 < sum(new == -1 for _, new in pairs) / len(pairs) < 0.2
    assert all(-1 not in (sample.window.ids[0], sample.window.ids[-1]) for sample in hidden)
    assert [sample[1:] for sample in plain] == [sample[1:] for sample in hidden]
