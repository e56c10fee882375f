"""What the pages and the API share: who is asking, the gate, rates, and problems."""
