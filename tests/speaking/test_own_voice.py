"""A Piper voice file that the settings name."""

import importlib.util
import json
import shutil
from contextlib import closing

import onnx
import pytest
from onnx import TensorProto, helper

from tests.command import write
from voice_host import languages, paths
from voice_host.settings import load_settings
from voice_host.speaking.voices import Voice

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs eSpeak NG to stand in")
needs_piper = pytest.mark.skipif(not importlib.util.find_spec("piper"), reason="needs Piper")
# No engine has this rate of its own, so it shows which voice spoke.
RATE = 12_345


@pytest.fixture
def speak(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    (tmp_path / "내 목소리").mkdir()

    def speak(language, text, named="내 목소리/mine.onnx"):
        settings = load_settings(write(tmp_path / "config.yaml", "voice:", f"  piper_ko: {named}"))
        with closing(Voice.chosen(language, settings.voice)) as voice:
            sound = voice.render(text).result(60)
            return sound, voice.trouble and languages.load("en").text(voice.trouble)

    return speak


def humming_voice(file):
    """A voice in Piper's format that hums for a twentieth of a second at each phoneme."""

    def constant(name, value):
        return helper.make_node("Constant", [], [name], value_float=value)

    nodes = [
        *(constant("zero", 0.0), constant("each", RATE / 20), constant("one", 1.0)),
        helper.make_node("Cast", ["input_lengths"], ["lengths"], to=TensorProto.FLOAT),
        helper.make_node("Squeeze", ["lengths"], ["length"]),
        helper.make_node("Mul", ["length", "each"], ["samples"]),
        helper.make_node("Range", ["zero", "samples", "one"], ["times"]),
        helper.make_node("Sin", ["times"], ["output"]),
    ]
    kinds = {"input": TensorProto.INT64, "input_lengths": TensorProto.INT64, "scales": TensorProto.FLOAT}
    inputs = [helper.make_tensor_value_info(name, kind, None) for name, kind in kinds.items()]
    graph = helper.make_graph(nodes, "hum", inputs, [helper.make_tensor_value_info("output", 1, None)])
    onnx.save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 15)]), file)
    phonemes = {chr(code): [1] for code in range(32, 0x300)}
    about = {"num_symbols": 2, "num_speakers": 1, "audio": {"sample_rate": RATE}, "espeak": {"voice": "ko"}}
    write(file.with_suffix(".onnx.json"), json.dumps(about | {"phoneme_id_map": phonemes}))


@needs_piper
def test_it_speaks_its_own_language_and_leaves_the_other_alone(speak, tmp_path):
    humming_voice(tmp_path / "내 목소리" / "mine.onnx")
    (short, trouble), (long, _) = speak("ko", "밤"), speak("ko", "밤이 끝났어요")
    assert (short.rate, trouble) == (RATE, None)
    assert long.seconds > 2 * short.seconds
    english, trouble = speak("en", "Night")
    assert english.rate != RATE
    assert trouble is None


@pytest.mark.parametrize(
    ("files", "named", "cause"),
    [
        ((), "mine.onnx", "there is no such .onnx file"),
        (("mine.onnx", "mine.onnx.json"), "mine.onnx.json", "there is no such .onnx file"),
        (("mine.onnx",), "mine.onnx", "it needs mine.onnx.json beside it"),
        (("mine.onnx", "mine.onnx.json"), "mine.onnx", "cannot be used: "),
    ],
)
def test_a_file_that_will_not_do_is_named_and_the_host_still_speaks(speak, tmp_path, files, named, cause):
    for name in files:
        write(tmp_path / name, "<html>")
    sound, trouble = speak("ko", "안녕", named)
    assert sound
    assert str(tmp_path / named) in trouble
    assert cause in trouble
