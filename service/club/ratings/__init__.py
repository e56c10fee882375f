"""How fast a player is against the field, whatever the level."""
