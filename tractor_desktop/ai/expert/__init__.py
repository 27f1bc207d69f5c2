"""The searching player. Importing its modules raises ImportError without the compiled kernel."""
