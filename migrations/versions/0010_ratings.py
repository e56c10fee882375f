"""Keep ratings, and the days that are excused ahead."""

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    pass
