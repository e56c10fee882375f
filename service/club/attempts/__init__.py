"""What an attempt is: its row, the rules of its mode in `modes`, its `timing` and `scoring`."""
