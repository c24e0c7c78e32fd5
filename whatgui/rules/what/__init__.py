"""What?: write funny answers, and guess the author."""
