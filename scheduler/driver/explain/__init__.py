"""Why code takes the cycles that it takes: listings, bounds and the timeline page."""
