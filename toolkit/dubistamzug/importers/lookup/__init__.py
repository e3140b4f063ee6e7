"""Finds stations and places by name, so that nobody has to type coordinates."""
