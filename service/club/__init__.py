"""The use cases, which hold every rule of the club: a package for each feature.

A function that takes the `Club` is a use case: it owns one transaction and returns frozen data.
One that takes a `Session` is a step that use cases share, and adapters never call it.
"""

from importlib import import_module
from pathlib import Path

# Tables refer to each other by name, and a backup needs them all, so all are declared together.
for _tables in sorted(Path(__file__).parent.glob("*/*tables.py")):
    import_module(f"{__name__}.{_tables.parent.name}.{_tables.stem}")
