"""The plots and small parts that the statistics and the review are drawn with."""
