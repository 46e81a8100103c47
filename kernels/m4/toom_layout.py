"""The layouts and the contract that the steps of the Toom-Cook product share.

X^128 squares to -1, so coefficients k and k + 128 share a word as one complex number. The ring is
then C[X]/(X^128 - i), and all steps work on both halves of a word at once. With Y = X^4, Toom-Cook
leaves 7 rows in C[Y]/(Y^32 - i); with Z = Y^4, Karatsuba makes 9 blocks in C[Z]/(Z^8 - i) of each.
"""

from beatwise.kernels.model import Buffer
from beatwise.kernels.text import SEPARATE_BUFFERS

BLOCK_WORDS = 8
BLOCK_BYTES = 4 * BLOCK_WORDS
CONTRACT = f"{SEPARATE_BUFFERS} spill=fp"
HALF_BYTES = 256
ROWS, ROW_WORDS = 7, 32
BLOCKS = 9 * ROWS
POLYNOMIAL = Buffer(2 * HALF_BYTES)
ALL_ROWS = Buffer(ROWS * ROW_WORDS * 4)
ALL_BLOCKS = Buffer(BLOCKS * BLOCK_BYTES)
