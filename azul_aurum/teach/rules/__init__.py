"""Every rule as a short answer, and the search that finds it. The table aids and the rules page are made from these."""
