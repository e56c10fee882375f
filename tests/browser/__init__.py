"""A package, so that one browser serves all of its tests and no others."""
