"""Everyone of one gallery, searched for in another."""
