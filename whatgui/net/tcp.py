"""What the operating system can tell of a TCP connection that ZeroMQ owns."""

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_WANTED_DESCRIPTORS = 4096
_COUNTER = struct.Struct("=Q")
# Where each system's statistics have the count of bytes received.
_COUNTER_OFFSETS = {
    "linux": 128,  # tcp_info.tcpi_bytes_received
    "darwin": 88,  # tcp_connection_info.tcpi_rxbytes
    "win32": 56,  # TCP_INFO_v0.BytesIn
}
_STATISTICS_BYTES = 256
_DARWIN_TCP_CONNECTION_INFO = 0x106
_WINDOWS_SIO_TCP_INFO = 0xD8000027


@contextmanager
def borrowed(descriptor: int) -> Iterator[socket.socket]:
    """A socket object for somebody else's descriptor, which stays open. Raises OSError."""
    connection = socket.socket(fileno=descriptor)
    try:
        yield connection
    finally:
        connection.detach()


def bytes_received(connection: socket.socket) -> int | None:
    """Since the connection was made. None on a system that does not say, such as wine."""
    try:
        (count,) = _COUNTER.unpack_from(_statistics(connection), _COUNTER_OFFSETS[sys.platform])
    except (OSError, KeyError, struct.error):
        return None
    return int(count)


def reset_on_close(connection: socket.socket) -> None:
    linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)


def raise_descriptor_limit() -> None:
    """macOS allows 256 by default, and a full table with its browsers needs more than that."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        unlimited = hard == resource.RLIM_INFINITY
        wanted = _WANTED_DESCRIPTORS if unlimited else min(hard, _WANTED_DESCRIPTORS)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _statistics(connection: socket.socket) -> bytes:
    if sys.platform == "win32":
        import ctypes

        version, length = ctypes.c_ulong(0), ctypes.c_ulong(0)
        result = ctypes.create_string_buffer(_STATISTICS_BYTES)
        failed = ctypes.windll.ws2_32.WSAIoctl(
            ctypes.c_size_t(connection.fileno()),
            ctypes.c_ulong(_WINDOWS_SIO_TCP_INFO),
            *(ctypes.byref(version), ctypes.sizeof(version)),
            *(result, len(result), ctypes.byref(length)),
            *(None, None),
        )
        return b"" if failed else result.raw[: length.value]
    option = socket.TCP_INFO if sys.platform == "linux" else _DARWIN_TCP_CONNECTION_INFO
    return connection.getsockopt(socket.IPPROTO_TCP, option, _STATISTICS_BYTES)
