"""The equivalence proof."""
