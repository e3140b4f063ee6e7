"""Reads OpenStreetMap extracts (https://wiki.openstreetmap.org/wiki/PBF_Format)."""
