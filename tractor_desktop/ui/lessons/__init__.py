"""The lessons: their hands and words, and the page on which they are played."""
