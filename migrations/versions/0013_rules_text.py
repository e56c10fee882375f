"""Keep the rules that a setter wrote for a puzzle."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for table in ("puzzles", "import_entries"):
        op.add_column(table, sa.Column("rules_text", sa.Text(), nullable=False, server_default=""))
