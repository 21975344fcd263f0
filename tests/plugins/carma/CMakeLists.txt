trivet_add_test(test_carma_arrays CONFIGS cpu cpu-reference cpu-avx2 emu32 cuda hip SOURCES
    algebra_test.c
    arrays_test.c
    elementwise_test.c
    fft_test.c
    indexing_test.c
    samples.c)
# No kernel depends on the subgroup size, so the second emulator runs only those that share memory.
trivet_add_test(test_carma_arrays CONFIGS emu64 FILTER "@(indexing|algebra)/@(trans|mirror|turning)*")

trivet_add_test(test_carma_large CONFIGS cpu cuda hip SOURCES large_test.c samples.c)
trivet_add_test(test_carma_bench SOURCES bench_test.c)
