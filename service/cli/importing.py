"""Import a command's or a role's module, and with it most of what the process will ever hold."""

import gc
import sys
from importlib import import_module
from types import ModuleType

# httpx would load its own command line, with Rich and Pygments: 4 MB. It does without if it must.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]


def import_without_collecting(name: str) -> ModuleType:
    """None of it is garbage, and looking through it again and again takes a third of the time."""
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()
