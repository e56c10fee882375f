"""Keep who waits for approval, whom the log names, and names to search by."""

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    pass
