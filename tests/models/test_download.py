import os
import shutil
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from tests.models.samples import VOICE, VOICE_PATH, ZIP_PATH, contents, vosk_files, zipped
from tests.models.server import Server
from voice_host import paths
from voice_host.errors import UserError
from voice_host.models import catalogue, store

HELD = 4 * 65536


def interrupt(name):
    """Start a fetch, and press Ctrl-C part of the way through."""

    def progress(what, done, total):
        if done >= HELD:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.fetch(name, progress)
    assert store.status(name).state is store.State.PARTIAL
    assert store.installed(name) is None


def fetched_voice():
    return (store.fetch("voice") / "voice.onnx").read_bytes()


@pytest.mark.parametrize("name", ["voice", "whisper-mini", "vosk-ko"])
def test_progress_rises_to_the_whole(server, name):
    seen = []
    store.fetch(name, lambda *step: seen.append(step))
    steps = [(done, total) for what, done, total in seen if what.key == "models.downloading"]
    whole = catalogue.find(name).download_size
    assert len(steps) > 5
    assert steps == sorted(steps)
    assert steps[-1] == (whole, whole)
    assert steps[-2][0] > whole * 0.8


@pytest.mark.parametrize(("name", "path"), [("voice", VOICE_PATH), ("vosk-ko", ZIP_PATH)])
def test_an_interrupted_download_goes_on_from_where_it_was(server, name, path):
    interrupt(name)
    assert contents(store.fetch(name)) in ({"voice.onnx": VOICE}, vosk_files())
    assert server.requests == [(path, None), (path, f"bytes={HELD}-")]


def test_finished_files_are_not_downloaded_again(server):
    server.mishaps = [(None, None)] * 4 + [("status", 401)]
    with pytest.raises(UserError, match="answered 401"):
        store.fetch("whisper-mini")
    server.requests.clear()
    store.fetch("whisper-mini")
    assert [path.rpartition("/")[2] for path, _ in server.requests] == ["model.safetensors"]


def test_a_server_that_ignores_ranges(server):
    interrupt("voice")
    server.honours_range = False
    assert fetched_voice() == VOICE
    assert len(server.requests) == 2


def test_a_file_that_changed_meanwhile_is_not_spliced(server):
    interrupt("vosk-ko")
    server.files[ZIP_PATH] = zipped(vosk_files(seed=9))
    assert contents(store.fetch("vosk-ko")) == vosk_files(seed=9)


@pytest.mark.parametrize("size", [HELD, len(VOICE), len(VOICE) + 1])
def test_a_rotten_beginning_is_downloaded_again(server, shelf, size):
    interrupt("voice")
    next(shelf.rglob("*.part")).write_bytes(bytes(size))
    assert fetched_voice() == VOICE


def test_a_part_longer_than_the_file_is_dropped(server, shelf):
    interrupt("vosk-ko")
    next(shelf.rglob("*.part")).write_bytes(bytes(700_000))
    assert contents(store.fetch("vosk-ko")) == vosk_files()


@pytest.mark.parametrize("mishaps", [[("cut", 70_000)] * 8, [("status", 503)] * 3, [("hang up", 0)] * 2])
def test_a_flaky_server_is_tried_again(server, mishaps):
    server.mishaps = list(mishaps)
    assert fetched_voice() == VOICE
    assert len(server.requests) == len(mishaps) + 1


def test_a_stalled_download_is_taken_up_again(server, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
    server.mishaps = [("stall", HELD)]
    assert fetched_voice() == VOICE
    assert server.requests[-1] == (VOICE_PATH, f"bytes={HELD}-")


def test_retries_end_when_they_gain_nothing(server):
    server.honours_range = False
    server.mishaps = [("cut", HELD)] * 50
    with pytest.raises(UserError, match="kept breaking"):
        store.fetch("voice")
    assert len(server.requests) == 4


def test_no_network_fails_at_the_first_try(server, monkeypatch):
    lookups = []

    def no_network(*address, **_):
        lookups.append(address)
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr(socket, "getaddrinfo", no_network)
    with pytest.raises(
        UserError, match=r"^Cannot fetch voice: \S+ cannot be reached\. .*models import voice PATH"
    ):
        store.fetch("voice")
    assert len(lookups) == 1


def test_a_name_lookup_that_hangs_is_given_up(server, monkeypatch):
    over = threading.Event()
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: over.wait() and [])
    with pytest.raises(UserError, match="cannot be reached"):
        store.fetch("voice")
    over.set()


@pytest.mark.parametrize("endpoint", ["no scheme", "http://", "http://[", "gopher://127.0.0.1"])
def test_a_bad_endpoint_is_named(server, monkeypatch, endpoint):
    monkeypatch.setenv("HF_ENDPOINT", endpoint)
    with pytest.raises(UserError, match="HF_ENDPOINT"):
        store.fetch("voice")


@pytest.mark.parametrize(
    ("variable", "value"), [("HF_HUB_DOWNLOAD_TIMEOUT", "soon"), ("REQUESTS_CA_BUNDLE", "nowhere.pem")]
)
def test_a_bad_variable_is_named(server, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(UserError, match=variable):
        store.fetch("voice")


def test_a_server_that_stays_busy_is_given_up(server):
    server.mishaps = [("status", 429)] * 50
    with pytest.raises(UserError, match="answered 429"):
        store.fetch("voice")
    assert len(server.requests) == 6


def test_a_download_is_resumed_through_a_redirect(server):
    server.redirects[VOICE_PATH] = "/storage"
    server.files = {"/storage": VOICE}
    interrupt("voice")
    assert fetched_voice() == VOICE
    assert server.requests[-1] == ("/storage", f"bytes={HELD}-")


def test_a_proxy_is_used(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", server.url)
    # A proxy is asked for the whole address.
    server.files = {server.url + VOICE_PATH: VOICE}
    assert fetched_voice() == VOICE


@pytest.mark.skipif(not shutil.which("openssl"), reason="no openssl to make a certificate")
def test_a_private_certificate_is_refused_until_it_is_trusted(server, tmp_path, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out mirror.pem -subj /CN=mirror"
    address = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make.split(), *address], cwd=tmp_path, capture_output=True, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "mirror.pem", tmp_path / "key.pem")
    monkeypatch.delenv("REQUESTS_CA_BUNDLE", raising=False)
    with closing(Server(tls)) as mirror:
        mirror.files = server.files
        monkeypatch.setenv("HF_ENDPOINT", mirror.url)
        with pytest.raises(UserError, match="no secure connection"):
            store.fetch("voice")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "mirror.pem"))
        assert fetched_voice() == VOICE


def test_the_library_tells_the_server_nothing_keeps_no_cache_and_prints_nothing(server, tmp_path):
    script = (
        "import pathlib, sys; from voice_host import paths; from voice_host.models import store;"
        "paths.shipped = lambda name: pathlib.Path(sys.argv[1]); store.fetch('voice')"
    )
    env = os.environ | {"HF_HOME": str(tmp_path / "hub"), "HF_TOKEN": "made-up"}
    server.mishaps = [("cut", HELD)]
    command = [sys.executable, "-c", script, paths.shipped("models/catalogue.yaml")]
    assert subprocess.check_output(command, env=env, stderr=subprocess.STDOUT) == b""
    assert not (tmp_path / "hub").exists()
    assert [headers["User-Agent"] for headers in server.headers] == ["voice-host"] * 2
    assert set(server.headers[0]) == {"Host", "Accept", "Accept-Encoding", "Connection", "User-Agent"}


def test_a_mirror_with_only_the_main_branch(server):
    server.files = {VOICE_PATH.replace("/abc/", "/main/"): VOICE}
    assert fetched_voice() == VOICE


@pytest.mark.parametrize(
    ("served", "cause"), [(VOICE[::-1], "wrong checksum"), (VOICE[1:], "wrong size")], ids=["hash", "size"]
)
def test_a_wrong_file_is_not_kept(server, served, cause):
    server.files[VOICE_PATH] = served
    with pytest.raises(UserError, match=cause):
        store.fetch("voice")
    assert store.installed("voice") is None
    server.files[VOICE_PATH] = VOICE
    assert fetched_voice() == VOICE
    assert server.requests[-1] == (VOICE_PATH, None)


def test_a_sign_in_page_does_not_cost_the_part_already_held(server, shelf):
    interrupt("voice")
    server.files[VOICE_PATH], server.content_type, server.honours_range = b"<p>Welcome", "text/html", False
    with pytest.raises(UserError, match="sign-in"):
        store.fetch("voice")
    assert next(shelf.rglob("*.part")).read_bytes() == VOICE[:HELD]


def test_a_download_of_no_stated_length_is_cut_off(server, shelf):
    server.files[ZIP_PATH], server.lengths = bytes(5_000_000), False
    with pytest.raises(UserError, match="far more"):
        store.fetch("vosk-ko")
    assert not list(shelf.rglob("*.part"))


def test_a_bad_zip_is_dropped_so_that_the_next_try_can_work(server):
    whole = server.files[ZIP_PATH]
    server.files[ZIP_PATH] = whole[:-500]
    with pytest.raises(UserError, match="zip is damaged"):
        store.fetch("vosk-ko")
    server.files[ZIP_PATH] = whole
    assert contents(store.fetch("vosk-ko")) == vosk_files()
