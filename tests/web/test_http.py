"""What the server answers to one request, sound or not."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.web.clients import request, status
from whatgui.presenter.language import NAMES, Language
from whatgui.web import limits
from whatgui.web.files import FOLDER, static_file, static_files
from whatgui.web.http import HttpExchange, Upgrade

HOST = "192.0.2.7:24325"


def answer(data):
    return HttpExchange([HOST], "table-id").receive(data)


@pytest.mark.parametrize("code", NAMES)
def test_the_page_with_its_fonts_and_pictures_is_under_300_kb(code):
    art = f"/art/{Language(code).tag}/"
    # Every file but the translated pictures, which stand in for their English ones.
    paths = [path.replace("/art/", art) for path in static_files() if path.count("/") < 3]
    assert sum(len(static_file(path).body) for path in paths) < 300_000


@pytest.mark.parametrize("code", NAMES)
def test_pictures_with_words_are_in_the_pages_language_and_the_rest_are_shared(code):
    def is_english(name):
        response = answer(request(HOST, f"/art/{Language(code).tag}/{name}.webp"))
        assert status(response) == 200
        return response.endswith((FOLDER / "art" / f"{name}.webp").read_bytes())

    assert is_english("chips")
    assert is_english("cup-cover") == is_english("what-lesson-1") == (code == "en")


def test_every_file_in_the_folder_is_served_whole():
    assert len(static_files()) == sum(path.is_file() for path in FOLDER.rglob("*"))
    for path, file in static_files().items():
        response = answer(request(HOST, path))
        assert (status(response), response.partition(b"\r\n\r\n")[2]) == (200, file.body)


def test_the_policy_allows_no_inline_code_and_no_foreign_script():
    head = answer(request(HOST)).partition(b"\r\n\r\n")[0].decode()
    (line,) = (each for each in head.split("\r\n") if each.startswith("Content-Security-Policy"))
    policy = dict(each.split(" ", 1) for each in line.partition(": ")[2].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["font-src"] == "'self'"
    assert policy["connect-src"] == f"ws://{HOST}"
    assert "unsafe" not in line


@pytest.mark.parametrize(
    "target",
    [
        *("/../fonts/Quicksand-Bold.ttf", "/js/../../decks/classic.json", "/%2e%2e/bots/"),
        *("/js/", "//js/main.js", "/js\\main.js", "/JS/MAIN.JS", "/js/main.js%00", "/index.html"),
        *("*", f"http://{HOST}/js/main.js", "/find/another-table", "/find/"),
    ],
)
def test_nothing_but_our_own_files_is_given_out(target):
    assert status(answer(request(HOST, target))) == 404


@pytest.mark.parametrize("host", ["example.com:24325", "192.0.2.7", "192.0.2.7:1", "localhost", ""])
@pytest.mark.parametrize("target", ["/", "/socket", "/find/table-id"])
def test_a_foreign_host_is_refused(host, target):
    assert status(answer(request(host, target, Origin=f"http://{host}"))) == 403


@pytest.mark.parametrize(
    "origin", ["null", "http://example.com", "http://192.0.2.8:24325", f"https://{HOST}"]
)
@pytest.mark.parametrize("target", ["/", "/socket", "/find/table-id"])
def test_a_foreign_origin_is_refused(origin, target):
    assert status(answer(request(HOST, target, Origin=origin))) == 403


def test_a_socket_needs_our_own_origin():
    assert status(answer(request(HOST, "/socket"))) == 403
    assert isinstance(answer(request(HOST, "/socket", Origin=f"http://{HOST}")), Upgrade)


def test_another_host_s_page_may_load_only_the_picture_that_says_its_table_is_here():
    assert b"Resource-Policy: cross-origin" in answer(request(HOST, "/find/table-id?123"))
    assert b"Resource-Policy: same-origin" in answer(request(HOST, "/art/icon.png"))


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (request(HOST, method="POST"), 405),
        (request(HOST, Content_Length=10**9), 413),
        (request(HOST, Transfer_Encoding="chunked"), 413),
        (request(HOST, Cookie="a" * limits.MAX_REQUEST), 431),
        (request(HOST, Host=HOST), 400),
        (b"GET / HTTP/1.0\r\n\r\n", 403),
        (b"\x16\x03\x01\x02\x00\x01", 400),
    ],
    ids=["post", "body", "chunks", "long", "two hosts", "no host", "https"],
)
def test_other_requests_are_refused_at_once(data, refusal):
    assert status(answer(data)) == refusal


def test_an_unchanged_file_is_not_sent_again():
    response = answer(request(HOST, If_None_Match=static_files()["/"].etag))
    assert status(response) == 304 and response.endswith(b"\r\n\r\n")


@given(st.lists(st.integers(1, 60), max_size=6))
def test_a_request_may_arrive_in_any_pieces(cuts):
    whole, exchange = request(HOST, "/js/main.js", Accept="*/*"), HttpExchange([HOST], "")
    edges = sorted({0, *(cut for cut in cuts if cut < len(whole)), len(whole)})
    *early, last = (exchange.receive(whole[a:b]) for a, b in pairwise(edges))
    assert not any(early) and last == answer(whole)


@given(st.integers(0, 50), st.integers(0, 5), st.binary(max_size=12))
def test_a_damaged_request_gets_one_of_our_files_or_a_refusal(at, dropped, inserted):
    whole = request(HOST, "/js/main.js")
    if response := answer(whole[:at] + inserted + whole[at + dropped :]):
        body = response.partition(b"\r\n\r\n")[2]
        assert status(response) >= 400 or body in {file.body for file in static_files().values()}
