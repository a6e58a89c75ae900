"""The real command on a pseudo-terminal, read through a terminal emulator."""

import os
import select
import struct
import subprocess
import sys
import time

import pyte
import pytest

termios = pytest.importorskip("termios")
fcntl = pytest.importorskip("fcntl")

LEAVE_FULL_SCREEN = b"\x1b[?1049l"
# Prints as a native library would, and as a Python one would, when the night begins.
NOISY = """
import os, sys
from voice_host.cli.main import main
from voice_host.games.dream.conductor.night import NightScene
enter = NightScene.enter
def noisily(scene, again):
    os.write(1, b"NOISE one\\n"), os.write(2, b"NOISE two\\n"), print("NOISE three")
    enter(scene, again)
NightScene.enter = noisily
sys.exit(main())
"""
# The referee is still loading when the command has returned.
SLOW_TO_LOAD = """
import sys, threading
from voice_host.cli.main import main
from voice_host.games.dream.judge import Judge
load = Judge.load
def late(judge):
    threading.main_thread().join()
    load(judge)
    print("LOADED", flush=True)
Judge.load = late
sys.exit(main())
"""


class Terminal:
    def __init__(self, command, environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.written = b""
        self.resize(80, 24)
        self.modes = termios.tcgetattr(self.slave)
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **ends)

    def resize(self, width, height):
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))
        self.screen.resize(height, width)

    @property
    def text(self):
        # The emulator's own `display` trips over half of a wide letter.
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def until(self, done):
        deadline = time.monotonic() + 40
        while select.select([self.master], [], [], 0.05)[0] or not done():
            assert time.monotonic() < deadline, self.text
            if select.select([self.master], [], [], 0)[0]:
                data = os.read(self.master, 65536)
                self.written += data
                self.stream.feed(data)

    def send(self, keys, expect):
        os.write(self.master, keys.encode())
        self.until(lambda: expect in self.text or self.process.poll() is not None)
        assert expect in self.text

    def finish(self, keys):
        os.write(self.master, keys.encode())
        self.until(lambda: self.process.poll() is not None)
        self.until(lambda: True)
        return self.process.returncode


@pytest.fixture
def play(tmp_path):
    (tmp_path / "config.yaml").write_text("screen:\n  enabled: false\n")
    words = tmp_path / "words.txt"
    words.write_text("코끼리\n눈사람\n달걀\n", encoding="utf-8")
    environment = {
        **os.environ,
        "TERM": "xterm",
        "VOICE_HOST_HOME": str(tmp_path),
        "PYTHONIOENCODING": "utf-8",
    }
    arguments = [
        "play",
        "dream",
        "--lang",
        "ko",
        "--players",
        "지민,서준,하윤,Tom",
        "--rounds",
        "1",
        "--mute",
    ]
    arguments += ["--input", "-", "--wordlist", str(words), "--in-order"]
    opened = []

    def start(*more, program=("-m", "voice_host"), piped=None):
        command = [sys.executable, *program, *arguments, *more]
        if piped is not None:
            return subprocess.run(
                command, input=piped, env=environment, capture_output=True, encoding="utf-8"
            )
        opened.append(Terminal(command, environment))
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.master)
        os.close(terminal.slave)


def test_a_game_by_key_leaves_its_result_and_is_not_wrecked_by_stray_output(play):
    terminal = play(program=("-c", NOISY))
    terminal.send("", "Enter 준비")
    terminal.send("\t", "서준에게")
    terminal.send("\x1b", "Enter 준비")
    terminal.send("준비\r", "코끼리")
    assert "█" in terminal.text
    terminal.resize(120, 40)
    terminal.until(lambda: terminal.text.splitlines()[39].startswith(">"))
    terminal.send(" 코끼리\r", "(노랑) 1")
    terminal.send("/밤끝내기\r", "마지막 답은")
    terminal.send("\x0e", "Enter 이야기 끝")
    terminal.send("코끼리 이야기 끝\r", "Enter 계속")
    terminal.send("계속\r", "^A 한 판 더")
    terminal.send("\x11", "여기까지 할까요")
    assert terminal.finish("\x19") == 0
    during, after = terminal.written.split(LEAVE_FULL_SCREEN)
    assert b"NOISE" not in during
    assert after.count(b"NOISE") == 3
    assert "최종 점수: 지민 3" in after.decode()
    assert termios.tcgetattr(terminal.slave) == terminal.modes


def test_control_c_stops_the_host_and_restores_the_terminal(play):
    terminal = play()
    terminal.send("", "Enter 준비")
    assert terminal.finish("반쯤\x03") == 130
    assert b"Traceback" not in terminal.written
    assert LEAVE_FULL_SCREEN in terminal.written
    assert termios.tcgetattr(terminal.slave) == terminal.modes


def test_plain_asks_for_the_earphone_and_writes_no_escape_code(play):
    terminal = play("--plain")
    terminal.send("", "이어폰을 끼고")
    terminal.send("네\r", "누구인가요")
    terminal.send("서준\r", "서준의 역할")
    assert terminal.finish("\x04") == 0
    assert b"\x1b" not in terminal.written


def test_leaving_at_once_does_not_cut_off_the_referee_as_it_loads(play):
    done = play(program=("-c", SLOW_TO_LOAD), piped="")
    assert done.returncode == 0
    assert "LOADED" in done.stdout


def test_piped_lines_are_all_played_in_order(play):
    done = play(piped="\ufeff준비\n정답 코끼리\n/다음카드\n/밤끝내기\n다음 카드\n이야기 끝\n계속")
    assert (done.returncode, done.stderr) == (0, "")
    lines = done.stdout.splitlines()
    assert [line for line in lines if line.startswith("단어")] == [
        "단어: 코끼리",
        "단어: 눈사람",
        "단어: 달걀",
    ]
    assert lines[-1].startswith("우승")
    assert "\x1b" not in done.stdout
