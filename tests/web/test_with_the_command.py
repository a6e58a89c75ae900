import socket
import subprocess
import sys
import time

from testbed.wire_phone import WirePhone


def test_the_ending_reaches_the_page_before_the_command_exits(home):
    (home / "config.yaml").write_text("screen:\n  this_machine_only: true\n")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = f"play dream --players A,B,C,D --rounds 1 --input - --mute --no-browser --port {port}"
    command = [sys.executable, "-m", "voice_host", *arguments.split()]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as host:
        table = None
        while not table and host.poll() is None:
            try:
                table = WirePhone(port, table=True)
            except ConnectionRefusedError:
                time.sleep(0.1)
        table.until(lambda: table.game)
        shown, errors = host.communicate(b"ready\nnext card\nend the night\nnext card\nthe end\ngo on\n")
    assert (host.returncode, errors) == (0, b"")
    assert f"127.0.0.1:{port}".encode() in shown
    assert table.until(lambda: table.state["board"]["finished"]).game["winners"]
    table.close()
