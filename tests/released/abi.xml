<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-variable-symbols>
    <elf-symbol name='abi_TV_ADJOINT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_AS_IS' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BLAS_GEMM' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BLAS_GEMV' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BLAS_GER' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BLAS_SYMM' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BLAS_SYMV' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BLAS_SYRK' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ADD' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ADD_NORM' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_CONJUGATE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_DEVICE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_MAPPED' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_MULTIPLY' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_PAGEABLE' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_PINNED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_POLAR' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_PORTABLE' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_REGISTERED' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SIN_2X' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SUBTRACT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_TEXTURE' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_WRAP' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_WRITE_COMBINED' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ZEROS' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMMAND_FOREIGN_FLAGS' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMMAND_TEAM' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMMAND_TOP_LEVEL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMPLEX128' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMPLEX64' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_DEVICE_TO_DEVICE' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_DEVICE_TO_HOST' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_ARGUMENT' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_CANCELLED' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_COMPILE' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_DATA' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_DEVICE' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_IO' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_MEMORY' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_SHAPE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_UNAVAILABLE' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ERR_UNSUPPORTED' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FAMILY_GPU' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FAMILY_HOST' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_BATCH_INNERMOST' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_C2C' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_C2R' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_FORWARD' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_INVERSE' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_MAY_DESTROY_INPUT' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FFT_R2C' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FLOAT32' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FLOAT64' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_MAPPED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_PAGEABLE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_PINNED' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_PORTABLE' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_TO_DEVICE' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_WRITE_COMBINED' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INT32' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INT64' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ISA_AVX2' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ISA_AVX512' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ISA_BASELINE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LEFT' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOG_DEBUG' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOG_INFO' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOG_WARNING' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOWER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_MODULE_BACKEND' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_MODULE_PLUGIN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OK' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_ABOVE_MIN' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_BOOL' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_CHOICE' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_INT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_LIST' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_PATH' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_POSITIONAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_REAL' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_REFUSED' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_REQUIRED' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_TEXT' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_POLE_EQUAL_AREA' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_POLE_STEREOGRAPHIC' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RANDOM_BITS' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RANDOM_NORMAL' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RANDOM_POISSON' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RANDOM_UNIFORM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_BLOB' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_CTF_FLIP_ONLY' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_CTF_FULL' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_CTF_NONE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_CTF_PHASE_FLIPPED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_TRILINEAR' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_ARGMAX' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_ARGMAX_ABS' size='14' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_ARGMIN' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_ARGMIN_ABS' size='13' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_DOT' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_DOT_CONJUGATE' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_MAX' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_MIN' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_NORM' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_SUM' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_SUM_ABS' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_REDUCE_SUM_SQUARES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RIGHT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_AUTO' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_FOLDED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_PLAIN' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_SEPARABLE' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_TRANSPOSED' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT16' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT64' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UPPER' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_alloc_zeroed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_dense' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_is_dense' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_is_on' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_backend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_backend_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_backend_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_library' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_routine' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_c32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_c64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_binary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_border' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_optics_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_transform' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_unary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_chunk' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_command' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_command_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_command_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_context_config_path' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_context_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_context_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_context_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_context_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_context_team' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_copy_2d' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_copy_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_crystal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_crystal_material' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_close' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_drain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_get_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_devices_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_distribution' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_dtype_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_dtype_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_event_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_event_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_event_elapsed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_event_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_event_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_extent' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fact' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fail' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fail_within' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_family' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_execute' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_layout' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_fft_work_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_form' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_register' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_unregister' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_isa' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_kernel_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_log' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_log_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_matrix_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_query' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_trim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_usage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_module_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_module_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_native_stream_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_atmosphere_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_image_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_imager_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_layer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_loop_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_loop_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_mirror_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_pupil' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_screen_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_sensor_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_sensor_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_option' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_option_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_option_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_pole_figure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_pole_projection' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_program' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_program_compile' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_program_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_batch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_ctf' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_optics' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_particle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recording_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recording_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recording_replay' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce_operand' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce_request' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_report_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_report_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_rng' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_rng_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_rng_request' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_rng_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_schema' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_schema_option' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_set_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_setting' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_setting_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_side' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_source_file' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_attribute' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_compression' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_crystal_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_database' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_dataset' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_plan_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_spectral_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_fault_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_native' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_retain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_stream_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_struct_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_taylor_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_taylor_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team_sum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_triangle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='surface.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='type-id-1'/>
    <type-decl name='char' size-in-bits='8' id='type-id-2'/>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='80' id='type-id-3'>
      <subrange length='10' type-id='type-id-4' id='type-id-5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='88' id='type-id-6'>
      <subrange length='11' type-id='type-id-4' id='type-id-7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='1024' id='type-id-8'>
      <subrange length='128' type-id='type-id-4' id='type-id-9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='96' id='type-id-10'>
      <subrange length='12' type-id='type-id-4' id='type-id-11'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='104' id='type-id-12'>
      <subrange length='13' type-id='type-id-4' id='type-id-13'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='112' id='type-id-14'>
      <subrange length='14' type-id='type-id-4' id='type-id-15'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='8' id='type-id-16'>
      <subrange length='1' type-id='type-id-4' id='type-id-17'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='16' id='type-id-18'>
      <subrange length='2' type-id='type-id-4' id='type-id-19'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='256' id='type-id-20'>
      <subrange length='32' type-id='type-id-4' id='type-id-21'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='24' id='type-id-22'>
      <subrange length='3' type-id='type-id-4' id='type-id-23'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='32' id='type-id-24'>
      <subrange length='4' type-id='type-id-4' id='type-id-25'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='40' id='type-id-26'>
      <subrange length='5' type-id='type-id-4' id='type-id-27'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='48' id='type-id-28'>
      <subrange length='6' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='56' id='type-id-30'>
      <subrange length='7' type-id='type-id-4' id='type-id-31'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='64' id='type-id-32'>
      <subrange length='8' type-id='type-id-4' id='type-id-33'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-2' size-in-bits='72' id='type-id-34'>
      <subrange length='9' type-id='type-id-4' id='type-id-35'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-36'/>
    <array-type-def dimensions='1' type-id='type-id-36' size-in-bits='1280' id='type-id-37'>
      <subrange length='20' type-id='type-id-4' id='type-id-38'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-36' size-in-bits='1600' id='type-id-39'>
      <subrange length='25' type-id='type-id-4' id='type-id-40'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-36' size-in-bits='128' id='type-id-41'>
      <subrange length='2' type-id='type-id-4' id='type-id-19'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-36' size-in-bits='256' id='type-id-42'>
      <subrange length='2' type-id='type-id-4' id='type-id-19'/>
      <subrange length='2' type-id='type-id-4' id='type-id-19'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-36' size-in-bits='576' id='type-id-43'>
      <subrange length='3' type-id='type-id-4' id='type-id-23'/>
      <subrange length='3' type-id='type-id-4' id='type-id-23'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-36' size-in-bits='384' id='type-id-44'>
      <subrange length='6' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <enum-decl name='tv_blas_routine' id='type-id-45'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_BLAS_GEMV' value='1'/>
      <enumerator name='TV_BLAS_SYMV' value='2'/>
      <enumerator name='TV_BLAS_GER' value='3'/>
      <enumerator name='TV_BLAS_GEMM' value='4'/>
      <enumerator name='TV_BLAS_SYMM' value='5'/>
      <enumerator name='TV_BLAS_SYRK' value='6'/>
    </enum-decl>
    <enum-decl name='tv_carma_binary' id='type-id-47'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_CARMA_ADD' value='1'/>
      <enumerator name='TV_CARMA_SUBTRACT' value='2'/>
      <enumerator name='TV_CARMA_MULTIPLY' value='3'/>
      <enumerator name='TV_CARMA_POLAR' value='4'/>
      <enumerator name='TV_CARMA_ADD_NORM' value='5'/>
    </enum-decl>
    <enum-decl name='tv_carma_border' id='type-id-48'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_CARMA_ZEROS' value='1'/>
      <enumerator name='TV_CARMA_WRAP' value='2'/>
    </enum-decl>
    <enum-decl name='tv_carma_memory' id='type-id-49'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_CARMA_DEVICE' value='0'/>
      <enumerator name='TV_CARMA_PAGEABLE' value='1'/>
      <enumerator name='TV_CARMA_PINNED' value='2'/>
      <enumerator name='TV_CARMA_MAPPED' value='3'/>
      <enumerator name='TV_CARMA_PORTABLE' value='4'/>
      <enumerator name='TV_CARMA_WRITE_COMBINED' value='5'/>
      <enumerator name='TV_CARMA_REGISTERED' value='6'/>
      <enumerator name='TV_CARMA_TEXTURE' value='7'/>
    </enum-decl>
    <enum-decl name='tv_carma_unary' id='type-id-50'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_CARMA_SIN_2X' value='1'/>
      <enumerator name='TV_CARMA_CONJUGATE' value='2'/>
    </enum-decl>
    <enum-decl name='tv_copy_direction' id='type-id-51'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_HOST_TO_DEVICE' value='1'/>
      <enumerator name='TV_DEVICE_TO_HOST' value='2'/>
      <enumerator name='TV_DEVICE_TO_DEVICE' value='3'/>
    </enum-decl>
    <enum-decl name='tv_distribution' id='type-id-52'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_RANDOM_BITS' value='1'/>
      <enumerator name='TV_RANDOM_UNIFORM' value='2'/>
      <enumerator name='TV_RANDOM_NORMAL' value='3'/>
      <enumerator name='TV_RANDOM_POISSON' value='4'/>
    </enum-decl>
    <enum-decl name='tv_dtype' id='type-id-53'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_FLOAT32' value='1'/>
      <enumerator name='TV_FLOAT64' value='2'/>
      <enumerator name='TV_COMPLEX64' value='3'/>
      <enumerator name='TV_COMPLEX128' value='4'/>
      <enumerator name='TV_INT32' value='5'/>
      <enumerator name='TV_UINT32' value='6'/>
      <enumerator name='TV_UINT16' value='7'/>
      <enumerator name='TV_INT64' value='8'/>
      <enumerator name='TV_UINT64' value='9'/>
    </enum-decl>
    <enum-decl name='tv_family' id='type-id-54'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_FAMILY_HOST' value='1'/>
      <enumerator name='TV_FAMILY_GPU' value='2'/>
    </enum-decl>
    <enum-decl name='tv_fft_direction' id='type-id-55'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_FFT_FORWARD' value='-1'/>
      <enumerator name='TV_FFT_INVERSE' value='1'/>
    </enum-decl>
    <enum-decl name='tv_fft_kind' id='type-id-56'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_FFT_C2C' value='1'/>
      <enumerator name='TV_FFT_R2C' value='2'/>
      <enumerator name='TV_FFT_C2R' value='3'/>
    </enum-decl>
    <enum-decl name='tv_host_kind' id='type-id-57'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_HOST_PAGEABLE' value='0'/>
      <enumerator name='TV_HOST_PINNED' value='1'/>
      <enumerator name='TV_HOST_MAPPED' value='2'/>
      <enumerator name='TV_HOST_PORTABLE' value='3'/>
      <enumerator name='TV_HOST_WRITE_COMBINED' value='4'/>
    </enum-decl>
    <enum-decl name='tv_isa' id='type-id-58'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_ISA_BASELINE' value='0'/>
      <enumerator name='TV_ISA_AVX2' value='1'/>
      <enumerator name='TV_ISA_AVX512' value='2'/>
    </enum-decl>
    <enum-decl name='tv_log_level' id='type-id-59'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_LOG_WARNING' value='1'/>
      <enumerator name='TV_LOG_INFO' value='2'/>
      <enumerator name='TV_LOG_DEBUG' value='3'/>
    </enum-decl>
    <enum-decl name='tv_matrix_op' id='type-id-60'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_AS_IS' value='0'/>
      <enumerator name='TV_TRANSPOSED' value='1'/>
      <enumerator name='TV_ADJOINT' value='2'/>
    </enum-decl>
    <enum-decl name='tv_module_kind' id='type-id-61'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_MODULE_BACKEND' value='1'/>
      <enumerator name='TV_MODULE_PLUGIN' value='2'/>
    </enum-decl>
    <enum-decl name='tv_option_type' id='type-id-62'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_OPTION_BOOL' value='1'/>
      <enumerator name='TV_OPTION_INT' value='2'/>
      <enumerator name='TV_OPTION_REAL' value='3'/>
      <enumerator name='TV_OPTION_TEXT' value='4'/>
      <enumerator name='TV_OPTION_PATH' value='5'/>
      <enumerator name='TV_OPTION_CHOICE' value='6'/>
      <enumerator name='TV_OPTION_REFUSED' value='7'/>
    </enum-decl>
    <enum-decl name='tv_pole_projection' id='type-id-63'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_POLE_EQUAL_AREA' value='0'/>
      <enumerator name='TV_POLE_STEREOGRAPHIC' value='1'/>
    </enum-decl>
    <enum-decl name='tv_recon_ctf' id='type-id-64'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_RECON_CTF_NONE' value='0'/>
      <enumerator name='TV_RECON_CTF_FULL' value='1'/>
      <enumerator name='TV_RECON_CTF_PHASE_FLIPPED' value='2'/>
      <enumerator name='TV_RECON_CTF_FLIP_ONLY' value='3'/>
    </enum-decl>
    <enum-decl name='tv_recon_method' id='type-id-65'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_RECON_TRILINEAR' value='0'/>
      <enumerator name='TV_RECON_BLOB' value='1'/>
    </enum-decl>
    <enum-decl name='tv_reduction' id='type-id-66'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_REDUCE_SUM' value='1'/>
      <enumerator name='TV_REDUCE_SUM_SQUARES' value='2'/>
      <enumerator name='TV_REDUCE_SUM_ABS' value='3'/>
      <enumerator name='TV_REDUCE_NORM' value='4'/>
      <enumerator name='TV_REDUCE_DOT' value='5'/>
      <enumerator name='TV_REDUCE_DOT_CONJUGATE' value='6'/>
      <enumerator name='TV_REDUCE_MIN' value='7'/>
      <enumerator name='TV_REDUCE_MAX' value='8'/>
      <enumerator name='TV_REDUCE_ARGMIN' value='9'/>
      <enumerator name='TV_REDUCE_ARGMAX' value='10'/>
      <enumerator name='TV_REDUCE_ARGMIN_ABS' value='11'/>
      <enumerator name='TV_REDUCE_ARGMAX_ABS' value='12'/>
    </enum-decl>
    <enum-decl name='tv_side' id='type-id-67'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_LEFT' value='1'/>
      <enumerator name='TV_RIGHT' value='2'/>
    </enum-decl>
    <enum-decl name='tv_spectral_method' id='type-id-68'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_SPECTRAL_AUTO' value='0'/>
      <enumerator name='TV_SPECTRAL_PLAIN' value='1'/>
      <enumerator name='TV_SPECTRAL_FOLDED' value='2'/>
      <enumerator name='TV_SPECTRAL_SEPARABLE' value='3'/>
    </enum-decl>
    <enum-decl name='tv_status' id='type-id-69'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_OK' value='0'/>
      <enumerator name='TV_ERR_ARGUMENT' value='1'/>
      <enumerator name='TV_ERR_SHAPE' value='2'/>
      <enumerator name='TV_ERR_DATA' value='3'/>
      <enumerator name='TV_ERR_IO' value='4'/>
      <enumerator name='TV_ERR_MEMORY' value='5'/>
      <enumerator name='TV_ERR_UNSUPPORTED' value='6'/>
      <enumerator name='TV_ERR_UNAVAILABLE' value='7'/>
      <enumerator name='TV_ERR_COMPILE' value='8'/>
      <enumerator name='TV_ERR_DEVICE' value='9'/>
      <enumerator name='TV_ERR_CANCELLED' value='10'/>
    </enum-decl>
    <enum-decl name='tv_triangle' id='type-id-70'>
      <underlying-type type-id='type-id-46'/>
      <enumerator name='TV_UPPER' value='1'/>
      <enumerator name='TV_LOWER' value='2'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='type-id-71'/>
    <array-type-def dimensions='1' type-id='type-id-71' size-in-bits='128' id='type-id-72'>
      <subrange length='4' type-id='type-id-4' id='type-id-25'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='type-id-73'/>
    <array-type-def dimensions='1' type-id='type-id-74' size-in-bits='96' id='type-id-75'>
      <subrange length='3' type-id='type-id-4' id='type-id-23'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-74' size-in-bits='192' id='type-id-76'>
      <subrange length='6' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='type-id-77'/>
    <class-decl name='tv_argument' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-79' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_array' size-in-bits='1216' is-struct='yes' visibility='default' id='type-id-80'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='device' type-id='type-id-82' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='dtype' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shape' type-id='type-id-84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='strides' type-id='type-id-84' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_backend' size-in-bits='960' is-struct='yes' visibility='default' id='type-id-85'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='abi_major' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='summary' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='auto_rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='settings' type-id='type-id-88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='programs' type-id='type-id-89' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='device' type-id='type-id-90' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='memory' type-id='type-id-91' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stream' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='kernel' type-id='type-id-93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='fft' type-id='type-id-94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='rng' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='reduce' type-id='type-id-96' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='blas' type-id='type-id-97' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_blas_call' size-in-bits='1152' is-struct='yes' visibility='default' id='type-id-98'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='routine' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dtype' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='op_a' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='op_b' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='triangle' type-id='type-id-101' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='side' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='m' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='n' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='k' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='a' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='b' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='c' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='a_stride' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='b_stride' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='c_stride' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='alpha' type-id='type-id-104' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='beta' type-id='type-id-104' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_blas_vtable' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-105'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='library' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='run' type-id='type-id-107' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_c32' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-108'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='re' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='im' type-id='type-id-71' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_c64' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-109'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='re' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='im' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_carma_api' size-in-bits='3328' is-struct='yes' visibility='default' id='type-id-110'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='optics' type-id='type-id-111' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='create' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='clone' type-id='type-id-113' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='pin' type-id='type-id-114' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='resize' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='destroy' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='view' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='memory' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='slice' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='select' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='swap_axes' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='reshape' type-id='type-id-122' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='describe' type-id='type-id-123' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='copy' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='copy_and_wait' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='get_block' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='put_block' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='get' type-id='type-id-126' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='fill' type-id='type-id-127' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='spread' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='unary' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='binary' type-id='type-id-129' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='offset' type-id='type-id-130' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='scale' type-id='type-id-130' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='axpby' type-id='type-id-131' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='clip' type-id='type-id-132' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='swap' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='rotate' type-id='type-id-132' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='gather' type-id='type-id-133' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='transpose' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='mirror' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='window' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='extract' type-id='type-id-136' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='fftshift' type-id='type-id-137' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='bin' type-id='type-id-124' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='sample' type-id='type-id-138' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='affine' type-id='type-id-133' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='gemv' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='symv' type-id='type-id-140' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2560'>
        <var-decl name='ger' type-id='type-id-141' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='gemm' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='symm' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2752'>
        <var-decl name='syrk' type-id='type-id-144' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2816'>
        <var-decl name='geam' type-id='type-id-145' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2880'>
        <var-decl name='dgmm' type-id='type-id-146' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2944'>
        <var-decl name='fft_cache_create' type-id='type-id-147' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3008'>
        <var-decl name='fft_cache_destroy' type-id='type-id-148' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3072'>
        <var-decl name='fft_cache_clear' type-id='type-id-148' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3136'>
        <var-decl name='fft_cache_usage' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3200'>
        <var-decl name='fft' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3264'>
        <var-decl name='fft_work_size' type-id='type-id-151' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_carma_optics_api' size-in-bits='2176' is-struct='yes' visibility='default' id='type-id-152'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='structure_function' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='circular_pupil' type-id='type-id-154' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='screens_create' type-id='type-id-155' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='screens_draw' type-id='type-id-156' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='screens_destroy' type-id='type-id-157' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ribbon_create' type-id='type-id-158' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='ribbon_extend' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='ribbon_destroy' type-id='type-id-160' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='atmosphere_create' type-id='type-id-161' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='atmosphere_sample' type-id='type-id-162' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='atmosphere_step' type-id='type-id-163' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='atmosphere_reset' type-id='type-id-163' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='atmosphere_destroy' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='imager_create' type-id='type-id-165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='imager_expose' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='imager_read' type-id='type-id-167' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='imager_reset' type-id='type-id-168' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='imager_destroy' type-id='type-id-169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='sensor_create' type-id='type-id-170' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='sensor_describe' type-id='type-id-171' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='sensor_measure' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='sensor_destroy' type-id='type-id-173' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='mirror_create' type-id='type-id-174' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='mirror_actuators' type-id='type-id-175' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='mirror_apply' type-id='type-id-176' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='mirror_destroy' type-id='type-id-177' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='loop_create' type-id='type-id-178' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='loop_step' type-id='type-id-179' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='loop_describe' type-id='type-id-180' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='loop_history' type-id='type-id-181' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='loop_snapshot' type-id='type-id-182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='loop_reset' type-id='type-id-183' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='loop_destroy' type-id='type-id-184' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_carma_transform' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-185'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='direction' type-id='type-id-186' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='flags' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='mask_before' type-id='type-id-187' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='mask_after' type-id='type-id-187' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='scale' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_chunk' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-188'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='row_begin' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row_end' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='begin' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='worker' type-id='type-id-74' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_command' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-189'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='summary' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='description' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='schema' type-id='type-id-88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='run' type-id='type-id-190' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_context_options' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-191'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='config_path' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user_data' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='log' type-id='type-id-192' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='progress' type-id='type-id-193' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='cancel' type-id='type-id-194' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='report' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='team' type-id='type-id-196' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_crystal' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-197'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='orientation' type-id='type-id-72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='resistance_mpa' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='weight' type-id='type-id-71' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_crystal_material' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-198'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rate_sensitivity' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reference_rate_per_s' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='hardening_mpa' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='saturation_mpa' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='hardening_exponent' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='resistance_mpa' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_device_info' size-in-bits='2176' is-struct='yes' visibility='default' id='type-id-199'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='backend' type-id='type-id-20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='name' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='architecture' type-id='type-id-20' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='index' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1632'>
        <var-decl name='family' type-id='type-id-200' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='compute_units' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1696'>
        <var-decl name='subgroup_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='max_group_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='shared_memory_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='max_grid' type-id='type-id-201' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='memory_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='dlpack_type' type-id='type-id-74' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_device_vtable' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-202'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-203' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='open' type-id='type-id-204' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close' type-id='type-id-205' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_extent' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-206'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rows' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='columns' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='counts_groups' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_fact' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-207'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='key' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='number' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='unit' type-id='type-id-79' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_fft_layout' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-208'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='type-id-209' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='precision' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flags' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='lengths' type-id='type-id-201' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='batch' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_fft_vtable' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-210'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='create' type-id='type-id-211' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='destroy' type-id='type-id-212' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='execute' type-id='type-id-213' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='work_size' type-id='type-id-214' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_host_form' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-215'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='begin' type-id='type-id-216' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='end' type-id='type-id-216' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_host_kernel' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-217'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='args_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='run' type-id='type-id-218' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_kernel_vtable' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-219'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='load' type-id='type-id-220' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unload' type-id='type-id-221' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='find' type-id='type-id-222' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='launch' type-id='type-id-223' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='compile' type-id='type-id-224' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_memory_usage' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-225'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='total_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='free_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocated_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cached_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_memory_vtable' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-226'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='alloc' type-id='type-id-227' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='free' type-id='type-id-212' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='host_alloc' type-id='type-id-228' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='host_free' type-id='type-id-229' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='host_register' type-id='type-id-230' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host_unregister' type-id='type-id-221' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='copy_2d' type-id='type-id-231' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='set_bytes' type-id='type-id-232' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='query' type-id='type-id-233' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='trim' type-id='type-id-234' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_atmosphere_options' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-235'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='r0_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='outer_scale_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='layers' type-id='type-id-236' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='layer_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='frame_s' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='field_arcsec' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='seed' type-id='type-id-237' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_frame' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-238'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='short_strehl' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='long_strehl' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='residual_nm' type-id='type-id-71' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_image_info' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-239'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_arcsec' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='frames' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='strehl' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='on_axis_strehl' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='fwhm_arcsec' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_imager_options' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-240'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wavelength_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='size' type-id='type-id-74' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_layer' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-241'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='share' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speed_m_s' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='direction_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='height_m' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_loop_info' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-242'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actuators' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='modes' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sensor' type-id='type-id-243' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='imager' type-id='type-id-244' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='interaction' type-id='type-id-245' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_loop_options' size-in-bits='960' is-struct='yes' visibility='default' id='type-id-246'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pupil' type-id='type-id-247' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='atmosphere' type-id='type-id-248' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sensor' type-id='type-id-249' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='imager' type-id='type-id-250' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='aberration' type-id='type-id-245' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='coupling' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='push_um' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='condition' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='gain' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='delay' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='settling_frames' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='target_arcsec' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='launches_each_kernel' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_mirror_options' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-251'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actuators' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='coupling' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_pupil' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-252'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='amplitude' type-id='type-id-245' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_screen_options' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-253'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='r0_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='outer_scale_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='seed' type-id='type-id-237' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_sensor_info' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-254'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cells' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='detector_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='transform_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_arcsec' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='photons_per_full_cell' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='places' type-id='type-id-255' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_sensor_options' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-256'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='subapertures' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='pixels' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='transform_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='photon_noise' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_arcsec' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='wavelength_m' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='min_lit_fraction' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='photons_m2' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='read_noise' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='threshold' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='seed' type-id='type-id-237' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_option' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-257'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='help' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='type' type-id='type-id-258' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='flags' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='default_value' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='min' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='choices' type-id='type-id-259' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='unit' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='letter' type-id='type-id-2' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_option_list' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-260'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_plugin' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-261'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='abi_major' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='summary' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='commands' type-id='type-id-262' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='programs' type-id='type-id-89' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='api' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='api_version' type-id='type-id-86' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_pole_figure' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-263'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='family' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bins' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='projection' type-id='type-id-264' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_program' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-265'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='group_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='exact' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='files' type-id='type-id-266' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='file_count' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='definitions' type-id='type-id-259' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host_forms' type-id='type-id-267' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='host_form_count' type-id='type-id-87' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_api' size-in-bits='1088' is-struct='yes' visibility='default' id='type-id-268'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='estimate' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='create' type-id='type-id-270' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='destroy' type-id='type-id-271' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='add_optics' type-id='type-id-272' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='insert' type-id='type-id-273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='flush' type-id='type-id-274' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='bad_image' type-id='type-id-275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='finish' type-id='type-id-276' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fsc' type-id='type-id-277' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='projector_create' type-id='type-id-278' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='projector_destroy' type-id='type-id-279' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='project' type-id='type-id-280' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='sum_voxels' type-id='type-id-275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_sum' type-id='type-id-281' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='add_to_sum' type-id='type-id-282' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='sum_over_team' type-id='type-id-283' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_batch' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-284'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='images' type-id='type-id-187' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='particles' type-id='type-id-285' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='particle_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='ctf' type-id='type-id-187' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='modulators' type-id='type-id-187' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_memory' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-286'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='device_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grid_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='slab_count' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='host_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='device_free_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host_free_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_optics' size-in-bits='3904' is-struct='yes' visibility='default' id='type-id-287'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='box' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='voltage_kv' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='spherical_aberration_mm' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='amplitude_contrast' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='beam_tilt_mrad' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='magnification' type-id='type-id-42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='odd_zernike' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='even_zernike' type-id='type-id-39' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3648'>
        <var-decl name='gain' type-id='type-id-245' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3712'>
        <var-decl name='gain_count' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3776'>
        <var-decl name='gain_step_per_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3840'>
        <var-decl name='ctf_premultiplied' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_options' size-in-bits='1408' is-struct='yes' visibility='default' id='type-id-288'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='box' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='padding' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_resolution_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sum_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='method' type-id='type-id-289' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ctf' type-id='type-id-290' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='ctf_intact_first_peak' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='symmetry' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='helical_units' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='helical_twist_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='helical_rise_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='weight_iterations' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='fsc' type-id='type-id-291' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='fsc_count' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='ewald' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='904'>
        <var-decl name='ewald_reverse_curvature' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='912'>
        <var-decl name='ewald_skip_mask' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='920'>
        <var-decl name='ewald_skip_weighting' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='ewald_mask_diameter_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='ewald_mask_edge_pixels' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='blob_radius' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='blob_alpha' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='blob_order' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='min_ctf' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='memory_budget_bytes' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_particle' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-292'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rot_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tilt_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='psi_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin_angstrom' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='defocus_u_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='defocus_v_angstrom' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='defocus_angle_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='phase_shift_deg' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='ctf_bfactor' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='ctf_scale' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='weight' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='image_scale' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='optics' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='sum' type-id='type-id-74' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_reduce_operand' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-293'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row_stride' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_reduce_request' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-294'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reduction' type-id='type-id-295' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dtype' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='length' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='x' type-id='type-id-296' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='y' type-id='type-id-296' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='result' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_reduce_vtable' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-297'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='run' type-id='type-id-298' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_rng' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-299'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seed' type-id='type-id-237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='block' type-id='type-id-237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='sequence' type-id='type-id-86' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_rng_request' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-300'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='position' type-id='type-id-301' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='distribution' type-id='type-id-302' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='dtype' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='y' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='count' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='alpha' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='beta' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_rng_vtable' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-303'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='fill' type-id='type-id-304' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_schema' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-305'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='options' type-id='type-id-306' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='option_count' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='option_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='base' type-id='type-id-307' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_setting' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-308'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='section' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='key' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='value' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='origin' type-id='type-id-79' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_source_file' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-309'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='include_name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-79' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_api' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-310'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='crystal' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='database_read' type-id='type-id-312' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='database_write' type-id='type-id-313' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='database_destroy' type-id='type-id-314' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='compress' type-id='type-id-315' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='create' type-id='type-id-316' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='destroy' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='describe' type-id='type-id-318' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='set_common' type-id='type-id-319' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='evaluate' type-id='type-id-320' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_attribute' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-321'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_compression' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-322'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='precision' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='terms' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rows' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='error' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='per_dataset' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='whole_groups' type-id='type-id-1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_crystal_api' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-323'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='solve' type-id='type-id-324' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='table_create' type-id='type-id-325' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='table_destroy' type-id='type-id-326' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='create' type-id='type-id-327' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='destroy' type-id='type-id-328' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='set' type-id='type-id-329' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='get' type-id='type-id-330' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='randomise' type-id='type-id-331' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='deform' type-id='type-id-332' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='pole_figure' type-id='type-id-333' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_database' size-in-bits='1472' is-struct='yes' visibility='default' id='type-id-334'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='grid' type-id='type-id-335' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='dataset_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='attribute_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='datasets' type-id='type-id-336' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='attributes' type-id='type-id-337' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_dataset' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-338'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row_count' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='indices' type-id='type-id-255' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='coefficients' type-id='type-id-339' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='error' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_grid' size-in-bits='1216' is-struct='yes' visibility='default' id='type-id-340'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lengths' type-id='type-id-341' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='starts' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='ends' type-id='type-id-44' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_options' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-342'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='precision' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='datasets' type-id='type-id-259' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='terms' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rows' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='common_axes' type-id='type-id-86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='method' type-id='type-id-343' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_plan_info' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-344'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='method' type-id='type-id-343' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dataset_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='terms' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='summands' type-id='type-id-103' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_table' size-in-bits='1792' is-struct='yes' visibility='default' id='type-id-345'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='grid' type-id='type-id-335' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='repeats' type-id='type-id-76' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='dataset_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='attribute_count' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='names' type-id='type-id-259' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='attributes' type-id='type-id-337' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='read' type-id='type-id-346' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='user_data' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_stream_vtable' size-in-bits='1088' is-struct='yes' visibility='default' id='type-id-347'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='create' type-id='type-id-348' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='destroy' type-id='type-id-221' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sync' type-id='type-id-349' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='native' type-id='type-id-350' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='event_create' type-id='type-id-348' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='event_destroy' type-id='type-id-221' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='event_record' type-id='type-id-351' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='event_sync' type-id='type-id-352' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='wait' type-id='type-id-351' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='event_elapsed' type-id='type-id-353' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='record_begin' type-id='type-id-349' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='record_end' type-id='type-id-354' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='replay' type-id='type-id-351' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='recording_destroy' type-id='type-id-212' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='native_wait' type-id='type-id-355' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='drain' type-id='type-id-234' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_taylor_options' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-356'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='weighted' type-id='type-id-1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='material' type-id='type-id-357' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='database' type-id='type-id-358' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='terms' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='team' type-id='type-id-196' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_taylor_result' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-359'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stress_mpa' type-id='type-id-43' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='resistance_mpa' type-id='type-id-36' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_team' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-360'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='node_rank' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='node_size' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='core_sharers' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user_data' type-id='type-id-81' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sum' type-id='type-id-361' visibility='default'/>
      </data-member>
    </class-decl>
    <array-type-def dimensions='1' type-id='type-id-103' size-in-bits='192' id='type-id-201'>
      <subrange length='3' type-id='type-id-4' id='type-id-23'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-103' size-in-bits='384' id='type-id-341'>
      <subrange length='6' type-id='type-id-4' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-103' size-in-bits='512' id='type-id-84'>
      <subrange length='8' type-id='type-id-4' id='type-id-33'/>
    </array-type-def>
    <typedef-decl name='__int32_t' type-id='type-id-73' id='type-id-362'/>
    <typedef-decl name='__int64_t' type-id='type-id-77' id='type-id-363'/>
    <typedef-decl name='__uint32_t' type-id='type-id-364' id='type-id-365'/>
    <typedef-decl name='__uint64_t' type-id='type-id-4' id='type-id-366'/>
    <typedef-decl name='__uint8_t' type-id='type-id-367' id='type-id-368'/>
    <typedef-decl name='int32_t' type-id='type-id-362' id='type-id-74'/>
    <typedef-decl name='int64_t' type-id='type-id-363' id='type-id-369'/>
    <typedef-decl name='size_t' type-id='type-id-4' id='type-id-87'/>
    <typedef-decl name='tv_argument' type-id='type-id-78' id='type-id-370'/>
    <typedef-decl name='tv_array' type-id='type-id-80' id='type-id-371'/>
    <typedef-decl name='tv_backend' type-id='type-id-85' id='type-id-372'/>
    <typedef-decl name='tv_blas_call' type-id='type-id-98' id='type-id-373'/>
    <typedef-decl name='tv_blas_routine' type-id='type-id-45' id='type-id-99'/>
    <typedef-decl name='tv_blas_vtable' type-id='type-id-105' id='type-id-374'/>
    <typedef-decl name='tv_c32' type-id='type-id-108' id='type-id-375'/>
    <typedef-decl name='tv_c64' type-id='type-id-109' id='type-id-104'/>
    <typedef-decl name='tv_carma_api' type-id='type-id-110' id='type-id-376'/>
    <typedef-decl name='tv_carma_array' type-id='type-id-377' id='type-id-378'/>
    <typedef-decl name='tv_carma_binary' type-id='type-id-47' id='type-id-379'/>
    <typedef-decl name='tv_carma_border' type-id='type-id-48' id='type-id-380'/>
    <typedef-decl name='tv_carma_fft_cache' type-id='type-id-381' id='type-id-382'/>
    <typedef-decl name='tv_carma_memory' type-id='type-id-49' id='type-id-383'/>
    <typedef-decl name='tv_carma_optics_api' type-id='type-id-152' id='type-id-384'/>
    <typedef-decl name='tv_carma_transform' type-id='type-id-185' id='type-id-385'/>
    <typedef-decl name='tv_carma_unary' type-id='type-id-50' id='type-id-386'/>
    <typedef-decl name='tv_chunk' type-id='type-id-188' id='type-id-387'/>
    <typedef-decl name='tv_command' type-id='type-id-189' id='type-id-388'/>
    <typedef-decl name='tv_context' type-id='type-id-389' id='type-id-390'/>
    <typedef-decl name='tv_context_options' type-id='type-id-191' id='type-id-391'/>
    <typedef-decl name='tv_copy_direction' type-id='type-id-51' id='type-id-392'/>
    <typedef-decl name='tv_crystal' type-id='type-id-197' id='type-id-393'/>
    <typedef-decl name='tv_crystal_material' type-id='type-id-198' id='type-id-394'/>
    <typedef-decl name='tv_device' type-id='type-id-395' id='type-id-396'/>
    <typedef-decl name='tv_device_info' type-id='type-id-199' id='type-id-397'/>
    <typedef-decl name='tv_device_vtable' type-id='type-id-202' id='type-id-398'/>
    <typedef-decl name='tv_distribution' type-id='type-id-52' id='type-id-302'/>
    <typedef-decl name='tv_dtype' type-id='type-id-53' id='type-id-83'/>
    <typedef-decl name='tv_event' type-id='type-id-399' id='type-id-400'/>
    <typedef-decl name='tv_extent' type-id='type-id-206' id='type-id-401'/>
    <typedef-decl name='tv_fact' type-id='type-id-207' id='type-id-402'/>
    <typedef-decl name='tv_family' type-id='type-id-54' id='type-id-200'/>
    <typedef-decl name='tv_fft' type-id='type-id-403' id='type-id-404'/>
    <typedef-decl name='tv_fft_direction' type-id='type-id-55' id='type-id-186'/>
    <typedef-decl name='tv_fft_kind' type-id='type-id-56' id='type-id-209'/>
    <typedef-decl name='tv_fft_layout' type-id='type-id-208' id='type-id-405'/>
    <typedef-decl name='tv_fft_vtable' type-id='type-id-210' id='type-id-406'/>
    <typedef-decl name='tv_host_form' type-id='type-id-215' id='type-id-407'/>
    <typedef-decl name='tv_host_kernel' type-id='type-id-217' id='type-id-408'/>
    <typedef-decl name='tv_host_kind' type-id='type-id-57' id='type-id-409'/>
    <typedef-decl name='tv_index' type-id='type-id-369' id='type-id-103'/>
    <typedef-decl name='tv_isa' type-id='type-id-58' id='type-id-410'/>
    <typedef-decl name='tv_kernel_vtable' type-id='type-id-219' id='type-id-411'/>
    <typedef-decl name='tv_log_level' type-id='type-id-59' id='type-id-412'/>
    <typedef-decl name='tv_matrix_op' type-id='type-id-60' id='type-id-100'/>
    <typedef-decl name='tv_memory_usage' type-id='type-id-225' id='type-id-413'/>
    <typedef-decl name='tv_memory_vtable' type-id='type-id-226' id='type-id-414'/>
    <typedef-decl name='tv_module_kind' type-id='type-id-61' id='type-id-415'/>
    <typedef-decl name='tv_module_visitor' type-id='type-id-416' id='type-id-417'/>
    <typedef-decl name='tv_optics_atmosphere' type-id='type-id-418' id='type-id-419'/>
    <typedef-decl name='tv_optics_atmosphere_options' type-id='type-id-235' id='type-id-420'/>
    <typedef-decl name='tv_optics_frame' type-id='type-id-238' id='type-id-421'/>
    <typedef-decl name='tv_optics_image_info' type-id='type-id-239' id='type-id-422'/>
    <typedef-decl name='tv_optics_imager' type-id='type-id-423' id='type-id-424'/>
    <typedef-decl name='tv_optics_imager_options' type-id='type-id-240' id='type-id-425'/>
    <typedef-decl name='tv_optics_layer' type-id='type-id-241' id='type-id-426'/>
    <typedef-decl name='tv_optics_loop' type-id='type-id-427' id='type-id-428'/>
    <typedef-decl name='tv_optics_loop_info' type-id='type-id-242' id='type-id-429'/>
    <typedef-decl name='tv_optics_loop_options' type-id='type-id-246' id='type-id-430'/>
    <typedef-decl name='tv_optics_mirror' type-id='type-id-431' id='type-id-432'/>
    <typedef-decl name='tv_optics_mirror_options' type-id='type-id-251' id='type-id-433'/>
    <typedef-decl name='tv_optics_pupil' type-id='type-id-252' id='type-id-434'/>
    <typedef-decl name='tv_optics_ribbon' type-id='type-id-435' id='type-id-436'/>
    <typedef-decl name='tv_optics_screen_options' type-id='type-id-253' id='type-id-437'/>
    <typedef-decl name='tv_optics_screens' type-id='type-id-438' id='type-id-439'/>
    <typedef-decl name='tv_optics_sensor' type-id='type-id-440' id='type-id-441'/>
    <typedef-decl name='tv_optics_sensor_info' type-id='type-id-254' id='type-id-442'/>
    <typedef-decl name='tv_optics_sensor_options' type-id='type-id-256' id='type-id-443'/>
    <typedef-decl name='tv_option' type-id='type-id-257' id='type-id-444'/>
    <typedef-decl name='tv_option_list' type-id='type-id-260' id='type-id-445'/>
    <typedef-decl name='tv_option_type' type-id='type-id-62' id='type-id-258'/>
    <typedef-decl name='tv_plugin' type-id='type-id-261' id='type-id-446'/>
    <typedef-decl name='tv_pole_figure' type-id='type-id-263' id='type-id-447'/>
    <typedef-decl name='tv_pole_projection' type-id='type-id-63' id='type-id-264'/>
    <typedef-decl name='tv_program' type-id='type-id-265' id='type-id-448'/>
    <typedef-decl name='tv_recon_api' type-id='type-id-268' id='type-id-449'/>
    <typedef-decl name='tv_recon_batch' type-id='type-id-284' id='type-id-450'/>
    <typedef-decl name='tv_recon_ctf' type-id='type-id-64' id='type-id-290'/>
    <typedef-decl name='tv_recon_memory' type-id='type-id-286' id='type-id-451'/>
    <typedef-decl name='tv_recon_method' type-id='type-id-65' id='type-id-289'/>
    <typedef-decl name='tv_recon_optics' type-id='type-id-287' id='type-id-452'/>
    <typedef-decl name='tv_recon_options' type-id='type-id-288' id='type-id-453'/>
    <typedef-decl name='tv_recon_particle' type-id='type-id-292' id='type-id-454'/>
    <typedef-decl name='tv_recon_plan' type-id='type-id-455' id='type-id-456'/>
    <typedef-decl name='tv_recon_projector' type-id='type-id-457' id='type-id-458'/>
    <typedef-decl name='tv_recording' type-id='type-id-459' id='type-id-460'/>
    <typedef-decl name='tv_reduce_operand' type-id='type-id-293' id='type-id-296'/>
    <typedef-decl name='tv_reduce_request' type-id='type-id-294' id='type-id-461'/>
    <typedef-decl name='tv_reduce_vtable' type-id='type-id-297' id='type-id-462'/>
    <typedef-decl name='tv_reduction' type-id='type-id-66' id='type-id-295'/>
    <typedef-decl name='tv_rng' type-id='type-id-299' id='type-id-301'/>
    <typedef-decl name='tv_rng_request' type-id='type-id-300' id='type-id-463'/>
    <typedef-decl name='tv_rng_vtable' type-id='type-id-303' id='type-id-464'/>
    <typedef-decl name='tv_schema' type-id='type-id-305' id='type-id-465'/>
    <typedef-decl name='tv_setting' type-id='type-id-308' id='type-id-466'/>
    <typedef-decl name='tv_setting_visitor' type-id='type-id-467' id='type-id-468'/>
    <typedef-decl name='tv_side' type-id='type-id-67' id='type-id-102'/>
    <typedef-decl name='tv_source_file' type-id='type-id-309' id='type-id-469'/>
    <typedef-decl name='tv_spectral_api' type-id='type-id-310' id='type-id-470'/>
    <typedef-decl name='tv_spectral_attribute' type-id='type-id-321' id='type-id-471'/>
    <typedef-decl name='tv_spectral_compression' type-id='type-id-322' id='type-id-472'/>
    <typedef-decl name='tv_spectral_crystal_api' type-id='type-id-323' id='type-id-473'/>
    <typedef-decl name='tv_spectral_database' type-id='type-id-334' id='type-id-474'/>
    <typedef-decl name='tv_spectral_dataset' type-id='type-id-338' id='type-id-475'/>
    <typedef-decl name='tv_spectral_grid' type-id='type-id-340' id='type-id-335'/>
    <typedef-decl name='tv_spectral_method' type-id='type-id-68' id='type-id-343'/>
    <typedef-decl name='tv_spectral_options' type-id='type-id-342' id='type-id-476'/>
    <typedef-decl name='tv_spectral_plan' type-id='type-id-477' id='type-id-478'/>
    <typedef-decl name='tv_spectral_plan_info' type-id='type-id-344' id='type-id-479'/>
    <typedef-decl name='tv_spectral_table' type-id='type-id-345' id='type-id-480'/>
    <typedef-decl name='tv_status' type-id='type-id-69' id='type-id-481'/>
    <typedef-decl name='tv_stream' type-id='type-id-482' id='type-id-483'/>
    <typedef-decl name='tv_stream_vtable' type-id='type-id-347' id='type-id-484'/>
    <typedef-decl name='tv_taylor_options' type-id='type-id-356' id='type-id-485'/>
    <typedef-decl name='tv_taylor_plan' type-id='type-id-486' id='type-id-487'/>
    <typedef-decl name='tv_taylor_result' type-id='type-id-359' id='type-id-488'/>
    <typedef-decl name='tv_team' type-id='type-id-360' id='type-id-489'/>
    <typedef-decl name='tv_triangle' type-id='type-id-70' id='type-id-101'/>
    <typedef-decl name='uint32_t' type-id='type-id-365' id='type-id-86'/>
    <typedef-decl name='uint64_t' type-id='type-id-366' id='type-id-237'/>
    <typedef-decl name='uint8_t' type-id='type-id-368' id='type-id-490'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-46'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-367'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-364'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-4'/>
    <pointer-type-def type-id='type-id-491' size-in-bits='64' id='type-id-492'/>
    <pointer-type-def type-id='type-id-493' size-in-bits='64' id='type-id-494'/>
    <pointer-type-def type-id='type-id-495' size-in-bits='64' id='type-id-496'/>
    <pointer-type-def type-id='type-id-497' size-in-bits='64' id='type-id-194'/>
    <pointer-type-def type-id='type-id-2' size-in-bits='64' id='type-id-498'/>
    <qualified-type-def type-id='type-id-2' const='yes' id='type-id-499'/>
    <pointer-type-def type-id='type-id-499' size-in-bits='64' id='type-id-79'/>
    <pointer-type-def type-id='type-id-500' size-in-bits='64' id='type-id-501'/>
    <pointer-type-def type-id='type-id-502' size-in-bits='64' id='type-id-503'/>
    <pointer-type-def type-id='type-id-504' size-in-bits='64' id='type-id-106'/>
    <pointer-type-def type-id='type-id-505' size-in-bits='64' id='type-id-506'/>
    <qualified-type-def type-id='type-id-79' const='yes' id='type-id-507'/>
    <pointer-type-def type-id='type-id-507' size-in-bits='64' id='type-id-259'/>
    <qualified-type-def type-id='type-id-36' const='yes' id='type-id-508'/>
    <pointer-type-def type-id='type-id-508' size-in-bits='64' id='type-id-291'/>
    <qualified-type-def type-id='type-id-71' const='yes' id='type-id-509'/>
    <pointer-type-def type-id='type-id-509' size-in-bits='64' id='type-id-245'/>
    <qualified-type-def type-id='type-id-74' const='yes' id='type-id-510'/>
    <pointer-type-def type-id='type-id-510' size-in-bits='64' id='type-id-255'/>
    <qualified-type-def type-id='type-id-370' const='yes' id='type-id-511'/>
    <pointer-type-def type-id='type-id-511' size-in-bits='64' id='type-id-512'/>
    <qualified-type-def type-id='type-id-371' const='yes' id='type-id-513'/>
    <pointer-type-def type-id='type-id-513' size-in-bits='64' id='type-id-187'/>
    <pointer-type-def type-id='type-id-514' size-in-bits='64' id='type-id-117'/>
    <qualified-type-def type-id='type-id-372' const='yes' id='type-id-515'/>
    <pointer-type-def type-id='type-id-515' size-in-bits='64' id='type-id-516'/>
    <pointer-type-def type-id='type-id-517' size-in-bits='64' id='type-id-518'/>
    <pointer-type-def type-id='type-id-516' size-in-bits='64' id='type-id-519'/>
    <qualified-type-def type-id='type-id-373' const='yes' id='type-id-520'/>
    <pointer-type-def type-id='type-id-520' size-in-bits='64' id='type-id-521'/>
    <qualified-type-def type-id='type-id-374' const='yes' id='type-id-522'/>
    <pointer-type-def type-id='type-id-522' size-in-bits='64' id='type-id-97'/>
    <qualified-type-def type-id='type-id-104' const='yes' id='type-id-523'/>
    <pointer-type-def type-id='type-id-523' size-in-bits='64' id='type-id-339'/>
    <qualified-type-def type-id='type-id-378' const='yes' id='type-id-524'/>
    <pointer-type-def type-id='type-id-524' size-in-bits='64' id='type-id-525'/>
    <qualified-type-def type-id='type-id-382' const='yes' id='type-id-526'/>
    <pointer-type-def type-id='type-id-526' size-in-bits='64' id='type-id-527'/>
    <qualified-type-def type-id='type-id-152' const='yes' id='type-id-528'/>
    <pointer-type-def type-id='type-id-528' size-in-bits='64' id='type-id-111'/>
    <qualified-type-def type-id='type-id-385' const='yes' id='type-id-529'/>
    <pointer-type-def type-id='type-id-529' size-in-bits='64' id='type-id-530'/>
    <qualified-type-def type-id='type-id-387' const='yes' id='type-id-531'/>
    <pointer-type-def type-id='type-id-531' size-in-bits='64' id='type-id-532'/>
    <qualified-type-def type-id='type-id-388' const='yes' id='type-id-533'/>
    <pointer-type-def type-id='type-id-533' size-in-bits='64' id='type-id-534'/>
    <qualified-type-def type-id='type-id-534' const='yes' id='type-id-535'/>
    <pointer-type-def type-id='type-id-535' size-in-bits='64' id='type-id-262'/>
    <pointer-type-def type-id='type-id-534' size-in-bits='64' id='type-id-536'/>
    <qualified-type-def type-id='type-id-390' const='yes' id='type-id-537'/>
    <pointer-type-def type-id='type-id-537' size-in-bits='64' id='type-id-538'/>
    <qualified-type-def type-id='type-id-391' const='yes' id='type-id-539'/>
    <pointer-type-def type-id='type-id-539' size-in-bits='64' id='type-id-540'/>
    <qualified-type-def type-id='type-id-393' const='yes' id='type-id-541'/>
    <pointer-type-def type-id='type-id-541' size-in-bits='64' id='type-id-542'/>
    <qualified-type-def type-id='type-id-394' const='yes' id='type-id-543'/>
    <pointer-type-def type-id='type-id-543' size-in-bits='64' id='type-id-357'/>
    <qualified-type-def type-id='type-id-396' const='yes' id='type-id-544'/>
    <pointer-type-def type-id='type-id-544' size-in-bits='64' id='type-id-545'/>
    <qualified-type-def type-id='type-id-397' const='yes' id='type-id-546'/>
    <pointer-type-def type-id='type-id-546' size-in-bits='64' id='type-id-547'/>
    <pointer-type-def type-id='type-id-548' size-in-bits='64' id='type-id-549'/>
    <qualified-type-def type-id='type-id-398' const='yes' id='type-id-550'/>
    <pointer-type-def type-id='type-id-550' size-in-bits='64' id='type-id-90'/>
    <qualified-type-def type-id='type-id-401' const='yes' id='type-id-551'/>
    <pointer-type-def type-id='type-id-551' size-in-bits='64' id='type-id-552'/>
    <qualified-type-def type-id='type-id-402' const='yes' id='type-id-553'/>
    <pointer-type-def type-id='type-id-553' size-in-bits='64' id='type-id-554'/>
    <qualified-type-def type-id='type-id-405' const='yes' id='type-id-555'/>
    <pointer-type-def type-id='type-id-555' size-in-bits='64' id='type-id-556'/>
    <qualified-type-def type-id='type-id-406' const='yes' id='type-id-557'/>
    <pointer-type-def type-id='type-id-557' size-in-bits='64' id='type-id-94'/>
    <qualified-type-def type-id='type-id-407' const='yes' id='type-id-558'/>
    <pointer-type-def type-id='type-id-558' size-in-bits='64' id='type-id-559'/>
    <qualified-type-def type-id='type-id-559' const='yes' id='type-id-560'/>
    <pointer-type-def type-id='type-id-560' size-in-bits='64' id='type-id-267'/>
    <qualified-type-def type-id='type-id-408' const='yes' id='type-id-561'/>
    <pointer-type-def type-id='type-id-561' size-in-bits='64' id='type-id-562'/>
    <qualified-type-def type-id='type-id-562' const='yes' id='type-id-563'/>
    <pointer-type-def type-id='type-id-563' size-in-bits='64' id='type-id-216'/>
    <qualified-type-def type-id='type-id-103' const='yes' id='type-id-564'/>
    <pointer-type-def type-id='type-id-564' size-in-bits='64' id='type-id-565'/>
    <qualified-type-def type-id='type-id-411' const='yes' id='type-id-566'/>
    <pointer-type-def type-id='type-id-566' size-in-bits='64' id='type-id-93'/>
    <qualified-type-def type-id='type-id-414' const='yes' id='type-id-567'/>
    <pointer-type-def type-id='type-id-567' size-in-bits='64' id='type-id-91'/>
    <qualified-type-def type-id='type-id-420' const='yes' id='type-id-568'/>
    <pointer-type-def type-id='type-id-568' size-in-bits='64' id='type-id-248'/>
    <qualified-type-def type-id='type-id-424' const='yes' id='type-id-569'/>
    <pointer-type-def type-id='type-id-569' size-in-bits='64' id='type-id-244'/>
    <qualified-type-def type-id='type-id-425' const='yes' id='type-id-570'/>
    <pointer-type-def type-id='type-id-570' size-in-bits='64' id='type-id-250'/>
    <qualified-type-def type-id='type-id-426' const='yes' id='type-id-571'/>
    <pointer-type-def type-id='type-id-571' size-in-bits='64' id='type-id-236'/>
    <qualified-type-def type-id='type-id-428' const='yes' id='type-id-572'/>
    <pointer-type-def type-id='type-id-572' size-in-bits='64' id='type-id-573'/>
    <qualified-type-def type-id='type-id-430' const='yes' id='type-id-574'/>
    <pointer-type-def type-id='type-id-574' size-in-bits='64' id='type-id-575'/>
    <qualified-type-def type-id='type-id-432' const='yes' id='type-id-576'/>
    <pointer-type-def type-id='type-id-576' size-in-bits='64' id='type-id-577'/>
    <qualified-type-def type-id='type-id-433' const='yes' id='type-id-578'/>
    <pointer-type-def type-id='type-id-578' size-in-bits='64' id='type-id-579'/>
    <qualified-type-def type-id='type-id-434' const='yes' id='type-id-580'/>
    <pointer-type-def type-id='type-id-580' size-in-bits='64' id='type-id-247'/>
    <qualified-type-def type-id='type-id-437' const='yes' id='type-id-581'/>
    <pointer-type-def type-id='type-id-581' size-in-bits='64' id='type-id-582'/>
    <qualified-type-def type-id='type-id-441' const='yes' id='type-id-583'/>
    <pointer-type-def type-id='type-id-583' size-in-bits='64' id='type-id-243'/>
    <qualified-type-def type-id='type-id-443' const='yes' id='type-id-584'/>
    <pointer-type-def type-id='type-id-584' size-in-bits='64' id='type-id-249'/>
    <qualified-type-def type-id='type-id-444' const='yes' id='type-id-585'/>
    <pointer-type-def type-id='type-id-585' size-in-bits='64' id='type-id-306'/>
    <qualified-type-def type-id='type-id-446' const='yes' id='type-id-586'/>
    <pointer-type-def type-id='type-id-586' size-in-bits='64' id='type-id-587'/>
    <pointer-type-def type-id='type-id-588' size-in-bits='64' id='type-id-589'/>
    <pointer-type-def type-id='type-id-587' size-in-bits='64' id='type-id-590'/>
    <qualified-type-def type-id='type-id-447' const='yes' id='type-id-591'/>
    <pointer-type-def type-id='type-id-591' size-in-bits='64' id='type-id-592'/>
    <qualified-type-def type-id='type-id-448' const='yes' id='type-id-593'/>
    <pointer-type-def type-id='type-id-593' size-in-bits='64' id='type-id-594'/>
    <qualified-type-def type-id='type-id-594' const='yes' id='type-id-595'/>
    <pointer-type-def type-id='type-id-595' size-in-bits='64' id='type-id-89'/>
    <qualified-type-def type-id='type-id-450' const='yes' id='type-id-596'/>
    <pointer-type-def type-id='type-id-596' size-in-bits='64' id='type-id-597'/>
    <qualified-type-def type-id='type-id-452' const='yes' id='type-id-598'/>
    <pointer-type-def type-id='type-id-598' size-in-bits='64' id='type-id-599'/>
    <qualified-type-def type-id='type-id-453' const='yes' id='type-id-600'/>
    <pointer-type-def type-id='type-id-600' size-in-bits='64' id='type-id-601'/>
    <qualified-type-def type-id='type-id-454' const='yes' id='type-id-602'/>
    <pointer-type-def type-id='type-id-602' size-in-bits='64' id='type-id-285'/>
    <qualified-type-def type-id='type-id-456' const='yes' id='type-id-603'/>
    <pointer-type-def type-id='type-id-603' size-in-bits='64' id='type-id-604'/>
    <qualified-type-def type-id='type-id-461' const='yes' id='type-id-605'/>
    <pointer-type-def type-id='type-id-605' size-in-bits='64' id='type-id-606'/>
    <qualified-type-def type-id='type-id-462' const='yes' id='type-id-607'/>
    <pointer-type-def type-id='type-id-607' size-in-bits='64' id='type-id-96'/>
    <qualified-type-def type-id='type-id-463' const='yes' id='type-id-608'/>
    <pointer-type-def type-id='type-id-608' size-in-bits='64' id='type-id-609'/>
    <qualified-type-def type-id='type-id-464' const='yes' id='type-id-610'/>
    <pointer-type-def type-id='type-id-610' size-in-bits='64' id='type-id-95'/>
    <qualified-type-def type-id='type-id-305' const='yes' id='type-id-611'/>
    <qualified-type-def type-id='type-id-465' const='yes' id='type-id-612'/>
    <pointer-type-def type-id='type-id-611' size-in-bits='64' id='type-id-307'/>
    <pointer-type-def type-id='type-id-612' size-in-bits='64' id='type-id-88'/>
    <qualified-type-def type-id='type-id-466' const='yes' id='type-id-613'/>
    <pointer-type-def type-id='type-id-613' size-in-bits='64' id='type-id-614'/>
    <qualified-type-def type-id='type-id-469' const='yes' id='type-id-615'/>
    <pointer-type-def type-id='type-id-615' size-in-bits='64' id='type-id-266'/>
    <qualified-type-def type-id='type-id-471' const='yes' id='type-id-616'/>
    <pointer-type-def type-id='type-id-616' size-in-bits='64' id='type-id-337'/>
    <qualified-type-def type-id='type-id-472' const='yes' id='type-id-617'/>
    <pointer-type-def type-id='type-id-617' size-in-bits='64' id='type-id-618'/>
    <qualified-type-def type-id='type-id-323' const='yes' id='type-id-619'/>
    <pointer-type-def type-id='type-id-619' size-in-bits='64' id='type-id-311'/>
    <qualified-type-def type-id='type-id-474' const='yes' id='type-id-620'/>
    <pointer-type-def type-id='type-id-620' size-in-bits='64' id='type-id-358'/>
    <qualified-type-def type-id='type-id-475' const='yes' id='type-id-621'/>
    <pointer-type-def type-id='type-id-621' size-in-bits='64' id='type-id-336'/>
    <qualified-type-def type-id='type-id-476' const='yes' id='type-id-622'/>
    <pointer-type-def type-id='type-id-622' size-in-bits='64' id='type-id-623'/>
    <qualified-type-def type-id='type-id-478' const='yes' id='type-id-624'/>
    <pointer-type-def type-id='type-id-624' size-in-bits='64' id='type-id-625'/>
    <qualified-type-def type-id='type-id-480' const='yes' id='type-id-626'/>
    <pointer-type-def type-id='type-id-626' size-in-bits='64' id='type-id-627'/>
    <qualified-type-def type-id='type-id-483' const='yes' id='type-id-628'/>
    <pointer-type-def type-id='type-id-628' size-in-bits='64' id='type-id-629'/>
    <qualified-type-def type-id='type-id-484' const='yes' id='type-id-630'/>
    <pointer-type-def type-id='type-id-630' size-in-bits='64' id='type-id-92'/>
    <qualified-type-def type-id='type-id-485' const='yes' id='type-id-631'/>
    <pointer-type-def type-id='type-id-631' size-in-bits='64' id='type-id-632'/>
    <qualified-type-def type-id='type-id-489' const='yes' id='type-id-633'/>
    <pointer-type-def type-id='type-id-633' size-in-bits='64' id='type-id-196'/>
    <pointer-type-def type-id='type-id-634' size-in-bits='64' id='type-id-635'/>
    <pointer-type-def type-id='type-id-636' size-in-bits='64' id='type-id-153'/>
    <pointer-type-def type-id='type-id-36' size-in-bits='64' id='type-id-637'/>
    <pointer-type-def type-id='type-id-71' size-in-bits='64' id='type-id-638'/>
    <pointer-type-def type-id='type-id-639' size-in-bits='64' id='type-id-123'/>
    <pointer-type-def type-id='type-id-74' size-in-bits='64' id='type-id-640'/>
    <pointer-type-def type-id='type-id-640' size-in-bits='64' id='type-id-641'/>
    <pointer-type-def type-id='type-id-370' size-in-bits='64' id='type-id-642'/>
    <pointer-type-def type-id='type-id-371' size-in-bits='64' id='type-id-643'/>
    <pointer-type-def type-id='type-id-372' size-in-bits='64' id='type-id-644'/>
    <pointer-type-def type-id='type-id-373' size-in-bits='64' id='type-id-645'/>
    <pointer-type-def type-id='type-id-99' size-in-bits='64' id='type-id-646'/>
    <pointer-type-def type-id='type-id-374' size-in-bits='64' id='type-id-647'/>
    <pointer-type-def type-id='type-id-375' size-in-bits='64' id='type-id-648'/>
    <pointer-type-def type-id='type-id-104' size-in-bits='64' id='type-id-649'/>
    <pointer-type-def type-id='type-id-376' size-in-bits='64' id='type-id-650'/>
    <pointer-type-def type-id='type-id-378' size-in-bits='64' id='type-id-651'/>
    <pointer-type-def type-id='type-id-651' size-in-bits='64' id='type-id-652'/>
    <pointer-type-def type-id='type-id-379' size-in-bits='64' id='type-id-653'/>
    <pointer-type-def type-id='type-id-380' size-in-bits='64' id='type-id-654'/>
    <pointer-type-def type-id='type-id-382' size-in-bits='64' id='type-id-655'/>
    <pointer-type-def type-id='type-id-655' size-in-bits='64' id='type-id-656'/>
    <pointer-type-def type-id='type-id-383' size-in-bits='64' id='type-id-657'/>
    <pointer-type-def type-id='type-id-384' size-in-bits='64' id='type-id-658'/>
    <pointer-type-def type-id='type-id-385' size-in-bits='64' id='type-id-659'/>
    <pointer-type-def type-id='type-id-386' size-in-bits='64' id='type-id-660'/>
    <pointer-type-def type-id='type-id-387' size-in-bits='64' id='type-id-661'/>
    <pointer-type-def type-id='type-id-388' size-in-bits='64' id='type-id-662'/>
    <pointer-type-def type-id='type-id-390' size-in-bits='64' id='type-id-663'/>
    <pointer-type-def type-id='type-id-664' size-in-bits='64' id='type-id-665'/>
    <pointer-type-def type-id='type-id-663' size-in-bits='64' id='type-id-666'/>
    <pointer-type-def type-id='type-id-391' size-in-bits='64' id='type-id-667'/>
    <pointer-type-def type-id='type-id-392' size-in-bits='64' id='type-id-668'/>
    <pointer-type-def type-id='type-id-393' size-in-bits='64' id='type-id-669'/>
    <pointer-type-def type-id='type-id-394' size-in-bits='64' id='type-id-670'/>
    <pointer-type-def type-id='type-id-396' size-in-bits='64' id='type-id-82'/>
    <pointer-type-def type-id='type-id-671' size-in-bits='64' id='type-id-672'/>
    <pointer-type-def type-id='type-id-82' size-in-bits='64' id='type-id-673'/>
    <pointer-type-def type-id='type-id-397' size-in-bits='64' id='type-id-674'/>
    <pointer-type-def type-id='type-id-398' size-in-bits='64' id='type-id-675'/>
    <pointer-type-def type-id='type-id-302' size-in-bits='64' id='type-id-676'/>
    <pointer-type-def type-id='type-id-83' size-in-bits='64' id='type-id-677'/>
    <pointer-type-def type-id='type-id-400' size-in-bits='64' id='type-id-678'/>
    <pointer-type-def type-id='type-id-678' size-in-bits='64' id='type-id-679'/>
    <pointer-type-def type-id='type-id-401' size-in-bits='64' id='type-id-680'/>
    <pointer-type-def type-id='type-id-402' size-in-bits='64' id='type-id-681'/>
    <pointer-type-def type-id='type-id-200' size-in-bits='64' id='type-id-682'/>
    <pointer-type-def type-id='type-id-404' size-in-bits='64' id='type-id-683'/>
    <pointer-type-def type-id='type-id-683' size-in-bits='64' id='type-id-684'/>
    <pointer-type-def type-id='type-id-186' size-in-bits='64' id='type-id-685'/>
    <pointer-type-def type-id='type-id-209' size-in-bits='64' id='type-id-686'/>
    <pointer-type-def type-id='type-id-405' size-in-bits='64' id='type-id-687'/>
    <pointer-type-def type-id='type-id-406' size-in-bits='64' id='type-id-688'/>
    <pointer-type-def type-id='type-id-407' size-in-bits='64' id='type-id-689'/>
    <pointer-type-def type-id='type-id-408' size-in-bits='64' id='type-id-690'/>
    <pointer-type-def type-id='type-id-409' size-in-bits='64' id='type-id-691'/>
    <pointer-type-def type-id='type-id-103' size-in-bits='64' id='type-id-692'/>
    <pointer-type-def type-id='type-id-410' size-in-bits='64' id='type-id-693'/>
    <pointer-type-def type-id='type-id-411' size-in-bits='64' id='type-id-694'/>
    <pointer-type-def type-id='type-id-412' size-in-bits='64' id='type-id-695'/>
    <pointer-type-def type-id='type-id-100' size-in-bits='64' id='type-id-696'/>
    <pointer-type-def type-id='type-id-413' size-in-bits='64' id='type-id-697'/>
    <pointer-type-def type-id='type-id-414' size-in-bits='64' id='type-id-698'/>
    <pointer-type-def type-id='type-id-415' size-in-bits='64' id='type-id-699'/>
    <pointer-type-def type-id='type-id-419' size-in-bits='64' id='type-id-700'/>
    <pointer-type-def type-id='type-id-700' size-in-bits='64' id='type-id-701'/>
    <pointer-type-def type-id='type-id-420' size-in-bits='64' id='type-id-702'/>
    <pointer-type-def type-id='type-id-421' size-in-bits='64' id='type-id-703'/>
    <pointer-type-def type-id='type-id-422' size-in-bits='64' id='type-id-704'/>
    <pointer-type-def type-id='type-id-424' size-in-bits='64' id='type-id-705'/>
    <pointer-type-def type-id='type-id-705' size-in-bits='64' id='type-id-706'/>
    <pointer-type-def type-id='type-id-425' size-in-bits='64' id='type-id-707'/>
    <pointer-type-def type-id='type-id-426' size-in-bits='64' id='type-id-708'/>
    <pointer-type-def type-id='type-id-428' size-in-bits='64' id='type-id-709'/>
    <pointer-type-def type-id='type-id-709' size-in-bits='64' id='type-id-710'/>
    <pointer-type-def type-id='type-id-429' size-in-bits='64' id='type-id-711'/>
    <pointer-type-def type-id='type-id-430' size-in-bits='64' id='type-id-712'/>
    <pointer-type-def type-id='type-id-432' size-in-bits='64' id='type-id-713'/>
    <pointer-type-def type-id='type-id-713' size-in-bits='64' id='type-id-714'/>
    <pointer-type-def type-id='type-id-433' size-in-bits='64' id='type-id-715'/>
    <pointer-type-def type-id='type-id-434' size-in-bits='64' id='type-id-716'/>
    <pointer-type-def type-id='type-id-436' size-in-bits='64' id='type-id-717'/>
    <pointer-type-def type-id='type-id-717' size-in-bits='64' id='type-id-718'/>
    <pointer-type-def type-id='type-id-437' size-in-bits='64' id='type-id-719'/>
    <pointer-type-def type-id='type-id-439' size-in-bits='64' id='type-id-720'/>
    <pointer-type-def type-id='type-id-720' size-in-bits='64' id='type-id-721'/>
    <pointer-type-def type-id='type-id-441' size-in-bits='64' id='type-id-722'/>
    <pointer-type-def type-id='type-id-722' size-in-bits='64' id='type-id-723'/>
    <pointer-type-def type-id='type-id-442' size-in-bits='64' id='type-id-724'/>
    <pointer-type-def type-id='type-id-443' size-in-bits='64' id='type-id-725'/>
    <pointer-type-def type-id='type-id-444' size-in-bits='64' id='type-id-726'/>
    <pointer-type-def type-id='type-id-445' size-in-bits='64' id='type-id-727'/>
    <pointer-type-def type-id='type-id-258' size-in-bits='64' id='type-id-728'/>
    <pointer-type-def type-id='type-id-446' size-in-bits='64' id='type-id-729'/>
    <pointer-type-def type-id='type-id-447' size-in-bits='64' id='type-id-730'/>
    <pointer-type-def type-id='type-id-264' size-in-bits='64' id='type-id-731'/>
    <pointer-type-def type-id='type-id-448' size-in-bits='64' id='type-id-732'/>
    <pointer-type-def type-id='type-id-449' size-in-bits='64' id='type-id-733'/>
    <pointer-type-def type-id='type-id-450' size-in-bits='64' id='type-id-734'/>
    <pointer-type-def type-id='type-id-290' size-in-bits='64' id='type-id-735'/>
    <pointer-type-def type-id='type-id-451' size-in-bits='64' id='type-id-736'/>
    <pointer-type-def type-id='type-id-289' size-in-bits='64' id='type-id-737'/>
    <pointer-type-def type-id='type-id-452' size-in-bits='64' id='type-id-738'/>
    <pointer-type-def type-id='type-id-453' size-in-bits='64' id='type-id-739'/>
    <pointer-type-def type-id='type-id-454' size-in-bits='64' id='type-id-740'/>
    <pointer-type-def type-id='type-id-456' size-in-bits='64' id='type-id-741'/>
    <pointer-type-def type-id='type-id-741' size-in-bits='64' id='type-id-742'/>
    <pointer-type-def type-id='type-id-458' size-in-bits='64' id='type-id-743'/>
    <pointer-type-def type-id='type-id-743' size-in-bits='64' id='type-id-744'/>
    <pointer-type-def type-id='type-id-460' size-in-bits='64' id='type-id-745'/>
    <pointer-type-def type-id='type-id-745' size-in-bits='64' id='type-id-746'/>
    <pointer-type-def type-id='type-id-296' size-in-bits='64' id='type-id-747'/>
    <pointer-type-def type-id='type-id-461' size-in-bits='64' id='type-id-748'/>
    <pointer-type-def type-id='type-id-462' size-in-bits='64' id='type-id-749'/>
    <pointer-type-def type-id='type-id-295' size-in-bits='64' id='type-id-750'/>
    <pointer-type-def type-id='type-id-301' size-in-bits='64' id='type-id-751'/>
    <pointer-type-def type-id='type-id-463' size-in-bits='64' id='type-id-752'/>
    <pointer-type-def type-id='type-id-464' size-in-bits='64' id='type-id-753'/>
    <pointer-type-def type-id='type-id-465' size-in-bits='64' id='type-id-754'/>
    <pointer-type-def type-id='type-id-466' size-in-bits='64' id='type-id-755'/>
    <pointer-type-def type-id='type-id-102' size-in-bits='64' id='type-id-756'/>
    <pointer-type-def type-id='type-id-469' size-in-bits='64' id='type-id-757'/>
    <pointer-type-def type-id='type-id-470' size-in-bits='64' id='type-id-758'/>
    <pointer-type-def type-id='type-id-471' size-in-bits='64' id='type-id-759'/>
    <pointer-type-def type-id='type-id-472' size-in-bits='64' id='type-id-760'/>
    <pointer-type-def type-id='type-id-473' size-in-bits='64' id='type-id-761'/>
    <pointer-type-def type-id='type-id-474' size-in-bits='64' id='type-id-762'/>
    <pointer-type-def type-id='type-id-762' size-in-bits='64' id='type-id-763'/>
    <pointer-type-def type-id='type-id-475' size-in-bits='64' id='type-id-764'/>
    <pointer-type-def type-id='type-id-335' size-in-bits='64' id='type-id-765'/>
    <pointer-type-def type-id='type-id-343' size-in-bits='64' id='type-id-766'/>
    <pointer-type-def type-id='type-id-476' size-in-bits='64' id='type-id-767'/>
    <pointer-type-def type-id='type-id-478' size-in-bits='64' id='type-id-768'/>
    <pointer-type-def type-id='type-id-768' size-in-bits='64' id='type-id-769'/>
    <pointer-type-def type-id='type-id-479' size-in-bits='64' id='type-id-770'/>
    <pointer-type-def type-id='type-id-480' size-in-bits='64' id='type-id-771'/>
    <pointer-type-def type-id='type-id-771' size-in-bits='64' id='type-id-772'/>
    <pointer-type-def type-id='type-id-481' size-in-bits='64' id='type-id-773'/>
    <pointer-type-def type-id='type-id-483' size-in-bits='64' id='type-id-774'/>
    <pointer-type-def type-id='type-id-775' size-in-bits='64' id='type-id-776'/>
    <pointer-type-def type-id='type-id-774' size-in-bits='64' id='type-id-777'/>
    <pointer-type-def type-id='type-id-484' size-in-bits='64' id='type-id-778'/>
    <pointer-type-def type-id='type-id-485' size-in-bits='64' id='type-id-779'/>
    <pointer-type-def type-id='type-id-487' size-in-bits='64' id='type-id-780'/>
    <pointer-type-def type-id='type-id-780' size-in-bits='64' id='type-id-781'/>
    <pointer-type-def type-id='type-id-488' size-in-bits='64' id='type-id-782'/>
    <pointer-type-def type-id='type-id-489' size-in-bits='64' id='type-id-783'/>
    <pointer-type-def type-id='type-id-101' size-in-bits='64' id='type-id-784'/>
    <pointer-type-def type-id='type-id-785' size-in-bits='64' id='type-id-175'/>
    <pointer-type-def type-id='type-id-786' size-in-bits='64' id='type-id-787'/>
    <pointer-type-def type-id='type-id-788' size-in-bits='64' id='type-id-118'/>
    <pointer-type-def type-id='type-id-789' size-in-bits='64' id='type-id-790'/>
    <pointer-type-def type-id='type-id-791' size-in-bits='64' id='type-id-792'/>
    <pointer-type-def type-id='type-id-793' size-in-bits='64' id='type-id-275'/>
    <pointer-type-def type-id='type-id-794' size-in-bits='64' id='type-id-795'/>
    <pointer-type-def type-id='type-id-796' size-in-bits='64' id='type-id-312'/>
    <pointer-type-def type-id='type-id-797' size-in-bits='64' id='type-id-798'/>
    <pointer-type-def type-id='type-id-799' size-in-bits='64' id='type-id-122'/>
    <pointer-type-def type-id='type-id-800' size-in-bits='64' id='type-id-121'/>
    <pointer-type-def type-id='type-id-801' size-in-bits='64' id='type-id-120'/>
    <pointer-type-def type-id='type-id-802' size-in-bits='64' id='type-id-119'/>
    <pointer-type-def type-id='type-id-803' size-in-bits='64' id='type-id-804'/>
    <pointer-type-def type-id='type-id-805' size-in-bits='64' id='type-id-167'/>
    <pointer-type-def type-id='type-id-806' size-in-bits='64' id='type-id-180'/>
    <pointer-type-def type-id='type-id-807' size-in-bits='64' id='type-id-171'/>
    <pointer-type-def type-id='type-id-808' size-in-bits='64' id='type-id-313'/>
    <pointer-type-def type-id='type-id-809' size-in-bits='64' id='type-id-810'/>
    <pointer-type-def type-id='type-id-811' size-in-bits='64' id='type-id-115'/>
    <pointer-type-def type-id='type-id-812' size-in-bits='64' id='type-id-150'/>
    <pointer-type-def type-id='type-id-813' size-in-bits='64' id='type-id-814'/>
    <pointer-type-def type-id='type-id-815' size-in-bits='64' id='type-id-816'/>
    <pointer-type-def type-id='type-id-817' size-in-bits='64' id='type-id-818'/>
    <pointer-type-def type-id='type-id-819' size-in-bits='64' id='type-id-820'/>
    <pointer-type-def type-id='type-id-821' size-in-bits='64' id='type-id-822'/>
    <pointer-type-def type-id='type-id-823' size-in-bits='64' id='type-id-824'/>
    <pointer-type-def type-id='type-id-825' size-in-bits='64' id='type-id-826'/>
    <pointer-type-def type-id='type-id-827' size-in-bits='64' id='type-id-828'/>
    <pointer-type-def type-id='type-id-829' size-in-bits='64' id='type-id-830'/>
    <pointer-type-def type-id='type-id-831' size-in-bits='64' id='type-id-832'/>
    <pointer-type-def type-id='type-id-833' size-in-bits='64' id='type-id-834'/>
    <pointer-type-def type-id='type-id-835' size-in-bits='64' id='type-id-836'/>
    <pointer-type-def type-id='type-id-837' size-in-bits='64' id='type-id-838'/>
    <pointer-type-def type-id='type-id-839' size-in-bits='64' id='type-id-190'/>
    <pointer-type-def type-id='type-id-840' size-in-bits='64' id='type-id-204'/>
    <pointer-type-def type-id='type-id-841' size-in-bits='64' id='type-id-234'/>
    <pointer-type-def type-id='type-id-842' size-in-bits='64' id='type-id-151'/>
    <pointer-type-def type-id='type-id-843' size-in-bits='64' id='type-id-214'/>
    <pointer-type-def type-id='type-id-844' size-in-bits='64' id='type-id-845'/>
    <pointer-type-def type-id='type-id-846' size-in-bits='64' id='type-id-220'/>
    <pointer-type-def type-id='type-id-847' size-in-bits='64' id='type-id-269'/>
    <pointer-type-def type-id='type-id-848' size-in-bits='64' id='type-id-849'/>
    <pointer-type-def type-id='type-id-850' size-in-bits='64' id='type-id-233'/>
    <pointer-type-def type-id='type-id-851' size-in-bits='64' id='type-id-852'/>
    <pointer-type-def type-id='type-id-853' size-in-bits='64' id='type-id-228'/>
    <pointer-type-def type-id='type-id-854' size-in-bits='64' id='type-id-352'/>
    <pointer-type-def type-id='type-id-855' size-in-bits='64' id='type-id-348'/>
    <pointer-type-def type-id='type-id-856' size-in-bits='64' id='type-id-222'/>
    <pointer-type-def type-id='type-id-857' size-in-bits='64' id='type-id-230'/>
    <pointer-type-def type-id='type-id-858' size-in-bits='64' id='type-id-355'/>
    <pointer-type-def type-id='type-id-859' size-in-bits='64' id='type-id-353'/>
    <pointer-type-def type-id='type-id-860' size-in-bits='64' id='type-id-861'/>
    <pointer-type-def type-id='type-id-862' size-in-bits='64' id='type-id-863'/>
    <pointer-type-def type-id='type-id-864' size-in-bits='64' id='type-id-865'/>
    <pointer-type-def type-id='type-id-866' size-in-bits='64' id='type-id-867'/>
    <pointer-type-def type-id='type-id-868' size-in-bits='64' id='type-id-163'/>
    <pointer-type-def type-id='type-id-869' size-in-bits='64' id='type-id-162'/>
    <pointer-type-def type-id='type-id-870' size-in-bits='64' id='type-id-168'/>
    <pointer-type-def type-id='type-id-871' size-in-bits='64' id='type-id-166'/>
    <pointer-type-def type-id='type-id-872' size-in-bits='64' id='type-id-183'/>
    <pointer-type-def type-id='type-id-873' size-in-bits='64' id='type-id-182'/>
    <pointer-type-def type-id='type-id-874' size-in-bits='64' id='type-id-179'/>
    <pointer-type-def type-id='type-id-875' size-in-bits='64' id='type-id-181'/>
    <pointer-type-def type-id='type-id-876' size-in-bits='64' id='type-id-176'/>
    <pointer-type-def type-id='type-id-877' size-in-bits='64' id='type-id-159'/>
    <pointer-type-def type-id='type-id-878' size-in-bits='64' id='type-id-156'/>
    <pointer-type-def type-id='type-id-879' size-in-bits='64' id='type-id-172'/>
    <pointer-type-def type-id='type-id-880' size-in-bits='64' id='type-id-274'/>
    <pointer-type-def type-id='type-id-881' size-in-bits='64' id='type-id-276'/>
    <pointer-type-def type-id='type-id-882' size-in-bits='64' id='type-id-273'/>
    <pointer-type-def type-id='type-id-883' size-in-bits='64' id='type-id-272'/>
    <pointer-type-def type-id='type-id-884' size-in-bits='64' id='type-id-283'/>
    <pointer-type-def type-id='type-id-885' size-in-bits='64' id='type-id-282'/>
    <pointer-type-def type-id='type-id-886' size-in-bits='64' id='type-id-281'/>
    <pointer-type-def type-id='type-id-887' size-in-bits='64' id='type-id-280'/>
    <pointer-type-def type-id='type-id-888' size-in-bits='64' id='type-id-889'/>
    <pointer-type-def type-id='type-id-890' size-in-bits='64' id='type-id-319'/>
    <pointer-type-def type-id='type-id-891' size-in-bits='64' id='type-id-320'/>
    <pointer-type-def type-id='type-id-892' size-in-bits='64' id='type-id-349'/>
    <pointer-type-def type-id='type-id-893' size-in-bits='64' id='type-id-894'/>
    <pointer-type-def type-id='type-id-895' size-in-bits='64' id='type-id-124'/>
    <pointer-type-def type-id='type-id-896' size-in-bits='64' id='type-id-133'/>
    <pointer-type-def type-id='type-id-897' size-in-bits='64' id='type-id-277'/>
    <pointer-type-def type-id='type-id-898' size-in-bits='64' id='type-id-135'/>
    <pointer-type-def type-id='type-id-899' size-in-bits='64' id='type-id-138'/>
    <pointer-type-def type-id='type-id-900' size-in-bits='64' id='type-id-278'/>
    <pointer-type-def type-id='type-id-901' size-in-bits='64' id='type-id-114'/>
    <pointer-type-def type-id='type-id-902' size-in-bits='64' id='type-id-136'/>
    <pointer-type-def type-id='type-id-903' size-in-bits='64' id='type-id-125'/>
    <pointer-type-def type-id='type-id-904' size-in-bits='64' id='type-id-126'/>
    <pointer-type-def type-id='type-id-905' size-in-bits='64' id='type-id-107'/>
    <pointer-type-def type-id='type-id-906' size-in-bits='64' id='type-id-324'/>
    <pointer-type-def type-id='type-id-907' size-in-bits='64' id='type-id-325'/>
    <pointer-type-def type-id='type-id-908' size-in-bits='64' id='type-id-909'/>
    <pointer-type-def type-id='type-id-910' size-in-bits='64' id='type-id-211'/>
    <pointer-type-def type-id='type-id-911' size-in-bits='64' id='type-id-178'/>
    <pointer-type-def type-id='type-id-912' size-in-bits='64' id='type-id-161'/>
    <pointer-type-def type-id='type-id-913' size-in-bits='64' id='type-id-165'/>
    <pointer-type-def type-id='type-id-914' size-in-bits='64' id='type-id-174'/>
    <pointer-type-def type-id='type-id-915' size-in-bits='64' id='type-id-170'/>
    <pointer-type-def type-id='type-id-916' size-in-bits='64' id='type-id-158'/>
    <pointer-type-def type-id='type-id-917' size-in-bits='64' id='type-id-155'/>
    <pointer-type-def type-id='type-id-918' size-in-bits='64' id='type-id-919'/>
    <pointer-type-def type-id='type-id-920' size-in-bits='64' id='type-id-270'/>
    <pointer-type-def type-id='type-id-921' size-in-bits='64' id='type-id-298'/>
    <pointer-type-def type-id='type-id-922' size-in-bits='64' id='type-id-304'/>
    <pointer-type-def type-id='type-id-923' size-in-bits='64' id='type-id-316'/>
    <pointer-type-def type-id='type-id-924' size-in-bits='64' id='type-id-315'/>
    <pointer-type-def type-id='type-id-925' size-in-bits='64' id='type-id-327'/>
    <pointer-type-def type-id='type-id-926' size-in-bits='64' id='type-id-132'/>
    <pointer-type-def type-id='type-id-927' size-in-bits='64' id='type-id-928'/>
    <pointer-type-def type-id='type-id-929' size-in-bits='64' id='type-id-930'/>
    <pointer-type-def type-id='type-id-931' size-in-bits='64' id='type-id-127'/>
    <pointer-type-def type-id='type-id-932' size-in-bits='64' id='type-id-130'/>
    <pointer-type-def type-id='type-id-933' size-in-bits='64' id='type-id-141'/>
    <pointer-type-def type-id='type-id-934' size-in-bits='64' id='type-id-131'/>
    <pointer-type-def type-id='type-id-935' size-in-bits='64' id='type-id-139'/>
    <pointer-type-def type-id='type-id-936' size-in-bits='64' id='type-id-144'/>
    <pointer-type-def type-id='type-id-937' size-in-bits='64' id='type-id-145'/>
    <pointer-type-def type-id='type-id-938' size-in-bits='64' id='type-id-142'/>
    <pointer-type-def type-id='type-id-939' size-in-bits='64' id='type-id-143'/>
    <pointer-type-def type-id='type-id-940' size-in-bits='64' id='type-id-140'/>
    <pointer-type-def type-id='type-id-941' size-in-bits='64' id='type-id-129'/>
    <pointer-type-def type-id='type-id-942' size-in-bits='64' id='type-id-113'/>
    <pointer-type-def type-id='type-id-943' size-in-bits='64' id='type-id-112'/>
    <pointer-type-def type-id='type-id-944' size-in-bits='64' id='type-id-128'/>
    <pointer-type-def type-id='type-id-945' size-in-bits='64' id='type-id-231'/>
    <pointer-type-def type-id='type-id-946' size-in-bits='64' id='type-id-947'/>
    <pointer-type-def type-id='type-id-948' size-in-bits='64' id='type-id-137'/>
    <pointer-type-def type-id='type-id-949' size-in-bits='64' id='type-id-227'/>
    <pointer-type-def type-id='type-id-950' size-in-bits='64' id='type-id-147'/>
    <pointer-type-def type-id='type-id-951' size-in-bits='64' id='type-id-952'/>
    <pointer-type-def type-id='type-id-953' size-in-bits='64' id='type-id-954'/>
    <pointer-type-def type-id='type-id-955' size-in-bits='64' id='type-id-146'/>
    <pointer-type-def type-id='type-id-956' size-in-bits='64' id='type-id-957'/>
    <pointer-type-def type-id='type-id-958' size-in-bits='64' id='type-id-134'/>
    <pointer-type-def type-id='type-id-959' size-in-bits='64' id='type-id-351'/>
    <pointer-type-def type-id='type-id-960' size-in-bits='64' id='type-id-354'/>
    <pointer-type-def type-id='type-id-961' size-in-bits='64' id='type-id-223'/>
    <pointer-type-def type-id='type-id-962' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-963' size-in-bits='64' id='type-id-232'/>
    <pointer-type-def type-id='type-id-964' size-in-bits='64' id='type-id-332'/>
    <pointer-type-def type-id='type-id-965' size-in-bits='64' id='type-id-333'/>
    <pointer-type-def type-id='type-id-966' size-in-bits='64' id='type-id-329'/>
    <pointer-type-def type-id='type-id-967' size-in-bits='64' id='type-id-330'/>
    <pointer-type-def type-id='type-id-968' size-in-bits='64' id='type-id-331'/>
    <pointer-type-def type-id='type-id-969' size-in-bits='64' id='type-id-970'/>
    <pointer-type-def type-id='type-id-971' size-in-bits='64' id='type-id-972'/>
    <pointer-type-def type-id='type-id-973' size-in-bits='64' id='type-id-416'/>
    <pointer-type-def type-id='type-id-974' size-in-bits='64' id='type-id-224'/>
    <pointer-type-def type-id='type-id-975' size-in-bits='64' id='type-id-467'/>
    <pointer-type-def type-id='type-id-976' size-in-bits='64' id='type-id-203'/>
    <pointer-type-def type-id='type-id-977' size-in-bits='64' id='type-id-978'/>
    <pointer-type-def type-id='type-id-979' size-in-bits='64' id='type-id-346'/>
    <pointer-type-def type-id='type-id-980' size-in-bits='64' id='type-id-361'/>
    <pointer-type-def type-id='type-id-981' size-in-bits='64' id='type-id-149'/>
    <pointer-type-def type-id='type-id-982' size-in-bits='64' id='type-id-318'/>
    <pointer-type-def type-id='type-id-983' size-in-bits='64' id='type-id-116'/>
    <pointer-type-def type-id='type-id-984' size-in-bits='64' id='type-id-148'/>
    <pointer-type-def type-id='type-id-985' size-in-bits='64' id='type-id-986'/>
    <pointer-type-def type-id='type-id-987' size-in-bits='64' id='type-id-988'/>
    <pointer-type-def type-id='type-id-989' size-in-bits='64' id='type-id-990'/>
    <pointer-type-def type-id='type-id-991' size-in-bits='64' id='type-id-992'/>
    <pointer-type-def type-id='type-id-993' size-in-bits='64' id='type-id-994'/>
    <pointer-type-def type-id='type-id-995' size-in-bits='64' id='type-id-229'/>
    <pointer-type-def type-id='type-id-996' size-in-bits='64' id='type-id-221'/>
    <pointer-type-def type-id='type-id-997' size-in-bits='64' id='type-id-998'/>
    <pointer-type-def type-id='type-id-999' size-in-bits='64' id='type-id-1000'/>
    <pointer-type-def type-id='type-id-1001' size-in-bits='64' id='type-id-164'/>
    <pointer-type-def type-id='type-id-1002' size-in-bits='64' id='type-id-169'/>
    <pointer-type-def type-id='type-id-1003' size-in-bits='64' id='type-id-184'/>
    <pointer-type-def type-id='type-id-1004' size-in-bits='64' id='type-id-177'/>
    <pointer-type-def type-id='type-id-1005' size-in-bits='64' id='type-id-160'/>
    <pointer-type-def type-id='type-id-1006' size-in-bits='64' id='type-id-157'/>
    <pointer-type-def type-id='type-id-1007' size-in-bits='64' id='type-id-173'/>
    <pointer-type-def type-id='type-id-1008' size-in-bits='64' id='type-id-271'/>
    <pointer-type-def type-id='type-id-1009' size-in-bits='64' id='type-id-279'/>
    <pointer-type-def type-id='type-id-1010' size-in-bits='64' id='type-id-1011'/>
    <pointer-type-def type-id='type-id-1012' size-in-bits='64' id='type-id-314'/>
    <pointer-type-def type-id='type-id-1013' size-in-bits='64' id='type-id-317'/>
    <pointer-type-def type-id='type-id-1014' size-in-bits='64' id='type-id-326'/>
    <pointer-type-def type-id='type-id-1015' size-in-bits='64' id='type-id-1016'/>
    <pointer-type-def type-id='type-id-1017' size-in-bits='64' id='type-id-212'/>
    <pointer-type-def type-id='type-id-1018' size-in-bits='64' id='type-id-328'/>
    <pointer-type-def type-id='type-id-1019' size-in-bits='64' id='type-id-154'/>
    <pointer-type-def type-id='type-id-1020' size-in-bits='64' id='type-id-205'/>
    <pointer-type-def type-id='type-id-1021' size-in-bits='64' id='type-id-193'/>
    <pointer-type-def type-id='type-id-1022' size-in-bits='64' id='type-id-218'/>
    <pointer-type-def type-id='type-id-1023' size-in-bits='64' id='type-id-195'/>
    <pointer-type-def type-id='type-id-1024' size-in-bits='64' id='type-id-192'/>
    <pointer-type-def type-id='type-id-1025' size-in-bits='64' id='type-id-1026'/>
    <pointer-type-def type-id='type-id-1027' size-in-bits='64' id='type-id-81'/>
    <pointer-type-def type-id='type-id-1028' size-in-bits='64' id='type-id-1029'/>
    <pointer-type-def type-id='type-id-1030' size-in-bits='64' id='type-id-350'/>
    <pointer-type-def type-id='type-id-81' size-in-bits='64' id='type-id-1031'/>
    <class-decl name='tv_carma_array' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-377'/>
    <class-decl name='tv_carma_fft_cache' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-381'/>
    <class-decl name='tv_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-389'/>
    <class-decl name='tv_device' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-395'/>
    <class-decl name='tv_event' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-399'/>
    <class-decl name='tv_fft' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-403'/>
    <class-decl name='tv_optics_atmosphere' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-418'/>
    <class-decl name='tv_optics_imager' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-423'/>
    <class-decl name='tv_optics_loop' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-427'/>
    <class-decl name='tv_optics_mirror' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-431'/>
    <class-decl name='tv_optics_ribbon' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-435'/>
    <class-decl name='tv_optics_screens' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-438'/>
    <class-decl name='tv_optics_sensor' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-440'/>
    <class-decl name='tv_recon_plan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-455'/>
    <class-decl name='tv_recon_projector' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-457'/>
    <class-decl name='tv_recording' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-459'/>
    <class-decl name='tv_spectral_plan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-477'/>
    <class-decl name='tv_stream' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-482'/>
    <class-decl name='tv_taylor_plan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-486'/>
    <type-decl name='variadic parameter type' id='type-id-1032'/>
    <type-decl name='void' id='type-id-1027'/>
    <var-decl name='abi_tv_alloc' type-id='type-id-952' mangled-name='abi_tv_alloc' visibility='default' elf-symbol-id='abi_tv_alloc'/>
    <var-decl name='abi_tv_alloc_zeroed' type-id='type-id-952' mangled-name='abi_tv_alloc_zeroed' visibility='default' elf-symbol-id='abi_tv_alloc_zeroed'/>
    <var-decl name='abi_tv_array_check' type-id='type-id-798' mangled-name='abi_tv_array_check' visibility='default' elf-symbol-id='abi_tv_array_check'/>
    <var-decl name='abi_tv_array_count' type-id='type-id-792' mangled-name='abi_tv_array_count' visibility='default' elf-symbol-id='abi_tv_array_count'/>
    <var-decl name='abi_tv_array_dense' type-id='type-id-787' mangled-name='abi_tv_array_dense' visibility='default' elf-symbol-id='abi_tv_array_dense'/>
    <var-decl name='abi_tv_array_is_dense' type-id='type-id-492' mangled-name='abi_tv_array_is_dense' visibility='default' elf-symbol-id='abi_tv_array_is_dense'/>
    <var-decl name='abi_tv_array_is_on' type-id='type-id-494' mangled-name='abi_tv_array_is_on' visibility='default' elf-symbol-id='abi_tv_array_is_on'/>
    <var-decl name='abi_tv_backend_entry' type-id='type-id-518' mangled-name='abi_tv_backend_entry' visibility='default' elf-symbol-id='abi_tv_backend_entry'/>
    <var-decl name='abi_tv_backend_find' type-id='type-id-820' mangled-name='abi_tv_backend_find' visibility='default' elf-symbol-id='abi_tv_backend_find'/>
    <var-decl name='abi_tv_blas_library' type-id='type-id-106' mangled-name='abi_tv_blas_library' visibility='default' elf-symbol-id='abi_tv_blas_library'/>
    <var-decl name='abi_tv_blas_run' type-id='type-id-107' mangled-name='abi_tv_blas_run' visibility='default' elf-symbol-id='abi_tv_blas_run'/>
    <var-decl name='abi_tv_command_find' type-id='type-id-818' mangled-name='abi_tv_command_find' visibility='default' elf-symbol-id='abi_tv_command_find'/>
    <var-decl name='abi_tv_command_run' type-id='type-id-816' mangled-name='abi_tv_command_run' visibility='default' elf-symbol-id='abi_tv_command_run'/>
    <var-decl name='abi_tv_context_config_path' type-id='type-id-503' mangled-name='abi_tv_context_config_path' visibility='default' elf-symbol-id='abi_tv_context_config_path'/>
    <var-decl name='abi_tv_context_create' type-id='type-id-804' mangled-name='abi_tv_context_create' visibility='default' elf-symbol-id='abi_tv_context_create'/>
    <var-decl name='abi_tv_context_destroy' type-id='type-id-986' mangled-name='abi_tv_context_destroy' visibility='default' elf-symbol-id='abi_tv_context_destroy'/>
    <var-decl name='abi_tv_context_set' type-id='type-id-814' mangled-name='abi_tv_context_set' visibility='default' elf-symbol-id='abi_tv_context_set'/>
    <var-decl name='abi_tv_context_team' type-id='type-id-635' mangled-name='abi_tv_context_team' visibility='default' elf-symbol-id='abi_tv_context_team'/>
    <var-decl name='abi_tv_copy' type-id='type-id-947' mangled-name='abi_tv_copy' visibility='default' elf-symbol-id='abi_tv_copy'/>
    <var-decl name='abi_tv_copy_2d' type-id='type-id-231' mangled-name='abi_tv_copy_2d' visibility='default' elf-symbol-id='abi_tv_copy_2d'/>
    <var-decl name='abi_tv_device_close' type-id='type-id-994' mangled-name='abi_tv_device_close' visibility='default' elf-symbol-id='abi_tv_device_close'/>
    <var-decl name='abi_tv_device_context' type-id='type-id-665' mangled-name='abi_tv_device_context' visibility='default' elf-symbol-id='abi_tv_device_context'/>
    <var-decl name='abi_tv_device_count' type-id='type-id-826' mangled-name='abi_tv_device_count' visibility='default' elf-symbol-id='abi_tv_device_count'/>
    <var-decl name='abi_tv_device_drain' type-id='type-id-234' mangled-name='abi_tv_device_drain' visibility='default' elf-symbol-id='abi_tv_device_drain'/>
    <var-decl name='abi_tv_device_get_info' type-id='type-id-549' mangled-name='abi_tv_device_get_info' visibility='default' elf-symbol-id='abi_tv_device_get_info'/>
    <var-decl name='abi_tv_device_open' type-id='type-id-828' mangled-name='abi_tv_device_open' visibility='default' elf-symbol-id='abi_tv_device_open'/>
    <var-decl name='abi_tv_device_state' type-id='type-id-1029' mangled-name='abi_tv_device_state' visibility='default' elf-symbol-id='abi_tv_device_state'/>
    <var-decl name='abi_tv_devices_open' type-id='type-id-834' mangled-name='abi_tv_devices_open' visibility='default' elf-symbol-id='abi_tv_devices_open'/>
    <var-decl name='abi_tv_dtype_name' type-id='type-id-506' mangled-name='abi_tv_dtype_name' visibility='default' elf-symbol-id='abi_tv_dtype_name'/>
    <var-decl name='abi_tv_dtype_size' type-id='type-id-795' mangled-name='abi_tv_dtype_size' visibility='default' elf-symbol-id='abi_tv_dtype_size'/>
    <var-decl name='abi_tv_event_create' type-id='type-id-849' mangled-name='abi_tv_event_create' visibility='default' elf-symbol-id='abi_tv_event_create'/>
    <var-decl name='abi_tv_event_destroy' type-id='type-id-998' mangled-name='abi_tv_event_destroy' visibility='default' elf-symbol-id='abi_tv_event_destroy'/>
    <var-decl name='abi_tv_event_elapsed' type-id='type-id-863' mangled-name='abi_tv_event_elapsed' visibility='default' elf-symbol-id='abi_tv_event_elapsed'/>
    <var-decl name='abi_tv_event_record' type-id='type-id-865' mangled-name='abi_tv_event_record' visibility='default' elf-symbol-id='abi_tv_event_record'/>
    <var-decl name='abi_tv_event_sync' type-id='type-id-861' mangled-name='abi_tv_event_sync' visibility='default' elf-symbol-id='abi_tv_event_sync'/>
    <var-decl name='abi_tv_fail' type-id='type-id-970' mangled-name='abi_tv_fail' visibility='default' elf-symbol-id='abi_tv_fail'/>
    <var-decl name='abi_tv_fail_within' type-id='type-id-970' mangled-name='abi_tv_fail_within' visibility='default' elf-symbol-id='abi_tv_fail_within'/>
    <var-decl name='abi_tv_fft_create' type-id='type-id-909' mangled-name='abi_tv_fft_create' visibility='default' elf-symbol-id='abi_tv_fft_create'/>
    <var-decl name='abi_tv_fft_destroy' type-id='type-id-1000' mangled-name='abi_tv_fft_destroy' visibility='default' elf-symbol-id='abi_tv_fft_destroy'/>
    <var-decl name='abi_tv_fft_execute' type-id='type-id-867' mangled-name='abi_tv_fft_execute' visibility='default' elf-symbol-id='abi_tv_fft_execute'/>
    <var-decl name='abi_tv_fft_work_size' type-id='type-id-214' mangled-name='abi_tv_fft_work_size' visibility='default' elf-symbol-id='abi_tv_fft_work_size'/>
    <var-decl name='abi_tv_free' type-id='type-id-212' mangled-name='abi_tv_free' visibility='default' elf-symbol-id='abi_tv_free'/>
    <var-decl name='abi_tv_host_alloc' type-id='type-id-228' mangled-name='abi_tv_host_alloc' visibility='default' elf-symbol-id='abi_tv_host_alloc'/>
    <var-decl name='abi_tv_host_free' type-id='type-id-229' mangled-name='abi_tv_host_free' visibility='default' elf-symbol-id='abi_tv_host_free'/>
    <var-decl name='abi_tv_host_register' type-id='type-id-230' mangled-name='abi_tv_host_register' visibility='default' elf-symbol-id='abi_tv_host_register'/>
    <var-decl name='abi_tv_host_unregister' type-id='type-id-221' mangled-name='abi_tv_host_unregister' visibility='default' elf-symbol-id='abi_tv_host_unregister'/>
    <var-decl name='abi_tv_last_error' type-id='type-id-501' mangled-name='abi_tv_last_error' visibility='default' elf-symbol-id='abi_tv_last_error'/>
    <var-decl name='abi_tv_launch' type-id='type-id-919' mangled-name='abi_tv_launch' visibility='default' elf-symbol-id='abi_tv_launch'/>
    <var-decl name='abi_tv_log' type-id='type-id-992' mangled-name='abi_tv_log' visibility='default' elf-symbol-id='abi_tv_log'/>
    <var-decl name='abi_tv_memory_query' type-id='type-id-233' mangled-name='abi_tv_memory_query' visibility='default' elf-symbol-id='abi_tv_memory_query'/>
    <var-decl name='abi_tv_memory_trim' type-id='type-id-234' mangled-name='abi_tv_memory_trim' visibility='default' elf-symbol-id='abi_tv_memory_trim'/>
    <var-decl name='abi_tv_module_list' type-id='type-id-836' mangled-name='abi_tv_module_list' visibility='default' elf-symbol-id='abi_tv_module_list'/>
    <var-decl name='abi_tv_native_stream_wait' type-id='type-id-978' mangled-name='abi_tv_native_stream_wait' visibility='default' elf-symbol-id='abi_tv_native_stream_wait'/>
    <var-decl name='abi_tv_plugin_api' type-id='type-id-832' mangled-name='abi_tv_plugin_api' visibility='default' elf-symbol-id='abi_tv_plugin_api'/>
    <var-decl name='abi_tv_plugin_entry' type-id='type-id-589' mangled-name='abi_tv_plugin_entry' visibility='default' elf-symbol-id='abi_tv_plugin_entry'/>
    <var-decl name='abi_tv_plugin_find' type-id='type-id-822' mangled-name='abi_tv_plugin_find' visibility='default' elf-symbol-id='abi_tv_plugin_find'/>
    <var-decl name='abi_tv_program_compile' type-id='type-id-824' mangled-name='abi_tv_program_compile' visibility='default' elf-symbol-id='abi_tv_program_compile'/>
    <var-decl name='abi_tv_program_load' type-id='type-id-845' mangled-name='abi_tv_program_load' visibility='default' elf-symbol-id='abi_tv_program_load'/>
    <var-decl name='abi_tv_progress' type-id='type-id-830' mangled-name='abi_tv_progress' visibility='default' elf-symbol-id='abi_tv_progress'/>
    <var-decl name='abi_tv_recording_create' type-id='type-id-957' mangled-name='abi_tv_recording_create' visibility='default' elf-symbol-id='abi_tv_recording_create'/>
    <var-decl name='abi_tv_recording_destroy' type-id='type-id-1011' mangled-name='abi_tv_recording_destroy' visibility='default' elf-symbol-id='abi_tv_recording_destroy'/>
    <var-decl name='abi_tv_recording_replay' type-id='type-id-889' mangled-name='abi_tv_recording_replay' visibility='default' elf-symbol-id='abi_tv_recording_replay'/>
    <var-decl name='abi_tv_reduce' type-id='type-id-954' mangled-name='abi_tv_reduce' visibility='default' elf-symbol-id='abi_tv_reduce'/>
    <var-decl name='abi_tv_reduce_dtype' type-id='type-id-790' mangled-name='abi_tv_reduce_dtype' visibility='default' elf-symbol-id='abi_tv_reduce_dtype'/>
    <var-decl name='abi_tv_report_number' type-id='type-id-990' mangled-name='abi_tv_report_number' visibility='default' elf-symbol-id='abi_tv_report_number'/>
    <var-decl name='abi_tv_report_text' type-id='type-id-988' mangled-name='abi_tv_report_text' visibility='default' elf-symbol-id='abi_tv_report_text'/>
    <var-decl name='abi_tv_rng_fill' type-id='type-id-930' mangled-name='abi_tv_rng_fill' visibility='default' elf-symbol-id='abi_tv_rng_fill'/>
    <var-decl name='abi_tv_schema_option' type-id='type-id-496' mangled-name='abi_tv_schema_option' visibility='default' elf-symbol-id='abi_tv_schema_option'/>
    <var-decl name='abi_tv_set_bytes' type-id='type-id-232' mangled-name='abi_tv_set_bytes' visibility='default' elf-symbol-id='abi_tv_set_bytes'/>
    <var-decl name='abi_tv_setting_list' type-id='type-id-838' mangled-name='abi_tv_setting_list' visibility='default' elf-symbol-id='abi_tv_setting_list'/>
    <var-decl name='abi_tv_stream_create' type-id='type-id-852' mangled-name='abi_tv_stream_create' visibility='default' elf-symbol-id='abi_tv_stream_create'/>
    <var-decl name='abi_tv_stream_destroy' type-id='type-id-1016' mangled-name='abi_tv_stream_destroy' visibility='default' elf-symbol-id='abi_tv_stream_destroy'/>
    <var-decl name='abi_tv_stream_device' type-id='type-id-672' mangled-name='abi_tv_stream_device' visibility='default' elf-symbol-id='abi_tv_stream_device'/>
    <var-decl name='abi_tv_stream_fault_flag' type-id='type-id-894' mangled-name='abi_tv_stream_fault_flag' visibility='default' elf-symbol-id='abi_tv_stream_fault_flag'/>
    <var-decl name='abi_tv_stream_native' type-id='type-id-350' mangled-name='abi_tv_stream_native' visibility='default' elf-symbol-id='abi_tv_stream_native'/>
    <var-decl name='abi_tv_stream_retain' type-id='type-id-776' mangled-name='abi_tv_stream_retain' visibility='default' elf-symbol-id='abi_tv_stream_retain'/>
    <var-decl name='abi_tv_stream_state' type-id='type-id-350' mangled-name='abi_tv_stream_state' visibility='default' elf-symbol-id='abi_tv_stream_state'/>
    <var-decl name='abi_tv_stream_sync' type-id='type-id-349' mangled-name='abi_tv_stream_sync' visibility='default' elf-symbol-id='abi_tv_stream_sync'/>
    <var-decl name='abi_tv_stream_wait' type-id='type-id-928' mangled-name='abi_tv_stream_wait' visibility='default' elf-symbol-id='abi_tv_stream_wait'/>
    <var-decl name='abi_tv_struct_copy' type-id='type-id-1026' mangled-name='abi_tv_struct_copy' visibility='default' elf-symbol-id='abi_tv_struct_copy'/>
    <var-decl name='abi_tv_team_sum' type-id='type-id-810' mangled-name='abi_tv_team_sum' visibility='default' elf-symbol-id='abi_tv_team_sum'/>
    <var-decl name='abi_tv_version' type-id='type-id-501' mangled-name='abi_tv_version' visibility='default' elf-symbol-id='abi_tv_version'/>
    <var-decl name='abi_tv_argument' type-id='type-id-642' mangled-name='abi_tv_argument' visibility='default' elf-symbol-id='abi_tv_argument'/>
    <var-decl name='abi_tv_array' type-id='type-id-643' mangled-name='abi_tv_array' visibility='default' elf-symbol-id='abi_tv_array'/>
    <var-decl name='abi_tv_backend' type-id='type-id-644' mangled-name='abi_tv_backend' visibility='default' elf-symbol-id='abi_tv_backend'/>
    <var-decl name='abi_tv_blas_call' type-id='type-id-645' mangled-name='abi_tv_blas_call' visibility='default' elf-symbol-id='abi_tv_blas_call'/>
    <var-decl name='abi_tv_blas_routine' type-id='type-id-646' mangled-name='abi_tv_blas_routine' visibility='default' elf-symbol-id='abi_tv_blas_routine'/>
    <var-decl name='abi_tv_blas_vtable' type-id='type-id-647' mangled-name='abi_tv_blas_vtable' visibility='default' elf-symbol-id='abi_tv_blas_vtable'/>
    <var-decl name='abi_tv_c32' type-id='type-id-648' mangled-name='abi_tv_c32' visibility='default' elf-symbol-id='abi_tv_c32'/>
    <var-decl name='abi_tv_c64' type-id='type-id-649' mangled-name='abi_tv_c64' visibility='default' elf-symbol-id='abi_tv_c64'/>
    <var-decl name='abi_tv_carma_api' type-id='type-id-650' mangled-name='abi_tv_carma_api' visibility='default' elf-symbol-id='abi_tv_carma_api'/>
    <var-decl name='abi_tv_carma_binary' type-id='type-id-653' mangled-name='abi_tv_carma_binary' visibility='default' elf-symbol-id='abi_tv_carma_binary'/>
    <var-decl name='abi_tv_carma_border' type-id='type-id-654' mangled-name='abi_tv_carma_border' visibility='default' elf-symbol-id='abi_tv_carma_border'/>
    <var-decl name='abi_tv_carma_memory' type-id='type-id-657' mangled-name='abi_tv_carma_memory' visibility='default' elf-symbol-id='abi_tv_carma_memory'/>
    <var-decl name='abi_tv_carma_optics_api' type-id='type-id-658' mangled-name='abi_tv_carma_optics_api' visibility='default' elf-symbol-id='abi_tv_carma_optics_api'/>
    <var-decl name='abi_tv_carma_transform' type-id='type-id-659' mangled-name='abi_tv_carma_transform' visibility='default' elf-symbol-id='abi_tv_carma_transform'/>
    <var-decl name='abi_tv_carma_unary' type-id='type-id-660' mangled-name='abi_tv_carma_unary' visibility='default' elf-symbol-id='abi_tv_carma_unary'/>
    <var-decl name='abi_tv_chunk' type-id='type-id-661' mangled-name='abi_tv_chunk' visibility='default' elf-symbol-id='abi_tv_chunk'/>
    <var-decl name='abi_tv_command' type-id='type-id-662' mangled-name='abi_tv_command' visibility='default' elf-symbol-id='abi_tv_command'/>
    <var-decl name='abi_tv_context_options' type-id='type-id-667' mangled-name='abi_tv_context_options' visibility='default' elf-symbol-id='abi_tv_context_options'/>
    <var-decl name='abi_tv_copy_direction' type-id='type-id-668' mangled-name='abi_tv_copy_direction' visibility='default' elf-symbol-id='abi_tv_copy_direction'/>
    <var-decl name='abi_tv_crystal' type-id='type-id-669' mangled-name='abi_tv_crystal' visibility='default' elf-symbol-id='abi_tv_crystal'/>
    <var-decl name='abi_tv_crystal_material' type-id='type-id-670' mangled-name='abi_tv_crystal_material' visibility='default' elf-symbol-id='abi_tv_crystal_material'/>
    <var-decl name='abi_tv_device_info' type-id='type-id-674' mangled-name='abi_tv_device_info' visibility='default' elf-symbol-id='abi_tv_device_info'/>
    <var-decl name='abi_tv_device_vtable' type-id='type-id-675' mangled-name='abi_tv_device_vtable' visibility='default' elf-symbol-id='abi_tv_device_vtable'/>
    <var-decl name='abi_tv_distribution' type-id='type-id-676' mangled-name='abi_tv_distribution' visibility='default' elf-symbol-id='abi_tv_distribution'/>
    <var-decl name='abi_tv_dtype' type-id='type-id-677' mangled-name='abi_tv_dtype' visibility='default' elf-symbol-id='abi_tv_dtype'/>
    <var-decl name='abi_tv_extent' type-id='type-id-680' mangled-name='abi_tv_extent' visibility='default' elf-symbol-id='abi_tv_extent'/>
    <var-decl name='abi_tv_fact' type-id='type-id-681' mangled-name='abi_tv_fact' visibility='default' elf-symbol-id='abi_tv_fact'/>
    <var-decl name='abi_tv_family' type-id='type-id-682' mangled-name='abi_tv_family' visibility='default' elf-symbol-id='abi_tv_family'/>
    <var-decl name='abi_tv_fft_direction' type-id='type-id-685' mangled-name='abi_tv_fft_direction' visibility='default' elf-symbol-id='abi_tv_fft_direction'/>
    <var-decl name='abi_tv_fft_kind' type-id='type-id-686' mangled-name='abi_tv_fft_kind' visibility='default' elf-symbol-id='abi_tv_fft_kind'/>
    <var-decl name='abi_tv_fft_layout' type-id='type-id-687' mangled-name='abi_tv_fft_layout' visibility='default' elf-symbol-id='abi_tv_fft_layout'/>
    <var-decl name='abi_tv_fft_vtable' type-id='type-id-688' mangled-name='abi_tv_fft_vtable' visibility='default' elf-symbol-id='abi_tv_fft_vtable'/>
    <var-decl name='abi_tv_host_form' type-id='type-id-689' mangled-name='abi_tv_host_form' visibility='default' elf-symbol-id='abi_tv_host_form'/>
    <var-decl name='abi_tv_host_kernel' type-id='type-id-690' mangled-name='abi_tv_host_kernel' visibility='default' elf-symbol-id='abi_tv_host_kernel'/>
    <var-decl name='abi_tv_host_kind' type-id='type-id-691' mangled-name='abi_tv_host_kind' visibility='default' elf-symbol-id='abi_tv_host_kind'/>
    <var-decl name='abi_tv_isa' type-id='type-id-693' mangled-name='abi_tv_isa' visibility='default' elf-symbol-id='abi_tv_isa'/>
    <var-decl name='abi_tv_kernel_vtable' type-id='type-id-694' mangled-name='abi_tv_kernel_vtable' visibility='default' elf-symbol-id='abi_tv_kernel_vtable'/>
    <var-decl name='abi_tv_log_level' type-id='type-id-695' mangled-name='abi_tv_log_level' visibility='default' elf-symbol-id='abi_tv_log_level'/>
    <var-decl name='abi_tv_matrix_op' type-id='type-id-696' mangled-name='abi_tv_matrix_op' visibility='default' elf-symbol-id='abi_tv_matrix_op'/>
    <var-decl name='abi_tv_memory_usage' type-id='type-id-697' mangled-name='abi_tv_memory_usage' visibility='default' elf-symbol-id='abi_tv_memory_usage'/>
    <var-decl name='abi_tv_memory_vtable' type-id='type-id-698' mangled-name='abi_tv_memory_vtable' visibility='default' elf-symbol-id='abi_tv_memory_vtable'/>
    <var-decl name='abi_tv_module_kind' type-id='type-id-699' mangled-name='abi_tv_module_kind' visibility='default' elf-symbol-id='abi_tv_module_kind'/>
    <var-decl name='abi_tv_optics_atmosphere_options' type-id='type-id-702' mangled-name='abi_tv_optics_atmosphere_options' visibility='default' elf-symbol-id='abi_tv_optics_atmosphere_options'/>
    <var-decl name='abi_tv_optics_frame' type-id='type-id-703' mangled-name='abi_tv_optics_frame' visibility='default' elf-symbol-id='abi_tv_optics_frame'/>
    <var-decl name='abi_tv_optics_image_info' type-id='type-id-704' mangled-name='abi_tv_optics_image_info' visibility='default' elf-symbol-id='abi_tv_optics_image_info'/>
    <var-decl name='abi_tv_optics_imager_options' type-id='type-id-707' mangled-name='abi_tv_optics_imager_options' visibility='default' elf-symbol-id='abi_tv_optics_imager_options'/>
    <var-decl name='abi_tv_optics_layer' type-id='type-id-708' mangled-name='abi_tv_optics_layer' visibility='default' elf-symbol-id='abi_tv_optics_layer'/>
    <var-decl name='abi_tv_optics_loop_info' type-id='type-id-711' mangled-name='abi_tv_optics_loop_info' visibility='default' elf-symbol-id='abi_tv_optics_loop_info'/>
    <var-decl name='abi_tv_optics_loop_options' type-id='type-id-712' mangled-name='abi_tv_optics_loop_options' visibility='default' elf-symbol-id='abi_tv_optics_loop_options'/>
    <var-decl name='abi_tv_optics_mirror_options' type-id='type-id-715' mangled-name='abi_tv_optics_mirror_options' visibility='default' elf-symbol-id='abi_tv_optics_mirror_options'/>
    <var-decl name='abi_tv_optics_pupil' type-id='type-id-716' mangled-name='abi_tv_optics_pupil' visibility='default' elf-symbol-id='abi_tv_optics_pupil'/>
    <var-decl name='abi_tv_optics_screen_options' type-id='type-id-719' mangled-name='abi_tv_optics_screen_options' visibility='default' elf-symbol-id='abi_tv_optics_screen_options'/>
    <var-decl name='abi_tv_optics_sensor_info' type-id='type-id-724' mangled-name='abi_tv_optics_sensor_info' visibility='default' elf-symbol-id='abi_tv_optics_sensor_info'/>
    <var-decl name='abi_tv_optics_sensor_options' type-id='type-id-725' mangled-name='abi_tv_optics_sensor_options' visibility='default' elf-symbol-id='abi_tv_optics_sensor_options'/>
    <var-decl name='abi_tv_option' type-id='type-id-726' mangled-name='abi_tv_option' visibility='default' elf-symbol-id='abi_tv_option'/>
    <var-decl name='abi_tv_option_list' type-id='type-id-727' mangled-name='abi_tv_option_list' visibility='default' elf-symbol-id='abi_tv_option_list'/>
    <var-decl name='abi_tv_option_type' type-id='type-id-728' mangled-name='abi_tv_option_type' visibility='default' elf-symbol-id='abi_tv_option_type'/>
    <var-decl name='abi_tv_plugin' type-id='type-id-729' mangled-name='abi_tv_plugin' visibility='default' elf-symbol-id='abi_tv_plugin'/>
    <var-decl name='abi_tv_pole_figure' type-id='type-id-730' mangled-name='abi_tv_pole_figure' visibility='default' elf-symbol-id='abi_tv_pole_figure'/>
    <var-decl name='abi_tv_pole_projection' type-id='type-id-731' mangled-name='abi_tv_pole_projection' visibility='default' elf-symbol-id='abi_tv_pole_projection'/>
    <var-decl name='abi_tv_program' type-id='type-id-732' mangled-name='abi_tv_program' visibility='default' elf-symbol-id='abi_tv_program'/>
    <var-decl name='abi_tv_recon_api' type-id='type-id-733' mangled-name='abi_tv_recon_api' visibility='default' elf-symbol-id='abi_tv_recon_api'/>
    <var-decl name='abi_tv_recon_batch' type-id='type-id-734' mangled-name='abi_tv_recon_batch' visibility='default' elf-symbol-id='abi_tv_recon_batch'/>
    <var-decl name='abi_tv_recon_ctf' type-id='type-id-735' mangled-name='abi_tv_recon_ctf' visibility='default' elf-symbol-id='abi_tv_recon_ctf'/>
    <var-decl name='abi_tv_recon_memory' type-id='type-id-736' mangled-name='abi_tv_recon_memory' visibility='default' elf-symbol-id='abi_tv_recon_memory'/>
    <var-decl name='abi_tv_recon_method' type-id='type-id-737' mangled-name='abi_tv_recon_method' visibility='default' elf-symbol-id='abi_tv_recon_method'/>
    <var-decl name='abi_tv_recon_optics' type-id='type-id-738' mangled-name='abi_tv_recon_optics' visibility='default' elf-symbol-id='abi_tv_recon_optics'/>
    <var-decl name='abi_tv_recon_options' type-id='type-id-739' mangled-name='abi_tv_recon_options' visibility='default' elf-symbol-id='abi_tv_recon_options'/>
    <var-decl name='abi_tv_recon_particle' type-id='type-id-740' mangled-name='abi_tv_recon_particle' visibility='default' elf-symbol-id='abi_tv_recon_particle'/>
    <var-decl name='abi_tv_reduce_operand' type-id='type-id-747' mangled-name='abi_tv_reduce_operand' visibility='default' elf-symbol-id='abi_tv_reduce_operand'/>
    <var-decl name='abi_tv_reduce_request' type-id='type-id-748' mangled-name='abi_tv_reduce_request' visibility='default' elf-symbol-id='abi_tv_reduce_request'/>
    <var-decl name='abi_tv_reduce_vtable' type-id='type-id-749' mangled-name='abi_tv_reduce_vtable' visibility='default' elf-symbol-id='abi_tv_reduce_vtable'/>
    <var-decl name='abi_tv_reduction' type-id='type-id-750' mangled-name='abi_tv_reduction' visibility='default' elf-symbol-id='abi_tv_reduction'/>
    <var-decl name='abi_tv_rng' type-id='type-id-751' mangled-name='abi_tv_rng' visibility='default' elf-symbol-id='abi_tv_rng'/>
    <var-decl name='abi_tv_rng_request' type-id='type-id-752' mangled-name='abi_tv_rng_request' visibility='default' elf-symbol-id='abi_tv_rng_request'/>
    <var-decl name='abi_tv_rng_vtable' type-id='type-id-753' mangled-name='abi_tv_rng_vtable' visibility='default' elf-symbol-id='abi_tv_rng_vtable'/>
    <var-decl name='abi_tv_schema' type-id='type-id-754' mangled-name='abi_tv_schema' visibility='default' elf-symbol-id='abi_tv_schema'/>
    <var-decl name='abi_tv_setting' type-id='type-id-755' mangled-name='abi_tv_setting' visibility='default' elf-symbol-id='abi_tv_setting'/>
    <var-decl name='abi_tv_side' type-id='type-id-756' mangled-name='abi_tv_side' visibility='default' elf-symbol-id='abi_tv_side'/>
    <var-decl name='abi_tv_source_file' type-id='type-id-757' mangled-name='abi_tv_source_file' visibility='default' elf-symbol-id='abi_tv_source_file'/>
    <var-decl name='abi_tv_spectral_api' type-id='type-id-758' mangled-name='abi_tv_spectral_api' visibility='default' elf-symbol-id='abi_tv_spectral_api'/>
    <var-decl name='abi_tv_spectral_attribute' type-id='type-id-759' mangled-name='abi_tv_spectral_attribute' visibility='default' elf-symbol-id='abi_tv_spectral_attribute'/>
    <var-decl name='abi_tv_spectral_compression' type-id='type-id-760' mangled-name='abi_tv_spectral_compression' visibility='default' elf-symbol-id='abi_tv_spectral_compression'/>
    <var-decl name='abi_tv_spectral_crystal_api' type-id='type-id-761' mangled-name='abi_tv_spectral_crystal_api' visibility='default' elf-symbol-id='abi_tv_spectral_crystal_api'/>
    <var-decl name='abi_tv_spectral_database' type-id='type-id-762' mangled-name='abi_tv_spectral_database' visibility='default' elf-symbol-id='abi_tv_spectral_database'/>
    <var-decl name='abi_tv_spectral_dataset' type-id='type-id-764' mangled-name='abi_tv_spectral_dataset' visibility='default' elf-symbol-id='abi_tv_spectral_dataset'/>
    <var-decl name='abi_tv_spectral_grid' type-id='type-id-765' mangled-name='abi_tv_spectral_grid' visibility='default' elf-symbol-id='abi_tv_spectral_grid'/>
    <var-decl name='abi_tv_spectral_method' type-id='type-id-766' mangled-name='abi_tv_spectral_method' visibility='default' elf-symbol-id='abi_tv_spectral_method'/>
    <var-decl name='abi_tv_spectral_options' type-id='type-id-767' mangled-name='abi_tv_spectral_options' visibility='default' elf-symbol-id='abi_tv_spectral_options'/>
    <var-decl name='abi_tv_spectral_plan_info' type-id='type-id-770' mangled-name='abi_tv_spectral_plan_info' visibility='default' elf-symbol-id='abi_tv_spectral_plan_info'/>
    <var-decl name='abi_tv_spectral_table' type-id='type-id-771' mangled-name='abi_tv_spectral_table' visibility='default' elf-symbol-id='abi_tv_spectral_table'/>
    <var-decl name='abi_tv_status' type-id='type-id-773' mangled-name='abi_tv_status' visibility='default' elf-symbol-id='abi_tv_status'/>
    <var-decl name='abi_tv_stream_vtable' type-id='type-id-778' mangled-name='abi_tv_stream_vtable' visibility='default' elf-symbol-id='abi_tv_stream_vtable'/>
    <var-decl name='abi_tv_taylor_options' type-id='type-id-779' mangled-name='abi_tv_taylor_options' visibility='default' elf-symbol-id='abi_tv_taylor_options'/>
    <var-decl name='abi_tv_taylor_result' type-id='type-id-782' mangled-name='abi_tv_taylor_result' visibility='default' elf-symbol-id='abi_tv_taylor_result'/>
    <var-decl name='abi_tv_team' type-id='type-id-783' mangled-name='abi_tv_team' visibility='default' elf-symbol-id='abi_tv_team'/>
    <var-decl name='abi_tv_triangle' type-id='type-id-784' mangled-name='abi_tv_triangle' visibility='default' elf-symbol-id='abi_tv_triangle'/>
    <var-decl name='abi_TV_ADJOINT' type-id='type-id-24' mangled-name='abi_TV_ADJOINT' visibility='default' elf-symbol-id='abi_TV_ADJOINT'/>
    <var-decl name='abi_TV_AS_IS' type-id='type-id-18' mangled-name='abi_TV_AS_IS' visibility='default' elf-symbol-id='abi_TV_AS_IS'/>
    <var-decl name='abi_TV_BLAS_GEMM' type-id='type-id-28' mangled-name='abi_TV_BLAS_GEMM' visibility='default' elf-symbol-id='abi_TV_BLAS_GEMM'/>
    <var-decl name='abi_TV_BLAS_GEMV' type-id='type-id-22' mangled-name='abi_TV_BLAS_GEMV' visibility='default' elf-symbol-id='abi_TV_BLAS_GEMV'/>
    <var-decl name='abi_TV_BLAS_GER' type-id='type-id-26' mangled-name='abi_TV_BLAS_GER' visibility='default' elf-symbol-id='abi_TV_BLAS_GER'/>
    <var-decl name='abi_TV_BLAS_SYMM' type-id='type-id-30' mangled-name='abi_TV_BLAS_SYMM' visibility='default' elf-symbol-id='abi_TV_BLAS_SYMM'/>
    <var-decl name='abi_TV_BLAS_SYMV' type-id='type-id-24' mangled-name='abi_TV_BLAS_SYMV' visibility='default' elf-symbol-id='abi_TV_BLAS_SYMV'/>
    <var-decl name='abi_TV_BLAS_SYRK' type-id='type-id-32' mangled-name='abi_TV_BLAS_SYRK' visibility='default' elf-symbol-id='abi_TV_BLAS_SYRK'/>
    <var-decl name='abi_TV_CARMA_ADD' type-id='type-id-22' mangled-name='abi_TV_CARMA_ADD' visibility='default' elf-symbol-id='abi_TV_CARMA_ADD'/>
    <var-decl name='abi_TV_CARMA_ADD_NORM' type-id='type-id-30' mangled-name='abi_TV_CARMA_ADD_NORM' visibility='default' elf-symbol-id='abi_TV_CARMA_ADD_NORM'/>
    <var-decl name='abi_TV_CARMA_CONJUGATE' type-id='type-id-24' mangled-name='abi_TV_CARMA_CONJUGATE' visibility='default' elf-symbol-id='abi_TV_CARMA_CONJUGATE'/>
    <var-decl name='abi_TV_CARMA_DEVICE' type-id='type-id-18' mangled-name='abi_TV_CARMA_DEVICE' visibility='default' elf-symbol-id='abi_TV_CARMA_DEVICE'/>
    <var-decl name='abi_TV_CARMA_MAPPED' type-id='type-id-26' mangled-name='abi_TV_CARMA_MAPPED' visibility='default' elf-symbol-id='abi_TV_CARMA_MAPPED'/>
    <var-decl name='abi_TV_CARMA_MULTIPLY' type-id='type-id-26' mangled-name='abi_TV_CARMA_MULTIPLY' visibility='default' elf-symbol-id='abi_TV_CARMA_MULTIPLY'/>
    <var-decl name='abi_TV_CARMA_PAGEABLE' type-id='type-id-22' mangled-name='abi_TV_CARMA_PAGEABLE' visibility='default' elf-symbol-id='abi_TV_CARMA_PAGEABLE'/>
    <var-decl name='abi_TV_CARMA_PINNED' type-id='type-id-24' mangled-name='abi_TV_CARMA_PINNED' visibility='default' elf-symbol-id='abi_TV_CARMA_PINNED'/>
    <var-decl name='abi_TV_CARMA_POLAR' type-id='type-id-28' mangled-name='abi_TV_CARMA_POLAR' visibility='default' elf-symbol-id='abi_TV_CARMA_POLAR'/>
    <var-decl name='abi_TV_CARMA_PORTABLE' type-id='type-id-28' mangled-name='abi_TV_CARMA_PORTABLE' visibility='default' elf-symbol-id='abi_TV_CARMA_PORTABLE'/>
    <var-decl name='abi_TV_CARMA_REGISTERED' type-id='type-id-32' mangled-name='abi_TV_CARMA_REGISTERED' visibility='default' elf-symbol-id='abi_TV_CARMA_REGISTERED'/>
    <var-decl name='abi_TV_CARMA_SIN_2X' type-id='type-id-22' mangled-name='abi_TV_CARMA_SIN_2X' visibility='default' elf-symbol-id='abi_TV_CARMA_SIN_2X'/>
    <var-decl name='abi_TV_CARMA_SUBTRACT' type-id='type-id-24' mangled-name='abi_TV_CARMA_SUBTRACT' visibility='default' elf-symbol-id='abi_TV_CARMA_SUBTRACT'/>
    <var-decl name='abi_TV_CARMA_TEXTURE' type-id='type-id-34' mangled-name='abi_TV_CARMA_TEXTURE' visibility='default' elf-symbol-id='abi_TV_CARMA_TEXTURE'/>
    <var-decl name='abi_TV_CARMA_WRAP' type-id='type-id-24' mangled-name='abi_TV_CARMA_WRAP' visibility='default' elf-symbol-id='abi_TV_CARMA_WRAP'/>
    <var-decl name='abi_TV_CARMA_WRITE_COMBINED' type-id='type-id-30' mangled-name='abi_TV_CARMA_WRITE_COMBINED' visibility='default' elf-symbol-id='abi_TV_CARMA_WRITE_COMBINED'/>
    <var-decl name='abi_TV_CARMA_ZEROS' type-id='type-id-22' mangled-name='abi_TV_CARMA_ZEROS' visibility='default' elf-symbol-id='abi_TV_CARMA_ZEROS'/>
    <var-decl name='abi_TV_COMMAND_FOREIGN_FLAGS' type-id='type-id-22' mangled-name='abi_TV_COMMAND_FOREIGN_FLAGS' visibility='default' elf-symbol-id='abi_TV_COMMAND_FOREIGN_FLAGS'/>
    <var-decl name='abi_TV_COMMAND_TEAM' type-id='type-id-28' mangled-name='abi_TV_COMMAND_TEAM' visibility='default' elf-symbol-id='abi_TV_COMMAND_TEAM'/>
    <var-decl name='abi_TV_COMMAND_TOP_LEVEL' type-id='type-id-24' mangled-name='abi_TV_COMMAND_TOP_LEVEL' visibility='default' elf-symbol-id='abi_TV_COMMAND_TOP_LEVEL'/>
    <var-decl name='abi_TV_COMPLEX128' type-id='type-id-28' mangled-name='abi_TV_COMPLEX128' visibility='default' elf-symbol-id='abi_TV_COMPLEX128'/>
    <var-decl name='abi_TV_COMPLEX64' type-id='type-id-26' mangled-name='abi_TV_COMPLEX64' visibility='default' elf-symbol-id='abi_TV_COMPLEX64'/>
    <var-decl name='abi_TV_DEVICE_TO_DEVICE' type-id='type-id-26' mangled-name='abi_TV_DEVICE_TO_DEVICE' visibility='default' elf-symbol-id='abi_TV_DEVICE_TO_DEVICE'/>
    <var-decl name='abi_TV_DEVICE_TO_HOST' type-id='type-id-24' mangled-name='abi_TV_DEVICE_TO_HOST' visibility='default' elf-symbol-id='abi_TV_DEVICE_TO_HOST'/>
    <var-decl name='abi_TV_ERR_ARGUMENT' type-id='type-id-22' mangled-name='abi_TV_ERR_ARGUMENT' visibility='default' elf-symbol-id='abi_TV_ERR_ARGUMENT'/>
    <var-decl name='abi_TV_ERR_CANCELLED' type-id='type-id-10' mangled-name='abi_TV_ERR_CANCELLED' visibility='default' elf-symbol-id='abi_TV_ERR_CANCELLED'/>
    <var-decl name='abi_TV_ERR_COMPILE' type-id='type-id-3' mangled-name='abi_TV_ERR_COMPILE' visibility='default' elf-symbol-id='abi_TV_ERR_COMPILE'/>
    <var-decl name='abi_TV_ERR_DATA' type-id='type-id-26' mangled-name='abi_TV_ERR_DATA' visibility='default' elf-symbol-id='abi_TV_ERR_DATA'/>
    <var-decl name='abi_TV_ERR_DEVICE' type-id='type-id-6' mangled-name='abi_TV_ERR_DEVICE' visibility='default' elf-symbol-id='abi_TV_ERR_DEVICE'/>
    <var-decl name='abi_TV_ERR_IO' type-id='type-id-28' mangled-name='abi_TV_ERR_IO' visibility='default' elf-symbol-id='abi_TV_ERR_IO'/>
    <var-decl name='abi_TV_ERR_MEMORY' type-id='type-id-30' mangled-name='abi_TV_ERR_MEMORY' visibility='default' elf-symbol-id='abi_TV_ERR_MEMORY'/>
    <var-decl name='abi_TV_ERR_SHAPE' type-id='type-id-24' mangled-name='abi_TV_ERR_SHAPE' visibility='default' elf-symbol-id='abi_TV_ERR_SHAPE'/>
    <var-decl name='abi_TV_ERR_UNAVAILABLE' type-id='type-id-34' mangled-name='abi_TV_ERR_UNAVAILABLE' visibility='default' elf-symbol-id='abi_TV_ERR_UNAVAILABLE'/>
    <var-decl name='abi_TV_ERR_UNSUPPORTED' type-id='type-id-32' mangled-name='abi_TV_ERR_UNSUPPORTED' visibility='default' elf-symbol-id='abi_TV_ERR_UNSUPPORTED'/>
    <var-decl name='abi_TV_FAMILY_GPU' type-id='type-id-24' mangled-name='abi_TV_FAMILY_GPU' visibility='default' elf-symbol-id='abi_TV_FAMILY_GPU'/>
    <var-decl name='abi_TV_FAMILY_HOST' type-id='type-id-22' mangled-name='abi_TV_FAMILY_HOST' visibility='default' elf-symbol-id='abi_TV_FAMILY_HOST'/>
    <var-decl name='abi_TV_FFT_BATCH_INNERMOST' type-id='type-id-24' mangled-name='abi_TV_FFT_BATCH_INNERMOST' visibility='default' elf-symbol-id='abi_TV_FFT_BATCH_INNERMOST'/>
    <var-decl name='abi_TV_FFT_C2C' type-id='type-id-22' mangled-name='abi_TV_FFT_C2C' visibility='default' elf-symbol-id='abi_TV_FFT_C2C'/>
    <var-decl name='abi_TV_FFT_C2R' type-id='type-id-26' mangled-name='abi_TV_FFT_C2R' visibility='default' elf-symbol-id='abi_TV_FFT_C2R'/>
    <var-decl name='abi_TV_FFT_FORWARD' type-id='type-id-16' mangled-name='abi_TV_FFT_FORWARD' visibility='default' elf-symbol-id='abi_TV_FFT_FORWARD'/>
    <var-decl name='abi_TV_FFT_INVERSE' type-id='type-id-22' mangled-name='abi_TV_FFT_INVERSE' visibility='default' elf-symbol-id='abi_TV_FFT_INVERSE'/>
    <var-decl name='abi_TV_FFT_MAY_DESTROY_INPUT' type-id='type-id-22' mangled-name='abi_TV_FFT_MAY_DESTROY_INPUT' visibility='default' elf-symbol-id='abi_TV_FFT_MAY_DESTROY_INPUT'/>
    <var-decl name='abi_TV_FFT_R2C' type-id='type-id-24' mangled-name='abi_TV_FFT_R2C' visibility='default' elf-symbol-id='abi_TV_FFT_R2C'/>
    <var-decl name='abi_TV_FLOAT32' type-id='type-id-22' mangled-name='abi_TV_FLOAT32' visibility='default' elf-symbol-id='abi_TV_FLOAT32'/>
    <var-decl name='abi_TV_FLOAT64' type-id='type-id-24' mangled-name='abi_TV_FLOAT64' visibility='default' elf-symbol-id='abi_TV_FLOAT64'/>
    <var-decl name='abi_TV_HOST_MAPPED' type-id='type-id-24' mangled-name='abi_TV_HOST_MAPPED' visibility='default' elf-symbol-id='abi_TV_HOST_MAPPED'/>
    <var-decl name='abi_TV_HOST_PAGEABLE' type-id='type-id-18' mangled-name='abi_TV_HOST_PAGEABLE' visibility='default' elf-symbol-id='abi_TV_HOST_PAGEABLE'/>
    <var-decl name='abi_TV_HOST_PINNED' type-id='type-id-22' mangled-name='abi_TV_HOST_PINNED' visibility='default' elf-symbol-id='abi_TV_HOST_PINNED'/>
    <var-decl name='abi_TV_HOST_PORTABLE' type-id='type-id-26' mangled-name='abi_TV_HOST_PORTABLE' visibility='default' elf-symbol-id='abi_TV_HOST_PORTABLE'/>
    <var-decl name='abi_TV_HOST_TO_DEVICE' type-id='type-id-22' mangled-name='abi_TV_HOST_TO_DEVICE' visibility='default' elf-symbol-id='abi_TV_HOST_TO_DEVICE'/>
    <var-decl name='abi_TV_HOST_WRITE_COMBINED' type-id='type-id-28' mangled-name='abi_TV_HOST_WRITE_COMBINED' visibility='default' elf-symbol-id='abi_TV_HOST_WRITE_COMBINED'/>
    <var-decl name='abi_TV_INT32' type-id='type-id-30' mangled-name='abi_TV_INT32' visibility='default' elf-symbol-id='abi_TV_INT32'/>
    <var-decl name='abi_TV_INT64' type-id='type-id-3' mangled-name='abi_TV_INT64' visibility='default' elf-symbol-id='abi_TV_INT64'/>
    <var-decl name='abi_TV_ISA_AVX2' type-id='type-id-22' mangled-name='abi_TV_ISA_AVX2' visibility='default' elf-symbol-id='abi_TV_ISA_AVX2'/>
    <var-decl name='abi_TV_ISA_AVX512' type-id='type-id-24' mangled-name='abi_TV_ISA_AVX512' visibility='default' elf-symbol-id='abi_TV_ISA_AVX512'/>
    <var-decl name='abi_TV_ISA_BASELINE' type-id='type-id-18' mangled-name='abi_TV_ISA_BASELINE' visibility='default' elf-symbol-id='abi_TV_ISA_BASELINE'/>
    <var-decl name='abi_TV_LEFT' type-id='type-id-22' mangled-name='abi_TV_LEFT' visibility='default' elf-symbol-id='abi_TV_LEFT'/>
    <var-decl name='abi_TV_LOG_DEBUG' type-id='type-id-26' mangled-name='abi_TV_LOG_DEBUG' visibility='default' elf-symbol-id='abi_TV_LOG_DEBUG'/>
    <var-decl name='abi_TV_LOG_INFO' type-id='type-id-24' mangled-name='abi_TV_LOG_INFO' visibility='default' elf-symbol-id='abi_TV_LOG_INFO'/>
    <var-decl name='abi_TV_LOG_WARNING' type-id='type-id-22' mangled-name='abi_TV_LOG_WARNING' visibility='default' elf-symbol-id='abi_TV_LOG_WARNING'/>
    <var-decl name='abi_TV_LOWER' type-id='type-id-24' mangled-name='abi_TV_LOWER' visibility='default' elf-symbol-id='abi_TV_LOWER'/>
    <var-decl name='abi_TV_MODULE_BACKEND' type-id='type-id-22' mangled-name='abi_TV_MODULE_BACKEND' visibility='default' elf-symbol-id='abi_TV_MODULE_BACKEND'/>
    <var-decl name='abi_TV_MODULE_PLUGIN' type-id='type-id-24' mangled-name='abi_TV_MODULE_PLUGIN' visibility='default' elf-symbol-id='abi_TV_MODULE_PLUGIN'/>
    <var-decl name='abi_TV_OK' type-id='type-id-18' mangled-name='abi_TV_OK' visibility='default' elf-symbol-id='abi_TV_OK'/>
    <var-decl name='abi_TV_OPTION_ABOVE_MIN' type-id='type-id-3' mangled-name='abi_TV_OPTION_ABOVE_MIN' visibility='default' elf-symbol-id='abi_TV_OPTION_ABOVE_MIN'/>
    <var-decl name='abi_TV_OPTION_BOOL' type-id='type-id-22' mangled-name='abi_TV_OPTION_BOOL' visibility='default' elf-symbol-id='abi_TV_OPTION_BOOL'/>
    <var-decl name='abi_TV_OPTION_CHOICE' type-id='type-id-32' mangled-name='abi_TV_OPTION_CHOICE' visibility='default' elf-symbol-id='abi_TV_OPTION_CHOICE'/>
    <var-decl name='abi_TV_OPTION_INT' type-id='type-id-24' mangled-name='abi_TV_OPTION_INT' visibility='default' elf-symbol-id='abi_TV_OPTION_INT'/>
    <var-decl name='abi_TV_OPTION_LIST' type-id='type-id-28' mangled-name='abi_TV_OPTION_LIST' visibility='default' elf-symbol-id='abi_TV_OPTION_LIST'/>
    <var-decl name='abi_TV_OPTION_PATH' type-id='type-id-30' mangled-name='abi_TV_OPTION_PATH' visibility='default' elf-symbol-id='abi_TV_OPTION_PATH'/>
    <var-decl name='abi_TV_OPTION_POSITIONAL' type-id='type-id-24' mangled-name='abi_TV_OPTION_POSITIONAL' visibility='default' elf-symbol-id='abi_TV_OPTION_POSITIONAL'/>
    <var-decl name='abi_TV_OPTION_REAL' type-id='type-id-26' mangled-name='abi_TV_OPTION_REAL' visibility='default' elf-symbol-id='abi_TV_OPTION_REAL'/>
    <var-decl name='abi_TV_OPTION_REFUSED' type-id='type-id-34' mangled-name='abi_TV_OPTION_REFUSED' visibility='default' elf-symbol-id='abi_TV_OPTION_REFUSED'/>
    <var-decl name='abi_TV_OPTION_REQUIRED' type-id='type-id-22' mangled-name='abi_TV_OPTION_REQUIRED' visibility='default' elf-symbol-id='abi_TV_OPTION_REQUIRED'/>
    <var-decl name='abi_TV_OPTION_TEXT' type-id='type-id-28' mangled-name='abi_TV_OPTION_TEXT' visibility='default' elf-symbol-id='abi_TV_OPTION_TEXT'/>
    <var-decl name='abi_TV_POLE_EQUAL_AREA' type-id='type-id-18' mangled-name='abi_TV_POLE_EQUAL_AREA' visibility='default' elf-symbol-id='abi_TV_POLE_EQUAL_AREA'/>
    <var-decl name='abi_TV_POLE_STEREOGRAPHIC' type-id='type-id-22' mangled-name='abi_TV_POLE_STEREOGRAPHIC' visibility='default' elf-symbol-id='abi_TV_POLE_STEREOGRAPHIC'/>
    <var-decl name='abi_TV_RANDOM_BITS' type-id='type-id-22' mangled-name='abi_TV_RANDOM_BITS' visibility='default' elf-symbol-id='abi_TV_RANDOM_BITS'/>
    <var-decl name='abi_TV_RANDOM_NORMAL' type-id='type-id-26' mangled-name='abi_TV_RANDOM_NORMAL' visibility='default' elf-symbol-id='abi_TV_RANDOM_NORMAL'/>
    <var-decl name='abi_TV_RANDOM_POISSON' type-id='type-id-28' mangled-name='abi_TV_RANDOM_POISSON' visibility='default' elf-symbol-id='abi_TV_RANDOM_POISSON'/>
    <var-decl name='abi_TV_RANDOM_UNIFORM' type-id='type-id-24' mangled-name='abi_TV_RANDOM_UNIFORM' visibility='default' elf-symbol-id='abi_TV_RANDOM_UNIFORM'/>
    <var-decl name='abi_TV_RECON_BLOB' type-id='type-id-22' mangled-name='abi_TV_RECON_BLOB' visibility='default' elf-symbol-id='abi_TV_RECON_BLOB'/>
    <var-decl name='abi_TV_RECON_CTF_FLIP_ONLY' type-id='type-id-26' mangled-name='abi_TV_RECON_CTF_FLIP_ONLY' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_FLIP_ONLY'/>
    <var-decl name='abi_TV_RECON_CTF_FULL' type-id='type-id-22' mangled-name='abi_TV_RECON_CTF_FULL' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_FULL'/>
    <var-decl name='abi_TV_RECON_CTF_NONE' type-id='type-id-18' mangled-name='abi_TV_RECON_CTF_NONE' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_NONE'/>
    <var-decl name='abi_TV_RECON_CTF_PHASE_FLIPPED' type-id='type-id-24' mangled-name='abi_TV_RECON_CTF_PHASE_FLIPPED' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_PHASE_FLIPPED'/>
    <var-decl name='abi_TV_RECON_TRILINEAR' type-id='type-id-18' mangled-name='abi_TV_RECON_TRILINEAR' visibility='default' elf-symbol-id='abi_TV_RECON_TRILINEAR'/>
    <var-decl name='abi_TV_REDUCE_ARGMAX' type-id='type-id-10' mangled-name='abi_TV_REDUCE_ARGMAX' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMAX'/>
    <var-decl name='abi_TV_REDUCE_ARGMAX_ABS' type-id='type-id-14' mangled-name='abi_TV_REDUCE_ARGMAX_ABS' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMAX_ABS'/>
    <var-decl name='abi_TV_REDUCE_ARGMIN' type-id='type-id-6' mangled-name='abi_TV_REDUCE_ARGMIN' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMIN'/>
    <var-decl name='abi_TV_REDUCE_ARGMIN_ABS' type-id='type-id-12' mangled-name='abi_TV_REDUCE_ARGMIN_ABS' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMIN_ABS'/>
    <var-decl name='abi_TV_REDUCE_DOT' type-id='type-id-30' mangled-name='abi_TV_REDUCE_DOT' visibility='default' elf-symbol-id='abi_TV_REDUCE_DOT'/>
    <var-decl name='abi_TV_REDUCE_DOT_CONJUGATE' type-id='type-id-32' mangled-name='abi_TV_REDUCE_DOT_CONJUGATE' visibility='default' elf-symbol-id='abi_TV_REDUCE_DOT_CONJUGATE'/>
    <var-decl name='abi_TV_REDUCE_MAX' type-id='type-id-3' mangled-name='abi_TV_REDUCE_MAX' visibility='default' elf-symbol-id='abi_TV_REDUCE_MAX'/>
    <var-decl name='abi_TV_REDUCE_MIN' type-id='type-id-34' mangled-name='abi_TV_REDUCE_MIN' visibility='default' elf-symbol-id='abi_TV_REDUCE_MIN'/>
    <var-decl name='abi_TV_REDUCE_NORM' type-id='type-id-28' mangled-name='abi_TV_REDUCE_NORM' visibility='default' elf-symbol-id='abi_TV_REDUCE_NORM'/>
    <var-decl name='abi_TV_REDUCE_SUM' type-id='type-id-22' mangled-name='abi_TV_REDUCE_SUM' visibility='default' elf-symbol-id='abi_TV_REDUCE_SUM'/>
    <var-decl name='abi_TV_REDUCE_SUM_ABS' type-id='type-id-26' mangled-name='abi_TV_REDUCE_SUM_ABS' visibility='default' elf-symbol-id='abi_TV_REDUCE_SUM_ABS'/>
    <var-decl name='abi_TV_REDUCE_SUM_SQUARES' type-id='type-id-24' mangled-name='abi_TV_REDUCE_SUM_SQUARES' visibility='default' elf-symbol-id='abi_TV_REDUCE_SUM_SQUARES'/>
    <var-decl name='abi_TV_RIGHT' type-id='type-id-24' mangled-name='abi_TV_RIGHT' visibility='default' elf-symbol-id='abi_TV_RIGHT'/>
    <var-decl name='abi_TV_SPECTRAL_AUTO' type-id='type-id-18' mangled-name='abi_TV_SPECTRAL_AUTO' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_AUTO'/>
    <var-decl name='abi_TV_SPECTRAL_FOLDED' type-id='type-id-24' mangled-name='abi_TV_SPECTRAL_FOLDED' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_FOLDED'/>
    <var-decl name='abi_TV_SPECTRAL_PLAIN' type-id='type-id-22' mangled-name='abi_TV_SPECTRAL_PLAIN' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_PLAIN'/>
    <var-decl name='abi_TV_SPECTRAL_SEPARABLE' type-id='type-id-26' mangled-name='abi_TV_SPECTRAL_SEPARABLE' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_SEPARABLE'/>
    <var-decl name='abi_TV_TRANSPOSED' type-id='type-id-22' mangled-name='abi_TV_TRANSPOSED' visibility='default' elf-symbol-id='abi_TV_TRANSPOSED'/>
    <var-decl name='abi_TV_UINT16' type-id='type-id-34' mangled-name='abi_TV_UINT16' visibility='default' elf-symbol-id='abi_TV_UINT16'/>
    <var-decl name='abi_TV_UINT32' type-id='type-id-32' mangled-name='abi_TV_UINT32' visibility='default' elf-symbol-id='abi_TV_UINT32'/>
    <var-decl name='abi_TV_UINT64' type-id='type-id-6' mangled-name='abi_TV_UINT64' visibility='default' elf-symbol-id='abi_TV_UINT64'/>
    <var-decl name='abi_TV_UPPER' type-id='type-id-22' mangled-name='abi_TV_UPPER' visibility='default' elf-symbol-id='abi_TV_UPPER'/>
    <function-decl name='tv_array_dense' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-83'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-565'/>
      <return type-id='type-id-371'/>
    </function-decl>
    <function-decl name='tv_array_count' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-103'/>
    </function-decl>
    <function-decl name='tv_array_is_dense' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='tv_array_is_on' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='tv_array_check' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_dtype_size' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-103'/>
    </function-decl>
    <function-decl name='tv_dtype_name' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='tv_device_state' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='tv_stream_state' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-629'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='tv_version' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='tv_last_error' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='tv_fail' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-481'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_fail_within' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-481'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_struct_copy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_blas_library' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='tv_blas_run' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-521'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_context_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-540'/>
      <parameter type-id='type-id-666'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_context_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_context_set' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_plugin_api' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-86'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_device_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-673'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_devices_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-673'/>
      <parameter type-id='type-id-640'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_device_close' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_device_get_info' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-547'/>
    </function-decl>
    <function-decl name='tv_device_context' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-663'/>
    </function-decl>
    <function-decl name='tv_fft_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-556'/>
      <parameter type-id='type-id-684'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_fft_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-683'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_fft_execute' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-683'/>
      <parameter type-id='type-id-186'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_fft_work_size' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-556'/>
      <parameter type-id='type-id-692'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_module_list' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-415'/>
      <parameter type-id='type-id-417'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_backend_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-519'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_plugin_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-590'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_device_count' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-640'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_program_compile' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-594'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_setting_list' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_context_config_path' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-538'/>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='tv_schema_option' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-88'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-726'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-1'/>
    </function-decl>
    <function-decl name='tv_command_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-536'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_command_run' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-512'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_alloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_alloc_zeroed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_free' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_host_alloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-409'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_host_free' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-409'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_host_register' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_host_unregister' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_copy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-392'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_copy_2d' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-392'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_set_bytes' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-490'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_memory_query' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-697'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_memory_trim' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_log' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-412'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_progress' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_report_text' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_report_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_stream_retain' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-774'/>
    </function-decl>
    <function-decl name='tv_program_load' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-594'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_launch' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-594'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-401'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_stream_fault_flag' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-641'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_reduce_dtype' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-295'/>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-83'/>
    </function-decl>
    <function-decl name='tv_reduce' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-295'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_rng_fill' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-751'/>
      <parameter type-id='type-id-302'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_stream_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-777'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_stream_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_stream_sync' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_device_drain' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_stream_device' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-629'/>
      <return type-id='type-id-82'/>
    </function-decl>
    <function-decl name='tv_stream_native' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-629'/>
      <return type-id='type-id-81'/>
    </function-decl>
    <function-decl name='tv_event_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-679'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_event_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_event_record' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-678'/>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_event_sync' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_stream_wait' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_native_stream_wait' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_event_elapsed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-678'/>
      <parameter type-id='type-id-678'/>
      <parameter type-id='type-id-637'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_recording_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-972'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-746'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_recording_replay' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-745'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-decl name='tv_recording_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-745'/>
      <return type-id='type-id-1027'/>
    </function-decl>
    <function-decl name='tv_context_team' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-538'/>
      <return type-id='type-id-196'/>
    </function-decl>
    <function-decl name='tv_team_sum' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-196'/>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-491'>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-493'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-495'>
      <parameter type-id='type-id-88'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-726'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-497'>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-786'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-83'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-565'/>
      <return type-id='type-id-371'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-500'>
      <return type-id='type-id-79'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-502'>
      <parameter type-id='type-id-538'/>
      <return type-id='type-id-79'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-505'>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-79'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-504'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-79'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-514'>
      <parameter type-id='type-id-525'/>
      <return type-id='type-id-187'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-517'>
      <return type-id='type-id-516'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-548'>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-547'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-588'>
      <return type-id='type-id-587'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-634'>
      <parameter type-id='type-id-538'/>
      <return type-id='type-id-196'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-636'>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <return type-id='type-id-36'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-788'>
      <parameter type-id='type-id-525'/>
      <return type-id='type-id-383'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-789'>
      <parameter type-id='type-id-295'/>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-83'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-796'>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-763'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-797'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-799'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-565'/>
      <parameter type-id='type-id-643'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-802'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-643'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-800'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-643'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-801'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-643'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-803'>
      <parameter type-id='type-id-540'/>
      <parameter type-id='type-id-666'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-805'>
      <parameter type-id='type-id-244'/>
      <parameter type-id='type-id-638'/>
      <parameter type-id='type-id-704'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-806'>
      <parameter type-id='type-id-573'/>
      <parameter type-id='type-id-711'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-807'>
      <parameter type-id='type-id-243'/>
      <parameter type-id='type-id-724'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-808'>
      <parameter type-id='type-id-358'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-809'>
      <parameter type-id='type-id-196'/>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-969'>
      <parameter type-id='type-id-481'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-811'>
      <parameter type-id='type-id-651'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-565'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-812'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-530'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-813'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-815'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-512'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-817'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-536'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-819'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-519'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-821'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-590'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-823'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-594'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-829'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-827'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-673'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-825'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-640'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-831'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-86'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-835'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-415'/>
      <parameter type-id='type-id-417'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-837'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-468'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-833'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-673'/>
      <parameter type-id='type-id-640'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-839'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-840'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-674'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-841'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-842'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-530'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-692'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-843'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-556'/>
      <parameter type-id='type-id-692'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-844'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-594'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-846'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-594'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-847'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-601'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-736'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-853'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-409'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-848'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-679'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-850'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-697'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-851'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-777'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-854'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-855'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-856'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-857'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-858'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-859'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-637'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-860'>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-862'>
      <parameter type-id='type-id-678'/>
      <parameter type-id='type-id-678'/>
      <parameter type-id='type-id-637'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-864'>
      <parameter type-id='type-id-678'/>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-866'>
      <parameter type-id='type-id-683'/>
      <parameter type-id='type-id-186'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-868'>
      <parameter type-id='type-id-700'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-869'>
      <parameter type-id='type-id-700'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-870'>
      <parameter type-id='type-id-705'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-871'>
      <parameter type-id='type-id-705'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-872'>
      <parameter type-id='type-id-709'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-873'>
      <parameter type-id='type-id-709'/>
      <parameter type-id='type-id-638'/>
      <parameter type-id='type-id-638'/>
      <parameter type-id='type-id-638'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-874'>
      <parameter type-id='type-id-709'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-875'>
      <parameter type-id='type-id-709'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-703'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-876'>
      <parameter type-id='type-id-713'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-877'>
      <parameter type-id='type-id-717'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-878'>
      <parameter type-id='type-id-720'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-879'>
      <parameter type-id='type-id-722'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-880'>
      <parameter type-id='type-id-741'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-881'>
      <parameter type-id='type-id-741'/>
      <parameter type-id='type-id-255'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-882'>
      <parameter type-id='type-id-741'/>
      <parameter type-id='type-id-597'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-883'>
      <parameter type-id='type-id-741'/>
      <parameter type-id='type-id-599'/>
      <parameter type-id='type-id-640'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-884'>
      <parameter type-id='type-id-741'/>
      <parameter type-id='type-id-196'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-885'>
      <parameter type-id='type-id-741'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-245'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-886'>
      <parameter type-id='type-id-741'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-638'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-887'>
      <parameter type-id='type-id-743'/>
      <parameter type-id='type-id-599'/>
      <parameter type-id='type-id-285'/>
      <parameter type-id='type-id-87'/>
      <parameter type-id='type-id-1'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-888'>
      <parameter type-id='type-id-745'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-890'>
      <parameter type-id='type-id-768'/>
      <parameter type-id='type-id-291'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-891'>
      <parameter type-id='type-id-768'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-892'>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-931'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-934'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-932'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-933'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-937'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-935'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-936'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-938'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-100'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-939'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-102'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-940'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-104'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-893'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-641'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-895'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-896'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-897'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-637'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-898'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-565'/>
      <parameter type-id='type-id-380'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-899'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-900'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-744'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-902'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-380'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-903'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-904'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-901'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-652'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-905'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-521'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-906'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-357'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-907'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-357'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-772'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-908'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-556'/>
      <parameter type-id='type-id-684'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-910'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-556'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-911'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-575'/>
      <parameter type-id='type-id-710'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-912'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-247'/>
      <parameter type-id='type-id-248'/>
      <parameter type-id='type-id-701'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-913'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-247'/>
      <parameter type-id='type-id-250'/>
      <parameter type-id='type-id-706'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-914'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-247'/>
      <parameter type-id='type-id-579'/>
      <parameter type-id='type-id-714'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-915'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-247'/>
      <parameter type-id='type-id-249'/>
      <parameter type-id='type-id-723'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-916'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-582'/>
      <parameter type-id='type-id-718'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-917'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-582'/>
      <parameter type-id='type-id-721'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-918'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-594'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-401'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-920'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-601'/>
      <parameter type-id='type-id-742'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-921'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-606'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-922'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-609'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-923'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-358'/>
      <parameter type-id='type-id-623'/>
      <parameter type-id='type-id-769'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-924'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-627'/>
      <parameter type-id='type-id-618'/>
      <parameter type-id='type-id-763'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-925'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-632'/>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-926'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-941'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-379'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-942'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-383'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-652'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-943'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-383'/>
      <parameter type-id='type-id-83'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-565'/>
      <parameter type-id='type-id-652'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-944'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-386'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-945'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-392'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-946'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-392'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-948'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-186'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-953'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-295'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-955'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-102'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-956'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-972'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-746'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-958'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-949'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-1'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-950'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-656'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-951'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-927'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-929'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-751'/>
      <parameter type-id='type-id-302'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-959'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-960'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-1031'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-961'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-552'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-962'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-186'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-963'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-490'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-964'>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-291'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-782'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-965'>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-592'/>
      <parameter type-id='type-id-637'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-966'>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-542'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-967'>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-669'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-968'>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-237'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-971'>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-973'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-974'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-594'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-975'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-614'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-979'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-637'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-976'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-640'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-977'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-980'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-481'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-791'>
      <parameter type-id='type-id-187'/>
      <return type-id='type-id-103'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-639'>
      <parameter type-id='type-id-187'/>
      <parameter type-id='type-id-498'/>
      <parameter type-id='type-id-87'/>
      <return type-id='type-id-73'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-785'>
      <parameter type-id='type-id-577'/>
      <return type-id='type-id-74'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-793'>
      <parameter type-id='type-id-604'/>
      <return type-id='type-id-103'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-794'>
      <parameter type-id='type-id-83'/>
      <return type-id='type-id-103'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-664'>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-663'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-671'>
      <parameter type-id='type-id-629'/>
      <return type-id='type-id-82'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-775'>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-774'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-981'>
      <parameter type-id='type-id-527'/>
      <parameter type-id='type-id-692'/>
      <parameter type-id='type-id-692'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-982'>
      <parameter type-id='type-id-625'/>
      <parameter type-id='type-id-770'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1019'>
      <parameter type-id='type-id-74'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-638'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-983'>
      <parameter type-id='type-id-651'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-984'>
      <parameter type-id='type-id-655'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-985'>
      <parameter type-id='type-id-663'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-987'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-989'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-991'>
      <parameter type-id='type-id-663'/>
      <parameter type-id='type-id-412'/>
      <parameter type-id='type-id-79'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-993'>
      <parameter type-id='type-id-82'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-995'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-409'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-996'>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-997'>
      <parameter type-id='type-id-678'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-999'>
      <parameter type-id='type-id-683'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1001'>
      <parameter type-id='type-id-700'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1002'>
      <parameter type-id='type-id-705'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1003'>
      <parameter type-id='type-id-709'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1004'>
      <parameter type-id='type-id-713'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1005'>
      <parameter type-id='type-id-717'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1006'>
      <parameter type-id='type-id-720'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1007'>
      <parameter type-id='type-id-722'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1008'>
      <parameter type-id='type-id-741'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1009'>
      <parameter type-id='type-id-743'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1010'>
      <parameter type-id='type-id-745'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1012'>
      <parameter type-id='type-id-762'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1013'>
      <parameter type-id='type-id-768'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1014'>
      <parameter type-id='type-id-771'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1015'>
      <parameter type-id='type-id-774'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1017'>
      <parameter type-id='type-id-774'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1018'>
      <parameter type-id='type-id-780'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1020'>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1021'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-79'/>
      <parameter type-id='type-id-103'/>
      <parameter type-id='type-id-103'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1022'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-532'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1023'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-554'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1024'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-412'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1025'>
      <parameter type-id='type-id-81'/>
      <parameter type-id='type-id-81'/>
      <return type-id='type-id-1027'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1028'>
      <parameter type-id='type-id-545'/>
      <return type-id='type-id-81'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1030'>
      <parameter type-id='type-id-629'/>
      <return type-id='type-id-81'/>
    </function-type>
  </abi-instr>
</abi-corpus>
