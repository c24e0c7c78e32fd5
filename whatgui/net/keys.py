"""A laptop's identity, and the encryption of the frames that a host sends to it."""

from hashlib import sha256

from nacl import bindings
from nacl.exceptions import CryptoError
from nacl.utils import random

TOPIC_BYTES = 16
_NONCE_BYTES = bindings.crypto_secretbox_NONCEBYTES
OVERHEAD = TOPIC_BYTES + _NONCE_BYTES + bindings.crypto_secretbox_MACBYTES
_MIN_PADDED_SIZE = 2048


class Identity:
    """A Curve25519 key pair."""

    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self.public = bindings.crypto_scalarmult_base(secret)
        self.key = self.public.hex()


class FrameCipher:
    """Encrypts frames between one host and one guest at one table.

    Anybody can subscribe to everything that a host publishes, so CURVE alone would keep no secret
    from another guest. Both laptops derive the key, and the pub/sub topic, from their key pairs.
    """

    def __init__(self, identity: Identity, other: str, table: str) -> None:
        """Raises CryptoError for a key that no laptop can have."""
        shared = bindings.crypto_box_beforenm(bytes.fromhex(other), identity.secret)
        self.topic = sha256(shared + f"/topic/{table}".encode()).digest()[:TOPIC_BYTES]
        self._key = sha256(shared + f"/seal/{table}".encode()).digest()

    def encrypt(self, message: bytes, size: int) -> bytes:
        """The topic, a nonce, and the message padded to `size`."""
        nonce = random(_NONCE_BYTES)
        # JSON ignores the spaces.
        return self.topic + nonce + bindings.crypto_secretbox(message.ljust(size), nonce, self._key)

    def decrypt(self, frame: bytes) -> bytes | None:
        """None for a frame that is another laptop's, or has been changed."""
        if len(frame) < OVERHEAD or not frame.startswith(self.topic):
            return None
        start = TOPIC_BYTES + _NONCE_BYTES
        try:
            padded = bindings.crypto_secretbox_open(
                frame[start:], frame[TOPIC_BYTES:start], self._key
            )
        except CryptoError:
            return None
        return padded.rstrip()


def padded_size(length: int) -> int:
    """One of a few sizes, so that a frame's length says next to nothing."""
    return max(_MIN_PADDED_SIZE, 1 << (length - 1).bit_length())
