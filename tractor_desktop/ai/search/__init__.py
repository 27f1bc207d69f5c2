"""The searching players. Importing its modules raises ImportError without the compiled kernel."""
