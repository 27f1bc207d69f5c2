"""What is kept on disk: history, settings and match records."""
