"""The arithmetic in a definition. It is checked and costed when it is read, and has no loops."""
