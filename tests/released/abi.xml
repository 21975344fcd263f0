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
    <elf-symbol name='abi_TV_BORDER_CLAMP' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BORDER_MIRROR' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BORDER_WRAP' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_BORDER_ZERO' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ABS' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ACOS' size='19' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ADD' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ADD_NORM' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ATAN2' size='18' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_BITWISE_AND' size='21' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_BITWISE_LEFT_SHIFT' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_BITWISE_OR' size='22' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_BITWISE_RIGHT_SHIFT' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_BITWISE_XOR' size='23' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_CEIL' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_CONJUGATE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_COPYSIGN' size='20' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_COS' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_DEVICE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_DIVIDE' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_EQUAL' size='14' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_EXP' size='13' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_FLOOR' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_FLOOR_DIVIDE' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_HYPOT' size='19' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_LESS' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_LESS_EQUAL' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_LOG' size='14' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_LOG1P' size='15' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_MAPPED' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_MAXIMUM' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_MINIMUM' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_MULTIPLY' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_NEGATIVE' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_NOT_EQUAL' size='15' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_PAGEABLE' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_PINNED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_POLAR' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_PORTABLE' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_POW' size='13' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_REGISTERED' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_REMAINDER' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ROUND' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SIGN' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SIN' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SIN_2X' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SQRT' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_SUBTRACT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_TANH' size='18' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_TEXTURE' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_TRUNC' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_WRAP' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_WRITE_COMBINED' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CARMA_ZEROS' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMMAND_FOREIGN_FLAGS' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMMAND_TEAM' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMMAND_TOP_LEVEL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMPLEX128' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_COMPLEX64' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CRYSTAL_AUTO' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CRYSTAL_SELF_CONSISTENT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_CRYSTAL_TAYLOR' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_TV_FLOAT16' size='14' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FLOAT32' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_FLOAT64' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_MAPPED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_PAGEABLE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_PINNED' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_PORTABLE' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_TO_DEVICE' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_HOST_WRITE_COMBINED' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INT16' size='13' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INT32' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INT64' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INTERPOLATE_CUBIC' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INTERPOLATE_LINEAR' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_INTERPOLATE_NEAREST' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ISA_AVX2' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ISA_AVX512' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_ISA_BASELINE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LEFT' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LINEARISATION_AFFINE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LINEARISATION_SECANT' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LINEARISATION_TANGENT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOG_DEBUG' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOG_INFO' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOG_WARNING' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOOP_GROUPS' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOOP_IMAGE' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOOP_ITEMS' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOOP_ROWS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_LOWER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_MODULE_BACKEND' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_MODULE_PLUGIN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OK' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTICS_PYRAMID' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTICS_SHACK_HARTMANN' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_ABOVE_MIN' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_BOOL' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_CHOICE' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_INPUT' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_INT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_INT32' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_LIST' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_OPTIONAL' size='18' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_OPTION_OUTPUT' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_TV_RECON_BFACTOR_AUTO' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_BFACTOR_RELION' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_BFACTOR_WARP' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_BLOB' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_COLUMN_INTEGER' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_COLUMN_NONE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_COLUMN_REAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_RECON_COLUMN_TEXT' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_TV_SCAN_EXCLUSIVE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SCAN_INCLUSIVE' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SORT_ASCENDING' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SORT_DESCENDING' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_AUTO' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_FOLDED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_PLAIN' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_SPECTRAL_SEPARABLE' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_STORAGE_DEVICE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_STORAGE_DEVICE_ZEROS' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_STORAGE_HOST' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_STORAGE_MAPPED' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_STORAGE_PINNED' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_TRANSPOSED' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT16' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT64' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UINT8' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_TV_UPPER' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_alloc_zeroed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_dense' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_expect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_expect_strided' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_files' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_is_dense' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_is_on' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_array_shape_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_backend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_backend_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_backend_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_library' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_routine' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_blas_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_block_fft' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_border' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_c32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_c64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_binary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_border' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_optics_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_transform' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_carma_unary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_check_range' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_chunk' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_command' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_command_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_tv_crystal_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_crystal_material' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_crystal_model' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_close' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_drain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_expect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_expect_builtin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_get_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_open_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_device_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_devices_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_distribution' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_download' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_tv_fail_later' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_tv_histogram' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_form' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_register' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_host_unregister' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_input_spacing' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_int32_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_int_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_interpolation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_c_locale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_check_input' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_advise' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_agree' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_begin_save' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_end_save' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_remove' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_verdict' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_checkpoint_wants_pause' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_command_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_fail_system' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_folder_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_images' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_images_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_images_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_images_read_stored' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_last_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_lines' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_lines_next' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_lines_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_lines_rewind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_map' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_map_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_mrc_stack_append' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_mrc_stack_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_mrc_stack_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_mrc_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_bits' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_element' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_field' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_field_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_is_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_read_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_recognise' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_want' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_npy_write_header' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_check_replaced' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_drop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_file' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_path' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_print' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_rest' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_temporary_path' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_output_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_outputs_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_outputs_commit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_outputs_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_outputs_make_durable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_outputs_retire' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_axis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_curve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_curves_plot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_disc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_disc_plot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_disc_plot_between' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_figures_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_figures_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_highlight' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_images' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_images_to_scale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_line_plot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_outlined_figure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_outlined_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_palette' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_place' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_plot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_round_figure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_round_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_section_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_section_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_sector' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_table_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_table_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_table_row' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_tick' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_warnings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_page_width' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_peek' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_search_in' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_search_near' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_add_digest' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_add_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_agree' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_match' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_settings_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_spider_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_block_is' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_column' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_fail_within' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_label' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_next_row' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_next_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_block' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_integer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_label' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_put_vector' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_read_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_read_whole' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_rewind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_star_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_commit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_digest' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_put' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_seek' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_settings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_state_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_ends_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_is' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_is_among' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_plain_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_starts_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_text_vector' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_whole_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_io_without_block' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_isa' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_job_control' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_job_ending' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_kernel_outline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_kernel_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_launch_written' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_linearisation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_log' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_log_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_matrix_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_query' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_trim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_usage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_memory_vtable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_module_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_module_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_named_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_native_stream_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_atmosphere_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_image_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_imager_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_layer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_loop_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_loop_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_mirror_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_pupil' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_residuals' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_screen_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_sensor_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_sensor_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_sensor_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_optics_telemetry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_option' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_option_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_option_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_output_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_plugin_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_pole_figure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_pole_projection' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_polycrystal_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_polycrystal_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_program' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_program_compile' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_program_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_real_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_batch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_bfactor_sign' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_block' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_column' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_column_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_ctf' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_images' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_maps_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_mask_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_optics' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_outcome' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_particle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_particles_api' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_post_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_post_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_refine_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_refined' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_row' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_set_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recon_set_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recording_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recording_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_recording_replay' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_reduce_axes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_tv_run_on_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scan_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_schema' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_schema_option' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_adopt' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_block_fft' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_end_on_failure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_event' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_fft' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_fft_between' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_format' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_half_spectrum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_like' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_on_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_open_all' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_open_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_reserve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_upload' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_scope_zeros' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_seconds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_set_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_setting' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_setting_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_shape_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_side' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_sort' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_sort_order' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_tv_storage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='abi_tv_task_join' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_task_start' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_task_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_taylor_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_taylor_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team_agree' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team_collect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team_dismiss' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team_share_warnings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_team_sum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_text_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_triangle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_upcoming' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_view_f64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_view_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_view_of_f64' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_warning' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_tv_warning_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='surface.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='832' id='type-id-2'>
      <subrange length='13' type-id='type-id-3' id='type-id-4'/>
    </array-type-def>
    <type-decl name='bool' size-in-bits='8' id='type-id-5'/>
    <type-decl name='char' size-in-bits='8' id='type-id-6'/>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='80' id='type-id-7'>
      <subrange length='10' type-id='type-id-3' id='type-id-8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='88' id='type-id-9'>
      <subrange length='11' type-id='type-id-3' id='type-id-10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='1024' id='type-id-11'>
      <subrange length='128' type-id='type-id-3' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='96' id='type-id-13'>
      <subrange length='12' type-id='type-id-3' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='104' id='type-id-15'>
      <subrange length='13' type-id='type-id-3' id='type-id-4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='112' id='type-id-16'>
      <subrange length='14' type-id='type-id-3' id='type-id-17'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='120' id='type-id-18'>
      <subrange length='15' type-id='type-id-3' id='type-id-19'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='128' id='type-id-20'>
      <subrange length='16' type-id='type-id-3' id='type-id-21'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='136' id='type-id-22'>
      <subrange length='17' type-id='type-id-3' id='type-id-23'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='144' id='type-id-24'>
      <subrange length='18' type-id='type-id-3' id='type-id-25'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='1536' id='type-id-26'>
      <subrange length='192' type-id='type-id-3' id='type-id-27'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='152' id='type-id-28'>
      <subrange length='19' type-id='type-id-3' id='type-id-29'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='8' id='type-id-30'>
      <subrange length='1' type-id='type-id-3' id='type-id-31'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='160' id='type-id-32'>
      <subrange length='20' type-id='type-id-3' id='type-id-33'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='168' id='type-id-34'>
      <subrange length='21' type-id='type-id-3' id='type-id-35'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='176' id='type-id-36'>
      <subrange length='22' type-id='type-id-3' id='type-id-37'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='184' id='type-id-38'>
      <subrange length='23' type-id='type-id-3' id='type-id-39'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='192' id='type-id-40'>
      <subrange length='24' type-id='type-id-3' id='type-id-41'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='200' id='type-id-42'>
      <subrange length='25' type-id='type-id-3' id='type-id-43'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='16' id='type-id-44'>
      <subrange length='2' type-id='type-id-3' id='type-id-45'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='256' id='type-id-46'>
      <subrange length='32' type-id='type-id-3' id='type-id-47'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='24' id='type-id-48'>
      <subrange length='3' type-id='type-id-3' id='type-id-49'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='32' id='type-id-50'>
      <subrange length='4' type-id='type-id-3' id='type-id-51'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='40' id='type-id-52'>
      <subrange length='5' type-id='type-id-3' id='type-id-53'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='48' id='type-id-54'>
      <subrange length='6' type-id='type-id-3' id='type-id-55'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='56' id='type-id-56'>
      <subrange length='7' type-id='type-id-3' id='type-id-57'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='64' id='type-id-58'>
      <subrange length='8' type-id='type-id-3' id='type-id-59'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-6' size-in-bits='72' id='type-id-60'>
      <subrange length='9' type-id='type-id-3' id='type-id-61'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-62' size-in-bits='832' id='type-id-63'>
      <subrange length='13' type-id='type-id-3' id='type-id-4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-64' size-in-bits='128' id='type-id-65'>
      <subrange length='2' type-id='type-id-3' id='type-id-45'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-66'/>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='131136' id='type-id-67'>
      <subrange length='2049' type-id='type-id-3' id='type-id-68'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='1280' id='type-id-69'>
      <subrange length='20' type-id='type-id-3' id='type-id-33'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='1600' id='type-id-70'>
      <subrange length='25' type-id='type-id-3' id='type-id-43'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='128' id='type-id-71'>
      <subrange length='2' type-id='type-id-3' id='type-id-45'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-66' size-in-bits='256' id='type-id-72'>
      <subrange length='2' type-id='type-id-3' id='type-id-45'/>
      <subrange length='2' type-id='type-id-3' id='type-id-45'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='2048' id='type-id-73'>
      <subrange length='32' type-id='type-id-3' id='type-id-47'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='192' id='type-id-74'>
      <subrange length='3' type-id='type-id-3' id='type-id-49'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='type-id-66' size-in-bits='576' id='type-id-75'>
      <subrange length='3' type-id='type-id-3' id='type-id-49'/>
      <subrange length='3' type-id='type-id-3' id='type-id-49'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-66' size-in-bits='384' id='type-id-76'>
      <subrange length='6' type-id='type-id-3' id='type-id-55'/>
    </array-type-def>
    <enum-decl name='tv_blas_routine' id='type-id-77'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_BLAS_GEMV' value='1'/>
      <enumerator name='TV_BLAS_SYMV' value='2'/>
      <enumerator name='TV_BLAS_GER' value='3'/>
      <enumerator name='TV_BLAS_GEMM' value='4'/>
      <enumerator name='TV_BLAS_SYMM' value='5'/>
      <enumerator name='TV_BLAS_SYRK' value='6'/>
    </enum-decl>
    <enum-decl name='tv_border' id='type-id-79'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_BORDER_CLAMP' value='0'/>
      <enumerator name='TV_BORDER_ZERO' value='1'/>
      <enumerator name='TV_BORDER_WRAP' value='2'/>
      <enumerator name='TV_BORDER_MIRROR' value='3'/>
    </enum-decl>
    <enum-decl name='tv_carma_binary' id='type-id-80'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_CARMA_ADD' value='1'/>
      <enumerator name='TV_CARMA_SUBTRACT' value='2'/>
      <enumerator name='TV_CARMA_MULTIPLY' value='3'/>
      <enumerator name='TV_CARMA_POLAR' value='4'/>
      <enumerator name='TV_CARMA_ADD_NORM' value='5'/>
      <enumerator name='TV_CARMA_DIVIDE' value='6'/>
      <enumerator name='TV_CARMA_MINIMUM' value='7'/>
      <enumerator name='TV_CARMA_MAXIMUM' value='8'/>
      <enumerator name='TV_CARMA_FLOOR_DIVIDE' value='9'/>
      <enumerator name='TV_CARMA_REMAINDER' value='10'/>
      <enumerator name='TV_CARMA_POW' value='11'/>
      <enumerator name='TV_CARMA_EQUAL' value='12'/>
      <enumerator name='TV_CARMA_NOT_EQUAL' value='13'/>
      <enumerator name='TV_CARMA_LESS' value='14'/>
      <enumerator name='TV_CARMA_LESS_EQUAL' value='15'/>
      <enumerator name='TV_CARMA_ATAN2' value='16'/>
      <enumerator name='TV_CARMA_HYPOT' value='17'/>
      <enumerator name='TV_CARMA_COPYSIGN' value='18'/>
      <enumerator name='TV_CARMA_BITWISE_AND' value='19'/>
      <enumerator name='TV_CARMA_BITWISE_OR' value='20'/>
      <enumerator name='TV_CARMA_BITWISE_XOR' value='21'/>
      <enumerator name='TV_CARMA_BITWISE_LEFT_SHIFT' value='22'/>
      <enumerator name='TV_CARMA_BITWISE_RIGHT_SHIFT' value='23'/>
    </enum-decl>
    <enum-decl name='tv_carma_border' id='type-id-81'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_CARMA_ZEROS' value='1'/>
      <enumerator name='TV_CARMA_WRAP' value='2'/>
    </enum-decl>
    <enum-decl name='tv_carma_memory' id='type-id-82'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_CARMA_DEVICE' value='0'/>
      <enumerator name='TV_CARMA_PAGEABLE' value='1'/>
      <enumerator name='TV_CARMA_PINNED' value='2'/>
      <enumerator name='TV_CARMA_MAPPED' value='3'/>
      <enumerator name='TV_CARMA_PORTABLE' value='4'/>
      <enumerator name='TV_CARMA_WRITE_COMBINED' value='5'/>
      <enumerator name='TV_CARMA_REGISTERED' value='6'/>
      <enumerator name='TV_CARMA_TEXTURE' value='7'/>
    </enum-decl>
    <enum-decl name='tv_carma_unary' id='type-id-83'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_CARMA_SIN_2X' value='1'/>
      <enumerator name='TV_CARMA_CONJUGATE' value='2'/>
      <enumerator name='TV_CARMA_ABS' value='3'/>
      <enumerator name='TV_CARMA_NEGATIVE' value='4'/>
      <enumerator name='TV_CARMA_SIGN' value='5'/>
      <enumerator name='TV_CARMA_FLOOR' value='6'/>
      <enumerator name='TV_CARMA_CEIL' value='7'/>
      <enumerator name='TV_CARMA_TRUNC' value='8'/>
      <enumerator name='TV_CARMA_ROUND' value='9'/>
      <enumerator name='TV_CARMA_SQRT' value='10'/>
      <enumerator name='TV_CARMA_EXP' value='11'/>
      <enumerator name='TV_CARMA_LOG' value='12'/>
      <enumerator name='TV_CARMA_LOG1P' value='13'/>
      <enumerator name='TV_CARMA_SIN' value='14'/>
      <enumerator name='TV_CARMA_COS' value='15'/>
      <enumerator name='TV_CARMA_TANH' value='16'/>
      <enumerator name='TV_CARMA_ACOS' value='17'/>
    </enum-decl>
    <enum-decl name='tv_copy_direction' id='type-id-84'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_HOST_TO_DEVICE' value='1'/>
      <enumerator name='TV_DEVICE_TO_HOST' value='2'/>
      <enumerator name='TV_DEVICE_TO_DEVICE' value='3'/>
    </enum-decl>
    <enum-decl name='tv_crystal_model' id='type-id-85'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_CRYSTAL_AUTO' value='0'/>
      <enumerator name='TV_CRYSTAL_TAYLOR' value='1'/>
      <enumerator name='TV_CRYSTAL_SELF_CONSISTENT' value='2'/>
    </enum-decl>
    <enum-decl name='tv_distribution' id='type-id-86'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_RANDOM_BITS' value='1'/>
      <enumerator name='TV_RANDOM_UNIFORM' value='2'/>
      <enumerator name='TV_RANDOM_NORMAL' value='3'/>
      <enumerator name='TV_RANDOM_POISSON' value='4'/>
    </enum-decl>
    <enum-decl name='tv_dtype' id='type-id-87'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_FLOAT32' value='1'/>
      <enumerator name='TV_FLOAT64' value='2'/>
      <enumerator name='TV_COMPLEX64' value='3'/>
      <enumerator name='TV_COMPLEX128' value='4'/>
      <enumerator name='TV_INT32' value='5'/>
      <enumerator name='TV_UINT32' value='6'/>
      <enumerator name='TV_UINT16' value='7'/>
      <enumerator name='TV_INT64' value='8'/>
      <enumerator name='TV_UINT64' value='9'/>
      <enumerator name='TV_UINT8' value='10'/>
      <enumerator name='TV_INT16' value='11'/>
      <enumerator name='TV_FLOAT16' value='12'/>
    </enum-decl>
    <enum-decl name='tv_family' id='type-id-88'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_FAMILY_HOST' value='1'/>
      <enumerator name='TV_FAMILY_GPU' value='2'/>
    </enum-decl>
    <enum-decl name='tv_fft_direction' id='type-id-89'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_FFT_FORWARD' value='-1'/>
      <enumerator name='TV_FFT_INVERSE' value='1'/>
    </enum-decl>
    <enum-decl name='tv_fft_kind' id='type-id-90'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_FFT_C2C' value='1'/>
      <enumerator name='TV_FFT_R2C' value='2'/>
      <enumerator name='TV_FFT_C2R' value='3'/>
    </enum-decl>
    <enum-decl name='tv_host_kind' id='type-id-91'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_HOST_PAGEABLE' value='0'/>
      <enumerator name='TV_HOST_PINNED' value='1'/>
      <enumerator name='TV_HOST_MAPPED' value='2'/>
      <enumerator name='TV_HOST_PORTABLE' value='3'/>
      <enumerator name='TV_HOST_WRITE_COMBINED' value='4'/>
    </enum-decl>
    <enum-decl name='tv_interpolation' id='type-id-92'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_INTERPOLATE_LINEAR' value='0'/>
      <enumerator name='TV_INTERPOLATE_NEAREST' value='1'/>
      <enumerator name='TV_INTERPOLATE_CUBIC' value='2'/>
    </enum-decl>
    <enum-decl name='tv_io_page_palette' id='type-id-93'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_IO_PAGE_GREY' value='0'/>
      <enumerator name='TV_IO_PAGE_COLOUR' value='1'/>
    </enum-decl>
    <enum-decl name='tv_io_page_width' id='type-id-94'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_IO_PAGE_FULL_WIDTH' value='0'/>
      <enumerator name='TV_IO_PAGE_HALF_WIDTH' value='1'/>
    </enum-decl>
    <enum-decl name='tv_isa' id='type-id-95'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_ISA_BASELINE' value='0'/>
      <enumerator name='TV_ISA_AVX2' value='1'/>
      <enumerator name='TV_ISA_AVX512' value='2'/>
    </enum-decl>
    <enum-decl name='tv_linearisation' id='type-id-96'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_LINEARISATION_AFFINE' value='0'/>
      <enumerator name='TV_LINEARISATION_SECANT' value='1'/>
      <enumerator name='TV_LINEARISATION_TANGENT' value='2'/>
    </enum-decl>
    <enum-decl name='tv_log_level' id='type-id-97'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_LOG_WARNING' value='1'/>
      <enumerator name='TV_LOG_INFO' value='2'/>
      <enumerator name='TV_LOG_DEBUG' value='3'/>
    </enum-decl>
    <enum-decl name='tv_loop' id='type-id-98'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_LOOP_ITEMS' value='1'/>
      <enumerator name='TV_LOOP_ROWS' value='2'/>
      <enumerator name='TV_LOOP_GROUPS' value='4'/>
      <enumerator name='TV_LOOP_IMAGE' value='8'/>
    </enum-decl>
    <enum-decl name='tv_matrix_op' id='type-id-99'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_AS_IS' value='0'/>
      <enumerator name='TV_TRANSPOSED' value='1'/>
      <enumerator name='TV_ADJOINT' value='2'/>
    </enum-decl>
    <enum-decl name='tv_module_kind' id='type-id-100'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_MODULE_BACKEND' value='1'/>
      <enumerator name='TV_MODULE_PLUGIN' value='2'/>
    </enum-decl>
    <enum-decl name='tv_optics_sensor_kind' id='type-id-101'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_OPTICS_SHACK_HARTMANN' value='0'/>
      <enumerator name='TV_OPTICS_PYRAMID' value='1'/>
    </enum-decl>
    <enum-decl name='tv_option_type' id='type-id-102'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_OPTION_BOOL' value='1'/>
      <enumerator name='TV_OPTION_INT' value='2'/>
      <enumerator name='TV_OPTION_REAL' value='3'/>
      <enumerator name='TV_OPTION_TEXT' value='4'/>
      <enumerator name='TV_OPTION_PATH' value='5'/>
      <enumerator name='TV_OPTION_CHOICE' value='6'/>
      <enumerator name='TV_OPTION_REFUSED' value='7'/>
      <enumerator name='TV_OPTION_INT32' value='8'/>
      <enumerator name='TV_OPTION_INPUT' value='9'/>
      <enumerator name='TV_OPTION_OUTPUT' value='10'/>
    </enum-decl>
    <enum-decl name='tv_pole_projection' id='type-id-103'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_POLE_EQUAL_AREA' value='0'/>
      <enumerator name='TV_POLE_STEREOGRAPHIC' value='1'/>
    </enum-decl>
    <enum-decl name='tv_recon_bfactor_sign' id='type-id-104'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_RECON_BFACTOR_AUTO' value='0'/>
      <enumerator name='TV_RECON_BFACTOR_RELION' value='1'/>
      <enumerator name='TV_RECON_BFACTOR_WARP' value='2'/>
    </enum-decl>
    <enum-decl name='tv_recon_column_kind' id='type-id-105'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_RECON_COLUMN_NONE' value='0'/>
      <enumerator name='TV_RECON_COLUMN_INTEGER' value='1'/>
      <enumerator name='TV_RECON_COLUMN_REAL' value='2'/>
      <enumerator name='TV_RECON_COLUMN_TEXT' value='3'/>
    </enum-decl>
    <enum-decl name='tv_recon_ctf' id='type-id-106'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_RECON_CTF_NONE' value='0'/>
      <enumerator name='TV_RECON_CTF_FULL' value='1'/>
      <enumerator name='TV_RECON_CTF_PHASE_FLIPPED' value='2'/>
      <enumerator name='TV_RECON_CTF_FLIP_ONLY' value='3'/>
    </enum-decl>
    <enum-decl name='tv_recon_method' id='type-id-107'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_RECON_TRILINEAR' value='0'/>
      <enumerator name='TV_RECON_BLOB' value='1'/>
    </enum-decl>
    <enum-decl name='tv_reduction' id='type-id-108'>
      <underlying-type type-id='type-id-78'/>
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
    <enum-decl name='tv_scan_kind' id='type-id-109'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_SCAN_INCLUSIVE' value='1'/>
      <enumerator name='TV_SCAN_EXCLUSIVE' value='2'/>
    </enum-decl>
    <enum-decl name='tv_side' id='type-id-110'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_LEFT' value='1'/>
      <enumerator name='TV_RIGHT' value='2'/>
    </enum-decl>
    <enum-decl name='tv_sort_order' id='type-id-111'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_SORT_ASCENDING' value='1'/>
      <enumerator name='TV_SORT_DESCENDING' value='2'/>
    </enum-decl>
    <enum-decl name='tv_spectral_method' id='type-id-112'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_SPECTRAL_AUTO' value='0'/>
      <enumerator name='TV_SPECTRAL_PLAIN' value='1'/>
      <enumerator name='TV_SPECTRAL_FOLDED' value='2'/>
      <enumerator name='TV_SPECTRAL_SEPARABLE' value='3'/>
    </enum-decl>
    <enum-decl name='tv_status' id='type-id-113'>
      <underlying-type type-id='type-id-78'/>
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
    <enum-decl name='tv_storage' id='type-id-114'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_STORAGE_HOST' value='1'/>
      <enumerator name='TV_STORAGE_DEVICE' value='2'/>
      <enumerator name='TV_STORAGE_DEVICE_ZEROS' value='3'/>
      <enumerator name='TV_STORAGE_PINNED' value='4'/>
      <enumerator name='TV_STORAGE_MAPPED' value='5'/>
    </enum-decl>
    <enum-decl name='tv_triangle' id='type-id-115'>
      <underlying-type type-id='type-id-78'/>
      <enumerator name='TV_UPPER' value='1'/>
      <enumerator name='TV_LOWER' value='2'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='type-id-116'/>
    <array-type-def dimensions='1' type-id='type-id-116' size-in-bits='128' id='type-id-117'>
      <subrange length='4' type-id='type-id-3' id='type-id-51'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='type-id-118'/>
    <array-type-def dimensions='1' type-id='type-id-119' size-in-bits='96' id='type-id-120'>
      <subrange length='3' type-id='type-id-3' id='type-id-49'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-119' size-in-bits='192' id='type-id-121'>
      <subrange length='6' type-id='type-id-3' id='type-id-55'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='type-id-122'/>
    <type-decl name='signed char' size-in-bits='8' id='type-id-123'/>
    <class-decl name='_IO_FILE' size-in-bits='1728' is-struct='yes' visibility='default' id='type-id-124'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='_flags' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='_IO_read_ptr' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='_IO_read_end' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='_IO_read_base' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='_IO_write_base' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='_IO_write_ptr' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='_IO_write_end' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='_IO_buf_base' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='_IO_buf_end' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='_IO_save_base' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='_IO_backup_base' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='_IO_save_end' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='_markers' type-id='type-id-126' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='_chain' type-id='type-id-127' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='_fileno' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='_flags2' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='_old_offset' type-id='type-id-128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='_cur_column' type-id='type-id-129' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1040'>
        <var-decl name='_vtable_offset' type-id='type-id-123' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1048'>
        <var-decl name='_shortbuf' type-id='type-id-30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='_lock' type-id='type-id-130' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='_offset' type-id='type-id-131' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='_codecvt' type-id='type-id-132' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='_wide_data' type-id='type-id-133' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='_freeres_list' type-id='type-id-127' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='_freeres_buf' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='__pad5' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='_mode' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1568'>
        <var-decl name='_unused2' type-id='type-id-32' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__locale_struct' size-in-bits='1856' is-struct='yes' visibility='default' id='type-id-136'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__locales' type-id='type-id-2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='__ctype_b' type-id='type-id-137' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='__ctype_tolower' type-id='type-id-138' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='__ctype_toupper' type-id='type-id-138' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='__names' type-id='type-id-63' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_argument' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-139'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_array' size-in-bits='1216' is-struct='yes' visibility='default' id='type-id-140'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='device' type-id='type-id-141' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='dtype' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shape' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='strides' type-id='type-id-143' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_array_files' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-144'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='read' type-id='type-id-145' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='open' type-id='type-id-146' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='write' type-id='type-id-147' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_backend' size-in-bits='1024' is-struct='yes' visibility='default' id='type-id-148'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='abi_major' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='summary' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='auto_rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='settings' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='programs' type-id='type-id-151' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='device' type-id='type-id-152' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='memory' type-id='type-id-153' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stream' type-id='type-id-154' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='kernel' type-id='type-id-155' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='fft' type-id='type-id-156' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='rng' type-id='type-id-157' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='reduce' type-id='type-id-158' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='blas' type-id='type-id-159' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='family' type-id='type-id-160' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_blas_call' size-in-bits='1152' is-struct='yes' visibility='default' id='type-id-161'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='routine' type-id='type-id-162' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dtype' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='op_a' type-id='type-id-163' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='op_b' type-id='type-id-163' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='triangle' type-id='type-id-164' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='side' type-id='type-id-165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='m' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='n' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='k' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='a' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='b' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='c' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='a_stride' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='b_stride' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='c_stride' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='alpha' type-id='type-id-167' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='beta' type-id='type-id-167' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_blas_vtable' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-168'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='library' type-id='type-id-169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='run' type-id='type-id-170' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_block_fft' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-171'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='length' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='lanes' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='block_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='slots' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='run' type-id='type-id-173' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='state' type-id='type-id-134' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_c32' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-174'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='re' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='im' type-id='type-id-116' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_c64' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-175'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='re' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='im' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_call' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-176'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='arguments' type-id='type-id-177' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='argument_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='arrays' type-id='type-id-178' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='array_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='scope' type-id='type-id-179' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='files' type-id='type-id-180' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_carma_api' size-in-bits='3584' is-struct='yes' visibility='default' id='type-id-181'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='optics' type-id='type-id-182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='create' type-id='type-id-183' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='clone' type-id='type-id-184' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='pin' type-id='type-id-185' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='resize' type-id='type-id-186' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='destroy' type-id='type-id-187' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='view' type-id='type-id-188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='memory' type-id='type-id-189' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='slice' type-id='type-id-190' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='select' type-id='type-id-191' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='swap_axes' type-id='type-id-192' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='reshape' type-id='type-id-193' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='describe' type-id='type-id-194' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='copy' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='copy_and_wait' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='get_block' type-id='type-id-196' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='put_block' type-id='type-id-196' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='get' type-id='type-id-197' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='fill' type-id='type-id-198' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='spread' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='unary' type-id='type-id-199' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='binary' type-id='type-id-200' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='offset' type-id='type-id-201' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='scale' type-id='type-id-201' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='axpby' type-id='type-id-202' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='clip' type-id='type-id-203' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='swap' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='rotate' type-id='type-id-203' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='gather' type-id='type-id-204' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='transpose' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='mirror' type-id='type-id-205' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='window' type-id='type-id-206' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='extract' type-id='type-id-207' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='fftshift' type-id='type-id-208' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='bin' type-id='type-id-195' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='sample' type-id='type-id-209' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='affine' type-id='type-id-204' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='gemv' type-id='type-id-210' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='symv' type-id='type-id-211' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2560'>
        <var-decl name='ger' type-id='type-id-212' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='gemm' type-id='type-id-213' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='symm' type-id='type-id-214' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2752'>
        <var-decl name='syrk' type-id='type-id-215' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2816'>
        <var-decl name='geam' type-id='type-id-216' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2880'>
        <var-decl name='dgmm' type-id='type-id-217' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2944'>
        <var-decl name='fft_cache_create' type-id='type-id-218' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3008'>
        <var-decl name='fft_cache_destroy' type-id='type-id-219' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3072'>
        <var-decl name='fft_cache_clear' type-id='type-id-219' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3136'>
        <var-decl name='fft_cache_usage' type-id='type-id-220' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3200'>
        <var-decl name='fft' type-id='type-id-221' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3264'>
        <var-decl name='fft_work_size' type-id='type-id-222' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3328'>
        <var-decl name='warp' type-id='type-id-223' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3392'>
        <var-decl name='to_polar' type-id='type-id-224' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3456'>
        <var-decl name='peaks' type-id='type-id-225' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3520'>
        <var-decl name='copy_where' type-id='type-id-204' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_carma_optics_api' size-in-bits='2432' is-struct='yes' visibility='default' id='type-id-226'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='structure_function' type-id='type-id-227' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='circular_pupil' type-id='type-id-228' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='screens_create' type-id='type-id-229' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='screens_draw' type-id='type-id-230' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='screens_destroy' type-id='type-id-231' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ribbon_create' type-id='type-id-232' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='ribbon_extend' type-id='type-id-233' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='ribbon_destroy' type-id='type-id-234' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='atmosphere_create' type-id='type-id-235' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='atmosphere_sample' type-id='type-id-236' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='atmosphere_step' type-id='type-id-237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='atmosphere_reset' type-id='type-id-237' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='atmosphere_destroy' type-id='type-id-238' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='imager_create' type-id='type-id-239' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='imager_expose' type-id='type-id-240' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='imager_read' type-id='type-id-241' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='imager_reset' type-id='type-id-242' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='imager_destroy' type-id='type-id-243' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='sensor_create' type-id='type-id-244' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='sensor_describe' type-id='type-id-245' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='sensor_measure' type-id='type-id-246' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='sensor_destroy' type-id='type-id-247' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='mirror_create' type-id='type-id-248' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='mirror_actuators' type-id='type-id-249' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='mirror_apply' type-id='type-id-250' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='mirror_destroy' type-id='type-id-251' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='loop_create' type-id='type-id-252' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='loop_step' type-id='type-id-253' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='loop_describe' type-id='type-id-254' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='loop_history' type-id='type-id-255' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='loop_snapshot' type-id='type-id-256' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='loop_reset' type-id='type-id-257' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='loop_destroy' type-id='type-id-258' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='loop_residuals' type-id='type-id-259' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='atmosphere_sample_cone' type-id='type-id-260' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='loop_record' type-id='type-id-261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='loop_analyse' type-id='type-id-262' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_carma_transform' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-263'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='direction' type-id='type-id-264' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='flags' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='mask_before' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='mask_after' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='scale' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_chunk' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-265'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='row_begin' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row_end' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='begin' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='worker' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_command' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-266'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='summary' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='description' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='schema' type-id='type-id-150' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='run' type-id='type-id-267' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='compute' type-id='type-id-268' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='other_names' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='job_control' type-id='type-id-270' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_context_options' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-271'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='config_path' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user_data' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='log' type-id='type-id-272' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='progress' type-id='type-id-273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='cancel' type-id='type-id-274' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='report' type-id='type-id-275' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='team' type-id='type-id-276' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_crystal' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-277'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='orientation' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='resistance_mpa' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='weight' type-id='type-id-116' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_crystal_load' size-in-bits='1280' is-struct='yes' visibility='default' id='type-id-278'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gradient' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='stress_mpa' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='angle_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_crystal_material' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-279'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rate_sensitivity' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reference_rate_per_s' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='hardening_mpa' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='saturation_mpa' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='hardening_exponent' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='resistance_mpa' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_device_info' size-in-bits='2240' is-struct='yes' visibility='default' id='type-id-280'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='backend' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='name' type-id='type-id-11' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='architecture' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='index' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1632'>
        <var-decl name='family' type-id='type-id-160' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='compute_units' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1696'>
        <var-decl name='subgroup_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='max_group_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='shared_memory_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='max_grid' type-id='type-id-281' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='memory_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='dlpack_type' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='unit_shared_memory_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_device_vtable' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-282'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-283' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='open' type-id='type-id-284' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='close' type-id='type-id-285' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_extent' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-286'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rows' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='columns' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='counts_groups' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='counts_items' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_fact' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-287'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='key' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='number' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='unit' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_fft_layout' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-288'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='type-id-289' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='precision' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flags' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='lengths' type-id='type-id-281' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='batch' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_fft_vtable' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-290'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='create' type-id='type-id-291' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='destroy' type-id='type-id-292' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='execute' type-id='type-id-293' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='work_size' type-id='type-id-294' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='block_fft' type-id='type-id-295' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_host_form' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-296'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='begin' type-id='type-id-297' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='end' type-id='type-id-297' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_host_kernel' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-298'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='args_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='run' type-id='type-id-299' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_int32_list' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-300'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_int_list' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-301'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-302' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_checkpoint' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-303'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='context' type-id='type-id-304' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_checkpoint_options' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-305'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='interval_seconds' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_checkpoint_verdict' size-in-bits='16' is-struct='yes' visibility='default' id='type-id-306'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='work_left' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='save' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_images' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-307'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nx' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ny' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='file' type-id='type-id-308' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='dtype' type-id='type-id-142' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_lines' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-309'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='number' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='unended' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='file_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_map' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-310'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='nx' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='ny' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='nz' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='voxels' type-id='type-id-311' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_npy' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-312'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shape' type-id='type-id-143' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_npy_field' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-313'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='item_bytes' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='items' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='loaded' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_axis' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-314'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='label' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='min' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ticks' type-id='type-id-315' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='tick_count' type-id='type-id-135' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_curve' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-316'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-317' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_disc' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-318'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sectors' type-id='type-id-319' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sector_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='circles' type-id='type-id-315' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='circle_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='unit' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_image' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-320'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='caption' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pixels' type-id='type-id-321' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='width' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='height' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_outlined_image' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-322'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='type-id-323' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='outline' type-id='type-id-324' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='labels' type-id='type-id-324' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='outline_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='label_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='unit' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_place' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-325'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='label' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_plot' size-in-bits='960' is-struct='yes' visibility='default' id='type-id-326'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x_axis' type-id='type-id-327' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='y_axis' type-id='type-id-327' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='x' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='y' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='level' type-id='type-id-315' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='mark' type-id='type-id-315' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_round_image' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-328'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='type-id-323' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='x_label' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='y_label' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='unit' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='description' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_sector' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-329'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='inner_radius' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='outer_radius' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='begin_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='value' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_page_tick' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-330'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='at' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='label' type-id='type-id-40' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_star' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-331'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lines' type-id='type-id-332' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='block' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='table_line' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='columns' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='is_loop' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_io_text' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-333'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='type-id-135' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_job_control' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-334'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flag' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='help' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='success' type-id='type-id-335' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='failure' type-id='type-id-335' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='aborted' type-id='type-id-335' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='abort_request' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_job_ending' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-336'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='file' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='exit_code' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_kernel_outline' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-337'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='host_loops' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='gpu_loops' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='view' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shape_offset' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reads' type-id='type-id-269' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_kernel_vtable' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-338'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='load' type-id='type-id-339' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unload' type-id='type-id-340' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='find' type-id='type-id-341' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='launch' type-id='type-id-342' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='compile' type-id='type-id-343' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='prepare' type-id='type-id-339' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='check_cache' type-id='type-id-344' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_memory_usage' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-345'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='total_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='free_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocated_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cached_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_memory_vtable' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-346'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='alloc' type-id='type-id-347' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='free' type-id='type-id-292' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='host_alloc' type-id='type-id-348' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='host_free' type-id='type-id-349' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='host_register' type-id='type-id-350' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host_unregister' type-id='type-id-340' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='copy_2d' type-id='type-id-351' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='set_bytes' type-id='type-id-352' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='query' type-id='type-id-353' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='trim' type-id='type-id-354' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_named_array' size-in-bits='1408' is-struct='yes' visibility='default' id='type-id-355'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='array' type-id='type-id-356' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='spacing' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_analysis' size-in-bits='6848' is-struct='yes' visibility='default' id='type-id-357'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='fitting_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='servo_lag_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='noise_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='aliasing_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='anisoplanatism_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='cone_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='residual_nm' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='turbulence_nm' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='frequencies' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='frequency_hz' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='rejection' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4736'>
        <var-decl name='expected_rejection' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6784'>
        <var-decl name='correlation_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_atmosphere_options' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-358'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='r0_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='outer_scale_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='layers' type-id='type-id-359' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='layer_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='frame_s' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='field_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='seed' type-id='type-id-360' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_frame' size-in-bits='96' is-struct='yes' visibility='default' id='type-id-361'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='short_strehl' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='long_strehl' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='residual_nm' type-id='type-id-116' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_image_info' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-362'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='frames' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='strehl' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='on_axis_strehl' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='fwhm_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_imager_options' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-363'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wavelength_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='size' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_layer' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-364'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='share' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speed_m_s' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='direction_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='height_m' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_loop_info' size-in-bits='832' is-struct='yes' visibility='default' id='type-id-365'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actuators' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='modes' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sensor' type-id='type-id-366' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='imager' type-id='type-id-367' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='interaction' type-id='type-id-321' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='settling_frames' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='optical_gain' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='is_modal' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='slopes' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='basis_modes' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='gains' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='optical_gains' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='basis' type-id='type-id-321' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_loop_options' size-in-bits='1600' is-struct='yes' visibility='default' id='type-id-368'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pupil' type-id='type-id-369' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='atmosphere' type-id='type-id-370' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sensor' type-id='type-id-371' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='imager' type-id='type-id-372' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='aberration' type-id='type-id-321' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='coupling' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='push_um' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='condition' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='gain' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='delay' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='settling_frames' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='target_arcsec' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='launches_each_kernel' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='delay_fraction' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='leak' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='modes' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='modal_gain_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='modal_gains' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='optimising_frames' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='ignores_optical_gains' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='tilt_sensor' type-id='type-id-371' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='tilt_star_arcsec' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='calibrated' type-id='type-id-373' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='spectrum_frames' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_mirror_options' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-374'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='actuators' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='coupling' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_pupil' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-375'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='amplitude' type-id='type-id-321' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_residuals' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-376'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='closed_loop_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='open_loop_nm' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_screen_options' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-377'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='r0_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='outer_scale_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='seed' type-id='type-id-360' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_sensor_info' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-378'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cells' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='detector_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='transform_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='photons_per_full_cell' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='places' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='subaperture_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='modulation_points' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='separation' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='elongation_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_sensor_options' size-in-bits='1280' is-struct='yes' visibility='default' id='type-id-379'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='subapertures' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='pixels' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='transform_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='photon_noise' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='wavelength_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='min_lit_fraction' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='photons_m2' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='read_noise' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='threshold' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='seed' type-id='type-id-360' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='sky_photons_m2' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='kind' type-id='type-id-380' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='modulation_points' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='modulation' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='separation' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='field_stop_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='laser_height_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='laser_thickness_m' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='laser_spot_arcsec' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='laser_launch_m' type-id='type-id-71' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_optics_telemetry' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-381'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='slopes' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='modes' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='commands' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='residual_modes' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='turbulence_modes' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='residuals' type-id='type-id-311' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_option' size-in-bits='896' is-struct='yes' visibility='default' id='type-id-382'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='help' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='type' type-id='type-id-383' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='flags' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='default_value' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='min' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='choices' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='unit' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='letter' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='field' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='field_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='dtype' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='like' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_option_list' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-384'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_plugin' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-385'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='abi_major' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='summary' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='commands' type-id='type-id-386' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='programs' type-id='type-id-151' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='api' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='api_version' type-id='type-id-149' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_pole_figure' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-387'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='family' type-id='type-id-120' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bins' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='projection' type-id='type-id-388' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='axial_ratio' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_polycrystal_options' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-389'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='crystals' type-id='type-id-390' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='phases' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='materials' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='model' type-id='type-id-391' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='linearisation' type-id='type-id-392' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='effective_exponent' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='grain_shape' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='team' type-id='type-id-276' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_polycrystal_result' size-in-bits='7616' is-struct='yes' visibility='default' id='type-id-393'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stress_mpa' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='stretching' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='resistance_mpa' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='taylor_factor' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='activity' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3392'>
        <var-decl name='twinned' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5440'>
        <var-decl name='turned' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7488'>
        <var-decl name='mode_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7552'>
        <var-decl name='passes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_program' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-394'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='group_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='exact' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='files' type-id='type-id-395' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='file_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='definitions' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host_forms' type-id='type-id-396' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='host_form_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='outlines' type-id='type-id-397' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_real_list' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-398'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_api' size-in-bits='1344' is-struct='yes' visibility='default' id='type-id-399'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='estimate' type-id='type-id-400' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='create' type-id='type-id-401' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='destroy' type-id='type-id-402' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='add_optics' type-id='type-id-403' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='insert' type-id='type-id-404' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='flush' type-id='type-id-405' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='bad_image' type-id='type-id-406' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='finish' type-id='type-id-407' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fsc' type-id='type-id-408' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='projector_create' type-id='type-id-409' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='projector_destroy' type-id='type-id-410' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='project' type-id='type-id-411' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='sum_voxels' type-id='type-id-406' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_sum' type-id='type-id-412' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='add_to_sum' type-id='type-id-413' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='sum_over_team' type-id='type-id-414' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='finish_undamped' type-id='type-id-407' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='reset' type-id='type-id-405' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='particles' type-id='type-id-415' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='maps' type-id='type-id-416' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_batch' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-417'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='images' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='particles' type-id='type-id-418' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='particle_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='ctf' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='modulators' type-id='type-id-64' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_block' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-419'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='row_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='column_count' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_column' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-420'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='label' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='type-id-421' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='values' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='offsets' type-id='type-id-422' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_direction' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-423'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tilt_deg' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rot_deg' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='resolution_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_images' size-in-bits='1472' is-struct='yes' visibility='default' id='type-id-424'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixels' type-id='type-id-356' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='left_out' type-id='type-id-425' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_maps_api' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-426'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mask' type-id='type-id-427' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='postprocess' type-id='type-id-428' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='local_resolution' type-id='type-id-429' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='postprocess_bytes' type-id='type-id-430' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_mask_options' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-431'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='lowpass_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='threshold' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='extend_voxels' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='edge_voxels' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='invert' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_memory' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-432'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='device_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grid_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='slab_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='host_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='device_free_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host_free_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_optics' size-in-bits='3904' is-struct='yes' visibility='default' id='type-id-433'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='box' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='voltage_kv' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='spherical_aberration_mm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='amplitude_contrast' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='beam_tilt_mrad' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='magnification' type-id='type-id-72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='odd_zernike' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='even_zernike' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3648'>
        <var-decl name='gain' type-id='type-id-321' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3712'>
        <var-decl name='gain_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3776'>
        <var-decl name='gain_step_per_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3840'>
        <var-decl name='ctf_premultiplied' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_options' size-in-bits='1408' is-struct='yes' visibility='default' id='type-id-434'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='box' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='padding' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_resolution_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sum_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='method' type-id='type-id-435' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ctf' type-id='type-id-436' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='ctf_intact_first_peak' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='symmetry' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='helical_units' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='helical_twist_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='helical_rise_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='weight_iterations' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='fsc' type-id='type-id-317' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='fsc_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='ewald' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='904'>
        <var-decl name='ewald_reverse_curvature' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='912'>
        <var-decl name='ewald_skip_mask' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='920'>
        <var-decl name='ewald_skip_weighting' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='ewald_mask_diameter_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='ewald_mask_edge_pixels' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='blob_radius' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='blob_alpha' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='blob_order' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='min_ctf' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='memory_budget_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_outcome' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-437'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='blank_images' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='outlying_images' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='gold_standard' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_particle' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-438'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rot_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tilt_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='psi_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin_angstrom' type-id='type-id-71' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='defocus_u_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='defocus_v_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='defocus_angle_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='phase_shift_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='ctf_bfactor' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='ctf_scale' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='weight' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='image_scale' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='optics' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='sum' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_particles_api' size-in-bits='1472' is-struct='yes' visibility='default' id='type-id-439'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='open' type-id='type-id-440' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='close' type-id='type-id-441' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='describe' type-id='type-id-442' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='get_options' type-id='type-id-443' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='get_particles' type-id='type-id-444' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='get_rows' type-id='type-id-445' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='get_optics' type-id='type-id-446' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='stack_path' type-id='type-id-447' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reader_create' type-id='type-id-448' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='reader_destroy' type-id='type-id-449' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='reader_start' type-id='type-id-450' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='reader_next' type-id='type-id-451' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='reconstruct' type-id='type-id-452' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='table_read' type-id='type-id-453' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='table_close' type-id='type-id-454' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='table_block' type-id='type-id-455' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='table_get_column' type-id='type-id-456' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='table_set_column' type-id='type-id-457' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='table_select' type-id='type-id-458' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='table_write' type-id='type-id-459' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='open_table' type-id='type-id-460' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='refine' type-id='type-id-461' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_post_options' size-in-bits='1536' is-struct='yes' visibility='default' id='type-id-462'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='halves' type-id='type-id-65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='last_shell' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='symmetry_order' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='mask' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='make_mask' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='456'>
        <var-decl name='force_mask' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='randomise_at_fsc' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='randomise_at_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='seed' type-id='type-id-360' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='mtf' type-id='type-id-321' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='mtf_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='mtf_step_per_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='skip_fsc_weighting' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='bfactor' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='fit_from_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='fit_to_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='lowpass_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='local_step_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='local_radius_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='local_edge_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='local_randomise_at_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='local_coarsest_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_post_result' size-in-bits='1060224' is-struct='yes' visibility='default' id='type-id-463'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='slices' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fsc' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='131264'>
        <var-decl name='corrected' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='131328'>
        <var-decl name='resolution_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='131392'>
        <var-decl name='unmasked' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='262528'>
        <var-decl name='masked' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='393664'>
        <var-decl name='randomised' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='524800'>
        <var-decl name='first_random_shell' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='524864'>
        <var-decl name='mask_fraction' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='524928'>
        <var-decl name='mask_too_tight' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='524992'>
        <var-decl name='made_mask' type-id='type-id-464' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='525440'>
        <var-decl name='original' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='656576'>
        <var-decl name='mtf_corrected' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='787712'>
        <var-decl name='weighted' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='918848'>
        <var-decl name='sharpened' type-id='type-id-67' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1049984'>
        <var-decl name='bfactor' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1050048'>
        <var-decl name='first_fitted_shell' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1050112'>
        <var-decl name='fitted_shells' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1050176'>
        <var-decl name='fit_intercept' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1050240'>
        <var-decl name='fit_correlation' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1050304'>
        <var-decl name='directions' type-id='type-id-465' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_refine_options' size-in-bits='1536' is-struct='yes' visibility='default' id='type-id-466'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='references' type-id='type-id-65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reference_pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='initial_lowpass_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='diameter_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='mask' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='auto_mask' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='456'>
        <var-decl name='mask_fsc' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='symmetry' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='particles' type-id='type-id-418' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='particle_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='local_view_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='local_in_plane_deg' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='relaxed_symmetry' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='shift_range_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='contrast_groups' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='fit_contrast' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1032'>
        <var-decl name='fit_noise_level' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1040'>
        <var-decl name='ctf_intact_first_peak' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='join_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='alignment_limit_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='signal_factor' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='padding' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='max_iterations' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='seed' type-id='type-id-467' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='memory_budget_bytes' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_refined' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-468'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='map' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='half_maps' type-id='type-id-65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='particles' type-id='type-id-469' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='particle_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='fsc' type-id='type-id-470' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='iterations' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='converged' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='488'>
        <var-decl name='found_nothing' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='resolution_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='left_out' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_row' size-in-bits='160' is-struct='yes' visibility='default' id='type-id-471'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='stack' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='image' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='box' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='half' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='class_number' type-id='type-id-119' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_run' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-472'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='options' type-id='type-id-473' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='particles' type-id='type-id-418' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='particle_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rows' type-id='type-id-422' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='row_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='map' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='half_map_1' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='half_map_2' type-id='type-id-64' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_set_info' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-474'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='optics_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='stack_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='has_poses' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='200'>
        <var-decl name='has_halves' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='own_split' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='216'>
        <var-decl name='gold_standard' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_recon_set_options' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-475'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='passthrough' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stack_folder' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='image_pixel_angstrom' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='voltage_kv' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='spherical_aberration_mm' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='amplitude_contrast' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='ctf' type-id='type-id-436' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='bfactor_sign' type-id='type-id-476' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='weigh_by_merit' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='520'>
        <var-decl name='invert_contrast' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='528'>
        <var-decl name='keep_outliers' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_reduce_operand' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-477'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row_stride' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_reduce_request' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-478'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reduction' type-id='type-id-479' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dtype' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='length' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='x' type-id='type-id-480' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='y' type-id='type-id-480' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='result' type-id='type-id-134' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_reduce_vtable' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-481'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='run' type-id='type-id-482' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reduce_axes' type-id='type-id-483' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='scan' type-id='type-id-484' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='histogram' type-id='type-id-485' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sort' type-id='type-id-486' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_rng' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-487'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seed' type-id='type-id-360' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='block' type-id='type-id-360' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='sequence' type-id='type-id-149' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_rng_request' size-in-bits='576' is-struct='yes' visibility='default' id='type-id-488'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='position' type-id='type-id-489' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='distribution' type-id='type-id-490' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='dtype' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='y' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='alpha' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='beta' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_rng_vtable' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-491'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='fill' type-id='type-id-492' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_schema' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-493'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='options' type-id='type-id-494' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='option_count' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='option_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='base' type-id='type-id-495' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_setting' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-496'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='section' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='key' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='value' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='origin' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_shape_text' size-in-bits='1536' is-struct='yes' visibility='default' id='type-id-497'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='text' type-id='type-id-26' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_source_file' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-498'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='include_name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-62' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_api' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-499'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='crystal' type-id='type-id-500' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='database_read' type-id='type-id-501' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='database_write' type-id='type-id-502' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='database_destroy' type-id='type-id-503' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='compress' type-id='type-id-504' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='create' type-id='type-id-505' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='destroy' type-id='type-id-506' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='describe' type-id='type-id-507' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='set_common' type-id='type-id-508' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='evaluate' type-id='type-id-509' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_attribute' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-510'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_compression' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-511'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='precision' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='terms' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rows' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='error' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='per_dataset' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='whole_groups' type-id='type-id-5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_crystal_api' size-in-bits='960' is-struct='yes' visibility='default' id='type-id-512'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='solve' type-id='type-id-513' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='table_create' type-id='type-id-514' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='table_destroy' type-id='type-id-515' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='create' type-id='type-id-516' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='destroy' type-id='type-id-517' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='set' type-id='type-id-518' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='get' type-id='type-id-519' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='randomise' type-id='type-id-520' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='deform' type-id='type-id-521' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='pole_figure' type-id='type-id-522' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='polycrystal_create' type-id='type-id-523' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='polycrystal_destroy' type-id='type-id-524' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='polycrystal_deform' type-id='type-id-525' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='polycrystal_get' type-id='type-id-526' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_database' size-in-bits='1472' is-struct='yes' visibility='default' id='type-id-527'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='grid' type-id='type-id-528' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='dataset_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='attribute_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='datasets' type-id='type-id-529' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='attributes' type-id='type-id-530' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_dataset' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-531'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='row_count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='indices' type-id='type-id-172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='coefficients' type-id='type-id-532' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='error' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_grid' size-in-bits='1216' is-struct='yes' visibility='default' id='type-id-533'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lengths' type-id='type-id-534' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='starts' type-id='type-id-76' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='ends' type-id='type-id-76' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_options' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-535'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='precision' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='datasets' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='terms' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rows' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='common_axes' type-id='type-id-149' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='method' type-id='type-id-536' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_plan_info' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-537'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='method' type-id='type-id-536' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dataset_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='terms' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='summands' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_spectral_table' size-in-bits='1792' is-struct='yes' visibility='default' id='type-id-538'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='grid' type-id='type-id-528' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='repeats' type-id='type-id-121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='dataset_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='attribute_count' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='names' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='attributes' type-id='type-id-530' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='read' type-id='type-id-539' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='user_data' type-id='type-id-134' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_stream_vtable' size-in-bits='1088' is-struct='yes' visibility='default' id='type-id-540'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='create' type-id='type-id-541' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='destroy' type-id='type-id-340' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sync' type-id='type-id-542' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='native' type-id='type-id-543' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='event_create' type-id='type-id-541' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='event_destroy' type-id='type-id-340' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='event_record' type-id='type-id-544' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='event_sync' type-id='type-id-545' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='wait' type-id='type-id-544' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='event_elapsed' type-id='type-id-546' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='record_begin' type-id='type-id-542' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='record_end' type-id='type-id-547' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='replay' type-id='type-id-544' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='recording_destroy' type-id='type-id-292' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='native_wait' type-id='type-id-548' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='drain' type-id='type-id-354' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_taylor_options' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-549'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='weighted' type-id='type-id-5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='material' type-id='type-id-550' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='database' type-id='type-id-551' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='terms' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='team' type-id='type-id-276' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_taylor_result' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-552'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stress_mpa' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='resistance_mpa' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_team' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-553'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='type-id-135' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='node_rank' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='node_size' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='core_sharers' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user_data' type-id='type-id-134' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sum' type-id='type-id-554' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='collect' type-id='type-id-554' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_text_list' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-555'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='type-id-269' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_upcoming' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-556'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='second' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='step' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='type-id-166' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_view' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-557'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-311' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nz' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='ny' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='nx' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='row_stride' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='plane_stride' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='border' type-id='type-id-558' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='interpolation' type-id='type-id-559' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tv_view_f64' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-560'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-470' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nz' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='ny' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='nx' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='row_stride' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='plane_stride' type-id='type-id-166' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='border' type-id='type-id-558' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='interpolation' type-id='type-id-559' visibility='default'/>
      </data-member>
    </class-decl>
    <array-type-def dimensions='1' type-id='type-id-166' size-in-bits='192' id='type-id-281'>
      <subrange length='3' type-id='type-id-3' id='type-id-49'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-166' size-in-bits='384' id='type-id-534'>
      <subrange length='6' type-id='type-id-3' id='type-id-55'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-166' size-in-bits='512' id='type-id-143'>
      <subrange length='8' type-id='type-id-3' id='type-id-59'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-561' size-in-bits='9920' id='type-id-465'>
      <subrange length='31' type-id='type-id-3' id='type-id-562'/>
    </array-type-def>
    <typedef-decl name='FILE' type-id='type-id-124' id='type-id-563'/>
    <typedef-decl name='_IO_lock_t' type-id='type-id-564' id='type-id-565'/>
    <typedef-decl name='__int32_t' type-id='type-id-118' id='type-id-566'/>
    <typedef-decl name='__int64_t' type-id='type-id-122' id='type-id-567'/>
    <typedef-decl name='__locale_t' type-id='type-id-568' id='type-id-569'/>
    <typedef-decl name='__off64_t' type-id='type-id-122' id='type-id-131'/>
    <typedef-decl name='__off_t' type-id='type-id-122' id='type-id-128'/>
    <typedef-decl name='__uint32_t' type-id='type-id-570' id='type-id-571'/>
    <typedef-decl name='__uint64_t' type-id='type-id-3' id='type-id-572'/>
    <typedef-decl name='__uint8_t' type-id='type-id-573' id='type-id-574'/>
    <typedef-decl name='int32_t' type-id='type-id-566' id='type-id-119'/>
    <typedef-decl name='int64_t' type-id='type-id-567' id='type-id-467'/>
    <typedef-decl name='locale_t' type-id='type-id-569' id='type-id-575'/>
    <typedef-decl name='size_t' type-id='type-id-3' id='type-id-135'/>
    <typedef-decl name='tv_argument' type-id='type-id-139' id='type-id-576'/>
    <typedef-decl name='tv_array' type-id='type-id-140' id='type-id-356'/>
    <typedef-decl name='tv_array_files' type-id='type-id-144' id='type-id-577'/>
    <typedef-decl name='tv_axes' type-id='type-id-149' id='type-id-578'/>
    <typedef-decl name='tv_backend' type-id='type-id-148' id='type-id-579'/>
    <typedef-decl name='tv_blas_call' type-id='type-id-161' id='type-id-580'/>
    <typedef-decl name='tv_blas_routine' type-id='type-id-77' id='type-id-162'/>
    <typedef-decl name='tv_blas_vtable' type-id='type-id-168' id='type-id-581'/>
    <typedef-decl name='tv_block_fft' type-id='type-id-171' id='type-id-582'/>
    <typedef-decl name='tv_border' type-id='type-id-79' id='type-id-558'/>
    <typedef-decl name='tv_c32' type-id='type-id-174' id='type-id-583'/>
    <typedef-decl name='tv_c64' type-id='type-id-175' id='type-id-167'/>
    <typedef-decl name='tv_call' type-id='type-id-176' id='type-id-584'/>
    <typedef-decl name='tv_carma_api' type-id='type-id-181' id='type-id-585'/>
    <typedef-decl name='tv_carma_array' type-id='type-id-586' id='type-id-587'/>
    <typedef-decl name='tv_carma_binary' type-id='type-id-80' id='type-id-588'/>
    <typedef-decl name='tv_carma_border' type-id='type-id-81' id='type-id-589'/>
    <typedef-decl name='tv_carma_fft_cache' type-id='type-id-590' id='type-id-591'/>
    <typedef-decl name='tv_carma_memory' type-id='type-id-82' id='type-id-592'/>
    <typedef-decl name='tv_carma_optics_api' type-id='type-id-226' id='type-id-593'/>
    <typedef-decl name='tv_carma_transform' type-id='type-id-263' id='type-id-594'/>
    <typedef-decl name='tv_carma_unary' type-id='type-id-83' id='type-id-595'/>
    <typedef-decl name='tv_chunk' type-id='type-id-265' id='type-id-596'/>
    <typedef-decl name='tv_command' type-id='type-id-266' id='type-id-597'/>
    <typedef-decl name='tv_context' type-id='type-id-598' id='type-id-599'/>
    <typedef-decl name='tv_context_options' type-id='type-id-271' id='type-id-600'/>
    <typedef-decl name='tv_copy_direction' type-id='type-id-84' id='type-id-601'/>
    <typedef-decl name='tv_crystal' type-id='type-id-277' id='type-id-602'/>
    <typedef-decl name='tv_crystal_load' type-id='type-id-278' id='type-id-603'/>
    <typedef-decl name='tv_crystal_material' type-id='type-id-279' id='type-id-604'/>
    <typedef-decl name='tv_crystal_model' type-id='type-id-85' id='type-id-391'/>
    <typedef-decl name='tv_device' type-id='type-id-605' id='type-id-606'/>
    <typedef-decl name='tv_device_info' type-id='type-id-280' id='type-id-607'/>
    <typedef-decl name='tv_device_vtable' type-id='type-id-282' id='type-id-608'/>
    <typedef-decl name='tv_distribution' type-id='type-id-86' id='type-id-490'/>
    <typedef-decl name='tv_dtype' type-id='type-id-87' id='type-id-142'/>
    <typedef-decl name='tv_event' type-id='type-id-609' id='type-id-610'/>
    <typedef-decl name='tv_extent' type-id='type-id-286' id='type-id-611'/>
    <typedef-decl name='tv_fact' type-id='type-id-287' id='type-id-612'/>
    <typedef-decl name='tv_family' type-id='type-id-88' id='type-id-160'/>
    <typedef-decl name='tv_fft' type-id='type-id-613' id='type-id-614'/>
    <typedef-decl name='tv_fft_direction' type-id='type-id-89' id='type-id-264'/>
    <typedef-decl name='tv_fft_kind' type-id='type-id-90' id='type-id-289'/>
    <typedef-decl name='tv_fft_layout' type-id='type-id-288' id='type-id-615'/>
    <typedef-decl name='tv_fft_vtable' type-id='type-id-290' id='type-id-616'/>
    <typedef-decl name='tv_host_form' type-id='type-id-296' id='type-id-617'/>
    <typedef-decl name='tv_host_kernel' type-id='type-id-298' id='type-id-618'/>
    <typedef-decl name='tv_host_kind' type-id='type-id-91' id='type-id-619'/>
    <typedef-decl name='tv_index' type-id='type-id-467' id='type-id-166'/>
    <typedef-decl name='tv_int32_list' type-id='type-id-300' id='type-id-620'/>
    <typedef-decl name='tv_int_list' type-id='type-id-301' id='type-id-621'/>
    <typedef-decl name='tv_interpolation' type-id='type-id-92' id='type-id-559'/>
    <typedef-decl name='tv_io_checkpoint' type-id='type-id-303' id='type-id-622'/>
    <typedef-decl name='tv_io_checkpoint_options' type-id='type-id-305' id='type-id-623'/>
    <typedef-decl name='tv_io_checkpoint_verdict' type-id='type-id-306' id='type-id-624'/>
    <typedef-decl name='tv_io_images' type-id='type-id-307' id='type-id-625'/>
    <typedef-decl name='tv_io_lines' type-id='type-id-309' id='type-id-626'/>
    <typedef-decl name='tv_io_map' type-id='type-id-310' id='type-id-627'/>
    <typedef-decl name='tv_io_mrc_stack' type-id='type-id-628' id='type-id-629'/>
    <typedef-decl name='tv_io_npy' type-id='type-id-312' id='type-id-630'/>
    <typedef-decl name='tv_io_npy_field' type-id='type-id-313' id='type-id-631'/>
    <typedef-decl name='tv_io_output' type-id='type-id-632' id='type-id-633'/>
    <typedef-decl name='tv_io_outputs' type-id='type-id-634' id='type-id-635'/>
    <typedef-decl name='tv_io_page_axis' type-id='type-id-314' id='type-id-327'/>
    <typedef-decl name='tv_io_page_curve' type-id='type-id-316' id='type-id-636'/>
    <typedef-decl name='tv_io_page_disc' type-id='type-id-318' id='type-id-637'/>
    <typedef-decl name='tv_io_page_image' type-id='type-id-320' id='type-id-323'/>
    <typedef-decl name='tv_io_page_outlined_image' type-id='type-id-322' id='type-id-638'/>
    <typedef-decl name='tv_io_page_palette' type-id='type-id-93' id='type-id-639'/>
    <typedef-decl name='tv_io_page_place' type-id='type-id-325' id='type-id-640'/>
    <typedef-decl name='tv_io_page_plot' type-id='type-id-326' id='type-id-641'/>
    <typedef-decl name='tv_io_page_round_image' type-id='type-id-328' id='type-id-642'/>
    <typedef-decl name='tv_io_page_sector' type-id='type-id-329' id='type-id-643'/>
    <typedef-decl name='tv_io_page_tick' type-id='type-id-330' id='type-id-644'/>
    <typedef-decl name='tv_io_page_width' type-id='type-id-94' id='type-id-645'/>
    <typedef-decl name='tv_io_settings' type-id='type-id-646' id='type-id-647'/>
    <typedef-decl name='tv_io_star' type-id='type-id-331' id='type-id-648'/>
    <typedef-decl name='tv_io_star_writer' type-id='type-id-649' id='type-id-650'/>
    <typedef-decl name='tv_io_state_reader' type-id='type-id-651' id='type-id-652'/>
    <typedef-decl name='tv_io_state_writer' type-id='type-id-653' id='type-id-654'/>
    <typedef-decl name='tv_io_text' type-id='type-id-333' id='type-id-655'/>
    <typedef-decl name='tv_isa' type-id='type-id-95' id='type-id-656'/>
    <typedef-decl name='tv_job_control' type-id='type-id-334' id='type-id-657'/>
    <typedef-decl name='tv_job_ending' type-id='type-id-336' id='type-id-335'/>
    <typedef-decl name='tv_kernel_outline' type-id='type-id-337' id='type-id-658'/>
    <typedef-decl name='tv_kernel_vtable' type-id='type-id-338' id='type-id-659'/>
    <typedef-decl name='tv_linearisation' type-id='type-id-96' id='type-id-392'/>
    <typedef-decl name='tv_log_level' type-id='type-id-97' id='type-id-660'/>
    <typedef-decl name='tv_loop' type-id='type-id-98' id='type-id-661'/>
    <typedef-decl name='tv_matrix_op' type-id='type-id-99' id='type-id-163'/>
    <typedef-decl name='tv_memory_usage' type-id='type-id-345' id='type-id-662'/>
    <typedef-decl name='tv_memory_vtable' type-id='type-id-346' id='type-id-663'/>
    <typedef-decl name='tv_module_kind' type-id='type-id-100' id='type-id-664'/>
    <typedef-decl name='tv_module_visitor' type-id='type-id-665' id='type-id-666'/>
    <typedef-decl name='tv_named_array' type-id='type-id-355' id='type-id-667'/>
    <typedef-decl name='tv_optics_analysis' type-id='type-id-357' id='type-id-668'/>
    <typedef-decl name='tv_optics_atmosphere' type-id='type-id-669' id='type-id-670'/>
    <typedef-decl name='tv_optics_atmosphere_options' type-id='type-id-358' id='type-id-671'/>
    <typedef-decl name='tv_optics_frame' type-id='type-id-361' id='type-id-672'/>
    <typedef-decl name='tv_optics_image_info' type-id='type-id-362' id='type-id-673'/>
    <typedef-decl name='tv_optics_imager' type-id='type-id-674' id='type-id-675'/>
    <typedef-decl name='tv_optics_imager_options' type-id='type-id-363' id='type-id-676'/>
    <typedef-decl name='tv_optics_layer' type-id='type-id-364' id='type-id-677'/>
    <typedef-decl name='tv_optics_loop' type-id='type-id-678' id='type-id-679'/>
    <typedef-decl name='tv_optics_loop_info' type-id='type-id-365' id='type-id-680'/>
    <typedef-decl name='tv_optics_loop_options' type-id='type-id-368' id='type-id-681'/>
    <typedef-decl name='tv_optics_mirror' type-id='type-id-682' id='type-id-683'/>
    <typedef-decl name='tv_optics_mirror_options' type-id='type-id-374' id='type-id-684'/>
    <typedef-decl name='tv_optics_pupil' type-id='type-id-375' id='type-id-685'/>
    <typedef-decl name='tv_optics_residuals' type-id='type-id-376' id='type-id-686'/>
    <typedef-decl name='tv_optics_ribbon' type-id='type-id-687' id='type-id-688'/>
    <typedef-decl name='tv_optics_screen_options' type-id='type-id-377' id='type-id-689'/>
    <typedef-decl name='tv_optics_screens' type-id='type-id-690' id='type-id-691'/>
    <typedef-decl name='tv_optics_sensor' type-id='type-id-692' id='type-id-693'/>
    <typedef-decl name='tv_optics_sensor_info' type-id='type-id-378' id='type-id-694'/>
    <typedef-decl name='tv_optics_sensor_kind' type-id='type-id-101' id='type-id-380'/>
    <typedef-decl name='tv_optics_sensor_options' type-id='type-id-379' id='type-id-695'/>
    <typedef-decl name='tv_optics_telemetry' type-id='type-id-381' id='type-id-696'/>
    <typedef-decl name='tv_option' type-id='type-id-382' id='type-id-697'/>
    <typedef-decl name='tv_option_list' type-id='type-id-384' id='type-id-698'/>
    <typedef-decl name='tv_option_type' type-id='type-id-102' id='type-id-383'/>
    <typedef-decl name='tv_plugin' type-id='type-id-385' id='type-id-699'/>
    <typedef-decl name='tv_pole_figure' type-id='type-id-387' id='type-id-700'/>
    <typedef-decl name='tv_pole_projection' type-id='type-id-103' id='type-id-388'/>
    <typedef-decl name='tv_polycrystal' type-id='type-id-701' id='type-id-702'/>
    <typedef-decl name='tv_polycrystal_options' type-id='type-id-389' id='type-id-703'/>
    <typedef-decl name='tv_polycrystal_result' type-id='type-id-393' id='type-id-704'/>
    <typedef-decl name='tv_program' type-id='type-id-394' id='type-id-705'/>
    <typedef-decl name='tv_real_list' type-id='type-id-398' id='type-id-706'/>
    <typedef-decl name='tv_recon_api' type-id='type-id-399' id='type-id-707'/>
    <typedef-decl name='tv_recon_batch' type-id='type-id-417' id='type-id-708'/>
    <typedef-decl name='tv_recon_bfactor_sign' type-id='type-id-104' id='type-id-476'/>
    <typedef-decl name='tv_recon_block' type-id='type-id-419' id='type-id-709'/>
    <typedef-decl name='tv_recon_column' type-id='type-id-420' id='type-id-710'/>
    <typedef-decl name='tv_recon_column_kind' type-id='type-id-105' id='type-id-421'/>
    <typedef-decl name='tv_recon_ctf' type-id='type-id-106' id='type-id-436'/>
    <typedef-decl name='tv_recon_direction' type-id='type-id-423' id='type-id-561'/>
    <typedef-decl name='tv_recon_images' type-id='type-id-424' id='type-id-711'/>
    <typedef-decl name='tv_recon_maps_api' type-id='type-id-426' id='type-id-712'/>
    <typedef-decl name='tv_recon_mask_options' type-id='type-id-431' id='type-id-464'/>
    <typedef-decl name='tv_recon_memory' type-id='type-id-432' id='type-id-713'/>
    <typedef-decl name='tv_recon_method' type-id='type-id-107' id='type-id-435'/>
    <typedef-decl name='tv_recon_optics' type-id='type-id-433' id='type-id-714'/>
    <typedef-decl name='tv_recon_options' type-id='type-id-434' id='type-id-715'/>
    <typedef-decl name='tv_recon_outcome' type-id='type-id-437' id='type-id-716'/>
    <typedef-decl name='tv_recon_particle' type-id='type-id-438' id='type-id-717'/>
    <typedef-decl name='tv_recon_particles_api' type-id='type-id-439' id='type-id-718'/>
    <typedef-decl name='tv_recon_plan' type-id='type-id-719' id='type-id-720'/>
    <typedef-decl name='tv_recon_post_options' type-id='type-id-462' id='type-id-721'/>
    <typedef-decl name='tv_recon_post_result' type-id='type-id-463' id='type-id-722'/>
    <typedef-decl name='tv_recon_projector' type-id='type-id-723' id='type-id-724'/>
    <typedef-decl name='tv_recon_reader' type-id='type-id-725' id='type-id-726'/>
    <typedef-decl name='tv_recon_refine_options' type-id='type-id-466' id='type-id-727'/>
    <typedef-decl name='tv_recon_refined' type-id='type-id-468' id='type-id-728'/>
    <typedef-decl name='tv_recon_row' type-id='type-id-471' id='type-id-729'/>
    <typedef-decl name='tv_recon_run' type-id='type-id-472' id='type-id-730'/>
    <typedef-decl name='tv_recon_set' type-id='type-id-731' id='type-id-732'/>
    <typedef-decl name='tv_recon_set_info' type-id='type-id-474' id='type-id-733'/>
    <typedef-decl name='tv_recon_set_options' type-id='type-id-475' id='type-id-734'/>
    <typedef-decl name='tv_recon_table' type-id='type-id-735' id='type-id-736'/>
    <typedef-decl name='tv_recording' type-id='type-id-737' id='type-id-738'/>
    <typedef-decl name='tv_reduce_operand' type-id='type-id-477' id='type-id-480'/>
    <typedef-decl name='tv_reduce_request' type-id='type-id-478' id='type-id-739'/>
    <typedef-decl name='tv_reduce_vtable' type-id='type-id-481' id='type-id-740'/>
    <typedef-decl name='tv_reduction' type-id='type-id-108' id='type-id-479'/>
    <typedef-decl name='tv_rng' type-id='type-id-487' id='type-id-489'/>
    <typedef-decl name='tv_rng_request' type-id='type-id-488' id='type-id-741'/>
    <typedef-decl name='tv_rng_vtable' type-id='type-id-491' id='type-id-742'/>
    <typedef-decl name='tv_scan_kind' type-id='type-id-109' id='type-id-743'/>
    <typedef-decl name='tv_schema' type-id='type-id-493' id='type-id-744'/>
    <typedef-decl name='tv_scope' type-id='type-id-745' id='type-id-746'/>
    <typedef-decl name='tv_setting' type-id='type-id-496' id='type-id-747'/>
    <typedef-decl name='tv_setting_visitor' type-id='type-id-748' id='type-id-749'/>
    <typedef-decl name='tv_shape_text' type-id='type-id-497' id='type-id-750'/>
    <typedef-decl name='tv_side' type-id='type-id-110' id='type-id-165'/>
    <typedef-decl name='tv_sort_order' type-id='type-id-111' id='type-id-751'/>
    <typedef-decl name='tv_source_file' type-id='type-id-498' id='type-id-752'/>
    <typedef-decl name='tv_spectral_api' type-id='type-id-499' id='type-id-753'/>
    <typedef-decl name='tv_spectral_attribute' type-id='type-id-510' id='type-id-754'/>
    <typedef-decl name='tv_spectral_compression' type-id='type-id-511' id='type-id-755'/>
    <typedef-decl name='tv_spectral_crystal_api' type-id='type-id-512' id='type-id-756'/>
    <typedef-decl name='tv_spectral_database' type-id='type-id-527' id='type-id-757'/>
    <typedef-decl name='tv_spectral_dataset' type-id='type-id-531' id='type-id-758'/>
    <typedef-decl name='tv_spectral_grid' type-id='type-id-533' id='type-id-528'/>
    <typedef-decl name='tv_spectral_method' type-id='type-id-112' id='type-id-536'/>
    <typedef-decl name='tv_spectral_options' type-id='type-id-535' id='type-id-759'/>
    <typedef-decl name='tv_spectral_plan' type-id='type-id-760' id='type-id-761'/>
    <typedef-decl name='tv_spectral_plan_info' type-id='type-id-537' id='type-id-762'/>
    <typedef-decl name='tv_spectral_table' type-id='type-id-538' id='type-id-763'/>
    <typedef-decl name='tv_status' type-id='type-id-113' id='type-id-764'/>
    <typedef-decl name='tv_storage' type-id='type-id-114' id='type-id-765'/>
    <typedef-decl name='tv_stream' type-id='type-id-766' id='type-id-767'/>
    <typedef-decl name='tv_stream_vtable' type-id='type-id-540' id='type-id-768'/>
    <typedef-decl name='tv_task' type-id='type-id-769' id='type-id-770'/>
    <typedef-decl name='tv_taylor_options' type-id='type-id-549' id='type-id-771'/>
    <typedef-decl name='tv_taylor_plan' type-id='type-id-772' id='type-id-773'/>
    <typedef-decl name='tv_taylor_result' type-id='type-id-552' id='type-id-774'/>
    <typedef-decl name='tv_team' type-id='type-id-553' id='type-id-775'/>
    <typedef-decl name='tv_text_list' type-id='type-id-555' id='type-id-776'/>
    <typedef-decl name='tv_triangle' type-id='type-id-115' id='type-id-164'/>
    <typedef-decl name='tv_upcoming' type-id='type-id-556' id='type-id-777'/>
    <typedef-decl name='tv_view' type-id='type-id-557' id='type-id-778'/>
    <typedef-decl name='tv_view_f64' type-id='type-id-560' id='type-id-779'/>
    <typedef-decl name='uint32_t' type-id='type-id-571' id='type-id-149'/>
    <typedef-decl name='uint64_t' type-id='type-id-572' id='type-id-360'/>
    <typedef-decl name='uint8_t' type-id='type-id-574' id='type-id-780'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-78'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-573'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-570'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-3'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='type-id-129'/>
    <pointer-type-def type-id='type-id-563' size-in-bits='64' id='type-id-781'/>
    <pointer-type-def type-id='type-id-782' size-in-bits='64' id='type-id-783'/>
    <pointer-type-def type-id='type-id-124' size-in-bits='64' id='type-id-127'/>
    <pointer-type-def type-id='type-id-784' size-in-bits='64' id='type-id-132'/>
    <pointer-type-def type-id='type-id-565' size-in-bits='64' id='type-id-130'/>
    <pointer-type-def type-id='type-id-785' size-in-bits='64' id='type-id-126'/>
    <pointer-type-def type-id='type-id-786' size-in-bits='64' id='type-id-133'/>
    <pointer-type-def type-id='type-id-787' size-in-bits='64' id='type-id-1'/>
    <pointer-type-def type-id='type-id-136' size-in-bits='64' id='type-id-568'/>
    <pointer-type-def type-id='type-id-788' size-in-bits='64' id='type-id-789'/>
    <pointer-type-def type-id='type-id-790' size-in-bits='64' id='type-id-791'/>
    <pointer-type-def type-id='type-id-792' size-in-bits='64' id='type-id-793'/>
    <pointer-type-def type-id='type-id-794' size-in-bits='64' id='type-id-795'/>
    <pointer-type-def type-id='type-id-796' size-in-bits='64' id='type-id-797'/>
    <pointer-type-def type-id='type-id-798' size-in-bits='64' id='type-id-799'/>
    <pointer-type-def type-id='type-id-800' size-in-bits='64' id='type-id-801'/>
    <pointer-type-def type-id='type-id-802' size-in-bits='64' id='type-id-803'/>
    <pointer-type-def type-id='type-id-804' size-in-bits='64' id='type-id-805'/>
    <pointer-type-def type-id='type-id-806' size-in-bits='64' id='type-id-274'/>
    <pointer-type-def type-id='type-id-5' size-in-bits='64' id='type-id-807'/>
    <pointer-type-def type-id='type-id-6' size-in-bits='64' id='type-id-125'/>
    <qualified-type-def type-id='type-id-5' const='yes' id='type-id-808'/>
    <pointer-type-def type-id='type-id-808' size-in-bits='64' id='type-id-425'/>
    <qualified-type-def type-id='type-id-6' const='yes' id='type-id-809'/>
    <pointer-type-def type-id='type-id-809' size-in-bits='64' id='type-id-62'/>
    <pointer-type-def type-id='type-id-810' size-in-bits='64' id='type-id-811'/>
    <pointer-type-def type-id='type-id-812' size-in-bits='64' id='type-id-813'/>
    <pointer-type-def type-id='type-id-814' size-in-bits='64' id='type-id-815'/>
    <pointer-type-def type-id='type-id-816' size-in-bits='64' id='type-id-817'/>
    <pointer-type-def type-id='type-id-818' size-in-bits='64' id='type-id-819'/>
    <pointer-type-def type-id='type-id-820' size-in-bits='64' id='type-id-821'/>
    <pointer-type-def type-id='type-id-822' size-in-bits='64' id='type-id-823'/>
    <pointer-type-def type-id='type-id-824' size-in-bits='64' id='type-id-447'/>
    <pointer-type-def type-id='type-id-825' size-in-bits='64' id='type-id-169'/>
    <pointer-type-def type-id='type-id-826' size-in-bits='64' id='type-id-827'/>
    <qualified-type-def type-id='type-id-62' const='yes' id='type-id-828'/>
    <pointer-type-def type-id='type-id-828' size-in-bits='64' id='type-id-269'/>
    <pointer-type-def type-id='type-id-62' size-in-bits='64' id='type-id-829'/>
    <qualified-type-def type-id='type-id-66' const='yes' id='type-id-830'/>
    <pointer-type-def type-id='type-id-830' size-in-bits='64' id='type-id-317'/>
    <qualified-type-def type-id='type-id-116' const='yes' id='type-id-831'/>
    <pointer-type-def type-id='type-id-831' size-in-bits='64' id='type-id-321'/>
    <qualified-type-def type-id='type-id-118' const='yes' id='type-id-832'/>
    <pointer-type-def type-id='type-id-832' size-in-bits='64' id='type-id-138'/>
    <qualified-type-def type-id='type-id-119' const='yes' id='type-id-833'/>
    <pointer-type-def type-id='type-id-833' size-in-bits='64' id='type-id-172'/>
    <qualified-type-def type-id='type-id-467' const='yes' id='type-id-834'/>
    <pointer-type-def type-id='type-id-834' size-in-bits='64' id='type-id-302'/>
    <qualified-type-def type-id='type-id-835' const='yes' id='type-id-836'/>
    <pointer-type-def type-id='type-id-836' size-in-bits='64' id='type-id-308'/>
    <qualified-type-def type-id='type-id-576' const='yes' id='type-id-837'/>
    <pointer-type-def type-id='type-id-837' size-in-bits='64' id='type-id-177'/>
    <qualified-type-def type-id='type-id-356' const='yes' id='type-id-838'/>
    <pointer-type-def type-id='type-id-838' size-in-bits='64' id='type-id-64'/>
    <pointer-type-def type-id='type-id-839' size-in-bits='64' id='type-id-188'/>
    <qualified-type-def type-id='type-id-577' const='yes' id='type-id-840'/>
    <pointer-type-def type-id='type-id-840' size-in-bits='64' id='type-id-180'/>
    <qualified-type-def type-id='type-id-579' const='yes' id='type-id-841'/>
    <pointer-type-def type-id='type-id-841' size-in-bits='64' id='type-id-842'/>
    <pointer-type-def type-id='type-id-843' size-in-bits='64' id='type-id-844'/>
    <pointer-type-def type-id='type-id-842' size-in-bits='64' id='type-id-845'/>
    <qualified-type-def type-id='type-id-580' const='yes' id='type-id-846'/>
    <pointer-type-def type-id='type-id-846' size-in-bits='64' id='type-id-847'/>
    <qualified-type-def type-id='type-id-581' const='yes' id='type-id-848'/>
    <pointer-type-def type-id='type-id-848' size-in-bits='64' id='type-id-159'/>
    <qualified-type-def type-id='type-id-171' const='yes' id='type-id-849'/>
    <qualified-type-def type-id='type-id-582' const='yes' id='type-id-850'/>
    <pointer-type-def type-id='type-id-849' size-in-bits='64' id='type-id-851'/>
    <pointer-type-def type-id='type-id-850' size-in-bits='64' id='type-id-852'/>
    <pointer-type-def type-id='type-id-852' size-in-bits='64' id='type-id-853'/>
    <qualified-type-def type-id='type-id-167' const='yes' id='type-id-854'/>
    <pointer-type-def type-id='type-id-854' size-in-bits='64' id='type-id-532'/>
    <qualified-type-def type-id='type-id-584' const='yes' id='type-id-855'/>
    <pointer-type-def type-id='type-id-855' size-in-bits='64' id='type-id-856'/>
    <qualified-type-def type-id='type-id-587' const='yes' id='type-id-857'/>
    <pointer-type-def type-id='type-id-857' size-in-bits='64' id='type-id-858'/>
    <qualified-type-def type-id='type-id-591' const='yes' id='type-id-859'/>
    <pointer-type-def type-id='type-id-859' size-in-bits='64' id='type-id-860'/>
    <qualified-type-def type-id='type-id-226' const='yes' id='type-id-861'/>
    <pointer-type-def type-id='type-id-861' size-in-bits='64' id='type-id-182'/>
    <qualified-type-def type-id='type-id-594' const='yes' id='type-id-862'/>
    <pointer-type-def type-id='type-id-862' size-in-bits='64' id='type-id-863'/>
    <qualified-type-def type-id='type-id-596' const='yes' id='type-id-864'/>
    <pointer-type-def type-id='type-id-864' size-in-bits='64' id='type-id-865'/>
    <qualified-type-def type-id='type-id-597' const='yes' id='type-id-866'/>
    <pointer-type-def type-id='type-id-866' size-in-bits='64' id='type-id-867'/>
    <qualified-type-def type-id='type-id-867' const='yes' id='type-id-868'/>
    <pointer-type-def type-id='type-id-868' size-in-bits='64' id='type-id-386'/>
    <pointer-type-def type-id='type-id-867' size-in-bits='64' id='type-id-869'/>
    <qualified-type-def type-id='type-id-599' const='yes' id='type-id-870'/>
    <pointer-type-def type-id='type-id-870' size-in-bits='64' id='type-id-871'/>
    <qualified-type-def type-id='type-id-600' const='yes' id='type-id-872'/>
    <pointer-type-def type-id='type-id-872' size-in-bits='64' id='type-id-873'/>
    <qualified-type-def type-id='type-id-602' const='yes' id='type-id-874'/>
    <pointer-type-def type-id='type-id-874' size-in-bits='64' id='type-id-390'/>
    <qualified-type-def type-id='type-id-603' const='yes' id='type-id-875'/>
    <pointer-type-def type-id='type-id-875' size-in-bits='64' id='type-id-876'/>
    <qualified-type-def type-id='type-id-604' const='yes' id='type-id-877'/>
    <pointer-type-def type-id='type-id-877' size-in-bits='64' id='type-id-550'/>
    <qualified-type-def type-id='type-id-606' const='yes' id='type-id-878'/>
    <pointer-type-def type-id='type-id-878' size-in-bits='64' id='type-id-879'/>
    <qualified-type-def type-id='type-id-607' const='yes' id='type-id-880'/>
    <pointer-type-def type-id='type-id-880' size-in-bits='64' id='type-id-881'/>
    <pointer-type-def type-id='type-id-882' size-in-bits='64' id='type-id-883'/>
    <qualified-type-def type-id='type-id-608' const='yes' id='type-id-884'/>
    <pointer-type-def type-id='type-id-884' size-in-bits='64' id='type-id-152'/>
    <qualified-type-def type-id='type-id-611' const='yes' id='type-id-885'/>
    <pointer-type-def type-id='type-id-885' size-in-bits='64' id='type-id-886'/>
    <qualified-type-def type-id='type-id-612' const='yes' id='type-id-887'/>
    <pointer-type-def type-id='type-id-887' size-in-bits='64' id='type-id-888'/>
    <qualified-type-def type-id='type-id-615' const='yes' id='type-id-889'/>
    <pointer-type-def type-id='type-id-889' size-in-bits='64' id='type-id-890'/>
    <qualified-type-def type-id='type-id-616' const='yes' id='type-id-891'/>
    <pointer-type-def type-id='type-id-891' size-in-bits='64' id='type-id-156'/>
    <qualified-type-def type-id='type-id-617' const='yes' id='type-id-892'/>
    <pointer-type-def type-id='type-id-892' size-in-bits='64' id='type-id-893'/>
    <qualified-type-def type-id='type-id-893' const='yes' id='type-id-894'/>
    <pointer-type-def type-id='type-id-894' size-in-bits='64' id='type-id-396'/>
    <qualified-type-def type-id='type-id-618' const='yes' id='type-id-895'/>
    <pointer-type-def type-id='type-id-895' size-in-bits='64' id='type-id-896'/>
    <qualified-type-def type-id='type-id-896' const='yes' id='type-id-897'/>
    <pointer-type-def type-id='type-id-897' size-in-bits='64' id='type-id-297'/>
    <qualified-type-def type-id='type-id-166' const='yes' id='type-id-898'/>
    <pointer-type-def type-id='type-id-898' size-in-bits='64' id='type-id-422'/>
    <qualified-type-def type-id='type-id-622' const='yes' id='type-id-899'/>
    <pointer-type-def type-id='type-id-899' size-in-bits='64' id='type-id-900'/>
    <qualified-type-def type-id='type-id-623' const='yes' id='type-id-901'/>
    <pointer-type-def type-id='type-id-901' size-in-bits='64' id='type-id-902'/>
    <qualified-type-def type-id='type-id-625' const='yes' id='type-id-903'/>
    <pointer-type-def type-id='type-id-903' size-in-bits='64' id='type-id-904'/>
    <qualified-type-def type-id='type-id-626' const='yes' id='type-id-905'/>
    <pointer-type-def type-id='type-id-905' size-in-bits='64' id='type-id-332'/>
    <qualified-type-def type-id='type-id-630' const='yes' id='type-id-906'/>
    <pointer-type-def type-id='type-id-906' size-in-bits='64' id='type-id-907'/>
    <qualified-type-def type-id='type-id-631' const='yes' id='type-id-908'/>
    <pointer-type-def type-id='type-id-908' size-in-bits='64' id='type-id-909'/>
    <qualified-type-def type-id='type-id-633' const='yes' id='type-id-910'/>
    <pointer-type-def type-id='type-id-910' size-in-bits='64' id='type-id-911'/>
    <qualified-type-def type-id='type-id-635' const='yes' id='type-id-912'/>
    <pointer-type-def type-id='type-id-912' size-in-bits='64' id='type-id-913'/>
    <qualified-type-def type-id='type-id-636' const='yes' id='type-id-914'/>
    <pointer-type-def type-id='type-id-914' size-in-bits='64' id='type-id-915'/>
    <qualified-type-def type-id='type-id-637' const='yes' id='type-id-916'/>
    <pointer-type-def type-id='type-id-916' size-in-bits='64' id='type-id-917'/>
    <qualified-type-def type-id='type-id-323' const='yes' id='type-id-918'/>
    <pointer-type-def type-id='type-id-918' size-in-bits='64' id='type-id-919'/>
    <qualified-type-def type-id='type-id-638' const='yes' id='type-id-920'/>
    <pointer-type-def type-id='type-id-920' size-in-bits='64' id='type-id-921'/>
    <qualified-type-def type-id='type-id-640' const='yes' id='type-id-922'/>
    <pointer-type-def type-id='type-id-922' size-in-bits='64' id='type-id-324'/>
    <qualified-type-def type-id='type-id-641' const='yes' id='type-id-923'/>
    <pointer-type-def type-id='type-id-923' size-in-bits='64' id='type-id-924'/>
    <qualified-type-def type-id='type-id-642' const='yes' id='type-id-925'/>
    <pointer-type-def type-id='type-id-925' size-in-bits='64' id='type-id-926'/>
    <qualified-type-def type-id='type-id-643' const='yes' id='type-id-927'/>
    <pointer-type-def type-id='type-id-927' size-in-bits='64' id='type-id-319'/>
    <qualified-type-def type-id='type-id-644' const='yes' id='type-id-928'/>
    <pointer-type-def type-id='type-id-928' size-in-bits='64' id='type-id-315'/>
    <qualified-type-def type-id='type-id-647' const='yes' id='type-id-929'/>
    <pointer-type-def type-id='type-id-929' size-in-bits='64' id='type-id-930'/>
    <pointer-type-def type-id='type-id-931' size-in-bits='64' id='type-id-932'/>
    <qualified-type-def type-id='type-id-648' const='yes' id='type-id-933'/>
    <pointer-type-def type-id='type-id-933' size-in-bits='64' id='type-id-934'/>
    <qualified-type-def type-id='type-id-652' const='yes' id='type-id-935'/>
    <pointer-type-def type-id='type-id-935' size-in-bits='64' id='type-id-936'/>
    <qualified-type-def type-id='type-id-657' const='yes' id='type-id-937'/>
    <pointer-type-def type-id='type-id-937' size-in-bits='64' id='type-id-270'/>
    <qualified-type-def type-id='type-id-658' const='yes' id='type-id-938'/>
    <pointer-type-def type-id='type-id-938' size-in-bits='64' id='type-id-397'/>
    <qualified-type-def type-id='type-id-659' const='yes' id='type-id-939'/>
    <pointer-type-def type-id='type-id-939' size-in-bits='64' id='type-id-155'/>
    <qualified-type-def type-id='type-id-663' const='yes' id='type-id-940'/>
    <pointer-type-def type-id='type-id-940' size-in-bits='64' id='type-id-153'/>
    <qualified-type-def type-id='type-id-667' const='yes' id='type-id-941'/>
    <pointer-type-def type-id='type-id-941' size-in-bits='64' id='type-id-942'/>
    <qualified-type-def type-id='type-id-671' const='yes' id='type-id-943'/>
    <pointer-type-def type-id='type-id-943' size-in-bits='64' id='type-id-370'/>
    <qualified-type-def type-id='type-id-675' const='yes' id='type-id-944'/>
    <pointer-type-def type-id='type-id-944' size-in-bits='64' id='type-id-367'/>
    <qualified-type-def type-id='type-id-676' const='yes' id='type-id-945'/>
    <pointer-type-def type-id='type-id-945' size-in-bits='64' id='type-id-372'/>
    <qualified-type-def type-id='type-id-677' const='yes' id='type-id-946'/>
    <pointer-type-def type-id='type-id-946' size-in-bits='64' id='type-id-359'/>
    <qualified-type-def type-id='type-id-679' const='yes' id='type-id-947'/>
    <pointer-type-def type-id='type-id-947' size-in-bits='64' id='type-id-373'/>
    <qualified-type-def type-id='type-id-681' const='yes' id='type-id-948'/>
    <pointer-type-def type-id='type-id-948' size-in-bits='64' id='type-id-949'/>
    <qualified-type-def type-id='type-id-683' const='yes' id='type-id-950'/>
    <pointer-type-def type-id='type-id-950' size-in-bits='64' id='type-id-951'/>
    <qualified-type-def type-id='type-id-684' const='yes' id='type-id-952'/>
    <pointer-type-def type-id='type-id-952' size-in-bits='64' id='type-id-953'/>
    <qualified-type-def type-id='type-id-685' const='yes' id='type-id-954'/>
    <pointer-type-def type-id='type-id-954' size-in-bits='64' id='type-id-369'/>
    <qualified-type-def type-id='type-id-689' const='yes' id='type-id-955'/>
    <pointer-type-def type-id='type-id-955' size-in-bits='64' id='type-id-956'/>
    <qualified-type-def type-id='type-id-693' const='yes' id='type-id-957'/>
    <pointer-type-def type-id='type-id-957' size-in-bits='64' id='type-id-366'/>
    <qualified-type-def type-id='type-id-695' const='yes' id='type-id-958'/>
    <pointer-type-def type-id='type-id-958' size-in-bits='64' id='type-id-371'/>
    <qualified-type-def type-id='type-id-696' const='yes' id='type-id-959'/>
    <pointer-type-def type-id='type-id-959' size-in-bits='64' id='type-id-960'/>
    <qualified-type-def type-id='type-id-697' const='yes' id='type-id-961'/>
    <pointer-type-def type-id='type-id-961' size-in-bits='64' id='type-id-494'/>
    <qualified-type-def type-id='type-id-699' const='yes' id='type-id-962'/>
    <pointer-type-def type-id='type-id-962' size-in-bits='64' id='type-id-963'/>
    <pointer-type-def type-id='type-id-964' size-in-bits='64' id='type-id-965'/>
    <pointer-type-def type-id='type-id-963' size-in-bits='64' id='type-id-966'/>
    <qualified-type-def type-id='type-id-700' const='yes' id='type-id-967'/>
    <pointer-type-def type-id='type-id-967' size-in-bits='64' id='type-id-968'/>
    <qualified-type-def type-id='type-id-703' const='yes' id='type-id-969'/>
    <pointer-type-def type-id='type-id-969' size-in-bits='64' id='type-id-970'/>
    <qualified-type-def type-id='type-id-394' const='yes' id='type-id-971'/>
    <qualified-type-def type-id='type-id-705' const='yes' id='type-id-972'/>
    <pointer-type-def type-id='type-id-971' size-in-bits='64' id='type-id-973'/>
    <pointer-type-def type-id='type-id-972' size-in-bits='64' id='type-id-974'/>
    <qualified-type-def type-id='type-id-973' const='yes' id='type-id-975'/>
    <qualified-type-def type-id='type-id-974' const='yes' id='type-id-976'/>
    <pointer-type-def type-id='type-id-975' size-in-bits='64' id='type-id-977'/>
    <pointer-type-def type-id='type-id-976' size-in-bits='64' id='type-id-151'/>
    <qualified-type-def type-id='type-id-708' const='yes' id='type-id-978'/>
    <pointer-type-def type-id='type-id-978' size-in-bits='64' id='type-id-979'/>
    <qualified-type-def type-id='type-id-710' const='yes' id='type-id-980'/>
    <pointer-type-def type-id='type-id-980' size-in-bits='64' id='type-id-981'/>
    <qualified-type-def type-id='type-id-426' const='yes' id='type-id-982'/>
    <pointer-type-def type-id='type-id-982' size-in-bits='64' id='type-id-416'/>
    <qualified-type-def type-id='type-id-714' const='yes' id='type-id-983'/>
    <pointer-type-def type-id='type-id-983' size-in-bits='64' id='type-id-984'/>
    <qualified-type-def type-id='type-id-715' const='yes' id='type-id-985'/>
    <pointer-type-def type-id='type-id-985' size-in-bits='64' id='type-id-473'/>
    <qualified-type-def type-id='type-id-717' const='yes' id='type-id-986'/>
    <pointer-type-def type-id='type-id-986' size-in-bits='64' id='type-id-418'/>
    <qualified-type-def type-id='type-id-439' const='yes' id='type-id-987'/>
    <pointer-type-def type-id='type-id-987' size-in-bits='64' id='type-id-415'/>
    <qualified-type-def type-id='type-id-720' const='yes' id='type-id-988'/>
    <pointer-type-def type-id='type-id-988' size-in-bits='64' id='type-id-989'/>
    <qualified-type-def type-id='type-id-721' const='yes' id='type-id-990'/>
    <pointer-type-def type-id='type-id-990' size-in-bits='64' id='type-id-991'/>
    <qualified-type-def type-id='type-id-727' const='yes' id='type-id-992'/>
    <pointer-type-def type-id='type-id-992' size-in-bits='64' id='type-id-993'/>
    <qualified-type-def type-id='type-id-730' const='yes' id='type-id-994'/>
    <pointer-type-def type-id='type-id-994' size-in-bits='64' id='type-id-995'/>
    <qualified-type-def type-id='type-id-732' const='yes' id='type-id-996'/>
    <pointer-type-def type-id='type-id-996' size-in-bits='64' id='type-id-997'/>
    <qualified-type-def type-id='type-id-734' const='yes' id='type-id-998'/>
    <pointer-type-def type-id='type-id-998' size-in-bits='64' id='type-id-999'/>
    <qualified-type-def type-id='type-id-736' const='yes' id='type-id-1000'/>
    <pointer-type-def type-id='type-id-1000' size-in-bits='64' id='type-id-1001'/>
    <qualified-type-def type-id='type-id-739' const='yes' id='type-id-1002'/>
    <pointer-type-def type-id='type-id-1002' size-in-bits='64' id='type-id-1003'/>
    <qualified-type-def type-id='type-id-740' const='yes' id='type-id-1004'/>
    <pointer-type-def type-id='type-id-1004' size-in-bits='64' id='type-id-158'/>
    <qualified-type-def type-id='type-id-741' const='yes' id='type-id-1005'/>
    <pointer-type-def type-id='type-id-1005' size-in-bits='64' id='type-id-1006'/>
    <qualified-type-def type-id='type-id-742' const='yes' id='type-id-1007'/>
    <pointer-type-def type-id='type-id-1007' size-in-bits='64' id='type-id-157'/>
    <qualified-type-def type-id='type-id-493' const='yes' id='type-id-1008'/>
    <qualified-type-def type-id='type-id-744' const='yes' id='type-id-1009'/>
    <pointer-type-def type-id='type-id-1008' size-in-bits='64' id='type-id-495'/>
    <pointer-type-def type-id='type-id-1009' size-in-bits='64' id='type-id-150'/>
    <qualified-type-def type-id='type-id-746' const='yes' id='type-id-1010'/>
    <pointer-type-def type-id='type-id-1010' size-in-bits='64' id='type-id-1011'/>
    <qualified-type-def type-id='type-id-747' const='yes' id='type-id-1012'/>
    <pointer-type-def type-id='type-id-1012' size-in-bits='64' id='type-id-1013'/>
    <qualified-type-def type-id='type-id-752' const='yes' id='type-id-1014'/>
    <pointer-type-def type-id='type-id-1014' size-in-bits='64' id='type-id-395'/>
    <qualified-type-def type-id='type-id-754' const='yes' id='type-id-1015'/>
    <pointer-type-def type-id='type-id-1015' size-in-bits='64' id='type-id-530'/>
    <qualified-type-def type-id='type-id-755' const='yes' id='type-id-1016'/>
    <pointer-type-def type-id='type-id-1016' size-in-bits='64' id='type-id-1017'/>
    <qualified-type-def type-id='type-id-512' const='yes' id='type-id-1018'/>
    <pointer-type-def type-id='type-id-1018' size-in-bits='64' id='type-id-500'/>
    <qualified-type-def type-id='type-id-757' const='yes' id='type-id-1019'/>
    <pointer-type-def type-id='type-id-1019' size-in-bits='64' id='type-id-551'/>
    <qualified-type-def type-id='type-id-758' const='yes' id='type-id-1020'/>
    <pointer-type-def type-id='type-id-1020' size-in-bits='64' id='type-id-529'/>
    <qualified-type-def type-id='type-id-759' const='yes' id='type-id-1021'/>
    <pointer-type-def type-id='type-id-1021' size-in-bits='64' id='type-id-1022'/>
    <qualified-type-def type-id='type-id-761' const='yes' id='type-id-1023'/>
    <pointer-type-def type-id='type-id-1023' size-in-bits='64' id='type-id-1024'/>
    <qualified-type-def type-id='type-id-763' const='yes' id='type-id-1025'/>
    <pointer-type-def type-id='type-id-1025' size-in-bits='64' id='type-id-1026'/>
    <qualified-type-def type-id='type-id-767' const='yes' id='type-id-1027'/>
    <pointer-type-def type-id='type-id-1027' size-in-bits='64' id='type-id-1028'/>
    <qualified-type-def type-id='type-id-768' const='yes' id='type-id-1029'/>
    <pointer-type-def type-id='type-id-1029' size-in-bits='64' id='type-id-154'/>
    <qualified-type-def type-id='type-id-771' const='yes' id='type-id-1030'/>
    <pointer-type-def type-id='type-id-1030' size-in-bits='64' id='type-id-1031'/>
    <qualified-type-def type-id='type-id-775' const='yes' id='type-id-1032'/>
    <pointer-type-def type-id='type-id-1032' size-in-bits='64' id='type-id-276'/>
    <pointer-type-def type-id='type-id-1033' size-in-bits='64' id='type-id-1034'/>
    <qualified-type-def type-id='type-id-777' const='yes' id='type-id-1035'/>
    <pointer-type-def type-id='type-id-1035' size-in-bits='64' id='type-id-1036'/>
    <qualified-type-def type-id='type-id-129' const='yes' id='type-id-1037'/>
    <pointer-type-def type-id='type-id-1037' size-in-bits='64' id='type-id-137'/>
    <pointer-type-def type-id='type-id-1038' size-in-bits='64' id='type-id-1039'/>
    <pointer-type-def type-id='type-id-1040' size-in-bits='64' id='type-id-1041'/>
    <pointer-type-def type-id='type-id-1042' size-in-bits='64' id='type-id-1043'/>
    <pointer-type-def type-id='type-id-1044' size-in-bits='64' id='type-id-1045'/>
    <pointer-type-def type-id='type-id-1046' size-in-bits='64' id='type-id-227'/>
    <pointer-type-def type-id='type-id-66' size-in-bits='64' id='type-id-470'/>
    <pointer-type-def type-id='type-id-116' size-in-bits='64' id='type-id-311'/>
    <pointer-type-def type-id='type-id-1047' size-in-bits='64' id='type-id-194'/>
    <pointer-type-def type-id='type-id-1048' size-in-bits='64' id='type-id-1049'/>
    <pointer-type-def type-id='type-id-119' size-in-bits='64' id='type-id-1050'/>
    <pointer-type-def type-id='type-id-1050' size-in-bits='64' id='type-id-1051'/>
    <pointer-type-def type-id='type-id-576' size-in-bits='64' id='type-id-1052'/>
    <pointer-type-def type-id='type-id-356' size-in-bits='64' id='type-id-1053'/>
    <pointer-type-def type-id='type-id-577' size-in-bits='64' id='type-id-1054'/>
    <pointer-type-def type-id='type-id-579' size-in-bits='64' id='type-id-1055'/>
    <pointer-type-def type-id='type-id-580' size-in-bits='64' id='type-id-1056'/>
    <pointer-type-def type-id='type-id-162' size-in-bits='64' id='type-id-1057'/>
    <pointer-type-def type-id='type-id-581' size-in-bits='64' id='type-id-1058'/>
    <pointer-type-def type-id='type-id-582' size-in-bits='64' id='type-id-1059'/>
    <pointer-type-def type-id='type-id-558' size-in-bits='64' id='type-id-1060'/>
    <pointer-type-def type-id='type-id-583' size-in-bits='64' id='type-id-1061'/>
    <pointer-type-def type-id='type-id-167' size-in-bits='64' id='type-id-1062'/>
    <pointer-type-def type-id='type-id-584' size-in-bits='64' id='type-id-1063'/>
    <pointer-type-def type-id='type-id-585' size-in-bits='64' id='type-id-1064'/>
    <pointer-type-def type-id='type-id-587' size-in-bits='64' id='type-id-1065'/>
    <pointer-type-def type-id='type-id-1065' size-in-bits='64' id='type-id-1066'/>
    <pointer-type-def type-id='type-id-588' size-in-bits='64' id='type-id-1067'/>
    <pointer-type-def type-id='type-id-589' size-in-bits='64' id='type-id-1068'/>
    <pointer-type-def type-id='type-id-591' size-in-bits='64' id='type-id-1069'/>
    <pointer-type-def type-id='type-id-1069' size-in-bits='64' id='type-id-1070'/>
    <pointer-type-def type-id='type-id-592' size-in-bits='64' id='type-id-1071'/>
    <pointer-type-def type-id='type-id-593' size-in-bits='64' id='type-id-1072'/>
    <pointer-type-def type-id='type-id-594' size-in-bits='64' id='type-id-1073'/>
    <pointer-type-def type-id='type-id-595' size-in-bits='64' id='type-id-1074'/>
    <pointer-type-def type-id='type-id-596' size-in-bits='64' id='type-id-1075'/>
    <pointer-type-def type-id='type-id-597' size-in-bits='64' id='type-id-1076'/>
    <pointer-type-def type-id='type-id-599' size-in-bits='64' id='type-id-304'/>
    <pointer-type-def type-id='type-id-1077' size-in-bits='64' id='type-id-1078'/>
    <pointer-type-def type-id='type-id-1079' size-in-bits='64' id='type-id-1080'/>
    <pointer-type-def type-id='type-id-304' size-in-bits='64' id='type-id-1081'/>
    <pointer-type-def type-id='type-id-600' size-in-bits='64' id='type-id-1082'/>
    <pointer-type-def type-id='type-id-601' size-in-bits='64' id='type-id-1083'/>
    <pointer-type-def type-id='type-id-602' size-in-bits='64' id='type-id-1084'/>
    <pointer-type-def type-id='type-id-603' size-in-bits='64' id='type-id-1085'/>
    <pointer-type-def type-id='type-id-604' size-in-bits='64' id='type-id-1086'/>
    <pointer-type-def type-id='type-id-391' size-in-bits='64' id='type-id-1087'/>
    <pointer-type-def type-id='type-id-606' size-in-bits='64' id='type-id-141'/>
    <pointer-type-def type-id='type-id-1088' size-in-bits='64' id='type-id-1089'/>
    <pointer-type-def type-id='type-id-1090' size-in-bits='64' id='type-id-1091'/>
    <pointer-type-def type-id='type-id-141' size-in-bits='64' id='type-id-1092'/>
    <pointer-type-def type-id='type-id-607' size-in-bits='64' id='type-id-1093'/>
    <pointer-type-def type-id='type-id-608' size-in-bits='64' id='type-id-1094'/>
    <pointer-type-def type-id='type-id-490' size-in-bits='64' id='type-id-1095'/>
    <pointer-type-def type-id='type-id-142' size-in-bits='64' id='type-id-1096'/>
    <pointer-type-def type-id='type-id-610' size-in-bits='64' id='type-id-1097'/>
    <pointer-type-def type-id='type-id-1097' size-in-bits='64' id='type-id-1098'/>
    <pointer-type-def type-id='type-id-611' size-in-bits='64' id='type-id-1099'/>
    <pointer-type-def type-id='type-id-612' size-in-bits='64' id='type-id-1100'/>
    <pointer-type-def type-id='type-id-160' size-in-bits='64' id='type-id-1101'/>
    <pointer-type-def type-id='type-id-614' size-in-bits='64' id='type-id-1102'/>
    <pointer-type-def type-id='type-id-1102' size-in-bits='64' id='type-id-1103'/>
    <pointer-type-def type-id='type-id-264' size-in-bits='64' id='type-id-1104'/>
    <pointer-type-def type-id='type-id-289' size-in-bits='64' id='type-id-1105'/>
    <pointer-type-def type-id='type-id-615' size-in-bits='64' id='type-id-1106'/>
    <pointer-type-def type-id='type-id-616' size-in-bits='64' id='type-id-1107'/>
    <pointer-type-def type-id='type-id-617' size-in-bits='64' id='type-id-1108'/>
    <pointer-type-def type-id='type-id-618' size-in-bits='64' id='type-id-1109'/>
    <pointer-type-def type-id='type-id-619' size-in-bits='64' id='type-id-1110'/>
    <pointer-type-def type-id='type-id-166' size-in-bits='64' id='type-id-1111'/>
    <pointer-type-def type-id='type-id-620' size-in-bits='64' id='type-id-1112'/>
    <pointer-type-def type-id='type-id-621' size-in-bits='64' id='type-id-1113'/>
    <pointer-type-def type-id='type-id-559' size-in-bits='64' id='type-id-1114'/>
    <pointer-type-def type-id='type-id-622' size-in-bits='64' id='type-id-1115'/>
    <pointer-type-def type-id='type-id-1115' size-in-bits='64' id='type-id-1116'/>
    <pointer-type-def type-id='type-id-623' size-in-bits='64' id='type-id-1117'/>
    <pointer-type-def type-id='type-id-624' size-in-bits='64' id='type-id-1118'/>
    <pointer-type-def type-id='type-id-625' size-in-bits='64' id='type-id-1119'/>
    <pointer-type-def type-id='type-id-1119' size-in-bits='64' id='type-id-1120'/>
    <pointer-type-def type-id='type-id-626' size-in-bits='64' id='type-id-1121'/>
    <pointer-type-def type-id='type-id-1121' size-in-bits='64' id='type-id-1122'/>
    <pointer-type-def type-id='type-id-627' size-in-bits='64' id='type-id-1123'/>
    <pointer-type-def type-id='type-id-1123' size-in-bits='64' id='type-id-1124'/>
    <pointer-type-def type-id='type-id-629' size-in-bits='64' id='type-id-1125'/>
    <pointer-type-def type-id='type-id-1125' size-in-bits='64' id='type-id-1126'/>
    <pointer-type-def type-id='type-id-630' size-in-bits='64' id='type-id-1127'/>
    <pointer-type-def type-id='type-id-1127' size-in-bits='64' id='type-id-1128'/>
    <pointer-type-def type-id='type-id-631' size-in-bits='64' id='type-id-1129'/>
    <pointer-type-def type-id='type-id-1130' size-in-bits='64' id='type-id-1131'/>
    <pointer-type-def type-id='type-id-1132' size-in-bits='64' id='type-id-1133'/>
    <pointer-type-def type-id='type-id-633' size-in-bits='64' id='type-id-1134'/>
    <pointer-type-def type-id='type-id-1134' size-in-bits='64' id='type-id-1135'/>
    <pointer-type-def type-id='type-id-635' size-in-bits='64' id='type-id-1136'/>
    <pointer-type-def type-id='type-id-1136' size-in-bits='64' id='type-id-1137'/>
    <pointer-type-def type-id='type-id-327' size-in-bits='64' id='type-id-1138'/>
    <pointer-type-def type-id='type-id-636' size-in-bits='64' id='type-id-1139'/>
    <pointer-type-def type-id='type-id-637' size-in-bits='64' id='type-id-1140'/>
    <pointer-type-def type-id='type-id-323' size-in-bits='64' id='type-id-1141'/>
    <pointer-type-def type-id='type-id-638' size-in-bits='64' id='type-id-1142'/>
    <pointer-type-def type-id='type-id-639' size-in-bits='64' id='type-id-1143'/>
    <pointer-type-def type-id='type-id-640' size-in-bits='64' id='type-id-1144'/>
    <pointer-type-def type-id='type-id-641' size-in-bits='64' id='type-id-1145'/>
    <pointer-type-def type-id='type-id-642' size-in-bits='64' id='type-id-1146'/>
    <pointer-type-def type-id='type-id-643' size-in-bits='64' id='type-id-1147'/>
    <pointer-type-def type-id='type-id-644' size-in-bits='64' id='type-id-1148'/>
    <pointer-type-def type-id='type-id-645' size-in-bits='64' id='type-id-1149'/>
    <pointer-type-def type-id='type-id-647' size-in-bits='64' id='type-id-1150'/>
    <pointer-type-def type-id='type-id-1150' size-in-bits='64' id='type-id-1151'/>
    <pointer-type-def type-id='type-id-648' size-in-bits='64' id='type-id-1152'/>
    <pointer-type-def type-id='type-id-1152' size-in-bits='64' id='type-id-1153'/>
    <pointer-type-def type-id='type-id-650' size-in-bits='64' id='type-id-1154'/>
    <pointer-type-def type-id='type-id-1154' size-in-bits='64' id='type-id-1155'/>
    <pointer-type-def type-id='type-id-652' size-in-bits='64' id='type-id-1156'/>
    <pointer-type-def type-id='type-id-1156' size-in-bits='64' id='type-id-1157'/>
    <pointer-type-def type-id='type-id-654' size-in-bits='64' id='type-id-1158'/>
    <pointer-type-def type-id='type-id-1158' size-in-bits='64' id='type-id-1159'/>
    <pointer-type-def type-id='type-id-655' size-in-bits='64' id='type-id-1160'/>
    <pointer-type-def type-id='type-id-656' size-in-bits='64' id='type-id-1161'/>
    <pointer-type-def type-id='type-id-657' size-in-bits='64' id='type-id-1162'/>
    <pointer-type-def type-id='type-id-335' size-in-bits='64' id='type-id-1163'/>
    <pointer-type-def type-id='type-id-658' size-in-bits='64' id='type-id-1164'/>
    <pointer-type-def type-id='type-id-659' size-in-bits='64' id='type-id-1165'/>
    <pointer-type-def type-id='type-id-392' size-in-bits='64' id='type-id-1166'/>
    <pointer-type-def type-id='type-id-660' size-in-bits='64' id='type-id-1167'/>
    <pointer-type-def type-id='type-id-661' size-in-bits='64' id='type-id-1168'/>
    <pointer-type-def type-id='type-id-163' size-in-bits='64' id='type-id-1169'/>
    <pointer-type-def type-id='type-id-662' size-in-bits='64' id='type-id-1170'/>
    <pointer-type-def type-id='type-id-663' size-in-bits='64' id='type-id-1171'/>
    <pointer-type-def type-id='type-id-664' size-in-bits='64' id='type-id-1172'/>
    <pointer-type-def type-id='type-id-667' size-in-bits='64' id='type-id-178'/>
    <pointer-type-def type-id='type-id-668' size-in-bits='64' id='type-id-1173'/>
    <pointer-type-def type-id='type-id-670' size-in-bits='64' id='type-id-1174'/>
    <pointer-type-def type-id='type-id-1174' size-in-bits='64' id='type-id-1175'/>
    <pointer-type-def type-id='type-id-671' size-in-bits='64' id='type-id-1176'/>
    <pointer-type-def type-id='type-id-672' size-in-bits='64' id='type-id-1177'/>
    <pointer-type-def type-id='type-id-673' size-in-bits='64' id='type-id-1178'/>
    <pointer-type-def type-id='type-id-675' size-in-bits='64' id='type-id-1179'/>
    <pointer-type-def type-id='type-id-1179' size-in-bits='64' id='type-id-1180'/>
    <pointer-type-def type-id='type-id-676' size-in-bits='64' id='type-id-1181'/>
    <pointer-type-def type-id='type-id-677' size-in-bits='64' id='type-id-1182'/>
    <pointer-type-def type-id='type-id-679' size-in-bits='64' id='type-id-1183'/>
    <pointer-type-def type-id='type-id-1183' size-in-bits='64' id='type-id-1184'/>
    <pointer-type-def type-id='type-id-680' size-in-bits='64' id='type-id-1185'/>
    <pointer-type-def type-id='type-id-681' size-in-bits='64' id='type-id-1186'/>
    <pointer-type-def type-id='type-id-683' size-in-bits='64' id='type-id-1187'/>
    <pointer-type-def type-id='type-id-1187' size-in-bits='64' id='type-id-1188'/>
    <pointer-type-def type-id='type-id-684' size-in-bits='64' id='type-id-1189'/>
    <pointer-type-def type-id='type-id-685' size-in-bits='64' id='type-id-1190'/>
    <pointer-type-def type-id='type-id-686' size-in-bits='64' id='type-id-1191'/>
    <pointer-type-def type-id='type-id-688' size-in-bits='64' id='type-id-1192'/>
    <pointer-type-def type-id='type-id-1192' size-in-bits='64' id='type-id-1193'/>
    <pointer-type-def type-id='type-id-689' size-in-bits='64' id='type-id-1194'/>
    <pointer-type-def type-id='type-id-691' size-in-bits='64' id='type-id-1195'/>
    <pointer-type-def type-id='type-id-1195' size-in-bits='64' id='type-id-1196'/>
    <pointer-type-def type-id='type-id-693' size-in-bits='64' id='type-id-1197'/>
    <pointer-type-def type-id='type-id-1197' size-in-bits='64' id='type-id-1198'/>
    <pointer-type-def type-id='type-id-694' size-in-bits='64' id='type-id-1199'/>
    <pointer-type-def type-id='type-id-380' size-in-bits='64' id='type-id-1200'/>
    <pointer-type-def type-id='type-id-695' size-in-bits='64' id='type-id-1201'/>
    <pointer-type-def type-id='type-id-696' size-in-bits='64' id='type-id-1202'/>
    <pointer-type-def type-id='type-id-697' size-in-bits='64' id='type-id-1203'/>
    <pointer-type-def type-id='type-id-698' size-in-bits='64' id='type-id-1204'/>
    <pointer-type-def type-id='type-id-383' size-in-bits='64' id='type-id-1205'/>
    <pointer-type-def type-id='type-id-699' size-in-bits='64' id='type-id-1206'/>
    <pointer-type-def type-id='type-id-700' size-in-bits='64' id='type-id-1207'/>
    <pointer-type-def type-id='type-id-388' size-in-bits='64' id='type-id-1208'/>
    <pointer-type-def type-id='type-id-702' size-in-bits='64' id='type-id-1209'/>
    <pointer-type-def type-id='type-id-1209' size-in-bits='64' id='type-id-1210'/>
    <pointer-type-def type-id='type-id-703' size-in-bits='64' id='type-id-1211'/>
    <pointer-type-def type-id='type-id-704' size-in-bits='64' id='type-id-1212'/>
    <pointer-type-def type-id='type-id-705' size-in-bits='64' id='type-id-1213'/>
    <pointer-type-def type-id='type-id-706' size-in-bits='64' id='type-id-1214'/>
    <pointer-type-def type-id='type-id-707' size-in-bits='64' id='type-id-1215'/>
    <pointer-type-def type-id='type-id-708' size-in-bits='64' id='type-id-1216'/>
    <pointer-type-def type-id='type-id-476' size-in-bits='64' id='type-id-1217'/>
    <pointer-type-def type-id='type-id-709' size-in-bits='64' id='type-id-1218'/>
    <pointer-type-def type-id='type-id-710' size-in-bits='64' id='type-id-1219'/>
    <pointer-type-def type-id='type-id-421' size-in-bits='64' id='type-id-1220'/>
    <pointer-type-def type-id='type-id-436' size-in-bits='64' id='type-id-1221'/>
    <pointer-type-def type-id='type-id-561' size-in-bits='64' id='type-id-1222'/>
    <pointer-type-def type-id='type-id-711' size-in-bits='64' id='type-id-1223'/>
    <pointer-type-def type-id='type-id-712' size-in-bits='64' id='type-id-1224'/>
    <pointer-type-def type-id='type-id-464' size-in-bits='64' id='type-id-1225'/>
    <pointer-type-def type-id='type-id-713' size-in-bits='64' id='type-id-1226'/>
    <pointer-type-def type-id='type-id-435' size-in-bits='64' id='type-id-1227'/>
    <pointer-type-def type-id='type-id-714' size-in-bits='64' id='type-id-1228'/>
    <pointer-type-def type-id='type-id-715' size-in-bits='64' id='type-id-1229'/>
    <pointer-type-def type-id='type-id-716' size-in-bits='64' id='type-id-1230'/>
    <pointer-type-def type-id='type-id-717' size-in-bits='64' id='type-id-469'/>
    <pointer-type-def type-id='type-id-718' size-in-bits='64' id='type-id-1231'/>
    <pointer-type-def type-id='type-id-720' size-in-bits='64' id='type-id-1232'/>
    <pointer-type-def type-id='type-id-1232' size-in-bits='64' id='type-id-1233'/>
    <pointer-type-def type-id='type-id-721' size-in-bits='64' id='type-id-1234'/>
    <pointer-type-def type-id='type-id-722' size-in-bits='64' id='type-id-1235'/>
    <pointer-type-def type-id='type-id-724' size-in-bits='64' id='type-id-1236'/>
    <pointer-type-def type-id='type-id-1236' size-in-bits='64' id='type-id-1237'/>
    <pointer-type-def type-id='type-id-726' size-in-bits='64' id='type-id-1238'/>
    <pointer-type-def type-id='type-id-1238' size-in-bits='64' id='type-id-1239'/>
    <pointer-type-def type-id='type-id-727' size-in-bits='64' id='type-id-1240'/>
    <pointer-type-def type-id='type-id-728' size-in-bits='64' id='type-id-1241'/>
    <pointer-type-def type-id='type-id-729' size-in-bits='64' id='type-id-1242'/>
    <pointer-type-def type-id='type-id-730' size-in-bits='64' id='type-id-1243'/>
    <pointer-type-def type-id='type-id-732' size-in-bits='64' id='type-id-1244'/>
    <pointer-type-def type-id='type-id-1244' size-in-bits='64' id='type-id-1245'/>
    <pointer-type-def type-id='type-id-733' size-in-bits='64' id='type-id-1246'/>
    <pointer-type-def type-id='type-id-734' size-in-bits='64' id='type-id-1247'/>
    <pointer-type-def type-id='type-id-736' size-in-bits='64' id='type-id-1248'/>
    <pointer-type-def type-id='type-id-1248' size-in-bits='64' id='type-id-1249'/>
    <pointer-type-def type-id='type-id-738' size-in-bits='64' id='type-id-1250'/>
    <pointer-type-def type-id='type-id-1250' size-in-bits='64' id='type-id-1251'/>
    <pointer-type-def type-id='type-id-480' size-in-bits='64' id='type-id-1252'/>
    <pointer-type-def type-id='type-id-739' size-in-bits='64' id='type-id-1253'/>
    <pointer-type-def type-id='type-id-740' size-in-bits='64' id='type-id-1254'/>
    <pointer-type-def type-id='type-id-479' size-in-bits='64' id='type-id-1255'/>
    <pointer-type-def type-id='type-id-489' size-in-bits='64' id='type-id-1256'/>
    <pointer-type-def type-id='type-id-741' size-in-bits='64' id='type-id-1257'/>
    <pointer-type-def type-id='type-id-742' size-in-bits='64' id='type-id-1258'/>
    <pointer-type-def type-id='type-id-743' size-in-bits='64' id='type-id-1259'/>
    <pointer-type-def type-id='type-id-744' size-in-bits='64' id='type-id-1260'/>
    <pointer-type-def type-id='type-id-746' size-in-bits='64' id='type-id-179'/>
    <pointer-type-def type-id='type-id-179' size-in-bits='64' id='type-id-1261'/>
    <pointer-type-def type-id='type-id-747' size-in-bits='64' id='type-id-1262'/>
    <pointer-type-def type-id='type-id-750' size-in-bits='64' id='type-id-1263'/>
    <pointer-type-def type-id='type-id-165' size-in-bits='64' id='type-id-1264'/>
    <pointer-type-def type-id='type-id-751' size-in-bits='64' id='type-id-1265'/>
    <pointer-type-def type-id='type-id-752' size-in-bits='64' id='type-id-1266'/>
    <pointer-type-def type-id='type-id-753' size-in-bits='64' id='type-id-1267'/>
    <pointer-type-def type-id='type-id-754' size-in-bits='64' id='type-id-1268'/>
    <pointer-type-def type-id='type-id-755' size-in-bits='64' id='type-id-1269'/>
    <pointer-type-def type-id='type-id-756' size-in-bits='64' id='type-id-1270'/>
    <pointer-type-def type-id='type-id-757' size-in-bits='64' id='type-id-1271'/>
    <pointer-type-def type-id='type-id-1271' size-in-bits='64' id='type-id-1272'/>
    <pointer-type-def type-id='type-id-758' size-in-bits='64' id='type-id-1273'/>
    <pointer-type-def type-id='type-id-528' size-in-bits='64' id='type-id-1274'/>
    <pointer-type-def type-id='type-id-536' size-in-bits='64' id='type-id-1275'/>
    <pointer-type-def type-id='type-id-759' size-in-bits='64' id='type-id-1276'/>
    <pointer-type-def type-id='type-id-761' size-in-bits='64' id='type-id-1277'/>
    <pointer-type-def type-id='type-id-1277' size-in-bits='64' id='type-id-1278'/>
    <pointer-type-def type-id='type-id-762' size-in-bits='64' id='type-id-1279'/>
    <pointer-type-def type-id='type-id-763' size-in-bits='64' id='type-id-1280'/>
    <pointer-type-def type-id='type-id-1280' size-in-bits='64' id='type-id-1281'/>
    <pointer-type-def type-id='type-id-764' size-in-bits='64' id='type-id-1282'/>
    <pointer-type-def type-id='type-id-765' size-in-bits='64' id='type-id-1283'/>
    <pointer-type-def type-id='type-id-767' size-in-bits='64' id='type-id-1284'/>
    <pointer-type-def type-id='type-id-1285' size-in-bits='64' id='type-id-1286'/>
    <pointer-type-def type-id='type-id-1287' size-in-bits='64' id='type-id-1288'/>
    <pointer-type-def type-id='type-id-1284' size-in-bits='64' id='type-id-1289'/>
    <pointer-type-def type-id='type-id-768' size-in-bits='64' id='type-id-1290'/>
    <pointer-type-def type-id='type-id-770' size-in-bits='64' id='type-id-1291'/>
    <pointer-type-def type-id='type-id-1291' size-in-bits='64' id='type-id-1292'/>
    <pointer-type-def type-id='type-id-771' size-in-bits='64' id='type-id-1293'/>
    <pointer-type-def type-id='type-id-773' size-in-bits='64' id='type-id-1294'/>
    <pointer-type-def type-id='type-id-1294' size-in-bits='64' id='type-id-1295'/>
    <pointer-type-def type-id='type-id-774' size-in-bits='64' id='type-id-1296'/>
    <pointer-type-def type-id='type-id-775' size-in-bits='64' id='type-id-1297'/>
    <pointer-type-def type-id='type-id-776' size-in-bits='64' id='type-id-1298'/>
    <pointer-type-def type-id='type-id-164' size-in-bits='64' id='type-id-1299'/>
    <pointer-type-def type-id='type-id-777' size-in-bits='64' id='type-id-1300'/>
    <pointer-type-def type-id='type-id-778' size-in-bits='64' id='type-id-1301'/>
    <pointer-type-def type-id='type-id-779' size-in-bits='64' id='type-id-1302'/>
    <pointer-type-def type-id='type-id-1303' size-in-bits='64' id='type-id-249'/>
    <pointer-type-def type-id='type-id-1304' size-in-bits='64' id='type-id-1305'/>
    <pointer-type-def type-id='type-id-1306' size-in-bits='64' id='type-id-1307'/>
    <pointer-type-def type-id='type-id-1308' size-in-bits='64' id='type-id-189'/>
    <pointer-type-def type-id='type-id-1309' size-in-bits='64' id='type-id-1310'/>
    <pointer-type-def type-id='type-id-1311' size-in-bits='64' id='type-id-1312'/>
    <pointer-type-def type-id='type-id-1313' size-in-bits='64' id='type-id-1314'/>
    <pointer-type-def type-id='type-id-1315' size-in-bits='64' id='type-id-1316'/>
    <pointer-type-def type-id='type-id-1317' size-in-bits='64' id='type-id-406'/>
    <pointer-type-def type-id='type-id-1318' size-in-bits='64' id='type-id-1319'/>
    <pointer-type-def type-id='type-id-1320' size-in-bits='64' id='type-id-1321'/>
    <pointer-type-def type-id='type-id-1322' size-in-bits='64' id='type-id-1323'/>
    <pointer-type-def type-id='type-id-1324' size-in-bits='64' id='type-id-1325'/>
    <pointer-type-def type-id='type-id-1326' size-in-bits='64' id='type-id-1327'/>
    <pointer-type-def type-id='type-id-1328' size-in-bits='64' id='type-id-1329'/>
    <pointer-type-def type-id='type-id-1330' size-in-bits='64' id='type-id-1331'/>
    <pointer-type-def type-id='type-id-1332' size-in-bits='64' id='type-id-1333'/>
    <pointer-type-def type-id='type-id-1334' size-in-bits='64' id='type-id-1335'/>
    <pointer-type-def type-id='type-id-1336' size-in-bits='64' id='type-id-1337'/>
    <pointer-type-def type-id='type-id-1338' size-in-bits='64' id='type-id-1339'/>
    <pointer-type-def type-id='type-id-1340' size-in-bits='64' id='type-id-1341'/>
    <pointer-type-def type-id='type-id-1342' size-in-bits='64' id='type-id-501'/>
    <pointer-type-def type-id='type-id-1343' size-in-bits='64' id='type-id-1344'/>
    <pointer-type-def type-id='type-id-1345' size-in-bits='64' id='type-id-1346'/>
    <pointer-type-def type-id='type-id-1347' size-in-bits='64' id='type-id-1348'/>
    <pointer-type-def type-id='type-id-1349' size-in-bits='64' id='type-id-193'/>
    <pointer-type-def type-id='type-id-1350' size-in-bits='64' id='type-id-192'/>
    <pointer-type-def type-id='type-id-1351' size-in-bits='64' id='type-id-191'/>
    <pointer-type-def type-id='type-id-1352' size-in-bits='64' id='type-id-190'/>
    <pointer-type-def type-id='type-id-1353' size-in-bits='64' id='type-id-1354'/>
    <pointer-type-def type-id='type-id-1355' size-in-bits='64' id='type-id-1356'/>
    <pointer-type-def type-id='type-id-1357' size-in-bits='64' id='type-id-1358'/>
    <pointer-type-def type-id='type-id-1359' size-in-bits='64' id='type-id-1360'/>
    <pointer-type-def type-id='type-id-1361' size-in-bits='64' id='type-id-1362'/>
    <pointer-type-def type-id='type-id-1363' size-in-bits='64' id='type-id-1364'/>
    <pointer-type-def type-id='type-id-1365' size-in-bits='64' id='type-id-1366'/>
    <pointer-type-def type-id='type-id-1367' size-in-bits='64' id='type-id-1368'/>
    <pointer-type-def type-id='type-id-1369' size-in-bits='64' id='type-id-1370'/>
    <pointer-type-def type-id='type-id-1371' size-in-bits='64' id='type-id-1372'/>
    <pointer-type-def type-id='type-id-1373' size-in-bits='64' id='type-id-1374'/>
    <pointer-type-def type-id='type-id-1375' size-in-bits='64' id='type-id-1376'/>
    <pointer-type-def type-id='type-id-1377' size-in-bits='64' id='type-id-241'/>
    <pointer-type-def type-id='type-id-1378' size-in-bits='64' id='type-id-254'/>
    <pointer-type-def type-id='type-id-1379' size-in-bits='64' id='type-id-245'/>
    <pointer-type-def type-id='type-id-1380' size-in-bits='64' id='type-id-446'/>
    <pointer-type-def type-id='type-id-1381' size-in-bits='64' id='type-id-443'/>
    <pointer-type-def type-id='type-id-1382' size-in-bits='64' id='type-id-444'/>
    <pointer-type-def type-id='type-id-1383' size-in-bits='64' id='type-id-445'/>
    <pointer-type-def type-id='type-id-1384' size-in-bits='64' id='type-id-442'/>
    <pointer-type-def type-id='type-id-1385' size-in-bits='64' id='type-id-459'/>
    <pointer-type-def type-id='type-id-1386' size-in-bits='64' id='type-id-458'/>
    <pointer-type-def type-id='type-id-1387' size-in-bits='64' id='type-id-455'/>
    <pointer-type-def type-id='type-id-1388' size-in-bits='64' id='type-id-502'/>
    <pointer-type-def type-id='type-id-1389' size-in-bits='64' id='type-id-1390'/>
    <pointer-type-def type-id='type-id-1391' size-in-bits='64' id='type-id-1392'/>
    <pointer-type-def type-id='type-id-1393' size-in-bits='64' id='type-id-1394'/>
    <pointer-type-def type-id='type-id-1395' size-in-bits='64' id='type-id-1396'/>
    <pointer-type-def type-id='type-id-1397' size-in-bits='64' id='type-id-186'/>
    <pointer-type-def type-id='type-id-1398' size-in-bits='64' id='type-id-221'/>
    <pointer-type-def type-id='type-id-1399' size-in-bits='64' id='type-id-1400'/>
    <pointer-type-def type-id='type-id-1401' size-in-bits='64' id='type-id-1402'/>
    <pointer-type-def type-id='type-id-1403' size-in-bits='64' id='type-id-1404'/>
    <pointer-type-def type-id='type-id-1405' size-in-bits='64' id='type-id-1406'/>
    <pointer-type-def type-id='type-id-1407' size-in-bits='64' id='type-id-1408'/>
    <pointer-type-def type-id='type-id-1409' size-in-bits='64' id='type-id-1410'/>
    <pointer-type-def type-id='type-id-1411' size-in-bits='64' id='type-id-1412'/>
    <pointer-type-def type-id='type-id-1413' size-in-bits='64' id='type-id-1414'/>
    <pointer-type-def type-id='type-id-1415' size-in-bits='64' id='type-id-1416'/>
    <pointer-type-def type-id='type-id-1417' size-in-bits='64' id='type-id-440'/>
    <pointer-type-def type-id='type-id-1418' size-in-bits='64' id='type-id-453'/>
    <pointer-type-def type-id='type-id-1419' size-in-bits='64' id='type-id-1420'/>
    <pointer-type-def type-id='type-id-1421' size-in-bits='64' id='type-id-1422'/>
    <pointer-type-def type-id='type-id-1423' size-in-bits='64' id='type-id-1424'/>
    <pointer-type-def type-id='type-id-1425' size-in-bits='64' id='type-id-1426'/>
    <pointer-type-def type-id='type-id-1427' size-in-bits='64' id='type-id-1428'/>
    <pointer-type-def type-id='type-id-1429' size-in-bits='64' id='type-id-460'/>
    <pointer-type-def type-id='type-id-1430' size-in-bits='64' id='type-id-1431'/>
    <pointer-type-def type-id='type-id-1432' size-in-bits='64' id='type-id-1433'/>
    <pointer-type-def type-id='type-id-1434' size-in-bits='64' id='type-id-1435'/>
    <pointer-type-def type-id='type-id-1436' size-in-bits='64' id='type-id-1437'/>
    <pointer-type-def type-id='type-id-1438' size-in-bits='64' id='type-id-1439'/>
    <pointer-type-def type-id='type-id-1440' size-in-bits='64' id='type-id-267'/>
    <pointer-type-def type-id='type-id-1441' size-in-bits='64' id='type-id-284'/>
    <pointer-type-def type-id='type-id-1442' size-in-bits='64' id='type-id-354'/>
    <pointer-type-def type-id='type-id-1443' size-in-bits='64' id='type-id-222'/>
    <pointer-type-def type-id='type-id-1444' size-in-bits='64' id='type-id-294'/>
    <pointer-type-def type-id='type-id-1445' size-in-bits='64' id='type-id-1446'/>
    <pointer-type-def type-id='type-id-1447' size-in-bits='64' id='type-id-339'/>
    <pointer-type-def type-id='type-id-1448' size-in-bits='64' id='type-id-400'/>
    <pointer-type-def type-id='type-id-1449' size-in-bits='64' id='type-id-1450'/>
    <pointer-type-def type-id='type-id-1451' size-in-bits='64' id='type-id-353'/>
    <pointer-type-def type-id='type-id-1452' size-in-bits='64' id='type-id-1453'/>
    <pointer-type-def type-id='type-id-1454' size-in-bits='64' id='type-id-348'/>
    <pointer-type-def type-id='type-id-1455' size-in-bits='64' id='type-id-430'/>
    <pointer-type-def type-id='type-id-1456' size-in-bits='64' id='type-id-545'/>
    <pointer-type-def type-id='type-id-1457' size-in-bits='64' id='type-id-541'/>
    <pointer-type-def type-id='type-id-1458' size-in-bits='64' id='type-id-341'/>
    <pointer-type-def type-id='type-id-1459' size-in-bits='64' id='type-id-350'/>
    <pointer-type-def type-id='type-id-1460' size-in-bits='64' id='type-id-548'/>
    <pointer-type-def type-id='type-id-1461' size-in-bits='64' id='type-id-546'/>
    <pointer-type-def type-id='type-id-1462' size-in-bits='64' id='type-id-1463'/>
    <pointer-type-def type-id='type-id-1464' size-in-bits='64' id='type-id-1465'/>
    <pointer-type-def type-id='type-id-1466' size-in-bits='64' id='type-id-1467'/>
    <pointer-type-def type-id='type-id-1468' size-in-bits='64' id='type-id-1469'/>
    <pointer-type-def type-id='type-id-1470' size-in-bits='64' id='type-id-1471'/>
    <pointer-type-def type-id='type-id-1472' size-in-bits='64' id='type-id-1473'/>
    <pointer-type-def type-id='type-id-1474' size-in-bits='64' id='type-id-1475'/>
    <pointer-type-def type-id='type-id-1476' size-in-bits='64' id='type-id-1477'/>
    <pointer-type-def type-id='type-id-1478' size-in-bits='64' id='type-id-1479'/>
    <pointer-type-def type-id='type-id-1480' size-in-bits='64' id='type-id-1481'/>
    <pointer-type-def type-id='type-id-1482' size-in-bits='64' id='type-id-1483'/>
    <pointer-type-def type-id='type-id-1484' size-in-bits='64' id='type-id-1485'/>
    <pointer-type-def type-id='type-id-1486' size-in-bits='64' id='type-id-1487'/>
    <pointer-type-def type-id='type-id-1488' size-in-bits='64' id='type-id-1489'/>
    <pointer-type-def type-id='type-id-1490' size-in-bits='64' id='type-id-1491'/>
    <pointer-type-def type-id='type-id-1492' size-in-bits='64' id='type-id-1493'/>
    <pointer-type-def type-id='type-id-1494' size-in-bits='64' id='type-id-1495'/>
    <pointer-type-def type-id='type-id-1496' size-in-bits='64' id='type-id-1497'/>
    <pointer-type-def type-id='type-id-1498' size-in-bits='64' id='type-id-1499'/>
    <pointer-type-def type-id='type-id-1500' size-in-bits='64' id='type-id-1501'/>
    <pointer-type-def type-id='type-id-1502' size-in-bits='64' id='type-id-1503'/>
    <pointer-type-def type-id='type-id-1504' size-in-bits='64' id='type-id-1505'/>
    <pointer-type-def type-id='type-id-1506' size-in-bits='64' id='type-id-1507'/>
    <pointer-type-def type-id='type-id-1508' size-in-bits='64' id='type-id-1509'/>
    <pointer-type-def type-id='type-id-1510' size-in-bits='64' id='type-id-1511'/>
    <pointer-type-def type-id='type-id-1512' size-in-bits='64' id='type-id-1513'/>
    <pointer-type-def type-id='type-id-1514' size-in-bits='64' id='type-id-237'/>
    <pointer-type-def type-id='type-id-1515' size-in-bits='64' id='type-id-236'/>
    <pointer-type-def type-id='type-id-1516' size-in-bits='64' id='type-id-260'/>
    <pointer-type-def type-id='type-id-1517' size-in-bits='64' id='type-id-242'/>
    <pointer-type-def type-id='type-id-1518' size-in-bits='64' id='type-id-240'/>
    <pointer-type-def type-id='type-id-1519' size-in-bits='64' id='type-id-257'/>
    <pointer-type-def type-id='type-id-1520' size-in-bits='64' id='type-id-256'/>
    <pointer-type-def type-id='type-id-1521' size-in-bits='64' id='type-id-262'/>
    <pointer-type-def type-id='type-id-1522' size-in-bits='64' id='type-id-259'/>
    <pointer-type-def type-id='type-id-1523' size-in-bits='64' id='type-id-253'/>
    <pointer-type-def type-id='type-id-1524' size-in-bits='64' id='type-id-261'/>
    <pointer-type-def type-id='type-id-1525' size-in-bits='64' id='type-id-255'/>
    <pointer-type-def type-id='type-id-1526' size-in-bits='64' id='type-id-250'/>
    <pointer-type-def type-id='type-id-1527' size-in-bits='64' id='type-id-233'/>
    <pointer-type-def type-id='type-id-1528' size-in-bits='64' id='type-id-230'/>
    <pointer-type-def type-id='type-id-1529' size-in-bits='64' id='type-id-246'/>
    <pointer-type-def type-id='type-id-1530' size-in-bits='64' id='type-id-525'/>
    <pointer-type-def type-id='type-id-1531' size-in-bits='64' id='type-id-526'/>
    <pointer-type-def type-id='type-id-1532' size-in-bits='64' id='type-id-405'/>
    <pointer-type-def type-id='type-id-1533' size-in-bits='64' id='type-id-407'/>
    <pointer-type-def type-id='type-id-1534' size-in-bits='64' id='type-id-404'/>
    <pointer-type-def type-id='type-id-1535' size-in-bits='64' id='type-id-403'/>
    <pointer-type-def type-id='type-id-1536' size-in-bits='64' id='type-id-414'/>
    <pointer-type-def type-id='type-id-1537' size-in-bits='64' id='type-id-413'/>
    <pointer-type-def type-id='type-id-1538' size-in-bits='64' id='type-id-412'/>
    <pointer-type-def type-id='type-id-1539' size-in-bits='64' id='type-id-411'/>
    <pointer-type-def type-id='type-id-1540' size-in-bits='64' id='type-id-450'/>
    <pointer-type-def type-id='type-id-1541' size-in-bits='64' id='type-id-451'/>
    <pointer-type-def type-id='type-id-1542' size-in-bits='64' id='type-id-457'/>
    <pointer-type-def type-id='type-id-1543' size-in-bits='64' id='type-id-456'/>
    <pointer-type-def type-id='type-id-1544' size-in-bits='64' id='type-id-1545'/>
    <pointer-type-def type-id='type-id-1546' size-in-bits='64' id='type-id-1547'/>
    <pointer-type-def type-id='type-id-1548' size-in-bits='64' id='type-id-1549'/>
    <pointer-type-def type-id='type-id-1550' size-in-bits='64' id='type-id-1551'/>
    <pointer-type-def type-id='type-id-1552' size-in-bits='64' id='type-id-1553'/>
    <pointer-type-def type-id='type-id-1554' size-in-bits='64' id='type-id-1555'/>
    <pointer-type-def type-id='type-id-1556' size-in-bits='64' id='type-id-1557'/>
    <pointer-type-def type-id='type-id-1558' size-in-bits='64' id='type-id-1559'/>
    <pointer-type-def type-id='type-id-1560' size-in-bits='64' id='type-id-1561'/>
    <pointer-type-def type-id='type-id-1562' size-in-bits='64' id='type-id-1563'/>
    <pointer-type-def type-id='type-id-1564' size-in-bits='64' id='type-id-1565'/>
    <pointer-type-def type-id='type-id-1566' size-in-bits='64' id='type-id-1567'/>
    <pointer-type-def type-id='type-id-1568' size-in-bits='64' id='type-id-1569'/>
    <pointer-type-def type-id='type-id-1570' size-in-bits='64' id='type-id-1571'/>
    <pointer-type-def type-id='type-id-1572' size-in-bits='64' id='type-id-1573'/>
    <pointer-type-def type-id='type-id-1574' size-in-bits='64' id='type-id-1575'/>
    <pointer-type-def type-id='type-id-1576' size-in-bits='64' id='type-id-1577'/>
    <pointer-type-def type-id='type-id-1578' size-in-bits='64' id='type-id-1579'/>
    <pointer-type-def type-id='type-id-1580' size-in-bits='64' id='type-id-295'/>
    <pointer-type-def type-id='type-id-1581' size-in-bits='64' id='type-id-1582'/>
    <pointer-type-def type-id='type-id-1583' size-in-bits='64' id='type-id-1584'/>
    <pointer-type-def type-id='type-id-1585' size-in-bits='64' id='type-id-1586'/>
    <pointer-type-def type-id='type-id-1587' size-in-bits='64' id='type-id-1588'/>
    <pointer-type-def type-id='type-id-1589' size-in-bits='64' id='type-id-1590'/>
    <pointer-type-def type-id='type-id-1591' size-in-bits='64' id='type-id-1592'/>
    <pointer-type-def type-id='type-id-1593' size-in-bits='64' id='type-id-1594'/>
    <pointer-type-def type-id='type-id-1595' size-in-bits='64' id='type-id-1596'/>
    <pointer-type-def type-id='type-id-1597' size-in-bits='64' id='type-id-1598'/>
    <pointer-type-def type-id='type-id-1599' size-in-bits='64' id='type-id-1600'/>
    <pointer-type-def type-id='type-id-1601' size-in-bits='64' id='type-id-1602'/>
    <pointer-type-def type-id='type-id-1603' size-in-bits='64' id='type-id-1604'/>
    <pointer-type-def type-id='type-id-1605' size-in-bits='64' id='type-id-1606'/>
    <pointer-type-def type-id='type-id-1607' size-in-bits='64' id='type-id-1608'/>
    <pointer-type-def type-id='type-id-1609' size-in-bits='64' id='type-id-1610'/>
    <pointer-type-def type-id='type-id-1611' size-in-bits='64' id='type-id-268'/>
    <pointer-type-def type-id='type-id-1612' size-in-bits='64' id='type-id-1613'/>
    <pointer-type-def type-id='type-id-1614' size-in-bits='64' id='type-id-1615'/>
    <pointer-type-def type-id='type-id-1616' size-in-bits='64' id='type-id-508'/>
    <pointer-type-def type-id='type-id-1617' size-in-bits='64' id='type-id-509'/>
    <pointer-type-def type-id='type-id-1618' size-in-bits='64' id='type-id-542'/>
    <pointer-type-def type-id='type-id-1619' size-in-bits='64' id='type-id-1620'/>
    <pointer-type-def type-id='type-id-1621' size-in-bits='64' id='type-id-225'/>
    <pointer-type-def type-id='type-id-1622' size-in-bits='64' id='type-id-195'/>
    <pointer-type-def type-id='type-id-1623' size-in-bits='64' id='type-id-204'/>
    <pointer-type-def type-id='type-id-1624' size-in-bits='64' id='type-id-408'/>
    <pointer-type-def type-id='type-id-1625' size-in-bits='64' id='type-id-224'/>
    <pointer-type-def type-id='type-id-1626' size-in-bits='64' id='type-id-223'/>
    <pointer-type-def type-id='type-id-1627' size-in-bits='64' id='type-id-206'/>
    <pointer-type-def type-id='type-id-1628' size-in-bits='64' id='type-id-209'/>
    <pointer-type-def type-id='type-id-1629' size-in-bits='64' id='type-id-409'/>
    <pointer-type-def type-id='type-id-1630' size-in-bits='64' id='type-id-185'/>
    <pointer-type-def type-id='type-id-1631' size-in-bits='64' id='type-id-427'/>
    <pointer-type-def type-id='type-id-1632' size-in-bits='64' id='type-id-485'/>
    <pointer-type-def type-id='type-id-1633' size-in-bits='64' id='type-id-207'/>
    <pointer-type-def type-id='type-id-1634' size-in-bits='64' id='type-id-196'/>
    <pointer-type-def type-id='type-id-1635' size-in-bits='64' id='type-id-197'/>
    <pointer-type-def type-id='type-id-1636' size-in-bits='64' id='type-id-170'/>
    <pointer-type-def type-id='type-id-1637' size-in-bits='64' id='type-id-513'/>
    <pointer-type-def type-id='type-id-1638' size-in-bits='64' id='type-id-514'/>
    <pointer-type-def type-id='type-id-1639' size-in-bits='64' id='type-id-1640'/>
    <pointer-type-def type-id='type-id-1641' size-in-bits='64' id='type-id-291'/>
    <pointer-type-def type-id='type-id-1642' size-in-bits='64' id='type-id-252'/>
    <pointer-type-def type-id='type-id-1643' size-in-bits='64' id='type-id-235'/>
    <pointer-type-def type-id='type-id-1644' size-in-bits='64' id='type-id-239'/>
    <pointer-type-def type-id='type-id-1645' size-in-bits='64' id='type-id-248'/>
    <pointer-type-def type-id='type-id-1646' size-in-bits='64' id='type-id-244'/>
    <pointer-type-def type-id='type-id-1647' size-in-bits='64' id='type-id-232'/>
    <pointer-type-def type-id='type-id-1648' size-in-bits='64' id='type-id-229'/>
    <pointer-type-def type-id='type-id-1649' size-in-bits='64' id='type-id-523'/>
    <pointer-type-def type-id='type-id-1650' size-in-bits='64' id='type-id-1651'/>
    <pointer-type-def type-id='type-id-1652' size-in-bits='64' id='type-id-1653'/>
    <pointer-type-def type-id='type-id-1654' size-in-bits='64' id='type-id-401'/>
    <pointer-type-def type-id='type-id-1655' size-in-bits='64' id='type-id-429'/>
    <pointer-type-def type-id='type-id-1656' size-in-bits='64' id='type-id-428'/>
    <pointer-type-def type-id='type-id-1657' size-in-bits='64' id='type-id-461'/>
    <pointer-type-def type-id='type-id-1658' size-in-bits='64' id='type-id-452'/>
    <pointer-type-def type-id='type-id-1659' size-in-bits='64' id='type-id-448'/>
    <pointer-type-def type-id='type-id-1660' size-in-bits='64' id='type-id-482'/>
    <pointer-type-def type-id='type-id-1661' size-in-bits='64' id='type-id-492'/>
    <pointer-type-def type-id='type-id-1662' size-in-bits='64' id='type-id-505'/>
    <pointer-type-def type-id='type-id-1663' size-in-bits='64' id='type-id-504'/>
    <pointer-type-def type-id='type-id-1664' size-in-bits='64' id='type-id-516'/>
    <pointer-type-def type-id='type-id-1665' size-in-bits='64' id='type-id-203'/>
    <pointer-type-def type-id='type-id-1666' size-in-bits='64' id='type-id-1667'/>
    <pointer-type-def type-id='type-id-1668' size-in-bits='64' id='type-id-1669'/>
    <pointer-type-def type-id='type-id-1670' size-in-bits='64' id='type-id-198'/>
    <pointer-type-def type-id='type-id-1671' size-in-bits='64' id='type-id-201'/>
    <pointer-type-def type-id='type-id-1672' size-in-bits='64' id='type-id-212'/>
    <pointer-type-def type-id='type-id-1673' size-in-bits='64' id='type-id-202'/>
    <pointer-type-def type-id='type-id-1674' size-in-bits='64' id='type-id-210'/>
    <pointer-type-def type-id='type-id-1675' size-in-bits='64' id='type-id-215'/>
    <pointer-type-def type-id='type-id-1676' size-in-bits='64' id='type-id-216'/>
    <pointer-type-def type-id='type-id-1677' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-1678' size-in-bits='64' id='type-id-214'/>
    <pointer-type-def type-id='type-id-1679' size-in-bits='64' id='type-id-211'/>
    <pointer-type-def type-id='type-id-1680' size-in-bits='64' id='type-id-200'/>
    <pointer-type-def type-id='type-id-1681' size-in-bits='64' id='type-id-184'/>
    <pointer-type-def type-id='type-id-1682' size-in-bits='64' id='type-id-183'/>
    <pointer-type-def type-id='type-id-1683' size-in-bits='64' id='type-id-199'/>
    <pointer-type-def type-id='type-id-1684' size-in-bits='64' id='type-id-351'/>
    <pointer-type-def type-id='type-id-1685' size-in-bits='64' id='type-id-1686'/>
    <pointer-type-def type-id='type-id-1687' size-in-bits='64' id='type-id-208'/>
    <pointer-type-def type-id='type-id-1688' size-in-bits='64' id='type-id-347'/>
    <pointer-type-def type-id='type-id-1689' size-in-bits='64' id='type-id-218'/>
    <pointer-type-def type-id='type-id-1690' size-in-bits='64' id='type-id-1691'/>
    <pointer-type-def type-id='type-id-1692' size-in-bits='64' id='type-id-1693'/>
    <pointer-type-def type-id='type-id-1694' size-in-bits='64' id='type-id-483'/>
    <pointer-type-def type-id='type-id-1695' size-in-bits='64' id='type-id-484'/>
    <pointer-type-def type-id='type-id-1696' size-in-bits='64' id='type-id-217'/>
    <pointer-type-def type-id='type-id-1697' size-in-bits='64' id='type-id-486'/>
    <pointer-type-def type-id='type-id-1698' size-in-bits='64' id='type-id-1699'/>
    <pointer-type-def type-id='type-id-1700' size-in-bits='64' id='type-id-205'/>
    <pointer-type-def type-id='type-id-1701' size-in-bits='64' id='type-id-544'/>
    <pointer-type-def type-id='type-id-1702' size-in-bits='64' id='type-id-547'/>
    <pointer-type-def type-id='type-id-1703' size-in-bits='64' id='type-id-342'/>
    <pointer-type-def type-id='type-id-1704' size-in-bits='64' id='type-id-293'/>
    <pointer-type-def type-id='type-id-1705' size-in-bits='64' id='type-id-352'/>
    <pointer-type-def type-id='type-id-1706' size-in-bits='64' id='type-id-1707'/>
    <pointer-type-def type-id='type-id-1708' size-in-bits='64' id='type-id-1709'/>
    <pointer-type-def type-id='type-id-1710' size-in-bits='64' id='type-id-521'/>
    <pointer-type-def type-id='type-id-1711' size-in-bits='64' id='type-id-522'/>
    <pointer-type-def type-id='type-id-1712' size-in-bits='64' id='type-id-518'/>
    <pointer-type-def type-id='type-id-1713' size-in-bits='64' id='type-id-519'/>
    <pointer-type-def type-id='type-id-1714' size-in-bits='64' id='type-id-520'/>
    <pointer-type-def type-id='type-id-1715' size-in-bits='64' id='type-id-1716'/>
    <pointer-type-def type-id='type-id-1717' size-in-bits='64' id='type-id-1718'/>
    <pointer-type-def type-id='type-id-1719' size-in-bits='64' id='type-id-1720'/>
    <pointer-type-def type-id='type-id-1721' size-in-bits='64' id='type-id-1722'/>
    <pointer-type-def type-id='type-id-1723' size-in-bits='64' id='type-id-1724'/>
    <pointer-type-def type-id='type-id-1725' size-in-bits='64' id='type-id-344'/>
    <pointer-type-def type-id='type-id-1726' size-in-bits='64' id='type-id-665'/>
    <pointer-type-def type-id='type-id-1727' size-in-bits='64' id='type-id-146'/>
    <pointer-type-def type-id='type-id-1728' size-in-bits='64' id='type-id-343'/>
    <pointer-type-def type-id='type-id-1729' size-in-bits='64' id='type-id-748'/>
    <pointer-type-def type-id='type-id-1730' size-in-bits='64' id='type-id-283'/>
    <pointer-type-def type-id='type-id-1731' size-in-bits='64' id='type-id-1732'/>
    <pointer-type-def type-id='type-id-1733' size-in-bits='64' id='type-id-145'/>
    <pointer-type-def type-id='type-id-1734' size-in-bits='64' id='type-id-539'/>
    <pointer-type-def type-id='type-id-1735' size-in-bits='64' id='type-id-147'/>
    <pointer-type-def type-id='type-id-1736' size-in-bits='64' id='type-id-554'/>
    <pointer-type-def type-id='type-id-1737' size-in-bits='64' id='type-id-1738'/>
    <pointer-type-def type-id='type-id-1739' size-in-bits='64' id='type-id-1740'/>
    <pointer-type-def type-id='type-id-1741' size-in-bits='64' id='type-id-1742'/>
    <pointer-type-def type-id='type-id-1743' size-in-bits='64' id='type-id-1744'/>
    <pointer-type-def type-id='type-id-1745' size-in-bits='64' id='type-id-1746'/>
    <pointer-type-def type-id='type-id-1747' size-in-bits='64' id='type-id-1748'/>
    <pointer-type-def type-id='type-id-1749' size-in-bits='64' id='type-id-1750'/>
    <pointer-type-def type-id='type-id-1751' size-in-bits='64' id='type-id-1752'/>
    <pointer-type-def type-id='type-id-1753' size-in-bits='64' id='type-id-1754'/>
    <pointer-type-def type-id='type-id-1755' size-in-bits='64' id='type-id-1756'/>
    <pointer-type-def type-id='type-id-1757' size-in-bits='64' id='type-id-173'/>
    <pointer-type-def type-id='type-id-1758' size-in-bits='64' id='type-id-220'/>
    <pointer-type-def type-id='type-id-1759' size-in-bits='64' id='type-id-1760'/>
    <pointer-type-def type-id='type-id-1761' size-in-bits='64' id='type-id-507'/>
    <pointer-type-def type-id='type-id-1762' size-in-bits='64' id='type-id-187'/>
    <pointer-type-def type-id='type-id-1763' size-in-bits='64' id='type-id-219'/>
    <pointer-type-def type-id='type-id-1764' size-in-bits='64' id='type-id-1765'/>
    <pointer-type-def type-id='type-id-1766' size-in-bits='64' id='type-id-1767'/>
    <pointer-type-def type-id='type-id-1768' size-in-bits='64' id='type-id-1769'/>
    <pointer-type-def type-id='type-id-1770' size-in-bits='64' id='type-id-1771'/>
    <pointer-type-def type-id='type-id-1772' size-in-bits='64' id='type-id-1773'/>
    <pointer-type-def type-id='type-id-1774' size-in-bits='64' id='type-id-1775'/>
    <pointer-type-def type-id='type-id-1776' size-in-bits='64' id='type-id-1777'/>
    <pointer-type-def type-id='type-id-1778' size-in-bits='64' id='type-id-1779'/>
    <pointer-type-def type-id='type-id-1780' size-in-bits='64' id='type-id-349'/>
    <pointer-type-def type-id='type-id-1781' size-in-bits='64' id='type-id-340'/>
    <pointer-type-def type-id='type-id-1782' size-in-bits='64' id='type-id-1783'/>
    <pointer-type-def type-id='type-id-1784' size-in-bits='64' id='type-id-1785'/>
    <pointer-type-def type-id='type-id-1786' size-in-bits='64' id='type-id-1787'/>
    <pointer-type-def type-id='type-id-1788' size-in-bits='64' id='type-id-1789'/>
    <pointer-type-def type-id='type-id-1790' size-in-bits='64' id='type-id-1791'/>
    <pointer-type-def type-id='type-id-1792' size-in-bits='64' id='type-id-1793'/>
    <pointer-type-def type-id='type-id-1794' size-in-bits='64' id='type-id-1795'/>
    <pointer-type-def type-id='type-id-1796' size-in-bits='64' id='type-id-1797'/>
    <pointer-type-def type-id='type-id-1798' size-in-bits='64' id='type-id-1799'/>
    <pointer-type-def type-id='type-id-1800' size-in-bits='64' id='type-id-1801'/>
    <pointer-type-def type-id='type-id-1802' size-in-bits='64' id='type-id-1803'/>
    <pointer-type-def type-id='type-id-1804' size-in-bits='64' id='type-id-1805'/>
    <pointer-type-def type-id='type-id-1806' size-in-bits='64' id='type-id-1807'/>
    <pointer-type-def type-id='type-id-1808' size-in-bits='64' id='type-id-1809'/>
    <pointer-type-def type-id='type-id-1810' size-in-bits='64' id='type-id-1811'/>
    <pointer-type-def type-id='type-id-1812' size-in-bits='64' id='type-id-1813'/>
    <pointer-type-def type-id='type-id-1814' size-in-bits='64' id='type-id-1815'/>
    <pointer-type-def type-id='type-id-1816' size-in-bits='64' id='type-id-1817'/>
    <pointer-type-def type-id='type-id-1818' size-in-bits='64' id='type-id-238'/>
    <pointer-type-def type-id='type-id-1819' size-in-bits='64' id='type-id-243'/>
    <pointer-type-def type-id='type-id-1820' size-in-bits='64' id='type-id-258'/>
    <pointer-type-def type-id='type-id-1821' size-in-bits='64' id='type-id-251'/>
    <pointer-type-def type-id='type-id-1822' size-in-bits='64' id='type-id-234'/>
    <pointer-type-def type-id='type-id-1823' size-in-bits='64' id='type-id-231'/>
    <pointer-type-def type-id='type-id-1824' size-in-bits='64' id='type-id-247'/>
    <pointer-type-def type-id='type-id-1825' size-in-bits='64' id='type-id-524'/>
    <pointer-type-def type-id='type-id-1826' size-in-bits='64' id='type-id-402'/>
    <pointer-type-def type-id='type-id-1827' size-in-bits='64' id='type-id-410'/>
    <pointer-type-def type-id='type-id-1828' size-in-bits='64' id='type-id-449'/>
    <pointer-type-def type-id='type-id-1829' size-in-bits='64' id='type-id-441'/>
    <pointer-type-def type-id='type-id-1830' size-in-bits='64' id='type-id-454'/>
    <pointer-type-def type-id='type-id-1831' size-in-bits='64' id='type-id-1832'/>
    <pointer-type-def type-id='type-id-1833' size-in-bits='64' id='type-id-1834'/>
    <pointer-type-def type-id='type-id-1835' size-in-bits='64' id='type-id-503'/>
    <pointer-type-def type-id='type-id-1836' size-in-bits='64' id='type-id-506'/>
    <pointer-type-def type-id='type-id-1837' size-in-bits='64' id='type-id-515'/>
    <pointer-type-def type-id='type-id-1838' size-in-bits='64' id='type-id-1839'/>
    <pointer-type-def type-id='type-id-1840' size-in-bits='64' id='type-id-292'/>
    <pointer-type-def type-id='type-id-1841' size-in-bits='64' id='type-id-517'/>
    <pointer-type-def type-id='type-id-1842' size-in-bits='64' id='type-id-228'/>
    <pointer-type-def type-id='type-id-1843' size-in-bits='64' id='type-id-285'/>
    <pointer-type-def type-id='type-id-1844' size-in-bits='64' id='type-id-273'/>
    <pointer-type-def type-id='type-id-1845' size-in-bits='64' id='type-id-299'/>
    <pointer-type-def type-id='type-id-1846' size-in-bits='64' id='type-id-275'/>
    <pointer-type-def type-id='type-id-1847' size-in-bits='64' id='type-id-272'/>
    <pointer-type-def type-id='type-id-1848' size-in-bits='64' id='type-id-1849'/>
    <pointer-type-def type-id='type-id-564' size-in-bits='64' id='type-id-134'/>
    <pointer-type-def type-id='type-id-1850' size-in-bits='64' id='type-id-1851'/>
    <pointer-type-def type-id='type-id-1852' size-in-bits='64' id='type-id-543'/>
    <pointer-type-def type-id='type-id-134' size-in-bits='64' id='type-id-1853'/>
    <class-decl name='_IO_codecvt' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-784'/>
    <class-decl name='_IO_marker' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-785'/>
    <class-decl name='_IO_wide_data' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-786'/>
    <class-decl name='__locale_data' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-787'/>
    <class-decl name='stat' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-835'/>
    <class-decl name='tv_carma_array' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-586'/>
    <class-decl name='tv_carma_fft_cache' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-590'/>
    <class-decl name='tv_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-598'/>
    <class-decl name='tv_device' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-605'/>
    <class-decl name='tv_event' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-609'/>
    <class-decl name='tv_fft' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-613'/>
    <class-decl name='tv_io_mrc_stack' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-628'/>
    <class-decl name='tv_io_output' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-632'/>
    <class-decl name='tv_io_outputs' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-634'/>
    <class-decl name='tv_io_settings' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-646'/>
    <class-decl name='tv_io_star_writer' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-649'/>
    <class-decl name='tv_io_state_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-651'/>
    <class-decl name='tv_io_state_writer' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-653'/>
    <class-decl name='tv_optics_atmosphere' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-669'/>
    <class-decl name='tv_optics_imager' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-674'/>
    <class-decl name='tv_optics_loop' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-678'/>
    <class-decl name='tv_optics_mirror' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-682'/>
    <class-decl name='tv_optics_ribbon' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-687'/>
    <class-decl name='tv_optics_screens' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-690'/>
    <class-decl name='tv_optics_sensor' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-692'/>
    <class-decl name='tv_polycrystal' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-701'/>
    <class-decl name='tv_recon_plan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-719'/>
    <class-decl name='tv_recon_projector' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-723'/>
    <class-decl name='tv_recon_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-725'/>
    <class-decl name='tv_recon_set' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-731'/>
    <class-decl name='tv_recon_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-735'/>
    <class-decl name='tv_recording' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-737'/>
    <class-decl name='tv_scope' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-745'/>
    <class-decl name='tv_spectral_plan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-760'/>
    <class-decl name='tv_stream' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-766'/>
    <class-decl name='tv_task' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-769'/>
    <class-decl name='tv_taylor_plan' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-772'/>
    <type-decl name='variadic parameter type' id='type-id-1854'/>
    <type-decl name='void' id='type-id-564'/>
    <var-decl name='abi_tv_alloc' type-id='type-id-1691' mangled-name='abi_tv_alloc' visibility='default' elf-symbol-id='abi_tv_alloc'/>
    <var-decl name='abi_tv_alloc_zeroed' type-id='type-id-1691' mangled-name='abi_tv_alloc_zeroed' visibility='default' elf-symbol-id='abi_tv_alloc_zeroed'/>
    <var-decl name='abi_tv_array_bytes' type-id='type-id-1312' mangled-name='abi_tv_array_bytes' visibility='default' elf-symbol-id='abi_tv_array_bytes'/>
    <var-decl name='abi_tv_array_check' type-id='type-id-1346' mangled-name='abi_tv_array_check' visibility='default' elf-symbol-id='abi_tv_array_check'/>
    <var-decl name='abi_tv_array_count' type-id='type-id-1312' mangled-name='abi_tv_array_count' visibility='default' elf-symbol-id='abi_tv_array_count'/>
    <var-decl name='abi_tv_array_dense' type-id='type-id-1307' mangled-name='abi_tv_array_dense' visibility='default' elf-symbol-id='abi_tv_array_dense'/>
    <var-decl name='abi_tv_array_expect' type-id='type-id-1348' mangled-name='abi_tv_array_expect' visibility='default' elf-symbol-id='abi_tv_array_expect'/>
    <var-decl name='abi_tv_array_expect_strided' type-id='type-id-1348' mangled-name='abi_tv_array_expect_strided' visibility='default' elf-symbol-id='abi_tv_array_expect_strided'/>
    <var-decl name='abi_tv_array_is_dense' type-id='type-id-789' mangled-name='abi_tv_array_is_dense' visibility='default' elf-symbol-id='abi_tv_array_is_dense'/>
    <var-decl name='abi_tv_array_is_on' type-id='type-id-791' mangled-name='abi_tv_array_is_on' visibility='default' elf-symbol-id='abi_tv_array_is_on'/>
    <var-decl name='abi_tv_array_shape_text' type-id='type-id-1327' mangled-name='abi_tv_array_shape_text' visibility='default' elf-symbol-id='abi_tv_array_shape_text'/>
    <var-decl name='abi_tv_backend_entry' type-id='type-id-844' mangled-name='abi_tv_backend_entry' visibility='default' elf-symbol-id='abi_tv_backend_entry'/>
    <var-decl name='abi_tv_backend_find' type-id='type-id-1412' mangled-name='abi_tv_backend_find' visibility='default' elf-symbol-id='abi_tv_backend_find'/>
    <var-decl name='abi_tv_blas_library' type-id='type-id-169' mangled-name='abi_tv_blas_library' visibility='default' elf-symbol-id='abi_tv_blas_library'/>
    <var-decl name='abi_tv_blas_run' type-id='type-id-170' mangled-name='abi_tv_blas_run' visibility='default' elf-symbol-id='abi_tv_blas_run'/>
    <var-decl name='abi_tv_check_range' type-id='type-id-1394' mangled-name='abi_tv_check_range' visibility='default' elf-symbol-id='abi_tv_check_range'/>
    <var-decl name='abi_tv_command_call' type-id='type-id-1408' mangled-name='abi_tv_command_call' visibility='default' elf-symbol-id='abi_tv_command_call'/>
    <var-decl name='abi_tv_command_find' type-id='type-id-1410' mangled-name='abi_tv_command_find' visibility='default' elf-symbol-id='abi_tv_command_find'/>
    <var-decl name='abi_tv_command_run' type-id='type-id-1406' mangled-name='abi_tv_command_run' visibility='default' elf-symbol-id='abi_tv_command_run'/>
    <var-decl name='abi_tv_context_config_path' type-id='type-id-815' mangled-name='abi_tv_context_config_path' visibility='default' elf-symbol-id='abi_tv_context_config_path'/>
    <var-decl name='abi_tv_context_create' type-id='type-id-1358' mangled-name='abi_tv_context_create' visibility='default' elf-symbol-id='abi_tv_context_create'/>
    <var-decl name='abi_tv_context_destroy' type-id='type-id-1765' mangled-name='abi_tv_context_destroy' visibility='default' elf-symbol-id='abi_tv_context_destroy'/>
    <var-decl name='abi_tv_context_set' type-id='type-id-1404' mangled-name='abi_tv_context_set' visibility='default' elf-symbol-id='abi_tv_context_set'/>
    <var-decl name='abi_tv_context_team' type-id='type-id-1034' mangled-name='abi_tv_context_team' visibility='default' elf-symbol-id='abi_tv_context_team'/>
    <var-decl name='abi_tv_copy' type-id='type-id-1686' mangled-name='abi_tv_copy' visibility='default' elf-symbol-id='abi_tv_copy'/>
    <var-decl name='abi_tv_copy_2d' type-id='type-id-351' mangled-name='abi_tv_copy_2d' visibility='default' elf-symbol-id='abi_tv_copy_2d'/>
    <var-decl name='abi_tv_device_close' type-id='type-id-1775' mangled-name='abi_tv_device_close' visibility='default' elf-symbol-id='abi_tv_device_close'/>
    <var-decl name='abi_tv_device_context' type-id='type-id-1078' mangled-name='abi_tv_device_context' visibility='default' elf-symbol-id='abi_tv_device_context'/>
    <var-decl name='abi_tv_device_count' type-id='type-id-1420' mangled-name='abi_tv_device_count' visibility='default' elf-symbol-id='abi_tv_device_count'/>
    <var-decl name='abi_tv_device_drain' type-id='type-id-354' mangled-name='abi_tv_device_drain' visibility='default' elf-symbol-id='abi_tv_device_drain'/>
    <var-decl name='abi_tv_device_expect' type-id='type-id-1779' mangled-name='abi_tv_device_expect' visibility='default' elf-symbol-id='abi_tv_device_expect'/>
    <var-decl name='abi_tv_device_expect_builtin' type-id='type-id-1777' mangled-name='abi_tv_device_expect_builtin' visibility='default' elf-symbol-id='abi_tv_device_expect_builtin'/>
    <var-decl name='abi_tv_device_get_info' type-id='type-id-883' mangled-name='abi_tv_device_get_info' visibility='default' elf-symbol-id='abi_tv_device_get_info'/>
    <var-decl name='abi_tv_device_open' type-id='type-id-1422' mangled-name='abi_tv_device_open' visibility='default' elf-symbol-id='abi_tv_device_open'/>
    <var-decl name='abi_tv_device_open_host' type-id='type-id-1431' mangled-name='abi_tv_device_open_host' visibility='default' elf-symbol-id='abi_tv_device_open_host'/>
    <var-decl name='abi_tv_device_state' type-id='type-id-1851' mangled-name='abi_tv_device_state' visibility='default' elf-symbol-id='abi_tv_device_state'/>
    <var-decl name='abi_tv_devices_open' type-id='type-id-1433' mangled-name='abi_tv_devices_open' visibility='default' elf-symbol-id='abi_tv_devices_open'/>
    <var-decl name='abi_tv_download' type-id='type-id-1707' mangled-name='abi_tv_download' visibility='default' elf-symbol-id='abi_tv_download'/>
    <var-decl name='abi_tv_dtype_name' type-id='type-id-827' mangled-name='abi_tv_dtype_name' visibility='default' elf-symbol-id='abi_tv_dtype_name'/>
    <var-decl name='abi_tv_dtype_size' type-id='type-id-1319' mangled-name='abi_tv_dtype_size' visibility='default' elf-symbol-id='abi_tv_dtype_size'/>
    <var-decl name='abi_tv_event_create' type-id='type-id-1450' mangled-name='abi_tv_event_create' visibility='default' elf-symbol-id='abi_tv_event_create'/>
    <var-decl name='abi_tv_event_destroy' type-id='type-id-1783' mangled-name='abi_tv_event_destroy' visibility='default' elf-symbol-id='abi_tv_event_destroy'/>
    <var-decl name='abi_tv_event_elapsed' type-id='type-id-1465' mangled-name='abi_tv_event_elapsed' visibility='default' elf-symbol-id='abi_tv_event_elapsed'/>
    <var-decl name='abi_tv_event_record' type-id='type-id-1467' mangled-name='abi_tv_event_record' visibility='default' elf-symbol-id='abi_tv_event_record'/>
    <var-decl name='abi_tv_event_sync' type-id='type-id-1463' mangled-name='abi_tv_event_sync' visibility='default' elf-symbol-id='abi_tv_event_sync'/>
    <var-decl name='abi_tv_fail' type-id='type-id-1722' mangled-name='abi_tv_fail' visibility='default' elf-symbol-id='abi_tv_fail'/>
    <var-decl name='abi_tv_fail_later' type-id='type-id-1767' mangled-name='abi_tv_fail_later' visibility='default' elf-symbol-id='abi_tv_fail_later'/>
    <var-decl name='abi_tv_fail_within' type-id='type-id-1722' mangled-name='abi_tv_fail_within' visibility='default' elf-symbol-id='abi_tv_fail_within'/>
    <var-decl name='abi_tv_fft_create' type-id='type-id-1640' mangled-name='abi_tv_fft_create' visibility='default' elf-symbol-id='abi_tv_fft_create'/>
    <var-decl name='abi_tv_fft_destroy' type-id='type-id-1785' mangled-name='abi_tv_fft_destroy' visibility='default' elf-symbol-id='abi_tv_fft_destroy'/>
    <var-decl name='abi_tv_fft_execute' type-id='type-id-1469' mangled-name='abi_tv_fft_execute' visibility='default' elf-symbol-id='abi_tv_fft_execute'/>
    <var-decl name='abi_tv_fft_work_size' type-id='type-id-294' mangled-name='abi_tv_fft_work_size' visibility='default' elf-symbol-id='abi_tv_fft_work_size'/>
    <var-decl name='abi_tv_free' type-id='type-id-292' mangled-name='abi_tv_free' visibility='default' elf-symbol-id='abi_tv_free'/>
    <var-decl name='abi_tv_histogram' type-id='type-id-485' mangled-name='abi_tv_histogram' visibility='default' elf-symbol-id='abi_tv_histogram'/>
    <var-decl name='abi_tv_host_alloc' type-id='type-id-348' mangled-name='abi_tv_host_alloc' visibility='default' elf-symbol-id='abi_tv_host_alloc'/>
    <var-decl name='abi_tv_host_free' type-id='type-id-349' mangled-name='abi_tv_host_free' visibility='default' elf-symbol-id='abi_tv_host_free'/>
    <var-decl name='abi_tv_host_register' type-id='type-id-350' mangled-name='abi_tv_host_register' visibility='default' elf-symbol-id='abi_tv_host_register'/>
    <var-decl name='abi_tv_host_unregister' type-id='type-id-340' mangled-name='abi_tv_host_unregister' visibility='default' elf-symbol-id='abi_tv_host_unregister'/>
    <var-decl name='abi_tv_input_spacing' type-id='type-id-1045' mangled-name='abi_tv_input_spacing' visibility='default' elf-symbol-id='abi_tv_input_spacing'/>
    <var-decl name='abi_tv_io_c_locale' type-id='type-id-1305' mangled-name='abi_tv_io_c_locale' visibility='default' elf-symbol-id='abi_tv_io_c_locale'/>
    <var-decl name='abi_tv_io_check_input' type-id='type-id-1341' mangled-name='abi_tv_io_check_input' visibility='default' elf-symbol-id='abi_tv_io_check_input'/>
    <var-decl name='abi_tv_io_checkpoint_advise' type-id='type-id-1362' mangled-name='abi_tv_io_checkpoint_advise' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_advise'/>
    <var-decl name='abi_tv_io_checkpoint_agree' type-id='type-id-1471' mangled-name='abi_tv_io_checkpoint_agree' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_agree'/>
    <var-decl name='abi_tv_io_checkpoint_begin_save' type-id='type-id-1577' mangled-name='abi_tv_io_checkpoint_begin_save' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_begin_save'/>
    <var-decl name='abi_tv_io_checkpoint_check' type-id='type-id-1360' mangled-name='abi_tv_io_checkpoint_check' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_check'/>
    <var-decl name='abi_tv_io_checkpoint_create' type-id='type-id-1582' mangled-name='abi_tv_io_checkpoint_create' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_create'/>
    <var-decl name='abi_tv_io_checkpoint_end_save' type-id='type-id-1475' mangled-name='abi_tv_io_checkpoint_end_save' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_end_save'/>
    <var-decl name='abi_tv_io_checkpoint_open' type-id='type-id-1575' mangled-name='abi_tv_io_checkpoint_open' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_open'/>
    <var-decl name='abi_tv_io_checkpoint_progress' type-id='type-id-1473' mangled-name='abi_tv_io_checkpoint_progress' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_progress'/>
    <var-decl name='abi_tv_io_checkpoint_remove' type-id='type-id-1760' mangled-name='abi_tv_io_checkpoint_remove' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_remove'/>
    <var-decl name='abi_tv_io_checkpoint_wants_pause' type-id='type-id-793' mangled-name='abi_tv_io_checkpoint_wants_pause' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_wants_pause'/>
    <var-decl name='abi_tv_io_command_call' type-id='type-id-1408' mangled-name='abi_tv_io_command_call' visibility='default' elf-symbol-id='abi_tv_io_command_call'/>
    <var-decl name='abi_tv_io_fail_system' type-id='type-id-1339' mangled-name='abi_tv_io_fail_system' visibility='default' elf-symbol-id='abi_tv_io_fail_system'/>
    <var-decl name='abi_tv_io_folder_of' type-id='type-id-1549' mangled-name='abi_tv_io_folder_of' visibility='default' elf-symbol-id='abi_tv_io_folder_of'/>
    <var-decl name='abi_tv_io_images_open' type-id='type-id-1555' mangled-name='abi_tv_io_images_open' visibility='default' elf-symbol-id='abi_tv_io_images_open'/>
    <var-decl name='abi_tv_io_images_read' type-id='type-id-1364' mangled-name='abi_tv_io_images_read' visibility='default' elf-symbol-id='abi_tv_io_images_read'/>
    <var-decl name='abi_tv_io_images_read_stored' type-id='type-id-1366' mangled-name='abi_tv_io_images_read_stored' visibility='default' elf-symbol-id='abi_tv_io_images_read_stored'/>
    <var-decl name='abi_tv_io_last_name' type-id='type-id-813' mangled-name='abi_tv_io_last_name' visibility='default' elf-symbol-id='abi_tv_io_last_name'/>
    <var-decl name='abi_tv_io_lines_next' type-id='type-id-1477' mangled-name='abi_tv_io_lines_next' visibility='default' elf-symbol-id='abi_tv_io_lines_next'/>
    <var-decl name='abi_tv_io_lines_open' type-id='type-id-1557' mangled-name='abi_tv_io_lines_open' visibility='default' elf-symbol-id='abi_tv_io_lines_open'/>
    <var-decl name='abi_tv_io_lines_rewind' type-id='type-id-1787' mangled-name='abi_tv_io_lines_rewind' visibility='default' elf-symbol-id='abi_tv_io_lines_rewind'/>
    <var-decl name='abi_tv_io_map_read' type-id='type-id-1559' mangled-name='abi_tv_io_map_read' visibility='default' elf-symbol-id='abi_tv_io_map_read'/>
    <var-decl name='abi_tv_io_mrc_stack_append' type-id='type-id-1481' mangled-name='abi_tv_io_mrc_stack_append' visibility='default' elf-symbol-id='abi_tv_io_mrc_stack_append'/>
    <var-decl name='abi_tv_io_mrc_stack_begin' type-id='type-id-1594' mangled-name='abi_tv_io_mrc_stack_begin' visibility='default' elf-symbol-id='abi_tv_io_mrc_stack_begin'/>
    <var-decl name='abi_tv_io_mrc_stack_end' type-id='type-id-1479' mangled-name='abi_tv_io_mrc_stack_end' visibility='default' elf-symbol-id='abi_tv_io_mrc_stack_end'/>
    <var-decl name='abi_tv_io_mrc_write' type-id='type-id-1487' mangled-name='abi_tv_io_mrc_write' visibility='default' elf-symbol-id='abi_tv_io_mrc_write'/>
    <var-decl name='abi_tv_io_npy_bits' type-id='type-id-1738' mangled-name='abi_tv_io_npy_bits' visibility='default' elf-symbol-id='abi_tv_io_npy_bits'/>
    <var-decl name='abi_tv_io_npy_element' type-id='type-id-1041' mangled-name='abi_tv_io_npy_element' visibility='default' elf-symbol-id='abi_tv_io_npy_element'/>
    <var-decl name='abi_tv_io_npy_field_at' type-id='type-id-1133' mangled-name='abi_tv_io_npy_field_at' visibility='default' elf-symbol-id='abi_tv_io_npy_field_at'/>
    <var-decl name='abi_tv_io_npy_find' type-id='type-id-1131' mangled-name='abi_tv_io_npy_find' visibility='default' elf-symbol-id='abi_tv_io_npy_find'/>
    <var-decl name='abi_tv_io_npy_is_number' type-id='type-id-795' mangled-name='abi_tv_io_npy_is_number' visibility='default' elf-symbol-id='abi_tv_io_npy_is_number'/>
    <var-decl name='abi_tv_io_npy_load' type-id='type-id-1483' mangled-name='abi_tv_io_npy_load' visibility='default' elf-symbol-id='abi_tv_io_npy_load'/>
    <var-decl name='abi_tv_io_npy_number' type-id='type-id-1043' mangled-name='abi_tv_io_npy_number' visibility='default' elf-symbol-id='abi_tv_io_npy_number'/>
    <var-decl name='abi_tv_io_npy_open' type-id='type-id-1561' mangled-name='abi_tv_io_npy_open' visibility='default' elf-symbol-id='abi_tv_io_npy_open'/>
    <var-decl name='abi_tv_io_npy_read_array' type-id='type-id-1561' mangled-name='abi_tv_io_npy_read_array' visibility='default' elf-symbol-id='abi_tv_io_npy_read_array'/>
    <var-decl name='abi_tv_io_npy_recognise' type-id='type-id-1337' mangled-name='abi_tv_io_npy_recognise' visibility='default' elf-symbol-id='abi_tv_io_npy_recognise'/>
    <var-decl name='abi_tv_io_npy_text' type-id='type-id-1323' mangled-name='abi_tv_io_npy_text' visibility='default' elf-symbol-id='abi_tv_io_npy_text'/>
    <var-decl name='abi_tv_io_npy_want' type-id='type-id-1789' mangled-name='abi_tv_io_npy_want' visibility='default' elf-symbol-id='abi_tv_io_npy_want'/>
    <var-decl name='abi_tv_io_npy_write_header' type-id='type-id-1795' mangled-name='abi_tv_io_npy_write_header' visibility='default' elf-symbol-id='abi_tv_io_npy_write_header'/>
    <var-decl name='abi_tv_io_output_check_replaced' type-id='type-id-1368' mangled-name='abi_tv_io_output_check_replaced' visibility='default' elf-symbol-id='abi_tv_io_output_check_replaced'/>
    <var-decl name='abi_tv_io_output_drop' type-id='type-id-1791' mangled-name='abi_tv_io_output_drop' visibility='default' elf-symbol-id='abi_tv_io_output_drop'/>
    <var-decl name='abi_tv_io_output_file' type-id='type-id-783' mangled-name='abi_tv_io_output_file' visibility='default' elf-symbol-id='abi_tv_io_output_file'/>
    <var-decl name='abi_tv_io_output_path' type-id='type-id-819' mangled-name='abi_tv_io_output_path' visibility='default' elf-symbol-id='abi_tv_io_output_path'/>
    <var-decl name='abi_tv_io_output_print' type-id='type-id-1793' mangled-name='abi_tv_io_output_print' visibility='default' elf-symbol-id='abi_tv_io_output_print'/>
    <var-decl name='abi_tv_io_output_rest' type-id='type-id-1485' mangled-name='abi_tv_io_output_rest' visibility='default' elf-symbol-id='abi_tv_io_output_rest'/>
    <var-decl name='abi_tv_io_output_temporary_path' type-id='type-id-819' mangled-name='abi_tv_io_output_temporary_path' visibility='default' elf-symbol-id='abi_tv_io_output_temporary_path'/>
    <var-decl name='abi_tv_io_output_write' type-id='type-id-1489' mangled-name='abi_tv_io_output_write' visibility='default' elf-symbol-id='abi_tv_io_output_write'/>
    <var-decl name='abi_tv_io_outputs_add' type-id='type-id-1493' mangled-name='abi_tv_io_outputs_add' visibility='default' elf-symbol-id='abi_tv_io_outputs_add'/>
    <var-decl name='abi_tv_io_outputs_commit' type-id='type-id-1491' mangled-name='abi_tv_io_outputs_commit' visibility='default' elf-symbol-id='abi_tv_io_outputs_commit'/>
    <var-decl name='abi_tv_io_outputs_create' type-id='type-id-1596' mangled-name='abi_tv_io_outputs_create' visibility='default' elf-symbol-id='abi_tv_io_outputs_create'/>
    <var-decl name='abi_tv_io_outputs_make_durable' type-id='type-id-1797' mangled-name='abi_tv_io_outputs_make_durable' visibility='default' elf-symbol-id='abi_tv_io_outputs_make_durable'/>
    <var-decl name='abi_tv_io_outputs_retire' type-id='type-id-1495' mangled-name='abi_tv_io_outputs_retire' visibility='default' elf-symbol-id='abi_tv_io_outputs_retire'/>
    <var-decl name='abi_tv_io_page_begin' type-id='type-id-1744' mangled-name='abi_tv_io_page_begin' visibility='default' elf-symbol-id='abi_tv_io_page_begin'/>
    <var-decl name='abi_tv_io_page_curves_plot' type-id='type-id-1754' mangled-name='abi_tv_io_page_curves_plot' visibility='default' elf-symbol-id='abi_tv_io_page_curves_plot'/>
    <var-decl name='abi_tv_io_page_disc_plot' type-id='type-id-1748' mangled-name='abi_tv_io_page_disc_plot' visibility='default' elf-symbol-id='abi_tv_io_page_disc_plot'/>
    <var-decl name='abi_tv_io_page_disc_plot_between' type-id='type-id-1750' mangled-name='abi_tv_io_page_disc_plot_between' visibility='default' elf-symbol-id='abi_tv_io_page_disc_plot_between'/>
    <var-decl name='abi_tv_io_page_end' type-id='type-id-1742' mangled-name='abi_tv_io_page_end' visibility='default' elf-symbol-id='abi_tv_io_page_end'/>
    <var-decl name='abi_tv_io_page_figures_begin' type-id='type-id-1742' mangled-name='abi_tv_io_page_figures_begin' visibility='default' elf-symbol-id='abi_tv_io_page_figures_begin'/>
    <var-decl name='abi_tv_io_page_figures_end' type-id='type-id-1742' mangled-name='abi_tv_io_page_figures_end' visibility='default' elf-symbol-id='abi_tv_io_page_figures_end'/>
    <var-decl name='abi_tv_io_page_highlight' type-id='type-id-1744' mangled-name='abi_tv_io_page_highlight' visibility='default' elf-symbol-id='abi_tv_io_page_highlight'/>
    <var-decl name='abi_tv_io_page_images' type-id='type-id-1329' mangled-name='abi_tv_io_page_images' visibility='default' elf-symbol-id='abi_tv_io_page_images'/>
    <var-decl name='abi_tv_io_page_images_to_scale' type-id='type-id-1331' mangled-name='abi_tv_io_page_images_to_scale' visibility='default' elf-symbol-id='abi_tv_io_page_images_to_scale'/>
    <var-decl name='abi_tv_io_page_line_plot' type-id='type-id-1752' mangled-name='abi_tv_io_page_line_plot' visibility='default' elf-symbol-id='abi_tv_io_page_line_plot'/>
    <var-decl name='abi_tv_io_page_outlined_figure' type-id='type-id-1333' mangled-name='abi_tv_io_page_outlined_figure' visibility='default' elf-symbol-id='abi_tv_io_page_outlined_figure'/>
    <var-decl name='abi_tv_io_page_round_figure' type-id='type-id-1335' mangled-name='abi_tv_io_page_round_figure' visibility='default' elf-symbol-id='abi_tv_io_page_round_figure'/>
    <var-decl name='abi_tv_io_page_section_begin' type-id='type-id-1756' mangled-name='abi_tv_io_page_section_begin' visibility='default' elf-symbol-id='abi_tv_io_page_section_begin'/>
    <var-decl name='abi_tv_io_page_section_end' type-id='type-id-1742' mangled-name='abi_tv_io_page_section_end' visibility='default' elf-symbol-id='abi_tv_io_page_section_end'/>
    <var-decl name='abi_tv_io_page_table_begin' type-id='type-id-1742' mangled-name='abi_tv_io_page_table_begin' visibility='default' elf-symbol-id='abi_tv_io_page_table_begin'/>
    <var-decl name='abi_tv_io_page_table_end' type-id='type-id-1742' mangled-name='abi_tv_io_page_table_end' visibility='default' elf-symbol-id='abi_tv_io_page_table_end'/>
    <var-decl name='abi_tv_io_page_table_row' type-id='type-id-1744' mangled-name='abi_tv_io_page_table_row' visibility='default' elf-symbol-id='abi_tv_io_page_table_row'/>
    <var-decl name='abi_tv_io_page_warnings' type-id='type-id-1746' mangled-name='abi_tv_io_page_warnings' visibility='default' elf-symbol-id='abi_tv_io_page_warnings'/>
    <var-decl name='abi_tv_io_peek' type-id='type-id-1344' mangled-name='abi_tv_io_peek' visibility='default' elf-symbol-id='abi_tv_io_peek'/>
    <var-decl name='abi_tv_io_search_in' type-id='type-id-1565' mangled-name='abi_tv_io_search_in' visibility='default' elf-symbol-id='abi_tv_io_search_in'/>
    <var-decl name='abi_tv_io_search_near' type-id='type-id-1551' mangled-name='abi_tv_io_search_near' visibility='default' elf-symbol-id='abi_tv_io_search_near'/>
    <var-decl name='abi_tv_io_settings_add' type-id='type-id-1799' mangled-name='abi_tv_io_settings_add' visibility='default' elf-symbol-id='abi_tv_io_settings_add'/>
    <var-decl name='abi_tv_io_settings_add_digest' type-id='type-id-1803' mangled-name='abi_tv_io_settings_add_digest' visibility='default' elf-symbol-id='abi_tv_io_settings_add_digest'/>
    <var-decl name='abi_tv_io_settings_add_number' type-id='type-id-1801' mangled-name='abi_tv_io_settings_add_number' visibility='default' elf-symbol-id='abi_tv_io_settings_add_number'/>
    <var-decl name='abi_tv_io_settings_agree' type-id='type-id-1428' mangled-name='abi_tv_io_settings_agree' visibility='default' elf-symbol-id='abi_tv_io_settings_agree'/>
    <var-decl name='abi_tv_io_settings_create' type-id='type-id-1579' mangled-name='abi_tv_io_settings_create' visibility='default' elf-symbol-id='abi_tv_io_settings_create'/>
    <var-decl name='abi_tv_io_settings_find' type-id='type-id-821' mangled-name='abi_tv_io_settings_find' visibility='default' elf-symbol-id='abi_tv_io_settings_find'/>
    <var-decl name='abi_tv_io_settings_match' type-id='type-id-1372' mangled-name='abi_tv_io_settings_match' visibility='default' elf-symbol-id='abi_tv_io_settings_match'/>
    <var-decl name='abi_tv_io_settings_number' type-id='type-id-1370' mangled-name='abi_tv_io_settings_number' visibility='default' elf-symbol-id='abi_tv_io_settings_number'/>
    <var-decl name='abi_tv_io_spider_write' type-id='type-id-1487' mangled-name='abi_tv_io_spider_write' visibility='default' elf-symbol-id='abi_tv_io_spider_write'/>
    <var-decl name='abi_tv_io_star_begin' type-id='type-id-1592' mangled-name='abi_tv_io_star_begin' visibility='default' elf-symbol-id='abi_tv_io_star_begin'/>
    <var-decl name='abi_tv_io_star_block_is' type-id='type-id-797' mangled-name='abi_tv_io_star_block_is' visibility='default' elf-symbol-id='abi_tv_io_star_block_is'/>
    <var-decl name='abi_tv_io_star_column' type-id='type-id-1049' mangled-name='abi_tv_io_star_column' visibility='default' elf-symbol-id='abi_tv_io_star_column'/>
    <var-decl name='abi_tv_io_star_end' type-id='type-id-1499' mangled-name='abi_tv_io_star_end' visibility='default' elf-symbol-id='abi_tv_io_star_end'/>
    <var-decl name='abi_tv_io_star_fail_within' type-id='type-id-1724' mangled-name='abi_tv_io_star_fail_within' visibility='default' elf-symbol-id='abi_tv_io_star_fail_within'/>
    <var-decl name='abi_tv_io_star_label' type-id='type-id-823' mangled-name='abi_tv_io_star_label' visibility='default' elf-symbol-id='abi_tv_io_star_label'/>
    <var-decl name='abi_tv_io_star_next_row' type-id='type-id-1497' mangled-name='abi_tv_io_star_next_row' visibility='default' elf-symbol-id='abi_tv_io_star_next_row'/>
    <var-decl name='abi_tv_io_star_next_table' type-id='type-id-1497' mangled-name='abi_tv_io_star_next_table' visibility='default' elf-symbol-id='abi_tv_io_star_next_table'/>
    <var-decl name='abi_tv_io_star_open' type-id='type-id-1563' mangled-name='abi_tv_io_star_open' visibility='default' elf-symbol-id='abi_tv_io_star_open'/>
    <var-decl name='abi_tv_io_star_put_block' type-id='type-id-1809' mangled-name='abi_tv_io_star_put_block' visibility='default' elf-symbol-id='abi_tv_io_star_put_block'/>
    <var-decl name='abi_tv_io_star_put_image' type-id='type-id-1817' mangled-name='abi_tv_io_star_put_image' visibility='default' elf-symbol-id='abi_tv_io_star_put_image'/>
    <var-decl name='abi_tv_io_star_put_integer' type-id='type-id-1815' mangled-name='abi_tv_io_star_put_integer' visibility='default' elf-symbol-id='abi_tv_io_star_put_integer'/>
    <var-decl name='abi_tv_io_star_put_label' type-id='type-id-1809' mangled-name='abi_tv_io_star_put_label' visibility='default' elf-symbol-id='abi_tv_io_star_put_label'/>
    <var-decl name='abi_tv_io_star_put_loop' type-id='type-id-1807' mangled-name='abi_tv_io_star_put_loop' visibility='default' elf-symbol-id='abi_tv_io_star_put_loop'/>
    <var-decl name='abi_tv_io_star_put_number' type-id='type-id-1813' mangled-name='abi_tv_io_star_put_number' visibility='default' elf-symbol-id='abi_tv_io_star_put_number'/>
    <var-decl name='abi_tv_io_star_put_text' type-id='type-id-1809' mangled-name='abi_tv_io_star_put_text' visibility='default' elf-symbol-id='abi_tv_io_star_put_text'/>
    <var-decl name='abi_tv_io_star_put_vector' type-id='type-id-1811' mangled-name='abi_tv_io_star_put_vector' visibility='default' elf-symbol-id='abi_tv_io_star_put_vector'/>
    <var-decl name='abi_tv_io_star_read_number' type-id='type-id-1374' mangled-name='abi_tv_io_star_read_number' visibility='default' elf-symbol-id='abi_tv_io_star_read_number'/>
    <var-decl name='abi_tv_io_star_read_whole' type-id='type-id-1376' mangled-name='abi_tv_io_star_read_whole' visibility='default' elf-symbol-id='abi_tv_io_star_read_whole'/>
    <var-decl name='abi_tv_io_star_rewind' type-id='type-id-1805' mangled-name='abi_tv_io_star_rewind' visibility='default' elf-symbol-id='abi_tv_io_star_rewind'/>
    <var-decl name='abi_tv_io_star_value' type-id='type-id-1325' mangled-name='abi_tv_io_star_value' visibility='default' elf-symbol-id='abi_tv_io_star_value'/>
    <var-decl name='abi_tv_io_state_begin' type-id='type-id-1509' mangled-name='abi_tv_io_state_begin' visibility='default' elf-symbol-id='abi_tv_io_state_begin'/>
    <var-decl name='abi_tv_io_state_commit' type-id='type-id-1507' mangled-name='abi_tv_io_state_commit' visibility='default' elf-symbol-id='abi_tv_io_state_commit'/>
    <var-decl name='abi_tv_io_state_create' type-id='type-id-1598' mangled-name='abi_tv_io_state_create' visibility='default' elf-symbol-id='abi_tv_io_state_create'/>
    <var-decl name='abi_tv_io_state_digest' type-id='type-id-1740' mangled-name='abi_tv_io_state_digest' visibility='default' elf-symbol-id='abi_tv_io_state_digest'/>
    <var-decl name='abi_tv_io_state_get' type-id='type-id-1503' mangled-name='abi_tv_io_state_get' visibility='default' elf-symbol-id='abi_tv_io_state_get'/>
    <var-decl name='abi_tv_io_state_open' type-id='type-id-1553' mangled-name='abi_tv_io_state_open' visibility='default' elf-symbol-id='abi_tv_io_state_open'/>
    <var-decl name='abi_tv_io_state_put' type-id='type-id-1511' mangled-name='abi_tv_io_state_put' visibility='default' elf-symbol-id='abi_tv_io_state_put'/>
    <var-decl name='abi_tv_io_state_read' type-id='type-id-1505' mangled-name='abi_tv_io_state_read' visibility='default' elf-symbol-id='abi_tv_io_state_read'/>
    <var-decl name='abi_tv_io_state_seek' type-id='type-id-1501' mangled-name='abi_tv_io_state_seek' visibility='default' elf-symbol-id='abi_tv_io_state_seek'/>
    <var-decl name='abi_tv_io_state_settings' type-id='type-id-932' mangled-name='abi_tv_io_state_settings' visibility='default' elf-symbol-id='abi_tv_io_state_settings'/>
    <var-decl name='abi_tv_io_state_size' type-id='type-id-1316' mangled-name='abi_tv_io_state_size' visibility='default' elf-symbol-id='abi_tv_io_state_size'/>
    <var-decl name='abi_tv_io_state_write' type-id='type-id-1513' mangled-name='abi_tv_io_state_write' visibility='default' elf-symbol-id='abi_tv_io_state_write'/>
    <var-decl name='abi_tv_io_text_ends_with' type-id='type-id-803' mangled-name='abi_tv_io_text_ends_with' visibility='default' elf-symbol-id='abi_tv_io_text_ends_with'/>
    <var-decl name='abi_tv_io_text_is' type-id='type-id-803' mangled-name='abi_tv_io_text_is' visibility='default' elf-symbol-id='abi_tv_io_text_is'/>
    <var-decl name='abi_tv_io_text_is_among' type-id='type-id-803' mangled-name='abi_tv_io_text_is_among' visibility='default' elf-symbol-id='abi_tv_io_text_is_among'/>
    <var-decl name='abi_tv_io_text_number' type-id='type-id-1716' mangled-name='abi_tv_io_text_number' visibility='default' elf-symbol-id='abi_tv_io_text_number'/>
    <var-decl name='abi_tv_io_text_of' type-id='type-id-1321' mangled-name='abi_tv_io_text_of' visibility='default' elf-symbol-id='abi_tv_io_text_of'/>
    <var-decl name='abi_tv_io_text_plain_number' type-id='type-id-805' mangled-name='abi_tv_io_text_plain_number' visibility='default' elf-symbol-id='abi_tv_io_text_plain_number'/>
    <var-decl name='abi_tv_io_text_starts_with' type-id='type-id-803' mangled-name='abi_tv_io_text_starts_with' visibility='default' elf-symbol-id='abi_tv_io_text_starts_with'/>
    <var-decl name='abi_tv_io_text_vector' type-id='type-id-1718' mangled-name='abi_tv_io_text_vector' visibility='default' elf-symbol-id='abi_tv_io_text_vector'/>
    <var-decl name='abi_tv_io_whole_number' type-id='type-id-1396' mangled-name='abi_tv_io_whole_number' visibility='default' elf-symbol-id='abi_tv_io_whole_number'/>
    <var-decl name='abi_tv_io_without_block' type-id='type-id-813' mangled-name='abi_tv_io_without_block' visibility='default' elf-symbol-id='abi_tv_io_without_block'/>
    <var-decl name='abi_tv_last_error' type-id='type-id-811' mangled-name='abi_tv_last_error' visibility='default' elf-symbol-id='abi_tv_last_error'/>
    <var-decl name='abi_tv_launch' type-id='type-id-1651' mangled-name='abi_tv_launch' visibility='default' elf-symbol-id='abi_tv_launch'/>
    <var-decl name='abi_tv_launch_written' type-id='type-id-1653' mangled-name='abi_tv_launch_written' visibility='default' elf-symbol-id='abi_tv_launch_written'/>
    <var-decl name='abi_tv_log' type-id='type-id-1773' mangled-name='abi_tv_log' visibility='default' elf-symbol-id='abi_tv_log'/>
    <var-decl name='abi_tv_memory_query' type-id='type-id-353' mangled-name='abi_tv_memory_query' visibility='default' elf-symbol-id='abi_tv_memory_query'/>
    <var-decl name='abi_tv_memory_trim' type-id='type-id-354' mangled-name='abi_tv_memory_trim' visibility='default' elf-symbol-id='abi_tv_memory_trim'/>
    <var-decl name='abi_tv_module_list' type-id='type-id-1435' mangled-name='abi_tv_module_list' visibility='default' elf-symbol-id='abi_tv_module_list'/>
    <var-decl name='abi_tv_native_stream_wait' type-id='type-id-1732' mangled-name='abi_tv_native_stream_wait' visibility='default' elf-symbol-id='abi_tv_native_stream_wait'/>
    <var-decl name='abi_tv_output_create' type-id='type-id-1567' mangled-name='abi_tv_output_create' visibility='default' elf-symbol-id='abi_tv_output_create'/>
    <var-decl name='abi_tv_plugin_api' type-id='type-id-1426' mangled-name='abi_tv_plugin_api' visibility='default' elf-symbol-id='abi_tv_plugin_api'/>
    <var-decl name='abi_tv_plugin_entry' type-id='type-id-965' mangled-name='abi_tv_plugin_entry' visibility='default' elf-symbol-id='abi_tv_plugin_entry'/>
    <var-decl name='abi_tv_plugin_find' type-id='type-id-1414' mangled-name='abi_tv_plugin_find' visibility='default' elf-symbol-id='abi_tv_plugin_find'/>
    <var-decl name='abi_tv_program_compile' type-id='type-id-1416' mangled-name='abi_tv_program_compile' visibility='default' elf-symbol-id='abi_tv_program_compile'/>
    <var-decl name='abi_tv_program_load' type-id='type-id-1446' mangled-name='abi_tv_program_load' visibility='default' elf-symbol-id='abi_tv_program_load'/>
    <var-decl name='abi_tv_progress' type-id='type-id-1424' mangled-name='abi_tv_progress' visibility='default' elf-symbol-id='abi_tv_progress'/>
    <var-decl name='abi_tv_recording_create' type-id='type-id-1699' mangled-name='abi_tv_recording_create' visibility='default' elf-symbol-id='abi_tv_recording_create'/>
    <var-decl name='abi_tv_recording_destroy' type-id='type-id-1832' mangled-name='abi_tv_recording_destroy' visibility='default' elf-symbol-id='abi_tv_recording_destroy'/>
    <var-decl name='abi_tv_recording_replay' type-id='type-id-1545' mangled-name='abi_tv_recording_replay' visibility='default' elf-symbol-id='abi_tv_recording_replay'/>
    <var-decl name='abi_tv_reduce' type-id='type-id-1693' mangled-name='abi_tv_reduce' visibility='default' elf-symbol-id='abi_tv_reduce'/>
    <var-decl name='abi_tv_reduce_axes' type-id='type-id-483' mangled-name='abi_tv_reduce_axes' visibility='default' elf-symbol-id='abi_tv_reduce_axes'/>
    <var-decl name='abi_tv_reduce_dtype' type-id='type-id-1310' mangled-name='abi_tv_reduce_dtype' visibility='default' elf-symbol-id='abi_tv_reduce_dtype'/>
    <var-decl name='abi_tv_report_number' type-id='type-id-1771' mangled-name='abi_tv_report_number' visibility='default' elf-symbol-id='abi_tv_report_number'/>
    <var-decl name='abi_tv_report_text' type-id='type-id-1769' mangled-name='abi_tv_report_text' visibility='default' elf-symbol-id='abi_tv_report_text'/>
    <var-decl name='abi_tv_rng_fill' type-id='type-id-1669' mangled-name='abi_tv_rng_fill' visibility='default' elf-symbol-id='abi_tv_rng_fill'/>
    <var-decl name='abi_tv_run_on_stream' type-id='type-id-1439' mangled-name='abi_tv_run_on_stream' visibility='default' elf-symbol-id='abi_tv_run_on_stream'/>
    <var-decl name='abi_tv_scan' type-id='type-id-484' mangled-name='abi_tv_scan' visibility='default' elf-symbol-id='abi_tv_scan'/>
    <var-decl name='abi_tv_schema_option' type-id='type-id-799' mangled-name='abi_tv_schema_option' visibility='default' elf-symbol-id='abi_tv_schema_option'/>
    <var-decl name='abi_tv_scope_adopt' type-id='type-id-1615' mangled-name='abi_tv_scope_adopt' visibility='default' elf-symbol-id='abi_tv_scope_adopt'/>
    <var-decl name='abi_tv_scope_alloc' type-id='type-id-1610' mangled-name='abi_tv_scope_alloc' visibility='default' elf-symbol-id='abi_tv_scope_alloc'/>
    <var-decl name='abi_tv_scope_array' type-id='type-id-1604' mangled-name='abi_tv_scope_array' visibility='default' elf-symbol-id='abi_tv_scope_array'/>
    <var-decl name='abi_tv_scope_block_fft' type-id='type-id-1602' mangled-name='abi_tv_scope_block_fft' visibility='default' elf-symbol-id='abi_tv_scope_block_fft'/>
    <var-decl name='abi_tv_scope_context' type-id='type-id-1080' mangled-name='abi_tv_scope_context' visibility='default' elf-symbol-id='abi_tv_scope_context'/>
    <var-decl name='abi_tv_scope_create' type-id='type-id-1600' mangled-name='abi_tv_scope_create' visibility='default' elf-symbol-id='abi_tv_scope_create'/>
    <var-decl name='abi_tv_scope_destroy' type-id='type-id-1834' mangled-name='abi_tv_scope_destroy' visibility='default' elf-symbol-id='abi_tv_scope_destroy'/>
    <var-decl name='abi_tv_scope_device' type-id='type-id-1089' mangled-name='abi_tv_scope_device' visibility='default' elf-symbol-id='abi_tv_scope_device'/>
    <var-decl name='abi_tv_scope_end' type-id='type-id-1608' mangled-name='abi_tv_scope_end' visibility='default' elf-symbol-id='abi_tv_scope_end'/>
    <var-decl name='abi_tv_scope_end_on_failure' type-id='type-id-1608' mangled-name='abi_tv_scope_end_on_failure' visibility='default' elf-symbol-id='abi_tv_scope_end_on_failure'/>
    <var-decl name='abi_tv_scope_event' type-id='type-id-1590' mangled-name='abi_tv_scope_event' visibility='default' elf-symbol-id='abi_tv_scope_event'/>
    <var-decl name='abi_tv_scope_fft' type-id='type-id-1573' mangled-name='abi_tv_scope_fft' visibility='default' elf-symbol-id='abi_tv_scope_fft'/>
    <var-decl name='abi_tv_scope_fft_between' type-id='type-id-1569' mangled-name='abi_tv_scope_fft_between' visibility='default' elf-symbol-id='abi_tv_scope_fft_between'/>
    <var-decl name='abi_tv_scope_format' type-id='type-id-1547' mangled-name='abi_tv_scope_format' visibility='default' elf-symbol-id='abi_tv_scope_format'/>
    <var-decl name='abi_tv_scope_half_spectrum' type-id='type-id-1571' mangled-name='abi_tv_scope_half_spectrum' visibility='default' elf-symbol-id='abi_tv_scope_half_spectrum'/>
    <var-decl name='abi_tv_scope_like' type-id='type-id-1571' mangled-name='abi_tv_scope_like' visibility='default' elf-symbol-id='abi_tv_scope_like'/>
    <var-decl name='abi_tv_scope_on_device' type-id='type-id-1588' mangled-name='abi_tv_scope_on_device' visibility='default' elf-symbol-id='abi_tv_scope_on_device'/>
    <var-decl name='abi_tv_scope_open' type-id='type-id-1584' mangled-name='abi_tv_scope_open' visibility='default' elf-symbol-id='abi_tv_scope_open'/>
    <var-decl name='abi_tv_scope_open_all' type-id='type-id-1586' mangled-name='abi_tv_scope_open_all' visibility='default' elf-symbol-id='abi_tv_scope_open_all'/>
    <var-decl name='abi_tv_scope_open_host' type-id='type-id-1584' mangled-name='abi_tv_scope_open_host' visibility='default' elf-symbol-id='abi_tv_scope_open_host'/>
    <var-decl name='abi_tv_scope_reserve' type-id='type-id-1606' mangled-name='abi_tv_scope_reserve' visibility='default' elf-symbol-id='abi_tv_scope_reserve'/>
    <var-decl name='abi_tv_scope_stream' type-id='type-id-1286' mangled-name='abi_tv_scope_stream' visibility='default' elf-symbol-id='abi_tv_scope_stream'/>
    <var-decl name='abi_tv_scope_upload' type-id='type-id-1613' mangled-name='abi_tv_scope_upload' visibility='default' elf-symbol-id='abi_tv_scope_upload'/>
    <var-decl name='abi_tv_scope_zeros' type-id='type-id-1604' mangled-name='abi_tv_scope_zeros' visibility='default' elf-symbol-id='abi_tv_scope_zeros'/>
    <var-decl name='abi_tv_seconds' type-id='type-id-1039' mangled-name='abi_tv_seconds' visibility='default' elf-symbol-id='abi_tv_seconds'/>
    <var-decl name='abi_tv_set_bytes' type-id='type-id-352' mangled-name='abi_tv_set_bytes' visibility='default' elf-symbol-id='abi_tv_set_bytes'/>
    <var-decl name='abi_tv_setting_list' type-id='type-id-1437' mangled-name='abi_tv_setting_list' visibility='default' elf-symbol-id='abi_tv_setting_list'/>
    <var-decl name='abi_tv_sort' type-id='type-id-486' mangled-name='abi_tv_sort' visibility='default' elf-symbol-id='abi_tv_sort'/>
    <var-decl name='abi_tv_stream_create' type-id='type-id-1453' mangled-name='abi_tv_stream_create' visibility='default' elf-symbol-id='abi_tv_stream_create'/>
    <var-decl name='abi_tv_stream_destroy' type-id='type-id-1839' mangled-name='abi_tv_stream_destroy' visibility='default' elf-symbol-id='abi_tv_stream_destroy'/>
    <var-decl name='abi_tv_stream_device' type-id='type-id-1091' mangled-name='abi_tv_stream_device' visibility='default' elf-symbol-id='abi_tv_stream_device'/>
    <var-decl name='abi_tv_stream_fault_flag' type-id='type-id-1620' mangled-name='abi_tv_stream_fault_flag' visibility='default' elf-symbol-id='abi_tv_stream_fault_flag'/>
    <var-decl name='abi_tv_stream_native' type-id='type-id-543' mangled-name='abi_tv_stream_native' visibility='default' elf-symbol-id='abi_tv_stream_native'/>
    <var-decl name='abi_tv_stream_retain' type-id='type-id-1288' mangled-name='abi_tv_stream_retain' visibility='default' elf-symbol-id='abi_tv_stream_retain'/>
    <var-decl name='abi_tv_stream_state' type-id='type-id-543' mangled-name='abi_tv_stream_state' visibility='default' elf-symbol-id='abi_tv_stream_state'/>
    <var-decl name='abi_tv_stream_sync' type-id='type-id-542' mangled-name='abi_tv_stream_sync' visibility='default' elf-symbol-id='abi_tv_stream_sync'/>
    <var-decl name='abi_tv_stream_wait' type-id='type-id-1667' mangled-name='abi_tv_stream_wait' visibility='default' elf-symbol-id='abi_tv_stream_wait'/>
    <var-decl name='abi_tv_struct_copy' type-id='type-id-1849' mangled-name='abi_tv_struct_copy' visibility='default' elf-symbol-id='abi_tv_struct_copy'/>
    <var-decl name='abi_tv_task_join' type-id='type-id-1709' mangled-name='abi_tv_task_join' visibility='default' elf-symbol-id='abi_tv_task_join'/>
    <var-decl name='abi_tv_task_start' type-id='type-id-1720' mangled-name='abi_tv_task_start' visibility='default' elf-symbol-id='abi_tv_task_start'/>
    <var-decl name='abi_tv_task_wait' type-id='type-id-801' mangled-name='abi_tv_task_wait' visibility='default' elf-symbol-id='abi_tv_task_wait'/>
    <var-decl name='abi_tv_team_agree' type-id='type-id-1402' mangled-name='abi_tv_team_agree' visibility='default' elf-symbol-id='abi_tv_team_agree'/>
    <var-decl name='abi_tv_team_collect' type-id='type-id-1390' mangled-name='abi_tv_team_collect' visibility='default' elf-symbol-id='abi_tv_team_collect'/>
    <var-decl name='abi_tv_team_dismiss' type-id='type-id-1765' mangled-name='abi_tv_team_dismiss' visibility='default' elf-symbol-id='abi_tv_team_dismiss'/>
    <var-decl name='abi_tv_team_share_warnings' type-id='type-id-1400' mangled-name='abi_tv_team_share_warnings' visibility='default' elf-symbol-id='abi_tv_team_share_warnings'/>
    <var-decl name='abi_tv_team_sum' type-id='type-id-1392' mangled-name='abi_tv_team_sum' visibility='default' elf-symbol-id='abi_tv_team_sum'/>
    <var-decl name='abi_tv_version' type-id='type-id-811' mangled-name='abi_tv_version' visibility='default' elf-symbol-id='abi_tv_version'/>
    <var-decl name='abi_tv_view_of' type-id='type-id-1354' mangled-name='abi_tv_view_of' visibility='default' elf-symbol-id='abi_tv_view_of'/>
    <var-decl name='abi_tv_view_of_f64' type-id='type-id-1356' mangled-name='abi_tv_view_of_f64' visibility='default' elf-symbol-id='abi_tv_view_of_f64'/>
    <var-decl name='abi_tv_warning' type-id='type-id-817' mangled-name='abi_tv_warning' visibility='default' elf-symbol-id='abi_tv_warning'/>
    <var-decl name='abi_tv_warning_count' type-id='type-id-1314' mangled-name='abi_tv_warning_count' visibility='default' elf-symbol-id='abi_tv_warning_count'/>
    <var-decl name='abi_tv_argument' type-id='type-id-1052' mangled-name='abi_tv_argument' visibility='default' elf-symbol-id='abi_tv_argument'/>
    <var-decl name='abi_tv_array' type-id='type-id-1053' mangled-name='abi_tv_array' visibility='default' elf-symbol-id='abi_tv_array'/>
    <var-decl name='abi_tv_array_files' type-id='type-id-1054' mangled-name='abi_tv_array_files' visibility='default' elf-symbol-id='abi_tv_array_files'/>
    <var-decl name='abi_tv_backend' type-id='type-id-1055' mangled-name='abi_tv_backend' visibility='default' elf-symbol-id='abi_tv_backend'/>
    <var-decl name='abi_tv_blas_call' type-id='type-id-1056' mangled-name='abi_tv_blas_call' visibility='default' elf-symbol-id='abi_tv_blas_call'/>
    <var-decl name='abi_tv_blas_routine' type-id='type-id-1057' mangled-name='abi_tv_blas_routine' visibility='default' elf-symbol-id='abi_tv_blas_routine'/>
    <var-decl name='abi_tv_blas_vtable' type-id='type-id-1058' mangled-name='abi_tv_blas_vtable' visibility='default' elf-symbol-id='abi_tv_blas_vtable'/>
    <var-decl name='abi_tv_block_fft' type-id='type-id-1059' mangled-name='abi_tv_block_fft' visibility='default' elf-symbol-id='abi_tv_block_fft'/>
    <var-decl name='abi_tv_border' type-id='type-id-1060' mangled-name='abi_tv_border' visibility='default' elf-symbol-id='abi_tv_border'/>
    <var-decl name='abi_tv_c32' type-id='type-id-1061' mangled-name='abi_tv_c32' visibility='default' elf-symbol-id='abi_tv_c32'/>
    <var-decl name='abi_tv_c64' type-id='type-id-1062' mangled-name='abi_tv_c64' visibility='default' elf-symbol-id='abi_tv_c64'/>
    <var-decl name='abi_tv_call' type-id='type-id-1063' mangled-name='abi_tv_call' visibility='default' elf-symbol-id='abi_tv_call'/>
    <var-decl name='abi_tv_carma_api' type-id='type-id-1064' mangled-name='abi_tv_carma_api' visibility='default' elf-symbol-id='abi_tv_carma_api'/>
    <var-decl name='abi_tv_carma_binary' type-id='type-id-1067' mangled-name='abi_tv_carma_binary' visibility='default' elf-symbol-id='abi_tv_carma_binary'/>
    <var-decl name='abi_tv_carma_border' type-id='type-id-1068' mangled-name='abi_tv_carma_border' visibility='default' elf-symbol-id='abi_tv_carma_border'/>
    <var-decl name='abi_tv_carma_memory' type-id='type-id-1071' mangled-name='abi_tv_carma_memory' visibility='default' elf-symbol-id='abi_tv_carma_memory'/>
    <var-decl name='abi_tv_carma_optics_api' type-id='type-id-1072' mangled-name='abi_tv_carma_optics_api' visibility='default' elf-symbol-id='abi_tv_carma_optics_api'/>
    <var-decl name='abi_tv_carma_transform' type-id='type-id-1073' mangled-name='abi_tv_carma_transform' visibility='default' elf-symbol-id='abi_tv_carma_transform'/>
    <var-decl name='abi_tv_carma_unary' type-id='type-id-1074' mangled-name='abi_tv_carma_unary' visibility='default' elf-symbol-id='abi_tv_carma_unary'/>
    <var-decl name='abi_tv_chunk' type-id='type-id-1075' mangled-name='abi_tv_chunk' visibility='default' elf-symbol-id='abi_tv_chunk'/>
    <var-decl name='abi_tv_command' type-id='type-id-1076' mangled-name='abi_tv_command' visibility='default' elf-symbol-id='abi_tv_command'/>
    <var-decl name='abi_tv_context_options' type-id='type-id-1082' mangled-name='abi_tv_context_options' visibility='default' elf-symbol-id='abi_tv_context_options'/>
    <var-decl name='abi_tv_copy_direction' type-id='type-id-1083' mangled-name='abi_tv_copy_direction' visibility='default' elf-symbol-id='abi_tv_copy_direction'/>
    <var-decl name='abi_tv_crystal' type-id='type-id-1084' mangled-name='abi_tv_crystal' visibility='default' elf-symbol-id='abi_tv_crystal'/>
    <var-decl name='abi_tv_crystal_load' type-id='type-id-1085' mangled-name='abi_tv_crystal_load' visibility='default' elf-symbol-id='abi_tv_crystal_load'/>
    <var-decl name='abi_tv_crystal_material' type-id='type-id-1086' mangled-name='abi_tv_crystal_material' visibility='default' elf-symbol-id='abi_tv_crystal_material'/>
    <var-decl name='abi_tv_crystal_model' type-id='type-id-1087' mangled-name='abi_tv_crystal_model' visibility='default' elf-symbol-id='abi_tv_crystal_model'/>
    <var-decl name='abi_tv_device_info' type-id='type-id-1093' mangled-name='abi_tv_device_info' visibility='default' elf-symbol-id='abi_tv_device_info'/>
    <var-decl name='abi_tv_device_vtable' type-id='type-id-1094' mangled-name='abi_tv_device_vtable' visibility='default' elf-symbol-id='abi_tv_device_vtable'/>
    <var-decl name='abi_tv_distribution' type-id='type-id-1095' mangled-name='abi_tv_distribution' visibility='default' elf-symbol-id='abi_tv_distribution'/>
    <var-decl name='abi_tv_dtype' type-id='type-id-1096' mangled-name='abi_tv_dtype' visibility='default' elf-symbol-id='abi_tv_dtype'/>
    <var-decl name='abi_tv_extent' type-id='type-id-1099' mangled-name='abi_tv_extent' visibility='default' elf-symbol-id='abi_tv_extent'/>
    <var-decl name='abi_tv_fact' type-id='type-id-1100' mangled-name='abi_tv_fact' visibility='default' elf-symbol-id='abi_tv_fact'/>
    <var-decl name='abi_tv_family' type-id='type-id-1101' mangled-name='abi_tv_family' visibility='default' elf-symbol-id='abi_tv_family'/>
    <var-decl name='abi_tv_fft_direction' type-id='type-id-1104' mangled-name='abi_tv_fft_direction' visibility='default' elf-symbol-id='abi_tv_fft_direction'/>
    <var-decl name='abi_tv_fft_kind' type-id='type-id-1105' mangled-name='abi_tv_fft_kind' visibility='default' elf-symbol-id='abi_tv_fft_kind'/>
    <var-decl name='abi_tv_fft_layout' type-id='type-id-1106' mangled-name='abi_tv_fft_layout' visibility='default' elf-symbol-id='abi_tv_fft_layout'/>
    <var-decl name='abi_tv_fft_vtable' type-id='type-id-1107' mangled-name='abi_tv_fft_vtable' visibility='default' elf-symbol-id='abi_tv_fft_vtable'/>
    <var-decl name='abi_tv_host_form' type-id='type-id-1108' mangled-name='abi_tv_host_form' visibility='default' elf-symbol-id='abi_tv_host_form'/>
    <var-decl name='abi_tv_host_kernel' type-id='type-id-1109' mangled-name='abi_tv_host_kernel' visibility='default' elf-symbol-id='abi_tv_host_kernel'/>
    <var-decl name='abi_tv_host_kind' type-id='type-id-1110' mangled-name='abi_tv_host_kind' visibility='default' elf-symbol-id='abi_tv_host_kind'/>
    <var-decl name='abi_tv_int32_list' type-id='type-id-1112' mangled-name='abi_tv_int32_list' visibility='default' elf-symbol-id='abi_tv_int32_list'/>
    <var-decl name='abi_tv_int_list' type-id='type-id-1113' mangled-name='abi_tv_int_list' visibility='default' elf-symbol-id='abi_tv_int_list'/>
    <var-decl name='abi_tv_interpolation' type-id='type-id-1114' mangled-name='abi_tv_interpolation' visibility='default' elf-symbol-id='abi_tv_interpolation'/>
    <var-decl name='abi_tv_io_checkpoint' type-id='type-id-1115' mangled-name='abi_tv_io_checkpoint' visibility='default' elf-symbol-id='abi_tv_io_checkpoint'/>
    <var-decl name='abi_tv_io_checkpoint_options' type-id='type-id-1117' mangled-name='abi_tv_io_checkpoint_options' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_options'/>
    <var-decl name='abi_tv_io_checkpoint_verdict' type-id='type-id-1118' mangled-name='abi_tv_io_checkpoint_verdict' visibility='default' elf-symbol-id='abi_tv_io_checkpoint_verdict'/>
    <var-decl name='abi_tv_io_images' type-id='type-id-1119' mangled-name='abi_tv_io_images' visibility='default' elf-symbol-id='abi_tv_io_images'/>
    <var-decl name='abi_tv_io_lines' type-id='type-id-1121' mangled-name='abi_tv_io_lines' visibility='default' elf-symbol-id='abi_tv_io_lines'/>
    <var-decl name='abi_tv_io_map' type-id='type-id-1123' mangled-name='abi_tv_io_map' visibility='default' elf-symbol-id='abi_tv_io_map'/>
    <var-decl name='abi_tv_io_npy' type-id='type-id-1127' mangled-name='abi_tv_io_npy' visibility='default' elf-symbol-id='abi_tv_io_npy'/>
    <var-decl name='abi_tv_io_npy_field' type-id='type-id-1129' mangled-name='abi_tv_io_npy_field' visibility='default' elf-symbol-id='abi_tv_io_npy_field'/>
    <var-decl name='abi_tv_io_page_axis' type-id='type-id-1138' mangled-name='abi_tv_io_page_axis' visibility='default' elf-symbol-id='abi_tv_io_page_axis'/>
    <var-decl name='abi_tv_io_page_curve' type-id='type-id-1139' mangled-name='abi_tv_io_page_curve' visibility='default' elf-symbol-id='abi_tv_io_page_curve'/>
    <var-decl name='abi_tv_io_page_disc' type-id='type-id-1140' mangled-name='abi_tv_io_page_disc' visibility='default' elf-symbol-id='abi_tv_io_page_disc'/>
    <var-decl name='abi_tv_io_page_image' type-id='type-id-1141' mangled-name='abi_tv_io_page_image' visibility='default' elf-symbol-id='abi_tv_io_page_image'/>
    <var-decl name='abi_tv_io_page_outlined_image' type-id='type-id-1142' mangled-name='abi_tv_io_page_outlined_image' visibility='default' elf-symbol-id='abi_tv_io_page_outlined_image'/>
    <var-decl name='abi_tv_io_page_palette' type-id='type-id-1143' mangled-name='abi_tv_io_page_palette' visibility='default' elf-symbol-id='abi_tv_io_page_palette'/>
    <var-decl name='abi_tv_io_page_place' type-id='type-id-1144' mangled-name='abi_tv_io_page_place' visibility='default' elf-symbol-id='abi_tv_io_page_place'/>
    <var-decl name='abi_tv_io_page_plot' type-id='type-id-1145' mangled-name='abi_tv_io_page_plot' visibility='default' elf-symbol-id='abi_tv_io_page_plot'/>
    <var-decl name='abi_tv_io_page_round_image' type-id='type-id-1146' mangled-name='abi_tv_io_page_round_image' visibility='default' elf-symbol-id='abi_tv_io_page_round_image'/>
    <var-decl name='abi_tv_io_page_sector' type-id='type-id-1147' mangled-name='abi_tv_io_page_sector' visibility='default' elf-symbol-id='abi_tv_io_page_sector'/>
    <var-decl name='abi_tv_io_page_tick' type-id='type-id-1148' mangled-name='abi_tv_io_page_tick' visibility='default' elf-symbol-id='abi_tv_io_page_tick'/>
    <var-decl name='abi_tv_io_page_width' type-id='type-id-1149' mangled-name='abi_tv_io_page_width' visibility='default' elf-symbol-id='abi_tv_io_page_width'/>
    <var-decl name='abi_tv_io_star' type-id='type-id-1152' mangled-name='abi_tv_io_star' visibility='default' elf-symbol-id='abi_tv_io_star'/>
    <var-decl name='abi_tv_io_text' type-id='type-id-1160' mangled-name='abi_tv_io_text' visibility='default' elf-symbol-id='abi_tv_io_text'/>
    <var-decl name='abi_tv_isa' type-id='type-id-1161' mangled-name='abi_tv_isa' visibility='default' elf-symbol-id='abi_tv_isa'/>
    <var-decl name='abi_tv_job_control' type-id='type-id-1162' mangled-name='abi_tv_job_control' visibility='default' elf-symbol-id='abi_tv_job_control'/>
    <var-decl name='abi_tv_job_ending' type-id='type-id-1163' mangled-name='abi_tv_job_ending' visibility='default' elf-symbol-id='abi_tv_job_ending'/>
    <var-decl name='abi_tv_kernel_outline' type-id='type-id-1164' mangled-name='abi_tv_kernel_outline' visibility='default' elf-symbol-id='abi_tv_kernel_outline'/>
    <var-decl name='abi_tv_kernel_vtable' type-id='type-id-1165' mangled-name='abi_tv_kernel_vtable' visibility='default' elf-symbol-id='abi_tv_kernel_vtable'/>
    <var-decl name='abi_tv_linearisation' type-id='type-id-1166' mangled-name='abi_tv_linearisation' visibility='default' elf-symbol-id='abi_tv_linearisation'/>
    <var-decl name='abi_tv_log_level' type-id='type-id-1167' mangled-name='abi_tv_log_level' visibility='default' elf-symbol-id='abi_tv_log_level'/>
    <var-decl name='abi_tv_loop' type-id='type-id-1168' mangled-name='abi_tv_loop' visibility='default' elf-symbol-id='abi_tv_loop'/>
    <var-decl name='abi_tv_matrix_op' type-id='type-id-1169' mangled-name='abi_tv_matrix_op' visibility='default' elf-symbol-id='abi_tv_matrix_op'/>
    <var-decl name='abi_tv_memory_usage' type-id='type-id-1170' mangled-name='abi_tv_memory_usage' visibility='default' elf-symbol-id='abi_tv_memory_usage'/>
    <var-decl name='abi_tv_memory_vtable' type-id='type-id-1171' mangled-name='abi_tv_memory_vtable' visibility='default' elf-symbol-id='abi_tv_memory_vtable'/>
    <var-decl name='abi_tv_module_kind' type-id='type-id-1172' mangled-name='abi_tv_module_kind' visibility='default' elf-symbol-id='abi_tv_module_kind'/>
    <var-decl name='abi_tv_named_array' type-id='type-id-178' mangled-name='abi_tv_named_array' visibility='default' elf-symbol-id='abi_tv_named_array'/>
    <var-decl name='abi_tv_optics_analysis' type-id='type-id-1173' mangled-name='abi_tv_optics_analysis' visibility='default' elf-symbol-id='abi_tv_optics_analysis'/>
    <var-decl name='abi_tv_optics_atmosphere_options' type-id='type-id-1176' mangled-name='abi_tv_optics_atmosphere_options' visibility='default' elf-symbol-id='abi_tv_optics_atmosphere_options'/>
    <var-decl name='abi_tv_optics_frame' type-id='type-id-1177' mangled-name='abi_tv_optics_frame' visibility='default' elf-symbol-id='abi_tv_optics_frame'/>
    <var-decl name='abi_tv_optics_image_info' type-id='type-id-1178' mangled-name='abi_tv_optics_image_info' visibility='default' elf-symbol-id='abi_tv_optics_image_info'/>
    <var-decl name='abi_tv_optics_imager_options' type-id='type-id-1181' mangled-name='abi_tv_optics_imager_options' visibility='default' elf-symbol-id='abi_tv_optics_imager_options'/>
    <var-decl name='abi_tv_optics_layer' type-id='type-id-1182' mangled-name='abi_tv_optics_layer' visibility='default' elf-symbol-id='abi_tv_optics_layer'/>
    <var-decl name='abi_tv_optics_loop_info' type-id='type-id-1185' mangled-name='abi_tv_optics_loop_info' visibility='default' elf-symbol-id='abi_tv_optics_loop_info'/>
    <var-decl name='abi_tv_optics_loop_options' type-id='type-id-1186' mangled-name='abi_tv_optics_loop_options' visibility='default' elf-symbol-id='abi_tv_optics_loop_options'/>
    <var-decl name='abi_tv_optics_mirror_options' type-id='type-id-1189' mangled-name='abi_tv_optics_mirror_options' visibility='default' elf-symbol-id='abi_tv_optics_mirror_options'/>
    <var-decl name='abi_tv_optics_pupil' type-id='type-id-1190' mangled-name='abi_tv_optics_pupil' visibility='default' elf-symbol-id='abi_tv_optics_pupil'/>
    <var-decl name='abi_tv_optics_residuals' type-id='type-id-1191' mangled-name='abi_tv_optics_residuals' visibility='default' elf-symbol-id='abi_tv_optics_residuals'/>
    <var-decl name='abi_tv_optics_screen_options' type-id='type-id-1194' mangled-name='abi_tv_optics_screen_options' visibility='default' elf-symbol-id='abi_tv_optics_screen_options'/>
    <var-decl name='abi_tv_optics_sensor_info' type-id='type-id-1199' mangled-name='abi_tv_optics_sensor_info' visibility='default' elf-symbol-id='abi_tv_optics_sensor_info'/>
    <var-decl name='abi_tv_optics_sensor_kind' type-id='type-id-1200' mangled-name='abi_tv_optics_sensor_kind' visibility='default' elf-symbol-id='abi_tv_optics_sensor_kind'/>
    <var-decl name='abi_tv_optics_sensor_options' type-id='type-id-1201' mangled-name='abi_tv_optics_sensor_options' visibility='default' elf-symbol-id='abi_tv_optics_sensor_options'/>
    <var-decl name='abi_tv_optics_telemetry' type-id='type-id-1202' mangled-name='abi_tv_optics_telemetry' visibility='default' elf-symbol-id='abi_tv_optics_telemetry'/>
    <var-decl name='abi_tv_option' type-id='type-id-1203' mangled-name='abi_tv_option' visibility='default' elf-symbol-id='abi_tv_option'/>
    <var-decl name='abi_tv_option_list' type-id='type-id-1204' mangled-name='abi_tv_option_list' visibility='default' elf-symbol-id='abi_tv_option_list'/>
    <var-decl name='abi_tv_option_type' type-id='type-id-1205' mangled-name='abi_tv_option_type' visibility='default' elf-symbol-id='abi_tv_option_type'/>
    <var-decl name='abi_tv_plugin' type-id='type-id-1206' mangled-name='abi_tv_plugin' visibility='default' elf-symbol-id='abi_tv_plugin'/>
    <var-decl name='abi_tv_pole_figure' type-id='type-id-1207' mangled-name='abi_tv_pole_figure' visibility='default' elf-symbol-id='abi_tv_pole_figure'/>
    <var-decl name='abi_tv_pole_projection' type-id='type-id-1208' mangled-name='abi_tv_pole_projection' visibility='default' elf-symbol-id='abi_tv_pole_projection'/>
    <var-decl name='abi_tv_polycrystal_options' type-id='type-id-1211' mangled-name='abi_tv_polycrystal_options' visibility='default' elf-symbol-id='abi_tv_polycrystal_options'/>
    <var-decl name='abi_tv_polycrystal_result' type-id='type-id-1212' mangled-name='abi_tv_polycrystal_result' visibility='default' elf-symbol-id='abi_tv_polycrystal_result'/>
    <var-decl name='abi_tv_program' type-id='type-id-1213' mangled-name='abi_tv_program' visibility='default' elf-symbol-id='abi_tv_program'/>
    <var-decl name='abi_tv_real_list' type-id='type-id-1214' mangled-name='abi_tv_real_list' visibility='default' elf-symbol-id='abi_tv_real_list'/>
    <var-decl name='abi_tv_recon_api' type-id='type-id-1215' mangled-name='abi_tv_recon_api' visibility='default' elf-symbol-id='abi_tv_recon_api'/>
    <var-decl name='abi_tv_recon_batch' type-id='type-id-1216' mangled-name='abi_tv_recon_batch' visibility='default' elf-symbol-id='abi_tv_recon_batch'/>
    <var-decl name='abi_tv_recon_bfactor_sign' type-id='type-id-1217' mangled-name='abi_tv_recon_bfactor_sign' visibility='default' elf-symbol-id='abi_tv_recon_bfactor_sign'/>
    <var-decl name='abi_tv_recon_block' type-id='type-id-1218' mangled-name='abi_tv_recon_block' visibility='default' elf-symbol-id='abi_tv_recon_block'/>
    <var-decl name='abi_tv_recon_column' type-id='type-id-1219' mangled-name='abi_tv_recon_column' visibility='default' elf-symbol-id='abi_tv_recon_column'/>
    <var-decl name='abi_tv_recon_column_kind' type-id='type-id-1220' mangled-name='abi_tv_recon_column_kind' visibility='default' elf-symbol-id='abi_tv_recon_column_kind'/>
    <var-decl name='abi_tv_recon_ctf' type-id='type-id-1221' mangled-name='abi_tv_recon_ctf' visibility='default' elf-symbol-id='abi_tv_recon_ctf'/>
    <var-decl name='abi_tv_recon_direction' type-id='type-id-1222' mangled-name='abi_tv_recon_direction' visibility='default' elf-symbol-id='abi_tv_recon_direction'/>
    <var-decl name='abi_tv_recon_images' type-id='type-id-1223' mangled-name='abi_tv_recon_images' visibility='default' elf-symbol-id='abi_tv_recon_images'/>
    <var-decl name='abi_tv_recon_maps_api' type-id='type-id-1224' mangled-name='abi_tv_recon_maps_api' visibility='default' elf-symbol-id='abi_tv_recon_maps_api'/>
    <var-decl name='abi_tv_recon_mask_options' type-id='type-id-1225' mangled-name='abi_tv_recon_mask_options' visibility='default' elf-symbol-id='abi_tv_recon_mask_options'/>
    <var-decl name='abi_tv_recon_memory' type-id='type-id-1226' mangled-name='abi_tv_recon_memory' visibility='default' elf-symbol-id='abi_tv_recon_memory'/>
    <var-decl name='abi_tv_recon_method' type-id='type-id-1227' mangled-name='abi_tv_recon_method' visibility='default' elf-symbol-id='abi_tv_recon_method'/>
    <var-decl name='abi_tv_recon_optics' type-id='type-id-1228' mangled-name='abi_tv_recon_optics' visibility='default' elf-symbol-id='abi_tv_recon_optics'/>
    <var-decl name='abi_tv_recon_options' type-id='type-id-1229' mangled-name='abi_tv_recon_options' visibility='default' elf-symbol-id='abi_tv_recon_options'/>
    <var-decl name='abi_tv_recon_outcome' type-id='type-id-1230' mangled-name='abi_tv_recon_outcome' visibility='default' elf-symbol-id='abi_tv_recon_outcome'/>
    <var-decl name='abi_tv_recon_particle' type-id='type-id-469' mangled-name='abi_tv_recon_particle' visibility='default' elf-symbol-id='abi_tv_recon_particle'/>
    <var-decl name='abi_tv_recon_particles_api' type-id='type-id-1231' mangled-name='abi_tv_recon_particles_api' visibility='default' elf-symbol-id='abi_tv_recon_particles_api'/>
    <var-decl name='abi_tv_recon_post_options' type-id='type-id-1234' mangled-name='abi_tv_recon_post_options' visibility='default' elf-symbol-id='abi_tv_recon_post_options'/>
    <var-decl name='abi_tv_recon_post_result' type-id='type-id-1235' mangled-name='abi_tv_recon_post_result' visibility='default' elf-symbol-id='abi_tv_recon_post_result'/>
    <var-decl name='abi_tv_recon_refine_options' type-id='type-id-1240' mangled-name='abi_tv_recon_refine_options' visibility='default' elf-symbol-id='abi_tv_recon_refine_options'/>
    <var-decl name='abi_tv_recon_refined' type-id='type-id-1241' mangled-name='abi_tv_recon_refined' visibility='default' elf-symbol-id='abi_tv_recon_refined'/>
    <var-decl name='abi_tv_recon_row' type-id='type-id-1242' mangled-name='abi_tv_recon_row' visibility='default' elf-symbol-id='abi_tv_recon_row'/>
    <var-decl name='abi_tv_recon_run' type-id='type-id-1243' mangled-name='abi_tv_recon_run' visibility='default' elf-symbol-id='abi_tv_recon_run'/>
    <var-decl name='abi_tv_recon_set_info' type-id='type-id-1246' mangled-name='abi_tv_recon_set_info' visibility='default' elf-symbol-id='abi_tv_recon_set_info'/>
    <var-decl name='abi_tv_recon_set_options' type-id='type-id-1247' mangled-name='abi_tv_recon_set_options' visibility='default' elf-symbol-id='abi_tv_recon_set_options'/>
    <var-decl name='abi_tv_reduce_operand' type-id='type-id-1252' mangled-name='abi_tv_reduce_operand' visibility='default' elf-symbol-id='abi_tv_reduce_operand'/>
    <var-decl name='abi_tv_reduce_request' type-id='type-id-1253' mangled-name='abi_tv_reduce_request' visibility='default' elf-symbol-id='abi_tv_reduce_request'/>
    <var-decl name='abi_tv_reduce_vtable' type-id='type-id-1254' mangled-name='abi_tv_reduce_vtable' visibility='default' elf-symbol-id='abi_tv_reduce_vtable'/>
    <var-decl name='abi_tv_reduction' type-id='type-id-1255' mangled-name='abi_tv_reduction' visibility='default' elf-symbol-id='abi_tv_reduction'/>
    <var-decl name='abi_tv_rng' type-id='type-id-1256' mangled-name='abi_tv_rng' visibility='default' elf-symbol-id='abi_tv_rng'/>
    <var-decl name='abi_tv_rng_request' type-id='type-id-1257' mangled-name='abi_tv_rng_request' visibility='default' elf-symbol-id='abi_tv_rng_request'/>
    <var-decl name='abi_tv_rng_vtable' type-id='type-id-1258' mangled-name='abi_tv_rng_vtable' visibility='default' elf-symbol-id='abi_tv_rng_vtable'/>
    <var-decl name='abi_tv_scan_kind' type-id='type-id-1259' mangled-name='abi_tv_scan_kind' visibility='default' elf-symbol-id='abi_tv_scan_kind'/>
    <var-decl name='abi_tv_schema' type-id='type-id-1260' mangled-name='abi_tv_schema' visibility='default' elf-symbol-id='abi_tv_schema'/>
    <var-decl name='abi_tv_setting' type-id='type-id-1262' mangled-name='abi_tv_setting' visibility='default' elf-symbol-id='abi_tv_setting'/>
    <var-decl name='abi_tv_shape_text' type-id='type-id-1263' mangled-name='abi_tv_shape_text' visibility='default' elf-symbol-id='abi_tv_shape_text'/>
    <var-decl name='abi_tv_side' type-id='type-id-1264' mangled-name='abi_tv_side' visibility='default' elf-symbol-id='abi_tv_side'/>
    <var-decl name='abi_tv_sort_order' type-id='type-id-1265' mangled-name='abi_tv_sort_order' visibility='default' elf-symbol-id='abi_tv_sort_order'/>
    <var-decl name='abi_tv_source_file' type-id='type-id-1266' mangled-name='abi_tv_source_file' visibility='default' elf-symbol-id='abi_tv_source_file'/>
    <var-decl name='abi_tv_spectral_api' type-id='type-id-1267' mangled-name='abi_tv_spectral_api' visibility='default' elf-symbol-id='abi_tv_spectral_api'/>
    <var-decl name='abi_tv_spectral_attribute' type-id='type-id-1268' mangled-name='abi_tv_spectral_attribute' visibility='default' elf-symbol-id='abi_tv_spectral_attribute'/>
    <var-decl name='abi_tv_spectral_compression' type-id='type-id-1269' mangled-name='abi_tv_spectral_compression' visibility='default' elf-symbol-id='abi_tv_spectral_compression'/>
    <var-decl name='abi_tv_spectral_crystal_api' type-id='type-id-1270' mangled-name='abi_tv_spectral_crystal_api' visibility='default' elf-symbol-id='abi_tv_spectral_crystal_api'/>
    <var-decl name='abi_tv_spectral_database' type-id='type-id-1271' mangled-name='abi_tv_spectral_database' visibility='default' elf-symbol-id='abi_tv_spectral_database'/>
    <var-decl name='abi_tv_spectral_dataset' type-id='type-id-1273' mangled-name='abi_tv_spectral_dataset' visibility='default' elf-symbol-id='abi_tv_spectral_dataset'/>
    <var-decl name='abi_tv_spectral_grid' type-id='type-id-1274' mangled-name='abi_tv_spectral_grid' visibility='default' elf-symbol-id='abi_tv_spectral_grid'/>
    <var-decl name='abi_tv_spectral_method' type-id='type-id-1275' mangled-name='abi_tv_spectral_method' visibility='default' elf-symbol-id='abi_tv_spectral_method'/>
    <var-decl name='abi_tv_spectral_options' type-id='type-id-1276' mangled-name='abi_tv_spectral_options' visibility='default' elf-symbol-id='abi_tv_spectral_options'/>
    <var-decl name='abi_tv_spectral_plan_info' type-id='type-id-1279' mangled-name='abi_tv_spectral_plan_info' visibility='default' elf-symbol-id='abi_tv_spectral_plan_info'/>
    <var-decl name='abi_tv_spectral_table' type-id='type-id-1280' mangled-name='abi_tv_spectral_table' visibility='default' elf-symbol-id='abi_tv_spectral_table'/>
    <var-decl name='abi_tv_status' type-id='type-id-1282' mangled-name='abi_tv_status' visibility='default' elf-symbol-id='abi_tv_status'/>
    <var-decl name='abi_tv_storage' type-id='type-id-1283' mangled-name='abi_tv_storage' visibility='default' elf-symbol-id='abi_tv_storage'/>
    <var-decl name='abi_tv_stream_vtable' type-id='type-id-1290' mangled-name='abi_tv_stream_vtable' visibility='default' elf-symbol-id='abi_tv_stream_vtable'/>
    <var-decl name='abi_tv_taylor_options' type-id='type-id-1293' mangled-name='abi_tv_taylor_options' visibility='default' elf-symbol-id='abi_tv_taylor_options'/>
    <var-decl name='abi_tv_taylor_result' type-id='type-id-1296' mangled-name='abi_tv_taylor_result' visibility='default' elf-symbol-id='abi_tv_taylor_result'/>
    <var-decl name='abi_tv_team' type-id='type-id-1297' mangled-name='abi_tv_team' visibility='default' elf-symbol-id='abi_tv_team'/>
    <var-decl name='abi_tv_text_list' type-id='type-id-1298' mangled-name='abi_tv_text_list' visibility='default' elf-symbol-id='abi_tv_text_list'/>
    <var-decl name='abi_tv_triangle' type-id='type-id-1299' mangled-name='abi_tv_triangle' visibility='default' elf-symbol-id='abi_tv_triangle'/>
    <var-decl name='abi_tv_upcoming' type-id='type-id-1300' mangled-name='abi_tv_upcoming' visibility='default' elf-symbol-id='abi_tv_upcoming'/>
    <var-decl name='abi_tv_view' type-id='type-id-1301' mangled-name='abi_tv_view' visibility='default' elf-symbol-id='abi_tv_view'/>
    <var-decl name='abi_tv_view_f64' type-id='type-id-1302' mangled-name='abi_tv_view_f64' visibility='default' elf-symbol-id='abi_tv_view_f64'/>
    <var-decl name='abi_TV_ADJOINT' type-id='type-id-50' mangled-name='abi_TV_ADJOINT' visibility='default' elf-symbol-id='abi_TV_ADJOINT'/>
    <var-decl name='abi_TV_AS_IS' type-id='type-id-44' mangled-name='abi_TV_AS_IS' visibility='default' elf-symbol-id='abi_TV_AS_IS'/>
    <var-decl name='abi_TV_BLAS_GEMM' type-id='type-id-54' mangled-name='abi_TV_BLAS_GEMM' visibility='default' elf-symbol-id='abi_TV_BLAS_GEMM'/>
    <var-decl name='abi_TV_BLAS_GEMV' type-id='type-id-48' mangled-name='abi_TV_BLAS_GEMV' visibility='default' elf-symbol-id='abi_TV_BLAS_GEMV'/>
    <var-decl name='abi_TV_BLAS_GER' type-id='type-id-52' mangled-name='abi_TV_BLAS_GER' visibility='default' elf-symbol-id='abi_TV_BLAS_GER'/>
    <var-decl name='abi_TV_BLAS_SYMM' type-id='type-id-56' mangled-name='abi_TV_BLAS_SYMM' visibility='default' elf-symbol-id='abi_TV_BLAS_SYMM'/>
    <var-decl name='abi_TV_BLAS_SYMV' type-id='type-id-50' mangled-name='abi_TV_BLAS_SYMV' visibility='default' elf-symbol-id='abi_TV_BLAS_SYMV'/>
    <var-decl name='abi_TV_BLAS_SYRK' type-id='type-id-58' mangled-name='abi_TV_BLAS_SYRK' visibility='default' elf-symbol-id='abi_TV_BLAS_SYRK'/>
    <var-decl name='abi_TV_BORDER_CLAMP' type-id='type-id-44' mangled-name='abi_TV_BORDER_CLAMP' visibility='default' elf-symbol-id='abi_TV_BORDER_CLAMP'/>
    <var-decl name='abi_TV_BORDER_MIRROR' type-id='type-id-52' mangled-name='abi_TV_BORDER_MIRROR' visibility='default' elf-symbol-id='abi_TV_BORDER_MIRROR'/>
    <var-decl name='abi_TV_BORDER_WRAP' type-id='type-id-50' mangled-name='abi_TV_BORDER_WRAP' visibility='default' elf-symbol-id='abi_TV_BORDER_WRAP'/>
    <var-decl name='abi_TV_BORDER_ZERO' type-id='type-id-48' mangled-name='abi_TV_BORDER_ZERO' visibility='default' elf-symbol-id='abi_TV_BORDER_ZERO'/>
    <var-decl name='abi_TV_CARMA_ABS' type-id='type-id-52' mangled-name='abi_TV_CARMA_ABS' visibility='default' elf-symbol-id='abi_TV_CARMA_ABS'/>
    <var-decl name='abi_TV_CARMA_ACOS' type-id='type-id-28' mangled-name='abi_TV_CARMA_ACOS' visibility='default' elf-symbol-id='abi_TV_CARMA_ACOS'/>
    <var-decl name='abi_TV_CARMA_ADD' type-id='type-id-48' mangled-name='abi_TV_CARMA_ADD' visibility='default' elf-symbol-id='abi_TV_CARMA_ADD'/>
    <var-decl name='abi_TV_CARMA_ADD_NORM' type-id='type-id-56' mangled-name='abi_TV_CARMA_ADD_NORM' visibility='default' elf-symbol-id='abi_TV_CARMA_ADD_NORM'/>
    <var-decl name='abi_TV_CARMA_ATAN2' type-id='type-id-24' mangled-name='abi_TV_CARMA_ATAN2' visibility='default' elf-symbol-id='abi_TV_CARMA_ATAN2'/>
    <var-decl name='abi_TV_CARMA_BITWISE_AND' type-id='type-id-34' mangled-name='abi_TV_CARMA_BITWISE_AND' visibility='default' elf-symbol-id='abi_TV_CARMA_BITWISE_AND'/>
    <var-decl name='abi_TV_CARMA_BITWISE_LEFT_SHIFT' type-id='type-id-40' mangled-name='abi_TV_CARMA_BITWISE_LEFT_SHIFT' visibility='default' elf-symbol-id='abi_TV_CARMA_BITWISE_LEFT_SHIFT'/>
    <var-decl name='abi_TV_CARMA_BITWISE_OR' type-id='type-id-36' mangled-name='abi_TV_CARMA_BITWISE_OR' visibility='default' elf-symbol-id='abi_TV_CARMA_BITWISE_OR'/>
    <var-decl name='abi_TV_CARMA_BITWISE_RIGHT_SHIFT' type-id='type-id-42' mangled-name='abi_TV_CARMA_BITWISE_RIGHT_SHIFT' visibility='default' elf-symbol-id='abi_TV_CARMA_BITWISE_RIGHT_SHIFT'/>
    <var-decl name='abi_TV_CARMA_BITWISE_XOR' type-id='type-id-38' mangled-name='abi_TV_CARMA_BITWISE_XOR' visibility='default' elf-symbol-id='abi_TV_CARMA_BITWISE_XOR'/>
    <var-decl name='abi_TV_CARMA_CEIL' type-id='type-id-60' mangled-name='abi_TV_CARMA_CEIL' visibility='default' elf-symbol-id='abi_TV_CARMA_CEIL'/>
    <var-decl name='abi_TV_CARMA_CONJUGATE' type-id='type-id-50' mangled-name='abi_TV_CARMA_CONJUGATE' visibility='default' elf-symbol-id='abi_TV_CARMA_CONJUGATE'/>
    <var-decl name='abi_TV_CARMA_COPYSIGN' type-id='type-id-32' mangled-name='abi_TV_CARMA_COPYSIGN' visibility='default' elf-symbol-id='abi_TV_CARMA_COPYSIGN'/>
    <var-decl name='abi_TV_CARMA_COS' type-id='type-id-22' mangled-name='abi_TV_CARMA_COS' visibility='default' elf-symbol-id='abi_TV_CARMA_COS'/>
    <var-decl name='abi_TV_CARMA_DEVICE' type-id='type-id-44' mangled-name='abi_TV_CARMA_DEVICE' visibility='default' elf-symbol-id='abi_TV_CARMA_DEVICE'/>
    <var-decl name='abi_TV_CARMA_DIVIDE' type-id='type-id-58' mangled-name='abi_TV_CARMA_DIVIDE' visibility='default' elf-symbol-id='abi_TV_CARMA_DIVIDE'/>
    <var-decl name='abi_TV_CARMA_EQUAL' type-id='type-id-16' mangled-name='abi_TV_CARMA_EQUAL' visibility='default' elf-symbol-id='abi_TV_CARMA_EQUAL'/>
    <var-decl name='abi_TV_CARMA_EXP' type-id='type-id-15' mangled-name='abi_TV_CARMA_EXP' visibility='default' elf-symbol-id='abi_TV_CARMA_EXP'/>
    <var-decl name='abi_TV_CARMA_FLOOR' type-id='type-id-58' mangled-name='abi_TV_CARMA_FLOOR' visibility='default' elf-symbol-id='abi_TV_CARMA_FLOOR'/>
    <var-decl name='abi_TV_CARMA_FLOOR_DIVIDE' type-id='type-id-9' mangled-name='abi_TV_CARMA_FLOOR_DIVIDE' visibility='default' elf-symbol-id='abi_TV_CARMA_FLOOR_DIVIDE'/>
    <var-decl name='abi_TV_CARMA_HYPOT' type-id='type-id-28' mangled-name='abi_TV_CARMA_HYPOT' visibility='default' elf-symbol-id='abi_TV_CARMA_HYPOT'/>
    <var-decl name='abi_TV_CARMA_LESS' type-id='type-id-20' mangled-name='abi_TV_CARMA_LESS' visibility='default' elf-symbol-id='abi_TV_CARMA_LESS'/>
    <var-decl name='abi_TV_CARMA_LESS_EQUAL' type-id='type-id-22' mangled-name='abi_TV_CARMA_LESS_EQUAL' visibility='default' elf-symbol-id='abi_TV_CARMA_LESS_EQUAL'/>
    <var-decl name='abi_TV_CARMA_LOG' type-id='type-id-16' mangled-name='abi_TV_CARMA_LOG' visibility='default' elf-symbol-id='abi_TV_CARMA_LOG'/>
    <var-decl name='abi_TV_CARMA_LOG1P' type-id='type-id-18' mangled-name='abi_TV_CARMA_LOG1P' visibility='default' elf-symbol-id='abi_TV_CARMA_LOG1P'/>
    <var-decl name='abi_TV_CARMA_MAPPED' type-id='type-id-52' mangled-name='abi_TV_CARMA_MAPPED' visibility='default' elf-symbol-id='abi_TV_CARMA_MAPPED'/>
    <var-decl name='abi_TV_CARMA_MAXIMUM' type-id='type-id-7' mangled-name='abi_TV_CARMA_MAXIMUM' visibility='default' elf-symbol-id='abi_TV_CARMA_MAXIMUM'/>
    <var-decl name='abi_TV_CARMA_MINIMUM' type-id='type-id-60' mangled-name='abi_TV_CARMA_MINIMUM' visibility='default' elf-symbol-id='abi_TV_CARMA_MINIMUM'/>
    <var-decl name='abi_TV_CARMA_MULTIPLY' type-id='type-id-52' mangled-name='abi_TV_CARMA_MULTIPLY' visibility='default' elf-symbol-id='abi_TV_CARMA_MULTIPLY'/>
    <var-decl name='abi_TV_CARMA_NEGATIVE' type-id='type-id-54' mangled-name='abi_TV_CARMA_NEGATIVE' visibility='default' elf-symbol-id='abi_TV_CARMA_NEGATIVE'/>
    <var-decl name='abi_TV_CARMA_NOT_EQUAL' type-id='type-id-18' mangled-name='abi_TV_CARMA_NOT_EQUAL' visibility='default' elf-symbol-id='abi_TV_CARMA_NOT_EQUAL'/>
    <var-decl name='abi_TV_CARMA_PAGEABLE' type-id='type-id-48' mangled-name='abi_TV_CARMA_PAGEABLE' visibility='default' elf-symbol-id='abi_TV_CARMA_PAGEABLE'/>
    <var-decl name='abi_TV_CARMA_PINNED' type-id='type-id-50' mangled-name='abi_TV_CARMA_PINNED' visibility='default' elf-symbol-id='abi_TV_CARMA_PINNED'/>
    <var-decl name='abi_TV_CARMA_POLAR' type-id='type-id-54' mangled-name='abi_TV_CARMA_POLAR' visibility='default' elf-symbol-id='abi_TV_CARMA_POLAR'/>
    <var-decl name='abi_TV_CARMA_PORTABLE' type-id='type-id-54' mangled-name='abi_TV_CARMA_PORTABLE' visibility='default' elf-symbol-id='abi_TV_CARMA_PORTABLE'/>
    <var-decl name='abi_TV_CARMA_POW' type-id='type-id-15' mangled-name='abi_TV_CARMA_POW' visibility='default' elf-symbol-id='abi_TV_CARMA_POW'/>
    <var-decl name='abi_TV_CARMA_REGISTERED' type-id='type-id-58' mangled-name='abi_TV_CARMA_REGISTERED' visibility='default' elf-symbol-id='abi_TV_CARMA_REGISTERED'/>
    <var-decl name='abi_TV_CARMA_REMAINDER' type-id='type-id-13' mangled-name='abi_TV_CARMA_REMAINDER' visibility='default' elf-symbol-id='abi_TV_CARMA_REMAINDER'/>
    <var-decl name='abi_TV_CARMA_ROUND' type-id='type-id-9' mangled-name='abi_TV_CARMA_ROUND' visibility='default' elf-symbol-id='abi_TV_CARMA_ROUND'/>
    <var-decl name='abi_TV_CARMA_SIGN' type-id='type-id-56' mangled-name='abi_TV_CARMA_SIGN' visibility='default' elf-symbol-id='abi_TV_CARMA_SIGN'/>
    <var-decl name='abi_TV_CARMA_SIN' type-id='type-id-20' mangled-name='abi_TV_CARMA_SIN' visibility='default' elf-symbol-id='abi_TV_CARMA_SIN'/>
    <var-decl name='abi_TV_CARMA_SIN_2X' type-id='type-id-48' mangled-name='abi_TV_CARMA_SIN_2X' visibility='default' elf-symbol-id='abi_TV_CARMA_SIN_2X'/>
    <var-decl name='abi_TV_CARMA_SQRT' type-id='type-id-13' mangled-name='abi_TV_CARMA_SQRT' visibility='default' elf-symbol-id='abi_TV_CARMA_SQRT'/>
    <var-decl name='abi_TV_CARMA_SUBTRACT' type-id='type-id-50' mangled-name='abi_TV_CARMA_SUBTRACT' visibility='default' elf-symbol-id='abi_TV_CARMA_SUBTRACT'/>
    <var-decl name='abi_TV_CARMA_TANH' type-id='type-id-24' mangled-name='abi_TV_CARMA_TANH' visibility='default' elf-symbol-id='abi_TV_CARMA_TANH'/>
    <var-decl name='abi_TV_CARMA_TEXTURE' type-id='type-id-60' mangled-name='abi_TV_CARMA_TEXTURE' visibility='default' elf-symbol-id='abi_TV_CARMA_TEXTURE'/>
    <var-decl name='abi_TV_CARMA_TRUNC' type-id='type-id-7' mangled-name='abi_TV_CARMA_TRUNC' visibility='default' elf-symbol-id='abi_TV_CARMA_TRUNC'/>
    <var-decl name='abi_TV_CARMA_WRAP' type-id='type-id-50' mangled-name='abi_TV_CARMA_WRAP' visibility='default' elf-symbol-id='abi_TV_CARMA_WRAP'/>
    <var-decl name='abi_TV_CARMA_WRITE_COMBINED' type-id='type-id-56' mangled-name='abi_TV_CARMA_WRITE_COMBINED' visibility='default' elf-symbol-id='abi_TV_CARMA_WRITE_COMBINED'/>
    <var-decl name='abi_TV_CARMA_ZEROS' type-id='type-id-48' mangled-name='abi_TV_CARMA_ZEROS' visibility='default' elf-symbol-id='abi_TV_CARMA_ZEROS'/>
    <var-decl name='abi_TV_COMMAND_FOREIGN_FLAGS' type-id='type-id-48' mangled-name='abi_TV_COMMAND_FOREIGN_FLAGS' visibility='default' elf-symbol-id='abi_TV_COMMAND_FOREIGN_FLAGS'/>
    <var-decl name='abi_TV_COMMAND_TEAM' type-id='type-id-54' mangled-name='abi_TV_COMMAND_TEAM' visibility='default' elf-symbol-id='abi_TV_COMMAND_TEAM'/>
    <var-decl name='abi_TV_COMMAND_TOP_LEVEL' type-id='type-id-50' mangled-name='abi_TV_COMMAND_TOP_LEVEL' visibility='default' elf-symbol-id='abi_TV_COMMAND_TOP_LEVEL'/>
    <var-decl name='abi_TV_COMPLEX128' type-id='type-id-54' mangled-name='abi_TV_COMPLEX128' visibility='default' elf-symbol-id='abi_TV_COMPLEX128'/>
    <var-decl name='abi_TV_COMPLEX64' type-id='type-id-52' mangled-name='abi_TV_COMPLEX64' visibility='default' elf-symbol-id='abi_TV_COMPLEX64'/>
    <var-decl name='abi_TV_CRYSTAL_AUTO' type-id='type-id-44' mangled-name='abi_TV_CRYSTAL_AUTO' visibility='default' elf-symbol-id='abi_TV_CRYSTAL_AUTO'/>
    <var-decl name='abi_TV_CRYSTAL_SELF_CONSISTENT' type-id='type-id-50' mangled-name='abi_TV_CRYSTAL_SELF_CONSISTENT' visibility='default' elf-symbol-id='abi_TV_CRYSTAL_SELF_CONSISTENT'/>
    <var-decl name='abi_TV_CRYSTAL_TAYLOR' type-id='type-id-48' mangled-name='abi_TV_CRYSTAL_TAYLOR' visibility='default' elf-symbol-id='abi_TV_CRYSTAL_TAYLOR'/>
    <var-decl name='abi_TV_DEVICE_TO_DEVICE' type-id='type-id-52' mangled-name='abi_TV_DEVICE_TO_DEVICE' visibility='default' elf-symbol-id='abi_TV_DEVICE_TO_DEVICE'/>
    <var-decl name='abi_TV_DEVICE_TO_HOST' type-id='type-id-50' mangled-name='abi_TV_DEVICE_TO_HOST' visibility='default' elf-symbol-id='abi_TV_DEVICE_TO_HOST'/>
    <var-decl name='abi_TV_ERR_ARGUMENT' type-id='type-id-48' mangled-name='abi_TV_ERR_ARGUMENT' visibility='default' elf-symbol-id='abi_TV_ERR_ARGUMENT'/>
    <var-decl name='abi_TV_ERR_CANCELLED' type-id='type-id-13' mangled-name='abi_TV_ERR_CANCELLED' visibility='default' elf-symbol-id='abi_TV_ERR_CANCELLED'/>
    <var-decl name='abi_TV_ERR_COMPILE' type-id='type-id-7' mangled-name='abi_TV_ERR_COMPILE' visibility='default' elf-symbol-id='abi_TV_ERR_COMPILE'/>
    <var-decl name='abi_TV_ERR_DATA' type-id='type-id-52' mangled-name='abi_TV_ERR_DATA' visibility='default' elf-symbol-id='abi_TV_ERR_DATA'/>
    <var-decl name='abi_TV_ERR_DEVICE' type-id='type-id-9' mangled-name='abi_TV_ERR_DEVICE' visibility='default' elf-symbol-id='abi_TV_ERR_DEVICE'/>
    <var-decl name='abi_TV_ERR_IO' type-id='type-id-54' mangled-name='abi_TV_ERR_IO' visibility='default' elf-symbol-id='abi_TV_ERR_IO'/>
    <var-decl name='abi_TV_ERR_MEMORY' type-id='type-id-56' mangled-name='abi_TV_ERR_MEMORY' visibility='default' elf-symbol-id='abi_TV_ERR_MEMORY'/>
    <var-decl name='abi_TV_ERR_SHAPE' type-id='type-id-50' mangled-name='abi_TV_ERR_SHAPE' visibility='default' elf-symbol-id='abi_TV_ERR_SHAPE'/>
    <var-decl name='abi_TV_ERR_UNAVAILABLE' type-id='type-id-60' mangled-name='abi_TV_ERR_UNAVAILABLE' visibility='default' elf-symbol-id='abi_TV_ERR_UNAVAILABLE'/>
    <var-decl name='abi_TV_ERR_UNSUPPORTED' type-id='type-id-58' mangled-name='abi_TV_ERR_UNSUPPORTED' visibility='default' elf-symbol-id='abi_TV_ERR_UNSUPPORTED'/>
    <var-decl name='abi_TV_FAMILY_GPU' type-id='type-id-50' mangled-name='abi_TV_FAMILY_GPU' visibility='default' elf-symbol-id='abi_TV_FAMILY_GPU'/>
    <var-decl name='abi_TV_FAMILY_HOST' type-id='type-id-48' mangled-name='abi_TV_FAMILY_HOST' visibility='default' elf-symbol-id='abi_TV_FAMILY_HOST'/>
    <var-decl name='abi_TV_FFT_BATCH_INNERMOST' type-id='type-id-50' mangled-name='abi_TV_FFT_BATCH_INNERMOST' visibility='default' elf-symbol-id='abi_TV_FFT_BATCH_INNERMOST'/>
    <var-decl name='abi_TV_FFT_C2C' type-id='type-id-48' mangled-name='abi_TV_FFT_C2C' visibility='default' elf-symbol-id='abi_TV_FFT_C2C'/>
    <var-decl name='abi_TV_FFT_C2R' type-id='type-id-52' mangled-name='abi_TV_FFT_C2R' visibility='default' elf-symbol-id='abi_TV_FFT_C2R'/>
    <var-decl name='abi_TV_FFT_FORWARD' type-id='type-id-30' mangled-name='abi_TV_FFT_FORWARD' visibility='default' elf-symbol-id='abi_TV_FFT_FORWARD'/>
    <var-decl name='abi_TV_FFT_INVERSE' type-id='type-id-48' mangled-name='abi_TV_FFT_INVERSE' visibility='default' elf-symbol-id='abi_TV_FFT_INVERSE'/>
    <var-decl name='abi_TV_FFT_MAY_DESTROY_INPUT' type-id='type-id-48' mangled-name='abi_TV_FFT_MAY_DESTROY_INPUT' visibility='default' elf-symbol-id='abi_TV_FFT_MAY_DESTROY_INPUT'/>
    <var-decl name='abi_TV_FFT_R2C' type-id='type-id-50' mangled-name='abi_TV_FFT_R2C' visibility='default' elf-symbol-id='abi_TV_FFT_R2C'/>
    <var-decl name='abi_TV_FLOAT16' type-id='type-id-16' mangled-name='abi_TV_FLOAT16' visibility='default' elf-symbol-id='abi_TV_FLOAT16'/>
    <var-decl name='abi_TV_FLOAT32' type-id='type-id-48' mangled-name='abi_TV_FLOAT32' visibility='default' elf-symbol-id='abi_TV_FLOAT32'/>
    <var-decl name='abi_TV_FLOAT64' type-id='type-id-50' mangled-name='abi_TV_FLOAT64' visibility='default' elf-symbol-id='abi_TV_FLOAT64'/>
    <var-decl name='abi_TV_HOST_MAPPED' type-id='type-id-50' mangled-name='abi_TV_HOST_MAPPED' visibility='default' elf-symbol-id='abi_TV_HOST_MAPPED'/>
    <var-decl name='abi_TV_HOST_PAGEABLE' type-id='type-id-44' mangled-name='abi_TV_HOST_PAGEABLE' visibility='default' elf-symbol-id='abi_TV_HOST_PAGEABLE'/>
    <var-decl name='abi_TV_HOST_PINNED' type-id='type-id-48' mangled-name='abi_TV_HOST_PINNED' visibility='default' elf-symbol-id='abi_TV_HOST_PINNED'/>
    <var-decl name='abi_TV_HOST_PORTABLE' type-id='type-id-52' mangled-name='abi_TV_HOST_PORTABLE' visibility='default' elf-symbol-id='abi_TV_HOST_PORTABLE'/>
    <var-decl name='abi_TV_HOST_TO_DEVICE' type-id='type-id-48' mangled-name='abi_TV_HOST_TO_DEVICE' visibility='default' elf-symbol-id='abi_TV_HOST_TO_DEVICE'/>
    <var-decl name='abi_TV_HOST_WRITE_COMBINED' type-id='type-id-54' mangled-name='abi_TV_HOST_WRITE_COMBINED' visibility='default' elf-symbol-id='abi_TV_HOST_WRITE_COMBINED'/>
    <var-decl name='abi_TV_INT16' type-id='type-id-15' mangled-name='abi_TV_INT16' visibility='default' elf-symbol-id='abi_TV_INT16'/>
    <var-decl name='abi_TV_INT32' type-id='type-id-56' mangled-name='abi_TV_INT32' visibility='default' elf-symbol-id='abi_TV_INT32'/>
    <var-decl name='abi_TV_INT64' type-id='type-id-7' mangled-name='abi_TV_INT64' visibility='default' elf-symbol-id='abi_TV_INT64'/>
    <var-decl name='abi_TV_INTERPOLATE_CUBIC' type-id='type-id-50' mangled-name='abi_TV_INTERPOLATE_CUBIC' visibility='default' elf-symbol-id='abi_TV_INTERPOLATE_CUBIC'/>
    <var-decl name='abi_TV_INTERPOLATE_LINEAR' type-id='type-id-44' mangled-name='abi_TV_INTERPOLATE_LINEAR' visibility='default' elf-symbol-id='abi_TV_INTERPOLATE_LINEAR'/>
    <var-decl name='abi_TV_INTERPOLATE_NEAREST' type-id='type-id-48' mangled-name='abi_TV_INTERPOLATE_NEAREST' visibility='default' elf-symbol-id='abi_TV_INTERPOLATE_NEAREST'/>
    <var-decl name='abi_TV_ISA_AVX2' type-id='type-id-48' mangled-name='abi_TV_ISA_AVX2' visibility='default' elf-symbol-id='abi_TV_ISA_AVX2'/>
    <var-decl name='abi_TV_ISA_AVX512' type-id='type-id-50' mangled-name='abi_TV_ISA_AVX512' visibility='default' elf-symbol-id='abi_TV_ISA_AVX512'/>
    <var-decl name='abi_TV_ISA_BASELINE' type-id='type-id-44' mangled-name='abi_TV_ISA_BASELINE' visibility='default' elf-symbol-id='abi_TV_ISA_BASELINE'/>
    <var-decl name='abi_TV_LEFT' type-id='type-id-48' mangled-name='abi_TV_LEFT' visibility='default' elf-symbol-id='abi_TV_LEFT'/>
    <var-decl name='abi_TV_LINEARISATION_AFFINE' type-id='type-id-44' mangled-name='abi_TV_LINEARISATION_AFFINE' visibility='default' elf-symbol-id='abi_TV_LINEARISATION_AFFINE'/>
    <var-decl name='abi_TV_LINEARISATION_SECANT' type-id='type-id-48' mangled-name='abi_TV_LINEARISATION_SECANT' visibility='default' elf-symbol-id='abi_TV_LINEARISATION_SECANT'/>
    <var-decl name='abi_TV_LINEARISATION_TANGENT' type-id='type-id-50' mangled-name='abi_TV_LINEARISATION_TANGENT' visibility='default' elf-symbol-id='abi_TV_LINEARISATION_TANGENT'/>
    <var-decl name='abi_TV_LOG_DEBUG' type-id='type-id-52' mangled-name='abi_TV_LOG_DEBUG' visibility='default' elf-symbol-id='abi_TV_LOG_DEBUG'/>
    <var-decl name='abi_TV_LOG_INFO' type-id='type-id-50' mangled-name='abi_TV_LOG_INFO' visibility='default' elf-symbol-id='abi_TV_LOG_INFO'/>
    <var-decl name='abi_TV_LOG_WARNING' type-id='type-id-48' mangled-name='abi_TV_LOG_WARNING' visibility='default' elf-symbol-id='abi_TV_LOG_WARNING'/>
    <var-decl name='abi_TV_LOOP_GROUPS' type-id='type-id-54' mangled-name='abi_TV_LOOP_GROUPS' visibility='default' elf-symbol-id='abi_TV_LOOP_GROUPS'/>
    <var-decl name='abi_TV_LOOP_IMAGE' type-id='type-id-7' mangled-name='abi_TV_LOOP_IMAGE' visibility='default' elf-symbol-id='abi_TV_LOOP_IMAGE'/>
    <var-decl name='abi_TV_LOOP_ITEMS' type-id='type-id-48' mangled-name='abi_TV_LOOP_ITEMS' visibility='default' elf-symbol-id='abi_TV_LOOP_ITEMS'/>
    <var-decl name='abi_TV_LOOP_ROWS' type-id='type-id-50' mangled-name='abi_TV_LOOP_ROWS' visibility='default' elf-symbol-id='abi_TV_LOOP_ROWS'/>
    <var-decl name='abi_TV_LOWER' type-id='type-id-50' mangled-name='abi_TV_LOWER' visibility='default' elf-symbol-id='abi_TV_LOWER'/>
    <var-decl name='abi_TV_MODULE_BACKEND' type-id='type-id-48' mangled-name='abi_TV_MODULE_BACKEND' visibility='default' elf-symbol-id='abi_TV_MODULE_BACKEND'/>
    <var-decl name='abi_TV_MODULE_PLUGIN' type-id='type-id-50' mangled-name='abi_TV_MODULE_PLUGIN' visibility='default' elf-symbol-id='abi_TV_MODULE_PLUGIN'/>
    <var-decl name='abi_TV_OK' type-id='type-id-44' mangled-name='abi_TV_OK' visibility='default' elf-symbol-id='abi_TV_OK'/>
    <var-decl name='abi_TV_OPTICS_PYRAMID' type-id='type-id-48' mangled-name='abi_TV_OPTICS_PYRAMID' visibility='default' elf-symbol-id='abi_TV_OPTICS_PYRAMID'/>
    <var-decl name='abi_TV_OPTICS_SHACK_HARTMANN' type-id='type-id-44' mangled-name='abi_TV_OPTICS_SHACK_HARTMANN' visibility='default' elf-symbol-id='abi_TV_OPTICS_SHACK_HARTMANN'/>
    <var-decl name='abi_TV_OPTION_ABOVE_MIN' type-id='type-id-7' mangled-name='abi_TV_OPTION_ABOVE_MIN' visibility='default' elf-symbol-id='abi_TV_OPTION_ABOVE_MIN'/>
    <var-decl name='abi_TV_OPTION_BOOL' type-id='type-id-48' mangled-name='abi_TV_OPTION_BOOL' visibility='default' elf-symbol-id='abi_TV_OPTION_BOOL'/>
    <var-decl name='abi_TV_OPTION_CHOICE' type-id='type-id-58' mangled-name='abi_TV_OPTION_CHOICE' visibility='default' elf-symbol-id='abi_TV_OPTION_CHOICE'/>
    <var-decl name='abi_TV_OPTION_INPUT' type-id='type-id-9' mangled-name='abi_TV_OPTION_INPUT' visibility='default' elf-symbol-id='abi_TV_OPTION_INPUT'/>
    <var-decl name='abi_TV_OPTION_INT' type-id='type-id-50' mangled-name='abi_TV_OPTION_INT' visibility='default' elf-symbol-id='abi_TV_OPTION_INT'/>
    <var-decl name='abi_TV_OPTION_INT32' type-id='type-id-7' mangled-name='abi_TV_OPTION_INT32' visibility='default' elf-symbol-id='abi_TV_OPTION_INT32'/>
    <var-decl name='abi_TV_OPTION_LIST' type-id='type-id-54' mangled-name='abi_TV_OPTION_LIST' visibility='default' elf-symbol-id='abi_TV_OPTION_LIST'/>
    <var-decl name='abi_TV_OPTION_OPTIONAL' type-id='type-id-24' mangled-name='abi_TV_OPTION_OPTIONAL' visibility='default' elf-symbol-id='abi_TV_OPTION_OPTIONAL'/>
    <var-decl name='abi_TV_OPTION_OUTPUT' type-id='type-id-13' mangled-name='abi_TV_OPTION_OUTPUT' visibility='default' elf-symbol-id='abi_TV_OPTION_OUTPUT'/>
    <var-decl name='abi_TV_OPTION_PATH' type-id='type-id-56' mangled-name='abi_TV_OPTION_PATH' visibility='default' elf-symbol-id='abi_TV_OPTION_PATH'/>
    <var-decl name='abi_TV_OPTION_POSITIONAL' type-id='type-id-50' mangled-name='abi_TV_OPTION_POSITIONAL' visibility='default' elf-symbol-id='abi_TV_OPTION_POSITIONAL'/>
    <var-decl name='abi_TV_OPTION_REAL' type-id='type-id-52' mangled-name='abi_TV_OPTION_REAL' visibility='default' elf-symbol-id='abi_TV_OPTION_REAL'/>
    <var-decl name='abi_TV_OPTION_REFUSED' type-id='type-id-60' mangled-name='abi_TV_OPTION_REFUSED' visibility='default' elf-symbol-id='abi_TV_OPTION_REFUSED'/>
    <var-decl name='abi_TV_OPTION_REQUIRED' type-id='type-id-48' mangled-name='abi_TV_OPTION_REQUIRED' visibility='default' elf-symbol-id='abi_TV_OPTION_REQUIRED'/>
    <var-decl name='abi_TV_OPTION_TEXT' type-id='type-id-54' mangled-name='abi_TV_OPTION_TEXT' visibility='default' elf-symbol-id='abi_TV_OPTION_TEXT'/>
    <var-decl name='abi_TV_POLE_EQUAL_AREA' type-id='type-id-44' mangled-name='abi_TV_POLE_EQUAL_AREA' visibility='default' elf-symbol-id='abi_TV_POLE_EQUAL_AREA'/>
    <var-decl name='abi_TV_POLE_STEREOGRAPHIC' type-id='type-id-48' mangled-name='abi_TV_POLE_STEREOGRAPHIC' visibility='default' elf-symbol-id='abi_TV_POLE_STEREOGRAPHIC'/>
    <var-decl name='abi_TV_RANDOM_BITS' type-id='type-id-48' mangled-name='abi_TV_RANDOM_BITS' visibility='default' elf-symbol-id='abi_TV_RANDOM_BITS'/>
    <var-decl name='abi_TV_RANDOM_NORMAL' type-id='type-id-52' mangled-name='abi_TV_RANDOM_NORMAL' visibility='default' elf-symbol-id='abi_TV_RANDOM_NORMAL'/>
    <var-decl name='abi_TV_RANDOM_POISSON' type-id='type-id-54' mangled-name='abi_TV_RANDOM_POISSON' visibility='default' elf-symbol-id='abi_TV_RANDOM_POISSON'/>
    <var-decl name='abi_TV_RANDOM_UNIFORM' type-id='type-id-50' mangled-name='abi_TV_RANDOM_UNIFORM' visibility='default' elf-symbol-id='abi_TV_RANDOM_UNIFORM'/>
    <var-decl name='abi_TV_RECON_BFACTOR_AUTO' type-id='type-id-44' mangled-name='abi_TV_RECON_BFACTOR_AUTO' visibility='default' elf-symbol-id='abi_TV_RECON_BFACTOR_AUTO'/>
    <var-decl name='abi_TV_RECON_BFACTOR_RELION' type-id='type-id-48' mangled-name='abi_TV_RECON_BFACTOR_RELION' visibility='default' elf-symbol-id='abi_TV_RECON_BFACTOR_RELION'/>
    <var-decl name='abi_TV_RECON_BFACTOR_WARP' type-id='type-id-50' mangled-name='abi_TV_RECON_BFACTOR_WARP' visibility='default' elf-symbol-id='abi_TV_RECON_BFACTOR_WARP'/>
    <var-decl name='abi_TV_RECON_BLOB' type-id='type-id-48' mangled-name='abi_TV_RECON_BLOB' visibility='default' elf-symbol-id='abi_TV_RECON_BLOB'/>
    <var-decl name='abi_TV_RECON_COLUMN_INTEGER' type-id='type-id-48' mangled-name='abi_TV_RECON_COLUMN_INTEGER' visibility='default' elf-symbol-id='abi_TV_RECON_COLUMN_INTEGER'/>
    <var-decl name='abi_TV_RECON_COLUMN_NONE' type-id='type-id-44' mangled-name='abi_TV_RECON_COLUMN_NONE' visibility='default' elf-symbol-id='abi_TV_RECON_COLUMN_NONE'/>
    <var-decl name='abi_TV_RECON_COLUMN_REAL' type-id='type-id-50' mangled-name='abi_TV_RECON_COLUMN_REAL' visibility='default' elf-symbol-id='abi_TV_RECON_COLUMN_REAL'/>
    <var-decl name='abi_TV_RECON_COLUMN_TEXT' type-id='type-id-52' mangled-name='abi_TV_RECON_COLUMN_TEXT' visibility='default' elf-symbol-id='abi_TV_RECON_COLUMN_TEXT'/>
    <var-decl name='abi_TV_RECON_CTF_FLIP_ONLY' type-id='type-id-52' mangled-name='abi_TV_RECON_CTF_FLIP_ONLY' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_FLIP_ONLY'/>
    <var-decl name='abi_TV_RECON_CTF_FULL' type-id='type-id-48' mangled-name='abi_TV_RECON_CTF_FULL' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_FULL'/>
    <var-decl name='abi_TV_RECON_CTF_NONE' type-id='type-id-44' mangled-name='abi_TV_RECON_CTF_NONE' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_NONE'/>
    <var-decl name='abi_TV_RECON_CTF_PHASE_FLIPPED' type-id='type-id-50' mangled-name='abi_TV_RECON_CTF_PHASE_FLIPPED' visibility='default' elf-symbol-id='abi_TV_RECON_CTF_PHASE_FLIPPED'/>
    <var-decl name='abi_TV_RECON_TRILINEAR' type-id='type-id-44' mangled-name='abi_TV_RECON_TRILINEAR' visibility='default' elf-symbol-id='abi_TV_RECON_TRILINEAR'/>
    <var-decl name='abi_TV_REDUCE_ARGMAX' type-id='type-id-13' mangled-name='abi_TV_REDUCE_ARGMAX' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMAX'/>
    <var-decl name='abi_TV_REDUCE_ARGMAX_ABS' type-id='type-id-16' mangled-name='abi_TV_REDUCE_ARGMAX_ABS' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMAX_ABS'/>
    <var-decl name='abi_TV_REDUCE_ARGMIN' type-id='type-id-9' mangled-name='abi_TV_REDUCE_ARGMIN' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMIN'/>
    <var-decl name='abi_TV_REDUCE_ARGMIN_ABS' type-id='type-id-15' mangled-name='abi_TV_REDUCE_ARGMIN_ABS' visibility='default' elf-symbol-id='abi_TV_REDUCE_ARGMIN_ABS'/>
    <var-decl name='abi_TV_REDUCE_DOT' type-id='type-id-56' mangled-name='abi_TV_REDUCE_DOT' visibility='default' elf-symbol-id='abi_TV_REDUCE_DOT'/>
    <var-decl name='abi_TV_REDUCE_DOT_CONJUGATE' type-id='type-id-58' mangled-name='abi_TV_REDUCE_DOT_CONJUGATE' visibility='default' elf-symbol-id='abi_TV_REDUCE_DOT_CONJUGATE'/>
    <var-decl name='abi_TV_REDUCE_MAX' type-id='type-id-7' mangled-name='abi_TV_REDUCE_MAX' visibility='default' elf-symbol-id='abi_TV_REDUCE_MAX'/>
    <var-decl name='abi_TV_REDUCE_MIN' type-id='type-id-60' mangled-name='abi_TV_REDUCE_MIN' visibility='default' elf-symbol-id='abi_TV_REDUCE_MIN'/>
    <var-decl name='abi_TV_REDUCE_NORM' type-id='type-id-54' mangled-name='abi_TV_REDUCE_NORM' visibility='default' elf-symbol-id='abi_TV_REDUCE_NORM'/>
    <var-decl name='abi_TV_REDUCE_SUM' type-id='type-id-48' mangled-name='abi_TV_REDUCE_SUM' visibility='default' elf-symbol-id='abi_TV_REDUCE_SUM'/>
    <var-decl name='abi_TV_REDUCE_SUM_ABS' type-id='type-id-52' mangled-name='abi_TV_REDUCE_SUM_ABS' visibility='default' elf-symbol-id='abi_TV_REDUCE_SUM_ABS'/>
    <var-decl name='abi_TV_REDUCE_SUM_SQUARES' type-id='type-id-50' mangled-name='abi_TV_REDUCE_SUM_SQUARES' visibility='default' elf-symbol-id='abi_TV_REDUCE_SUM_SQUARES'/>
    <var-decl name='abi_TV_RIGHT' type-id='type-id-50' mangled-name='abi_TV_RIGHT' visibility='default' elf-symbol-id='abi_TV_RIGHT'/>
    <var-decl name='abi_TV_SCAN_EXCLUSIVE' type-id='type-id-50' mangled-name='abi_TV_SCAN_EXCLUSIVE' visibility='default' elf-symbol-id='abi_TV_SCAN_EXCLUSIVE'/>
    <var-decl name='abi_TV_SCAN_INCLUSIVE' type-id='type-id-48' mangled-name='abi_TV_SCAN_INCLUSIVE' visibility='default' elf-symbol-id='abi_TV_SCAN_INCLUSIVE'/>
    <var-decl name='abi_TV_SORT_ASCENDING' type-id='type-id-48' mangled-name='abi_TV_SORT_ASCENDING' visibility='default' elf-symbol-id='abi_TV_SORT_ASCENDING'/>
    <var-decl name='abi_TV_SORT_DESCENDING' type-id='type-id-50' mangled-name='abi_TV_SORT_DESCENDING' visibility='default' elf-symbol-id='abi_TV_SORT_DESCENDING'/>
    <var-decl name='abi_TV_SPECTRAL_AUTO' type-id='type-id-44' mangled-name='abi_TV_SPECTRAL_AUTO' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_AUTO'/>
    <var-decl name='abi_TV_SPECTRAL_FOLDED' type-id='type-id-50' mangled-name='abi_TV_SPECTRAL_FOLDED' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_FOLDED'/>
    <var-decl name='abi_TV_SPECTRAL_PLAIN' type-id='type-id-48' mangled-name='abi_TV_SPECTRAL_PLAIN' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_PLAIN'/>
    <var-decl name='abi_TV_SPECTRAL_SEPARABLE' type-id='type-id-52' mangled-name='abi_TV_SPECTRAL_SEPARABLE' visibility='default' elf-symbol-id='abi_TV_SPECTRAL_SEPARABLE'/>
    <var-decl name='abi_TV_STORAGE_DEVICE' type-id='type-id-50' mangled-name='abi_TV_STORAGE_DEVICE' visibility='default' elf-symbol-id='abi_TV_STORAGE_DEVICE'/>
    <var-decl name='abi_TV_STORAGE_DEVICE_ZEROS' type-id='type-id-52' mangled-name='abi_TV_STORAGE_DEVICE_ZEROS' visibility='default' elf-symbol-id='abi_TV_STORAGE_DEVICE_ZEROS'/>
    <var-decl name='abi_TV_STORAGE_HOST' type-id='type-id-48' mangled-name='abi_TV_STORAGE_HOST' visibility='default' elf-symbol-id='abi_TV_STORAGE_HOST'/>
    <var-decl name='abi_TV_STORAGE_MAPPED' type-id='type-id-56' mangled-name='abi_TV_STORAGE_MAPPED' visibility='default' elf-symbol-id='abi_TV_STORAGE_MAPPED'/>
    <var-decl name='abi_TV_STORAGE_PINNED' type-id='type-id-54' mangled-name='abi_TV_STORAGE_PINNED' visibility='default' elf-symbol-id='abi_TV_STORAGE_PINNED'/>
    <var-decl name='abi_TV_TRANSPOSED' type-id='type-id-48' mangled-name='abi_TV_TRANSPOSED' visibility='default' elf-symbol-id='abi_TV_TRANSPOSED'/>
    <var-decl name='abi_TV_UINT16' type-id='type-id-60' mangled-name='abi_TV_UINT16' visibility='default' elf-symbol-id='abi_TV_UINT16'/>
    <var-decl name='abi_TV_UINT32' type-id='type-id-58' mangled-name='abi_TV_UINT32' visibility='default' elf-symbol-id='abi_TV_UINT32'/>
    <var-decl name='abi_TV_UINT64' type-id='type-id-9' mangled-name='abi_TV_UINT64' visibility='default' elf-symbol-id='abi_TV_UINT64'/>
    <var-decl name='abi_TV_UINT8' type-id='type-id-13' mangled-name='abi_TV_UINT8' visibility='default' elf-symbol-id='abi_TV_UINT8'/>
    <var-decl name='abi_TV_UPPER' type-id='type-id-48' mangled-name='abi_TV_UPPER' visibility='default' elf-symbol-id='abi_TV_UPPER'/>
    <function-decl name='tv_array_dense' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-356'/>
    </function-decl>
    <function-decl name='tv_array_count' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-166'/>
    </function-decl>
    <function-decl name='tv_array_bytes' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-166'/>
    </function-decl>
    <function-decl name='tv_array_is_dense' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_array_is_on' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_array_check' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_array_expect' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1028'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_array_expect_strided' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1028'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_array_shape_text' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-750'/>
    </function-decl>
    <function-decl name='tv_dtype_size' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-166'/>
    </function-decl>
    <function-decl name='tv_dtype_name' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_device_state' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-134'/>
    </function-decl>
    <function-decl name='tv_stream_state' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1028'/>
      <return type-id='type-id-134'/>
    </function-decl>
    <function-decl name='tv_fail_later' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_version' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_last_error' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_fail' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-764'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_fail_within' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-764'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_struct_copy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_blas_library' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_blas_run' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-847'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_block_fft' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-853'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_context_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-873'/>
      <parameter type-id='type-id-1081'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_context_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_context_set' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_warning_count' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-166'/>
    </function-decl>
    <function-decl name='tv_warning' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-871'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_plugin_api' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-149'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_device_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1092'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_devices_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1092'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_device_open_host' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1092'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_device_close' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_device_expect' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-977'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_device_get_info' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-881'/>
    </function-decl>
    <function-decl name='tv_device_context' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-304'/>
    </function-decl>
    <function-decl name='tv_device_expect_builtin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-269'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_fft_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1103'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_fft_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1102'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_fft_execute' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1102'/>
      <parameter type-id='type-id-264'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_fft_work_size' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_histogram' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-578'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_module_list' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-664'/>
      <parameter type-id='type-id-666'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_backend_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-845'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_plugin_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-966'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_device_count' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_program_compile' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_setting_list' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-749'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_context_config_path' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_schema_option' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-150'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-1203'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_command_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-869'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_command_run' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-177'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_command_call' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-856'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-902'/>
      <parameter type-id='type-id-1116'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_check' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-913'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1157'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_progress' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1115'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_wants_pause' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-900'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_agree' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1115'/>
      <parameter type-id='type-id-5'/>
      <parameter type-id='type-id-1118'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_begin_save' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1159'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_end_save' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1115'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_advise' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_checkpoint_remove' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-900'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_command_call' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-856'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_check_input' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_peek' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_fail_system' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_last_name' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_io_folder_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-829'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_search_near' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-829'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_search_in' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-829'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_without_block' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_io_c_locale' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='type-id-575'/>
    </function-decl>
    <function-decl name='tv_io_images_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1120'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_images_read' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-904'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_images_read_stored' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-904'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_map_read' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1124'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_mrc_write' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-321'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_spider_write' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-321'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_mrc_stack_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-1126'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_mrc_stack_append' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1125'/>
      <parameter type-id='type-id-321'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_mrc_stack_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1125'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_npy_recognise' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-807'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_npy_read_array' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1128'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_npy_element' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-907'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-66'/>
    </function-decl>
    <function-decl name='tv_io_npy_write_header' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_npy_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1128'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_npy_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-907'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-1129'/>
    </function-decl>
    <function-decl name='tv_io_npy_field_at' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-907'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-1129'/>
    </function-decl>
    <function-decl name='tv_io_npy_is_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-909'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_npy_want' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1129'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_npy_load' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1127'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_npy_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-909'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-66'/>
    </function-decl>
    <function-decl name='tv_io_npy_bits' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-909'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-360'/>
    </function-decl>
    <function-decl name='tv_io_npy_text' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-909'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-655'/>
    </function-decl>
    <function-decl name='tv_io_outputs_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1137'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_outputs_add' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1136'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1135'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_outputs_retire' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1136'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_outputs_make_durable' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1136'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_outputs_commit' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1136'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_output_drop' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_output_check_replaced' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-911'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_output_path' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-911'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_io_output_temporary_path' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-911'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_io_output_write' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_output_print' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_output_file' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <return type-id='type-id-781'/>
    </function-decl>
    <function-decl name='tv_io_output_rest' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_page_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_highlight' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_warnings' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_section_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-645'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_section_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_table_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_table_row' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_table_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_line_plot' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-924'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_curves_plot' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-924'/>
      <parameter type-id='type-id-915'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_images' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-919'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-639'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_page_images_to_scale' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-919'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-639'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-315'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_page_disc_plot' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-917'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_disc_plot_between' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-917'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_round_figure' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-926'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_page_outlined_figure' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-921'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_page_figures_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_page_figures_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1153'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_rewind' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1152'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_next_table' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1152'/>
      <parameter type-id='type-id-807'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_next_row' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1152'/>
      <parameter type-id='type-id-807'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_block_is' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_star_column' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-118'/>
    </function-decl>
    <function-decl name='tv_io_star_label' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_io_star_value' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-655'/>
    </function-decl>
    <function-decl name='tv_io_star_read_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_read_whole' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_fail_within' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-764'/>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-1155'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_star_put_block' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_loop' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_label' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_integer' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-467'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_text' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_image' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_put_vector' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-317'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_star_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1154'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_settings_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1151'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_settings_add' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1150'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_settings_add_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1150'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_settings_add_digest' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1150'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-360'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_settings_find' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-62'/>
    </function-decl>
    <function-decl name='tv_io_settings_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_settings_match' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-930'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_settings_agree' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-930'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_digest' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-360'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-360'/>
    </function-decl>
    <function-decl name='tv_io_state_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1136'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1159'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_begin' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1158'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_write' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1158'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_put' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1158'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_commit' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1158'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1157'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_settings' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-936'/>
      <return type-id='type-id-930'/>
    </function-decl>
    <function-decl name='tv_io_state_size' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-936'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-166'/>
    </function-decl>
    <function-decl name='tv_io_state_seek' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1156'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_read' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1156'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_state_get' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1156'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_text_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-655'/>
    </function-decl>
    <function-decl name='tv_io_text_is' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_text_starts_with' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_text_ends_with' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_text_is_among' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_text_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_text_plain_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_io_text_vector' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-470'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_whole_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_lines_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1122'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_io_lines_rewind' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1121'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_io_lines_next' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1121'/>
      <parameter type-id='type-id-1160'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_reserve' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_alloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_alloc_zeroed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_free' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_host_alloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-619'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_host_free' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-619'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_host_register' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_host_unregister' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_copy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-601'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_copy_2d' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-601'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_download' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_set_bytes' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_memory_query' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1170'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_memory_trim' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_check_range' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_seconds' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='type-id-66'/>
    </function-decl>
    <function-decl name='tv_log' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-660'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_progress' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_report_text' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_report_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_output_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_input_spacing' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1011'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-66'/>
    </function-decl>
    <function-decl name='tv_stream_retain' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-1284'/>
    </function-decl>
    <function-decl name='tv_program_load' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-974'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_launch' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-611'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_launch_written' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-611'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_stream_fault_flag' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1051'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_reduce_dtype' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-142'/>
    </function-decl>
    <function-decl name='tv_reduce' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_reduce_axes' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-578'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_rng_fill' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1256'/>
      <parameter type-id='type-id-490'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scan' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-743'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_on_device' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_open_host' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_open_all' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1261'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_scope_end' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_end_on_failure' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_run_on_stream' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-268'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_stream' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1011'/>
      <return type-id='type-id-1284'/>
    </function-decl>
    <function-decl name='tv_scope_device' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1011'/>
      <return type-id='type-id-141'/>
    </function-decl>
    <function-decl name='tv_scope_context' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1011'/>
      <return type-id='type-id-304'/>
    </function-decl>
    <function-decl name='tv_scope_alloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-765'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_upload' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_format' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-829'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_array' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_zeros' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_like' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_half_spectrum' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_fft' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1103'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_fft_between' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-149'/>
      <parameter type-id='type-id-1103'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_event' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1098'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_scope_adopt' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-285'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_sort' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-751'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_stream_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1289'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_stream_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_stream_sync' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_device_drain' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_stream_device' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1028'/>
      <return type-id='type-id-141'/>
    </function-decl>
    <function-decl name='tv_stream_native' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1028'/>
      <return type-id='type-id-134'/>
    </function-decl>
    <function-decl name='tv_event_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1098'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_event_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_event_record' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1097'/>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_event_sync' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_stream_wait' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_native_stream_wait' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_event_elapsed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1097'/>
      <parameter type-id='type-id-1097'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_recording_create' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-344'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1251'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_recording_replay' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1250'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_recording_destroy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1250'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_task_start' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-344'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1292'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_task_wait' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1291'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-5'/>
    </function-decl>
    <function-decl name='tv_task_join' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-1292'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_context_team' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-276'/>
    </function-decl>
    <function-decl name='tv_team_sum' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-276'/>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_team_collect' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-276'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_team_dismiss' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <return type-id='type-id-564'/>
    </function-decl>
    <function-decl name='tv_team_agree' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_team_share_warnings' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-304'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_view_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-558'/>
      <parameter type-id='type-id-1301'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-decl name='tv_view_of_f64' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-558'/>
      <parameter type-id='type-id-1302'/>
      <return type-id='type-id-764'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-782'>
      <parameter type-id='type-id-1134'/>
      <return type-id='type-id-781'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1304'>
      <return type-id='type-id-575'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-802'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-804'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-788'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-790'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-792'>
      <parameter type-id='type-id-900'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-794'>
      <parameter type-id='type-id-909'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-796'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-798'>
      <parameter type-id='type-id-150'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-1203'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-800'>
      <parameter type-id='type-id-1291'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-806'>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-5'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1306'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-356'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1320'>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-655'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1322'>
      <parameter type-id='type-id-909'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-655'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1324'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-655'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1326'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-750'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-810'>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-812'>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-814'>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-816'>
      <parameter type-id='type-id-871'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-818'>
      <parameter type-id='type-id-911'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-820'>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-822'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-824'>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-119'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-826'>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-825'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-62'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-839'>
      <parameter type-id='type-id-858'/>
      <return type-id='type-id-64'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-843'>
      <return type-id='type-id-842'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-882'>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-881'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-931'>
      <parameter type-id='type-id-936'/>
      <return type-id='type-id-930'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-964'>
      <return type-id='type-id-963'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1033'>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-276'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1038'>
      <return type-id='type-id-66'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1040'>
      <parameter type-id='type-id-907'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-66'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1042'>
      <parameter type-id='type-id-909'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-66'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1044'>
      <parameter type-id='type-id-1011'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-66'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1046'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-66'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1308'>
      <parameter type-id='type-id-858'/>
      <return type-id='type-id-592'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1309'>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-142'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1328'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-919'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-639'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1330'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-919'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-639'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-315'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1332'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-921'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1334'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-926'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1715'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1717'>
      <parameter type-id='type-id-655'/>
      <parameter type-id='type-id-470'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1336'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-807'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1338'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1340'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1342'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1272'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1343'>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1345'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1347'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1028'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1353'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-558'/>
      <parameter type-id='type-id-1301'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1355'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-558'/>
      <parameter type-id='type-id-1302'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1349'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1352'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1350'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1351'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1357'>
      <parameter type-id='type-id-873'/>
      <parameter type-id='type-id-1081'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1359'>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-913'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1361'>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1363'>
      <parameter type-id='type-id-904'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1365'>
      <parameter type-id='type-id-904'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1367'>
      <parameter type-id='type-id-911'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1369'>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1371'>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-930'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1373'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1375'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1377'>
      <parameter type-id='type-id-367'/>
      <parameter type-id='type-id-311'/>
      <parameter type-id='type-id-1178'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1378'>
      <parameter type-id='type-id-373'/>
      <parameter type-id='type-id-1185'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1379'>
      <parameter type-id='type-id-366'/>
      <parameter type-id='type-id-1199'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1380'>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-1228'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1381'>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-1229'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1382'>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-469'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1383'>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-1242'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1384'>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-1246'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1385'>
      <parameter type-id='type-id-1001'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1386'>
      <parameter type-id='type-id-1001'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1249'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1387'>
      <parameter type-id='type-id-1001'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1218'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1388'>
      <parameter type-id='type-id-551'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1389'>
      <parameter type-id='type-id-276'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1391'>
      <parameter type-id='type-id-276'/>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1393'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1395'>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1719'>
      <parameter type-id='type-id-344'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1292'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1721'>
      <parameter type-id='type-id-764'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1723'>
      <parameter type-id='type-id-764'/>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1397'>
      <parameter type-id='type-id-1065'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1398'>
      <parameter type-id='type-id-1069'/>
      <parameter type-id='type-id-863'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1399'>
      <parameter type-id='type-id-304'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1401'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1403'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1405'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-177'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1407'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-856'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1409'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-869'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1411'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-845'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1413'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-966'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1415'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1417'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-999'/>
      <parameter type-id='type-id-1245'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1418'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-999'/>
      <parameter type-id='type-id-1249'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1423'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1421'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1092'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1419'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1425'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-149'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1427'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-930'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1429'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1001'/>
      <parameter type-id='type-id-999'/>
      <parameter type-id='type-id-1245'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1434'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-664'/>
      <parameter type-id='type-id-666'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1438'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-268'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1436'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-749'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1430'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1092'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1432'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1092'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1440'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1441'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1093'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1442'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1443'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-863'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1444'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1445'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-974'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1447'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1448'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-473'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1226'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1454'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-619'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1455'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1449'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1098'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1451'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1170'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1452'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1289'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1456'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1457'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1458'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1459'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1460'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1461'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1462'>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1464'>
      <parameter type-id='type-id-1097'/>
      <parameter type-id='type-id-1097'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1466'>
      <parameter type-id='type-id-1097'/>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1468'>
      <parameter type-id='type-id-1102'/>
      <parameter type-id='type-id-264'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1470'>
      <parameter type-id='type-id-1115'/>
      <parameter type-id='type-id-5'/>
      <parameter type-id='type-id-1118'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1472'>
      <parameter type-id='type-id-1115'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1474'>
      <parameter type-id='type-id-1115'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1476'>
      <parameter type-id='type-id-1121'/>
      <parameter type-id='type-id-1160'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1478'>
      <parameter type-id='type-id-1125'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1480'>
      <parameter type-id='type-id-1125'/>
      <parameter type-id='type-id-321'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1482'>
      <parameter type-id='type-id-1127'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1484'>
      <parameter type-id='type-id-1134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1486'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-321'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1488'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1490'>
      <parameter type-id='type-id-1136'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1492'>
      <parameter type-id='type-id-1136'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1494'>
      <parameter type-id='type-id-1136'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1496'>
      <parameter type-id='type-id-1152'/>
      <parameter type-id='type-id-807'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1498'>
      <parameter type-id='type-id-1154'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1500'>
      <parameter type-id='type-id-1156'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1502'>
      <parameter type-id='type-id-1156'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1504'>
      <parameter type-id='type-id-1156'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1506'>
      <parameter type-id='type-id-1158'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1508'>
      <parameter type-id='type-id-1158'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1510'>
      <parameter type-id='type-id-1158'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1512'>
      <parameter type-id='type-id-1158'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1514'>
      <parameter type-id='type-id-1174'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1515'>
      <parameter type-id='type-id-1174'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1516'>
      <parameter type-id='type-id-1174'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1517'>
      <parameter type-id='type-id-1179'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1518'>
      <parameter type-id='type-id-1179'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1519'>
      <parameter type-id='type-id-1183'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1520'>
      <parameter type-id='type-id-1183'/>
      <parameter type-id='type-id-311'/>
      <parameter type-id='type-id-311'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1523'>
      <parameter type-id='type-id-1183'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1524'>
      <parameter type-id='type-id-1183'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-960'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1525'>
      <parameter type-id='type-id-1183'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1177'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1521'>
      <parameter type-id='type-id-1183'/>
      <parameter type-id='type-id-1173'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1522'>
      <parameter type-id='type-id-1183'/>
      <parameter type-id='type-id-1191'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1526'>
      <parameter type-id='type-id-1187'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1527'>
      <parameter type-id='type-id-1192'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1528'>
      <parameter type-id='type-id-1195'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1529'>
      <parameter type-id='type-id-1197'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1530'>
      <parameter type-id='type-id-1209'/>
      <parameter type-id='type-id-876'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1212'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1531'>
      <parameter type-id='type-id-1209'/>
      <parameter type-id='type-id-1084'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1532'>
      <parameter type-id='type-id-1232'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1533'>
      <parameter type-id='type-id-1232'/>
      <parameter type-id='type-id-172'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1534'>
      <parameter type-id='type-id-1232'/>
      <parameter type-id='type-id-979'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1535'>
      <parameter type-id='type-id-1232'/>
      <parameter type-id='type-id-984'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1536'>
      <parameter type-id='type-id-1232'/>
      <parameter type-id='type-id-276'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1537'>
      <parameter type-id='type-id-1232'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-321'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1538'>
      <parameter type-id='type-id-1232'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1539'>
      <parameter type-id='type-id-1236'/>
      <parameter type-id='type-id-984'/>
      <parameter type-id='type-id-418'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-5'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1540'>
      <parameter type-id='type-id-1238'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1541'>
      <parameter type-id='type-id-1238'/>
      <parameter type-id='type-id-1223'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1542'>
      <parameter type-id='type-id-1248'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-981'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1543'>
      <parameter type-id='type-id-1248'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-1219'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1544'>
      <parameter type-id='type-id-1250'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1546'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-829'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1548'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-829'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1550'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-829'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1552'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1157'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1566'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1554'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1120'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1556'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1122'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1558'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1124'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1560'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1128'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1562'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1153'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1564'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-829'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1568'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-149'/>
      <parameter type-id='type-id-1103'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1570'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1572'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1103'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1574'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1157'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1576'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-900'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1159'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1578'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1151'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1603'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-1053'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1607'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1609'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-765'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1601'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1605'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1580'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1059'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1581'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-902'/>
      <parameter type-id='type-id-1116'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1583'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1585'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-1261'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1587'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1589'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1098'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1593'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-1126'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1591'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-1155'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1595'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1137'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1597'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1136'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-930'/>
      <parameter type-id='type-id-1159'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1599'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1261'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1611'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1612'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1614'>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-285'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1616'>
      <parameter type-id='type-id-1277'/>
      <parameter type-id='type-id-317'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1617'>
      <parameter type-id='type-id-1277'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1618'>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1670'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1673'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1671'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1672'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1676'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-163'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-163'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1674'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-163'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1675'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-163'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-164'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1677'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-163'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-163'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1678'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-165'/>
      <parameter type-id='type-id-164'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1679'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-164'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1619'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-1051'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1621'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-5'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1622'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1623'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1624'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1625'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1626'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-558'/>
      <parameter type-id='type-id-559'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1627'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-589'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1628'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1629'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-1237'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1633'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-589'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1634'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1635'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1630'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1066'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1631'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1225'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1632'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-578'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1636'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-847'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1637'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-550'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1638'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-550'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1281'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1639'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1103'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1641'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-890'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1642'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-949'/>
      <parameter type-id='type-id-1184'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1643'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-369'/>
      <parameter type-id='type-id-370'/>
      <parameter type-id='type-id-1175'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1644'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-369'/>
      <parameter type-id='type-id-372'/>
      <parameter type-id='type-id-1180'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1645'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-369'/>
      <parameter type-id='type-id-953'/>
      <parameter type-id='type-id-1188'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1646'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-369'/>
      <parameter type-id='type-id-371'/>
      <parameter type-id='type-id-1198'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1647'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-956'/>
      <parameter type-id='type-id-1193'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1648'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-956'/>
      <parameter type-id='type-id-1196'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1649'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-970'/>
      <parameter type-id='type-id-1210'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1650'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-611'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1652'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-611'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1654'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-473'/>
      <parameter type-id='type-id-1233'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1655'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-991'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1656'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-991'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1235'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1657'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-993'/>
      <parameter type-id='type-id-1241'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1658'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-995'/>
      <parameter type-id='type-id-1230'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1659'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-997'/>
      <parameter type-id='type-id-1239'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1660'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1003'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1661'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1006'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1662'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-551'/>
      <parameter type-id='type-id-1022'/>
      <parameter type-id='type-id-1278'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1663'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1026'/>
      <parameter type-id='type-id-1017'/>
      <parameter type-id='type-id-1272'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1664'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1031'/>
      <parameter type-id='type-id-1295'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1665'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1680'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-588'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1681'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-592'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1066'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1682'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-592'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <parameter type-id='type-id-1066'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1683'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-595'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1684'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-601'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1685'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-601'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1687'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-264'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1692'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1694'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-479'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-578'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1695'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-743'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1696'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-165'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1697'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-751'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1698'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-344'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1251'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1700'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-164'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1688'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-5'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1689'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1070'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1690'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1666'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1668'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1256'/>
      <parameter type-id='type-id-490'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1701'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1702'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1703'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-886'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1704'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-264'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1705'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-780'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1706'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1708'>
      <parameter type-id='type-id-1292'/>
      <parameter type-id='type-id-764'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1710'>
      <parameter type-id='type-id-1294'/>
      <parameter type-id='type-id-317'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1296'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1711'>
      <parameter type-id='type-id-1294'/>
      <parameter type-id='type-id-968'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1712'>
      <parameter type-id='type-id-1294'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-390'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1713'>
      <parameter type-id='type-id-1294'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-1084'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1714'>
      <parameter type-id='type-id-1294'/>
      <parameter type-id='type-id-360'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1725'>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1726'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1727'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-1853'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1728'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-974'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1729'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1013'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1734'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-470'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1730'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1050'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1731'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1733'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-179'/>
      <parameter type-id='type-id-494'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-178'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1735'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-942'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1736'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-764'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1311'>
      <parameter type-id='type-id-64'/>
      <return type-id='type-id-166'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1047'>
      <parameter type-id='type-id-64'/>
      <parameter type-id='type-id-125'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-118'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1313'>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-166'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1048'>
      <parameter type-id='type-id-934'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-118'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1315'>
      <parameter type-id='type-id-936'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-166'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1303'>
      <parameter type-id='type-id-951'/>
      <return type-id='type-id-119'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1317'>
      <parameter type-id='type-id-989'/>
      <return type-id='type-id-166'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1318'>
      <parameter type-id='type-id-142'/>
      <return type-id='type-id-166'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1077'>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-304'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1079'>
      <parameter type-id='type-id-1011'/>
      <return type-id='type-id-304'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1088'>
      <parameter type-id='type-id-1011'/>
      <return type-id='type-id-141'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1090'>
      <parameter type-id='type-id-1028'/>
      <return type-id='type-id-141'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1130'>
      <parameter type-id='type-id-907'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-1129'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1132'>
      <parameter type-id='type-id-907'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-1129'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1285'>
      <parameter type-id='type-id-1011'/>
      <return type-id='type-id-1284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1287'>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-1284'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1737'>
      <parameter type-id='type-id-909'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-360'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1739'>
      <parameter type-id='type-id-360'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-360'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1741'>
      <parameter type-id='type-id-781'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1743'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1745'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-871'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1747'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-917'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1749'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-917'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1751'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-924'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1753'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-924'/>
      <parameter type-id='type-id-915'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1755'>
      <parameter type-id='type-id-781'/>
      <parameter type-id='type-id-645'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1757'>
      <parameter type-id='type-id-851'/>
      <parameter type-id='type-id-311'/>
      <parameter type-id='type-id-1036'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1758'>
      <parameter type-id='type-id-860'/>
      <parameter type-id='type-id-1111'/>
      <parameter type-id='type-id-1111'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1759'>
      <parameter type-id='type-id-900'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1761'>
      <parameter type-id='type-id-1024'/>
      <parameter type-id='type-id-1279'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1842'>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-311'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1762'>
      <parameter type-id='type-id-1065'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1763'>
      <parameter type-id='type-id-1069'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1764'>
      <parameter type-id='type-id-304'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1766'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1768'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1770'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1772'>
      <parameter type-id='type-id-304'/>
      <parameter type-id='type-id-660'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1774'>
      <parameter type-id='type-id-141'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1776'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-269'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1778'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-977'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1780'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-619'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1781'>
      <parameter type-id='type-id-141'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1782'>
      <parameter type-id='type-id-1097'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1784'>
      <parameter type-id='type-id-1102'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1786'>
      <parameter type-id='type-id-1121'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1788'>
      <parameter type-id='type-id-1129'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1790'>
      <parameter type-id='type-id-1134'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1792'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1794'>
      <parameter type-id='type-id-1134'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-119'/>
      <parameter type-id='type-id-422'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1796'>
      <parameter type-id='type-id-1136'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1798'>
      <parameter type-id='type-id-1150'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-62'/>
      <parameter is-variadic='yes'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1800'>
      <parameter type-id='type-id-1150'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1802'>
      <parameter type-id='type-id-1150'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-360'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1804'>
      <parameter type-id='type-id-1152'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1806'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-269'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1808'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1810'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-317'/>
      <parameter type-id='type-id-135'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1812'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-66'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1814'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-467'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1816'>
      <parameter type-id='type-id-1154'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1818'>
      <parameter type-id='type-id-1174'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1819'>
      <parameter type-id='type-id-1179'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1820'>
      <parameter type-id='type-id-1183'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1821'>
      <parameter type-id='type-id-1187'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1822'>
      <parameter type-id='type-id-1192'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1823'>
      <parameter type-id='type-id-1195'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1824'>
      <parameter type-id='type-id-1197'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1825'>
      <parameter type-id='type-id-1209'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1826'>
      <parameter type-id='type-id-1232'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1827'>
      <parameter type-id='type-id-1236'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1828'>
      <parameter type-id='type-id-1238'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1829'>
      <parameter type-id='type-id-1244'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1830'>
      <parameter type-id='type-id-1248'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1831'>
      <parameter type-id='type-id-1250'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1833'>
      <parameter type-id='type-id-179'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1835'>
      <parameter type-id='type-id-1271'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1836'>
      <parameter type-id='type-id-1277'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1837'>
      <parameter type-id='type-id-1280'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1838'>
      <parameter type-id='type-id-1284'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1840'>
      <parameter type-id='type-id-1284'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1841'>
      <parameter type-id='type-id-1294'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1843'>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1844'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-62'/>
      <parameter type-id='type-id-166'/>
      <parameter type-id='type-id-166'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1845'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-865'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1846'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-888'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1847'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-660'/>
      <parameter type-id='type-id-62'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1848'>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-134'/>
      <return type-id='type-id-564'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1850'>
      <parameter type-id='type-id-879'/>
      <return type-id='type-id-134'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-1852'>
      <parameter type-id='type-id-1028'/>
      <return type-id='type-id-134'/>
    </function-type>
  </abi-instr>
</abi-corpus>
