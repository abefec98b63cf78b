"""The search for the cheapest ways to grow a cluster that exists."""
