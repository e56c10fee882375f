"""What an admin sees, such as `status` and `roster`, and does, such as `rulings`."""
