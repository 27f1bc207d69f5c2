"""The illustrated rule book, which describes the rules in force."""
