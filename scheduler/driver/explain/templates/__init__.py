"""The markup, style and scripts of the timeline page."""
