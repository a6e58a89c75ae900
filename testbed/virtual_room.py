"""A private PulseAudio server that stands in for a room with a microphone and a loudspeaker in it.

    with VirtualRoom() as room:
        host = subprocess.Popen([...], env=room.env)
        ended_at = room.say(sound)

Whatever is said, and whatever the loudspeaker plays, reaches the microphone. Programs run with `room.env`
see this room's devices and no others: "default", "room_microphone" and "room_loudspeaker".
"""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import numpy as np

from voice_host.audio.sound import RATE, Samples, Sound

# `scripts/run.py test` unpacks this copy, since a desktop with PipeWire cannot have the package installed.
_PRIVATE_COPY = Path(__file__).parents[1] / ".tools" / "pulseaudio"
_SERVER = shutil.which("pulseaudio", path=_PRIVATE_COPY) or shutil.which("pulseaudio")
AVAILABLE = bool(_SERVER and shutil.which("pactl") and shutil.which("pacat"))
"""Skip when this is false."""

_MODULES = {
    "microphone": ("module-remap-source", "source_name=microphone", "master=air.monitor"),
    "loudspeaker": ("module-remap-sink", "sink_name=loudspeaker", "master=air"),
}
# A null sink works two seconds at a time unless some client asks for less.
_LOW_LATENCY = "--latency-msec=20"
# PulseAudio's volume is cubic: this is white noise at about -65 dB.
_HISS_VOLUME = 6500

_ALSA_DEVICES = """
pcm.room_microphone { type asym capture.pcm { type pulse device microphone } }
pcm.room_loudspeaker { type asym playback.pcm { type pulse device loudspeaker } }
pcm.default { type asym capture.pcm room_microphone playback.pcm room_loudspeaker }
"""

# ALSA's PulseAudio plug-in takes any format and cannot be told otherwise, so the refusal is put in front
# of the real sounddevice. The streams that it lets through are real.
_STEREO_48K_ONLY = """
import os, sys
sys.path.remove(os.path.dirname(__file__))
del sys.modules["sounddevice"]
import sounddevice

real_query, real_open = sounddevice.query_devices, sounddevice._StreamBase.__init__

def limited(device):
    ways = {way: min(device[way], 2) for way in ("max_input_channels", "max_output_channels")}
    return device | ways | {"default_samplerate": 48000.0}

def query_devices(*args, **options):
    found = real_query(*args, **options)
    return limited(found) if isinstance(found, dict) else [limited(device) for device in found]

def open_stream(self, *args, **options):
    if (options.get("samplerate"), options.get("channels")) != (48000, 2):
        raise sounddevice.PortAudioError("Invalid sample rate or number of channels")
    real_open(self, *args, **options)

sounddevice.query_devices, sounddevice._StreamBase.__init__ = query_devices, open_stream
"""


class Tape:
    """What a device gave out, as 16 kHz mono."""

    def __init__(self, file: Path) -> None:
        self._file = file

    @property
    def sound(self) -> Sound:
        """Everything so far."""
        recorded = self._file.read_bytes()
        return Sound(np.frombuffer(recorded, np.float32, len(recorded) // 4), RATE)

    def last(self, seconds: float) -> Samples:
        start = max(0, self._file.stat().st_size // 4 - round(seconds * RATE))
        return np.fromfile(self._file, np.float32, offset=4 * start)


class VirtualRoom:
    """Without `hiss`, the microphone gives exact zeros while the room is quiet."""

    def __init__(self, *, stereo_48k: bool = False, hiss: bool = True) -> None:
        self._stereo_48k = stereo_48k
        self._hiss = hiss
        self._plugged: dict[str, str] = {}
        self._tapes = 0

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            # Not under pytest's folder: a socket's path must be short.
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="room-")))
            self._configure()
            self._server = stack.enter_context(self._running(self._server_command(), self._server_env))
            self._await_server()
            # Not the devices themselves: streams on a default that goes are moved, and notice nothing.
            self._pactl("set-default-sink", "air")
            self._pactl("set-default-source", "air.monitor")
            self.replug("microphone")
            self.replug("loudspeaker")
            noise = ["pacat", "-d", "air", f"--volume={_HISS_VOLUME}", _LOW_LATENCY]
            source = "/dev/urandom" if self._hiss else "/dev/zero"
            stack.enter_context(self._running([*noise, "--raw", source], self.env))
            self.say(Sound(np.zeros(160, np.float32), RATE))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def say(self, sound: Sound) -> float:
        """Plays it into the microphone. Returns, once it is over, the monotonic time at which it ended."""
        subprocess.run(
            ["pacat", "-d", "air", "--latency-msec=60", *_raw(sound.rate)],
            input=sound.samples.astype("<f4").tobytes(),
            env=self.env,
            check=True,
            timeout=sound.seconds + 20,
        )
        return time.monotonic()

    @contextlib.contextmanager
    def recording(self, where: str = "loudspeaker") -> Iterator[Tape]:
        """Records the loudspeaker alone, or all the "air". The tape can be read until the room closes."""
        self._tapes += 1
        file = self._folder / f"tape-{self._tapes}"
        file.touch()
        command = ["pacat", "--record", "-d", f"{where}.monitor", _LOW_LATENCY, *_raw(RATE), str(file)]
        with self._running(command, self.env):
            deadline = time.monotonic() + 10
            while not file.stat().st_size:
                if time.monotonic() > deadline:
                    raise TimeoutError("the recording did not start")
                time.sleep(0.01)
            yield Tape(file)
            # For the last block to reach the file.
            time.sleep(0.15)

    def unplug(self, device: str = "microphone") -> None:
        """`device` is "microphone" or "loudspeaker"."""
        self._pactl("unload-module", self._plugged.pop(device))

    def replug(self, device: str = "microphone") -> None:
        self._plugged[device] = self._pactl("load-module", *_MODULES[device])

    @contextlib.contextmanager
    def frozen(self) -> Iterator[None]:
        """Both devices stop calling back, with no error."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def _configure(self) -> None:
        folder = self._folder
        # Streams on an unplugged device end, rather than move to another.
        (folder / "daemon.conf").write_text("rescue-streams = no\nflat-volumes = no\n")
        (folder / "client.conf").write_text("autospawn = no\n")
        (folder / "alsa.conf").write_text(_ALSA_DEVICES)
        self.env = os.environ | {
            "PULSE_SERVER": f"unix:{folder / 'socket'}",
            "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
            "PULSE_SOURCE": "microphone",
            "PULSE_SINK": "loudspeaker",
            "PULSE_COOKIE": str(folder / "cookie"),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "JACK_NO_START_SERVER": "1",
            "JACK_DEFAULT_SERVER": folder.name,
        }
        if self._stereo_48k:
            (folder / "sounddevice.py").write_text(_STEREO_48K_ONLY)
            self.env["PYTHONPATH"] = os.pathsep.join(filter(None, (str(folder), os.getenv("PYTHONPATH"))))
        self._server_env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_CONFIG": str(folder / "daemon.conf"),
        }

    def _server_command(self) -> list[str]:
        assert _SERVER, "there is no PulseAudio server here"
        rate = 48_000 if self._stereo_48k else 44_100
        return [
            *(_SERVER, "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=20"),
            *("--realtime=no", "--high-priority=no", "--disable-shm=yes"),
            *("-L", f"module-native-protocol-unix socket={self._folder / 'socket'} auth-anonymous=1"),
            *("-L", f"module-null-sink sink_name=air rate={rate} channels=2 norewinds=1"),
        ]

    def _await_server(self) -> None:
        deadline = time.monotonic() + 20
        while self._server.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(subprocess.CalledProcessError):
                self._pactl("info")
                return
            time.sleep(0.03)
        raise RuntimeError("PulseAudio did not start")

    def _pactl(self, *arguments: str) -> str:
        command = ["pactl", *arguments]
        return subprocess.check_output(
            command, env=self.env, text=True, stderr=subprocess.PIPE, timeout=20
        ).strip()

    @staticmethod
    @contextlib.contextmanager
    def _running(command: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(command, env=env, stdin=nowhere, stdout=nowhere, stderr=nowhere) as process:
            try:
                yield process
            finally:
                process.kill()


def _raw(rate: int) -> list[str]:
    return ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}"]
