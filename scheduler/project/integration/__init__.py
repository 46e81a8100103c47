"""Files for other tools: CMake, Make, and the JSON schema of the reports."""
