"""The JSON that both the API sends and the pages hand to their scripts."""
