"""What a C compiler and a C source say about the assembly that comes of them."""
