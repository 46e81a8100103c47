"""Machine code: LLVM MC in, capstone out."""
