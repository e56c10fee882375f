"""A player's own: `profiles`, `history`, `linking` devices, `joining`, and `personal_data`."""
