"""How much a frame of sound is like a voice, by Silero's model.

`silero/` holds the model and its licence, unchanged, from the makers' package silero-vad 6.2.0. That package
needs PyTorch. ONNX Runtime is here already, and picks its instructions to suit the processor.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.audio.sound import RATE, Samples

FRAME = 512

_MODEL = Path(__file__).parent / "silero" / "silero_vad_16k_op15.onnx"
_LEAD_IN = 64
_RATE = np.array(RATE, np.int64)


@cache
def _session() -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # For frames this small, more threads only cost more.
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(_MODEL, options, ["CPUExecutionProvider"])


class Detector:
    """It remembers the frames that it has been given since the last `reset`."""

    def __init__(self) -> None:
        self._session = _session()
        self.reset()

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)

    def voice(self, frame: Samples) -> float:
        """From 0 to 1."""
        # The frame's mirror image leads in, not the frame before. The thresholds were measured that way.
        samples = np.concatenate([frame[_LEAD_IN:0:-1], frame], dtype=np.float32)[np.newaxis]
        chance, self._state = self._session.run(None, {"input": samples, "state": self._state, "sr": _RATE})
        return float(chance.item())
