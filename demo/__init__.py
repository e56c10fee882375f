"""Talk to the real bot in a terminal, through a stand-in for Telegram: `puzzleday demo`."""
