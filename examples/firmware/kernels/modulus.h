#define Q 8380417
#define FACTOR 25847
