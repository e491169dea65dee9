"""Sums of decimal digits."""
