"""Where the answers of CP-SAT come from: a cache, other processes, or a cluster."""
