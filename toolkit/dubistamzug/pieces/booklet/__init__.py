"""The rules as an A5 booklet."""
