"""Translatable phrases, and the catalogues that say them in each language."""
