"""The nets of one hidden layer, by which ``expert`` plays and all playouts can be finished."""
