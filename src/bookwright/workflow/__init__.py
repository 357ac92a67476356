"""Writing a chapter: tasks, briefs, validation of what roles hand in, severities and acceptance."""
