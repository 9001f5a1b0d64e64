"""Finding people by how they look: estimated attributes, and descriptions made of them."""
