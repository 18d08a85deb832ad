"""What happened at the table, and what follows from it."""
