"""How everything looks: colours, pictures, hidden faces and the order of focus."""
