"""What solving earns: `results`, running `figures`, `streaks`, `achievements`, and their boards."""
