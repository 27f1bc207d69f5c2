"""What candidates are worth in a world, by playouts, the value net and an exact solver."""
