// What firmware has besides arithmetic: exceptions, thread-locals, tables and TrustZone.
#if __ARM_FEATURE_CMSE & 2
typedef float __attribute__((cmse_nonsecure_call)) Callback(int, float);
extern "C" float __attribute__((cmse_nonsecure_entry)) gateway(Callback *f, float x) {
    return f(3, x) + x;
}
#endif

struct Guard { Guard(); ~Guard(); };
void use(int *);
thread_local int counter;
int total;

extern "C" int filter(int *__restrict out, const int *__restrict in, int k, int n) {
    Guard guard;
#pragma clang loop vectorize(disable) unroll(disable)
    for (int i = 0; i < n; i++) out[i] = in[i] * k + in[i + 1] * in[i + 2] + (in[i + 3] >> 3);
    try { use(out); } catch (int error) { return error; }
    return 0;
}

extern "C" int choose(int x, int *p) {
    int local[8];
    switch (x) {
    case 0: return p[1];
    case 1: use(local); return local[3];
    case 2: return p[4] * 7;
    case 3: return total;
    case 4: return ++counter;
    case 6: return __atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST);
    }
    return -1;
}
