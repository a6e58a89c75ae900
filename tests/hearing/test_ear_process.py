import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from tests.audio.processes import children, is_running, wait_until
from tests.hearing.unruly_ear import Unruly, said
from voice_host import languages
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.errors import UserError
from voice_host.hearing.ear import Clip, Ear, Expect, WordsFound
from voice_host.hearing.ear_process import EarProcess, Patience
from voice_host.hearing.engines import EarChoice
from voice_host.hearing.live import LiveHearing
from voice_host.models import store
from voice_host.processes.supervisor import ChildFailed
from voice_host.running.ears import open_ear_here
from voice_host.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="processes are watched through /proc")

ENGLISH = languages.load("en")
ROOT = Path(__file__).parents[2]
CLIP = Clip(0, 1, np.full(16_000, 0.5, np.float32), 20)


def doing(*deeds):
    return CLIP, Expect(phrases=deeds)


@pytest.fixture
def told():
    return []


@pytest.fixture
def start(told):
    with contextlib.ExitStack() as stack:

        def opened(source=None, **patience):
            ear = EarProcess(
                source or Unruly(), told.append, lambda *step: told.append(step), Patience(**patience)
            )
            ear.wait_until_started()
            return stack.enter_context(contextlib.closing(ear))

        yield opened


@pytest.fixture
def meanwhile():
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)


def test_every_call_and_report_crosses_and_no_chatter_does(start, told, capfd):
    ear = start(Unruly("chatter"))
    assert {name for name in vars(Ear) if not name.startswith("_")} <= set(dir(ear))
    assert ear.name == "unruly"
    assert told == [(said("Loading"), 1, 2), said("Using the unruly ear.")]
    assert int(ear.hear(*doing("chatter")).text) in children()
    assert ear.find_words([CLIP, CLIP], ["cat"]) == WordsFound("8000.0 8000.0", frozenset({"cat"}))
    # It weighs only the very clip that it last heard.
    assert ear.weigh(CLIP, {"7": ["seven", "7"]}) == {"7": 0.5}
    assert ear.weigh(Clip(0, 1, -CLIP.samples, 20), {"7": ["7"]}) == {"7": 0}
    assert ear.knows("numpy") and not ear.knows("pytest")
    assert capfd.readouterr() == ("", "")


def test_a_slow_call_does_not_hold_up_a_quick_one(start, meanwhile, tmp_path):
    ear = start()
    slow = meanwhile(ear.hear_carefully, *doing(f"touch {tmp_path}/begun", f"await {tmp_path}/quick"))
    wait_until((tmp_path / "begun").exists)
    assert ear.hear(*doing(f"touch {tmp_path}/quick")) == slow.result(20)


@pytest.mark.parametrize("deed", ["crash", "hang", "freeze"])
def test_a_crash_or_hang_fails_only_that_call(start, meanwhile, tmp_path, deed):
    ear = start(quick=1)
    first = int(ear.hear(*doing()).text)
    bystander = meanwhile(ear.hear_carefully, *doing(f"touch {tmp_path}/begun", f"await {tmp_path}/over"))
    wait_until((tmp_path / "begun").exists)
    culprit = meanwhile(ear.hear, *doing(deed))
    wait_until(lambda: not is_running(first))
    (tmp_path / "over").touch()
    with pytest.raises(ChildFailed, match="crashed" if deed == "crash" else "hung"):
        culprit.result(30)
    assert int(bystander.result(30).text) != first
    assert ear.hear(*doing()).text and ear.trouble is None


def test_an_exception_costs_no_restart_and_a_download_is_no_hang(start):
    ear = start(quick=1)
    before = ear.hear(*doing())
    for _ in range(4):
        with pytest.raises(ChildFailed, match="bad weights"):
            ear.hear(*doing("throw"))
        assert ear.hear(*doing()) == before
    assert ear.hear(*doing("download")) == before


def test_it_comes_back_by_itself_when_killed_between_calls(start):
    ear = start()
    first = int(ear.hear(*doing()).text)
    before = children()
    os.kill(first, signal.SIGKILL)
    wait_until(lambda: children() - before)
    assert int(ear.hear(*doing()).text) != first


def test_it_gives_up_in_plain_words_even_if_other_calls_work(start):
    before = children()
    ear = start()
    for _ in range(3):
        assert ear.trouble is None and ear.knows("sys")
        with pytest.raises(ChildFailed):
            ear.hear(*doing("crash"))
    assert ENGLISH.text(ear.trouble) == "The recogniser keeps failing (it crashed). Try another."
    with pytest.raises(UserError, match="keeps failing"):
        ear.hear(*doing())
    assert children() <= before


def test_hints_are_still_heard_when_only_guesses_fail(start, told):
    ear = start()
    for _ in range(3):
        with pytest.raises(ChildFailed):
            ear.hear_carefully(*doing("crash"))
    alive = ear.hear(*doing())
    with pytest.raises(ChildFailed, match="keeps failing"):
        ear.hear_carefully(*doing("crash"))
    assert ear.hear(*doing()) == alive and ear.trouble is None
    assert sum("checked at dawn" in ENGLISH.text(line) for line in told if not isinstance(line, tuple)) == 1


def test_a_crash_in_getting_ahead_is_not_the_callers_concern(start):
    ear = start()
    ear.follow(Clip(0, 1, CLIP.samples, -1))
    assert ear.hear(*doing()).text


@pytest.mark.parametrize("deed", ["crash", "throw"])
def test_a_model_that_will_not_load_is_mended(start, tmp_path, deed):
    assert start(Unruly(deed, tmp_path / "mended")).hear(*doing()).text


@pytest.mark.parametrize(
    ("source", "opening", "message"),
    [
        (Unruly("refuse"), 60, r"^No model\. Fetch it\.$"),
        (Unruly("throw"), 60, r"keeps failing \(bad weights\)\. Try another\."),
        (Unruly("crash", mending="refuse"), 60, r"^No model\. Fetch it\.$"),
        (Unruly("hang"), 0.3, r"keeps failing \(it hung\)"),
    ],
)
def test_an_ear_that_never_opens_is_one_line(start, source, opening, message):
    before = children()
    with pytest.raises(UserError, match=message):
        start(source, opening=opening)
    wait_until(lambda: children() <= before)


def test_closing_ends_the_process_and_the_calls_that_wait(start, meanwhile, tmp_path):
    ear = start()
    process = int(ear.hear(*doing()).text)
    stuck = meanwhile(ear.hear_carefully, *doing(f"touch {tmp_path}/begun", "hang"))
    wait_until((tmp_path / "begun").exists)
    ear.close()
    assert isinstance(stuck.exception(10), ChildFailed)
    assert not is_running(process) and ear.trouble is None


HOST = """
import sys, numpy
from tests.hearing.unruly_ear import Unruly
from voice_host.hearing.ear import Clip, Expect
from voice_host.hearing.ear_process import EarProcess, Patience
ear = EarProcess(Unruly(), lambda _: None, lambda *_: None, Patience(slow=2))
try:
    ear.hear(Clip(0, 1, numpy.zeros(9), 20), Expect(phrases=tuple(sys.argv[1:])))
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize(
    ("deed", "end", "printed"),
    [
        ("hang", "SIGKILL", b""),
        ("freeze", "SIGKILL", b""),
        ("hang", "SIGINT", b"interrupted\n"),
    ],
)
def test_it_ends_with_its_host_and_in_silence(tmp_path, deed, end, printed):
    command = [sys.executable, "-c", HOST, f"touch {tmp_path}/begun", deed]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as host:
        wait_until((tmp_path / "begun").exists)
        (recogniser,) = children(host.pid)
        # As a terminal does for Ctrl-C.
        os.killpg(host.pid, signal.Signals[end])
        assert host.communicate(timeout=20)[0] == printed
    wait_until(lambda: not is_running(recogniser))


REAL_HOST = """
import sys, numpy
from voice_host.hearing.ear import Clip, Expect
from voice_host.hearing.ear_process import EarProcess
from voice_host.running.ears import chosen_ear
from voice_host.settings import Settings
ear = EarProcess(chosen_ear(Settings(engine="whisper", light=True), "en", live=True), print, print)
heard = ear.hear(Clip(0, 1, numpy.zeros(16000, "float32"), 20), Expect())
print(type(heard).__name__, *{"ctranslate2", "tokenizers", "vosk", "onnxruntime"} & set(sys.modules))
"""
needs_whisper = pytest.mark.skipif(
    not (store.installed("whisper-tiny") and store.installed("whisper-base")), reason="Whisper is not fetched"
)


@needs_whisper
def test_the_host_never_imports_the_model_libraries():
    ran = subprocess.run([sys.executable, "-c", REAL_HOST], capture_output=True, text=True, timeout=120)
    assert (ran.stdout.splitlines()[-1], ran.stderr) == ("Heard", "")


@pytest.fixture
def rotten(tmp_path, monkeypatch):
    """The weights of a model whose damage shows neither in a size nor in a date, and the whole ones."""
    whole = store.installed("whisper-tiny")
    (tmp_path / "whisper-base").symlink_to(store.installed("whisper-base"))
    weights = shutil.copytree(whole, tmp_path / "whisper-tiny") / "model.bin"
    was = weights.stat()
    with weights.open("r+b") as file:
        file.write(b"\xff" * 4)
    os.utime(weights, ns=(was.st_atime_ns, was.st_mtime_ns))
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    return weights, whole / "model.bin"


@needs_whisper
def test_a_corrupt_model_is_repaired_and_then_opens(rotten, monkeypatch):
    (weights, whole), repaired = rotten, []
    monkeypatch.setattr(
        store, "repair", lambda name, _: repaired.append(name) or shutil.copy2(whole, weights)
    )
    assert open_ear_here(Settings(engine="whisper", light=True), "en").knows("tiger")
    assert repaired == ["whisper-tiny"]


@needs_whisper
def test_a_corrupt_model_that_cannot_be_fetched_again_is_named(rotten, monkeypatch):
    with socket.socket() as nobody_listens:
        nobody_listens.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{nobody_listens.getsockname()[1]}")
        with pytest.raises(
            UserError, match=r"whisper-\w+ is damaged \('model.bin' is corrupt\).*models fetch"
        ):
            EarProcess(
                EarChoice(TableVocabulary("en"), "whisper", light=True, live=True), print, print
            ).wait_until_started()


def test_a_live_table_is_shown_the_loading_and_then_the_trouble_in_its_own_language(tmp_path):
    with contextlib.closing(LiveHearing(Unruly(f"await {tmp_path}/loaded"), microphone=None)) as hearing:
        wait_until(lambda: hearing.notices["engine"])
        assert hearing.notices["models"].values == {"what": said("Loading"), "percent": 50}
        results = []
        hearing.quickly(lambda ear: ear.knows("sys"), results.append)
        (tmp_path / "loaded").touch()
        wait_until(lambda: not hearing.notices["models"])
        for _ in range(3):
            hearing.quickly(lambda ear: ear.hear(*doing("crash")), results.append)
        while len(results) < 4:
            wait_until(lambda: not hearing.inbox.empty)
            hearing.inbox.take()()
        assert results == [True, None, None, None]
        assert "계속 문제가 생깁니다(갑자기 종료됨)" in languages.load("ko").text(hearing.notices["models"])
