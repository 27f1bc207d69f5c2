"""The nets of three layers, by which ``master`` plays."""
