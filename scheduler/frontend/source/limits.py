"""Bounds on the input, far above real use, that keep time and memory bounded."""

FILE_BYTES = 16 << 20
NESTING = 100  # macro calls, repeats and includes together; GNU as stops there too
EXPANDED_STATEMENTS = 500_000
EXPANDED_CHARACTERS = 32 << 20
STATEMENT_CHARACTERS = 1 << 20  # and those of a line
EXPRESSION_NESTING = 64
SYMBOL_CHAIN = 64  # symbols defined by symbols that come later
RESERVED_BYTES = 64 << 20  # by .space, .fill, .incbin, .align and the like, in total
PADDING_BYTES = 256 << 10  # of `nop`s that align code; each is decoded like an instruction
PREPROCESSOR_SECONDS = 10
PREPROCESSOR_MEMORY = 2 << 30
CONDITION_TOKENS = 10_000  # of an `#if`, once expanded
INCLUSIONS = 2_000
BUILDS = 64  # different texts that the conditionals of a file may give
WAYS = 2_048  # of deciding those conditionals
