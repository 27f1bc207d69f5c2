"""The coach: reasons for a hint, and the review of a round."""
