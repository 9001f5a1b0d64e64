"""What every face and photo does, on whatever page: its source, its menu, its note."""
