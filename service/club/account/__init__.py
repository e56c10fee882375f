"""A player's own: `profiles`, `history`, `linking` two accounts, and `personal_data`."""
