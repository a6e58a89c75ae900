"""Turning the hub's Whisper weights into an int8 CTranslate2 folder, without PyTorch."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from voice_host.languages.lines import Message
from voice_host.models.catalogue import UnusableError
from voice_host.models.quantising import Floats, quantise

WEIGHTS = "model.safetensors"
_COPIED = ("tokenizer.json", "preprocessor_config.json")
_CONVERTED = ("model.bin", "config.json", "vocabulary.json", "vocabulary.txt", *_COPIED)


def convert(snapshot: Path, folder: Path, report: Callable[[int, int], None]) -> None:
    """Each tensor is quantised as it is read, so the full-precision model is never in memory."""
    shape, decoding = _json(snapshot / "config.json"), _json(snapshot / "generation_config.json")
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    weights = _Weights(snapshot / WEIGHTS, report)
    # The decoder goes first: its embedding is the largest tensor, best met while little else is held.
    _fill_decoder(spec.decoder, weights)
    _fill_encoder(spec.encoder, weights)
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.alignment_heads = decoding["alignment_heads"]
    spec.config.lang_ids = sorted(decoding["lang_to_id"].values())
    spec.register_vocabulary(_vocabulary(snapshot / "tokenizer.json"))
    spec.validate()
    # With no quantisation asked for, this only stores the tied embedding and projection once.
    spec.optimize()
    spec.save(str(folder))
    for name in _COPIED:
        shutil.copyfile(snapshot / name, folder / name)
    report(weights.size, weights.size)


def copy(source: Path, folder: Path, width: int | None) -> None:
    """Copy what someone else converted, and load it to see that it is the size of Whisper claimed."""
    for name in _CONVERTED:
        if (source / name).is_file():
            shutil.copyfile(source / name, folder / name)
    try:
        Tokenizer.from_file(str(folder / "tokenizer.json"))
        model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        silence = np.zeros((1, model.n_mels, 100), np.float32)
        found = model.encode(ctranslate2.StorageView.from_array(silence)).shape[-1]
    except Exception as error:  # tokenizers raises nothing more specific.
        raise UnusableError(Message("models.whisper_does_not_load")) from error
    if not model.is_multilingual:
        raise UnusableError(Message("models.english_only"))
    if found != width:
        raise UnusableError(Message("models.another_size"))


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _vocabulary(file: Path) -> list[str]:
    tokenizer = _json(file)
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [tokens[number] for number in range(len(tokens))]


class _Weights:
    def __init__(self, file: Path, report: Callable[[int, int], None]) -> None:
        self.size = file.stat().st_size
        self._file = file
        self._report = report
        self._done = 0

    def read(self, name: str) -> Floats:
        # Opened anew each time: one long-lived mapping would keep every page read so far resident.
        with safe_open(self._file, framework="numpy") as tensors:
            tensor = tensors.get_tensor(f"model.{name}")
        self._done += tensor.nbytes
        self._report(self._done, self.size)
        return np.require(tensor, np.float32, "W")

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.read(f"{name}.weight"), self.read(f"{name}.bias")

    def linear(self, spec: Any, *names: str) -> None:
        """Several names make one fused layer. Whisper's key projections have no bias."""
        matrices = [self.read(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(matrix), np.float32) if name.endswith("k_proj") else self.read(f"{name}.bias")
            for name, matrix in zip(names, matrices, strict=True)
        ]
        spec.weight, spec.weight_scale = quantise(np.concatenate(matrices))
        spec.bias = np.concatenate(biases)


def _fill_encoder(spec: Any, weights: _Weights) -> None:
    weights.linear(spec.conv1, "encoder.conv1")
    weights.linear(spec.conv2, "encoder.conv2")
    _fill_stack(spec, weights, "encoder")


def _fill_decoder(spec: Any, weights: _Weights) -> None:
    embedding = quantise(weights.read("decoder.embed_tokens.weight"))
    for tied in (spec.embeddings, spec.projection):
        tied.weight, tied.weight_scale = embedding
    _fill_stack(spec, weights, "decoder")
    for number, layer in enumerate(spec.layer):
        name = f"decoder.layers.{number}.encoder_attn"
        query, key_and_value, output = layer.attention.linear
        weights.norm(layer.attention.layer_norm, f"{name}_layer_norm")
        weights.linear(query, f"{name}.q_proj")
        weights.linear(key_and_value, f"{name}.k_proj", f"{name}.v_proj")
        weights.linear(output, f"{name}.out_proj")


def _fill_stack(spec: Any, weights: _Weights, side: str) -> None:
    """What the encoder and the decoder have in common."""
    spec.position_encodings.encodings = weights.read(f"{side}.embed_positions.weight")
    weights.norm(spec.layer_norm, f"{side}.layer_norm")
    for number, layer in enumerate(spec.layer):
        name = f"{side}.layers.{number}"
        fused, output = layer.self_attention.linear
        weights.norm(layer.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
        weights.linear(fused, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        weights.linear(output, f"{name}.self_attn.out_proj")
        weights.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
        weights.linear(layer.ffn.linear_0, f"{name}.fc1")
        weights.linear(layer.ffn.linear_1, f"{name}.fc2")
