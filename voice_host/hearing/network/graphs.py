"""Whisper's layers, each as a small ONNX graph.

With a graph for each, only one layer is in memory twice while loading, and slow work can pause between them.
"""

from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import numpy_helper, parser

from voice_host.hearing.lanes import give_way
from voice_host.hearing.memory import return_freed_memory
from voice_host.hearing.network.weights import Weights
from voice_host.models.quantising import Floats

HEAD_WIDTH = 64
_SOUND = ("silent_keys", "silent_values", "sound_keys", "sound_values", "sound_mask")
_END = 1 << 30
_VERSIONS = '<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]>'


class Graph:
    """Each method adds steps and returns the name of their result. `finish` makes it callable."""

    def __init__(self, weights: Weights, *inputs: str) -> None:
        self._weights, self._inputs = weights, inputs
        self._steps: list[str] = []
        self._constants: dict[str, NDArray[Any]] = {}

    def __call__(self, *inputs: Floats) -> list[Floats]:
        give_way()
        return list(self._session.run(None, dict(zip(self._inputs, inputs, strict=True))))

    def finish(self, threads: int, *outputs: str) -> "Graph":
        inputs, results = (", ".join(f"float[] {name}" for name in each) for each in (self._inputs, outputs))
        model = parser.parse_model(f"{_VERSIONS} layer ({inputs}) => ({results}) {{{' '.join(self._steps)}}}")
        while self._constants:
            name, value = self._constants.popitem()
            model.graph.initializer.append(numpy_helper.from_array(value, name))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 4
        # Each graph would hold on to its own working memory, and spin on a core that the next one needs.
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The library's own wrapper keeps the model's bytes for good, which would double the memory.
        self._session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, ["CPUExecutionProvider"]
        )
        self._session._model_bytes = None
        del model
        return_freed_memory()
        return self

    def step(self, operator: str, *arguments: str | NDArray[Any]) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in arguments]
        self._steps.append(f"v{len(self._steps)} = {operator}({', '.join(names)})")
        return f"v{len(self._steps) - 1}"

    def norm(self, x: str, name: str) -> str:
        return self.step(
            "LayerNormalization", x, *(self._weights.floats(f"{name}/{each}") for each in ("gamma", "beta"))
        )

    def product(self, x: str, matrix: NDArray[np.int8], scale: Floats) -> str:
        """In 8 bits. Each row of `x` is scaled on its own, so that one loud row does not blunt the others."""
        peak = self.step("ReduceMax<axes=[-1]>", self.step("Abs", x))
        peak = self.step("Add", peak, np.array(1e-9, np.float32))
        whole = self.step(
            "QuantizeLinear",
            self.step("Div", x, peak),
            np.array(1 / 127, np.float32),
            np.array(128, np.uint8),
        )
        scales = np.array(1 / 127, np.float32), 1 / scale
        result = self.step(
            "com.microsoft.MatMulIntegerToFloat", whole, matrix.T, *scales, np.array(128, np.uint8)
        )
        return self.step("Mul", result, peak)

    def linear(self, x: str, name: str) -> str:
        product = self.product(x, *self._weights.quantised(f"{name}/weight"))
        return self.step("Add", product, self._weights.floats(f"{name}/bias"))

    def gelu(self, x: str) -> str:
        return self.step("com.microsoft.Gelu", x)

    def heads(self, x: str, parts: int) -> list[str]:
        """Splits rows into queries, keys or values, each shaped [head, row, HEAD_WIDTH]."""
        shaped = self.step("Reshape", x, np.array([0, parts, -1, HEAD_WIDTH]))
        turned = self.step("Transpose<perm=[1,2,0,3]>", shaped)
        return [self.step("Gather", turned, np.array(part)) for part in range(parts)]

    def attend(self, queries: str, keys: str, values: str, mask: str) -> str:
        shares = self.step("Softmax", self.step("Add", self._likeness(queries, keys), mask))
        return self._as_rows(self.step("MatMul", shares, values))

    def attend_to_sound(self, queries: str) -> str:
        """The silence is the same for every clip, and is not copied to join it to one."""
        likeness = (self._likeness(queries, keys) for keys in ("silent_keys", "sound_keys"))
        shares = self.step("Softmax", self.step("Add", self.step("Concat<axis=2>", *likeness), "sound_mask"))
        edge, axis = self.step("Shape<start=1, end=2>", "silent_keys"), np.array([2])
        silent = self.step("MatMul", self.step("Slice", shares, np.array([0]), edge, axis), "silent_values")
        sound = self.step("MatMul", self.step("Slice", shares, edge, np.array([_END]), axis), "sound_values")
        return self._as_rows(self.step("Add", silent, sound))

    def _likeness(self, queries: str, keys: str) -> str:
        return self.step(f"com.microsoft.FusedMatMul<transB=1, alpha={HEAD_WIDTH**-0.5}>", queries, keys)

    def _as_rows(self, heads: str) -> str:
        return self.step("Reshape", self.step("Transpose<perm=[1,0,2]>", heads), np.array([0, -1]))

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants[name := f"c{len(self._constants)}"] = value
        return name


def front(weights: Weights, threads: int) -> Graph:
    """From [1, band, frame] to a row for every second frame."""
    graph, x = Graph(weights, "bands"), "bands"
    for stride in (1, 2):
        kernel, bias = (weights.floats(f"encoder/conv{stride}/{each}") for each in ("weight", "bias"))
        x = graph.gelu(graph.step(f"Conv<pads=[1,1], strides=[{stride}]>", x, kernel, bias))
    return graph.finish(threads, graph.step("Transpose<perm=[1,0]>", graph.step("Gather", x, np.array(0))))


def layer(weights: Weights, name: str, threads: int) -> Graph:
    """Rows attend to earlier keys and values, and to their own, which are returned with the new rows.

    A decoder's layer attends to the sound as well.
    """
    sound = _SOUND if name.startswith("decoder") else ()
    graph = Graph(weights, "x", "keys", "values", "mask", *sound)
    block = f"{name}/self_attention"
    queries, keys, values = graph.heads(
        graph.linear(graph.norm("x", f"{block}/layer_norm"), f"{block}/linear_0"), 3
    )
    every = graph.step("Concat<axis=1>", "keys", keys), graph.step("Concat<axis=1>", "values", values)
    x = graph.step("Add", "x", graph.linear(graph.attend(queries, *every, "mask"), f"{block}/linear_1"))
    if sound:
        block = f"{name}/attention"
        (queries,) = graph.heads(graph.linear(graph.norm(x, f"{block}/layer_norm"), f"{block}/linear_0"), 1)
        x = graph.step("Add", x, graph.linear(graph.attend_to_sound(queries), f"{block}/linear_2"))
    wide = graph.gelu(graph.linear(graph.norm(x, f"{name}/ffn/layer_norm"), f"{name}/ffn/linear_0"))
    return graph.finish(
        threads, graph.step("Add", x, graph.linear(wide, f"{name}/ffn/linear_1")), keys, values
    )


def bridge(weights: Weights, name: str, threads: int) -> Graph:
    """From the encoder's last rows to the keys and values of the sound, for one layer of the decoder."""
    graph = Graph(weights, "x")
    both = graph.linear(graph.norm("x", "encoder/layer_norm"), f"{name}/attention/linear_1")
    return graph.finish(threads, *graph.heads(both, 2))


def logits(weights: Weights, tokens: range, threads: int) -> Graph:
    """From the decoder's last rows to the scores of some of the tokens."""
    graph = Graph(weights, "x")
    matrix = weights.quantised("decoder/projection/weight", tokens)
    return graph.finish(threads, graph.product(graph.norm("x", "decoder/layer_norm"), *matrix))
