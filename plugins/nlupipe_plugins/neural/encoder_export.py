"""An int8 ONNX graph for an encoder of any architecture, traced by torch."""

import torch

from nlupipe_plugins.neural.export import export_part
from nlupipe_plugins.neural.network import Part
from nlupipe_plugins.neural.pretrained import load_pretrained


def export_encoder(name: str) -> tuple[bytes, str]:
    """The graph, from `input_ids` and `attention_mask` to the last hidden state, and the text of `tokenizer.json`."""
    model, tokenizer = load_pretrained(name)
    encoder = model.get_encoder() if model.config.is_encoder_decoder else model

    def encode(input_ids: torch.Tensor, attention_mask: torch.Tensor) -> tuple[torch.Tensor]:
        return (encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state,)

    # The mask has a gap, or tracing might leave the masking out.
    example = {"input_ids": torch.full((2, 3), 4), "attention_mask": torch.tensor([[1, 1, 1], [1, 1, 0]])}
    part = Part(encode, example, dict.fromkeys(example, (0, 1)))
    return export_part(encoder, part, ["last_hidden_state"]), tokenizer.backend_tokenizer.to_str()
