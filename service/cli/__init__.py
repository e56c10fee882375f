"""The `puzzleday` command. Nothing is imported up here, where Ctrl-C would print a traceback."""

# Each one's module, and the first sentence of its help, so that listing them imports none.
COMMANDS = {
    "serve": ("roles", "Migrate, then run web, scheduler and bot."),
    "web": ("roles", "Run the pages and the API alone."),
    "scheduler": ("roles", "Run the scheduler alone."),
    "bot": ("roles", "Run the Telegram bot alone."),
    "migrate": ("admin", "Create the database, or bring it up to date."),
    "import": ("own_puzzles", "Make a file's Sudokus the coming dailies, or a special."),
    "regenerate": ("admin", "Replace a daily puzzle with a new one."),
    "admin-link": ("admin_link", "Print a one-time link into the admin pages."),
    "invite": ("members", "Print the links of a new invitation to a members-only club."),
    "members": ("members", "Decide who may play in a members-only club."),
    "rebuild": ("admin", "Work out ranks, points and streak boards afresh from the results."),
    "doctor": ("doctor", "Check the set-up, and say how to mend it."),
    "backup": ("backups", "Save all data to FILE."),
    "restore": ("backups", "Load a backup, into SQLite or PostgreSQL."),
    "healthcheck": ("admin", "Fail unless the role has done its work in the last two minutes."),
    "demo": ("demo", "Try a throwaway club, and chat with its bot in this terminal."),
    "sudoku": ("sudoku", "Generate, solve, grade and explain Sudoku."),
    "sliding": ("sliding", "Solve sliding-tile puzzles."),
}


def main() -> None:
    try:
        from service.cli.launching import launch

        launch()
    except KeyboardInterrupt:
        raise SystemExit("\nAborted!") from None
