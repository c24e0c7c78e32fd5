"""`--browsers`, on the real program."""

import socket
from contextlib import closing

import pytest

from tests.cli.processes import Computer
from tests.loopback import free_port
from tests.web.smoke import check
from whatgui.net import ports


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def computer(tmp_path, port):
    with closing(Computer(tmp_path, flags=("--port", port))) as computer:
        yield computer


def test_listening_has_a_url_at_which_a_browser_can_play(qapp, computer):
    url = computer.host("cup", 1, "--bots", 2, "--browsers").expect("listening")["url"]
    assert url.startswith("http://127.0.0.1:")
    check(url)


def test_without_the_flag_there_is_no_url_and_no_server(computer, port):
    assert "url" not in computer.host("cup", 2).expect("listening")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", ports.for_browsers(port)[0]))
