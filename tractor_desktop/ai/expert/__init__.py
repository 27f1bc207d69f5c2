"""The searching player. Only the roster may import this without first checking for the kernel."""
