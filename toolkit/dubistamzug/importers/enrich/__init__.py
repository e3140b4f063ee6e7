"""Gives an edition a real ground, relief, courses and card texts. It never replaces an author's."""
