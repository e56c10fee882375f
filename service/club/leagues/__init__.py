"""Private boards: `leagues` of friends, Telegram `groups`, and their weekly `recaps`."""
