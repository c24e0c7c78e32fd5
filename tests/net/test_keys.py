import pytest
from hypothesis import given
from hypothesis import strategies as st
from nacl.exceptions import CryptoError

from whatgui.net.keys import OVERHEAD, TOPIC_BYTES, FrameCipher, Identity, padded_size

HOST, GUEST, OTHER = (Identity(bytes([number]) * 32) for number in (8, 16, 24))
SENDING, RECEIVING = FrameCipher(HOST, GUEST.key, "table"), FrameCipher(GUEST, HOST.key, "table")
messages = st.binary(max_size=5000).map(lambda data: data + b"}")


@given(messages)
def test_only_the_one_laptop_at_the_one_table_opens_a_frame(message):
    size = padded_size(len(message))
    frame = SENDING.encrypt(message, size)
    assert (RECEIVING.decrypt(frame), len(frame)) == (message, size + OVERHEAD)
    assert frame != SENDING.encrypt(message, size)
    for wrong in (FrameCipher(OTHER, HOST.key, "table"), FrameCipher(GUEST, HOST.key, "another")):
        assert wrong.topic != RECEIVING.topic
        assert wrong.decrypt(wrong.topic + frame[TOPIC_BYTES:]) is None


@given(st.integers(0, 64 + OVERHEAD - 1), st.integers(1, 255))
def test_a_frame_that_is_changed_or_cut_short_does_not_open(place, change):
    frame = bytearray(SENDING.encrypt(b"{}", 64))
    assert RECEIVING.decrypt(bytes(frame[:place])) is None
    frame[place] ^= change
    assert RECEIVING.decrypt(bytes(frame)) is None


@given(st.binary(max_size=200))
def test_noise_does_not_open(noise):
    assert RECEIVING.decrypt(noise) is RECEIVING.decrypt(RECEIVING.topic + noise) is None


@given(st.integers(0, 2**24))
def test_there_are_few_sizes(length):
    size = padded_size(length)
    assert length <= size <= max(2048, 2 * length) and size.bit_count() == 1


def test_a_key_that_would_share_no_secret_is_refused():
    with pytest.raises(CryptoError):
        FrameCipher(HOST, "00" * 32, "table")
