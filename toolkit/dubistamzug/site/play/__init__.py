"""The web game: one page that holds its code, board, fonts and wording."""
