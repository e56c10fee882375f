"""How the C library hands out memory."""

import ctypes
import platform

M_ARENA_MAX = -8


def use_one_heap() -> None:
    """glibc gives threads up to eight heaps a core, and each keeps what was freed in it: 15 MB.

    Python's threads take turns anyway. Call this before starting any.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
