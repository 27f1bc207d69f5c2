"""The widgets on and around the felt."""
