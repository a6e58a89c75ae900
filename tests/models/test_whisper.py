"""The converted model against Whisper's arithmetic, worked out plainly on the unconverted weights."""

import json
import math

import ctranslate2
import numpy as np

from tests.models.samples import WIDTH, whisper_tensors
from voice_host.models import store

TENSORS = whisper_tensors()
MEL = np.random.default_rng(4).normal(0, 0.2, (80, 60)).astype(np.float32)


def gelu(x):
    return x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


def linear(x, name):
    return x @ TENSORS[f"{name}.weight"].T + TENSORS.get(f"{name}.bias", 0)


def norm(x, name):
    centred = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
    return centred * TENSORS[f"{name}.weight"] + TENSORS[f"{name}.bias"]


def convolve(x, name, stride):
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, ((1, 1), (0, 0))), 3, axis=0)[::stride]
    return gelu(np.einsum("tck,ock->to", windows, TENSORS[f"{name}.weight"]) + TENSORS[f"{name}.bias"])


def attend(x, name, memory=None, causal=False):
    asking = norm(x, f"{name}_layer_norm")
    memory = asking if memory is None else memory
    query, key, value = (
        linear(source, f"{name}.{part}_proj").reshape(len(source), 2, -1)
        for source, part in ((asking, "q"), (memory, "k"), (memory, "v"))
    )
    shares = np.exp(np.einsum("qhd,khd->hqk", query, key) / math.sqrt(WIDTH / 2))
    shares = np.tril(shares) if causal else shares
    mixed = np.einsum("hqk,khd->qhd", shares / shares.sum(-1, keepdims=True), value)
    return x + linear(mixed.reshape(x.shape), f"{name}.out_proj")


def stack(x, side, memory=None):
    layer = f"{side}.layers.0"
    x = x + TENSORS[f"{side}.embed_positions.weight"][: len(x)]
    x = attend(x, f"{layer}.self_attn", causal=side == "decoder")
    if memory is not None:
        x = attend(x, f"{layer}.encoder_attn", memory)
    x = x + linear(gelu(linear(norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")), f"{layer}.fc2")
    return norm(x, f"{side}.layer_norm")


def test_the_converted_model_computes_what_the_weights_do(server):
    folder = store.fetch("whisper-mini")
    model = ctranslate2.models.Whisper(str(folder), compute_type="float32", intra_threads=1)
    encoded = model.encode(ctranslate2.StorageView.from_array(MEL[None]))
    memory = stack(convolve(convolve(MEL.T, "encoder.conv1", 1), "encoder.conv2", 2), "encoder")
    np.testing.assert_allclose(np.array(encoded)[0], memory, atol=0.03)

    vocabulary = json.loads((folder / "vocabulary.json").read_bytes())
    opening = ("<|startoftranscript|>", "<|ko|>", "<|transcribe|>", "<|notimestamps|>")
    prompt, words = [vocabulary.index(token) for token in opening], [11, 222, 3333, 44444, 5, 66]
    embedding = TENSORS["decoder.embed_tokens.weight"]
    odds = np.exp(stack(embedding[prompt + words], "decoder", memory) @ embedding.T)
    expected = [odds[3 + place, word] / odds[3 + place].sum() for place, word in enumerate(words)]
    aligned = model.align(encoded, prompt[:3], [words], 60)[0]
    np.testing.assert_allclose(aligned.text_token_probs[: len(words)], expected, rtol=0.02)


def test_the_folder_has_what_decoding_needs_and_no_source_weights(server, shelf, snapshot):
    folder = store.fetch("whisper-mini")
    config = json.loads((folder / "config.json").read_bytes())
    assert (config["suppress_ids"], config["suppress_ids_begin"]) == ([1], [2])
    assert (config["alignment_heads"], config["lang_ids"]) == ([[0, 1]], [51860, 51861])
    assert (folder / "tokenizer.json").read_bytes() == snapshot["tokenizer.json"]
    assert (folder / "model.bin").stat().st_size < len(snapshot["model.safetensors"]) / 2
    assert not list(shelf.rglob("*safetensors*"))
