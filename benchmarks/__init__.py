"""What is a matter of time or memory is measured here, and not in the tests."""
