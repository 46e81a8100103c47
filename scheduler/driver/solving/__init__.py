"""Where the answers of the search come from: a cache, other processes, or a cluster."""
