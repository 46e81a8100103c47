"""The search on a fixed sample of the library. A change may lower these figures, never raise them.

They stand here, and not in the lock file, since a forced build would take a worse result for new.
"""

import pytest

from beatwise import api

# Modelled cycles: a pass of each loop, or else the longest block.
REACHED = {
    "sams2_butterfly": [21],
    "toom_interpolate": [46],
    "toom4_interpolate": [51],
    "crt": [24],
    "ntt256_expanding": [82, 59, 19],
    "intmul_basemul_192": [27],
    "radix8_barrett": [87],
    "ntrup_radix3_32_m4": [64],
    "ntrup_mul8x8_mod3_m4": [84],
    "intmul_chunk_192_m3": [89],
    "intmul_ntt_basesqr_384_m3": [112],
}


@pytest.mark.parametrize("name", REACHED)
def test_a_kernel_is_scheduled_no_worse_than_before(tmp_path, name):
    (entry,) = (each for each in api.list_kernels() if each.name == name)
    path = tmp_path / f"{name}.s"
    path.write_text(api.kernel_source(name))
    regions = api.optimize(path, cpu=entry.cpu, jobs=1, cache=False).report.regions
    loops = [region.cycles for region in regions if region.kind == "loop"]
    found = loops or [max(region.cycles for region in regions)]
    assert all(now <= then for now, then in zip(found, REACHED[name], strict=True)), found
