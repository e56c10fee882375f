"""What an admin tells all subscribers, or one group."""
