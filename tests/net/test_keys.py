import pytest
from hypothesis import given
from hypothesis import strategies as st
from nacl.exceptions import CryptoError

from whatgui.net.keys import OVERHEAD, TOPIC_BYTES, Identity, Seal, padded_size

HOST, GUEST, OTHER = (Identity(bytes([number]) * 32) for number in (8, 16, 24))
SENDING, RECEIVING = Seal(HOST, GUEST.key, "table"), Seal(GUEST, HOST.key, "table")
messages = st.binary(max_size=5000).map(lambda data: data + b"}")


@given(messages)
def test_only_the_one_laptop_at_the_one_table_opens_a_frame(message):
    size = padded_size(len(message))
    frame = SENDING.close(message, size)
    assert (RECEIVING.open(frame), len(frame)) == (message, size + OVERHEAD)
    assert frame != SENDING.close(message, size)
    for wrong in (Seal(OTHER, HOST.key, "table"), Seal(GUEST, HOST.key, "another")):
        assert wrong.topic != RECEIVING.topic
        assert wrong.open(wrong.topic + frame[TOPIC_BYTES:]) is None


@given(st.integers(0, 64 + OVERHEAD - 1), st.integers(1, 255))
def test_a_frame_that_is_changed_or_cut_short_does_not_open(place, change):
    frame = bytearray(SENDING.close(b"{}", 64))
    assert RECEIVING.open(bytes(frame[:place])) is None
    frame[place] ^= change
    assert RECEIVING.open(bytes(frame)) is None


@given(st.binary(max_size=200))
def test_noise_does_not_open(noise):
    assert RECEIVING.open(noise) is RECEIVING.open(RECEIVING.topic + noise) is None


@given(st.integers(0, 2**24))
def test_there_are_few_sizes(length):
    size = padded_size(length)
    assert length <= size <= max(2048, 2 * length) and size.bit_count() == 1


def test_a_key_that_would_share_no_secret_is_refused():
    with pytest.raises(CryptoError):
        Seal(HOST, "00" * 32, "table")
