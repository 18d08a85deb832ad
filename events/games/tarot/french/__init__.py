"""French Tarot for three, four or five, by the rules of the Fédération Française de Tarot."""
