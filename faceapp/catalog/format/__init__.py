"""What is stored: tables, JSON keys, and the migrations between formats."""
