"""Import a command's module, and with it most of what the process will ever hold."""

import gc
from importlib import import_module
from types import ModuleType


def import_without_collecting(name: str) -> ModuleType:
    """None of it is garbage, and looking through it again and again takes a third of the time."""
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()
