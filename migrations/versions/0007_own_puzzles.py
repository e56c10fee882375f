"""Keep the organiser's own puzzles, and the week's plan."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    pass
