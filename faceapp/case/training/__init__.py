"""Training a method on a case, and looking at what it learned."""
