"""Small stand-ins for the files that models are made of."""

import io
import json
import random
import zipfile

import numpy as np
from safetensors.numpy import save
from tokenizers import Tokenizer
from tokenizers.models import BPE

VOICE = random.Random(1).randbytes(600_000)
VOICE_PATH = "/some/voices/resolve/abc/en/voice.onnx"
ZIP_PATH = "/vosk-model.zip"
WIDTH = 16


def vosk_files(seed=2):
    chance = random.Random(seed)
    names = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")
    return {name: chance.randbytes(150_000) for name in names}


def zipped(files, root="vosk-model/", method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(root + name, data)
    return packed.getvalue()


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != "receipt.json")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def whisper_tensors():
    """A one-layer Whisper with the hub's tensor names and random weights."""
    shapes = {
        "encoder.conv1.weight": (WIDTH, 80, 3),
        "encoder.conv2.weight": (WIDTH, WIDTH, 3),
        "encoder.conv1.bias": (WIDTH,),
        "encoder.conv2.bias": (WIDTH,),
        "encoder.embed_positions.weight": (1500, WIDTH),
        "decoder.embed_positions.weight": (448, WIDTH),
        "decoder.embed_tokens.weight": (51865, WIDTH),
    }
    for side, attentions in {"encoder": ["self_attn"], "decoder": ["self_attn", "encoder_attn"]}.items():
        layer = f"{side}.layers.0"
        norms = [f"{side}.layer_norm", *(f"{layer}.{each}_layer_norm" for each in ["final", *attentions])]
        linears = [f"{layer}.fc1", f"{layer}.fc2"]
        linears += [f"{layer}.{each}.{part}_proj" for each in attentions for part in ("q", "k", "v", "out")]
        shapes |= {f"{name}.weight": (WIDTH,) for name in norms}
        shapes |= {f"{name}.weight": (WIDTH, WIDTH) for name in linears}
        shapes |= {f"{name}.bias": (WIDTH,) for name in norms + linears if not name.endswith("k_proj")}
    chance = np.random.default_rng(3)
    return {name: chance.normal(0, 0.3, shape).astype(np.float32) for name, shape in shapes.items()}


def whisper_snapshot():
    special = ["<|endoftext|>", "<|startoftranscript|>", "<|en|>", "<|ko|>", "<|transcribe|>"]
    special += ["<|nocaptions|>", "<|notimestamps|>"]
    # CTranslate2 knows a multilingual Whisper by its empty token, or in older versions by its size.
    words = ["", *(f"w{number}" for number in range(51864 - len(special)))]
    tokenizer = Tokenizer(BPE({word: number for number, word in enumerate(words)}, []))
    tokenizer.add_special_tokens(special)
    shape = {"encoder_layers": 1, "decoder_layers": 1}
    shape |= {"encoder_attention_heads": 2, "decoder_attention_heads": 2}
    decoding = {
        "suppress_tokens": [1],
        "begin_suppress_tokens": [2],
        "alignment_heads": [[0, 1]],
        "lang_to_id": {token: tokenizer.token_to_id(token) for token in ("<|ko|>", "<|en|>")},
    }
    return {
        "config.json": json.dumps(shape).encode(),
        "generation_config.json": json.dumps(decoding).encode(),
        "preprocessor_config.json": b"{}",
        "tokenizer.json": tokenizer.to_str().encode(),
        "model.safetensors": save({f"model.{name}": value for name, value in whisper_tensors().items()}),
    }
