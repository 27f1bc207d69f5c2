"""tractor-cli, a module a command. It never imports Qt."""
