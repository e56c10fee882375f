"""Five minutes of minis: `time_attack` plays a run, and `attack_bests` ranks the runs."""
