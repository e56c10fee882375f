"""Keep announcements, and the levels that a chat's card shows."""

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    pass
