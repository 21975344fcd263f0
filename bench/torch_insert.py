"""Times the insertion of a PyTorch tensor of spectra, as bench_insert does from C."""

import argparse
import importlib
import statistics
import time

import numpy as np


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--box", type=int, default=256)
    parser.add_argument("--batch", type=int, default=2048)
    parser.add_argument("--count", type=int, default=32768)
    options = parser.parse_args()
    torch, recon = importlib.import_module("torch"), importlib.import_module("trivet").recon

    box, count, rng = options.box, options.count, np.random.default_rng(1)
    spectra = torch.randn(options.batch, box, box // 2 + 1, dtype=torch.complex64, device="cuda")
    defocus = rng.uniform(8000, 25000, count)
    table = recon.particles(
        count,
        rot_deg=rng.uniform(0, 360, count),
        tilt_deg=np.degrees(np.arccos(rng.uniform(-1, 1, count))),
        psi_deg=rng.uniform(0, 360, count),
        origin_angstrom=rng.uniform(-3, 3, (count, 2)),
        defocus_u_angstrom=defocus,
        defocus_v_angstrom=defocus + 300,
    )
    plan = recon.Reconstruction(box, 1.2, ctf="full")
    plan.add_optics(
        recon.Optics(box, 1.2, voltage_kv=300, spherical_aberration_mm=2.7, amplitude_contrast=0.1)
    )
    rates = []
    for _ in range(6):
        start = time.perf_counter()
        for first in range(0, count, options.batch):
            rows = table[first : first + options.batch]
            plan.insert(spectra[: len(rows)], rows)
        plan.flush()
        rates.append(count / (time.perf_counter() - start))
    volume = torch.from_dlpack(plan.finish())
    print(f"{statistics.median(rates[1:]):.0f} particles/s; the map is on {volume.device}")


if __name__ == "__main__":
    main()
