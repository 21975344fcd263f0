material:
  - constituents:
      - {O: &a [1, 0, 0, 0], v: 0.5, phase: Cu}
      - O: *a
        v: 0.5
        phase: Cu
phase:
  Cu: {lattice: cF}
