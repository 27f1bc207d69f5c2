"""Dialogs, each made when it is asked for."""
