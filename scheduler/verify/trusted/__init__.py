"""All of the proof that a verdict of `proved` rests on. It imports nothing else of the proof."""
