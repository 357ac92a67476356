"""What each role is shown."""
