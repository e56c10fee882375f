"""The contest that rewards skill."""
